"""How a program ends: one line for a user's error, and silence for Ctrl-C."""

import logging
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn

from dmct_ros.errors import DmctError
from dmct_ros.support.warning import warn_once

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
EXTRA_MODULES = ("torch", "timm", "nncf", "safetensors", "transformers")


@contextmanager
def clean_exit(interrupted: int = 130) -> Iterator[None]:
    logging.basicConfig(format="dmct: %(message)s")
    on_stop(_interrupt)
    try:
        yield
    except KeyboardInterrupt:
        sys.exit(interrupted)
    except DmctError as error:
        _fail(str(error))
    except ModuleNotFoundError as error:
        if error.name not in EXTRA_MODULES:
            raise
        _fail(f"this needs {error.name}; in the checkout, run pip install '.[train]'")
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))


@contextmanager
def borrowed_process() -> Iterator[None]:
    """Let a command run inside another program, whose signal handlers and logging come back."""
    root = logging.getLogger()
    signal_handlers = {number: signal.getsignal(number) for number in STOP_SIGNALS}
    log_handlers, level = root.handlers, root.level
    root.handlers = []
    warn_once.cache_clear()
    try:
        yield
    finally:
        root.handlers = log_handlers
        root.setLevel(level)
        for number, handler in signal_handlers.items():
            signal.signal(number, handler)


def on_stop(action: Callable[[], None]) -> None:
    """Act on the first Ctrl-C or SIGTERM. A terminal and `ros2 launch` may each send one."""

    def handle(*_: object) -> None:
        for number in STOP_SIGNALS:
            signal.signal(number, signal.SIG_IGN)
        action()

    for number in STOP_SIGNALS:
        signal.signal(number, handle)


def _fail(message: str) -> NoReturn:
    print(f"dmct: {message}", file=sys.stderr)
    sys.exit(1)


def _interrupt() -> None:
    raise KeyboardInterrupt

"""How a program ends: one line for a user's error, and silence for Ctrl-C."""

import logging
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from dmct_ros.errors import DmctError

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
        sys.exit(f"dmct: {error}")
    except ModuleNotFoundError as error:
        if error.name not in EXTRA_MODULES:
            raise
        sys.exit(f"dmct: this needs {error.name}; in the checkout, run pip install '.[train]'")
    except OSError as error:
        sys.exit(
            f"dmct: {error.filename}: {error.strerror}" if error.filename else f"dmct: {error}"
        )


def on_stop(action: Callable[[], None]) -> None:
    """Act on the first Ctrl-C or SIGTERM. A terminal and `ros2 launch` may each send one."""

    def handle(*_: object) -> None:
        for number in STOP_SIGNALS:
            signal.signal(number, signal.SIG_IGN)
        action()

    for number in STOP_SIGNALS:
        signal.signal(number, handle)


def _interrupt() -> None:
    raise KeyboardInterrupt

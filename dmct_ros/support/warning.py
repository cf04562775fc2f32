"""Warnings about a file that a command may read several times."""

import logging
from functools import cache


@cache
def warn_once(warning: str) -> None:
    logging.warning(warning)

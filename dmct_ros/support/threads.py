"""Sharing the cores between our threads and libraries' pools."""

import os
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

from threadpoolctl import threadpool_limits

Item = TypeVar("Item")
CORES = len(os.sched_getaffinity(0))


@cache
def limit_blas_threads() -> None:
    """Our matrices are small, and BLAS's idle threads spin on the cores that the views need."""
    threadpool_limits(1, "blas")


def prefetch(items: Iterable[Item]) -> Iterator[Item]:
    """The same items, each made on another thread while the last is in use."""
    source = iter(items)
    with ThreadPoolExecutor(1) as thread:
        coming = thread.submit(next, source, None)
        while (item := coming.result()) is not None:
            coming = thread.submit(next, source, None)
            yield item

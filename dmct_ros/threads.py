"""Keeping libraries' thread pools from fighting ours."""

import os
from functools import cache

from threadpoolctl import threadpool_limits

CORES = len(os.sched_getaffinity(0))


@cache
def calm_blas() -> None:
    """Our matrices are small, and BLAS's idle threads spin on the cores that the views need."""
    threadpool_limits(1, "blas")

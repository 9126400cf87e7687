"""Shares out work among the cores."""

import gc
import os
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, ProcessPoolExecutor, wait
from itertools import islice
from typing import TypeVar

from shx_core.errors import ShxError

Task = TypeVar("Task")
Done = TypeVar("Done")


def on_every_core(work: Callable[[Task], Done], tasks: Iterable[Task]) -> Iterator[Done]:
    """Results as they come. Only a few tasks are taken ahead, so there may be any number."""
    waiting = iter(tasks)
    with ProcessPoolExecutor(initializer=_prepare) as pool:
        try:
            busy = {pool.submit(work, task) for task in islice(waiting, (os.cpu_count() or 1) + 1)}
            while busy:
                done, busy = wait(busy, return_when=FIRST_COMPLETED)
                busy |= {pool.submit(work, task) for task in islice(waiting, len(done))}
                yield from (each.result() for each in done)
        except BrokenExecutor:
            raise ShxError("A worker was stopped, perhaps for lack of memory. Try again.") from None


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the first process to answer.
    gc.set_threshold(50_000)  # A look ahead makes many small objects, and few cycles.

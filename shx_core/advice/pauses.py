"""Long work is a generator that pauses every few milliseconds, so that a page can answer clicks."""

from collections.abc import Generator
from typing import Any, TypeVar

T = TypeVar("T")


def finished(work: Generator[Any, None, T]) -> T:
    """Its result, with no pauses."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result


def reporting(work: Generator[None, None, T], done: float) -> Generator[float, None, T]:
    """The same work, which says at each pause how much of a larger one is done."""
    try:
        while True:
            next(work)
            yield done
    except StopIteration as end:
        result: T = end.value
        return result

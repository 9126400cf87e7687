"""Many choices as one number. Each digit is a place in a list that is as long as its base."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from shx_core.errors import SaveError

DAMAGED = "This link does not hold a game that can be played."

T = TypeVar("T")


class Digits:
    """Reads a number from its lowest digit."""

    def __init__(self, number: int) -> None:
        self._number = number

    def among(self, things: Sequence[T]) -> T:
        if not things:
            raise SaveError(DAMAGED)
        self._number, place = divmod(self._number, len(things))
        return things[place]


def number_of(digits: Iterable[tuple[T, Sequence[T]]]) -> int:
    """From each thing, and the list that it is in."""
    number = 0
    for thing, things in reversed(list(digits)):
        number = number * len(things) + things.index(thing)
    return number

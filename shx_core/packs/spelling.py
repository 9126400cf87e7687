"""Guesses what a misspelt word was meant to be, in time that does not grow with the pack."""

from bisect import bisect
from collections.abc import Iterable
from functools import cached_property

MOST_GUESSES = 500
"""In one reading of a pack. Later faults are listed without one."""

_NEIGHBOURS = 4
_FEW = 80
_LONGEST = 60


def fold(text: str) -> str:
    """Text as it is compared: in lower case, with single spaces."""
    return " ".join(text.casefold().split())


class Vocabulary:
    """The words that may stand in one place."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = words

    def nearest(self, word: str) -> str | None:
        from difflib import get_close_matches  # noqa: PLC0415 (slow to import, and faults are rare)

        word = fold(word)[:_LONGEST]
        return next(iter(get_close_matches(word, self._likely(word), n=1)), None)

    def _likely(self, word: str) -> list[str]:
        """A slip leaves the start of a word or its end, so the right one sorts near it one way."""
        if len(self._forward) <= _FEW:
            return self._forward
        by_end = (each[::-1] for each in _around(word[::-1], self._backward))
        return [*_around(word, self._forward), *by_end]

    @cached_property
    def _forward(self) -> list[str]:
        return sorted({word[:_LONGEST] for word in self._words})

    @cached_property
    def _backward(self) -> list[str]:
        return sorted(word[::-1] for word in self._forward)


class Speller:
    def __init__(self) -> None:
        self._guesses = 0

    def hint(self, word: str, known: Vocabulary) -> str:
        """The end of a message about an unknown word: the nearest known one, if any is near."""
        self._guesses += 1
        near = self._guesses <= MOST_GUESSES and known.nearest(word)
        return f" Did you mean “{near}”?" if near else ""


def _around(word: str, ordered: list[str]) -> list[str]:
    place = bisect(ordered, word)
    return ordered[max(0, place - _NEIGHBOURS) : place + _NEIGHBOURS]

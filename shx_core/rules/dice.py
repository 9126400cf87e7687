"""Dice, outcomes, and exact odds."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum
from fractions import Fraction
from itertools import product
from types import MappingProxyType
from typing import NamedTuple

Pair = tuple[int, int]

TWO_D6: tuple[Pair, ...] = tuple(product(range(1, 7), range(1, 7)))


def best_two(dice: Iterable[int]) -> Pair:
    *_, second, first = sorted(dice)
    return first, second


BEST_OF_THREE: tuple[Pair, ...] = tuple(map(best_two, product(range(1, 7), repeat=3)))


class Outcome(StrEnum):
    """How a roll went. SHX has success, partial and failure; the Eyes, failure and the rest."""

    TRIUMPH = "triumph"
    STRONG = "strong"
    SUCCESS = "success"
    WEAK = "weak"
    PARTIAL = "partial"
    FAILURE = "failure"
    DISASTER = "disaster"

    @property
    def succeeded(self) -> bool:
        return self not in (Outcome.FAILURE, Outcome.DISASTER)


Odds = Mapping[Outcome, Fraction]


def pass_chance(odds: Odds) -> Fraction:
    """Of any success, a partial one too."""
    return sum((chance for outcome, chance in odds.items() if outcome.succeeded), Fraction(0))


def whole_and_tied(odds: Odds) -> tuple[Fraction, Fraction]:
    """The chance of a success outright, and of a partial one."""
    tied = odds.get(Outcome.PARTIAL, Fraction(0))
    return pass_chance(odds) - tied, tied


class Roll(NamedTuple):
    """One challenge roll. It has a `rating` under SHX, and `eyes` under the Eyes."""

    dice: Pair
    bonus: int
    outcome: Outcome
    rating: int | None = None
    eyes: Pair | None = None

    @property
    def total(self) -> int:
        return sum(self.dice) + self.bonus


def distribution(results: Iterable[Outcome], outcomes: Iterable[Outcome]) -> Odds:
    """The share of equally likely `results` that each of `outcomes` has."""
    counts = Counter(results)
    total = counts.total()
    return MappingProxyType({outcome: Fraction(counts[outcome], total) for outcome in outcomes})

"""An SHX challenge (C3 to C7), and the X check."""

from fractions import Fraction
from functools import lru_cache

from shx_core.rules.dice import TWO_D6, Odds, Outcome, Pair, Roll, distribution

USUAL_RATING = 9
ITEM_BONUS = 1


def outcomes(*, partial_on_tie: bool) -> tuple[Outcome, ...]:
    """What a roll can come to, best first."""
    if partial_on_tie:
        return Outcome.SUCCESS, Outcome.PARTIAL, Outcome.FAILURE
    return Outcome.SUCCESS, Outcome.FAILURE


def judge(total: int, rating: int, *, partial_on_tie: bool) -> Outcome:
    if partial_on_tie and total == rating:
        return Outcome.PARTIAL
    return Outcome.SUCCESS if total >= rating else Outcome.FAILURE


def roll(dice: Pair, rating: int, bonus: int, *, partial_on_tie: bool = False) -> Roll:
    outcome = judge(sum(dice) + bonus, rating, partial_on_tie=partial_on_tie)
    return Roll(dice, bonus, outcome, rating=rating)


@lru_cache(maxsize=1024)
def shx_odds(rating: int, bonus: int = 0, *, partial_on_tie: bool = False) -> Odds:
    """The exact chance of each outcome of 2d6 + `bonus` against `rating`."""
    rolls = (roll(dice, rating, bonus, partial_on_tie=partial_on_tie) for dice in TWO_D6)
    return distribution((r.outcome for r in rolls), outcomes(partial_on_tie=partial_on_tie))


def x_rises(dice: Pair, risk: int) -> bool:
    """The X check: X rises if both dice are below the Risk."""
    return max(dice) < risk


@lru_cache(maxsize=64)
def x_odds(risk: int) -> Fraction:
    """The exact chance that an X check at this Risk raises X."""
    return Fraction(sum(x_rises(dice, risk) for dice in TWO_D6), len(TWO_D6))

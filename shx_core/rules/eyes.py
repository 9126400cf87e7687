"""The Eyes: 2d6 and a bonus against two d20 (Y1 to Y6)."""

from collections import Counter
from functools import cache
from itertools import product

from shx_core.rules.dice import TWO_D6, Odds, Outcome, Pair, Roll, distribution

MOST_BONUS = 8
EYE_FACES = range(1, 21)
OUTCOMES = (Outcome.TRIUMPH, Outcome.STRONG, Outcome.WEAK, Outcome.FAILURE, Outcome.DISASTER)


def held(bonus: int) -> int:
    """The summed bonus, held within its limits."""
    return max(0, min(bonus, MOST_BONUS))


def judge(total: int, eyes: Pair) -> Outcome:
    matched = eyes[0] == eyes[1]
    match (total > eyes[0]) + (total > eyes[1]):
        case 2:
            return Outcome.TRIUMPH if matched else Outcome.STRONG
        case 1:
            return Outcome.WEAK
        case _:
            return Outcome.DISASTER if matched else Outcome.FAILURE


def roll(dice: Pair, eyes: Pair, bonus: int) -> Roll:
    return Roll(dice, held(bonus), judge(sum(dice) + held(bonus), eyes), eyes=eyes)


def eyes_odds(bonus: int = 0) -> Odds:
    """The exact chance of each of the five outcomes."""
    return _odds(held(bonus))


@cache
def _odds(bonus: int) -> Odds:
    results = sum((against_all_eyes(sum(dice) + bonus) for dice in TWO_D6), Counter[Outcome]())
    return distribution(results.elements(), OUTCOMES)


@cache
def against_all_eyes(total: int) -> Counter[Outcome]:
    return Counter(judge(total, eyes) for eyes in product(EYE_FACES, EYE_FACES))

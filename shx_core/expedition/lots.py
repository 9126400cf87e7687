"""What chance decides in the course of a turn: how each is drawn, and what its cases are."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import gcd
from typing import NamedTuple

from shx_core.expedition.chance import Chance
from shx_core.model.resolution import Resolution, System
from shx_core.rules import eyes, shx
from shx_core.rules.dice import TWO_D6, Pair, Roll, best_two

Key = tuple[object, ...]

_UNTHROWN = {False: (0, 1), True: (0, 0)}
"""By whether they are doubles."""


class Throw(NamedTuple):
    roll: Roll
    spare: int = 0


class ChallengeRoll(NamedTuple):
    """Each outcome is one case, with no dice; or two, if anything listens for `doubles`."""

    resolution: Resolution
    rating: int
    bonus: int
    """With the bid."""
    third_die: bool
    doubles: bool
    key: Key

    def drawn(self, chance: Chance) -> Throw:
        dice, spare = chance.pair(6, "challenge", *self.key), 0
        if self.third_die:
            three = *dice, chance.between(1, 6, "third", *self.key)
            dice, spare = best_two(three), min(three)
        if self.resolution.system is System.EYES:
            opposing = chance.pair(len(eyes.EYE_FACES), "eyes", *self.key)
            return Throw(eyes.roll(dice, opposing, self.bonus), spare)
        partial = self.resolution.partial_on_tie
        return Throw(shx.roll(dice, self.rating, self.bonus, partial_on_tie=partial), spare)

    def cases(self) -> Sequence[tuple[int, Throw]]:
        return _roll_cases(*self[:-1])


class CheckDice(NamedTuple):
    """One case for each verdict at these Risks."""

    risks: tuple[int, ...]
    key: Key

    def drawn(self, chance: Chance) -> Pair:
        return chance.pair(6, *self.key)

    def cases(self) -> Sequence[tuple[int, Pair]]:
        return _check_cases(self.risks)


class Pick(NamedTuple):
    things: Sequence[str]
    key: Key

    def drawn(self, chance: Chance) -> str:
        return chance.pick(self.things, *self.key)

    def cases(self) -> Sequence[tuple[int, str]]:
        return [(count, thing) for thing, count in Counter(self.things).items()]


@lru_cache(maxsize=2048)
def _roll_cases(
    resolution: Resolution, rating: int, bonus: int, third_die: bool, doubles: bool
) -> Sequence[tuple[int, Throw]]:
    """An outcome that cannot happen has a case too, so that its stakes can be shown."""
    ways = Counter({(outcome, False): 0 for outcome in resolution.outcomes})
    for (outcome, alike), count in resolution.throws(rating, bonus, third_die).items():
        ways[outcome, alike and doubles] += count
    common = gcd(*ways.values())
    return [
        (count // common, Throw(Roll(_UNTHROWN[alike], bonus, outcome)))
        for (outcome, alike), count in ways.items()
        if count or not ways[outcome, True]
    ]


@lru_cache(maxsize=64)
def _check_cases(risks: tuple[int, ...]) -> Sequence[tuple[int, Pair]]:
    alike: dict[tuple[bool, ...], list[Pair]] = {}
    for dice in TWO_D6:
        alike.setdefault(tuple(shx.x_rises(dice, risk) for risk in risks), []).append(dice)
    return [(len(pairs), pairs[0]) for pairs in alike.values()]

"""What chance decides in the course of a turn: how each is drawn, and what its cases are."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import lcm
from typing import NamedTuple

from shx_core.expedition.chance import Chance
from shx_core.expedition.state import Standing
from shx_core.expedition.world import World, fit, revisit_card
from shx_core.model.pack import Card, Resolution, System
from shx_core.model.tree import Deed
from shx_core.rules import eyes, shx
from shx_core.rules.dice import TWO_D6, Pair, Roll

Key = tuple[object, ...]

_UNTHROWN = 0, 0


class ChallengeRoll(NamedTuple):
    """No rule looks past the outcome, so each outcome is one case, with no dice."""

    resolution: Resolution
    rating: int
    bonus: int
    bid: int
    key: Key

    def drawn(self, chance: Chance) -> Roll:
        resolution, dice = self.resolution, chance.pair(6, "challenge", *self.key)
        bonus = resolution.total_bonus(self.bonus, self.bid)
        if resolution.system is System.EYES:
            return eyes.roll(dice, chance.pair(len(eyes.EYE_FACES), "eyes", *self.key), bonus)
        return shx.roll(dice, self.rating, bonus, partial_on_tie=resolution.partial_on_tie)

    def cases(self) -> Sequence[tuple[int, Roll]]:
        return _roll_cases(self.resolution, self.rating, self.bonus, self.bid)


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


class NextCard(NamedTuple):
    """On the site just reached. `revisits` counts the earlier ones in its ring."""

    standing: Standing
    world: World
    revisits: int

    def drawn(self, chance: Chance) -> Card:
        pack, here = self.standing.pack, self.standing.here
        if here.visits:
            return revisit_card(pack, self.world, here.site.ring, self.revisits, chance)
        return self.world.dealt[here.site.id]

    def cases(self) -> Sequence[tuple[int, Card]]:
        faces = self.standing.here.discovery_faces(self.standing.pack)
        finds, others = self._hat(discoveries=True), self._hat(discoveries=False)
        find_share = faces * (sum(others.values()) or 1)
        other_share = (6 - faces) * (sum(finds.values()) or 1)
        cases = [(find_share * weight, card) for card, weight in finds.items()]
        cases += [(other_share * weight, card) for card, weight in others.items()]
        return [case for case in cases if case[0]]

    def _hat(self, *, discoveries: bool) -> dict[Card, int]:
        """A deck is used up before any of its cards comes again."""
        standing, here = self.standing, self.standing.here
        deck = standing.pack.deck(here.site.ring, discoveries=discoveries)
        unmet = [card for card in deck if Deed.MEET + card.id not in standing.values]
        return {c: 1 if here.visits else fit(standing.pack, c, here.site) for c in unmet or deck}


@lru_cache(maxsize=2048)
def _roll_cases(
    resolution: Resolution, rating: int, bonus: int, bid: int
) -> Sequence[tuple[int, Roll]]:
    odds, total = resolution.odds(rating, bonus, bid), resolution.total_bonus(bonus, bid)
    among = lcm(*(chance.denominator for chance in odds.values()))
    return [(int(chance * among), Roll(_UNTHROWN, total, name)) for name, chance in odds.items()]


@lru_cache(maxsize=64)
def _check_cases(risks: tuple[int, ...]) -> Sequence[tuple[int, Pair]]:
    alike: dict[tuple[bool, ...], list[Pair]] = {}
    for dice in TWO_D6:
        alike.setdefault(tuple(shx.x_rises(dice, risk) for risk in risks), []).append(dice)
    return [(len(pairs), pairs[0]) for pairs in alike.values()]

"""How a pack's challenges are rolled."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from shx_core.rules import eyes, shx
from shx_core.rules.dice import BEST_OF_THREE, TWO_D6, Odds, Outcome, distribution


class System(StrEnum):
    SHX = "shx"
    EYES = "eyes"


@dataclass(frozen=True, eq=False)
class Resolution:
    system: System = System.SHX
    partial_on_tie: bool = False
    bid_worth: int = 1

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        if self.system is System.EYES:
            return eyes.OUTCOMES
        return shx.outcomes(partial_on_tie=self.partial_on_tie)

    def total_bonus(self, bonus: int, bid: int) -> int:
        total = bonus + bid * self.bid_worth
        return eyes.held(total) if self.system is System.EYES else total

    def odds(self, rating: int, bonus: int, bid: int, third_die: bool = False) -> Odds:
        total = self.total_bonus(bonus, bid)
        if third_die:
            return _odds_of_three(self, rating, total)
        if self.system is System.EYES:
            return eyes.eyes_odds(total)
        return shx.shx_odds(rating, total, partial_on_tie=self.partial_on_tie)

    def throws(self, rating: int, total: int, third_die: bool) -> Counter[tuple[Outcome, bool]]:
        """How many ways there are to each outcome with this total bonus, by whether on doubles."""
        ways = Counter[tuple[Outcome, bool]]()
        for (first, second), count in Counter(BEST_OF_THREE if third_die else TWO_D6).items():
            for outcome, share in self._judged(first + second + total, rating).items():
                ways[outcome, first == second] += count * share
        return ways

    def _judged(self, total: int, rating: int) -> Counter[Outcome]:
        if self.system is System.EYES:
            return eyes.against_all_eyes(total)
        return Counter([shx.judge(total, rating, partial_on_tie=self.partial_on_tie)])


@lru_cache(maxsize=256)
def _odds_of_three(resolution: Resolution, rating: int, total: int) -> Odds:
    ways = resolution.throws(rating, total, third_die=True).elements()
    return distribution((outcome for outcome, _ in ways), resolution.outcomes)

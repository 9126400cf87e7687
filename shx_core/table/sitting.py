"""Where a table stands."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from shx_core.errors import RuleError
from shx_core.rules.dice import Odds
from shx_core.rules.trackers import Tracker, Trackers
from shx_core.table import check

MOST_IN_A_PARTY = 6
LOSING_RULES = {Tracker.X: "T4", Tracker.HEALTH: "T5"}


@dataclass(frozen=True)
class Character:
    """One of the party. `lost` is the tracker that took them out, if one has."""

    name: str
    trackers: Trackers = field(default_factory=lambda: Trackers(4, 4))
    skills: Mapping[str, int] = field(default_factory=dict)
    characteristics: Mapping[str, int] = field(default_factory=dict)
    items: tuple[str, ...] = ()
    lost: Tracker | None = None


class Attempt(NamedTuple):
    """A challenge that waits for its dice. It has a `rating` under SHX, and none under the Eyes."""

    who: int
    rating: int | None
    modifiers: tuple[tuple[str, int], ...]
    odds: Odds

    @property
    def bonus(self) -> int:
        return sum(amount for _, amount in self.modifiers)


@dataclass(frozen=True)
class Sitting:
    name: str = "A table"
    x_name: str = "X"
    partial_on_tie: bool = False
    draining: bool = False
    party: tuple[Character, ...] = (Character("Player 1"),)
    attempt: Attempt | None = None
    seats: tuple[int, ...] = (0,)
    """A number for each of the party, which stays theirs when others leave."""
    joined: int = 1

    def character(self, who: int) -> Character:
        check.whole("A character's place in the party", who, 0, len(self.party) - 1)
        return self.party[who]

    def able(self, who: int) -> Character:
        """A character who is still in the game."""
        character = self.character(who)
        if character.lost:
            raise RuleError(f"{character.name} is out of the game", LOSING_RULES[character.lost])
        return character

    def with_character(self, who: int, character: Character) -> "Sitting":
        return replace(self, party=(*self.party[:who], character, *self.party[who + 1 :]))

    def tracker_name(self, tracker: Tracker) -> str:
        return self.x_name if tracker is Tracker.X else tracker.capitalize()

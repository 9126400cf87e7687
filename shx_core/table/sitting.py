"""Where a table stands, and the checks on what may be put into it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from shx_core.errors import RuleError
from shx_core.rules.dice import Odds, Pair
from shx_core.rules.trackers import Tracker, Trackers
from shx_core.text import tidy_text

MOST_CHARACTERS = 6
MOST_ENTRIES = 30
"""Of a character's skills, of their characteristics, and of their items."""
MOST_NAME = 40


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
        return self.party[whole("A character's place in the party", who, 0, len(self.party) - 1)]

    def able(self, who: int) -> Character:
        """A character who is still in the game."""
        character = self.character(who)
        if character.lost:
            rule = "T4" if character.lost is Tracker.X else "T5"
            raise RuleError(f"{character.name} is out of the game", rule)
        return character

    def with_character(self, who: int, character: Character) -> "Sitting":
        return replace(self, party=(*self.party[:who], character, *self.party[who + 1 :]))

    def tracker_name(self, tracker: Tracker) -> str:
        return self.x_name if tracker is Tracker.X else tracker.capitalize()


def whole(what: str, value: object, least: int, most: int, rule: str | None = None) -> int:
    if type(value) is not int or not least <= value <= most:
        raise RuleError(
            f"{what} is a whole number from {least} to {most}{'' if rule else '.'}", rule
        )
    return value


def switch(what: str, value: object) -> bool:
    if type(value) is not bool:
        raise RuleError(f"{what} is either on or off.")
    return value


def label(what: str, text: object) -> str:
    if tidy := tidy_text(what, text, MOST_NAME):
        return tidy
    raise RuleError(f"{what} cannot be empty.")


def labels(what: str, texts: object) -> tuple[str, ...]:
    if not isinstance(texts, list | tuple) or len(texts) > MOST_ENTRIES:
        raise RuleError(f"A character has a list of at most {MOST_ENTRIES} {what}s.")
    return tuple(label(f"The name of each {what}", text) for text in texts)


def ratings(what: str, table: object) -> dict[str, int]:
    if not isinstance(table, Mapping):
        raise RuleError(f"Each {what} is a name with a number.")
    names = labels(what, list(table))
    if len({name.casefold() for name in names}) < len(names):
        raise RuleError(f"A character cannot have the same {what} twice.")
    return {
        n: whole(f"“{n}”", value, -8, 8) for n, value in zip(names, table.values(), strict=True)
    }


def pair(what: str, dice: object, sides: int, rule: str | None = None) -> Pair:
    if not isinstance(dice, list | tuple) or len(dice) != 2:
        raise RuleError(f"{what} are two d{sides}{'' if rule else '.'}", rule)
    first, second = (whole(f"A d{sides}", die, 1, sides, rule) for die in dice)
    return first, second

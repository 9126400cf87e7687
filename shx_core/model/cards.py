"""Cards, what they ask, and the things that they give."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from shx_core.model.conditions import Condition
from shx_core.model.phrases import TOOL_SHARE, Effects, Habit, Perk, Worth
from shx_core.rules import shx
from shx_core.rules.dice import Outcome

if TYPE_CHECKING:
    from shx_core.model.pack import Pack


Art = Mapping[str, tuple[str, ...]]
"""The words that ask for a drawing, by their keys."""


class Picture(NamedTuple):
    """An author's own. `data` is a `data:` address."""

    file: str
    alt: str
    data: str


class Variant(NamedTuple):
    """Words that depend on the game so far."""

    when: Condition | None
    text: str


@dataclass(frozen=True, eq=False)
class Named:
    id: str
    name: str
    text: str


@dataclass(frozen=True, eq=False)
class Consequence:
    """What follows from a roll, a victory or a flight."""

    text: str
    effects: Effects = ()


@dataclass(frozen=True, eq=False)
class Challenge:
    skill: str
    outcomes: Mapping[Outcome, Consequence]
    task: str
    characteristic: str = ""
    rating: int = shx.USUAL_RATING
    optional: bool = False
    items: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Option(Named):
    """One side of a choice: on a card, or among the gifts of a rise in X."""

    effects: Effects = ()
    perks: tuple[Perk, ...] = ()
    needs: str = ""
    when: Condition | None = None
    price: Effects = ()
    secret: bool = False
    once: bool = False
    attempt: "Card | None" = None
    """Its own card, asking only the roll that it holds."""
    family: str = ""
    art: Art = field(default_factory=dict)

    @property
    def is_plain(self) -> bool:
        """Whether it is open to anyone who can pay its price."""
        return not (self.needs or self.when)

    @property
    def is_always_open(self) -> bool:
        return self.is_plain and not (self.price or self.once)


class Kind(StrEnum):
    GEAR = "gear"
    SPECIMEN = "specimen"
    ABILITY = "ability"


@dataclass(frozen=True, eq=False)
class Item(Named):
    """`points` count at the gate. An ability is held once for each of its `uses`."""

    use: Effects = ()
    perks: tuple[Perk, ...] = ()
    kind: Kind = Kind.GEAR
    points: int = 0
    tags: tuple[str, ...] = ()
    when: Condition | None = None
    verb: str = ""
    good_for: str = ""
    uses: int = 1

    @lru_cache(maxsize=512)  # noqa: B019 (the planner asks at every step)
    def worth(self, pack: "Pack") -> Worth:
        """Of having it at hand, apart from its perks and points.

        What has points is meant to be kept. The items and cards that it names are not followed.
        """
        if self.points:
            return Worth()
        use = Worth.total(each.likely_worth(pack) for each in self.use if not each.name)
        if use.health < 0 or use.x:
            return Worth(share=-TOOL_SHARE / 10)
        helps = Worth(
            stamina=max(0, use.stamina),
            health=use.health,
            rises=min(0, use.rises),
            points=0.9 * max(0, use.points),  # Less than in hand, so that it gets used.
            bonus=max(0, use.bonus),
        )
        return helps if any(helps) else Worth(share=TOOL_SHARE)


@dataclass(frozen=True, eq=False)
class Foe:
    wounds: int
    victory: Consequence
    flight: Consequence
    habit: str
    habits: tuple[Habit, ...] = ()


@dataclass(frozen=True, eq=False)
class Card(Named):
    """A discovery or an encounter. Ring 0 holds those that are in no deck."""

    subtitle: str
    art: Art
    ring: int = 0
    discovery: bool = False
    effects: Effects = ()
    challenge: Challenge | None = None
    options: tuple[Option, ...] = ()
    foe: Foe | None = None
    when: Condition | None = None
    at: str = ""
    repeats: bool = False
    variants: tuple[Variant, ...] = ()
    specimen: "Item | None" = None
    picture: Picture | None = None

    @property
    def asks(self) -> bool:
        return bool(self.challenge or self.options)

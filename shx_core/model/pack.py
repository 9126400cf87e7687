"""What a pack holds, once it has been read and checked."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from shx_core.errors import FieldPath
from shx_core.model.phrases import TOOL_SHARE, Effects, Goal, Habit, Perk, Worth
from shx_core.rules import eyes, shx
from shx_core.rules.dice import Odds, Outcome

RINGS = range(1, 7)

Locate = Callable[[FieldPath], tuple[str, int]]
"""The file and the line of a part of a pack, or "" and 0 if they are not known."""


class System(StrEnum):
    SHX = "shx"
    EYES = "eyes"


class MapStyle(StrEnum):
    RINGS = "rings"
    ROOMS = "rooms"
    HEXES = "hexes"


class Ending(StrEnum):
    HOME = "home"
    HEALTH = "health"
    X = "x"


class Topic(StrEnum):
    """What a line of an epilogue speaks of."""

    RING = "ring"
    X = "x"
    FINDS = "finds"


class Epilogue(NamedTuple):
    ending: Ending
    topic: Topic
    at_least: int
    text: str


@dataclass(frozen=True, eq=False)
class Resolution:
    """How this pack's challenges are rolled."""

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

    def odds(self, rating: int, bonus: int, bid: int) -> Odds:
        total = self.total_bonus(bonus, bid)
        if self.system is System.EYES:
            return eyes.eyes_odds(total)
        return shx.shx_odds(rating, total, partial_on_tie=self.partial_on_tie)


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


@dataclass(frozen=True, eq=False)
class Difficulty(Option):
    """What a game starts with. `par` is the planner's mean score at it, or 0 if none is known."""

    par: int = 0


@dataclass(frozen=True, eq=False)
class Foe:
    wounds: int
    victory: Consequence
    flight: Consequence
    habit: str
    habits: tuple[Habit, ...] = ()


@dataclass(frozen=True, eq=False)
class Card(Named):
    """A discovery or an encounter. Ring 0 holds those that only an echo brings."""

    subtitle: str
    art: Mapping[str, tuple[str, ...]]
    ring: int = 0
    discovery: bool = False
    effects: Effects = ()
    challenge: Challenge | None = None
    options: tuple[Option, ...] = ()
    foe: Foe | None = None


@dataclass(frozen=True, eq=False)
class Ring:
    points: int
    discovery: int
    name: str
    risk: int = 0


@dataclass(frozen=True, eq=False)
class Terrain(Named):
    skill: str
    glyph: str
    discovery: int = 0


@dataclass(frozen=True, eq=False)
class Landmark(Named):
    ring: int
    glyph: str
    effects: Effects = ()
    heart: bool = False


@dataclass(frozen=True, eq=False)
class Background(Named):
    stamina: int
    health: int
    skills: Mapping[str, int]
    knack: str
    items: tuple[str, ...] = ()
    perks: tuple[Perk, ...] = ()


@dataclass(frozen=True, eq=False)
class Talent(Named):
    group: str
    perks: tuple[Perk, ...] = ()


@dataclass(frozen=True, eq=False)
class Item(Named):
    use: Effects = ()
    perks: tuple[Perk, ...] = ()

    @lru_cache(maxsize=512)  # noqa: B019 (the planner asks at every step)
    def worth(self, pack: "Pack") -> Worth:
        """Of having it at hand, apart from its perks. The items that it names are not followed."""
        use = Worth.total(each.worth(pack) for each in self.use if "ITEM" not in each.form)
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
class Contract(Named):
    goal: Goal
    points: int


@dataclass(frozen=True, eq=False)
class Clock:
    """How Risk rises with the hours."""

    start: int = 2
    hours: int = 7
    most: int = 6

    def risk(self, hour: int, ring_risk: int, perks: int) -> int:
        by_clock = min(self.most, self.start + hour // self.hours + ring_risk)
        return max(1, min(self.most, by_clock + perks))


@dataclass(frozen=True, eq=False)
class Guard:
    name: str
    text: str
    risk: int = 1
    price: Effects = ()


@dataclass(frozen=True, eq=False, repr=False)
class Pack(Named):
    """One kind of expedition. Get one from `load_pack`."""

    resolution: Resolution
    map: MapStyle
    clock: Clock
    guard: Guard | None
    hazard: Effects
    supplies: tuple[str, ...]
    rings: Mapping[int, Ring]
    skills: Mapping[str, Named]
    characteristics: Mapping[str, Named]
    terrains: Mapping[str, Terrain]
    landmarks: Mapping[str, Landmark]
    backgrounds: Mapping[str, Background]
    talents: Mapping[str, Talent]
    items: Mapping[str, Item]
    contracts: Mapping[str, Contract]
    mutations: Mapping[str, Option]
    surges: Mapping[str, Option]
    difficulties: Mapping[str, Difficulty]
    cards: Mapping[str, Card]
    opening: str
    words: Mapping[str, str]
    palette: Mapping[str, Mapping[str, str]]
    epilogues: tuple[Epilogue, ...]
    default_difficulty: str
    par_edition: str
    """The edition that the pars were measured on, if the pack says."""
    source: Mapping[str, object]
    locate: Locate

    def __repr__(self) -> str:
        return f"<Pack {self.id}>"

    @property
    def counts(self) -> dict[str, int]:
        """How many it has of each kind of thing. Foes are not counted as encounters."""
        cards = self.cards.values()
        lists = "backgrounds", "items", "contracts", "mutations"
        return {
            "discoveries": sum(card.discovery for card in cards),
            "encounters": sum(bool(c.ring) and not c.discovery and not c.foe for c in cards),
            "echoes": sum(not card.ring and not card.foe for card in cards),
            "foes": sum(bool(card.foe) for card in cards),
        } | {name: len(getattr(self, name)) for name in lists}

    def deck(self, ring: int, *, discoveries: bool) -> list[Card]:
        """One ring's discoveries, or its encounters and foes."""
        return [c for c in self.cards.values() if c.ring == ring and c.discovery == discoveries]

    def discovery_faces(self, ring: int, terrain: str) -> int:
        """How many faces of a d6 put a discovery on a new site."""
        return max(0, min(6, self.rings[ring].discovery + self.terrains[terrain].discovery))

    def ability(self, id: str) -> Named:
        """A skill or a characteristic."""
        return self.skills.get(id) or self.characteristics[id]

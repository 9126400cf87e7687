"""What a pack holds, once it has been read and checked.

A field marked `Prose` cannot change play. All the others are hashed, under these names, into
the pack's edition: renaming one, or changing its default, would orphan every save.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, NamedTuple, TypeVar

from shx_core.packs.phrases import Effects, Goal, Habit, Perk
from shx_core.rules import eyes, shx
from shx_core.rules.dice import Odds, Outcome

RINGS = range(1, 7)

T = TypeVar("T")
Prose = Annotated[T, "prose"]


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
    name: Prose[str]
    text: Prose[str]


@dataclass(frozen=True, eq=False)
class Consequence:
    """What follows from a roll, a victory or a flight."""

    text: Prose[str]
    effects: Effects = ()


@dataclass(frozen=True, eq=False)
class Challenge:
    skill: str
    outcomes: Mapping[Outcome, Consequence]
    task: Prose[str]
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
    """What a game starts with. `par` is the planner's mean score at it, if the pack says."""

    par: Prose[int] = 0


@dataclass(frozen=True, eq=False)
class Foe:
    wounds: int
    victory: Consequence
    flight: Consequence
    habit: Prose[str]
    habits: tuple[Habit, ...] = ()


@dataclass(frozen=True, eq=False)
class Card(Named):
    """A discovery or an encounter. Ring 0 holds those that only an echo brings."""

    subtitle: Prose[str]
    art: Prose[Mapping[str, tuple[str, ...]]]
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
    name: Prose[str]
    risk: int = 0


@dataclass(frozen=True, eq=False)
class Terrain(Named):
    skill: str
    glyph: Prose[str]
    discovery: int = 0


@dataclass(frozen=True, eq=False)
class Landmark(Named):
    ring: int
    glyph: Prose[str]
    effects: Effects = ()
    heart: bool = False


@dataclass(frozen=True, eq=False)
class Background(Named):
    stamina: int
    health: int
    skills: Mapping[str, int]
    knack: Prose[str]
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
    name: Prose[str]
    text: Prose[str]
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
    opening: Prose[str]
    words: Prose[Mapping[str, str]]
    palette: Prose[Mapping[str, Mapping[str, str]]]
    epilogues: Prose[tuple[Epilogue, ...]]
    source: Prose[Mapping[str, object]]

    def __repr__(self) -> str:
        return f"<Pack {self.id}>"

    @property
    def default_difficulty(self) -> str:
        return list(self.difficulties)[(len(self.difficulties) - 1) // 2]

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

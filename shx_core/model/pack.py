"""What a pack holds, once it has been read and checked."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from shx_core.errors import Fault, FieldPath
from shx_core.model.cards import Art, Card, Item, Kind, Named, Option
from shx_core.model.phrases import Effects, Goal, Perk
from shx_core.model.resolution import Resolution, System
from shx_core.model.story import Epilogue, Family, Finale, Gait, Letter, Lost, Mark, Mover, Thread
from shx_core.model.tree import Deed, Value
from shx_core.text import counted

USUAL_RINGS = 6
RING_COUNTS = range(3, 9)

Locate = Callable[[FieldPath], tuple[str, int]]
"""The file and the line of a part of a pack, or "" and 0 if they are not known."""


def nowhere(_: FieldPath) -> tuple[str, int]:
    """For a pack that came from no file."""
    return "", 0


class MapStyle(StrEnum):
    RINGS = "rings"
    ROOMS = "rooms"
    HEXES = "hexes"


@dataclass(frozen=True, eq=False)
class Difficulty(Option):
    """What a game starts with. `par` is the planner's mean score at it, or 0 if none is known."""

    par: int = 0
    twists: tuple[str, ...] = ()
    """Of a grade."""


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


class Sound(NamedTuple):
    """What the page makes a pack's sounds from. `pitch` is in hertz."""

    air: str = "leaves"
    ground: str = "earth"
    pitch: int = 110


@dataclass(frozen=True, eq=False)
class Background(Named):
    stamina: int
    health: int
    skills: Mapping[str, int]
    knack: str
    items: tuple[str, ...] = ()
    perks: tuple[Perk, ...] = ()
    ability: str = ""
    art: Art = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Talent(Named):
    group: str
    perks: tuple[Perk, ...] = ()


@dataclass(frozen=True, eq=False)
class Contract(Named):
    goal: Goal
    points: int
    task: str = ""


@dataclass(frozen=True, eq=False, kw_only=True)
class Rumour(Contract):
    """It has the `first` card dealt: the find itself, or one that leads to it."""

    find: Card
    first: Card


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

    def lowered(self, risk: int) -> int:
        """Never below 1. The gate's 0 stays as it is."""
        return max(min(1, risk), risk - self.risk)


@dataclass(frozen=True, eq=False, repr=False)
class Pack(Named):
    """One kind of expedition. Get one from `load_pack`."""

    format: int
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
    marks: Mapping[str, Mark]
    threads: Mapping[str, Thread]
    thread_turns: tuple[int, ...]
    finales: Mapping[str, Finale]
    families: Mapping[str, Family]
    mover: Mover | None
    letters: tuple[Letter, ...]
    twists: Mapping[str, Option]
    lost: Lost
    satchel: int
    timely: int
    """How many faces of a d6 give an encounter's place to a card whose condition holds."""
    author: str
    opening: str
    words: Mapping[str, str]
    palette: Mapping[str, Mapping[str, str]]
    sound: Sound
    epilogues: tuple[Epilogue, ...]
    default_difficulty: str
    par_edition: str
    """The edition that the pars were measured on, if the pack says."""
    source: Mapping[str, object]
    rules: Sequence[tuple[FieldPath, object]]
    """Each value that decides play and is not its field's default, from format 2."""
    locate: Locate
    rumours: Mapping[str, Rumour] = field(default_factory=dict)
    known_edition: str = ""
    """Of a snapshot, which lacks what the edition is worked out from."""
    left_out: tuple[Fault, ...] = ()
    """The files that lay with it, and are no part of it."""

    def __repr__(self) -> str:
        return f"<Pack {self.id}>"

    @cached_property
    def counts(self) -> dict[str, int]:
        """How many it has of each kind of thing. Foes are not counted as encounters."""
        cards, kinds = self.cards.values(), [item.kind for item in self.items.values()]
        return {
            "discoveries": sum(card.discovery for card in cards),
            "encounters": sum(bool(c.ring) and not c.discovery and not c.foe for c in cards),
            "echoes": sum(not (card.ring or card.foe or card.discovery) for card in cards),
            "foes": sum(bool(card.foe) for card in cards),
            "backgrounds": len(self.backgrounds),
            "items": kinds.count(Kind.GEAR),
            "contracts": len(self.contracts),
            "mutations": len(self.mutations),
            "specimens": kinds.count(Kind.SPECIMEN),
            "abilities": kinds.count(Kind.ABILITY),
            "threads": len(self.threads),
        }

    @cached_property
    def grades(self) -> Mapping[str, Difficulty]:
        """Each is the hardest difficulty, with one more of the twists."""
        hardest, twists = list(self.difficulties.values())[-1], tuple(self.twists)
        grades = (
            replace(hardest, id=f"grade-{n}", name=f"Grade {n}", par=0, twists=twists[:n])
            for n in range(1, len(twists) + 1)
        )
        return {grade.id: grade for grade in grades}

    @cached_property
    def levels(self) -> Mapping[str, Difficulty]:
        """The difficulties and the grades, easiest first."""
        return {**self.difficulties, **self.grades}

    @cached_property
    def errands(self) -> Mapping[str, Contract]:
        """The contracts and the rumours."""
        return {**self.contracts, **self.rumours}

    def deck(self, ring: int, *, discoveries: bool) -> Sequence[Card]:
        """One ring's discoveries, or its encounters and foes that have no condition."""
        return self._piles.get((ring, discoveries, False), ())

    def timely_deck(self, ring: int) -> Sequence[Card]:
        """One ring's encounters and foes that have a condition."""
        return self._piles.get((ring, False, True), ())

    def placed(self, at: str) -> Sequence[Card]:
        """On a landmark, or with the mover."""
        return self._piles.get(at, ())

    def is_moved(self, gait: Gait) -> bool:
        """Whether it has a mover that goes in this way."""
        return self.mover is not None and self.mover.moves is gait

    @cached_property
    def _piles(self) -> Mapping[object, Sequence[Card]]:
        piles: dict[object, list[Card]] = {}
        for card in self.cards.values():
            pile = card.at or (card.ring, card.discovery, bool(card.when))
            piles.setdefault(pile, []).append(card)
        return piles

    @cached_property
    def bounds(self) -> Mapping[str, tuple[int, int]]:
        """The least and the most of each named value that has them."""
        bounds = {Deed.MARK + id: (0, mark.most) for id, mark in self.marks.items()}
        bounds |= {Value.THIRD_DIE: (0, 1), Value.BEST_SKILL: (0, 1)}
        return bounds | ({Value.NEXT_ROLL: (-1, 1)} if self.steps_by_one else {})

    @cached_property
    def acting_marks(self) -> Sequence[Mark]:
        """Those that have perks, and so act by themselves."""
        return [mark for mark in self.marks.values() if mark.perks]

    @property
    def steps_by_one(self) -> bool:
        """Whether each factor of a roll must be +1 or -1 (P2)."""
        return self.format > 1 and self.resolution.system is System.SHX

    def counted(self, amount: int, word: str) -> str:
        """So many hours, points or specimens, in the pack's words."""
        return counted(amount, self.words[word], self.words[f"{word}s"])

    def discovery_faces(self, ring: int, terrain: str) -> int:
        """How many faces of a d6 put a discovery on a new site."""
        return max(0, min(6, self.rings[ring].discovery + self.terrains[terrain].discovery))

    def skill(self, id: str) -> Named:
        """A skill or a characteristic."""
        return self.skills.get(id) or self.characteristics[id]

"""Where an expedition stands. No field's value is ever changed in place, so a copy is cheap."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from shx_core.expedition.events import Result
from shx_core.expedition.maps import GATE, HEART
from shx_core.expedition.outfit import Kit, Outfit
from shx_core.expedition.world import Site, World
from shx_core.packs.model import Card, Option, Pack
from shx_core.rules.dice import Roll
from shx_core.rules.trackers import Trackers


class Phase(StrEnum):
    """What the player is being asked."""

    WALK = "walk"
    CHALLENGE = "challenge"
    CHOICE = "choice"
    GIFT = "gift"
    OVER = "over"


class Place(NamedTuple):
    """A site that the player has seen, and what they know of it."""

    site: Site
    home: int
    """Steps to the gate by the shortest way, known or not."""
    leads: Mapping[str, int]
    """The same, to each landmark's site."""
    paths: tuple[str, ...] = ()
    """The neighbours that have been seen too."""
    visits: int = 0
    holds_discovery: bool | None = None
    hazard: bool = False
    shelter: bool = False
    echo: str = ""

    @property
    def inwardness(self) -> int:
        """Higher the nearer it is to the heart."""
        return -self.leads[HEART] if HEART in self.leads else self.home


Chart = Mapping[str, Place]


class Scene(NamedTuple):
    """A card that awaits the player. `round` counts from 0, and `wounds` are those dealt."""

    card: Card
    site: str
    round: int = 0
    wounds: int = 0


@dataclass
class Standing:
    """All that the player knows."""

    pack: Pack
    outfit: Outfit
    kit: Kit
    trackers: Trackers
    chart: Chart = field(default_factory=dict)
    site: str = GATE
    phase: Phase = Phase.WALK
    scene: Scene | None = None
    gifts: tuple[Option, ...] = ()
    turn: int = 0
    hour: int = 0
    still: int = 0
    ward: int = 0
    next_roll: int = 0
    guarded: bool = False
    loop: int = -1
    """The turn that a loop brings, or brought."""
    points: int = 0
    finds: tuple[Card, ...] = ()
    deepest: int = 0
    tally: Mapping[str, int] = field(default_factory=dict)
    """How often each thing has happened, for contracts and for keying draws."""
    last_roll: Roll | None = None
    result: Result | None = None

    @property
    def here(self) -> Place:
        return self.chart[self.site]

    @property
    def looping(self) -> bool:
        """Whether the turn must be lived again before any step."""
        return self.loop > self.turn


@dataclass(kw_only=True)
class State(Standing):
    """A standing, and what is hidden from the player."""

    world: World
    gifts_taken: int = 0
    """One is owed for each point that X has risen."""

    def copy(self) -> "State":
        twin = object.__new__(State)
        twin.__dict__.update(self.__dict__)
        return twin

    def count(self, *things: str) -> None:
        self.tally = {**self.tally, **{thing: self.tally.get(thing, 0) + 1 for thing in things}}

    def mark(self, site: str, **facts: object) -> None:
        """Note something about a charted site."""
        self.chart = {**self.chart, site: self.chart[site]._replace(**facts)}  # type: ignore[arg-type]

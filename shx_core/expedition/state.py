"""Where an expedition stands. Only `values` is changed in place, so a copy is cheap."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple, Self

from shx_core.expedition.maps import GATE, HEART
from shx_core.expedition.outfit import Outfit
from shx_core.expedition.world import World, discovery_faces
from shx_core.model.cards import Card, Option
from shx_core.model.events import Result, Site
from shx_core.model.kit import Kit
from shx_core.model.pack import Pack
from shx_core.model.past import NO_PAST, Past
from shx_core.model.story import Ending
from shx_core.model.tree import Value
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
    """The same, to each landmark's site, and to any that is sought."""
    paths: tuple[str, ...] = ()
    """The neighbours that have been seen too."""
    visits: int = 0
    holds_discovery: bool | None = None
    hazard: bool = False
    shelter: bool = False
    barred: bool = False
    echo: str = ""
    seen: str = ""
    """The card that it is known to hold."""
    sought: str = ""
    """Who or what the player has been told is there, until they reach it."""

    @property
    def inwardness(self) -> int:
        """Higher the nearer it is to the heart."""
        return -self.leads[HEART] if HEART in self.leads else self.home

    def discovery_faces(self, pack: Pack) -> int:
        """How many faces of a d6 would make the next card here a discovery."""
        if self.holds_discovery is not None:
            return 6 * self.holds_discovery
        return discovery_faces(pack, self.site)


Chart = Mapping[str, Place]


class Scene(NamedTuple):
    """A card that awaits the player. `round` counts from 0, and `wounds` are those dealt."""

    card: Card
    site: str
    round: int = 0
    wounds: int = 0
    aside: bool = False
    """Whether it came between turns, so that no check follows it."""


class Hunter(NamedTuple):
    """A mover that follows. It has made so many `steps`, and its next will be along `route`."""

    site: str
    steps: int = 0
    route: tuple[str, ...] = ()
    upon: bool = False
    """Whether it will reach the player with a step to spare."""
    gap: int | None = None
    """Its steps to where the player stands, if there is a way."""


@dataclass
class Standing:
    """All that the player knows."""

    pack: Pack
    outfit: Outfit
    kit: Kit
    trackers: Trackers
    past: Past = NO_PAST
    chart: Chart = field(default_factory=dict)
    site: str = GATE
    scene: Scene | None = None
    gifts: tuple[Option, ...] = ()
    turn: int = 0
    guarded: bool = False
    finds: tuple[Card, ...] = ()
    values: dict[str, int] = field(default_factory=dict)
    """By name: each `Value`, the count of each `Deed`, and the counts that key draws."""
    following: tuple[str, ...] = ()
    """The cards that are still to be met in this turn."""
    coming: tuple[tuple[str, int], ...] = ()
    """Each card that will take an encounter's place, and the first turn in which it may."""
    at_hand: str = ""
    """The specimen that can be taken, until the next step."""
    hunter: Hunter | None = None
    finale: str = ""
    last_roll: Roll | None = None
    result: Result | None = None

    @property
    def phase(self) -> Phase:
        if self.result:
            return Phase.OVER
        if self.scene:
            return Phase.CHALLENGE if self.scene.card.challenge else Phase.CHOICE
        return Phase.GIFT if self.gifts else Phase.WALK

    @property
    def here(self) -> Place:
        return self.chart[self.site]

    @property
    def where(self) -> Site:
        return self.chart[self.site].site

    @property
    def distance(self) -> int:
        return self.chart[self.site].home

    @property
    def foe(self) -> str:
        return self.scene.card.id if self.scene and self.scene.card.foe else ""

    @property
    def contract(self) -> str:
        return self.outfit.contract

    @property
    def points(self) -> int:
        return self.values.get(Value.POINTS, 0)

    @property
    def hour(self) -> int:
        return self.values.get(Value.HOUR, 0)

    @property
    def deepest(self) -> int:
        return self.values.get(Value.DEEPEST, 0)

    @property
    def looping(self) -> bool:
        """Whether the turn must be lived again before any step."""
        return self.values.get(Value.LOOP, 0) > self.turn

    @property
    def is_lost(self) -> bool:
        return self.result is not None and self.result.ending is not Ending.HOME

    def value(self, name: str) -> int:
        return self.values.get(name, 0)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.values = self.values.copy()
        return twin

    def add(self, name: str, amount: int = 1) -> int:
        total = self.values[name] = self.values.get(name, 0) + amount
        return total

    def mark(self, site: str, **facts: Any) -> None:
        """Note something about a charted site."""
        self.chart = {**self.chart, site: self.chart[site]._replace(**facts)}


@dataclass(kw_only=True)
class State(Standing):
    """A standing, and what is hidden from the player."""

    world: World

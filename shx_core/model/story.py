"""What a pack remembers, what moves in it, and how its games end."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from shx_core.model.cards import Art, Named, Option, Variant
from shx_core.model.conditions import Condition
from shx_core.model.phrases import Perk


class Ending(StrEnum):
    HOME = "home"
    HEALTH = "health"
    X = "x"
    LOST = "lost"
    """In a way that the pack names."""


USUAL_ENDINGS = Ending.HOME, Ending.HEALTH, Ending.X
"""Those that every pack has."""


class Topic(StrEnum):
    """The topics of an epilogue that `at_least` can measure."""

    RING = "ring"
    X = "x"
    FINDS = "finds"


class Epilogue(NamedTuple):
    """With no `ending`, it follows any."""

    ending: Ending | None
    topic: str
    at_least: int
    text: str
    when: Condition | None = None


@dataclass(frozen=True, eq=False)
class Mark(Named):
    """A counter that the player is shown. Any other needs no entry."""

    start: int
    most: int
    clock: bool
    perks: tuple[Perk, ...]


@dataclass(frozen=True, eq=False)
class Thread(Named):
    """It begins with the card that `opens` it, and ends when a mark in `endings` is set."""

    opens: str
    contract: str
    lines: tuple[Variant, ...]
    endings: Mapping[str, str]
    unfinished: str


@dataclass(frozen=True, eq=False)
class Finale(Named):
    """An ending that the pack names."""

    when: Condition | None
    scores: bool


@dataclass(frozen=True, eq=False)
class Family(Named):
    gifts: Mapping[int, Option]
    """By the number of its mutations that brings each."""


@dataclass(frozen=True, eq=False)
class Letter(Named):
    """It comes between games. The next comes when its task is done, or its `patience` is out."""

    done: str
    undone: str
    paragraphs: tuple[str, ...]
    signed: str
    task: str
    when: Condition | None
    patience: int
    threads: tuple[str, ...]
    cards: tuple[str, ...]
    backgrounds: tuple[str, ...]
    contract: str


class Lost(NamedTuple):
    """What is said of a surveyor from another game."""

    fallen: str = "{name} got as far as this. You take the notebook."
    changed: str = "{name} is part of this place now. You take the notebook."
    thanks: str = "{name} has been entered in the register, thanks to you."


class Gait(StrEnum):
    SPREADS = "spreads"
    FOLLOWS = "follows"
    SWEEPS = "sweeps"


@dataclass(frozen=True, eq=False)
class Mover(Named):
    moves: Gait
    start: int
    steps: int
    hours: int
    lag: Mapping[str, int]
    beams: int
    perks: tuple[Perk, ...]
    art: Art

    def reach(self, hour: int) -> int:
        """How many steps it has made by this hour."""
        return max(0, hour - self.start) * self.steps // self.hours

"""What a step reports, in the order that it happened."""

from typing import NamedTuple

from shx_core.expedition.world import Site
from shx_core.packs.model import Card, Contract, Ending
from shx_core.packs.phrases import Effect
from shx_core.rules.dice import Odds, Pair, Roll
from shx_core.rules.trackers import Change


class Walked(NamedTuple):
    """A step by choice, or, if `forced`, a flight."""

    site: Site
    hour: int
    forced: bool = False


class Met(NamedTuple):
    card: Card
    turn: int
    points: int


class Rolled(NamedTuple):
    roll: Roll
    push: int
    bid: int
    modifiers: tuple[tuple[str, int], ...]
    odds: Odds


class Told(NamedTuple):
    """Prose, or the cause of the effects that follow."""

    title: str
    text: str = ""


class Changed(NamedTuple):
    change: Change


class Applied(NamedTuple):
    """Any other effect, as it came out. One that found nothing to act on is `idle`."""

    effect: Effect
    idle: bool = False


class Checked(NamedTuple):
    """An X check, against the Risk that the guard left. `guarded`: it would have risen without."""

    dice: Pair
    risk: int
    rose: bool
    guarded: bool


class Spared(NamedTuple):
    """An X check that was not made, thanks to a shelter or a ward."""

    sheltered: bool


class Fulfilled(NamedTuple):
    """The contract's goal is met, so its fee now counts among the points carried."""

    contract: Contract


class Result(NamedTuple):
    """How an expedition ended. Only one that gets home scores."""

    ending: Ending
    score: int


Event = Walked | Met | Rolled | Told | Changed | Applied | Checked | Spared | Fulfilled | Result

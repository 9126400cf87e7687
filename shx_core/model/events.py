"""What a step reports, in the order that it happened. The only words here are the pack's own."""

from typing import Literal, NamedTuple

from shx_core.model.cards import Card, Item
from shx_core.model.pack import Contract
from shx_core.model.past import Body
from shx_core.model.phrases import Effect
from shx_core.model.story import Ending, Thread
from shx_core.rules.dice import Outcome, Pair, Roll
from shx_core.rules.trackers import Change


class Site(NamedTuple):
    """What can be told of a site from next to it. The gate is in ring 0, and has no terrain."""

    id: str
    ring: int
    x: int
    y: int
    terrain: str
    landmark: str


class Walked(NamedTuple):
    """A step by choice, or, if `forced`, a flight."""

    site: Site
    hour: int
    forced: bool = False


class Met(NamedTuple):
    """`text` is the card's, or a variant's. One that `follows` was brought by `then`."""

    card: Card
    turn: int
    points: int
    text: str
    follows: bool = False


class TurnedBack(NamedTuple):
    """The player is homeward for the first time."""

    turn: int


class Covered(NamedTuple):
    """The mover is on the site just reached."""

    site: Site


class Took(NamedTuple):
    specimen: Item


class Dropped(NamedTuple):
    specimen: Item


class Threaded(NamedTuple):
    """A thread has begun, or has `ended`."""

    thread: Thread
    ended: bool


class Recovered(NamedTuple):
    """A lost surveyor has been reached, and their notebook taken."""

    body: Body


class Crossed(NamedTuple):
    """A hazard, whose price follows."""

    site: Site


class Rolled(NamedTuple):
    """`spare` is the lowest of three dice, which did not count, or 0."""

    roll: Roll
    push: int
    bid: int
    spare: int = 0


class Told(NamedTuple):
    """The name or the prose of what causes the effects that follow."""

    name: str
    text: str = ""


class Triggered(NamedTuple):
    """A perk of this source was set off. Its effects follow."""

    source: str


class Closed(NamedTuple):
    """How a challenge ended, if not by one roll."""

    how: Literal["declined", "fled", "won", "broken off", "escaped"]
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


Event = (
    Walked
    | Met
    | TurnedBack
    | Covered
    | Took
    | Dropped
    | Threaded
    | Recovered
    | Crossed
    | Rolled
    | Told
    | Triggered
    | Closed
    | Changed
    | Applied
    | Checked
    | Spared
    | Fulfilled
    | Result
)


class Turned(NamedTuple):
    """This turn's card has had its own effects."""

    turn: int


class Entered(NamedTuple):
    """The turn began with a step, and not with a loop."""

    terrain: str


class Found(NamedTuple):
    """A discovery has had its own effects."""


class Concluded(NamedTuple):
    """A challenge was passed, a fight won, or a roll outside a fight failed."""

    passed: bool


class Thrown(NamedTuple):
    """A challenge's dice, once their outcome has had its effects."""

    outcome: Outcome
    doubles: bool


Cue = Turned | Entered | Found | Concluded | Thrown
"""A point in a turn that triggers hear as they do events, and that is not reported."""

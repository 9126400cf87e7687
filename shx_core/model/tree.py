"""What an effect means: a small tree, which `expedition/interpreter.py` alone runs."""

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from shx_core.rules.trackers import Tracker

if TYPE_CHECKING:
    from shx_core.model.conditions import Condition
    from shx_core.model.phrases import Effect


class Value:
    """The named values that the rules of a turn read. Each starts at 0."""

    POINTS = "points"
    HOUR = "hour"
    STILL = "still"
    WARD = "ward"
    NEXT_ROLL = "next-roll"
    LOOP = "loop"
    """The turn that a loop brings, or brought."""
    DEEPEST = "deepest"
    GIFTS = "gifts"
    """How many have been taken. One is owed for each point that X has risen."""
    DICE = "dice"
    """How many rolls and checks have been made."""
    FURTHEST = "furthest"
    """The most steps from the gate."""
    HOMEWARD = "homeward"
    TURNED = "turned"
    """Whether the player has ever been homeward."""
    AT_A_FIND = "at-a-find"
    FOLLOWED = "followed"
    """How many cards `then` has brought since the last step."""
    MOVER = "mover"
    """The hours that it has gained."""
    STRIDE = "stride"
    THIRD_DIE = "third-die"
    BEST_SKILL = "best-skill"
    ESCAPED = "escaped"
    NOTEBOOK = "notebook"
    """Whether a lost surveyor's has been picked up."""


class Deed:
    """What is counted. Each begins the name of a value, and what it was done to may follow."""

    FIND = "find/"
    VISIT = "visit/"
    PASS = "pass/"
    DEFEAT = "defeat/"
    SAMPLE = "sample/"
    MEET = "meet/"
    CHOOSE = "choose/"
    MARK = "mark/"


class Reading(Enum):
    """A number that is read from the state when it is needed. As a test, 0 is false."""

    SPARE_STAMINA = auto()
    SAMPLE_POINTS = auto()
    NEXT_TURN = auto()
    MAY_LOOP = auto()


class Way(Enum):
    ANY = auto()
    OUT = auto()
    IN = auto()


class Change(NamedTuple):
    """Gain or lose on a tracker."""

    tracker: Tracker
    amount: int


class Add(NamedTuple):
    """To a named value, which stops at 0 unless it is `signed`, and at the pack's bounds."""

    value: str
    amount: int | Reading
    signed: bool = False


class Set(NamedTuple):
    value: str
    amount: int | Reading


class Count(NamedTuple):
    """Add one to a named value, and report nothing."""

    value: str


class Check(NamedTuple):
    """An X check. Each `cause` has dice of its own."""

    cause: str


class Hold(NamedTuple):
    """Gain an item or lose it. With no name, lose one at random."""

    item: str
    gained: bool


class Forfeit(NamedTuple):
    """Lose the specimen that is worth least."""


class Note(NamedTuple):
    """Set one of the facts that a site remembers."""

    fact: str
    value: bool | str


class Survey(NamedTuple):
    """Chart and scout every site within so many steps."""

    steps: int


class Join(NamedTuple):
    """Open a path to a site that is at least so many steps nearer the gate."""

    nearer: int


class Carry(NamedTuple):
    """Move a step, with no hour and no card."""

    way: Way


class Wound(NamedTuple):
    amount: int


class Part(NamedTuple):
    """Leave a fight."""


class Peek(NamedTuple):
    """See the card on each neighbouring site that is new."""


class Queue(NamedTuple):
    """Bring a card: in this turn, or `later`, in place of an encounter."""

    card: str
    later: bool


class End(NamedTuple):
    ending: str


class When(NamedTuple):
    """Nothing is reported if it does not hold."""

    condition: "Condition"
    then: "Node"


class If(NamedTuple):
    """With no `otherwise`, an effect that fails its test is reported as idle."""

    test: Reading
    then: "Node"
    otherwise: "Node | None" = None


class All(NamedTuple):
    nodes: tuple["Node", ...]


class Do(NamedTuple):
    """Another effect, which is reported as itself."""

    effect: "Effect"


Node = (
    Change
    | Add
    | Set
    | Count
    | Check
    | Hold
    | Forfeit
    | Note
    | Survey
    | Join
    | Carry
    | Wound
    | Part
    | Peek
    | Queue
    | End
    | When
    | If
    | All
    | Do
)

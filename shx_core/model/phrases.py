"""The short phrases in which a pack writes its mechanics, such as "stamina -1 else hours +1".

These are the kinds of phrase, and what each must say of itself. The verbs are in `verbs/`.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from shx_core.model.conditions import Condition, Situation
from shx_core.model.tree import Node, Queue, When
from shx_core.text import Tag

if TYPE_CHECKING:
    from shx_core.model.pack import Pack

SLOT = re.compile(r"[±+-]?N\b|[A-Z]{2,}")

TOOL_SHARE = 0.025
"""What an item that restores nothing adds to an expedition's worth, as a share of it."""

RISES_A_RISK = 0.17
"""What one more Risk adds to the chance of a rise."""

ROLLS_A_TURN, FINDS_A_TURN = 0.45, 0.5

CHANCE_OF_A_CONDITION = 0.4
"""Of one that is too far off to be tested."""

_VERBS: dict[type, list[Any]] = {}


class Worth(NamedTuple):
    """Roughly what a phrase comes to, for turns too far off to be played out."""

    stamina: float = 0
    health: float = 0
    x: float = 0
    rises: float = 0
    """Rises in X that it makes likely."""
    points: float = 0
    bonus: float = 0
    """To one roll."""
    share: float = 0
    """Of all that the expedition is worth, for what the others cannot say."""

    def times(self, often: float) -> "Worth":
        return Worth(*(often * part for part in self))

    @staticmethod
    def total(worths: Iterable["Worth"]) -> "Worth":
        return Worth(*map(sum, zip(*worths, strict=True)))


@dataclass(frozen=True)
class Phrase(ABC):
    """A verb with its slots filled. A verb is a subclass, whose docstring is its reference."""

    form: ClassVar[str]
    """Its grammar. N is a number, EFFECT an effect, and other capitals name a thing in the pack."""
    since: ClassVar[int] = 1
    """The first format of pack that has it."""

    amount: int = 0
    name: str = ""
    then: "Effect | None" = None
    """The other price, after "else"."""
    effects: "Effects" = ()
    when: Condition | None = None

    def __init_subclass__(cls) -> None:
        if "form" in vars(cls):
            for kind in cls.__mro__:
                _VERBS.setdefault(kind, []).append(cls)

    @classmethod
    def verbs(cls) -> list[type[Self]]:
        """Every verb of this kind, in the order that they are declared."""
        return _VERBS.get(cls, [])

    def __str__(self) -> str:
        signed = f"{self.amount:+}"
        slots = {"N": self.amount, "+N": signed, "-N": signed, "±N": signed, "EFFECT": self.then}
        head, colon, _ = self.form.partition(":")
        head = SLOT.sub(lambda slot: str(slots.get(slot[0], self.name)), head)
        head += f" if {self.when}" if self.when else ""
        return f"{head}: {', '.join(map(str, self.effects))}" if colon else head

    def parts(self) -> Iterator["Phrase"]:
        """Itself, and every phrase within it."""
        yield self
        yield from self.when.subjects() if self.when else ()
        for effect in (self.then,) if self.then else self.effects:
            yield from effect.parts()

    def _if(self, pack: "Pack", text: str) -> str:
        return f"{text} if {self.when.words(pack)}" if self.when and text else text


class Tagged(Phrase):
    """One that the player is shown as a good or a bad thing."""

    @abstractmethod
    def words(self, pack: "Pack") -> Tag:
        """As it is written, or with its slots set to what came of it. Empty if it is not told."""

    def tag(self, pack: "Pack") -> Tag:
        """Its words, with its condition."""
        text, tone = self.words(pack)
        return Tag(self._if(pack, text), tone)


class Effect(Tagged):
    """What happens once."""

    in_rounds: ClassVar[bool] = False
    """Whether it may be in a round of a fight, where nothing but the roll is left to chance."""
    only_in_fights: ClassVar[bool] = False
    """Whether it can only be in a round, or in the use of something carried."""
    hinders: ClassVar[bool] = False
    """Whether it holds up a mover that follows."""
    status: ClassVar[str] = ""
    """The named value that keeps it until it is used up, if one does. The player is shown it."""
    payable: ClassVar[int] = 0
    """The sign of the amount at which it can be a price, or 0 if it cannot."""

    @abstractmethod
    def meaning(self) -> Node: ...

    @abstractmethod
    def worth(self, pack: "Pack") -> Worth: ...

    def in_vain(self, pack: "Pack") -> str:
        """What is said when it finds nothing to act on."""
        return "no effect"

    @cached_property
    def tree(self) -> Node:
        return When(self.when, self.meaning()) if self.when else self.meaning()

    @cached_property
    def brings(self) -> Queue | None:
        """The card that it leads on to, if it does."""
        return node if isinstance(node := self.meaning(), Queue) else None

    @property
    def following(self) -> str:
        """The card that is sure to follow it in this turn, if one is."""
        return self.brings.card if self.brings and not (self.brings.later or self.when) else ""

    @property
    def names_a_card(self) -> bool:
        return "CARD" in self.form

    def likely_worth(self, pack: "Pack") -> Worth:
        return self.worth(pack).times(CHANCE_OF_A_CONDITION) if self.when else self.worth(pack)


Effects = tuple[Effect, ...]


class Perk(Tagged):
    """What holds for as long as its source does."""

    @abstractmethod
    def worth(self, pack: "Pack") -> Worth:
        """For each turn that it is held, and that its condition does."""


class Stat(Enum):
    """A number of the rules that perks can change."""

    BONUS = auto()
    RISK = auto()
    POINTS = auto()
    DOUBLE = auto()
    SIGHT = auto()
    SENSE = auto()
    FOOTING = auto()


class Boost(Perk):
    """Adds to a stat: everywhere, or only for the skill or the terrain that it names."""

    stat: ClassVar[Stat]


class Trigger(Perk):
    """Sets off its effects at an event or a cue."""

    on: ClassVar[type]

    def hears(self, event: Any) -> bool:
        """Whether this one, which is of the kind `on`, sets it off."""
        return True

    @abstractmethod
    def occasion(self, pack: "Pack") -> str:
        """In words."""

    @abstractmethod
    def often(self, pack: "Pack") -> float:
        """Roughly how many times a turn it is set off."""

    def words(self, pack: "Pack") -> Tag:
        tags = [tag for effect in self.effects if (tag := effect.tag(pack)).text]
        if not tags:
            return Tag("")
        tone = tags[0].tone if all(tag.tone == tags[0].tone for tag in tags) else "plain"
        occasion = self._if(pack, self.occasion(pack))
        return Tag(f"{occasion}: {', '.join(tag.text for tag in tags)}", tone)

    def tag(self, pack: "Pack") -> Tag:
        """Its words have its condition already, beside the occasion."""
        return self.words(pack)

    def worth(self, pack: "Pack") -> Worth:
        return Worth.total(e.likely_worth(pack) for e in self.effects).times(self.often(pack))


class Subject(Phrase):
    """What a condition tests."""

    since = 2
    steady: ClassVar[bool] = False
    """Whether only a change of kit can change it."""
    local: ClassVar[bool] = False
    """Whether only a step, or the mover's, can."""
    reads: ClassVar[str] = ""
    """The named value that is its count, if advice should know of it."""

    @abstractmethod
    def count(self, situation: Situation) -> int: ...

    @abstractmethod
    def words(self, pack: "Pack", much: str) -> str:
        """A clause which says that there is so much of it: `SOME`, `NONE`, or "2 or more"."""

    def is_told(self, pack: "Pack") -> bool:
        """Whether the player knows of it by name."""
        return True


class Goal(Phrase):
    """What a contract asks."""

    counts: ClassVar[str]
    """How the name of its `counter` begins."""

    @abstractmethod
    def words(self, pack: "Pack") -> str: ...

    @cached_property
    def counter(self) -> str:
        """The named value that must reach the goal's number."""
        return self.counts + self.name

    def most(self, pack: "Pack") -> int:
        """The largest number that anyone could meet."""
        return self.amount

    def count(self, situation: Situation) -> int:
        return situation.values.get(self.counter, 0)

    @property
    def asked(self) -> int:
        return self.amount or 1

    def done(self, situation: Situation) -> int:
        """How much of what it asks. Nothing counts while its condition fails."""
        if self.when and not self.when.holds(situation):
            return 0
        return min(self.count(situation), self.asked)

    def is_met(self, situation: Situation) -> bool:
        return self.done(situation) == self.asked

    def task(self, pack: "Pack") -> str:
        """Its words, with its condition."""
        return self._if(pack, self.words(pack))


class Habit(Phrase):
    """How a foe differs from the others. Each bends one of these, and leaves the rest."""

    def rating(self, rating: int, round: int, wounds: int) -> int:
        return rating

    def skill(self, skill: str, round: int) -> str:
        return skill

    def rounds(self, rounds: int) -> int:
        return rounds

    def wounds(self, dealt: int, bid: int) -> int:
        return dealt


def every_effect(effects: Iterable[Effect]) -> Iterator[Effect]:
    """These effects, and the other prices that they name."""
    for effect in effects:
        yield effect
        if effect.then:
            yield from every_effect([effect.then])

"""The short phrases in which a pack writes its mechanics, such as "stamina -1 else hours +1".

These are the kinds of phrase, and what each must say of itself. The verbs are in `verbs/`.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from shx_core.model.tree import Node
from shx_core.rules.trackers import Trackers
from shx_core.text import Tag

if TYPE_CHECKING:
    from shx_core.model.pack import Pack

SLOT = re.compile(r"[±+-]?N\b|[A-Z]{2,}")

TOOL_SHARE = 0.025
"""What an item that restores nothing adds to an expedition's worth, as a share of it."""

_VERBS: list[type["Phrase"]] = []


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

    amount: int = 0
    name: str = ""
    then: "Effect | None" = None

    def __init_subclass__(cls) -> None:
        if "form" in vars(cls):
            _VERBS.append(cls)

    @classmethod
    def verbs(cls) -> list[type[Self]]:
        """Every verb of this kind, in the order that they are declared."""
        return [verb for verb in _VERBS if issubclass(verb, cls)]

    def __str__(self) -> str:
        signed = f"{self.amount:+}"
        slots = {"N": self.amount, "+N": signed, "-N": signed, "±N": signed, "EFFECT": self.then}
        return SLOT.sub(lambda slot: str(slots.get(slot[0], self.name)), self.form)


class Effect(Phrase):
    """What happens once."""

    in_rounds: ClassVar[bool] = False
    """Whether it may be in a round of a fight, where nothing but the roll is left to chance."""
    only_in_rounds: ClassVar[bool] = False
    status: ClassVar[str] = ""
    """The named value that keeps it until it is used up, if one does. The player is shown it."""

    @abstractmethod
    def meaning(self) -> Node: ...

    @abstractmethod
    def words(self, pack: "Pack") -> Tag:
        """As it is written, or with its slots set to what came of it."""

    @abstractmethod
    def worth(self, pack: "Pack") -> Worth: ...

    @cached_property
    def tree(self) -> Node:
        return self.meaning()


Effects = tuple[Effect, ...]


class Perk(Phrase):
    """What holds for as long as its source does."""

    @abstractmethod
    def words(self, pack: "Pack") -> Tag: ...

    @abstractmethod
    def worth(self, pack: "Pack") -> Worth:
        """For each turn that it is held."""


class Stat(Enum):
    """A number of the rules that perks can change."""

    BONUS = auto()
    RISK = auto()
    POINTS = auto()
    SIGHT = auto()
    SENSE = auto()
    FOOTING = auto()


class Boost(Perk):
    """Adds to a stat: everywhere, or only for the skill or the terrain that it names."""

    stat: ClassVar[Stat]


class Trigger(Perk):
    """Sets off its effect at an event or a cue."""

    on: ClassVar[type]

    def hears(self, event: Any) -> bool:
        """Whether this one, which is of the kind `on`, sets it off."""
        return True

    @abstractmethod
    def when(self, pack: "Pack") -> str:
        """In words."""

    @abstractmethod
    def often(self, pack: "Pack") -> float:
        """Roughly how many times a turn it is set off."""

    @property
    def effect(self) -> Effect:
        assert self.then
        return self.then

    def words(self, pack: "Pack") -> Tag:
        text, tone = self.effect.words(pack)
        return Tag(f"{self.when(pack)}: {text}", tone)

    def worth(self, pack: "Pack") -> Worth:
        return self.effect.worth(pack).times(self.often(pack))


class Goal(Phrase):
    """What a contract asks."""

    counts: ClassVar[str]
    most: ClassVar[int | None] = None

    @abstractmethod
    def words(self, pack: "Pack") -> str: ...

    @cached_property
    def counter(self) -> str:
        """The named value that must reach the goal's number."""
        return self.counts + self.name

    def done(self, values: Mapping[str, int], trackers: Trackers) -> int:
        return values.get(self.counter, 0)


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

"""The one grammar of conditions, such as "trust >= 2 and not homeward".

What they can test is in `verbs/subjects.py`.
"""

import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Protocol

from shx_core.model.kit import Kit
from shx_core.rules.trackers import Trackers

if TYPE_CHECKING:
    from shx_core.model.events import Site
    from shx_core.model.pack import Pack
    from shx_core.model.phrases import Subject

SOME, NONE = "some", "no"
"""How much of a subject a term asks for, when it gives no number."""


class Comparison(NamedTuple):
    holds: Callable[[int, int], bool]
    opposite: str
    words: str


COMPARISONS = {
    ">=": Comparison(operator.ge, "<", "{} or more"),
    "<=": Comparison(operator.le, ">", "at most {}"),
    "!=": Comparison(operator.ne, "=", "other than {}"),
    ">": Comparison(operator.gt, "<=", "more than {}"),
    "<": Comparison(operator.lt, ">=", "under {}"),
    "=": Comparison(operator.eq, "!=", "{}"),
}


class Situation(Protocol):
    """What a condition can see of a game."""

    pack: "Pack"
    kit: Kit
    trackers: Trackers
    turn: int

    @property
    def values(self) -> Mapping[str, int]: ...

    @property
    def contract(self) -> str: ...

    @property
    def where(self) -> "Site": ...

    @property
    def distance(self) -> int: ...

    @property
    def phase(self) -> str: ...

    @property
    def foe(self) -> str: ...


class Term(NamedTuple):
    subject: "Subject"
    sign: str = ">"
    number: int = 0

    def __str__(self) -> str:
        return f"{self.subject} {self.sign} {self.number}"

    def allows(self, count: int) -> bool:
        return COMPARISONS[self.sign].holds(count, self.number)

    def negated(self) -> "Term":
        return self._replace(sign=COMPARISONS[self.sign].opposite)

    def words(self, pack: "Pack") -> str:
        plain = {(">", 0): SOME, (">=", 1): SOME, ("<=", 0): NONE, ("=", 0): NONE}
        much = plain.get((self.sign, self.number))
        return self.subject.words(pack, much or COMPARISONS[self.sign].words.format(self.number))


@dataclass(frozen=True)
class Condition:
    """It holds if every term of any one of its `ways` does."""

    ways: tuple[tuple[Term, ...], ...]

    def __str__(self) -> str:
        return self.text

    def __hash__(self) -> int:
        return hash(self.text)

    @cached_property
    def text(self) -> str:
        return " or ".join(" and ".join(map(str, way)) for way in self.ways)

    @cached_property
    def is_steady(self) -> bool:
        """Whether only a change of kit can change it."""
        return all(subject.steady for subject in self.subjects())

    @cached_property
    def is_restless(self) -> bool:
        """Whether it can change with the kit and the place as they were."""
        return not all(subject.steady or subject.local for subject in self.subjects())

    def holds(self, situation: Situation) -> bool:
        for way in self.ways:
            for subject, sign, number in way:
                if not COMPARISONS[sign].holds(subject.count(situation), number):
                    break
            else:
                return True
        return False

    def can_hold_with(self, value: str, count: int) -> bool:
        """Whether it might hold, if only one named value is known."""
        return any(
            all(term.allows(count) for term in way if term.subject.reads == value)
            for way in self.ways
        )

    def subjects(self) -> Iterator["Subject"]:
        return (term.subject for way in self.ways for term in way)

    def unmet(self, situation: Situation) -> "Condition":
        """The terms that fail, of each way in which the player can be told of them all."""
        failing = (
            tuple(term for term in way if not term.allows(term.subject.count(situation)))
            for way in self.ways
        )
        told = (way for way in failing if all(t.subject.is_told(situation.pack) for t in way))
        return Condition(tuple(dict.fromkeys(told)))

    def words(self, pack: "Pack") -> str:
        """A clause that can follow "if"."""
        return ", or ".join(" and ".join(term.words(pack) for term in way) for way in self.ways)


def allows(condition: Condition | None, situation: Situation) -> bool:
    return condition is None or condition.holds(situation)

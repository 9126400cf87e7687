"""The one rule for whether two records are the same game, or the same table.

They are the same if they began alike, and one holds every step that stands in the other.
"""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from shx_core.errors import SaveError
from shx_core.session.documents import need, read_json

_BEGINNING = "format", "pack", "edition", "seed", "difficulty", "outfit", "past"


class Line(NamedTuple):
    """What a save says was done. At a table, the steps after `standing` have been undone."""

    beginning: Sequence[object]
    branch: object
    steps: Sequence[object]
    standing: int

    @property
    def is_blank(self) -> bool:
        """Every table begins alike, so one with no step standing has nothing to know it by."""
        return not self.standing and not any(self.beginning[1:])

    def holds(self, other: "Line") -> bool:
        """Whether this is the other, as it is or played on."""
        return self.branch == other.branch and self.shares(other) >= other.standing

    def shares(self, other: "Line") -> int:
        """How many steps they took together, or -1 if they began differently."""
        if self.beginning != other.beginning:
            return -1
        pairs = zip(self.steps, other.steps, strict=False)
        return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


class Match(NamedTuple):
    """The kept record that a given one is. Each may hold the other, and at least one does."""

    id: str
    kept_holds: bool
    given_holds: bool


def read_lines(saves: Mapping[str, str]) -> dict[str, Line]:
    """By id. One that cannot be read is left out: it is the same as no other."""
    lines = {}
    for id, text in saves.items():
        try:
            save = read_json(text)
            is_table = isinstance(save, dict) and "moves" in save
            steps = need(save, "moves" if is_table else "actions", list)
            standing = need(save, "done", int) if is_table else len(steps)
        except SaveError:
            continue
        lines[id] = Line([save.get(key) for key in _BEGINNING], save.get("branch"), steps, standing)
    return lines


def match(given: Mapping[str, Line], kept: Mapping[str, Line]) -> dict[str, Match]:
    """For each given record, the kept one that it is, if any is. No two get the same one.

    Where several would do, it is the one with the same id, then the nearest in length.
    """
    pairs = sorted(
        (ours != theirs, abs(line.standing - other.standing), place, ours, theirs)
        for ours, line in given.items()
        for place, (theirs, other) in enumerate(kept.items())
        if (line.holds(other) or other.holds(line))
        and (ours == theirs or line == other or not (line.is_blank or other.is_blank))
    )
    matches, taken = dict[str, Match](), set[str]()
    for *_, ours, theirs in pairs:
        if ours not in matches and theirs not in taken:
            taken.add(theirs)
            line, other = given[ours], kept[theirs]
            matches[ours] = Match(theirs, other.holds(line), line.holds(other))
    return matches

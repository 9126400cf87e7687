"""A table is the moves made at it. They give undo, the log, its save and its link."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from shx_core.errors import RuleError, SaveError
from shx_core.session.codes import LinkKind, inflated, read_link, write_deflated
from shx_core.session.documents import (
    MOST_CHARACTERS,
    need,
    read_document,
    trimmed_text,
    write_document,
    write_json,
)
from shx_core.table.moves import MOVES, Entry, Moved, is_move
from shx_core.table.sitting import Sitting
from shx_core.text import one

KIND = "understory-table"
VERSION = 2
"""Of a table with a `bonus` in any `attempt_shx`. Any other is written as version 1."""
MOST_MOVES = 10_000

_MOST_WRITTEN = MOST_CHARACTERS - 100
"""For the moves of a save, leaving room for the rest of it."""


class Step(NamedTuple):
    move: str
    arguments: Mapping[str, Any]
    sitting: Sitting
    entry: Entry
    written: int
    """How many characters the moves so far take in a save."""


class History:
    """The steps up to `done` stand. Those after it have been undone, and can be redone."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.done = 0

    @property
    def sitting(self) -> Sitting:
        return self.steps[self.done - 1].sitting if self.done else Sitting()

    def preview(self, move: str, arguments: Mapping[str, Any]) -> Moved:
        """What a move would come to."""
        if not is_move(move, arguments):
            raise RuleError(f"“{move[:40]}” with these details is not a move at a table.")
        if self.sitting.attempt and move != "roll":
            raise RuleError("A challenge is locked in: roll its dice, or undo it", "C2")
        return MOVES[move](self.sitting, **arguments)

    def make(self, move: str, arguments: Mapping[str, Any]) -> Entry:
        if self.done == MOST_MOVES:
            raise RuleError(f"A table can have at most {MOST_MOVES:,} moves. Start another.")
        sitting, entry = self.preview(move, arguments)
        text = write_json([move, arguments])
        written = len(text) + 1 + (self.steps[self.done - 1].written if self.done else 0)
        if written > _MOST_WRITTEN:
            raise RuleError("This table has grown too large to save. Start another.")
        self.steps[self.done :] = [Step(move, json.loads(text)[1], sitting, entry, written)]
        self.done += 1
        return entry

    def undo(self) -> None:
        if not self.done:
            raise RuleError("There is nothing to undo.")
        self.done -= 1

    def redo(self) -> None:
        if self.done == len(self.steps):
            raise RuleError("There is nothing to redo.")
        self.done += 1

    def save(self) -> str:
        return self._document(self.steps)

    def link(self) -> str:
        """Of what stands. Moves that were undone are not for its reader."""
        return write_deflated(LinkKind.TABLE, self._document(self.steps[: self.done]))

    def _document(self, steps: Sequence[Step]) -> str:
        moves = [[step.move, step.arguments] for step in steps]
        has_bonus = any(move == "attempt_shx" and "bonus" in details for move, details in moves)
        version = VERSION if has_bonus else 1
        return write_document(KIND, version, {"moves": moves, "done": self.done})


def read_history(text: str) -> History:
    """From a save, a link or a code."""
    text = trimmed_text(text)
    save = read_document(text if text.startswith("{") else _inflate(text), KIND, VERSION)
    moves, done, history = need(save, "moves", list), need(save, "done", int), History()
    if len(moves) > MOST_MOVES:
        raise SaveError(f"This table has too many moves: the most is {MOST_MOVES:,}.")
    for number, step in enumerate(moves, start=1):
        match step:
            case [str(move), dict(arguments)]:
                try:
                    history.make(move, arguments)
                except RuleError as error:
                    raise SaveError(f"This table goes wrong at move {number}. {error}") from None
            case _:
                raise SaveError(f"This table is damaged at move {number}.")
    if not 0 <= done <= len(moves):
        raise SaveError("This table is damaged: it stands at a move that it does not have.")
    history.done = done
    return history


def _inflate(link: str) -> str:
    found = read_link(link)
    if found.kind is not LinkKind.TABLE:
        raise SaveError(f"This link holds {one(found.kind.holds)}, not a table.")
    return inflated(found)

"""A table is the moves made at it. They give undo, the log, its save and its link."""

import json
import zlib
from collections.abc import Mapping
from typing import Any, NamedTuple

from shx_core.errors import RuleError, SaveError
from shx_core.session.codes import LinkKind, read_link, write_link
from shx_core.session.documents import check_length, need, read_document, write_document
from shx_core.table.moves import MOVES, Entry, Moved
from shx_core.table.sitting import Sitting

KIND = "understory-table"
VERSION = 1
MOST_MOVES = 10_000
MOST_INFLATED = 4_000_000


class Step(NamedTuple):
    move: str
    arguments: Mapping[str, Any]
    sitting: Sitting
    entry: Entry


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
        if move not in MOVES or arguments.keys() != MOVES[move].__annotations__.keys() - {
            "old",
            "return",
        }:
            raise RuleError(f"“{move[:40]}” with these details is not a move at a table.")
        if self.sitting.attempt and move != "roll":
            raise RuleError("A challenge is locked in: roll its dice, or undo it", "C2")
        return MOVES[move](self.sitting, **arguments)

    def make(self, move: str, arguments: Mapping[str, Any]) -> Entry:
        if self.done == MOST_MOVES:
            raise RuleError(f"A table can have at most {MOST_MOVES:,} moves. Start another.")
        sitting, entry = self.preview(move, arguments)
        self.steps[self.done :] = [Step(move, json.loads(json.dumps(arguments)), sitting, entry)]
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
        moves = [[step.move, step.arguments] for step in self.steps]
        return write_document(KIND, VERSION, {"moves": moves, "done": self.done})

    def link(self) -> str:
        return write_link(LinkKind.TABLE, zlib.compress(self.save().encode(), 9))


def read_history(text: str) -> History:
    """From a save, a link or a code."""
    text = check_length(text)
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
    kind, body = read_link(link)
    if kind is not LinkKind.TABLE:
        raise SaveError("This link holds an expedition, not a table.")
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(body, MOST_INFLATED)
        if inflater.unconsumed_tail:
            raise SaveError(f"This table is too large: the most is {MOST_INFLATED // 10**6} MB.")
        return data.decode()
    except (zlib.error, UnicodeDecodeError):
        raise SaveError("This link does not hold a table that can be opened.") from None

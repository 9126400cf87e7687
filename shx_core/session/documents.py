"""The JSON documents that players keep: what all kinds of them share."""

import json
import re
from collections.abc import Mapping
from itertools import accumulate
from typing import Any, TypeVar

from shx_core.errors import SaveError

MOST_CHARACTERS = 20_000_000
MOST_NESTING = 32
MOST_VALUES = 2_000_000

T = TypeVar("T")

_NOT_BRACKETS = re.compile(r"[^][{}]+")
_DEEPER = {"[": 1, "{": 1, "]": -1, "}": -1}
_KINDS = {
    "understory-game": "a saved expedition",
    "understory-table": "a saved table",
    "understory-export": "an export of all a player has, which the game's Import button opens",
}


def trimmed_text(text: object) -> str:
    """The text without a byte-order mark or space around it, unless it is far too long."""
    if not isinstance(text, str):
        raise SaveError(f"A save or a link is text, not {type(text).__name__}.")
    if len(text) > MOST_CHARACTERS:
        raise SaveError(f"This is too large: the most is {MOST_CHARACTERS // 10**6} MB.")
    return text.strip().removeprefix("\ufeff").strip()


def write_json(value: object) -> str:
    """Half a surrogate pair stays an escape, since no file can hold the character itself."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="backslashreplace").decode()


def write_document(kind: str, version: int, body: Mapping[str, object]) -> str:
    return write_json({"format": kind, "version": version, **body})


def read_json(text: str) -> Any:
    text = trimmed_text(text)
    _check_shape(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        cause = (
            "It has curly quotes" if text[error.pos : error.pos + 1] in ("“", "”") else error.msg
        )
        place = f"line {error.lineno}, column {error.colno}"
        raise SaveError(f"This save is damaged or cut short. {cause}: {place}.") from None
    except ValueError:
        raise SaveError("This save holds a number that is far too long.") from None


def _check_shape(text: str) -> None:
    """Before parsing, which would take long over too much, and too deep would stop a browser."""
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    marks = "".join(unescaped.split('"', 2 * MOST_VALUES)[::2])
    if sum(map(marks.count, '[{,"')) > MOST_VALUES:
        raise SaveError(f"This holds too many values: the most is {MOST_VALUES:,}.")
    depths = accumulate(map(_DEEPER.__getitem__, _NOT_BRACKETS.sub("", marks)))
    if max(depths, default=0) > MOST_NESTING:
        raise SaveError(f"This is nested too deeply: the most is {MOST_NESTING} levels.")


def read_document(text: str, kind: str, version: int) -> dict[str, Any]:
    document = read_json(text)
    found = document.get("format") if isinstance(document, dict) else None
    if found != kind:
        other = _KINDS.get(found) if isinstance(found, str) else None
        raise SaveError(f"This is not {_KINDS[kind]}" + (f": it is {other}." if other else "."))
    if need(document, "version", int) > version:
        raise SaveError("This was saved by a newer release of Understory. Update, and try again.")
    return dict(document)


def need(table: object, key: str, kind: type[T]) -> T:
    value = table.get(key) if isinstance(table, dict) else None
    if type(value) is not kind:
        raise SaveError(f"This save is damaged: “{key}” is missing or of the wrong kind.")
    return value


def need_texts(table: object, key: str) -> list[str]:
    values = need(table, key, list)
    if any(type(value) is not str for value in values):
        raise SaveError(f"This save is damaged: “{key}” should hold only text.")
    return values

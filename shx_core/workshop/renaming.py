"""What must be rewritten when something is given a new id."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from shx_core.errors import FieldPath, RuleError
from shx_core.packs.fields import Field, Name, Said, Several, When
from shx_core.packs.grammar import PhraseError, parse, parse_condition
from shx_core.packs.names import KINDS, names_of
from shx_core.packs.reading import ID_FORM, NOT_AN_ID
from shx_core.packs.schema.pack import FORMAT, PACK
from shx_core.packs.spelling import Speller, fold
from shx_core.packs.tables import Entries, Ratings, Table

_PROBE = "the-one-that-is-renamed"
_OF_SEVERAL_FAMILIES = {"thing", "place", "spot"}
"""Kinds of name under which two entries may have one id."""


def renamed(source: Mapping[str, Any], path: FieldPath, new: str) -> dict[FieldPath, object]:
    """Each value to be set, by its place. `path` leads to the id."""
    if not ID_FORM.fullmatch(new):
        raise RuleError(NOT_AN_ID)
    probed, old = _with(source, path, _PROBE), fold(str(_at(source, path)))
    others = {kind: names_of(kind, probed, FORMAT).values() for kind in KINDS}
    kinds = {kind for kind, ids in others.items() if _PROBE in ids}
    if any(new in others[kind] for kind in kinds - _OF_SEVERAL_FAMILIES):
        raise RuleError(f"The id “{new}” is already used. Choose another.")
    kinds -= {kind for kind in kinds if old in others[kind]}  # It had a twin, which keeps the uses.
    kinds |= {"mark"} if "close" in kinds else set()
    edits: dict[FieldPath, object] = {path: new}
    for field, value, place in _values(Table("", PACK), source, ()):
        if (rewritten := _rewritten(field, value, kinds, old, new)) != value:
            edits[place] = rewritten
    return edits


def _rewritten(field: Field, value: Any, kinds: set[str], old: str, new: str) -> Any:
    if isinstance(field, Ratings) and field.kind in kinds:
        return {new if fold(key) == old else key: number for key, number in value.items()}
    if isinstance(field, Name) and field.kind in kinds:
        return new if fold(value) == old else value
    if isinstance(field, Said | When) and old in value.casefold():

        def if_a_use(found: re.Match[str]) -> str:
            probed = value[: found.start()] + _PROBE + value[found.end() :]
            return new if kinds & _Listener().kinds_of_probe(field, probed) else found[0]

        return re.sub(rf"(?i)(?<![\w-]){re.escape(old)}(?![\w-])", if_a_use, value)
    return value


class _Listener:
    """A pack in which every name is known. It notes what the probe is taken for."""

    format = FORMAT

    def __init__(self) -> None:
        self.speller, self._kinds = Speller(), set[str]()

    def resolve(self, kind: str, name: str) -> str:
        self._kinds |= {kind} if name == _PROBE else set()
        return name

    def usual_word(self, word: str) -> str:
        return word

    def kinds_of_probe(self, field: Said | When, text: str) -> set[str]:
        with suppress(PhraseError):
            if isinstance(field, Said):
                parse(field.kind, text, self)
            else:
                parse_condition(text, self)
        return self._kinds


def _values(field: Field, value: Any, path: FieldPath) -> Iterator[tuple[Field, Any, FieldPath]]:
    """Each that is of the right kind for its field."""
    if isinstance(field, Several) and type(value) is str:
        yield field.each, value, path
    elif type(value) not in (field.holds,):
        return
    elif isinstance(field, Several | Entries):
        each = field.each if isinstance(field, Several) else Table("", field.shape)
        for index, entry in enumerate(value):
            yield from _values(each, entry, (*path, index))
    elif isinstance(field, Table):
        for key in value.keys() & field.shape.fields.keys():
            yield from _values(field.shape.fields[key], value[key], (*path, key))
    else:
        yield field, value, path


def _at(holder: Any, path: FieldPath) -> Any:
    return _at(holder[path[0]], path[1:]) if path else holder


def _with(holder: Any, path: FieldPath, value: str) -> Any:
    if not path:
        return value
    twin = holder.copy()
    twin[path[0]] = _with(holder[path[0]], path[1:], value)
    return twin

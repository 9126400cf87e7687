"""What the parts of one pack share while it is read. Faults are noted, so that all are found."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from shx_core.errors import Fault, FieldPath
from shx_core.model.conditions import Condition
from shx_core.model.pack import USUAL_RINGS, Locate
from shx_core.model.phrases import Phrase, Subject
from shx_core.model.resolution import Resolution
from shx_core.packs.faults import fault_at, place_of
from shx_core.packs.grammar import Kind, PhraseError, first_words, parse, parse_condition
from shx_core.packs.names import names_of
from shx_core.packs.spelling import Speller, Vocabulary, fold
from shx_core.text import capital

ID_FORM = re.compile(r"[a-z0-9][a-z0-9-]{0,39}")
NOT_AN_ID = "An id is up to 40 lower-case letters, digits and hyphens."

_CALLED = {
    "thing": "item, specimen or mutation",
    "close": "thread's ending",
    "spot": "landmark or mover",
}
_ENTRIES = {
    **{"card": "encounter", "thing": "item", "close": "ending of its thread"},
    **{"place": "terrain", "spot": "landmark", "outcome": "", "tag": ""},
}
"""Where a new one of each kind is written, if not in the list of its own name."""
_MOST_LISTED = 8


class Reading:
    def __init__(self, source: Mapping[str, Any], locate: Locate) -> None:
        self.source, self.locate = source, locate
        self.faults: list[Fault] = []
        self.format, self.rings, self.resolution = 1, USUAL_RINGS, Resolution()
        self.rules: list[tuple[FieldPath, object]] = []
        """Each value read that decides play, and is not its field's default."""
        self.stand_ins: dict[object, Any] = {}
        """What each table that is left out reads as."""
        self.speller = Speller()
        self.entries: dict[tuple[str, str], FieldPath] = {}
        """Where each id of each family was first written."""
        self.phrases: list[tuple[FieldPath, Phrase]] = []
        """Those within others too."""
        self.loose_ends: list[Fault] = []
        """The faults that leave every card playable."""
        self.unknown: list[tuple[str, str]] = []
        """The kind and the name of each thing that is spoken of, and is not there."""
        self.picture_bytes = 0
        self._unsure: dict[FieldPath, Any] = {}
        self._unsure_words: set[str] = set()
        self._parsed: dict[tuple[type, str], Any] = {}
        self._names: dict[str, tuple[dict[str, str], Vocabulary]] = {}

    def fault(self, path: FieldPath, message: str) -> None:
        self.faults.append(fault_at(self.source, self.locate, path, message))

    def loose_end(self, path: FieldPath, message: str) -> None:
        self.fault(path, message)
        self.loose_ends.append(self.faults[-1])

    def note_what_is_unsure(self) -> None:
        """An entry that is at fault may be meant to give what the pack then seems to lack."""
        for key, *rest in (fault.path for fault in self.faults if fault.path):
            given = self.source.get(str(key))
            is_entry = bool(rest) and type(given) is list
            self._unsure[key, *rest[:is_entry]] = given[rest[0]] if is_entry else given  # type: ignore[index]
        self._unsure_words = set(ID_FORM.findall(fold(str(list(self._unsure.values())))))

    def is_unsure(self, name: str) -> bool:
        """Whether an entry at fault speaks of it, and so may be meant to set it or lead to it."""
        return name.strip() in self._unsure_words  # A doubled id is set apart by spaces.

    def gap(self, key: str, message: str, ring: int | None = None) -> None:
        """What a list lacks, unless an entry at fault may be meant as that. It is in no file."""
        for path, given in self._unsure.items():
            its_ring = given.get("ring") if type(given) is dict else None
            is_misplaced = type(its_ring) is not int or not 0 < its_ring <= self.rings
            is_of_list = str(path[0]).startswith(key[:-1])  # Or of its plural, written by mistake.
            if is_of_list and (is_misplaced or its_ring == ring):
                return
        self.faults.append(Fault("", key, message).at((key,), 0))

    def cards_by_path(self) -> dict[FieldPath, str]:
        return {path: id for (family, id), path in self.entries.items() if family == "card"}

    def describe(self, path: FieldPath) -> str:
        file, place = self.locate(path)[0], place_of(self.source, path)
        return f"{place} in {file}" if file else place

    def parse(self, kind: type[Kind], text: str, path: FieldPath) -> Kind:
        if (kind, text) not in self._parsed:
            self._parsed[kind, text] = parse(kind, text, self)
        phrase: Kind = self._parsed[kind, text]
        self.phrases += [(path, part) for part in phrase.parts()]
        return phrase

    def condition(self, text: str, path: FieldPath) -> Condition:
        if (Condition, text) not in self._parsed:
            self._parsed[Condition, text] = parse_condition(text, self)
        condition: Condition = self._parsed[Condition, text]
        self.phrases += [(path, subject) for subject in condition.subjects()]
        return condition

    def resolve(self, kind: str, name: str) -> str:
        if kind not in self._names:
            outcomes = {name.value: name.value for name in self.resolution.outcomes}
            ids = outcomes if kind == "outcome" else names_of(kind, self.source, self.format)
            self._names[kind] = ids, Vocabulary(ids.values())
        ids, vocabulary = self._names[kind]
        if fold(name) in ids:
            return ids[fold(name)]
        if kind == "mark":
            return _new_mark(fold(name))
        self.unknown.append((kind, fold(name)))
        hint = self.speller.hint(name, vocabulary) or _choices(kind, ids.values())
        raise PhraseError(f"There is no {_CALLED.get(kind, kind)} “{name}”.{hint}")

    def usual_word(self, word: str) -> str:
        """What phrases call the thing that this pack has given a name of its own."""
        words = self.source.get("words")
        own = words.items() if type(words) is dict else ()
        key = next((key for key, called in own if fold(str(called)) == word), word)
        return {"hour": "hours", "point": "points"}.get(key, key)


def _choices(kind: str, ids: Iterable[str]) -> str:
    known = list(dict.fromkeys(ids))
    some = ", ".join(known[:_MOST_LISTED]) + "…" * (len(known) > _MOST_LISTED)
    entry = _ENTRIES.get(kind, kind)
    ways = [f"use one of: {some}"] * bool(known) + [f"add it as a new {entry}"] * bool(entry)
    return f" {capital('; or '.join(ways))}." if ways else ""


def _new_mark(name: str) -> str:
    """A mark needs no entry."""
    if not ID_FORM.fullmatch(name):
        raise PhraseError(f"“{name}” cannot be a mark: use one word, or words joined by hyphens.")
    if name in first_words(Subject) | {"and", "or", "not", "if"}:
        raise PhraseError(f"“{name}” already means something in a condition. Rename this mark.")
    return name

"""What the parts of one pack share while it is read. Faults are noted, so that all are found."""

from collections.abc import Mapping
from typing import Any

from shx_core.errors import Fault, FieldPath
from shx_core.model.pack import Locate, Resolution
from shx_core.model.phrases import Phrase
from shx_core.packs.faults import fault_at, place_of
from shx_core.packs.grammar import Kind, PhraseError, parse
from shx_core.packs.spelling import Speller, Vocabulary, fold

_LISTS_NAMED = {
    "skill": ("skill", "characteristic"),
    "characteristic": ("characteristic",),
    "terrain": ("terrain",),
    "landmark": ("landmark",),
    "item": ("item",),
    "card": ("encounter", "foe"),
    "difficulty": ("difficulty",),
}
"""For each kind of thing that can be named, the lists that hold it."""


class Reading:
    def __init__(self, source: Mapping[str, Any], locate: Locate) -> None:
        self.source, self.locate = source, locate
        self.faults: list[Fault] = []
        self.resolution = Resolution()
        self.speller = Speller()
        self.entries: dict[tuple[str, str], FieldPath] = {}
        """Where each id of each family was first written."""
        self.phrases: list[tuple[FieldPath, Phrase]] = []
        self._parsed: dict[tuple[type, str], Any] = {}
        self._names: dict[str, tuple[dict[str, str], Vocabulary]] = {}

    def fault(self, path: FieldPath, message: str) -> None:
        self.faults.append(fault_at(self.source, self.locate, path, message))

    def gap(self, key: str, message: str) -> None:
        """What is missing from a list is in no one file."""
        self.faults.append(Fault("", key, message).at((key,), 0))

    def describe(self, path: FieldPath) -> str:
        file, place = self.locate(path)[0], place_of(self.source, path)
        return f"{place} in {file}" if file else place

    def parse(self, kind: type[Kind], text: str, path: FieldPath) -> Kind:
        if (kind, text) not in self._parsed:
            self._parsed[kind, text] = parse(kind, text, self)
        phrase: Kind = self._parsed[kind, text]
        self.phrases.append((path, phrase))
        return phrase

    def resolve(self, kind: str, name: str) -> str:
        if kind not in self._names:
            ids = self._ids(kind)
            self._names[kind] = ids, Vocabulary(ids.values())
        ids, vocabulary = self._names[kind]
        if fold(name) not in ids:
            raise PhraseError(f"There is no {kind} “{name}”.{self.speller.hint(name, vocabulary)}")
        return ids[fold(name)]

    def _ids(self, kind: str) -> dict[str, str]:
        """A thing may be called by its name or its id. Where they clash, the id wins."""
        lists = (self.source.get(key) for key in _LISTS_NAMED[kind])
        entries = [entry for each in lists if type(each) is list for entry in each]
        named = [e for e in entries if type(e) is dict and type(e.get("id")) is str]
        return {
            fold(entry[key]): fold(entry["id"])
            for key in ("name", "id")
            for entry in named
            if type(entry.get(key)) is str
        }

"""Reads typed values out of a pack's tables, and notes every fault rather than stop at the first.

A value that is at fault reads as a harmless stand-in, so that reading can go on.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import Any, TypeVar

from shx_core.errors import Fault
from shx_core.packs import phrases
from shx_core.packs.phrases import Phrase, PhraseError, Verb
from shx_core.packs.spelling import Speller, Vocabulary, fold

MOST_TEXT = 2000
MOST_ENTRIES = 2000
MOST_LISTED = 20

ID = re.compile(r"[a-z0-9][a-z0-9-]{0,39}")

T = TypeVar("T")
Choice = TypeVar("Choice", bound=StrEnum)

_KINDS = {
    str: "text in straight quotes",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "a table",
}


class Reading:
    """What the tables of one pack share while it is read."""

    def __init__(self, origins: Mapping[tuple[str, int | None], str]) -> None:
        self.faults: list[Fault] = []
        self.origins = origins
        """The file of each top-level key, and of each entry in a top-level list."""
        self.names: dict[str, dict[str, str]] = {}
        """For each kind of thing, the id that each folded name stands for."""
        self.places: dict[tuple[str, str], Fields] = {}
        """Where each (list, id) was written."""
        self.phrases: dict[tuple[type, str], Any] = {}
        self.speller = Speller()
        self._vocabularies: dict[str, Vocabulary] = {}

    def resolve(self, kind: str, name: str) -> str:
        known = self.names.get(kind, {})
        if fold(name) not in known:
            ids = self._vocabularies.setdefault(kind, Vocabulary(known.values()))
            hint = self.speller.hint(name, ids)
            raise PhraseError(f"There is no {kind} “{name}”.{hint}")
        return known[fold(name)]


class Fields:
    """One table of a pack."""

    def __init__(self, data: Mapping[str, Any], reading: Reading, file: str = "", place: str = ""):
        self.data = data
        self.reading = reading
        self._file = file
        self._place = place
        self._asked: set[str] = set()
        self._missing: list[str] = []

    def __str__(self) -> str:
        return f"{self._place} in {self._file}" if self._file else self._place

    def fault(self, key: str, message: str) -> None:
        self.reading.faults.append(Fault(self._file_of(key), self._within(key), message))

    def text(self, key: str, default: str | None = None) -> str:
        value: str = self._get(key, str, default, "")
        if len(value) > MOST_TEXT:
            self.fault(key, f"This is too long: the most is {MOST_TEXT} characters.")
        elif default is None and type(self.data.get(key)) is str and not value.strip():
            self.fault(key, "This cannot be empty.")
        return " ".join(value[:MOST_TEXT].split())

    def id(self) -> str:
        value = fold(self.text("id"))
        if value and not ID.fullmatch(value):
            self.fault("id", "An id is up to 40 lower-case letters, digits and hyphens.")
        return value

    def number(self, key: str, low: int, high: int, default: int | None = None) -> int:
        value: int = self._get(key, int, default, low)
        if value != default and not low <= value <= high:
            self.fault(key, f"This should be from {low} to {high}.")
            return low
        return value

    def flag(self, key: str) -> bool:
        return bool(self._get(key, bool, False, False))

    def words(self, key: str, known: Sequence[str]) -> tuple[str, ...]:
        def check(word: str) -> str:
            if fold(word) not in known:
                hint = self.reading.speller.hint(word, Vocabulary(known))
                hint = hint or f" Use one of: {', '.join(known)}."
                raise PhraseError(f"“{word}” is not known here.{hint}")
            return fold(word)

        return self._each(key, check)

    def word(self, key: str, known: Sequence[str], default: str | None = None) -> str:
        text = self.text(key, default)
        return next(iter(self.words(key, known) if text else ()), default or known[0])

    def choice(self, key: str, choices: type[Choice], default: Choice | None = None) -> Choice:
        return choices(self.word(key, list(choices), default))

    def names(self, key: str, kind: str) -> tuple[str, ...]:
        """The ids of the things of this kind that the field names."""
        return self._each(key, lambda name: self.reading.resolve(kind, name))

    def name(self, key: str, kind: str, default: str | None = None) -> str:
        return next(iter(self.names(key, kind) if self.text(key, default) else ()), "")

    def numbers_by_name(self, kind: str, low: int, high: int) -> dict[str, int]:
        """Read a table whose keys name things of this kind."""
        numbers = {}
        for key in self.data:
            number = self.number(key, low, high)
            try:
                numbers[self.reading.resolve(kind, key)] = number
            except PhraseError as error:
                self.fault(key[:40], str(error))
        return dict(sorted(numbers.items()))

    def phrases(self, key: str, verbs: type[Verb]) -> tuple[Phrase[Verb], ...]:
        def read(text: str) -> Any:
            known = self.reading.phrases
            if (verbs, text) not in known:
                known[verbs, text] = phrases.parse(verbs, text, self.reading)
            return known[verbs, text]

        return self._each(key, read)

    def table(self, key: str, read: Callable[["Fields"], T], *, required: bool = False) -> T:
        data = self._get(key, dict, None if required else {}, {})
        at_fault = type(self.data.get(key, None if required else {})) is not dict
        reading = Reading({}) if at_fault else self.reading  # Its own fields are then no news.
        return Fields(data, reading, self._file_of(key), self._within(key)).read(read)

    def optional_table(self, key: str, read: Callable[["Fields"], T]) -> T | None:
        self._asked.add(key)
        return self.table(key, read) if key in self.data else None

    def tables(self, key: str, read: Callable[["Fields"], T]) -> list[T]:
        if type(self.data.get(key)) is dict:
            self._asked.add(key)
            self.fault(key, f"This is a list: write its heading in double brackets, [[{key}]].")
            return []
        entries = self._get(key, list, [], [])
        if len(entries) > MOST_ENTRIES:
            self.fault(key, f"There are too many: the most is {MOST_ENTRIES}.")
            return []
        found = []
        for index, entry in enumerate(entries):
            if type(entry) is not dict:
                self.fault(key, f"Entry {index + 1} should be a table.")
                continue
            id = entry.get("id")
            label = f"{key} “{id[:40]}”" if type(id) is str else f"{key} {index + 1}"
            fields = Fields(entry, self.reading, self._file_of(key, index), self._within(label))
            found.append(fields.read(read))
        return found

    def read(self, read: Callable[["Fields"], T]) -> T:
        """Run a reader over this table, then report the fields it lacked or had no use for."""
        value = read(self)
        unused, hint_at = Vocabulary(self._asked - self.data.keys()), self.reading.speller.hint
        hints = {key: hint_at(key, unused) for key in self.data if key not in self._asked}
        for key, hint in hints.items():
            self.fault(key[:40], f"There is no such field here.{hint}")
        for key in self._missing:
            if not any(f"“{key}”" in hint for hint in hints.values()):
                self.fault(key, "This is missing.")
        return value

    def _each(self, key: str, read: Callable[[str], T]) -> tuple[T, ...]:
        """Read a list of texts. One text alone counts as a list of one."""
        self._asked.add(key)
        if key not in self.data:
            return ()
        value = self.data[key]
        texts = [value] if type(value) is str else value
        if type(texts) is not list or any(type(text) is not str for text in texts):
            self.fault(key, 'This should be a list of texts, such as ["one", "two"].')
            return ()
        if len(texts) > MOST_LISTED or any(len(text) > MOST_TEXT for text in texts):
            self.fault(key, f"This is too long: the most is {MOST_LISTED} short entries.")
            return ()
        found = []
        for text in texts:
            try:
                found.append(read(text))
            except PhraseError as error:
                self.fault(key, str(error))
        return tuple(found)

    def _get(self, key: str, kind: type, default: object, stand_in: object) -> Any:
        self._asked.add(key)
        if key not in self.data:
            if default is None:
                self._missing.append(key)
        elif type(self.data[key]) is kind:
            return self.data[key]
        else:
            self.fault(key, f"This should be {_KINDS[kind]}.")
        return stand_in if default is None else default

    def _file_of(self, key: str, index: int | None = None) -> str:
        return self._file or self.reading.origins.get((key, index), "")

    def _within(self, key: str) -> str:
        return ", ".join(part for part in (self._place, key) if part)

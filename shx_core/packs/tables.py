"""The kinds of field that hold other fields."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from shx_core.errors import FieldPath
from shx_core.model.pack import nowhere
from shx_core.model.resolution import Resolution
from shx_core.packs.fields import REQUIRED, Field, Number, Schema
from shx_core.packs.grammar import NEEDS_FORMAT, PhraseError
from shx_core.packs.reading import Reading
from shx_core.packs.spelling import Vocabulary

MOST_ENTRIES = 10_000

EMPTY: Any = object()
"""The default of a table that, left out, reads as one with no keys."""

Fail = Callable[[str, str], None]
"""Notes a fault, given a key of the table and a message."""


class Shape:
    """The fields of a table, and what is made of their values.

    `build` takes them by keyword. `check` then looks for faults that lie between them.
    """

    def __init__(
        self,
        build: Callable[..., Any],
        check: Callable[[Any, Fail], None] | None = None,
        /,
        **fields: Field,
    ) -> None:
        self.fields, self._build, self._check = fields, build, check

    @cache  # noqa: B019 (shapes are declared once, and last)
    def applying(self, resolution: Resolution, format: int) -> Mapping[str, Field]:
        """Its fields as such a pack reads them."""
        own = (
            (key, newest.former if newest.former and newest.since > format else newest)
            for key, newest in self.fields.items()
        )
        return {key: field for key, field in own if not field.applies or field.applies(resolution)}

    def read(self, data: Mapping[str, Any], path: FieldPath, reading: Reading) -> Any:
        values, missing, given = {}, [], 0
        for key, field in self.applying(reading.resolution, reading.format).items():
            if key in data:
                values[key] = _read_field(field, data[key], (*path, key), reading)
                given += 1
            else:
                values[key] = field.absent(reading)
                missing += [key] * (field.default is REQUIRED)
        if missing or given < len(data):
            _report_keys(data, values, missing, path, reading)
        built = self._build(**values)
        if self._check:
            self._check(built, lambda key, message: reading.fault((*path, key), message))
        return built

    def schema(self) -> Schema:
        fields = self.fields.items()
        return {
            "type": "object",
            "properties": {key: _described(field) for key, field in fields},
            "required": [
                k for k, field in fields if field.default is REQUIRED and not field.applies
            ],
            "additionalProperties": False,
        }


class Table(Field):
    holds = dict

    def __init__(self, about: str, shape: Shape, default: Any = REQUIRED) -> None:
        super().__init__(about, default)
        self.shape = shape

    def check(self, value: dict[str, Any], path: FieldPath, reading: Reading) -> Any:
        return self.shape.read(value, path, reading)

    def absent(self, reading: Reading) -> Any:
        """That its own fields are missing too is no news."""
        if self.default is None:
            return None
        if self not in reading.stand_ins:
            unheard = Reading({}, nowhere)
            unheard.resolution = reading.resolution
            reading.stand_ins[self] = self.shape.read({}, (), unheard)
        return reading.stand_ins[self]

    def schema(self) -> Schema:
        return self.shape.schema()


class Entries(Field):
    """A list of tables. Those of one `family` may not share an id."""

    holds = list

    def __init__(
        self, about: str, shape: Shape, family: str = "", most: int = MOST_ENTRIES
    ) -> None:
        super().__init__(about, ())
        self.shape, self._family, self._most = shape, family, most

    def read(self, value: object, path: FieldPath, reading: Reading) -> Any:
        if type(value) is dict:
            advice = f"write its heading in double brackets, [[{path[-1]}]]"
            reading.fault(path, f"This is a list: {advice}.")
            return ()
        return super().read(value, path, reading)

    def check(self, value: list[Any], path: FieldPath, reading: Reading) -> tuple[Any, ...]:
        if len(value) > self._most:
            raise PhraseError(f"There are too many: the most is {self._most}.")
        found = []
        for index, entry in enumerate(value):
            here = (*path, index)
            if type(entry) is not dict:
                reading.fault(here, f"Entry {index + 1} should be a table.")
                continue
            built = self.shape.read(entry, here, reading)
            found.append(self._noted(built, here, reading) if self._family else built)
        return tuple(found)

    def _noted(self, entry: Any, path: FieldPath, reading: Reading) -> Any:
        """One whose id is taken gets another, so that neither is then found to be missing."""
        first = reading.entries.setdefault((self._family, entry.id), path)
        if first == path or not entry.id:
            return entry
        reading.fault((*path, "id"), f"This id is used twice: see also {reading.describe(first)}.")
        id = entry.id + " " * len(reading.faults)
        reading.entries[self._family, id] = path
        return replace(entry, id=id)

    def schema(self) -> Schema:
        return {"type": "array", "items": self.shape.schema(), "maxItems": self._most}


class Ratings(Field):
    """A number for each key. With a `kind`, each key must name such a thing."""

    holds = dict

    def __init__(self, each: Number, kind: str = "") -> None:
        super().__init__(each.about, {})
        self.kind, self.each = kind, each

    def check(self, value: dict[str, Any], path: FieldPath, reading: Reading) -> dict[str, int]:
        numbers = {}
        for key, given in value.items():
            number = self.each.read(given, (*path, key), reading)
            try:
                numbers[reading.resolve(self.kind, key) if self.kind else key] = number
            except PhraseError as error:
                reading.fault((*path, key), str(error))
        return dict(sorted(numbers.items()))

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": self.each.schema()}


def _read_field(field: Field, given: object, path: FieldPath, reading: Reading) -> Any:
    if field.since > reading.format:
        reading.fault(path, NEEDS_FORMAT.format(field.since))
        return field.absent(reading)
    noted = len(reading.rules)
    value = field.read(given, path, reading)
    if not field.decides:
        del reading.rules[noted:]
    elif not isinstance(field, Table | Entries) and value != field.default:
        reading.rules.append((path, value))
    return value


def _described(field: Field) -> Schema:
    shown = isinstance(field.default, str | int) and field.default != ""
    plain = str(field.default) if isinstance(field.default, str) else field.default
    default = {"default": plain} if shown else {}
    return {"description": field.about} | field.schema() | default


def _report_keys(
    data: Mapping[str, Any],
    known: Mapping[str, Any],
    missing: list[str],
    path: FieldPath,
    reading: Reading,
) -> None:
    """A key that is missing because it was misspelt is reported once."""
    unused = Vocabulary(known.keys() - data.keys())
    hints = {key: reading.speller.hint(key, unused) for key in data if key not in known}
    for key, hint in hints.items():
        reading.fault((*path, key), f"There is no such field here.{hint}")
    for key in missing:
        if not any(f"“{key}”" in hint for hint in hints.values()):
            reading.fault((*path, key), "This is missing.")

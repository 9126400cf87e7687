"""The kinds of single value that a pack can hold: how each is read, and its JSON Schema."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self

from shx_core.errors import FieldPath
from shx_core.model.conditions import Condition
from shx_core.model.pack import RING_COUNTS
from shx_core.model.phrases import Effect, Phrase
from shx_core.model.resolution import Resolution
from shx_core.packs.grammar import PhraseError
from shx_core.packs.reading import ID_FORM, NOT_AN_ID, Reading
from shx_core.packs.spelling import Vocabulary, fold

MOST_TEXT = 2000
MOST_LISTED = 20

REQUIRED: Any = object()

Schema = dict[str, Any]

_EXPECTED = {
    str: "text in straight quotes",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "a table",
}


class Field(ABC):
    """`about` is its line in the reference. One that is at fault reads as a harmless stand-in."""

    holds: type
    stand_in: Any = ""
    applies: Callable[[Resolution], bool] | None = None
    since = 1
    former: "Field | None" = None
    decides = True
    """Whether it is part of the edition."""

    def __init__(self, about: str, default: Any = REQUIRED) -> None:
        self.about, self.default = about, default

    def only(self, applies: Callable[[Resolution], bool]) -> Self:
        """For a field that some ways of rolling have, and others do not."""
        self.applies = applies
        return self

    def new(self, former: "Field | None" = None) -> Self:
        """For a field that format 1 does not have, or reads as `former`."""
        self.since, self.former = 2, former
        return self

    def prose(self) -> Self:
        """For a field that changes what is told or drawn, and nothing that happens."""
        self.decides = False
        return self

    def read(self, value: object, path: FieldPath, reading: Reading) -> Any:
        try:
            if type(value) is not self.holds:
                raise PhraseError(f"This should be {_EXPECTED[self.holds]}.")
            return self.check(value, path, reading)
        except PhraseError as error:
            reading.fault(path, str(error))
            return self.absent(reading)

    def absent(self, reading: Reading) -> Any:
        return self.stand_in if self.default is REQUIRED else self.default

    @abstractmethod
    def check(self, value: Any, path: FieldPath, reading: Reading) -> Any:
        """The value as the model holds it. Raises `PhraseError`."""

    @abstractmethod
    def schema(self) -> Schema: ...


class Text(Field):
    holds = str

    def check(self, value: str, path: FieldPath, reading: Reading) -> Any:
        if len(value) > MOST_TEXT:
            raise PhraseError(f"This is too long: the most is {MOST_TEXT} characters.")
        if tidy := " ".join(value.split()):
            return self.meant(tidy, path, reading)
        if self.default is REQUIRED:
            raise PhraseError("This cannot be empty.")
        return self.blank()

    def meant(self, text: str, path: FieldPath, reading: Reading) -> Any:
        return text

    def blank(self) -> Any:
        return ""

    def schema(self) -> Schema:
        return {"type": "string", "maxLength": MOST_TEXT}


class Prose(Text):
    decides = False


class Id(Text):
    def meant(self, text: str, path: FieldPath, reading: Reading) -> str:
        if not ID_FORM.fullmatch(fold(text)):
            reading.fault(path, NOT_AN_ID)
        return fold(text)

    def schema(self) -> Schema:
        return {"type": "string", "pattern": f"^{ID_FORM.pattern}$"}


class Colour(Text):
    _FORM = re.compile(r"#[0-9a-fA-F]{6}")

    def meant(self, text: str, path: FieldPath, reading: Reading) -> str:
        if not self._FORM.fullmatch(text):
            raise PhraseError('A colour is written as # and six hex digits, such as "#a8255f".')
        return text

    def schema(self) -> Schema:
        return {"type": "string", "pattern": f"^{self._FORM.pattern}$"}


class Word(Text):
    """One of a few."""

    def __init__(self, about: str, known: Sequence[str], default: Any = REQUIRED) -> None:
        super().__init__(about, default)
        self.known, self.stand_in = known, known[0]

    def meant(self, text: str, path: FieldPath, reading: Reading) -> str:
        if fold(text) not in self.known:
            raise PhraseError(f"“{text}” is not known here.{self.advice(text, reading)}")
        return self.known[self.known.index(fold(text))]

    def advice(self, text: str, reading: Reading) -> str:
        hint = reading.speller.hint(text, Vocabulary(self.known))
        return hint or f" Use one of: {', '.join(self.known)}."

    def blank(self) -> Any:
        return self.default

    def schema(self) -> Schema:
        return {"enum": list(map(str, self.known))}


class ArtWord(Word):
    """One of many, under one key of `vocabulary`."""

    def __init__(self, key: str, vocabulary: Mapping[str, Sequence[str]]) -> None:
        super().__init__(f"Its {key}", vocabulary[key])
        self._vocabulary = vocabulary

    def advice(self, text: str, reading: Reading) -> str:
        for key, words in self._vocabulary.items():
            if fold(text) in words:
                return f' There is a drawing of it: write {key} = "{fold(text)}".'
        hint = reading.speller.hint(text, Vocabulary(self.known))
        return f"{hint} Pick a word in the workshop, or under Art in the pack reference."


class Name(Text):
    """Of something else in the pack. It reads as that thing's id."""

    def __init__(self, about: str, kind: str, default: Any = REQUIRED) -> None:
        super().__init__(about, default)
        self.kind = kind

    def meant(self, text: str, path: FieldPath, reading: Reading) -> str:
        return reading.resolve(self.kind, text)


class Said(Text):
    """A phrase of one kind."""

    stand_in = None

    def __init__(
        self, about: str, kind: type[Phrase], *, in_round: bool = False, in_use: bool = False
    ) -> None:
        super().__init__(about)
        self.kind, self._in_round, self._in_use = kind, in_round, in_use

    def meant(self, text: str, path: FieldPath, reading: Reading) -> Phrase:
        phrase = reading.parse(self.kind, text, path)
        for effect in (part for part in phrase.parts() if isinstance(part, Effect)):
            if self._in_round and not effect.in_rounds:
                reading.fault(path, f"“{effect}” cannot be part of a round of a fight.")
            elif effect.only_in_fights and not self._may_be_in_a_fight(reading):
                places = ["the outcomes of a foe's challenge"] * effect.in_rounds
                places += ["a “use”"] * (reading.format > 1)
                reading.fault(
                    path, f"“{effect.form.split()[0]}” belongs in {', or '.join(places)}."
                )
        return phrase

    def _may_be_in_a_fight(self, reading: Reading) -> bool:
        return self._in_round or (self._in_use and reading.format > 1)

    def schema(self) -> Schema:
        return super().schema() | {"examples": [verb.form for verb in self.kind.verbs()]}


class Price(Said):
    """An effect that can be paid in full, or not at all."""

    def __init__(self, about: str) -> None:
        super().__init__(about, Effect)

    def meant(self, text: str, path: FieldPath, reading: Reading) -> Phrase:
        cost = super().meant(text, path, reading)
        if not isinstance(cost, Effect) or not cost.payable or cost.payable * cost.amount < 0:
            raise PhraseError(f"“{text}” cannot be a price. Put it in the option's effects.")
        return cost


class When(Text):
    """A condition."""

    def __init__(self, about: str) -> None:
        super().__init__(about, None)
        self.new()

    def meant(self, text: str, path: FieldPath, reading: Reading) -> Condition:
        try:
            return reading.condition(text, path)
        except PhraseError as error:
            reading.fault(path, str(error))
            return Condition(())  # So that it is not also said to be missing.

    def blank(self) -> None:
        return None


class Number(Field):
    holds = int

    def __init__(self, about: str, low: int, high: int, default: Any = REQUIRED) -> None:
        super().__init__(about, default)
        self.low, self.high, self.stand_in = low, high, low

    def check(self, value: int, path: FieldPath, reading: Reading) -> int:
        if value != self.default and not self.low <= value <= self.high:
            reading.fault(path, f"This should be from {self.low} to {self.high}.")
            return self.low
        return value

    def schema(self) -> Schema:
        least = min(self.low, self.default) if type(self.default) is int else self.low
        return {"type": "integer", "minimum": least, "maximum": self.high}


class RingNumber(Number):
    """One of the rings that this pack has."""

    def __init__(self, about: str, default: Any = REQUIRED) -> None:
        super().__init__(about, 1, RING_COUNTS[-1], default)

    def check(self, value: int, path: FieldPath, reading: Reading) -> int:
        return Number(self.about, 1, reading.rings, self.default).check(value, path, reading)


class Numbers(Field):
    """A short list."""

    holds = list

    def __init__(self, each: Number, default: tuple[int, ...]) -> None:
        super().__init__(each.about, default)
        self.each = each

    def check(self, value: list[Any], path: FieldPath, reading: Reading) -> tuple[int, ...]:
        if len(value) > MOST_LISTED:
            raise PhraseError(f"This is too long: the most is {MOST_LISTED} entries.")
        return tuple(self.each.read(n, (*path, index), reading) for index, n in enumerate(value))

    def schema(self) -> Schema:
        return {"type": "array", "items": self.each.schema(), "maxItems": MOST_LISTED}


class Flag(Field):
    holds = bool

    def __init__(self, about: str) -> None:
        super().__init__(about, False)

    def check(self, value: bool, path: FieldPath, reading: Reading) -> bool:
        return value

    def schema(self) -> Schema:
        return {"type": "boolean"}


class Several(Field):
    """A list of texts. One alone counts as a list of one."""

    holds = list

    def __init__(self, each: Text) -> None:
        super().__init__(each.about, ())
        self.each = each

    def read(self, value: object, path: FieldPath, reading: Reading) -> Any:
        texts = [value] if type(value) is str else value
        if type(texts) is not list or any(type(text) is not str for text in texts):
            reading.fault(path, 'This should be a list of texts, such as ["one", "two"].')
            return ()
        return super().read(texts, path, reading)

    def check(self, value: list[str], path: FieldPath, reading: Reading) -> tuple[Any, ...]:
        if len(value) > MOST_LISTED or any(len(text) > MOST_TEXT for text in value):
            raise PhraseError(f"This is too long: the most is {MOST_LISTED} short entries.")
        found = []
        for index, text in enumerate(value):
            try:
                found.append(self.each.meant(text, (*path, index), reading))
            except PhraseError as error:
                reading.fault((*path, index), str(error))
        return tuple(found)

    def schema(self) -> Schema:
        each = self.each.schema()
        return {"anyOf": [each, {"type": "array", "items": each, "maxItems": MOST_LISTED}]}


def effects(about: str, *, in_round: bool = False) -> Field:
    return Several(Said(about, Effect, in_round=in_round))

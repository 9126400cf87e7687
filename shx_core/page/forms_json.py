"""The declared schema and the verbs, as the workshop's forms need them."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from shx_core.model.phrases import Effect, Goal, Habit, Perk, Subject
from shx_core.model.resolution import Resolution
from shx_core.packs import fields, tables
from shx_core.packs.pictures import MOST_PICTURE_BYTES, PictureData
from shx_core.packs.schema.pack import PACK

Control = Literal[
    "text", "id", "colour", "word", "art", "name", "phrase", "number", "flag", "table", "ratings"
]


class Field(TypedDict, total=False):
    """One that is `listed` holds a list of its kind. `among` is a kind of name, or of phrase."""

    words: list[str]
    among: str
    low: int
    high: int
    usual: str | int | bool
    fields: "dict[str, Form]"


class Form(Field):
    control: Control
    about: str
    required: bool
    listed: bool


class Verb(TypedDict):
    form: str
    about: str


class Forms(TypedDict):
    pack: dict[str, Form]
    verbs: Mapping[str, list[Verb]]
    mostPictureBytes: int


def forms_json(resolution: Resolution, format: int) -> Forms:
    verbs = {
        kind.__name__.lower(): [
            Verb(form=verb.form, about=verb.__doc__ or "")
            for verb in kind.verbs()
            if verb.since <= format
        ]
        for kind in (Effect, Perk, Goal, Habit, Subject)
    }
    pack = _shape(PACK, resolution, format)
    return Forms(pack=pack, verbs=verbs, mostPictureBytes=MOST_PICTURE_BYTES)


def _shape(shape: tables.Shape, resolution: Resolution, format: int) -> dict[str, Form]:
    forms: dict[str, Form] = {}
    for key, field in shape.applying(resolution, format).items():
        if field.since <= format and not isinstance(field, PictureData):
            each = field.each if isinstance(field, fields.Several | fields.Numbers) else field
            control, details = _control(each)
            if isinstance(field, tables.Table | tables.Entries):
                details["fields"] = _shape(field.shape, resolution, format)
            if isinstance(field.default, str | int):
                details["usual"] = field.default
            forms[key] = {
                **details,
                "control": control,
                "about": field.about,
                "required": field.default is fields.REQUIRED,
                "listed": field.holds is list,
            }
    return forms


def _control(field: fields.Field) -> tuple[Control, Field]:
    match field:
        case fields.Word():
            control: Control = "art" if isinstance(field, fields.ArtWord) else "word"
            return control, Field(words=list(field.known))
        case fields.Name():
            return "name", Field(among=field.kind)
        case fields.Said():
            return "phrase", Field(among=field.kind.__name__.lower())
        case fields.When():
            return "phrase", Field(among="subject")
        case fields.Number():
            return "number", Field(low=field.low, high=field.high)
        case tables.Ratings():
            return "ratings", Field(among=field.kind, low=field.each.low, high=field.each.high)
    plain: dict[type, Control] = {fields.Id: "id", fields.Colour: "colour", fields.Flag: "flag"}
    holds_fields = isinstance(field, tables.Table | tables.Entries)
    return "table" if holds_fields else plain.get(type(field), "text"), Field()

"""The tables of the pack reference, from the declared schema and the verbs."""

import json
from collections.abc import Iterable, Mapping

from shx_core.model.phrases import Effect, Goal, Habit, Perk, Phrase, Subject
from shx_core.packs.art import ART_WORDS, DRESSES, GLYPHS, TRAITS
from shx_core.packs.fields import (
    REQUIRED,
    Field,
    Flag,
    Name,
    Number,
    Numbers,
    Said,
    Several,
    When,
    Word,
)
from shx_core.packs.schema import cards
from shx_core.packs.schema.outfit import NAMED
from shx_core.packs.schema.pack import PACK
from shx_core.packs.tables import Entries, Ratings, Table
from shx_core.text import one
from tools.docs import table

_CARD_LISTS = cards.DISCOVERY, cards.ENCOUNTER, cards.FOE
_NEW = " ²"
_ART = ART_WORDS | {
    "subject": tuple(word for word in ART_WORDS["subject"] if word not in ART_WORDS["figure"]),
    "dress": DRESSES,
    "trait": TRAITS,
}
_MOST_WORDS_LISTED = 4
_PLAIN: dict[type, str] = {str: "text", dict: "a table", list: "a list of tables"}


def reference_tables() -> dict[str, str]:
    top = PACK.fields
    tables = {key: field for key, field in top.items() if isinstance(field, Table)}
    lists = {key: field for key, field in top.items() if isinstance(field, Entries)}
    return {
        "pack": _fields({k: field for k, field in top.items() if k not in {*tables, *lists}}),
        "tables": "\n\n".join(_section(f"[{key}]", field) for key, field in tables.items()),
        "lists": "\n\n".join(_section(f"[[{key}]]", field) for key, field in lists.items()),
        "card": _fields(cards.CARD),
        "placing": _fields(cards.PLACING),
        "specimen": _fields(cards.SPECIMEN.fields),
        "subjects": _verbs("Subject", Subject.verbs(), marked=False),
        "prices": _listed(verb.form for verb in Effect.verbs() if verb.payable),
        "option": _fields(cards.OPTION.fields),
        "challenge": _fields(cards.CHALLENGE.fields),
        "consequence": _fields(cards.CONSEQUENCE.fields),
        "foe": _fields(cards.FIGHT),
        "in rounds": _listed(verb.form for verb in Effect.verbs() if verb.in_rounds),
        "effects": _verbs("Effect", Effect.verbs()),
        "perks": _verbs("Perk", Perk.verbs()),
        "goals": _verbs("Goal", Goal.verbs()),
        "habits": _verbs("Habit", Habit.verbs()),
        "art": table(["Key", "Words"], ([f"`{key}`", _listed(some)] for key, some in _ART.items())),
        "glyphs": _listed(GLYPHS),
    }


def _section(heading: str, field: Table | Entries) -> str:
    lead = f"**`{heading}`**{_NEW * (field.since > 1)} {field.about}."
    if field.shape in _CARD_LISTS:
        return f"{lead} See [Cards](#cards)."
    fields = dict(field.shape.fields)
    for key, inner in field.shape.fields.items():
        if isinstance(inner, Table):
            fields |= {f"{key}.{name}": each for name, each in inner.shape.fields.items()}
    if isinstance(field, Entries):
        fields = {key: each for key, each in fields.items() if each is not NAMED.get(key)}
    return f"{lead}\n\n{_fields(fields)}" if fields else lead


def _fields(fields: Mapping[str, Field]) -> str:
    rows = (
        [
            f"`{key}`{_NEW * (each.since > 1 and not each.former)}",
            _holds(each),
            _default(each),
            each.about,
        ]
        for key, each in fields.items()
    )
    return table(["Field", "Holds", "Default", "Meaning"], rows)


def _holds(field: Field) -> str:
    match field:
        case Several() | Numbers():
            return f"a list: each {_holds(field.each)}"
        case Ratings():
            return f"a table: each {_holds(field.each)}"
        case Said():
            return one(field.kind.__name__.lower())
        case When():
            return "a condition"
        case Name():
            return one(field.kind)
        case Number():
            return f"{field.low} to {field.high}".replace("-", "−")
        case Word():
            return (
                _listed(field.known) if len(field.known) <= _MOST_WORDS_LISTED else "[a word](#art)"
            )
        case Flag():
            return "`true`, `false`"
        case _:
            return _PLAIN[field.holds]


def _default(field: Field) -> str:
    if field.default is REQUIRED:
        return ""
    shown = isinstance(field.default, str | int | tuple) and field.default not in ("", ())
    return f"`{json.dumps(field.default)}`" if shown else "none"


def _verbs(heading: str, verbs: Iterable[type[Phrase]], *, marked: bool = True) -> str:
    rows = (
        [f"`{v.form}`{_NEW * (marked and v.since > 1)}", (v.__doc__ or "").removesuffix(".")]
        for v in verbs
    )
    return table([heading, "Meaning"], rows)


def _listed(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)

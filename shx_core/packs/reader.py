"""Turns a pack's plain data into a `Pack`, or raises `PackError` with every fault in it."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from shx_core.errors import PackError, RuleError
from shx_core.packs import model
from shx_core.packs.art import GLYPHS
from shx_core.packs.cards import read_card, read_effects
from shx_core.packs.coherence import check_coherence
from shx_core.packs.fields import Fields, Reading
from shx_core.packs.model import RINGS, MapStyle, Named, Option, Pack, System
from shx_core.packs.phrases import MOST_AMOUNT, Aim, Do, Has, Perk, Phrase, every_effect
from shx_core.packs.spelling import fold
from shx_core.rules.trackers import TOP, Trackers

FORMAT = 1
MOST_PAR = 9999

WORDS = {
    "x": "X",
    "discovery": "find",
    "discoveries": "finds",
    "ring": "ring",
    "gate": "gate",
    "mutation": "change",
    "hazard": "hazard",
    "collection": "collection",
}

_NAMED_IN_PHRASES = {
    "skill": ("skill", "characteristic"),
    "characteristic": ("characteristic",),
    "terrain": ("terrain",),
    "landmark": ("landmark",),
    "item": ("item",),
    "card": ("encounter", "foe"),
}

_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")

Entry = TypeVar("Entry", bound=Named)
Origins = Mapping[tuple[str, int | None], str]


def read_pack(data: Mapping[str, Any], origins: Origins | None = None) -> Pack:
    """`origins` says which file each top-level key, and each entry of a list, came from."""
    reading = Reading(origins or {})
    reading.names = {kind: _names(data, lists) for kind, lists in _NAMED_IN_PHRASES.items()}
    top = Fields(data, reading)
    if top.number("format", 1, 1_000_000, FORMAT) > FORMAT:
        top.fault("format", "This pack was made for a newer release of Understory.")
        raise PackError(reading.faults)
    pack = top.read(_pack)
    check_coherence(pack, top)
    if reading.faults:
        raise PackError(dict.fromkeys(reading.faults))
    return pack


def _names(data: Mapping[str, Any], lists: tuple[str, ...]) -> dict[str, str]:
    """A thing may be called by its name or its id. Where they clash, the id wins."""
    entries = [e for key in lists if type(data.get(key)) is list for e in data[key]]
    named = [e for e in entries if type(e) is dict and type(e.get("id")) is str]
    return {
        fold(entry[key]): fold(entry["id"])
        for key in ("name", "id")
        for entry in named
        if type(entry.get(key)) is str
    }


def _pack(top: Fields) -> Pack:
    resolution = _resolution(top)
    cards: dict[str, model.Card] = {}
    for kind in "discovery", "encounter", "foe":
        cards |= _list(top, kind, partial(read_card, kind=kind, resolution=resolution), "card")
    return Pack(
        id=top.id(),
        name=top.text("name"),
        text=top.text("blurb", ""),
        opening=top.text("opening", ""),
        words=top.table("words", lambda f: {key: f.text(key, word) for key, word in WORDS.items()}),
        palette=top.table("palette", _palette),
        resolution=resolution,
        map=top.choice("map", MapStyle, MapStyle.RINGS),
        clock=top.table("risk", _clock),
        guard=top.optional_table("guard", _guard),
        hazard=read_effects(top, "hazard"),
        supplies=top.names("supplies", "item"),
        rings=dict(enumerate(top.tables("ring", _ring), start=1)),
        skills=_list(top, "skill", lambda f: Named(*_named(f)), "ability"),
        characteristics=_list(top, "characteristic", lambda f: Named(*_named(f)), "ability"),
        terrains=_list(top, "terrain", _terrain),
        landmarks=_list(top, "landmark", _landmark),
        backgrounds=_list(top, "background", _background),
        talents=_list(top, "talent", _talent),
        items=_list(top, "item", _item),
        contracts=_list(top, "contract", _contract),
        mutations=_list(top, "mutation", _boon, "gift"),
        surges=_list(top, "surge", lambda f: Option(*_named(f), read_effects(f)), "gift"),
        difficulties=_list(top, "difficulty", _difficulty)
        or {"normal": model.Difficulty("normal", "Normal", "")},
        cards=cards,
        epilogues=tuple(top.tables("epilogue", _epilogue)),
        source=top.data,
    )


def _list(
    top: Fields, key: str, read: Callable[[Fields], Entry], family: str = ""
) -> dict[str, Entry]:
    """Read a list into a mapping by id. Lists of one `family` may not share an id."""

    def read_once(fields: Fields) -> Entry:
        entry = read(fields)
        first = top.reading.places.setdefault((family or key, entry.id), fields)
        if entry.id and first is not fields:
            fields.fault("id", f"This id is used twice: see also {first}.")
        return entry

    return {entry.id: entry for entry in top.tables(key, read_once)}


def _named(fields: Fields) -> tuple[str, str, str]:
    return fields.id(), fields.text("name"), fields.text("text", "")


def _perks(fields: Fields) -> tuple[Perk, ...]:
    perks = fields.phrases("perks", Has)
    if any(e.verb is Do.WOUND for e in every_effect(perk.then for perk in perks if perk.then)):
        fields.fault("perks", "“wound” belongs in the outcomes of a foe's challenge.")
    return perks


def _resolution(top: Fields) -> model.Resolution:
    system, partial_on_tie = top.choice("system", System, System.SHX), top.flag("partial_on_tie")
    if partial_on_tie and system is System.EYES:
        top.fault("partial_on_tie", "Under the Eyes a tie goes to the Eye. Leave this out.")
    return model.Resolution(system, partial_on_tie, top.number("bid_worth", 1, 4, 1))


def _palette(fields: Fields) -> dict[str, dict[str, str]]:
    def colour(theme: Fields, key: str) -> str:
        value = theme.text(key)
        if value and not _COLOUR.fullmatch(value):
            theme.fault(key, 'A colour is written as # and six hex digits, such as "#a8255f".')
        return value

    def colours(theme: Fields) -> dict[str, str]:
        return {key: colour(theme, key) for key in ("paper", "ink", "accent")}

    themes = {theme: fields.optional_table(theme, colours) for theme in ("light", "dark")}
    return {theme: found for theme, found in themes.items() if found}


def _clock(fields: Fields) -> model.Clock:
    usual = model.Clock()
    return model.Clock(
        start=fields.number("start", 1, 7, usual.start),
        hours=fields.number("hours", 1, 1000, usual.hours),
        most=fields.number("most", 1, 7, usual.most),
    )


def _guard(fields: Fields) -> model.Guard:
    return model.Guard(
        name=fields.text("name"),
        text=fields.text("text", ""),
        risk=fields.number("risk", 1, 6, 1),
        price=read_effects(fields, "price"),
    )


def _ring(fields: Fields) -> model.Ring:
    return model.Ring(
        name=fields.text("name", ""),
        points=fields.number("points", 0, MOST_AMOUNT),
        discovery=fields.number("discovery", 0, 6),
        risk=fields.number("risk", -6, 6, 0),
    )


def _terrain(fields: Fields) -> model.Terrain:
    return model.Terrain(
        *_named(fields),
        skill=fields.name("skill", "skill"),
        glyph=fields.word("glyph", GLYPHS, "grass"),
        discovery=fields.number("discovery", -6, 6, 0),
    )


def _landmark(fields: Fields) -> model.Landmark:
    heart = fields.flag("heart")
    return model.Landmark(
        *_named(fields),
        ring=fields.number("ring", RINGS[0], RINGS[-1], RINGS[-1] if heart else None),
        glyph=fields.word("glyph", GLYPHS, "tower"),
        effects=read_effects(fields),
        heart=heart,
    )


def _background(fields: Fields) -> model.Background:
    stamina, health = fields.number("stamina", 1, TOP), fields.number("health", 1, TOP)
    try:
        Trackers(stamina, health)
    except RuleError as error:
        fields.fault("health", f"{error}.")
    return model.Background(
        *_named(fields),
        stamina=stamina,
        health=health,
        skills=fields.table("skills", lambda table: table.numbers_by_name("skill", -8, 8)),
        knack=fields.text("knack", ""),
        items=fields.names("items", "item"),
        perks=_perks(fields),
    )


def _talent(fields: Fields) -> model.Talent:
    return model.Talent(*_named(fields), group=fields.text("group"), perks=_perks(fields))


def _difficulty(fields: Fields) -> model.Difficulty:
    return model.Difficulty(**vars(_boon(fields)), par=fields.number("par", 0, MOST_PAR, 0))


def _item(fields: Fields) -> model.Item:
    return model.Item(*_named(fields), use=read_effects(fields, "use"), perks=_perks(fields))


def _contract(fields: Fields) -> model.Contract:
    goals = fields.phrases("goal", Aim) if fields.text("goal") else ()
    goal = goals[0] if goals else Phrase(Aim.FIND, 1)
    if goal.verb in (Aim.REACH, Aim.X) and goal.amount > TOP:
        fields.fault("goal", f"Nobody can meet this: the most is {TOP}.")
    return model.Contract(*_named(fields), goal, fields.number("points", 0, MOST_AMOUNT))


def _boon(fields: Fields) -> Option:
    return Option(*_named(fields), effects=read_effects(fields), perks=_perks(fields))


def _epilogue(fields: Fields) -> model.Epilogue:
    return model.Epilogue(
        ending=fields.choice("ending", model.Ending),
        topic=fields.choice("topic", model.Topic),
        at_least=fields.number("at_least", 0, MOST_AMOUNT, 0),
        text=fields.text("text"),
    )

"""The things that a pack's phrases can name, found in its plain data before any of it is read."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from shx_core.packs.spelling import fold

Data = Mapping[str, Any]

CARD_LISTS = "discovery", "encounter", "foe"


def names_of(kind: str, source: Data, format: int) -> dict[str, str]:
    """Each id, by every way of calling it. A name will do, but where they clash the id wins."""
    if kind == "tag":
        tags = (card["specimen"].get("tags") for card in _specimens(source))
        listed = (tag for some in tags for tag in (some if type(some) is list else [some]))
        return {fold(tag): fold(tag) for tag in listed if type(tag) is str}
    keys = _LISTS[kind] + (_LISTS_OF_FORMAT_2.get(kind, ()) if format > 1 else ())
    entries = [e for key in keys for e in (key(source) if callable(key) else _entries(source, key))]
    named = [entry for entry in entries if type(entry.get("id")) is str]
    return {
        fold(entry[key]): fold(entry["id"])
        for key in ("name", "id")
        for entry in named
        if type(entry.get(key)) is str
    }


def _entries(holder: Data, key: str) -> list[Data]:
    found = holder.get(key)
    return [each for each in (found if type(found) is list else [found]) if type(each) is dict]


def _specimens(source: Data) -> Iterator[Data]:
    return (card for card in _entries(source, "discovery") if type(card.get("specimen")) is dict)


def _closes(source: Data) -> Iterator[Data]:
    return (each for thread in _entries(source, "thread") for each in _entries(thread, "ending"))


_Lists = tuple[str | Callable[[Data], Iterator[Data]], ...]

_OF_ONE_LIST = (
    *("characteristic", "terrain", "landmark", "item", "difficulty"),
    *("ability", "background", "contract", "ending", "family", "mark", "thread"),
)
_LISTS: dict[str, _Lists] = {kind: (kind,) for kind in _OF_ONE_LIST} | {
    "skill": ("skill", "characteristic"),
    "card": ("encounter", "foe"),
    "thing": ("talent", "mutation", "ability", _specimens, "item"),
    "place": ("mover", "landmark", "terrain"),
    "spot": ("mover", "landmark"),
    "foe": ("foe",),
    "close": (_closes,),
}
KINDS = (*_LISTS, "tag")
_LISTS_OF_FORMAT_2: dict[str, _Lists] = {"item": ("ability", _specimens), "card": ("discovery",)}

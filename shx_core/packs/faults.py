"""Says where in a pack a fault is."""

from collections.abc import Mapping
from typing import Any

from shx_core.errors import Fault, FieldPath
from shx_core.model.cards import Card
from shx_core.model.pack import Locate, Pack
from shx_core.packs.spelling import fold


def fault_at(source: Mapping[str, Any], locate: Locate, path: FieldPath, message: str) -> Fault:
    file, line = locate(path)
    return Fault(file, place_of(source, path), message).at(path, line)


def fault_in(pack: Pack, key: str, id: str, field: str, message: str) -> Fault:
    """In a field of the entry of the list `key` that has this id."""
    entries: Any = pack.source[key]
    index = [fold(entry["id"]) for entry in entries].index(id)
    return fault_at(pack.source, pack.locate, (key, index, field), message)


def fault_in_options(pack: Pack, card: Card, message: str) -> Fault:
    """A foe has none."""
    key = "discovery" if card.discovery else "encounter"
    return fault_in(pack, key, card.id, "option", message)


def place_of(source: Mapping[str, Any], path: FieldPath) -> str:
    """A path as an author knows it, with each entry called by its id."""
    parts: list[str] = []
    holder: Any = source
    for step in path:
        if isinstance(step, str):
            holder = holder.get(step) if type(holder) is dict else None
            parts.append(step[:40])
        elif type(holder) is list and type(holder := holder[step]) is dict:
            id = holder.get("id")
            parts[-1] += f" “{id[:40]}”" if type(id) is str else f" {step + 1}"
    return ", ".join(parts)

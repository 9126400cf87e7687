"""An edition names what decides play in a pack. Prose, art and palette are no part of it."""

import json
from collections.abc import Mapping
from dataclasses import Field, fields, is_dataclass
from functools import cache, lru_cache
from hashlib import blake2b
from typing import Annotated, Any, get_origin

from shx_core.packs.model import Pack
from shx_core.packs.phrases import Phrase

EDITION_BYTES = 5


@lru_cache(maxsize=32)
def edition_of(pack: Pack) -> str:
    text = json.dumps(_canonical(pack), sort_keys=True, separators=(",", ":"))
    return blake2b(text.encode(), digest_size=EDITION_BYTES).hexdigest()


def _canonical(value: Any) -> object:
    """Plain data with defaults left out. Mappings become pairs, since their order decides play."""
    if isinstance(value, str | int | None):
        return value
    if isinstance(value, tuple):
        return [_canonical(each) for each in value]
    if isinstance(value, Phrase):
        return str(value)
    if is_dataclass(value):
        found = ((field, getattr(value, field.name)) for field in _deciding(value.__class__))
        return {field.name: _canonical(each) for field, each in found if each != field.default}
    assert isinstance(value, Mapping)
    return [[key, _canonical(each)] for key, each in value.items()]


@cache
def _deciding(kind: Any) -> list[Field[Any]]:
    return [field for field in fields(kind) if get_origin(field.type) is not Annotated]

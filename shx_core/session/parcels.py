"""A pack in a link: alone, or after the code of a game that is played in it."""

import re

from shx_core.errors import PackError, RuleError, SaveError
from shx_core.model.pack import Pack
from shx_core.packs.library import pack_from
from shx_core.session.codes import Link, LinkKind, inflated, read_link, unmangled, write_deflated
from shx_core.session.documents import read_json, write_json

_LABEL = re.compile(rf"(?:^|[#&;]){LinkKind.PARCEL}=")


def write_parcel(pack: Pack) -> str | None:
    """None if it is too large for a link."""
    try:
        return write_deflated(LinkKind.PARCEL, write_json(pack.source))
    except RuleError:
        return None


def parcel_in(text: str) -> Link | None:
    label = _LABEL.search(plain := unmangled(text))
    return read_link(f"#{LinkKind.PARCEL}={plain[label.end() :]}") if label else None


def read_parcel(text: str) -> Pack | None:
    """None if the link has no pack in it."""
    if not (link := parcel_in(text)):
        return None
    source = read_json(inflated(link))
    try:
        return pack_from(source if isinstance(source, dict) else {})
    except PackError as error:
        raise SaveError(f"The pack in this link is damaged: {error.faults[0]}") from None

"""Bytes as a code that survives chat and mail, and is never mistaken for another when damaged.

A code is base32 (no case, and no marks that a chat program reads as formatting) of: a version, a
kind, the length of the body, the body, and a CRC-32 of all that.
"""

import re
import struct
import zlib
from base64 import b32decode, b32encode
from enum import StrEnum
from typing import NamedTuple
from urllib.parse import unquote

from shx_core.errors import RuleError, SaveError
from shx_core.session.documents import trimmed_text
from shx_core.text import one

VERSION = 3
"""The newest that can be read. It says how the body is laid out."""
MOST_BODY = 0xFFFF
MOST_INFLATED = 4_000_000
MOST_PASTED = 400_000
TOO_LARGE = "This is too large for a link. Download it under Saved games, and send the file."

_HEAD = struct.Struct(">BBH")
_TAIL = struct.Struct(">I")
_SHORTEST = 16
_OPENING = "a[eimquy4]"
"""How a code of any version up to 7 begins."""
_CUT = "This link has been cut short. Ask for it again, and copy all of it."
_ALTERED = "This link has been altered on its way. Ask for it again."


class LinkKind(StrEnum):
    """What the reader of a link is asked to do. A code holds the position: add only at the end."""

    CONTINUE = "continue"
    WATCH = "watch"
    CHALLENGE = "challenge"
    TABLE = "table"
    RESCUE = "rescue"
    ANSWER = "answer"
    PARCEL = "parcel"

    @property
    def holds(self) -> str:
        return {LinkKind.TABLE: "table", LinkKind.PARCEL: "pack"}.get(self, "expedition")


class Link(NamedTuple):
    kind: LinkKind
    body: bytes
    version: int


_KINDS = "|".join(LinkKind)
_LABEL = re.compile(rf"(?:#|^|(?=(?:{_KINDS})=(?:3d)?{_OPENING}))({_KINDS})=(?:3d)?")


def write_link(kind: LinkKind, body: bytes, version: int) -> str:
    if len(body) > MOST_BODY:
        raise RuleError(TOO_LARGE)
    data = _HEAD.pack(version, list(LinkKind).index(kind), len(body)) + body
    return f"#{kind}={_encode(data + _TAIL.pack(zlib.crc32(data)))}"


def write_deflated(kind: LinkKind, text: str) -> str:
    if len(body := text.encode()) > MOST_INFLATED:
        raise RuleError(TOO_LARGE)
    return write_link(kind, zlib.compress(body, 9), version=1)


def inflated(link: Link) -> str:
    try:
        data = zlib.decompressobj().decompress(link.body, MOST_INFLATED + 1)
        if len(data) > MOST_INFLATED:
            most = MOST_INFLATED // 10**6
            raise SaveError(f"This {link.kind.holds} is too large: the most is {most} MB.")
        return data.decode()
    except (zlib.error, UnicodeDecodeError):
        raise SaveError(
            f"This link does not hold {one(link.kind.holds)} that can be opened."
        ) from None


def unmangled(text: str) -> str:
    """Mail programs wrap a link in another, escape it, and break its lines."""
    if len(trimmed_text(text)) > MOST_PASTED:
        raise SaveError(f"This is too long for a link: the most is {MOST_PASTED:,} characters.")
    plain = re.sub(r"=?[\r\n]+[>\s]*|[\u00ad\u200b-\u200f\u2060\ufeff]", _mend_break, text)
    return unquote(unquote(plain)).lower()


def read_link(text: str) -> Link:
    """Find the first code in a link, in a message around one, or alone."""
    plain = unmangled(text)
    label = _LABEL.search(plain)
    code = re.sub(r"[^a-z0-9]", "", plain[label.end() :] if label else plain)
    if not label and (len(code) < _SHORTEST or not re.match(_OPENING, code)):
        raise SaveError("This is not an Understory link, code or save.")
    if len(code) < _SHORTEST:
        raise SaveError(_CUT)

    version, kind, length = _HEAD.unpack_from(_decode(code[:8]))
    size = -(-(_HEAD.size + length + _TAIL.size) * 8 // 5)
    if len(code) < size:
        raise SaveError(_CUT)
    data = _decode(code[:size])
    content, tail = data[: -_TAIL.size], data[-_TAIL.size :]
    if _TAIL.pack(zlib.crc32(content)) != tail or _encode(data) != code[:size]:
        raise SaveError(_ALTERED)
    if version > VERSION or kind >= len(LinkKind):
        raise SaveError("This link is from a newer release of Understory. Update, and try again.")
    if label and label[1] != list(LinkKind)[kind]:
        raise SaveError(_ALTERED)
    return Link(list(LinkKind)[kind], content[_HEAD.size :], version)


def _mend_break(found: re.Match[str]) -> str:
    """Join a broken line. Its "=" is a soft break, unless it is the one after the kind."""
    after_kind = found.string.endswith(tuple(LinkKind), 0, found.start())
    return "=" if after_kind and found[0].startswith("=") else ""


def _encode(data: bytes) -> str:
    return b32encode(data).decode().rstrip("=").lower()


def _decode(code: str) -> bytes:
    try:
        return b32decode(code + "=" * (-len(code) % 8), casefold=True)
    except ValueError:
        raise SaveError(_ALTERED) from None

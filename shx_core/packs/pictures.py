"""An author's own pictures. Only the bytes of a PNG, a JPEG or a WebP ever reach the page."""

import struct
from base64 import b64decode, b64encode
from contextlib import suppress

from shx_core.errors import FieldPath
from shx_core.packs.fields import Field, Schema
from shx_core.packs.grammar import PhraseError
from shx_core.packs.reading import Reading

SUFFIXES = ".png", ".jpg", ".jpeg", ".webp"
MOST_PICTURE_BYTES = 200_000
MOST_BYTES_OF_PICTURES = 2_000_000
MOST_SIDE = 2000

_JPEG_FRAMES = 0xC0, 0xC1, 0xC2


class PictureData(Field):
    """Base64, which reads as a `data:` address."""

    holds = str

    def check(self, value: str, path: FieldPath, reading: Reading) -> str:
        size = len(value) * 3 // 4 - value.count("=", -2)
        if size > MOST_PICTURE_BYTES:
            raise PhraseError(
                f"This picture is too large: the most is {MOST_PICTURE_BYTES // 1000} kB."
            )
        reading.picture_bytes += size
        if reading.picture_bytes - size <= MOST_BYTES_OF_PICTURES < reading.picture_bytes:
            most = MOST_BYTES_OF_PICTURES // 10**6
            raise PhraseError(f"With this one, the pack's pictures come to over {most} MB.")
        with suppress(ValueError, struct.error):
            content = b64decode(value)
            kind, *sides = _measured(content)
            if max(sides) <= MOST_SIDE:
                return f"data:image/{kind};base64,{b64encode(content).decode()}"
        raise PhraseError(f"A picture is a PNG, a JPEG or a WebP, at most {MOST_SIDE} px a side.")

    def read(self, value: object, path: FieldPath, reading: Reading) -> str:
        """One that is at fault is not also said to be missing."""
        return super().read(value, path, reading) or ""

    def schema(self) -> Schema:
        return {"type": "string", "contentEncoding": "base64"}


def _measured(content: bytes) -> tuple[str, int, int]:
    """Its kind and its sides. A small file can ask a browser for any amount of memory."""
    if content.startswith(b"\x89PNG\r\n\x1a\n"):
        width, height = struct.unpack_from(">II", content, 16)
        return "png", width, height
    if content.startswith(b"\xff\xd8"):
        at = 2
        while (segment := struct.unpack_from(">xBH", content, at))[0] not in _JPEG_FRAMES:
            at += 1 if segment[0] == 0xFF else 2 + segment[1]
        height, width = struct.unpack_from(">HH", content, at + 5)
        return "jpeg", width, height
    match content[:4], content[8:16]:
        case b"RIFF", b"WEBPVP8 ":
            width, height = struct.unpack_from("<HH", content, 26)
            return "webp", width & 0x3FFF, height & 0x3FFF
        case b"RIFF", b"WEBPVP8L":
            [bits] = struct.unpack_from("<I", content, 21)
            return "webp", (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
        case b"RIFF", b"WEBPVP8X":
            width, height = (int.from_bytes(content[at : at + 3], "little") for at in (24, 27))
            return "webp", width + 1, height + 1
    raise ValueError

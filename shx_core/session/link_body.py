"""What the body of a game's link has in every version: a head, texts, and one long number."""

import struct
from typing import NamedTuple

from shx_core.errors import SaveError
from shx_core.packs.edition import EDITION_BYTES
from shx_core.session.digits import DAMAGED
from shx_core.session.record import CHECKSUM_BYTES, MOST_ACTIONS

_HEAD = struct.Struct(f">{EDITION_BYTES}s{CHECKSUM_BYTES}s?HH")


class LinkBody(NamedTuple):
    edition: str
    checksum: str
    branch: bool
    actions: int
    texts: list[str]
    number: int

    @staticmethod
    def read(data: bytes, texts: int) -> "LinkBody":
        """It must have so many texts."""
        try:
            edition, checksum, branch, actions, length = _HEAD.unpack_from(data)
            lines = data[_HEAD.size : _HEAD.size + length].decode().split("\n")
        except (struct.error, ValueError):
            raise SaveError(DAMAGED) from None
        if len(lines) != texts:
            raise SaveError(DAMAGED)
        if actions > MOST_ACTIONS:
            raise SaveError(f"This link has too many actions: the most is {MOST_ACTIONS:,}.")
        number = int.from_bytes(data[_HEAD.size + length :])
        return LinkBody(edition.hex(), checksum.hex(), branch, actions, lines, number)

    def write(self) -> bytes:
        texts = "\n".join(self.texts).encode()
        marks = bytes.fromhex(self.edition), bytes.fromhex(self.checksum)
        head = _HEAD.pack(*marks, self.branch, self.actions, len(texts))
        return head + texts + self.number.to_bytes(-(-self.number.bit_length() // 8))

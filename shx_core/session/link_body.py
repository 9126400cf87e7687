"""What the body of a game's link has in every version: a head, texts, and one long number."""

import struct
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from shx_core.errors import SaveError
from shx_core.packs.edition import EDITION_BYTES
from shx_core.session.record import CHECKSUM_BYTES, MOST_ACTIONS

DAMAGED = "This link does not hold a game that can be played."

T = TypeVar("T")

_HEAD = struct.Struct(f">{EDITION_BYTES}s{CHECKSUM_BYTES}s?HH")


class Body(NamedTuple):
    edition: str
    checksum: str
    branch: bool
    actions: int
    pack: str
    seed: str
    name: str
    number: int

    @staticmethod
    def read(data: bytes) -> "Body":
        try:
            edition, checksum, branch, actions, length = _HEAD.unpack_from(data)
            pack, seed, name = data[_HEAD.size : _HEAD.size + length].decode().split("\n")
        except (struct.error, ValueError):
            raise SaveError(DAMAGED) from None
        if actions > MOST_ACTIONS:
            raise SaveError(f"This link has too many actions: the most is {MOST_ACTIONS:,}.")
        number = int.from_bytes(data[_HEAD.size + length :])
        return Body(edition.hex(), checksum.hex(), branch, actions, pack[:40], seed, name, number)

    def write(self) -> bytes:
        texts = "\n".join((self.pack, self.seed, self.name)).encode()
        marks = bytes.fromhex(self.edition), bytes.fromhex(self.checksum)
        head = _HEAD.pack(*marks, self.branch, self.actions, len(texts))
        return head + texts + self.number.to_bytes(-(-self.number.bit_length() // 8))


class Digits:
    """Reads the number from its lowest digit. Each is a place in a list as long as its base."""

    def __init__(self, number: int) -> None:
        self._number = number

    def among(self, things: Sequence[T]) -> T:
        if not things:
            raise SaveError(DAMAGED)
        self._number, place = divmod(self._number, len(things))
        return things[place]


def number_of(digits: Iterable[tuple[T, Sequence[T]]]) -> int:
    """From each thing, and the list that it is in."""
    number = 0
    for thing, things in reversed(list(digits)):
        number = number * len(things) + things.index(thing)
    return number

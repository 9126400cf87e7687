"""Every draw is a pure function of the seed and a key, so one draw never shifts another."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

from shx_core.rules.dice import Pair

T = TypeVar("T")


class Chance:
    """Draws for one seed. A key is a purpose, then whatever tells this draw from its like."""

    def __init__(self, seed: str) -> None:
        self._seeded = blake2b(digest_size=8, key=blake2b(seed.encode()).digest())

    def below(self, limit: int, *key: object) -> int:
        """A number from 0 to `limit` - 1."""
        state = self._seeded.copy()
        state.update("/".join(map(str, key)).encode())
        return int.from_bytes(state.digest()) % limit

    def between(self, low: int, high: int, *key: object) -> int:
        return low + self.below(high - low + 1, *key)

    def pair(self, sides: int, *key: object) -> Pair:
        first, second = divmod(self.below(sides * sides, *key), sides)
        return first + 1, second + 1

    def pick(self, things: Sequence[T], *key: object) -> T:
        return things[self.below(len(things), *key)]

    def shuffled(self, things: Iterable[T], *key: object) -> list[T]:
        order = list(things)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1, *key, last)
            order[last], order[other] = order[other], order[last]
        return order

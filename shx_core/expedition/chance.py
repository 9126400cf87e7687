"""Chance that draws, and chance that goes through every case. The rules run the same under both."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from hashlib import blake2b
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from shx_core.rules.dice import Pair

MOST_CASES = 400
"""For one action. A lot that would pass it is not gone through: see `Case.sure`."""

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

_Pick = tuple[int, Any, int]
"""A weight, a result, and the weight of all the cases of its lot."""


class Lot(Protocol[T_co]):
    """Something that chance decides."""

    def drawn(self, chance: "Chance") -> T_co: ...

    def cases(self) -> Sequence[tuple[int, T_co]]:
        """Each result that the rules tell apart, and its weight, by what the player knows."""


class Decider(Protocol):
    def decide(self, lot: Lot[T]) -> T: ...


class Chance:
    """Draws for one seed. Each is a function of the seed and a key, so none shifts another.

    A key is a purpose, then whatever tells this draw from its like.
    """

    def __init__(self, seed: str) -> None:
        self._seeded = blake2b(digest_size=8, key=blake2b(seed.encode()).digest())

    def decide(self, lot: Lot[T]) -> T:
        return lot.drawn(self)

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


class Case(NamedTuple, Generic[T]):
    """One way that things can go, which happens `weight` times in `among`."""

    result: T
    weight: int
    among: int
    sure: bool
    """False if there were too many cases, and this one stands for others too."""

    @property
    def chance(self) -> Fraction:
        return Fraction(self.weight, self.among)


def every_case(run: Callable[[Decider], T]) -> list[Case[T]]:
    """Run a rule once for each way that its lots can fall."""
    script = _Script()
    return [Case(run(script), script.weight, script.among, script.sure) for _ in script.paths()]


class _Script:
    """Follows each waiting path. Past its end, takes a lot's first case and leaves the others."""

    def __init__(self) -> None:
        self._waiting: list[tuple[_Pick, ...]] = [()]

    def paths(self) -> Iterator[None]:
        for path in self._waiting:
            self._path, self._made = path, 0
            self.weight, self.among, self.sure = 1, 1, True
            yield

    def decide(self, lot: Lot[T]) -> T:
        if self._made == len(self._path):
            cases = lot.cases()
            self.sure &= len(self._waiting) + len(cases) - 1 <= MOST_CASES
            if not self.sure:
                return max(cases, key=lambda case: case[0])[1]
            among = sum([weight for weight, _ in cases])
            self._path, *others = [(*self._path, (*case, among)) for case in cases]
            self._waiting += others
        result: T
        weight, result, among = self._path[self._made]
        self._made += 1
        self.weight *= weight
        self.among *= among
        return result

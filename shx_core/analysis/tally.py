"""What happened in many games. The counts do not grow with the games."""

from collections import Counter
from dataclasses import dataclass, field, fields
from math import sqrt

_Z95 = 1.96


@dataclass
class Tally:
    """How many games had each score, length, and so on. Tallies add up in any order."""

    scores: Counter[int] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    depths: Counter[int] = field(default_factory=Counter)
    depths_home: Counter[int] = field(default_factory=Counter)
    actions: Counter[int] = field(default_factory=Counter)
    by_background: Counter[tuple[str, int]] = field(default_factory=Counter)
    """The scores again."""
    x_offers: Counter[bool] = field(default_factory=Counter)
    """By whether the offer was taken."""
    past_first_cap: Counter[bool] = field(default_factory=Counter)
    met: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By the kind of thing, and its id."""
    threaded: Counter[bool] = field(default_factory=Counter)
    """By whether any thread began."""
    threads_home: Counter[bool] = field(default_factory=Counter)
    """The threads that began in games that got home, by whether they ended."""
    gifts: Counter[tuple[str, bool]] = field(default_factory=Counter)
    """Each offer of a mutation or a surge, by whether it was taken."""
    specimens: Counter[tuple[str, bool]] = field(default_factory=Counter)
    """Each that was offered in a game that got home, by whether it was carried out."""
    health_deaths: Counter[bool] = field(default_factory=Counter)
    """By whether the last card had more than one legal answer."""
    scenes: Counter[tuple[int, bool]] = field(default_factory=Counter)
    """By their game's place in a run, and whether their text was new to that run."""
    stories: Counter[int] = field(default_factory=Counter)
    """By the games that it took for the last letter to come."""
    true_endings: Counter[bool] = field(default_factory=Counter)
    """By whether that letter was earned when it came."""

    def add(self, other: "Tally") -> None:
        for counts in fields(self):
            getattr(self, counts.name).update(getattr(other, counts.name))

    @property
    def games(self) -> int:
        return self.scores.total()

    @property
    def mean_score(self) -> float:
        return mean(self.scores)

    @property
    def score_margin(self) -> float:
        return margin(self.scores)

    @property
    def median_turns(self) -> int:
        return median(self.turns)


def mean(counts: Counter[int]) -> float:
    return sum(number * count for number, count in counts.items()) / counts.total()


def margin(counts: Counter[int]) -> float:
    """Half the width of the mean's 95% interval."""
    centre, total = mean(counts), counts.total()
    squares = sum((number - centre) ** 2 * count for number, count in sorted(counts.items()))
    return _Z95 * sqrt(squares / max(1, total - 1) / total)


def median(counts: Counter[int]) -> int:
    seen = 0
    for number, count in sorted(counts.items()):
        seen += count
        if 2 * seen >= counts.total():
            return number
    return 0


def share_margin(count: int, total: int) -> float:
    low, high = share_interval(count, total) if total else (0, 0)
    return (high - low) / 2


def share_interval(count: int, total: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    centre = (count + _Z95**2 / 2) / (total + _Z95**2)
    half = _Z95 * sqrt(count * (total - count) / total + _Z95**2 / 4) / (total + _Z95**2)
    return max(0.0, centre - half), min(1.0, centre + half)

"""How foes fight. Rounds count from 0."""

from shx_core.model.phrases import Habit


class PerRound(Habit):
    """The rating changes with each round after the first."""

    form = "rating ±N per round"

    def rating(self, rating: int, round: int, wounds: int) -> int:
        return rating + self.amount * round


class PerWound(Habit):
    """The rating changes with each wound that it has taken."""

    form = "rating ±N per wound"

    def rating(self, rating: int, round: int, wounds: int) -> int:
        return rating + self.amount * wounds


class Alternates(Habit):
    """Every second round tests this skill instead."""

    form = "alternates SKILL"

    def skill(self, skill: str, round: int) -> str:
        return self.name if round % 2 else skill


class Leaves(Habit):
    """It breaks off after this many rounds."""

    form = "leaves after N"

    def rounds(self, rounds: int) -> int:
        return min(rounds, self.amount)


class Armour(Habit):
    """A round with a bid under N deals it no wound."""

    form = "armour N"

    def wounds(self, dealt: int, bid: int) -> int:
        return dealt if bid >= self.amount else min(dealt, 0)


class Brittle(Habit):
    """A round that wounds it, with a bid of N or more, deals one more."""

    form = "brittle N"

    def wounds(self, dealt: int, bid: int) -> int:
        return dealt + (dealt > 0 and bid >= self.amount)

"""Stamina, Health and X: rules T1 to T8, with pushing, bidding and draining."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from shx_core.errors import RuleError

FACES = range(1, 7)
TOP = FACES[-1]
CAP_MARGIN = 7


class Tracker(StrEnum):
    STAMINA = "stamina"
    HEALTH = "health"
    X = "x"


class Cut(StrEnum):
    """Why a change came out smaller than it was written (T7)."""

    TOP = "top"
    CAP = "cap"
    FLOOR = "floor"

    @property
    def rule(self) -> str:
        return {Cut.TOP: "T1", Cut.CAP: "T3", Cut.FLOOR: "T6"}[self]


class Change(NamedTuple):
    """What came of a gain or a loss. A `fatal` one leaves the dice as they were (T8)."""

    trackers: "Trackers"
    tracker: Tracker
    asked: int
    made: int
    cut: Cut | None = None
    fatal: bool = False


@dataclass(frozen=True, slots=True)
class Trackers:
    """Three dice that are never rolled. Every instance is a legal position."""

    stamina: int
    health: int
    x: int = 1

    def __post_init__(self) -> None:
        for face in self.stamina, self.health, self.x:
            if type(face) is not int or face not in FACES:
                raise RuleError(f"A tracker shows 1 to {TOP}, not {face!r}", "T1")
        if self.stamina + self.health > self.cap:
            raise RuleError(f"Stamina and Health together cannot pass the cap of {self.cap}", "T3")

    @property
    def cap(self) -> int:
        """The most that Stamina and Health may add up to."""
        return self.x + CAP_MARGIN

    @property
    def most_push(self) -> int:
        return min(self.health - 1, TOP - self.stamina)

    @property
    def most_bid(self) -> int:
        return self.stamina - 1

    def push(self, amount: int) -> "Trackers":
        """Turn Health into Stamina, one for one."""
        if type(amount) is not int or amount < 0:
            raise RuleError("A push turns whole points of Health into Stamina, never back", "T6")
        if amount >= self.health:
            raise RuleError("You cannot push your last Health", "C1")
        if amount > self.most_push:
            raise RuleError(f"A push cannot take Stamina past {TOP}", "C1")
        return Trackers(self.stamina + amount, self.health - amount, self.x)

    def bid(self, amount: int) -> "Trackers":
        """Spend Stamina on a roll."""
        if type(amount) is not int or not 0 <= amount <= self.most_bid:
            raise RuleError(f"With {self.stamina} Stamina a bid is 0 to {self.most_bid}", "C2")
        return Trackers(self.stamina - amount, self.health, self.x)

    def bids(self) -> list[tuple[int, int]]:
        """Every legal (push, bid)."""
        pushes = range(self.most_push + 1)
        return [(push, bid) for push in pushes for bid in range(self.push(push).most_bid + 1)]

    def change(self, tracker: str, amount: int) -> Change:
        """Gain or lose "stamina", "health" or "x", as far as the rules allow."""
        if tracker not in list(Tracker):
            raise RuleError("The trackers are stamina, health and x", "T1")
        tracker = Tracker(tracker)
        face: int = getattr(self, tracker)
        if tracker is Tracker.X:
            if amount < 0:
                raise RuleError("X only rises", "T4")
            fatal = face + amount > TOP
        else:
            fatal = tracker is Tracker.HEALTH and face + amount < 1
        if fatal:
            return Change(self, tracker, amount, 0, fatal=True)

        made, cut = amount, None
        room = self.cap - self.stamina - self.health
        if face + made < 1:
            made, cut = 1 - face, Cut.FLOOR
        if face + made > TOP:
            made, cut = TOP - face, Cut.TOP
        if tracker is not Tracker.X and made > room:
            made, cut = room, Cut.CAP
        faces = {"stamina": self.stamina, "health": self.health, "x": self.x, tracker: face + made}
        return Change(Trackers(**faces), tracker, amount, made, cut)

    def drain(self, other: "Trackers", amount: int) -> tuple["Trackers", "Trackers"]:
        """Restore this caster's Health from another's Stamina (C9). Returns both, caster first."""
        if type(amount) is not int or amount < 1:
            raise RuleError("A drain takes 1 Stamina or more", "C9")
        if amount >= other.stamina:
            raise RuleError("Stamina never falls below 1", "T6")
        if self.health + amount > TOP:
            raise RuleError(f"A drain cannot take the caster's Health past {TOP}", "T1")
        healed = Trackers(self.stamina, self.health + amount, self.x)
        return healed, other.change(Tracker.STAMINA, -amount).trackers


@lru_cache(maxsize=4096)
def after_bid(trackers: Trackers, push: int, bid: int) -> Trackers:
    return trackers.push(push).bid(bid)


after_change = lru_cache(maxsize=4096)(Trackers.change)
"""There are few positions, and a look ahead asks about each of them often."""

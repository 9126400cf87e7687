"""What a player can do. An action's id is the same in every release."""

from dataclasses import dataclass

from shx_core.expedition.state import Standing
from shx_core.model.cards import Option


@dataclass(frozen=True, slots=True)
class Move:
    site: str

    def __str__(self) -> str:
        return f"move:{self.site}"


@dataclass(frozen=True, slots=True)
class Bid:
    """Push, bid and roll."""

    push: int
    bid: int

    def __str__(self) -> str:
        return f"roll:{self.push}:{self.bid}"


@dataclass(frozen=True, slots=True)
class Choose:
    """One of a card's options, or a gift."""

    option: str

    def __str__(self) -> str:
        return f"choose:{self.option}"


@dataclass(frozen=True, slots=True)
class Use:
    item: str

    def __str__(self) -> str:
        return f"use:{self.item}"


@dataclass(frozen=True, slots=True)
class Guard:
    on: bool

    def __str__(self) -> str:
        return "guard:on" if self.on else "guard:off"


@dataclass(frozen=True, slots=True)
class Decline:
    def __str__(self) -> str:
        return "decline"


@dataclass(frozen=True, slots=True)
class Flee:
    def __str__(self) -> str:
        return "flee"


@dataclass(frozen=True, slots=True)
class Leave:
    def __str__(self) -> str:
        return "leave"


@dataclass(frozen=True, slots=True)
class Take:
    """The specimen at hand: into a free place, or `instead` of another."""

    instead: str = ""

    def __str__(self) -> str:
        return f"swap:{self.instead}" if self.instead else "take"


@dataclass(frozen=True, slots=True)
class Drop:
    specimen: str

    def __str__(self) -> str:
        return f"drop:{self.specimen}"


@dataclass(frozen=True, slots=True)
class Escape:
    """Throw down the best specimen, to get away from a roll (P6)."""

    def __str__(self) -> str:
        return "escape"


Aside = Use | Guard | Take | Drop
"""What takes no time, and leaves the question as it was."""

Act = Move | Bid | Choose | Decline | Flee | Escape | Leave | Aside
"""`str` of one is its id."""


def options(standing: Standing) -> tuple[Option, ...]:
    """The gifts on offer, or the present card's options: open, shut or secret."""
    return standing.scene.card.options if standing.scene else standing.gifts


def chosen(standing: Standing, choice: Choose) -> Option:
    return next(option for option in options(standing) if option.id == choice.option)

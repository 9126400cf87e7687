"""What a player is and has."""

from typing import NamedTuple


class Kit(NamedTuple):
    """Everything that gives perks, by id. Specimens and each use of an ability are items."""

    background: str
    talents: tuple[str, ...]
    difficulty: str
    items: tuple[str, ...]
    mutations: tuple[str, ...] = ()
    twists: tuple[str, ...] = ()
    covered: bool = False
    """Whether the mover is on the player's site."""
    holding: tuple[str, ...] = ()
    """Those conditions of its perks that are true now, as they are written."""

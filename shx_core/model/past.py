"""What a game is given from outside it. It is part of the setup, so the game replays anywhere."""

from typing import NamedTuple

from shx_core.model.story import Ending


class Body(NamedTuple):
    """A lost surveyor, in summary. With no `site`, the game picks one in their `ring`."""

    key: int
    """Tells the game that they were lost in from any other."""
    face: int
    """What their portrait is drawn from."""
    name: str
    background: str
    mutations: tuple[str, ...]
    ending: Ending
    carried: int
    finds: int
    ring: int
    site: str = ""
    note: str = ""


class Past(NamedTuple):
    """As it comes, everything is open and nothing is carried in."""

    letters: int | None = None
    """How many have come. What the later ones open is shut."""
    body: Body | None = None
    rescue: bool = False
    """Whether the body's owner sent for this game, and waits for an answer."""
    day: int = 0
    """The number of a daily."""
    twist: str = ""


NO_PAST = Past()

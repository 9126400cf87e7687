"""The game of each date, and how the player has done at them."""

from typing import TypedDict

from shx_core.page import packs_desk
from shx_core.page.outfit_desk import Copied, copied
from shx_core.progress.entries import Outing, read_entries
from shx_core.session import dailies
from shx_core.session.record import Session


class Day(TypedDict):
    """A first try."""

    score: int
    home: bool


class Daily(Copied):
    """`tried` is by date."""

    date: str
    tried: dict[str, Day]


class Billed(TypedDict):
    day: int
    pack: str
    tried: Day | None


class DailyDesk:
    """`entries` are those of the player's progress, in every pack."""

    def bill(self, date: str, schedule: dict[str, list[str]], entries: list[str]) -> Billed:
        """What can be said without reading a pack."""
        day = dailies.day_number(date, schedule)
        pack, _ = dailies.edition_on(day, schedule)
        return Billed(day=day, pack=pack, tried=_first_tries(entries).get(day))

    def on(self, date: str, schedule: dict[str, list[str]], entries: list[str]) -> Daily:
        day, last = (dailies.day_number(each, schedule) for each in (date, dailies.LAST_DATE))
        setup = dailies.daily_setup(day, schedule, packs_desk.PACKS.values())
        tries = _first_tries(entries).items()
        tried = {dailies.date_of(n, schedule): first for n, first in tries if 0 < n <= last}
        return Daily(**copied(Session(setup)), date=dailies.date_of(day, schedule), tried=tried)


def _first_tries(entries: list[str]) -> dict[int, Day]:
    outings = (each for each in reversed(read_entries(entries)) if isinstance(each, Outing))
    return {outing.day: Day(score=outing.score, home=outing.home) for outing in outings}


DESK = DailyDesk()

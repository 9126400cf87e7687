"""The public face of one expedition."""

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

from shx_core.expedition.outfit import Outfit
from shx_core.model.pack import Pack
from shx_core.packs.library import daily_schedule, is_shipped, load_pack, pack_of_edition
from shx_core.session.documents import trimmed_text
from shx_core.session.links import read_game_link, write_game_link
from shx_core.session.record import Session, Setup
from shx_core.session.saves import read_save, write_save
from shx_core.session.seeds import fresh_seed
from shx_core.view.epilogue import epilogue
from shx_core.view.journal import journal_text, outfit_facts
from shx_core.view.view import View

if TYPE_CHECKING:
    from datetime import date


class Game:
    """An expedition in progress, or finished. Get one from `new_game` or `load_game`."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def __repr__(self) -> str:
        return f"<Game {self.pack.id}, seed {self.seed!r}, turn {self._session.state.turn}>"

    @property
    def pack(self) -> Pack:
        return self._session.setup.pack

    @property
    def seed(self) -> str:
        return self._session.setup.seed

    def view(self) -> View:
        """What the player knows now."""
        return View(self._session.state)

    def act(self, action: str) -> None:
        """Take the action with this id. An illegal one raises `RuleError` and changes nothing."""
        self._session.act(action)

    def chance_home(self) -> float:
        """The chance of living to reach the gate, for one who turns back now and takes care."""
        from shx_core.advice.way_home import way_home  # noqa: PLC0415 (a page starts without it)

        return way_home(self.view()).chance

    def save(self) -> str:
        """JSON text for `load_game`. It carries its pack, unless that is a built-in one."""
        return write_save(self._session, carry_pack=not is_shipped(self.pack))

    def link(self, kind: str = "continue", *, note: str = "") -> str:
        """A URL fragment that invites its reader to "continue", "watch" or "challenge".

        A lost game can ask for a "rescue", with a last `note`. A finished rescue has an "answer".
        """
        return write_game_link(self._session, kind, note)

    def journal(self) -> str:
        """All that has happened, as text."""
        events = [event for moment in self._session.moments for event in moment.events]
        facts = outfit_facts(self._session.moments[0].state)
        parts = (
            "\n".join(f"{what}: {text}" for what, text in facts),
            journal_text(self.pack, events),
            " ".join(epilogue(self._session.state)),
        )
        return "\n\n".join(part for part in parts if part)


def new_game(
    pack: str | os.PathLike[str] | Pack,
    *,
    seed: str | None = None,
    outfit: Outfit | None = None,
    difficulty: str | None = None,
    edition: str | None = None,
) -> Game:
    """Stand at the gate of a pack: a name, a path or a `Pack`. With no seed, one is made up.

    `edition` names an earlier one of a built-in pack.
    """
    loaded = pack if isinstance(pack, Pack) else load_pack(pack)
    loaded = loaded if edition is None else pack_of_edition(loaded, edition)
    seed = fresh_seed() if seed is None else seed
    return Game(Session(Setup(loaded, seed, difficulty or "", outfit or Outfit())))


def daily(day: "str | date") -> Game:
    """Stand at the gate of the game that everyone has on a date, such as "2027-01-05"."""
    from shx_core.session import dailies  # noqa: PLC0415 (a page starts without it)

    schedule = daily_schedule()
    return Game(Session(dailies.daily_setup(dailies.day_number(day, schedule), schedule)))


def load_game(text: str, *, packs: Iterable[Pack] = ()) -> Game:
    """Open a save, a link or a code. `packs` are those, not built in, that a link may need."""
    return Game(load_session(text, packs))


def load_session(text: str, packs: Iterable[Pack]) -> Session:
    """As `load_game`, for the layers above that need the session itself."""
    text = trimmed_text(text)
    return read_save(text, packs) if text.startswith("{") else read_game_link(text, packs)

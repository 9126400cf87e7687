"""The expedition that is on screen."""

from typing import TypedDict

from shx_core.expedition.actions import Bid
from shx_core.expedition.foresight import win_chance
from shx_core.expedition.legal import legal_actions
from shx_core.expedition.outfit import Outfit
from shx_core.page import packs_desk
from shx_core.page.data import Chance, Tag, chance_json
from shx_core.page.game_json import View, view_json
from shx_core.page.history_json import Journal, Summary, journal_json, summary_json
from shx_core.page.map_json import Footprint, footprints_json
from shx_core.page.offer_json import stakes_json
from shx_core.page.packs_desk import PackInfo
from shx_core.session.documents import read_json
from shx_core.session.links import write_game_link
from shx_core.session.pasts import read_past
from shx_core.session.record import Session, Setup
from shx_core.session.saves import write_save
from shx_core.view.stakes import roll_stakes


class Outfitted(TypedDict):
    name: str
    background: str
    contract: str
    talents: list[str]


class Played(TypedDict):
    view: View
    save: str
    summary: Summary


class Inspected(TypedDict):
    """`source` is the pack, if the save carried one that was not already here."""

    save: str
    summary: Summary
    pack: PackInfo
    source: str | None


class GameDesk:
    """`session` is the game that was last opened, or played on."""

    session: Session
    _save: str | None = None
    """Of `session`, if that is a game that the page saves."""

    def begin(
        self, id: str, edition: str, seed: str, difficulty: str, outfit: Outfitted, past: str
    ) -> Played:
        pack = packs_desk.find(id, edition)
        chosen = Outfit(
            outfit["name"], outfit["background"], outfit["contract"], tuple(outfit["talents"])
        )
        setup = Setup(pack, seed, difficulty, chosen, past=read_past(read_json(past)))
        return _played(Session(setup))

    def inspect(self, text: str) -> Inspected:
        """Check a save or a link, and leave the game on screen alone."""
        session = packs_desk.load(text)
        pack = session.setup.pack
        carried = pack not in packs_desk.PACKS.values()
        return {
            "save": write_save(session, carry_pack=False),
            "summary": summary_json(session),
            "pack": packs_desk.keep(pack),
            "source": packs_desk.pack_source(pack) if carried else None,
        }

    def open(self, text: str) -> Played:
        return self._hold(packs_desk.load(text))

    def act(self, text: str, action: str) -> Played:
        """In the game that `text` is the save of, whichever is open. That one is not read again."""
        session = self.session if text == self._save else packs_desk.load(text)
        self._save = None  # If what follows fails, the game may no longer be that save's.
        session.act(action)
        return self._hold(session)

    def branch(self, actions: int) -> Played:
        return _played(self.session.branch(actions))

    def at(self, actions: int) -> View:
        """The view as it was after so many actions."""
        return view_json(self.session, actions)

    def stakes(self, push: int, bid: int) -> list[list[Tag]]:
        state, roll = self.session.state, Bid(push, bid)
        if roll not in legal_actions(state):
            return []
        return stakes_json(state.pack, roll_stakes(state, roll))

    def win(self, push: int, bid: int) -> Chance | None:
        state, first = self.session.state, Bid(push, bid)
        if not state.scene or not state.scene.card.foe or first not in legal_actions(state):
            return None
        return chance_json(win_chance(state, first))

    def journal(self) -> Journal:
        return journal_json(self.session)

    def last(self, text: str) -> View:
        """The view at the end of another game."""
        return view_json(packs_desk.load(text))

    def footprints(self, text: str) -> list[Footprint]:
        """Of another game."""
        return footprints_json(packs_desk.load(text))

    def link(self, text: str, kind: str, note: str = "") -> str:
        return write_game_link(packs_desk.load(text), kind, note)

    def carrying(self, text: str) -> str:
        """A save with its pack inside it."""
        return write_save(packs_desk.load(text), carry_pack=True)

    def _hold(self, session: Session) -> Played:
        played = _played(session)
        self.session, self._save = session, played["save"]
        return played


def _played(session: Session) -> Played:
    save = write_save(session, carry_pack=False)
    return Played(view=view_json(session), save=save, summary=summary_json(session))


DESK = GameDesk()


def show_unsaved(session: Session) -> None:
    """Put a game on screen that has no save. This is for other desks, and not for the page."""
    DESK.session, DESK._save = session, None

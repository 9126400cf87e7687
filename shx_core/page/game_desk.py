"""The expedition that is on screen."""

from typing import Any

from shx_core.expedition.fight_odds import win_chance
from shx_core.expedition.outfit import Outfit
from shx_core.game import load_session
from shx_core.page import packs_desk
from shx_core.page.data import Json, chance_json
from shx_core.page.game_json import journal_json, summary_json, view_json
from shx_core.session.links import write_game_link
from shx_core.session.record import Session, Setup
from shx_core.session.saves import write_save


class GameDesk:
    session: Session

    def begin(
        self, id: str, edition: str, seed: str, difficulty: str, outfit: dict[str, Any]
    ) -> Json:
        pack = packs_desk.DESK.find(id, edition)
        chosen = Outfit(talents=tuple(outfit.pop("talents")), **outfit)
        self.session = Session(Setup(pack, seed, difficulty, chosen))
        return self._stored()

    def inspect(self, text: str) -> Json:
        """Check a save or a link, and leave the game on screen alone."""
        session = _load(text)
        pack = session.setup.pack
        carried = pack not in packs_desk.DESK.packs.values()
        return {
            "save": write_save(session, carry_pack=False),
            "summary": summary_json(session),
            "pack": packs_desk.DESK.keep(pack),
            "source": packs_desk.pack_source(pack) if carried else None,
        }

    def open(self, text: str) -> Json:
        self.session = _load(text)
        return self._stored()

    def act(self, action: str) -> Json:
        self.session.act(action)
        return self._stored()

    def branch(self, actions: int) -> Json:
        self.session = self.session.branch(actions)
        return self._stored()

    def at(self, actions: int) -> Json:
        """The view as it was after so many actions."""
        return view_json(self.session.setup, self.session.moments[: actions + 1])

    def win(self, push: int, bid: int) -> Json | None:
        scene = self.session.state.scene
        if not scene or not scene.card.foe or (push, bid) not in self.session.state.trackers.bids():
            return None
        return chance_json(win_chance(self.session.state, push, bid))

    def journal(self) -> Json:
        return journal_json(self.session)

    def link(self, text: str, kind: str) -> str:
        return write_game_link(_load(text), kind)

    def carrying(self, text: str) -> str:
        """A save with its pack inside it."""
        return write_save(_load(text), carry_pack=True)

    def _stored(self) -> Json:
        return {
            "view": view_json(self.session.setup, self.session.moments),
            "save": write_save(self.session, carry_pack=False),
            "summary": summary_json(self.session),
        }


def _load(text: str) -> Session:
    return load_session(text, list(packs_desk.DESK.packs.values()))


DESK = GameDesk()

"""A card of the draft, played from where its author chooses."""

from typing import TypedDict, cast

from shx_core.page import game_desk, workshop_desk
from shx_core.page.game_json import View, view_json
from shx_core.page.packs_desk import Words
from shx_core.session.record import Session
from shx_core.text import pick_known
from shx_core.workshop import reasons
from shx_core.workshop.rehearsal import Rehearsal


class Dial(TypedDict):
    id: str
    label: str
    value: int
    least: int
    most: int


class Reason(TypedDict):
    text: str
    holds: bool


class Verdict(TypedDict):
    about: str
    open: bool
    reasons: list[Reason]


class Rehearsed(TypedDict):
    view: View
    verdicts: list[Verdict]


class Staged(Rehearsed):
    dials: list[Dial]
    words: Words


class RehearsalDesk:
    """Its game takes the place of the one on screen, so that stakes and advice are of it."""

    _session: Session

    def stage(self, card: str, settings: dict[str, int]) -> Staged:
        draft = workshop_desk.DESK.draft
        pack = draft.understood if draft.is_rehearsable else draft.pack
        chosen = pack.cards[pick_known("card", card, pack.cards)]
        rehearsal = Rehearsal(pack, chosen, settings)
        self._session = rehearsal.session
        dials = [
            Dial(id=id, label=label, value=int(value), least=least, most=most)
            for id, label, value, least, most in rehearsal.dials(*draft.spoken_of(chosen.id))
        ]
        return Staged(
            **self._show(reasons.of_card(rehearsal.before, chosen, draft.leads)),
            dials=dials,
            words=cast(Words, pack.words),
        )

    def act(self, action: str) -> Rehearsed:
        self._session.act(action)
        return self._show()

    def _show(self, *first: reasons.Verdict) -> Rehearsed:
        game_desk.show_unsaved(self._session)
        verdicts = [
            Verdict(about=about, open=is_open, reasons=[Reason(text=t, holds=h) for t, h in why])
            for about, is_open, why in (*first, *reasons.of_options(self._session.state))
        ]
        return Rehearsed(view=view_json(self._session), verdicts=verdicts)


DESK = RehearsalDesk()

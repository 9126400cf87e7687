"""An expedition as the page shows it."""

from collections.abc import Sequence
from itertools import islice, takewhile
from typing import TypedDict

from shx_core.expedition import reckoning
from shx_core.expedition.actions import Move
from shx_core.expedition.legal import legal_actions
from shx_core.expedition.state import Phase
from shx_core.model import events as ev
from shx_core.model.pack import Pack
from shx_core.page import history_json, kit_json, map_json, offer_json, people_json
from shx_core.page.data import (
    Card,
    Setting,
    Tag,
    Thing,
    Trackers,
    card_json,
    met_json,
    setting_json,
    tags_json,
    trackers_json,
)
from shx_core.page.history_json import Line, line_json
from shx_core.session.pasts import MOST_NOTE
from shx_core.session.record import MOST_ACTIONS, Moment, Session
from shx_core.session.rescues import body_of, key_of
from shx_core.view import view as views
from shx_core.view.between import plea, profile
from shx_core.view.epilogue import best_find, epilogue, result_text
from shx_core.view.journal import told
from shx_core.view.words import place_name, status_tags

_TURNS_LOGGED = 4


class Aftermath(history_json.Result, TypedDict):
    """`key` is how the player's progress knows the game. Only a lost one has a `plea`."""

    key: int
    epilogue: list[str]
    brag: str
    profile: str
    plea: str
    mostNote: int
    best: Card | None
    finds: list[Card]


class View(TypedDict):
    """`lead` is what brought the card, if it followed another. `lines` are what came of it."""

    actions: int
    seed: str
    name: str
    phase: Phase
    turn: int
    hour: int
    risk: int
    trackers: Trackers
    carried: int
    place: str
    where: str
    setting: Setting
    ring: int
    opening: str
    contract: kit_json.Contract
    kit: list[kit_json.Item]
    satchel: kit_json.Satchel | None
    marks: list[kit_json.Count]
    threads: list[kit_json.Thread]
    mover: kit_json.Mover | None
    traits: list[Thing]
    surveyor: people_json.Surveyor
    lost: people_json.Lost | None
    twists: list[Thing]
    day: int
    conditions: list[Tag]
    guard: kit_json.Guard | None
    map: map_json.Chart
    lead: list[Line]
    card: Card | None
    lines: list[Line]
    log: list[Line]
    moves: list[map_json.Move]
    exits: list[offer_json.Button]
    options: list[offer_json.Option]
    challenge: offer_json.Challenge | None
    result: Aftermath | None


def view_json(session: Session, actions: int = MOST_ACTIONS) -> View:
    """As it was after so many actions, or as it is."""
    setup, moments = session.setup, session.moments[: actions + 1]
    view, pack = views.View(moments[-1].state), setup.pack
    events = [event for moment in _latest(moments) for event in moment.events]
    steps = [i for i, e in enumerate(events) if isinstance(e, ev.Walked) and not e.forced]
    start = steps[-1] if steps else 0
    walked = events[start] if steps else None
    cards = [i for i in range(start, len(events)) if isinstance(events[i], ev.Met)]
    met = events[cards[-1]] if cards else None
    fresh = len(events) - len(moments[-1].events)
    first = cards[-1] if isinstance(met, ev.Met) and met.follows else start + bool(steps)
    site, legal, risk = view.here.site, legal_actions(view), reckoning.present_risk(view)
    met_at = walked.site if isinstance(walked, ev.Walked) else site
    return View(
        actions=len(moments) - 1,
        seed=setup.seed,
        name=view.outfit.name,
        phase=view.phase,
        turn=view.turn,
        hour=view.hour,
        risk=reckoning.guarded_risk(view, risk),
        trackers=trackers_json(view.trackers),
        carried=reckoning.carried(view),
        place=place_name(pack, site),
        where=_where(pack, met_at, view.turn),
        setting=setting_json(pack, met_at),
        ring=site.ring,
        opening="" if steps else pack.opening,
        contract=kit_json.contract_json(view),
        kit=kit_json.kit_json(view, legal),
        satchel=kit_json.satchel_json(view, legal),
        marks=kit_json.marks_json(view),
        threads=kit_json.threads_json(view),
        mover=kit_json.mover_json(view),
        traits=kit_json.traits_json(view),
        surveyor=people_json.surveyor_json(view, setup.seed),
        lost=people_json.lost_json(view),
        twists=kit_json.twists_json(view),
        day=setup.past.day,
        conditions=tags_json(status_tags(view)),
        guard=kit_json.guard_json(view, legal),
        map=map_json.map_json(view, moments),
        lead=_lead_json(pack, moments, met),
        card=met_json(met) if isinstance(met, ev.Met) else None,
        lines=_turn_json(pack, events[first : max(first, fresh)], events[max(first, fresh) :]),
        log=[
            line_json(pack, e) for e in told(pack, events[min(steps[-_TURNS_LOGGED:], default=0) :])
        ],
        moves=map_json.moves_json(view, legal),
        exits=offer_json.exits_json(view, legal),
        options=offer_json.options_json(view, legal),
        challenge=offer_json.challenge_json(view, legal),
        result=_aftermath(session) if view.result else None,
    )


def _latest(moments: Sequence[Moment]) -> Sequence[Moment]:
    """From the first step that the log shows, so that a long game is no slower to draw."""
    moves = (n for n in reversed(range(len(moments))) if isinstance(moments[n].action, Move))
    return moments[next(islice(moves, _TURNS_LOGGED - 1, None), 0) :]


def _aftermath(session: Session) -> Aftermath:
    end, body = session.state, body_of(session)
    rings = {moment.state.turn: moment.state.where.ring for moment in reversed(session.moments)}
    return Aftermath(
        **history_json.result_json(end),
        key=key_of(session),
        epilogue=epilogue(end),
        brag=result_text(end),
        profile=profile(end.pack, [rings[turn] for turn in sorted(rings) if turn]),
        plea=plea(end.pack, body) if body else "",
        mostNote=MOST_NOTE,
        finds=[card_json(card) for card in end.finds],
        best=card_json(best) if (best := best_find(end)) else None,
    )


def _where(pack: Pack, site: ev.Site, turn: int) -> str:
    if not site.ring:
        return pack.name
    region = f"{pack.words['ring']} {site.ring}", pack.rings[site.ring].name
    return f"Turn {turn} · {place_name(pack, site)} · {', '.join(filter(None, region))}"


def _lead_json(pack: Pack, moments: Sequence[Moment], met: ev.Event | None) -> list[Line]:
    """All that the action which brought the card did first, with any card that asked nothing."""
    if not isinstance(met, ev.Met) or not met.follows:
        return []
    moment = next(m for m in reversed(moments) if any(event is met for event in m.events))
    before = list(takewhile(lambda event: event is not met, moment.events))
    events = [ev.Told(e.card.name, e.text) if isinstance(e, ev.Met) else e for e in before]
    shown = (e for e in told(pack, events) if not isinstance(e, ev.Walked) or e.forced)
    return [{**line_json(pack, event), "fresh": moment is moments[-1]} for event in shown]


def _turn_json(pack: Pack, older: Sequence[ev.Event], fresh: Sequence[ev.Event]) -> list[Line]:
    """Of a fight, only the latest round is told."""
    events = [(e, False) for e in told(pack, older)] + [(e, True) for e in told(pack, fresh)]
    rolls = [index for index, (event, _) in enumerate(events) if isinstance(event, ev.Rolled)]
    return [
        {**line_json(pack, event), "fresh": is_fresh}
        for index, (event, is_fresh) in enumerate(events)
        if not isinstance(event, ev.Met | ev.Result)
        and not (rolls and rolls[0] <= index < rolls[-1])
    ]

"""An expedition as the page shows it."""

from collections.abc import Sequence
from typing import TypedDict

from shx_core.expedition import reckoning
from shx_core.expedition.actions import legal_actions
from shx_core.expedition.state import Phase, Standing
from shx_core.model import events as ev
from shx_core.model.pack import Pack
from shx_core.page import history_json, kit_json, map_json, offer_json
from shx_core.page.data import Card, Tag, Thing, Trackers, card_json, tags_json, trackers_json
from shx_core.page.history_json import Line, line_json
from shx_core.session.record import Moment, Setup
from shx_core.view import view as views
from shx_core.view.journal import epilogue, result_text
from shx_core.view.words import place_name, status_tags

_TURNS_LOGGED = 4


class Aftermath(history_json.Result):
    epilogue: list[str]
    brag: str
    finds: list[Card]


class View(TypedDict):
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
    ring: int
    opening: str
    contract: kit_json.Contract
    kit: list[kit_json.Item]
    traits: list[Thing]
    conditions: list[Tag]
    guard: kit_json.Guard | None
    map: map_json.Chart
    card: Card | None
    lines: list[Line]
    log: list[Line]
    moves: list[map_json.Move]
    exits: list[offer_json.Button]
    options: list[offer_json.Option]
    challenge: offer_json.Challenge | None
    result: Aftermath | None


def view_json(setup: Setup, moments: Sequence[Moment]) -> View:
    view, pack = views.View(moments[-1].state), setup.pack
    events = [event for moment in moments for event in moment.events]
    steps = [i for i, e in enumerate(events) if isinstance(e, ev.Walked) and not e.forced]
    start = steps[-1] if steps else 0
    walked = events[start] if steps else None
    met = next((event for event in events[start:] if isinstance(event, ev.Met)), None)
    site, legal = view.here.site, legal_actions(view)
    risk = reckoning.risk(pack, view.kit, site.ring, site.terrain, view.hour)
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
        where=_where(pack, walked.site if isinstance(walked, ev.Walked) else site, view.turn),
        ring=site.ring,
        opening="" if steps else pack.opening,
        contract=kit_json.contract_json(view),
        kit=kit_json.kit_json(view, legal),
        traits=kit_json.traits_json(view),
        conditions=tags_json(status_tags(view)),
        guard=kit_json.guard_json(view, legal),
        map=map_json.map_json(view, events),
        card=card_json(met.card, met.points) if met else None,
        lines=_turn_json(pack, events[start + bool(steps) :], len(moments[-1].events)),
        log=[line_json(pack, e) for e in events[min(steps[-_TURNS_LOGGED:], default=0) :]],
        moves=map_json.moves_json(view, legal),
        exits=offer_json.exits_json(view, legal),
        options=offer_json.options_json(view, legal),
        challenge=offer_json.challenge_json(view, legal),
        result=_aftermath(view),
    )


def _aftermath(end: Standing) -> Aftermath | None:
    if not end.result:
        return None
    return Aftermath(
        **history_json.result_json(end.pack, end.result),
        epilogue=epilogue(end),
        brag=result_text(end),
        finds=[card_json(card) for card in end.finds],
    )


def _where(pack: Pack, site: ev.Site, turn: int) -> str:
    if not site.ring:
        return pack.name
    region = f"{pack.words['ring']} {site.ring}", pack.rings[site.ring].name
    return f"Turn {turn} · {place_name(pack, site)} · {', '.join(filter(None, region))}"


def _turn_json(pack: Pack, events: Sequence[ev.Event], fresh: int) -> list[Line]:
    """The last so many are `fresh`. Of a fight, only the latest round is told."""
    rolls = [index for index, event in enumerate(events) if isinstance(event, ev.Rolled)]
    return [
        {**line_json(pack, event), "fresh": index >= len(events) - fresh}
        for index, event in enumerate(events)
        if not isinstance(event, ev.Met | ev.Result)
        and not (rolls and rolls[0] <= index < rolls[-1])
    ]

"""The turn: walk, meet a card, answer it, and make an X check."""

from typing import assert_never

from shx_core.expedition import charting, fights, lots, reckoning
from shx_core.expedition.actions import (
    Act,
    Bid,
    Choose,
    Decline,
    Flee,
    Guard,
    Leave,
    Move,
    Use,
    chosen,
)
from shx_core.expedition.interpreter import Draft
from shx_core.expedition.maps import GATE
from shx_core.expedition.state import Scene
from shx_core.model import events as ev
from shx_core.model.pack import Card, Ending, Foe
from shx_core.model.tree import Deed, Value
from shx_core.rules.trackers import after_bid


def perform(draft: Draft, action: Act) -> None:
    """All of a legal action but the check that closes the turn."""
    state = draft.state
    match action:
        case Bid():
            _roll(draft, action.push, action.bid)
        case Move():
            _walk(draft, action.site)
        case Choose():
            _choose(draft, action)
        case Use():
            item = state.pack.items[action.item]
            draft.give_up(item.id)
            draft.tell(item.name, "", item.use)
        case Guard():
            state.guarded = action.on
        case Decline():
            draft.report(ev.Closed("declined"))
            _leave_card(draft)
        case Flee():
            assert state.scene and state.scene.card.foe  # noqa: PT018
            flight = state.scene.card.foe.flight
            draft.report(ev.Closed("fled", flight.text))
            draft.apply(flight.effects)
            _leave_card(draft)
        case Leave():
            draft.end(Ending.HOME)
        case _:
            assert_never(action)


def close(draft: Draft) -> None:
    """Make the turn's check, if it is due."""
    if draft.closing:
        draft.closing = False
        if draft.state.here.shelter:
            draft.report(ev.Spared(sheltered=True))
        else:
            draft.check("turn")


def _arrive(draft: Draft, to: str) -> None:
    state = draft.state
    state.values[Value.HOUR] = reckoning.next_hour(state)
    if to != state.site and state.value(Value.STILL):
        state.add(Value.STILL, -1)
    state.site = to
    charting.look_around(state, draft.world)
    draft.report(ev.Walked(state.here.site, state.hour))


def _walk(draft: Draft, to: str) -> None:
    state, pack = draft.state, draft.state.pack
    moved, first_visit, site = to != state.site, not state.chart[to].visits, state.chart[to].site
    _arrive(draft, to)
    if to == GATE:
        return
    card = _draw(draft)
    _meet(draft, card)
    if moved and reckoning.is_costly(state, state.here):
        draft.report(ev.Crossed(site))
        draft.apply(pack.hazard)
    if first_visit and site.landmark:
        landmark = pack.landmarks[site.landmark]
        state.add(Deed.VISIT + landmark.id)
        draft.tell(landmark.name, landmark.text, landmark.effects)
    draft.apply(card.effects)
    draft.cue(ev.Turned(state.turn))
    if moved:
        draft.cue(ev.Entered(site.terrain))
    if card.discovery:
        draft.cue(ev.Found(site.ring))
    if not card.challenge and not card.options:
        _leave_card(draft)


def _draw(draft: Draft) -> Card:
    state, here = draft.state, draft.state.here
    if here.visits and here.echo:
        return state.pack.cards[here.echo]
    revisits = state.add(f"revisit/{here.site.ring}") - 1 if here.visits else 0
    return draft.chance.decide(lots.NextCard(state, draft.world, revisits))


def _meet(draft: Draft, card: Card) -> None:
    state, site = draft.state, draft.state.here.site
    state.turn += 1
    state.values[Value.DEEPEST] = max(state.deepest, site.ring)
    state.add(Deed.MEET + card.id)
    state.mark(site.id, visits=state.here.visits + 1, holds_discovery=False, echo="")
    state.scene = Scene(card, site.id)
    points = 0
    if card.discovery:
        points = reckoning.discovery_points(state.pack, state.kit, site.ring, site.terrain)
        state.add(Value.POINTS, points)
        state.finds += (card,)
        state.add(Deed.FIND)
        state.add(Deed.FIND + site.terrain)
    draft.report(ev.Met(card, state.turn, points))


def _leave_card(draft: Draft) -> None:
    draft.state.scene, draft.closing = None, True


def _choose(draft: Draft, choice: Choose) -> None:
    state, option = draft.state, chosen(draft.state, choice)
    if state.scene:
        draft.tell(option.name, option.text, option.effects)
        _leave_card(draft)
        return
    state.gifts = ()
    state.add(Value.GIFTS)
    if option.id in state.pack.mutations:
        draft.rekit(mutations=(*state.kit.mutations, option.id))
    draft.tell(option.name, option.text, option.effects)


def _roll(draft: Draft, push: int, bid: int) -> None:
    state, scene, terms = draft.state, draft.state.scene, reckoning.present_terms(draft.state)
    assert scene
    key = scene.site, state.chart[scene.site].visits, scene.round
    roll = draft.chance.decide(
        lots.ChallengeRoll(state.pack.resolution, terms.rating, terms.bonus, bid, key)
    )
    state.trackers = after_bid(state.trackers, push, bid)
    state.values[Value.NEXT_ROLL], state.last_roll, draft.bid = 0, roll, bid
    state.add(Value.DICE)
    draft.report(ev.Rolled(roll, push, bid))

    consequence = terms.challenge.outcomes[roll.outcome]
    draft.tell("", consequence.text, consequence.effects)
    if scene.card.foe:
        _end_round(draft, scene.card.foe, terms)
    else:
        _conclude(draft, terms, passed=roll.outcome.succeeded)


def _end_round(draft: Draft, foe: Foe, terms: reckoning.Terms) -> None:
    assert draft.state.scene
    card, site, round, wounds = draft.state.scene
    if wounds == foe.wounds:
        draft.state.add(Deed.DEFEAT)
        draft.report(ev.Closed("won", foe.victory.text))
        draft.apply(foe.victory.effects)
        _conclude(draft, terms, passed=True)
    elif round + 1 == fights.rounds(foe):
        draft.report(ev.Closed("broken off"))
        _leave_card(draft)
    else:
        draft.state.scene = Scene(card, site, round + 1, wounds)


def _conclude(draft: Draft, terms: reckoning.Terms, *, passed: bool) -> None:
    if passed:
        for tested in dict.fromkeys(("", terms.skill, terms.challenge.characteristic)):
            draft.state.add(Deed.PASS + tested)
    draft.cue(ev.Concluded(passed))
    _leave_card(draft)

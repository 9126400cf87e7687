"""The turn: walk, meet a card, answer it, and make an X check."""

from collections.abc import Iterable
from typing import assert_never

from shx_core.expedition import charting, dealing, fights, lots, reckoning
from shx_core.expedition.actions import (
    Act,
    Bid,
    Choose,
    Decline,
    Drop,
    Escape,
    Flee,
    Guard,
    Leave,
    Move,
    Take,
    Use,
    chosen,
)
from shx_core.expedition.carrying import family_gifts
from shx_core.expedition.interpreter import Draft, has_room
from shx_core.expedition.maps import GATE
from shx_core.expedition.state import Scene
from shx_core.model import events as ev
from shx_core.model.cards import Card, Foe, Item, Option
from shx_core.model.conditions import allows
from shx_core.model.story import Ending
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
            _use(draft, state.pack.items[action.item])
        case Guard():
            state.guarded = action.on
        case Decline():
            draft.report(ev.Closed("declined"))
            draft.leave_card()
        case Flee():
            assert state.scene and state.scene.card.foe  # noqa: PT018
            flight = state.scene.card.foe.flight
            draft.report(ev.Closed("fled", flight.text))
            draft.apply(flight.effects)
            draft.leave_card()
        case Take():
            _take(draft, action.instead)
        case Drop():
            _drop(draft, action.specimen)
        case Escape():
            state.values[Value.ESCAPED] = 1
            draft.report(ev.Closed("escaped"))
            _drop(draft, reckoning.best_specimen(state).id)
            draft.leave_card()
        case Leave():
            earned = (f.id for f in state.pack.finales.values() if f.when and f.when.holds(state))
            draft.end(Ending.HOME, next(earned, ""))
        case _:
            assert_never(action)
    go_on(draft)


def go_on(draft: Draft) -> None:
    """Meet the cards that follow, until one asks something. The turn's check waits for it."""
    state = draft.state
    if state.pack.format == 1:
        return
    while state.following and not state.scene:
        card, state.following = state.pack.cards[state.following[0]], state.following[1:]
        if allows(card.when, state):
            draft.refresh()
            aside, draft.closing = not draft.closing, False
            _meet(draft, card, follows=True, aside=aside)
            _open_card(draft, card, ())
    draft.refresh()


def bring(draft: Draft, card: Card) -> None:
    """Begin a turn on the present site with this card, whether or not it could come."""
    _begin_turn(draft, card)
    _open_card(draft, card, ())
    go_on(draft)


def close(draft: Draft) -> None:
    """Make the turn's check, if it is due."""
    if draft.closing:
        draft.closing = False
        if draft.state.here.shelter:
            draft.report(ev.Spared(sheltered=True))
        else:
            draft.check("turn")
        go_on(draft)


def _walk(draft: Draft, to: str) -> None:
    state, pack, place = draft.state, draft.state.pack, draft.state.chart[to]
    moved, striding, site = to != state.site, reckoning.strides_to(state, place), place.site
    reckoning.arrive(state, to)
    draft.refresh()
    charting.look_around(state, draft.world)
    draft.report(ev.Walked(state.here.site, state.hour))
    if to == GATE:
        return
    card = None if striding else dealing.draw(state, draft.world, draft.chance)
    if card:
        _begin_turn(draft, card)
    if state.value(Value.HOMEWARD) and not state.value(Value.TURNED):
        state.values[Value.TURNED] = 1
        draft.report(ev.TurnedBack(state.turn))
    if moved and reckoning.is_costly(state, place):
        draft.report(ev.Crossed(site))
        draft.apply(pack.hazard)
    if not card:
        return
    if site.landmark and not place.visits:
        landmark = pack.landmarks[site.landmark]
        state.add(Deed.VISIT + landmark.id)
        draft.tell(landmark.name, landmark.text, landmark.effects)
    _open_card(draft, card, (ev.Turned(state.turn), *[ev.Entered(site.terrain)] * moved))


def _begin_turn(draft: Draft, card: Card) -> None:
    state, here = draft.state, draft.state.here
    state.turn += 1
    state.values[Value.DEEPEST] = max(state.deepest, here.site.ring)
    state.mark(state.site, visits=here.visits + 1, holds_discovery=False, echo="", seen="")
    _meet(draft, card)
    if state.kit.covered:
        draft.report(ev.Covered(here.site))


def _meet(draft: Draft, card: Card, *, follows: bool = False, aside: bool = False) -> None:
    state, site, points = draft.state, draft.state.where, 0
    state.add(Deed.MEET + card.id)
    text = next((text for when, text in card.variants if allows(when, state)), card.text)
    state.scene = Scene(card, site.id, aside=aside)
    if state.coming:
        state.coming = tuple(each for each in state.coming if each[0] != card.id)
    if card.discovery:
        points = reckoning.discovery_points(state.pack, state.kit, site.ring, site.terrain)
        state.add(Value.POINTS, points)
        state.finds += (card,)
        state.add(Deed.FIND)
        state.add(Deed.FIND + site.terrain)
        state.values[Value.AT_A_FIND] = 1
        state.at_hand = card.id if card.specimen else state.at_hand
    draft.report(ev.Met(card, state.turn, points, text, follows))


def _open_card(draft: Draft, card: Card, cues: Iterable[ev.Cue]) -> None:
    """All that it does before the player can answer."""
    draft.apply(card.effects)
    for cue in cues:
        draft.cue(cue)
    if card.discovery:
        draft.cue(ev.Found())
    if not card.asks:
        draft.leave_card()


def _use(draft: Draft, item: Item) -> None:
    draft.give_up(item.id)
    draft.tell(item.name, "", item.use)
    scene = draft.state.scene
    if scene and scene.card.foe and scene.wounds == scene.card.foe.wounds:
        _win(draft, scene.card.foe, reckoning.present_terms(draft.state))


def _choose(draft: Draft, choice: Choose) -> None:
    state, scene, option = draft.state, draft.state.scene, chosen(draft.state, choice)
    if not scene:
        _take_gift(draft, option)
        return
    if option.once:
        state.add(f"{Deed.CHOOSE}{scene.card.id}/{option.id}")
    draft.tell(option.name, option.text, option.price + option.effects)
    if option.attempt:
        state.scene = scene._replace(card=option.attempt)
    else:
        draft.leave_card()


def _take_gift(draft: Draft, gift: Option) -> None:
    state, pack, before = draft.state, draft.state.pack, draft.state.kit.mutations
    state.gifts = ()
    state.add(Value.GIFTS)
    if gift.id in pack.mutations:
        draft.rekit(mutations=(*before, gift.id))
    draft.tell(gift.name, gift.text, gift.effects)
    if gift.family:
        for more in family_gifts(pack, state.kit.mutations):
            if more not in family_gifts(pack, before):
                draft.tell(more.name, more.text, more.effects)


def _take(draft: Draft, instead: str) -> None:
    state, specimen = draft.state, draft.state.pack.items[draft.state.at_hand]
    state.at_hand = ""
    if instead:
        _drop(draft, instead)
    if has_room(state, specimen.id):  # A trigger on the drop may have filled the place.
        draft.report(ev.Took(specimen))
        draft.rekit(items=(*state.kit.items, specimen.id))


def _drop(draft: Draft, id: str) -> None:
    draft.give_up(id)
    draft.report(ev.Dropped(draft.state.pack.items[id]))


def _roll(draft: Draft, push: int, bid: int) -> None:
    state, scene, terms = draft.state, draft.state.scene, reckoning.present_terms(draft.state)
    assert scene
    key: lots.Key = scene.site, state.chart[scene.site].visits, scene.round
    if followed := state.value(Value.FOLLOWED):
        key += (followed, *state.following)  # So that each roll of a turn has dice of its own.
    resolution, doubles = state.pack.resolution, draft.listens_for(ev.Thrown)
    bonus = resolution.total_bonus(terms.bonus, bid)
    roll, spare = draft.chance.decide(
        lots.ChallengeRoll(resolution, terms.rating, bonus, terms.third_die, doubles, key)
    )
    state.trackers, state.last_roll, draft.bid = after_bid(state.trackers, push, bid), roll, bid
    for aid in Value.NEXT_ROLL, Value.THIRD_DIE, Value.BEST_SKILL:
        state.values.pop(aid, 0)
    state.add(Value.DICE)
    draft.report(ev.Rolled(roll, push, bid, spare))

    consequence = terms.challenge.outcomes[roll.outcome]
    draft.tell("", consequence.text, consequence.effects)
    if doubles:
        draft.cue(ev.Thrown(roll.outcome, roll.dice[0] == roll.dice[1]))
    if scene.card.foe:
        _end_round(draft, scene.card.foe, terms)
    else:
        _conclude(draft, terms, passed=roll.outcome.succeeded)


def _end_round(draft: Draft, foe: Foe, terms: reckoning.Terms) -> None:
    scene = draft.state.scene
    assert scene
    if scene.wounds == foe.wounds:
        _win(draft, foe, terms)
    elif scene.round + 1 == fights.rounds(foe):
        draft.report(ev.Closed("broken off"))
        draft.leave_card()
    else:
        draft.state.scene = scene._replace(round=scene.round + 1)


def _win(draft: Draft, foe: Foe, terms: reckoning.Terms) -> None:
    draft.state.add(Deed.DEFEAT)
    draft.report(ev.Closed("won", foe.victory.text))
    draft.apply(foe.victory.effects)
    _conclude(draft, terms, passed=True)


def _conclude(draft: Draft, terms: reckoning.Terms, *, passed: bool) -> None:
    if passed:
        for tested in dict.fromkeys(("", terms.skill, terms.challenge.characteristic)):
            draft.state.add(Deed.PASS + tested)
    draft.cue(ev.Concluded(passed))
    draft.leave_card()

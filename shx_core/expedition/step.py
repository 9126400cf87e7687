"""The turn: walk, meet a card, resolve it, make an X check, and take what a rise offers."""

from contextlib import suppress

from shx_core.errors import RuleError
from shx_core.expedition import charting, fights, reckoning
from shx_core.expedition.actions import legal_actions, open_options
from shx_core.expedition.chance import Chance
from shx_core.expedition.effects import Draft, GameOver
from shx_core.expedition.events import Event, Fulfilled, Met, Rolled, Spared, Told, Walked
from shx_core.expedition.maps import GATE
from shx_core.expedition.outfit import Kit, Outfit, perks
from shx_core.expedition.reckoning import deed
from shx_core.expedition.state import Phase, Scene, State
from shx_core.expedition.world import World, revisit_card
from shx_core.packs.model import Card, Ending, Foe, Pack, System
from shx_core.packs.phrases import Aim, Has
from shx_core.rules import eyes, shx
from shx_core.rules.trackers import Trackers

MUTATIONS_OFFERED = 2

Stepped = tuple[State, tuple[Event, ...]]


def begin(pack: Pack, outfit: Outfit, difficulty: str, world: World, chance: Chance) -> Stepped:
    """Stand at the gate. The outfit must be complete."""
    background = pack.backgrounds[outfit.background]
    kit = Kit(background.id, outfit.talents, difficulty, background.items + pack.supplies)
    trackers = Trackers(background.stamina, background.health)
    draft = Draft(State(pack, outfit, kit, trackers, world=world), chance)
    charting.look_around(draft.state)
    charting.chart_landmarks(draft.state)
    with suppress(GameOver):
        if (level := pack.difficulties[difficulty]).effects:
            draft.tell(level.name, "", level.effects)
    return _settled(draft, was_fulfilled=False)


def step(state: State, action: str, chance: Chance) -> Stepped:
    """The state after an action, and what happened on the way. `state` is left as it was."""
    if action not in legal_actions(state):
        reason = "the expedition is over" if state.result else "it is not on offer now"
        raise RuleError(f"Cannot do “{str(action)[:60]}”: {reason}.")
    draft = Draft(state, chance)
    with suppress(GameOver):
        match action.split(":"):
            case ["move", site]:
                _walk(draft, site)
            case ["roll", push, bid]:
                _roll(draft, int(push), int(bid))
            case ["choose", gift] if state.phase is Phase.GIFT:
                _take_gift(draft, gift)
            case ["choose", option]:
                _choose(draft, option)
            case ["use", item]:
                _use(draft, item)
            case ["decline"]:
                draft.events.append(Told("Declined"))
                _close_turn(draft)
            case ["flee"]:
                flight = _foe(draft).flight
                draft.tell("Fled", flight.text, flight.effects)
                _close_turn(draft)
            case ["guard", stance]:
                draft.state.guarded = stance == "on"
            case _:
                draft.end(Ending.HOME)
    return _settled(draft, was_fulfilled=reckoning.is_fulfilled(state))


def _settled(draft: Draft, *, was_fulfilled: bool) -> Stepped:
    """Work out what the player is asked next."""
    state = draft.state
    if reckoning.is_fulfilled(state) and not was_fulfilled:
        news = Fulfilled(state.pack.contracts[state.outfit.contract])
        draft.events.insert(len(draft.events) - bool(state.result), news)
    state.gifts = ()
    if state.result:
        state.phase = Phase.OVER
    elif state.scene:
        state.phase = Phase.CHALLENGE if state.scene.card.challenge else Phase.CHOICE
    else:
        if state.gifts_taken < state.trackers.x - 1:
            order = draft.chance.shuffled(state.pack.mutations.values(), "gifts", state.gifts_taken)
            new = [mutation for mutation in order if mutation.id not in state.kit.mutations]
            state.gifts = (*new[:MUTATIONS_OFFERED], *state.pack.surges.values())
        state.phase = Phase.GIFT if state.gifts else Phase.WALK
    charting.look_around(state)
    return state, tuple(draft.events)


def _walk(draft: Draft, to: str) -> None:
    state, pack = draft.state, draft.state.pack
    moved = to != state.site
    state.hour = reckoning.next_hour(state)
    state.still = max(0, state.still - moved)
    state.site = to
    charting.look_around(state)
    draft.events.append(Walked(state.here.site, state.hour))
    if to == GATE:
        return

    first_visit, site = not state.here.visits, state.here.site
    card = _draw(draft)
    state.turn += 1
    state.deepest = max(state.deepest, site.ring)
    state.mark(to, visits=state.here.visits + 1, holds_discovery=False, echo="")
    state.scene = Scene(card, to)
    points = 0
    if card.discovery:
        points = reckoning.discovery_points(pack, state.kit, site.ring, site.terrain)
        state.points += points
        state.finds += (card,)
        state.count(deed(Aim.FIND), deed(Aim.FIND_IN, site.terrain))
    draft.events.append(Met(card, state.turn, points))

    if moved and state.here.hazard and not perks(pack, state.kit, Has.SURE_FOOTED):
        draft.tell(pack.words["hazard"].capitalize(), "", pack.hazard)
    if first_visit and site.landmark:
        landmark = pack.landmarks[site.landmark]
        state.count(deed(Aim.VISIT, landmark.id))
        draft.tell(landmark.name, landmark.text, landmark.effects)
    draft.apply(card.effects)
    draft.trigger(Has.EVERY)
    if moved:
        draft.trigger(Has.ON_TERRAIN, site.terrain)
    if card.discovery:
        draft.trigger(Has.ON_DISCOVERY)
    if not card.challenge and not card.options:
        _close_turn(draft)


def _draw(draft: Draft) -> Card:
    state, here = draft.state, draft.state.here
    if not here.visits:
        return state.world.dealt[state.site]
    if here.echo:
        return state.pack.cards[here.echo]
    key = f"revisit/{here.site.ring}"
    drawn = state.tally.get(key, 0)
    state.count(key)
    return revisit_card(state.pack, state.world, here.site.ring, drawn, draft.chance)


def _close_turn(draft: Draft) -> None:
    draft.state.scene = None
    if draft.state.here.shelter:
        draft.events.append(Spared(sheltered=True))
    else:
        draft.check("turn")


def _roll(draft: Draft, push: int, bid: int) -> None:
    state, scene, resolution = draft.state, draft.state.scene, draft.state.pack.resolution
    assert scene
    terms = reckoning.present_terms(state)
    key = scene.site, state.chart[scene.site].visits, scene.round
    dice, bonus = draft.chance.pair(6, "challenge", *key), resolution.total_bonus(terms.bonus, bid)
    if resolution.system is System.EYES:
        roll = eyes.roll(dice, draft.chance.pair(len(eyes.EYE_FACES), "eyes", *key), bonus)
    else:
        roll = shx.roll(dice, terms.rating, bonus, partial_on_tie=resolution.partial_on_tie)
    state.trackers = state.trackers.push(push).bid(bid)
    state.next_roll, state.last_roll, draft.bid = 0, roll, bid
    state.count("dice")
    odds = resolution.odds(terms.rating, terms.bonus, bid)
    draft.events.append(Rolled(roll, push, bid, terms.modifiers, odds))

    consequence = terms.challenge.outcomes[roll.outcome]
    draft.tell("", consequence.text, consequence.effects)
    if scene.card.foe:
        _end_round(draft, terms.skill)
        return
    if roll.outcome.succeeded:
        _pass(draft, terms.skill)
    else:
        draft.trigger(Has.ON_FAILURE)
    _close_turn(draft)


def _pass(draft: Draft, skill: str) -> None:
    assert draft.state.scene
    challenge = draft.state.scene.card.challenge
    tested = [skill, challenge.characteristic] if challenge else [skill]
    draft.state.count(deed(Aim.PASS), *(deed(Aim.PASS_IN, each) for each in tested if each))
    draft.trigger(Has.ON_SUCCESS)


def _foe(draft: Draft) -> Foe:
    foe = draft.state.scene and draft.state.scene.card.foe
    assert foe
    return foe


def _end_round(draft: Draft, skill: str) -> None:
    state, scene, foe = draft.state, draft.state.scene, _foe(draft)
    assert scene
    if scene.wounds == foe.wounds:
        state.count(deed(Aim.DEFEAT))
        draft.tell("Victory", foe.victory.text, foe.victory.effects)
        _pass(draft, skill)
    elif scene.round + 1 == fights.rounds(foe):
        draft.events.append(Told("It breaks off"))
    else:
        state.scene = scene._replace(round=scene.round + 1)
        return
    _close_turn(draft)


def _choose(draft: Draft, id: str) -> None:
    option = next(option for option in open_options(draft.state) if option.id == id)
    draft.tell(option.name, option.text, option.effects)
    _close_turn(draft)


def _take_gift(draft: Draft, id: str) -> None:
    state = draft.state
    gift = next(gift for gift in state.gifts if gift.id == id)
    state.gifts_taken += 1
    if id in state.pack.mutations:
        state.kit = state.kit._replace(mutations=(*state.kit.mutations, id))
    draft.tell(gift.name, gift.text, gift.effects)


def _use(draft: Draft, id: str) -> None:
    state, item = draft.state, draft.state.pack.items[id]
    items = list(state.kit.items)
    items.remove(id)
    state.kit = state.kit._replace(items=tuple(items))
    draft.tell(item.name, "", item.use)

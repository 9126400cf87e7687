"""A game's next state: the rules of a turn, run on the whole world with chance that draws."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from shx_core.expedition import charting, mover, reckoning, seeking, threads, turn
from shx_core.expedition.actions import Act
from shx_core.expedition.chance import Chance
from shx_core.expedition.interpreter import Draft, GameOver
from shx_core.expedition.outfit import Outfit, first_kit
from shx_core.expedition.state import Standing, State
from shx_core.expedition.world import World
from shx_core.model.cards import Card, Option
from shx_core.model.events import Event, Fulfilled, Threaded
from shx_core.model.pack import Pack
from shx_core.model.past import NO_PAST, Past
from shx_core.model.tree import Deed, Value
from shx_core.rules.trackers import Trackers

MUTATIONS_OFFERED = 2

Stepped = tuple[State, tuple[Event, ...]]


def begin(
    pack: Pack, outfit: Outfit, difficulty: str, world: World, chance: Chance, past: Past = NO_PAST
) -> Stepped:
    """Stand at the gate. The outfit must be complete, and any body must have its site."""
    background = pack.backgrounds[outfit.background]
    kit = first_kit(pack, outfit, difficulty, past.twist)
    trackers = Trackers(background.stamina, background.health)
    marks = {Deed.MARK + mark.id: mark.start for mark in pack.marks.values()}
    state = State(pack, outfit, kit, trackers, past, values=marks, world=world)
    seeking.set_out(state, chance)
    draft = Draft(state, chance, state.world)
    draft.refresh(changed=True)
    with suppress(GameOver):
        for terms in pack.levels[difficulty], *(pack.twists[id] for id in kit.twists):
            if terms.effects:
                draft.tell(terms.name, "", terms.effects)
        turn.go_on(draft)
    return _settled(draft, chance, None)


def step(state: State, action: Act, chance: Chance) -> Stepped:
    """The state after a legal action, and what happened on the way. `state` is left as it was."""
    draft = Draft(state, chance, state.world)
    with suppress(GameOver):
        turn.perform(draft, action)
        turn.close(draft)
    return _settled(draft, chance, state)


def staged(state: State, card: Card, chance: Chance) -> Stepped:
    """The state on meeting a card that an author has asked for."""
    draft = Draft(state, chance, state.world)
    with suppress(GameOver):
        turn.bring(draft, card)
        turn.close(draft)
    return _settled(draft, chance, state)


def contract_news(before: Standing | None, after: Standing) -> list[Event]:
    newly = reckoning.is_fulfilled(after) and not (before and reckoning.is_fulfilled(before))
    return [Fulfilled(after.pack.errands[after.contract])] * newly


def _thread_news(state: State) -> Iterator[Event]:
    """Each beginning is told once, and so is each end, when its last card is done with."""
    for thread in threads.begun(state):
        ended = not state.scene and bool(threads.ending_of(state, thread))
        if state.value(told := f"told/{thread.id}") < 1 + ended:
            state.values[told] = 1 + ended
            yield Threaded(thread, ended)


def _settled(draft: Draft, chance: Chance, before: State | None) -> Stepped:
    """Announce the news, offer any gift that is owed, and show the mover's next step."""
    state, end = draft.state, len(draft.events) - bool(draft.state.result)
    assert isinstance(state, State)
    state.world = draft.world
    reached = seeking.reached(state, draft.events)
    draft.events[end:end] = [*reached, *_thread_news(state), *contract_news(before, state)]
    if reckoning.gifts_owed(state) and not state.scene and not state.result:
        state.gifts = (*_mutations_offered(state, chance), *state.pack.surges.values())
    charting.look_around(state, state.world)
    state.hunter = mover.next_steps(
        state, state.world.paths, reckoning.next_hour(state) - state.hour
    )
    charting.chart_hunter(state, state.world)
    return state, tuple(draft.events)


def _mutations_offered(state: State, chance: Chance) -> list[Option]:
    """The first continues a family that has been begun, if any can: the furthest on."""
    pack, taken = state.pack, state.kit.mutations
    order = chance.shuffled(pack.mutations.values(), "gifts", state.value(Value.GIFTS))
    new = [mutation for mutation in order if mutation.id not in taken]
    begun = Counter(filter(None, (pack.mutations[id].family for id in taken)))
    kin = sorted(new, key=lambda mutation: -begun[mutation.family])[:1]
    return list(dict.fromkeys([*kin, *new]))[:MUTATIONS_OFFERED]

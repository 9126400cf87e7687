"""A game's next state: the rules of a turn, run on the whole world with chance that draws."""

from contextlib import suppress

from shx_core.expedition import charting, reckoning, turn
from shx_core.expedition.actions import Act
from shx_core.expedition.chance import Chance
from shx_core.expedition.interpreter import Draft, GameOver
from shx_core.expedition.outfit import Kit, Outfit
from shx_core.expedition.state import State
from shx_core.expedition.world import World
from shx_core.model.events import Event, Fulfilled
from shx_core.model.pack import Pack
from shx_core.model.tree import Value
from shx_core.rules.trackers import Trackers

MUTATIONS_OFFERED = 2

Stepped = tuple[State, tuple[Event, ...]]


def begin(pack: Pack, outfit: Outfit, difficulty: str, world: World, chance: Chance) -> Stepped:
    """Stand at the gate. The outfit must be complete."""
    background = pack.backgrounds[outfit.background]
    kit = Kit(background.id, outfit.talents, difficulty, background.items + pack.supplies)
    trackers = Trackers(background.stamina, background.health)
    draft = Draft(State(pack, outfit, kit, trackers, world=world), chance, world)
    charting.look_around(draft.state, world)
    charting.chart_landmarks(draft.state, world)
    with suppress(GameOver):
        if (level := pack.difficulties[difficulty]).effects:
            draft.tell(level.name, "", level.effects)
    return _settled(draft, chance, was_fulfilled=False)


def step(state: State, action: Act, chance: Chance) -> Stepped:
    """The state after a legal action, and what happened on the way. `state` is left as it was."""
    draft = Draft(state, chance, state.world)
    with suppress(GameOver):
        turn.perform(draft, action)
        turn.close(draft)
    return _settled(draft, chance, was_fulfilled=reckoning.is_fulfilled(state))


def _settled(draft: Draft, chance: Chance, *, was_fulfilled: bool) -> Stepped:
    """Announce a contract that has been met, and offer any gift that is owed."""
    state, pack = draft.state, draft.state.pack
    assert isinstance(state, State)
    state.world = draft.world
    if reckoning.is_fulfilled(state) and not was_fulfilled:
        news = Fulfilled(pack.contracts[state.outfit.contract])
        draft.events.insert(len(draft.events) - bool(state.result), news)
    if reckoning.gifts_owed(state) and not state.scene and not state.result:
        order = chance.shuffled(pack.mutations.values(), "gifts", state.value(Value.GIFTS))
        new = [mutation for mutation in order if mutation.id not in state.kit.mutations]
        state.gifts = (*new[:MUTATIONS_OFFERED], *pack.surges.values())
    charting.look_around(state, state.world)
    return state, tuple(draft.events)

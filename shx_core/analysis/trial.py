"""Plays a pack, to find the dead ends that no reading of it shows. None stops it from loading."""

from collections.abc import Iterator
from dataclasses import replace

from shx_core.errors import Fault
from shx_core.expedition.actions import Drop, Guard, Leave, Move, Use
from shx_core.expedition.chance import Chance
from shx_core.expedition.legal import legal_actions
from shx_core.expedition.outfit import Outfit
from shx_core.expedition.state import Phase, State
from shx_core.expedition.step import begin, step
from shx_core.model.cards import Kind
from shx_core.model.pack import Pack
from shx_core.model.phrases import every_effect
from shx_core.packs.faults import fault_in, fault_in_options
from shx_core.session.record import Session, Setup
from shx_core.verbs.effects.kit import Gain

GAMES = 24
_TURNS = 40
_MOST_ACTIONS_IN_A_TURN = 150
_WRITTEN = {
    Kind.GEAR: ("item", "use"),
    Kind.ABILITY: ("ability", "use"),
    Kind.SPECIMEN: ("discovery", "specimen"),
}


def try_pack(pack: Pack) -> list[Fault]:
    """Every start and every item is tried. Then whole games are played at random."""
    backgrounds, levels = list(pack.backgrounds), [*pack.difficulties, *list(pack.grades)[-1:]]
    games = [
        Session(
            Setup(
                pack,
                f"trial-{number}",
                levels[number // len(backgrounds) % len(levels)],
                Outfit(background=backgrounds[number % len(backgrounds)]),
            )
        )
        for number in range(GAMES)
    ]
    faults = [*_fatal_starts(games[0]), *_endless_items(games[0]), *map(_dead_end, games)]
    return list(dict.fromkeys(filter(None, faults)))


def _fatal_starts(game: Session) -> Iterator[Fault]:
    pack, outfit, world = game.setup.pack, game.setup.outfit, game.state.world
    builds = {(each.stamina, each.health): each.id for each in pack.backgrounds.values()}
    outfits = [replace(outfit, background=id) for id in builds.values()]
    for id, level in pack.levels.items():
        if any(begin(pack, each, id, world, game.chance)[0].result for each in outfits):
            message = "These end the game before its first step."
            at = ("twist", level.twists[-1]) if level.twists else ("difficulty", id)
            yield fault_in(pack, *at, "effects", message)


def _endless_items(game: Session) -> Iterator[Fault]:
    for item in game.setup.pack.items.values():
        if any(isinstance(effect, Gain) for effect in every_effect(item.use)):
            state = game.state.copy()
            state.kit = state.kit._replace(items=(item.id,))
            state.gifts, state.result = (), None
            if _never_runs_out(state, game.chance):
                yield _endless(state.pack, item.id)


def _never_runs_out(state: State, chance: Chance) -> bool:
    for _ in range(_MOST_ACTIONS_IN_A_TURN):
        if not (uses := [action for action in legal_actions(state) if isinstance(action, Use)]):
            return False
        state, _ = step(state, uses[-1], chance)
    return True


def _endless(pack: Pack, item: str) -> Fault:
    message = "This can be used again and again for ever, in no time."
    key, field = _WRITTEN[pack.items[item].kind]
    return fault_in(pack, key, item, field, message)


def _dead_end(session: Session) -> Fault | None:
    whim, turn_began = Chance(f"whim/{session.setup.seed}"), 0
    while not (state := session.state).result and state.turn < _TURNS:
        actions = [a for a in legal_actions(state) if not isinstance(a, Leave | Guard | Drop)]
        uses = [action for action in actions if isinstance(action, Use)]
        if state.scene and actions == uses:
            message = "A player can be left with no option."
            return fault_in_options(state.pack, state.scene.card, message)
        if len(session.moments) - turn_began > _MOST_ACTIONS_IN_A_TURN:
            used = (m.action.item for m in reversed(session.moments) if isinstance(m.action, Use))
            return _endless(state.pack, next(used))
        if state.phase is Phase.WALK:  # Mostly inward, so that the deep cards are met too.
            inward = [s for s in state.here.paths if state.chart[s].home > state.here.home]
            actions += [Move(site) for site in inward if not state.looping] * 3
        session.take(whim.pick(uses or actions, len(session.moments)))
        if session.state.turn > state.turn:
            turn_began = len(session.moments)
    return None

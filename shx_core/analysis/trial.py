"""Plays a pack at random, to find the dead ends that no reading of it shows."""

from shx_core.errors import Fault, PackError
from shx_core.expedition.actions import legal_actions
from shx_core.expedition.chance import Chance
from shx_core.expedition.outfit import Outfit
from shx_core.expedition.state import Phase
from shx_core.packs.model import Pack
from shx_core.session.record import Session, Setup

GAMES = 24
_TURNS = 40
_MOST_ACTIONS_IN_A_TURN = 150


def try_pack(pack: Pack) -> None:
    """Raise `PackError` if any of the games gets stuck, or is over before it starts."""
    backgrounds, levels = list(pack.backgrounds), list(pack.difficulties)
    faults = []
    for number in range(GAMES):
        outfit = Outfit(background=backgrounds[number % len(backgrounds)])
        level = levels[number // len(backgrounds) % len(levels)]
        if fault := _dead_end(Session(Setup(pack, f"trial-{number}", level, outfit))):
            faults.append(fault)
    if faults:
        raise PackError(dict.fromkeys(faults))


def _dead_end(session: Session) -> Fault | None:
    if session.state.result:
        place = f"difficulty “{session.setup.difficulty}”, effects"
        return Fault("", place, "These end the game before its first step.")
    whim, turn_began = Chance(f"whim/{session.setup.seed}"), 0
    while not (state := session.state).result and state.turn < _TURNS:
        actions = [a for a in legal_actions(state) if a != "leave" and not a.startswith("guard:")]
        uses = [action for action in actions if action.startswith("use:")]
        if state.scene and actions == uses:
            return Fault(
                "", f"card “{state.scene.card.id}”", "A player can be left with no option."
            )
        if len(session.moments) - turn_began > _MOST_ACTIONS_IN_A_TURN:
            place = f"item “{session.actions[-1].partition(':')[2]}”, use"
            return Fault("", place, "This can be used again and again for ever, in no time.")
        if state.phase is Phase.WALK:  # Mostly inward, so that the deep cards are met too.
            inward = [s for s in state.here.paths if state.chart[s].home > state.here.home]
            actions += [f"move:{site}" for site in inward if not state.looping] * 3
        session.act(whim.pick(uses or actions, len(session.moments)))
        if session.state.turn > state.turn:
            turn_began = len(session.moments)
    return None

"""Players that see only a view. Each baseline is the planner with one habit swapped in."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from shx_core.advice.planner import Planner
from shx_core.advice.way_home import safest_route
from shx_core.expedition.actions import Act, Aside, Bid, Guard, Leave, Move, Take
from shx_core.expedition.chance import Chance
from shx_core.expedition.legal import legal_actions
from shx_core.expedition.maps import GATE, HEART, STEPS_A_RING
from shx_core.expedition.state import Phase, Standing
from shx_core.model.pack import RING_COUNTS, Pack

Bot = Callable[[Standing, Chance], Act]
"""Picks an action. The chance is the bot's own, and has nothing to do with the game's."""

PATIENCE = 60
"""The turn after which a bot heads for home. In a harmless pack nothing else would send it."""

_EVERYTHING = 1e4


def planner(view: Standing, _: Chance) -> Act:
    return Planner(view).best()


def random_play(view: Standing, whim: Chance) -> Act:
    actions = legal_actions(view)
    key = view.turn, view.site, view.trackers, view.guarded, len(actions), view.values
    # Changing its stance twice running would bring it back to the same view, and the same whim.
    return whim.pick([action for action in actions if action != Guard(on=False)], *key)


def fixed_bid(view: Standing, _: Chance, *, everything: bool) -> Act:
    """Never pushes, and bids all its Stamina or none."""
    weighed = Planner(view)
    worths = weighed.worths()
    if view.phase is not Phase.CHALLENGE:
        return _best(worths)
    bids = [a.bid for a in legal_actions(view) if isinstance(a, Bid) and not a.push]
    habit = Bid(0, max(bids) if everything else 0)
    others = {action: worth for action, worth in worths.items() if not isinstance(action, Bid)}
    return _best(others | {habit: weighed.outlook.of_action(view, habit)})


def turn_at(view: Standing, _: Chance, *, ring: int) -> Act:
    """Goes to the far side of one ring, whatever its state, and then home."""
    depth = ring * STEPS_A_RING
    visited = [place for place in view.chart.values() if place.visits]
    turned = any(p.site.id == HEART or (p.home >= depth and p.site.ring >= ring) for p in visited)
    turned |= view.deepest >= ring and view.turn > depth + STEPS_A_RING
    if turned and _may_leave(view):
        return Leave()
    worths = Planner(view, limit=0 if turned else depth).worths()
    return _best(_walking(worths, _outward(view) if turned else _inward(view)))


def shortest_path(view: Standing, whim: Chance) -> Act:
    """Turns back when the planner would, but takes any shortest way, in and out."""
    worths = Planner(view).worths()
    choice = _best(worths)
    if not isinstance(choice, Move) or view.looping:
        return choice
    inward = [site for site in _inward(view) if not view.chart[site].visits]
    turned = any(place.visits and place.home > view.here.home + 1 for place in view.chart.values())
    outward = _outward(view)
    ways = [sites for sites in (inward * (not turned), outward) if sites] or [_inward(view)]
    best = max(ways, key=lambda sites: max(worths[Move(site)] for site in sites))
    return Move(whim.pick(best, view.turn, view.site))


def empty_handed(view: Standing, _: Chance) -> Act:
    return _best(_taking_nothing(Planner(view).worths()))


def hoarder(view: Standing, _: Chance) -> Act:
    """Takes the first specimens that there is room for, and keeps them."""
    if view.at_hand and Take() in legal_actions(view):
        return Take()
    return Planner(view, keeps=True).best()


def heedless(view: Standing, whim: Chance) -> Act:
    """Plans as if the mover did nothing."""
    unaware = view.copy()
    unaware.pack, unaware.hunter = _with_idle_mover(view.pack), None
    choice = planner(unaware, whim)
    return choice if choice in legal_actions(view) else planner(view, whim)


def homeward(view: Standing, _: Chance) -> Act:
    """Follows the way home, and cares only to survive it with its satchel as it is."""
    if _may_leave(view):
        return Leave()
    worths = _taking_nothing(Planner(view, limit=0, stake=_EVERYTHING, keeps=True).worths())
    return _best(_walking(worths, list(safest_route(view)[:1])))


def _patient(bot: Bot) -> Bot:
    return lambda view, whim: (bot if view.turn <= PATIENCE else homeward)(view, whim)


@lru_cache(maxsize=4)
def _with_idle_mover(pack: Pack) -> Pack:
    return replace(pack, mover=pack.mover and replace(pack.mover, perks=()))


def _taking_nothing(worths: dict[Act, float]) -> dict[Act, float]:
    return {action: worth for action, worth in worths.items() if not isinstance(action, Take)}


def _may_leave(view: Standing) -> bool:
    return view.site == GATE and view.phase is Phase.WALK


def _inward(view: Standing) -> list[str]:
    here = view.here.inwardness
    return [site for site in view.here.paths if view.chart[site].inwardness > here]


def _outward(view: Standing) -> list[str]:
    return [site for site in view.here.paths if view.chart[site].home < view.here.home]


def _walking(worths: dict[Act, float], sites: list[str]) -> dict[Act, float]:
    """With no walk but to one of `sites`, if that leaves any."""
    moves = {Move(site) for site in sites} & worths.keys()
    if not moves:
        return worths
    return {a: w for a, w in worths.items() if a in moves or isinstance(a, Aside)}


def _best(worths: dict[Act, float]) -> Act:
    return max(worths, key=worths.__getitem__)


BOTS: dict[str, Bot] = {
    "planner": _patient(planner),
    "random": random_play,
    "max-bid": _patient(partial(fixed_bid, everything=True)),
    "no-bid": _patient(partial(fixed_bid, everything=False)),
    **{
        f"turn-at-{ring}": _patient(partial(turn_at, ring=ring))
        for ring in range(2, RING_COUNTS.stop)
    },
    "shortest-path": _patient(shortest_path),
    "empty-handed": _patient(empty_handed),
    "hoarder": _patient(hoarder),
    "heedless": _patient(heedless),
}


def bots_for(pack: Pack) -> list[str]:
    """Those whose habit the pack has the parts for."""
    idle = [f"turn-at-{ring}" for ring in RING_COUNTS if ring not in pack.rings]
    idle += ["empty-handed", "hoarder"] * (not pack.counts["specimens"])
    return [bot for bot in BOTS if bot not in idle + ["heedless"] * (not pack.mover)]

"""What a mover can be expected to cost, beyond what the tables of survival hold."""

from functools import lru_cache
from statistics import fmean

from shx_core.advice.appraisal import appraise, harms, in_points, usual_encounter
from shx_core.expedition import mover
from shx_core.expedition.paths import steps_from
from shx_core.expedition.state import Hunter, Standing
from shx_core.model.pack import Pack
from shx_core.model.phrases import Trigger, Worth

_AT_THE_HEELS, _FADING = 0.8, 0.62
"""The chance of being caught before long with no step to spare, and what each step does."""
_TURNS_OF_PURSUIT = 4
_WAY_ROUND = 2
"""The steps that a barred site usually adds."""


@lru_cache(maxsize=8)
def exposure(pack: Pack) -> Worth:
    """Of a turn on a covered site, from the triggers that only some turns set off."""
    perks = pack.mover.perks if pack.mover else ()
    return Worth.total(p.worth(pack) for p in perks if isinstance(p, Trigger) and p.often(pack) < 1)


def threat(standing: Standing, first: Standing, turns: int) -> float:
    """From one that follows, as rises in X, in a standing that comes of `first` with no step."""
    hunter = standing.hunter
    if not hunter or hunter.gap is None:
        return 0.0
    gap = hunter.gap + _WAY_ROUND * (standing.here.barred and not first.here.barred)
    return _threat(standing, hunter, gap, turns)


def threat_after_step(there: Standing, before: Standing, turns: int) -> float:
    """The same, for one who has just arrived. Paths that they have not seen count for nothing."""
    was, hunter = before.hunter, there.hunter
    if not was or not hunter or was.gap is None:
        return 0.0
    known = steps_from({id: place.paths for id, place in there.chart.items()}, there.site)
    most = was.gap - len(was.route) + 1
    return _threat(there, hunter, min(known.get(hunter.site, most), most), turns)


def _threat(standing: Standing, hunter: Hunter, gap: int, turns: int) -> float:
    spare = gap + hunter.steps - mover.reach(standing, 1)
    catches = 1 if spare < 0 else _AT_THE_HEELS * _FADING**spare * min(1, turns / _TURNS_OF_PURSUIT)
    return catches * _rises_a_catch(standing.pack)


@lru_cache(maxsize=8)
def _rises_a_catch(pack: Pack) -> float:
    assert pack.mover
    usual = usual_encounter(pack)
    worse = fmean([appraise(pack, card) for card in pack.placed(pack.mover.id)] or [usual]) - usual
    worse += sum(in_points(perk.worth(pack)) for perk in pack.mover.perks if harms(pack, perk))
    return max(0, worse / in_points(Worth(rises=1)))

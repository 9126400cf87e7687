"""What the marks that act by themselves will cost, if nothing is done about them."""

from functools import lru_cache
from typing import NamedTuple

from shx_core.expedition.arrivals import due_at
from shx_core.expedition.state import Standing
from shx_core.model.events import Entered, Turned
from shx_core.model.pack import Pack
from shx_core.model.phrases import every_effect
from shx_core.model.tree import Deed

_TURNS_A_RING = 5


class Toll(NamedTuple):
    health: int = 0
    x: int = 0


Tolls = tuple[Toll, ...]
"""In all, after no turn, after one, and so on. It is empty for a pack with no such mark."""


class Tollkeeper:
    def __init__(self) -> None:
        self._known: dict[object, Tolls] = {}

    def of(self, standing: Standing) -> Tolls:
        marks = tuple(standing.value(Deed.MARK + id) for id in standing.pack.marks)
        key = marks, standing.kit.items, standing.kit.mutations, standing.turn
        if key not in self._known:
            self._known[key] = _run_down(standing.copy())
        return self._known[key]


@lru_cache(maxsize=8)
def are_taken(pack: Pack) -> bool:
    """Whether any mark can cost Health, or move X."""
    perks = (perk for mark in pack.acting_marks for perk in mark.perks)
    effects = (effect for perk in perks for effect in every_effect(perk.effects))
    return any(worth.health or worth.x for worth in (effect.worth(pack) for effect in effects))


def after(tolls: Tolls, turns: int) -> Toll:
    return tolls[min(turns, len(tolls) - 1)] if tolls else Toll()


def _run_down(standing: Standing) -> Tolls:
    pack, tolls = standing.pack, [Toll()]
    names = {mark.name for mark in pack.acting_marks}
    for _ in range(_TURNS_A_RING * len(pack.rings)):
        standing.turn += 1
        due = due_at(standing, Turned(standing.turn)) + due_at(standing, Entered(""))
        worths = [each.effect.worth(pack) for each in due if each.source in names]
        health, x = tolls[-1]
        tolls.append(
            Toll(health + round(sum(w.health for w in worths)), x + round(sum(w.x for w in worths)))
        )
    return tuple(tolls)

"""What is known to await a player on a site, before its card is drawn."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from shx_core.expedition import reckoning
from shx_core.expedition.interpreter import added
from shx_core.expedition.state import Standing
from shx_core.model.conditions import allows
from shx_core.model.events import Cue, Entered, Turned
from shx_core.model.phrases import Effect, Effects
from shx_core.model.tree import Add, Deed


class Due(NamedTuple):
    """An effect whose condition holds. A landmark's has no `source`."""

    source: str
    effect: Effect
    anywhere: bool = False
    """Whether it comes of the turn, and not of the site."""


class Arrival(NamedTuple):
    """`standing` has the clock, the mover and the marks as they will be. The rest is as now."""

    standing: Standing
    due: list[Due]
    strides: bool

    @property
    def effects(self) -> Effects:
        return tuple([each.effect for each in self.due])


def arrival(standing: Standing, to: str) -> Arrival:
    pack, place, moved = standing.pack, standing.chart[to], to != standing.site
    strides, there = reckoning.strides_to(standing, place), standing.copy()
    reckoning.arrive(there, to)
    due: list[Due] = []
    if moved and reckoning.is_costly(there, place):
        due += _due(there, pack.words["hazard"], pack.hazard)
    if not strides and place.site.ring:
        there.turn += 1
        if place.site.landmark and not place.visits:
            due += _due(there, "", pack.landmarks[place.site.landmark].effects)
        due += due_at(there, Turned(there.turn))
        due += due_at(there, Entered(place.site.terrain)) if moved else ()
    return Arrival(there, due, strides)


def due_at(standing: Standing, cue: Cue) -> list[Due]:
    """From the triggers that hear it. Any marks that these change are changed in `standing`."""
    anywhere = type(cue) is Turned
    heard = reckoning.set_off(standing, cue)
    return [due for name, each in heard for due in _due(standing, name, each.effects, anywhere)]


def triggered(standing: Standing, cue: Cue) -> Effects:
    """The same effects, with `standing` left as it was."""
    return tuple([due.effect for due in due_at(standing.copy(), cue)])


def _due(standing: Standing, source: str, effects: Effects, anywhere: bool = False) -> list[Due]:
    due = []
    for effect in effects:
        if allows(effect.when, standing):
            due.append(Due(source, sure := _sure(effect) if effect.when else effect, anywhere))
            if type(node := sure.tree) is Add and node.value.startswith(Deed.MARK):
                standing.add(node.value, added(node, standing))
    return due


@lru_cache(maxsize=256)
def _sure(effect: Effect) -> Effect:
    return replace(effect, when=None)

"""A game in hindsight: luck apart from choice, and the decisions that mattered most.

Before each action the planner says what its best action is worth, in points expected at the gate.
What the action taken falls short of that is choice. Whatever else moves the figure is luck.

The planner ranks actions well, but its forecast of a whole game runs high in some packs and low in
others. So that this is not counted as luck, the forecast is scaled to start at the pack's par.
"""

from collections.abc import Generator
from typing import NamedTuple, TypeVar

from shx_core.advice.planner import Planner
from shx_core.advice.way_home import find_way_home
from shx_core.expedition import reckoning
from shx_core.expedition.state import Phase, Standing
from shx_core.session.record import Session
from shx_core.view.view import View

DECISIONS_SHOWN = 3

T = TypeVar("T")

_STANCES = ("use:", "guard:")


class Mark(NamedTuple):
    """The end of a turn. `actions` is how many had been taken by then."""

    actions: int
    turn: int
    chance: float
    carried: int


class Decision(NamedTuple):
    """The action taken from a view, against the best of the others. `lead` is in points."""

    actions: int
    view: View
    taken: str
    other: str
    lead: float


class Review(NamedTuple):
    marks: list[Mark]
    decisions: list[Decision]
    expected: float
    """What the planner expected at the gate. With `choice` and `luck`, it adds up to the score."""
    choice: float
    luck: float


def review(session: Session) -> Generator[float, None, Review]:
    """Pauses every few milliseconds, yielding the share of the game that is done."""
    moments = session.moments
    marks: dict[int, Mark] = {}
    decisions: dict[int, Decision] = {}
    par = session.setup.pack.difficulties[session.setup.difficulty].par
    expected = choice = last = 0.0
    scale = 1.0
    for index, moment in enumerate(moments):
        view, done = View(moment.state), index / len(moments)
        if view.phase in (Phase.WALK, Phase.OVER):
            chance = yield from _paced(find_way_home(view), done)
            marks[view.turn] = Mark(index, view.turn, chance.chance, reckoning.carried(view))
        if view.result:
            last = view.result.score
            break
        planner = Planner(view)
        yield from (done for _ in planner.study())
        # Items and the guard take no time, so they are no alternative to any other action.
        worths = {a: w for a, w in planner.worths().items() if not a.startswith(_STANCES)}
        best = max(worths.values())
        if index == 0:
            scale = par / best if par and best > 0 else 1
            expected = best * scale
        last = best + (scale - 1) * max(0, best - reckoning.carried(view))
        taken = moments[index + 1].action if index + 1 < len(moments) else ""
        if taken and not taken.startswith(_STANCES):
            worth = worths[taken] if taken in worths else planner.worth_of_roll(taken)
            choice += worth - best
            if decision := _decision(index, view, taken, worth, worths):
                rival = decisions.setdefault(view.turn, decision)
                decisions[view.turn] = max(rival, decision, key=_weight)
        yield done
    chosen = sorted(decisions.values(), key=_weight, reverse=True)[:DECISIONS_SHOWN]
    chosen.sort(key=lambda decision: decision.actions)
    return Review(list(marks.values()), chosen, expected, choice, last - expected - choice)


def _decision(
    index: int, view: View, taken: str, worth: float, worths: dict[str, float]
) -> Decision | None:
    others = {a: w for a, w in worths.items() if a != taken}
    if not others or not _is_open(view):
        return None
    other = max(others, key=others.__getitem__)
    return Decision(index, view, taken, other, worth - others[other])


def _is_open(view: Standing) -> bool:
    """At the gate, and one step from it, there is seldom anything to learn."""
    return view.phase is not Phase.WALK or view.here.home > 1


def _weight(decision: Decision) -> float:
    """A mistake teaches more than a choice that was right by as much."""
    return -4 * decision.lead if decision.lead < 0 else decision.lead


def _paced(work: Generator[None, None, T], done: float) -> Generator[float, None, T]:
    while True:
        try:
            next(work)
        except StopIteration as finished:
            result: T = finished.value
            return result
        yield done

"""A game in hindsight: luck apart from choice, and the decisions that mattered most.

Before each action the planner says what its best action is worth, in points expected at the gate.
What the action taken falls short of that is choice. Luck is measured by itself, in `luck.py`.

The planner ranks actions well, but its forecast of a whole game runs high in some packs and low in
others. So the points that it has yet to find are scaled, to start at the pack's par.
"""

from collections.abc import Callable, Generator, Sequence
from functools import partial
from math import sqrt
from typing import NamedTuple

from shx_core.advice.pauses import reporting
from shx_core.advice.planner import Planner
from shx_core.advice.way_home import find_way_home
from shx_core.analysis.luck import Luck, luck_of
from shx_core.analysis.par import par_of
from shx_core.expedition import reckoning
from shx_core.expedition.actions import Act, Aside, Drop, Move, Take, Use
from shx_core.expedition.state import Phase
from shx_core.session.record import Session
from shx_core.view.view import View

DECISIONS_SHOWN = 3
CLOSE = 1.0
"""Points of difference below which a decision is too close to call."""


class Mark(NamedTuple):
    """The end of a turn. `actions` is how many had been taken by then."""

    actions: int
    turn: int
    chance: float
    carried: int


class Decision(NamedTuple):
    """The action taken from a view, against the best of the others. `lead` is in points.

    With no `other`, it is against leaving the satchel as it was.
    """

    actions: int
    view: View
    taken: Act
    other: Act | None
    lead: float


class Review(NamedTuple):
    marks: Sequence[Mark]
    decisions: Sequence[Decision]
    """Every one, in order."""
    lucks: Sequence[Luck]
    """Of each action."""
    expected: float
    score: float
    """Or, if the game is not over, what is expected now."""

    @property
    def luck(self) -> float:
        return sum(luck.points for luck in self.lucks)

    @property
    def usual_luck(self) -> float:
        """The standard deviation of the luck that these actions could have had."""
        return sqrt(sum(luck.variance for luck in self.lucks))

    @property
    def choice(self) -> float:
        """One who walks home early forgoes the same points at every step.

        So together, slips cost no more than luck leaves to be explained, or than the worst alone.
        """
        slips = [min(0, decision.lead) for decision in self.decisions]
        return max(sum(slips), min([0, self.score - self.expected - self.luck, *slips]))

    @property
    def telling(self) -> list[Decision]:
        """The few that mattered most, at most one a turn."""
        ranked = sorted(filter(_teaches, self.decisions), key=_weight)
        by_turn = sorted({each.view.turn: each for each in ranked}.values(), key=_weight)
        return sorted(by_turn[-DECISIONS_SHOWN:], key=lambda decision: decision.actions)


def review(session: Session) -> Generator[float, None, Review]:
    """Pauses every few milliseconds, yielding the share of the game that is done."""
    moments, par = session.moments, par_of(session.setup.pack, session.setup.difficulty)
    marks, decisions, lucks = list[Mark](), list[Decision](), list[Luck]()
    expected, score, scale = 0.0, 0.0, 1.0
    settled = Phase.WALK, Phase.OVER
    turn_ends = {m.state.turn: n for n, m in enumerate(moments) if m.state.phase in settled}
    for index, moment in enumerate(moments):
        view, done = View(moment.state), index / len(moments)
        if turn_ends.get(view.turn) == index:
            way = yield from reporting(find_way_home(view), done)
            marks.append(Mark(index, view.turn, way.chance, reckoning.carried(view)))
        if view.result:
            score = view.result.score
            break
        planner = Planner(view)
        yield from (done for _ in planner.study())
        # What takes no time is no alternative to any other action.
        weighed = planner.worths()
        worths: dict[Act, float] = {a: w for a, w in weighed.items() if not isinstance(a, Aside)}
        best = max(worths.values())
        if index == 0:
            scale = par / best if par and best > CLOSE else 1
        in_points = partial(_in_points, scale, reckoning.carried(view))
        score = in_points(best)
        expected = expected if index else score
        if index + 1 < len(moments):
            after = moments[index + 1]
            assert after.action
            if not isinstance(after.action, Aside):
                decisions += _decision(index, planner, after.action, worths, in_points)
            decisions += _packing(index, planner, after.action, weighed, in_points)
            lucks.append((yield from reporting(luck_of(planner, after, in_points), done)))
        yield done
    return Review(marks, decisions, lucks, expected, score)


def _in_points(scale: float, carried: int, worth: float) -> float:
    return worth + (scale - 1) * max(0, worth - carried)


def _decision(
    index: int,
    planner: Planner,
    taken: Act,
    worths: dict[Act, float],
    in_points: Callable[[float], float],
) -> list[Decision]:
    """Empty, if there was nothing else to do."""
    view, others = View(planner.standing), [action for action in worths if action != taken]
    if not others:
        return []
    worth = worths[taken] if taken in worths else planner.outlook.of_action(view, taken)
    other = max(others, key=worths.__getitem__)
    return [Decision(index, view, taken, other, in_points(worth) - in_points(worths[other]))]


def _packing(
    index: int,
    planner: Planner,
    taken: Act,
    worths: dict[Act, float],
    in_points: Callable[[float], float],
) -> list[Decision]:
    """A specimen that was given up, or one that was walked away from."""
    standing, steps = planner.standing, [a for a in worths if not isinstance(a, Aside)]
    step = max(steps, key=worths.__getitem__)
    takes = [action for action in worths if isinstance(action, Take)]
    if isinstance(taken, Move) and takes:
        other = max(takes, key=worths.__getitem__)
        lead = in_points(worths[step]) - in_points(worths[other])
        return [Decision(index, View(standing), taken, other, lead)]
    spent = isinstance(taken, Use) and standing.pack.items[taken.item].points
    if spent or isinstance(taken, Drop | Take):
        lead = in_points(worths[step] + planner.gained(taken)) - in_points(worths[step])
        return [Decision(index, View(standing), taken, None, lead)]
    return []


def _teaches(decision: Decision) -> bool:
    """At the gate, and one step from it, only a slip has anything to teach."""
    view = decision.view
    return decision.lead <= -CLOSE or view.phase is not Phase.WALK or view.here.home > 1


def _weight(decision: Decision) -> float:
    """A mistake teaches more than a choice that was right by as much."""
    return -4 * decision.lead if decision.lead < 0 else decision.lead

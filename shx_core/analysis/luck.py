"""Luck, measured where it falls: the worth of what came, less the mean of what could have come."""

from collections.abc import Callable, Generator
from typing import NamedTuple

from shx_core.advice.planner import Planner
from shx_core.expedition.actions import Move
from shx_core.expedition.foresight import foresee_whole
from shx_core.session.record import Moment
from shx_core.view.view import View

_CASES_BETWEEN_PAUSES = 4


class Luck(NamedTuple):
    points: float
    variance: float
    """Of the luck that this action could have brought."""


def luck_of(
    planner: Planner, moment: Moment, in_points: Callable[[float], float]
) -> Generator[None, None, Luck]:
    """Of the draw, the roll and the checks that followed the action taken from a standing.

    The same judge weighs both sides, so its errors cancel, and the mean is 0 for any player.
    """
    standing, action = planner.standing, moment.action
    assert action
    cases = [case for case in foresee_whole(standing, action) if case.weight]
    if len(cases) == 1:
        return Luck(0, 0)
    if isinstance(action, Move):
        planner = Planner(standing, at=standing.chart[action.site])
    mean = square = 0.0
    for number, (draft, weight, among, _) in enumerate(cases):
        worth = in_points(planner.outlook.of(draft.state, draft.events))
        mean += weight / among * worth
        square += weight / among * worth**2
        if number % _CASES_BETWEEN_PAUSES == 0:
            yield
    came = in_points(planner.outlook.of(View(moment.state), moment.events))
    return Luck(came - mean, max(0, square - mean**2))

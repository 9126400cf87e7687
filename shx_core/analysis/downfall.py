"""How a game was lost, and whether luck or a choice did it."""

from typing import NamedTuple

from shx_core.advice.way_home import UNEASY
from shx_core.analysis.review import CLOSE, Decision, Mark, Review
from shx_core.expedition.actions import Act, Aside, Flee, Leave, Move
from shx_core.expedition.foresight import foresee_whole
from shx_core.expedition.legal import legal_actions
from shx_core.expedition.state import Standing
from shx_core.session.record import Session
from shx_core.view.view import View

_MUCH_SAFER = 0.15


class Gamble(NamedTuple):
    """The last action, and a much safer one that was passed over. Each with its chance of loss."""

    view: View
    taken: Act
    risk: float
    safer: Act
    safer_risk: float


class Overreach(NamedTuple):
    """A step away from home, taken when the way there was already dire."""

    mark: Mark


class Slip(NamedTuple):
    """Going back in from the gate; or the worst of the late slips, if they cost more than luck."""

    decision: Decision


class Misfortune(NamedTuple):
    """`mark` is the last at which the way home was not dire."""

    mark: Mark


Cause = Gamble | Overreach | Slip | Misfortune


def cause_of_loss(session: Session, review: Review) -> Cause | None:
    """None for a game that was not lost, or was lost before it began."""
    if not session.state.is_lost or len(session.moments) == 1:
        return None
    *earlier, last = session.moments
    marks = [mark for mark in review.marks if mark.actions < len(earlier)]
    marks = marks or [Mark(0, 0, 1, 0)]
    hopeful = next((mark for mark in reversed(marks) if mark.chance >= UNEASY), marks[0])

    assert last.action
    view = View(earlier[-1].state)
    # Another round of a fight is no safer than fleeing it: it only puts the turn's check off.
    legal = [] if isinstance(last.action, Flee) else legal_actions(view)
    others = [action for action in legal if not isinstance(action, Aside)]
    risks = {action: _chance_of_loss(view, action) for action in (last.action, *others)}
    safer = min(risks, key=risks.__getitem__)
    if risks[last.action] - risks[safer] >= _MUCH_SAFER:
        return Gamble(view, last.action, risks[last.action], safer, risks[safer])

    since = [decision for decision in review.decisions if decision.actions >= hopeful.actions]
    for mark in (mark for mark in marks if mark.actions > hopeful.actions):
        if any(_leads_away(each) and each.view.turn == mark.turn for each in since):
            return Overreach(mark)
    for decision in since:
        if decision.view.turn and Leave() in legal_actions(decision.view):
            return Slip(decision._replace(other=Leave()))
    luck = sum(each.points for each in review.lucks[hopeful.actions :])
    if sum(min(0, decision.lead) for decision in since) < min(luck, -CLOSE):
        return Slip(min(since, key=lambda decision: decision.lead))
    return Misfortune(hopeful)


def _chance_of_loss(standing: Standing, action: Act) -> float:
    """That this action, or the check after it, ends the game badly."""
    cases = foresee_whole(standing, action)
    return sum(case.weight / case.among for case in cases if case.result.state.is_lost)


def _leads_away(decision: Decision) -> bool:
    view, taken = decision.view, decision.taken
    return isinstance(taken, Move) and view.chart[taken.site].home > view.here.home

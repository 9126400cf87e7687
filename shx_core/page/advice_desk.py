"""Long work, done a step at a time so that the page can answer clicks between steps."""

from collections.abc import Generator
from typing import Literal, NotRequired, TypedDict

from shx_core.advice.way_home import SAFE, UNEASY, find_way_home, study_ahead
from shx_core.expedition.actions import Act, Bid, Decline, Drop, Flee, Use
from shx_core.expedition.carrying import satchel
from shx_core.expedition.foresight import foresee
from shx_core.expedition.legal import legal_actions
from shx_core.page import game_desk, packs_desk
from shx_core.session.record import MOST_ACTIONS, Session
from shx_core.session.saves import write_save
from shx_core.text import percent
from shx_core.view.view import View

JobName = Literal["way", "satchel", "study", "review", "planner"]


_NO_DETOUR = 1
"""The steps by which a route may be longer than the shortest, without a word."""


class Forecast(TypedDict):
    percent: int
    word: Literal["safe", "uneasy", "dire"]


class WayHome(Forecast):
    route: list[str]
    proviso: str
    unseen: int | None
    """The steps of a way over paths not yet seen, if that is much shorter."""


class Mark(TypedDict):
    actions: int
    turn: int
    chance: int
    carried: int


class Decision(TypedDict):
    actions: int
    turn: int
    judged: Literal["a slip", "a close call", "well chosen"]
    title: str
    text: str


class Review(TypedDict):
    marks: list[Mark]
    decisions: list[Decision]
    expected: int
    choice: int
    luck: int
    rest: int
    score: int
    verdict: str
    loss: str


class Progress(TypedDict):
    """A job that has ended leaves its result under its own name."""

    share: float
    way: NotRequired[WayHome]
    satchel: NotRequired[dict[str, Forecast]]
    study: NotRequired[None]
    review: NotRequired[Review]
    planner: NotRequired[str]
    """The save of its game, from the same setup."""


_STEPS = {"way": 1, "satchel": 1, "study": 1, "review": 4, "planner": 1}
"""Between answers. Nobody clicks during a review, and each answer takes time."""

Job = Generator[float | None, None, Progress]


class AdviceDesk:
    def __init__(self) -> None:
        self._jobs: dict[JobName, Job] = {}

    def start(self, job: JobName, actions: int = MOST_ACTIONS, text: str = "") -> None:
        """For the game on screen, or the one in `text`, as it was after so many actions."""
        session = packs_desk.load(text) if text else game_desk.DESK.session
        view = View(session.moments[min(actions, len(session.moments) - 1)].state)
        of_a_view = {"way": _way, "satchel": _satchel, "study": _study}
        of_a_game = {"review": _review, "planner": _planner}
        self._jobs[job] = of_a_game[job](session) if job in of_a_game else of_a_view[job](view)

    def resume(self, job: JobName) -> Progress:
        try:
            return Progress(share=[next(self._jobs[job]) for _ in range(_STEPS[job])][-1] or 0)
        except StopIteration as end:
            last: Progress = end.value
            return last


def _way(view: View) -> Job:
    route, chance, answer = yield from find_way_home(view)
    unseen = view.distance if len(route) > view.distance + _NO_DETOUR else None
    way = WayHome(**_forecast(chance), route=list(route), proviso=_proviso(answer), unseen=unseen)
    return Progress(share=1, way=way)


def _satchel(view: View) -> Job:
    """The way home after each action that gives up a specimen."""
    held, after = {item.id for item in satchel(view.pack, view.kit.items)}, {}
    for action in legal_actions(view):
        if isinstance(action, Drop) or (isinstance(action, Use) and action.item in held):
            chance = 0.0
            for case in foresee(view, action):
                chance += case.chance * (yield from find_way_home(case.result.state)).chance
            after[str(action)] = _forecast(min(1, chance))
    return Progress(share=1, satchel=after)


def _forecast(chance: float) -> Forecast:
    return Forecast(
        percent=percent(chance),
        word="safe" if chance >= SAFE else "uneasy" if chance >= UNEASY else "dire",
    )


def _proviso(answer: Act | None) -> str:
    if isinstance(answer, Bid) and answer.bid:
        return "with the best bid"
    return {Flee: "if you flee", Decline: "if you leave it"}.get(type(answer), "")


def _study(view: View) -> Job:
    yield from study_ahead(view)
    return Progress(share=1, study=None)


def _planner(game: Session) -> Job:
    from shx_core.analysis.simulation import planner_on  # noqa: PLC0415

    session = yield from planner_on(game.setup)
    return Progress(share=1, planner=write_save(session, carry_pack=False))


def _review(session: Session) -> Job:
    from shx_core.analysis.review import review  # noqa: PLC0415
    from shx_core.analysis.verdicts import decision_words, reckoning_words  # noqa: PLC0415

    found = yield from review(session)
    marks = [
        Mark(
            actions=mark.actions, turn=mark.turn, chance=percent(mark.chance), carried=mark.carried
        )
        for mark in found.marks
    ]
    decisions = [
        Decision(actions=each.actions, turn=each.view.turn, judged=judged, title=title, text=text)
        for each in found.telling
        for title, judged, text in [decision_words(each)]
    ]
    told = reckoning_words(session, found)
    shown = Review(
        marks=marks,
        decisions=decisions,
        expected=told.expected,
        choice=told.choice,
        luck=told.luck,
        rest=told.rest,
        score=told.score,
        verdict=told.verdict,
        loss=told.loss,
    )
    return Progress(share=1, review=shown)


DESK = AdviceDesk()

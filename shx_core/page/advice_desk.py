"""Long work, done a step at a time so that the page can answer clicks between steps."""

from collections.abc import Generator

from shx_core.advice.way_home import find_way_home, study_ahead
from shx_core.page import game_desk
from shx_core.page.data import Json, percent
from shx_core.session.record import Session
from shx_core.view.view import View

Job = Generator[float | None, None, Json]


class AdviceDesk:
    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}

    def start(self, job: str, actions: int) -> None:
        """Begin "way", "study" or "review" for the game as it was after so many actions."""
        session = game_desk.DESK.session
        view = View(session.moments[min(actions, len(session.moments) - 1)].state)
        self._jobs[job] = (
            _review(session) if job == "review" else {"way": _way, "study": _study}[job](view)
        )

    def resume(self, job: str) -> Json:
        try:
            return {"progress": next(self._jobs[job]) or 0}
        except StopIteration as finished:
            return {"result": finished.value}


def _way(view: View) -> Job:
    way = yield from find_way_home(view)
    match way.answer.split(":"):
        case ["roll", _, bid] if bid != "0":
            proviso = "with the best bid"
        case ["flee"]:
            proviso = "if you flee"
        case ["decline"]:
            proviso = "if you leave it"
        case _:
            proviso = ""
    return {
        "route": way.route,
        "percent": percent(way.chance),
        "word": way.word,
        "proviso": proviso,
    }


def _study(view: View) -> Job:
    yield from study_ahead(view)
    return {}


def _review(session: Session) -> Job:
    from shx_core.analysis.review import review  # noqa: PLC0415
    from shx_core.analysis.verdicts import decision_words, reckoning_words  # noqa: PLC0415

    found = yield from review(session)
    return {
        "marks": [mark._asdict() | {"chance": percent(mark.chance)} for mark in found.marks],
        "decisions": [
            {"actions": d.actions, "turn": d.view.turn, "mistake": d.lead < 0}
            | decision_words(d)._asdict()
            for d in found.decisions
        ],
        **reckoning_words(found)._asdict(),
    }


DESK = AdviceDesk()

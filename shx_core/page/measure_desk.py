"""The draft's coverage and balance, as `shx` measures them, refined for as long as is wanted."""

from collections.abc import Iterator, Mapping
from itertools import count, islice
from math import isfinite
from typing import TypedDict

from shx_core.analysis import rows
from shx_core.analysis.coverage import coverage_of
from shx_core.analysis.runs import USUAL_SEED, BalanceRuns, batches
from shx_core.analysis.tally import Tally, share_margin
from shx_core.model.pack import Pack
from shx_core.page import workshop_desk
from shx_core.session.seeds import tidy_seed

ROUND = 100
"""Games a bot."""


class Figure(TypedDict):
    label: str
    value: float
    margin: float
    low: float | None
    high: float | None
    share: bool
    met: bool


class Row(TypedDict):
    question: str
    target: str
    measured: str
    met: bool
    advice: str
    figures: list[Figure]


class Covered(TypedDict):
    """`parts` are by their kind, and rarest first."""

    games: int
    parts: Mapping[str, list[Figure]]


class Balanced(TypedDict):
    games: int
    rows: list[Row]
    bots: list[Figure]


class Measured(TypedDict, total=False):
    """Only what is new. `share` is of the present round."""

    share: float
    coverage: Covered
    balance: Balanced


class MeasureDesk:
    _work: Iterator[Measured | None]

    def start(self, seed: str) -> str:
        """Returns the seed that is used."""
        seed = tidy_seed(seed.strip() or USUAL_SEED)
        self._work = _measuring(workshop_desk.DESK.draft.pack, seed)
        return seed

    def resume(self, actions: int) -> Measured:
        return next(filter(None, islice(self._work, actions)), Measured())


def _measuring(pack: Pack, seed: str) -> Iterator[Measured | None]:
    runs = BalanceRuns(pack)
    tallies = {run: Tally() for run in runs}
    for games in count(ROUND, ROUND):
        tasks = list(batches(runs, seed, range(games - ROUND, games)))
        for done, batch in enumerate(tasks, 1):
            tallies[batch.run].add((yield from batch.play(pack)))
            yield Measured(share=done / len(tasks))
            if batch.run == runs.bots["planner"] and batch.numbers.stop == games:
                yield Measured(coverage=_coverage(pack, tallies[batch.run]))
        scores = ((bot, tallies[run]) for bot, run in runs.bots.items())
        bots = [rows.Figure(b, t.mean_score, t.score_margin, "", is_share=False) for b, t in scores]
        table = list(map(_row, runs.table(tallies)))
        yield Measured(balance=Balanced(games=games, rows=table, bots=list(map(_figure, bots))))


def _coverage(pack: Pack, tally: Tally) -> Covered:
    def figure(label: str, share: float) -> Figure:
        margin = share_margin(round(share * tally.games), tally.games)
        return _figure(rows.Figure(label, share, margin, ""))

    parts = coverage_of(pack, tally).rarest_first()
    return Covered(
        games=tally.games, parts={kind: [figure(*each) for each in parts[kind]] for kind in parts}
    )


def _row(row: rows.Row) -> Row:
    return Row(
        question=row.question,
        target=row.target,
        measured=row.measured,
        met=row.met,
        advice=row.advice,
        figures=list(map(_figure, row.figures)),
    )


def _figure(figure: rows.Figure) -> Figure:
    return Figure(
        label=figure.label,
        value=figure.value,
        margin=figure.margin,
        low=figure.low if isfinite(figure.low) else None,
        high=figure.high if isfinite(figure.high) else None,
        share=figure.is_share,
        met=figure.met,
    )


DESK = MeasureDesk()

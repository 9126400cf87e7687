"""The table that is on screen."""

from typing import Any, TypedDict

from shx_core.page.data import Odds, odds_json
from shx_core.page.table_json import (
    Attempt,
    TableSummary,
    TableView,
    attempt_json,
    summary_json,
    table_json,
)
from shx_core.rules.eyes import MOST_BONUS, eyes_odds
from shx_core.rules.shx import shx_odds
from shx_core.table.history import History, read_history

_CHART_RATINGS = range(2, 19)
_CHART_BONUSES = range(-1, 8)


class SavedTable(TypedDict):
    save: str
    summary: TableSummary


class Sat(SavedTable):
    view: TableView


class TableBid(Attempt):
    push: int
    bid: int


class ChartRow(TypedDict):
    rating: int
    odds: list[Odds]


class OddsChart(TypedDict):
    bonuses: list[int]
    shx: list[ChartRow]
    eyes: list[Odds]


class TableDesk:
    def __init__(self) -> None:
        self._history = History()

    def open(self, text: str | None) -> Sat:
        """A save or a link, or with None, a new table."""
        self._history = History() if text is None else read_history(text)
        return self._stored()

    def inspect(self, text: str) -> SavedTable:
        history = read_history(text)
        return {"save": history.save(), "summary": summary_json(history)}

    def make(self, moves: list[tuple[str, dict[str, Any]]]) -> Sat:
        for move, details in moves:
            self._history.make(move, details)
        return self._stored()

    def retrace(self, forward: bool, real_dice: bool) -> Sat:
        """Undo or redo. Where the page throws the dice, a challenge and its roll are one step."""
        history = self._history
        step = history.redo if forward else history.undo
        step()
        if history.sitting.attempt and not real_dice and history.done < len(history.steps):
            step()
        return self._stored()

    def preview(self, move: str, details: dict[str, Any]) -> Attempt:
        """A challenge as it would stand once locked in."""
        return attempt_json(self._history.preview(move, details)[0])

    def bids(self, details: dict[str, Any]) -> list[TableBid]:
        """An SHX challenge at every legal push and bid."""
        bids = self._history.sitting.able(details["who"]).trackers.bids()
        return [
            TableBid(
                push=push,
                bid=bid,
                **self.preview("attempt_shx", details | {"push": push, "bid": bid}),
            )
            for push, bid in bids
        ]

    def chart(self) -> OddsChart:
        ties = self._history.sitting.partial_on_tie
        return {
            "bonuses": list(_CHART_BONUSES),
            "shx": [
                {
                    "rating": rating,
                    "odds": [
                        odds_json(shx_odds(rating, b, partial_on_tie=ties)) for b in _CHART_BONUSES
                    ],
                }
                for rating in _CHART_RATINGS
            ],
            "eyes": [odds_json(eyes_odds(bonus)) for bonus in range(MOST_BONUS + 1)],
        }

    def link(self) -> str:
        return self._history.link()

    def _stored(self) -> Sat:
        history = self._history
        return Sat(view=table_json(history), save=history.save(), summary=summary_json(history))


DESK = TableDesk()

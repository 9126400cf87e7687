"""The table that is on screen."""

from dataclasses import asdict
from typing import Any

from shx_core.errors import RuleError
from shx_core.page.data import (
    Json,
    chance_json,
    modifiers_json,
    odds_json,
    roll_json,
    trackers_json,
)
from shx_core.rules.eyes import MOST_BONUS, eyes_odds
from shx_core.rules.shx import shx_odds, x_odds
from shx_core.table.history import History, read_history
from shx_core.table.moves import MOST_RATING, MOST_RISK, MOST_SITUATION, READINGS, Entry, drain
from shx_core.table.sitting import MOST_CHARACTERS, Attempt, Sitting

_CHART_RATINGS = range(2, 19)
_CHART_BONUSES = range(-1, 8)


class TableDesk:
    def __init__(self) -> None:
        self._history = History()

    def open(self, text: str | None) -> Json:
        """A save or a link, or with None, a new table."""
        self._history = History() if text is None else read_history(text)
        return self._stored()

    def inspect(self, text: str) -> Json:
        history = read_history(text)
        return {"save": history.save(), "summary": _summary(history)}

    def make(self, moves: list[tuple[str, dict[str, Any]]]) -> Json:
        for move, details in moves:
            self._history.make(move, details)
        return self._stored()

    def retrace(self, forward: bool, real_dice: bool) -> Json:
        """Undo or redo. Where the page throws the dice, a challenge and its roll are one step."""
        history = self._history
        step = history.redo if forward else history.undo
        step()
        if history.sitting.attempt and not real_dice and history.done < len(history.steps):
            step()
        return self._stored()

    def preview(self, move: str, details: dict[str, Any]) -> Json:
        """A challenge as it would stand once locked in."""
        return _attempt_json(self._history.preview(move, details)[0])

    def bids(self, details: dict[str, Any]) -> list[Json]:
        """An SHX challenge at every legal push and bid."""
        bids = self._history.sitting.able(details["who"]).trackers.bids()
        return [
            {"push": push, "bid": bid}
            | self.preview("attempt_shx", details | {"push": push, "bid": bid})
            for push, bid in bids
        ]

    def chart(self) -> Json:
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

    def _stored(self) -> Json:
        history, sitting = self._history, self._history.sitting
        entries = [step.entry for step in history.steps[: history.done]]
        view = {
            "name": sitting.name,
            "xName": sitting.x_name,
            "partialOnTie": sitting.partial_on_tie,
            "draining": sitting.draining,
            "party": [
                asdict(each)
                | {"trackers": trackers_json(each.trackers), "seat": sitting.seats[who]}
                | {"drains": _drains_json(sitting, who)}
                for who, each in enumerate(sitting.party)
            ],
            "full": len(sitting.party) == MOST_CHARACTERS,
            "attempt": sitting.attempt and _attempt_json(sitting),
            "log": [entry.text for entry in entries],
            "latest": _entry_json(entries[-1]) if entries else None,
            "canRedo": history.done < len(history.steps),
            "mostRating": MOST_RATING,
            "mostSituation": MOST_SITUATION,
            "risks": [
                {"risk": risk, **chance_json(x_odds(risk))} for risk in range(1, MOST_RISK + 1)
            ],
        }
        return {"view": view, "save": history.save(), "summary": _summary(history)}


def _summary(history: History) -> Json:
    sitting = history.sitting
    return {
        "name": sitting.name,
        "party": [each.name for each in sitting.party],
        "moves": history.done,
        "last": history.steps[history.done - 1].entry.text if history.done else "",
    }


def _drains_json(sitting: Sitting, who: int) -> Json | None:
    """Whom this character can drain, and why not the rest."""
    if not sitting.draining or len(sitting.party) == 1:
        return None
    sources, refusals = [], []
    for source in range(len(sitting.party)):
        try:
            if source != who:
                drain(sitting, who=who, source=source, amount=1)
                sources.append(source)
        except RuleError as error:
            refusals.append(str(error))
    return {"sources": sources, "refusals": list(dict.fromkeys(refusals))}


def _attempt_json(sitting: Sitting) -> Json:
    attempt: Attempt | None = sitting.attempt
    if not attempt:
        raise RuleError("No challenge is locked in.")
    return {
        "who": attempt.who,
        "rating": attempt.rating,
        "modifiers": modifiers_json(attempt.modifiers),
        "bonus": attempt.bonus,
        "odds": odds_json(attempt.odds),
        "trackers": trackers_json(sitting.party[attempt.who].trackers),
    }


def _entry_json(entry: Entry) -> Json:
    roll = entry.roll and roll_json(entry.roll) | {
        "reading": entry.roll.eyes and READINGS[entry.roll.outcome]
    }
    return {"text": entry.text, "roll": roll, "dice": entry.check}


DESK = TableDesk()

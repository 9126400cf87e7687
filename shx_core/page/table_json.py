"""A table as the page shows it."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from shx_core.errors import RuleError
from shx_core.page.data import (
    Chance,
    Modifier,
    Odds,
    Roll,
    Trackers,
    chance_json,
    modifiers_json,
    odds_json,
    roll_json,
    trackers_json,
)
from shx_core.rules.dice import Pair
from shx_core.rules.shx import x_odds
from shx_core.table.history import History
from shx_core.table.moves import MOST_RATING, MOST_RISK, MOST_SITUATION, READINGS, Entry, drain
from shx_core.table.sitting import MOST_IN_A_PARTY, Sitting


class Drains(TypedDict):
    """Whom a character can drain, and why not the rest."""

    sources: list[int]
    refusals: list[str]


class Character(TypedDict):
    name: str
    trackers: Trackers
    skills: Mapping[str, int]
    characteristics: Mapping[str, int]
    items: Sequence[str]
    lost: str | None
    seat: int
    drains: Drains | None


class Attempt(TypedDict):
    who: int
    rating: int | None
    modifiers: list[Modifier]
    bonus: int
    odds: Odds
    trackers: Trackers


class TableRoll(Roll):
    reading: str | None


class Latest(TypedDict):
    text: str
    roll: TableRoll | None
    dice: Pair | None


class Risk(Chance):
    risk: int


class TableView(TypedDict):
    name: str
    xName: str
    partialOnTie: bool
    draining: bool
    party: list[Character]
    full: bool
    attempt: Attempt | None
    log: list[str]
    latest: Latest | None
    canRedo: bool
    mostRating: int
    mostSituation: int
    risks: list[Risk]


class TableSummary(TypedDict):
    name: str
    party: list[str]
    moves: int
    last: str


def table_json(history: History) -> TableView:
    sitting, entries = history.sitting, [step.entry for step in history.steps[: history.done]]
    return TableView(
        name=sitting.name,
        xName=sitting.x_name,
        partialOnTie=sitting.partial_on_tie,
        draining=sitting.draining,
        party=[_character_json(sitting, who) for who in range(len(sitting.party))],
        full=len(sitting.party) == MOST_IN_A_PARTY,
        attempt=attempt_json(sitting) if sitting.attempt else None,
        log=[entry.text for entry in entries],
        latest=_latest_json(entries[-1]) if entries else None,
        canRedo=history.done < len(history.steps),
        mostRating=MOST_RATING,
        mostSituation=MOST_SITUATION,
        risks=[Risk(risk=risk, **chance_json(x_odds(risk))) for risk in range(1, MOST_RISK + 1)],
    )


def summary_json(history: History) -> TableSummary:
    sitting = history.sitting
    return {
        "name": sitting.name,
        "party": [each.name for each in sitting.party],
        "moves": history.done,
        "last": history.steps[history.done - 1].entry.text if history.done else "",
    }


def _drains_json(sitting: Sitting, who: int) -> Drains | None:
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


def attempt_json(sitting: Sitting) -> Attempt:
    attempt = sitting.attempt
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


def _character_json(sitting: Sitting, who: int) -> Character:
    each = sitting.party[who]
    return Character(
        name=each.name,
        trackers=trackers_json(each.trackers),
        skills=each.skills,
        characteristics=each.characteristics,
        items=each.items,
        lost=each.lost,
        seat=sitting.seats[who],
        drains=_drains_json(sitting, who),
    )


def _latest_json(entry: Entry) -> Latest:
    if not entry.roll:
        return Latest(text=entry.text, roll=None, dice=entry.check)
    reading = READINGS[entry.roll.outcome] if entry.roll.eyes else None
    roll = TableRoll(**roll_json(entry.roll), reading=reading)
    return Latest(text=entry.text, roll=roll, dice=entry.check)

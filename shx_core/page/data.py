"""Small pieces of the page's JSON that several screens share."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import groupby
from typing import Any

from shx_core.packs.model import Card
from shx_core.rules.dice import Odds, Roll
from shx_core.rules.trackers import Trackers
from shx_core.view.journal import OUTCOME_NAMES, roll_text
from shx_core.view.words import Tag

Json = dict[str, Any]


def percent(chance: Fraction | float) -> int:
    """Rounded, but never to a certainty that is not one."""
    return max(1, min(99, round(100 * float(chance)))) if 0 < chance < 1 else round(100 * chance)


def chance_json(chance: Fraction) -> Json:
    return {"exact": str(chance), "percent": percent(chance)}


def odds_json(odds: Odds) -> Json:
    return {
        "outcomes": [
            {"outcome": outcome, "name": OUTCOME_NAMES[outcome], **chance_json(chance)}
            for outcome, chance in odds.items()
        ],
        "pass": chance_json(sum((c for o, c in odds.items() if o.succeeded), Fraction(0))),
    }


def trackers_json(dice: Trackers) -> Json:
    return {"stamina": dice.stamina, "health": dice.health, "x": dice.x, "cap": dice.cap}


def tags_json(tags: Iterable[Tag]) -> list[Json]:
    """A run of the same tag is given once, with its count."""
    runs = ((tag, len(list(run))) for tag, run in groupby(tags))
    return [{"text": text + f" ×{n}" * (n > 1), "tone": tone} for (text, tone), n in runs]


def modifiers_json(modifiers: Iterable[tuple[str, int]]) -> list[Json]:
    return [{"name": name, "amount": amount} for name, amount in modifiers]


def roll_json(roll: Roll) -> Json:
    names = {"name": OUTCOME_NAMES[roll.outcome], "text": roll_text(roll)}
    return {**roll._asdict(), "total": roll.total, **names}


def card_json(card: Card) -> Json:
    return {
        "id": card.id,
        "name": card.name,
        "subtitle": card.subtitle,
        "text": card.text,
        "art": dict(card.art),
        "ring": card.ring,
        "discovery": card.discovery,
    }

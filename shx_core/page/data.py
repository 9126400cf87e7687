"""Small pieces of the page's JSON that several screens share.

`python build.py generate` writes each `TypedDict` of this package as a type of the page's.
"""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NotRequired, TypedDict

from shx_core import errors, text
from shx_core.expedition.maps import GATE
from shx_core.model import cards as cards_model
from shx_core.model.events import Met, Site
from shx_core.model.pack import Pack
from shx_core.rules import dice, trackers
from shx_core.rules.dice import Outcome, Pair
from shx_core.text import Tone, percent
from shx_core.view.journal import OUTCOME_HEADINGS, OUTCOME_NAMES, roll_text
from shx_core.view.words import in_runs


class Chance(TypedDict):
    exact: str
    percent: int


class OutcomeChance(Chance):
    outcome: Outcome
    heading: str


class Odds(TypedDict):
    """A partial result, where there is one, is `tied`, and is never counted in with `whole`."""

    outcomes: list[OutcomeChance]
    whole: Chance
    tied: Chance | None


class Trackers(TypedDict):
    stamina: int
    health: int
    x: int
    cap: int


class Tag(TypedDict):
    text: str
    tone: Tone


class Thing(TypedDict):
    name: str
    text: str
    tags: list[Tag]


class Modifier(TypedDict):
    name: str
    amount: int


class Roll(TypedDict):
    dice: Pair
    eyes: Pair | None
    bonus: int
    total: int
    rating: int | None
    outcome: Outcome
    name: str
    text: str


class Picture(TypedDict):
    alt: str
    data: str


class Card(TypedDict):
    id: str
    name: str
    subtitle: str
    text: str
    art: Mapping[str, Sequence[str]]
    ring: int
    discovery: bool
    picture: Picture | None
    points: NotRequired[int]


class Setting(TypedDict):
    """Where a card was met, for its picture."""

    glyph: str
    ring: int


class Fault(TypedDict):
    file: str
    place: str
    message: str
    path: Sequence[str | int]
    line: int
    where: str


def chance_json(chance: Fraction) -> Chance:
    return Chance(exact=str(chance), percent=percent(chance))


def odds_json(odds: dice.Odds) -> Odds:
    whole, tied = dice.whole_and_tied(odds)
    return {
        "outcomes": [
            OutcomeChance(outcome=name, heading=OUTCOME_HEADINGS[name], **chance_json(chance))
            for name, chance in odds.items()
        ],
        "whole": chance_json(whole),
        "tied": chance_json(tied) if dice.Outcome.PARTIAL in odds else None,
    }


def trackers_json(faces: trackers.Trackers) -> Trackers:
    return Trackers(stamina=faces.stamina, health=faces.health, x=faces.x, cap=faces.cap)


def tags_json(tags: Iterable[text.Tag]) -> list[Tag]:
    return [Tag(text=tag.text, tone=tag.tone) for tag in in_runs(tags)]


def thing_json(thing: cards_model.Named, tags: Iterable[text.Tag]) -> Thing:
    return Thing(name=thing.name, text=thing.text, tags=tags_json(tags))


def modifiers_json(modifiers: Iterable[tuple[str, int]]) -> list[Modifier]:
    return [Modifier(name=name, amount=amount) for name, amount in modifiers]


def roll_json(roll: dice.Roll) -> Roll:
    return Roll(
        dice=roll.dice,
        eyes=roll.eyes,
        bonus=roll.bonus,
        total=roll.total,
        rating=roll.rating,
        outcome=roll.outcome,
        name=OUTCOME_NAMES[roll.outcome],
        text=roll_text(roll),
    )


def setting_json(pack: Pack, site: Site) -> Setting:
    kind = pack.landmarks.get(site.landmark) or pack.terrains.get(site.terrain)
    return Setting(glyph=kind.glyph if kind else GATE, ring=site.ring)


def card_json(card: cards_model.Card) -> Card:
    return Card(
        id=card.id,
        name=card.name,
        subtitle=card.subtitle,
        text=card.text,
        art=card.art,
        ring=card.ring,
        discovery=card.discovery,
        picture=Picture(alt=card.picture.alt, data=card.picture.data) if card.picture else None,
    )


def met_json(met: Met) -> Card:
    """As it was read, with what it scored."""
    return {**card_json(met.card), "text": met.text, "points": met.points}


def fault_json(fault: errors.Fault) -> Fault:
    file, place, message = fault
    return Fault(
        file=file, place=place, message=message, path=fault.path, line=fault.line, where=fault.where
    )

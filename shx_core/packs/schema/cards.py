"""Discoveries, encounters and foes."""

from functools import partial
from typing import Any

from shx_core.model.pack import RINGS, Card, Challenge, Consequence, Foe, Option, Resolution, System
from shx_core.model.phrases import Habit
from shx_core.packs.art import ART_WORDS
from shx_core.packs.fields import Field, Flag, Id, Name, Number, Said, Several, Text, Word, effects
from shx_core.packs.tables import EMPTY, Entries, Fail, Shape, Table
from shx_core.rules.dice import Outcome
from shx_core.rules.shx import USUAL_RATING
from shx_core.verbs.effects.dice import Wound

MOST_OPTIONS = 6

ID = Id("Up to 40 lower-case letters, digits and hyphens")

_OUTCOMES = {
    Outcome.TRIUMPH: "The Eyes: higher than both, and they match",
    Outcome.STRONG: "The Eyes: higher than both",
    Outcome.SUCCESS: "SHX: the rating is met",
    Outcome.WEAK: "The Eyes: higher than one",
    Outcome.PARTIAL: "SHX with `partial_on_tie`: the rating is met exactly",
    Outcome.FAILURE: "The rating is missed, or neither Eye is beaten",
    Outcome.DISASTER: "The Eyes: a failure, and they match",
}


def _consequence(*, in_round: bool = False) -> Shape:
    return Shape(
        Consequence,
        text=Text("What happens, in words", ""),
        effects=effects("What it does", in_round=in_round),
    )


def _is_possible(outcome: Outcome, resolution: Resolution) -> bool:
    return outcome in resolution.outcomes


def _build_challenge(**values: Any) -> Challenge:
    outcomes = {name: values.pop(name) for name in Outcome if name in values}
    return Challenge(outcomes=outcomes, **values)


def _challenge(consequence: Shape, **more: Field) -> Shape:
    return Shape(
        _build_challenge,
        task=Text("A few words for what is tried", ""),
        skill=Name("The skill that is tested", "skill"),
        characteristic=Name("The Eyes only: tested with the skill", "characteristic", "").only(
            lambda resolution: resolution.system is System.EYES
        ),
        rating=Number("SHX only: the total to reach", 2, 18, USUAL_RATING).only(
            lambda resolution: resolution.system is System.SHX
        ),
        **more,
        items=Several(Name("Items that clearly help. Carrying any of them adds 1", "item")),
        **{
            name.value: Table(about, consequence).only(partial(_is_possible, name))
            for name, about in _OUTCOMES.items()
        },
    )


CONSEQUENCE = _consequence()
CHALLENGE = _challenge(CONSEQUENCE, optional=Flag("Whether the player may decline. Not for a foe"))

OPTION = Shape(
    lambda label, **values: Option(name=label, **values),
    id=ID,
    label=Text("The words on its button"),
    text=Text("What follows, in words", ""),
    effects=effects("What it does"),
    needs=Name("An item without which it cannot be taken", "item", ""),
)

ART = Shape(
    lambda **art: {key: words for key, words in art.items() if words},
    **{key: Several(Word(f"Its {key}", known)) for key, known in ART_WORDS.items()},
)

_RING = "Its ring. Leave it out of an encounter or a foe that only an `echo` brings"

CARD: dict[str, Field] = {
    "id": ID,
    "name": Text("Its heading"),
    "text": Text("What the player meets"),
    "subtitle": Text("A second name, such as a plant's Latin one", ""),
    "art": Table("What to draw", ART, EMPTY),
    "ring": Number(_RING, RINGS[0], RINGS[-1], 0),
    "effects": effects("Applied on meeting the card"),
    "challenge": Table("A roll", CHALLENGE, None),
    "option": Entries(f"A choice among 2 to {MOST_OPTIONS}", OPTION),
}

FIGHT: dict[str, Field] = {
    "challenge": Table("The roll of each round", _challenge(_consequence(in_round=True))),
    "wounds": Number("How many it takes to beat it", 1, 6),
    "habit": Text("A sentence on how it fights", ""),
    "habits": Several(Said("The rules of that habit", Habit)),
    "victory": Table("The prize for winning", CONSEQUENCE, EMPTY),
    "flight": Table("The price of fleeing", CONSEQUENCE),
}


def _card(option: tuple[Option, ...], **values: Any) -> Card:
    return Card(options=option, **values)


def _foe(**values: Any) -> Card:
    foe = Foe(**{key: values.pop(key) for key in FIGHT if key not in CARD})
    return _card(foe=foe, **values)


def _check_card(card: Card, fail: Fail) -> None:
    options, challenge = card.options, card.challenge
    if options and challenge:
        fail("option", "A card has a challenge or options, not both.")
    if options and not 2 <= len(options) <= MOST_OPTIONS:
        fail("option", f"A choice has 2 to {MOST_OPTIONS} options.")
    if options and all(option.needs for option in options):
        fail("option", "Every option needs an item, so a player with none would be stuck.")
    if len({option.id for option in options}) < len(options):
        fail("option", "Two options have the same id.")
    if card.foe and challenge:
        rounds = [effect for outcome in challenge.outcomes.values() for effect in outcome.effects]
        if not any(isinstance(effect, Wound) and effect.amount > 0 for effect in rounds):
            fail("challenge", "No outcome has “wound +1”, so this foe cannot be beaten.")


DISCOVERY = Shape(
    partial(_card, discovery=True),
    _check_card,
    **CARD | {"ring": Number("Its ring", RINGS[0], RINGS[-1])},
)
ENCOUNTER = Shape(_card, _check_card, **CARD)
FOE = Shape(_foe, _check_card, **CARD | FIGHT)

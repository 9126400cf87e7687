"""Discoveries, encounters and foes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from shx_core.model.cards import (
    Card,
    Challenge,
    Consequence,
    Foe,
    Item,
    Kind,
    Option,
    Picture,
    Variant,
)
from shx_core.model.phrases import Effect, Habit, Perk
from shx_core.model.resolution import Resolution, System
from shx_core.packs.art import ART_WORDS
from shx_core.packs.fields import (
    ArtWord,
    Field,
    Flag,
    Id,
    Name,
    Number,
    Price,
    Prose,
    RingNumber,
    Said,
    Several,
    When,
    effects,
)
from shx_core.packs.grammar import MOST_AMOUNT
from shx_core.packs.pictures import PictureData
from shx_core.packs.tables import EMPTY, Entries, Fail, Shape, Table
from shx_core.rules.dice import Outcome
from shx_core.rules.shx import USUAL_RATING
from shx_core.verbs.effects.fight import Wound

MOST_OPTIONS = 6
MOST_VARIANTS = 20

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
        text=Prose("What happens, in words", ""),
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
        task=Prose("A few words for what is tried", ""),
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


def _option(label: str, challenge: Challenge | None, **values: Any) -> Option:
    attempt = Card("", "", "", "", {}, challenge=challenge) if challenge else None
    return Option(name=label, attempt=attempt, **values)


OPTION = Shape(
    _option,
    id=ID,
    label=Prose("The words on its button"),
    text=Prose("What follows, in words", ""),
    effects=effects("What it does"),
    needs=Name("An item without which it cannot be taken", "item", ""),
    when=When("It is shut until this holds"),
    price=Several(Price("What it costs. It is shut to one who cannot pay in full")).new(),
    secret=Flag("Hides it until its `when` holds").new(),
    once=Flag("It is gone once it has been taken").new(),
    challenge=Table("A roll, made after its own effects", CHALLENGE, None).new(),
)

VARIANT = Shape(Variant, when=When("When these words are used"), text=Prose("The words"))

USES: dict[str, Field] = {
    "use": Several(Said("What using it does, which uses it up", Effect, in_use=True)),
    "verb": Prose("The word on the button that uses it", "").new(),
    "when": When("When it may be used"),
}

SPECIMEN = Shape(
    lambda worth, **values: Item("", "", kind=Kind.SPECIMEN, points=worth, **values),
    text=Prose("A line about it, in the satchel", ""),
    worth=Number("Its points, if it is carried out", 0, MOST_AMOUNT),
    tags=Several(Id("Words that conditions and goals can count it by")),
    **USES,
    perks=Several(Said("Its gift or its burden, while it is carried", Perk)),
)


def art(about: str, words: Mapping[str, Sequence[str]]) -> Field:
    shape = Shape(
        lambda **given: {key: some for key, some in given.items() if some},
        **{key: Several(ArtWord(key, words)) for key in words},
    )
    return Table(about, shape, EMPTY).prose()


def _check_picture(picture: Picture, fail: Fail) -> None:
    if picture.file and picture.data is None:
        fail("file", f"There is no picture “{picture.file}”. Put it in a folder with the TOML.")


PICTURE = Shape(
    Picture,
    _check_picture,
    file=Prose("The name of a PNG, JPEG or WebP file in the pack's folder"),
    alt=Prose("What it shows, for one who cannot see it"),
    data=PictureData("The file in base64. It is filled in when the pack is read", None),
)

_RING = "Its ring. Leave it out of a card that is placed, opens a thread, or is brought by another"

CARD: dict[str, Field] = {
    "id": ID,
    "name": Prose("Its heading"),
    "text": Prose("What the player meets"),
    "subtitle": Prose("A second name, such as a plant's Latin one", ""),
    "art": art("What to draw", ART_WORDS),
    "picture": Table("Your own picture, in place of the drawing", PICTURE, None).prose(),
    "ring": RingNumber(_RING, 0),
    "effects": effects("Applied on meeting the card"),
    "challenge": Table("A roll", CHALLENGE, None),
    "option": Entries(f"A choice among 2 to {MOST_OPTIONS}", OPTION),
    "variant": Entries(
        "Other words for `text`. The first that fits is used", VARIANT, most=MOST_VARIANTS
    )
    .new()
    .prose(),
}

PLACING: dict[str, Field] = {
    "when": When("It is met only while this holds"),
    "at": Name(
        "It is met on this landmark, or where the mover is, in place of the site's card", "spot", ""
    ).new(),
    "repeats": Flag("With `at`, or a ring and `when`: it may be met more than once").new(),
}

FIGHT: dict[str, Field] = {
    "challenge": Table("The roll of each round", _challenge(_consequence(in_round=True))),
    "wounds": Number("How many it takes to beat it", 1, 6),
    "habit": Prose("A sentence on how it fights", ""),
    "habits": Several(Said("The rules of that habit", Habit)),
    "victory": Table("The prize for winning", CONSEQUENCE, EMPTY),
    "flight": Table("The price of fleeing", CONSEQUENCE),
}


def _card(option: tuple[Option, ...], variant: tuple[Variant, ...], **values: Any) -> Card:
    card = Card(variants=variant, **values)
    if not option and not card.specimen:
        return card
    options = tuple(
        replace(o, attempt=replace(card, challenge=o.attempt.challenge)) if o.attempt else o
        for o in option
    )
    specimen = card.specimen and replace(card.specimen, id=card.id, name=card.name)
    return replace(card, options=options, specimen=specimen)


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
    elif options and not any(option.is_always_open for option in options):
        fail("option", "This has no way out: one option must be open to anyone, at no price.")
    if any(option.secret and not (option.when or option.needs) for option in options):
        fail("option", "A secret option needs a “when” that opens it.")
    if card.at and card.ring:
        fail("at", "A card is in a ring's deck or on a landmark, not both.")
    if any(not variant.when for variant in card.variants):
        fail("variant", "A variant needs a “when”.")
    if len({option.id for option in options}) < len(options):
        fail("option", "Two options have the same id.")
    if card.foe and challenge:
        rounds = [effect for outcome in challenge.outcomes.values() for effect in outcome.effects]
        if not any(isinstance(effect, Wound) and effect.amount > 0 for effect in rounds):
            fail("challenge", "No outcome has “wound +1”, so this foe cannot be beaten.")


DISCOVERY = Shape(
    partial(_card, discovery=True),
    _check_card,
    **CARD | {"ring": RingNumber(_RING, 0).new(RingNumber("Its ring"))},
    specimen=Table("What can be taken from it", SPECIMEN, None).new(),
)
ENCOUNTER = Shape(_card, _check_card, **CARD | PLACING)
FOE = Shape(_foe, _check_card, **CARD | PLACING | FIGHT)

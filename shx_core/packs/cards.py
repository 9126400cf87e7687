"""Reads discoveries, encounters and foes."""

from functools import partial

from shx_core.packs.art import ART_WORDS
from shx_core.packs.fields import Fields
from shx_core.packs.model import (
    RINGS,
    Card,
    Challenge,
    Consequence,
    Foe,
    Option,
    Resolution,
    System,
)
from shx_core.packs.phrases import Do, Effects, Fights, every_effect
from shx_core.rules.shx import USUAL_RATING

MOST_OPTIONS = 6

ROUND_EFFECTS = frozenset({Do.WOUND, Do.STAMINA, Do.STAMINA_ELSE, Do.HEALTH, Do.X, Do.POINTS})
"""Those that leave nothing to chance, so that the odds of a whole fight are exact."""


def read_effects(fields: Fields, key: str = "effects", *, in_fight: bool = False) -> Effects:
    effects = fields.phrases(key, Do)
    for effect in every_effect(effects):
        if in_fight and effect.verb not in ROUND_EFFECTS:
            fields.fault(key, f"“{effect}” cannot be part of a round of a fight.")
        elif not in_fight and effect.verb is Do.WOUND:
            fields.fault(key, "“wound” belongs in the outcomes of a foe's challenge.")
    return effects


def read_card(fields: Fields, kind: str, resolution: Resolution) -> Card:
    """Read an entry of the list `kind`: "discovery", "encounter" or "foe"."""
    is_foe = kind == "foe"
    read = partial(_challenge, resolution=resolution, in_fight=is_foe)
    challenge = (
        fields.table("challenge", read, required=True)
        if is_foe
        else fields.optional_table("challenge", read)
    )
    options = tuple(fields.tables("option", _option))
    _check_options(fields, options, challenge)
    return Card(
        id=fields.id(),
        name=fields.text("name"),
        text=fields.text("text"),
        subtitle=fields.text("subtitle", ""),
        art=fields.table("art", _art),
        ring=fields.number("ring", RINGS[0], RINGS[-1], None if kind == "discovery" else 0),
        discovery=kind == "discovery",
        effects=read_effects(fields),
        challenge=challenge,
        options=options,
        foe=_foe(fields, challenge) if is_foe and challenge else None,
    )


def _art(fields: Fields) -> dict[str, tuple[str, ...]]:
    art = {key: fields.words(key, known) for key, known in ART_WORDS.items()}
    return {key: words for key, words in art.items() if words}


def _consequence(fields: Fields, *, in_fight: bool = False) -> Consequence:
    return Consequence(fields.text("text", ""), read_effects(fields, in_fight=in_fight))


def _challenge(fields: Fields, resolution: Resolution, *, in_fight: bool) -> Challenge:
    eyes = resolution.system is System.EYES
    read = partial(_consequence, in_fight=in_fight)
    return Challenge(
        task=fields.text("task", ""),
        skill=fields.name("skill", "skill"),
        characteristic=fields.name("characteristic", "characteristic", "") if eyes else "",
        rating=USUAL_RATING if eyes else fields.number("rating", 2, 18, USUAL_RATING),
        optional=not in_fight and fields.flag("optional"),
        items=fields.names("items", "item"),
        outcomes={o: fields.table(o, read, required=True) for o in resolution.outcomes},
    )


def _option(fields: Fields) -> Option:
    return Option(
        id=fields.id(),
        name=fields.text("label"),
        text=fields.text("text", ""),
        effects=read_effects(fields),
        needs=fields.name("needs", "item", ""),
    )


def _check_options(card: Fields, options: tuple[Option, ...], challenge: Challenge | None) -> None:
    if not options:
        return
    if challenge:
        card.fault("option", "A card has a challenge or options, not both.")
    if not 2 <= len(options) <= MOST_OPTIONS:
        card.fault("option", f"A choice has 2 to {MOST_OPTIONS} options.")
    if all(option.needs for option in options):
        card.fault("option", "Every option needs an item, so a player with none would be stuck.")
    if len({option.id for option in options}) < len(options):
        card.fault("option", "Two options have the same id.")


def _foe(fields: Fields, challenge: Challenge) -> Foe:
    effects = [effect for outcome in challenge.outcomes.values() for effect in outcome.effects]
    if not any(effect.verb is Do.WOUND and effect.amount > 0 for effect in effects):
        fields.fault("challenge", "No outcome has “wound +1”, so this foe cannot be beaten.")
    return Foe(
        wounds=fields.number("wounds", 1, 6),
        habit=fields.text("habit", ""),
        habits=fields.phrases("habits", Fights),
        victory=fields.table("victory", _consequence),
        flight=fields.table("flight", _consequence, required=True),
    )

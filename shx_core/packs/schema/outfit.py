"""Who sets out, with what, and what they can become."""

from functools import partial
from typing import Any

from shx_core.errors import RuleError
from shx_core.model import pack as model
from shx_core.model.cards import Item, Kind, Named, Option
from shx_core.model.phrases import Effect, Goal, Perk
from shx_core.model.story import Family
from shx_core.packs.art import DRESSES, TRAITS
from shx_core.packs.fields import (
    Field,
    Name,
    Number,
    Prose,
    Said,
    Several,
    Text,
    effects,
)
from shx_core.packs.grammar import MOST_AMOUNT
from shx_core.packs.schema.cards import ID, USES, art
from shx_core.packs.tables import Fail, Ratings, Shape, Table
from shx_core.rules.trackers import TOP, Trackers

MOST_PAR = 9999

NAMED: dict[str, Field] = {
    "id": ID,
    "name": Prose("What the player sees it called"),
    "text": Prose("A line about it", ""),
}


def _perks(about: str) -> Field:
    return Several(Said(about, Perk))


def _check_background(background: model.Background, fail: Fail) -> None:
    try:
        Trackers(background.stamina, background.health)
    except RuleError as error:
        fail("health", f"{error}.")


SKILL = Shape(Named, **NAMED)

BACKGROUND = Shape(
    model.Background,
    _check_background,
    **NAMED,
    stamina=Number("Stamina at the start", 1, TOP),
    health=Number("Health at the start. With Stamina, at most 8", 1, TOP),
    skills=Ratings(
        Number("A bonus for each skill or characteristic, such as `{ stealth = 1 }`", -8, 8),
        "skill",
    ),
    knack=Prose("A name for its perks", ""),
    items=Several(Name("What it starts with", "item")),
    perks=_perks("What it is good at"),
    ability=Name("What it can do a few times", "ability", "").new(),
    art=art("What its portrait wears", {"dress": DRESSES}),
)

ABILITY = Shape(
    partial(Item, kind=Kind.ABILITY),
    **NAMED,
    uses=Number("How many times in a game", 1, 9, 1),
    use=Several(Said("What each use does", Effect, in_use=True)),
    when=USES["when"],
)

TALENT = Shape(
    model.Talent,
    **NAMED,
    group=Text("The player picks one talent from each group"),
    perks=_perks("What it gives"),
)

ITEM = Shape(
    lambda worth, **values: Item(points=worth, **values),
    **NAMED,
    **USES,
    perks=_perks("What it gives while it is carried"),
    worth=Number("Its points, if it is carried out", 0, MOST_AMOUNT, 0).new(),
    good_for=Prose("Of a tool: the kind of roll that it helps", "").new(),
)

CONTRACT = Shape(
    model.Contract,
    **NAMED,
    goal=Said("What it asks", Goal),
    points=Number("Its fee, for one who gets home with the goal met", 0, MOST_AMOUNT),
    task=Prose("The goal in your own words", "").new(),
)

SURGE = Shape(Option, **NAMED, effects=effects("Applied on taking it"))
LASTING = SURGE.fields | {"perks": _perks("What it gives from then on")}
MUTATION = Shape(
    Option,
    **LASTING,
    family=Name("Its family", "family", "").new(),
    art=art("What it does to the portrait", {"trait": TRAITS}),
)


def _family(two: Option | None, three: Option | None, **values: Any) -> Family:
    return Family(gifts={n: gift for n, gift in ((2, two), (3, three)) if gift}, **values)


_FAMILY_GIFT = Shape(partial(Option, ""), **{k: f for k, f in LASTING.items() if k != "id"})
FAMILY = Shape(
    _family,
    **NAMED,
    two=Table("What a second mutation of it brings", _FAMILY_GIFT, None),
    three=Table("What a third brings", _FAMILY_GIFT, None),
)

DIFFICULTY = Shape(
    model.Difficulty,
    **NAMED,
    effects=effects("Applied at the start"),
    perks=_perks("What holds throughout"),
    par=Number("A par typed by hand, for a pack with no `[par]`", 0, MOST_PAR, 0).prose(),
)

PAR = Shape(
    dict,
    edition=Prose("The edition that was measured"),
    scores=Ratings(Number("The planner's mean score at each difficulty", 0, MOST_PAR)),
)

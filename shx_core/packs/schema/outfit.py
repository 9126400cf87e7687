"""Who sets out, with what, and what they can become."""

from shx_core.errors import RuleError
from shx_core.model import pack as model
from shx_core.model.phrases import Goal, Perk
from shx_core.packs.fields import Field, Name, Number, Said, Several, Text, effects
from shx_core.packs.grammar import MOST_AMOUNT
from shx_core.packs.schema.cards import ID
from shx_core.packs.tables import Fail, Ratings, Shape
from shx_core.rules.trackers import TOP, Trackers

MOST_PAR = 9999

NAMED: dict[str, Field] = {
    "id": ID,
    "name": Text("What the player sees it called"),
    "text": Text("A line about it", ""),
}


def _perks(about: str) -> Field:
    return Several(Said(about, Perk))


def _check_background(background: model.Background, fail: Fail) -> None:
    try:
        Trackers(background.stamina, background.health)
    except RuleError as error:
        fail("health", f"{error}.")


def _check_contract(contract: model.Contract, fail: Fail) -> None:
    goal = contract.goal
    if goal and goal.most and goal.amount > goal.most:
        fail("goal", f"Nobody can meet this: the most is {goal.most}.")


ABILITY = Shape(model.Named, **NAMED)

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
    knack=Text("A name for its perks", ""),
    items=Several(Name("What it starts with", "item")),
    perks=_perks("What it is good at"),
)

TALENT = Shape(
    model.Talent,
    **NAMED,
    group=Text("The player picks one talent from each group"),
    perks=_perks("What it gives"),
)

ITEM = Shape(
    model.Item,
    **NAMED,
    use=effects("What using it does, which uses it up"),
    perks=_perks("What it gives while it is carried"),
)

CONTRACT = Shape(
    model.Contract,
    _check_contract,
    **NAMED,
    goal=Said("What it asks", Goal),
    points=Number("Its fee, for one who gets home with the goal met", 0, MOST_AMOUNT),
)

SURGE = Shape(model.Option, **NAMED, effects=effects("Applied on taking it"))
MUTATION = Shape(model.Option, **SURGE.fields, perks=_perks("What it gives from then on"))

DIFFICULTY = Shape(
    model.Difficulty,
    **NAMED,
    effects=effects("Applied at the start"),
    perks=_perks("What holds throughout"),
    par=Number("A par typed by hand, for a pack with no `[par]`", 0, MOST_PAR, 0),
)

PAR = Shape(
    dict,
    edition=Text("The edition that was measured"),
    scores=Ratings(Number("The planner's mean score at each difficulty", 0, MOST_PAR)),
)

"""The pack itself, its land, and its lists."""

from typing import Any

from shx_core.model import pack as model
from shx_core.model.pack import RINGS, Ending, MapStyle, System, Topic
from shx_core.packs.art import GLYPHS
from shx_core.packs.fields import Colour, Flag, Name, Number, Several, Text, Word, effects
from shx_core.packs.grammar import MOST_AMOUNT
from shx_core.packs.schema import cards, outfit
from shx_core.packs.schema.outfit import NAMED
from shx_core.packs.tables import EMPTY, Entries, Fail, Shape, Table

FORMAT = 1

_USUAL = model.Clock()


def _landmark(ring: int | None, heart: bool, **values: Any) -> model.Landmark:
    return model.Landmark(ring=ring or (RINGS[-1] if heart else 0), heart=heart, **values)


def _check_landmark(landmark: model.Landmark, fail: Fail) -> None:
    if not landmark.ring:
        fail("ring", "This is missing.")


RESOLUTION = Shape(
    model.Resolution,
    system=Word("2d6 against a rating, or against two d20", list(System), System.SHX),
    partial_on_tie=Flag("SHX only: a total equal to the rating is a partial result"),
    bid_worth=Number("What each Stamina of a bid adds to the roll", 1, 4, 1),
)

WORDS = Shape(
    dict,
    x=Text("The third tracker", "X"),
    discovery=Text("What scores", "find"),
    discoveries=Text("More than one of them", "finds"),
    ring=Text("A band of depth", "ring"),
    gate=Text("The way in and out", "gate"),
    mutation=Text("A lasting gift of a rise in X", "change"),
    hazard=Text("What makes a site costly to enter", "hazard"),
    collection=Text("All that a player has ever found", "collection"),
)

COLOURS = Shape(
    dict,
    paper=Colour('The page, written `"#rrggbb"`'),
    ink=Colour("Text and drawings"),
    accent=Colour("The colour of X"),
)

PALETTE = Shape(
    lambda **themes: {theme: colours for theme, colours in themes.items() if colours},
    light=Table("For the light theme", COLOURS, None),
    dark=Table("For the dark theme", COLOURS, None),
)

CLOCK = Shape(
    model.Clock,
    start=Number("Risk in the first hour, before the ring's own is added", 1, 7, _USUAL.start),
    hours=Number("It rises by 1 each time that this many have passed", 1, 1000, _USUAL.hours),
    most=Number("Its limit. Perks change it within this, and then the guard", 1, 7, _USUAL.most),
)

GUARD = Shape(
    model.Guard,
    name=NAMED["name"],
    text=NAMED["text"],
    risk=Number("How much it lowers Risk", 1, 6, 1),
    price=effects("Paid each time that it turns a rise away"),
)

RING = Shape(
    model.Ring,
    name=Text("What the player sees it called", ""),
    points=Number("For a discovery", 0, MOST_AMOUNT),
    discovery=Number("A new site holds one on a d6 of at most this", 0, 6),
    risk=Number("Added to Risk", -6, 6, 0),
)

TERRAIN = Shape(
    model.Terrain,
    **NAMED,
    skill=Name("What challenges there tend to test", "skill"),
    glyph=Word("Its sign on the map", GLYPHS, "grass"),
    discovery=Number("Added to the ring's", -6, 6, 0),
)

LANDMARK = Shape(
    _landmark,
    _check_landmark,
    **NAMED,
    ring=Number("Its ring. Only the heart may leave it out", RINGS[0], RINGS[-1], None),
    glyph=Word("Its sign on the map", GLYPHS, "tower"),
    effects=effects("Applied at the first visit"),
    heart=Flag("Puts it on the deepest site, which always holds a discovery"),
)

EPILOGUE = Shape(
    model.Epilogue,
    ending=Word("The ending that it follows", list(Ending)),
    topic=Word("What it speaks of. The last line that fits from each is shown", list(Topic)),
    at_least=Number("How much of that topic it needs", 0, MOST_AMOUNT, 0),
    text=Text("The line, where `{best}` is the best find"),
)

PACK = Shape(
    dict,
    format=Number("The version of this format", 1, FORMAT, FORMAT),
    id=cards.ID,
    name=Text("Its name on the title screen"),
    blurb=Text("A line on the title screen", ""),
    opening=Text("The text shown at the gate, before the first step", ""),
    **RESOLUTION.fields,
    map=Word("The shape of the map", list(MapStyle), MapStyle.RINGS),
    hazard=effects("The price of entering a hazard"),
    supplies=Several(Name("What everyone starts with. Name an item twice for two", "item")),
    default_difficulty=Name("Left out, it is the middle one", "difficulty", ""),
    words=Table("What the page calls things", WORDS, EMPTY),
    palette=Table("The page's colours", PALETTE, EMPTY),
    risk=Table("How Risk rises with the hours", CLOCK, EMPTY),
    guard=Table("A stance that the player keeps up or drops between turns", GUARD, None),
    par=Table("What the review expects of a strong player. `shx par` writes it", outfit.PAR, None),
    ring=Entries("Exactly six, outermost first", RING),
    skill=Entries("What challenges test. At least one", outfit.ABILITY, "ability"),
    characteristic=Entries("What the Eyes test with a skill", outfit.ABILITY, "ability"),
    terrain=Entries("The kinds of site. At least one", TERRAIN, "terrain"),
    landmark=Entries("Sites that are on the map from the start", LANDMARK, "landmark"),
    background=Entries("Who can set out. At least one", outfit.BACKGROUND, "background"),
    talent=Entries("Further choices at outfit", outfit.TALENT, "talent"),
    item=Entries("Supplies and tools", outfit.ITEM, "item"),
    contract=Entries("Each seed offers three. At least one", outfit.CONTRACT, "contract"),
    mutation=Entries("Each rise in X offers two", outfit.MUTATION, "gift"),
    surge=Entries("Each rise in X offers all of them, beside the mutations", outfit.SURGE, "gift"),
    difficulty=Entries("Easiest first", outfit.DIFFICULTY, "difficulty"),
    epilogue=Entries("The lines that close a game", EPILOGUE),
    discovery=Entries("Cards that score their ring's points", cards.DISCOVERY, "card"),
    encounter=Entries("The other cards", cards.ENCOUNTER, "card"),
    foe=Entries("Encounters that are fought", cards.FOE, "card"),
)


def json_schema() -> dict[str, Any]:
    """A pack may be spread over several files, so none of them must have any one key."""
    about = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "An Understory pack"}
    return about | {key: part for key, part in PACK.schema().items() if key != "required"}

"""The pack itself, its land, and its lists."""

from typing import Any

from shx_core.model import pack as model
from shx_core.model.pack import MapStyle
from shx_core.model.resolution import Resolution, System
from shx_core.packs.art import GLYPHS
from shx_core.packs.fields import (
    Colour,
    Flag,
    Name,
    Number,
    Numbers,
    Prose,
    RingNumber,
    Several,
    Word,
    effects,
)
from shx_core.packs.grammar import MOST_AMOUNT
from shx_core.packs.schema import between, cards, outfit, story
from shx_core.packs.schema.outfit import NAMED
from shx_core.packs.tables import EMPTY, Entries, Fail, Shape, Table

FORMAT = 2
MOST_SATCHEL = 6

_USUAL = model.Clock()


def _check_landmark(landmark: model.Landmark, fail: Fail) -> None:
    if not landmark.ring and not landmark.heart:
        fail("ring", "This is missing.")


RESOLUTION = Shape(
    Resolution,
    system=Word("2d6 against a rating, or against two d20", list(System), System.SHX),
    partial_on_tie=Flag("SHX only: a total equal to the rating is a partial result"),
    bid_worth=Number("What each Stamina of a bid adds to the roll", 1, 4, 1),
)

WORDS = Shape(
    dict,
    x=Prose("The third tracker", "X"),
    discovery=Prose("What scores", "find"),
    discoveries=Prose("More than one of them", "finds"),
    ring=Prose("A band of depth", "ring"),
    gate=Prose("The way in and out", "gate"),
    mutation=Prose("A lasting gift of a rise in X", "change"),
    hazard=Prose("What makes a site costly to enter", "hazard"),
    collection=Prose("All that a player has ever found", "collection"),
    stamina=Prose("The first tracker", "Stamina").new(),
    health=Prose("The second", "Health").new(),
    hour=Prose("The time that a step takes", "hour").new(),
    hours=Prose("More than one of them", "hours").new(),
    point=Prose("The unit of the score", "point").new(),
    points=Prose("More than one of them", "points").new(),
    specimen=Prose("What can be taken from a discovery", "specimen").new(),
    specimens=Prose("More than one of them", "specimens").new(),
    satchel=Prose("What they are carried in", "satchel").new(),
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

_QUIET = model.Sound()
SOUND = Shape(
    model.Sound,
    air=Word("What is always to be heard", ["leaves", "hum", "wind", "water"], _QUIET.air),
    ground=Word("What is underfoot", ["earth", "boards", "stone"], _QUIET.ground),
    pitch=Number("The note that all is tuned to, in hertz", 55, 220, _QUIET.pitch),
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
    name=Prose("What the player sees it called", ""),
    points=Number("For a discovery", 0, MOST_AMOUNT),
    discovery=Number("A new site holds one on a d6 of at most this", 0, 6),
    risk=Number("Added to Risk", -6, 6, 0),
)

TERRAIN = Shape(
    model.Terrain,
    **NAMED,
    skill=Name("What challenges there tend to test", "skill"),
    glyph=Word("Its sign on the map", GLYPHS, "grass").prose(),
    discovery=Number("Added to the ring's", -6, 6, 0),
)

LANDMARK = Shape(
    model.Landmark,
    _check_landmark,
    **NAMED,
    ring=RingNumber("Its ring. Only the heart may leave it out", None),
    glyph=Word("Its sign on the map", GLYPHS, "tower").prose(),
    effects=effects("Applied at the first visit"),
    heart=Flag("Puts it on the deepest site, which holds a discovery or a card placed there"),
)

PACK = Shape(
    dict,
    format=Number("The version of this format. Write 2", 1, FORMAT, 1),
    id=cards.ID,
    name=Prose("Its name on the title screen"),
    author=Prose("Who made it. A reader is told before they keep it", ""),
    blurb=Prose("A line on the title screen", ""),
    opening=Prose("The text shown at the gate, before the first step", ""),
    **RESOLUTION.fields,
    map=Word("The shape of the map", list(MapStyle), MapStyle.RINGS),
    hazard=effects("The price of entering a hazard"),
    supplies=Several(Name("What everyone starts with. Name an item twice for two", "item")),
    default_difficulty=Name("Left out, it is the middle one", "difficulty", "").prose(),
    satchel=Number("How many specimens can be carried", 1, MOST_SATCHEL, 3).new(),
    thread_turns=Numbers(
        Number("For each thread that a seed deals, the first turn in which it may open", 1, 99),
        (2, 5),
    ).new(),
    timely=Number(
        "A ring's card whose `when` holds takes an encounter's place on a d6 of at most this",
        1,
        6,
        4,
    ).new(),
    rumour_fee=Number(
        "What a rumour pays, for each ring of its depth. With 0 there are none", 0, 20, 0
    ).new(),
    words=Table("What the page calls things", WORDS, EMPTY).prose(),
    palette=Table("The page's colours", PALETTE, EMPTY).prose(),
    sound=Table("What the page makes its sounds from", SOUND, EMPTY).prose(),
    risk=Table("How Risk rises with the hours", CLOCK, EMPTY),
    guard=Table("A stance that the player keeps up or drops between turns", GUARD, None),
    par=Table(
        "What the review expects of a strong player. `shx par` writes it", outfit.PAR, None
    ).prose(),
    mover=Table("Something on the map, shown a turn ahead", story.MOVER, None).new(),
    lost=Table("What is said of a surveyor from another game", between.LOST, EMPTY).new().prose(),
    ring=Entries("Three to eight, outermost first. Format 1 has exactly six", RING),
    skill=Entries("What challenges test. At least one", outfit.SKILL, "skill"),
    characteristic=Entries("What the Eyes test with a skill", outfit.SKILL, "skill"),
    terrain=Entries("The kinds of site. At least one", TERRAIN, "terrain"),
    landmark=Entries("Sites that are on the map from the start", LANDMARK, "landmark"),
    background=Entries("Who can set out. At least one", outfit.BACKGROUND, "background"),
    talent=Entries("Further choices at outfit", outfit.TALENT, "talent"),
    item=Entries("Supplies and tools", outfit.ITEM, "item"),
    ability=Entries("What a background can do a few times", outfit.ABILITY, "item").new(),
    contract=Entries("Each seed offers three. At least one", outfit.CONTRACT, "contract"),
    mutation=Entries("Each rise in X offers two", outfit.MUTATION, "gift"),
    family=Entries("Mutations that give more together", outfit.FAMILY, "family").new(),
    surge=Entries("Each rise in X offers all of them, beside the mutations", outfit.SURGE, "gift"),
    difficulty=Entries("Easiest first", outfit.DIFFICULTY, "difficulty"),
    twist=Entries(
        f"Each makes a grade, of which there may be {between.MOST_TWISTS}",
        between.TWIST,
        "twist",
        between.MOST_TWISTS,
    ).new(),
    letter=Entries(
        "A story across games, in order", between.LETTER, "letter", between.MOST_LETTERS
    ).new(),
    mark=Entries("The marks that the player is shown", story.MARK, "mark").new(),
    thread=Entries("Stories of a few scenes", story.THREAD, "thread").new(),
    ending=Entries("Endings with names of their own", story.FINALE, "ending").new(),
    epilogue=Entries("The lines that close a game", story.EPILOGUE).prose(),
    discovery=Entries("Cards that score their ring's points", cards.DISCOVERY, "card"),
    encounter=Entries("The other cards", cards.ENCOUNTER, "card"),
    foe=Entries("Encounters that are fought", cards.FOE, "card"),
)


def json_schema() -> dict[str, Any]:
    """A pack may be spread over several files, so none of them must have any one key."""
    about = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "An Understory pack"}
    return about | {key: part for key, part in PACK.schema().items() if key != "required"}

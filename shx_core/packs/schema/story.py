"""What a pack remembers, what moves, and how a game can end."""

from typing import Any

from shx_core.model.cards import Named, Variant
from shx_core.model.phrases import Perk
from shx_core.model.story import (
    USUAL_ENDINGS,
    Ending,
    Epilogue,
    Finale,
    Gait,
    Mark,
    Mover,
    Thread,
    Topic,
)
from shx_core.packs.art import ART_WORDS
from shx_core.packs.fields import Flag, Id, Name, Number, Prose, Said, Several, When, Word
from shx_core.packs.grammar import MOST_AMOUNT
from shx_core.packs.schema.cards import ID, MOST_VARIANTS, VARIANT, art
from shx_core.packs.schema.outfit import NAMED
from shx_core.packs.tables import Entries, Fail, Ratings, Shape

MOST_SEGMENTS = 24


def _check_mark(mark: Mark, fail: Fail) -> None:
    if mark.start > mark.most:
        fail("start", f"This cannot be above “most”, which is {mark.most}.")
    if mark.clock and mark.most > MOST_SEGMENTS:
        fail("most", f"A clock needs a “most” of up to {MOST_SEGMENTS}: its segments.")


MARK = Shape(
    Mark,
    _check_mark,
    **NAMED,
    start=Number("Its value at the gate", 0, MOST_AMOUNT, 0),
    most=Number("Its limit", 1, MOST_AMOUNT, MOST_AMOUNT),
    clock=Flag("Draws it in segments, beside the trackers").prose(),
    perks=Several(Said("What holds throughout, such as what it does at 0", Perk)),
)


def _thread(line: tuple[Variant, ...], ending: Any, **values: Any) -> Thread:
    return Thread(lines=line, endings={each.id: each.text for each in ending}, **values)


def _check_thread(thread: Thread, fail: Fail) -> None:
    if not thread.endings:
        fail("ending", "A thread needs a [[thread.ending]].")


_CLOSE = Shape(
    lambda id, text: Named(id, "", text),
    id=ID,
    text=Prose("Its line in the epilogue", ""),
)

THREAD = Shape(
    _thread,
    _check_thread,
    **NAMED,
    opens=Name("Its first scene, which has no ring", "card"),
    contract=Name("It is dealt first to one who took this contract", "contract", ""),
    unfinished=Prose("Its line in the epilogue, if it has not ended", ""),
    line=Entries(
        "Its line in the kit: the last that fits, each with `text` and `when`",
        VARIANT,
        most=MOST_VARIANTS,
    ).prose(),
    ending=Entries("Each has an `id` for `finish`, and a `text` for the epilogue", _CLOSE, "close"),
)

FINALE = Shape(
    lambda when, scores, **values: Finale(when=when, scores=scores or bool(when), **values),
    **NAMED,
    when=When("It is the ending of one who leaves by the gate while this holds"),
    scores=Flag("For one that `end` brings: it counts as getting home"),
)

EPILOGUE = Shape(
    Epilogue,
    ending=Word("The ending that it follows. Left out, any", list(Ending), None).new(
        Word("", USUAL_ENDINGS)
    ),
    topic=Id("What it speaks of. The last line that fits from each is shown").new(
        Word("", list(Topic))
    ),
    at_least=Number("How much it needs of the topic `ring`, `x` or `finds`", 0, MOST_AMOUNT, 0),
    when=When("What else it needs"),
    text=Prose("The line, where `{best}` is the best find"),
)

MOVER = Shape(
    Mover,
    **NAMED,
    moves=Word("Out from the heart; after the player; or from side to side", list(Gait)),
    start=Number("The hour after which it begins", 0, MOST_AMOUNT, 0),
    steps=Number("It makes so many steps", 1, 6, 1),
    hours=Number("In so many hours", 1, 24, 1),
    lag=Ratings(
        Number("Spreading: the steps by which it is late on each terrain", 0, 24), "terrain"
    ),
    beams=Number("Sweeping: how many there are", 1, 3, 1),
    perks=Several(Said("What holds on the sites that it covers", Perk)),
    art=art("What to draw", ART_WORDS),
)

"""What links one game to the next: letters, twists, and the surveyors who were lost."""

from shx_core.model.cards import Option
from shx_core.model.story import Letter, Lost
from shx_core.packs.fields import Name, Number, Prose, Several, When
from shx_core.packs.schema.outfit import LASTING, NAMED
from shx_core.packs.tables import Fail, Shape

MOST_LETTERS = 20
MOST_TWISTS = 10

_USUAL = Lost()


def _check_letter(letter: Letter, fail: Fail) -> None:
    if bool(letter.task) != bool(letter.when):
        fail("when" if letter.task else "task", "A “task” and its “when” go together.")


LETTER = Shape(
    lambda text, **values: Letter(text="", paragraphs=text, **values),
    _check_letter,
    id=NAMED["id"],
    name=NAMED["name"],
    done=Prose("Its first paragraph, if the task before it was done", ""),
    undone=Prose("Its first paragraph, if it came without that", ""),
    text=Several(Prose("Its other paragraphs")).prose(),
    signed=Prose("Who it is from", ""),
    task=Prose("What to try next, for the title screen. The last letter has none", ""),
    when=When("What must hold at a game's end for the task to be done").prose(),
    patience=Number("The next letter comes after so many games, done or not", 1, 20, 3).prose(),
    threads=Several(Name("Threads that are not dealt until it has come", "thread")),
    cards=Several(Name("The same, for cards that have an `at` or a `when`", "card")),
    backgrounds=Several(Name("Backgrounds that are not offered until then", "background")),
    contract=Name("A contract that no seed offers, and that it does", "contract", ""),
)

TWIST = Shape(Option, **LASTING)

LOST = Shape(
    Lost,
    fallen=Prose("On reaching one who died. `{name}` is their name", _USUAL.fallen),
    changed=Prose("On reaching one who was lost to X", _USUAL.changed),
    thanks=Prose("What is written to one who carries the notebook out", _USUAL.thanks),
)

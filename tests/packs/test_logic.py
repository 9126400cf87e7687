"""The faults that only a pack of format 2 can have, and what it leaves of format 1."""

import pytest

import shx_core as shx
from shx_core.packs.doubts import doubts
from shx_core.packs.edition import edition_of
from shx_core.packs.reader import read_pack
from tests.helpers import WRECK, first_step, option, perked, story

THREAD = {"id": "t", "name": "T", "opens": "a", "ending": [{"id": "over"}]}


@pytest.mark.parametrize(
    ("card", "changes", "message"),
    [
        (
            {"effects": ["mark trust", "ward 1 if trsut"]},
            {},
            "“trsut” is tested, but never set. Did you mean “trust”?",
        ),
        ({"effects": "ward 1 if homewrd"}, {}, "Did you mean “homeward”?"),
        ({"effects": "mark coin -1"}, {}, "“coin” is lowered, but never set"),
        ({"effects": "mark hour"}, {}, "already means something"),
        ({}, {"cards": [{"id": "a", "effects": "soon a"}]}, "This can never appear"),
        ({"effects": "ward 1 if met a"}, {"cards": [{"id": "a"}]}, "This can never appear"),
        ({}, {"ending": [{"id": "e", "name": "E"}]}, "no “end e” leads to it"),
        ({}, {"cards": [{"id": "a"}], "thread": [THREAD]}, "no “finish over” leads to it"),
        ({"option": [option("a", when="x > 1"), option("b", price="points -1")]}, {}, "no way out"),
        ({"option": [option("a", "then c1"), option("b", when="x > 1")]}, {}, "no way out"),
        (
            {"option": [option("a", "points -5", "gain line"), option("b")]},
            {},
            "gets the rest free",
        ),
        (
            {"option": [option("a", "lose line", "health +1"), option("b")]},
            {},
            "gets the rest free",
        ),
        ({"option": [option("a", price="check"), option("b")]}, {}, "cannot be a price"),
        ({"option": [option("a", price="points +1"), option("b")]}, {}, "cannot be a price"),
        (
            {"effects": "then a"},
            {"cards": [{"id": "a", "effects": "then c1"}]},
            "chain without end",
        ),
        ({}, perked("on rise: x +1"), "chain without end"),
        ({"effects": "next-roll +2"}, {}, "(P2)"),
        ({"effects": "delay 1"}, {}, "needs a [mover]"),
        ({"effects": "ward 1 if (x > 1)"}, {}, "no brackets"),
        ({"effects": "ward 1 if x >> 1"}, {}, "should be a test such as"),
        ({"effects": "ward 1 if " + " or ".join(["x"] * 13)}, {}, "the most is 12"),
        ({}, perked("on step: " + ", ".join(["check"] * 13)), "the most is 12"),
        ({"variant": [{"when": "has unicorn", "text": "…"}]}, {}, "no item, specimen or mutation"),
        ({}, {"ring": [{"points": 1, "discovery": 0}] * 9}, "3 to 8 rings"),
    ],
)
def test_a_fault_is_named_and_brings_no_other(card, changes, message):
    with pytest.raises(shx.PackError) as refusal:
        story(card, **changes)
    assert all(message in fault.message and fault.path for fault in refusal.value.faults)


@pytest.mark.parametrize(
    ("card", "changes"),
    [
        ({"effects": "mark trust"}, {}),
        ({"when": "x > 1"}, {}),
        ({}, {"satchel": 2}),
        ({}, perked("on rise: ward 1")),
    ],
)
def test_format_1_says_what_it_lacks(card, changes):
    with pytest.raises(shx.PackError, match="needs “format = 2”"):
        first_step(card, **changes)


def test_a_price_that_can_be_dodged_is_only_a_doubt_in_format_1():
    game = first_step({"option": [option("a", "points -5", "gain line"), option("b")]})
    assert all("gets the rest free" in fault.message for fault in doubts(game.pack))
    assert len(list(doubts(game.pack))) == 6


def test_an_id_may_have_digits_between_its_hyphens():
    assert (
        story({"effects": "then room-1-2"}, [{"id": "room-1-2", "effects": "points +1"}])
        .view()
        .points
    )


def test_an_edition_of_format_2_is_of_what_decides_play_and_nothing_else():
    def edition(card=None, **changes):
        return edition_of(story({"effects": "points +1 if x >= 2"} | (card or {}), **changes).pack)

    retold = {"text": "Other.", "variant": [{"when": "homeward", "text": "…"}], "repeats": False}
    respelt = {"effects": ["Points+1 if not X<2"]}
    assert edition() == edition(retold, words={"x": "Y"}, satchel=3) == edition(respelt)
    assert len({edition(), edition({"effects": "points +1 if x >= 3"}), edition(satchel=2)}) == 3


def test_the_wreck_is_the_same_pack_when_it_travels_as_data():
    wreck = shx.load_pack(WRECK)
    assert edition_of(read_pack(dict(reversed(wreck.source.items())))) == edition_of(wreck)


@pytest.mark.parametrize(
    ("letter", "message"),
    [
        ({"task": "Go deep"}, "go together"),
        ({}, "but the last needs a task"),
        ({"threads": ["octopuss"]}, "Did you mean “octopus”"),
        ({"backgrounds": [next(iter(shx.load_pack(WRECK).backgrounds))]}, "open from the start"),
        ({"cards": [shx.load_pack(WRECK).deck(1, discoveries=False)[0].id]}, "cannot wait"),
    ],
)
def test_a_letter_that_would_strand_a_story_is_a_fault(letter, message):
    letters = [{"id": "a", "name": "A"} | letter, {"id": "b", "name": "B"}]
    with pytest.raises(shx.PackError, match=message):
        read_pack({**shx.load_pack(WRECK).source, "letter": letters})

import json

import pytest

import shx_core as shx
from shx_core.session.lineage import Match, match, read_lines


def game(*actions, **changes):
    return json.dumps(
        json.loads(shx.new_game("forest", seed="moss").save()) | changes | {"actions": actions}
    )


def table(moves, done):
    return json.dumps({"format": "understory-table", "moves": list(moves), "done": done})


def matched(given, kept):
    return match(read_lines(given), read_lines(kept))


@pytest.mark.parametrize(
    ("given", "kept", "holds"),
    [
        (game(*"ab"), game(*"ab"), (True, True)),
        (game(), game(*"ab"), (True, False)),
        (game(*"abc"), game(*"ab"), (False, True)),
        (game(*"ab", version=9, checksum="x"), game(*"ab"), (True, True)),
        (game(*"ac"), game(*"ab"), None),
        (game(*"ab", seed="fern"), game(*"ab"), None),
        (game(*"ab", branch=True), game(*"ab"), None),
        (game(*"ab"), game(*"ab")[:50], None),
        (table("ab", 2), table("abc", 2), (True, True)),
        (table("abd", 3), table("abc", 2), (False, True)),
        (table("abd", 3), table("abc", 3), None),
        (table("", 0), table("abc", 3), None),
        (table("d", 1), table("abc", 0), None),
        (table("", 0), table("", 0), (True, True)),
    ],
)
def test_two_records_are_the_same_if_one_holds_the_other(given, kept, holds):
    assert matched({"g": given}, {"k": kept}) == ({"g": Match("k", *holds)} if holds else {})


def test_each_record_is_matched_once_by_its_id_or_else_to_the_nearest():
    kept = {"long": game(*"abcd"), "short": game(*"a")}
    assert matched({"": game(*"abc")}, kept)[""].id == "long"
    assert matched({"short": game(*"abc")}, kept)["short"].id == "short"
    found = matched({"x": game(*"abc"), "y": game(*"abcd"), "z": game(*"abc")}, kept)
    assert {given: each.id for given, each in found.items()} == {"y": "long", "x": "short"}

import json
import pickle
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import shx_core as shx
from shx_core import MissingPack, SaveError
from shx_core.packs.edition import edition_of
from shx_core.packs.reader import read_pack
from tests.helpers import STARTER, play, starter_data

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


@pytest.fixture(scope="module")
def game():
    game = shx.new_game("forest", seed="苔 <b>moss</b>", outfit=shx.Outfit(name='Zoë "عين" 🌿'))
    play(game, most=20)
    return game


def altered(game, **changes):
    return json.dumps(json.loads(game.save()) | changes)


@pytest.mark.parametrize(
    "saved_again",
    [
        lambda text: f"\ufeff{text}\r\n",
        lambda text: json.dumps(json.loads(text), indent=4, sort_keys=True).replace("\n", "\r\n"),
        lambda text: unicodedata.normalize("NFD", text),
    ],
)
def test_a_save_survives_an_editor(game, saved_again):
    assert shx.load_game(saved_again(game.save())).view() == game.view()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"version": 3}, "newer release"),
        ({"checksum": "000000"}, "altered"),
        ({"actions": ["move:heart"]}, "out of step at action 1"),
        ({"actions": ["leave"] * 10_001}, "too many actions"),
        ({"seed": 7}, "“seed” is missing or of the wrong kind"),
        ({"format": "understory-table"}, "it is a saved table"),
        ({"edition": "0" * 10}, "needs the pack “forest”, edition 0000000000"),
    ],
)
def test_a_bad_save_names_its_cause(game, changes, cause):
    with pytest.raises(SaveError, match=cause):
        shx.load_game(altered(game, **changes))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{" + " " * 20_000_000, "too large"),
        ('{"a":' * 100_000, "nested"),
        ('{"a":[' + "[]," * 6_000_000, "too many values"),
        ('{"b":[' + '"",' * 6_000_000, "too many values"),
        ('{"a":"\\\\",' + '"a":[' * 99, "nested"),
        ('{"a":' + "9" * 9000 + "}", "too long"),
        ("{“format”: 1}", "curly quotes"),
        ('{"format": "underst', "cut short"),
    ],
    ids=lambda value: value[:12],
)
def test_text_past_the_limits_is_refused(text, cause):
    with pytest.raises(SaveError, match=cause):
        shx.load_game(text)


def opens_or_is_refused(text):
    try:
        return isinstance(shx.load_game(text), shx.Game)
    except SaveError as error:
        return bool(str(error))


@given(st.text() | st.text().map("{".__add__) | st.text().map("#watch=".__add__))
def test_any_text_gives_a_game_or_a_save_error(text):
    assert opens_or_is_refused(text)


@given(st.data())
def test_any_value_in_any_field_gives_a_game_or_a_save_error(game, data):
    save = json.loads(game.save())
    holder = data.draw(st.sampled_from([save, save["outfit"]]))
    holder[data.draw(st.sampled_from([*holder, "source"]))] = data.draw(JSON)
    assert opens_or_is_refused(json.dumps(save))


def test_a_save_carries_a_pack_that_is_not_built_in_and_a_link_names_it():
    game = shx.new_game(STARTER, seed="moss")
    play(game)
    assert shx.load_game(game.save()).view() == game.view()
    with pytest.raises(MissingPack, match="sea-caves"):
        shx.load_game(game.link("watch"))


def test_brackets_in_text_are_not_nesting_and_half_a_character_can_be_saved_again():
    save = json.loads(shx.new_game(STARTER, seed="moss").save())
    save["source"]["blurb"] = '\ud800 \\" ' + "[" * 99
    again = shx.load_game(json.dumps(save)).save().encode()
    assert json.loads(again) == save


def test_errors_cross_between_processes_whole():
    fault = shx.Fault("a.toml", "id", "This is missing.")
    for error in shx.PackError([fault]), MissingPack("fen", "0a"), shx.RuleError("No", "T1"):
        twin = pickle.loads(pickle.dumps(error))
        assert (type(twin), str(twin), vars(twin)) == (type(error), str(error), vars(error))


@pytest.mark.parametrize("format", [1, 2])
def test_prose_art_palette_and_defaults_are_no_part_of_an_edition(format):
    data = starter_data() | {"format": format}
    edition = edition_of(read_pack(data))
    data["discovery"][0] |= {"name": "A Flask", "text": "New words.", "art": {}, "effects": []}
    data |= {"palette": {}, "bid_worth": 1}
    assert edition_of(read_pack(data)) == edition
    data["ring"][0]["points"] += 1
    assert edition_of(read_pack(data)) != edition

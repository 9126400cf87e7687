import copy
import difflib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import shx_core as shx
from shx_core import PackError
from shx_core.analysis.trial import try_pack
from shx_core.packs.doubts import doubts
from shx_core.packs.files import load_files
from shx_core.packs.reader import read_pack
from shx_core.packs.spelling import MOST_GUESSES
from tests.helpers import STARTER, starter_data


def faults_after(*edits):
    files = {file.name: file.read_text("utf-8") for file in STARTER.iterdir()}
    for old, new in edits:
        [name] = [name for name, text in files.items() if old in text]
        files[name] = files[name].replace(old, new, 1)
    try:
        faults = try_pack(load_files({name: text.encode() for name, text in files.items()}))
    except PackError as error:
        faults = error.faults
    return [str(fault) for fault in faults]


def test_every_fault_is_reported_at_once_with_its_file_card_and_field():
    faults = faults_after(
        ("rating = 8", "ratting = 8"),
        ('skill = "swimming"\nrating', 'skill = "swiming"\nrating'),
        ('supplies = ["biscuit"', 'supplies = ["biscut"'),
        ('["ward 1"]', '["wadr 1"]'),
    )
    assert set(faults) == {
        "cards.toml:31: discovery “lantern”, effects: “wadr 1” is not something that can be "
        "written here. Did you mean “ward”?",
        "cards.toml:130: encounter “turn”, challenge, skill: There is no skill “swiming”. "
        "Did you mean “swimming”?",
        "cards.toml:69: encounter “wrack”, challenge, ratting: There is no such field here. "
        "Did you mean “rating”?",
        "pack.toml:11: supplies: There is no item “biscut”. Did you mean “biscuit”?",
    }


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"sunlight"\nring = 1', '"sunlight"\nring = 2', "Ring 1 has no encounter"),
        ('"comb"\nring = 2', '"comb"\nring = 1', "Ring 2 has no discovery"),
        ('id = "comb"', 'id = "coin"', "used twice"),
        ('success = { text = "It lets you go, this once." }', "", "success: This is missing"),
        ('"seal"\nring = 3', '"seal"', "can never appear"),
        ("stamina = 3", "stamina = 5", "rule T3"),
        ('"#0b6470"', '"red; background: url(x)"', "six hex digits"),
        ('figure = "comb"', 'figure = "<script>"', "not known here"),
        ('use = ["stamina +2"]', 'use = ["gain biscuit"]', "again and again"),
        ("format = 2", "format = 3", "newer release"),
        ('"The Sea Caves"', "“The Sea Caves”", "curly quotes"),
        ('map = "rooms"', "map = " + "[" * 5000, "nested too deeply"),
        ('map = "rooms"', "a." * 50_000 + "a = 1", "nested too deeply"),
        ('map = "rooms"', '"a b".' * 20_000 + "a = 1", "nested too deeply"),
        ('map = "rooms"', "[" + "'#'\t.\t" * 20_000 + "a]", "nested too deeply"),
        ('use = ["stamina +2"]', 'use = ["stamina -1 else gain biscuit", "gain biscuit"]', "again"),
        (
            'name = "Tarred line"',
            'name = "L"\n[[item]]\nid = "z"\nname = "Z"\nuse = "gain z"',
            "“z”, use",
        ),
        ('"The Sea Caves"', f'"{"a" * 2001}"', "too long"),
    ],
    ids=lambda value: value[:16],
)
def test_a_fault_names_its_cause(old, new, cause):
    assert any(cause in fault for fault in faults_after((old, new)))


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ('["ward 1"]', '["salt +1"]', "should be written “x +1”"),
        ('["ward 1"]', '["lose 1 health"]', "should be written “health -1”"),
        ('["ward 1"]', '["gain 2 Stamina if homeward"]', "“stamina +2 if homeward”"),
        ('["ward 1"]', '["ward 1 if salt > 2"]', "If you mean “x”, write that"),
        ('"swimming"\nrating', '"luck"\nrating', "Use one of: climbing, swimming; or add"),
        ('["ward 1"]', '["health -1, hours +1"]', "List each by itself"),
        ('["ward 1"]', '["x +1 if stamina is low"]', "“stamina <= 2”"),
        ('figure = "comb"', 'figure = "moth"', 'write subject = "moth"'),
        ('figure = "comb"', 'figure = "rocket"', "under Art in the pack reference"),
        ('[[discovery]]\nid = "comb"', '[discovery]\nid = "comb"', "double brackets"),
        ('[[discovery]]\nid = "comb"', 'id = "comb"', "“id” is set twice"),
        ('"A Whalebone Comb"', '"A Whalebone\nComb"', "not closed on its line"),
        ('{ figure = "comb",', '{\nfigure = "comb",', "all on one line"),
        ('map = "rooms"', "map = rooms", "put text in straight quotes"),
        ('"#1d2b2e"', '"#d0d0d0"', "Make it darker"),
        ('id = "comb"', 'id = "coin"', "used twice"),
        ('id = "wrack"', 'id = "sunlight"', "used twice"),
        ('"seal"\nring = 3', '"seal"\nring = "3"', "a whole number"),
        ('"seal"\nring = 3', '"seal"\nrign = 3', "Did you mean “ring”"),
        ('[[encounter]]\nid = "sunlight"', '[[encounters]]\nid = "sunlight"', "no such field"),
        ('["ward 1"]', '["mrak lit", "ward 1 if lit"]', "Did you mean “mark”"),
    ],
    ids=lambda value: value[:16],
)
def test_one_slip_is_one_fault_that_says_what_to_write(old, new, advice):
    [fault] = faults_after((old, new))
    assert advice in fault


def test_a_price_that_can_be_dodged_for_a_mark_is_a_warning():
    data = starter_data() | {"format": 2}
    data["encounter"][2]["option"][1]["effects"] = ["lose biscuit", "mark kind"]
    [doubt] = doubts(read_pack(data))
    assert doubt.message.endswith("Make it a “price”.")


def test_faint_ink_in_format_1_is_only_a_warning():
    faint = {"light": {"paper": "#ffffff", "ink": "#eeeeee", "accent": "#000000"}}
    [doubt] = doubts(read_pack(starter_data() | {"format": 1, "palette": faint}))
    assert doubt.path == ("palette", "light", "ink")


def test_a_fault_of_the_whole_pack_is_not_laid_at_one_files_door():
    [fault] = faults_after(('"sunlight"\nring = 1', '"sunlight"\nring = 2'))
    assert fault == "encounter: Ring 1 has no encounter. Every ring needs one."


@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''", '"" # '])
def test_prose_with_many_stops_is_not_taken_for_a_key(quote):
    drips = quote + "Drip. " * 40 + quote
    assert (
        faults_after(('"Low water, a lamp, and six chambers of what the sea has kept."', drips))
        == []
    )


def test_the_work_of_guessing_grows_no_faster_than_the_faults(monkeypatch):
    compared, compare = [], difflib.get_close_matches
    monkeypatch.setattr(
        difflib,
        "get_close_matches",
        lambda w, known, n: compared.extend(known) or compare(w, known, n),
    )
    data, card = starter_data(), {"name": "E", "text": "t", "ring": 1}
    data["encounter"] += [
        card | {"id": f"card-{n}-end", "effects": f"echo card-{n}-edn"} for n in range(600)
    ]
    with pytest.raises(PackError) as refusal:
        read_pack(data)
    assert len(refusal.value.faults) == 600
    assert refusal.value.faults[123].message.endswith("Did you mean “card-123-end”?")
    assert len(compared) <= 16 * MOST_GUESSES


def places(value):
    keys = range(len(value)) if isinstance(value, list) else value
    for key in keys:
        yield value, key
        if isinstance(value[key], list | dict):
            yield from places(value[key])


ODD = [None, -1, 10**30, 1.5, True, "", "x +1", [], [[]], [1], [{}], {}, {"a": {}}]
DATA = starter_data()


@settings(max_examples=400)
@given(st.data())
def test_any_value_anywhere_gives_a_pack_that_starts_or_its_faults(data):
    source = copy.deepcopy(DATA)
    every = list(places(source))
    holder, key = every[data.draw(st.integers(0, len(every) - 1))]
    holder[key] = data.draw(st.sampled_from(ODD))
    try:
        assert shx.new_game(read_pack(source), seed="moss").view().actions
    except PackError:
        return

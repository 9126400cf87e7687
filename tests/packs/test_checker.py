import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import shx_core as shx
from shx_core import PackError
from shx_core.analysis.trial import try_pack
from shx_core.packs.files import load_files
from shx_core.packs.reader import read_pack
from tests.helpers import STARTER, starter_data


def faults_after(*edits):
    files = {file.name: file.read_text("utf-8") for file in STARTER.iterdir()}
    for old, new in edits:
        [name] = [name for name, text in files.items() if old in text]
        files[name] = files[name].replace(old, new, 1)
    with pytest.raises(PackError) as refusal:
        try_pack(load_files({name: text.encode() for name, text in files.items()}))
    return [str(fault) for fault in refusal.value.faults]


def test_every_fault_is_reported_at_once_with_its_file_card_and_field():
    faults = faults_after(
        ("rating = 8", "ratting = 8"),
        ('skill = "swimming"\nrating', 'skill = "swiming"\nrating'),
        ('supplies = ["biscuit"', 'supplies = ["biscut"'),
        ('["ward 1"]', '["wadr 1"]'),
    )
    assert sorted(faults) == [
        "cards.toml: discovery “lantern”, effects: “wadr 1” is not something that can be written "
        "here. Did you mean “ward”?",
        "cards.toml: encounter “turn”, challenge, skill: There is no skill “swiming”. "
        "Did you mean “swimming”?",
        "cards.toml: encounter “wrack”, challenge, ratting: There is no such field here. "
        "Did you mean “rating”?",
        "pack.toml: supplies: There is no item “biscut”. Did you mean “biscuit”?",
    ]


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
        ('id = "sea-caves"', 'id = "sea-caves"\nformat = 2', "newer release"),
        ('"The Sea Caves"', "“The Sea Caves”", "curly quotes"),
        ('map = "rooms"', "map = " + "[" * 5000, "nested too deeply"),
        ('map = "rooms"', "a." * 50_000 + "a = 1", "nested too deeply"),
        ('"The Sea Caves"', f'"{"a" * 2001}"', "too long"),
    ],
    ids=lambda value: value[:16],
)
def test_a_fault_names_its_cause(old, new, cause):
    assert any(cause in fault for fault in faults_after((old, new)))


def test_a_fault_of_the_whole_pack_is_not_laid_at_one_files_door():
    [fault] = faults_after(('"sunlight"\nring = 1', '"sunlight"\nring = 2'))
    assert fault == "encounter: Ring 1 has no encounter. Every ring needs one."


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

import pickle
import tomllib

import fastjsonschema
import pytest

import shx_core as shx
from shx_core.packs.edition import edition_of
from shx_core.packs.files import load_files
from shx_core.packs.origins import Origins
from shx_core.packs.reader import read_pack
from shx_core.packs.schema.pack import json_schema
from tests.helpers import ROOT, STARTER, starter_data
from tools.odd_packs import odd_pack

validate = fastjsonschema.compile(json_schema(), use_default=False, detailed_exceptions=False)

AWKWARD = """\
title = "a [[fake]] = heading" # [[another]]
"quoted.key" = 1.5
prose = '''
[[item]]
'''
[[item]]
use = [
  "one", # ]
  "two",
]
[[item.option]]
a.b = { c = [1, { d = 2 }] }
[[item]]
[[item.option]]
[[item.option]]
[ item . 'x y' ]
z = 1979-05-27 07:32:00.5
"""


def test_every_file_of_every_pack_fits_the_json_schema():
    files = [*(ROOT / "content").glob("*/*.toml"), *STARTER.glob("*.toml")]
    parts = [tomllib.loads(file.read_text("utf-8")) for file in files]
    for part in *parts, *map(odd_pack, range(3)):
        assert validate(part) == part


@pytest.mark.parametrize(
    "change",
    [{"sytem": "shx"}, {"bid_worth": 5}, {"map": "maze"}, {"ring": [{"points": 1}]}, {"id": "a b"}],
)
def test_the_json_schema_and_the_reader_refuse_alike(change):
    with pytest.raises(fastjsonschema.JsonSchemaException):
        validate(starter_data() | change)
    with pytest.raises(shx.PackError):
        read_pack(starter_data() | change)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("path", "line"),
    [
        (("quoted.key",), 2),
        (("item", 0), 6),
        (("item", 0, "use", 1), 9),
        (("item", 0, "option", 0, "a", "b", "c", 1, "d"), 12),
        (("item", 1, "missing"), 13),
        (("item", 1, "option", 1), 15),
        (("item", 1, "x y", "z"), 17),
    ],
)
def test_a_path_is_traced_to_its_line(path, line, line_end):
    text = AWKWARD.replace("\n", line_end)
    origins = Origins({"pack.toml": text})
    assert tomllib.loads(text)
    assert origins.line("pack.toml", path) == line


def test_a_fault_has_a_path_in_the_pack_and_a_line_in_its_own_file():
    files = {file.name: file.read_bytes() for file in STARTER.iterdir()}
    files["z.toml"] = b'\n[[item]]\nid = "z"\nname = "Z"\nuse = [\n"check",\n"chek"]'
    with pytest.raises(shx.PackError) as refusal:
        load_files(files)
    [fault] = pickle.loads(pickle.dumps(refusal.value)).faults
    file, place, _ = fault
    assert (file, place, fault.line) == ("z.toml", "item “z”, use", 7)
    assert fault.path == ("item", len(starter_data()["item"]), "use", 1)


def test_a_pack_may_name_its_default_difficulty_within_one_edition():
    levels = [{"id": id, "name": id.title()} for id in ("calm", "fair", "foul")]
    usual = read_pack(starter_data() | {"difficulty": levels})
    named = read_pack(usual.source | {"default_difficulty": "Foul"})
    assert [shx.new_game(pack).view().kit.difficulty for pack in (usual, named)] == ["fair", "foul"]
    assert edition_of(named) == edition_of(usual)
    with pytest.raises(shx.PackError, match=r"no difficulty “fowl”\. Did you mean “foul”"):
        read_pack(usual.source | {"default_difficulty": "fowl"})

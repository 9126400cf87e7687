from itertools import pairwise

import pytest

import shx_core as shx
from shx_core.advice.way_home import way_home
from tests.helpers import pack_of, walk, wander


def test_the_route_runs_by_known_paths_to_the_gate(pack):
    game = shx.new_game(pack, seed="fern")
    for _ in wander(game, 3):
        view = game.view()
        way = way_home(view)
        assert 0 <= way.chance <= 1
        if not view.result:
            assert (view.site, *way.route)[-1] == "gate"
            assert all(b in view.chart[a].paths for a, b in pairwise((view.site, *way.route)))
    assert game.view().turn > 5


@pytest.mark.parametrize(("steps", "chance", "word"), [(2, 1, "safe"), (3, 0, "dire")])
def test_a_certain_fate_is_foretold(steps, chance, word):
    game = walk(shx.new_game(pack_of({"effects": ["health -1"]}, surge=[]), seed="moss"), steps)
    way = way_home(game.view())
    assert (way.chance, way.word) == (pytest.approx(chance), word)


def test_the_checks_on_the_way_are_counted():
    pack = pack_of(
        difficulty=[{"id": "late", "name": "Late", "effects": ["x +5", "ward 3"]}],
        risk={"start": 4, "most": 4},
        surge=[],
        mutation=[],
    )
    game = walk(shx.new_game(pack, seed="moss"), 3)
    assert way_home(game.view()).chance == pytest.approx(0.75**2)

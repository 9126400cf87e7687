from itertools import pairwise

import pytest

import shx_core as shx
from shx_core.advice.way_home import way_home
from shx_core.view.signs import signs
from tests.helpers import challenge, first_step, pack_of, perked, starter_data, walk, wander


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


@pytest.mark.parametrize(("steps", "chance"), [(2, 1), (3, 0)])
def test_a_certain_fate_is_foretold(steps, chance):
    game = walk(shx.new_game(pack_of({"effects": ["health -1"]}, surge=[]), seed="moss"), steps)
    assert game.chance_home() == pytest.approx(chance)


@pytest.mark.parametrize(
    ("perk", "card", "chance"),
    [
        ("every 3 turns: health -6", None, 0),
        ("every 3 turns: x +6", None, 0),
        ("every 4 turns: health -6", None, 1),
        ("on failure: health -6", challenge(rating=18, skill="swimming"), 0),
        ("on success: x +6", challenge(rating=2), 0),
        ("on failure: health -6", challenge(rating=2), 1),
    ],
)
def test_a_trigger_on_the_way_is_foreseen(perk, card, chance):
    """Two steps in, there is one more turn to live through."""
    game = shx.new_game(pack_of(card, **perked(perk)), seed="moss")
    for _ in range(2):
        walk(game)._session.state.scene = None
    assert game.chance_home() == pytest.approx(chance, abs=0.001)


def test_a_terrain_that_kills_is_foreseen_and_signed():
    [terrain, *_] = starter_data()["terrain"]
    pack = pack_of(terrain=[terrain | {"discovery": 0}], **perked(f"in {terrain['id']}: health -1"))
    game = walk(shx.new_game(pack, seed="moss"), 3)
    assert game.chance_home() == 0
    view = game.view()
    assert ("Knack: −1 Health", "bad") in signs(view, view.chart[view.here.paths[0]])


def test_the_chance_is_certain_at_the_gate_and_once_the_game_is_over():
    game = shx.new_game("forest", seed="moss")
    assert game.chance_home() == 1
    game.act("leave")
    assert game.chance_home() == 1
    assert first_step({"effects": ["health -6"]}).chance_home() == 0


def test_the_checks_on_the_way_are_counted():
    pack = pack_of(
        difficulty=[{"id": "late", "name": "Late", "effects": ["x +5", "ward 3"]}],
        risk={"start": 4, "most": 4},
        surge=[],
        mutation=[],
    )
    game = walk(shx.new_game(pack, seed="moss"), 3)
    assert way_home(game.view()).chance == pytest.approx(0.75**2)

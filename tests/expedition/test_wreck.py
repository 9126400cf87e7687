"""The example of format 2 does what it is there to show."""

import pytest

import shx_core as shx
from shx_core.analysis.coverage import coverage_of
from shx_core.analysis.simulation import simulate
from shx_core.expedition.state import Scene
from tests.helpers import WRECK, offered


@pytest.fixture(scope="module")
def wreck():
    return shx.load_pack(WRECK)


def facing(wreck, card, **values):
    game = shx.new_game(wreck, seed="moss")
    game.act(offered(game)[0])
    state = game._session.state
    state.scene, state.gifts = Scene(wreck.cards[card], state.site), ()
    state.values |= {"points": 0} | values
    return game


def choices(game):
    return [id.removeprefix("choose:") for id in offered(game) if id.startswith("choose")]


def test_the_trader_serves_until_the_points_run_out(wreck):
    game = facing(wreck, "barman", points=7, **{"mark/air": 1})
    game.act("choose:air")
    game.act("choose:air")
    assert (choices(game), game.view().value("mark/air")) == (["leave"], 7)


@pytest.mark.parametrize("clues", [2, 3])
def test_three_clues_open_the_accusation(wreck, clues):
    assert ("accuse" in choices(facing(wreck, "purser", **{"mark/clues": clues}))) is (clues == 3)


def test_the_planner_minds_its_air_and_brings_up_the_log(wreck):
    met = coverage_of(wreck, simulate(wreck, "planner", "normal", "dive", range(30)))
    assert met.endings["log-comes-up"] > 0.1
    assert met.endings["health"] < 0.2
    assert met.threads["octopus"]["ended"] > 0.5

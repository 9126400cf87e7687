from dataclasses import replace

import pytest

import shx_core as shx
from shx_core.advice.bots import BOTS
from shx_core.expedition.chance import Chance
from shx_core.expedition.world import make_world
from shx_core.view.view import View
from tests.helpers import challenge, first_step, play


@pytest.mark.parametrize("bot", BOTS)
def test_no_choice_changes_when_only_hidden_state_does(pack, bot):
    game = shx.new_game(pack, seed="moss")
    actions = play(game, bot)
    assert game.view().result
    elsewhere = make_world(pack, Chance("another seed"))
    for moment, action in zip(game._session.moments, actions, strict=False):
        view = View(replace(moment.state, world=elsewhere, gifts_taken=99))
        assert not hasattr(view, "world")
        assert BOTS[bot](view, Chance("tests")) == action


def test_the_planner_bids_by_the_stakes():
    def bid(failure):
        game = first_step({"effects": ["points +40"], **challenge(failure=failure)})
        return int(BOTS["planner"](game.view(), Chance("")).rpartition(":")[2])

    assert bid([]) == 0
    assert bid(["health -4"]) >= 3


def test_each_baseline_keeps_its_habit(pack):
    def played(bot):
        game = shx.new_game(pack, seed="fern")
        actions = play(game, bot)
        moments = zip(game._session.moments, actions, strict=False)
        return game, [(m.state.trackers, a) for m, a in moments if a.startswith("roll")]

    assert {action for _, action in played("no-bid")[1]} == {"roll:0:0"}
    assert all(action.startswith("roll:0:") for _, action in played("max-bid")[1])
    assert any(
        action == f"roll:0:{dice.most_bid}" != "roll:0:0" for dice, action in played("max-bid")[1]
    )
    assert played("turn-at-3")[0].view().deepest == 3

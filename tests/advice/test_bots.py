import pytest

import shx_core as shx
from shx_core.advice.bots import BOTS, PATIENCE
from shx_core.analysis.simulation import simulate
from shx_core.expedition.chance import Chance
from shx_core.expedition.maps import GATE
from shx_core.packs.reader import read_pack
from tests.helpers import challenge, first_step, pack_of, perked, play, starter_data
from tools.odd_packs import odd_pack
from tools.odd_stories import odd_story


class Forbidden:
    def __getattribute__(self, name):
        raise AssertionError(f"The world was asked for its {name}.")


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_that_is_handed_the_whole_state_never_looks_at_the_world(pack, bot):
    game = shx.new_game(pack, seed="moss")
    actions = play(game, bot)
    assert game.view().result
    for moment, action in zip(game._session.moments, actions, strict=False):
        state = moment.state.copy()
        state.world = Forbidden()
        assert str(BOTS[bot](state, Chance("tests"))) == action


@pytest.mark.parametrize(
    ("does", "wanted"),
    [
        ({"perks": "every 1 turns: health -6"}, False),
        ({"perks": "on discovery: x +6"}, False),
        ({"use": "health -6"}, False),
        ({"perks": "points +5"}, True),
        ({"use": "points +5"}, True),
    ],
)
def test_the_planner_takes_an_item_for_what_it_does(does, wanted):
    items = [*starter_data()["item"], {"id": "idol", "name": "Idol", **does}]
    take = {"id": "take", "label": "Take", "effects": ["gain idol"]}
    leave = {"id": "leave", "label": "Leave", "effects": ["points +1"] * wanted}
    card = {"effects": ["points +9"], "option": [take, leave]}
    game = first_step(card, item=items)
    assert (play(game, most=1) == ["choose:take"]) is wanted


def test_the_planner_does_not_take_the_step_that_would_kill_it():
    pack = pack_of({"effects": ["points +5"]}, **perked("every 3 turns: health -6"))
    game = shx.new_game(pack, seed="moss")
    play(game)
    assert game.view().result.ending == "home"


def test_the_planner_goes_home_from_a_pack_that_cannot_hurt_it():
    finds = [{"id": f"f{ring}", "name": "F", "text": "…", "ring": ring} for ring in range(1, 7)]
    game = shx.new_game(pack_of(ring=starter_data()["ring"], discovery=finds), seed="moss")
    play(game)
    assert game.view().site == GATE
    assert PATIENCE < game.view().turn < PATIENCE + 15


@pytest.mark.parametrize("author", [odd_pack, odd_story])
@pytest.mark.parametrize("number", [0, 5, 7, 8, 15, 20])
def test_the_planner_gets_home_in_odd_packs(number, author):
    endings = simulate(read_pack(author(number)), "planner", "normal", "odd", range(6)).endings
    assert endings["home"]
    assert not endings["endless"]


def test_the_planner_bids_by_the_stakes():
    def bid(failure):
        game = first_step({"effects": ["points +40"], **challenge(failure=failure)})
        return BOTS["planner"](game.view(), Chance("")).bid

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
    walked = [place for place in played("turn-at-3")[0].view().chart.values() if place.visits]
    assert max(place.home for place in walked) == 6, "two steps a ring"


def test_the_satchels_baselines_keep_their_habits():
    def packing(bot):
        games = (shx.new_game("forest", seed=seed) for seed in ("moss", "fern", "ivy"))
        return [[a[:4] for a in play(game, bot) if a.startswith(kinds)] for game in games]

    kinds = "take", "swap", "drop", "escape"
    assert packing("empty-handed") == [[], [], []]
    assert {action for game in packing("hoarder") for action in game} == {"take"}
    assert any("swap" in game for game in packing("planner"))

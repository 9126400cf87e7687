from collections import Counter

import pytest

import shx_core as shx
from shx_core.advice.bots import BOTS, bots_for
from shx_core.analysis.balance import balance_table
from shx_core.analysis.simulation import RUN, simulate
from shx_core.analysis.tally import Tally, share_interval
from tests.helpers import STARTER, WRECK, pack_of


def test_the_figures_do_not_depend_on_how_the_games_are_shared_out():
    def run(numbers):
        return simulate(shx.load_pack("forest"), "random", "normal", "moss", numbers)

    shared = run(range(RUN, RUN + 3))
    shared.add(run(range(RUN)))
    assert shared == run(range(RUN + 3))
    assert shared.games == RUN + 3


def test_means_medians_and_intervals():
    tally = Tally(scores=Counter({0: 50, 10: 50}), turns=Counter({5: 49, 20: 2, 90: 49}))
    assert (tally.mean_score, tally.median_turns) == (5, 20)
    assert tally.score_margin == pytest.approx(0.985, abs=0.001)
    assert share_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=0.0001)


@pytest.mark.parametrize(("no_bid", "met"), [(76, True), (77, False)])
def test_a_balance_row_is_met_only_at_its_target(no_bid, met):
    def scoring(score):
        one = Counter({("a", score): 1})
        return Tally(Counter({score: 1}), depths=Counter({6: 1}), by_background=one)

    bots = dict.fromkeys(BOTS, scoring(50)) | {"planner": scoring(100), "no-bid": scoring(no_bid)}
    rows = {row.question: row.met for row in balance_table(shx.load_pack(STARTER), bots, {})}
    assert rows["Is the bid a decision?"] is met


def test_a_row_or_a_bot_that_a_pack_has_no_parts_for_is_left_out():
    def questions(pack):
        bots = {bot: simulate(pack, bot, "normal", "rows", range(1)) for bot in bots_for(pack)}
        return {row.question for row in balance_table(pack, bots, {})}

    caves, wreck = shx.load_pack(STARTER), shx.load_pack(WRECK)
    assert questions(wreck) - questions(caves) == {
        "Is the satchel a decision?",
        "Does the mover matter?",
        "Do stories land?",
    }
    assert ("turn-at-4" in bots_for(wreck), "turn-at-5" in bots_for(wreck)) == (True, False)


def test_a_scene_is_new_once_in_a_run():
    scenes = simulate(pack_of(), "turn-at-2", "normal", "run", range(RUN + 1)).scenes
    assert {game: new for (game, is_new), new in scenes.items() if is_new} == {1: 2}

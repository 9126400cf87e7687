from collections import Counter

import pytest

import shx_core as shx
from shx_core.advice.bots import BOTS
from shx_core.analysis.balance import balance_table
from shx_core.analysis.simulation import Tally, share_interval, simulate


def test_the_figures_do_not_depend_on_how_the_games_are_shared_out():
    def run(numbers):
        return simulate(shx.load_pack("forest"), "planner", "normal", "moss", numbers)

    shared = run(range(3, 6))
    shared.add(run(range(3)))
    assert shared == run(range(6))
    assert shared.games == 6


def test_means_medians_and_intervals():
    tally = Tally(scores=Counter({0: 50, 10: 50}), turns=Counter({5: 49, 20: 2, 90: 49}))
    assert (tally.mean_score, tally.median_turns) == (5, 20)
    assert tally.score_margin == pytest.approx(0.985, abs=0.001)
    assert share_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=0.0001)


@pytest.mark.parametrize(("no_bid", "met"), [(76, True), (77, False)])
def test_a_balance_row_is_met_only_at_its_target(no_bid, met):
    def scoring(score):
        one = Counter({"a": 1})
        return Tally(Counter({score: 1}), depths=Counter({6: 1}), background_games=one)

    bots = dict.fromkeys(BOTS, scoring(50)) | {"planner": scoring(100), "no-bid": scoring(no_bid)}
    rows = {row.question: row.met for row in balance_table(bots, {})}
    assert rows["Is the bid a decision?"] is met

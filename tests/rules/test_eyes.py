import icepool
import pytest

import shx_core as shx
from shx_core.rules.eyes import roll


@pytest.mark.parametrize(("bonus", "total"), [(-3, 7), (0, 7), (5, 12), (8, 15), (11, 15)])
def test_y1_the_bonus_is_held_between_zero_and_eight(bonus, total):
    assert roll((3, 4), (1, 2), bonus).total == total


def test_y2_each_eye_is_read_alone_and_unmodified():
    rolled = roll((3, 4), (8, 9), 3)
    assert (rolled.eyes, rolled.outcome) == ((8, 9), "strong")


def test_y3_higher_than_both_is_strong():
    assert roll((3, 4), (6, 1), 0).outcome == "strong"


def test_y4_higher_than_one_is_weak():
    assert roll((3, 4), (6, 20), 0).outcome == roll((3, 4), (20, 6), 0).outcome == "weak"


def test_y5_a_tie_goes_to_the_eye():
    assert roll((3, 4), (7, 8), 0).outcome == "failure"
    assert roll((3, 4), (7, 6), 0).outcome == "weak"


def test_y6_matching_eyes_make_a_triumph_or_a_disaster():
    assert roll((3, 4), (6, 6), 0).outcome == "triumph"
    assert roll((3, 4), (7, 7), 0).outcome == "disaster"


@pytest.mark.parametrize("bonus", range(9))
def test_odds_agree_with_icepool(bonus):
    def read(total, first, second):
        if total > max(first, second):
            return "triumph" if first == second else "strong"
        if total > min(first, second):
            return "weak"
        return "disaster" if first == second else "failure"

    die = icepool.map(read, 2 @ icepool.d6 + bonus, icepool.d20, icepool.d20)
    assert shx.eyes_odds(bonus) == {name: die.probability(name) for name in die.outcomes()}

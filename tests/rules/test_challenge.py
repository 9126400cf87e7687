from fractions import Fraction
from itertools import product

import icepool
import pytest

import shx_core as shx
from shx_core import Outcome, RuleError, Trackers
from shx_core.rules.shx import roll, x_rises
from tests.helpers import challenge, first_step, offered, pack_of, starter_data, walk


def test_c1_a_push_turns_health_into_stamina():
    assert Trackers(4, 4).push(2) == Trackers(6, 2)
    for dice, amount in (Trackers(4, 4), 3), (Trackers(1, 3), 3):
        with pytest.raises(RuleError, match="rule C1"):
            dice.push(amount)


def test_c2_a_bid_leaves_a_stamina():
    assert Trackers(4, 4).push(2).bid(5) == Trackers(1, 2)
    for amount in 4, -1:
        with pytest.raises(RuleError, match="rule C2"):
            Trackers(4, 4).bid(amount)


@pytest.mark.parametrize(("rating", "outcome"), [(2, "success"), (18, "failure")])
def test_c2_a_bid_is_spent_whatever_the_outcome(rating, outcome):
    game = first_step(challenge(rating=rating))
    game.act("roll:1:3")
    assert (game.view().last_roll.outcome, game.view().trackers) == (outcome, Trackers(2, 3))


def test_c3_the_bid_is_added_to_dice_that_do_not_depend_on_it():
    rolls = []
    for bid in 0, 3:
        game = first_step(challenge())
        game.act(f"roll:0:{bid}")
        rolls.append(game.view().last_roll)
    assert rolls[0].dice == rolls[1].dice
    assert rolls[1].total == rolls[0].total + 3 == sum(rolls[0].dice) + 4


def test_c4_one_item_adds_one_and_is_kept():
    game = first_step(challenge(items=["line", "biscuit"]))
    game.act("roll:0:0")
    assert game.view().last_roll.bonus == 1 + 1  # The item and the skill.
    assert sorted(game.view().kit.items) == ["biscuit", "biscuit", "line"]


@pytest.mark.parametrize(("skill", "bonus"), [("climbing", 1), ("swimming", -1), ("singing", 0)])
def test_c5_the_background_adds_its_skill(skill, bonus):
    skills = [*starter_data()["skill"], {"id": "singing", "name": "Singing"}]
    game = walk(shx.new_game(pack_of(challenge(skill=skill), skill=skills), seed="moss"))
    game.act("roll:0:0")
    assert game.view().last_roll.bonus == bonus


def test_c6_meeting_the_rating_succeeds_and_no_dice_are_special():
    assert roll((4, 5), 9, 0).outcome == roll((1, 1), 7, 5).outcome == "success"
    assert roll((4, 4), 9, 0).outcome == roll((6, 6), 13, 0).outcome == "failure"


def test_c7_a_tie_is_partial_where_the_setting_says_so():
    outcomes = [roll((4, die), 9, 0, partial_on_tie=True).outcome for die in (4, 5, 6)]
    assert outcomes == ["failure", "partial", "success"]
    assert Outcome.PARTIAL not in shx.load_pack("forest").resolution.outcomes


def test_c9_a_drain_is_one_for_one_within_everyones_limits():
    assert Trackers(2, 3).drain(Trackers(4, 4), 2) == (Trackers(2, 5), Trackers(2, 4))
    for caster, other, rule in (
        (Trackers(2, 3), Trackers(1, 4), "T6"),
        (Trackers(4, 4), Trackers(4, 4), "T3"),
        (Trackers(1, 6), Trackers(4, 4), "T1"),
    ):
        with pytest.raises(RuleError, match=f"rule {rule}"):
            caster.drain(other, 1)


def test_every_legal_push_and_bid_is_offered_with_its_odds():
    game = first_step(challenge())
    expected = {f"roll:{push}:{bid}" for push in range(3) for bid in range(4 + push)}
    assert {id for id in offered(game) if id.startswith("roll")} == expected
    odds = {action.id: action.odds for action in game.view().actions}
    assert odds["roll:0:1"] == {"success": Fraction(7, 12), "failure": Fraction(5, 12)}


def test_odds_agree_with_icepool():
    for rating, bonus in product(range(2, 19), range(-8, 13)):
        total = 2 @ icepool.d6 + bonus
        above, tie, below = (total.probability(sign, rating) for sign in (">", "==", "<"))
        assert shx.shx_odds(rating, bonus) == {"success": above + tie, "failure": below}
        split = {"success": above, "partial": tie, "failure": below}
        assert shx.shx_odds(rating, bonus, partial_on_tie=True) == split


def test_x_rises_when_both_dice_are_below_the_risk():
    assert x_rises((2, 2), 3)
    assert not x_rises((1, 3), 3)
    assert [shx.x_odds(risk) * 36 for risk in range(1, 8)] == [0, 1, 4, 9, 16, 25, 36]

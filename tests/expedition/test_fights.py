from fractions import Fraction

import pytest

import shx_core as shx
from shx_core.expedition.actions import Bid
from shx_core.expedition.foresight import win_chance
from tests.helpers import challenge, first_step, offered, option, starter_data, story


def fight(rating=9, seed="moss", **fields):
    rounds = challenge(["wound +1"], ["health -1"], rating=rating)
    rounds["challenge"]["partial"] = {"effects": ["wound +1", "stamina -1 else health -1"]}
    prizes = {"victory": {"effects": ["points +5"]}, "flight": {"effects": ["hours +2"]}}
    foe = rounds | prizes | {"wounds": 2} | fields
    return first_step(foe, seed, kind="foe", partial_on_tie=True)


def test_c8_a_fight_is_a_run_of_rolls_within_one_turn():
    game = fight(rating=2)
    game.act("roll:0:0")
    assert (game.view().scene.wounds, game.view().points) == (1, 0)
    game.act("roll:0:0")
    assert (game.view().scene, game.view().points, game.view().turn) == (None, 5, 1)


def test_fleeing_has_a_price():
    game = fight()
    game.act("flee")
    assert (game.view().hour, game.view().points) == (3, 0)
    assert "flee" not in offered(game)


@pytest.mark.parametrize(
    ("habit", "bid", "wounds"), [("armour 2", 1, 0), ("armour 2", 2, 1), ("brittle 2", 2, 2)]
)
def test_a_habit_bends_the_wounds_dealt(habit, bid, wounds):
    game = fight(rating=2, habits=[habit], wounds=3)
    game.act(f"roll:0:{bid}")
    assert game.view().scene.wounds == wounds


@pytest.mark.parametrize(
    ("habit", "rating", "bonus"),
    [("rating +3 per round", 5, 1), ("rating +2 per wound", 4, 1), ("alternates swimming", 2, -1)],
)
def test_a_habit_bends_the_second_round(habit, rating, bonus):
    game = fight(rating=2, habits=[habit])
    game.act("roll:0:0")
    game.act("roll:0:0")
    assert (game.view().last_roll.rating, game.view().last_roll.bonus) == (rating, bonus)


def test_the_chance_of_a_short_fight_is_exact():
    view = fight(habits=["leaves after 2"]).view()
    assert win_chance(view, Bid(0, 0)) == Fraction(5, 12) ** 2
    # After a bid of 2 and a tie, no Stamina is left for the second round.
    assert win_chance(view, Bid(0, 2)) == Fraction(7, 12) ** 2 + Fraction(5, 36) * Fraction(5, 12)


def test_the_chance_of_a_long_fight_is_what_happens():
    pack, won = fight(wounds=3).pack, 0
    for seed in range(600):
        game = shx.new_game(pack, seed=str(seed))
        game.act(offered(game)[0])
        chance = win_chance(game.view(), Bid(0, 1))
        while (view := game.view()).scene and not view.result:
            game.act(f"roll:0:{min(1, view.trackers.most_bid)}")
        won += view.points == 5
    assert won / 600 == pytest.approx(float(chance), abs=0.05)


def armed(use, when="", **fields):
    """In a fight, with two of an item."""
    rounds = challenge(["wound +1"], ["hasten 2"], rating=18)
    foe = rounds | {"wounds": 3, "victory": {"effects": ["points +5"]}} | fields
    item = {"id": "pin", "name": "Pin", "use": use} | ({"when": when} if when else {})
    return first_step(
        foe | {"flight": {"effects": ["hours +2"]}},
        kind="foe",
        format=2,
        item=[*starter_data()["item"], item],
        supplies=["pin", "pin"],
        landmark=[{"id": "deep", "name": "Deep", "heart": True}],
        mover={"id": "it", "name": "It", "moves": "follows"},
    )


@pytest.mark.parametrize("follower", [challenge(), {"option": [option("bow"), option("go")]}])
def test_the_chance_of_winning_ends_with_the_fight_whatever_card_follows(follower):
    ends = {"victory": {"effects": ["then after"]}, "flight": {"effects": ["hours +1"]}}
    foe = challenge(["wound +1"], rating=7) | ends | {"wounds": 1, "habits": ["leaves after 2"]}
    game = story(foe, [{"id": "after"} | follower], kind="foe")
    assert win_chance(game.view(), Bid(0, 0)) == 1 - Fraction(10, 36) ** 2


def test_an_item_wounds_through_any_armour_and_can_win_the_fight():
    game = armed(["wound +2"], habits=["armour 3"])
    game.act("use:pin")
    assert (game.view().scene.wounds, game.view().scene.round) == (2, 0)
    game.act("use:pin")
    assert (game.view().scene, game.view().points, game.view().turn) == (None, 5, 1)


def test_a_truce_has_no_prize_and_no_price_and_is_not_offered_after():
    game = armed(["truce"])
    game.act("use:pin")
    assert (game.view().scene, game.view().points, game.view().hour) == (None, 0, 1)
    assert "use:pin" not in offered(game)


@pytest.mark.parametrize(("when", "is_open"), [("facing c1", True), ("facing c2", False)])
def test_an_item_may_be_for_one_foe(when, is_open):
    assert ("use:pin" in offered(armed(["truce"], when))) == is_open


def test_a_noisy_round_brings_the_mover_on():
    game = armed(["truce"])
    assert len(game.view().hunter.route) == 1
    game.act("roll:0:0")
    game.act("use:pin")
    assert len(game.view().hunter.route) == 3

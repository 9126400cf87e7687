import pytest
from hypothesis import given
from hypothesis import strategies as st

import shx_core as shx
from shx_core import RuleError, Trackers
from shx_core.rules.trackers import Cut, Tracker
from tests.helpers import first_step


def refused(rule):
    return pytest.raises(RuleError, match=f"rule {rule}")


@pytest.mark.parametrize("face", [0, 7, -1, 2.0, "3", True, None])
def test_t1_a_tracker_shows_one_to_six(face):
    for faces in (face, 1, 6), (1, face, 6), (1, 1, face):
        with refused("T1"):
            Trackers(*faces)


def test_t1_a_tracker_can_be_given_by_its_name():
    assert Trackers(4, 4).change("x", 1).trackers == Trackers(4, 4, 2)
    assert Trackers(4, 4).change("health", -4).fatal
    with refused("T1"):
        Trackers(4, 4).change("luck", 1)


def test_t2_the_setting_names_x():
    game = first_step({"effects": ["x +1"]})
    assert "+1 Salt" in game.journal()
    assert shx.load_pack("dungeon").words["x"] == "Terror"


def test_t3_stamina_and_health_share_a_cap_of_x_plus_seven():
    assert Trackers(4, 4).cap == 8
    assert Trackers(6, 6, 5).cap == 12
    for faces in (5, 4, 1), (6, 6, 4):
        with refused("T3"):
            Trackers(*faces)


def test_t4_x_only_rises_and_past_six_is_a_loss():
    with refused("T4"):
        Trackers(4, 4, 2).change(Tracker.X, -1)
    assert not Trackers(4, 4, 5).change(Tracker.X, 1).fatal
    assert first_step({"effects": ["x +6"]}).view().result == ("x", 0)


def test_t5_health_below_one_is_a_loss():
    assert first_step({"effects": ["health -3"]}).view().result is None
    assert first_step({"effects": ["health -4"]}).view().result == ("health", 0)


def test_t6_stamina_stops_at_one_and_never_becomes_health():
    assert Trackers(3, 4).change(Tracker.STAMINA, -5).trackers == Trackers(1, 4)
    with refused("T6"):
        Trackers(4, 3).push(-1)


@pytest.mark.parametrize(
    ("dice", "amount", "made", "cut"),
    [
        (Trackers(3, 4), 3, 1, Cut.CAP),
        (Trackers(5, 1), 2, 1, Cut.TOP),
        (Trackers(2, 4), -3, -1, Cut.FLOOR),
        (Trackers(2, 4), 2, 2, None),
    ],
)
def test_t7_a_change_is_cut_to_what_fits(dice, amount, made, cut):
    change = dice.change(Tracker.STAMINA, amount)
    assert (change.made, change.cut) == (made, cut)


def test_t7_the_player_is_told_what_was_cut_and_why():
    game = first_step({"effects": ["stamina -1", "health +2"]})
    assert "+1 Health, cut from +2: the cap is 8" in game.journal()


def test_t8_effects_apply_in_order_and_a_loss_stops_them():
    assert first_step({"effects": ["x +1", "health +1"]}).view().trackers == Trackers(4, 5, 2)
    assert first_step({"effects": ["health +1", "x +1"]}).view().trackers == Trackers(4, 4, 2)
    lost = first_step({"effects": ["health -2", "health -2", "x +1"]}).view()
    assert (lost.result.ending, lost.trackers) == ("health", Trackers(4, 2, 1))


@given(st.lists(st.tuples(st.sampled_from(Tracker), st.integers(-7, 7))))
def test_no_run_of_changes_leaves_the_rules(changes):
    dice = Trackers(4, 4)
    for tracker, amount in changes:
        after = dice.change(tracker, abs(amount) if tracker is Tracker.X else amount).trackers
        assert after.x >= dice.x
        assert 2 <= after.stamina + after.health <= after.x + 7
        dice = after

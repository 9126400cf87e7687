from statistics import fmean

import pytest

import shx_core as shx
from shx_core.advice.pauses import finished
from shx_core.analysis.review import review
from shx_core.analysis.verdicts import decision_words, reckoning_words
from shx_core.expedition.actions import Choose
from shx_core.view.deeds import two_deeds
from tests.helpers import INPUTS, challenge, first_step, option, play, wander

RICH = {"effects": ["points +40"]}


def reviewed(game):
    return finished(review(game._session))


def told(game):
    return reckoning_words(game._session, reviewed(game))


def given(name):
    return shx.load_game((INPUTS / f"{name}.json").read_text("utf-8"))


def gambles(card, action, count):
    for seed in range(count):
        game = first_step(RICH | card, str(seed))
        game.act(action)
        yield game


def test_the_work_pauses_often_and_its_share_only_grows(pack):
    game = shx.new_game(pack, seed="fern")
    list(wander(game, 2, most=25))
    shares = list(review(game._session))
    assert shares == sorted(shares)
    assert len(shares) > 2 * len(game._session.actions)


def test_a_game_starts_from_the_par_of_its_difficulty(pack):
    for level in pack.difficulties.values():
        found = reviewed(shx.new_game(pack, seed="moss", difficulty=level.id))
        assert level.par > 0
        assert found.expected == pytest.approx(level.par)


def test_the_planners_own_game_gives_nothing_away():
    game = shx.new_game("forest", seed="moss")
    play(game)
    found = reviewed(game)
    assert found.choice == pytest.approx(0, abs=0.01)
    assert len(found.telling) == 3


def test_the_luck_of_a_roll_balances_by_its_odds_however_bad_the_bid():
    lucks = {}
    for game in gambles(challenge(failure=["health -4"]), "roll:0:0", 12):
        lucks.setdefault(game.view().last_roll.outcome, []).append(reviewed(game).lucks[-1].points)
    assert min(lucks["success"]) > 0 > max(lucks["failure"])
    assert fmean(lucks["success"]) / -fmean(lucks["failure"]) == pytest.approx(7 / 5, rel=0.1)


def test_a_game_that_leaves_nothing_to_chance_has_no_luck():
    game = first_step(RICH)
    game.act("move:gate")
    game.act("leave")
    assert told(game).luck == 0
    assert "dice" not in told(game).verdict


def test_a_blunder_is_judged_on_what_was_known_and_not_on_the_dice():
    leads = {}
    for game in gambles(challenge(failure=["health -4"]), "roll:0:0", 12):
        decision = reviewed(game).decisions[-1]
        leads[game.view().last_roll.outcome] = decision.lead
        assert "you chose to bid nothing. To push" in decision_words(decision).text
    assert leads.keys() == {"success", "failure"}
    assert max(leads.values()) < -10


@pytest.mark.parametrize("name", ["six-failed-rolls", "lost-from-97-percent"])
def test_bad_luck_is_not_called_kind(name):
    assert "kind" not in told(given(name)).verdict


def test_a_lost_game_is_told_how_and_when_and_that_luck_did_it():
    loss = told(given("lost-from-97-percent")).loss
    assert loss.startswith("You were lost to Bloom in turn 21, 1 hour from the gate. Luck did it")


def test_a_game_lost_on_a_needless_risk_is_told_that_a_choice_did_it():
    lost = next(
        g for g in gambles(challenge(failure=["health -4"]), "roll:0:0", 12) if g.view().result
    )
    assert told(lost).loss == (
        "You died of wounds in turn 1, 1 hour from the cave mouth. A choice did it: to bid "
        "nothing had a 58% chance of ending so, against 3% to push 2 and bid 5."
    )


@pytest.mark.parametrize(
    ("name", "said", "unsaid"),
    [
        ("back-in-from-the-gate", "and not to leave by the", "Luck did it"),
        ("killed-by-the-guard", "paying the price of Hum", "Your choices did it"),
        ("lost-in-flight", "You were lost to Terror", "against 0%"),
    ],
)
def test_the_blame_falls_where_it_belongs(name, said, unsaid):
    loss = told(given(name)).loss
    assert said in loss
    assert unsaid not in loss


def test_one_who_beat_par_is_not_scolded():
    game = first_step({"option": [option("much", "points +99"), option("less", "points +60")]})
    for action in "choose:less", "move:gate", "leave":
        game.act(action)
    found = reviewed(game)._replace(expected=40)
    assert found.choice < -20
    assert reckoning_words(game._session, found).verdict.startswith("You beat par")


def test_a_game_that_was_not_lost_has_no_cause():
    assert told(given("six-failed-rolls")).loss == ""


def test_no_decision_sets_a_thing_against_its_own_words():
    decisions = reviewed(given("two-sites-one-name")).decisions
    pairs = [two_deeds(each.view, each.taken, each.other) for each in decisions]
    assert all(taken != other for taken, other in pairs)
    assert any("(Old growth, on the left)" in "".join(pair) for pair in pairs)
    view = first_step({"option": [{"id": id, "label": "Wait"} for id in "ab"]}).view()
    assert two_deeds(view, Choose("b"), Choose("a")) == (
        "take “Wait”, option 2",
        "take “Wait”, option 1",
    )


def test_declining_is_told_in_the_words_of_its_button():
    game = first_step(RICH | challenge(success=["points +30"], optional=True))
    assert [a.label for a in game.view().actions if a.id == "decline"] == ["Leave it"]
    game.act("decline")
    assert "you chose to leave it." in decision_words(reviewed(game).decisions[-1]).text


def test_one_who_leaves_at_once_is_shown_that_decision():
    game = shx.new_game("forest", seed="moss")
    game.act("leave")
    [decision], words = reviewed(game).telling, told(game)
    assert (words.choice, words.luck, words.rest) == (-words.expected, 0, 0)
    assert "leave by the gate. To go deeper" in decision_words(decision).text
    assert f"about {words.expected} points more" in decision_words(decision).text

import pytest

import shx_core as shx
from shx_core.analysis.review import review
from shx_core.analysis.verdicts import decision_words, reckoning_words
from tests.helpers import challenge, first_step, play, wander


def reviewed(game):
    work, shares = review(game._session), []
    try:
        while True:
            shares.append(next(work))
    except StopIteration as finished:
        assert shares == sorted(shares)
        return finished.value


@pytest.mark.parametrize("seed", range(4))
def test_expectation_choice_and_luck_add_up_to_the_score(pack, seed):
    game = shx.new_game(pack, seed=str(seed))
    list(wander(game, seed, most=25))
    play(game)
    found, result = reviewed(game), game.view().result
    expected, choice, luck, _ = reckoning_words(found)
    assert expected + choice + luck == result.score
    assert found.marks[-1].chance == (result.ending == "home")
    assert all("you chose to" in decision_words(decision).text for decision in found.decisions)


def test_luck_is_measured_from_the_par_of_the_difficulty(pack):
    for level in pack.difficulties.values():
        game = shx.new_game(pack, seed="moss", difficulty=level.id)
        found = reviewed(game)
        assert level.par > 0
        assert (found.expected, found.luck) == pytest.approx((level.par, 0))


def test_the_planners_own_game_gives_nothing_away():
    game = shx.new_game("forest", seed="moss")
    play(game)
    found = reviewed(game)
    assert found.choice == pytest.approx(0, abs=0.01)
    assert len(found.decisions) == 3


def test_a_blunder_is_judged_on_what_was_known_and_not_on_the_dice():
    leads = {}
    for seed in range(12):
        game = first_step(
            {"effects": ["points +40"], **challenge(failure=["health -4"])}, str(seed)
        )
        game.act("roll:0:0")
        [decision] = reviewed(game).decisions
        leads[game.view().last_roll.outcome] = decision.lead
        assert "you chose to bid nothing. To push" in decision_words(decision).text
    assert leads.keys() == {"success", "failure"}
    assert max(leads.values()) < -10

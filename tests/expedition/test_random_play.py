"""One harness for any pack."""

import pytest

import shx_core as shx
from shx_core.expedition.carrying import satchel
from shx_core.expedition.paths import steps_from
from shx_core.model.events import Met
from shx_core.packs.library import built_in_names
from shx_core.packs.reader import read_pack
from tests.helpers import STARTER, WRECK, offered, wander
from tools.odd_stories import odd_story


@pytest.mark.parametrize("source", [*built_in_names(), STARTER, WRECK], ids=lambda s: str(s)[-7:])
def test_random_games_keep_every_invariant(source):
    assert random_endings(shx.load_pack(source), 60) >= {"home", "health", "x"}


@pytest.mark.parametrize("number", range(18))
def test_so_do_those_in_random_packs_of_format_2(number):
    assert random_endings(read_pack(odd_story(number)), 6)


def random_endings(pack, games):
    backgrounds, levels = list(pack.backgrounds), list(pack.difficulties)
    endings = set()
    for number in range(games):
        outfit = shx.Outfit(background=backgrounds[number % len(backgrounds)])
        level = levels[number % len(levels)]
        game = shx.new_game(pack, seed=f"harness-{number}", outfit=outfit, difficulty=level)
        before = game.view()
        for _ in wander(game, number):
            view, dice = game.view(), game.view().trackers
            assert all(1 <= face <= 6 for face in (dice.stamina, dice.health, dice.x))
            assert dice.stamina + dice.health <= dice.x + 7
            assert dice.x >= before.trackers.x
            cards = [event for event in game._session.moments[-1].events if isinstance(event, Met)]
            assert sum(not card.follows for card in cards) == view.turn - before.turn <= 1  # E1
            assert len(satchel(pack, view.kit.items)) <= pack.satchel
            assert view.scene or view.result or not view.following
            assert bool(offered(game)) != bool(view.result)
            known = {site: place.paths for site, place in view.chart.items()}
            assert "gate" in steps_from(known, view.site)
            before = view
        assert shx.load_game(game.save()).view() == game.view()
        assert shx.load_game(game.link("watch"), packs=[pack]).view() == game.view()
        endings.add(before.result and before.result.ending)
    return endings

"""One harness for any pack."""

import pytest

import shx_core as shx
from shx_core.expedition.paths import steps_from
from shx_core.model.events import Met
from shx_core.packs.library import built_in_names
from tests.helpers import STARTER, offered, wander


@pytest.mark.parametrize("source", [*built_in_names(), STARTER], ids=lambda s: str(s)[-7:])
def test_random_games_keep_every_invariant(source):
    pack = shx.load_pack(source)
    backgrounds, levels = list(pack.backgrounds), list(pack.difficulties)
    endings = set()
    for number in range(60):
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
            assert len(cards) == view.turn - before.turn <= 1  # E1
            assert bool(offered(game)) != bool(view.result)
            known = {site: place.paths for site, place in view.chart.items()}
            assert "gate" in steps_from(known, view.site)
            before = view
        assert shx.load_game(game.save()).view() == game.view()
        assert shx.load_game(game.link("watch"), packs=[pack]).view() == game.view()
        endings.add(before.result and before.result.ending)
    assert endings >= {"home", "health", "x"}

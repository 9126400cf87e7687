import json
from hashlib import sha256

import pytest

import shx_core as shx
from shx_core.expedition.chance import Chance
from shx_core.expedition.maps import lay_out
from shx_core.expedition.paths import steps_from
from shx_core.expedition.world import make_world, revisit_card
from shx_core.model.pack import MapStyle


@pytest.mark.parametrize("style", MapStyle)
def test_every_site_has_two_ways_home_and_the_heart_is_a_dozen_steps_in(style):
    for seed in range(10):
        spots, paths = lay_out(style, 6, Chance(str(seed)))
        assert 40 <= len(spots) <= 52
        assert steps_from(paths, "gate")["heart"] in (12, 13)
        for blocked in paths.keys() - {"gate"}:
            around = {site: [s for s in near if s != blocked] for site, near in paths.items()}
            assert len(steps_from(around, "gate")) == len(paths) - 1


def test_revisits_do_not_repeat_until_the_undealt_cards_are_used_up():
    pack, chance = shx.load_pack("forest"), Chance("moss")
    world = make_world(pack, chance)
    assert len(set(world.dealt.values())) == len(world.dealt)
    for ring, undealt in world.undealt.items():
        drawn = [revisit_card(pack, world, ring, n, chance) for n in range(len(undealt))]
        assert len(set(drawn)) == len(drawn)
        assert not set(drawn) & set(world.dealt.values())


def test_the_generator_never_changes():
    chance = Chance("moss")
    drawn = chance.below(10**9, "a", 1), chance.pair(6, "b"), chance.shuffled(range(6), "c")
    assert drawn == (141971769, (1, 5), [3, 5, 2, 1, 4, 0])


@pytest.mark.parametrize(
    ("style", "digest"),
    [("rings", "1a3e87284783"), ("rooms", "3c6033906910"), ("hexes", "e62034421eb3")],
)
def test_the_map_makers_never_change(style, digest):
    layouts = [lay_out(MapStyle(style), 6, Chance(seed)) for seed in ("moss", "fern", "苔")]
    assert sha256(json.dumps(layouts).encode()).hexdigest()[:12] == digest

"""What moves on the map goes where it said it would, and never bars the gate."""

import random

import pytest

import shx_core as shx
from shx_core.advice import planner
from shx_core.advice.bots import BOTS
from shx_core.advice.way_home import way_home
from shx_core.analysis.simulation import numbered_game, play_out, simulate
from shx_core.expedition.maps import LANES
from shx_core.expedition.paths import steps_from
from shx_core.model.pack import RING_COUNTS, MapStyle
from shx_core.model.story import Gait
from shx_core.model.tree import Deed
from shx_core.packs.reader import read_pack
from tests.helpers import offered, pack_of, page_view, perked, starter_data, story, walk

HEART = [{"id": "deep", "name": "Deep", "heart": True}]


def mover(moves, **fields):
    return {"landmark": HEART, "mover": {"id": "it", "name": "It", "moves": moves, **fields}}


def shown(game, *states):
    return {site["id"] for site in page_view(game)["map"]["sites"] if site["mover"] in states}


@pytest.mark.parametrize("style", MapStyle)
@pytest.mark.parametrize("moves", Gait)
def test_it_is_shown_a_turn_ahead(moves, style):
    changes = mover(moves.value, steps=3, hours=2, beams=2, perks="on step: points +1")
    pack, whim, covered = pack_of(format=2, map=style.value, **changes), random.Random(0), 0
    game = shx.new_game(pack, seed="moss")
    for _ in range(40):
        before, foretold = game.view(), shown(game, "now", "next")
        move = whim.choice(page_view(game)["moves"])
        warned = any(tag["text"] == "It" for tag in move["tags"])
        game.act(move["action"])
        assert game.view().points - before.points == warned
        assert shown(game, "now") & before.chart.keys() <= foretold
        assert "gate" not in shown(game, "now", "next")
        covered += warned
    assert 0 < covered < 40


def test_a_step_names_it_once_and_leaves_out_what_every_step_brings():
    changes = mover("spreads", steps=6, perks="on step: stamina -1") | perked(
        "every turn: hasten 9"
    )
    tags = [tag["text"] for tag in page_view(story(**changes))["moves"][0]["tags"]]
    assert [text for text in tags if "It" in text or "Stamina" in text] == ["It", "−1 Stamina"]


def test_it_spreads_from_the_heart_by_the_hour_and_can_be_delayed():
    fast, slow = (
        walk(story({"effects": effects}, **mover("spreads")), 7) for effects in ([], ["delay 1"])
    )
    assert (shown(slow, "now"), fast.view().kit.covered) == (set(), True)
    chart = fast.view().chart
    assert shown(fast, "now") == {id for id in chart if chart[id].leads["heart"] < 8}


def test_one_that_follows_gains_a_step_for_each_of_its_own():
    game = story(**mover("follows"))
    paths, first = game._session.state.world.paths, game.view().site
    [far] = (steps_from(paths, first)[site] for site in shown(game, "now"))
    walk(game).act(f"move:{first}")
    assert [steps_from(paths, first)[site] for site in shown(game, "now")] == [far - 2]


def hunted(card=None, cards=(), **fields):
    """By one that is quick enough to come from the heart in an hour or two."""
    return story(card, cards, **mover("follows", **{"steps": 6} | fields))


def pace(game, steps):
    """Back and forth between the first two sites, yielding the map after each step."""
    ways = game.view().site, walk(game).view().site
    for step in range(steps):
        game.act(f"move:{ways[step % 2]}")
        yield page_view(game)["map"]


def test_being_caught_is_a_scene_that_the_step_warns_of():
    scene = {"id": "caught", "at": "it", "effects": ["points +3"]}
    game = walk(hunted(cards=[scene], start=1, perks="on step: stamina -1"))
    assert game.view().points == 0
    move = next(m for m in page_view(game)["moves"] if m["action"] != "move:gate")
    assert [tag["text"] for tag in move["tags"]] == [
        "It",
        "−1 Stamina",
        "you are caught, and miss its card",
    ]
    assert page_view(game)["mover"]["news"]["text"] == "It will catch you at your next step"
    game.act(move["action"])
    assert game.view().points == 3


def test_each_of_its_scenes_is_met_before_any_comes_again():
    cards = [{"id": id, "at": "it", "repeats": True} for id in ("a", "b", "c")]
    game = hunted(cards=cards)
    list(pace(game, 2))
    assert [game.view().value(Deed.MEET + id) for id in "abc"] == [1, 1, 1]


def test_it_never_comes_into_a_barred_site():
    barring = hunted({"effects": ["bar"]}, start=2, perks="on step: points +1")
    for chart in pace(barring, 6):
        barred = {site["id"] for site in chart["sites"] if site["barred"]}
        assert len(barred) == 2
        assert not barred & set(chart["pursuit"])
    free = hunted(start=2, perks="on step: points +1")
    list(pace(free, 6))
    assert (barring.view().points, free.view().points) == (0, 5)


def test_only_one_that_follows_can_be_barred():
    with pytest.raises(shx.PackError, match=r"needs a \[mover\] that follows"):
        story({"effects": ["bar"]}, **mover("sweeps"))


def test_two_beams_cross_the_map_from_either_side():
    game = story(map="hexes", **mover("sweeps", beams=2))
    lanes = [page_view(game)["map"]["beams"], *(chart["beams"] for chart in pace(game, 24))]
    assert all(left == -right for left, right in lanes)
    assert len({left for left, _ in lanes}) == 2 * LANES[MapStyle.HEXES] + 1


def test_the_planner_steps_round_one_that_follows_and_a_heedless_bot_does_not():
    scene = {"id": "caught", "name": "Caught", "text": "…", "at": "it", "repeats": True}
    data = starter_data() | mover("follows", steps=3, hours=4, perks="on step: delay 3")
    data["encounter"].append(scene | {"effects": ["points -15", "x +1"]})
    pack = read_pack(data | {"format": 2})

    def catches(bot):
        return simulate(pack, bot, pack.default_difficulty, "run", range(20)).met["card", "caught"]

    assert catches("planner") < 0.75 * catches("heedless")


def test_the_planner_does_not_put_off_a_mover_step_after_step(monkeypatch):
    pack = shx.load_pack("ruins")

    def lost_steps():
        """On the way in."""
        lost = 0
        for number in range(8):
            session, whim = numbered_game(pack, "normal", "run", number)
            play_out(session, BOTS["planner"], whim)
            far = max((m.state for m in session.moments), key=lambda state: state.here.inwardness)
            lost += far.turn - far.here.inwardness + session.moments[0].state.here.inwardness
        return lost

    hurried = lost_steps()
    monkeypatch.setattr(planner, "_AFTER_A_LOST_STEP", 1)
    assert hurried < 0.8 * lost_steps()


def test_the_way_home_counts_the_sites_that_it_will_have_reached():
    def chance(**fields):
        changes = mover("spreads", steps=6, perks="on step: health -6", **fields)
        return way_home(walk(story(**changes), 3).view()).chance

    assert (chance(start=4), chance(start=40)) == (0, pytest.approx(1))


@pytest.mark.parametrize("style", MapStyle)
@pytest.mark.parametrize("rings", RING_COUNTS)
def test_a_map_has_three_to_eight_rings(rings, style):
    cards = [{"name": "A", "text": "…", "ring": ring} for ring in range(1, rings + 1)]
    pack = pack_of(
        format=2,
        map=style.value,
        landmark=HEART,
        ring=[{"points": 1, "discovery": 3}] * rings,
        discovery=[card | {"id": f"d{card['ring']}"} for card in cards],
        encounter=[card | {"id": f"e{card['ring']}"} for card in cards],
    )
    game = walk(shx.new_game(pack, seed="moss"), 2 * rings + (style is not MapStyle.HEXES))
    sites = game._session.state.world.sites.values()
    assert (game.view().site, game.view().deepest) == ("heart", rings)
    assert len({(site.x, site.y) for site in sites}) == len(sites)
    assert offered(shx.load_game(game.link(), packs=[pack])) == offered(game)

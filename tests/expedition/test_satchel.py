"""Specimens and abilities."""

import json
from fractions import Fraction

import icepool
import pytest

import shx_core as shx
from shx_core.page.bridge import handle
from tests.helpers import (
    challenge,
    offered,
    option,
    pack_of,
    page_view,
    perked,
    starter_data,
    story,
    walk,
)


def meadow(specimen=None, card=None, **changes):
    """Every new site holds a specimen, worth ten times its ring."""
    finds = [
        {"id": f"f{ring}", "name": f"F{ring}", "text": "…", "ring": ring, **(card or {})}
        | {"specimen": {"worth": 10 * ring, **(specimen or {})}}
        for ring in range(1, 7)
    ]
    rings = [{"points": 0, "discovery": 6}] * 6
    pack = pack_of(format=2, discovery=finds, ring=rings, landmark=[], **perked() | changes)
    return walk_in(shx.new_game(pack, seed="moss"))


def walk_in(game):
    view = game.view()
    game.act(f"move:{max(view.here.paths, key=lambda site: view.chart[site].home)}")
    return game


def carried(game):
    return page_view(game)["carried"]


def able(*use, uses=2, **changes):
    build = perked()
    build["background"][0]["ability"] = "trick"
    return (
        build
        | {"ability": [{"id": "trick", "name": "Trick", "uses": uses, "use": list(use)}]}
        | changes
    )


def test_taking_is_one_optional_press_until_the_next_step():
    game = meadow()
    assert {"take", "move:gate"} <= set(offered(game))
    game.act("take")
    assert (carried(game), "take" in offered(game)) == (10, False)
    game.act("drop:f1")
    assert (carried(game), "take" in offered(game)) == (0, False)
    walk_in(game).act("move:" + game._session.moments[1].state.site)
    assert "take" not in offered(game)


def test_a_forfeit_takes_the_least_and_is_no_price_for_the_empty_handed():
    game = meadow(card={"option": [option("pay", "points +1", price="forfeit"), option("pass")]})
    assert "choose:pay" not in offered(game)
    for _ in range(3):
        game.act("choose:pass")
        game.act("take")
        walk_in(game)
    assert carried(game) == 10 + 20
    game.act("choose:pay")
    assert carried(game) == 20 + 1


def test_a_full_satchel_is_swapped_and_scores_at_the_gate():
    game = meadow(satchel=2)
    for _ in range(2):
        game.act("take")
        walk_in(game)
    assert [id for id in offered(game) if id.startswith(("take", "swap"))] == ["swap:f1"]
    game.act("swap:f1")
    deeper = game.view().here.site.ring
    while game.view().site != "gate":
        view = game.view()
        game.act(f"move:{min(view.here.paths, key=lambda site: view.chart[site].home)}")
    game.act("leave")
    assert game.view().result.score == 10 + 10 * deeper
    assert shx.load_game(game.link("watch"), packs=[game.pack]).view() == game.view()


def test_p4_a_specimen_is_spent_for_its_power_and_sets_off_triggers():
    game = meadow({"use": "ward 3", "verb": "Crush"}, **perked("on taking: points +1"))
    game.act("take")
    assert [action.label for action in game.view().actions if action.id == "use:f1"] == ["Crush F1"]
    game.act("use:f1")
    assert (carried(game), game.view().value("ward")) == (1, 3)


def test_dropping_a_burden_shows_what_it_does_for_the_way_home():
    game = meadow({"perks": "every 5 turns: health -6"})
    game.act("take")
    walk_in(walk_in(game))

    def ask(op, **details):
        return json.loads(handle(json.dumps({"op": op, **details})))["ok"]

    ask("game.open", text=game.save())
    ask("advice.start", job="satchel", actions=99)
    while "satchel" not in (progress := ask("advice.resume", job="satchel")):
        pass
    assert game.chance_home() == 0
    assert progress["satchel"] == {"drop:f1": {"percent": 100, "word": "safe"}}


@pytest.mark.parametrize(
    ("roll", "escapes"),
    [
        (challenge(failure=["health -6"], rating=12), True),
        (challenge(failure=["health -1"], rating=12), False),
        (challenge(failure=["health -6"], rating=12, optional=True), False),
    ],
)
def test_p6_only_a_compulsory_roll_that_could_end_the_game_can_be_escaped(roll, escapes):
    game = meadow(
        card=None,
        encounter=[
            {"id": f"e{r}", "name": "E", "text": "…", "ring": r, **roll} for r in range(1, 7)
        ],
    )
    first = game.view().site
    game.act("take")
    walk_in(game).act("take")
    second = game.view().site
    game.act(f"move:{first}")
    assert ("escape" in offered(game)) is escapes
    if escapes:
        game.act("escape")
        assert (carried(game), game.view().phase) == (10, "walk")
        game.act(f"move:{second}")
        assert "escape" not in offered(game)


def test_p1_a_third_die_is_in_the_odds_before_it_is_rolled():
    game = story(challenge(rating=10), **able("third-die"))
    game.act("use:trick")
    assert "use:trick" not in offered(game)
    bonus = page_view(game)["challenge"]["bids"][0]["bonus"]
    best = icepool.d6.highest(3, 2) + bonus
    assert game.view().actions[0].odds["success"] == Fraction(best.probability(">=", 10))
    game.act("roll:0:0")
    [line] = [line for line in page_view(game)["lines"] if "roll" in line]
    assert 1 <= line["spare"] <= min(game.view().last_roll.dice)
    assert not page_view(walk(game))["challenge"]["thirdDie"]


def test_the_best_skill_can_be_used_in_place_of_the_one_tested():
    build = able("best-skill", skill=[*starter_data()["skill"], {"id": "song", "name": "Song"}])
    build["background"][0]["skills"] = {"song": 1, "climbing": -1}
    game = story(challenge(), **build)
    game.act("use:trick")
    assert page_view(game)["challenge"]["modifiers"] == [{"name": "Song", "amount": 1}]


def test_p2_what_is_prepared_adds_up_to_one_at_most():
    game = story({"effects": ["next-roll +1", "next-roll +1"], **challenge()})
    assert page_view(game)["challenge"]["modifiers"][-1] == {"name": "Prepared", "amount": 1}


def test_a_known_path_is_walked_in_no_time():
    game = story({"effects": "points +1"}, **able("stride 1", uses=1))
    first = game.view().site
    walk(game).act("use:trick")
    game.act(f"move:{first}")
    view = game.view()
    assert (view.site, view.turn, view.hour, view.points) == (first, 2, 2, 2)
    assert walk(game).view().turn == 3


def test_a_card_that_was_seen_is_the_one_that_is_met():
    game = shx.new_game("forest", seed="moss", outfit=shx.Outfit(background="poacher"))
    game.act(f"use:{game.pack.backgrounds['poacher'].ability}")
    move = page_view(game)["moves"][0]
    game.act(move["action"])
    assert move["tags"][0]["text"].startswith(page_view(game)["card"]["name"])


def test_an_ability_cannot_be_lost_at_random():
    game = story({"effects": ["drop"] * 9}, **able("ward 1"))
    assert game.view().kit.items == ("trick", "trick")


def test_doubles_are_among_the_stakes_and_are_heard_as_they_fall():
    heard = set()
    for seed in range(30):
        game = story(challenge(), seed=str(seed), **perked("on doubles: points +5"))
        assert game.view().actions[0].stakes["failure"] == ("perhaps Knack: +5 points",)
        game.act("roll:0:0")
        heard.add((len(set(game.view().last_roll.dice)), game.view().points))
    assert heard == {(1, 5), (2, 0)}


def test_points_that_are_all_in_the_satchel_are_said_to_be_out_of_reach():
    options = [option("pay", "ward 1", price="points -2"), option("lose", "points -2")]
    game = meadow(card={"option": options})
    game.act("choose:lose")
    game.act("take")
    shown = page_view(walk_in(game))["options"]
    assert [each["tags"][0]["text"] for each in shown] == [
        "more than you can pay, for the satchel does not count",
        "−2 points (none to lose outside the satchel)",
    ]

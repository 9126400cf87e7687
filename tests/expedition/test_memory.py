"""Marks, conditions, options and cards that lead on."""

import json

import pytest

import shx_core as shx
from shx_core.expedition.interpreter import MOST_FOLLOWING
from shx_core.model.events import Checked, Met, Rolled
from shx_core.packs.grammar import parse_condition
from shx_core.packs.reading import Reading
from tests.helpers import challenge, offered, option, page_view, perked, starter_data, story, walk


def happened(game, kind):
    return [e for moment in game._session.moments for e in moment.events if isinstance(e, kind)]


def met(game):
    return [event.card.id for event in happened(game, Met)]


def retrace(game, steps=1):
    for _ in range(steps):
        view = game.view()
        game.act(f"move:{min(view.here.paths, key=lambda site: view.chart[site].home)}")
    return game


def tags_of(game):
    return {o["name"]: [tag["text"] for tag in o["tags"]] for o in page_view(game)["options"]}


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("trust", True),
        ("trust >= 2 and not homeward", True),
        ("Trust≥3", False),
        ("not trust < 2", True),
        ("trust == 1 or points = 5 and ring = 1", True),
        ("trust = 2 or points = 0 and ring = 9", True),
        ("has Line and has biscuit >= 9", False),
        ("met c1 and not met c2 and turn = 1 and hour = 1 and distance = 1", True),
        ("x > 1 or mutations or specimens or finds or contract met or facing a roll", False),
    ],
)
def test_a_condition_reads_the_game(condition, holds):
    game = story({"effects": ["mark trust +2", "points +5", "gain line"]})
    reading = Reading(
        game.pack.source | {"item": [*starter_data()["item"], {"id": "biscuit"}]}, None
    )
    reading.format = 2
    assert parse_condition(condition, reading).holds(game.view()) is holds


def test_an_effect_waits_on_its_condition_and_a_hidden_mark_is_never_told():
    game = story({"effects": ["points +3 if secret-debt", "mark secret-debt"]})
    assert (game.view().points, walk(game).view().points) == (0, 3)
    assert "secret" not in game.journal() + json.dumps(page_view(game))


def test_a_clock_runs_down_and_acts_at_nothing():
    perks = ["every turn if air = 0: health -1", "every turn: mark air -1"]
    air = {"id": "air", "name": "Air", "start": 2, "most": 3, "clock": True, "perks": perks}
    game = story(mark=[air])
    health = game.view().trackers.health
    assert [(m["value"], m["segments"]) for m in page_view(game)["marks"]] == [(1, 3)]
    assert walk(game).view().trackers.health == health
    assert walk(game).view().trackers.health == health - 1
    assert walk(game).chance_home() == 0


def test_a_perk_holds_only_while_its_condition_does():
    game = story(challenge(), **perked("bonus +1 if stamina <= 2", "bonus -1 if ring = 2"))
    first = game.view().actions[0].odds["success"]
    game.act(f"roll:0:{game.view().trackers.most_bid}")
    assert walk(game).view().actions[0].odds["success"] > first


@pytest.mark.parametrize(
    "price", ["points -1", "lose line", "stamina -5", "health -6", "x +6", "mark coin -2"]
)
def test_a_price_must_be_payable_in_full(price):
    card = {"effects": "mark coin", "option": [option("buy", "ward 1", price=price), option("go")]}
    game = story(card, **perked())
    assert [id for id in offered(game) if id.startswith("choose")] == ["choose:go"]
    assert tags_of(game)["Buy"][0] == (
        "needs Tarred line" if price == "lose line" else "more than you can pay"
    )


@pytest.mark.parametrize(
    ("when", "said"),
    [
        ("health >= 6 and stamina >= 1", "Health is 6 or more"),
        ("old-score or health >= 6", "Health is 6 or more"),
        ("health >= 6 and not old-score", "Health is 6 or more"),
        ("old-score and health >= 6", "the story had gone another way"),
    ],
)
def test_a_shut_option_says_only_what_is_lacking_and_names_no_hidden_mark(when, said):
    game = story({"option": [option("swim", when=when), option("go", "mark old-score")]})
    assert tags_of(game)["Swim"] == [f"only if {said}"]


def test_more_to_come_is_said_once_and_only_where_it_tells_outcomes_apart():
    later = [{"id": "a"}, {"id": "b"}]
    game = story(challenge(["soon a", "soon b"], ["soon a", "points +1"]), later)
    shown = page_view(game)["challenge"]["stakes"]
    assert [[tag["text"] for tag in tags] for tags in shown] == [["no effect"], ["+1 point"]]
    game = story({"effects": ["soon a", "soon b"]}, later)
    assert [line["text"] for line in page_view(game)["lines"]].count("more to come") == 1


def test_a_secret_option_is_nowhere_until_it_is_open_and_a_single_one_goes():
    options = [
        option("accuse", "points +9", when="clue >= 1", secret=True, once=True),
        option("swim", when="health >= 6"),
        option("search", "mark clue", "then c1"),
        option("go"),
    ]
    options[0]["effects"].append("then c1")
    game = story({"option": options})
    assert "ccuse" not in json.dumps(page_view(game)) + str(game.view().actions)
    assert tags_of(game)["Swim"] == ["only if Health is 6 or more"]
    game.act("choose:search")
    game.act("choose:accuse")
    assert (game.view().points, list(tags_of(game))) == (9, ["Swim", "Search", "Go"])


def test_a_rolled_option_counts_ties_apart_as_its_roll_will():
    game = story(
        {"option": [option("force", **challenge(rating=7, partial={})), option("talk")]},
        partial_on_tie=True,
    )
    assert "roll Climbing: 58%, or 14% to tie, before a bid" in tags_of(game)["Force"]


def test_an_option_can_hold_a_roll_whose_stakes_are_shown_first():
    force = option("force", "hours +1", **challenge(["points +4"], ["health -1"], rating=2))
    game = story({"option": [force, option("talk")]})
    assert tags_of(game)["Force"] == [
        "1 hour lost",
        "roll Climbing: 100% before a bid",
        "success: +4 points",
        "failure: −1 Health",
    ]
    game.act("choose:force")
    assert happened(game, Checked) == []
    game.act("roll:0:0")
    assert (game.view().points, len(happened(game, Checked))) == (4, 1)


def test_p6_a_scene_of_several_steps_is_one_turn_with_one_check():
    cards = [
        {"id": "trap", "effects": ["health -1", "then cellar"]},
        {"id": "cellar", "effects": "stamina -1", "option": [option("up"), option("down")]},
    ]
    game = story({"option": [option("open", "then trap"), option("go")]}, cards)
    assert tags_of(game)["Open"] == ["−1 Health", "−1 Stamina", "it leads on"]
    assert "Of " not in json.dumps(page_view(game))
    game.act("choose:open")
    assert "Trap. Of trap." in [line["text"] for line in page_view(game)["lead"]]
    game.act("choose:up")
    assert (met(game), game.view().turn) == (["c1", "trap", "cellar"], 1)
    assert len(happened(game, Checked)) == 1


def test_a_card_that_an_item_brings_costs_no_check():
    item = {"id": "lamp", "name": "Lamp", "use": "then genie"}
    cards = [{"id": "genie", "option": [option("wish"), option("go")]}]
    game = story({"effects": "gain lamp"}, cards, item=[*starter_data()["item"], item])
    game.act("use:lamp")
    game.act("choose:wish")
    assert (len(happened(game, Checked)), game.view().phase) == (1, "walk")


def test_only_so_many_cards_follow_in_a_turn():
    game = story({"option": [option("again", "then c1"), option("go")]})
    for _ in range(MOST_FOLLOWING + 1):
        game.act("choose:again")
    assert game.view().phase == "walk"


def test_a_card_comes_soon_wherever_the_player_is_and_waits_for_its_condition():
    cards = [{"id": "friend"}, {"id": "debt", "when": "homeward"}]
    game = story({"effects": ["soon debt if turn = 1", "soon friend if turn = 1"]}, cards)
    retrace(walk(game, 4), 2)
    came = [id if id[0] != "c" else "" for id in met(game)]
    assert came == ["", "", "friend", "", "", "", "debt"]


def test_a_variant_is_read_while_it_holds():
    game = story({"variant": [{"when": "turn >= 2", "text": "Again."}]})
    assert [page_view(game)["card"]["text"], page_view(walk(game))["card"]["text"]] == [
        "Something happens.",
        "Again.",
    ]


@pytest.mark.parametrize(("repeats", "times"), [(False, 1), (True, 2)])
def test_a_placed_card_is_met_once_or_at_each_visit(repeats, times):
    landmark = {"id": "deep", "name": "Deep", "heart": True}
    game = story(cards=[{"id": "hermit", "at": "deep", "repeats": repeats}], landmark=[landmark])
    while game.view().site != "heart":
        walk(game)
    walk(retrace(game))
    assert met(game).count("hermit") == times


def test_a_card_with_a_condition_is_met_only_while_it_holds_and_once():
    game = story(cards=[{"id": "late", "ring": 1, "when": "homeward"}], timely=6)
    assert "late" not in met(walk(game, 3))
    assert met(retrace(game, 3)).count("late") == 1


@pytest.mark.parametrize(("scores", "result"), [(True, ("home", 7)), (False, ("lost", 0))])
def test_a_card_can_end_the_game(scores, result):
    ending = {"id": "boat", "name": "The Boat", "text": "It sails.", "scores": scores}
    card = {"effects": "points +7", "option": [option("board", "end boat"), option("go")]}
    game = story(card, ending=[ending])
    assert "Boat" not in json.dumps(page_view(game))
    game.act("choose:board")
    shown = page_view(game)["result"]
    assert (game.view().result, shown["name"].removeprefix("Home: "), shown["epilogue"][0]) == (
        result,
        "The Boat",
        "It sails.",
    )
    assert shx.load_game(game.link("watch"), packs=[game.pack]).view() == game.view()


def test_a_thread_is_dealt_listed_ended_and_told():
    thread = {
        "id": "dog",
        "name": "The Dog",
        "opens": "stray",
        "unfinished": "It waits.",
        "line": [{"text": "It follows."}, {"when": "turn > 2", "text": "It heels."}],
        "ending": [{"id": "dog-home", "text": "It stays."}],
    }
    cards = [
        {"id": "stray", "effects": "soon gate-dog"},
        {"id": "gate-dog", "when": "homeward", "effects": "finish dog-home"},
    ]
    game = story(cards=cards, thread=[thread], thread_turns=[2])
    assert page_view(game)["threads"] == []
    assert page_view(walk(game))["threads"] == [
        {"name": "The Dog", "line": "It follows.", "ended": False}
    ]
    assert page_view(walk(game, 2))["threads"][0]["line"] == "It heels."
    retrace(game, 4).act("leave")
    journal = game.journal()
    assert (journal.count("A story begins"), journal.count("A story ends")) == (1, 1)
    assert journal.endswith("It stays.")


def test_a_trigger_has_a_condition_and_a_list_and_a_family_is_continued():
    mutations = [
        {"id": f"m{n}", "name": f"M{n}", **({"family": "fins"} if n < 3 else {})} for n in range(9)
    ]
    family = {"id": "fins", "name": "Fins", "two": {"name": "Shoal", "effects": "points +20"}}
    build = perked("on rise if x >= 3: points +1, hours +2")
    games = (
        story({"effects": "x +1"}, mutation=mutations, family=[family], seed=str(n), **build)
        for n in range(40)
    )
    game = next(game for game in games if "choose:m0" in offered(game))
    game.act("choose:m0")
    assert (walk(game).view().points, game.view().hour) == (1, 4)
    assert offered(game)[0] in ("choose:m1", "choose:m2")
    game.act(offered(game)[0])
    assert game.view().points == 21


def test_every_tracker_and_unit_can_have_its_own_word():
    words = {"stamina": "Nerve", "health": "Blood", "hour": "bell", "point": "pearl"}
    game = story({"effects": ["stamina -1", "health -1", "hours +1", "points +1"]}, words=words)
    told = game.journal().partition("\n\n")[2]
    assert "Bell 1" in told
    assert "−1 Nerve\n  −1 Blood\n  1 bell lost\n  +1 pearl" in told


def test_each_roll_of_a_turn_has_dice_of_its_own():
    def dice(seed):
        game = story(
            {"effects": "then more", **challenge()}, [{"id": "more", **challenge()}], seed=seed
        )
        game.act("roll:0:0")
        game.act("roll:0:0")
        return {event.roll.dice for event in happened(game, Rolled)}

    assert any(len(dice(seed)) == 2 for seed in "abc")

import json

import pytest

import shx_core as shx
from shx_core.packs.edition import edition_of
from shx_core.packs.reader import read_pack
from shx_core.page.bridge import handle
from tests.helpers import challenge, first_step, wander
from tools.odd_packs import odd_pack
from tools.odd_stories import odd_story


def ask(op, **details):
    return json.loads(handle(json.dumps({"op": op, **details})))


def actions_in(value):
    if isinstance(value, dict):
        return set(map(value.get, ("action", "use", "drop", "swap"))).union(
            *map(actions_in, value.values())
        )
    return set().union(*map(actions_in, value)) if isinstance(value, list) else set()


def test_the_page_is_handed_every_legal_action_and_no_other(pack):
    check_hand_over(pack, 8)


@pytest.mark.parametrize("number", range(9))
def test_so_it_is_in_random_packs_of_format_2(number):
    check_hand_over(read_pack(odd_story(number)), 2)


def test_an_action_is_taken_in_the_game_whose_save_comes_with_it():
    ours, other = (shx.new_game("forest", seed=seed) for seed in ("moss", "fern"))
    save = ask("game.open", text=ours.save())["ok"]["save"]
    ask("game.open", text=other.save())
    ours.act(action := ours.view().actions[0].id)
    for _ in range(2):
        assert ask("game.act", text=save, action=action)["ok"]["save"] == ours.save()


def test_a_thread_is_not_summed_up_before_its_first_scene_is_answered():
    game, seen = shx.new_game("forest", seed="moss"), []
    for _ in range(7):
        game.act(game.view().actions[0].id)
        view = ask("game.open", text=game.save())["ok"]["view"]
        if view["card"] and view["card"]["id"] == "bees-hive":
            seen.append((bool(view["options"]), [thread["name"] for thread in view["threads"]]))
    assert seen == [(True, []), (False, ["The Bees"])]


def check_hand_over(pack, games):
    for seed in range(games):
        game = shx.new_game(pack, seed=str(seed))
        played = ask("game.open", text=game.save())["ok"]
        for action in wander(game, seed):
            played = ask("game.act", text=played["save"], action=action)["ok"]
            view = played["view"]
            offered = {each.id for each in game.view().actions}
            assert actions_in(view) - {None} == offered
        entries = ask("game.journal")["ok"]["entries"]
        assert (
            sum(bool(entry["card"]) and entry["title"] != "And then" for entry in entries)
            == game.view().turn
        )


def test_the_way_home_tells_of_a_much_shorter_one_over_paths_not_yet_seen():
    told = set()
    for seed in range(12):
        game = first_step(seed=str(seed))
        for _ in wander(game, seed, most=14):
            ask("game.open", text=game.save())
            ask("advice.start", job="way", actions=99)
            while not (way := ask("advice.resume", job="way")["ok"].get("way")):
                pass
            distance = game.view().distance
            assert way["unseen"] == (distance if len(way["route"]) >= distance + 2 else None)
            told.add(bool(way["unseen"]))
    assert told == {True, False}


def test_the_stakes_show_what_would_be_cut_and_what_would_kill():
    game = first_step(challenge(["health +1"], ["health -3", "points -1"]))
    challenged = ask("game.open", text=game.save())["ok"]["view"]["challenge"]
    unbid, pushed = (
        [[tag["text"] for tag in tags] for tags in stakes]
        for stakes in (challenged["stakes"], ask("game.stakes", push=1, bid=4)["ok"])
    )
    assert unbid == [["+1 Health (no room)"], ["−3 Health", "−1 point (no effect)"]]
    assert pushed == [["+1 Health"], ["−3 Health: the end of you"]]
    assert ask("game.stakes", push=0, bid=5)["ok"] == []


def test_the_journal_tells_who_set_out_and_what_a_push_cost():
    game = first_step(challenge(failure=["health -2"], rating=18))
    game.act("roll:2:5")
    ask("game.open", text=game.save())
    journal = ask("game.journal")["ok"]
    assert dict(journal["facts"]) == {
        "Background": "Cliff egger",
        "Contract": "The Receiver of Wreck. Record 6 finds (+5)",
        "Difficulty": "Normal",
        "Set out with": "Stamina 4, Health 4, Salt 1",
    }
    [entry] = journal["entries"]
    assert entry["lines"][0]["paid"] == "Pushed 2 Health into Stamina. Bid 5."
    assert entry["after"] == "Stamina 1, Health 2, Salt 1"


def test_a_missing_pack_is_named_so_that_the_page_can_supply_it():
    game = first_step(bid_worth=3)
    missing = ask("game.open", text=game.link("watch"))["error"]["missing"]
    assert missing == {"id": "sea-caves", "edition": edition_of(game.pack)}
    ask("packs.add", source=json.dumps(game.pack.source))
    assert ask("game.open", text=game.link("watch"))["ok"]["view"]["turn"] == 1


def test_events_reach_the_page_as_data():
    game = first_step({"effects": ["stamina -9", "points +3"]})
    changed, applied, _ = ask("game.open", text=game.save())["ok"]["view"]["lines"]
    assert [changed[key] for key in ("kind", "tracker", "amount", "cut")] == [
        "changed",
        "stamina",
        -3,
        "floor",
    ]
    assert [applied[key] for key in ("kind", "verb", "amount")] == ["applied", "points ±N", 3]


@pytest.mark.parametrize("number", range(3))
def test_every_view_of_an_odd_pack_can_be_shown_and_reviewed(number):
    game = shx.new_game(read_pack(odd_pack(number)), seed="moss")
    played = ask("game.open", text=game.save())["ok"]
    for action in wander(game, number, most=40):
        played = ask("game.act", text=played["save"], action=action)["ok"]
        assert played["summary"]["turn"] == game.view().turn
    ask("advice.start", job="review", actions=0)
    while "review" not in (progress := ask("advice.resume", job="review")["ok"]):
        assert 0 <= progress["share"] < 1
    assert bool(progress["review"]["loss"]) == game.view().is_lost

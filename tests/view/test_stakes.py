"""What is shown beforehand comes of the same rules as what happens."""

import contextlib
import random

import pytest

import shx_core as shx
from shx_core.expedition.actions import Bid, Choose, Escape, Flee
from shx_core.expedition.foresight import foresee
from shx_core.expedition.interpreter import Draft, GameOver
from shx_core.expedition.legal import legal_actions
from shx_core.expedition.turn import perform
from shx_core.packs.reader import read_pack
from shx_core.view.stakes import event_tags, roll_stakes, stakes
from tests.helpers import challenge, first_step, perked, starter_data
from tools.odd_packs import odd_pack
from tools.odd_stories import odd_story


def shown(game, id="roll:0:0"):
    return next(action.stakes for action in game.view().actions if action.id == id)


def test_a_trigger_is_in_the_row_that_sets_it_off():
    game = first_step(challenge(["points +2"]), **perked("on failure: drop", items=["line"]))
    assert shown(game) == {"success": ("+2 points",), "failure": ("Knack: lose an item",)}


def test_a_trigger_that_kills_says_so():
    game = first_step(challenge(), **perked("on failure: health -6"))
    assert shown(game) == {"success": (), "failure": ("Knack: −6 Health: the end of you",)}


def test_what_chance_has_yet_to_decide_is_marked():
    game = first_step(challenge(failure=["check", "hours +1"]), risk={"start": 4, "most": 4})
    assert shown(game)["failure"] == ("Salt check", "perhaps +1 Salt", "1 hour lost")


def test_the_guards_price_is_among_the_stakes_of_a_check():
    guard = {"name": "Mask", "risk": 6, "price": ["health -1"]}
    game = first_step(challenge(failure=["check"]), risk={"start": 4, "most": 4}, guard=guard)
    game._session.state.guarded = True
    assert shown(game)["failure"] == ("Salt check", "perhaps −1 Health (Mask)")


def test_a_round_that_wins_shows_the_prize_and_the_contract():
    foe = challenge(["wound +1"]) | {"wounds": 1, "victory": {"effects": "points +5"}, "flight": {}}
    contract = starter_data()["contract"][0] | {"goal": "defeat 1", "points": 7}
    lines = shown(first_step(foe, kind="foe", contract=[contract]))["success"]
    assert lines == ("deal 1 wound", "you win", "+5 points", "contract met (+7)")


def test_too_many_cases_are_not_gone_through_and_the_stakes_say_so():
    items = [{"id": f"thing-{n}", "name": f"Thing {n}"} for n in range(20)]
    kit = perked(items=[item["id"] for item in items]) | {"supplies": []}
    game = first_step(challenge(failure=["drop"] * 20), item=starter_data()["item"] + items, **kit)
    assert shown(game)["failure"] == ("lose an item ×20", "and perhaps more")
    assert sum(case.chance for case in foresee(game.view(), Bid(0, 0))) == 1


def test_an_action_is_still_its_four_fields_and_only_a_roll_has_stakes():
    id, kind, label, odds = action = shx.new_game("forest", seed="moss").view().actions[-1]
    assert (id, kind, label, odds, action.stakes) == (
        "leave",
        "leave",
        "Leave by the gate",
        None,
        None,
    )


@pytest.mark.parametrize("author", [odd_pack, odd_story])
@pytest.mark.parametrize("number", range(100, 130))
def test_what_happens_is_always_among_what_was_shown(number, author):
    pack, whim, compared = read_pack(author(number)), random.Random(number), 0
    for seed, background in enumerate([*pack.backgrounds] * 4):
        game = shx.new_game(pack, seed=str(seed), outfit=shx.Outfit(background=background))
        session = game._session
        while not session.state.result and len(session.moments) < 80:
            view = game.view()
            action = whim.choice([a for a in legal_actions(view) if str(a) != "leave"])
            if isinstance(action, Bid | Choose | Escape | Flee):
                check_stakes(session, view, action)
                compared += 1
            session.take(action)
    assert compared > 10


def check_stakes(session, view, action):
    real = Draft(session.state, session.chance, session.state.world)
    with contextlib.suppress(GameOver):
        perform(real, action)
    if isinstance(action, Bid):
        tags = roll_stakes(view, action)[real.state.last_roll.outcome]
    else:
        tags = stakes(view, action)
    lines = [line for tag in tags for line in spelt_out(tag.text)]
    happened = [tag.text for tag in event_tags(view.pack, real.events)]
    remaining = iter(line.removeprefix("perhaps ") for line in lines)
    assert all(line in remaining for line in happened), (happened, lines)
    certain = [line for line in lines if not line.startswith(("perhaps", "contract", "and "))]
    assert set(certain) <= set(happened)
    assert facts(real.state) in [facts(c.result.state) for c in foresee(view, action) if c.weight]


def spelt_out(text):
    line, _, times = text.partition(" ×")
    return [line] * int(times or 1)


def facts(state):
    return state.trackers, state.points, state.hour, state.kit, state.scene, state.result

import pytest

import shx_core as shx
from shx_core import RuleError, Trackers
from shx_core.expedition.reckoning import carried, risk
from tests.helpers import challenge, first_step, offered, pack_of, play, starter_data, walk

ALWAYS = {"start": 7, "most": 7}


def go_home(game):
    while (view := game.view()).site != "gate":
        game.act(f"move:{min(view.here.paths, key=lambda site: view.chart[site].home)}")


def test_e1_a_visited_site_brings_an_encounter_and_a_discovery_scores_once():
    game = walk(shx.new_game(pack_of(), seed="moss"), 13)
    view = game.view()
    assert (view.turn, view.points, len(view.finds)) == (13, 12 + 15, 1)
    game.act(f"move:{view.here.paths[0]}")
    game.act("move:heart")
    assert (game.view().points, len(game.view().finds)) == (27, 1)


def test_e2_only_an_optional_challenge_can_be_declined():
    assert "decline" not in offered(first_step(challenge()))
    game = first_step(challenge(failure=["health -1"], optional=True))
    game.act("decline")
    assert (game.view().trackers, game.view().last_roll) == (Trackers(4, 4), None)


def test_e3_points_score_only_by_leaving_through_the_gate():
    game = walk(first_step({"effects": ["points +3"]}))
    assert "leave" not in offered(game)
    go_home(game)
    assert game.view().turn == 3  # The gate has no card.
    game.act("leave")
    assert (game.view().result, offered(game)) == (("home", 9), [])


def test_e4_each_rise_offers_mutations_and_the_surge():
    game = first_step(risk=ALWAYS)
    assert offered(game) == ["choose:webbing", "choose:swell"]
    game.act("choose:swell")
    assert game.view().trackers == Trackers(5, 4, 2)
    walk(game).act("choose:webbing")
    assert offered(walk(game)) == ["choose:swell"]


def test_e5_spores_raise_health_and_then_bring_a_check():
    card = challenge(failure=["health +1", "check"], rating=18)
    game = first_step(card, risk=ALWAYS)
    game.act("roll:0:1")
    assert game.view().trackers == Trackers(3, 5, 3)


def test_e5_fog_marks_the_site_and_drives_you_off_in_no_time():
    game = shx.new_game(pack_of(challenge(["hazard", "scatter"], rating=2)), seed="moss")
    fogged = walk(game).view().site
    game.act("roll:0:0")
    view = game.view()
    assert (view.turn, view.hour, view.scene) == (1, 1, None)
    assert fogged in view.here.paths
    game.act(f"move:{fogged}")
    assert game.view().trackers.stamina == 3


def test_e5_a_loop_brings_the_turn_again_once():
    game = first_step({"effects": ["loop"]})
    here = game.view().site
    assert offered(game) == [f"move:{here}"]
    game.act(f"move:{here}")
    assert (game.view().turn, game.view().hour) == (2, 1)
    assert f"move:{here}" not in offered(game)


def test_e5_time_slips():
    assert first_step({"effects": ["hours +3"]}).view().hour == 4
    assert walk(first_step({"effects": ["still 1"]}), 2).view().hour == 1


def test_e5_vines_raise_x_at_once():
    game = first_step(challenge(failure=["x +1"], rating=18))
    game.act("roll:0:0")
    assert game.view().trackers.x == 2


def test_those_with_no_stamina_pay_the_other_price():
    game = first_step({"effects": ["stamina -5 else health -1"]})
    assert game.view().trackers == Trackers(1, 4)
    assert walk(game).view().trackers == Trackers(1, 3)


def test_an_item_takes_no_time_and_is_offered_only_if_it_would_do_something():
    assert "use:biscuit" not in offered(first_step())
    game = first_step({"effects": ["stamina -2"], **challenge()})
    game.act("use:biscuit")
    view = game.view()
    assert (view.trackers.stamina, view.hour, view.phase) == (4, 1, "challenge")
    assert view.kit.items.count("biscuit") == 1


def test_a_site_remembers_an_echo():
    echo = {"id": "again", "name": "Again", "text": "It knows you.", "effects": ["points +7"]}
    game = first_step({"effects": ["echo again"]}, echoes=[echo])
    marked = game.view().site
    walk(game).act(f"move:{marked}")
    assert game.view().points == 7


@pytest.mark.parametrize("effect", ["ward 1", "shelter"])
def test_a_ward_or_a_shelter_spares_the_check(effect):
    assert first_step({"effects": [effect]}, risk=ALWAYS).view().trackers.x == 1


def test_the_guard_lowers_risk_and_charges_for_each_rise_that_it_stops():
    guard = {"name": "Mask", "risk": 6, "price": ["health -1"]}
    game = first_step({"effects": []}, risk=ALWAYS, guard=guard)
    game.act("choose:webbing")
    game.act("guard:on")
    assert walk(game).view().trackers == Trackers(4, 3, 2)


def test_a_shortcut_shortens_the_way_home():
    game = walk(shx.new_game(pack_of({"effects": ["shortcut"]}), seed="moss"), 3)
    assert game.view().here.home < 3


def test_a_met_contract_adds_its_fee():
    contract = starter_data()["contract"][0] | {"goal": "reach ring 2", "points": 5}
    game = first_step(contract=[contract])
    assert carried(game.view()) == 0
    assert carried(walk(game, 2).view()) == 5
    assert walk(game).journal().count("Contract met: The Receiver of Wreck (+5)") == 1


def test_any_of_a_packs_contracts_can_be_taken(pack):
    for id in pack.contracts:
        game = shx.new_game(pack, seed="moss", outfit=shx.Outfit(contract=id))
        assert shx.load_game(game.link()).view().outfit.contract == id


def test_risk_rises_with_the_hours_and_the_ring():
    pack = pack_of(risk={"start": 2, "hours": 7, "most": 6})
    kit = shx.new_game(pack).view().kit
    assert [risk(pack, kit, 1, "pools", hour) for hour in (6, 7, 14, 99)] == [2, 3, 4, 6]
    assert [risk(pack, kit, 6, "pools", hour) for hour in (6, 99)] == [3, 6]


@pytest.mark.parametrize("action", ["move:heart", "roll:0:0", "flee", "", "leave:now", None, 3])
def test_an_illegal_action_changes_nothing(action):
    game = shx.new_game("forest", seed="moss")
    before = game.save()
    with pytest.raises(RuleError):
        game.act(action)
    assert game.save() == before


def test_a_view_does_not_change_as_the_game_goes_on():
    game = shx.new_game("forest", seed="moss")
    view = game.view()
    play(game)
    assert view == shx.new_game("forest", seed="moss").view()


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"difficulty": "brutal"}, "no difficulty called “brutal”"),
        ({"outfit": shx.Outfit(background="wizard")}, "no background called “wizard”"),
        ({"seed": " "}, "cannot be empty"),
        ({"seed": "x" * 65}, "at most 64"),
    ],
)
def test_a_bad_setup_names_its_cause(keywords, cause):
    with pytest.raises(RuleError, match=cause):
        shx.new_game("forest", **keywords)

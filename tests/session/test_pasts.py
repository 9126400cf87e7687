"""What a game takes from outside it: rumours, bodies, twists and the daily."""

import json
from datetime import date, timedelta

import pytest

import shx_core as shx
from shx_core.model.events import Recovered
from shx_core.model.past import Past
from shx_core.packs.library import daily_schedule
from shx_core.session import dailies
from shx_core.session.pasts import MOST_NOTE
from shx_core.session.record import Session, Setup
from tests.helpers import STARTER, lost_game, play, walk_to, wander


def test_a_rescue_is_a_new_game_on_the_same_map_with_the_body_on_it(pack):
    lost = lost_game(pack, name="Zoë <b>")
    rescue = shx.load_game(f"Come! {lost.link('rescue', note='  Mind the <i>goat. ').upper()}.")
    body, world = rescue.view().past.body, rescue._session.state.world
    assert (rescue.view().turn, rescue.view().result) == (0, None)
    assert world.sites == lost._session.moments[0].state.world.sites
    assert (body.site, body.name, body.note) == (lost.view().site, "Zoë <b>", "Mind the <i>goat.")
    assert rescue.view().chart[body.site].sought == "Zoë <b>"


@pytest.mark.parametrize("source", [STARTER, "forest"])
def test_a_body_changes_no_roll_and_no_score_and_is_reached_once(source):
    pack, reached = shx.load_pack(source), set()
    link = lost_game(pack).link("rescue")
    for whim in range(30):
        rescue = shx.load_game(link, packs=[pack])
        plain = shx.new_game(pack, seed=rescue.seed)
        for action in wander(rescue, whim):
            plain.act(action)
        assert plain._session.checksum() == rescue._session.checksum()
        assert plain.view().result == rescue.view().result
        events = [event for moment in rescue._session.moments for event in moment.events]
        reached.add(sum(type(event) is Recovered for event in events))
    assert reached == {0, 1}


def test_a_first_edition_can_ask_for_a_rescue():
    old = shx.new_game("forest", seed="moss", edition="c178404aef").pack
    assert shx.load_game(lost_game(old).link("rescue")).pack is old


def test_the_longest_past_fits_a_link_and_replays_anywhere(pack):
    body = shx.load_game(lost_game(pack).link("rescue")).view().past.body
    past = Past(2, body._replace(mutations=tuple(pack.mutations)[:5]), True, 9, [*pack.twists][-1])
    outfit = shx.Outfit(contract=list(pack.rumours)[-1])
    game = shx.Game(Session(Setup(pack, "a", "easy", outfit, past=past)))
    play(game, "turn-at-6")
    for text in game.save(), *map(game.link, ("continue", "watch", "challenge", "answer")):
        assert shx.load_game(text).save() == game.save()
    assert len(game.link("challenge")) < 600


def test_a_game_with_no_past_is_written_as_it_was():
    assert json.loads(shx.new_game("forest").save())["version"] == 1
    assert json.loads(shx.daily("2027-01-05").save())["version"] == 2


@pytest.mark.parametrize(
    ("kind", "note", "message"),
    [
        ("rescue", "x" * (MOST_NOTE + 1), "at most 140"),
        ("watch", "Hello", "Only a rescue has"),
        ("answer", "", "Only a rescue that is over"),
    ],
)
def test_a_link_that_cannot_be_made_says_why(kind, note, message):
    with pytest.raises(shx.RuleError, match=message):
        lost_game("forest").link(kind, note=note)


def test_only_a_lost_game_asks_for_a_rescue():
    with pytest.raises(shx.RuleError, match="was lost"):
        shx.new_game("forest").link("rescue")


@pytest.mark.parametrize(
    "change",
    [{"letters": 99}, {"letters": "2"}, {"twist": "none"}, {"day": -1}, {"body": None}, {"body": 3}]
    + [
        {"of the body": part}
        for part in ({"ring": 0}, {"background": "?"}, {"ending": "home"}, {"mutations": ["?"]})
    ],
)
def test_a_past_that_was_tampered_with_is_refused(change):
    save = json.loads(shx.load_game(lost_game("forest").link("rescue")).save())
    save["past"]["body"] |= change.get("of the body", {})
    save["past"] |= change
    with pytest.raises(shx.SaveError):
        shx.load_game(json.dumps(save))


def test_every_find_has_a_rumour_that_has_it_dealt(pack):
    finds = {card for card in pack.cards.values() if card.discovery}
    assert {rumour.find for rumour in pack.rumours.values()} == finds
    openings = {thread.opens for thread in pack.threads.values()}
    for id, rumour in pack.rumours.items():
        game = shx.new_game(pack, seed=id, outfit=shx.Outfit(contract=id))
        marked = [place.seen for place in game.view().chart.values() if place.sought]
        assert marked == [rumour.find.id] or rumour.first.at or rumour.first.id in openings


def test_a_rumour_is_met_where_it_is_marked_and_pays():
    rumour = next(r for r in shx.load_pack("forest").rumours.values() if r.find.ring == 2)
    game = shx.new_game("forest", seed="moss", outfit=shx.Outfit(contract=rumour.id))
    [goal] = (site for site, place in game.view().chart.items() if place.sought)
    walk_to(game, goal)
    assert f"Contract met: A rumour (+{rumour.points})" in game.journal()


def test_a_rumour_brings_its_heart_though_no_letter_has_opened_it():
    pack = shx.load_pack("forest")
    rumour, met = pack.rumours["rumour:heart-shoot"], set()
    for seed in "abcdefgh":
        setup = Setup(pack, seed, "easy", shx.Outfit(contract=rumour.id), past=Past(letters=0))
        game = walk_to(shx.Game(Session(setup)), "heart")
        met |= {card for card in pack.placed("heart") if f"meet/{card.id}" in game.view().values}
    assert met == {rumour.first}


def test_each_grade_adds_a_twist_to_the_hardest_difficulty(pack):
    assert list(pack.grades) == [f"grade-{n}" for n in range(1, 11)]
    view = shx.new_game(pack, difficulty="grade-4").view()
    assert view.kit.twists == tuple(pack.twists)[:4]
    assert pack.grades["grade-4"].effects == pack.difficulties["hard"].effects


def test_the_daily_is_one_game_for_a_date_and_the_packs_take_turns():
    days = [date(2027, 1, 5) + timedelta(n) for n in range(3)]
    assert shx.daily(" 2027-01-05 ").save() == shx.daily(days[0]).save()
    assert len({shx.daily(day).pack.id for day in days}) == 3
    assert all(len(shx.daily(day).view().kit.twists) == 1 for day in days)


def test_a_later_edition_changes_no_earlier_day():
    later = daily_schedule() | {"2027-02-01": ["forest.c178404aef"]}
    number = dailies.day_number("2027-01-31", later)
    assert dailies.daily_setup(number, later) == dailies.daily_setup(number, daily_schedule())
    assert dailies.daily_setup(number + 1, later).pack.format == 1


@pytest.mark.parametrize("day", ["5 January", "2027-02-30", "2020-01-01", "", None, 20270105])
def test_what_is_no_date_of_a_daily_is_refused(day):
    with pytest.raises(shx.RuleError):
        shx.daily(day)


def test_the_rescue_of_a_daily_is_that_daily():
    list(wander(lost := shx.daily("2027-01-05"), 1))
    rescue, daily = shx.load_game(lost.link("rescue")).view(), shx.daily("2027-01-05").view()
    assert (rescue.kit, rescue.outfit, rescue.past.day) == (daily.kit, daily.outfit, daily.past.day)

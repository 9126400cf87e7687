"""Letters, the lost, rescues, the daily and what there is to show."""

import json
import struct
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

import shx_core as shx
from e2e.helpers import downloaded, give, go, press, stored
from tests.helpers import lost_game, walk_to
from tools.player import act, begin, paste, planned, ready, visit

NOTE = 'Mind the <img src=x onerror="alert(1)"> goat'


def finish(page, game):
    """Its last action is taken in the page."""
    *_, last = json.loads(game.save())["actions"]
    earlier = shx.Game(game._session.branch(len(game._session.actions) - 1))
    earlier._session.setup = game._session.setup
    act(go(page, earlier.link()), last)


def on_screen(page):
    [entry] = (text for key, text in stored(page).items() if key.endswith(page.url[-12:]))
    return shx.load_game(json.loads(entry)["save"])


def code(page):
    return ready(page).locator("textarea").input_value()


def fetch_the_notebook(game):
    """Straight there, and then home with care."""
    walk_to(game, game.view().past.body.site)
    planned(game, "turn-at-2")
    return game


def test_a_rescue_goes_there_and_back_between_two_profiles(open_game):
    lost = lost_game("forest", name="<b>Zoë</b>", ring=2)
    sender, friend = open_game(), open_game()
    finish(sender, lost)
    press(sender, "Ask a friend to rescue you")
    sender.get_by_label("The last line").fill(NOTE)
    paste(friend, code(sender))
    expect(friend.locator("blockquote")).to_contain_text(f"Come for my notebook. {NOTE}")
    friend.get_by_label("Your name").fill("Ada")
    begin(friend)
    expect(friend.locator(".map .label", has_text="<b>Zoë</b>")).to_be_attached()
    for action in json.loads(fetch_the_notebook(on_screen(friend)).save())["actions"]:
        act(friend, action)
    press(friend, "Send word back")
    answer = code(friend)

    expect(go(sender, "#pack=forest").get_by_text("is still in")).to_be_visible()
    for _ in range(2):
        paste(sender, answer)
    press(sender, "Your journal")
    expect(sender.get_by_text("Ada went in after <b>Zoë</b>")).to_have_count(1)
    expect(go(sender, "#pack=forest").get_by_text("is still in")).to_have_count(0)


def test_progress_outlives_its_games_merges_and_is_not_advanced_by_practice(open_game):
    letters, backgrounds = shx.load_pack("forest").letters, "[name=background]"
    home, away = open_game(), open_game()
    expect(home.get_by_text("Start here")).to_be_visible()
    expect(home.locator(".daily")).to_have_count(0)
    other_tab = visit(home.context.new_page(), home.url)
    finish(home, lost_game("forest", name="Zoë"))
    press(home, "Read it")
    expect(home.locator("dialog")).to_contain_text(letters[0].name)
    expect(other_tab.get_by_text(letters[0].task)).to_be_visible()
    expect(other_tab.locator(".expeditions > li").first).to_contain_text("Daily")
    other_tab.close()

    go(home, "#games").get_by_role("button", name="Delete:").click()
    press(home, "Delete it for good")
    expect(go(home, "#pack=forest").locator(backgrounds)).to_have_count(6)
    begin(home)
    assert on_screen(home).view().past.body.name == "Zoë"
    go(home, "#pack=forest").get_by_label("Seed, which").fill("typed")
    expect(home.locator(backgrounds)).to_have_count(8)
    begin(home)
    assert "past" not in json.loads(on_screen(home).save())

    planned(first_edition := shx.new_game("forest", seed="moss", edition="c178404aef"))
    assert letters[0].when.holds(first_edition.view())
    go(away, first_edition.link())
    before = stored(away, "progress")
    planned(practice := shx.new_game("forest", seed="moss"))
    finish(away, practice)
    assert stored(away, "progress") == before != {}
    give(go(away, "#games"), "Import a file", "all.json", downloaded(go(home, "#games"), "Export"))
    expect(go(away, "#letters=forest").locator(".letter")).to_have_count(2)
    expect(go(away, "#pack=forest").locator(backgrounds)).to_have_count(7)
    go(away, "#settings").get_by_label("Open every").check()
    expect(go(away, "#pack=forest").locator(".grades input")).to_have_count(10)


def test_the_daily_goes_by_the_local_date_and_its_first_try_counts(profile, site):
    page = profile(timezone_id="America/Los_Angeles").new_page()
    page.clock.set_system_time(night := datetime(2027, 1, 6, 7, tzinfo=UTC))
    begin(visit(page, site + "#daily"))
    assert on_screen(page).save() == shx.daily("2027-01-05").save()
    planned(best := shx.daily("2027-01-05"))
    act(page, "leave")
    scores = page.locator(".contest tr", has_text="Score").locator("td")
    expect(scores).to_have_text(["0", str(best.view().result.score)])
    expect(page.locator(".contest")).not_to_contain_text("…")

    press(page, "Share")
    assert code(page).startswith("Understory, daily 36:")
    expect(page.get_by_role("button", name="Save the picture")).to_be_enabled()
    assert struct.unpack(">II", downloaded(page, "Save the picture")[16:24]) == (1800, 945)

    finish(page, best)
    expect(go(page, "#daily").get_by_text("Your first try got home with 0")).to_be_visible()
    page.clock.set_system_time(night + timedelta(hours=2))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("h1")).to_contain_text("Daily 37")
    expect(page.locator('.calendar [href="#daily=2027-01-05"]')).to_have_text("5 0")


def test_a_challenge_copies_the_setup_and_its_ghost_keeps_a_turn_behind(open_game):
    sent = shx.load_game(lost_game("forest").link("rescue"))
    actions = planned(sent)
    page = open_game(sent.link("challenge"))
    begin(page)
    assert on_screen(page).view().past == sent.view().past
    for action in actions[:8]:
        act(page, action)
    trail = page.locator("polyline.ghost").get_attribute("points")
    assert len(trail.split()) == on_screen(page).view().turn


def test_a_gap_in_the_collection_is_taken_as_a_contract(open_game):
    page = open_game("#collection=ruins")
    name = page.locator(".unfound b").first.inner_text()
    page.locator(".unfound a").first.click()
    expect(ready(page).locator("footer")).to_contain_text(name)
    begin(page)
    expect(page.locator(".map .sought")).to_be_attached()

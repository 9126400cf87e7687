import json
import re

from playwright.sync_api import expect

import shx_core as shx
from e2e.helpers import alert, go, part_played, press, saves, shows
from shx_core.cli.main import main as command
from tools.player import act, begin, paste, serving, visit

MARKUP = '<img src=x onerror="alert(1)">苔'


def test_a_challenge_is_sent_tried_and_then_watched(open_game):
    game = shx.new_game("forest", seed=MARKUP, outfit=shx.Outfit(name=MARKUP), difficulty="hard")
    game.act("leave")
    sender = open_game(game.link("continue"), permissions=["clipboard-read", "clipboard-write"])
    press(sender, "Share")
    expect(sender.locator(".qr")).to_be_visible()
    press(sender, "Copy")
    message = sender.evaluate("navigator.clipboard.readText()")
    assert message.endswith(game.link("challenge")[1:])
    assert "127.0.0.1" not in message

    reader = open_game()
    paste(reader, message)
    expect(reader.locator(".callout")).to_contain_text(MARKUP)
    begin(reader)
    [save] = map(json.loads, saves(reader))
    assert (save["seed"], save["difficulty"], save["actions"]) == (MARKUP, "hard", [])
    act(reader, "leave")
    press(reader, "Watch their game")
    expect(reader.locator(".scrub")).to_contain_text(MARKUP)
    expect(go(reader, game.link("challenge")).locator(".callout")).to_contain_text("scored 0")
    press(reader, "Watch their game")
    expect(reader.locator(".scrub")).to_contain_text(MARKUP)
    assert go(reader, "#games").locator("img").count() == 0


def test_a_watched_game_can_be_stepped_and_scrubbed_and_is_not_saved(open_game):
    page = open_game(part_played(999)[0].link("watch"))
    press(page, "Next")
    shows(page, part_played(1)[0])
    page.get_by_role("slider").fill("20")
    shows(page, part_played(20)[0])
    press(page, "Review")
    expect(page.locator("h1")).to_have_text("The review")
    page.go_back()
    shows(page, part_played(20)[0])
    assert (saves(page), page.locator("[data-action]").count()) == ([], 0)


def test_a_link_in_an_open_tab_never_overwrites_another_game(open_game):
    own, theirs = part_played(8)[0], part_played(5, seed="fern")[0]
    page = open_game(own.link("continue"))
    shows(go(page, theirs.link("continue")), theirs)
    for broken, cause in (
        (own.link()[:-9], "cut short"),
        (own.link()[:30] + "aaaa" + own.link()[34:], "altered"),
    ):
        expect(alert(go(page, broken))).to_contain_text(cause)
    assert saves(page) == sorted([own.save(), theirs.save()])


def test_a_date_is_a_seed_and_a_second_try_is_practice(open_game):
    page = open_game()
    for practice in False, True:
        begin(go(page, "#pack=forest&seed=2031-03-01"))
        act(page, "leave")
        assert ("Practice" in page.inner_text("[data-ending]")) == practice
    assert {json.loads(save)["seed"] for save in saves(page)} == {"2031-03-01"}


def test_a_refusal_to_share_is_told_but_closing_the_sheet_is_not(open_game):
    page = open_game(part_played()[0].link())
    for name, alerts in ("AbortError", 0), ("NotAllowedError", 1):
        page.evaluate(
            "name => { navigator.share = () => Promise.reject(new DOMException('', name)) }", name
        )
        for button in "Menu", "Share", "Share…":
            press(page, button)
        expect(alert(page)).to_have_count(alerts)
        page.keyboard.press("Escape")
    press(page, "Menu")
    press(page, "Rules")
    expect(page.locator("dt").filter(has_text=re.compile("^[EP]"))).to_have_count(11)
    press(page, "Back to the game")
    shows(page, part_played()[0])


def test_an_exported_site_gives_links_and_embed_code_for_its_own_address(profile, tmp_path):
    url, game = "https://example.org/game/", part_played()[0]
    command(["export", str(tmp_path / "deep" / "er"), "--share-url", url])
    with serving(tmp_path) as address:
        page = visit(profile().new_page(), f"{address}deep/er/{game.link()}")
        press(page, "Menu")
        press(page, "Share")
        expect(page.get_by_role("textbox")).to_have_value(url + game.link())
        assert f'src="{url}embed.js"' in go(page, "#settings").get_by_role("textbox").input_value()

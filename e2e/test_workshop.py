import io
import zipfile

from playwright.sync_api import expect

import shx_core as shx
from e2e.helpers import downloaded, eventually, give, go, press
from shx_core.cli import figures
from tools.environment import DIST, ROOT
from tools.player import act, begin, checked, paste, planned, ready, serving, start_a_pack, visit


def box(page, name):
    return page.locator(".form").get_by_label(name, exact=True).first


def choose(page, name):
    page.get_by_label("Find in the pack").fill(name)
    page.locator(".outline").get_by_role("button", name=name).first.click()
    page.get_by_label("Find in the pack").fill("")


def write_a_card(page):
    page.get_by_role("button", name="1 · The Strand").click()
    press(page, "Add encounter to 1 · The Strand")
    page.keyboard.type("The Guard")
    page.keyboard.press("Tab")
    expect(box(page, "Id")).to_have_value("guard")
    box(page, "Text").fill("He wants your <ticket>.")
    box(page, "effects 1").press_sequentially("gain bis")
    expect(page.get_by_role("option")).to_have_text(["gain biscuit Gain an item."])
    expect(page.locator(".form .fault")).to_contain_text("no item “bis”")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator(".sample")).to_contain_text("gain Biscuit")
    page.get_by_label("picture").set_input_files(ROOT / "web/static/preview.jpg")
    page.get_by_label("What it shows").fill("A peaked cap")
    expect(page.locator(".sample").get_by_role("img", name="A peaked cap")).to_be_visible()


def test_a_pack_goes_from_nothing_to_a_friend_and_a_website(open_game, profile, tmp_path):
    page = start_a_pack(open_game(), "The Night Train")
    assert len(page.workers) == 1
    write_a_card(page)
    choose(page, "Biscuit")
    box(page, "Id").fill("bun")
    box(page, "Id").blur()
    press(checked(page), "Send")
    file = tmp_path / "train.zip"
    file.write_bytes(downloaded(page, "Download the pack"))
    text = zipfile.ZipFile(file).read("pack.toml").decode()
    assert 'map = "rooms" # or "rings", or "hexes"\n' in text
    assert 'supplies = ["bun", "bun"]' in text
    assert str(*shx.load_pack(file).cards["guard"].effects) == "gain bun"

    friend = open_game("#games")
    give(friend, "Import a file", file.name, file.read_bytes())
    expect(friend.locator("dialog")).to_contain_text("By Ada.")
    press(friend, "Put it on my title screen")
    friend.reload()
    press(ready(friend), "The Night Train")
    begin(friend)
    friend.close()

    site = io.BytesIO(downloaded(page, "Download as a website"))
    zipfile.ZipFile(site).extractall(tmp_path / "site")
    (tmp_path / "train.html").write_bytes(downloaded(page, "Download as one HTML file"))
    page.close()
    player = profile(service_workers="allow").new_page()
    with serving(tmp_path) as address:
        expect(
            visit(player, f"{address}site/").get_by_text("Ready to play offline")
        ).to_be_visible()
    for copy in f"{address}site/", (tmp_path / "train.html").as_uri():
        expect(visit(player, copy).locator("h1")).to_have_text("The Night Train")
        expect(player.locator(".expeditions > li")).to_have_count(1)
        begin(go(player, "#seed=moss"))
        for action in planned(shx.new_game(file, seed="moss"), "turn-at-2"):
            act(player, action)
        expect(player.locator("[data-ending]")).to_be_visible()
    assert not start_a_pack(player, "With no worker").workers


def test_a_draft_lasts_through_undo_a_reload_two_tabs_and_an_export(open_game):
    page = start_a_pack(open_game(), "Moon")
    box(page, "Blurb").fill("Dust.")
    press(page, "TOML")
    page.locator(".cm-content").click()
    page.keyboard.press("Control+Home")
    page.keyboard.type("oops")
    expect(page.locator(".cm-lintRange-error")).to_contain_text("oops")
    page.keyboard.press("Control+z")
    expect(page.locator(".standing")).to_have_text("No faults")
    press(page, "Write")
    page.reload()
    expect(box(page, "Blurb")).to_have_value("Dust.")

    other = checked(visit(page.context.new_page(), page.url))
    box(other, "Blurb").fill("More dust.")
    expect(box(page, "Blurb")).to_have_value("More dust.")
    other.close()
    press(checked(page), "Send")
    code = page.get_by_role("textbox", name="Code").input_value()
    export = downloaded(go(page, "#games"), "Export everything")

    friend = open_game("#games")
    give(friend, "Import a file", "all.json", export)
    expect(go(friend, "#packs").locator(".shelf")).to_contain_text("Moon")
    paste(friend, code)
    press(friend, "Put it on my title screen")
    expect(friend.locator(".expeditions")).to_contain_text("More dust.")
    expect(go(friend, f"#{code}").locator('[data-action="begin"]')).to_be_visible()


def test_a_thread_is_drawn_rehearsed_and_measured_with_the_server_gone(profile, tmp_path):
    page = profile(service_workers="allow").new_page()
    kept = """async () => {
        const name = (await caches.keys()).find((each) => each.startsWith("workshop"));
        return name ? (await (await caches.open(name)).keys()).length : 0;
    }"""
    with serving(DIST) as address:
        expect(visit(page, f"{address}site/").get_by_text("Ready to play offline")).to_be_visible()
        assert page.evaluate(kept) == 0
        go(page, "#packs")
        eventually(page, lambda: page.evaluate(kept) >= 3)
    page.reload()
    start_a_pack(ready(page), "Caves")
    page.locator(".outline").get_by_role("button", name="Threads").click()
    press(page, "Add thread to Threads")
    checked(page).locator(".tabs").get_by_text("Threads").click()
    page.locator(".diagram").get_by_role("button", name="First scene").click()
    press(page, "Add when")
    page.keyboard.type("x >= 2")
    expect(page.locator(".verdicts")).to_contain_text("x >= 2 (it is 1)")
    expect(page.locator(".verdicts")).to_contain_text("This card: shut")
    press(page, "Salt: more")
    expect(page.locator(".verdicts")).to_contain_text("This card: open")
    press(page, "Play from this card")
    expect(page.locator('[data-tracker="x"]')).not_to_have_attribute("data-value", "1")
    act(page, page.locator("[data-action]").first.get_attribute("data-action"))
    press(page, "Back to the workshop")

    expect(checked(page).get_by_role("button", name="Undo")).to_be_enabled()

    press(page, "Send")
    (tmp_path / "a.zip").write_bytes(downloaded(page, "Download the pack"))
    press(page, "Measure")
    page.locator("form").get_by_role("button", name="Measure").click()
    expect(page.get_by_text("of 100 games by the planner")).to_be_visible(timeout=240_000)
    press(page, "Stop")
    shares = figures.coverage(str(tmp_path / "a.zip"), "planner", 100, "balance").data["cards"]
    shown = page.locator("details tr", has_text="seal").first.text_content()
    assert f"{round(shares['seal'] * 100)}%" in shown

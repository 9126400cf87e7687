"""What matters is in view together, and can be touched, on every screen."""

from playwright.sync_api import expect

import shx_core as shx
from e2e.helpers import PHONE, can, game_at, go, open_afresh, press
from tools.player import act, planned

SIZES = (1366, 768), (1920, 1080), (768, 1024), (390, 844), (360, 640), (844, 390), (667, 375)
HIDDEN = """selectors => selectors.flatMap((selector) => {
    const parts = [...document.querySelectorAll(selector)];
    const covered = (part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        const at = (y) => document.elementFromPoint((left + right) / 2, y);
        return ![top + 3, bottom - 3].every((y) => part.contains(at(y)));
    };
    return parts.length && !parts.some(covered) ? [] : [selector];
})"""
SMALL = """() => [...document.querySelectorAll("button, .button, .tile, .toggle, summary")]
    .map((each) => [each.textContent.trim(), each.getBoundingClientRect()])
    .filter(([, { width, height }]) => width && Math.min(width, height) < 43.5)
    .map(([text]) => `too small: ${text}`)"""
OVERLAPPING = """() => {
    const boxes = (of) =>
        [...document.querySelectorAll(of)].map((it) => [it, it.getBoundingClientRect()]);
    const meet = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const all = boxes(".map :is(.label, .halo, .pin, .badge, .pursuer)");
    return boxes(".map .label")
        .filter(([label, a]) => all.some(([other, b]) => other !== label && meet(a, b)))
        .map(([label]) => `overlaps: ${label.textContent}`);
}"""
ALWAYS = ["[data-tracker]", ".card > h2", ".way"]
ASKED = {
    "challenge": [".outcomes tr", ".bids > .tile", ".challenge [data-action]"],
    "walk": [".moves > :first-child > button"],
    "choice": [".options > :first-child"],
    "gift": [".options > :first-child"],
}


def scenes():
    def late(pack, phase):
        return game_at(pack, lambda view: view.turn > 5 and view.phase == phase)

    yield from (late(pack, "challenge") for pack in ("forest", "ruins"))
    yield game_at("dungeon", lambda view: can(view, "flee"))
    yield game_at("forest", lambda view: can(view, "swap"))
    yield from (late("ruins", "walk"), late("dungeon", "walk"))
    yield from (late("dungeon", "choice"), late("forest", "gift"))


def faults(page, selectors):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    return page.evaluate(HIDDEN, selectors) + page.evaluate(SMALL) + page.evaluate(OVERLAPPING)


def test_the_trackers_the_name_the_stakes_and_the_action_are_in_view_together(open_game):
    page, found = open_game(), {}
    browser = page.context.new_cdp_session(page)
    for number, game in enumerate(scenes()):
        expect(open_afresh(page, game).locator("[data-way]")).to_be_attached()
        for (width, height), font in [*((size, 16) for size in SIZES), (SIZES[0], 32)]:
            browser.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
            page.set_viewport_size({"width": width, "height": height})
            found[number, width, font] = faults(page, ALWAYS + ASKED[game.view().phase])
            found[number, width, font] += ["no map"] * (
                page.locator(".sheet-map").bounding_box()["height"] < 40
            )
    assert {where: some for where, some in found.items() if some} == {}


def test_a_phone_puts_the_map_away_for_news_and_walks_only_at_a_second_tap(open_game):
    page = open_game(shx.new_game("forest", seed="moss").link(), **PHONE)
    press(page, "Map")
    site = page.locator(".site.open").first
    site.tap()
    expect(page.get_by_text("Tap it again")).to_be_visible()
    expect(page.locator(".board")).to_have_attribute("data-actions", "0")
    site.tap()
    expect(page.locator(".card .plate")).to_be_in_viewport()

    open_afresh(page, game_at("forest", lambda view: view.phase == "challenge"))
    press(page, "Map")
    act(page, "roll:0:0")
    expect(page.locator(".roll")).to_be_in_viewport(ratio=0.9)


def test_the_table_keeps_roll_in_reach_and_a_refusal_moves_nothing(open_game):
    page = open_game("#table", **PHONE)
    for _ in range(3):
        press(page, "Add a character")
    page.click(".go")
    expect(page.locator(".latest")).to_be_visible()
    page.evaluate("document.querySelector('.sitting').scrollTop = 0")
    assert faults(page, [".go", ".latest"]) == []
    less = page.get_by_role("button", name="Player 4: X −1")
    less.scroll_into_view_if_needed()
    before = less.bounding_box()
    less.click()
    expect(page.get_by_role("alert")).to_be_visible()
    assert less.bounding_box() == before


def test_a_phone_on_its_side_shows_the_tables_roll_and_an_endings_score(open_game):
    page = open_game("#table")
    for width, height in (640, 360), (667, 375), (844, 390):
        page.set_viewport_size({"width": width, "height": height})
        assert faults(page, [".go"]) == [], width
    planned(game := shx.new_game("forest", seed="moss"))
    expect(go(page, game.link()).locator(".ending .aside").last).to_be_in_viewport(ratio=1)


def test_a_long_note_keeps_to_its_room(open_game):
    page = open_game(game_at("forest", lambda view: view.finds).link())
    page.click("button.specimen")
    note = page.get_by_label("A note")
    note.fill(("It has a long story. " * 999)[: int(note.get_attribute("maxlength"))])
    press(page, "Done")
    id = page.url.rpartition("=")[2]
    caption = go(page, f"#journal={id}").locator("figcaption").bounding_box()
    assert caption["height"] < caption["width"]
    go(page, "#collection").click("button.specimen")
    expect(page.locator("dialog .plate")).to_be_in_viewport(ratio=1)

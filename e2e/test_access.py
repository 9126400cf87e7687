import pytest
from playwright.sync_api import expect

import shx_core as shx
from e2e.helpers import can, find_game, game_at, go, open_afresh, part_played, press, shows
from tests.helpers import lost_game
from tools.environment import ROOT
from tools.player import checked, planned, ready, start_a_pack

AXE = (ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")
AUDIT = """async () => {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await axe.run(document, { runOnly, resultTypes: ["violations"] });
    const { scrollWidth, clientWidth } = document.documentElement;
    return [
        ...violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`)),
        ...(scrollWidth > clientWidth ? ["scrolls sideways"] : []),
    ];
}"""


def every_screen(page):
    """Shows each in turn, yielding its name."""
    for screen in "", "games", "rules", "packs", "settings", "pack=forest", "pack=ruins":
        yield go(page, f"#{screen}").url
    for pack, phase in (
        ("forest", "walk"),
        ("forest", "gift"),
        ("forest", "choice"),
        ("ruins", "challenge"),
        ("ruins", "walk"),
    ):
        open_afresh(
            page, game_at(pack, lambda view, phase=phase: view.turn > 3 and view.phase == phase)
        )
        yield f"{pack} {phase}"
    open_afresh(page, game_at("forest", lambda view: can(view, "swap") and view.kit.covered))
    yield "a swap, in flower"
    page.click('[aria-controls="satchel"]')
    yield "satchel"
    go(page, game_at("dungeon", lambda view: view.scene and view.scene.card.foe).link())
    yield "fight"
    open_afresh(page, game_at("forest", lambda view: view.finds)).click("button.specimen")
    expect(page.locator(".pad")).to_be_visible()
    yield "sketch pad"
    finished = part_played(999)[0]
    yield go(page, finished.link("watch")).url
    id = go(page, finished.link()).url.rpartition("=")[2]
    yield "ending"
    for button in "Menu", "Share":
        press(page, button)
        yield button
    expect(go(page, f"#review={id}").locator(".plot")).to_be_visible()
    yield "review"
    lost = lost_game("forest")
    planned(rescue := shx.load_game(lost.link("rescue", note="Mind the goat.")))
    for link in lost.link(), lost.link("rescue"), rescue.link("answer"), "#daily", "#":
        yield go(page, link).url
    for screen in f"journal={id}", "letters=forest", "collection", "games", "table":
        yield go(page, f"#{screen}").url
    page.click(".go")
    for button in "Add a character", "Sheet", "Correct", "Odds", "Menu":
        press(page, button)
        yield f"table: {button}"
        page.keyboard.press("Escape")
    page.get_by_label("I roll real dice").check()
    page.click(".go")
    yield "real dice"
    start_a_pack(page, "Below", "The Wreck").get_by_label("Find in the pack").fill("barman")
    yield "the pack's form"
    page.locator(".outline li button").first.click()
    expect(page.locator(".dials")).to_be_visible()
    page.get_by_role("combobox", name="effects 1").first.fill("st")
    expect(page.locator(".faults")).to_be_visible()
    yield "a card's form, with completions and a fault"
    page.keyboard.press("Control+z")
    for tab in "TOML", "Threads", "Measure", "Send":
        checked(page).locator(".tabs").get_by_text(tab).click()
        yield tab


@pytest.mark.parametrize(("theme", "width", "height"), [("light", 1366, 768), ("dark", 320, 568)])
def test_no_screen_has_an_axe_violation_or_scrolls_sideways(open_game, theme, width, height):
    page = open_game(color_scheme=theme, viewport={"width": width, "height": height})
    page.evaluate(AXE)
    found = {screen: page.evaluate(AUDIT) for screen in every_screen(page)}
    assert {screen: faults for screen, faults in found.items() if faults} == {}


def tab_to(page, selector):
    for _ in range(80):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def test_a_whole_game_by_keyboard_with_results_announced_and_focus_kept(open_game):
    finished, actions = find_game("forest", lambda game: game.view().trackers.x > 1)
    game = shx.new_game("forest", seed=finished.seed)
    page = open_game(f"#pack=forest&seed={game.seed}")
    tab_to(page, '[data-action="begin"]')
    page.keyboard.press("Enter")
    expect(page.locator(".board")).to_be_visible()
    for action in actions:
        ready(page)
        if action.startswith("roll"):
            page.keyboard.press(f"Digit{action[-1]}")
        else:
            if page.locator(f'[data-action="{action}"]').is_hidden():
                tab_to(page, '[aria-controls="satchel"]')
                page.keyboard.press("Enter")
            tab_to(page, f'[data-action="{action}"]')
        page.keyboard.press("Enter")
        game.act(action)
        shows(page, game)
        assert page.evaluate("document.activeElement.closest('.notebook') !== null")
        expect(page.locator("p[role=status]")).to_contain_text(
            f"Health {game.view().trackers.health}"
        )
    expect(page.locator("[data-ending] h2")).to_be_focused()


def test_digits_go_by_their_place_on_the_keyboard(open_game):
    page = open_game(shx.new_game("forest", seed="moss").link())
    expect(page.locator('[data-action^="move"]').first).to_contain_text("1\u00a0from\u00a0home")
    page.locator(".asking").dispatch_event("keydown", {"key": "&", "code": "Digit1"})
    expect(page.locator(".board")).to_have_attribute("data-actions", "1")


def test_a_hint_is_given_once(open_game):
    game = shx.new_game("forest", seed="moss")
    page = open_game(game.link())
    first = page.inner_text(".hint")
    press(page, "Dismiss the hint")
    expect(
        go(page, shx.new_game("forest", seed="fern").link()).get_by_text(first[:20])
    ).to_have_count(0)

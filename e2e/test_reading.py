"""The page stays true in translation, with forced colours, and with no motion."""

import re

from playwright.sync_api import expect

from e2e.helpers import can, game_at, go, part_played, press
from tools.player import act, begin, ready

TRANSLATOR = """() => {
    const translate = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts) {
            if (text.parentElement.closest("font, svg, textarea")) continue;
            const font = document.createElement("font");
            font.textContent = text.data.toUpperCase();
            text.replaceWith(font);
        }
    };
    translate();
    new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
}"""


def words(page):
    return re.sub(r"\s+", " ", ready(page).text_content("main")).strip().upper()


def screens(page):
    """The words of each, through a game and what follows it."""
    yield words(go(page, "#pack=ruins&seed=moss"))
    begin(page)
    for action in part_played(0, pack="ruins")[1][:14]:
        act(page, action)
        expect(page.locator("[data-way]")).to_be_attached()
        yield words(page)
    go(page, "#table")
    for label in "Player 1: Stamina −1", "Challenge rating: more", "Player 1: Stamina +1":
        page.get_by_label(label).click()
        yield words(page)


def test_a_translated_page_says_what_an_untranslated_one_does(open_game):
    plain = list(screens(open_game()))
    page = open_game()
    page.evaluate(TRANSLATOR)
    for said, meant in zip(screens(page), plain, strict=True):
        assert said == meant
        assert page.locator("main font").count() > 20


def test_with_forced_colours_every_die_gauge_and_selection_shows(open_game):
    game = game_at("dungeon", lambda view: can(view, "flee"))
    page = open_game(game.link(), forced_colors="active")

    def style(selector, name):
        look = "(it, name) => getComputedStyle(it)[name]"
        return page.locator(selector).first.evaluate(look, name)

    paper, ink = style("html", "backgroundColor"), style(".card h2", "color")
    assert style(".notches .health", "backgroundColor") == ink
    assert style(".notches .stamina", "backgroundColor") == paper
    for die in "stamina", "health", "x":
        face = f'[data-tracker="{die}"]'
        assert style(f"{face} rect", "fill") != style(f"{face} circle", "fill")
    assert style(".tile:has(:checked)", "outlineStyle") == "solid"
    assert style(".tile:not(:has(:checked))", "outlineStyle") == "none"


def test_nothing_moves_for_over_a_second_or_at_all_with_reduced_motion(open_game):
    ends = "document.getAnimations().map((it) => it.effect.getComputedTiming().endTime)"
    page = open_game(game_at("dungeon", lambda view: can(view, "flee")).link())
    act(page, "roll:0:0")
    assert not any(page.evaluate(ends))
    page.emulate_media(reduced_motion="no-preference")
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    act(page, "roll:0:0")
    assert len(page.evaluate(ends)) > 4
    assert max(page.evaluate(ends)) <= 1000
    press(page, "Menu")
    expect(page.locator("dialog")).to_be_visible()

"""The satchel, stories, the mover and clocks, on the screen."""

import pytest
from playwright.sync_api import expect

import shx_core as shx
from e2e.helpers import PHONE, can, game_at, open_afresh, saves, shows
from tests.helpers import WRECK
from tools.player import act, paste, planned, ready


def test_a_double_click_takes_one_specimen_and_a_reload_keeps_it(open_game):
    game = game_at("forest", lambda view: can(view, "take"))
    page = open_game(game.link())
    page.locator('[data-action="take"]').dblclick()
    game.act("take")
    shows(ready(page), game)
    page.reload()
    expect(ready(page).locator(".places > .full")).to_have_count(1)
    assert saves(page) == [game.save()]


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["laptop", "phone"])
def test_dropping_a_specimen_shows_its_price_first(open_game, screen):
    game = game_at("forest", lambda view: view.turn > 8 and can(view, "drop"))
    drop = next(action.id for action in game.view().actions if action.kind == "drop")
    page = open_game(game.link(), **screen)
    page.click('[aria-controls="satchel"]')
    price = page.locator(f'[data-action="{drop}"]')
    expect(price).to_contain_text(f"−{game.pack.items[drop[5:]].points} points; the way home")
    page.keyboard.press("1")
    shows(page, game)
    price.click()
    game.act(drop)
    shows(page, game)
    expect(page.locator('[data-action^="move"]').first).to_be_visible()


def test_a_story_and_the_mover_are_shown_and_a_following_card_is_announced(open_game):
    page = open_game(game_at("forest", lambda view: view.coming and view.kit.covered).link())
    expect(page.locator("aside .thread").first).to_be_visible()
    expect(page.locator('[data-mover="now"]').first).to_be_attached()

    def leading_on(view):
        options = view.scene.card.options if view.phase == "choice" else ()
        ways = [f"choose:{o.id}" for o in options if any(e.following for e in o.effects)]
        return [action.id for action in view.actions if action.id in ways]

    game = game_at("forest", leading_on)
    choice = leading_on(game.view())[0]
    act(open_afresh(page, game), choice)
    game.act(choice)
    expect(page.locator(".lead")).to_be_visible()
    expect(page.locator('[role="status"]')).to_contain_text(game.view().scene.card.name)


_PURSUER_IS_ON_ITS_SITE = """() => {
  const [it, site] = [".pursuer", '[data-mover="now"]'].map((each) =>
    document.querySelector(each).getBoundingClientRect());
  return it.left < site.right && site.left < it.right
    && it.top < site.bottom && site.top < it.bottom;
}"""


def test_the_wreck_is_played_in_its_own_words_with_a_clock(open_game):
    game, page = shx.new_game(WRECK, seed="moss"), open_game()
    paste(page, game.save())
    met = False
    for action in planned(game):
        air = page.get_attribute('[data-clock="Air"]', "data-value")
        act(page, action)
        if not met and page.locator('[data-mover="next"]').count():
            met = True
            page.wait_for_function(_PURSUER_IS_ON_ITS_SITE)
    assert met
    assert int(air) == game.view().value("mark/air")
    expect(page.locator('[data-tracker="stamina"]')).to_contain_text("Nerve")
    expect(page.locator("[data-ending]")).to_contain_text("guineas")

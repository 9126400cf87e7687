"""No slip of the hand costs a game."""

import json
from time import time

from playwright.sync_api import expect

import shx_core as shx
from e2e.helpers import can, game_at, go, open_afresh, part_played, press, saves, shows, stored
from tools.player import act, ready

ROLL = '[data-action^="roll"]'


def second_click(page, selector):
    """The second half of a double click, whose first brought this control under the pointer."""
    box = page.locator(selector).first.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    ready(page)


def enter(page, when):
    """Stamped with its time, so that a slow machine cannot draw two presses apart."""
    browser = page.context.new_cdp_session(page)
    key = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13, "timestamp": when}
    browser.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": "\r", **key})
    browser.send("Input.dispatchKeyEvent", {"type": "keyUp", **key})


def before_a_challenge():
    """A game, and the step that brings it one."""
    met = game_at("forest", lambda view: view.phase == "challenge" and view.turn > 2)
    *earlier, step = json.loads(met.save())["actions"]
    game = shx.new_game("forest", seed=met.seed)
    for action in earlier:
        game.act(action)
    return game, step


def test_the_second_half_of_a_double_press_lands_on_nothing(open_game):
    game, step = before_a_challenge()
    page = open_game(game.link())
    page.focus(f'[data-action="{step}"]')
    pressed = time()
    enter(page, pressed)
    game.act(step)
    shows(page, game)
    enter(ready(page), pressed + 0.2)
    for control in '[data-bid="1"]', ROLL:
        second_click(page, control)
    shows(page, game)
    expect(page.locator(ROLL)).to_have_attribute("data-action", "roll:0:0")

    open_afresh(page, part_played(999)[0])
    second_click(page, "a.primary")
    expect(page.locator("[data-ending]")).to_be_visible()

    kept = len(stored(page))
    go(page, game.link("watch")).get_by_role("button", name="Next").dblclick()
    expect(page.locator(".board")).to_have_attribute("data-actions", "2")
    page.get_by_role("button", name="Play on from here").dblclick()
    expect(page.locator("[data-action]").first).to_be_visible()
    assert len(stored(ready(page))) == kept + 1


def test_roll_says_what_it_spends_and_the_bid_outlasts_an_item_and_a_reload(open_game):
    def wanted(view):
        return view.phase == "challenge" and can(view, "use") and view.trackers.stamina in (2, 3)

    game = game_at("forest", wanted)
    page, stamina = open_game(game.link()), game.view().trackers.stamina
    expect(page.locator(ROLL)).to_contain_text("spends nothing")
    page.click(".sheet-map", position={"x": 5, "y": 5})
    page.keyboard.press(f"Digit{stamina}")
    expect(page.locator(ROLL)).to_contain_text(f"spends {stamina - 1} Stamina and 1 Health")
    act(page, "use:ration")
    expect(page.locator(ROLL)).to_have_attribute("data-action", f"roll:0:{stamina}")
    page.reload()
    expect(ready(page).locator(ROLL)).to_have_attribute("data-action", f"roll:0:{stamina}")
    page.keyboard.press("Digit1")
    expect(page.locator(ROLL)).to_have_attribute("data-action", "roll:0:1")


def test_setting_out_leaving_at_once_and_going_again(open_game):
    page = open_game("#pack=ruins&difficulty=hard")
    for group in page.locator(".groups fieldset:not(:has([name=contract]))").all():
        group.locator("input").last.check()
    ticked = page.locator("label:has(:checked:not([name=contract])) > b")
    chosen = ticked.all_inner_texts()
    page.get_by_label("Your name").press("Enter")
    expect(page.locator(".hint")).to_be_visible()

    press(page, "Menu")
    page.get_by_label("Give a hint").uncheck()
    expect(page.locator(".hint")).to_have_count(0)
    page.keyboard.press("Digit1")
    press(page, "Close")

    before = saves(page)
    page.click('[data-action="leave"]')
    press(page, "Stay")
    assert saves(page) == before
    expect(page.locator(".board")).to_have_attribute("data-actions", "0")
    act(page, "leave")
    press(page, "Go again")
    expect(ticked).to_have_text(chosen)

    card = go(page, "#").locator(".expeditions > li").first
    light = card.get_attribute("style")
    page.emulate_media(color_scheme="dark")
    expect(card).not_to_have_attribute("style", light)

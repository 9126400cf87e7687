import json

import pytest
from playwright.sync_api import expect

import shx_core as shx
from e2e.helpers import (
    alert,
    find_game,
    game_at,
    go,
    kept_view,
    open_afresh,
    part_played,
    positions,
    press,
    saves,
    shows,
)
from shx_core.page.bridge import handle
from tools.player import act, begin, ready


@pytest.mark.parametrize(
    ("pack", "ending"),
    [
        ("forest", "home"),
        ("forest", "health"),
        ("forest", "x"),
        ("dungeon", "home"),
        ("ruins", "home"),
    ],
)
def test_a_whole_game_is_the_same_as_in_cpython(open_game, pack, ending):
    game, actions = find_game(pack, lambda game: game.view().result.ending == ending)
    page = open_game(f"#pack={pack}&seed={game.seed}")
    begin(page)
    for action in actions:
        act(page, action)
    expect(page.locator("[data-ending]")).to_have_attribute("data-ending", ending)
    assert saves(page) == [game.save()]
    here = json.loads(handle(json.dumps({"op": "game.open", "text": game.save()})))
    assert kept_view(page, game) == here["ok"]["view"]

    press(page, "Review")
    expect(page.locator(".decisions > li")).to_have_count(3)
    expect(page.locator(".reckoning dd").last).to_have_text(str(game.view().result.score))
    press(page, "Back to the game")
    press(page, "Journal")
    assert page.locator(".journal .plate").count() >= len(game.view().finds)


def test_a_reload_shows_the_map_at_once_and_never_rolls_again(open_game):
    game = game_at("forest", lambda view: view.phase == "challenge")
    page = open_game(game.link("continue"))
    act(page, "roll:0:1")
    game.act("roll:0:1")
    rolled = page.locator(".roll").aria_snapshot()
    kept_view(page, game)

    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    with page.expect_request("**/*.wasm"):
        page.reload()
    shows(page, game)
    expect(page.locator("html")).to_have_attribute("data-state", "loading")
    expect(page.locator(".site.here")).to_be_visible()
    for button in "Menu", "Share":
        page.get_by_role("button", name=button).click()
    held[0].continue_()
    expect(page.locator(".qr")).to_be_visible()
    page.keyboard.press("Escape")
    assert ready(page).locator(".roll").aria_snapshot() == rolled
    shows(page, game)


def test_the_challenge_panel_shows_every_bid_and_commits_nothing_until_roll(open_game):
    game = game_at("forest", lambda view: view.phase == "challenge" and view.trackers.most_push)
    dice, odds = game.view().trackers, {action.id: action.odds for action in game.view().actions}
    page = open_game(game.link("continue"))
    for bid in range(dice.stamina + 1):
        action = f"roll:{int(bid == dice.stamina)}:{bid}"
        page.check(f'[data-bid="{bid}"] input')
        expect(page.locator('[data-action^="roll"]')).to_have_attribute("data-action", action)
        expect(page.locator(f'[data-bid="{bid}"] .exact')).to_have_text(
            str(odds[action]["success"])
        )
    expect(page.locator(f'[data-bid="{dice.stamina}"]')).to_contain_text("−1 Health")
    left = page.locator(".paid .die").evaluate_all("all => all.map(die => +die.ariaLabel)")
    assert left == [1, dice.health - 1]
    assert saves(page) == [game.save()]


def fights_that_give(result, action):
    """Games in the middle of a fight, each with itself once this action has had this result."""
    for game in positions("dungeon"):
        if "flee" in [offer.id for offer in game.view().actions]:
            after = shx.load_game(game.save())
            after.act(action)
            news = after.journal().removeprefix(game.journal())
            if f": {result}" in news or f"{result}." in news:
                yield game, after


def test_a_fight_with_every_result(open_game):
    page = open_game()
    for result in "success", "partial", "failure", "Victory", "Fled":
        action = "flee" if result == "Fled" else "roll:0:0"
        game, after = next(fights_that_give(result, action))
        open_afresh(page, game)
        expect(page.locator("[data-win]")).to_contain_text("%")
        act(page, action)
        told = (
            page.locator(f'.roll[data-outcome="{result}"]')
            if result.islower()
            else page.get_by_text(f"{result}.")
        )
        expect(told.last).to_be_visible()
        shows(page, after)


def test_a_game_that_has_been_left_is_not_kept_in_memory(open_game):
    page = open_game(game_at("forest", lambda view: view.finds).link("continue"))
    expect(page.locator(".plate path").first).to_be_attached()
    page.evaluate("void (left = new WeakRef(document.querySelector('.plate')))")
    go(page, "#pack=forest&seed=fern")
    begin(page)
    page.request_gc()
    assert page.evaluate("!left.deref()")


def test_the_way_home_is_a_word_until_the_figure_is_asked_for(open_game):
    page = open_game(game_at("forest", lambda view: view.turn == 9).link("continue"))
    way = page.locator("[data-way]")
    expect(way).to_contain_text("hours")
    assert "%" not in way.inner_text()
    assert page.get_attribute(".route", "d")
    press(page, "Menu")
    page.get_by_label("Show the chance").check()
    expect(way).to_contain_text("%")


def test_a_branch_is_kept_out_of_records_and_challenges(open_game):
    game, _ = part_played(999)
    page = open_game(game.link("watch"))
    press(page, "Review")
    page.get_by_role("button", name="Play on from here").first.click()
    expect(page.locator('[data-action="leave"]')).to_be_visible()
    act(page, "leave")
    expect(page.locator("[data-ending]")).to_contain_text("A branch")
    press(page, "Share")
    expect(page.get_by_role("radio")).to_have_count(1)
    expect(go(page, "#games").locator("main h2")).to_have_text(["Practice and branches"])


def test_a_ticked_contract_outlasts_a_change_of_seed(open_game):
    page = open_game()
    for seed in "fern", "":
        box = go(page, "#pack=forest&seed=moss").get_by_label("Seed, which")
        page.locator('[name="contract"]').last.check()
        ticked = page.locator('label:has([name="contract"]:checked) > b').inner_text()
        box.fill(seed)
        shown = ready(page).get_by_label("Seed, which").get_attribute("placeholder")
        begin(page)
        expect(page.locator("aside .thing > b")).to_have_text(ticked)
        assert shown in [json.loads(save)["seed"] for save in saves(page)]


def test_a_bad_address_names_its_cause(open_game):
    page = open_game()
    for fragment, cause in (
        ("#pack=swamp", "no pack called “swamp”"),
        ("#pack=forest&difficulty=brutal", "no difficulty called “brutal”"),
        ("#game=abc", "not saved in this browser"),
        ("#nonsense", "not an Understory link"),
    ):
        expect(alert(go(page, fragment))).to_contain_text(cause)

import json

from playwright.sync_api import expect

import shx_core as shx
from e2e.helpers import alert, downloaded, give, go, part_played, press, saves, shows, stored
from tests.helpers import INPUTS
from tools.player import act, planned, ready, sketch, visit


def test_an_export_holds_everything_and_merges_after_an_editor_has_saved_it(open_game):
    home = open_game(part_played()[0].link())
    sketch(home, "Smells of <b>iron</b>")
    press(go(home, "#table"), "Add a character")
    export = json.loads(downloaded(go(home, "#games"), "Export everything"))
    resaved = "\ufeff" + json.dumps(export, indent=2, sort_keys=True).replace("\n", "\r\n")

    own = part_played(seed="fern")[0]
    away = go(open_game(own.link()), "#games")
    for news in "2 games or tables were new", "No games or tables were new":
        give(away, "Import a file", "export.json", resaved.encode())
        expect(away.locator(".notice")).to_contain_text(news)
    assert saves(away) == sorted([*saves(home), own.save()])
    go(away, f"#journal={export['games'][0][0]}")
    expect(away.locator(".sketch figcaption")).to_have_text("Smells of <b>iron</b>")
    expect(away.locator(".sketch path")).to_have_count(1)


def test_a_game_whose_pack_comes_late_does_not_take_the_place_of_the_next(open_game):
    (late, _), (game, plan) = part_played(pack="dungeon"), part_played(0)
    page = open_game(late.link())
    address = page.url[page.url.index("#") :]
    go(page, game.link()).reload()
    ready(page)
    held = []
    page.route("**/packs/dungeon.*", lambda route: held.append(route))
    with page.expect_request("**/packs/dungeon.*"):
        page.evaluate("to => location.hash = to", address)
    page.go_back()
    shows(page, game)
    held[0].continue_()
    act(ready(page), plan[0])
    game.act(plan[0])
    assert saves(page) == sorted([late.save(), game.save()])


def test_a_bad_file_changes_nothing_and_a_damaged_entry_costs_no_other(open_game):
    page = go(open_game(part_played()[0].link()), "#games")
    export = json.loads(downloaded(page, "Export everything"))
    give(page, "Import a file", "export.json", json.dumps(export).encode())
    expect(page.locator(".notice")).to_contain_text("Imported")
    before = page.evaluate("({ ...localStorage })")
    for content, cause in (
        (json.dumps(export | {"version": 3}), "newer release"),
        (json.dumps(export)[:-9], "cut short"),
        ('{"a":' * 100_000, "nested"),
        (" " * 20_000_001, "too large"),
    ):
        give(page, "Import a file", "export.json", content.encode())
        expect(page.locator(".notice")).to_contain_text(cause)
        assert "Error" not in page.inner_text(".notice")
    assert page.evaluate("({ ...localStorage })") == before

    cut = json.loads((INPUTS / "export-with-a-cut-save.json").read_bytes())
    stroke = {"pen": True, "points": [[123.4, 234.5, 0.56]] * 6}
    full = {"game": "g1", "pack": "forest", "note": "", "strokes": [stroke] * 2000}
    cut["sketches"] = [full | {"card": f"c{number}"} for number in range(100)]
    cut["settings"]["theme"] = "dark"
    large = json.dumps(cut).encode()
    assert len(large) > 24e6
    give(page, "Import a file", "export.json", large)
    expect(alert(page)).to_contain_text("2 games or tables were new. 1 entry is damaged")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert downloaded(page, "Download: game:g0").decode() == json.dumps(
        cut["games"][0][1], separators=(",", ":")
    )


def test_full_storage_is_told_until_room_is_made_and_loses_nothing(open_game):
    game, rest = part_played()
    page = go(open_game(part_played(999, seed="old")[0].link()), game.link())
    page.evaluate("""() => {
        for (const key of Object.keys(localStorage))
            if (key.includes(":view:")) localStorage.removeItem(key);
        for (let size = 1 << 22, n = 0; size; n++) {
            try { localStorage.setItem(n, "x".repeat(size)) } catch { size >>= 1 }
        }
    }""")
    asks_before_leaving = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    act(page, rest[0])
    game.act(rest[0])
    expect(alert(page)).to_contain_text("Storage is full")
    assert page.evaluate(asks_before_leaving)
    exported = json.loads(downloaded(page, "Export"))["games"]
    assert game.save() in [entry["save"] for _, entry in exported]
    press(page, "Menu")
    expect(page.locator("dialog")).to_contain_text("Not saved")
    page.keyboard.press("Escape")

    press(page, "Make room")
    expect(page.get_by_text("Not saved yet")).to_have_count(1)
    page.get_by_role("button", name="Delete").last.click()
    press(page, "Delete it for good")
    expect(alert(page)).to_have_count(0)
    assert (saves(page), page.evaluate(asks_before_leaving)) == ([game.save()], False)
    press(page, "Back to the game")
    shows(page, game)


def test_a_game_that_is_sent_back_or_deleted_and_imported_is_the_same_game(open_game):
    game, _ = part_played()
    sent, page = game.link(), open_game(game.link())
    address = page.url
    sketch(page, "Smells of iron")
    [save] = saves(page)
    game = shx.load_game(save)
    planned(game)
    for link in game.link(), sent:
        shows(go(page, link), game)
        assert (page.url, saves(page)) == (address, [game.save()])
    expect(page.locator(".notice")).to_contain_text("played this further")

    file = downloaded(go(page, "#games"), "Download")
    page.get_by_role("button", name="Delete").click()
    press(page, "Delete it for good")
    give(page, "Import a file", "game.json", file)
    press(page, "Journal")
    expect(page.locator(".sketch")).to_have_text("Smells of iron")
    expect(go(page, "#games").locator("main :is(h2, h3)")).to_have_text(
        ["Records", "The Forest, Midsummer"]
    )


def test_a_damaged_entry_is_told_kept_and_offered(open_game):
    page = open_game(part_played()[0].link())
    [(key, text)] = stored(page).items()
    for damaged, cause in (text.replace("move:", "mauve:"), "out of step"), (text[:99], "damaged"):
        go(page, "#rules").evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [key, damaged]
        )
        expect(alert(go(page, f"#game={key.rpartition(':')[2]}")).first).to_contain_text(cause)
        assert stored(page) == {key: damaged}
    assert downloaded(go(page, "#games"), "Download").decode() == damaged
    assert json.loads(downloaded(page, "Export everything"))["damaged"][0][1] == damaged


def test_two_tabs_on_one_game_lose_nothing(open_game):
    game, rest = part_played()
    first = open_game(game.link())
    second = visit(first.context.new_page(), first.url)
    act(first, rest[0])
    game.act(rest[0])
    expect(alert(second)).to_contain_text("another tab")
    shows(second, game)

    # As if the first tab had played something else in the same instant.
    other = shx.new_game("forest", seed="moss")
    other.act("leave")
    other = other.save()
    [(key, text)] = stored(first).items()
    entry = json.dumps(json.loads(text) | {"save": other})
    first.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, entry])
    expect(alert(second)).to_contain_text("Both are kept")
    assert saves(second) == sorted([game.save(), other])

    go(second, "#games")
    go(first, "#games").get_by_role("button", name="Delete").first.click()
    press(first, "Delete it for good")
    expect(second.locator(".shelf > li")).to_have_count(1)


def test_an_export_is_suggested_where_storage_may_not_last(profile, site):
    page = profile().new_page()
    page.add_init_script("navigator.storage.persist = async () => false")
    page.goto(f"{site}#games")
    expect(page.get_by_text("Export them now and then")).to_be_visible()

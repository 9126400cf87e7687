import json

from playwright.sync_api import expect

from e2e.helpers import alert, downloaded, give, go, part_played, press, saves, shows, stored
from tools.player import act, sketch, visit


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


def test_a_bad_import_changes_nothing(open_game):
    page = go(open_game(part_played()[0].link()), "#games")
    export = json.loads(downloaded(page, "Export everything"))
    entry = export["games"][0][1]
    good, bad = ["a", entry | {"save": part_played(3)[0].save()}], ["b", entry | {"save": "{}"}]
    before = page.evaluate("({ ...localStorage })")
    for content, cause in (
        (json.dumps(export | {"games": [good, bad]}), "Game 2 of this export"),
        (json.dumps(export | {"sketches": [1]}), "damaged at “sketches.0”"),
        (json.dumps(export | {"version": 2}), "newer release"),
        (json.dumps(export)[:-9], "cut short"),
        ('{"a":' * 100_000, "nested"),
        (" " * 20_000_001, "too large"),
    ):
        give(page, "Import a file", "export.json", content.encode())
        expect(alert(page)).to_contain_text(cause)
    assert page.evaluate("({ ...localStorage })") == before


def test_full_storage_is_told_and_loses_nothing(open_game):
    game, rest = part_played()
    page = open_game(game.link())
    page.evaluate("""() => {
        for (const key of Object.keys(localStorage))
            if (key.includes(":view:")) localStorage.removeItem(key);
        for (let size = 1 << 22, n = 0; size; n++) {
            try { localStorage.setItem(n, "x".repeat(size)) } catch { size >>= 1 }
        }
    }""")
    act(page, rest[0])
    game.act(rest[0])
    expect(alert(page)).to_contain_text("Storage is full")
    assert json.loads(downloaded(page, "Export"))["games"][0][1]["save"] == game.save()

    page.evaluate("localStorage.removeItem(0)")
    act(page, rest[1])
    game.act(rest[1])
    expect(alert(page)).to_have_count(0)
    assert saves(page) == [game.save()]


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
    other = part_played(3)[0].save()
    [(key, text)] = stored(first).items()
    entry = json.dumps(json.loads(text) | {"save": other})
    first.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, entry])
    expect(alert(second)).to_contain_text("Both are kept")
    assert saves(second) == sorted([game.save(), other])


def test_an_export_is_suggested_where_storage_may_not_last(profile, site):
    page = profile().new_page()
    page.add_init_script("navigator.storage.persist = async () => false")
    page.goto(f"{site}#games")
    expect(page.get_by_text("Export them now and then")).to_be_visible()

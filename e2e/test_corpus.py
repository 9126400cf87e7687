"""What any release left in a browser, or gave to a player, opens in this one."""

import json

import pytest
from playwright.sync_api import expect

import shx_core as shx
from e2e.helpers import alert, give, go, shows, stored
from tools.corpus.browser import PREFIX, restore_storage
from tools.corpus.released import CORPUS
from tools.freeze import facts
from tools.player import paste, ready


def each_of(folder):
    return pytest.mark.parametrize("file", sorted(folder.glob("*.json")), ids=lambda f: f.stem)


@each_of(CORPUS)
def test_saves_and_links_open(open_game, file):
    corpus = json.loads(file.read_bytes())
    page = open_game("#games")
    if "export" in corpus:
        give(page, "Import a file", "export.json", corpus["export"].encode())
        expect(page.locator(".shelf > li")).to_have_count(3)
    # By turn, since a game that has been played further here is shown as it now stands.
    for game in sorted(corpus["games"], key=lambda each: each["facts"][0]):
        for text in game["texts"][:2]:
            paste(page, text)
            shows(page, shx.load_game(text))
        assert facts(shx.load_game(text)) == game["facts"]
    for text in (text for table in corpus["tables"] for text in table["texts"]):
        paste(page, text)
        expect(ready(page).locator(".character")).to_have_count(2)


@each_of(CORPUS / "storage")
@pytest.mark.parametrize("way", ["left in the browser", "exported"])
def test_all_that_was_stored_opens(open_game, file, way):
    copy = json.loads(file.read_bytes())
    export, page = json.loads(copy["export"]), open_game("#games")
    if way == "exported":
        give(page, "Import a file", "export.json", copy["export"].encode())
        expect(page.locator(".notice")).to_contain_text("Imported")
    else:
        restore_storage(page, copy)
    page.reload()
    expect(ready(page).locator("html")).to_have_attribute("data-theme", "dark")
    headings = ["Under way", "Records", "Practice and branches", "Tables", "Damaged"]
    expect(page.locator("main h2")).to_have_text(headings)

    for id, entry in export["games"]:
        board = go(page, f"#game={id}").locator(".board")
        expect(board).to_have_attribute("data-actions", str(entry["summary"]["actions"]))
        assert json.loads(stored(page)[f"{PREFIX}game:{id}"])["save"] == entry["save"]
        if "rival" in entry:
            expect(go(page, f"#rival={id}").locator(".scrub")).to_contain_text("Watching Ada")
    for id, entry in export["tables"]:
        expect(go(page, f"#sitting={id}").locator("h1")).to_have_text(entry["summary"]["name"])
    for sketch in copy["sketches"].values():
        figure = go(page, f"#journal={sketch['game']}").locator(".sketch")
        expect(figure).to_have_text(sketch["note"])
        expect(figure.locator("path")).to_have_count(len(sketch["strokes"]))
    for draft in export.get("drafts", ()):
        expect(go(page, f"#workshop={draft['id']}").locator(".standing")).to_have_text("No faults")
    for pack, cards in export["found"]:
        plates = go(page, f"#collection={pack}").locator(".plates button")
        expect(plates).to_have_count(len(cards))
    expect(alert(page)).to_have_count(0)

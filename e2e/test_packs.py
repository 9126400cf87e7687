import re
import subprocess
import sys

from playwright.sync_api import expect

import shx_core as shx
from e2e.helpers import alert, downloaded, drop, give, go, press, saves, stored
from shx_core.cli.main import main as command
from tools.environment import ROOT
from tools.player import act, begin, paste, planned, ready, visit

MARKUP = "<img src=x onerror=alert(1)></style></script>{{assets}}"


def starter(folder, *edits):
    command(["new", str(folder)])
    for old, new in edits:
        file = folder / "pack.toml"
        file.write_text(re.sub(old, new, file.read_text()))
    return folder


def titles(page):
    return go(page, "#").locator(".expeditions h2").all_inner_texts()


def test_a_dropped_pack_is_played_and_its_save_carries_it_to_a_friend(open_game, tmp_path):
    page = open_game()
    folder = starter(tmp_path / "a", (r'(?m)^(name|text|blurb|opening|x) = "', rf"\g<0>{MARKUP}"))
    (folder / "more.toml.txt").touch()
    drop(page, folder)
    expect(page.locator("dialog")).to_contain_text("more.toml.txt")
    press(page, "Put it on my title screen")
    game = shx.new_game(folder, seed="moss")
    begin(go(page, "#pack=sea-caves&seed=moss"))
    for action in planned(game, "turn-at-2"):
        act(page, action)
    assert page.locator("img").count() == 0
    press(page, "Share")
    link = page.get_by_role("textbox", name="Code").input_value().splitlines()[-1]
    save = downloaded(page, "Download as a save file").decode()
    assert downloaded(go(page, "#games"), "Download").decode() == save

    reader = open_game(game.link("watch"))
    expect(alert(reader)).to_contain_text("needs the pack “sea-caves”")
    paste(reader, link)
    expect(reader.get_by_text("This is a game of")).to_be_visible()
    paste(reader, save)
    reader.reload()
    assert saves(ready(reader)) == saves(page)
    press(reader, "Go again")
    begin(reader)
    assert len(titles(reader)) == 4  # With the daily, and without a pack that was not asked for.

    for nested in b"a = " + b"[" * 99_999, b"a = " + b"{a = " * 99_999, b"a." * 99_999 + b"a = 1":
        give(go(page, "#games"), "Import a file", "deep.toml", nested)
        expect(alert(page)).to_contain_text("nested too deeply")
    give(go(page, "#packs"), "Choose files", "deep.toml", b"a = " + b"[" * 99_999)
    expect(page.locator(".faults")).to_contain_text("nested too deeply")


def test_no_pack_takes_anothers_place_unasked_and_newer_words_win(open_game, tmp_path):
    page = open_game()
    old, new = starter(tmp_path / "a"), starter(tmp_path / "b", ("The Sea Caves", "My Moon Base"))
    paste(page, shx.new_game(old, seed="one").save())
    press(page, "Put it on my title screen")
    drop(page, new)
    press(page, "Keep the one I have")
    assert titles(page)[3:] == ["The Sea Caves"]
    for folder, seed in (new, "two"), (old, "three"):
        paste(page, shx.new_game(folder, seed=seed).save())
        expect(page).to_have_title("My Moon Base · Understory")

    drop(page, starter(tmp_path / "c", ("sea-caves", "dungeon")))
    press(page, "Put it on my title screen")
    assert {"The Dungeon", "The Sea Caves", "My Moon Base"} < set(titles(page))
    press(page, "The Sea Caves")
    expect(page.get_by_text("Cliff egger")).to_be_visible()
    begin(page)
    [save] = (save for save in saves(page) if '"dungeon"' in save)
    for action in planned(shx.load_game(save, packs=[shx.load_pack(tmp_path / "c")])):
        act(page, action)
    assert not stored(page, "progress")
    for way in "Journal", "Replay", "Menu", "Try this seed":
        press(page, way)
    expect(page).to_have_title("The Sea Caves · Understory")
    press(go(page, "#collection=dungeon"), "The Sea Caves")
    expect(page.locator('[aria-current="true"]')).to_have_text("The Sea Caves")
    press(go(page, "#packs"), "Remove My Moon Base")
    press(page, "Remove it")
    assert "My Moon Base" not in titles(page)


def test_serve_picks_up_edits_to_a_pack(profile, tmp_path):
    command(["new", str(tmp_path)])
    file = tmp_path / "pack.toml"
    words = [
        sys.executable,
        "-m",
        "shx_core",
        "serve",
        "--port",
        "0",
        "--no-browser",
        "--pack",
        tmp_path,
    ]
    with subprocess.Popen(words, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http\S+", server.stdout.readline())[0]
            page = visit(profile(service_workers="allow").new_page(), address)
            file.write_text(file.read_text().replace("The Sea Caves", "The Adit"))
            expect(page.get_by_role("link", name="The Adit", exact=True)).to_be_visible()
            file.write_text(file.read_text().replace("rooms", "roms", 1))
            expect(alert(page)).to_contain_text("Did you mean “rooms”?")
            page.close()
        finally:
            server.terminate()

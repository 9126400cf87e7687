import re
import subprocess
import sys
import zipfile

from playwright.sync_api import expect

import shx_core as shx
from e2e.helpers import alert, downloaded, give, go, press, saves
from shx_core.cli.main import main as command
from tools.environment import ROOT
from tools.player import act, begin, paste, planned, ready, visit

MARKUP = "<img src=x onerror=alert(1)></style></script>"


def test_the_starter_is_downloaded_changed_checked_played_and_carried(open_game, tmp_path):
    page = open_game("#packs")
    starter = downloaded(page, "Download the starter pack")
    give(page, "Choose files", "starter.zip", starter)
    expect(page.locator(".callout")).to_contain_text("The Sea Caves has no faults")

    for nested in b"a = " + b"[" * 99_999, b"a = " + b"{a = " * 99_999, b"a." * 99_999 + b"a = 1":
        give(page, "Choose files", "deep.toml", nested)
        expect(alert(page)).to_contain_text("nested too deeply")
        ready(page)

    (tmp_path / "starter.zip").write_bytes(starter)
    zipfile.ZipFile(tmp_path / "starter.zip").extractall(tmp_path)
    folder = tmp_path / "starter"
    sound = re.sub(
        r'(?m)^(name|text|blurb|opening|x) = "',
        rf"\g<0>{MARKUP}",
        (folder / "pack.toml").read_text(),
    )
    (folder / "pack.toml").write_text(
        sound.replace("points = 12", "pionts = 12").replace("#0b6470", "url(x)")
    )
    page.get_by_label("Choose a folder").set_input_files(folder)
    expect(alert(page)).to_contain_text("2 faults")
    expect(alert(page)).to_contain_text("Did you mean “points”?")

    (folder / "pack.toml").write_text(sound)
    session, drag = (
        page.context.new_cdp_session(page),
        {"items": [], "files": [str(folder)], "dragOperationsMask": 1},
    )
    for kind in "dragEnter", "dragOver", "drop":
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 600, "y": 300, "data": drag})
    expect(page.locator(".callout")).to_contain_text(MARKUP)

    game = shx.new_game(folder, seed="moss")
    begin(go(page, "#pack=sea-caves&seed=moss"))
    for action in planned(game, "turn-at-2"):
        act(page, action)
    assert page.locator("img").count() == 0
    press(page, "Share")
    save = downloaded(page, "Download as a save file").decode()
    assert downloaded(go(page, "#games"), "Download").decode() == save

    reader = open_game(game.link("watch"))
    expect(alert(reader)).to_contain_text("needs the pack “sea-caves”")
    paste(reader, save)
    reader.reload()
    expect(reader.locator("[data-ending]")).to_be_visible()
    assert saves(reader) == saves(page)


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

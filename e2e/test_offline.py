import os
import shutil
from itertools import count

from playwright.sync_api import expect

from e2e.helpers import go, part_played, press, saves, shows
from shx_core.cli import site as sites
from shx_core.page.site import Settings
from tools.environment import DIST
from tools.player import act, begin, paste, ready, serving, visit

MOMENTS = count(1_700_000_000, 60)


def kept_offline(page, address):
    expect(visit(page, address).get_by_text("Ready to play offline")).to_be_visible()
    return page


def release(folder, title):
    """A release that differs from the others in its page, and in a file of its own."""
    shell = sites.built_shell()
    shell["index.html"] = shell["index.html"].replace(
        b"<html ", f'<html data-release="{title}" '.encode()
    )
    sites.write(sites.assemble(shell | {f"{title}.txt": b""}, [], Settings()), folder)
    os.utime(folder / "sw.js", (0, next(MOMENTS)))  # The host tells versions apart by the second.


def test_after_one_visit_everything_works_with_the_server_gone(profile):
    page = profile(service_workers="allow").new_page()
    with serving(DIST) as address:
        kept_offline(page, f"{address}site/")
        session = page.context.new_cdp_session(page)
        assert session.send("Page.getAppManifest")["errors"] == []
        for icon in page.request.get(f"{address}site/manifest.json").json()["icons"]:
            assert page.request.get(f"{address}site/{icon['src']}").ok
    page.reload()
    ready(page)
    for pack in "forest", "dungeon", "ruins":
        game, rest = part_played(pack=pack)
        act(go(page, game.link()), rest[0])
        id = page.url.rpartition("=")[2]
        expect(go(page, f"#journal={id}").locator(".plate path").first).to_be_attached()
    for screen in "table", "games", "collection", "rules", "settings", "pack=ruins":
        expect(go(page, f"#{screen}").locator(".leaf, .table")).to_be_visible()


def test_a_new_release_waits_for_the_player_and_a_broken_one_changes_nothing(profile, tmp_path):
    page, game = profile(service_workers="allow").new_page(), part_played()[0]
    update = """async () => {
        const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
        while (installing.state === "installing")
            await new Promise((next) => (installing.onstatechange = next));
        return installing.state;
    }"""
    release(tmp_path, "first")
    with serving(tmp_path) as address:
        go(kept_offline(page, address), game.link())
        release(tmp_path, "interrupted")
        (tmp_path / "interrupted.txt").unlink()
        assert page.evaluate(update) == "redundant"

        release(tmp_path, "second")
        assert page.evaluate(update) == "installed"
        expect(page.get_by_text("A new release is ready")).to_be_visible()
        page.reload()
        expect(ready(page).locator("html")).to_have_attribute("data-release", "first")
        page.get_by_role("button", name="Update now").click()
        expect(page.locator("html")).to_have_attribute("data-release", "second")
        shows(ready(page), game)


def test_two_copies_on_one_origin_keep_apart(profile, tmp_path):
    shutil.copytree(DIST / "site", tmp_path / "a")
    release(tmp_path / "a" / "b", "inner")
    page = profile(service_workers="allow").new_page()
    with serving(tmp_path) as address:
        go(kept_offline(page, f"{address}a/"), part_played()[0].link())
        expect(kept_offline(page, f"{address}a/b/").get_by_text("Carry on")).to_have_count(0)
    expect(visit(page, f"{address}a/").get_by_text("Carry on")).to_be_visible()
    expect(visit(page, f"{address}a/b/").locator("html")).to_have_attribute("data-release", "inner")


def test_the_one_file_edition_plays_and_saves_from_a_disk(profile, tmp_path):
    file = shutil.copy(DIST / "understory.html", tmp_path / "My Game.html")
    page = visit(profile().new_page(), f"{file.as_uri()}#pack=forest&seed=moss")
    begin(page)
    for action in part_played(0)[1][:8]:
        act(page, action)
    page.reload()
    game = part_played(8)[0]
    shows(ready(page), game)
    press(page, "Menu")
    press(page, "Share")
    expect(page.get_by_role("textbox", name="Code")).to_have_value(game.link()[1:])
    paste(page, part_played(pack="ruins")[0].link()[1:])
    assert len(saves(page)) == 2

"""Stand-ins that serve the site as well-known hosts do."""

import re
import shutil
import zipfile
from typing import ClassVar

from playwright.sync_api import expect

from e2e.helpers import alert, go, part_played, press, shows
from shx_core.cli.main import main as command
from tools.environment import DIST
from tools.player import Host, ready, serving, visit


class Strict(Host):
    """It knows few types, as stock nginx does, and serves no folder, as itch.io does."""

    known: ClassVar = {"html": "text/html", "css": "text/css", "js": "application/javascript"}

    def guess_type(self, path):
        return self.known.get(path.rpartition(".")[2], "application/octet-stream")

    def send_head(self):
        return self.send_error(403) if self.path.endswith("/") else super().send_head()


class Caching(Host):
    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()


def test_a_strict_host_that_frames_the_game_gets_addresses_that_it_serves(profile, tmp_path):
    command(["export", str(tmp_path / "a.zip"), "--share-url", "https://me.example/understory"])
    zipfile.ZipFile(tmp_path / "a.zip").extractall(tmp_path / "123")
    page = profile(service_workers="allow").new_page()
    with serving(tmp_path, Strict) as address:
        visit(page, f"{address}123/index.html#settings")
        expect(page.get_by_text("Ready to play offline")).to_be_visible()
        addresses = [
            re.search(r'src="(.*?)"', page.get_by_role("textbox").input_value())[1],
            f"{address}123/" + page.get_attribute('[property="og:image"]', "content"),
            f"{address}123/" + page.request.get(f"{address}123/manifest.json").json()["start_url"],
        ]
        assert [page.request.get(each).status for each in addresses] == [200] * 3


def test_a_link_keeps_the_name_of_its_page(profile, site, faults):
    """Every request is answered from loopback, under a name that looks public."""
    page, game = profile().new_page(), part_played()[0]
    page.route(
        "**/*",
        lambda route: route.fulfill(
            response=route.fetch(url=route.request.url.replace("http://public.example/", site))
        ),
    )
    visit(page, f"http://public.example/index.html?v=1{game.link()}")
    press(page, "Menu")
    press(page, "Share")
    expect(page.get_by_role("textbox")).to_have_value(
        f"http://public.example/index.html{game.link()}"
    )
    faults[:] = [fault for fault in faults if not fault.startswith("http://public.example/")]


def test_a_file_that_was_served_cut_short_is_not_kept_once_the_host_is_mended(
    profile, tmp_path, faults
):
    shutil.copytree(DIST / "site", tmp_path, dirs_exist_ok=True)
    game = part_played(pack="ruins")[0]
    [file] = tmp_path.glob("packs/ruins.*.bin")
    sound = file.read_bytes()
    file.write_bytes(sound[:999])
    page = profile(service_workers="allow").new_page()
    with serving(tmp_path, Caching) as address:
        visit(page, address + game.link())
        expect(alert(page)).to_contain_text("did not arrive whole")
        assert "save" not in alert(page).inner_text()
        file.write_bytes(sound)
        with page.expect_navigation():
            page.get_by_role("button", name="Retry").click()
        shows(ready(page), game)
        expect(go(page, "#").get_by_text("Ready to play offline")).to_be_visible()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    shows(go(ready(page), game.link()), game)
    faults.clear()

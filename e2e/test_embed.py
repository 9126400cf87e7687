"""The host is `localhost` and the game `127.0.0.1`: to a browser, two sites."""

import json
import re

import pytest
from playwright.sync_api import expect

from e2e.helpers import part_played, shows
from tools.chromium import executable
from tools.environment import ROOT
from tools.player import act, begin, ready, serving


@pytest.fixture
def host(tmp_path, site):
    """Writes a host's page around some markup, and gives its address."""
    (tmp_path / "www").mkdir()

    def write(markup, name="localhost"):
        (tmp_path / "www" / "index.html").write_text(
            f"""<!doctype html><link rel="icon" href="data:,">
            <style>* {{ color: red !important }} body {{ height: 3000px }}</style>
            <script>
              heard = [];
              for (const name of ["ready", "turn", "end"])
                addEventListener(name, (e) => heard.push([e.target.id, name, e.detail]));
            </script>
            <script src="{site}embed.js"></script><input autofocus><div>{markup}</div>"""
        )
        return address.replace("127.0.0.1", name)

    with serving(tmp_path / "www") as address:
        yield write


def frame_of(page, selector):
    return page.wait_for_selector(selector).content_frame()


def test_two_embeds_wait_until_wanted_and_keep_to_themselves(profile, host):
    page, fetched = profile().new_page(), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(
        host(
            """<div style="display: flex; width: 1200px; height: 600px">
          <understory-game id="a" pack="forest" seed="moss" difficulty="hard" theme="dark">
          </understory-game>
          <understory-game id="b" table></understory-game></div>""",
            name="127.0.0.1",  # Another origin on the same site, where storage is allowed.
        )
    )
    game, table = frame_of(page, "#a iframe"), frame_of(page, "#b iframe")
    expect(table.get_by_role("button")).to_be_visible()
    expect(game.locator("html")).to_have_attribute("data-theme", "dark")
    assert [url for url in fetched if "/runtime/" in url] == []
    assert [page.locator("#a iframe").bounding_box()[side] for side in ("width", "height")] == [
        600,
        600,
    ]

    game.get_by_role("button", name="Play").click()
    table.get_by_role("button").click()
    page.focus("input")
    ready(game), ready(table)
    assert page.evaluate("[document.activeElement.tagName, scrollY]") == ["INPUT", 0]
    assert game.evaluate("getComputedStyle(document.body).color") != "rgb(255, 0, 0)"
    expect(table.locator(".character")).to_have_count(1)
    expect(table.get_by_role("link", name="Understory")).to_have_count(0)

    begin(game)
    act(game, part_played(0)[1][0])
    page.reload()
    game = frame_of(page, "#a iframe")
    game.get_by_role("button", name="Play").click()
    expect(game.locator(".board")).to_have_attribute("data-actions", "1")
    [entry] = [v for k, v in game.evaluate("({ ...localStorage })").items() if ":game:" in k]
    assert json.loads(entry)["summary"]["difficulty"] == "hard"


def test_an_embed_tells_its_host_of_ready_turn_and_end(profile, host):
    page, (finished, _) = profile().new_page(), part_played(999, seed="fern")
    page.goto(
        host('<understory-game id="a" pack="forest" seed="fern" autostart></understory-game>')
    )
    game = ready(frame_of(page, "#a iframe"))
    assert page.evaluate("document.activeElement.tagName") == "INPUT"
    begin(game)
    for action in part_played(0, seed="fern")[1]:
        act(game, action)
    page.wait_for_function("heard.at(-1)[1] === 'end'")
    heard, view = page.evaluate("heard"), finished.view()
    assert [name for _, name, _ in heard] == ["ready", *["turn"] * view.turn, "end"]
    assert (heard[-1][2]["ending"], heard[-1][2]["score"]) == view.result
    assert page.evaluate("[scrollY, history.length]") == [0, 2]


def test_the_example_in_the_docs(profile, host, site):
    [example] = re.findall(
        r"(?s)```html\n(.*?)```", (ROOT / "docs" / "hosting.md").read_text("utf-8")
    )
    page = profile().new_page()
    page.goto(host(example.replace("https://example.org/understory/", site)))
    expect(frame_of(page, "iframe").get_by_role("button", name="Play")).to_be_visible()
    assert page.locator("iframe").bounding_box()["height"] == 640


def test_where_storage_is_denied_a_plain_iframe_plays_and_offers_a_tab(
    playwright, guarded, host, site, tmp_path
):
    preferences = tmp_path / "profile" / "Default" / "Preferences"
    preferences.parent.mkdir(parents=True)
    preferences.write_text(
        json.dumps(
            {
                "profile": {
                    "cookie_controls_mode": 1,
                    "default_content_setting_values": {"cookies": 1},
                }
            }
        )
    )
    context = guarded(
        playwright.chromium.launch_persistent_context(
            tmp_path / "profile", **executable(playwright)
        )
    )
    page = context.new_page()
    page.goto(
        host(f'<iframe src="{site}#pack=forest&seed=moss" width="900" height="600"></iframe>')
    )
    game = ready(frame_of(page, "iframe"))
    begin(game)
    for action in part_played(0)[1][:3]:
        act(game, action)
    expect(game.get_by_role("alert")).to_contain_text("cannot save here")
    with context.expect_page() as opened:
        game.get_by_role("link", name="Carry on in a tab of its own").click()
    shows(ready(opened.value), part_played(3)[0])

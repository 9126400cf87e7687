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
    expect(game.get_by_role("button", name="Unmute")).to_be_visible()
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


def test_an_embed_keeps_its_keys_its_place_under_a_new_theme_and_its_game(profile, host):
    page = profile().new_page()
    page.goto(host('<understory-game id="a"></understory-game>', name="127.0.0.1"))
    game = frame_of(page, "#a iframe")
    game.get_by_role("button", name="Play").click()
    ready(game).get_by_role("link", name="The Ruins", exact=True).click()
    begin(game)
    act(game, "leave")
    game.get_by_role("link", name="Go again").click()
    begin(game)
    act(game, game.locator('[data-action^="move"]').first.get_attribute("data-action"))
    for key in ["End", "PageDown", "ArrowDown", "Home"] * 2 + ["End"]:
        page.keyboard.press(key)

    page.evaluate("a.setAttribute('theme', 'dark')")
    expect(game.locator("html")).to_have_attribute("data-theme", "dark")
    game.get_by_role("button", name="Menu").click()
    game.get_by_role("link", name="Rules").click()
    expect(game.locator("h1")).to_be_focused()
    page.keyboard.press("PageDown")
    assert (game.evaluate("scrollY > 100"), page.evaluate("scrollY")) == (True, 0)

    page.reload()
    game = frame_of(page, "#a iframe")
    game.get_by_role("button", name="Play").click()
    expect(game.locator(".board")).to_have_attribute("data-actions", "1")
    page.evaluate("a.setAttribute('pack', 'forest')")
    frame_of(page, "#a iframe").get_by_role("button", name="Play").click()
    expect(frame_of(page, "#a iframe").locator(".outfit")).to_be_visible()


def test_the_examples_in_the_docs(profile, host, site):
    manual = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    element, plain = re.findall(
        r"(?s)```html\n(.*?)```", manual.replace("https://example.org/understory/", site)
    )
    page = profile().new_page()
    for example in element, plain:
        page.goto(host(example, name="127.0.0.1") + f"?{len(example)}")
        game = frame_of(page, "iframe")
        expect(game.get_by_role("button", name="Play")).to_be_visible()
        assert page.locator("iframe").bounding_box()["height"] == 640
        assert game.evaluate("document.featurePolicy.allowsFeature('clipboard-write')")
    game.get_by_role("button", name="Play").click()
    begin(game)
    for button in "Menu", "Journal", "Print":
        game.get_by_text(button, exact=True).click()
    expect(ready(game).get_by_role("alert")).to_have_count(0)


def test_ios_is_told_where_its_storage_is_apart(profile, host, site):
    page = profile(user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)").new_page()
    page.add_init_script("navigator.standalone = parent === window")
    page.goto(site)
    expect(page.get_by_text("played in Safari are not in this app")).to_be_visible()
    page.goto(host('<understory-game pack="forest" autostart></understory-game>', name="127.0.0.1"))
    game = frame_of(page, "iframe")
    begin(game)
    expect(game.locator(".notice")).to_contain_text("may be forgotten when the browser closes")
    expect(game.get_by_role("link", name="Carry on in a tab of its own")).to_be_visible()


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

import json
import re

import pytest
from playwright.sync_api import expect

import shx_core as shx
from e2e.helpers import alert, downloaded, press, saves
from tools.player import ready


def test_the_title_works_and_shows_progress_before_python_has_started(profile, site):
    page, held = profile().new_page(), []
    page.route("**/*.wasm", lambda route: held.append(route))
    with page.expect_request("**/*.wasm"):
        page.goto(site)
    expect(page.locator("progress")).not_to_have_attribute("value", "0")
    assert 0 < int(page.get_attribute("progress", "value")) < 100
    page.get_by_role("link", name="Rules").click()
    expect(page.get_by_text("Exeunt Press")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-state", "loading")
    held[0].continue_()
    ready(page)


@pytest.mark.parametrize("link", ["pack=forest&seed=moss", "daily=2027-01-05"])
def test_a_link_can_be_read_and_answered_before_python_has_started(profile, site, link):
    game = shx.daily("2027-01-05") if "daily" in link else shx.new_game("forest", seed="moss")
    page, held = profile().new_page(), []
    page.route("**/*.wasm", lambda route: held.append(route))
    with page.expect_request("**/*.wasm"):
        page.goto(f"{site}#{link}")
    expect(page.locator(".threshold")).to_contain_text(game.pack.opening)
    expect(page.locator(".threshold .plate path").first).to_be_attached()
    page.get_by_role("radio").last.check()
    chosen = page.locator(".tile:has(:checked) > b").inner_text()
    page.get_by_label("Your name").fill("Ada")
    page.click('[data-action="begin"]')
    held[0].continue_()
    expect(page.locator(".board")).to_be_visible()
    [save] = map(json.loads, saves(page))
    assert (save["seed"], save["outfit"]["name"]) == (game.seed, "Ada")
    assert game.pack.backgrounds[save["outfit"]["background"]].name == chosen


def test_any_other_link_says_what_it_is_while_it_waits(profile, site):
    page = profile().new_page()
    page.route("**/*.wasm", lambda _: None)
    page.goto(site + shx.new_game("forest").link("watch"))
    expect(page.locator(".poster")).to_contain_text("a game to watch")
    expect(page.locator(".poster li")).to_have_count(3)


def test_a_failed_start_says_so_and_can_be_retried(profile, site, faults):
    page = profile().new_page()
    page.route("**/*.zip", lambda route: route.fulfill(status=404), times=1)
    page.goto(site)
    expect(alert(page)).to_contain_text("could not start")
    expect(page.locator("html")).to_have_attribute("data-state", "error")
    press(page, "Retry")
    faults.clear()


@pytest.mark.parametrize(
    "files",
    [
        "app/main-*.js",
        "*.wasm",
        "*.zip",
        "*.whl",
        "*-lock.json",
        "pyodide.js",
        "*.asm.js",
        "pyscript.js",
    ],
)
def test_a_file_that_is_cut_short_is_told_plainly_and_at_once(profile, site, faults, files):
    page = profile().new_page()
    page.route(
        f"**/{files}",
        lambda route: route.fulfill(
            body=route.fetch().body()[:100], content_type="text/javascript"
        ),
    )
    page.goto(site)
    expect(alert(page)).to_contain_text("did not arrive whole")
    expect(page.locator("html")).to_have_attribute("data-state", "error")
    assert not re.search("Error|object|Traceback", alert(page).inner_text())
    assert page.text_content("details pre")
    page.close()
    faults.clear()


def test_a_browser_with_no_webassembly_is_told_and_can_export(profile, site):
    page = profile().new_page()
    page.add_init_script("delete window.WebAssembly")
    page.goto(f"{site}#pack=forest")
    expect(alert(page)).to_contain_text("It needs WebAssembly")
    assert json.loads(downloaded(page, "Export saves"))["games"] == []


@pytest.mark.parametrize("link", ["", "#pack=forest"])
def test_a_stalled_start_says_so(profile, site, link):
    page = profile().new_page()
    page.clock.install()
    page.route("**/runtime/**", lambda _: None)
    with page.expect_request("**/*.wasm"):
        page.goto(site + link, wait_until="commit")  # A script that never comes holds up `load`.
    page.clock.fast_forward("01:00")
    expect(alert(page)).to_contain_text("Nothing has happened")


def test_a_host_may_give_wasm_the_wrong_type(profile, site):
    page = profile().new_page()
    page.route(
        "**/*.wasm", lambda route: route.fulfill(response=route.fetch(), content_type="text/plain")
    )
    page.goto(site)
    expect(ready(page).locator(".readiness")).to_contain_text("Ready")


def test_the_policy_allows_no_other_host(profile, site):
    page = profile(java_script_enabled=False).new_page()
    page.goto(site)
    policy = page.get_attribute('meta[http-equiv="Content-Security-Policy"]', "content")
    sources = {source for rule in policy.split(";") for source in rule.split()[1:]}
    assert policy.startswith("default-src 'self'")
    assert sources == {"'self'", "'none'", "'wasm-unsafe-eval'", "data:"}
    assert page.request.get(site + page.get_attribute('[property="og:image"]', "content")).ok

"""What the page itself stores and exports, once a player has used all of it."""

from pathlib import Path
from typing import Any

from playwright.sync_api import Page

import shx_core as shx
from shx_core.cli.site import starter_files
from shx_core.packs.files import load_files
from shx_core.packs.reader import read_pack
from tools.odd_packs import odd_pack
from tools.player import act, begin, checked, paste, planned, ready, sketch

PREFIX = "understory:/site/:"

_DATABASES = "sketches", "drafts"
_ENTRIES = """async ([prefix, name, given]) => {
    const done = (asked) => new Promise((next) => (asked.onsuccess = () => next(asked.result)));
    const opening = indexedDB.open(prefix + name);
    opening.onupgradeneeded = () => opening.result.createObjectStore(name);
    const database = await done(opening);
    const store = database.transaction(name, "readwrite").objectStore(name);
    for (const [key, entry] of Object.entries(given)) store.put(entry, key);
    const [keys, all] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, all[index]]));
}"""


def use_everything(page: Page, pack: shx.Pack, table: shx.Table) -> None:
    """Leave every kind of entry in the page's storage."""
    _go(page, "settings").get_by_label("Dark").check()
    files = [{"name": n, "mimeType": "text/plain", "buffer": c} for n, c in starter_files().items()]
    _go(page, "packs").get_by_label("Choose files").set_input_files(files)  # type: ignore[arg-type]
    checked(page).get_by_role("button", name="Play", exact=True).click()
    page.locator(".outfit").wait_for()
    for each in pack, load_files(starter_files()):
        game = shx.new_game(each, seed="kept", outfit=shx.Outfit("Zoë 苔"))
        plan = iter(planned(shx.load_game(game.save())))
        while not game.view().finds:
            game.act(next(plan))
        paste(page, game.save())
        sketch(page, f"Smells of <iron>, in {each.name}.")
    paste(page, shx.new_game(read_pack(odd_pack(0)), seed="carried").save())

    rival = shx.new_game(pack, seed="moss", outfit=shx.Outfit("Ada"))
    actions = planned(rival)
    paste(page, rival.link("challenge"))
    begin(page)
    for action in actions:
        act(page, action)
    page.get_by_role("link", name="Review").click()
    page.get_by_role("button", name="Play on from here").last.click()
    page.locator(".board").wait_for()
    begin(_go(page, f"pack={pack.id}&seed=moss"))
    act(page, "leave")
    paste(page, table.save())
    page.locator(".character").first.wait_for()
    page.evaluate('key => localStorage.setItem(key, \'{"save":"{\')', f"{PREFIX}game:cut")


def copy_storage(page: Page) -> dict[str, Any]:
    return {
        "local": dict(sorted(page.evaluate("({ ...localStorage })").items())),
        **{name: page.evaluate(_ENTRIES, [PREFIX, name, {}]) for name in _DATABASES},
    }


def restore_storage(page: Page, copy: dict[str, Any]) -> None:
    page.evaluate("entries => void Object.assign(localStorage, entries)", copy["local"])
    for name in _DATABASES:
        page.evaluate(_ENTRIES, [PREFIX, name, copy.get(name, {})])


def export(page: Page) -> str:
    with page.expect_download() as download:
        _go(page, "games").get_by_role("button", name="Export everything").click()
    return Path(download.value.path()).read_text("utf-8")


def _go(page: Page, fragment: str) -> Page:
    page.evaluate("to => { location.hash = to }", fragment)
    return ready(page)

"""Ways to look at the page, and games that are known to go a certain way."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

import shx_core as shx
from tools.player import planned, ready

PATIENCE_MS = 60_000
SEEDS = [f"e2e-{number}" for number in range(200)]
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def find_game(pack, wanted):
    """The first finished game that `wanted` accepts, and its actions."""
    games = (shx.new_game(pack, seed=seed) for seed in SEEDS)
    played = ((game, planned(game)) for game in games)
    return next((game, actions) for game, actions in played if wanted(game))


def positions(pack):
    """Game after game, before each of its actions."""
    for seed in SEEDS:
        game = shx.new_game(pack, seed=seed)
        for action in planned(shx.new_game(pack, seed=seed)):
            yield game
            game.act(action)


def game_at(pack, wanted):
    """A game that has been stopped at the first view that `wanted` accepts."""
    return next(game for game in positions(pack) if wanted(game.view()))


def can(view, kind):
    return any(action.kind == kind for action in view.actions)


def part_played(actions=8, seed="moss", pack="forest"):
    """A game after so many actions, and the actions that finish it."""
    game, plan = shx.new_game(pack, seed=seed), planned(shx.new_game(pack, seed=seed))
    for action in plan[:actions]:
        game.act(action)
    return game, plan[actions:]


def go(page, fragment):
    """As if pasted into the address bar of the open tab."""
    page.evaluate(
        """to => new Promise(done => {
            if (location.hash === to.replace(/^#$/, "")) return done();
            addEventListener("hashchange", () => done(), { once: true });
            location.hash = to;
        })""",
        fragment,
    )
    return ready(page)


def open_afresh(page, game):
    """At this very moment, though the browser may have had the same game further on."""
    go(page, "#rules").evaluate(
        "keys => keys.forEach(key => localStorage.removeItem(key))", list(stored(page))
    )
    return go(page, game.link())


def press(page, name):
    within = page.locator("dialog[open]") if page.locator("dialog[open]").count() else page
    named = {"name": name, "exact": True}
    within.get_by_role("button", **named).or_(within.get_by_role("link", **named)).first.click()
    ready(page)


def trackers(page):
    shown = page.locator("[data-tracker]").evaluate_all("all => all.map(die => +die.dataset.value)")
    return shx.Trackers(*shown)


def shows(page, game):
    taken = len(json.loads(game.save())["actions"])
    expect(page.locator(".board")).to_have_attribute("data-actions", str(taken))
    assert trackers(page) == game.view().trackers


def stored(page, kind="game"):
    """What localStorage holds of one kind, by key."""
    everything = page.evaluate("({ ...localStorage })")
    return {key: text for key, text in everything.items() if f":{kind}:" in key}


def eventually(page, check):
    """The first true answer, for what `expect` cannot see. The page's policy forbids it to poll."""
    for _ in range(PATIENCE_MS // 50):
        if answer := check():
            return answer
        page.wait_for_timeout(50)
    raise AssertionError("It did not come about in time.")


def kept_view(page, game):
    """The copy that is shown while Python starts. It is written only once the page is painted."""
    stamp = f"\n{game.save()}\n"
    eventually(page, lambda: any(stamp in text for text in stored(page, "view").values()))
    [kept] = stored(page, "view").values()
    return json.loads(kept.partition(stamp)[2])


def saves(page):
    return sorted(json.loads(text)["save"] for text in stored(page).values())


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("button", name=name).first.click()
    return Path(download.value.path()).read_bytes()


def give(page, label, name, content):
    with TemporaryDirectory() as folder:
        (file := Path(folder, name)).write_bytes(content)
        page.get_by_label(label).set_input_files(file)
        ready(page)


def drop(page, path):
    session = page.context.new_cdp_session(page)
    drag = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for kind in "dragEnter", "dragOver", "drop":
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 600, "y": 300, "data": drag})


def alert(page):
    return page.get_by_role("alert")

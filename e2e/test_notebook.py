import json

from playwright.sync_api import expect

import shx_core as shx
from e2e.helpers import downloaded, find_game, game_at, go, press
from tools.player import sketch


def test_a_pen_draws_with_pressure_and_a_palm_draws_nothing(open_game):
    game = game_at("forest", lambda view: view.finds)
    page = open_game(game.link(), has_touch=True)
    page.click("button.specimen")
    box, session = page.locator(".pad").bounding_box(), page.context.new_cdp_session(page)
    strokes = page.locator(".pad g path")

    def touch(radius):
        for kind, far in ("touchStart", 50), ("touchMove", 150):
            point = {"x": box["x"] + far, "y": box["y"] + far, "radiusX": radius, "radiusY": radius}
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def pen(force):
        for kind, far in (
            ("mousePressed", 50),
            ("mouseMoved", 100),
            ("mouseMoved", 150),
            ("mouseReleased", 150),
        ):
            place = {"x": box["x"] + far, "y": box["y"] + 200, "button": "left", "force": force}
            session.send("Input.dispatchMouseEvent", {"type": kind, "pointerType": "pen", **place})

    touch(radius=60)
    touch(radius=8)
    expect(strokes).to_have_count(1)
    pen(force=0.1)
    touch(radius=8)
    pen(force=1)
    expect(strokes).to_have_count(3)
    _, light, heavy = strokes.evaluate_all("all => all.map(path => path.getBBox().height)")
    assert heavy > 1.5 * light
    press(page, "Undo stroke")
    expect(strokes).to_have_count(2)
    assert "strokes" not in str(page.evaluate("({ ...localStorage })"))


def test_the_journal_is_one_file_that_asks_for_nothing(open_game, profile, tmp_path):
    page = open_game(shx.new_game("forest", seed="</title><script>").link())
    sketch(page, "<i>--></i>")
    go(page, page.evaluate("location.hash").replace("game", "journal"))
    (tmp_path / "journal.html").write_bytes(downloaded(page, "Save as one HTML file"))

    reader, fetched = profile().new_page(), []
    reader.on("request", lambda request: fetched.append(request.url))
    reader.goto((tmp_path / "journal.html").as_uri())
    expect(reader.locator("figcaption")).to_have_text("<i>--></i>")
    assert reader.locator(".plate path").count() > 10
    assert reader.locator(".map .trail").get_attribute("d")
    assert (reader.locator("script").count(), len(fetched)) == (0, 1)


def test_a_note_is_in_a_branch_and_can_be_changed_later_and_once_its_game_is_gone(open_game):
    page = open_game(game_at("forest", lambda view: view.finds).link())
    sketch(page, "First")
    id = page.url.rpartition("=")[2]
    go(page, f"#replay={id}&at=99")
    press(page, "Play on from here")
    press(page, "Menu")
    press(page, "Journal")
    expect(page.locator(".outfitted")).to_contain_text("Midsummer")
    press(page, "Edit or remove")
    page.get_by_label("A note").fill("Second")
    press(page, "Done")
    expect(go(page, f"#journal={id}").locator(".sketch")).to_have_text("Second")

    go(page, "#games").get_by_role("button", name="Delete").last.click()
    press(page, "Delete it for good")
    go(page, "#collection").click(".plates button")
    press(page, "Edit or remove")
    press(page, "Remove")
    press(page, "Put it back")
    expect(page.get_by_label("A note")).to_have_value("Second")
    press(page, "Remove")
    go(go(page, "#rules"), "#collection").click(".plates button")
    expect(page.locator("dialog .plate")).to_be_visible()
    expect(page.locator(".sketch")).to_have_count(0)


def test_the_finds_of_a_lost_expedition_enter_the_herbarium(open_game):
    game, _ = find_game("forest", lambda game: game.view().result.ending != "home")
    page = go(open_game(game.link()), "#collection")
    expect(page.locator(".plates button")).to_have_count(len(game.view().finds))
    expect(page.locator(".unfound")).to_have_count(114 - len(game.view().finds))
    expect(go(page, "#games").locator("main h2")).to_have_text(["Records"])


def test_every_plate_draws_and_is_like_no_other(open_game):
    page = open_game("#rules")
    for pack in map(shx.load_pack, ("forest", "dungeon", "ruins")):
        ids = [card.id for card in pack.cards.values() if card.discovery]
        page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)",
            [f"understory:/site/:found:{pack.id}", json.dumps(ids)],
        )
        plates = go(page, f"#collection={pack.id}").locator(".plate:has(path)")
        expect(plates).to_have_count(len(ids))
        drawings = plates.evaluate_all("all => all.map(plate => plate.innerHTML)")
        assert len(set(drawings)) == len(ids)
        assert not any("NaN" in drawing or "undefined" in drawing for drawing in drawings)

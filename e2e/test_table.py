from playwright.sync_api import expect

import shx_core as shx
from e2e.helpers import PHONE, alert, go, press, stored
from tools.player import paste, ready


def dice_of(page, name):
    shown = page.get_by_role("article", name=name).locator("[data-tracker]")
    return tuple(shown.evaluate_all("all => all.map(die => +die.dataset.value)"))


def last_logged(page):
    return page.locator(".table-log li").first


def choose(page, group, option):
    page.get_by_role("group", name=group, exact=True).get_by_role("radio", name=option).check()
    ready(page)


def throw(page, *faces):
    for face in faces:
        page.locator(".faces").get_by_role("button", name=str(face), exact=True).click()
    ready(page)


def correct(page, *faces):
    page.locator(".acting").get_by_role("button", name="Correct").click()
    for group, face in zip(page.locator("dialog fieldset").all(), faces, strict=True):
        group.get_by_role("radio").nth(face - 1).check()
    press(page, "Set the dice")


def switch(page, label):
    press(page, "Menu")
    page.get_by_label(label).check()
    ready(page).keyboard.press("Escape")


def test_a_sitting_that_uses_every_rule(open_game):
    page = open_game("#table")
    assert dice_of(page, "Player 1") == (4, 4, 1)
    press(page, "Sheet")
    for label, text in {"Name": "Ada", "Skill 1": "Threat", "Characteristic 1": "Wits"}.items():
        page.get_by_role("textbox", name=label, exact=True).fill(text)
    page.get_by_label("Items").fill("Rope\nLamp")
    press(page, "Save the sheet")

    press(page, "Menu")
    page.get_by_label("The name of X").fill("Dread")  # T2
    page.keyboard.press("Tab")
    ready(page).keyboard.press("Escape")
    for button, rule in ("Ada: Stamina +1", "T3"), ("Ada: Dread −1", "T4"):
        press(page, button)
        expect(alert(page)).to_contain_text(f"rule {rule}")
    correct(page, 6, 6, 4)
    expect(alert(page)).to_contain_text("rule T3")
    page.keyboard.press("Escape")
    correct(page, 1, 6, 3)
    for button, rule in ("Ada: Health +1", "T1"), ("Ada: Stamina −1", "T6"):
        press(page, button)
        expect(alert(page)).to_contain_text(f"rule {rule}")
        expect(alert(page)).to_contain_text("cut from")  # T7

    page.get_by_label("I roll real dice").check()
    choose(page, "Skill", "Threat")  # C5
    choose(page, "Item", "Rope")  # C4
    page.check('[data-bid="2"] input')  # C1, C2
    expect(page.locator('[data-bid="2"] .exact')).to_have_text("5/6")
    press(page, "Lock it in for Ada")
    assert dice_of(page, "Ada") == (1, 4, 3)
    expect(page.locator("[data-bid]")).to_have_count(0)
    throw(page, 2, 3)  # C3, C6
    expect(last_logged(page)).to_have_text("Ada rolls 2 + 3 + 4 = 9 against 9: success")
    switch(page, "C7")
    press(page, "Lock it in for Ada")
    throw(page, 3, 4)
    expect(last_logged(page)).to_contain_text("partial")

    choose(page, "Roll", "The Eyes")
    choose(page, "Characteristic", "Wits")
    for _ in range(7):
        press(page, "Other bonuses: more")
    expect(page.locator(".sum")).to_contain_text("2d6 +8")  # Y1
    for eyes, reading in (
        ((9, 1), "strong success. Yes, and"),  # Y2, Y3
        ((9, 20), "weak success. Yes, but"),  # Y4
        ((10, 11), "failure. No"),  # Y5
        ((9, 9), "triumph. Yes, and: the Eyes match"),  # Y6
        ((10, 10), "disaster. No: the Eyes match"),
    ):
        press(page, "Lock it in for Ada")
        throw(page, 1, 1, *eyes)
        expect(last_logged(page)).to_contain_text(reading)

    press(page, "Add a character")
    switch(page, "C9")
    press(page, "Drain")
    press(page, "Drain 1 from Player 2")
    page.keyboard.press("Escape")
    assert (dice_of(page, "Ada"), dice_of(page, "Player 2")) == ((1, 5, 3), (3, 4, 1))

    correct(page, 2, 1, 6)
    choose(page, "Roll", "Dread check")
    throw(page, 1, 2)
    expect(last_logged(page)).to_contain_text("Player 2 is out (rule T4)")
    press(page, "Undo")
    press(page, "Player 2: Health −1")
    expect(last_logged(page)).to_contain_text("Player 2 is out (rule T5)")
    assert dice_of(page, "Player 2") == (2, 1, 6)  # T8
    press(page, "Ada: Stamina +1")
    press(page, "Undo")
    press(page, "Redo")
    page.reload()
    assert dice_of(ready(page), "Ada") == (2, 5, 3)


def test_a_roll_goes_to_the_character_who_is_named_with_the_bid_that_was_set(open_game):
    table = shx.Table()
    table.configure(partial_on_tie=True, draining=True)
    for name in "Ada", "Bo":
        table.add(name)
    for _ in range(35):
        table.change(0, "stamina", -1)
        table.change(0, "stamina", 1)
    page = open_game(table.link())
    page.get_by_role("article", name="Ada").locator("h2 button").click()
    page.get_by_role("article", name="Player 1").get_by_role("button", name="Sheet").click()
    press(page, "Remove from the party")
    page.reload()
    expect(ready(page).locator(".go")).to_have_text("Roll for Ada")
    expect(page.locator('[data-bid="0"] b')).to_have_text("17%")

    page.check('[data-bid="2"] input')
    for button in "Bo: Health −1", "Ada: Health −1", "Situation: less":
        press(page, button)
    expect(page.locator(".sum")).to_contain_text("2d6 +1")
    press(page, "Roll for Ada")
    assert dice_of(page, "Ada") == (2, 3, 1)
    press(page, "Undo")
    assert (dice_of(page, "Ada"), page.locator(".cup").count()) == ((4, 3, 1), 0)
    press(page, "Redo")
    expect(last_logged(page)).to_contain_text("Ada rolls")

    page.get_by_label("I roll real dice").check()
    press(page, "Lock it in for Ada")
    page.get_by_role("article", name="Bo").locator("h2 button").click()
    expect(alert(page)).to_contain_text("Ada’s challenge is locked in")
    throw(page, 1, 1)
    correct(page, 1, 6, 1)
    press(page, "Drain")
    expect(page.locator("dialog")).to_contain_text("Ada cannot gain 1 Health: a die stops at 6")
    expect(page.locator("dialog .shelf button")).to_have_count(0)
    page.keyboard.press("Escape")

    expect(page.locator(".table-log li:visible")).to_have_count(60)
    page.emulate_media(media="print")
    expect(page.locator(".table-log li:visible")).to_have_count(81)


def test_only_a_click_beside_a_dialog_closes_it_and_not_over_typing(open_game):
    page = open_game("#table")
    press(page, "Sheet")
    page.get_by_label("Items").hover()
    page.mouse.down()
    page.mouse.move(3, 3)
    page.mouse.up()
    expect(page.locator("dialog")).to_be_visible()
    page.mouse.click(3, 3)
    press(page, "Sheet")
    page.get_by_label("Items").fill("Rope")
    page.mouse.click(3, 3)
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_contain_text("What you typed is not saved")
    expect(page.get_by_label("Items")).to_have_value("Rope")
    press(page, "Close")
    page.get_by_role("button", name="Menu").dblclick()
    expect(page.locator("dialog")).to_be_visible()


def test_a_table_on_a_phone_rolls_charts_prints_and_is_handed_on(open_game):
    page = open_game("#table", **PHONE)
    page.locator(".go").tap()
    expect(page.locator(".latest .roll")).to_be_in_viewport()
    press(page, "Odds")
    expect(
        page.locator(".chart").first.locator(
            "tr", has=page.get_by_role("rowheader", name="9", exact=True)
        )
    ).to_contain_text("284258")
    page.keyboard.press("Escape")

    page.evaluate(
        "void (navigator.wakeLock.request = async () => ({ release: () => (released = true) }))"
    )
    switch(page, "Keep the screen awake")
    press(page, "Menu")
    press(page, "Share")
    code = page.get_by_role("textbox").input_value()
    assert "rolls" in shx.load_table(code).log[-1]
    press(go(page, "#sitting=new"), "Add a character")
    assert (page.evaluate("released"), len(stored(page, "table"))) == (True, 2)

    page.emulate_media(media="print")
    expect(page.locator("[data-tracker]:visible")).to_have_count(6)
    expect(page.locator(".rolling")).to_be_hidden()

    reader = open_game()
    paste(reader, code)
    expect(last_logged(reader)).to_contain_text("Player 1 rolls")

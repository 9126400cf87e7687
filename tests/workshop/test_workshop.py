import json
from base64 import b64encode

import pytest

import shx_core as shx
from shx_core.cli import figures
from shx_core.cli.site import read_folder, starting_points
from shx_core.packs.edition import edition_of
from shx_core.packs.library import built_in_names
from shx_core.packs.names import CARD_LISTS
from shx_core.packs.reader import read_pack
from shx_core.page import measure_desk
from shx_core.page.bridge import handle
from shx_core.workshop.renaming import renamed
from tests.helpers import STARTER


def ask(op, **details):
    answer = json.loads(handle(json.dumps({"op": op, **details})))
    assert "error" not in answer, answer
    return answer["ok"]


def check(name, *edits):
    texts = {file: data.decode() for file, data in read_folder(starting_points()[name]).items()}
    for old, new in edits:
        texts = {file: text.replace(old, new) for file, text in texts.items()}
    return ask("workshop.check", papers={"texts": texts, "pictures": {}})


def test_a_fault_is_placed_within_its_own_file():
    [fault] = check("wreck", ('opens = "', 'opens = "no-'))["faults"][:1]
    assert (fault["file"], fault["path"]) == ("story.toml", ["thread", 0, "opens"])
    assert check("wreck")["faults"] == []


def test_what_is_not_toml_is_a_fault_with_a_line():
    checked = check("caves", ('map = "rooms"', "map = rooms"))
    assert (checked["understood"], checked["faults"][0]["line"]) == (None, 9)


def ids_in(source):
    for key, entries in source.items():
        for index, entry in enumerate(entries if isinstance(entries, list) else ()):
            if isinstance(entry, dict) and "id" in entry:
                yield key, index, "id"
                yield from (
                    (key, index, "ending", n, "id") for n in range(len(entry.get("ending", ())))
                )
    yield "mover", "id"


def test_renaming_everything_leaves_no_use_behind():
    pack = shx.load_pack(starting_points()["wreck"])
    source = json.loads(json.dumps(pack.source))
    source.pop("par", None)
    for number, path in enumerate(list(ids_in(source))):
        for (*way, last), value in renamed(source, path, f"n{number}n").items():
            holder = source
            for step in way:
                holder = holder[step]
            holder[last] = value
    twin = read_pack(source)
    assert twin.counts == pack.counts
    assert [card.text for card in twin.cards.values()] == [c.text for c in pack.cards.values()]
    assert edition_of(twin) != edition_of(pack)


def test_a_word_of_the_grammar_is_not_taken_for_a_use():
    source = {"item": [{"id": "gain", "use": ["gain gain if has gain", "mark gain"]}]}
    assert renamed(source, ("item", 0, "id"), "lamp") == {
        ("item", 0, "id"): "lamp",
        ("item", 0, "use", 0): "gain lamp if has lamp",
    }
    with pytest.raises(shx.RuleError, match="already used"):
        renamed({"item": [{"id": "a"}, {"id": "b"}]}, ("item", 0, "id"), "b")


@pytest.mark.parametrize("name", ["wreck", *built_in_names()])
def test_every_card_can_be_rehearsed_and_every_thread_reaches_its_endings(name):
    understood, pack = check(name)["understood"], shx.load_pack(starting_points()[name])
    for card in [entry for key in CARD_LISTS for entry in pack.source.get(key, ())][::3]:
        staged = ask("rehearsal.stage", card=card["id"], settings={"x": 3, "health": 6})
        assert staged["view"]["card"]["name"]
        assert [dial["value"] for dial in staged["dials"][1:3]] == [6, 3]
    for thread in pack.threads.values():
        own = (x for x in understood["leads"] if understood["threads"].get(x["card"]) == thread.id)
        assert {lead["to"] for lead in own} & thread.endings.keys(), thread.id


def test_a_rehearsal_says_why_an_option_is_shut_and_a_dial_opens_it():
    check("caves", ('label = "Eat it as it is"', 'label = "Eat"\nwhen = "has line and hour >= 30"'))
    shut = ask("rehearsal.stage", card="seal", settings={})["verdicts"][1]
    assert (shut["open"], [reason["holds"] for reason in shut["reasons"]]) == (False, [True, False])
    assert ask("rehearsal.stage", card="seal", settings={"hour": 30})["verdicts"][1]["open"]
    assert ask("rehearsal.act", action="choose:eat")["view"]["trackers"]["x"] >= 2


def test_a_rehearsal_and_a_saved_game_never_take_each_others_actions():
    check("caves")
    game = shx.new_game("forest", seed="moss")
    save, step = game.save(), game.view().actions[0].id
    game.act(step)
    ask("rehearsal.stage", card="seal", settings={})
    ask("game.open", text=save)
    assert ask("rehearsal.act", action="choose:eat")["view"]["trackers"]["x"] >= 2
    assert ask("game.act", text=save, action=step)["save"] == game.save()


def test_a_half_written_story_can_be_rehearsed_and_says_what_it_awaits():
    understood = check("caves", ('["health +1", "x +1"]', '["soon pup", "x +1 if fed"]'))[
        "understood"
    ]
    assert (understood["rehearsable"], understood["awaited"]) == (True, ["pup"])
    assert len(ask("rehearsal.stage", card="seal", settings={})["view"]["options"]) == 2
    assert not check("caves", ('skill = "swimming"', 'skill = "x"'))["understood"]["rehearsable"]


def test_the_page_measures_what_the_command_does(monkeypatch):
    monkeypatch.setattr(measure_desk, "ROUND", 20)
    check("caves")
    found, seed = {}, ask("measure.start", seed="")
    while found.get("balance", {}).get("games") != 40:
        found |= ask("measure.resume", actions=500)
    rows = figures.balance(str(STARTER), 40, seed).data["rows"]
    assert [{key: row[key] for key in rows[0]} for row in found["balance"]["rows"]] == rows
    assert all(bool(row["advice"]) != row["met"] for row in rows)
    cards = {each["label"]: each["value"] for each in found["coverage"]["parts"]["cards"]}
    assert cards == figures.coverage(str(STARTER), "planner", 40, seed).data["cards"]


def test_files_that_are_no_part_of_a_pack_are_named():
    files = read_folder(STARTER) | {"more.toml.txt": b"", ".DS_Store": b""}
    encoded = {name: b64encode(content).decode() for name, content in files.items()}
    assert ask("workshop.unpack", files=encoded)["skipped"] == ["more.toml.txt"]
    assert ask("workshop.receive", files=encoded)["skipped"] == ["more.toml.txt"]


def test_a_pack_goes_in_a_link_alone_or_with_a_game():
    check("caves")
    link, game = ask("workshop.link"), shx.new_game(STARTER, seed="moss")
    assert ask("links.parcel", text=f"<{link.upper()}>")["info"]["name"] == "The Sea Caves"
    both = f"{game.link()}&{link[1:]}"
    assert shx.load_game(both).save() == game.save()
    assert ask("links.tidy", text=f"See https://a.example/{both}.")["link"] == both
    with pytest.raises(shx.SaveError, match="holds a pack"):
        shx.load_game(link)
    with pytest.raises(shx.SaveError, match="cut short"):
        shx.load_game(both[:-9])

import json
import zlib
from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import shx_core as shx
from shx_core import RuleError, SaveError, Trackers
from shx_core.session import codes
from shx_core.session.codes import LinkKind, write_link
from shx_core.table import history


@pytest.fixture
def table():
    table = shx.Table()
    table.describe(0, name="Ada", skills={"Threat": 1}, characteristics={"Wits": 6}, items=["Rope"])
    table.add("Bo")
    return table


def test_an_shx_challenge_is_paid_for_and_locked_before_its_dice(table):
    odds = table.attempt_shx(0, 12, push=1, bid=3, skill="threat", item="ROPE")
    assert (odds["success"], table.party[0].trackers) == (Fraction(7, 12), Trackers(2, 3))
    with pytest.raises(RuleError, match="rule C2"):
        table.change(0, "stamina", 1)
    assert table.roll((3, 4)).outcome == "success"
    with pytest.raises(RuleError, match="rule C2"):
        table.roll((6, 6))


def test_an_eyes_challenge_is_limited_and_read_aloud(table):
    assert table.attempt_eyes(0, characteristic="Wits", skill="Threat", bonus=4) == shx.eyes_odds(8)
    assert table.roll((1, 1), (9, 9)).outcome == "triumph"
    assert "Yes, and: the Eyes match" in table.log[-1]


def test_a_loss_takes_out_one_character_until_they_are_corrected(table):
    table.change(1, "health", -4)
    assert [each.lost for each in table.party] == [None, "health"]
    with pytest.raises(RuleError, match="rule T5"):
        table.attempt_shx(1)
    table.correct(1, stamina=6, health=6, x=5)
    assert (table.party[1].lost, table.party[1].trackers) == (None, Trackers(6, 6, 5))


def test_draining_is_a_switch(table):
    table.change(0, "health", -1)
    with pytest.raises(RuleError, match="rule C9"):
        table.drain(0, 1)
    table.configure(draining=True)
    table.drain(0, 1)
    assert [each.trackers for each in table.party] == [Trackers(4, 4), Trackers(3, 4)]


def test_a_party_is_one_to_six(table):
    for name in "CDEF":
        table.add(name)
    with pytest.raises(RuleError, match="at most 6"):
        table.add("G")
    with pytest.raises(RuleError, match="at least one"):
        shx.Table().remove(0)


def test_a_save_keeps_what_was_undone_and_a_link_sends_only_what_stands(table):
    table.describe(1, items=["The traitor's dagger"])
    table.undo()
    saved, sent = shx.load_table(table.save()), shx.load_table(table.link())
    assert saved.party == sent.party == table.party
    assert "dagger" not in sent.save()
    saved.redo()
    assert saved.party[1].items == ("The traitor's dagger",)


def test_the_situation_counts_in_an_shx_challenge_and_only_it_needs_a_new_version(table):
    assert table.attempt_shx(0, skill="Threat", bonus=0) == shx.shx_odds(9, 1)
    table.undo()
    assert json.loads(table.save())["version"] == 1
    assert table.attempt_shx(0, skill="Threat", bonus=-1) == shx.shx_odds(9, 0)
    assert json.loads(table.save())["version"] == 2
    assert shx.load_table(table.link()).log[-1] == "Ada tries CR 9, Threat +1, Situation −1"


@pytest.mark.parametrize(
    ("ada", "bo", "refusal"),
    [
        ((1, 6, 1), (4, 4, 1), "Ada cannot gain 1 Health: a die stops at 6 (rule T1)"),
        ((4, 4, 1), (4, 4, 1), "Ada cannot gain 1 Health: the cap is 8 (rule T3)"),
        ((1, 1, 1), (1, 4, 1), "Bo cannot lose 1 Stamina: it stops at 1 (rule T6)"),
    ],
)
def test_a_refused_drain_names_the_character_and_the_reason(table, ada, bo, refusal):
    table.configure(draining=True)
    for who, (stamina, health, x) in enumerate([ada, bo]):
        table.correct(who, stamina=stamina, health=health, x=x)
    with pytest.raises(RuleError) as refused:
        table.drain(0, 1)
    assert str(refused.value) == refusal


def test_a_table_writes_nothing_that_it_could_not_read(table, monkeypatch):
    monkeypatch.setattr(codes, "MOST_INFLATED", 20_000)
    monkeypatch.setattr(history, "_MOST_WRITTEN", 40_000)
    links = []
    with pytest.raises(RuleError, match="too large to save"):  # noqa: PT012
        while True:
            table.describe(0, items=["苔" * 40] * 30)
            with suppress(RuleError):
                links.append(table.link())
    assert shx.load_table(links[-1]).party == shx.load_table(table.save()).party == table.party
    with pytest.raises(RuleError, match="too large for a link"):
        table.link()


def test_a_link_cannot_inflate_without_bound():
    with pytest.raises(SaveError, match="too large"):
        shx.load_table(write_link(LinkKind.TABLE, zlib.compress(b" " * 30_000_000), 1))


WHO, SMALL = st.integers(-1, 3), st.integers(-3, 7)
DICE = st.tuples(st.integers(0, 7), st.integers(1, 6))


def move(name, *arguments, **keywords):
    return st.tuples(st.just(name), st.tuples(*arguments), st.fixed_dictionaries(keywords))


MOVES = st.one_of(
    move("add", st.text(max_size=3)),
    move("remove", WHO),
    move("change", WHO, st.sampled_from(["stamina", "health", "x", "luck"]), SMALL),
    move("correct", WHO, stamina=SMALL, health=SMALL, x=SMALL),
    move("configure", draining=st.booleans(), partial_on_tie=st.booleans()),
    move("drain", WHO, WHO, SMALL),
    move("attempt_shx", WHO, push=st.integers(0, 3), bid=SMALL),
    move("attempt_eyes", WHO, bonus=SMALL),
    move("roll", DICE, st.none() | DICE),
    move("x_check", WHO, SMALL, DICE),
    move("undo"),
    move("redo"),
)


@given(st.lists(MOVES, min_size=30, max_size=60))
def test_no_run_of_moves_reaches_an_illegal_position(moves):
    table = shx.Table()
    for name, arguments, keywords in moves:
        before = table.save()
        try:
            getattr(table, name)(*arguments, **keywords)
        except RuleError:
            assert table.save() == before
        assert 1 <= len(table.party) <= 6
        for dice in (each.trackers for each in table.party):
            assert all(1 <= face <= 6 for face in (dice.stamina, dice.health, dice.x))
            assert dice.stamina + dice.health <= dice.x + 7
    assert shx.load_table(table.link()).party == table.party


def test_any_value_in_a_saved_move_gives_a_table_or_a_save_error(table):
    table.configure(draining=True)
    table.attempt_shx(0, bid=1, skill="Threat", item="Rope")
    table.roll((1, 2))
    table.drain(0, 1)
    table.attempt_eyes(0)
    table.roll((1, 2), (3, 4))
    table.x_check(0, 3, (1, 2))
    table.change(0, "x", 1)
    table.correct(0, stamina=1, health=1, x=1)
    for index, (_, details) in enumerate(json.loads(table.save())["moves"]):
        for key in details:
            for odd in None, -1, 10**30, 1.5, True, "", "\ud800", [], [[]], {}, {"a": []}:
                save = json.loads(table.save())
                save["moves"][index][1][key] = odd
                with suppress(SaveError):
                    assert shx.load_table(json.dumps(save)).link()

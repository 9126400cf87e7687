import json
from random import Random

import pytest

import shx_core as shx
from shx_core.advice.pauses import finished
from shx_core.analysis.stories import MOST_GAMES, play_story
from shx_core.expedition.dealing import shut_cards
from shx_core.expedition.threads import begun
from shx_core.packs.library import find_edition, frozen_editions
from shx_core.progress.entries import Notebook, Outing, entries_of, read_entries, write_entry
from shx_core.progress.progress import Progress
from shx_core.session.record import Session, Setup
from tests.helpers import lost_game, play


def outing(time, tasks=(), level="normal", *, home=False, turns=9):
    return Outing(time, time, f"seed-{time}", level, turns, home, 50 * home, 0, tuple(tasks), None)


def at_random(pack, whim, count):
    ids, levels = [letter.id for letter in pack.letters], list(pack.levels)
    return [
        outing(time, whim.sample(ids, whim.randrange(3)), whim.choice(levels), home=time % 2 == 0)
        for time in whim.sample(range(10**6), count)
    ]


def progress_of(pack, entries):
    return Progress(pack, read_entries(map(write_entry, entries)))


def test_deeds_bring_a_letter_a_game(pack):
    deeds = [outing(0), *(outing(n, [each.id]) for n, each in enumerate(pack.letters[:-1], 1))]
    assert [len(Progress(pack, deeds[:n]).post) for n in range(7)] == list(range(7))
    assert Progress(pack, deeds).asking is None


def test_no_order_of_events_leaves_a_player_stuck(pack):
    most, whim = 1 + sum(letter.patience for letter in pack.letters[:-1]), Random(0)
    assert most <= MOST_GAMES
    assert all(progress_of(pack, at_random(pack, whim, most)).is_told for _ in range(100))
    losses = [outing(time) for time in range(most)]
    assert Progress(pack, losses).is_told
    assert not Progress(pack, losses[:-1]).is_told


def test_the_true_ending_can_be_earned_after_the_last_letter_has_come(pack):
    losses, summons = [outing(time) for time in range(30)], pack.letters[-2]
    assert Progress(pack, losses).asking is summons
    assert Progress(pack, [*losses, outing(30, [summons.id])]).post[-1].earned


def test_a_merge_loses_no_letter_and_no_grade_and_counts_no_game_twice(pack):
    whim = Random(1)
    for _ in range(100):
        lists = [at_random(pack, whim, whim.randrange(12)) for _ in range(2)]
        merged = progress_of(pack, [*lists[0], *lists[1]])
        for each in lists:
            alone = progress_of(pack, each)
            assert len(merged.post) >= len(alone.post)
            assert set(merged.grades) >= set(alone.grades)
            again = [entry._replace(time=entry.time + 10**7) for entry in each]
            assert progress_of(pack, each + again).post == alone.post


def test_leaving_at_once_is_no_expedition(pack):
    assert Progress(pack, [outing(0, level="hard", home=True, turns=0)]).post == []


def test_a_grade_is_opened_by_getting_home_on_the_one_below(pack):
    games = [outing(0, home=True), outing(1, level="hard"), outing(2, level="hard", home=True)]
    games.append(outing(3, level="grade-1", home=True))
    assert [len(Progress(pack, games[:n]).grades) for n in range(5)] == [0, 0, 0, 1, 2]
    assert len(Progress(pack, (), all_open=True).grades) == 10


def test_the_letters_open_new_things_only_and_all_of_them(pack):
    [old] = (
        p for e in frozen_editions() if (p := find_edition(*e)).format == 1 and e[0] == pack.id
    )
    new, shut = Progress(pack, ()), shut_cards(pack, 0)
    assert set(old.backgrounds) <= set(new.backgrounds)
    assert len(pack.backgrounds) - len(new.backgrounds) == 2
    assert (len(shut), shut & old.cards.keys()) == (4, set())
    assert shut_cards(pack, len(pack.letters) - 1) == frozenset()


def test_what_is_shut_is_not_dealt_and_the_last_expedition_only_to_its_contract(pack):
    def dealt(past, contract=""):
        games = [
            Session(Setup(pack, seed, "", shx.Outfit(contract=contract), past=past))
            for seed in "abcdef"
        ]
        for game in games:
            play(shx.Game(game), "turn-at-4", 30)
        return {thread for game in games for thread in begun(game.state)}

    [last] = (each for each in pack.threads.values() if each.contract == pack.letters[-2].contract)
    first = Progress(pack, ()).past
    assert {thread.opens for thread in dealt(first)} & {*shut_cards(pack, 0), last.opens} == set()
    assert last in dealt(first, last.contract)


def test_the_last_to_be_lost_waits_in_their_ring_until_their_notebook_is_out(pack):
    [loss] = entries_of(lost_game(pack, name="Zoë")._session, pack, 1)
    past = progress_of(pack, [loss, outing(2, home=True)]).past
    start = Session(Setup(pack, "another", "", shx.Outfit(), past=past)).state
    assert [p.site.ring for p in start.chart.values() if p.sought == "Zoë"] == [loss.body.ring]
    assert progress_of(pack, [loss, Notebook(0, 7, loss.key, "Zoë", "Ada")]).past.body is None


def test_a_first_edition_game_counts_for_what_it_can():
    pack, game = shx.load_pack("forest"), shx.new_game("forest", seed="moss", edition="c178404aef")
    play(game, "turn-at-6")
    entries = entries_of(game._session, pack, 1) + entries_of(
        lost_game(game.pack)._session, pack, 2
    )
    assert entries[0].tasks
    assert progress_of(pack, entries).post
    assert progress_of(pack, entries).past.body


@pytest.mark.parametrize("change", [{"version": 2}, {"time": "noon"}, {"body": {}}, {"format": 1}])
def test_an_entry_that_cannot_be_read_costs_no_other(change):
    odd = json.dumps(json.loads(write_entry(outing(1))) | change)
    assert read_entries([odd, "{", write_entry(outing(2))]) == [outing(2)]


def test_a_bot_plays_a_story_to_its_last_letter():
    [games] = finished(play_story(shx.load_pack("forest"), "no-bid", "story", 0)).stories
    assert 6 <= games <= MOST_GAMES

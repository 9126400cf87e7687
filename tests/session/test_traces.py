"""Every game in the corpus plays as it did when it was released, action for action."""

import json
from functools import cache

import pytest

import shx_core as shx
from shx_core.expedition.carrying import perks
from shx_core.expedition.reckoning import contract_progress
from shx_core.model.events import Applied, Met
from shx_core.model.phrases import Phrase
from shx_core.packs.reader import read_pack
from shx_core.session.links import write_game_link
from tools.corpus.released import CORPUS
from tools.corpus.traces import digests

FILES = sorted((CORPUS / "traces").glob("*.json"))


@cache
def replayed(file):
    corpus = json.loads(file.read_bytes())
    packs = [read_pack(source) for source in corpus["packs"]]
    games = corpus["games"]
    return [(g, shx.load_game(json.dumps(g["save"]), packs=packs)._session) for g in games]


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_every_action_leaves_its_game_where_it_did(file):
    for game, session in replayed(file):
        assert digests(session).split() == game["digests"].split(), game["link"]
        for link in game["link"], write_game_link(session, "watch"):
            linked = shx.load_game(link, packs=[session.setup.pack])
            assert json.loads(linked.save())["actions"] == game["save"]["actions"]


def test_the_games_use_every_phrase_and_end_in_every_way():
    used, endings = set(), set()
    for _, session in (game for file in FILES for game in replayed(file)):
        state, pack = session.state, session.setup.pack
        endings.add(state.result and state.result.ending)
        for _, perk in {each for m in session.moments for each in perks(pack, m.state.kit)}:
            used |= set(map(type, perk.parts()))
        if len(set(contract_progress(state))) == 1:
            used.add(type(pack.errands[state.outfit.contract].goal))
        for event in (event for moment in session.moments for event in moment.events):
            if isinstance(event, Applied):
                used.add(type(event.effect))
            elif isinstance(event, Met):
                used |= {type(part) for effect in event.card.effects for part in effect.parts()}
                used |= set(map(type, event.card.when.subjects() if event.card.when else ()))
                used |= (
                    {type(habit) for habit in event.card.foe.habits} if event.card.foe else set()
                )
    assert {verb for verb in Phrase.verbs() if verb.__module__.startswith("shx_core")} <= used
    assert endings == {None, *shx.Ending}

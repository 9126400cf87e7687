"""Whole games, with a digest of where each action left them."""

import json
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from typing import Any

import shx_core as shx
from shx_core.advice.bots import BOTS
from shx_core.analysis.simulation import numbered_game, play_out
from shx_core.expedition.actions import Act, Bid, Move
from shx_core.expedition.chance import Chance
from shx_core.expedition.legal import legal_actions
from shx_core.expedition.reckoning import carried, is_fulfilled
from shx_core.expedition.state import Standing
from shx_core.model.events import Checked, Met, Rolled
from shx_core.packs.reader import read_pack
from shx_core.progress.entries import Entry, entries_of
from shx_core.progress.progress import Progress
from shx_core.session.links import write_game_link
from shx_core.session.record import Moment, Session, Setup
from shx_core.session.saves import write_save
from tools.odd_packs import odd_pack
from tools.odd_stories import odd_story

_GAMES_OF_A_PACK = 90
_ODD_PACKS = 9
_GAMES_OF_AN_ODD_PACK = 16
_PLAYERS = "planner", "wanderer", "no-bid", "wanderer", "random", "turn-at-6", "max-bid"
_MOST_ACTIONS = 150
_RUMOURS_APART = 10
_MOST_TRIES = 300


def digests(session: Session) -> str:
    """A word for the start, and one for each action."""
    return " ".join(map(_digest, session.moments))


def record(packs: Sequence[shx.Pack]) -> dict[str, Any]:
    odd = [read_pack(odd_pack(number)) for number in range(_ODD_PACKS)]
    odd += [read_pack(odd_story(number)) for number in range(_ODD_PACKS)]
    runs = [_games(pack, _GAMES_OF_A_PACK) for pack in packs]
    runs += [_games(pack, _GAMES_OF_AN_ODD_PACK) for pack in odd]
    runs += map(_story, packs)
    runs += map(_goals_met, [*packs, odd[-1]])
    return {
        "packs": [pack.source for pack in odd],
        "games": [
            {
                "save": json.loads(write_save(session, carry_pack=False)),
                "link": write_game_link(session, "continue"),
                "digests": digests(session),
            }
            for run in runs
            for session in run
        ],
    }


def _digest(moment: Moment) -> str:
    """Of what decides play. No wording and no name from the code goes in, so both may change."""
    state, dice = moment.state, moment.state.trackers
    rolls = [event.roll for event in moment.events if isinstance(event, Rolled)]
    facts = [
        [dice.stamina, dice.health, dice.x],
        [state.points, carried(state), state.turn, state.hour, state.site],
        sorted(state.kit.items),
        [event.card.id for event in moment.events if isinstance(event, Met)],
        [[roll.dice, roll.eyes, roll.bonus, roll.rating, roll.outcome] for roll in rolls],
        [[event.dice, event.risk] for event in moment.events if isinstance(event, Checked)],
        sorted(map(str, legal_actions(state))),
        sorted(state.chart),
        sorted(id for id, place in state.chart.items() if place.holds_discovery),
        state.result,
    ]
    return blake2b(json.dumps(facts).encode(), digest_size=3).hexdigest()


def _games(pack: shx.Pack, count: int) -> Iterator[Session]:
    """Players, backgrounds and difficulties take turns. One game in five is left unfinished."""
    levels = [*pack.difficulties, *list(pack.grades)[-1:]]
    for number in range(count):
        level = levels[number // len(pack.backgrounds) % len(levels)]
        session, whim = numbered_game(pack, level, "trace", number)
        player = (BOTS | {"wanderer": _wanderer})[_PLAYERS[number % len(_PLAYERS)]]
        most = _MOST_ACTIONS if number % 5 else whim.between(1, 30, "stop")
        while not session.state.result and len(session.moments) <= most:
            session.take(player(session.state, Chance(f"{number}/{len(session.moments)}")))
        yield session


def _goals_met(pack: shx.Pack) -> Iterator[Session]:
    """For each kind of goal, the planner's first game that meets one. Some are seldom met."""
    wanted = {type(contract.goal) for contract in pack.contracts.values()}
    for number in range(_MOST_TRIES):
        session, whim = numbered_game(pack, pack.default_difficulty, "goal", number)
        kind = type(pack.contracts[session.state.outfit.contract].goal)
        if kind in wanted:
            play_out(session, BOTS["planner"], whim)
            if is_fulfilled(session.state):
                wanted.remove(kind)
                yield session


def _story(pack: shx.Pack) -> Iterator[Session]:
    """A new player's games, until the last letter comes; and then some rumours."""
    entries: list[Entry] = []
    while not (progress := Progress(pack, entries)).is_told:
        session, whim = numbered_game(
            pack, pack.default_difficulty, "story", len(entries), progress
        )
        play_out(session, BOTS["planner"], whim)
        entries += entries_of(session, pack, len(entries))
        yield session
    for id in list(pack.rumours)[::_RUMOURS_APART]:
        session = Session(Setup(pack, id, "", shx.Outfit(contract=id)))
        play_out(session, BOTS["planner"], session.chance)
        yield session


def _wanderer(view: Standing, whim: Chance) -> Act:
    """At random, but mostly inward and never pushing, so that it lives to meet the deep cards."""
    actions = [a for a in legal_actions(view) if not (isinstance(a, Bid) and a.push)]
    inward = [Move(site) for site in view.here.paths if view.chart[site].home > view.here.home]
    return whim.pick(sorted(actions, key=str) + [move for move in inward if move in actions] * 4)

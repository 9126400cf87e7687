"""Bots play games, and what happened is counted. The counts do not grow with the games."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields
from math import sqrt

from shx_core.advice.bots import BOTS, Bot
from shx_core.expedition.actions import Act, Choose, options
from shx_core.expedition.chance import Chance
from shx_core.expedition.outfit import Outfit, offered_contracts, talent_groups
from shx_core.expedition.state import Phase, Standing
from shx_core.model.pack import Ending, Pack
from shx_core.rules.trackers import Trackers
from shx_core.session.record import Session, Setup
from shx_core.verbs.effects.dice import Rise
from shx_core.view.view import View

MOST_STEPS = 2_000
"""A game that has not ended after this many actions counts as endless."""

_FIRST_CAP = Trackers(1, 1).cap
_Z95 = 1.96


@dataclass
class Tally:
    """How many games had each score, length, and so on. Tallies add up in any order."""

    scores: Counter[int] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    depths: Counter[int] = field(default_factory=Counter)
    depths_home: Counter[int] = field(default_factory=Counter)
    background_games: Counter[str] = field(default_factory=Counter)
    background_points: Counter[str] = field(default_factory=Counter)
    x_offers: Counter[bool] = field(default_factory=Counter)
    """By whether the offer was taken."""
    past_first_cap: Counter[bool] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        for counts in fields(self):
            getattr(self, counts.name).update(getattr(other, counts.name))

    @property
    def games(self) -> int:
        return self.scores.total()

    @property
    def mean_score(self) -> float:
        return sum(score * count for score, count in self.scores.items()) / self.games

    @property
    def score_margin(self) -> float:
        """Half the width of the mean's 95% interval."""
        mean = self.mean_score
        squares = sum((score - mean) ** 2 * count for score, count in sorted(self.scores.items()))
        return _Z95 * sqrt(squares / max(1, self.games - 1) / self.games)

    @property
    def median_turns(self) -> int:
        seen = 0
        for turns, count in sorted(self.turns.items()):
            seen += count
            if 2 * seen >= self.games:
                return turns
        return 0


def share_interval(count: int, total: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    centre = (count + _Z95**2 / 2) / (total + _Z95**2)
    half = _Z95 * sqrt(count * (total - count) / total + _Z95**2 / 4) / (total + _Z95**2)
    return max(0.0, centre - half), min(1.0, centre + half)


def numbered_game(pack: Pack, difficulty: str, seed: str, number: int) -> tuple[Session, Chance]:
    """One of a run of games, and the chance for its bot. The backgrounds take turns."""
    game_seed, whim = f"{seed}-{number}", Chance(f"bot/{seed}/{number}")
    outfit = Outfit(
        background=list(pack.backgrounds)[number % len(pack.backgrounds)],
        contract=whim.pick(offered_contracts(pack, Chance(game_seed)), "contract").id,
        talents=tuple(whim.pick(some, group).id for group, some in talent_groups(pack).items()),
    )
    return Session(Setup(pack, game_seed, difficulty, outfit)), whim


def play(session: Session, bot: Bot, whim: Chance) -> Iterator[tuple[View, Act]]:
    """Play on to the end, yielding each view and the action that is about to be taken from it."""
    while not session.state.result and len(session.moments) <= MOST_STEPS:
        view = View(session.state)
        action = bot(view, whim)
        yield view, action
        session.take(action)


def simulate(pack: Pack, bot: str, difficulty: str, seed: str, numbers: Iterable[int]) -> Tally:
    tally = Tally()
    for number in numbers:
        session, whim = numbered_game(pack, difficulty, seed, number)
        strongest = 0
        for view, action in play(session, BOTS[bot], whim):
            strongest = max(strongest, view.trackers.stamina + view.trackers.health)
            if isinstance(action, Choose) and (offers := _x_offers(view)):
                tally.x_offers[action in offers] += 1
        state = session.state
        score = state.result.score if state.result else 0
        tally.scores[score] += 1
        tally.turns[state.turn] += 1
        tally.endings[state.result.ending if state.result else "endless"] += 1
        tally.depths[state.deepest] += 1
        tally.depths_home[state.deepest] += bool(
            state.result and state.result.ending is Ending.HOME
        )
        tally.background_games[state.outfit.background] += 1
        tally.background_points[state.outfit.background] += score
        tally.past_first_cap[strongest > _FIRST_CAP] += 1
    return tally


def _x_offers(view: Standing) -> list[Act]:
    """The options of the present card that cost X."""
    offered = options(view) if view.phase is Phase.CHOICE else ()
    return [Choose(o.id) for o in offered if any(isinstance(e, Rise) for e in o.effects)]

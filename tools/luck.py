"""Checks that the review's luck averages zero, whoever plays, and that its words are shared out."""

from collections import Counter
from math import sqrt
from statistics import fmean, stdev

import shx_core as shx
from shx_core.advice.bots import BOTS, Bot
from shx_core.advice.pauses import finished
from shx_core.advice.way_home import safest_route
from shx_core.analysis.review import review
from shx_core.analysis.simulation import numbered_game, play_out
from shx_core.analysis.verdicts import Fortune, fortune
from shx_core.cli.workers import on_every_core
from shx_core.expedition.actions import Act, Bid, Leave, Move
from shx_core.expedition.chance import Chance
from shx_core.expedition.legal import legal_actions
from shx_core.expedition.state import Standing
from shx_core.packs.library import built_in_names

GAMES = 500
MOST_ERRORS = 3

_TURNS_BACK_AT = 5


def timid(view: Standing, _: Chance) -> Act:
    """Bids 1, takes the first option, and turns back at turn 5."""
    legal, homeward = legal_actions(view), view.turn >= _TURNS_BACK_AT
    inward = sorted(view.here.paths, key=lambda site: -view.chart[site].home)
    steps = [Leave(), *map(Move, safest_route(view)[:1])] if homeward else map(Move, inward)
    wanted: list[Act] = [Bid(0, 1), *steps]
    return next((action for action in wanted if action in legal), legal[0])


PLAYERS: dict[str, Bot] = {"planner": BOTS["planner"], "random": BOTS["random"], "timid": timid}


def luck_in(game: tuple[str, str, int]) -> tuple[float, Fortune]:
    """Of a pack, a player and a game's number."""
    name, player, number = game
    pack = shx.load_pack(name)
    session, whim = numbered_game(pack, pack.default_difficulty, "luck", number)
    play_out(session, PLAYERS[player], whim)
    found = finished(review(session))
    return found.luck, fortune(found)


def main(*names: str) -> None:
    print(f"{'':<20}{'Mean':>6}{'Error':>7}{'Kind':>6}{'Cruel':>7}")
    for name in names or built_in_names():
        kinds = len(shx.load_pack(name).backgrounds)
        numbers = sorted(range(GAMES), key=lambda number: number % kinds)  # Tables stay at hand.
        for player in PLAYERS:
            games = ((name, player, number) for number in numbers)
            lucks, words = zip(*on_every_core(luck_in, games), strict=True)
            mean, error, said = fmean(lucks), stdev(lucks) / sqrt(GAMES), Counter(words)
            shares = f"{said['kind'] / GAMES:>6.0%}{said['cruel'] / GAMES:>7.0%}"
            verdict = "met" if abs(mean) <= MOST_ERRORS * error else "MISSED"
            print(
                f"{name:<10}{player:<10}{mean:>+6.1f}{error:>7.1f}{shares}  {verdict}", flush=True
            )

"""Bots play games, one at a time or in runs."""

from collections.abc import Generator, Iterable, Iterator
from dataclasses import replace

from shx_core.advice.bots import BOTS, Bot
from shx_core.advice.pauses import finished
from shx_core.advice.planner import Planner
from shx_core.analysis.counting import count_game, count_scenes
from shx_core.analysis.tally import Tally
from shx_core.expedition.actions import Act
from shx_core.expedition.chance import Chance
from shx_core.expedition.outfit import Outfit, offered_contracts, talent_groups
from shx_core.model.pack import Pack
from shx_core.progress.progress import Progress
from shx_core.session.record import Session, Setup
from shx_core.view.view import View

MOST_STEPS = 2_000
"""A game that has not ended after this many actions counts as endless."""

RUN = 20
"""Games that are numbered one after another, and are taken to be one player's."""


def numbered_game(
    pack: Pack, difficulty: str, seed: str, number: int, progress: Progress | None = None
) -> tuple[Session, Chance]:
    """One of a run of games, and the chance for its bot. The backgrounds take turns.

    With `progress`, it is the next game of that story, and takes any contract that is asked for.
    """
    game_seed, whim = f"{seed}-{number}", Chance(f"bot/{seed}/{number}")
    progress = progress or Progress(pack, (), all_open=True)
    backgrounds, asked = progress.backgrounds, progress.asking and progress.asking.contract
    outfit = Outfit(
        background=backgrounds[number % len(backgrounds)],
        contract=asked or whim.pick(offered_contracts(pack, Chance(game_seed)), "contract").id,
        talents=tuple(whim.pick(some, group).id for group, some in talent_groups(pack).items()),
    )
    return Session(Setup(pack, game_seed, difficulty, outfit, past=progress.past)), whim


def play(session: Session, bot: Bot, whim: Chance) -> Iterator[tuple[View, Act]]:
    """Play on to the end, yielding each view and the action that is about to be taken from it."""
    while not session.state.result and len(session.moments) <= MOST_STEPS:
        view = View(session.state)
        action = bot(view, whim)
        yield view, action
        session.take(action)


def play_out(session: Session, bot: Bot, whim: Chance) -> None:
    for _ in play(session, bot, whim):
        pass


def planner_on(setup: Setup) -> Generator[None, None, Session]:
    """The planner's own game from a setup. It pauses every few milliseconds."""
    session = Session(setup._replace(outfit=replace(setup.outfit, name="The planner")))
    yield from Planner(View(session.state)).study()
    for _ in play(session, BOTS["planner"], session.chance):
        yield
    return session


def simulate(pack: Pack, bot: str, difficulty: str, seed: str, numbers: Iterable[int]) -> Tally:
    return finished(simulating(pack, bot, difficulty, seed, numbers))


def simulating(
    pack: Pack, bot: str, difficulty: str, seed: str, numbers: Iterable[int]
) -> Generator[None, None, Tally]:
    """It pauses at each action."""
    tally, read = Tally(), set[str]()
    for number in numbers:
        session, whim = numbered_game(pack, difficulty, seed, number)
        yield from (None for _ in play(session, BOTS[bot], whim))
        read = read if number % RUN else set()
        count_scenes(tally, session, number % RUN + 1, read)
        count_game(tally, session)
    return tally

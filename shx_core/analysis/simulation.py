"""Bots play games, and what happened is counted."""

from collections.abc import Generator, Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from shx_core.advice.bots import BOTS, Bot
from shx_core.advice.pauses import finished
from shx_core.advice.planner import Planner
from shx_core.analysis.tally import Tally
from shx_core.expedition import threads
from shx_core.expedition.actions import Act, Choose, options
from shx_core.expedition.chance import Chance
from shx_core.expedition.legal import answers
from shx_core.expedition.outfit import Outfit, offered_contracts, talent_groups
from shx_core.expedition.state import Phase, Standing
from shx_core.model.cards import Card
from shx_core.model.events import Met
from shx_core.model.pack import Pack
from shx_core.model.story import Ending
from shx_core.progress.progress import Progress
from shx_core.rules.trackers import Trackers
from shx_core.session.record import Session, Setup
from shx_core.verbs.effects.dice import Rise
from shx_core.view.view import View

MOST_STEPS = 2_000
"""A game that has not ended after this many actions counts as endless."""

RUN = 20
"""Games that are numbered one after another, and are taken to be one player's."""

_FIRST_CAP = Trackers(1, 1).cap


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
        _count_result(tally, session)
        _count_choices(tally, session)
        _count_stories(tally, session.state, [event.card for event in _met(session)])
    return tally


def count_scenes(tally: Tally, session: Session, place: int, read: set[str]) -> None:
    """Of the game at this place in a run. `read` has the texts so far, and is added to."""
    for event in _met(session):
        tally.scenes[place, event.text not in read] += 1
        read.add(event.text)


def _met(session: Session) -> list[Met]:
    return [event for moment in session.moments for event in moment.events if type(event) is Met]


def _count_result(tally: Tally, session: Session) -> None:
    state, moments = session.state, session.moments
    ending, score = state.result or ("endless", 0)
    tally.scores[score] += 1
    tally.turns[state.turn] += 1
    tally.actions[len(moments) - 1] += 1
    tally.endings[ending] += 1
    tally.depths[state.deepest] += 1
    tally.depths_home[state.deepest] += ending is Ending.HOME
    tally.by_background[state.outfit.background, score] += 1
    strongest = max(m.state.trackers.stamina + m.state.trackers.health for m in moments)
    tally.past_first_cap[strongest > _FIRST_CAP] += 1
    tally.met["ending", state.finale or ending] += 1
    if ending is Ending.HEALTH and len(moments) > 1:
        last = moments[-2].state
        tally.health_deaths[bool(last.scene) and len(answers(last)) > 1] += 1


def _count_choices(tally: Tally, session: Session) -> None:
    chosen = set()
    for (_, before, _), (action, _, _) in pairwise(session.moments):
        if isinstance(action, Choose):
            tally.gifts.update((gift.id, gift.id == action.option) for gift in before.gifts)
            if offers := _x_offers(before):
                tally.x_offers[action in offers] += 1
            if before.scene:
                chosen.add(f"{before.scene.card.id}/{action.option}")
    tally.met.update(("option", id) for id in chosen)


def _count_stories(tally: Tally, end: Standing, cards: list[Card]) -> None:
    begun = threads.begun(end)
    endings = [threads.ending_of(end, thread) for thread in begun]
    tally.threaded[bool(begun)] += 1
    tally.met.update({("card", card.id) for card in cards})
    for thread, ending in zip(begun, endings, strict=True):
        tally.met["started", thread.id] += 1
        tally.met.update([("ended", thread.id), ("ending", f"{thread.id}/{ending}")] * bool(ending))
    if end.result and not end.is_lost:
        tally.threads_home.update(map(bool, endings))
        tally.specimens.update({(c.id, c.id in end.kit.items) for c in cards if c.specimen})


def _x_offers(view: Standing) -> list[Act]:
    """The options of the present card that cost X."""
    offered = options(view) if view.phase is Phase.CHOICE else ()
    costly = [Choose(o.id) for o in offered if any(type(e) is Rise for e in o.price + o.effects)]
    return [action for action in costly if action in answers(view)]

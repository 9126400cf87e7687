"""Adds what happened in one game to a tally."""

from itertools import pairwise

from shx_core.analysis.tally import Tally
from shx_core.expedition import threads
from shx_core.expedition.actions import Act, Choose, options
from shx_core.expedition.legal import answers
from shx_core.expedition.state import Phase, Standing
from shx_core.model.cards import Card
from shx_core.model.events import Met
from shx_core.model.story import Ending
from shx_core.rules.trackers import Trackers
from shx_core.session.record import Session
from shx_core.verbs.effects.dice import Rise

_FIRST_CAP = Trackers(1, 1).cap


def count_game(tally: Tally, session: Session) -> None:
    """All but its scenes, which depend on the games before it."""
    _count_result(tally, session)
    _count_choices(tally, session)
    _count_stories(tally, session.state, [event.card for event in _met(session)])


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

"""What an action would do, in words. Each line comes of running the rules."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import assert_never

from shx_core.expedition.actions import Act, Bid
from shx_core.expedition.chance import Case
from shx_core.expedition.foresight import foresee
from shx_core.expedition.interpreter import Draft
from shx_core.expedition.state import Standing
from shx_core.expedition.step import contract_news
from shx_core.model import events as ev
from shx_core.model.cards import Card
from shx_core.model.pack import Pack
from shx_core.model.phrases import Effect
from shx_core.rules.dice import Outcome
from shx_core.rules.trackers import Change, Tracker
from shx_core.text import Tag, one, signed
from shx_core.verbs.effects.kit import Drop, signed_points
from shx_core.verbs.effects.story import TO_COME
from shx_core.view.journal import change_tone
from shx_core.view.words import in_runs, tracker_name

WINNING = Tag("you win", "good")
LEADS_ON = Tag("it leads on")

_CLOSINGS = {
    "won": WINNING,
    "broken off": Tag("it breaks off"),
    "escaped": Tag("you get away", "good"),
}


def roll_stakes(standing: Standing, bid: Bid) -> dict[Outcome, list[Tag]]:
    by_outcome: dict[Outcome, list[Case[Draft]]] = {}
    for case in foresee(standing, bid):
        assert case.result.state.last_roll
        by_outcome.setdefault(case.result.state.last_roll.outcome, []).append(case)
    return {outcome: _merged(standing, cases) for outcome, cases in by_outcome.items()}


def telling(staked: Mapping[Outcome, list[Tag]]) -> Mapping[Outcome, list[Tag]]:
    """That there is more to come is not said where it is true of every outcome."""
    if all(TO_COME in tags for tags in staked.values()):
        return {outcome: [t for t in tags if t != TO_COME] for outcome, tags in staked.items()}
    return staked


def stakes(standing: Standing, action: Act) -> list[Tag]:
    """Of an action that has no roll."""
    return _merged(standing, foresee(standing, action))


def event_tags(pack: Pack, events: Iterable[ev.Event]) -> Iterator[Tag]:
    """As they are told beforehand. What a trigger or the guard does first is told with its name."""
    before = after = ""
    leads_on = promised = False
    for event in events:
        leads_on |= type(event) is ev.Met and event.follows and event.card.asks
        if (tag := _foretold(pack, event)) and not (tag == TO_COME and promised):
            promised |= tag == TO_COME
            yield Tag(before + tag.text + after, tag.tone)
        before = after = ""
        if isinstance(event, ev.Triggered):
            before = f"{event.source}: "
        elif isinstance(event, ev.Checked) and event.guarded and pack.guard and pack.guard.price:
            after = f" ({pack.guard.name})"
    yield from [LEADS_ON] * leads_on


def _merged(standing: Standing, cases: Sequence[Case[Draft]]) -> list[Tag]:
    """One list for all these cases. What only some of them bring is marked "perhaps"."""
    lists = [list(event_tags(standing.pack, _events(standing, case.result))) for case in cases]
    more = [Tag("and perhaps more")] * any(not case.sure for case in cases)
    if len(lists) == 1:
        return in_runs(lists[0]) + more
    merged: list[Tag] = []
    for tags in lists:
        place = 0
        for tag in tags:
            if tag not in merged[place:]:
                merged.insert(place, tag)
            place = merged.index(tag, place) + 1
    shown = [
        tag
        if all(tags.count(tag) > merged[:place].count(tag) for tags in lists)
        else Tag(f"perhaps {tag.text}", tag.tone)
        for place, tag in enumerate(merged)
    ]
    return in_runs(shown) + more


def _events(before: Standing, draft: Draft) -> list[ev.Event]:
    return draft.events if draft.state.result else draft.events + contract_news(before, draft.state)


@lru_cache(maxsize=512, typed=True)
def _foretold(pack: Pack, event: ev.Event) -> Tag | None:
    match event:
        case ev.Changed(change):
            return _change_tag(pack, change)
        case ev.Applied(effect, idle):
            tag = _unpicked(effect).words(pack)
            if not tag.text or (idle and tag == TO_COME):
                return None
            return Tag(f"{tag.text} ({effect.in_vain(pack)})") if idle else tag
        case ev.Met(card, _, points, _, follows):
            return _find_tag(pack, card, points) if follows and card.discovery else None
        case ev.Dropped(specimen):
            return Tag(signed_points(pack, -specimen.points), "bad") if specimen.points else None
        case ev.Checked():
            return Tag(f"{pack.words['x']} check", "bad")
        case ev.Spared():
            return Tag(f"{pack.words['x']} check (skipped)")
        case ev.Closed(how):
            return _CLOSINGS.get(how)
        case ev.Fulfilled(contract):
            return Tag(f"contract met (+{contract.points})", "good")
        case ev.Walked() | ev.Crossed() | ev.Covered() | ev.TurnedBack() | ev.Rolled():
            return None
        case ev.Told() | ev.Triggered() | ev.Took() | ev.Threaded() | ev.Recovered() | ev.Result():
            return None
        case _:
            assert_never(event)


def _find_tag(pack: Pack, card: Card, points: int) -> Tag:
    """Nothing is given away of its words."""
    specimen = f", and {one(pack.words['specimen'])}" * bool(card.specimen)
    return Tag(f"{one(pack.words['discovery'])} (+{points}){specimen}", "good")


def _unpicked(effect: Effect) -> Effect:
    """Without the name that chance filled in, if it did."""
    return Drop() if isinstance(effect, Drop) else effect


def _change_tag(pack: Pack, change: Change) -> Tag:
    text = f"{signed(change.asked)} {tracker_name(pack, change.tracker)}"
    if change.fatal:
        return Tag(f"{text}: the end of you", "grave")
    if change.cut:
        room = f"room for {change.made}" if change.made else "no room"
        text += f" ({room})" if change.asked > 0 else " (stops at 1)"
    wounding = change.tracker is Tracker.HEALTH and change.made < -1
    return Tag(text, "grave" if wounding else change_tone(change))

"""Events as the lines of a journal."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from shx_core.expedition.seeking import body_name
from shx_core.expedition.state import Standing
from shx_core.model import events as ev
from shx_core.model.pack import Pack
from shx_core.model.story import Ending
from shx_core.rules.dice import Outcome, Roll
from shx_core.rules.trackers import TOP, Change, Cut, Tracker, Trackers
from shx_core.text import Tag, Tone, by_sign, capital, signed
from shx_core.verbs.effects.story import TO_COME
from shx_core.view.words import place_name, task_text, tracker_name

OUTCOME_NAMES = {
    Outcome.TRIUMPH: "Triumph",
    Outcome.STRONG: "Strong success",
    Outcome.SUCCESS: "Success",
    Outcome.WEAK: "Weak success",
    Outcome.PARTIAL: "Partial success",
    Outcome.FAILURE: "Failure",
    Outcome.DISASTER: "Disaster",
}


OUTCOME_HEADINGS = OUTCOME_NAMES | {
    Outcome.STRONG: "Strong",
    Outcome.WEAK: "Weak",
    Outcome.PARTIAL: "Partial",
}
"""Where there is room for one word."""

_EFFECTS = ev.Changed, ev.Applied, ev.Checked, ev.Spared

_CLOSINGS = {
    "declined": "Declined",
    "fled": "Fled",
    "won": "Victory",
    "broken off": "It breaks off",
    "escaped": "You get away",
}


def told(pack: Pack, events: Sequence[ev.Event]) -> Iterator[ev.Event]:
    """Without what the player is not told of, such as a hidden mark or the trigger that set it."""
    source: ev.Triggered | None = None
    last: Tag | None = None
    for event in events:
        tag = event.effect.words(pack) if type(event) is ev.Applied else None
        needless = type(event) is ev.Applied and tag == TO_COME and (event.idle or last == tag)
        if type(event) is ev.Triggered:
            source = event
        elif (tag is None or tag.text) and not needless:
            if source and isinstance(event, _EFFECTS):
                yield source
            source, last = None, tag
            yield event


def line_of(pack: Pack, event: ev.Event) -> Tag:
    x = pack.words["x"]
    match event:
        case ev.Walked(site, hour, forced):
            where = place_name(pack, site) + f", {pack.words['ring']} {site.ring}" * bool(site.ring)
            return Tag(
                f"You come to rest: {where}"
                if forced
                else f"{capital(pack.words['hour'])} {hour}: {where}"
            )
        case ev.Met(card, _, points):
            return Tag(f"{card.name} (+{points})", "good") if card.discovery else Tag(card.name)
        case ev.TurnedBack():
            return Tag("You have turned for home.")
        case ev.Covered():
            assert pack.mover
            return Tag(f"{pack.mover.name} is here.", "grave")
        case ev.Took(specimen):
            return Tag(f"Taken: {specimen.name} (+{specimen.points})", "good")
        case ev.Dropped(specimen):
            return Tag(f"Dropped: {specimen.name} (−{specimen.points})", "bad")
        case ev.Threaded(thread, ended):
            return Tag(f"A story {'ends' if ended else 'begins'}: {thread.name}")
        case ev.Recovered(body):
            found = pack.lost.changed if body.ending is Ending.X else pack.lost.fallen
            note = f" Its last line reads: “{body.note}”" if body.note else ""
            return Tag(capital(found.replace("{name}", body_name(pack, body))) + note)
        case ev.Rolled(roll, push, bid, spare):
            unused = f"Three dice: the {spare} does not count." * bool(spare)
            text = " ".join(filter(None, (paid_text(pack, push, bid), unused, roll_text(roll))))
            return Tag(text, "good" if roll.outcome.succeeded else "bad")
        case ev.Crossed():
            return Tag(capital(pack.words["hazard"]))
        case ev.Told(name, text):
            return _headed(name, text)
        case ev.Triggered(source):
            return Tag(source)
        case ev.Closed(how, text):
            return _headed(_CLOSINGS[how], text)
        case ev.Changed(change):
            return Tag(change_text(change, tracker_name(pack, change.tracker)), change_tone(change))
        case ev.Applied(effect, idle):
            tag = effect.words(pack)
            return Tag(f"{tag.text}: {effect.in_vain(pack)}") if idle else tag
        case ev.Checked((first, second), risk, rose, guarded):
            verdict = "it rises" if rose else "it holds"
            if guarded and pack.guard:
                verdict = f"{pack.guard.name} turns it away"
            text = f"{x} check, {first} and {second} against Risk {risk}: {verdict}"
            return Tag(text, "grave" if rose else "plain")
        case ev.Spared(sheltered):
            return Tag(f"No {x} check: you are {'sheltered' if sheltered else 'warded'}", "good")
        case ev.Fulfilled(contract):
            return Tag(f"Contract met: {contract.name} (+{contract.points})", "good")
        case ev.Result(ending, score):
            if ending is Ending.HOME:
                return Tag(f"Home, with {pack.counted(score, 'point')}", "good")
            return Tag(ending_name(pack, ending), "grave")
        case _:
            assert_never(event)


def ending_name(pack: Pack, ending: Ending) -> str:
    lost = {
        Ending.HEALTH: "Dead of wounds",
        Ending.X: f"Lost to {pack.words['x']}",
        Ending.LOST: "Lost",
    }
    return lost.get(ending, "Home")


def paid_text(pack: Pack, push: int, bid: int) -> str:
    pushed = f"Pushed {push} {pack.words['health']} into {pack.words['stamina']}."
    paid = [pushed] * bool(push) + [f"Bid {bid}."] * bool(bid)
    return " ".join(paid)


def dice_text(pack: Pack, dice: Trackers) -> str:
    return ", ".join(f"{tracker_name(pack, each)} {getattr(dice, each)}" for each in Tracker)


def outfit_facts(start: Standing) -> list[tuple[str, str]]:
    """Who set out, and on what terms."""
    pack, kit = start.pack, start.kit
    contract = pack.errands[start.outfit.contract]
    return [
        ("Background", pack.backgrounds[kit.background].name),
        *((pack.talents[id].group, pack.talents[id].name) for id in kit.talents),
        ("Contract", f"{contract.name}. {task_text(pack, contract)} (+{contract.points})"),
        ("Difficulty", pack.levels[kit.difficulty].name),
        *(("Twist", pack.twists[id].name) for id in kit.twists),
        ("Set out with", dice_text(pack, start.trackers)),
    ]


def roll_text(roll: Roll) -> str:
    bonus = f" {signed(roll.bonus)[0]} {abs(roll.bonus)}" if roll.bonus else ""
    against = f"Eyes of {roll.eyes[0]} and {roll.eyes[1]}" if roll.eyes else roll.rating
    sum_ = f"{roll.dice[0]} + {roll.dice[1]}{bonus} = {roll.total}"
    return f"{sum_} against {against}: {OUTCOME_NAMES[roll.outcome].lower()}"


def change_text(change: Change, name: str) -> str:
    """What changed, and what was cut and why (T7)."""
    if change.fatal or not change.cut:
        return f"{signed(change.asked)} {name}"
    made = f"{signed(change.made)} {name}" if change.made else f"{name} unchanged"
    return f"{made}, cut from {signed(change.asked)}: {why_cut(change)}"


def change_tone(change: Change) -> Tone:
    if change.fatal or change.tracker is Tracker.X:
        return "grave"
    return by_sign(change.made) if change.made else "plain"


def why_cut(change: Change) -> str:
    assert change.cut
    return {
        Cut.TOP: f"a die stops at {TOP}",
        Cut.CAP: f"the cap is {change.trackers.cap}",
        Cut.FLOOR: "it stops at 1",
    }[change.cut]


def journal_text(pack: Pack, events: Sequence[ev.Event]) -> str:
    """A line for each step taken, with what followed it indented beneath."""
    return "\n".join(
        ("" if isinstance(event, ev.Walked) and not event.forced else "  ")
        + line_of(pack, event).text
        for event in told(pack, events)
    )


def _headed(name: str, text: str) -> Tag:
    return Tag(f"{name}. {text}" if name and text else name or text)

"""Events as the lines of a journal, and the words that close it."""

from collections.abc import Iterable
from typing import NamedTuple

from shx_core.expedition import events as ev
from shx_core.expedition.reckoning import carried
from shx_core.expedition.state import Standing
from shx_core.packs.model import Card, Ending, Pack, Topic
from shx_core.rules.dice import Outcome, Roll
from shx_core.rules.trackers import TOP, Change, Cut, Tracker, Trackers
from shx_core.view.words import (
    Tone,
    counted,
    effect_tag,
    goal_text,
    place_name,
    signed,
    tracker_name,
)

OUTCOME_NAMES = {
    Outcome.TRIUMPH: "Triumph",
    Outcome.STRONG: "Strong success",
    Outcome.SUCCESS: "Success",
    Outcome.WEAK: "Weak success",
    Outcome.PARTIAL: "Partial success",
    Outcome.FAILURE: "Failure",
    Outcome.DISASTER: "Disaster",
}


class Line(NamedTuple):
    text: str
    tone: Tone = "plain"


def line_of(pack: Pack, event: ev.Event) -> Line:
    x = pack.words["x"]
    match event:
        case ev.Walked(site, hour, forced):
            where = place_name(pack, site) + f", {pack.words['ring']} {site.ring}" * bool(site.ring)
            return Line(f"You come to rest: {where}" if forced else f"Hour {hour}: {where}")
        case ev.Met(card, _, points):
            return Line(f"{card.name} (+{points})", "good") if card.discovery else Line(card.name)
        case ev.Rolled(roll, push, bid):
            text = f"{paid_text(push, bid)} {roll_text(roll)}".strip()
            return Line(text, "good" if roll.outcome.succeeded else "bad")
        case ev.Told(title, text):
            return Line(f"{title}. {text}" if title and text else title or text)
        case ev.Changed(change):
            return Line(change_text(change, tracker_name(pack, change.tracker)), _tone(change))
        case ev.Applied(effect, idle):
            tag = effect_tag(pack, effect)
            return Line(f"{tag.text}: no effect") if idle else Line(*tag)
        case ev.Checked((first, second), risk, rose, guarded):
            verdict = "it rises" if rose else "it holds"
            if guarded and pack.guard:
                verdict = f"{pack.guard.name} turns it away"
            text = f"{x} check, {first} and {second} against Risk {risk}: {verdict}"
            return Line(text, "grave" if rose else "plain")
        case ev.Spared(sheltered):
            return Line(f"No {x} check: you are {'sheltered' if sheltered else 'warded'}", "good")
        case ev.Fulfilled(contract):
            return Line(f"Contract met: {contract.name} (+{contract.points})", "good")
        case ev.Result(ending, score):
            if ending is Ending.HOME:
                return Line(f"Home, with {counted(score, 'point')}", "good")
            return Line(ending_name(pack, ending), "grave")


def ending_name(pack: Pack, ending: Ending) -> str:
    lost = {Ending.HEALTH: "Dead of wounds", Ending.X: f"Lost to {pack.words['x']}"}
    return lost.get(ending, "Home")


def paid_text(push: int, bid: int) -> str:
    paid = [f"Pushed {push} Health into Stamina."] * bool(push) + [f"Bid {bid}."] * bool(bid)
    return " ".join(paid)


def dice_text(pack: Pack, dice: Trackers) -> str:
    return ", ".join(f"{tracker_name(pack, each)} {getattr(dice, each)}" for each in Tracker)


def outfit_facts(start: Standing) -> list[tuple[str, str]]:
    """Who set out, and on what terms."""
    pack, kit = start.pack, start.kit
    contract = pack.contracts[start.outfit.contract]
    return [
        ("Background", pack.backgrounds[kit.background].name),
        *((pack.talents[id].group, pack.talents[id].name) for id in kit.talents),
        ("Contract", f"{contract.name}. {goal_text(pack, contract.goal)} (+{contract.points})"),
        ("Difficulty", pack.difficulties[kit.difficulty].name),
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


def why_cut(change: Change) -> str:
    assert change.cut
    return {
        Cut.TOP: f"a die stops at {TOP}",
        Cut.CAP: f"the cap is {change.trackers.cap}",
        Cut.FLOOR: "it stops at 1",
    }[change.cut]


def best_find(standing: Standing) -> Card | None:
    return max(standing.finds, key=lambda card: card.ring, default=None)


def epilogue(standing: Standing) -> list[str]:
    """How deep, how changed, and what was carried, in the pack's words."""
    ending = standing.result and standing.result.ending
    reached = {
        Topic.RING: standing.deepest,
        Topic.X: standing.trackers.x,
        Topic.FINDS: len(standing.finds),
    }
    lines = {
        line.topic: line.text
        for line in standing.pack.epilogues
        if line.ending is ending and line.at_least <= reached[line.topic]
    }
    best = best_find(standing)
    name = best.name if best else "nothing"
    return [lines[topic].replace("{best}", name) for topic in Topic if topic in lines]


def result_text(standing: Standing) -> str:
    """A line to tell others how it went, which gives away nothing of the map or the cards."""
    pack, words, dice = standing.pack, standing.pack.words, standing.trackers
    ending = standing.result.ending if standing.result else None
    depth = "●" * standing.deepest + "○" * (len(pack.rings) - standing.deepest)
    finds = counted(len(standing.finds), words["discovery"], words["discoveries"])
    load = f"{finds}, {counted(carried(standing), 'point')}"
    if ending is Ending.HOME:
        fate = f"Home with {load}, at Health {dice.health} and {words['x']} {dice.x}"
    else:
        where = f"{counted(standing.here.home, 'hour')} from the {words['gate']}"
        fate = f"{ending_name(pack, ending) if ending else 'Still out'} {where}, carrying {load}"
    return f"{depth} {words['ring'].capitalize()} {standing.deepest}. {fate}."


def journal_text(pack: Pack, events: Iterable[ev.Event]) -> str:
    """A line for each step taken, with what followed it indented beneath."""
    return "\n".join(
        ("" if isinstance(event, ev.Walked) and not event.forced else "  ")
        + line_of(pack, event).text
        for event in events
    )


def _tone(change: Change) -> Tone:
    if change.fatal or change.tracker is Tracker.X:
        return "grave"
    return "good" if change.made > 0 else "bad" if change.made else "plain"

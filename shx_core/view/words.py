"""A pack's phrases, put into the player's words."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Literal, NamedTuple, assert_never

from shx_core.expedition.state import Place
from shx_core.expedition.world import Site
from shx_core.packs.model import Item, Pack
from shx_core.packs.phrases import Aim, Do, Effect, Goal, Has, Perk, Phrase
from shx_core.rules.shx import ITEM_BONUS
from shx_core.rules.trackers import Tracker

Tone = Literal["good", "bad", "grave", "plain"]


class Tag(NamedTuple):
    """A few words for one effect or perk, and whether it is welcome."""

    text: str
    tone: Tone = "plain"


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def counted(amount: int, one: str, many: str = "") -> str:
    return f"{amount} {one if amount == 1 else many or one + 's'}"


def tracker_name(pack: Pack, tracker: Tracker) -> str:
    return pack.words["x"] if tracker is Tracker.X else tracker.capitalize()


def place_name(pack: Pack, site: Site) -> str:
    if site.landmark:
        return pack.landmarks[site.landmark].name
    return pack.terrains[site.terrain].name if site.terrain else pack.words["gate"].capitalize()


def heading(here: Place, there: Place) -> str:
    """Which way a step goes. From off to one side, it can near both the gate and the heart."""
    inward, homeward = there.inwardness > here.inwardness, there.home < here.home
    if inward:
        return "either way" if homeward else "deeper"
    return "homeward" if homeward else "sideways"


def skill_tags(pack: Pack, skills: Mapping[str, int]) -> list[Tag]:
    """The best first."""
    ranked = sorted(skills.items(), key=lambda skill: -skill[1])
    return [perk_tag(pack, Phrase(Has.BONUS_IN, amount, id)) for id, amount in ranked if amount]


def item_tags(pack: Pack, item: Item) -> list[Tag]:
    tags = effect_tags(pack, item.use) + [perk_tag(pack, perk) for perk in item.perks]
    return tags or [Tag(f"{signed(ITEM_BONUS)} on rolls that call for it")]


def effect_tags(pack: Pack, effects: Iterable[Effect], sample: int = 0) -> list[Tag]:
    """`sample` is what a better sample is worth here, if that is known."""
    tags = groupby(effect_tag(pack, effect, sample) for effect in effects)
    runs = ((tag, len(list(same))) for tag, same in tags)
    return [Tag(tag.text + f" ×{times}" * (times > 1), tag.tone) for tag, times in runs]


def effect_tag(pack: Pack, effect: Effect, sample: int = 0) -> Tag:
    amount, words = effect.amount, pack.words
    by_sign: Tone = "good" if amount > 0 else "bad"
    match effect.verb:
        case Do.STAMINA | Do.STAMINA_ELSE:
            other = f" (if none, {effect_tag(pack, effect.then).text})" if effect.then else ""
            return Tag(f"{signed(amount)} Stamina{other}", by_sign)
        case Do.HEALTH:
            return Tag(f"{signed(amount)} Health", "grave" if amount < -1 else by_sign)
        case Do.X:
            return Tag(f"{signed(amount)} {words['x']}", "grave")
        case Do.CHECK:
            return Tag(f"{words['x']} check", "bad")
        case Do.POINTS:
            return Tag(f"{signed(amount)} point{'s' * (abs(amount) > 1)}", by_sign)
        case Do.SAMPLE:
            worth = amount or sample
            return Tag("a better sample" + f" (+{worth})" * bool(worth), "good")
        case Do.HOURS if amount > 0:
            return Tag(f"{counted(amount, 'hour')} lost", "bad")
        case Do.HOURS:
            return Tag(f"clock back {counted(-amount, 'hour')}", "good")
        case Do.STILL:
            return Tag(f"clock stops for {counted(amount, 'turn')}", "good")
        case Do.WARD:
            return Tag(f"skip {counted(amount, words['x'] + ' check')}", "good")
        case Do.NEXT_ROLL:
            return Tag(f"{signed(amount)} on the next roll", by_sign)
        case Do.GAIN:
            return Tag(f"gain {pack.items[effect.name].name}", "good")
        case Do.LOSE:
            return Tag(f"lose {pack.items[effect.name].name}", "bad")
        case Do.DROP:
            return Tag("lose an item", "bad")
        case Do.REVEAL:
            return Tag(f"see the map for {counted(amount, 'step')}", "good")
        case Do.SHORTCUT:
            return Tag("a shortcut home", "good")
        case Do.SHELTER:
            return Tag(f"no more {words['x']} checks here", "good")
        case Do.HAZARD:
            return Tag(f"{words['hazard']} makes this place costly to cross", "bad")
        case Do.SCATTER:
            return Tag("driven a step, anywhere", "bad")
        case Do.CARRY_OUT:
            return Tag("carried a step homeward")
        case Do.CARRY_IN:
            return Tag("carried a step deeper")
        case Do.LOOP:
            return Tag("this hour comes again", "bad")
        case Do.ECHO:
            return Tag("something will wait here for you")
        case Do.WOUND if amount > 0:
            return Tag(f"deal {counted(amount, 'wound')}", "good")
        case Do.WOUND:
            return Tag(f"it mends {counted(-amount, 'wound')}", "bad")
        case _:
            assert_never(effect.verb)


def perk_tag(pack: Pack, perk: Perk) -> Tag:
    amount, words = signed(perk.amount), pack.words
    by_sign: Tone = "good" if perk.amount > 0 else "bad"
    terrain = pack.terrains[perk.name].name.lower() if "TERRAIN" in perk.verb else ""
    where = f" in {terrain}" if terrain else ""
    if perk.then:
        when = {
            Has.ON_SUCCESS: "each success",
            Has.ON_FAILURE: "each failure",
            Has.ON_DISCOVERY: f"each {words['discovery']}",
            Has.ON_TERRAIN: f"entering {terrain}",
            Has.EVERY: f"every {counted(perk.amount, 'turn')}",
        }
        then = effect_tag(pack, perk.then)
        return Tag(f"{when[perk.verb]}: {then.text}", then.tone)
    match perk.verb:
        case Has.BONUS:
            return Tag(f"{amount} on every roll", by_sign)
        case Has.BONUS_IN:
            return Tag(f"{amount} on {pack.ability(perk.name).name} rolls", by_sign)
        case Has.RISK | Has.RISK_IN:
            return Tag(f"{amount} Risk{where}", "bad" if perk.amount > 0 else "good")
        case Has.POINTS | Has.POINTS_IN:
            return Tag(f"{amount} for each {words['discovery']}{where}", by_sign)
        case Has.SIGHT:
            return Tag(f"see {counted(perk.amount, 'step')} further", "good")
        case Has.SENSE:
            return Tag(f"sense {words['discoveries']} a step away", "good")
        case _:
            return Tag(f"{words['hazard']} costs nothing", "good")


def goal_text(pack: Pack, goal: Goal) -> str:
    words, amount = pack.words, goal.amount
    finds = counted(amount, words["discovery"], words["discoveries"])
    match goal.verb:
        case Aim.FIND:
            return f"Record {finds}"
        case Aim.FIND_IN:
            return f"Record {finds} in {pack.terrains[goal.name].name.lower()}"
        case Aim.SAMPLE:
            return f"Take {counted(amount, 'better sample')}"
        case Aim.REACH:
            return f"Reach {words['ring']} {amount}"
        case Aim.VISIT:
            return f"Visit: {pack.landmarks[goal.name].name}"
        case Aim.PASS:
            return f"Pass {counted(amount, 'challenge')}"
        case Aim.PASS_IN:
            return f"Pass {counted(amount, pack.ability(goal.name).name + ' challenge')}"
        case Aim.DEFEAT:
            return f"Win {counted(amount, 'fight')}"
        case Aim.X:
            return f"Come home with {words['x']} {amount} or more"

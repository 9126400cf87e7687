"""Everything that can be done at a table. A move gives the next sitting, and a line for the log."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from inspect import signature
from typing import NamedTuple

from shx_core.errors import RuleError
from shx_core.rules import eyes, shx
from shx_core.rules.dice import Outcome, Pair, Roll
from shx_core.rules.trackers import TOP, Tracker, Trackers
from shx_core.table import check
from shx_core.table.sitting import LOSING_RULES, MOST_IN_A_PARTY, Attempt, Character, Sitting
from shx_core.text import signed, tidy_text
from shx_core.view.journal import change_text, roll_text, why_cut

MOST_RATING = 30
MOST_RISK = TOP + 1
MOST_SITUATION = 3
READINGS = {
    Outcome.TRIUMPH: "Yes, and: the Eyes match, so it is very good",
    Outcome.STRONG: "Yes, and",
    Outcome.WEAK: "Yes, but",
    Outcome.FAILURE: "No",
    Outcome.DISASTER: "No: the Eyes match, so it is very bad",
}


class Entry(NamedTuple):
    """A line of a table's log, with the challenge roll or the X check's dice that it tells of."""

    text: str
    roll: Roll | None = None
    check: Pair | None = None


Moved = tuple[Sitting, Entry]


def configure(
    old: Sitting, *, name: str, x_name: str, partial_on_tie: bool, draining: bool
) -> Moved:
    new = replace(
        old,
        name=check.label("A table's name", name),
        x_name=check.label("The name of X", x_name),
        partial_on_tie=check.switch("Partial on a tie", partial_on_tie),
        draining=check.switch("Draining", draining),
    )
    ties, drains = ("on" if on else "off" for on in (partial_on_tie, draining))
    return new, Entry(f"{new.name}: X is called {new.x_name}, partials {ties}, draining {drains}")


def add(old: Sitting, *, name: str) -> Moved:
    if len(old.party) == MOST_IN_A_PARTY:
        raise RuleError(f"A party has at most {MOST_IN_A_PARTY} characters.")
    character = Character(check.label("A name", name))
    new = replace(old, party=(*old.party, character), seats=(*old.seats, old.joined))
    return replace(new, joined=old.joined + 1), Entry(f"{character.name} joins")


def remove(old: Sitting, *, who: int) -> Moved:
    name = old.character(who).name
    if len(old.party) == 1:
        raise RuleError("A party needs at least one character.")
    party, seats = old.party[:who] + old.party[who + 1 :], old.seats[:who] + old.seats[who + 1 :]
    return replace(old, party=party, seats=seats), Entry(f"{name} leaves")


def describe(
    old: Sitting,
    *,
    who: int,
    name: str,
    skills: Mapping[str, int],
    characteristics: Mapping[str, int],
    items: Iterable[str],
) -> Moved:
    character = replace(
        old.character(who),
        name=check.label("A name", name),
        skills=check.ratings("skill", skills),
        characteristics=check.ratings("characteristic", characteristics),
        items=check.labels("item", items),
    )
    return old.with_character(who, character), Entry(f"{character.name}: sheet changed")


def change(old: Sitting, *, who: int, tracker: str, amount: int) -> Moved:
    character = old.able(who)
    made = character.trackers.change(tracker, check.whole("A change", amount, -99, 99))
    lost = made.tracker if made.fatal else None
    text = f"{character.name}: {change_text(made, old.tracker_name(made.tracker))}"
    if made.cut and not made.made:
        raise RuleError(text, made.cut.rule)
    if made.cut:
        text += " (rule T7)"
    if lost:
        text += f". {character.name} is out (rule {LOSING_RULES[lost]})"
    changed = replace(character, trackers=made.trackers, lost=lost)
    return old.with_character(who, changed), Entry(text)


def correct(old: Sitting, *, who: int, stamina: int, health: int, x: int) -> Moved:
    character = replace(old.character(who), trackers=Trackers(stamina, health, x), lost=None)
    text = f"{character.name}: corrected to Stamina {stamina}, Health {health}, {old.x_name} {x}"
    return old.with_character(who, character), Entry(text)


def drain(old: Sitting, *, who: int, source: int, amount: int) -> Moved:
    caster, other = old.able(who), old.able(source)
    if not old.draining:
        raise RuleError("Draining is switched off at this table", "C9")
    if who == source:
        raise RuleError("Nothing turns a character's own Stamina into Health", "T6")
    _check_drain(caster, other, check.whole("A drain", amount, 1, TOP, "C9"))
    healed, drained = caster.trackers.drain(other.trackers, amount)
    new = old.with_character(who, replace(caster, trackers=healed))
    new = new.with_character(source, replace(other, trackers=drained))
    return new, Entry(f"{caster.name} drains {amount} Stamina from {other.name}, as Health")


def attempt_shx(
    old: Sitting,
    *,
    who: int,
    rating: int,
    push: int,
    bid: int,
    skill: str,
    item: str,
    bonus: int = 0,
) -> Moved:
    character = old.able(who)
    check.whole("A challenge rating", rating, 1, MOST_RATING)
    paid = replace(character, trackers=character.trackers.push(push).bid(bid))
    modifiers = [("Bid", bid)] * bool(bid)
    if item != "":
        modifiers.append((_named("item", item, character.items), shx.ITEM_BONUS))
    if skill != "":
        skill = _named("skill", skill, character.skills)
        modifiers.append(
            (skill, check.whole("In SHX a skill", character.skills[skill], -1, 1, "C5"))
        )
    if check.whole("The situation's bonus", bonus, -MOST_SITUATION, MOST_SITUATION):
        modifiers.append(("Situation", bonus))
    total = sum(amount for _, amount in modifiers)
    odds = shx.shx_odds(rating, total, partial_on_tie=old.partial_on_tie)
    new = replace(
        old.with_character(who, paid), attempt=Attempt(who, rating, tuple(modifiers), odds)
    )
    return new, Entry(
        f"{paid.name} tries CR {rating}{f', push {push}' * bool(push)}{_sum(modifiers)}"
    )


def attempt_eyes(old: Sitting, *, who: int, characteristic: str, skill: str, bonus: int) -> Moved:
    character = old.able(who)
    modifiers = []
    for what, name, known in (
        ("characteristic", characteristic, character.characteristics),
        ("skill", skill, character.skills),
    ):
        if name != "":
            name = _named(what, name, known)
            modifiers.append((name, known[name]))
    if check.whole("The other bonus", bonus, -20, 20):
        modifiers.append(("Other", bonus))
    total = sum(amount for _, amount in modifiers)
    if limit := eyes.held(total) - total:
        modifiers.append((f"Held between 0 and +{eyes.MOST_BONUS}", limit))
    new = replace(old, attempt=Attempt(who, None, tuple(modifiers), eyes.eyes_odds(total)))
    return new, Entry(f"{character.name} faces the Eyes{_sum(modifiers)}")


def roll(old: Sitting, *, dice: Pair, against: Pair | None) -> Moved:
    if not (attempt := old.attempt):
        raise RuleError("Lock in a challenge and its bid before the dice", "C2")
    if attempt.rating is None:
        faces = check.pair("The Eyes", against, len(eyes.EYE_FACES), "Y2")
        rolled = eyes.roll(check.pair("The dice", dice, TOP, "Y1"), faces, attempt.bonus)
    elif against is not None:
        raise RuleError("An SHX challenge has no Eyes", "C3")
    else:
        faces = check.pair("The dice", dice, TOP, "C3")
        rolled = shx.roll(faces, attempt.rating, attempt.bonus, partial_on_tie=old.partial_on_tie)
    text = f"{old.party[attempt.who].name} rolls {roll_text(rolled)}"
    if rolled.eyes:
        text += f". {READINGS[rolled.outcome]}"
    return replace(old, attempt=None), Entry(text, rolled)


def x_check(old: Sitting, *, who: int, risk: int, dice: Pair) -> Moved:
    name, faces = old.able(who).name, check.pair("The dice", dice, TOP)
    rises = shx.x_rises(faces, check.whole("Risk", risk, 1, MOST_RISK))
    text = f"{name}: {old.x_name} check, {faces[0]} and {faces[1]} against Risk {risk}"
    if not rises:
        return old, Entry(f"{text}: it holds", check=faces)
    new, risen = change(old, who=who, tracker=Tracker.X, amount=1)
    return new, Entry(f"{text}: it rises. {risen.text}", check=faces)


def _check_drain(caster: Character, other: Character, amount: int) -> None:
    """Ask the rules of each side alone, so that a refusal can say whose dice are the cause."""
    healed = caster.trackers.change(Tracker.HEALTH, amount)
    drained = other.trackers.change(Tracker.STAMINA, -amount)
    for name, verb, made in (caster.name, "gain", healed), (other.name, "lose", drained):
        if made.cut:
            what = f"{amount} {made.tracker.capitalize()}"
            raise RuleError(f"{name} cannot {verb} {what}: {why_cut(made)}", made.cut.rule)


def _named(what: str, name: str, known: Iterable[str]) -> str:
    wanted = tidy_text(f"The {what}", name, check.MOST_NAME)
    for each in known:
        if each.casefold() == wanted.casefold():
            return each
    raise RuleError(f"This character has no {what} called “{wanted}”.")


def _sum(modifiers: Iterable[tuple[str, int]]) -> str:
    return "".join(f", {name} {signed(amount)}" for name, amount in modifiers)


_MOVES: tuple[Callable[..., Moved], ...] = (
    *(configure, add, remove, describe, change, correct, drain),
    *(attempt_shx, attempt_eyes, roll, x_check),
)
MOVES = {move.__name__: move for move in _MOVES}
"""By the names that saves hold: these, and their arguments' names, cannot change."""


def is_move(name: str, details: Iterable[str]) -> bool:
    """Whether a move has this name, and takes just these details."""
    if name not in MOVES:
        return False
    taken = signature(MOVES[name]).parameters.keys() - {"old"}
    return taken == {*details, *(MOVES[name].__kwdefaults__ or ())}

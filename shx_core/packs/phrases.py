"""The short phrases in which a pack writes its mechanics, such as "stamina -1 else hours +1".

Each member's value is its grammar. N is a number, EFFECT another phrase, and any other word in
capitals names something in the pack.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, Protocol, TypeVar

from shx_core.packs.spelling import Speller, Vocabulary, fold

MOST_AMOUNT = 99


class Do(StrEnum):
    """Effects: what happens once."""

    STAMINA = "stamina ±N"
    STAMINA_ELSE = "stamina -N else EFFECT"
    HEALTH = "health ±N"
    X = "x +N"
    CHECK = "check"
    POINTS = "points ±N"
    SAMPLE = "sample"
    HOURS = "hours ±N"
    STILL = "still N"
    WARD = "ward N"
    NEXT_ROLL = "next-roll ±N"
    GAIN = "gain ITEM"
    LOSE = "lose ITEM"
    DROP = "drop"
    REVEAL = "reveal N"
    SHORTCUT = "shortcut"
    SHELTER = "shelter"
    HAZARD = "hazard"
    SCATTER = "scatter"
    CARRY_OUT = "carry out"
    CARRY_IN = "carry in"
    LOOP = "loop"
    ECHO = "echo CARD"
    WOUND = "wound ±N"


class Has(StrEnum):
    """Perks: what holds for as long as its source does."""

    BONUS = "bonus ±N"
    BONUS_IN = "bonus ±N in SKILL"
    RISK = "risk ±N"
    RISK_IN = "risk ±N in TERRAIN"
    POINTS = "points ±N"
    POINTS_IN = "points ±N in TERRAIN"
    SIGHT = "sight +N"
    SENSE = "sense"
    SURE_FOOTED = "sure-footed"
    ON_SUCCESS = "on success: EFFECT"
    ON_FAILURE = "on failure: EFFECT"
    ON_DISCOVERY = "on discovery: EFFECT"
    ON_TERRAIN = "in TERRAIN: EFFECT"
    EVERY = "every N turns: EFFECT"


class Aim(StrEnum):
    """Goals: what a contract asks."""

    FIND = "find N"
    FIND_IN = "find N in TERRAIN"
    SAMPLE = "sample N"
    REACH = "reach ring N"
    VISIT = "visit LANDMARK"
    PASS = "pass N"
    PASS_IN = "pass N in SKILL"
    DEFEAT = "defeat N"
    X = "x N"


class Fights(StrEnum):
    """Habits: how a foe differs from the others."""

    PER_ROUND = "rating ±N per round"
    PER_WOUND = "rating ±N per wound"
    ALTERNATES = "alternates SKILL"
    LEAVES = "leaves after N"
    ARMOUR = "armour N"
    BRITTLE = "brittle N"


Verb = TypeVar("Verb", Do, Has, Aim, Fights)

_SLOT = re.compile(r"[±+-]?N\b|[A-Z]{2,}")
_NUMBER = r"[1-9][0-9]{0,8}"
_SLOT_PATTERNS = {
    "N": rf"(?P<amount>\+?{_NUMBER})",
    "+N": rf"(?P<amount>\+?{_NUMBER})",
    "-N": rf"(?P<amount>-{_NUMBER})",
    "±N": rf"(?P<amount>[+-]{_NUMBER})",
    "EFFECT": r"(?P<then>.+)",
}


def _pattern(slot: re.Match[str]) -> str:
    return _SLOT_PATTERNS.get(slot[0], rf"(?P<{slot[0].lower()}>[^:]+)")


_GRAMMAR = {verb: re.compile(_SLOT.sub(_pattern, verb)) for verb in (*Do, *Has, *Aim, *Fights)}


@dataclass(frozen=True, slots=True)
class Phrase(Generic[Verb]):
    """A verb with its slots filled."""

    verb: Verb
    amount: int = 0
    name: str = ""
    then: "Effect | None" = None

    def __str__(self) -> str:
        def fill(slot: re.Match[str]) -> str:
            match slot[0]:
                case "N":
                    return str(self.amount)
                case "+N" | "-N" | "±N":
                    return f"{self.amount:+}"
                case "EFFECT":
                    return str(self.then)
                case _:
                    return self.name

        return _SLOT.sub(fill, self.verb)


Effect = Phrase[Do]
Effects = tuple[Effect, ...]
Perk = Phrase[Has]
Goal = Phrase[Aim]
Habit = Phrase[Fights]


def every_effect(effects: Iterable[Effect]) -> Iterator[Effect]:
    """These effects, and the other prices that they name."""
    for effect in effects:
        yield effect
        if effect.then:
            yield from every_effect([effect.then])


class PhraseError(ValueError):
    """Text that does not fit the grammar, or names something that the pack lacks."""


class Context(Protocol):
    """The pack that a phrase is written in."""

    speller: Speller

    def resolve(self, kind: str, name: str) -> str:
        """The id that a name stands for."""


def parse(verbs: type[Verb], text: str, context: Context, depth: int = 0) -> Phrase[Verb]:
    tidy = fold(text).replace("−", "-").replace("–", "-")
    tidy = re.sub(r" ?: ?", ": ", re.sub(r" ?([+-]) ?(?=\d)(?<![a-z]-)", r" \1", tidy))
    first = re.split(r"[ :]", tidy)[0]
    candidates = [verb for verb in verbs if verb.split()[0] == first]
    for verb in candidates:
        if found := _GRAMMAR[verb].fullmatch(tidy):
            slots = found.groupdict()
            amount, then = int(slots.pop("amount", 0)), slots.pop("then", None)
            if abs(amount) > MOST_AMOUNT:
                raise PhraseError(f"{amount} is too large: the most is {MOST_AMOUNT}.")
            if then and depth > 1:
                raise PhraseError("This has too many “else” parts: the most is two.")
            name = context.resolve(*slots.popitem()) if slots else ""
            return Phrase(verb, amount, name, parse(Do, then, context, depth + 1) if then else None)
    if candidates:
        forms = " or ".join(f"“{verb}”" for verb in candidates)
        raise PhraseError(f"“{text}” should be written {forms}, where N is 1 or more.")
    hint = context.speller.hint(first, Vocabulary(verb.split()[0] for verb in verbs))
    raise PhraseError(f"“{text}” is not something that can be written here.{hint}")

"""Reads a phrase by the grammar that its verb declares."""

import re
from functools import cache
from typing import Protocol, TypeVar

import shx_core.verbs  # noqa: F401 (declares them)
from shx_core.model.conditions import COMPARISONS, Condition, Term
from shx_core.model.phrases import SLOT, Effect, Habit, Phrase, Subject
from shx_core.packs.spelling import Speller, Vocabulary, fold

MOST_AMOUNT = 99
MOST_PARTS = 12
"""The terms of a condition, or the effects of a trigger."""

NEEDS_FORMAT = "This needs “format = {}” at the top of the pack."

Kind = TypeVar("Kind", bound=Phrase)

_NUMBER = r"[1-9][0-9]{0,8}"
_SLOT_PATTERNS = {
    "N": rf"(?P<amount>\+?{_NUMBER})",
    "+N": rf"(?P<amount>\+?{_NUMBER})",
    "-N": rf"(?P<amount>-{_NUMBER})",
    "±N": rf"(?P<amount>[+-]{_NUMBER})",
    "EFFECT": r"(?P<then>.+)",
    "EFFECTS": r"(?P<effects>.+)",
}
_TERM = re.compile(r"(not )?([^<>=!]+?)(?: ?([<>=!]+) ?([0-9]{1,4}))?")
_WAYS = dict.fromkeys(("lose", "spend", "pay", "drain"), "-")
_WAYS |= dict.fromkeys(("gain", "get", "add", "heal", "restore", "raise"), "+")
_COUNTED = "stamina", "health", "x", "points", "hours"
_NOT_A_TEST = "should be a test such as “homeward”, “has lamp” or “stamina <= 2”."
_SIGNS = {"≥": ">=", "≤": "<=", "≠": "!=", "==": "=", "=>": ">=", "=<": "<="}


class PhraseError(ValueError):
    """What is wrong with one phrase, or any other value. Whoever catches it knows the place."""


class Context(Protocol):
    """The pack that a phrase is written in."""

    speller: Speller
    format: int

    def resolve(self, kind: str, name: str) -> str:
        """The id that a name stands for."""

    def usual_word(self, word: str) -> str:
        """What phrases call the thing that the pack may have given this name."""


def parse(kind: type[Kind], text: str, context: Context, depth: int = 0) -> Kind:
    try:
        return _parse(kind, text, context, depth)
    except PhraseError:
        if kind is Effect and (meant := _as_a_change(text, context)):
            raise PhraseError(f"“{text}” should be written “{meant}”.") from None
        if kind is Effect and re.search("[,;]| and ", text.partition(" if ")[0]):
            raise PhraseError(f"“{text}” is several effects. List each by itself.") from None
        raise


def _as_a_change(text: str, context: Context) -> str:
    """The phrase for "lose 1 health", or for a tracker under the pack's own name, if it is that."""
    said, _, condition = fold(text).replace("−", "-").partition(" if ")
    way, _, rest = said.partition(" ")
    sign, rest = (_WAYS[way], rest) if way in _WAYS else ("+", said)
    if number := re.search(r"([+-]?) ?\b([1-9][0-9]?)\b", rest):
        word = context.usual_word(rest.replace(number[0], " ").strip())
        meant = f"{word} {number[1] or sign}{number[2]}"
        if word in _COUNTED and meant != said and not meant.startswith("x -"):
            return meant + f" if {condition}" * bool(condition)
    return ""


def _parse(kind: type[Kind], text: str, context: Context, depth: int) -> Kind:
    tidy = fold(text).replace("−", "-").replace("–", "-")
    tidy = re.sub(r" ?: ?", ": ", re.sub(r" ?([+-]) ?(?=\d)(?<![a-z0-9]-)", r" \1", tidy))
    head, colon, tail = tidy.partition(":")
    when = None
    if context.format > 1 and " if " in head and kind not in (Subject, Habit):
        head, _, condition = head.partition(" if ")
        tidy, when = head + colon + tail, parse_condition(condition, context)
    first = re.split(r"[ :]", tidy)[0]
    candidates = [verb for verb in kind.verbs() if _first_word(verb.form) == first]
    if not candidates and kind is Subject and " " not in tidy:
        candidates = [verb for verb in kind.verbs() if verb.form == "MARK"]
    for verb in candidates:
        if found := _pattern(verb.form).fullmatch(tidy):
            if verb.since > context.format:
                raise PhraseError(NEEDS_FORMAT.format(verb.since))
            return _filled(verb, found.groupdict(), when, context, depth)
    if kind is Subject and not any(SLOT.search(verb.form) for verb in candidates):
        raise PhraseError(f"“{text}” {_NOT_A_TEST}")
    if candidates:
        known = [verb for verb in candidates if verb.since <= context.format] or candidates
        forms = " or ".join(f"“{verb.form}”" for verb in known)
        number = ", where N is 1 or more" * bool(re.search(r"\bN\b", forms))
        raise PhraseError(f"“{text}” should be written {forms}{number}.")
    words = first_words(kind)
    hint = context.speller.hint(first, Vocabulary(words))
    hint = hint or f" Begin with one of: {', '.join(sorted(words))}."
    raise PhraseError(f"“{text}” is not something that can be written here.{hint}")


def parse_condition(text: str, context: Context) -> Condition:
    tidy = re.sub("|".join(_SIGNS), lambda sign: _SIGNS[sign[0]], fold(text))
    if "(" in tidy:
        raise PhraseError("A condition has no brackets: “and” is taken before “or”.")
    ways = [way.split(" and ") for way in tidy.split(" or ")]
    if sum(map(len, ways)) > MOST_PARTS:
        raise PhraseError(f"This tests too many things: the most is {MOST_PARTS}.")
    return Condition(tuple(tuple(_term(term, context) for term in way) for way in ways))


def _term(text: str, context: Context) -> Term:
    found = _TERM.fullmatch(text)
    if not found or (found[3] or ">") not in COMPARISONS:
        raise PhraseError(f"“{text}” {_NOT_A_TEST}")
    subject = parse(Subject, found[2], context)  # type: ignore[type-abstract]
    term = Term(subject, found[3], int(found[4])) if found[3] else Term(subject)
    return term.negated() if found[1] else term


def _filled(
    verb: type[Kind], slots: dict[str, str], when: Condition | None, context: Context, depth: int
) -> Kind:
    amount = int(slots.pop("amount", 0))
    then, listed = slots.pop("then", ""), slots.pop("effects", "")
    effects = listed.split(",") if context.format > 1 and listed else [listed] * bool(listed)
    if abs(amount) > MOST_AMOUNT:
        raise PhraseError(f"{amount} is too large: the most is {MOST_AMOUNT}.")
    if then and depth > 1:
        raise PhraseError("This has too many “else” parts: the most is two.")
    if len(effects) > MOST_PARTS:
        raise PhraseError(f"This does too many things: the most is {MOST_PARTS}.")
    name = context.resolve(*slots.popitem()) if slots else ""
    other = _inner(then, context, depth) if then else None
    inner = tuple(_inner(effect.strip(), context, depth) for effect in effects)
    return verb(amount, name, other, inner, when)


def _inner(text: str, context: Context, depth: int) -> Effect:
    return parse(Effect, text, context, depth + 1)  # type: ignore[type-abstract]


def first_words(kind: type[Phrase]) -> set[str]:
    return {word for verb in kind.verbs() if (word := _first_word(verb.form)).islower()}


@cache
def _first_word(form: str) -> str:
    return form.partition(" ")[0]


@cache
def _pattern(form: str) -> re.Pattern[str]:
    def fill(slot: re.Match[str]) -> str:
        return _SLOT_PATTERNS.get(slot[0], rf"(?P<{slot[0].lower()}>[^:]+)")

    return re.compile(SLOT.sub(fill, form))


for _verb in Phrase.verbs():  # Now, so that the build can compile them for the browser.
    _pattern(_verb.form)

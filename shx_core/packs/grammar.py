"""Reads a phrase by the grammar that its verb declares."""

import re
from functools import cache
from typing import Protocol, TypeVar

import shx_core.verbs  # noqa: F401 (declares them)
from shx_core.model.phrases import SLOT, Effect, Phrase
from shx_core.packs.spelling import Speller, Vocabulary, fold

MOST_AMOUNT = 99

Kind = TypeVar("Kind", bound=Phrase)

_NUMBER = r"[1-9][0-9]{0,8}"
_SLOT_PATTERNS = {
    "N": rf"(?P<amount>\+?{_NUMBER})",
    "+N": rf"(?P<amount>\+?{_NUMBER})",
    "-N": rf"(?P<amount>-{_NUMBER})",
    "±N": rf"(?P<amount>[+-]{_NUMBER})",
    "EFFECT": r"(?P<then>.+)",
}


class PhraseError(ValueError):
    """Text that does not fit the grammar, or names something that the pack lacks."""


class Context(Protocol):
    """The pack that a phrase is written in."""

    speller: Speller

    def resolve(self, kind: str, name: str) -> str:
        """The id that a name stands for."""


def parse(kind: type[Kind], text: str, context: Context, depth: int = 0) -> Kind:
    tidy = fold(text).replace("−", "-").replace("–", "-")
    tidy = re.sub(r" ?: ?", ": ", re.sub(r" ?([+-]) ?(?=\d)(?<![a-z]-)", r" \1", tidy))
    first = re.split(r"[ :]", tidy)[0]
    candidates = [verb for verb in kind.verbs() if verb.form.split()[0] == first]
    for verb in candidates:
        if found := _pattern(verb.form).fullmatch(tidy):
            slots = found.groupdict()
            amount, then = int(slots.pop("amount", 0)), slots.pop("then", None)
            if abs(amount) > MOST_AMOUNT:
                raise PhraseError(f"{amount} is too large: the most is {MOST_AMOUNT}.")
            if then and depth > 1:
                raise PhraseError("This has too many “else” parts: the most is two.")
            name = context.resolve(*slots.popitem()) if slots else ""
            return verb(amount, name, _then(then, context, depth) if then else None)
    if candidates:
        forms = " or ".join(f"“{verb.form}”" for verb in candidates)
        raise PhraseError(f"“{text}” should be written {forms}, where N is 1 or more.")
    hint = context.speller.hint(first, Vocabulary(verb.form.split()[0] for verb in kind.verbs()))
    raise PhraseError(f"“{text}” is not something that can be written here.{hint}")


def _then(text: str, context: Context, depth: int) -> Effect:
    return parse(Effect, text, context, depth + 1)  # type: ignore[type-abstract]


@cache
def _pattern(form: str) -> re.Pattern[str]:
    def fill(slot: re.Match[str]) -> str:
        return _SLOT_PATTERNS.get(slot[0], rf"(?P<{slot[0].lower()}>[^:]+)")

    return re.compile(SLOT.sub(fill, form))


for _verb in Phrase.verbs():  # Now, so that the build can compile them for the browser.
    _pattern(_verb.form)

"""Words that a person typed, and the small turns of phrase that are said back."""

import unicodedata
from collections.abc import Collection
from fractions import Fraction
from typing import Literal, NamedTuple

from shx_core.errors import RuleError

Tone = Literal["good", "bad", "grave", "plain"]


class Tag(NamedTuple):
    """A few words, and whether what they say is welcome."""

    text: str
    tone: Tone = "plain"


def by_sign(amount: int) -> Tone:
    return "good" if amount > 0 else "bad"


def percent(chance: Fraction | float) -> int:
    """Rounded, but never to a certainty that is not one."""
    return max(1, min(99, round(100 * float(chance)))) if 0 < chance < 1 else round(100 * chance)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def one(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def counted(amount: int, one: str, many: str = "") -> str:
    return f"{amount} {one if amount == 1 else many or one + 's'}"


def tidy_text(what: str, text: object, most: int) -> str:
    """The same text however it was typed or pasted: composed, trimmed, with single spaces."""
    if not isinstance(text, str):
        raise RuleError(f"{what} should be text, not {type(text).__name__}.")
    tidy = " ".join(unicodedata.normalize("NFC", text).split())
    if len(tidy) > most:
        raise RuleError(f"{what} can have at most {most} characters; this has {len(tidy)}.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in tidy):
        raise RuleError(f"{what} cannot hold control characters or broken ones.")
    return tidy


def pick_known(what: str, id: object, known: Collection[str]) -> str:
    """The id that was meant, or the first known one if none was given."""
    wanted = tidy_text(f"A {what}", id, 100).lower()
    if not known or (wanted and wanted not in known):
        others = f" There is: {', '.join(known)}." if known else ""
        raise RuleError(f"There is no {what} called “{wanted}”.{others}")
    return wanted or next(iter(known))

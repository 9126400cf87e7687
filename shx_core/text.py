"""Words that a person typed: names, seeds and ids."""

import unicodedata
from collections.abc import Collection

from shx_core.errors import RuleError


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

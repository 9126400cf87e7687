"""What may be put into a table. Each check gives back the value, tidied, or raises `RuleError`."""

from collections.abc import Mapping

from shx_core.errors import RuleError
from shx_core.rules.dice import Pair
from shx_core.text import tidy_text

MOST_ENTRIES = 30
"""Of a character's skills, of their characteristics, and of their items."""
MOST_NAME = 40


def whole(what: str, value: object, least: int, most: int, rule: str | None = None) -> int:
    if type(value) is not int or not least <= value <= most:
        raise RuleError(
            f"{what} is a whole number from {least} to {most}{'' if rule else '.'}", rule
        )
    return value


def switch(what: str, value: object) -> bool:
    if type(value) is not bool:
        raise RuleError(f"{what} is either on or off.")
    return value


def label(what: str, text: object) -> str:
    if tidy := tidy_text(what, text, MOST_NAME):
        return tidy
    raise RuleError(f"{what} cannot be empty.")


def labels(what: str, texts: object) -> tuple[str, ...]:
    if not isinstance(texts, list | tuple) or len(texts) > MOST_ENTRIES:
        raise RuleError(f"A character has a list of at most {MOST_ENTRIES} {what}s.")
    return tuple(label(f"The name of each {what}", text) for text in texts)


def ratings(what: str, table: object) -> dict[str, int]:
    if not isinstance(table, Mapping):
        raise RuleError(f"Each {what} is a name with a number.")
    names = labels(what, list(table))
    if len({name.casefold() for name in names}) < len(names):
        raise RuleError(f"A character cannot have the same {what} twice.")
    return {
        n: whole(f"“{n}”", value, -8, 8) for n, value in zip(names, table.values(), strict=True)
    }


def pair(what: str, dice: object, sides: int, rule: str | None = None) -> Pair:
    if not isinstance(dice, list | tuple) or len(dice) != 2:
        raise RuleError(f"{what} are two d{sides}{'' if rule else '.'}", rule)
    first, second = (whole(f"A d{sides}", die, 1, sides, rule) for die in dice)
    return first, second

"""The word that decides a game's map, cards and dice."""

import os

from shx_core.errors import RuleError
from shx_core.text import tidy_text

MOST_SEED = 64

_SYLLABLES = [first + vowel for first in "bdfghklmnprstvwy" for vowel in "aeio"]


def tidy_seed(seed: object) -> str:
    tidy = tidy_text("A seed", str(seed) if type(seed) is int else seed, MOST_SEED)
    if not tidy:
        raise RuleError("A seed cannot be empty.")
    return tidy


def fresh_seed() -> str:
    """A word that can be said aloud. This is the only draw that no seed decides."""
    return "".join(_SYLLABLES[byte % len(_SYLLABLES)] for byte in os.urandom(4))

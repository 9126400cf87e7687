"""Effects, by what they act on."""

from shx_core.verbs.effects import dice, kit, land, story, time

__all__ = ["dice", "kit", "land", "story", "time"]

"""Effects, by what they act on."""

from shx_core.verbs.effects import dice, fight, kit, land, story, time

__all__ = ["dice", "fight", "kit", "land", "story", "time"]

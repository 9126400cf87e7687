"""Every verb that a pack may write, each with its grammar, meaning, words, worth and reference.

Importing the package declares them all.
"""

from shx_core.verbs import effects, goals, habits, perks, subjects, triggers

__all__ = ["effects", "goals", "habits", "perks", "subjects", "triggers"]

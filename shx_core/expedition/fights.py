"""A fight is a run of challenge rolls (C8), bent by the foe's habits."""

from functools import lru_cache

from shx_core.expedition.state import Scene
from shx_core.model.cards import Challenge, Foe

MOST_ROUNDS = 6


def skill_and_rating(challenge: Challenge, scene: Scene) -> tuple[str, int]:
    """What this round tests, and how hard."""
    skill, rating = challenge.skill, challenge.rating
    for habit in scene.card.foe.habits if scene.card.foe else ():
        skill = habit.skill(skill, scene.round)
        rating = habit.rating(rating, scene.round, scene.wounds)
    return skill, rating


@lru_cache(maxsize=256)
def rounds(foe: Foe) -> int:
    """How many rounds it fights before it breaks off."""
    return min([MOST_ROUNDS, *(habit.rounds(MOST_ROUNDS) for habit in foe.habits)])


def wounds_after(foe: Foe, wounds: int, amount: int, bid: int | None) -> int:
    """The wounds dealt in all, after so many more in a round with this bid, or with no roll."""
    if bid is not None:
        for habit in foe.habits:
            amount = habit.wounds(amount, bid)
    return max(0, min(foe.wounds, wounds + amount))

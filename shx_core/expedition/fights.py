"""A fight is a run of challenge rolls (C8), bent by the foe's habits."""

from shx_core.expedition.state import Scene
from shx_core.packs.model import Challenge, Foe
from shx_core.packs.phrases import Do, Effects, Fights

MOST_ROUNDS = 6


def skill_and_rating(challenge: Challenge, scene: Scene) -> tuple[str, int]:
    """What this round tests, and how hard."""
    skill, rating = challenge.skill, challenge.rating
    for habit in scene.card.foe.habits if scene.card.foe else ():
        match habit.verb:
            case Fights.PER_ROUND:
                rating += habit.amount * scene.round
            case Fights.PER_WOUND:
                rating += habit.amount * scene.wounds
            case Fights.ALTERNATES if scene.round % 2:
                skill = habit.name
    return skill, rating


def rounds(foe: Foe) -> int:
    """How many rounds it fights before it breaks off."""
    return min([MOST_ROUNDS, *(h.amount for h in foe.habits if h.verb is Fights.LEAVES)])


def wounds_after(foe: Foe, wounds: int, amount: int, bid: int) -> int:
    """The wounds dealt in all, after a `wound` effect in a round with this bid."""
    if amount > 0:
        if any(habit.verb is Fights.ARMOUR and bid < habit.amount for habit in foe.habits):
            return wounds
        amount += sum(habit.verb is Fights.BRITTLE and bid >= habit.amount for habit in foe.habits)
    return max(0, min(foe.wounds, wounds + amount))


def wounds_after_all(foe: Foe, wounds: int, effects: Effects, bid: int) -> int:
    """The same, after every `wound` among these effects."""
    for effect in effects:
        if effect.verb is Do.WOUND:
            wounds = wounds_after(foe, wounds, effect.amount, bid)
    return wounds

"""A row of the balance table: its figures, each with its target, and what to try if it misses."""

from collections.abc import Sequence
from math import inf, nextafter
from typing import NamedTuple


class Figure(NamedTuple):
    """It should be from `low` to `high`. `margin` is half its 95% interval, or 0 if not known."""

    label: str
    value: float
    margin: float
    remedy: str
    low: float = -inf
    high: float = inf
    is_share: bool = True

    @property
    def met(self) -> bool:
        return self.low <= self.value <= self.high


class Row(NamedTuple):
    question: str
    target: str
    measured: str
    figures: Sequence[Figure]

    @property
    def met(self) -> bool:
        return all(figure.met for figure in self.figures)

    @property
    def advice(self) -> str:
        missed = (figure for figure in self.figures if not figure.met)
        said = (_REMEDIES[each.remedy][each.value > each.high] for each in missed)
        return " ".join(dict.fromkeys(said))


def under(limit: float) -> float:
    return nextafter(limit, -inf)


def over(limit: float) -> float:
    return nextafter(limit, inf)


def _either(remedy: str) -> tuple[str, str]:
    return remedy, remedy


_REMEDIES = {
    "home": (
        "A strong player dies too often: soften the worst failures, or add food and healing.",
        "A strong player is too safe: add large, sudden stakes, and tempt them deeper with "
        "steeper points.",
    ),
    "random": _either("Carelessness goes unpunished: make failures past ring 2 cost Health."),
    "max-bid": _either(
        "Bidding everything does too well: add petty challenges early, to drain it, and a few "
        "grave ones deep."
    ),
    "no-bid": _either("Bidding nothing does too well: give more food, and make failures hurt."),
    "turn-at": _either(
        "One fixed depth does as well as judgement: put a real price at the far end, such as "
        "higher Risk, or a heart that costs Health."
    ),
    "turning": _either("Most games turn back at one depth: flatten the points around that ring."),
    "shortest-path": _either(
        "Any way is as good as another: make terrains differ more in `discovery`, and add "
        "landmarks that are worth a detour."
    ),
    "empty-handed": _either("Specimens can be ignored: raise their `worth`, or give them perks."),
    "hoarder": _either(
        "The first specimens are as good as any: make deep ones worth more, and burden some."
    ),
    "heedless": _either("The mover can be ignored: start it sooner, or make its perks cost more."),
    "begun": _either("Too few games have a story: lower `thread_turns`, or loosen its `when`."),
    "ended": _either(
        "Stories are left hanging: bring a closing scene with `soon`, and have it `finish`."
    ),
    "surges": _either("Surges crowd out mutations: weaken them, or give mutations better perks."),
    "wanted": (
        "Some gifts are hardly ever taken: make them better, or lighten their burden.",
        "Some gifts are always taken: give them a drawback.",
    ),
    "forced": _either(
        "Too many deaths come with no decision: turn a card's plain loss of Health into a "
        "challenge or a choice."
    ),
    "by Health": _either("Too few die of wounds: make more failures cost Health."),
    "by X": _either("Too few are lost to X: lower `hours` under [risk], or add `check` to cards."),
    "x offers": (
        "Offers that cost X are refused: add options that pay well for `x +1`.",
        "Offers that cost X are always taken: make them pay less.",
    ),
    "strong": _either("Few grow past the first cap: give Stamina and Health after a rise in X."),
    "background": (
        "One background lags: give it a better skill, or an item.",
        "One background leads: take away a skill, or an item.",
    ),
    "turns": (
        "Games are too short: add a ring, or make the deep ones safer and richer.",
        "Games are too long: take out a ring, or make Risk rise faster.",
    ),
    "actions": _either("Games take too many actions: let more cards ask nothing."),
    "new": _either("It is soon used up: write more cards, or `variant` texts, for each ring."),
    "level": _either("A level is no harder than the one before: give it a real cost."),
    "last grade": (
        "The last grade is too deadly: soften a twist.",
        "The last grade is too safe: add danger to a twist, with points that tempt into it.",
    ),
    "story": (
        "The story is over too soon: add a letter, or set harder tasks.",
        "The story takes too long: set easier tasks, or lower each letter's `patience`.",
    ),
}
"""For a figure that is too low, and for one that is too high."""

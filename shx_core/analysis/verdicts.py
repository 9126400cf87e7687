"""A review, in plain words."""

from typing import NamedTuple

from shx_core.analysis.review import Decision, Review
from shx_core.expedition.state import Phase
from shx_core.view.view import View
from shx_core.view.words import counted, heading, place_name

_CLOSE = 1.0
"""Points of difference below which a decision was too close to call."""


class Verdict(NamedTuple):
    title: str
    text: str


class Reckoning(NamedTuple):
    """Whole points that add up, and a sentence on them."""

    expected: int
    choice: int
    luck: int
    verdict: str


def decision_words(decision: Decision) -> Verdict:
    view, dice = decision.view, decision.view.trackers
    if view.scene:
        title = view.scene.card.name
    elif view.phase is Phase.GIFT:
        title = f"{view.pack.words['x']} rises"
    else:
        title = place_name(view.pack, view.here.site)
    held = f"With Stamina {dice.stamina}, Health {dice.health} and {view.pack.words['x']} {dice.x}"
    points = counted(round(abs(decision.lead)), "point")
    if abs(decision.lead) < _CLOSE:
        worth = "would have been about as good"
    elif decision.lead < 0:
        worth = f"was worth about {points} more"
    else:
        worth = f"would have cost about {points}"
    taken, other = _deed(view, decision.taken), _deed(view, decision.other)
    return Verdict(title, f"{held}, you chose to {taken}. To {other} {worth}.")


def reckoning_words(review: Review) -> Reckoning:
    expected, choice = round(review.expected), round(review.choice)
    luck = round(review.expected + review.choice + review.luck) - expected - choice
    notable = max(3, expected / 8)
    played = "Your choices gave a good deal away" if -choice > notable else "You chose well"
    if abs(luck) <= notable:
        fortune = "and the dice and the cards were about fair"
    else:
        joint = "and" if (luck > 0) == (-choice <= notable) else "but"
        fortune = f"{joint} the dice and the cards were {'kind' if luck > 0 else 'against you'}"
    return Reckoning(expected, choice, luck, f"{played}, {fortune}.")


def _deed(view: View, action: str) -> str:
    match action.split(":"):
        case ["roll", push, bid]:
            pushed = f"push {push} and " if push != "0" else ""
            return pushed + (f"bid {bid}" if bid != "0" else "bid nothing")
        case ["move", site]:
            way = heading(view.here, view.chart[site])
            going = {"homeward": "head for home", "either way": "step back"}.get(way, f"go {way}")
            return f"{going} ({place_name(view.pack, view.chart[site].site)})"
    label = next(offered.label for offered in view.actions if offered.id == action)
    return f"take “{label}”" if action.startswith("choose:") else label[0].lower() + label[1:]

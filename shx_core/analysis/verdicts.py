"""A review, in plain words."""

from typing import Literal, NamedTuple, assert_never

from shx_core.analysis.downfall import Cause, Gamble, Misfortune, Overreach, Slip, cause_of_loss
from shx_core.analysis.review import CLOSE, Decision, Review
from shx_core.expedition.state import Phase
from shx_core.model.events import Checked
from shx_core.model.story import Ending
from shx_core.session.record import Moment, Session
from shx_core.text import percent
from shx_core.view.deeds import two_deeds
from shx_core.view.epilogue import fate_name
from shx_core.view.words import place_name

Fortune = Literal["kind", "cruel", "about fair"]

Judged = Literal["a slip", "a close call", "well chosen"]

_NOTABLE_LUCK = 0.6
"""In standard deviations, so that about a quarter of games pass it each way."""
_LEAST_NOTABLE = 3


class Verdict(NamedTuple):
    title: str
    judged: Judged
    text: str


class Reckoning(NamedTuple):
    """In whole points. `rest` is what neither measure explains: the planner's own error."""

    expected: int
    choice: int
    luck: int
    rest: int
    score: int
    verdict: str
    loss: str
    """How and when the game was lost, and what did it, if it was."""


def decision_words(decision: Decision) -> Verdict:
    view, dice, words = decision.view, decision.view.trackers, decision.view.pack.words
    if view.scene:
        title = view.scene.card.name
    elif view.phase is Phase.GIFT:
        title = f"{words['x']} rises"
    else:
        title = place_name(view.pack, view.here.site)
    held = f"With {words['stamina']} {dice.stamina}, {words['health']} {dice.health}"
    held += f" and {words['x']} {dice.x}"
    points = view.pack.counted(round(abs(decision.lead)), "point")
    judged: Judged
    if abs(decision.lead) < CLOSE:
        judged, worth = "a close call", "would have been about as good"
    elif decision.lead < 0:
        judged, worth = "a slip", f"was worth about {points} more"
    else:
        judged, worth = "well chosen", f"would have cost about {points}"
    taken, other = two_deeds(view, decision.taken, decision.other)
    return Verdict(title, judged, f"{held}, you chose to {taken}. To {other} {worth}.")


def fortune(review: Review) -> Fortune:
    if abs(review.luck) <= max(_LEAST_NOTABLE, _NOTABLE_LUCK * review.usual_luck):
        return "about fair"
    return "kind" if review.luck > 0 else "cruel"


def reckoning_words(session: Session, review: Review) -> Reckoning:
    figures = review.expected, review.choice, review.luck, review.score
    expected, choice, luck, score = map(round, figures)
    cause = cause_of_loss(session, review)
    loss = [_ending_words(session.moments[-1])] if session.state.is_lost else []
    loss += [_cause_words(cause)] if cause else []
    rest = score - expected - choice - luck
    return Reckoning(expected, choice, luck, rest, score, _verdict(review, cause), " ".join(loss))


def _verdict(review: Review, cause: Cause | None) -> str:
    careless = -review.choice > max(_LEAST_NOTABLE, review.expected / 8)
    if careless and review.score > review.expected:
        played, careless = "You beat par with more still to be had", False
    elif careless:
        played = "Your choices gave a good deal away"
    elif cause and not isinstance(cause, Misfortune):
        played = "The risks that you took were fair ones"
    else:
        played = "You chose well" if review.decisions else "You have made no choice yet"
    if not review.usual_luck:
        return f"{played}."
    dice = fortune(review)
    if dice != "cruel" and isinstance(cause, Misfortune):
        return f"{played}, and your luck held until the end."
    joint = "and" if dice == "about fair" or (dice == "cruel") == careless else "but"
    return f"{played}, {joint} the dice and the cards were {dice}."


def _ending_words(last: Moment) -> str:
    end, guard = last.state, last.state.pack.guard
    assert end.result
    words = end.pack.words
    how = f"were lost to {words['x']}" if end.result.ending is Ending.X else "died of wounds"
    how = f"came to “{fate_name(end)}”" if end.finale else how
    where = f"{end.pack.counted(end.here.home, 'hour')} from" if end.here.home else "at"
    ending = f"You {how} in turn {end.turn}, {where} the {words['gate']}"
    if guard and any(isinstance(event, Checked) and event.guarded for event in last.events[-3:]):
        return f"{ending}, paying the price of {guard.name}."
    return f"{ending}."


def _cause_words(cause: Cause) -> str:
    match cause:
        case Gamble(view, taken, risk, safer, safer_risk):
            did, might = two_deeds(view, taken, safer)
            return (
                f"A choice did it: to {did} had a {percent(risk)}% chance of ending so, "
                f"against {percent(safer_risk)}% to {might}."
            )
        case Overreach(mark):
            return (
                f"A choice did it: after turn {mark.turn} you went on, with the way home "
                f"at {percent(mark.chance)}%."
            )
        case Slip(decision):
            did, might = two_deeds(decision.view, decision.taken, decision.other)
            return (
                f"Your choices did it, above all in turn {decision.view.turn}, when you chose "
                f"to {did} and not to {might}."
            )
        case Misfortune(mark):
            chance = percent(mark.chance)
            return f"Luck did it: after turn {mark.turn} the way home stood at {chance}%."
        case _:
            assert_never(cause)

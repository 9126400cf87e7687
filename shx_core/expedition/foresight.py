"""What could come of an action: the same rules, run on what the player knows, for every case."""

from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction

from shx_core.expedition import reckoning, turn
from shx_core.expedition.actions import Act, Bid
from shx_core.expedition.chance import Case, Decider, every_case
from shx_core.expedition.interpreter import Draft, GameOver
from shx_core.expedition.state import Standing
from shx_core.model.events import Closed
from shx_core.model.phrases import Effect, Effects

Cases = list[Case[Draft]]


def foresee(standing: Standing, action: Act) -> Cases:
    """Up to the check that closes the turn."""
    return _cases(standing, lambda draft: turn.perform(draft, action))


def foresee_whole(standing: Standing, action: Act) -> Cases:
    """With that check."""

    def whole(draft: Draft) -> None:
        turn.perform(draft, action)
        turn.close(draft)

    return _cases(standing, whole)


def foresee_effects(standing: Standing, effects: Iterable[Effect]) -> Cases:
    listed = list(effects)
    return _cases(standing, lambda draft: draft.apply(listed))


def is_payable(standing: Standing, price: Effects) -> bool:
    """Whether every part of it can be paid in full, by one who lives."""
    return not price or all(
        not draft.state.result and not draft.short for draft, *_ in foresee_effects(standing, price)
    )


def win_chance(standing: Standing, first: Bid) -> Fraction:
    """Of a whole fight, for one who goes on bidding as much, or all they have left, and stays."""
    known: dict[Hashable, Fraction] = {}

    def rolling(standing: Standing, bid: Bid) -> Fraction:
        cases = foresee(standing, bid)
        return sum((c.chance * after(c.result) for c in cases if c.weight), Fraction(0))

    def after(draft: Draft) -> Fraction:
        state, closed = draft.state, [e.how for e in draft.events if type(e) is Closed]
        if closed or state.result or not state.scene:  # Another card may follow the fight.
            return Fraction("won" in closed)
        key = state.scene, state.trackers, reckoning.present_terms(state)
        if key not in known:
            known[key] = rolling(state, Bid(0, min(first.bid, state.trackers.most_bid)))
        return known[key]

    return rolling(standing, first)


def _cases(standing: Standing, rule: Callable[[Draft], None]) -> Cases:
    def run(chance: Decider) -> Draft:
        draft = Draft(standing, chance)
        try:  # noqa: SIM105 (the planner's innermost loop)
            rule(draft)
        except GameOver:
            pass
        return draft

    return every_case(run)

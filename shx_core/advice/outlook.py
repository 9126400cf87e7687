"""The worth of an action that can be taken now: the rules are run, and a judge weighs each case."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache

from shx_core.advice.prospects import Prospect, Prospector
from shx_core.expedition.actions import Act, Bid, answers
from shx_core.expedition.fights import rounds, skill_and_rating, wounds_after
from shx_core.expedition.foresight import foresee
from shx_core.expedition.reckoning import present_terms
from shx_core.expedition.state import Scene, Standing
from shx_core.model.events import Event
from shx_core.model.pack import Resolution
from shx_core.rules.trackers import TOP

_FAIR = 0.6
_SPARE_ROUNDS = 1


class Outlook:
    """`judge` says what a prospect is worth once its card is done with."""

    def __init__(self, prospector: Prospector, judge: Callable[[Prospect], float]) -> None:
        self._read, self._judge = prospector.read, judge
        self._judged: dict[Prospect, float] = {}
        self._scenes: dict[tuple[object, ...], tuple[float, Prospect]] = {}

    def answers(self, standing: Standing, *, pushing: bool = True) -> dict[Act, float]:
        """To the present card. No push is larger than its bid needs.

        Once a bid is large enough to tell, none is tried past one that has made things worse.
        """
        worths: dict[Act, float] = {}
        spare, rising, last = standing.trackers.most_bid, True, -1.0
        for action in answers(standing):
            if type(action) is not Bid:
                worths[action] = self.of_action(standing, action)
            elif (
                rising
                and action.push == max(0, action.bid - spare)
                and (pushing or not action.push)
            ):
                worth = worths[action] = self.of_action(standing, action)
                rising, last = worth >= last or not _tells(standing, action.bid), worth
        return worths

    def of_action(self, standing: Standing, action: Act) -> float:
        worth = 0.0
        for draft, weight, among, _ in foresee(standing, action):
            if weight:
                worth += weight / among * self.of(draft.state, draft.events, draft.closing)
        return worth

    def of(self, state: Standing, events: Iterable[Event], due: bool = False) -> float:
        """If a card awaits, by a good answer to it. `due`: the turn's check is still to be made."""
        if state.result:
            return state.result.score
        prospect = self._read(state, events, due)
        if not state.scene:
            return self._done_with(prospect)
        # A fight meets the same round again and again with only the points changed.
        key = _likeness(state.scene), prospect[1:]
        if key not in self._scenes:
            self._scenes[key] = self._answered(state), prospect
        worth, like = self._scenes[key]
        if like.points == prospect.points or not self._done_with(like):
            return worth
        return worth * self._done_with(prospect) / self._done_with(like)

    def _answered(self, standing: Standing) -> float:
        """A fight has too many cases for every bid: it is none, or the least that tells."""
        assert standing.scene
        if not standing.scene.card.foe:
            return max(self.answers(standing, pushing=False).values())
        legal = answers(standing)
        bids = [action for action in legal if type(action) is Bid and not action.push]
        telling = next((bid for bid in bids[1:] if _tells(standing, bid.bid)), bids[-1])
        others = [action for action in legal if type(action) is not Bid]
        return max(
            self.of_action(standing, each) for each in dict.fromkeys([bids[0], telling, *others])
        )

    def _done_with(self, prospect: Prospect) -> float:
        if (worth := self._judged.get(prospect)) is None:
            worth = self._judged[prospect] = self._judge(prospect)
        return worth


@lru_cache(maxsize=256)
def _likeness(scene: Scene) -> Hashable:
    """Rounds are alike if they ask the same roll, and leave time enough to win."""
    challenge, foe = scene.card.challenge, scene.card.foe
    if not challenge or not foe:
        return scene
    time = min(rounds(foe) - scene.round, foe.wounds - scene.wounds + _SPARE_ROUNDS)
    return scene.card, scene.wounds, skill_and_rating(challenge, scene), time


def _tells(standing: Standing, bid: int) -> bool:
    """Whether it gives a fair chance, and is past any bid that a foe's habit might ask for."""
    assert standing.scene
    foe, terms = standing.scene.card.foe, present_terms(standing)
    if foe and wounds_after(foe, 0, 1, bid) < wounds_after(foe, 0, 1, TOP - 1):
        return False
    return _is_fair(standing.pack.resolution, terms.rating, terms.bonus, bid)


@lru_cache(maxsize=1024)
def _is_fair(resolution: Resolution, rating: int, bonus: int, bid: int) -> bool:
    odds = resolution.odds(rating, bonus, bid)
    return sum(chance for outcome, chance in odds.items() if outcome.succeeded) > _FAIR

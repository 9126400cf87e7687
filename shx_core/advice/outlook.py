"""The worth of an action that can be taken now: the rules are run, and a judge weighs each case."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache

from shx_core.advice.prospects import Prospect, Prospector
from shx_core.expedition.actions import Act, Bid
from shx_core.expedition.fights import rounds, skill_and_rating, wounds_after
from shx_core.expedition.foresight import foresee
from shx_core.expedition.legal import answers, takes
from shx_core.expedition.reckoning import present_terms
from shx_core.expedition.state import Scene, Standing
from shx_core.model.events import Event, Met, Result
from shx_core.model.resolution import Resolution
from shx_core.model.tree import Deed
from shx_core.rules.dice import pass_chance
from shx_core.rules.trackers import TOP

_FAIR = 0.6
_SPARE_ROUNDS = 1
_CARDS_AHEAD = 3
_HURT = 3
"""The Health above which no escape is looked for."""


class Outlook:
    """`judge` says what a prospect is worth once its card is done with, and `ended`, a result.

    One who `keeps` their specimens does not throw one down.
    """

    def __init__(
        self,
        prospector: Prospector,
        judge: Callable[[Prospect], float],
        ended: Callable[[Result], float],
        *,
        keeps: bool,
    ) -> None:
        self._read, self._judge, self._ended, self._keeps = prospector.read, judge, ended, keeps
        self._depth = 0
        self._judged: dict[Prospect, float] = {}
        self._scenes: dict[tuple[object, ...], tuple[float, Prospect]] = {}

    def answers(self, standing: Standing, *, pushing: bool = True) -> dict[Act, float]:
        """To the present card. No push is larger than its bid needs.

        Once a bid is large enough to tell, none is tried past one that has made things worse.
        """
        worths: dict[Act, float] = {}
        spare, rising, last = standing.trackers.most_bid, True, -1.0
        for action in self._answers(standing):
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

    def of(self, state: Standing, events: Sequence[Event], due: bool = False) -> float:
        """If a card awaits, by a good answer to it. `due`: the turn's check is still to be made."""
        if state.result:
            return self._ended(state.result)
        if state.at_hand and not state.scene and any(map(_offers_a_prize, events)):
            return self._taking(state, due)
        prospect = self._read(state, events, due)
        if not state.scene:
            return self._done_with(prospect)
        if self._depth == _CARDS_AHEAD:
            return self._done_with(prospect._replace(check_due=True))
        # A fight meets the same round again and again with only the points changed.
        key = _likeness(state.scene), prospect[1:], state.pack.format > 1 and _memory(state)
        if key not in self._scenes:
            self._scenes[key] = self._answered(state), prospect
        worth, like = self._scenes[key]
        if like.points == prospect.points or not self._done_with(like):
            return worth
        return worth * self._done_with(prospect) / self._done_with(like)

    def _answered(self, standing: Standing) -> float:
        """Fights and scenes have too many cases for every bid: it is none, or one that tells."""
        assert standing.scene
        card, legal = standing.scene.card, self._answers(standing)
        if standing.pack.format == 1 and not card.foe:
            return max(self.answers(standing, pushing=False).values())
        if card.challenge:
            bids = [action for action in legal if type(action) is Bid and not action.push]
            telling = next((bid for bid in bids[1:] if _tells(standing, bid.bid)), bids[-1])
            legal = [bids[0], telling, *(action for action in legal if type(action) is not Bid)]
        self._depth += not card.foe
        worth = max(self.of_action(standing, each) for each in dict.fromkeys(legal))
        self._depth -= not card.foe
        return worth

    def _taking(self, standing: Standing, due: bool) -> float:
        """A specimen that an answer has led to is weighed with its burden, or left."""
        left = standing.copy()
        left.at_hand = ""
        taken = (
            sum(
                w / among * self.of(d.state, d.events, due)
                for d, w, among, _ in foresee(standing, take)
            )
            for take in takes(standing)
        )
        return max([self.of(left, (), due), *taken])

    def _answers(self, standing: Standing) -> list[Act]:
        dice = standing.trackers
        in_danger = dice.health <= _HURT or dice.x >= TOP - 1
        return answers(standing, escaping=in_danger and not self._keeps)

    def _done_with(self, prospect: Prospect) -> float:
        if (worth := self._judged.get(prospect)) is None:
            worth = self._judged[prospect] = self._judge(prospect)
        return worth


def _offers_a_prize(event: Event) -> bool:
    return type(event) is Met and event.follows and event.card.specimen is not None


def _memory(standing: Standing) -> Hashable:
    marks = [each for each in standing.values.items() if each[0].startswith(Deed.MARK)]
    return *marks, standing.following, standing.kit.items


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
    return _is_fair(terms.resolution, terms.rating, terms.bonus, bid, terms.third_die)


@lru_cache(maxsize=1024)
def _is_fair(resolution: Resolution, rating: int, bonus: int, bid: int, third_die: bool) -> bool:
    return pass_chance(resolution.odds(rating, bonus, bid, third_die)) > _FAIR

"""Puts a worth, in points expected at the gate, on each action that is worth considering."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import product

from shx_core.advice import plans
from shx_core.advice.arrivals import on_arrival
from shx_core.advice.outlook import Outlook
from shx_core.advice.plans import DEEPEST, Plan
from shx_core.advice.prospects import Prospect, Prospector, contract_credit
from shx_core.advice.routes import Routes
from shx_core.expedition import reckoning
from shx_core.expedition.actions import Act, Guard, Leave, Move, Use, legal_actions
from shx_core.expedition.foresight import foresee_effects
from shx_core.expedition.maps import GATE
from shx_core.expedition.state import Phase, Place, Standing
from shx_core.model.pack import RINGS, Pack
from shx_core.model.phrases import Effects, Perk
from shx_core.model.tree import Deed
from shx_core.verbs.perks import RISES_A_RISK

_HUNGRY = 3
"""The Stamina at which food is eaten, so that a cost in Stamina is not paid in Health."""
_USUAL_DEPTH = 10
_PLANS_KEPT = 3
_HOURS_APART = 2
_NUDGE = 1e-6


class Planner:
    """One standing, weighed. It plans to go no deeper than `limit` steps from the gate."""

    def __init__(
        self, standing: Standing, limit: int = DEEPEST, stake: float = 0, at: Place | None = None
    ) -> None:
        """`stake` is added to the points carried: a large one plays for survival alone.

        With `at`, the outlook judges from that neighbour, for any card that it might hold.
        """
        self.standing, self.pack, self._place = standing, standing.pack, at or standing.here
        self._stake = stake
        self._routes = Routes(standing, limit)
        self._plans: dict[tuple[str, int, int, bool], list[Plan]] = {}
        home = self._place.home
        onward = max(0, min(limit, _USUAL_DEPTH) - home) if standing.turn < DEEPEST else 0
        self._prospector = Prospector(standing, self._place, home + 2 * onward, _is_usual)
        self._now = self._prospector.read(standing)
        self.outlook = Outlook(self._prospector, self._judge_roughly if at else self._judge)

    def worths(self) -> dict[Act, float]:
        """An item or the guard is listed only when it should be used now."""
        standing, legal = self.standing, legal_actions(self.standing)
        if standing.phase is Phase.GIFT:
            return {gift: self.outlook.of_action(standing, gift) for gift in legal}
        worths = self.outlook.answers(standing) if standing.scene else self._walks(legal)
        best, stances = max(worths.values()), dict[Act, float]()
        for action in legal:
            if isinstance(action, Use) and (worth := self._use(action, best)) > best:
                stances[action] = worth
            elif isinstance(action, Guard) and self._wants_guard(worths) == action.on:
                stances[action] = best + _NUDGE
        return worths | stances

    def study(self) -> Iterator[None]:
        """Fill the tables that `worths` will need, pausing often."""
        tables, here = plans.usual_tables(self.pack), self.standing.here
        for ring, discoveries in product(RINGS, (True, False)):
            yield from tables.study(ring, discoveries=discoveries)
        ways = here.paths if self.standing.phase is Phase.WALK else ()
        hour = self._now.hour
        for place, then in (here, hour), *((self.standing.chart[s], hour + 1) for s in ways):
            for course, _ in self._routes.courses(place):
                yield from plans.study(self.pack, course, then)

    def _judge(self, prospect: Prospect) -> float:
        some = self._plans_from(self._place, prospect.hour, prospect.steps, prospect.check_due)
        return plans.worth(self.pack, prospect, some)

    def _judge_roughly(self, prospect: Prospect) -> float:
        """Each hour needs tables of its own, and a deck can lead to many. Two stand for all."""
        hour = self._now.hour + 1
        soon = self._judge(prospect._replace(hour=hour))
        if prospect.hour == hour:
            return soon
        late = self._judge(prospect._replace(hour=hour + _HOURS_APART))
        return max(0.0, soon + (late - soon) * (prospect.hour - hour) / _HOURS_APART)

    def _use(self, action: Use, best: float) -> float:
        standing, helps = self.standing, self.pack.items[action.item].worth(self.pack)
        needed = (helps.stamina > 0 and standing.trackers.stamina <= _HUNGRY) or helps.health > 0
        if standing.site == GATE or (helps.bonus and standing.phase is not Phase.CHALLENGE):
            return 0.0
        if not (helps.bonus or needed) and (standing.scene or helps.stamina > 0):
            return 0.0
        gained = self.outlook.of_action(standing, action) - self.outlook.of(standing, ())
        return best + gained + (2 * _NUDGE if needed and not standing.scene else -_NUDGE)

    def _wants_guard(self, worths: dict[Act, float]) -> bool:
        moves = [action for action in worths if isinstance(action, Move)]
        place = self.standing.chart[max(moves, key=worths.__getitem__).site]
        if place.site.id == GATE or not self.pack.guard:
            return self.standing.guarded
        now = self._now
        some = self._plans_from(place, now.hour + 1)
        paid = sum(
            p * plans.worth(self.pack, each, some) for p, each in self._after(self.pack.guard.price)
        )
        return paid > plans.worth(self.pack, now._replace(rises=now.rises + 1), some)

    def _after(self, effects: Effects) -> list[tuple[float, Prospect]]:
        """Each way of living through these, and its chance."""
        if not effects:
            return [(1, self._now)]
        unguarded = self.standing.copy()
        unguarded.guarded = False  # Or a change of stance would change the case for it.
        return [
            (weight / among, self._prospector.read(draft.state, draft.events))
            for draft, weight, among, _ in foresee_effects(unguarded, effects)
            if not draft.state.result
        ]

    def _walks(self, legal: list[Act]) -> dict[Act, float]:
        """Where nothing else tells two steps apart, the one nearer home is better."""
        standing, home = self.standing, reckoning.carried(self.standing) + self._stake
        worths: dict[Act, float] = {}
        for action in legal:
            if isinstance(action, Leave) or action == Move(GATE):
                worths[action] = home
            elif isinstance(action, Move):
                place = standing.chart[action.site]
                ways = self._after(on_arrival(standing, place, 1))
                worth = sum(chance * self._step(prospect, place) for chance, prospect in ways)
                worths[action] = worth - place.home * _NUDGE / 100
        return worths

    def _step(self, now: Prospect, place: Place) -> float:
        """The worth of walking to a neighbour, over the cards that it may hold."""
        standing, pack, site = self.standing, self.pack, place.site
        start, tables = plans.cell_of(now), plans.usual_tables(pack)
        skills = pack.backgrounds[standing.kit.background].skills
        risk = reckoning.risk(pack, standing.kit, site.ring, site.terrain, now.hour)
        risk -= reckoning.risk(pack, standing.kit, site.ring, "", now.hour)
        now = now._replace(
            energy=now.energy + 0.1 * skills.get(pack.terrains[site.terrain].skill, 0),
            rises=now.rises + RISES_A_RISK * risk,
        )
        carried = now.points
        if site.landmark and not place.visits:
            carried += contract_credit(standing, Deed.VISIT + site.landmark)
        some = self._plans_from(place, now.hour + 1)
        some = nlargest(_PLANS_KEPT, some, key=lambda p: (carried + p.gain) * p.chances[start])
        lesser = plans.chance(pack, now, some[0].chances) - some[0].chances[start]
        worth, finding = 0.0, place.discovery_faces(pack) / 6
        for found, share in (True, finding), (False, 1 - finding):
            if share:
                spread = tables.spreads(site.ring, found)[start]
                points = carried + (self._routes.points(place) if found else 0)
                worth += share * max(
                    (points + plan.gain) * (spread.mean(plan.chances) + lesser) for plan in some
                )
        return max(0.0, worth * now.share)

    def _plans_from(self, place: Place, hour: int, steps: int = 0, due: bool = True) -> list[Plan]:
        key = place.site.id, hour, steps, due
        if key not in self._plans:
            self._plans[key] = [
                Plan(self._stake + points, plans.chances(self.pack, course, hour)[not due])
                for course, points in self._routes.courses(place, steps)
            ]
        return self._plans[key]


def _is_usual(pack: Pack, perk: Perk) -> bool:
    """The tables are for the usual run of perks, which cost neither Health nor X."""
    worth = perk.worth(pack)
    return worth.health >= 0 and not worth.x

"""Puts a worth, in points expected at the gate, on each action that is worth considering."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from heapq import nlargest
from statistics import fmean

from shx_core.advice import plans, pursuit, tolls
from shx_core.advice.appraisal import harms, placed_worth, points_from
from shx_core.advice.grid import shifted
from shx_core.advice.outlook import Outlook
from shx_core.advice.plans import Plan
from shx_core.advice.prospects import Prospect, Prospector, aids_worth, contract_credit
from shx_core.advice.routes import routes_from
from shx_core.expedition import reckoning
from shx_core.expedition.actions import Act, Drop, Guard, Leave, Move, Take, Use
from shx_core.expedition.arrivals import Arrival, arrival
from shx_core.expedition.dealing import brought_by_mover
from shx_core.expedition.foresight import foresee_effects
from shx_core.expedition.legal import legal_actions, uses
from shx_core.expedition.maps import GATE
from shx_core.expedition.state import Phase, Place, Standing
from shx_core.model.cards import Item
from shx_core.model.events import Result
from shx_core.model.kit import Kit
from shx_core.model.pack import Pack
from shx_core.model.phrases import RISES_A_RISK, Effects, Perk, Worth
from shx_core.model.story import Ending, Gait
from shx_core.model.tree import Deed
from shx_core.rules.shx import x_odds

_HUNGRY = 3
"""The Stamina at which food is eaten, so that a cost in Stamina is not paid in Health."""
_SHORT_OF_THE_HEART = 2
"""The steps by which the usual game is."""
_WORTH_A_PRESS = 0.4
"""The least gain, in points, for which a specimen is taken, dropped or spent."""
_WORTH_A_USE = 1.5
"""The least for which anything is spent on a foe or a pursuer, since another may come."""
_SAVED = 2
"""No specimen saves more than one part in so many of what is at stake on the way."""
_WORTH_AN_AID = 0.05
"""The share of the points carried that must be at stake, for an aid to be used."""
_AFTER_A_LOST_STEP = 0.9
_PLANS_KEPT = 3
_HOURS_APART = 2
_NUDGE = 1e-6


class Planner:
    """One standing, weighed. It plans to go no deeper than `limit` steps from the gate."""

    def __init__(
        self,
        standing: Standing,
        limit: int | None = None,
        stake: float = 0,
        at: Place | None = None,
        *,
        keeps: bool = False,
    ) -> None:
        """`stake` is added to the points carried: a large one plays for survival alone.

        With `at`, the outlook judges from that neighbour, for any card that it might hold. One who
        `keeps` their specimens never drops, spends or throws one.
        """
        self.standing, self.pack, self._place = standing, standing.pack, at or standing.here
        self._stake, self._keeps, deepest = stake, keeps, plans.deepest(self.pack)
        self._plans: dict[tuple[str, int, int, bool, tolls.Tolls], list[Plan]] = {}
        limit, home = deepest if limit is None else limit, self._place.home
        turn_at = min(limit, deepest - _SHORT_OF_THE_HEART)
        onward = max(0, turn_at - home) if standing.turn < deepest else 0
        self._prospector = Prospector(standing, self._place, home + 2 * onward, _is_usual)
        self._now = self._prospector.read(standing)
        self._routes = routes_from(standing, limit, self._now.hour)
        judge = self._judge_roughly if at else self._judge
        self.outlook = Outlook(self._prospector, judge, self._ended, keeps=keeps)

    def best(self) -> Act:
        """The best of `worths`, found sooner."""
        asides = {} if self.standing.scene else self._asides
        worths = asides or self.worths()
        return max(worths, key=worths.__getitem__)

    def worths(self) -> dict[Act, float]:
        """What takes no time is listed only when it should be done now."""
        best = max(self._answers.values())
        worths = self._answers | {action: best + gain for action, gain in self._asides.items()}
        for action in self._legal:
            if isinstance(action, Guard) and self._wants_guard(self._answers) == action.on:
                worths[action] = best + _NUDGE
        return worths

    def gained(self, action: Act) -> float:
        """By one that takes no time."""
        return self.outlook.of_action(self.standing, action) - self._as_it_is

    @cached_property
    def _legal(self) -> list[Act]:
        """Without the answers to a card."""
        return uses(self.standing) if self.standing.scene else legal_actions(self.standing)

    @cached_property
    def _answers(self) -> dict[Act, float]:
        standing = self.standing
        if standing.phase is Phase.GIFT:
            return {gift: self.outlook.of_action(standing, gift) for gift in self._legal}
        if standing.scene:
            return self.outlook.answers(standing)
        # A change of guard is an action of its own, and leaves every walk worth what it was.
        key = (
            self._stake,
            standing.kit,
            standing.trackers,
            standing.hunter,
            *standing.values.items(),
        )
        if key not in self._routes.weighed:
            self._routes.weighed[key] = self._walks(self._legal)
        return self._routes.weighed[key]

    @cached_property
    def _as_it_is(self) -> float:
        return self.outlook.of(self.standing, ())

    @cached_property
    def _at_stake(self) -> float:
        """What the present card, or else the danger on the way home, stands to cost."""
        if self.standing.scene:
            return self._judge(self._now._replace(check_due=True)) - max(self._answers.values())
        some = self._plans_from(self._place, self._now.hour, 0, False, self._now.tolls)
        start, points = plans.cell_of(self._now), self._now.points
        gain, chances = max(some, key=lambda plan: (points + plan.gain) * plan.chances[start])
        return (points + gain) * (1 - chances[start])

    @cached_property
    def _asides(self) -> dict[Act, float]:
        """The gain from each that should be done now. A specimen is spent sooner than swapped."""
        gains = {a: self._gain(a) for a in self._legal if isinstance(a, Use | Take | Drop)}
        good: dict[Act, float] = {action: gain for action, gain in gains.items() if gain > 0}
        swap = max(good, key=good.__getitem__, default=None)
        if isinstance(swap, Take) and Use(swap.instead) in gains:
            spent = self.gained(Use(swap.instead)) - self.gained(Drop(swap.instead))
            good |= {Use(swap.instead): good[swap] + spent} if spent > 0 else {}
        return good

    def study(self) -> Iterator[None]:
        """Fill the tables that `worths` will need, pausing often."""
        yield from plans.usual_tables(self.pack).study_all()
        here, hour = self.standing.here, self._now.hour
        ways = here.paths if self.standing.phase is Phase.WALK else ()
        for place, then in (here, hour), *((self.standing.chart[s], hour + 1) for s in ways):
            for course, _ in self._routes.courses(place):
                yield from plans.study(self.pack, course, then)

    def _judge(self, prospect: Prospect) -> float:
        hour, steps, due = prospect.hour, prospect.steps, prospect.check_due
        some = self._plans_from(self._place, hour, steps, due, prospect.tolls)
        return plans.worth(self.pack, prospect, some)

    def _ended(self, result: Result) -> float:
        return result.score + self._stake * (result.ending is Ending.HOME)

    def _judge_roughly(self, prospect: Prospect) -> float:
        """Each hour needs tables of its own, and a deck can lead to many. Two stand for all."""
        hour = self._now.hour + 1
        soon = self._judge(prospect._replace(hour=hour))
        if prospect.hour == hour:
            return soon
        late = self._judge(prospect._replace(hour=hour + _HOURS_APART))
        return max(0.0, soon + (late - soon) * (prospect.hour - hour) / _HOURS_APART)

    def _gain(self, action: Use | Take | Drop) -> float:
        """From doing it now. Below 0, or 0, if it should wait."""
        if isinstance(action, Use) and not self.pack.items[action.item].points:
            return self._gain_by_using(action)
        if (self._keeps and action != Take()) or not self._may_help(action):
            return 0.0
        return self.gained(action) - _WORTH_A_PRESS

    def _gain_by_using(self, action: Use) -> float:
        standing, helps = self.standing, self.pack.items[action.item].worth(self.pack)
        needed = (helps.stamina > 0 and standing.trackers.stamina <= _HUNGRY) or helps.health > 0
        if standing.foe and _is_for_fights(self.pack.items[action.item]):
            return self.gained(action) - _WORTH_A_USE
        if standing.site == GATE or (helps.bonus and standing.phase is not Phase.CHALLENGE):
            return 0.0
        if not (helps.bonus or needed) and (standing.scene or helps.stamina > 0):
            return 0.0
        if standing.hunter and not needed and _is_for_pursuit(self.pack.items[action.item]):
            return self.gained(action) - _WORTH_A_USE
        saves = self.pack.format > 1 and (helps.bonus or helps.rises) and not needed
        if saves and self._at_stake < _WORTH_AN_AID * self._now.points:
            return 0.0
        return self.gained(action) + (2 * _NUDGE if needed and not standing.scene else -_NUDGE)

    def _may_help(self, action: Use | Take | Drop) -> bool:
        """Nothing is given up that is worth more than is at stake."""
        pack, standing = self.pack, self.standing
        if isinstance(action, Take):
            return True
        item = pack.items[action.item if isinstance(action, Use) else action.specimen]
        if standing.site == GATE or standing.phase is Phase.CHOICE:
            return False
        if isinstance(action, Drop):
            return _is_burden(pack, item) and self._at_stake > _SAVED * item.points
        does = _use_worth(pack, item)
        fits = max(does.stamina, does.health, does.bonus) > 0 if standing.scene else does.bonus <= 0
        fits |= bool(standing.foe) and _is_for_fights(item)
        return fits and self._at_stake > (1 if standing.scene else _SAVED) * item.points

    def _wants_guard(self, worths: dict[Act, float]) -> bool:
        moves = [action for action in worths if isinstance(action, Move)]
        place = self.standing.chart[max(moves, key=worths.__getitem__).site]
        if place.site.id == GATE or not self.pack.guard:
            return self.standing.guarded
        now = self._now
        some = self._plans_from(place, now.hour + 1, tolled=now.tolls)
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
                there = arrival(standing, action.site)
                ways = self._after(there.effects)
                worth = sum(
                    chance * self._step(prospect, place, there) for chance, prospect in ways
                )
                worths[action] = worth - place.home * _NUDGE / 100
        return worths

    def _step(self, now: Prospect, place: Place, there: Arrival) -> float:
        """The worth of walking to a neighbour, over the cards that it may hold."""
        standing, pack, site = self.standing, self.pack, place.site
        if there.strides:
            used = aids_worth(there.standing).rises - aids_worth(standing).rises
            now = now._replace(rises=now.rises + used)
            return plans.worth(pack, now, self._plans_from(place, now.hour, 0, False, now.tolls))
        start, tables = plans.cell_of(now), plans.usual_tables(pack)
        skills = pack.backgrounds[standing.kit.background].skills
        kit = there.standing.kit
        now = now._replace(
            energy=now.energy + 0.1 * skills.get(pack.terrains[site.terrain].skill, 0),
            rises=now.rises + _extra_rises(pack, kit, place, now.hour),
        )
        now = self._with_mover(now, there.standing) if pack.mover else now
        carried = now.points
        if site.landmark and not place.visits:
            carried += contract_credit(standing, Deed.VISIT + site.landmark)
            carried += placed_worth(pack, site.landmark)
        some = self._plans_from(place, now.hour + 1, tolled=now.tolls)
        if pack.is_moved(Gait.FOLLOWS) or pack.is_moved(Gait.SWEEPS):
            some = self._hurried(some, place, carried)
        some = nlargest(_PLANS_KEPT, some, key=lambda p: (carried + p.gain) * p.chances[start])
        lesser = plans.chance(pack, now, some[0].chances) - some[0].chances[start]
        if caught := brought_by_mover(there.standing):
            carried += fmean(points_from(pack, card) for card in caught)
            lives = (tables.after_one_of(caught, start, plan.chances) + lesser for plan in some)
            worth = max((carried + plan.gain) * p for plan, p in zip(some, lives, strict=True))
            return max(0.0, worth * now.share)
        worth, finding = 0.0, place.discovery_faces(pack) / 6
        find = self._routes.points(place, kit) - plans.swept_points(pack, site.ring)
        for found, share in (True, finding), (False, 1 - finding):
            if share:
                spread = tables.spreads(site.ring, found)[start]
                points = carried + find * found
                worth += share * max(
                    (points + plan.gain) * (spread.mean(plan.chances) + lesser) for plan in some
                )
        return max(0.0, worth * now.share)

    def _hurried(self, some: list[Plan], place: Place, carried: float) -> list[Plan]:
        """The tables do not know where a mover will be, so a step aside seems to be rid of it.

        Mostly it only puts off the meeting. Each step that a plan loses costs a share of its worth.
        """
        here = self.standing.here
        inward, outward = place.inwardness - here.inwardness, here.home - place.home
        hurried = []
        for plan, (course, _) in zip(some, self._routes.courses(place), strict=True):
            lost = 1 - (inward if course.turn_at > course.depth else max(inward, outward))
            worth = (carried + plan.gain) * _AFTER_A_LOST_STEP ** max(0, lost)
            hurried.append(plan._replace(gain=worth - carried))
        return hurried

    def _with_mover(self, now: Prospect, there: Standing) -> Prospect:
        """With what a step does to the danger from it."""
        standing, turns = self.standing, self._prospector.turns
        rises = pursuit.threat_after_step(there, standing, turns)
        rises -= pursuit.threat(standing, standing, turns)
        exposed = pursuit.exposure(self.pack).times(there.kit.covered)
        return now._replace(
            energy=now.energy + exposed.stamina,
            health=now.health + exposed.health,
            rises=now.rises + rises + exposed.rises + exposed.x,
        )

    def _plans_from(
        self, place: Place, hour: int, steps: int = 0, due: bool = True, tolled: tolls.Tolls = ()
    ) -> list[Plan]:
        key = place.site.id, hour, steps, due, tolled
        if key not in self._plans:
            self._plans[key] = some = []
            for course, points in self._routes.courses(place, steps):
                table = plans.chances(self.pack, course, hour)[not due]
                if tolled and any(toll := tolls.after(tolled, course.turns)):
                    table = shifted(table, 0, *toll)
                some.append(Plan(self._stake + points, table))
        return self._plans[key]


def _extra_rises(pack: Pack, kit: Kit, place: Place, hour: int) -> float:
    """From a site's own Risk, beside what the tables suppose."""
    site = place.site
    risk = reckoning.risk(pack, kit, site.ring, site.terrain, hour)
    if pack.is_moved(Gait.SWEEPS):
        unseen = kit._replace(covered=False)
        usual = pack.clock.risk(hour, pack.rings[site.ring].risk, 0)
        risk += usual - reckoning.risk(pack, unseen, site.ring, "", hour)
        return float(x_odds(max(1, risk))) - plans.swept_rises(pack, site.ring, hour)
    if pack.mover:
        kit = kit._replace(covered=plans.is_covered(pack, place.home, hour + 1))
    return RISES_A_RISK * (risk - reckoning.risk(pack, kit, site.ring, "", hour))


@lru_cache(maxsize=256)
def _use_worth(pack: Pack, item: Item) -> Worth:
    return Worth.total(effect.likely_worth(pack) for effect in item.use)


@lru_cache(maxsize=256)
def _is_burden(pack: Pack, item: Item) -> bool:
    return any(harms(pack, perk) for perk in item.perks)


def _is_for_fights(item: Item) -> bool:
    return any(effect.only_in_fights for effect in item.use)


def _is_for_pursuit(item: Item) -> bool:
    return any(effect.hinders for effect in item.use)


def _is_usual(pack: Pack, perk: Perk) -> bool:
    """The tables are for the usual run of perks, which cost no Health, and bring X no nearer."""
    worth = perk.worth(pack)
    return worth.health >= 0 and not worth.x and worth.rises <= 0

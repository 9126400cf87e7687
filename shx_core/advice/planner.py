"""Puts a worth, in points expected at the gate, on each action that is worth considering."""

from collections.abc import Iterator
from functools import cached_property
from itertools import product

from shx_core.advice import plans
from shx_core.advice.fates import restores
from shx_core.advice.grid import cell
from shx_core.advice.plans import DEEPEST, STEPS_A_RING, Course, Plan, Walker
from shx_core.advice.prospects import Foresight, Prospect, contract_credit
from shx_core.advice.survival import discovery_chance, mean_bonus, survival
from shx_core.expedition import reckoning
from shx_core.expedition.actions import legal_actions
from shx_core.expedition.maps import GATE
from shx_core.expedition.outfit import perks
from shx_core.expedition.state import Phase, Place, Standing
from shx_core.packs.model import RINGS
from shx_core.packs.phrases import Aim, Do, Has

_LONGEST_DETOUR = 3
_POINTS_PER_STAMINA = 2.0
_HUNGRY = 2
"""The Stamina at which food is eaten, so that a cost in Stamina is not paid in Health."""
_NUDGE = 1e-6


class Planner:
    """One standing, weighed. It plans to go no deeper than `limit` steps from the gate."""

    def __init__(self, standing: Standing, limit: int = DEEPEST, stake: float = 0) -> None:
        """`stake` is added to the points carried: a large one plays for survival alone."""
        self.standing, self.pack = standing, standing.pack
        self._limit, self._stake = limit, stake
        risk = sum(perk.amount for _, perk in perks(self.pack, standing.kit, Has.RISK))
        bonus = round(mean_bonus(self.pack, standing.kit))
        self._walker = Walker(self.pack, bonus, max(-1, min(risk, 1)))
        self._plans: dict[tuple[str, int, int], list[Plan]] = {}
        self._trails: dict[str, float] = {}
        self.foresight = Foresight(standing, self._judge)

    def worths(self) -> dict[str, float]:
        """By action id. An item or the guard is listed only when it should be used now."""
        standing, now = self.standing, self.foresight.now
        if standing.phase is Phase.GIFT:
            return self._gifts()
        worths = self._moves(now) if standing.phase is Phase.WALK else self.foresight.answers(now)
        best = max(worths.values())
        for action in legal_actions(standing):
            kind, _, item = action.partition(":")
            if kind == "use" and (worth := self._use(item, best)) > best:
                worths[action] = worth
            elif kind == "guard" and self._wants_guard(worths) != standing.guarded:
                worths[action] = best + _NUDGE
        return worths

    def worth_of_roll(self, action: str) -> float:
        """Of any legal roll, such as one that pushes further than its bid needs."""
        _, push, bid = action.split(":")
        return self.foresight.roll(int(push), int(bid))

    def study(self) -> Iterator[None]:
        """Fill the tables that `worths` will need, pausing often."""
        tables, here = survival(self.pack, self._walker.bonus), self.standing.here
        for ring, discoveries in product(RINGS, (True, False)):
            yield from tables.study(ring, discoveries=discoveries)
        hour, places = self.foresight.now.hour, [self.standing.chart[s] for s in here.paths]
        for place, then in (here, hour), *((place, hour + 1) for place in places):
            for course, _ in self._courses(place, max(1, min(place.home, DEEPEST))):
                yield from plans.study(self._walker, course, then)

    def _judge(self, prospect: Prospect) -> float:
        here = self.standing.here
        return self._worth(prospect, self._plans_from(here, prospect.hour, prospect.steps))

    def _worth(self, prospect: Prospect, some: list[Plan]) -> float:
        return plans.worth(self.pack, prospect, some)

    def _gifts(self) -> dict[str, float]:
        foresight, here = self.foresight, self.standing.here
        inbound = self.standing.turn < DEEPEST
        turns = here.home + (2 * max(0, min(self._limit, 10) - here.home) if inbound else 0)
        return {
            f"choose:{gift.id}": foresight.worth(
                foresight.gaining(foresight.after(foresight.now, gift.effects), gift.perks, turns)
            )
            for gift in self.standing.gifts
        }

    def _use(self, item: str, best: float) -> float:
        standing, foresight, use = self.standing, self.foresight, self.pack.items[item].use
        used = foresight.using(foresight.now, item)
        if not used.trackers:
            return 0.0
        if standing.scene:
            boost = sum(effect.amount for effect in use if effect.verb is Do.NEXT_ROLL)
            used = used._replace(energy=0.0) if boost else used
            return max(foresight.answers(used, boost).values()) - _NUDGE
        if standing.site == GATE or any(effect.verb is Do.NEXT_ROLL for effect in use):
            return 0.0
        stamina, health = restores(use)
        needed = (stamina > 0 and standing.trackers.stamina <= _HUNGRY) or health > 0
        gained = foresight.worth(used) - foresight.worth(foresight.now)
        return best + gained + (2 * _NUDGE if needed else -_NUDGE)

    def _wants_guard(self, moves: dict[str, float]) -> bool:
        guard, foresight = self.pack.guard, self.foresight
        assert guard
        onward = max((move for move in moves if move.startswith("move:")), key=moves.__getitem__)
        place, now = self.standing.chart[onward.removeprefix("move:")], foresight.now
        if place.site.id == GATE:
            return self.standing.guarded
        some = self._plans_from(place, now.hour + 1)
        paid, risen = foresight.after(now, guard.price), now._replace(rises=now.rises + 1)
        return bool(paid.trackers) and self._worth(paid, some) > self._worth(risen, some)

    def _moves(self, now: Prospect) -> dict[str, float]:
        standing = self.standing
        ways = [standing.site] if standing.looping else standing.here.paths
        worths = {f"move:{site}": self._step(now, standing.chart[site]) for site in ways}
        if standing.site == GATE:
            worths["leave"] = now.points + self._stake
        return worths

    def _step(self, now: Prospect, place: Place) -> float:
        """The worth of walking to a neighbour, over the cards that it may hold."""
        standing, pack, site = self.standing, self.pack, place.site
        if site.id == GATE:
            return now.points + self._stake
        if place.hazard and not perks(pack, standing.kit, Has.SURE_FOOTED):
            now = self.foresight.after(now, pack.hazard)
        if site.landmark and not place.visits:
            now = self.foresight.after(now, pack.landmarks[site.landmark].effects)
            now = now._replace(points=now.points + contract_credit(standing, Aim.VISIT, site.landmark))
        here = [perk for _, perk in perks(pack, standing.kit, Has.ON_TERRAIN, Has.RISK_IN)]
        here = [perk for perk in here if perk.name == site.terrain]
        now = self.foresight.gaining(now, here, len(pack.terrains))
        if not (dice := now.trackers):
            return 0.0

        start = cell(dice.stamina + now.food, dice.health + now.salves, dice.x)
        tables, finding = survival(pack, self._walker.bonus), discovery_chance(pack, place)
        skill = pack.backgrounds[standing.kit.background].skills.get(pack.terrains[site.terrain].skill)
        now = now._replace(energy=now.energy + 0.1 * (skill or 0))
        some = self._plans_from(place, now.hour + 1)
        worth = 0.0
        for found, share in (True, finding), (False, 1 - finding):
            if share:
                spread = tables.deck(site.ring, discoveries=found)[start]
                points = now.points + (self._points(place) if found else 0)
                plan = max(some, key=lambda p: (points + p.gain) * spread.mean(p.chances))
                lesser = plans.chance(pack, now, plan.chances) - plan.chances[start]
                worth += share * (points + plan.gain) * (spread.mean(plan.chances) + lesser)
        return worth * now.share

    def _points(self, place: Place) -> float:
        """For a discovery there."""
        standing, site = self.standing, place.site
        points = reckoning.discovery_points(self.pack, standing.kit, site.ring, site.terrain)
        extras = plans.points_at(self.pack, site.ring, 1) - self.pack.rings[site.ring].points
        credit = contract_credit(standing, Aim.FIND) + contract_credit(
            standing, Aim.FIND_IN, site.terrain
        )
        return points + extras + credit / 2

    def _plans_from(self, place: Place, hour: int, steps: int = 0) -> list[Plan]:
        key = place.site.id, hour, steps
        if key not in self._plans:
            depth = max(1, min(place.home + steps, DEEPEST))
            self._plans[key] = [
                Plan(
                    self._stake + plans.gain(self.pack, course) + prize + self._fee(course),
                    plans.chances(self._walker, course, hour),
                )
                for course, prize in self._courses(place, depth)
            ]
        return self._plans[key]

    def _courses(self, place: Place, depth: int) -> Iterator[tuple[Course, float]]:
        """Each course worth weighing, with the points that it brings beyond the usual."""
        home = Course(depth, depth)
        yield home, self._trail(place) - plans.gain(self.pack, Course(place.home, place.home))
        ahead = [p for p in self._near(place) if not p.visits and p.site.id != self.standing.site]
        if deeper := [self._promise(p) for p in ahead if p.home > place.home]:
            turns = {depth + 1, *range(STEPS_A_RING, DEEPEST, STEPS_A_RING), DEEPEST - 1}
            for turn_at in turns:
                if depth < turn_at <= min(self._limit, DEEPEST - 1):
                    yield Course(depth, turn_at), max(deeper)
        for site, prize in self._prizes.items():
            there, far = self.standing.chart[site].home, place.leads[site]
            turn_at = min(max(depth, there), DEEPEST)
            linger = max(0, far + there - (2 * turn_at - depth))
            if far and linger <= _LONGEST_DETOUR and there <= self._limit:
                # A detour is partly over old ground, so its steps do not pay in full.
                course = Course(depth, turn_at, linger)
                idle = plans.gain(self.pack, course) - plans.gain(self.pack, Course(depth, turn_at))
                yield course, prize - idle / 2

    def _near(self, place: Place) -> list[Place]:
        """Its neighbours. One that has not been walked to may lead deeper, though none shows."""
        near = [self.standing.chart[site] for site in place.paths]
        if not place.visits and place.home < DEEPEST and all(p.home <= place.home for p in near):
            unseen = place.site._replace(id="", ring=plans.ring_at(place.home + 1), terrain="")
            near.append(Place(unseen, place.home + 1, {}))
        return near

    def _promise(self, place: Place) -> float:
        """How many more points a site promises than is usual for its ring."""
        if not place.site.terrain:
            return 0.0
        ring = place.site.ring
        usual = plans.points_at(self.pack, ring, plans.usual_discovery(self.pack, ring))
        return discovery_chance(self.pack, place) * self._points(place) - usual

    def _trail(self, place: Place) -> float:
        """The points to be expected on the best of the shortest ways home from a site."""
        site, chart = place.site.id, self.standing.chart
        if site not in self._trails:
            outward = [chart[near] for near in place.paths if chart[near].home < place.home]
            ways = [
                self._trail(near) + discovery_chance(self.pack, near) * self._points(near)
                for near in outward
                if near.home
            ]
            if not ways or (not place.visits and len(outward) < 2):
                ways.append(plans.gain(self.pack, Course(place.home, place.home)) * 0.95)
            self._trails[site] = max(ways)
        return self._trails[site]

    def _fee(self, course: Course) -> float:
        goal = self.pack.contracts[self.standing.outfit.contract].goal
        if goal.verb is Aim.REACH and self.standing.deepest < goal.amount <= plans.ring_at(course.turn_at):
            return self.pack.contracts[self.standing.outfit.contract].points
        return 0.0

    @cached_property
    def _prizes(self) -> dict[str, float]:
        """What each landmark that has not yet paid is worth, in points."""
        prizes = {}
        for site in self.standing.here.leads:
            place = self.standing.chart[site]
            if not place.visits:
                landmark, now = self.pack.landmarks[place.site.landmark], self.foresight.now
                paid = self.foresight.after(now, (e for e in landmark.effects if e.verb is not Do.X))
                stamina, health = restores(landmark.effects)
                restored = stamina + paid.food - now.food + 2 * (health + paid.salves - now.salves)
                credit = contract_credit(self.standing, Aim.VISIT, landmark.id)
                prizes[site] = paid.points - now.points + credit + restored * _POINTS_PER_STAMINA
        return prizes

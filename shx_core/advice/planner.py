"""Puts a worth, in points expected at the gate, on each action that is worth considering."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import product

from shx_core.advice import plans
from shx_core.advice.fates import restores
from shx_core.advice.grid import cell
from shx_core.advice.plans import DEEPEST, Plan
from shx_core.advice.prospects import Foresight, Prospect, contract_credit
from shx_core.advice.routes import Routes
from shx_core.advice.survival import discovery_chance
from shx_core.expedition.actions import legal_actions
from shx_core.expedition.maps import GATE
from shx_core.expedition.outfit import perks
from shx_core.expedition.state import Phase, Place, Standing
from shx_core.packs.model import RINGS
from shx_core.packs.phrases import Aim, Do, Has

_HUNGRY = 3
"""The Stamina at which food is eaten, so that a cost in Stamina is not paid in Health."""
_PLANS_KEPT = 3
_NUDGE = 1e-6


class Planner:
    """One standing, weighed. It plans to go no deeper than `limit` steps from the gate."""

    def __init__(self, standing: Standing, limit: int = DEEPEST, stake: float = 0) -> None:
        """`stake` is added to the points carried: a large one plays for survival alone."""
        self.standing, self.pack = standing, standing.pack
        self._limit, self._stake = limit, stake
        self._routes = Routes(standing, limit)
        self._plans: dict[tuple[str, int, int], list[Plan]] = {}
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
        tables, here = plans.usual_tables(self.pack), self.standing.here
        for ring, discoveries in product(RINGS, (True, False)):
            yield from tables.study(ring, discoveries=discoveries)
        ways = here.paths if self.standing.phase is Phase.WALK else ()
        hour, places = self.foresight.now.hour, [self.standing.chart[site] for site in ways]
        for place, then in (here, hour), *((place, hour + 1) for place in places):
            for course, _ in self._routes.courses(place):
                yield from plans.study(self.pack, course, then)

    def _judge(self, prospect: Prospect) -> float:
        here = self.standing.here
        return plans.worth(
            self.pack, prospect, self._plans_from(here, prospect.hour, prospect.steps)
        )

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
        stamina, health = restores(use)
        boost = sum(effect.amount for effect in use if effect.verb is Do.NEXT_ROLL)
        needed = (stamina > 0 and standing.trackers.stamina <= _HUNGRY) or health > 0
        if standing.site == GATE or (boost and standing.phase is not Phase.CHALLENGE):
            return 0.0
        if not (boost or needed) and (standing.scene or stamina > 0):
            return 0.0
        used = foresight.using(foresight.now, item)
        if not used.trackers:
            return 0.0
        if standing.scene:
            used = used._replace(energy=0.0) if boost else used
            return max(foresight.answers(used, boost).values()) - _NUDGE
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
        if not paid.trackers:
            return False
        return plans.worth(self.pack, paid, some) > plans.worth(self.pack, risen, some)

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
            now = now._replace(
                points=now.points + contract_credit(standing, Aim.VISIT, site.landmark)
            )
        here = [perk for _, perk in perks(pack, standing.kit, Has.ON_TERRAIN, Has.RISK_IN)]
        here = [perk for perk in here if perk.name == site.terrain]
        now = self.foresight.gaining(now, here, len(pack.terrains)) if here else now
        if not (dice := now.trackers):
            return 0.0

        start = cell(dice.stamina + now.food, dice.health + now.salves, dice.x)
        tables, finding = plans.usual_tables(pack), discovery_chance(pack, place)
        skill = pack.backgrounds[standing.kit.background].skills.get(
            pack.terrains[site.terrain].skill
        )
        now = now._replace(energy=now.energy + 0.1 * (skill or 0))
        some = self._plans_from(place, now.hour + 1)
        some = nlargest(_PLANS_KEPT, some, key=lambda p: (now.points + p.gain) * p.chances[start])
        lesser = plans.chance(pack, now, some[0].chances) - some[0].chances[start]
        worth = 0.0
        for found, share in (True, finding), (False, 1 - finding):
            if share:
                spread = tables.spreads(site.ring, found)[start]
                points = now.points + (self._routes.points(place) if found else 0)
                worth += share * max(
                    (points + plan.gain) * (spread.mean(plan.chances) + lesser) for plan in some
                )
        return worth * now.share

    def _plans_from(self, place: Place, hour: int, steps: int = 0) -> list[Plan]:
        key = place.site.id, hour, steps
        if key not in self._plans:
            self._plans[key] = [
                Plan(self._stake + points, plans.chances(self.pack, course, hour))
                for course, points in self._routes.courses(place, steps)
            ]
        return self._plans[key]

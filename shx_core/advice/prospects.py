"""A standing, boiled down to what the tables of survival can weigh."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from operator import add, sub
from typing import NamedTuple

from shx_core.advice import pursuit
from shx_core.advice.appraisal import appraise, usual_encounter
from shx_core.advice.tolls import Tollkeeper, Tolls, are_taken
from shx_core.expedition import reckoning
from shx_core.expedition.carrying import perks, satchel
from shx_core.expedition.state import Place, Standing
from shx_core.model.events import Applied, Event
from shx_core.model.kit import Kit
from shx_core.model.pack import Pack
from shx_core.model.phrases import CHANCE_OF_A_CONDITION, Effect, Perk, Worth
from shx_core.model.story import Gait
from shx_core.model.tree import Add, Forfeit, Hold, Value, Wound
from shx_core.rules.shx import x_odds
from shx_core.rules.trackers import Trackers

_STAMINA_PER_BONUS = 0.6
_STAMINA_PER_CARD = 0.7
_TO_BE_HAD = 0.7
"""The share that is counted of a card to come, or of a specimen that is yet to be taken."""
_READ = Add, Forfeit, Hold, Wound
"""What is read off the state. Any other effect counts for the share that it declares."""


class Prospect(NamedTuple):
    """Floats are fractions of a die's face, for what has not yet come to a whole one."""

    points: float
    trackers: Trackers
    gifts_owed: int
    check_due: bool
    hour: int
    """By a mover that spreads, if there is one, and otherwise by the clock."""
    steps: int
    """Further from the gate."""
    food: int
    salves: int
    energy: float
    health: float
    rises: float
    share: float
    """Multiplies the worth, for things that the tables cannot follow."""
    tolls: Tolls = ()


class Prospector:
    """Reads standings that may follow from one, for a judge who stands at `place`.

    Perks are weighed for `turns` more turns, except those now held that the judge has `counted`.
    """

    def __init__(
        self,
        standing: Standing,
        place: Place,
        turns: int,
        counted: Callable[[Pack, Perk], bool],
    ) -> None:
        pack, kit, site = standing.pack, standing.kit, place.site
        self._pack, self._home = pack, place.home
        self.per_bonus = _STAMINA_PER_BONUS / pack.resolution.bid_worth
        self._weigh = partial(_weigh, pack, kit, counted, turns)
        self._spreads = pack.is_moved(Gait.SPREADS)
        self._first, self.turns = standing, turns
        self._tolls = Tollkeeper() if are_taken(pack) else None
        self._kit, self._held = kit, self._weigh(kit)
        self._contract = pack.errands[standing.outfit.contract]
        self._done, self._asked = reckoning.contract_progress(standing)
        self.rise = float(x_odds(reckoning.risk(pack, kit, site.ring, site.terrain, standing.hour)))

    def read(self, state: Standing, events: Iterable[Event] = (), due: bool = False) -> Prospect:
        """`due`: the turn's check is still to be made."""
        values, here, looping = state.values, state.chart[state.site], state.looping
        food, salves, held = self._held if state.kit is self._kit else self._weigh(state.kit)
        share = 1 + held.share
        for event in events:
            if type(event) is Applied and not event.idle and type(event.effect.tree) not in _READ:
                share += event.effect.worth(self._pack).share
        bonus = held.bonus + values.get(Value.NEXT_ROLL, 0)
        points = values.get(Value.POINTS, 0) + self._fee(state) + held.points
        hour = values.get(Value.HOUR, 0) - values.get(Value.STILL, 0)
        rises = held.x + held.rises + (looping - values.get(Value.WARD, 0)) * self.rise
        if self._pack.format > 1:
            aids = aids_worth(state)
            points = max(0, points + self._goods(state))
            hour += self._spreads * values.get(Value.MOVER, 0)
            bonus, rises = bonus + aids.bonus, rises + aids.rises
            rises += pursuit.threat(state, self._first, self.turns) if state.hunter else 0
        return Prospect(
            points,
            state.trackers,
            reckoning.gifts_owed(state),
            due and not here.shelter,
            max(0, hour),
            here.home - self._home,
            food,
            salves,
            held.stamina + bonus * self.per_bonus - looping * _STAMINA_PER_CARD,
            held.health,
            rises,
            share,
            self._tolls.of(state) if self._tolls else (),
        )

    def _goods(self, state: Standing) -> float:
        """The points of what is carried, of what is newly at hand, and of new cards to come."""
        pack, first = self._pack, self._first
        points: float = reckoning.item_points(pack, state.kit.items)
        if state.coming is not first.coming:
            new = (pack.cards[id] for id, turn in state.coming if (id, turn) not in first.coming)
            points += _TO_BE_HAD * sum(appraise(pack, card) - usual_encounter(pack) for card in new)
        if state.following and not state.scene:
            points += sum(appraise(pack, pack.cards[id]) for id in state.following)
        if state.at_hand and state.at_hand != first.at_hand:
            held = [item.points for item in satchel(pack, state.kit.items)]
            worst = min(held) if len(held) == pack.satchel else 0
            points += _TO_BE_HAD * max(0, pack.items[state.at_hand].points - worst)
        return points

    def _fee(self, state: Standing) -> float:
        """All of it once the goal is met, and until then a part for each deed done from now."""
        fee, done = self._contract.points, self._contract.goal.done(state)
        if done >= self._asked:
            return fee
        if done > self._done:
            return fee * (done - self._done) / (self._asked - self._done)
        # Some goals can be undone. One that had been met loses its whole fee, and no more.
        return fee * (done - self._done) / self._asked if self._done < self._asked else 0.0


def aids_worth(standing: Standing) -> Worth:
    """Of the effects that last until they are used, apart from those that the tables know."""
    return _aids_worth(standing.pack, *map(standing.values.get, _lasting()))


@lru_cache(maxsize=256)
def _aids_worth(pack: Pack, *amounts: int | None) -> Worth:
    held = zip(_lasting().values(), amounts, strict=True)
    return Worth.total(verb(amount).worth(pack) for verb, amount in held if amount)


@cache
def _lasting() -> dict[str, type[Effect]]:
    known = "", Value.STILL, Value.WARD, Value.NEXT_ROLL
    return {verb.status: verb for verb in Effect.verbs() if verb.status not in known}


def contract_credit(standing: Standing, *counters: str) -> float:
    """The part of the contract's fee that one more on these counts earns."""
    contract = standing.pack.errands[standing.outfit.contract]
    if contract.goal.counter not in counters:
        return 0.0
    done, asked = reckoning.contract_progress(standing)
    return contract.points / (asked - done) if done < asked else 0.0


@lru_cache(maxsize=2048)
def _weigh(
    pack: Pack, first: Kit, counted: Callable[[Pack, Perk], bool], turns: int, kit: Kit
) -> tuple[int, int, Worth]:
    """A kit's food, its salves, and what else it is worth, where the judge knows of `first`."""
    items, had = items_worth(pack, kit.items), items_worth(pack, first.items)
    held, known = _perks_worth(pack, kit, None), _perks_worth(pack, first, counted)
    lasting = [(now - was) * turns for now, was in zip(held, known, strict=True)]
    goods = [0, 0, *map(sub, items[2:], had[2:])]
    return int(items.stamina), int(items.health), Worth(*map(add, lasting, goods))


@lru_cache(maxsize=2048)
def _perks_worth(pack: Pack, kit: Kit, only: Callable[[Pack, Perk], bool] | None) -> Worth:
    """For a turn. Those of the mover and of marks are weighed elsewhere."""
    worths, apart = [], {mark.name for mark in pack.acting_marks}
    for source, perk in perks(pack, kit._replace(covered=False) if kit.covered else kit):
        when = perk.when
        fails = when and when.is_steady and when.text not in kit.holding
        if not fails and source not in apart and (not only or only(pack, perk)):
            worths.append(_perk_worth(pack, perk))
    return Worth.total(worths)


@lru_cache(maxsize=1024)
def _perk_worth(pack: Pack, perk: Perk) -> Worth:
    unsure = perk.when and not perk.when.is_steady
    return perk.worth(pack).times(CHANCE_OF_A_CONDITION if unsure else 1)


@lru_cache(maxsize=1024)
def items_worth(pack: Pack, items: tuple[str, ...]) -> Worth:
    return Worth.total(pack.items[id].worth(pack) for id in items)

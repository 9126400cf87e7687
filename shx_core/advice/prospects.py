"""A standing, boiled down to what the tables of survival can weigh."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import NamedTuple

from shx_core.expedition import reckoning
from shx_core.expedition.outfit import Kit, perks
from shx_core.expedition.state import Place, Standing
from shx_core.model.events import Applied, Event
from shx_core.model.pack import Pack
from shx_core.model.phrases import Perk, Worth
from shx_core.model.tree import Add, Hold, Value, Wound
from shx_core.rules.shx import x_odds
from shx_core.rules.trackers import Trackers

_STAMINA_PER_BONUS = 0.6
_STAMINA_PER_CARD = 0.7
_READ = Add, Hold, Wound
"""What is read off the state. Any other effect counts for the share that it declares."""


class Prospect(NamedTuple):
    """Floats are fractions of a die's face, for what has not yet come to a whole one."""

    points: float
    trackers: Trackers
    gifts_owed: int
    check_due: bool
    hour: int
    steps: int
    """Further from the gate."""
    food: int
    salves: int
    energy: float
    health: float
    rises: float
    share: float
    """Multiplies the worth, for things that the tables cannot follow."""


class Prospector:
    """Reads standings that may follow from one, for a judge who stands at `place`.

    Perks are weighed for `turns` more turns, except those now held that the judge has `counted`.
    """

    def __init__(
        self, standing: Standing, place: Place, turns: int, counted: Callable[[Pack, Perk], bool]
    ) -> None:
        pack, kit, site = standing.pack, standing.kit, place.site
        self._pack, self._home = pack, place.home
        self._per_bonus = _STAMINA_PER_BONUS / pack.resolution.bid_worth
        self._weigh = partial(_weigh, pack, kit, counted, turns)
        self._kit, self._held = kit, self._weigh(kit)
        self._contract = pack.contracts[standing.outfit.contract]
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
        return Prospect(
            values.get(Value.POINTS, 0) + self._fee(state) + held.points,
            state.trackers,
            reckoning.gifts_owed(state),
            due and not here.shelter,
            max(0, values.get(Value.HOUR, 0) - values.get(Value.STILL, 0)),
            here.home - self._home,
            food,
            salves,
            held.stamina + bonus * self._per_bonus - looping * _STAMINA_PER_CARD,
            held.health,
            held.x + held.rises + (looping - values.get(Value.WARD, 0)) * self.rise,
            share,
        )

    def _fee(self, state: Standing) -> float:
        """All of it once the goal is met, and until then a part for each deed done from now."""
        done = self._contract.goal.done(state.values, state.trackers)
        if done >= self._asked:
            return self._contract.points
        return self._contract.points * (done - self._done) / (self._asked - self._done)


def contract_credit(standing: Standing, *counters: str) -> float:
    """The part of the contract's fee that one more on these counts earns."""
    contract = standing.pack.contracts[standing.outfit.contract]
    if contract.goal.counter not in counters:
        return 0.0
    done, asked = reckoning.contract_progress(standing)
    return contract.points / (asked - done) if done < asked else 0.0


@lru_cache(maxsize=2048)
def _weigh(
    pack: Pack, first: Kit, counted: Callable[[Pack, Perk], bool], turns: int, kit: Kit
) -> tuple[int, int, Worth]:
    """A kit's food, its salves, and what else it is worth, where the judge knows of `first`."""
    held = Counter(perk for _, perk in perks(pack, kit))
    held.subtract(perk for _, perk in perks(pack, first) if counted(pack, perk))
    worths = [perk.worth(pack).times(count * turns) for perk, count in held.items() if count]
    items = items_worth(pack, kit.items)
    others = Worth.total([items, items_worth(pack, first.items).times(-1)])._replace(
        stamina=0, health=0
    )
    return int(items.stamina), int(items.health), Worth.total([others, *worths])


@lru_cache(maxsize=1024)
def items_worth(pack: Pack, items: tuple[str, ...]) -> Worth:
    return Worth.total(pack.items[id].worth(pack) for id in items)

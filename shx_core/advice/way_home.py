"""The safest known route to the gate, and the chance of surviving it."""

from collections.abc import Generator, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import product
from typing import NamedTuple

from shx_core.advice import plans
from shx_core.advice.arrivals import on_arrival, triggered
from shx_core.advice.fates import Player, tells
from shx_core.advice.grid import Table
from shx_core.advice.outlook import Outlook
from shx_core.advice.pauses import finished
from shx_core.advice.prospects import Prospect, Prospector, items_worth
from shx_core.advice.survival import ALIVE, Survival, mean_bonus, survival
from shx_core.expedition import reckoning
from shx_core.expedition.actions import Act, legal_actions
from shx_core.expedition.maps import GATE
from shx_core.expedition.state import Place, Standing
from shx_core.model.events import Concluded, Cue, Found
from shx_core.model.pack import RINGS, Ending, Pack
from shx_core.model.phrases import Effects, Perk, Trigger
from shx_core.model.tree import Value

SAFE, UNEASY = 0.9, 0.65

# The tables answer each card in one way, whatever the road ahead. A player who weighs it against
# that road does better, the more so the worse things look. These allowances are measured by play.
_CARE_AS_STAMINA = 0.5
_CARE_IN_PERIL = 0.22
_CHOICES_FOR_CARE = 2


class WayHome(NamedTuple):
    route: tuple[str, ...]
    """The sites still to be walked to, ending with the gate."""
    chance: float
    answer: Act | None = None
    """The safest answer to the present card, which the chance takes for granted."""


class _Turn(NamedTuple):
    ring: int
    finding: float
    risk: int
    on_arrival: Effects
    on_finding: Effects


def find_way_home(standing: Standing) -> Generator[None, None, WayHome]:
    """Pauses every few milliseconds, so that a page can answer clicks meanwhile."""
    if standing.result:
        return WayHome((), float(standing.result.ending is Ending.HOME))
    pack, route = standing.pack, safest_route(standing)
    tables = _own_tables(standing)
    sites = [standing.site] * standing.looping + list(route[:-1])
    turns = tuple(_turn(standing, site, step) for step, site in enumerate(sites, start=1))
    table: Table = ALIVE
    for index, turn in reversed(list(enumerate(turns))):
        for discoveries, share in (True, turn.finding), (False, 1 - turn.finding):
            if share:
                yield from tables.study(turn.ring, discoveries=discoveries)
        table = _surviving(tables, turns[index:])
        yield
    due = tables.before_check(table, _risk(standing, standing.here, 0)) if standing.scene else table
    prospector = Prospector(standing, standing.here, len(turns), _is_in_the_tables)
    # So are the checks that a ward spares, and the turn that a loop brings.
    counted = (standing.looping - standing.value(Value.WARD)) * prospector.rise
    choices = sum(_choice_share(pack, turn.ring) for turn in turns)
    care = _CARE_IN_PERIL * min(1, choices / _CHOICES_FOR_CARE)
    aids = items_worth(pack, standing.kit.items)

    def judge(prospect: Prospect) -> float:
        prospect = prospect._replace(rises=prospect.rises - counted + aids.rises)
        chance = plans.chance(pack, prospect, due if prospect.check_due else table)
        return float(chance ** (1 - care * (1 - chance)))

    outlook = Outlook(prospector, judge)
    if standing.scene:
        answer, chance = max(outlook.answers(standing).items(), key=lambda pair: pair[1])
        return WayHome(route, chance, answer)
    if standing.site == GATE and not standing.gifts:
        return WayHome(route, 1.0)
    gifts = legal_actions(standing) if standing.gifts else ()
    chances = [outlook.of_action(standing, gift) for gift in gifts] or [outlook.of(standing, ())]
    return WayHome(route, max(chances))


def way_home(standing: Standing) -> WayHome:
    return finished(find_way_home(standing))


def study_ahead(standing: Standing) -> Iterator[None]:
    """Fill the tables for the rings still to come, so that no later answer has to wait for them."""
    tables = _own_tables(standing)
    for ring, discoveries in product(RINGS, (True, False)):
        yield from tables.study(ring, discoveries=discoveries)
    for ring, discoveries in product(RINGS, (True, False)):  # The review's.
        yield from plans.usual_tables(standing.pack).study(ring, discoveries=discoveries)


def safest_route(standing: Standing) -> tuple[str, ...]:
    """Over the paths that the player has seen. Depth and hazards count for more than a step."""
    queue: list[tuple[float, str, tuple[str, ...]]] = [(0, standing.site, ())]
    done = set()
    while True:
        cost, site, route = heappop(queue)
        if site == GATE:
            return route
        if site not in done:
            done.add(site)
            for near in standing.chart[site].paths:
                place = standing.chart[near]
                danger = (
                    1
                    + place.site.ring / 10
                    + reckoning.is_costly(standing, place)
                    - place.shelter / 2
                )
                heappush(queue, (cost + danger, near, (*route, near)))


def _is_in_the_tables(_: Pack, perk: Perk) -> bool:
    return not isinstance(perk, Trigger) or issubclass(perk.on, Cue)


@lru_cache(maxsize=64)
def _choice_share(pack: Pack, ring: int) -> float:
    """Of a ring's encounters, those that ask the player anything."""
    deck = pack.deck(ring, discoveries=False)
    return sum(bool(card.challenge or card.options) for card in deck) / len(deck)


def _own_tables(standing: Standing) -> Survival:
    pack = standing.pack
    success, failure = (
        tuple(effect for effect in triggered(standing, Concluded(passed)) if tells(pack, effect))
        for passed in (True, False)
    )
    bonus = (
        round(mean_bonus(pack, standing.kit) * 2) / 2 + _CARE_AS_STAMINA * pack.resolution.bid_worth
    )
    return survival(pack, Player(bonus, success, failure))


def _turn(standing: Standing, site: str, step: int) -> _Turn:
    place = standing.chart[site]
    return _Turn(
        place.site.ring,
        place.discovery_faces(standing.pack) / 6,
        _risk(standing, place, step),
        on_arrival(standing, place, step),
        triggered(standing, Found(place.site.ring)),
    )


@lru_cache(maxsize=32)
def _surviving(tables: Survival, turns: tuple[_Turn, ...]) -> Table:
    """One way home mostly ends as the last one did, so the ends are kept."""
    if not turns:
        return ALIVE
    ring, finding, risk, arriving, on_finding = turns[0]
    later = tables.before_check(_surviving(tables, turns[1:]), risk)
    if on_finding and finding:
        found = tables.before_effects(tables.before_card(later, ring, 1), on_finding)
        pairs = zip(found, tables.before_card(later, ring, 0), strict=True)
        table: Table = [finding * a + (1 - finding) * b for a, b in pairs]
    else:
        table = tables.before_card(later, ring, finding)
    return tables.before_effects(table, arriving)


def _risk(standing: Standing, place: Place, step: int) -> int:
    if place.shelter or step + bool(standing.scene) <= standing.value(Value.WARD):
        return 1
    hour = standing.hour + max(0, step - standing.value(Value.STILL))
    return reckoning.risk(standing.pack, standing.kit, place.site.ring, place.site.terrain, hour)

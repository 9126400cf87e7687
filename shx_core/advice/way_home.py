"""The safest known route to the gate, and the chance of surviving it."""

from collections.abc import Generator, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from shx_core.advice import plans, pursuit, tolls
from shx_core.advice.appraisal import story_from
from shx_core.advice.fates import Player, tells
from shx_core.advice.grid import Table
from shx_core.advice.outlook import Outlook
from shx_core.advice.pauses import finished
from shx_core.advice.prospects import Prospect, Prospector, aids_worth, items_worth
from shx_core.advice.survival import ALIVE, Survival, mean_bonus, survival
from shx_core.expedition import mover, reckoning
from shx_core.expedition.actions import Act
from shx_core.expedition.arrivals import arrival, triggered
from shx_core.expedition.dealing import brought_by_mover
from shx_core.expedition.legal import legal_actions
from shx_core.expedition.maps import GATE
from shx_core.expedition.state import Place, Standing
from shx_core.model.cards import Card
from shx_core.model.conditions import allows
from shx_core.model.events import Concluded, Cue, Found, Result
from shx_core.model.pack import Pack
from shx_core.model.phrases import Effects, Perk, Trigger
from shx_core.model.story import Ending, Gait
from shx_core.model.tree import Value

SAFE, UNEASY = 0.9, 0.65
"""The least chances of getting home that are called so."""


class _Care(NamedTuple):
    by_x: tuple[float, ...]
    """Near the top, it is mostly checks that kill, and no care helps with those."""
    steepness: float


# The tables answer each card in one way, whatever the road ahead. A player who weighs it against
# that road does better, the more so the worse things look. These allowances are measured by play.
_CARE_AS_STAMINA = 0.5
_CARE_WITH_FOES = 0.2
"""In its place, for a pack with fights."""
_CARE_IN_PERIL = _Care((0.34, 0.32, 0.28, 0.24, 0.2, 0.14), 1)
_CARE_WITH_FAMILIES = _Care((0.8, 0.8, 0.78, 0.72, 0.62, 0.45), 1.8)
"""There, each rise gives more than the surge that the tables suppose."""
_CARE_BY_GAIT = {
    Gait.FOLLOWS: _Care((0.84, 0.82, 0.82, 0.74, 0.62, 0.48), 0.8),
    Gait.SWEEPS: _Care((0.62, 0.6, 0.56, 0.48, 0.41, 0.2), 0.2),
}
"""In place of that, where there is also a mover that care can dodge."""
_CHOICES_FOR_CARE = 2
_STEPS_TO_SLIP_BY = 2.5
_CATCHING_UP = 0.04
"""The rises that each step risks, ahead of a mover that follows and is not yet in the way."""
_SWEEP_FORESEEN = 0.8, 0.3
"""How far a mover that sweeps is known on the next steps. An hour lost moves it."""
_SWEPT = 0.2
"""The share of the later steps that are under it, for a player who avoids it."""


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
    story: tuple[tuple[Card, float], ...]
    """The cards that are coming, each with the chance that it takes this turn."""
    covered: float
    """The chance that the mover is on its site."""
    covered_risk: int


def find_way_home(standing: Standing) -> Generator[None, None, WayHome]:
    """For one who keeps their specimens. It pauses every few milliseconds."""
    if standing.result:
        return WayHome((), _got_home(standing.result))
    pack, route = standing.pack, safest_route(standing)
    tables = _own_tables(standing)
    turns = tuple(_turns(standing, [standing.site] * standing.looping + list(route[:-1])))
    table: Table = ALIVE
    for index, turn in reversed(list(enumerate(turns))):
        for discoveries, share in (True, turn.finding), (False, 1 - turn.finding):
            if share:
                yield from tables.study(turn.ring, discoveries=discoveries)
        table = _surviving(tables, turns[index:])
        yield
    due = (
        tables.before_check(table, _risk(standing, spared=bool(standing.value(Value.WARD))))
        if standing.scene
        else table
    )
    prospector = Prospector(standing, standing.here, len(turns), _is_in_the_tables)
    # The tables hold wards, a loop's turn and strides already, so a prospect's are taken off.
    counted = (standing.looping - standing.value(Value.WARD)) * prospector.rise
    counted += aids_worth(standing).rises
    exposed = pursuit.exposure(pack).times(sum(turn.covered for turn in turns))
    counted -= exposed.rises + exposed.x
    if standing.hunter and not any(turn.covered for turn in turns):
        counted -= _CATCHING_UP * len(turns)
    toll = tolls.after(prospector.read(standing).tolls, len(turns))
    choices = sum(_choice_share(pack, turn.ring) for turn in turns)
    by_x, steepness = _care_in(pack)
    care = by_x[standing.trackers.x - 1] * min(1, choices / _CHOICES_FOR_CARE)
    aids = items_worth(pack, standing.kit.items)

    def judge(prospect: Prospect) -> float:
        health, x = tolls.after(prospect.tolls, len(turns))
        prospect = prospect._replace(
            rises=prospect.rises - counted + aids.rises + x - toll.x,
            energy=prospect.energy + aids.bonus * prospector.per_bonus,
            health=prospect.health + health - toll.health,
        )
        chance = plans.chance(pack, prospect, due if prospect.check_due else table)
        return float(chance ** (1 - care * (1 - chance) ** steepness))

    outlook = Outlook(prospector, judge, _got_home, keeps=True)
    if standing.scene:
        answer, chance = max(outlook.answers(standing).items(), key=lambda pair: pair[1])
        return WayHome(route, min(1, chance), answer)
    if standing.site == GATE and not standing.gifts:
        return WayHome(route, 1.0)
    gifts = legal_actions(standing) if standing.gifts else ()
    chances = [outlook.of_action(standing, gift) for gift in gifts] or [outlook.of(standing, ())]
    return WayHome(route, min(1, max(chances)))


def way_home(standing: Standing) -> WayHome:
    return finished(find_way_home(standing))


def study_ahead(standing: Standing) -> Iterator[None]:
    """Fill the tables for the rings still to come, so that no later answer has to wait for them."""
    yield from _own_tables(standing).study_all()
    yield from plans.usual_tables(standing.pack).study_all()  # The review's.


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
                    + _dread(standing, place, len(route) + 1)
                    - place.shelter / 2
                )
                heappush(queue, (cost + danger, near, (*route, near)))


def _dread(standing: Standing, place: Place, hours: int) -> float:
    """Of the mover, in steps. Where one that follows will be is known only for the next."""
    if not mover.covers(standing, place, hours):
        return 0
    return _STEPS_TO_SLIP_BY if standing.hunter and hours == 1 else 0.5


def _got_home(result: Result) -> float:
    return float(result.ending is Ending.HOME)


def _is_in_the_tables(_: Pack, perk: Perk) -> bool:
    return not isinstance(perk, Trigger) or issubclass(perk.on, Cue)


@lru_cache(maxsize=64)
def _choice_share(pack: Pack, ring: int) -> float:
    """Of a ring's encounters, those that ask the player anything."""
    deck = pack.deck(ring, discoveries=False)
    return sum(card.asks for card in deck) / len(deck)


def _care_in(pack: Pack) -> _Care:
    if not pack.families:
        return _CARE_IN_PERIL
    return (pack.mover and _CARE_BY_GAIT.get(pack.mover.moves)) or _CARE_WITH_FAMILIES


def _own_tables(standing: Standing) -> Survival:
    pack, clear = standing.pack, _with_cover(standing, covered=False)
    success, failure = (
        tuple(effect for effect in triggered(clear, Concluded(passed)) if tells(pack, effect))
        for passed in (True, False)
    )
    care = _CARE_WITH_FOES if pack.counts["foes"] else _CARE_AS_STAMINA
    bonus = round(mean_bonus(pack, standing.kit) * 2) / 2 + care * pack.resolution.bid_worth
    return survival(pack, Player(bonus, success, failure, pack.timely / 6, homeward=True))


def _turns(standing: Standing, sites: list[str]) -> Iterator[_Turn]:
    wards, there = standing.value(Value.WARD) - bool(standing.scene), standing
    pack = standing.pack
    waiting = {card: 1.0 for id, _ in standing.coming for card in story_from(pack, pack.cards[id])}
    for ahead, site in enumerate(sites):
        arrived = arrival(there, site)
        there, place = arrived.standing, standing.chart[site]
        if not arrived.strides:
            finding = place.discovery_faces(pack) / 6
            covered = _cover(there, ahead)
            risk, covered_risk = (
                _risk(_with_cover(there, covered=each), spared=wards > 0)
                for each in (covered == 1, covered > 0)
            )
            caught = brought_by_mover(there)
            yield _Turn(
                place.site.ring,
                0 if caught else finding,
                risk,
                arrived.effects,
                triggered(there, Found()),
                tuple((card, 1 / len(caught)) for card in caught)
                or tuple(_story(there, waiting, 1 - finding)),
                covered,
                covered_risk,
            )
            wards -= 1


def _cover(there: Standing, ahead: int) -> float:
    """The chance of being under the mover on a site, after so many steps before it."""
    if not there.pack.is_moved(Gait.SWEEPS):
        return there.kit.covered
    sure = _SWEEP_FORESEEN[ahead] if ahead < len(_SWEEP_FORESEEN) else 0
    return _SWEPT + sure * (there.kit.covered - _SWEPT)


def _with_cover(standing: Standing, *, covered: bool) -> Standing:
    if standing.kit.covered == covered:
        return standing
    supposed = standing.copy()
    supposed.kit = standing.kit._replace(covered=covered)
    return supposed


def _story(
    there: Standing, waiting: dict[Card, float], room: float
) -> Iterator[tuple[Card, float]]:
    """`waiting` has the chance that each has yet to come, and `room` is that of an encounter."""
    firsts = dict(there.coming)
    for card, chance in waiting.items():
        if chance and room and firsts.get(card.id, 0) <= there.turn and allows(card.when, there):
            yield card, room * chance
            waiting[card], room = chance * (1 - room), room * (1 - chance)


@lru_cache(maxsize=32)
def _surviving(tables: Survival, turns: tuple[_Turn, ...]) -> Table:
    """One way home mostly ends as the last one did, so the ends are kept."""
    if not turns:
        return ALIVE
    ring, finding, risk, on_arrival, on_finding, story, covered, covered_risk = turns[0]
    rest = _surviving(tables, turns[1:])
    later = tables.before_check(rest, risk)
    if covered_risk != risk:
        either = zip(later, tables.before_check(rest, covered_risk), strict=True)
        later = [clear + covered * (under - clear) for clear, under in either]
    if on_finding and finding:
        found = tables.before_effects(tables.before_card(later, ring, 1), on_finding)
        pairs = zip(found, tables.before_card(later, ring, 0), strict=True)
        table: Table = [finding * a + (1 - finding) * b for a, b in pairs]
    else:
        table = tables.before_card(later, ring, finding)
    usual = tables.before_card(later, ring, 0) if story else ()
    for card, share in story:
        instead = zip(table, tables.before_known_card(later, card), usual, strict=True)
        table = [chance + share * (known - other) for chance, known, other in instead]
    return tables.before_effects(table, on_arrival)


def _risk(standing: Standing, *, spared: bool) -> int:
    """A check that is not made counts as one at Risk 1, where X cannot rise."""
    return 1 if spared or standing.here.shelter else reckoning.present_risk(standing)

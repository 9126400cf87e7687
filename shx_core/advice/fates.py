"""What one card does to a careful player, for every cell of the grid at once.

The player declines, chooses, bids and flees so as to stay fittest. Effects that leave the dice
alone count as a fraction of a rise in X.
"""

from collections.abc import Generator, Iterable, Mapping, Sequence
from functools import lru_cache
from math import exp, floor
from typing import NamedTuple

from shx_core.advice.grid import CELLS, DEAD, SPENT, Table, paying, shifted
from shx_core.expedition import fights
from shx_core.expedition.state import Scene
from shx_core.packs.model import Card, Foe, Pack
from shx_core.packs.phrases import Do, Effect, Effects
from shx_core.rules.dice import Outcome
from shx_core.rules.trackers import TOP

Row = Mapping[int, float]
"""The chance of ending in each cell."""

_RISES = {Do.CHECK: 0.45, Do.LOOP: 0.6, Do.SCATTER: 0.15, Do.CARRY_IN: 0.5, Do.CARRY_OUT: -0.3}
_RISES_EACH = {Do.HOURS: 0.03, Do.STILL: -0.03, Do.WARD: -0.2}
_SAFETY_BY_X = (1.0, 0.97, 0.9, 0.78, 0.58, 0.3)


class Fate(NamedTuple):
    """For each cell: where it ends up, and how fit it can expect to be there."""

    fitness: Table
    rows: Sequence[Row]


UNTOUCHED = Fate(
    (*((1 - exp(-(h + 0.45 * (e - 1)) / 2.6)) * _SAFETY_BY_X[x - 1] for e, h, x in CELLS), 0.0),
    [{cell: 1.0} for cell in range(DEAD + 1)],
)


def blend(parts: Iterable[tuple[float, Row]]) -> Row:
    mixed: dict[int, float] = {}
    for share, row in parts:
        for cell, chance in row.items():
            mixed[cell] = mixed.get(cell, 0.0) + share * chance
    return mixed


class Fates:
    """For one pack, and a player whose bonus before the bid is `bonus` on average."""

    def __init__(self, pack: Pack, bonus: float) -> None:
        self._pack = pack
        self._bonus = bonus

    def of(self, card: Card) -> Generator[None, None, Fate]:
        """Work out a card's fate, pausing between the rounds of a fight."""
        ways = [self._after(option.effects) for option in card.options if not option.needs]
        if card.foe:
            ways = [(yield from self._fight(card, card.foe))]
        elif challenge := card.challenge:
            outcomes = {name: self._after(c.effects) for name, c in challenge.outcomes.items()}
            ways = [self._roll(challenge.rating, [outcomes] * TOP)]
            ways += [UNTOUCHED] * challenge.optional
        return self._after(card.effects, _best(ways) if ways else UNTOUCHED)

    def _fight(self, card: Card, foe: Foe) -> Generator[None, None, Fate]:
        assert card.challenge
        won, fled = self._after(foe.victory.effects), self._after(foe.flight.effects)
        later = [UNTOUCHED] * foe.wounds + [won]
        for round in reversed(range(fights.rounds(foe))):
            now = []
            for wounds in range(foe.wounds if round else 1):
                _, rating = fights.skill_and_rating(card.challenge, Scene(card, "", round, wounds))
                known: dict[tuple[Outcome, int], Fate] = {}
                by_bid: list[dict[Outcome, Fate]] = [{} for _ in range(TOP)]
                for bid, outcomes in enumerate(by_bid):
                    for name, consequence in card.challenge.outcomes.items():
                        dealt = fights.wounds_after_all(foe, wounds, consequence.effects, bid)
                        if (name, dealt) not in known:
                            known[name, dealt] = self._after(consequence.effects, later[dealt])
                        outcomes[name] = known[name, dealt]
                now.append(_best([fled, self._roll(rating, by_bid)]))
                yield
            later = [*now, won]
        return later[0]

    def _roll(self, rating: int, by_bid: Sequence[Mapping[Outcome, Fate]]) -> Fate:
        if all(fate is UNTOUCHED for fate in by_bid[0].values()):
            return UNTOUCHED
        odds = [self._odds(rating, bid) for bid in range(TOP)]
        tables = []
        for bid, outcomes in enumerate(by_bid):
            mean = [0.0] * (DEAD + 1)
            for name, fate in outcomes.items():
                chance = odds[bid][name]
                mean = [m + chance * f for m, f in zip(mean, fate.fitness, strict=True)]
            tables.append([mean[cell] for cell in paying(bid)])
        fitness, rows = [], []
        for cell, values in enumerate(zip(*tables, strict=True)):
            bid = values.index(max(values))
            paid, chances = paying(bid)[cell], odds[bid]
            fitness.append(values[bid])
            rows.append(blend([(chances[name], f.rows[paid]) for name, f in by_bid[bid].items()]))
        return Fate(fitness, rows)

    def _odds(self, rating: int, bid: int) -> dict[Outcome, float]:
        whole = floor(self._bonus)
        low, high = (self._pack.resolution.odds(rating, bonus, bid) for bonus in (whole, whole + 1))
        return {name: low[name] + (high[name] - low[name]) * (self._bonus - whole) for name in low}

    def _after(self, effects: Effects, fate: Fate = UNTOUCHED) -> Fate:
        """The fate of one who takes these effects and then meets `fate`."""
        for effect in reversed(effects):
            fate = self._after_one(effect, fate)
        return fate

    def _after_one(self, effect: Effect, fate: Fate) -> Fate:
        match effect.verb:
            case Do.STAMINA:
                return _shifted(fate, energy=effect.amount)
            case Do.STAMINA_ELSE if effect.then:
                ways = _shifted(fate, energy=effect.amount), self._after_one(effect.then, fate)
                return _picked(ways, SPENT)
            case Do.HEALTH:
                return _shifted(fate, health=effect.amount)
            case Do.X:
                for _ in range(min(effect.amount, TOP)):
                    fate = _after_rise(self._pack, fate)
                return fate
            case Do.GAIN:
                return _shifted(fate, *restores(self._pack.items[effect.name].use))
        share = _RISES.get(effect.verb, 0) + _RISES_EACH.get(effect.verb, 0) * effect.amount
        if not share:
            return fate
        share = max(-0.5, min(share, 1))
        if fate is UNTOUCHED:
            return _only_risen(self._pack, share)
        return _after_part_rise(self._pack, fate, share)


def restores(effects: Effects) -> tuple[int, int]:
    """The Stamina and the Health that these effects give or take, for one who has both."""
    stamina = sum(e.amount for e in effects if e.verb in (Do.STAMINA, Do.STAMINA_ELSE))
    return stamina, sum(e.amount for e in effects if e.verb is Do.HEALTH)


@lru_cache(maxsize=8)
def surges(pack: Pack) -> list[tuple[int, int]]:
    """The (Stamina, Health) that a rise in X can be taken as."""
    return [restores(surge.effects) for surge in pack.surges.values()] or [(0, 0)]


def _after_rise(pack: Pack, fate: Fate) -> Fate:
    return _best([_shifted(fate, *surge, x=1) for surge in surges(pack)])


def _after_part_rise(pack: Pack, fate: Fate, share: float) -> Fate:
    risen = _after_rise(pack, fate)
    return Fate(
        [a + share * (b - a) for a, b in zip(fate.fitness, risen.fitness, strict=True)],
        [blend([(1 - share, a), (share, b)]) for a, b in zip(fate.rows, risen.rows, strict=True)],
    )


@lru_cache(maxsize=16)
def _only_risen(pack: Pack, share: float) -> Fate:
    return _after_part_rise(pack, UNTOUCHED, share)


def _shifted(fate: Fate, energy: int = 0, health: int = 0, x: int = 0) -> Fate:
    if not (energy or health or x):
        return fate
    return Fate(shifted(fate.fitness, energy, health, x), shifted(fate.rows, energy, health, x))


def _best(ways: Sequence[Fate]) -> Fate:
    if all(way is ways[0] for way in ways):
        return ways[0]
    tables = zip(*(way.fitness for way in ways), strict=True)
    return _picked(ways, [values.index(max(values)) for values in tables])


def _picked(ways: Sequence[Fate], picks: Sequence[int]) -> Fate:
    return Fate(
        [ways[pick].fitness[cell] for cell, pick in enumerate(picks)],
        [ways[pick].rows[cell] for cell, pick in enumerate(picks)],
    )

"""What one card does to a careful player, for every cell of the grid at once.

The player declines, chooses, bids and flees so as to stay fittest. Each effect counts as the rough
worth that its verb declares.
"""

from collections import defaultdict
from collections.abc import Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial, reduce
from itertools import repeat
from math import exp, floor
from operator import add, getitem, gt, itemgetter, mul
from typing import NamedTuple

from shx_core.advice.grid import CELLS, DEAD, SPENT, Shift, Table, paying, shift_of, shifted
from shx_core.advice.pauses import finished
from shx_core.expedition import fights
from shx_core.expedition.state import Scene
from shx_core.model.cards import Card, Challenge, Foe, Option
from shx_core.model.pack import Pack
from shx_core.model.phrases import Effect, Effects, Worth
from shx_core.model.tree import Wound
from shx_core.rules.dice import Outcome
from shx_core.rules.trackers import TOP

Row = Mapping[int, float]
"""The chance of ending in each cell."""

_SAFETY_BY_X = (1.0, 0.97, 0.9, 0.78, 0.58, 0.3)
_CARDS_FOLLOWED = 2


@dataclass(eq=False, slots=True)
class Fate:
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
            mixed[cell] = mixed[cell] + share * chance if cell in mixed else share * chance
    return mixed


class Player(NamedTuple):
    """What tells one player from another, in the face of a challenge."""

    bonus: float
    """Before the bid, on average."""
    on_success: Effects = ()
    on_failure: Effects = ()
    timely: float = 0
    """The share of encounters that are cards with a condition, in a ring that has any."""
    stories: float = 0
    """The share that are scenes of threads, for one who does not know which."""
    homeward: bool = False
    """Whether the cards that come only on the way in are left out."""


class Fates:
    def __init__(self, pack: Pack, player: Player) -> None:
        self._pack, self._bonus, self._following = pack, player.bonus, 0
        self._concluded = UNTOUCHED, UNTOUCHED  # For any card that the triggers themselves bring.
        self._concluded = self.after(player.on_failure), self.after(player.on_success)

    def of(self, card: Card) -> Generator[None, None, Fate]:
        """Work out a card's fate, pausing between the rounds of a fight."""
        ways = [self._option(option) for option in card.options if option.is_plain]
        if card.foe:
            ways = [(yield from self._fight(card, card.foe))]
        elif card.challenge:
            ways = [self._challenge(card.challenge)]
        return self.after(card.effects, _best(ways) if ways else UNTOUCHED)

    def _option(self, option: Option) -> Fate:
        challenge = option.attempt and option.attempt.challenge
        then = self._challenge(challenge) if challenge else UNTOUCHED
        return self.after(option.price + option.effects, then)

    def _challenge(self, challenge: Challenge) -> Fate:
        outcomes = {
            name: self.after(consequence.effects, self._concluded[name.succeeded])
            for name, consequence in challenge.outcomes.items()
        }
        ways = [UNTOUCHED] * challenge.optional
        if not ways or any(map(_can_help, outcomes.values())):
            ways.insert(0, self._roll(challenge.rating, [outcomes] * TOP))
        return _best(ways)

    def _fight(self, card: Card, foe: Foe) -> Generator[None, None, Fate]:
        assert card.challenge
        won, fled = (
            self.after(foe.victory.effects, self._concluded[True]),
            self.after(foe.flight.effects),
        )
        later = [UNTOUCHED] * foe.wounds + [won]
        for round in reversed(range(fights.rounds(foe))):
            now = []
            for wounds in range(foe.wounds if round else 1):
                _, rating = fights.skill_and_rating(card.challenge, Scene(card, "", round, wounds))
                known: dict[tuple[Outcome, int], Fate] = {}
                by_bid: list[dict[Outcome, Fate]] = [{} for _ in range(TOP)]
                for bid, outcomes in enumerate(by_bid):
                    for name, consequence in card.challenge.outcomes.items():
                        dealt = _wounds_after(foe, wounds, consequence.effects, bid)
                        if (name, dealt) not in known:
                            known[name, dealt] = self.after(consequence.effects, later[dealt])
                        outcomes[name] = known[name, dealt]
                now.append(_best([fled, self._roll(rating, by_bid)]))
                yield
            later = [*now, won]
        return later[0]

    def _roll(self, rating: int, by_bid: Sequence[Mapping[Outcome, Fate]]) -> Fate:
        if all(fate is UNTOUCHED for fate in by_bid[0].values()):
            return UNTOUCHED
        tables, choices = [], []
        for bid, outcomes in enumerate(by_bid):
            # Outcomes that come to the same are weighed once.
            alike = defaultdict[Fate, float](float)
            for name, chance in self._odds(rating, bid).items():
                alike[outcomes[name]] += chance
            shares = (map(mul, repeat(chance), fate.fitness) for fate, chance in alike.items())
            mean = list(reduce(partial(map, add), shares))
            tables.append(itemgetter(*paying(bid))(mean))
            choices.append((paying(bid), [(p, fate.rows) for fate, p in alike.items() if p]))
        fitness, rows = list(map(max, *tables)), []
        for cell, values in enumerate(zip(*tables, strict=True)):
            paid, parts = choices[values.index(fitness[cell])]
            row: dict[int, float] = {}
            for share, ends in parts:
                for end, chance in ends[paid[cell]].items():
                    row[end] = row[end] + share * chance if end in row else share * chance
            rows.append(row)
        return Fate(fitness, rows)

    def _odds(self, rating: int, bid: int) -> dict[Outcome, float]:
        whole = floor(self._bonus)
        low, high = (self._pack.resolution.odds(rating, bonus, bid) for bonus in (whole, whole + 1))
        return {name: low[name] + (high[name] - low[name]) * (self._bonus - whole) for name in low}

    def after(self, effects: Effects, fate: Fate = UNTOUCHED) -> Fate:
        """The fate of one who takes these effects and then meets `fate`."""
        following = next((effect.following for effect in effects if effect.following), "")
        if following and fate is UNTOUCHED and self._following < _CARDS_FOLLOWED:
            self._following += 1
            fate = finished(self.of(self._pack.cards[following]))
            self._following -= 1
        for effect in reversed(effects):
            fate = self._after_one(effect, fate)
        return fate

    def _after_one(self, effect: Effect, later: Fate) -> Fate:
        shift = shift_of(effect.likely_worth(self._pack))
        fate = _after_shift(self._pack, later, shift) if any(shift) else later
        return _either(fate, self._after_one(effect.then, later), SPENT) if effect.then else fate


def tells(pack: Pack, effect: Effect) -> bool:
    """Whether an effect moves the player on the grid at all."""
    return any(shift_of(effect.worth(pack)))


@lru_cache(maxsize=8)
def surges(pack: Pack) -> list[tuple[int, int]]:
    """The (Stamina, Health) that a rise in X can be taken as."""
    worths = (Worth.total(e.worth(pack) for e in surge.effects) for surge in pack.surges.values())
    return [(round(worth.stamina), round(worth.health)) for worth in worths] or [(0, 0)]


def _can_help(fate: Fate) -> bool:
    return any(map(gt, fate.fitness, UNTOUCHED.fitness))


def _wounds_after(foe: Foe, wounds: int, effects: Effects, bid: int) -> int:
    for effect in effects:
        if isinstance(effect.tree, Wound):
            wounds = fights.wounds_after(foe, wounds, effect.tree.amount, bid)
    return wounds


@lru_cache(maxsize=128)
def _after_shift(pack: Pack, fate: Fate, shift: Shift) -> Fate:
    """Many cards have the same effects."""
    if shift.part_rise:
        fate = _after_part_rise(pack, fate, shift.part_rise)
    for _ in range(shift.x):
        fate = _after_rise(pack, fate)
    return _shifted(fate, shift.energy, shift.health)


def _after_rise(pack: Pack, fate: Fate) -> Fate:
    return _best([_shifted(fate, *surge, x=1) for surge in surges(pack)])


def _after_part_rise(pack: Pack, fate: Fate, share: float) -> Fate:
    risen = _after_rise(pack, fate)
    return Fate(
        [a + share * (b - a) for a, b in zip(fate.fitness, risen.fitness, strict=True)],
        [blend([(1 - share, a), (share, b)]) for a, b in zip(fate.rows, risen.rows, strict=True)],
    )


def _shifted(fate: Fate, energy: int = 0, health: int = 0, x: int = 0) -> Fate:
    if not (energy or health or x):
        return fate
    return Fate(shifted(fate.fitness, energy, health, x), shifted(fate.rows, energy, health, x))


def _best(ways: Sequence[Fate]) -> Fate:
    """In each cell. Of equals, the first."""
    best, *others = dict.fromkeys(ways)
    for way in others:
        best = _either(best, way, list(map(gt, way.fitness, best.fitness)))
    return best


def _either(first: Fate, second: Fate, is_second: Sequence[bool]) -> Fate:
    if not any(is_second):
        return first
    return Fate(
        list(map(getitem, zip(first.fitness, second.fitness, strict=True), is_second)),
        list(map(getitem, zip(first.rows, second.rows, strict=True), is_second)),
    )

"""The chance of living through a run of turns, by dynamic programming over the grid."""

import sys
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import product
from operator import itemgetter, mul
from typing import NamedTuple

from shx_core.advice.appraisal import story_from
from shx_core.advice.fates import UNTOUCHED, Fates, Player, Row, blend, surges
from shx_core.advice.grid import DEAD, SPENT, Table, shift_of, shifted
from shx_core.advice.pauses import finished
from shx_core.expedition.reckoning import terms
from shx_core.expedition.state import Scene
from shx_core.model.cards import Card
from shx_core.model.kit import Kit
from shx_core.model.pack import Pack
from shx_core.model.phrases import Effects
from shx_core.model.tree import Value
from shx_core.rules.shx import x_odds

if sys.version_info >= (3, 12):
    from math import sumprod
else:

    def sumprod(values: Iterable[float], weights: Iterable[float], /) -> float:
        total: float = sum(map(mul, values, weights))
        return total


ALIVE: Table = (*[1.0] * DEAD, 0.0)

_NEGLIGIBLE = 1e-4


class Spread(NamedTuple):
    """A row of chances, in the form that is quickest to weigh a table by."""

    values: Callable[[Table], Sequence[float]]
    chances: Sequence[float]

    def mean(self, table: Table) -> float:
        return sumprod(self.values(table), self.chances)


class Survival:
    """Steps a table of survival chances back through one part of a turn."""

    def __init__(self, pack: Pack, player: Player) -> None:
        self._pack, self._player = pack, player
        self._fates = Fates(pack, player)
        self._cards: dict[Card, Sequence[Row]] = {}
        self._decks: dict[tuple[int, bool], Sequence[Row]] = {}
        self._spreads: dict[tuple[int, float], list[Spread]] = {}

    def study(self, ring: int, *, discoveries: bool) -> Iterator[None]:
        """Work through a deck, pausing often. It is done once, and at need if nobody asks first."""
        if (ring, discoveries) in self._decks:
            return
        rows: list[dict[int, float]] = [{} for _ in UNTOUCHED.rows]
        for card, weight in self._mix(ring, discoveries=discoveries):
            fate = self._cards.get(card) or (yield from self._fates.of(card)).rows
            if not card.ring:
                self._cards[card] = fate
            for row, part in zip(rows, fate, strict=True):
                for cell, chance in part.items():
                    row[cell] = row[cell] + weight * chance if cell in row else weight * chance
            if fate is not UNTOUCHED.rows:
                yield
        self._decks[ring, discoveries] = rows

    def study_all(self) -> Iterator[None]:
        for ring, discoveries in product(self._pack.rings, (True, False)):
            yield from self.study(ring, discoveries=discoveries)

    def _mix(self, ring: int, *, discoveries: bool) -> Iterator[tuple[Card, float]]:
        """Each card that can come, and its chance."""
        pack, left = self._pack, 1.0
        scenes = [c for t in pack.threads.values() for c in story_from(pack, pack.cards[t.opens])]
        timely = pack.timely_deck(ring)
        if self._player.homeward:
            timely = [
                card for card in timely if card.when and card.when.can_hold_with(Value.HOMEWARD, 1)
            ]
        special = (scenes, self._player.stories), (timely, self._player.timely)
        for deck, share in (
            *(() if discoveries else special),
            (pack.deck(ring, discoveries=discoveries), 1),
        ):
            if deck and share:
                yield from ((card, left * share / len(deck)) for card in deck)
                left *= 1 - share

    def before_known_card(self, after: Table, card: Card) -> Table:
        return [sum([after[end] * p for end, p in row.items()]) for row in self._rows(card)]

    def after_one_of(self, cards: Sequence[Card], start: int, after: Table) -> float:
        """From one cell."""
        rows = (self._rows(card)[start] for card in cards)
        return sum(after[end] * chance for row in rows for end, chance in row.items()) / len(cards)

    def _rows(self, card: Card) -> Sequence[Row]:
        if card not in self._cards:
            self._cards[card] = finished(self._fates.of(card)).rows
        return self._cards[card]

    def spreads(self, ring: int, discovery: float) -> list[Spread]:
        """Where a card of this ring leaves each cell. `discovery` is the chance that it is one."""
        if (ring, discovery) not in self._spreads:
            parts = []
            for kind, share in (True, discovery), (False, 1 - discovery):
                if share:
                    list(self.study(ring, discoveries=kind))
                    parts.append([(share, row) for row in self._decks[ring, kind]])
            self._spreads[ring, discovery] = [_spread(blend(p)) for p in zip(*parts, strict=True)]
        return self._spreads[ring, discovery]

    def before_card(self, after: Table, ring: int, discovery: float) -> Table:
        table = list(after)  # Quicker to read than an array.
        spreads = self.spreads(ring, discovery)
        return [sumprod(values(table), chances) for values, chances in spreads]

    def before_check(self, after: Table, risk: int) -> Table:
        """With the guard up wherever that is the safer way."""
        rise, guard = float(x_odds(risk)), self._pack.guard
        if not rise:
            return array("d", after)
        turned = rise - float(x_odds(guard.lowered(risk))) if guard else 0.0
        paid = self.before_effects(after, guard.price) if guard else after
        chances = [
            held + rise * (risen - held) + (turned * (spared - risen) if spared > risen else 0)
            for held, risen, spared in zip(after, self.before_rise(after), paid, strict=True)
        ]
        return array("d", chances)

    def before_rise(self, after: Table) -> Table:
        ways = (shifted(after, *surge, x=1) for surge in surges(self._pack))
        return reduce(lambda a, b: [p if p > q else q for p, q in zip(a, b, strict=True)], ways)

    def before_effects(self, after: Table, effects: Effects) -> Table:
        """By the rough worth of each."""
        for effect in reversed(effects):
            shift, table = shift_of(effect.likely_worth(self._pack)), after
            if effect.following:
                table = self.before_known_card(after, self._pack.cards[effect.following])
            if share := shift.part_rise:
                pairs = zip(table, self.before_rise(table), strict=True)
                table = [min(1, held + share * (risen - held)) for held, risen in pairs]
            for _ in range(shift.x):
                table = self.before_rise(table)
            table = shifted(table, shift.energy, shift.health)
            if effect.then:
                other = self.before_effects(after, (effect.then,))
                table = [b if spent else a for a, b, spent in zip(table, other, SPENT, strict=True)]
            after = table
        return after


@lru_cache(maxsize=8)
def survival(pack: Pack, player: Player) -> Survival:
    return Survival(pack, player)


@lru_cache(maxsize=2048)
def mean_bonus(pack: Pack, kit: Kit) -> float:
    """Over a sample of the challenges that cannot be declined."""
    cards = [card for card in pack.cards.values() if card.challenge and not card.challenge.optional]
    sample = cards[:: len(cards) // 24 + 1]
    return sum(terms(pack, kit, Scene(card, "")).bonus for card in sample) / (len(sample) or 1)


def _spread(row: Row) -> Spread:
    # The dead weigh nothing. They are listed twice, so that the getter always gives a tuple.
    cells = [cell for cell, chance in row.items() if cell != DEAD and abs(chance) > _NEGLIGIBLE]
    return Spread(itemgetter(*cells, DEAD, DEAD), [*(row[cell] for cell in cells), 0.0, 0.0])

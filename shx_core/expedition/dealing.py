"""Which card a turn brings."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple

from shx_core.expedition import lots, threads
from shx_core.expedition.chance import Chance, Decider
from shx_core.expedition.state import Place, Standing
from shx_core.expedition.world import World, fit, revisit_card
from shx_core.model.cards import Card
from shx_core.model.conditions import allows
from shx_core.model.pack import Pack
from shx_core.model.tree import Deed, Value


class Instead(NamedTuple):
    """One of these cards takes an encounter's place, on so many faces of a d6."""

    cards: Sequence[Card]
    faces: int
    key: lots.Key


def draw(standing: Standing, world: World, chance: Decider) -> Card:
    """For the site just reached."""
    pack, here = standing.pack, standing.here
    if placed := placed_on(standing, here):
        key = "placed", standing.site, here.visits
        return pack.cards[chance.decide(lots.Pick([card.id for card in placed], key))]
    if known := here.echo if here.visits else here.seen:
        return pack.cards[known]
    revisits = standing.add(f"revisit/{here.site.ring}") - 1 if here.visits else 0
    return chance.decide(_NextCard(standing, world, revisits, instead(standing)))


def placed_on(standing: Standing, place: Place) -> list[Card]:
    """For one who has just arrived there."""
    return _on_landmark(standing, place) or brought_by_mover(standing)


def brought_by_mover(standing: Standing) -> list[Card]:
    """For one who has just arrived. A landmark's cards come first."""
    pack = standing.pack
    cards = pack.placed(pack.mover.id) if pack.mover and standing.kit.covered else ()
    if not cards or _on_landmark(standing, standing.here):
        return []
    return _freshest(standing, _open(standing, cards))


def _on_landmark(standing: Standing, place: Place) -> list[Card]:
    landmark = place.site.landmark
    return _open(standing, standing.pack.placed(landmark)) if landmark else []


def instead(standing: Standing) -> Instead:
    """A card that is due; or else a thread's opening; or else one whose condition holds."""
    pack, turn = standing.pack, standing.turn + 1
    for id, first in standing.coming:
        if first <= turn and allows(pack.cards[id].when, standing):
            return Instead([pack.cards[id]], 6, ())
    begun = len(threads.begun(standing))
    due = any(first <= turn for first in pack.thread_turns[begun : begun + 1])
    if due and not standing.value(Value.HOMEWARD) and (openings := _openings(standing)):
        return Instead(openings, 6, ("thread", begun))
    timely = _open(standing, pack.timely_deck(standing.where.ring))
    key = "timely", standing.site, standing.here.visits
    return Instead(timely, pack.timely if timely else 0, key)


def _openings(standing: Standing) -> list[Card]:
    """The contract's own thread comes first."""
    pack = standing.pack
    own = [thread for thread in pack.threads.values() if thread.contract == standing.contract]
    promised = _open(standing, (pack.cards[thread.opens] for thread in own))
    return promised or _open(standing, (pack.cards[t.opens] for t in pack.threads.values()))


def _open(standing: Standing, cards: Iterable[Card]) -> list[Card]:
    """Those that can come now. One that leads to a rumoured find comes first, letter or none."""
    able = [
        card
        for card in cards
        if (card.repeats or Deed.MEET + card.id not in standing.values)
        and allows(card.when, standing)
    ]
    rumour = standing.pack.rumours.get(standing.contract)
    if rumour and rumour.first in able:
        return [rumour.first]
    shut = shut_cards(standing.pack, standing.past.letters)
    return [card for card in able if card.id not in shut] if shut else able


@lru_cache(maxsize=32)
def shut_cards(pack: Pack, letters: int | None) -> frozenset[str]:
    """To one who has had so many letters."""
    later = () if letters is None else pack.letters[letters:]
    openings = (pack.threads[id].opens for letter in later for id in letter.threads)
    return frozenset((*openings, *(id for letter in later for id in letter.cards)))


def _freshest(standing: Standing, cards: Sequence[Card]) -> list[Card]:
    """Those that have not been met, while there are any."""
    return [card for card in cards if Deed.MEET + card.id not in standing.values] or list(cards)


class _NextCard(NamedTuple):
    """`revisits` counts the earlier ones in this ring."""

    standing: Standing
    world: World
    revisits: int
    instead: Instead

    def drawn(self, chance: Chance) -> Card:
        pack, here, (others, faces, key) = self.standing.pack, self.standing.here, self.instead
        if here.visits:
            card = revisit_card(pack, self.world, here.site.ring, self.revisits, chance)
        else:
            card = self.world.dealt[here.site.id]
        if not card.discovery and faces and chance.below(6, "instead", *key) < faces:
            return chance.pick(_freshest(self.standing, others), *key)
        if pack.format > 1 and Deed.MEET + card.id in self.standing.values:
            deck = pack.deck(here.site.ring, discoveries=card.discovery)
            return chance.pick(_freshest(self.standing, deck), "fresh", self.standing.turn)
        return card

    def cases(self) -> Sequence[tuple[int, Card]]:
        finding, faces = self.standing.here.discovery_faces(self.standing.pack), self.instead.faces
        parts = [
            (6 * finding, self._hat(discoveries=True)),
            ((6 - finding) * (6 - faces), self._hat(discoveries=False)),
            ((6 - finding) * faces, Counter(_freshest(self.standing, self.instead.cards))),
        ]
        among = prod(hat.total() for share, hat in parts if share)
        return [
            (share * weight * among // hat.total(), card)
            for share, hat in parts
            if share
            for card, weight in hat.items()
        ]

    def _hat(self, *, discoveries: bool) -> Counter[Card]:
        """A deck is used up before any of its cards comes again."""
        standing, here = self.standing, self.standing.here
        deck = standing.pack.deck(here.site.ring, discoveries=discoveries)
        unmet = _freshest(standing, deck)
        return Counter({c: 1 if here.visits else fit(standing.pack, c, here.site) for c in unmet})

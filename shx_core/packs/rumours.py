"""A contract to find each discovery, for a pack that pays for rumours."""

from collections.abc import Iterator, Mapping

from shx_core.model.cards import Card
from shx_core.model.pack import Pack, Rumour
from shx_core.model.phrases import Effect
from shx_core.packs.reading import Reading
from shx_core.verbs.goals import Meet


def rumours_of(pack: Pack, reading: Reading, fee: int) -> Iterator[Rumour]:
    """`fee` is for each ring of depth."""
    owners = reading.cards_by_path()
    earlier: dict[str, list[str]] = {}
    for path, phrase in reading.phrases:
        if isinstance(phrase, Effect) and phrase.names_a_card and path[:2] in owners:
            earlier.setdefault(phrase.name, []).append(owners[path[:2]])
    for card in (card for card in pack.cards.values() if card.discovery):
        first = _first(pack, card, earlier)
        landmark = pack.landmarks.get(first.at)
        ring = first.ring or (landmark.ring if landmark else (len(pack.rings) + 1) // 2)
        goal = Meet(name=card.id)
        yield Rumour(f"rumour:{card.id}", "A rumour", "", goal, fee * ring, find=card, first=first)


def _first(pack: Pack, find: Card, earlier: Mapping[str, list[str]]) -> Card:
    """The nearest card that leads to it and that can be dealt."""
    openings, cards = {thread.opens for thread in pack.threads.values()}, [find]
    for card in cards:
        if card.ring or card.at or card.id in openings:
            return card
        cards += [pack.cards[id] for id in earlier.get(card.id, ()) if pack.cards[id] not in cards]
    return find

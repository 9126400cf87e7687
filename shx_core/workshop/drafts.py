"""A pack that is read again at each edit, and is understood as far as its faults allow."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from shx_core.errors import PackError
from shx_core.model.pack import Pack
from shx_core.model.phrases import Phrase
from shx_core.packs import toml_text
from shx_core.packs.manuscript import Manuscript
from shx_core.packs.names import CARD_LISTS
from shx_core.packs.reader import read_despite_faults
from shx_core.packs.reading import Reading
from shx_core.workshop.leads import Lead, leads_of, reached_from


class Draft:
    """Raises `PackError` if it is not even TOML."""

    def __init__(self, manuscript: Manuscript, earlier: "Draft | None" = None) -> None:
        """Only the files that differ from those of the `earlier` one are parsed."""
        self._parsed: dict[str, dict[str, Any]] = {}
        known = earlier._parsed if earlier else {}

        def parse(name: str, text: str) -> dict[str, Any]:
            self._parsed[text] = known.get(text) or toml_text.parse(name, text)
            return self._parsed[text]

        source, self.origins = manuscript.joined(parse)
        self.reading = Reading(source, self.origins)
        self.understood = read_despite_faults(self.reading)

    @property
    def pack(self) -> Pack:
        """To be played."""
        if self.reading.faults:
            raise PackError(dict.fromkeys(self.reading.faults))
        return self.understood

    @property
    def is_rehearsable(self) -> bool:
        """A half-written story has loose ends, and effects that name what is yet to come."""
        others = set(self.reading.faults) - set(self.reading.loose_ends)
        return all("effects" in fault.path and fault.path[0] in CARD_LISTS for fault in others)

    @cached_property
    def leads(self) -> Sequence[Lead]:
        return leads_of(self.understood, self.reading)

    def spoken_of(self, card: str) -> tuple[list[Phrase], list[str]]:
        """The phrases of a card and of all that it brings, and the items that they need."""
        cards = list(reached_from(card, self.leads))
        paths = {self.reading.entries["card", id] for id in cards}
        options = (option for id in cards for option in self.understood.cards[id].options)
        phrases = [phrase for path, phrase in self.reading.phrases if path[:2] in paths]
        return phrases, [option.needs for option in options if option.needs]

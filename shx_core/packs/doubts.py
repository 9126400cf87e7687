"""What an author should know of, though it never stops a pack from loading."""

from collections.abc import Iterator

from shx_core.errors import Fault
from shx_core.model.pack import Pack
from shx_core.packs.faults import fault_at, fault_in_options
from shx_core.packs.grammar import NEEDS_FORMAT
from shx_core.packs.inks import faint_inks
from shx_core.packs.logic import dodged_prices


def doubts(pack: Pack) -> Iterator[Fault]:
    """Some would be faults in format 2."""
    yield from pack.left_out
    upgrade = f" {NEEDS_FORMAT.format(2)}" * (pack.format == 1)
    for card in pack.cards.values():
        for _, message in dodged_prices(card, for_anything=True):
            yield fault_in_options(pack, card, message + upgrade)
    for ink in "ink", "accent":
        for theme, message in faint_inks(pack, ink):
            yield fault_at(pack.source, pack.locate, ("palette", theme, ink), message)

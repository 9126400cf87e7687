"""The actions of a link, from version 2. Each is named, whatever else was on offer.

One digit is its kind. The next is what it is done to, among all that the edition could ever name.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product

from shx_core.errors import SaveError
from shx_core.expedition.maps import SITE_NAMES
from shx_core.expedition.state import Standing
from shx_core.model.cards import Kind
from shx_core.model.pack import Pack
from shx_core.session.digits import DAMAGED, Digits

_KINDS = (
    *("move", "roll", "choose", "use", "guard", "decline", "flee", "leave"),
    *("take", "swap", "drop", "escape", "", "", "", ""),
)
"""A new kind takes the first empty place."""
_BIDS = [f"{push}:{bid}" for push, bid in product(range(6), range(6))]


def digits_of(pack: Pack, id: str) -> Iterator[tuple[str, Sequence[str]]]:
    kind, _, target = id.partition(":")
    yield kind, _KINDS
    if target:
        yield target, _targets(pack)[kind]


def read_action(digits: Digits, standing: Standing) -> str:
    kind, targets = digits.among(_KINDS), _targets(standing.pack)
    if not kind:
        raise SaveError(DAMAGED)
    return f"{kind}:{digits.among(targets[kind])}" if kind in targets else kind


@lru_cache(maxsize=8)
def _targets(pack: Pack) -> Mapping[str, Sequence[str]]:
    options = {option.id for card in pack.cards.values() for option in card.options}
    specimens = sorted(id for id, item in pack.items.items() if item.kind is Kind.SPECIMEN)
    return {
        "move": SITE_NAMES,
        "roll": _BIDS,
        "choose": sorted({*options, *pack.mutations, *pack.surges}),
        "use": sorted(pack.items),
        "swap": specimens,
        "drop": specimens,
        "guard": ("off", "on"),
    }

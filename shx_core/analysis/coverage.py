"""How often each part of a pack is met."""

from operator import itemgetter
from typing import NamedTuple

from shx_core.analysis.tally import Tally
from shx_core.model.pack import Pack
from shx_core.model.story import USUAL_ENDINGS


class Coverage(NamedTuple):
    """Shares of the games. An option is "CARD/OPTION", and a thread's ending "THREAD/ENDING"."""

    cards: dict[str, float]
    options: dict[str, float]
    """An option counts when it is taken, not when it is offered."""
    threads: dict[str, dict[str, float]]
    endings: dict[str, float]

    def rarest_first(self) -> dict[str, list[tuple[str, float]]]:
        """Of each kind that the pack has."""
        threads = {
            f"{id}, {how}": n for id, both in self.threads.items() for how, n in both.items()
        }
        kinds = self._asdict() | {"threads": threads}
        return {kind: sorted(s.items(), key=itemgetter(1)) for kind, s in kinds.items() if s}


def coverage_of(pack: Pack, tally: Tally) -> Coverage:
    def share(kind: str, id: str) -> float:
        return tally.met[kind, id] / tally.games

    options = (f"{card.id}/{o.id}" for card in pack.cards.values() for o in card.options)
    closes = (f"{id}/{ending}" for id, thread in pack.threads.items() for ending in thread.endings)
    usual = map(str, USUAL_ENDINGS)
    return Coverage(
        cards={id: share("card", id) for id in pack.cards},
        options={id: share("option", id) for id in options},
        threads={id: {how: share(how, id) for how in ("started", "ended")} for id in pack.threads},
        endings={id: share("ending", id) for id in (*usual, *pack.finales, *closes)},
    )

"""Perks that set off an effect."""

from shx_core.model.events import Concluded, Entered, Found, Turned
from shx_core.model.pack import Pack
from shx_core.model.phrases import Trigger
from shx_core.text import counted


class Every(Trigger):
    """In every Nth turn, after its card's own effects."""

    form = "every N turns: EFFECT"
    on = Turned

    def hears(self, event: Turned) -> bool:
        return event.turn % self.amount == 0

    def when(self, pack: Pack) -> str:
        return f"every {counted(self.amount, 'turn')}"

    def often(self, pack: Pack) -> float:
        return 1 / self.amount


class InTerrain(Trigger):
    """On walking into that terrain."""

    form = "in TERRAIN: EFFECT"
    on = Entered

    def hears(self, event: Entered) -> bool:
        return event.terrain == self.name

    def when(self, pack: Pack) -> str:
        return f"entering {pack.terrains[self.name].name.lower()}"

    def often(self, pack: Pack) -> float:
        return 1 / len(pack.terrains)


class OnDiscovery(Trigger):
    """On meeting a discovery."""

    form = "on discovery: EFFECT"
    on = Found

    def when(self, pack: Pack) -> str:
        return f"each {pack.words['discovery']}"

    def often(self, pack: Pack) -> float:
        return 0.5


class OnSuccess(Trigger):
    """After any success in a challenge, or a won fight."""

    form = "on success: EFFECT"
    on = Concluded

    def hears(self, event: Concluded) -> bool:
        return event.passed

    def when(self, pack: Pack) -> str:
        return "each success"

    def often(self, pack: Pack) -> float:
        return 0.22


class OnFailure(Trigger):
    """After a failure or a disaster, outside a fight."""

    form = "on failure: EFFECT"
    on = Concluded

    def hears(self, event: Concluded) -> bool:
        return not event.passed

    def when(self, pack: Pack) -> str:
        return "each failure"

    def often(self, pack: Pack) -> float:
        return 0.22

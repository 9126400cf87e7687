"""Perks that set off effects."""

from shx_core.model.events import (
    Changed,
    Concluded,
    Dropped,
    Entered,
    Found,
    Thrown,
    Took,
    Turned,
    TurnedBack,
)
from shx_core.model.pack import Pack
from shx_core.model.phrases import FINDS_A_TURN, ROLLS_A_TURN, Trigger
from shx_core.rules.trackers import Tracker
from shx_core.text import counted

_PASSES_A_TURN = 0.22
"""And as many failures."""


class Every(Trigger):
    """In every Nth turn, after its card's own effects."""

    form = "every N turns: EFFECTS"
    on = Turned

    def hears(self, event: Turned) -> bool:
        return event.turn % self.amount == 0

    def occasion(self, pack: Pack) -> str:
        return f"every {counted(self.amount, 'turn')}"

    def often(self, pack: Pack) -> float:
        return 1 / self.amount


class EveryTurn(Trigger):
    """In every turn, after its card's own effects."""

    form = "every turn: EFFECTS"
    since, on = 2, Turned

    def occasion(self, pack: Pack) -> str:
        return "every turn"

    def often(self, pack: Pack) -> float:
        return 1


class OnStep(Trigger):
    """On walking to a site, in a step that takes a turn."""

    form = "on step: EFFECTS"
    since, on = 2, Entered

    def occasion(self, pack: Pack) -> str:
        return "each step"

    def often(self, pack: Pack) -> float:
        return 1


class InTerrain(Trigger):
    """On walking into that terrain."""

    form = "in TERRAIN: EFFECTS"
    on = Entered

    def hears(self, event: Entered) -> bool:
        return event.terrain == self.name

    def occasion(self, pack: Pack) -> str:
        return f"entering {pack.terrains[self.name].name.lower()}"

    def often(self, pack: Pack) -> float:
        return 1 / len(pack.terrains)


class OnDiscovery(Trigger):
    """On meeting a discovery."""

    form = "on discovery: EFFECTS"
    on = Found

    def occasion(self, pack: Pack) -> str:
        return f"each {pack.words['discovery']}"

    def often(self, pack: Pack) -> float:
        return FINDS_A_TURN


class OnSuccess(Trigger):
    """After any success in a challenge, or a won fight."""

    form = "on success: EFFECTS"
    on = Concluded

    def hears(self, event: Concluded) -> bool:
        return event.passed

    def occasion(self, pack: Pack) -> str:
        return "each success"

    def often(self, pack: Pack) -> float:
        return _PASSES_A_TURN


class OnFailure(Trigger):
    """After a failure or a disaster, outside a fight."""

    form = "on failure: EFFECTS"
    on = Concluded

    def hears(self, event: Concluded) -> bool:
        return not event.passed

    def occasion(self, pack: Pack) -> str:
        return "each failure"

    def often(self, pack: Pack) -> float:
        return _PASSES_A_TURN


class OnOutcome(Trigger):
    """After any roll with that outcome, such as `partial` or `triumph`. In a fight too."""

    form = "on outcome OUTCOME: EFFECTS"
    since, on = 2, Thrown

    def hears(self, event: Thrown) -> bool:
        return event.outcome == self.name

    def occasion(self, pack: Pack) -> str:
        return f"each {self.name} roll"

    def often(self, pack: Pack) -> float:
        return ROLLS_A_TURN / len(pack.resolution.outcomes)


class OnDoubles(Trigger):
    """After a challenge roll whose two dice match."""

    form = "on doubles: EFFECTS"
    since, on = 2, Thrown

    def hears(self, event: Thrown) -> bool:
        return event.doubles

    def occasion(self, pack: Pack) -> str:
        return "on doubles"

    def often(self, pack: Pack) -> float:
        return ROLLS_A_TURN / 6


class OnRise(Trigger):
    """When X rises."""

    form = "on rise: EFFECTS"
    since, on = 2, Changed

    def hears(self, event: Changed) -> bool:
        return event.change.tracker is Tracker.X

    def occasion(self, pack: Pack) -> str:
        return f"each rise in {pack.words['x']}"

    def often(self, pack: Pack) -> float:
        return 0.15


class OnTaking(Trigger):
    """On taking a specimen."""

    form = "on taking: EFFECTS"
    since, on = 2, Took

    def occasion(self, pack: Pack) -> str:
        return f"each {pack.words['specimen']} taken"

    def often(self, pack: Pack) -> float:
        return 0.2


class OnDropping(Trigger):
    """On dropping a specimen, swapping it for another, or throwing it down."""

    form = "on dropping: EFFECTS"
    since, on = 2, Dropped

    def occasion(self, pack: Pack) -> str:
        return f"each {pack.words['specimen']} dropped"

    def often(self, pack: Pack) -> float:
        return 0.1


class OnTurning(Trigger):
    """The first time that the player is `homeward`."""

    form = "on turning: EFFECTS"
    since, on = 2, TurnedBack

    def occasion(self, pack: Pack) -> str:
        return "on turning for home"

    def often(self, pack: Pack) -> float:
        return 0.04

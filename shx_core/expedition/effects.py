"""Applies effects to a state, and reports what came of them."""

from collections.abc import Iterable

from shx_core.expedition import charting, fights, reckoning
from shx_core.expedition.chance import Chance
from shx_core.expedition.events import (
    Applied,
    Changed,
    Checked,
    Event,
    Result,
    Spared,
    Told,
    Walked,
)
from shx_core.expedition.maps import GATE, HEART
from shx_core.expedition.outfit import perks
from shx_core.expedition.paths import steps_from
from shx_core.expedition.state import State
from shx_core.packs.model import Ending
from shx_core.packs.phrases import Aim, Do, Effect, Has, Phrase
from shx_core.rules.shx import x_rises
from shx_core.rules.trackers import Tracker

MOST_ITEMS = 40


class GameOver(Exception):
    """Raised once the result is set, so that no later effect applies (T8)."""


class Draft:
    """A private copy of a state, changed in the course of one step."""

    def __init__(self, state: State, chance: Chance) -> None:
        self.state = state.copy()
        self.chance = chance
        self.events: list[Event] = []
        self.bid = 0
        self._paying_guard = False

    def tell(self, title: str, text: str, effects: Iterable[Effect]) -> None:
        if title or text:
            self.events.append(Told(title, text))
        self.apply(effects)

    def trigger(self, verb: Has, name: str = "") -> None:
        for source, perk in perks(self.state.pack, self.state.kit, verb):
            due = verb is not Has.EVERY or self.state.turn % perk.amount == 0
            if perk.then and perk.name == name and due:
                self.tell(source, "", [perk.then])

    def end(self, ending: Ending) -> None:
        score = reckoning.carried(self.state) if ending is Ending.HOME else 0
        self.state.result = Result(ending, score)
        self.events.append(self.state.result)
        raise GameOver

    def apply(self, effects: Iterable[Effect]) -> None:
        state = self.state
        for written in effects:
            effect = reckoning.payable(written, state.trackers)
            if change := reckoning.tracker_change(effect, state.trackers):
                state.trackers = change.trackers
                self.events.append(Changed(change))
                if change.fatal:
                    self.end(Ending.X if change.tracker is Tracker.X else Ending.HEALTH)
            elif effect.verb is Do.CHECK:
                self.check("card")
            elif effect.verb in (Do.SCATTER, Do.CARRY_OUT, Do.CARRY_IN):
                self._displace(effect)
            else:
                done = self._change(effect)
                self.events.append(Applied(done or effect, idle=done is None))

    def check(self, cause: str) -> None:
        """Make an X check. Its dice depend on the site, and on how many were made there before."""
        state, site = self.state, self.state.here.site
        if state.ward:
            state.ward -= 1
            self.events.append(Spared(sheltered=False))
            return
        dice = self.chance.pair(6, *self._key(f"check/{cause}"))
        unguarded = reckoning.risk(state.pack, state.kit, site.ring, site.terrain, state.hour)
        risk = reckoning.guarded_risk(state, unguarded)
        rose = x_rises(dice, risk)
        guarded = not rose and x_rises(dice, unguarded)
        state.count("dice")
        self.events.append(Checked(dice, risk, rose, guarded))
        if rose:
            self.apply([Phrase(Do.X, 1)])
        elif guarded and state.pack.guard and not self._paying_guard:
            self._paying_guard = True  # A price that holds a check is not charged again for it.
            self.apply(state.pack.guard.price)
            self._paying_guard = False

    def _key(self, purpose: str) -> tuple[str, int]:
        """A key for the next draw of this purpose on this site."""
        key = f"{purpose}/{self.state.site}"
        self.state.count(key)
        return key, self.state.tally[key]

    def _displace(self, effect: Effect) -> None:
        state = self.state
        ways = [site for site in state.world.paths[state.site] if site != GATE]
        if effect.verb is not Do.SCATTER:
            steps = steps_from(state.world.paths, GATE if effect.verb is Do.CARRY_OUT else HEART)
            ways = [site for site in ways if steps[site] < steps[state.site]]
        if not ways:
            self.events.append(Applied(effect, idle=True))
            return
        state.site = self.chance.pick(ways, *self._key("flight"))
        charting.look_around(state)
        self.events.append(Walked(state.here.site, state.hour, forced=True))

    def _change(self, effect: Effect) -> Effect | None:
        """Apply an effect that leads to no other. Returns it as it came out, if it did anything."""
        state, amount = self.state, effect.amount
        match effect.verb:
            case Do.POINTS:
                amount = max(amount, -state.points)
                state.points += amount
            case Do.SAMPLE:
                site = state.scene.site if state.scene else state.site
                amount = reckoning.sample_points(state.pack, state.chart[site].site.ring)
                state.points += amount
                state.count(reckoning.deed(Aim.SAMPLE))
            case Do.HOURS:
                amount = max(amount, -state.hour)
                state.hour += amount
            case Do.STILL:
                state.still += amount
            case Do.WARD:
                state.ward += amount
            case Do.NEXT_ROLL:
                state.next_roll += amount
            case Do.WOUND:
                assert state.scene and state.scene.card.foe  # noqa: PT018
                before = state.scene.wounds
                wounds = fights.wounds_after(state.scene.card.foe, before, amount, self.bid)
                state.scene, amount = state.scene._replace(wounds=wounds), wounds - before
            case Do.GAIN | Do.LOSE | Do.DROP:
                return self._change_kit(effect)
            case _:
                return effect if self._change_map(effect) else None
        return Phrase(effect.verb, amount) if amount else None

    def _change_kit(self, effect: Effect) -> Effect | None:
        items = list(self.state.kit.items)
        if effect.verb is Do.DROP and items:
            effect = Phrase(Do.LOSE, name=self.chance.pick(sorted(items), *self._key("drop")))
        if effect.verb is Do.GAIN and len(items) < MOST_ITEMS:
            items.append(effect.name)
        elif effect.verb is Do.LOSE and effect.name in items:
            items.remove(effect.name)
        else:
            return None
        self.state.kit = self.state.kit._replace(items=tuple(items))
        return effect

    def _change_map(self, effect: Effect) -> bool:
        state = self.state
        if effect.verb is Do.REVEAL:
            charting.reveal(state, effect.amount)
            return True
        if state.site == GATE:
            return False
        match effect.verb:
            case Do.SHORTCUT:
                return charting.open_shortcut(state)
            case Do.SHELTER:
                state.mark(state.site, shelter=True)
            case Do.HAZARD:
                state.mark(state.site, hazard=True)
            case Do.ECHO:
                state.mark(state.site, echo=effect.name)
            case _:
                if state.loop == state.turn:  # A turn that has come again cannot come a third time.
                    return False
                state.loop = state.turn + 1
        return True

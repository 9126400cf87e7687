"""What the player would hold after an action, and the look-ahead through the present card."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from shx_core.advice.fates import restores
from shx_core.expedition import fights, reckoning
from shx_core.expedition.actions import open_options
from shx_core.expedition.outfit import perks
from shx_core.expedition.state import Scene, Standing
from shx_core.packs.model import Resolution
from shx_core.packs.phrases import Aim, Do, Effect, Has, Perk
from shx_core.rules.dice import Outcome
from shx_core.rules.shx import x_odds
from shx_core.rules.trackers import Trackers

ITEM_WORTH = 0.025
"""What an item that restores nothing adds to an expedition's worth, as a share of it."""
_STAMINA_PER_BONUS = 0.6
_ROLLS_PER_TURN = 0.45
_RISES_PER_RISK = 0.17


class Prospect(NamedTuple):
    """`trackers` is None for the dead. Floats are fractions of a die's face, for lesser effects."""

    trackers: Trackers | None
    rises_owed: int
    """Rises in X whose surge is still to be taken."""
    points: float
    hour: int
    food: int
    salves: int
    steps: int = 0
    """Further from the gate."""
    energy: float = 0.0
    health: float = 0.0
    rises: float = 0.0
    share: float = 1.0
    """Multiplies the worth, for things that the planner cannot follow."""


Judge = Callable[[Prospect], float]


class Foresight:
    """Plays effects forward from one standing. `judge` says what a finished turn is worth."""

    def __init__(self, standing: Standing, judge: Judge) -> None:
        self.standing = standing
        self._judge = judge
        self._worths: dict[Prospect, float] = {}
        self._rounds: dict[tuple[Scene, Prospect], float] = {}
        self._aftermaths: dict[tuple[Prospect, Outcome], Prospect] = {}
        self._victories: dict[tuple[Prospect, str], float] = {}
        pack, site = standing.pack, standing.here.site
        risk = reckoning.risk(pack, standing.kit, site.ring, site.terrain, standing.hour)
        self._rise = float(x_odds(risk))
        stock = [restores(pack.items[id].use) for id in standing.kit.items]
        self.now = Prospect(
            standing.trackers,
            rises_owed=0,
            points=reckoning.carried(standing),
            hour=max(0, standing.hour - standing.still),
            food=sum(max(0, stamina) for stamina, _ in stock),
            salves=sum(max(0, health) for _, health in stock),
            rises=-standing.ward * self._rise,
        )

    def worth(self, prospect: Prospect) -> float:
        if prospect not in self._worths:
            self._worths[prospect] = self._judge(prospect) if prospect.trackers else 0.0
        return self._worths[prospect]

    def after(self, prospect: Prospect, effects: Iterable[Effect]) -> Prospect:
        for written in effects:
            if not prospect.trackers:
                break
            if written.verb is Do.WOUND:
                continue
            effect = reckoning.payable(written, prospect.trackers)
            if change := reckoning.tracker_change(effect, prospect.trackers):
                owed = prospect.rises_owed + (effect.amount if effect.verb is Do.X else 0)
                dice = None if change.fatal else change.trackers
                prospect = Prospect(dice, owed, *prospect[2:])
            else:
                prospect = self._roughly(prospect, effect)
        return prospect

    def using(self, prospect: Prospect, item: str) -> Prospect:
        without = self._holding(prospect, item, -1)
        return self.after(without, self.standing.pack.items[item].use)

    def gaining(self, prospect: Prospect, some: Iterable[Perk], turns: float) -> Prospect:
        """With these perks for so many turns more."""
        pack = self.standing.pack
        for perk in some:
            share = 1 / len(pack.terrains if "TERRAIN" in perk.verb else pack.skills)
            times = turns * (share if perk.name else 1)
            match perk.verb:
                case Has.BONUS | Has.BONUS_IN:
                    saved = perk.amount * times * _ROLLS_PER_TURN * _STAMINA_PER_BONUS
                    prospect = _plus(prospect, energy=saved / pack.resolution.bid_worth)
                case Has.RISK | Has.RISK_IN:
                    prospect = _plus(prospect, rises=perk.amount * times * _RISES_PER_RISK)
                case Has.POINTS | Has.POINTS_IN:
                    prospect = _plus(prospect, points=perk.amount * times / 2)
                case _ if perk.then:
                    often = {Has.EVERY: 1 / (perk.amount or 1), Has.ON_TERRAIN: 1}
                    often |= {Has.ON_DISCOVERY: 0.5}
                    prospect = self._repeated(
                        prospect, perk.then, times * often.get(perk.verb, 0.22)
                    )
                case _:
                    prospect = _plus(prospect, share=ITEM_WORTH)
        return prospect

    def answers(self, prospect: Prospect, extra_bonus: int = 0) -> dict[str, float]:
        """The worth of each sensible answer to the present card, by action id."""
        scene = self.standing.scene
        assert scene
        if not scene.card.challenge:
            return {
                f"choose:{option.id}": self.worth(self.after(prospect, option.effects))
                for option in open_options(self.standing)
            }
        return self._challenge(scene, prospect, self.standing.next_roll + extra_bonus)

    def roll(self, push: int, bid: int) -> float:
        """The worth of one roll at the present challenge."""
        scene = self.standing.scene
        assert scene
        return self._roll(scene, reckoning.present_terms(self.standing), self.now, push, bid)

    def _challenge(self, scene: Scene, prospect: Prospect, extra_bonus: int) -> dict[str, float]:
        pack, dice, foe = self.standing.pack, prospect.trackers, scene.card.foe
        assert dice
        terms = reckoning.terms(pack, self.standing.kit, scene, extra_bonus)
        worths = {"decline": self.worth(prospect)} if terms.challenge.optional else {}
        if foe:
            worths["flee"] = self.worth(self.after(prospect, foe.flight.effects))
        total = pack.resolution.total_bonus
        pushes = dice.most_push if scene == self.standing.scene else 0
        for bid in range(dice.most_bid + pushes + 1):
            if not bid or total(terms.bonus, bid) > total(terms.bonus, bid - 1):
                push = max(0, bid - dice.most_bid)
                worths[f"roll:{push}:{bid}"] = self._roll(scene, terms, prospect, push, bid)
        return worths

    def _roll(
        self, scene: Scene, terms: reckoning.Terms, prospect: Prospect, push: int, bid: int
    ) -> float:
        assert prospect.trackers
        paid = Prospect(_paid(prospect.trackers, push, bid), *prospect[1:])
        odds = _odds(self.standing.pack.resolution, terms.rating, terms.bonus, bid)
        return sum(chance * self._outcome(scene, terms, paid, name, bid) for name, chance in odds)

    def _outcome(
        self, scene: Scene, terms: reckoning.Terms, paid: Prospect, outcome: Outcome, bid: int
    ) -> float:
        effects, foe = terms.challenge.outcomes[outcome].effects, scene.card.foe
        if (paid, outcome) not in self._aftermaths:
            self._aftermaths[paid, outcome] = self.after(paid, effects)
        prospect = self._aftermaths[paid, outcome]
        if not prospect.trackers:
            return 0.0
        if not foe:
            return self.worth(self._concluded(prospect, terms.skill, passed=outcome.succeeded))
        wounds = fights.wounds_after_all(foe, scene.wounds, effects, bid)
        if wounds == foe.wounds:
            if (prospect, terms.skill) not in self._victories:
                won = self._toward(self.after(prospect, foe.victory.effects), Aim.DEFEAT)
                won = self._concluded(won, terms.skill, passed=True)
                self._victories[prospect, terms.skill] = self.worth(won)
            return self._victories[prospect, terms.skill]
        if scene.round + 1 == fights.rounds(foe):
            return self.worth(prospect)
        key = Scene(scene.card, scene.site, scene.round + 1, wounds), prospect
        if key not in self._rounds:
            self._rounds[key] = max(self._challenge(*key, 0).values())
        return self._rounds[key]

    def _concluded(self, prospect: Prospect, skill: str, *, passed: bool) -> Prospect:
        when = Has.ON_SUCCESS if passed else Has.ON_FAILURE
        if triggered := perks(self.standing.pack, self.standing.kit, when):
            prospect = self.after(prospect, [perk.then for _, perk in triggered if perk.then])
        if passed:
            prospect = self._toward(self._toward(prospect, Aim.PASS), Aim.PASS_IN, skill)
        return prospect

    def _toward(self, prospect: Prospect, aim: Aim, name: str = "") -> Prospect:
        credit = contract_credit(self.standing, aim, name)
        return _plus(prospect, points=credit) if credit else prospect

    def _roughly(self, prospect: Prospect, effect: Effect) -> Prospect:
        """An effect that leaves the dice alone."""
        standing, amount = self.standing, effect.amount
        match effect.verb:
            case Do.POINTS:
                return _plus(prospect, points=max(amount, -standing.points))
            case Do.SAMPLE:
                points = reckoning.sample_points(standing.pack, standing.here.site.ring)
                return self._toward(_plus(prospect, points=points), Aim.SAMPLE)
            case Do.HOURS | Do.STILL:
                later = amount if effect.verb is Do.HOURS else -amount
                return _plus(prospect, hour=max(later, -prospect.hour))
            case Do.CHECK | Do.WARD | Do.SHELTER:
                checks = {Do.CHECK: 1, Do.WARD: -amount, Do.SHELTER: -1}[effect.verb]
                return _plus(prospect, rises=checks * self._rise)
            case Do.LOOP:
                return _plus(prospect, rises=self._rise, energy=-0.7)
            case Do.NEXT_ROLL:
                saved = amount * _STAMINA_PER_BONUS / standing.pack.resolution.bid_worth
                return _plus(prospect, energy=saved)
            case Do.GAIN:
                return self._holding(prospect, effect.name, 1)
            case Do.LOSE if effect.name in standing.kit.items:
                return self._holding(prospect, effect.name, -1)
            case Do.DROP if items := standing.kit.items:
                return _plus(prospect, energy=-prospect.food / len(items), share=-ITEM_WORTH / 2)
            case Do.CARRY_OUT | Do.SHORTCUT | Do.CARRY_IN:
                steps = {Do.CARRY_OUT: -1, Do.SHORTCUT: -2, Do.CARRY_IN: 1}[effect.verb]
                return _plus(prospect, steps=steps)
            case Do.REVEAL | Do.SCATTER | Do.HAZARD:
                return _plus(prospect, share=0.02 if effect.verb is Do.REVEAL else -0.015)
            case _:
                return prospect

    def _holding(self, prospect: Prospect, item: str, count: int) -> Prospect:
        stamina, health = restores(self.standing.pack.items[item].use)
        if stamina > 0 or health > 0:
            return _plus(prospect, food=count * max(0, stamina), salves=count * max(0, health))
        return _plus(prospect, share=count * ITEM_WORTH)

    def _repeated(self, prospect: Prospect, effect: Effect, times: float) -> Prospect:
        stamina, health = restores((effect,))
        once = self._roughly(prospect, effect)
        return _plus(
            prospect,
            points=times * (once.points - prospect.points),
            hour=max(round(times * (once.hour - prospect.hour) / 2), -prospect.hour),
            energy=times * (stamina + once.energy - prospect.energy + once.food - prospect.food),
            health=times * health,
            rises=times * (once.rises - prospect.rises + (effect.verb is Do.X) * effect.amount),
            share=times * (once.share - prospect.share),
        )


def contract_credit(standing: Standing, aim: Aim, name: str = "") -> float:
    """The part of the contract's fee that one such deed earns."""
    contract = standing.pack.contracts[standing.outfit.contract]
    if contract.goal.verb is not aim or contract.goal.name != name:
        return 0.0
    done, asked = reckoning.contract_progress(standing)
    return contract.points / (asked - done) if done < asked else 0.0


@cache
def _paid(dice: Trackers, push: int, bid: int) -> Trackers:
    return dice.push(push).bid(bid)


@lru_cache(maxsize=2048)
def _odds(resolution: Resolution, rating: int, bonus: int, bid: int) -> list[tuple[Outcome, float]]:
    odds = resolution.odds(rating, bonus, bid)
    return [(outcome, float(chance)) for outcome, chance in odds.items() if chance]


def _plus(prospect: Prospect, **amounts: float) -> Prospect:
    sums = {name: getattr(prospect, name) + amount for name, amount in amounts.items()}
    return prospect._replace(**sums)

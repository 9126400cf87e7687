"""The exact chance of winning a whole fight."""

from fractions import Fraction
from functools import lru_cache

from shx_core.expedition import fights, reckoning
from shx_core.expedition.outfit import Kit
from shx_core.expedition.state import Scene, Standing
from shx_core.packs.model import Pack
from shx_core.packs.phrases import Do, Effects
from shx_core.rules.trackers import Trackers


def win_chance(standing: Standing, push: int, bid: int) -> Fraction:
    """For one who pushes now, then bids this much each round, or all they have left, and stays."""
    assert standing.scene
    trackers = standing.trackers.push(push)
    return _win(standing.pack, standing.kit, standing.scene, trackers, bid, standing.next_roll)


@lru_cache(maxsize=8192)
def _win(
    pack: Pack, kit: Kit, scene: Scene, trackers: Trackers, bid: int, next_roll: int = 0
) -> Fraction:
    foe = scene.card.foe
    assert foe
    if scene.wounds == foe.wounds:
        return Fraction(1)
    if scene.round == fights.rounds(foe):
        return Fraction(0)
    terms, paid = reckoning.terms(pack, kit, scene, next_roll), min(bid, trackers.most_bid)
    total = Fraction(0)
    for outcome, chance in pack.resolution.odds(terms.rating, terms.bonus, paid).items():
        effects = terms.challenge.outcomes[outcome].effects
        if chance and (after := _after_round(scene, trackers.bid(paid), effects, paid)):
            total += chance * _win(pack, kit, *after, bid)
    return total


def _after_round(
    scene: Scene, trackers: Trackers, effects: Effects, bid: int
) -> tuple[Scene, Trackers] | None:
    """The fight as the next round finds it, or None if this one was fatal."""
    foe, wounds = scene.card.foe, scene.wounds
    assert foe
    for written in effects:
        effect = reckoning.payable(written, trackers)
        if change := reckoning.tracker_change(effect, trackers):
            if change.fatal:
                return None
            trackers = change.trackers
        elif effect.verb is Do.WOUND:
            wounds = fights.wounds_after(foe, wounds, effect.amount, bid)
    return Scene(scene.card, scene.site, scene.round + 1, wounds), trackers

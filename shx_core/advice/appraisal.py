"""A card's rough worth in points, for one that is coming but cannot yet be played out."""

from functools import lru_cache
from statistics import fmean

from shx_core.model.cards import Card
from shx_core.model.pack import Pack
from shx_core.model.phrases import CHANCE_OF_A_CONDITION, Effects, Perk, Worth

_POINTS_FOR = Worth(stamina=2, health=5, x=-7, rises=-7, points=1, bonus=1.2, share=60)
_PASSED, _BID = 0.6, 2
"""How often a challenge is passed, and the points that its bid costs."""
_SPECIMEN_SHARE = 0.5
_CARDS_AHEAD = 4


def in_points(worth: Worth) -> float:
    return sum(part * points for part, points in zip(worth, _POINTS_FOR, strict=True))


def harms(pack: Pack, perk: Perk) -> bool:
    return in_points(perk.worth(pack)) < 0


@lru_cache(maxsize=1024)
def appraise(pack: Pack, card: Card, ahead: int = _CARDS_AHEAD) -> float:
    """By the best answer that is open to anyone. So many later cards are followed."""

    def of(effects: Effects) -> float:
        later = [e for e in effects if e.brings and ahead]
        return in_points(Worth.total(e.likely_worth(pack) for e in effects)) + sum(
            appraise(pack, pack.cards[e.name], ahead - 1) * (CHANCE_OF_A_CONDITION if e.when else 1)
            for e in later
        )

    def rolled(attempt: Card | None) -> float:
        if not attempt or not attempt.challenge:
            return 0
        outcomes = attempt.challenge.outcomes.items()
        good, bad = (
            fmean(of(c.effects) for o, c in outcomes if o.succeeded is k) for k in (True, False)
        )
        worth = _PASSED * good + (1 - _PASSED) * bad - _BID
        return max(0, worth) if attempt.challenge.optional else worth

    ways = (of(o.price + o.effects) + rolled(o.attempt) for o in card.options if o.is_plain)
    found = pack.rings[card.ring or len(pack.rings)].points * card.discovery
    taken = card.specimen.points * _SPECIMEN_SHARE if card.specimen else 0
    return found + taken + of(card.effects) + rolled(card) + max(ways, default=0)


def points_from(pack: Pack, card: Card) -> float:
    """What meeting it does to the score, before any answer."""
    return sum(effect.likely_worth(pack).points for effect in card.effects)


@lru_cache(maxsize=64)
def placed_worth(pack: Pack, landmark: str) -> float:
    return fmean([appraise(pack, card) for card in pack.placed(landmark)] or [0])


@lru_cache(maxsize=8)
def usual_encounter(pack: Pack) -> float:
    return fmean(appraise(pack, c) for r in pack.rings for c in pack.deck(r, discoveries=False))


@lru_cache(maxsize=256)
def story_from(pack: Pack, card: Card) -> tuple[Card, ...]:
    """A card, and those that its first answers would bring `soon`."""
    story, now = [card], card
    for _ in range(_CARDS_AHEAD):
        answer = next((option for option in now.options if option.is_plain), None)
        rolled = (answer and answer.attempt) or now
        outcomes = list(rolled.challenge.outcomes.values()) if rolled.challenge else []
        effects = now.effects + (answer.effects if answer else ())
        effects += outcomes[0].effects if outcomes else ()
        leads = [effect.brings for effect in effects if effect.brings]
        if not leads:
            break
        now = pack.cards[leads[0].card]
        story += [now] * leads[0].later
    return tuple(story)

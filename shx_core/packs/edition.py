"""An edition names what decides play in a pack. Prose, art and palette are no part of it.

Both hashes are frozen, since every save names an edition by one. Format 1's has each key and
default written out here, so that the model is free to change. Format 2's is of the values that the
reader noted, by their places in the pack, so a new field changes no edition that leaves it out.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from hashlib import blake2b
from typing import Any, TypeVar

from shx_core.model import pack as model
from shx_core.model.cards import Card, Challenge, Consequence, Foe, Option
from shx_core.model.phrases import Phrase

EDITION_BYTES = 5

Plain = dict[str, object]
T = TypeVar("T")


@lru_cache(maxsize=32)
def edition_of(pack: model.Pack) -> str:
    if pack.known_edition:
        return pack.known_edition
    plain = _pack(pack) if pack.format == 1 else sorted(pack.rules, key=lambda rule: rule[0])
    text = json.dumps(plain, sort_keys=True, separators=(",", ":"), default=str)
    return blake2b(text.encode(), digest_size=EDITION_BYTES).hexdigest()


def _pack(pack: model.Pack) -> Plain:
    resolution, clock, guard = pack.resolution, pack.clock, pack.guard
    return {
        "id": pack.id,
        "resolution": _unless("shx", system=resolution.system)
        | _some(partial_on_tie=resolution.partial_on_tie)
        | _unless(1, bid_worth=resolution.bid_worth),
        "map": pack.map,
        "clock": _unless(2, start=clock.start)
        | _unless(7, hours=clock.hours)
        | _unless(6, most=clock.most),
        "guard": guard and _unless(1, risk=guard.risk) | _some(price=_said(guard.price)),
        "hazard": _said(pack.hazard),
        "supplies": pack.supplies,
        "rings": [
            [number, {"points": ring.points, "discovery": ring.discovery} | _some(risk=ring.risk)]
            for number, ring in pack.rings.items()
        ],
        "skills": _each(pack.skills, lambda _: {}),
        "characteristics": _each(pack.characteristics, lambda _: {}),
        "terrains": _each(pack.terrains, lambda t: _some(skill=t.skill, discovery=t.discovery)),
        "landmarks": _each(
            pack.landmarks, lambda m: _some(ring=m.ring, effects=_said(m.effects), heart=m.heart)
        ),
        "backgrounds": _each(pack.backgrounds, _background),
        "talents": _each(pack.talents, lambda t: _some(group=t.group, perks=_said(t.perks))),
        "items": _each(pack.items, lambda i: _some(use=_said(i.use), perks=_said(i.perks))),
        "contracts": _each(pack.contracts, lambda c: {"goal": str(c.goal), "points": c.points}),
        "mutations": _each(pack.mutations, _option),
        "surges": _each(pack.surges, _option),
        "difficulties": _each(pack.difficulties, _option),
        "cards": _each(pack.cards, _card),
    }


def _background(each: model.Background) -> Plain:
    build = {"stamina": each.stamina, "health": each.health, "skills": list(each.skills.items())}
    return build | _some(items=each.items, perks=_said(each.perks))


def _option(option: Option) -> Plain:
    return _some(effects=_said(option.effects), perks=_said(option.perks), needs=option.needs)


def _card(card: Card) -> Plain:
    return _some(
        ring=card.ring,
        discovery=card.discovery,
        effects=_said(card.effects),
        challenge=card.challenge and _challenge(card.challenge),
        options=[{"id": option.id} | _option(option) for option in card.options],
        foe=card.foe and _foe(card.foe),
    )


def _challenge(challenge: Challenge) -> Plain:
    return _unless(9, rating=challenge.rating) | _some(
        skill=challenge.skill,
        outcomes=[[name, _consequence(each)] for name, each in challenge.outcomes.items()],
        characteristic=challenge.characteristic,
        optional=challenge.optional,
        items=challenge.items,
    )


def _foe(foe: Foe) -> Plain:
    ends: Plain = {"victory": _consequence(foe.victory), "flight": _consequence(foe.flight)}
    return ends | _some(wounds=foe.wounds, habits=_said(foe.habits))


def _consequence(consequence: Consequence) -> Plain:
    return _some(effects=_said(consequence.effects))


def _each(entries: Mapping[str, T], plain: Callable[[T], Mapping[str, Any]]) -> list[object]:
    """As pairs, since their order decides play."""
    return [[id, {"id": id, **plain(entry)}] for id, entry in entries.items()]


def _said(phrases: Iterable[Phrase]) -> list[str]:
    return [str(phrase) for phrase in phrases]


def _some(**fields: object) -> Plain:
    return {key: value for key, value in fields.items() if value}


def _unless(default: object, **fields: object) -> Plain:
    return {key: value for key, value in fields.items() if value != default}

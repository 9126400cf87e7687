"""A game's past: checked, and as it is written in a save and in a link."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from shx_core.errors import RuleError, SaveError
from shx_core.expedition.maps import SITE_NAMES
from shx_core.expedition.outfit import MOST_NAME
from shx_core.model.pack import Pack
from shx_core.model.past import Body, Past
from shx_core.model.story import Ending
from shx_core.session.digits import Digits
from shx_core.session.documents import need, need_texts
from shx_core.text import pick_known, tidy_text

MOST_NOTE = 140
KEYS, COUNTS, DAYS = range(1 << 24), range(1 << 16), range(1 << 22)

_FLAG = False, True
_LOSSES = Ending.HEALTH, Ending.X, Ending.LOST
_MUTATION_COUNTS = range(6)
"""X can rise five times."""


def checked(past: Past, pack: Pack) -> Past:
    """With its texts tidied. Raises `RuleError` if it does not fit the pack, or a link."""
    body = past.body and past.body._replace(
        name=tidy_text("A name", past.body.name, MOST_NAME),
        note=tidy_text("A last note", past.body.note, MOST_NOTE),
    )
    twist = past.twist and pick_known("twist", past.twist, pack.twists)
    tidy = past._replace(body=body, twist=twist)
    if any(thing not in known for thing, known in digits_of(tidy, pack)):
        raise RuleError("What it takes from earlier games does not fit this pack.")
    if tidy.rescue and not body:
        raise RuleError("A rescue needs someone to look for.")
    return tidy


def past_json(past: Past) -> dict[str, object]:
    return past._asdict() | {"body": past.body and past.body._asdict()}


def read_past(data: Mapping[str, Any]) -> Past:
    return Past(
        letters=None if data.get("letters") is None else need(data, "letters", int),
        body=None if data.get("body") is None else read_body(data["body"]),
        rescue=need(data, "rescue", bool),
        day=need(data, "day", int),
        twist=need(data, "twist", str),
    )


def read_body(data: object) -> Body:
    if (ending := need(data, "ending", str)) not in _LOSSES:
        raise SaveError("This save is damaged: a lost surveyor has no such ending.")
    return Body(
        key=need(data, "key", int),
        face=need(data, "face", int),
        name=need(data, "name", str),
        background=need(data, "background", str),
        mutations=tuple(need_texts(data, "mutations")),
        ending=Ending(ending),
        carried=need(data, "carried", int),
        finds=need(data, "finds", int),
        ring=need(data, "ring", int),
        site=need(data, "site", str),
        note=need(data, "note", str),
    )


def digits_of(past: Past, pack: Pack) -> Iterator[tuple[object, Sequence[object]]]:
    """Each thing, and the list that it is in. A body's name and note are among a link's texts."""
    yield from zip((past.letters, past.rescue, past.day, past.twist), _lists(pack), strict=True)
    yield bool(past.body), _FLAG
    if body := past.body:
        numbers = body.key, body.face, body.carried, body.finds, body.ring, len(body.mutations)
        facts = *numbers, body.background, body.ending, body.site
        yield from zip(facts, _body_lists(pack), strict=True)
        yield from ((id, sorted(pack.mutations)) for id in body.mutations)


def read_digits(digits: Digits, pack: Pack, name: str, note: str) -> Past:
    letters, rescue, day, twist = map(digits.among, _lists(pack))
    if not digits.among(_FLAG):
        return Past(letters, None, rescue, day, twist)
    key, face, carried, finds, ring, changes, background, ending, site = map(
        digits.among, _body_lists(pack)
    )
    mutations = tuple(digits.among(sorted(pack.mutations)) for _ in range(changes))
    body = Body(key, face, name, background, mutations, ending, carried, finds, ring, site, note)
    return Past(letters, body, rescue, day, twist)


def _lists(pack: Pack) -> list[Sequence[Any]]:
    return [[None, *range(len(pack.letters) + 1)], _FLAG, DAYS, ["", *sorted(pack.twists)]]


def _body_lists(pack: Pack) -> list[Sequence[Any]]:
    numbers = KEYS, COUNTS, COUNTS, COUNTS, list(pack.rings), _MUTATION_COUNTS
    return [*numbers, sorted(pack.backgrounds), _LOSSES, ("", *SITE_NAMES)]

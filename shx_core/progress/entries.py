"""The entries of a player's progress in one pack.

They are only ever added to, so two devices' lists merge by union. Each is a JSON document.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from shx_core.errors import SaveError
from shx_core.expedition.seeking import body_name, brought_out
from shx_core.model.pack import Pack
from shx_core.model.past import Body
from shx_core.session.documents import need, need_texts, read_json, write_document
from shx_core.session.pasts import read_body
from shx_core.session.record import Session
from shx_core.session.rescues import body_of, key_of

VERSION = 1


class Outing(NamedTuple):
    """A finished game that counts. `time` orders it among the others."""

    time: int
    key: int
    seed: str
    level: str
    turns: int
    home: bool
    score: int
    day: int
    tasks: tuple[str, ...]
    """Every letter whose task it did, whether that letter had come or not."""
    body: Body | None


class Notebook(NamedTuple):
    """One that was carried out, in the game with this `key`: by the player, or `by` a friend."""

    time: int
    key: int
    of: int
    """The key of the game in which it was lost."""
    name: str
    by: str


Entry = Outing | Notebook

_OUTING, _NOTEBOOK = "understory-outing", "understory-notebook"


def entries_of(session: Session, pack: Pack, time: int) -> list[Entry]:
    """For a finished game of any edition. `pack` is the one whose letters the player gets."""
    end = session.state
    assert end.result
    outing = Outing(
        time=time,
        key=key_of(session),
        seed=session.setup.seed,
        level=session.setup.difficulty,
        turns=end.turn,
        home=not end.is_lost,
        score=end.result.score,
        day=end.past.day,
        tasks=tuple(each.id for each in pack.letters if each.when and each.when.holds(end)),
        body=body_of(session),
    )
    return [outing, *notebook_of(session, time, by="")]


def notebook_of(session: Session, time: int, by: str) -> list[Notebook]:
    """Empty, unless this game carried one out."""
    if not (body := brought_out(session.state)):
        return []
    return [Notebook(time, key_of(session), body.key, body_name(session.setup.pack, body), by)]


def write_entry(entry: Entry) -> str:
    if isinstance(entry, Notebook):
        return write_document(_NOTEBOOK, VERSION, entry._asdict())
    body = entry.body and entry.body._asdict()
    return write_document(_OUTING, VERSION, entry._asdict() | {"body": body})


def read_entries(texts: Iterable[str]) -> list[Entry]:
    """Oldest first, each once. One that is damaged, or from a later release, is passed over."""
    first: dict[tuple[type, int], Entry] = {}
    for entry in sorted(_readable(texts), key=lambda entry: (entry.time, entry.key)):
        first.setdefault((type(entry), entry.key), entry)
    return list(first.values())


def _readable(texts: Iterable[str]) -> Iterator[Entry]:
    for text in texts:
        with suppress(SaveError):
            data = read_json(text)
            kind = need(data, "format", str), need(data, "version", int)
            if kind == (_OUTING, VERSION):
                yield _outing(data)
            elif kind == (_NOTEBOOK, VERSION):
                time, key, of = (need(data, name, int) for name in ("time", "key", "of"))
                yield Notebook(time, key, of, need(data, "name", str), need(data, "by", str))


def _outing(data: dict[str, Any]) -> Outing:
    return Outing(
        time=need(data, "time", int),
        key=need(data, "key", int),
        seed=need(data, "seed", str),
        level=need(data, "level", str),
        turns=need(data, "turns", int),
        home=need(data, "home", bool),
        score=need(data, "score", int),
        day=need(data, "day", int),
        tasks=tuple(need_texts(data, "tasks")),
        body=None if data.get("body") is None else read_body(data["body"]),
    )

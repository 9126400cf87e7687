"""A game as a JSON save."""

from collections.abc import Iterable
from dataclasses import asdict

from shx_core.errors import PackError, RuleError, SaveError
from shx_core.expedition.outfit import Outfit
from shx_core.model.pack import Pack
from shx_core.model.past import NO_PAST
from shx_core.packs.edition import edition_of
from shx_core.packs.library import find_edition, pack_from
from shx_core.session.documents import need, need_texts, read_document, write_document
from shx_core.session.pasts import past_json, read_past
from shx_core.session.record import MOST_ACTIONS, Session, Setup

KIND = "understory-game"
VERSION = 2
"""It adds `past`. A game with none is written as 1."""


def write_save(session: Session, *, carry_pack: bool) -> str:
    setup = session.setup
    body = {
        "pack": setup.pack.id,
        "edition": edition_of(setup.pack),
        "seed": setup.seed,
        "difficulty": setup.difficulty,
        "outfit": asdict(setup.outfit),
        "branch": setup.branch,
        "actions": session.actions,
        "checksum": session.checksum(),
    }
    past = {} if setup.past == NO_PAST else {"past": past_json(setup.past)}
    source = {"source": setup.pack.source} if carry_pack else {}
    return write_document(KIND, VERSION if past else 1, {**body, **past, **source})


def read_save(text: str, packs: Iterable[Pack]) -> Session:
    save = read_document(text, KIND, VERSION)
    actions, outfit = need_texts(save, "actions"), need(save, "outfit", dict)
    if len(actions) > MOST_ACTIONS:
        raise SaveError(f"This save has too many actions: the most is {MOST_ACTIONS:,}.")
    try:
        carried = [pack_from(need(save, "source", dict))] if "source" in save else []
    except PackError as error:
        raise SaveError(f"The pack inside this save is damaged: {error.faults[0]}") from None
    name, edition = need(save, "pack", str)[:40], need(save, "edition", str)[:40]
    setup = Setup(
        pack=find_edition(name, edition, [*carried, *packs]),
        seed=need(save, "seed", str),
        difficulty=need(save, "difficulty", str),
        outfit=Outfit(
            name=need(outfit, "name", str),
            background=need(outfit, "background", str),
            contract=need(outfit, "contract", str),
            talents=tuple(need_texts(outfit, "talents")),
        ),
        branch=need(save, "branch", bool),
        past=read_past(need(save, "past", dict)) if "past" in save else NO_PAST,
    )
    session = restart(setup)
    for number, action in enumerate(actions, start=1):
        try:
            session.act(action)
        except RuleError as error:
            place = f"action {number}, in turn {session.state.turn}"
            raise SaveError(f"This save goes out of step at {place}. {error}") from None
    session.verify(need(save, "checksum", str))
    return session


def restart(setup: Setup) -> Session:
    """Begin a stored game."""
    try:
        return Session(setup)
    except RuleError as error:
        raise SaveError(f"This game cannot be set up. {error}") from None

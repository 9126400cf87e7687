"""A game as the body of a link.

The body is the edition, the checksum, a branch flag, the number of actions, the length of the
texts, the texts (pack, seed and name, a line each), and then one number. That number holds every
choice in turn, as a digit whose base is how many things could have been chosen.
"""

import struct
from collections.abc import Iterable, Sequence

from shx_core.errors import RuleError, SaveError
from shx_core.expedition.actions import legal_actions
from shx_core.expedition.outfit import Outfit, talent_groups
from shx_core.packs.edition import EDITION_BYTES, edition_of
from shx_core.packs.library import find_edition
from shx_core.packs.model import Pack
from shx_core.session.codes import LinkKind, read_link, write_link
from shx_core.session.record import CHECKSUM_BYTES, MOST_ACTIONS, Session, Setup
from shx_core.session.saves import restart

GAME_LINKS = (LinkKind.CONTINUE, LinkKind.WATCH, LinkKind.CHALLENGE)

_HEAD = struct.Struct(f">{EDITION_BYTES}s{CHECKSUM_BYTES}s?HH")
_DAMAGED = "This link does not hold a game that can be played."


def write_game_link(session: Session, kind: str) -> str:
    pack, seed, difficulty, outfit, branch = session.setup
    if kind not in GAME_LINKS:
        raise RuleError(f"A link is one of {', '.join(GAME_LINKS)}; not “{kind}”.")
    if kind == LinkKind.CHALLENGE and branch:
        raise RuleError("A branch cannot be sent as a challenge.")
    chosen = [difficulty, outfit.background, outfit.contract, *outfit.talents, *session.actions]
    offers = [*_setup_offers(pack), *(legal_actions(m.state) for m in session.moments[:-1])]
    number = 0
    for choice, offered in reversed(list(zip(chosen, offers, strict=True))):
        number = number * len(offered) + sorted(offered).index(choice)

    texts = "\n".join((pack.id, seed, outfit.name)).encode()
    marks = bytes.fromhex(edition_of(pack)), bytes.fromhex(session.checksum())
    head = _HEAD.pack(*marks, branch, len(session.actions), len(texts))
    return write_link(LinkKind(kind), head + texts + number.to_bytes(-(-number.bit_length() // 8)))


def read_game_link(text: str, packs: Iterable[Pack]) -> Session:
    kind, body = read_link(text)
    if kind not in GAME_LINKS:
        raise SaveError("This link holds a table, not an expedition.")
    try:
        edition, checksum, branch, count, length = _HEAD.unpack_from(body)
        pack_id, seed, name = body[_HEAD.size : _HEAD.size + length].decode().split("\n")
    except (struct.error, ValueError):
        raise SaveError(_DAMAGED) from None
    if count > MOST_ACTIONS:
        raise SaveError(f"This link has too many actions: the most is {MOST_ACTIONS:,}.")
    number = int.from_bytes(body[_HEAD.size + length :])

    def choose(offered: Sequence[str]) -> str:
        nonlocal number
        if not offered:
            raise SaveError(_DAMAGED)
        number, index = divmod(number, len(offered))
        return sorted(offered)[index]

    pack = find_edition(pack_id[:40], edition.hex(), packs)
    difficulty, background, contract, *talents = map(choose, _setup_offers(pack))
    outfit = Outfit(name, background, contract, tuple(talents))
    session = restart(Setup(pack, seed, difficulty, outfit, branch))
    for _ in range(count):
        session.act(choose(legal_actions(session.state)))
    session.verify(checksum.hex())
    return session


def _setup_offers(pack: Pack) -> list[list[str]]:
    talents = [[talent.id for talent in group] for group in talent_groups(pack).values()]
    return [list(pack.difficulties), list(pack.backgrounds), list(pack.contracts), *talents]

"""A game as a link. Its number holds the choices made at outfit, any past, and then each action."""

from collections.abc import Iterable, Sequence

from shx_core.errors import RuleError, SaveError
from shx_core.expedition.outfit import Outfit, talent_groups
from shx_core.model.pack import Pack
from shx_core.model.past import NO_PAST
from shx_core.packs.edition import edition_of
from shx_core.packs.library import find_edition
from shx_core.session import links_v1, links_v2, pasts
from shx_core.session.codes import LinkKind, read_link, write_link
from shx_core.session.digits import DAMAGED, Digits, number_of
from shx_core.session.link_body import LinkBody
from shx_core.session.parcels import read_parcel
from shx_core.session.record import Session, Setup
from shx_core.session.rescues import rescue_of
from shx_core.session.saves import restart

GAME_LINKS = tuple(kind for kind in LinkKind if kind.holds == LinkKind.CONTINUE.holds)

_NAMED, _WITH_PAST = 2, 3
"""The versions in which actions are named, and in which a game has a past."""
_NOT_OF_A_BRANCH = {
    LinkKind.CHALLENGE: "A branch cannot be sent as a challenge.",
    LinkKind.RESCUE: "A branch cannot ask for a rescue.",
    LinkKind.ANSWER: "A branch cannot answer a rescue.",
}


def write_game_link(session: Session, kind: str, note: str = "") -> str:
    """A rescue holds the game that its reader will play."""
    if kind not in GAME_LINKS:
        raise RuleError(f"A link is one of {', '.join(GAME_LINKS)}; not “{kind}”.")
    if session.setup.branch and kind in _NOT_OF_A_BRANCH:
        raise RuleError(_NOT_OF_A_BRANCH[LinkKind(kind)])
    if note and kind != LinkKind.RESCUE:
        raise RuleError("Only a rescue has a last note.")
    if kind == LinkKind.ANSWER and not (session.setup.past.rescue and session.state.result):
        raise RuleError("Only a rescue that is over has an answer.")
    return _written(
        rescue_of(session, note) if kind == LinkKind.RESCUE else session, LinkKind(kind)
    )


def read_game_link(text: str, packs: Iterable[Pack]) -> Session:
    link = read_link(text)
    if link.kind not in GAME_LINKS:
        raise SaveError(f"This link holds a {link.kind.holds}, not an expedition.")
    has_past = link.version >= _WITH_PAST
    body = LinkBody.read(link.body, texts=5 if has_past else 3)
    id, seed, name, *of_the_lost = body.texts
    at_hand = [*filter(None, [read_parcel(text)]), *packs]
    pack, digits = find_edition(id[:40], body.edition, at_hand), Digits(body.number)
    difficulty, background, contract, *talents = map(digits.among, _outfitting(pack))
    past = pasts.read_digits(digits, pack, *of_the_lost) if has_past else NO_PAST
    outfit = Outfit(name, background, contract, tuple(talents))
    session = restart(Setup(pack, seed, difficulty, outfit, body.branch, past))
    read_action = links_v1.read_action if link.version < _NAMED else links_v2.read_action
    try:
        for _ in range(body.actions):
            session.act(read_action(digits, session.state))
    except RuleError:
        raise SaveError(DAMAGED) from None
    session.verify(body.checksum)
    if link.kind in (LinkKind.RESCUE, LinkKind.ANSWER) and not past.rescue:
        raise SaveError(DAMAGED)
    return session


def _written(session: Session, kind: LinkKind) -> str:
    pack, seed, difficulty, outfit, branch, past = session.setup
    chosen, actions = [difficulty, outfit.background, outfit.contract], session.actions
    digits: list[tuple[object, Sequence[object]]]
    digits = list(zip([*chosen, *outfit.talents], _outfitting(pack), strict=True))
    texts = [pack.id, seed, outfit.name]
    if past != NO_PAST:
        digits += pasts.digits_of(past, pack)
        texts += (past.body.name, past.body.note) if past.body else ("", "")
    digits += (digit for id in actions for digit in links_v2.digits_of(pack, id))
    marks = edition_of(pack), session.checksum()
    body = LinkBody(*marks, branch, len(actions), texts, number_of(digits))
    return write_link(kind, body.write(), _NAMED if past == NO_PAST else _WITH_PAST)


def _outfitting(pack: Pack) -> list[list[str]]:
    """What each choice at outfit is made among."""
    talents = [[talent.id for talent in group] for group in talent_groups(pack).values()]
    return [sorted(ids) for ids in (pack.levels, pack.backgrounds, pack.errands, *talents)]

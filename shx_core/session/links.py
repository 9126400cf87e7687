"""A game as a link. Its number holds the choices made at outfit, and then each action."""

from collections.abc import Iterable

from shx_core.errors import RuleError, SaveError
from shx_core.expedition.outfit import Outfit, talent_groups
from shx_core.model.pack import Pack
from shx_core.packs.edition import edition_of
from shx_core.packs.library import find_edition
from shx_core.session import links_v1, links_v2
from shx_core.session.codes import VERSION, LinkKind, read_link, write_link
from shx_core.session.link_body import DAMAGED, Body, Digits, number_of
from shx_core.session.record import Session, Setup
from shx_core.session.saves import restart

GAME_LINKS = (LinkKind.CONTINUE, LinkKind.WATCH, LinkKind.CHALLENGE)


def write_game_link(session: Session, kind: str) -> str:
    pack, seed, difficulty, outfit, branch = session.setup
    if kind not in GAME_LINKS:
        raise RuleError(f"A link is one of {', '.join(GAME_LINKS)}; not “{kind}”.")
    if kind == LinkKind.CHALLENGE and branch:
        raise RuleError("A branch cannot be sent as a challenge.")
    chosen, actions = (
        [difficulty, outfit.background, outfit.contract, *outfit.talents],
        session.actions,
    )
    digits = [
        *zip(chosen, _outfitting(pack), strict=True),
        *(digit for id in actions for digit in links_v2.digits_of(pack, id)),
    ]
    marks, texts = (edition_of(pack), session.checksum()), (pack.id, seed, outfit.name)
    body = Body(*marks, branch, len(actions), *texts, number_of(digits))
    return write_link(LinkKind(kind), body.write(), VERSION)


def read_game_link(text: str, packs: Iterable[Pack]) -> Session:
    link = read_link(text)
    if link.kind not in GAME_LINKS:
        raise SaveError("This link holds a table, not an expedition.")
    body = Body.read(link.body)
    pack, digits = find_edition(body.pack, body.edition, packs), Digits(body.number)
    difficulty, background, contract, *talents = map(digits.among, _outfitting(pack))
    outfit = Outfit(body.name, background, contract, tuple(talents))
    session = restart(Setup(pack, body.seed, difficulty, outfit, body.branch))
    read_action = links_v1.read_action if link.version < 2 else links_v2.read_action
    try:
        for _ in range(body.actions):
            session.act(read_action(digits, session.state))
    except RuleError:
        raise SaveError(DAMAGED) from None
    session.verify(body.checksum)
    return session


def _outfitting(pack: Pack) -> list[list[str]]:
    """What each choice at outfit is made among."""
    talents = [[talent.id for talent in group] for group in talent_groups(pack).values()]
    return [sorted(ids) for ids in (pack.difficulties, pack.backgrounds, pack.contracts, *talents)]

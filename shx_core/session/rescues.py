"""What is left of a lost surveyor, and the game of one who goes in after them."""

from shx_core.errors import RuleError
from shx_core.expedition.outfit import Outfit
from shx_core.expedition.reckoning import carried
from shx_core.model.past import Body, Past
from shx_core.session.pasts import COUNTS, KEYS
from shx_core.session.record import Session, Setup


def key_of(session: Session) -> int:
    """Tells a finished game from any other that its player or their friends will have."""
    return session.chance.below(len(KEYS), "key", session.state.outfit.name, *session.actions)


def face_of(session: Session) -> int:
    return session.chance.below(len(COUNTS), "face", session.state.outfit.name)


def body_of(session: Session) -> Body | None:
    """None, unless the game was lost."""
    end = session.state
    if not end.result or not end.is_lost:
        return None
    return Body(
        key=key_of(session),
        face=face_of(session),
        name=end.outfit.name,
        background=end.kit.background,
        mutations=end.kit.mutations,
        ending=end.result.ending,
        carried=min(carried(end), COUNTS[-1]),
        finds=len(end.finds),
        ring=max(1, end.where.ring),
        site=end.site,
    )


def rescue_of(lost: Session, note: str) -> Session:
    """On the same map, with the defaults, since its player may never have played."""
    if not (body := body_of(lost)):
        raise RuleError("Only a game that was lost can ask for a rescue.")
    past = Past(body=body._replace(note=note), rescue=True)
    return Session(Setup(lost.setup.pack, lost.setup.seed, "", Outfit(), past=past))

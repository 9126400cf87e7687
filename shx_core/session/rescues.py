"""What is left of a lost surveyor, and the game of one who goes in after them."""

from dataclasses import replace

from shx_core.errors import RuleError
from shx_core.expedition.chance import Chance
from shx_core.expedition.outfit import Outfit
from shx_core.expedition.reckoning import carried
from shx_core.model.past import Body, Past
from shx_core.session.pasts import COUNTS, KEYS
from shx_core.session.record import Session, Setup


def key_of(session: Session) -> int:
    """Tells a finished game from any other that its player or their friends will have."""
    outfit = session.setup.outfit
    return session.chance.below(len(KEYS), "key", outfit.name, outfit.background, *session.actions)


def face_of(seed: str, name: str) -> int:
    return Chance(seed).below(len(COUNTS), "face", name)


def body_of(session: Session) -> Body | None:
    """None, unless the game was lost."""
    end = session.state
    if not end.result or not end.is_lost:
        return None
    return Body(
        key=key_of(session),
        face=face_of(session.setup.seed, end.outfit.name),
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
    """On the same map, with the defaults, since its player may never have played.

    The rescue of a daily is that daily, so that it does not cost its player their first try.
    """
    if not (body := body_of(lost)):
        raise RuleError("Only a game that was lost can ask for a rescue.")
    past = Past(body=body._replace(note=note), rescue=True)
    pack, seed, _, outfit, _, before = lost.setup
    if before.day:
        past, outfit = past._replace(day=before.day, twist=before.twist), replace(outfit, name="")
    return Session(Setup(pack, seed, "", outfit if before.day else Outfit(), past=past))

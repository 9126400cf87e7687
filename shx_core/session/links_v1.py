"""Reads the actions of a version 1 link. This is frozen: nothing writes them any more.

Each digit is a place among the ids that were legal, sorted. Only the kinds of action that existed
then are counted, so that a new kind shifts nothing.
"""

from shx_core.expedition.legal import legal_actions
from shx_core.expedition.state import Standing
from shx_core.session.digits import Digits

_KINDS = "choose", "decline", "flee", "guard", "leave", "move", "roll", "use"


def read_action(digits: Digits, standing: Standing) -> str:
    ids = map(str, legal_actions(standing))
    return digits.among(sorted(id for id in ids if id.partition(":")[0] in _KINDS))

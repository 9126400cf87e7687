"""Par is the planner's mean score at a difficulty, on one edition."""

from shx_core.model.pack import Pack
from shx_core.packs.edition import edition_of


def par_of(pack: Pack, difficulty: str) -> int:
    """0 if none is known."""
    return 0 if is_stale(pack) else pack.levels[difficulty].par


def is_stale(pack: Pack) -> bool:
    return pack.par_edition not in ("", edition_of(pack))


def par_warning(pack: Pack) -> str:
    """What is wrong with a pack's par, if anything is."""
    if is_stale(pack):
        return (
            f"Its par was measured on edition {pack.par_edition}, and this is {edition_of(pack)}, "
            "so the review will not use it."
        )
    if not pack.par_edition and any(level.par for level in pack.difficulties.values()):
        return "Its par is typed by hand, so nothing will tell you when it is stale."
    return ""

"""What a site says of its packs and its dailies in its own page, for while Python is on its way."""

from collections.abc import Iterable, Mapping
from string import ascii_letters

from shx_core.expedition.outfit import MOST_NAME
from shx_core.model.pack import Pack
from shx_core.page.outfit_desk import background_json
from shx_core.progress.progress import Progress
from shx_core.session.dailies import daily_setup

_DAYS = 1500


def of_pack(pack: Pack) -> dict[str, object]:
    """`first` are the backgrounds that need no letter."""
    return {
        "backgrounds": [background_json(pack, each) for each in pack.backgrounds.values()],
        "first": list(Progress(pack, ()).backgrounds),
        "mostName": MOST_NAME,
    }


def of_dailies(packs: Iterable[Pack], schedule: Mapping[str, list[str]]) -> str:
    """Two letters for each day from the first: the place of its pack, and of its background."""
    listed = list(packs)
    setups = (daily_setup(day, schedule, listed) for day in range(1, _DAYS * bool(schedule) + 1))
    return "".join(
        ascii_letters[listed.index(setup.pack)]
        + ascii_letters[list(setup.pack.backgrounds).index(setup.outfit.background)]
        for setup in setups
    )

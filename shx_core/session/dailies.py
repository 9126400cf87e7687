"""One game for everyone, on each date."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta

from shx_core.errors import RuleError
from shx_core.expedition.chance import Chance
from shx_core.expedition.outfit import Outfit, talent_groups
from shx_core.model.pack import Pack
from shx_core.model.past import Past
from shx_core.packs.library import find_edition
from shx_core.session.record import Setup
from shx_core.text import tidy_text

Schedule = Mapping[str, Sequence[str]]
"""From each date on, the editions that take turns, as "PACK.EDITION". Dates are only ever added."""

LAST_DATE = date.max


def day_number(day: object, schedule: Schedule) -> int:
    """The first is 1."""
    text = tidy_text("A date", day.isoformat()[:10] if isinstance(day, date) else day, 40)
    try:
        number = (date.fromisoformat(text) - date.fromisoformat(min(schedule))).days + 1
    except ValueError:
        raise RuleError(f"“{text}” is not a date. Write one as 2027-01-05.") from None
    if number < 1:
        raise RuleError(f"There was no daily on {text}: the first was on {min(schedule)}.")
    return number


def date_of(number: int, schedule: Schedule) -> str:
    return (date.fromisoformat(min(schedule)) + timedelta(number - 1)).isoformat()


def edition_on(number: int, schedule: Schedule) -> tuple[str, str]:
    """The pack, and its edition."""
    editions = schedule[max(start for start in schedule if start <= date_of(number, schedule))]
    pack, _, edition = editions[(number - 1) % len(editions)].partition(".")
    return pack, edition


def daily_setup(number: int, schedule: Schedule, packs: Iterable[Pack] = ()) -> Setup:
    pack, seed = find_edition(*edition_on(number, schedule), packs), f"day-{number}"
    chance = Chance(seed)
    talents = (chance.pick(some, "daily", group).id for group, some in talent_groups(pack).items())
    background = chance.pick(list(pack.backgrounds), "daily", "background")
    past = Past(day=number, twist=chance.pick(list(pack.twists) or [""], "daily", "twist"))
    return Setup(pack, seed, "", Outfit(background=background, talents=tuple(talents)), past=past)

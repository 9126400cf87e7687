"""Who sets out, and with what."""

from dataclasses import dataclass

from shx_core.errors import RuleError
from shx_core.expedition.chance import Chance
from shx_core.model.kit import Kit
from shx_core.model.pack import Contract, Pack, Talent
from shx_core.text import pick_known, tidy_text

CONTRACTS_OFFERED = 3
MOST_NAME = 40


@dataclass(frozen=True)
class Outfit:
    """The choices made before the first step, by id. Whatever is left out takes its default."""

    name: str = ""
    background: str = ""
    contract: str = ""
    talents: tuple[str, ...] = ()


def offered_contracts(pack: Pack, chance: Chance) -> list[Contract]:
    private = {letter.contract for letter in pack.letters}
    public = [contract for contract in pack.contracts.values() if contract.id not in private]
    return chance.shuffled(public, "contracts")[:CONTRACTS_OFFERED]


def talent_groups(pack: Pack) -> dict[str, list[Talent]]:
    groups: dict[str, list[Talent]] = {}
    for talent in pack.talents.values():
        groups.setdefault(talent.group, []).append(talent)
    return groups


def complete(outfit: Outfit, pack: Pack, chance: Chance) -> Outfit:
    """Check an outfit, and fill in its defaults."""
    asked = [pick_known("talent", talent, pack.talents) for talent in outfit.talents]
    talents = []
    for group, offered in talent_groups(pack).items():
        picked = [talent.id for talent in offered if talent.id in asked]
        if len(picked) > 1:
            raise RuleError(f"Pick one talent from “{group}”, not {len(picked)}.")
        talents.append(picked[0] if picked else offered[0].id)
    contract = outfit.contract or offered_contracts(pack, chance)[0].id
    known = pack.rumours if str(contract) in pack.rumours else pack.contracts
    return Outfit(
        name=tidy_text("A name", outfit.name, MOST_NAME),
        background=pick_known("background", outfit.background, pack.backgrounds),
        contract=pick_known("contract", contract, known),
        talents=tuple(talents),
    )


def first_kit(pack: Pack, outfit: Outfit, difficulty: str, twist: str) -> Kit:
    background = pack.backgrounds[outfit.background]
    uses = (background.ability,) * pack.items[background.ability].uses if background.ability else ()
    items = background.items + pack.supplies + uses
    twists = tuple(dict.fromkeys(filter(None, (*pack.levels[difficulty].twists, twist))))
    return Kit(background.id, outfit.talents, difficulty, items, twists=twists)

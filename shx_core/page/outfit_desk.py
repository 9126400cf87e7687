"""What a player may choose before the first step."""

from collections.abc import Iterable, Sequence
from typing import NotRequired, TypedDict

from shx_core.expedition.chance import Chance
from shx_core.expedition.outfit import MOST_NAME, Outfit, offered_contracts, talent_groups
from shx_core.model.cards import Named, Option
from shx_core.model.pack import Background, Difficulty, Pack
from shx_core.model.past import NO_PAST
from shx_core.page import packs_desk
from shx_core.page.data import Thing, Trackers, tags_json, trackers_json
from shx_core.page.people_json import Lost, lost_json
from shx_core.progress.entries import read_entries
from shx_core.progress.progress import Progress
from shx_core.rules import trackers
from shx_core.session.documents import write_json
from shx_core.session.pasts import past_json
from shx_core.session.record import Session, Setup
from shx_core.session.seeds import MOST_SEED, fresh_seed, tidy_seed
from shx_core.text import Tag, pick_known
from shx_core.view.between import rumour_text, whereabouts
from shx_core.view.words import ability_tag, phrase_tags, skill_tags, task_text


class Choice(Thing):
    id: str
    trackers: NotRequired[Trackers]


class TalentGroup(TypedDict):
    group: str
    choices: list[Choice]


class Outfitter(TypedDict):
    """`chosen` has the ids that are ticked at first. `past` goes back to `game.begin` as it is."""

    seed: str
    past: str
    mostName: int
    mostSeed: int
    backgrounds: list[Choice]
    contracts: list[Choice]
    talents: list[TalentGroup]
    difficulties: list[Choice]
    grades: list[Choice]
    twists: list[Choice]
    chosen: dict[str, str]
    notes: list[str]


class Copied(TypedDict):
    """Someone else's setup."""

    pack: packs_desk.PackInfo
    outfitter: Outfitter
    day: int
    lost: Lost | None


class OutfitDesk:
    def offer(
        self,
        id: str,
        edition: str,
        seed: str,
        asked: dict[str, str],
        entries: list[str] | None = None,
        everything: bool = False,
    ) -> Outfitter:
        """With the `entries` of a player's progress, it is the next game of their story.

        A contract or a difficulty that is `asked` for is on offer, whatever the seed or the story.
        """
        pack, seed = packs_desk.find(id, edition), tidy_seed(seed.strip() or fresh_seed())
        told = entries is not None
        progress = Progress(pack, read_entries(entries or ()), all_open=everything or not told)
        asking, contract = progress.asking, asked.get("contract", "")
        level = pick_known(
            "difficulty", asked.get("difficulty") or pack.default_difficulty, pack.levels
        )
        first = [contract] * (contract in pack.rumours) + [asking.contract if asking else ""]
        usual = [each.id for each in offered_contracts(pack, Chance(seed))]
        private = progress.contracts if told or everything else []
        kept = [contract] * (contract in pack.contracts)
        past = progress.past if told else NO_PAST
        setup = Setup(pack, seed, level, Outfit(contract=contract), past=past)
        contracts = [*filter(None, first), *usual, *private, *kept]
        levels = [*pack.difficulties, *progress.grades, level]
        outfitter = _outfitter(setup, progress.backgrounds, contracts, levels)
        for choice in outfitter["contracts"]:
            if choice["id"] not in (*first, *usual, *private):
                choice["tags"] += tags_json([Tag("kept from the seed before")])
        for choice in *outfitter["difficulties"], *outfitter["grades"]:
            if best := progress.best(choice["id"]):
                choice["tags"] += tags_json([Tag(f"your best: {best}")])
        outfitter["notes"] += [f"From your last letter: {asking.task}"] if asking else []
        outfitter["notes"] += [whereabouts(pack, past.body)] if past.body else []
        return outfitter

    def copy(self, text: str) -> Copied:
        """Of a challenge, or a rescue."""
        return copied(packs_desk.load(text))


def copied(session: Session) -> Copied:
    """A daily's outfit cannot be changed."""
    setup, pack = session.setup, session.setup.pack
    outfit, levels = setup.outfit, [setup.difficulty]
    usual = [each.id for each in offered_contracts(pack, session.chance)]
    outfitter = (
        _outfitter(setup, [outfit.background], [outfit.contract], levels)
        if setup.past.day
        else _outfitter(setup, pack.backgrounds, [*usual, outfit.contract], levels)
    )
    return Copied(
        pack=packs_desk.pack_json(pack),
        outfitter=outfitter,
        day=setup.past.day,
        lost=lost_json(session.moments[0].state),
    )


def _outfitter(
    setup: Setup, backgrounds: Iterable[str], contracts: Sequence[str], levels: Sequence[str]
) -> Outfitter:
    pack, outfit, past = setup.pack, setup.outfit, setup.past
    groups = {
        group: [talent for talent in some if not past.day or talent.id in outfit.talents]
        for group, some in talent_groups(pack).items()
    }
    chosen = {
        "background": outfit.background,
        "contract": outfit.contract,
        "difficulty": setup.difficulty,
        **{f"talent/{pack.talents[id].group}": id for id in outfit.talents},
    }
    return Outfitter(
        seed=setup.seed,
        past=write_json(past_json(past)),
        mostName=MOST_NAME,
        mostSeed=MOST_SEED,
        backgrounds=[background_json(pack, pack.backgrounds[id]) for id in backgrounds],
        contracts=[_contract(pack, id) for id in dict.fromkeys(contracts)],
        talents=[
            TalentGroup(group=group, choices=[_choice(t, phrase_tags(pack, t.perks)) for t in some])
            for group, some in groups.items()
        ],
        difficulties=[
            _terms(pack, pack.difficulties[id]) for id in pack.difficulties if id in levels
        ],
        grades=[_grade(pack, grade) for id, grade in pack.grades.items() if id in levels],
        twists=[_terms(pack, twist) for id, twist in pack.twists.items() if id == past.twist],
        chosen=chosen,
        notes=[],
    )


def _choice(thing: Named, tags: list[Tag]) -> Choice:
    return Choice(id=thing.id, name=thing.name, text=thing.text, tags=tags_json(tags))


def _terms(pack: Pack, terms: Option) -> Choice:
    return _choice(terms, phrase_tags(pack, [*terms.effects, *terms.perks]))


def _grade(pack: Pack, grade: Difficulty) -> Choice:
    twist = _terms(pack, pack.twists[grade.twists[-1]])
    return {**twist, "id": grade.id, "name": f"{grade.name}: {twist['name']}"}


def _contract(pack: Pack, id: str) -> Choice:
    contract = pack.errands[id]
    fee = Tag(f"+{pack.counted(contract.points, 'point')}", "good")
    text = rumour_text(pack, pack.rumours[id]) if id in pack.rumours else contract.text
    return {**_choice(contract, [Tag(task_text(pack, contract)), fee]), "text": text}


def background_json(pack: Pack, background: Background) -> Choice:
    tags = skill_tags(pack, background.skills)
    tags += [Tag(pack.items[item].name) for item in background.items]
    tags += phrase_tags(pack, background.perks)
    tags += [ability_tag(pack, pack.items[id]) for id in filter(None, [background.ability])]
    dice = trackers.Trackers(background.stamina, background.health)
    return {**_choice(background, tags), "trackers": trackers_json(dice)}


DESK = OutfitDesk()

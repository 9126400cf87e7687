"""What is said of an option before it is taken. A secret one is not spoken of until it is open."""

from collections.abc import Iterator, Sequence

from shx_core.expedition import reckoning
from shx_core.expedition.actions import Act, Bid, Choose, options
from shx_core.expedition.carrying import satchel
from shx_core.expedition.foresight import foresee
from shx_core.expedition.legal import is_spent, suits
from shx_core.expedition.state import Standing
from shx_core.model.cards import Option
from shx_core.model.conditions import allows
from shx_core.rules.dice import whole_and_tied
from shx_core.text import Tag, percent
from shx_core.verbs.effects.kit import Gain, Lose, Points
from shx_core.verbs.effects.story import TO_COME
from shx_core.verbs.subjects import Family
from shx_core.view.journal import OUTCOME_HEADINGS
from shx_core.view.stakes import LEADS_ON, roll_stakes, stakes, telling
from shx_core.view.words import item_tags, phrase_tags


def _shown(standing: Standing) -> list[Option]:
    return [
        option
        for option in (() if standing.result else options(standing))
        if suits(standing, option) or not (option.secret or is_spent(standing, option))
    ]


def tagged_options(standing: Standing, legal: Sequence[Act]) -> list[tuple[Option, list[Tag]]]:
    """That there is more to come is not said where it is true of every option."""
    shown = [(o, _tags(standing, o, offered=Choose(o.id) in legal)) for o in _shown(standing)]
    open_tags = [tags for option, tags in shown if Choose(option.id) in legal]
    if all(TO_COME in tags or LEADS_ON in tags for tags in open_tags):
        return [(o, [tag for tag in tags if tag != TO_COME] or tags) for o, tags in shown]
    return shown


def _tags(standing: Standing, option: Option, *, offered: bool) -> list[Tag]:
    pack = standing.pack
    if not offered and (option.price or option.when):
        return [*_lacks(standing, option), *phrase_tags(pack, option.price)]
    needed = [pack.items[id].name for id in filter(None, [option.needs])]
    return [
        *(Tag(f"with {name}" if offered else f"needs {name}") for name in needed),
        *stakes(standing, Choose(option.id)),
        *phrase_tags(pack, option.perks),
        *_gains(standing, option),
        *_roll(standing, option),
        *_kinship(standing, option),
    ]


def _lacks(standing: Standing, option: Option) -> Iterator[Tag]:
    pack, held = standing.pack, standing.kit.items
    asked = [option.needs, *(effect.name for effect in option.price if isinstance(effect, Lose))]
    if missing := [id for id in asked if id and id not in held]:
        yield Tag(f"needs {pack.items[missing[0]].name}")
    elif option.when and not option.when.holds(standing):
        unmet = option.when.unmet(standing).words(pack)
        yield Tag(f"only if {unmet or 'the story had gone another way'}")
    elif satchel(pack, held) and any(isinstance(effect, Points) for effect in option.price):
        yield Tag(f"more than you can pay, for the {pack.words['satchel']} does not count")
    else:
        yield Tag("more than you can pay")


def _gains(standing: Standing, option: Option) -> Iterator[Tag]:
    pack = standing.pack
    for effect in option.effects:
        if isinstance(effect, Gain) and allows(effect.when, standing):
            item = pack.items[effect.name]
            held = item.id in standing.kit.items and not (item.use or item.points)
            does = "you have one" if held else "; ".join(t.text for t in item_tags(pack, item))
            yield Tag(f"{item.name}: {does}")


def _roll(standing: Standing, option: Option) -> Iterator[Tag]:
    cases = foresee(standing, Choose(option.id)) if option.attempt else ()
    for there in [case.result.state for case in cases if not case.result.state.result][:1]:
        terms = reckoning.present_terms(there)
        chance, tied = whole_and_tied(terms.odds(0))
        ties = f", or {percent(tied)}% to tie," if tied else ""
        skill = there.pack.skill(terms.skill).name
        yield Tag(f"roll {skill}: {percent(chance)}%{ties} before a bid")
        for outcome, tags in telling(roll_stakes(there, Bid(0, 0))).items():
            if tags:
                said = f"{OUTCOME_HEADINGS[outcome].lower()}: {', '.join(t.text for t in tags)}"
                grave = any(tag.tone == "grave" for tag in tags)
                yield Tag(said, "grave" if grave else "good" if outcome.succeeded else "bad")


def _kinship(standing: Standing, option: Option) -> Iterator[Tag]:
    """A mutation's place in its family, and the perks that this brings."""
    if option.family:
        pack = standing.pack
        family = pack.families[option.family]
        count = 1 + Family(name=family.id).count(standing)
        yield Tag(f"{family.name} {count} of {max([count, *family.gifts])}")
        if gift := family.gifts.get(count):
            yield from (
                Tag(f"{gift.name}: {text}", tone) for text, tone in phrase_tags(pack, gift.perks)
            )

"""Why a card could come, or could not, and why each of its options is open or shut."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shx_core.expedition.actions import Choose
from shx_core.expedition.foresight import is_payable
from shx_core.expedition.legal import answers, is_spent
from shx_core.expedition.state import Standing
from shx_core.model.cards import Card, Option
from shx_core.model.conditions import Condition, Term, allows
from shx_core.model.pack import Pack
from shx_core.workshop.leads import Lead


class Reason(NamedTuple):
    text: str
    holds: bool


class Verdict(NamedTuple):
    about: str
    is_open: bool
    reasons: list[Reason]


def of_card(standing: Standing, card: Card, leads: Sequence[Lead]) -> Verdict:
    """For one who is about to draw."""
    ways = [Reason(way, holds=True) for way in _ways_in(standing.pack, card, leads)]
    return Verdict("This card", allows(card.when, standing), [*ways, *_tested(card.when, standing)])


def of_options(standing: Standing) -> list[Verdict]:
    """Of the card that awaits, if one does."""
    if not standing.scene or standing.scene.card.challenge or standing.result:
        return []
    legal = answers(standing)
    return [
        Verdict(each.name, Choose(each.id) in legal, list(_terms(standing, each)))
        for each in standing.scene.card.options
    ]


def _ways_in(pack: Pack, card: Card, leads: Sequence[Lead]) -> Iterator[str]:
    if card.ring:
        yield f"It is in the deck of {pack.words['ring']} {card.ring}"
    if card.at:
        yield f"It is met at {card.at}"
    yield from (f"It opens {t.name}" for t in pack.threads.values() if t.opens == card.id)
    for lead in leads:
        if lead.to == card.id and lead.brings:
            by = f" ({lead.by})" * bool(lead.by)
            yield f"{pack.cards[lead.card].name}{by} brings it, with “{lead.how}”"
    for letter in pack.letters:
        if card.id in (*letter.cards, *(pack.threads[id].opens for id in letter.threads)):
            yield f"It waits for the letter “{letter.name}”"


def _terms(standing: Standing, option: Option) -> Iterator[Reason]:
    if option.needs:
        yield Reason(f"needs {option.needs}", option.needs in standing.kit.items)
    yield from _tested(option.when, standing)
    if option.price:
        price = ", ".join(map(str, option.price))
        yield Reason(f"can pay {price}", is_payable(standing, option.price))
    if option.once:
        yield Reason("has not been taken before", not is_spent(standing, option))


def _tested(condition: Condition | None, standing: Standing) -> Iterator[Reason]:
    for index, way in enumerate(condition.ways if condition else ()):
        for place, term in enumerate(way):
            count = int(term.subject.count(standing))
            joint = "or " if index > 0 and place == 0 else ""
            now = f" (it is {count})" * bool(term.number or count > 1)
            yield Reason(joint + _as_written(term) + now, term.allows(count))


def _as_written(term: Term) -> str:
    plain = {(">", 0): f"{term.subject}", ("<=", 0): f"not {term.subject}"}
    return plain.get((term.sign, term.number), str(term))

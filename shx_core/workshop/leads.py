"""How cards lead to one another, and which of them make up each thread."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from shx_core.errors import FieldPath
from shx_core.model.pack import Pack
from shx_core.model.phrases import Effect
from shx_core.packs.reading import Reading
from shx_core.verbs import subjects
from shx_core.verbs.effects import story


class Lead(NamedTuple):
    """`how` is the effect's first word, or `when` if the one card only lets the other come.

    `by` is the answer that does it, or what is tested. After `finish`, `to` is a thread's ending.
    """

    card: str
    to: str
    how: str
    by: str

    @property
    def brings(self) -> bool:
        """Whether `to` is a card that this one sends for."""
        return self.how not in ("when", "finish")


def leads_of(pack: Pack, reading: Reading) -> list[Lead]:
    owners = reading.cards_by_path()
    leads, tests, setters = list[Lead](), list[tuple[str, str]](), dict[str, set[str]]()
    for path, phrase in reading.phrases:
        card = owners.get(path[:2], "")
        if isinstance(phrase, story.Finish) or (isinstance(phrase, Effect) and phrase.names_a_card):
            leads.append(Lead(card, phrase.name, phrase.form.split()[0], _answer(reading, path)))
        elif isinstance(phrase, story.MarkBy) and phrase.amount >= 0:
            setters.setdefault(phrase.name, set()).add(card)
        elif path[2:] == ("when",) and isinstance(phrase, subjects.Met):
            leads += [Lead(phrase.name, card, "when", "met")] * _awaits(pack, card, phrase)
        elif path[2:] == ("when",) and isinstance(phrase, subjects.Marked):
            tests += [(card, phrase.name)] * _awaits(pack, card, phrase)
    led = {lead.to for lead in leads if lead.how != "when"}
    for card, mark in tests:
        leads += [Lead(each, card, "when", mark) for each in sorted(setters.get(mark, ()))]
    return [
        lead
        for lead in dict.fromkeys(leads)
        if lead.card and lead.to and (lead.how != "when" or lead.to not in led)
    ]


def threads_of(pack: Pack, leads: Sequence[Lead]) -> Mapping[str, str]:
    """The thread of each card that is in one. A card that others also let come is in none."""
    onward, sources = dict[str, list[Lead]](), dict[str, set[str]]()
    for lead in leads:
        onward.setdefault(lead.card, []).append(lead)
        sources.setdefault(lead.to, set()).add(lead.card)
    owners = {thread.opens: thread.id for thread in pack.threads.values()}
    for card in (reached := list(owners)):
        for lead in onward.get(card, ()):
            if lead.to in owners or lead.how == "finish" or lead.to not in pack.cards:
                continue
            own = all(owners.get(each) == owners[card] for each in sources[lead.to] - {lead.to})
            if own if lead.how == "when" else not pack.cards[lead.to].ring:
                owners[lead.to] = owners[card]
                reached.append(lead.to)
    return owners


def reached_from(card: str, leads: Sequence[Lead]) -> Iterator[str]:
    """The card, and all that it brings."""
    for each in (reached := [card]):
        yield each
        brought = (lead.to for lead in leads if lead.card == each and lead.brings)
        reached += [id for id in dict.fromkeys(brought) if id not in reached]


def _awaits(pack: Pack, card: str, subject: object) -> bool:
    """Whether the card waits for some of the subject, rather than for none."""
    when = pack.cards[card].when if card else None
    terms = (term for way in (when.ways if when else ()) for term in way)
    return any(term.subject == subject and not term.allows(0) for term in terms)


def _answer(reading: Reading, path: FieldPath) -> str:
    """The label of the option, and the outcome, in which a phrase is written."""
    keys = [
        key for key in path[2:-2] if isinstance(key, str) and key not in ("option", "challenge")
    ]
    if path[2:3] == ("option",):
        keys.insert(0, str(reading.source[str(path[0])][path[1]]["option"][path[3]].get("label")))
    return ": ".join(keys)

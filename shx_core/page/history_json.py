"""What has happened in an expedition, as the page shows it."""

from typing import NotRequired, TypedDict

from shx_core.expedition import reckoning
from shx_core.expedition.state import Standing
from shx_core.model import events as ev
from shx_core.model.pack import Pack
from shx_core.packs.edition import edition_of
from shx_core.page.data import Card, Roll, Setting, Tag, met_json, roll_json, setting_json
from shx_core.page.people_json import Likeness, body_json
from shx_core.rules.dice import Pair
from shx_core.rules.trackers import Cut, Tracker
from shx_core.session.record import Session
from shx_core.view.epilogue import fate_name
from shx_core.view.journal import dice_text, line_of, outfit_facts, paid_text, told
from shx_core.view.words import surveyor_name

_PROSE = ev.Recovered, ev.Told, ev.Triggered, ev.Crossed, ev.Closed


class Line(Tag):
    """An event: its sentence, its kind, and those of its arguments that it has."""

    kind: str
    prose: bool
    fresh: NotRequired[bool]
    site: NotRequired[str]
    roll: NotRequired[Roll]
    paid: NotRequired[str]
    spare: NotRequired[int]
    dice: NotRequired[Pair]
    tracker: NotRequired[Tracker]
    amount: NotRequired[int]
    cut: NotRequired[Cut | None]
    verb: NotRequired[str]
    ended: NotRequired[bool]
    likeness: NotRequired[Likeness]


class Result(TypedDict):
    ending: str
    score: int
    name: str


class Summary(TypedDict):
    """What lists of games, the records and the collection need, without Python."""

    pack: str
    edition: str
    packName: str
    seed: str
    difficulty: str
    difficultyName: str
    name: str
    branch: bool
    actions: int
    turn: int
    deepest: int
    carried: int
    finds: list[str]
    result: Result | None


class JournalEntry(TypedDict):
    """A step. `actions` is how many had been taken when it began, and `after` the dice it left."""

    title: str
    card: Card | None
    setting: Setting
    lines: list[Line]
    actions: int
    after: str


class Journal(TypedDict):
    facts: list[tuple[str, str]]
    entries: list[JournalEntry]


def line_json(pack: Pack, event: ev.Event) -> Line:
    (text, tone), kind = line_of(pack, event), type(event).__name__.lower()
    line = Line(text=text, tone=tone, kind=kind, prose=isinstance(event, _PROSE))
    if isinstance(event, ev.Walked):
        line["site"] = event.site.id
    elif isinstance(event, ev.Rolled):
        paid = paid_text(pack, event.push, event.bid)
        line.update({"roll": roll_json(event.roll), "paid": paid, "spare": event.spare})
    elif isinstance(event, ev.Threaded):
        line["ended"] = event.ended
    elif isinstance(event, ev.Recovered):
        line["likeness"] = body_json(pack, event.body)
    elif isinstance(event, ev.Checked):
        line["dice"] = event.dice
    elif isinstance(event, ev.Changed):
        change = event.change
        line.update({"tracker": change.tracker, "amount": change.made, "cut": change.cut})
    elif isinstance(event, ev.Applied) and not event.idle:
        line.update({"verb": event.effect.form, "amount": event.effect.amount})
    return line


def result_json(end: Standing) -> Result:
    assert end.result
    return Result(ending=end.result.ending, score=end.result.score, name=fate_name(end))


def summary_json(session: Session) -> Summary:
    setup, state, pack = session.setup, session.state, session.setup.pack
    return Summary(
        pack=pack.id,
        edition=edition_of(pack),
        packName=pack.name,
        seed=setup.seed,
        difficulty=setup.difficulty,
        difficultyName=pack.levels[setup.difficulty].name,
        name=surveyor_name(state),
        branch=setup.branch,
        actions=len(session.moments) - 1,
        turn=state.turn,
        deepest=state.deepest,
        carried=reckoning.carried(state),
        finds=[card.id for card in state.finds],
        result=result_json(state) if state.result else None,
    )


def journal_json(session: Session) -> Journal:
    pack = session.setup.pack
    entries = [_entry("Setting out", setting_json(pack, session.moments[0].state.where), 0)]
    for actions, moment in enumerate(session.moments):
        for event in told(pack, moment.events):
            if isinstance(event, ev.Walked) and not event.forced:
                setting = setting_json(pack, event.site)
                entries.append(_entry(line_of(pack, event).text, setting, actions))
            elif isinstance(event, ev.Met):
                entries += [_entry("And then", entries[-1]["setting"], actions)] * event.follows
                entries[-1]["card"] = met_json(event)
            else:
                entries[-1]["lines"].append(line_json(pack, event))
        entries[-1]["after"] = dice_text(pack, moment.state.trackers)
    return Journal(
        facts=outfit_facts(session.moments[0].state),
        entries=[entry for entry in entries if entry["card"] or entry["lines"]],
    )


def _entry(title: str, setting: Setting, actions: int) -> JournalEntry:
    return JournalEntry(
        title=title, card=None, setting=setting, lines=[], actions=actions, after=""
    )

"""The words that close a game."""

from shx_core.expedition import threads
from shx_core.expedition.reckoning import carried
from shx_core.expedition.state import Standing
from shx_core.model.cards import Card
from shx_core.model.conditions import allows
from shx_core.model.story import Ending, Topic
from shx_core.text import capital, counted
from shx_core.view.journal import ending_name


def fate_name(end: Standing) -> str:
    if end.finale:
        name = end.pack.finales[end.finale].name
        return name if end.is_lost else f"Home: {name}"
    return ending_name(end.pack, end.result.ending) if end.result else "Still out"


def epilogue(end: Standing) -> list[str]:
    """The pack's lines for each topic, and then for each thread."""
    if not end.result:
        return []
    pack = end.pack
    reached: dict[str, int] = {
        Topic.RING: end.deepest,
        Topic.X: end.trackers.x,
        Topic.FINDS: len(end.finds),
    }
    lines = dict.fromkeys((line.topic for line in pack.epilogues), "")
    for line in pack.epilogues:
        fits = line.ending in (None, end.result.ending) and allows(line.when, end)
        if fits and line.at_least <= reached.get(line.topic, 0):
            lines[line.topic] = line.text
    if end.finale:  # Its text comes first, in place of the ring's line.
        lines = {Topic.RING: ""} | lines | {Topic.RING: pack.finales[end.finale].text}
    stories = (t.endings.get(threads.ending_of(end, t), t.unfinished) for t in threads.begun(end))
    best = best_find(end)
    name = best.name if best else "nothing"
    return [line.replace("{best}", name) for line in (*lines.values(), *stories) if line]


def result_text(standing: Standing) -> str:
    """A line to tell others how it went, which gives away nothing of the map or the cards."""
    pack, words, dice = standing.pack, standing.pack.words, standing.trackers
    ending = standing.result.ending if standing.result else None
    depth = "●" * standing.deepest + "○" * (len(pack.rings) - standing.deepest)
    finds = counted(len(standing.finds), words["discovery"], words["discoveries"])
    load = f"{finds}, {pack.counted(carried(standing), 'point')}"
    if ending is Ending.HOME:
        fate = f"Home with {load}, at {words['health']} {dice.health} and {words['x']} {dice.x}"
    else:
        where = f"{pack.counted(standing.here.home, 'hour')} from the {words['gate']}"
        fate = f"{ending_name(pack, ending) if ending else 'Still out'} {where}, carrying {load}"
    return f"{depth} {capital(words['ring'])} {standing.deepest}. {fate}."


def best_find(standing: Standing) -> Card | None:
    """One that is in no deck is rarer than any that is."""
    beyond = len(standing.pack.rings) + 1
    return max(standing.finds, key=lambda card: card.ring or beyond, default=None)

"""The sentences that pass between games, and between players."""

from collections.abc import Iterator, Sequence

from shx_core.expedition.seeking import body_name, brought_out
from shx_core.expedition.state import Standing
from shx_core.model.pack import Pack, Rumour
from shx_core.model.past import Body
from shx_core.model.story import Letter
from shx_core.model.tree import Value
from shx_core.progress.entries import Notebook
from shx_core.text import capital, counted

_HEIGHTS = "▁▂▃▄▅▆▇█"
_MOST_HEIGHTS = 30


def region(pack: Pack, ring: int) -> str:
    """As it is written inside a sentence."""
    name, numbered = pack.rings[ring].name, f"{pack.words['ring']} {ring}"
    return f"the {name[4:]}" if name.startswith("The ") else numbered


def plea(pack: Pack, body: Body) -> str:
    load = pack.counted(body.carried, "point")
    return f"I fell in {region(pack, body.ring)} with {load}. Come for my notebook."


def whereabouts(pack: Pack, body: Body) -> str:
    name = capital(body_name(pack, body))
    return (
        f"{name} is still in {region(pack, body.ring)}, with a notebook. The map marks the place."
    )


def notebook_fate(standing: Standing) -> str:
    """Of the lost surveyor in this game, if there is one."""
    if not (body := standing.past.body):
        return ""
    name, taken = body_name(standing.pack, body), standing.value(Value.NOTEBOOK)
    if not standing.result:
        carrying = f"You have {name}’s notebook. Carry it to the {standing.pack.words['gate']}."
        return carrying if taken else whereabouts(standing.pack, body)
    if brought_out(standing):
        return f"{capital(name)}’s notebook has been carried out."
    return (
        f"{capital(name)}’s notebook was {'reached, and lost again' if taken else 'not reached'}."
    )


def credit(pack: Pack, notebook: Notebook) -> str:
    if notebook.by:
        return (
            f"{capital(notebook.by)} went in after {notebook.name}, and carried the notebook out."
        )
    return capital(pack.lost.thanks.replace("{name}", notebook.name))


def opened_by(pack: Pack, letter: Letter) -> Iterator[str]:
    """What it opens, without giving any of it away."""
    if letter.threads:
        yield counted(len(letter.threads), "new story", "new stories")
    if letter.cards:
        yield counted(len(letter.cards), "new scene")
    yield from (f"a new background: {pack.backgrounds[id].name}" for id in letter.backgrounds)
    if letter.contract:
        yield f"a contract: {pack.contracts[letter.contract].name}"


def rumour_text(pack: Pack, rumour: Rumour) -> str:
    find, first = rumour.find, rumour.first
    if first is find and find.ring:
        skill = find.challenge and find.challenge.skill
        liked = [each.name.lower() for each in pack.terrains.values() if each.skill == skill]
        ground = f", most often in {' or '.join(liked)}" if liked else ""
        return f"Said to be in {region(pack, find.ring)}{ground}."
    if landmark := pack.landmarks.get(first.at):
        return f"Said to come of one choice in “{first.name}”, at: {landmark.name}."
    return f"Said to come of “{first.name}”, if that is answered rightly."


def profile(pack: Pack, rings: Sequence[int]) -> str:
    """The depth at each turn, as a line of text. A long game is sampled."""
    sampled = rings[:: -(-len(rings) // _MOST_HEIGHTS) or 1]
    top = len(_HEIGHTS) - 1
    return "".join(_HEIGHTS[max(0, ring - 1) * top // (len(pack.rings) - 1)] for ring in sampled)

"""Surveyors, present and lost, as the page draws them."""

from collections.abc import Sequence
from typing import TypedDict

from shx_core.expedition.seeking import body_name
from shx_core.expedition.state import Standing
from shx_core.model.pack import Pack
from shx_core.model.past import Body
from shx_core.model.story import Ending
from shx_core.rules.trackers import TOP
from shx_core.session.rescues import face_of
from shx_core.text import capital
from shx_core.view.between import notebook_fate, plea


class Trait(TypedDict):
    """A mutation, with its word for the portrait if it has one."""

    id: str
    name: str
    word: str


class Likeness(TypedDict):
    name: str
    face: int
    calling: str
    dress: str
    traits: list[Trait]
    x: int


class Surveyor(Likeness):
    """`outfit` is the ids of the background and the talents."""

    outfit: list[str]


class Lost(TypedDict):
    """`rescue` is whether they sent for this game. `fate` is how their notebook stands."""

    likeness: Likeness
    plea: str
    note: str
    rescue: bool
    fate: str


def surveyor_json(standing: Standing, seed: str) -> Surveyor:
    kit, name, x = standing.kit, standing.outfit.name, standing.trackers.x
    likeness = _likeness(standing.pack, name, face_of(seed, name), kit.background, kit.mutations, x)
    return Surveyor(**likeness, outfit=[kit.background, *kit.talents])


def body_json(pack: Pack, body: Body) -> Likeness:
    x = TOP if body.ending is Ending.X else 1 + len(body.mutations)
    name = capital(body_name(pack, body))
    return _likeness(pack, name, body.face, body.background, body.mutations, x)


def lost_json(standing: Standing) -> Lost | None:
    if not (body := standing.past.body):
        return None
    return Lost(
        likeness=body_json(standing.pack, body),
        plea=plea(standing.pack, body),
        note=body.note,
        rescue=standing.past.rescue,
        fate=notebook_fate(standing),
    )


def _likeness(
    pack: Pack, name: str, face: int, background: str, mutations: Sequence[str], x: int
) -> Likeness:
    return Likeness(
        name=name,
        face=face,
        calling=pack.backgrounds[background].name,
        dress=pack.backgrounds[background].art.get("dress", [""])[0],
        traits=[
            Trait(id=each.id, name=each.name, word=each.art.get("trait", [""])[0])
            for each in map(pack.mutations.__getitem__, mutations)
        ],
        x=x,
    )

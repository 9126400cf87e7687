"""The chart, and the steps that can be taken on it."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Literal, TypedDict

from shx_core.expedition import actions, mover, reckoning
from shx_core.expedition.maps import GATE, LANE_WIDTH
from shx_core.expedition.state import Place, Standing
from shx_core.model.events import Walked
from shx_core.page.data import Tag, setting_json, tags_json
from shx_core.session.record import Moment, Session
from shx_core.text import capital
from shx_core.view.signs import signs
from shx_core.view.words import Heading, action_label, heading, place_name, way_words


class Site(TypedDict):
    id: str
    x: int
    y: int
    ring: int
    name: str
    glyph: str
    landmark: bool
    visited: bool
    find: bool
    hazard: bool
    shelter: bool
    barred: bool
    echo: bool
    sought: str
    mover: Literal["now", "next"] | None
    paths: list[str]


class Chart(TypedDict):
    here: str
    sites: list[Site]
    trail: list[tuple[str, str]]
    pursuit: list[str]
    """The site of a mover that follows, and then its next steps."""
    beams: list[int]
    """Across the map, the middle of each lane that is being swept."""


class Move(TypedDict):
    action: str
    site: str
    name: str
    way: Heading
    far: str
    tags: list[Tag]


class Footprint(TypedDict):
    turn: int
    x: int
    y: int


def footprints_json(session: Session) -> list[Footprint]:
    start = session.moments[0].state.where
    return [Footprint(turn=0, x=start.x, y=start.y)] + [
        Footprint(turn=moment.state.turn, x=event.site.x, y=event.site.y)
        for moment in session.moments
        for event in moment.events
        if isinstance(event, Walked)
    ]


def map_json(standing: Standing, moments: Sequence[Moment]) -> Chart:
    walked = [GATE] + [e.site.id for moment in moments for e in moment.events if type(e) is Walked]
    steps = dict.fromkeys(pairwise(walked))
    trail = dict.fromkeys((min(step), max(step)) for step in steps if step[0] != step[1])
    sites = [_site_json(standing, place) for place in standing.chart.values()]
    hunter = standing.hunter
    return Chart(
        here=standing.site,
        sites=sites,
        trail=list(trail),
        pursuit=[hunter.site, *hunter.route * (not standing.result)] if hunter else [],
        beams=[lane * LANE_WIDTH for lane in mover.beams(standing)],
    )


def moves_json(standing: Standing, legal: Iterable[actions.Act]) -> list[Move]:
    places = [standing.chart[act.site] for act in legal if isinstance(act, actions.Move)]
    places.sort(key=lambda place: (-place.home, place.site.x))
    return [_move_json(standing, place) for place in places]


def _site_json(standing: Standing, place: Place) -> Site:
    pack, site = standing.pack, place.site
    return Site(
        id=site.id,
        x=site.x,
        y=site.y,
        ring=site.ring,
        name=place_name(pack, site),
        glyph=setting_json(pack, site)["glyph"],
        landmark=bool(site.landmark),
        visited=bool(place.visits),
        find=bool(place.holds_discovery),
        hazard=place.hazard,
        shelter=place.shelter,
        barred=place.barred,
        echo=bool(place.echo),
        sought=capital(place.sought),
        mover=_mover_at(standing, place),
        paths=[near for near in place.paths if near > site.id],
    )


def _mover_at(standing: Standing, place: Place) -> Literal["now", "next"] | None:
    if mover.covers(standing, place):
        return "now"
    hours = reckoning.next_hour(standing) - standing.hour
    return "next" if not standing.result and mover.covers(standing, place, hours) else None


def _move_json(standing: Standing, place: Place) -> Move:
    move, way = actions.Move(place.site.id), heading(standing.here, place)
    name = place_name(standing.pack, place.site)
    return Move(
        action=str(move),
        site=move.site,
        name=action_label(standing, move) if standing.looping else name,
        way=way,
        far=way_words(way, place.home),
        tags=tags_json(signs(standing, place)),
    )

"""The three map makers. Each lays out more paths than it needs, and chance then closes some.

A ring is two steps deep, and the heart is beyond the last. Positions are whole numbers, since they
decide where a shortcut leads. The gate is at the bottom of rings and hexes, and the top of rooms.
"""

from collections.abc import Callable
from itertools import pairwise, product
from string import ascii_lowercase
from typing import NamedTuple

from shx_core.expedition.chance import Chance
from shx_core.expedition.paths import has_two_ways, steps_from
from shx_core.model.pack import MapStyle

GATE = "gate"
HEART = "heart"
SITE_NAMES = (GATE, HEART, *map("".join, product("12345678", ascii_lowercase)))
"""Every one that a map could have. Links hold a place in this list."""

STEPS_A_RING = 2

Point = tuple[int, int]
Link = tuple[str, str]

_HALF_WIDTHS = 2, 3, 3, 3, 4, 4, 4, 4
_DEGREES_APART = 60, 42, 29, 23, 17, 14, 12, 10
"""Both are by ring, from the innermost."""
_RING_GAP = 130
_ROOM_WIDTH, _ROOM_DEPTH = 150, 170
_HEX_WIDTH, _HEX_ROW = 150, 130

LANE_WIDTH = 150
LANES = {MapStyle.RINGS: 3, MapStyle.ROOMS: 3, MapStyle.HEXES: 2}
"""How many lie on each side of the middle one."""


class Spot(NamedTuple):
    ring: int
    x: int
    y: int


class Layout(NamedTuple):
    spots: dict[str, Spot]
    paths: dict[str, tuple[str, ...]]


class _Plan(NamedTuple):
    spots: dict[str, Spot]
    links: list[Link]
    closures: int
    """How many of the links chance tries to close."""


def lay_out(style: MapStyle, rings: int, chance: Chance) -> Layout:
    spots, links, closures = _PLANNERS[style](rings, chance)
    paths: dict[str, list[str]] = {site: [] for site in spots}
    for a, b in links:
        paths[a].append(b)
        paths[b].append(a)
    steps = steps_from(paths, GATE)
    for a, b in chance.shuffled(links, "close")[:closures]:
        fewer = paths | {a: [s for s in paths[a] if s != b], b: [s for s in paths[b] if s != a]}
        if steps_from(fewer, GATE) == steps and has_two_ways(fewer, GATE):
            paths = fewer
    return Layout(spots, {site: tuple(sorted(near)) for site, near in paths.items()})


def steps_to_heart(style: MapStyle, rings: int) -> int:
    return STEPS_A_RING * rings + (style is not MapStyle.HEXES)


def lane_of(x: int) -> int:
    """Counted from the middle. A site on the line between two is in the one to its right."""
    return (x + LANE_WIDTH // 2) // LANE_WIDTH


def _site(ring: int, index: int) -> str:
    return f"{ring}{ascii_lowercase[index]}"


def _lattice(rings: int, gate: Point, heart: Point, place: Callable[[int, int], Point]) -> _Plan:
    """A row of sites for each ring. Odd columns lead outward and even ones inward."""
    rows = {
        ring: {column: _site(ring, column + half) for column in range(-half, half + 1)}
        for ring, half in enumerate(_HALF_WIDTHS[rings - 1 :: -1], start=1)
    }
    spots = {GATE: Spot(0, *gate), HEART: Spot(rings, *heart)}
    links = [(GATE, rows[1][column]) for column in (-1, 1)]
    for ring, row in rows.items():
        spots |= {site: Spot(ring, *place(ring, column)) for column, site in row.items()}
        links += pairwise(row.values())
        for column, site in row.items():
            if column % 2 == 0:
                below = rows.get(ring + 1, {column + 1: HEART})
                links += [(site, below[c]) for c in (column - 1, column + 1) if c in below]
    return _Plan(spots, links, closures=7 * rings // 3)


def _sine(degrees: int) -> int:
    """A sine in thousandths, by Bhaskara's formula."""
    degrees %= 360
    arch = degrees % 180 * (180 - degrees % 180)
    return (4000 * arch) // (40500 - arch) * (1 if degrees < 180 else -1)


def _rings(rings: int, chance: Chance) -> _Plan:
    def place(ring: int, column: int) -> Point:
        apart = _DEGREES_APART[rings - ring]
        angle = column * apart + chance.between(-apart // 6, apart // 6, "angle", ring, column)
        radius = (rings + 1 - ring) * _RING_GAP + chance.between(-16, 16, "radius", ring, column)
        return radius * _sine(angle) // 1000, radius * _sine(angle + 90) // 1000

    return _lattice(rings, (0, (rings + 1) * _RING_GAP), (0, 0), place)


def _rooms(rings: int, chance: Chance) -> _Plan:
    def place(ring: int, column: int) -> Point:
        return column * _ROOM_WIDTH + chance.between(-12, 12, "x", ring, column), ring * _ROOM_DEPTH

    return _lattice(rings, (0, 0), (0, (rings + 1) * _ROOM_DEPTH), place)


def _hexes(rings: int, _: Chance) -> _Plan:
    """Rows of four and five hexes, two rows to a band. A column is half a hex wide."""
    rows = 2 * rings
    cells = {(0, 0): GATE, (rows, 0): HEART}
    for row in range(1, rows):
        ring, second = divmod(row + 1, 2)
        for index, column in enumerate(range(-4, 5, 2) if second else range(-3, 4, 2)):
            cells[row, column] = _site(ring, index + 4 * second)
    spots = {
        site: Spot((row + 1) // 2, column * _HEX_WIDTH // 2, (rows - row) * _HEX_ROW)
        for (row, column), site in cells.items()
    }
    links = [
        (site, cells[near])
        for (row, column), site in cells.items()
        for near in ((row, column + 2), (row + 1, column - 1), (row + 1, column + 1))
        if near in cells
    ]
    return _Plan(spots, links, closures=6 * rings)


_PLANNERS = {MapStyle.RINGS: _rings, MapStyle.ROOMS: _rooms, MapStyle.HEXES: _hexes}

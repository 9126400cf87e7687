"""Questions about a network of paths."""

from collections.abc import Mapping, Sequence

Paths = Mapping[str, Sequence[str]]
"""Each site's neighbours."""


def steps_from(paths: Paths, start: str) -> dict[str, int]:
    """How many steps each site is from `start`."""
    steps = {start: 0}
    queue = [start]
    for site in queue:
        for neighbour in paths[site]:
            if neighbour not in steps:
                steps[neighbour] = steps[site] + 1
                queue.append(neighbour)
    return steps


def has_two_ways(paths: Paths, start: str) -> bool:
    """Whether every site has two ways to `start` that share no site between."""
    depths = {start: 0}
    bottlenecks = []

    def highest_reach(site: str) -> int:
        highest = depths[site]
        for neighbour in paths[site]:
            if neighbour in depths:
                highest = min(highest, depths[neighbour])
                continue
            depths[neighbour] = depths[site] + 1
            reach = highest_reach(neighbour)
            if reach >= depths[site]:
                bottlenecks.append(site)
            highest = min(highest, reach)
        return highest

    highest_reach(start)
    # A depth-first search always counts its own start once.
    return len(depths) == len(paths) and len(bottlenecks) == 1

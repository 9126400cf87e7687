"""Tells the page which of its records are the same game."""

from typing import TypedDict

from shx_core.session.lineage import match, read_lines


class Match(TypedDict):
    id: str
    keptHolds: bool
    givenHolds: bool


class LineageDesk:
    def match(self, given: dict[str, str], kept: dict[str, str]) -> dict[str, Match]:
        """Both are saves by id."""
        matches = match(read_lines(given), read_lines(kept))
        return {
            id: {"id": found.id, "keptHolds": found.kept_holds, "givenHolds": found.given_holds}
            for id, found in matches.items()
        }

    def shared(self, save: str, others: dict[str, str]) -> dict[str, int]:
        """How many actions each of the others has in common with this game, from its start."""
        lines = read_lines({"": save}).values()
        return {
            id: line.shares(other) for line in lines for id, other in read_lines(others).items()
        }


DESK = LineageDesk()

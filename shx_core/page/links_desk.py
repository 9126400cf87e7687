"""Tells the page what it has been given."""

from typing import TypedDict

from shx_core.session.codes import LinkKind, read_link, write_link


class Link(TypedDict):
    kind: LinkKind
    link: str


class LinksDesk:
    def tidy(self, text: str) -> Link:
        """The kind of a link, and the link as it was first written."""
        found = read_link(text)
        return Link(kind=found.kind, link=write_link(*found))


DESK = LinksDesk()

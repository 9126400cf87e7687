"""Tells the page what it has been given."""

from typing import TypedDict

from shx_core.session.codes import LinkKind, read_link, write_link
from shx_core.session.parcels import parcel_in


class Link(TypedDict):
    kind: LinkKind
    link: str


class LinksDesk:
    def tidy(self, text: str) -> Link:
        """The kind of a link, and the link as it was first written."""
        found, parcel = read_link(text), parcel_in(text)
        enclosed = f"&{write_link(*parcel)[1:]}" if parcel and parcel != found else ""
        return Link(kind=found.kind, link=write_link(*found) + enclosed)


DESK = LinksDesk()

"""What kind of link the page has been given, and the packs that travel in links."""

from typing import TypedDict

from shx_core.page import packs_desk
from shx_core.session.codes import LinkKind, read_link, write_link
from shx_core.session.parcels import parcel_in, read_parcel, write_parcel


class Link(TypedDict):
    kind: LinkKind
    link: str


class LinksDesk:
    def tidy(self, text: str) -> Link:
        """The kind of a link, and the link as it was first written."""
        found, parcel = read_link(text), parcel_in(text)
        enclosed = f"&{write_link(*parcel)[1:]}" if parcel and parcel != found else ""
        return Link(kind=found.kind, link=write_link(*found) + enclosed)

    def parcel(self, text: str) -> packs_desk.Parcel | None:
        """The pack in a link, if it has one."""
        pack = read_parcel(text)
        return packs_desk.parcel_json(pack) if pack else None

    def enclose(self, id: str, edition: str) -> str | None:
        """A pack as a link. None if it is too large for one."""
        return write_parcel(packs_desk.find(id, edition))


DESK = LinksDesk()

"""Tells the page what it has been given."""

from shx_core.session.codes import read_link, write_link


class LinksDesk:
    def tidy(self, text: str) -> dict[str, str]:
        """The kind of a link, and the link as it was first written."""
        kind, body = read_link(text)
        return {"kind": kind, "link": write_link(kind, body)}


DESK = LinksDesk()

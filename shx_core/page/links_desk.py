"""Tells the page what it has been given."""

from shx_core.session.codes import read_link


class LinksDesk:
    def kind(self, text: str) -> str:
        return read_link(text)[0]


DESK = LinksDesk()

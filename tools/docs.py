"""Fills the parts of the docs that a program writes. Each lies between two comments."""

import re
from collections.abc import Iterable, Mapping, Sequence


def filled(page: str, parts: Mapping[str, str]) -> str:
    """A part's place begins with `<!-- NAME -->` and ends with `<!-- end -->`."""
    for name, body in parts.items():
        before, rest = page.split(f"<!-- {name} -->\n")
        after = rest.split("<!-- end -->", 1)[1]
        page = f"{before}<!-- {name} -->\n{body}\n<!-- end -->{after}"
    return page


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head, *body = (re.sub(" +", " ", f"| {' | '.join(row)} |") for row in (headings, *rows))
    return "\n".join([head, "|---" * len(headings) + "|", *body])

"""What a player's entries come to: their letters, their grades, and who is still out there.

One more entry, at any place in the list, never takes a letter or a grade away.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from shx_core.errors import RuleError
from shx_core.model.pack import Pack
from shx_core.model.past import Body, Past
from shx_core.model.story import Letter
from shx_core.progress.entries import Entry, Notebook, Outing
from shx_core.session.pasts import checked


class Delivery(NamedTuple):
    """A letter, the game that it came after, and whether that had done the task before it."""

    letter: Letter
    after: Outing
    earned: bool


class Progress:
    """In one pack. The entries are oldest first."""

    def __init__(self, pack: Pack, entries: Sequence[Entry], *, all_open: bool = False) -> None:
        self.pack, self._all_open = pack, all_open
        self.outings = [each for each in entries if isinstance(each, Outing) and each.turns]
        self.notebooks = [each for each in entries if isinstance(each, Notebook)]

    @cached_property
    def post(self) -> list[Delivery]:
        """A game brings at most one. The last can still be earned after it has come."""
        letters, post, tries = self.pack.letters, list[Delivery](), 0
        for outing in self.outings if letters else ():
            if not post:
                post.append(Delivery(letters[0], outing, earned=True))
            elif len(post) < len(letters):
                asked, tries = post[-1].letter, tries + 1
                if (earned := asked.id in outing.tasks) or tries >= asked.patience:
                    post.append(Delivery(letters[len(post)], outing, earned))
                    tries = 0
            elif not post[-1].earned and letters[-2].id in outing.tasks:
                post[-1] = Delivery(letters[-1], outing, earned=True)
        return post

    @property
    def is_told(self) -> bool:
        """Whether the last letter has come."""
        return len(self.post) == len(self.pack.letters)

    @property
    def asking(self) -> Letter | None:
        """The letter whose task is to be tried next."""
        if not self.post or (self.is_told and self.post[-1].earned):
            return None
        return self.post[-2 if self.is_told else -1].letter

    @property
    def backgrounds(self) -> list[str]:
        later = () if self._all_open else self.pack.letters[len(self.post) :]
        shut = {id for letter in later for id in letter.backgrounds}
        return [id for id in self.pack.backgrounds if id not in shut]

    @property
    def contracts(self) -> list[str]:
        """Those that letters offer."""
        come = self.pack.letters if self._all_open else self.pack.letters[: len(self.post)]
        return [letter.contract for letter in come if letter.contract]

    @cached_property
    def promotions(self) -> dict[str, Outing]:
        """Each grade that has been earned, and the first game home on the level below it."""
        above = dict(pairwise(self.pack.levels))
        home = (outing for outing in reversed(self.outings) if outing.home)
        return {above[o.level]: o for o in home if above.get(o.level) in self.pack.grades}

    @property
    def grades(self) -> list[str]:
        """Up to the highest that has been earned."""
        grades = list(self.pack.grades)
        highest = max((grades.index(id) + 1 for id in self.promotions), default=0)
        return grades if self._all_open else grades[:highest]

    @property
    def unbeaten(self) -> list[str]:
        """The highest grade that is open, unless they have got home on it."""
        return [
            id for id in self.grades[-1:] if not any(o.home and o.level == id for o in self.outings)
        ]

    def best(self, level: str) -> int:
        return max((outing.score for outing in self.outings if outing.level == level), default=0)

    @property
    def past(self) -> Past:
        """For their next game."""
        letters = None if self._all_open or self.is_told else len(self.post)
        with suppress(RuleError):
            return checked(Past(letters, self._body()), self.pack)
        return Past(letters)

    def _body(self) -> Body | None:
        """The last to be lost, until their notebook is out. They may be of another edition."""
        pack, bodies = self.pack, [outing.body for outing in self.outings if outing.body]
        if not bodies or any(notebook.of == bodies[-1].key for notebook in self.notebooks):
            return None
        body = bodies[-1]
        mutations = tuple(id for id in body.mutations if id in pack.mutations)
        return body._replace(mutations=mutations, ring=min(body.ring, len(pack.rings)), site="")

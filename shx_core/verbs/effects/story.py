"""Effects that remember, and that lead on."""

from shx_core.model import tree
from shx_core.model.pack import Pack
from shx_core.model.phrases import Effect, Worth
from shx_core.model.tree import Deed, Node
from shx_core.rules.trackers import TOP
from shx_core.text import Tag, signed

TO_COME = Tag("more to come")


class MarkBy(Effect):
    """Change a mark, never below 0. The player is told only if it has a `[[mark]]` entry."""

    form = "mark MARK ±N"
    since, in_rounds, payable = 2, True, -1

    def meaning(self) -> Node:
        return tree.Add(Deed.MARK + self.name, self.amount or 1)

    def words(self, pack: Pack) -> Tag:
        mark = pack.marks.get(self.name)
        return Tag(f"{signed(self.amount or 1)} {mark.name}" if mark else "")

    def worth(self, pack: Pack) -> Worth:
        """Nothing by itself: it is worth whatever comes to test it."""
        return Worth()


class Mark(MarkBy):
    """Add 1 to a mark."""

    form = "mark MARK"
    payable = 0


class Clear(MarkBy):
    """Set a mark to 0."""

    form = "clear MARK"
    payable = 0

    def meaning(self) -> Node:
        return tree.Set(Deed.MARK + self.name, 0)

    def words(self, pack: Pack) -> Tag:
        mark = pack.marks.get(self.name)
        return Tag(f"{mark.name} falls to 0" if mark else "")


class Finish(MarkBy):
    """End a thread, with that `[[thread.ending]]`. Its id is a mark from then on."""

    form = "finish CLOSE"
    payable = 0


class Then(Effect):
    """That card follows in this turn, once the present one is answered."""

    form = "then CARD"
    since = 2

    def meaning(self) -> Node:
        return tree.Queue(self.name, later=False)

    def words(self, pack: Pack) -> Tag:
        return Tag("")

    def worth(self, pack: Pack) -> Worth:
        """Nothing by itself: the card is weighed."""
        return Worth()


class Soon(Then):
    """That card takes the place of an encounter, from two turns on, as soon as its `when` holds."""

    form = "soon CARD"

    def meaning(self) -> Node:
        return tree.Queue(self.name, later=True)

    def words(self, pack: Pack) -> Tag:
        return TO_COME


class End(Effect):
    """The game ends, with that `[[ending]]`."""

    form = "end ENDING"
    since = 2

    def meaning(self) -> Node:
        return tree.End(self.name)

    def words(self, pack: Pack) -> Tag:
        if pack.finales[self.name].scores:
            return Tag("the expedition ends, and scores", "good")
        return Tag("the end of you", "grave")

    def worth(self, pack: Pack) -> Worth:
        return Worth() if pack.finales[self.name].scores else Worth(health=-TOP)

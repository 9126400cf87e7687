"""Effects on the clock."""

from shx_core.model import tree
from shx_core.model.pack import Pack
from shx_core.model.phrases import Effect, Worth
from shx_core.model.tree import Node, Reading, Value
from shx_core.text import Tag, counted

_RISES_AN_HOUR = 0.03


class Hours(Effect):
    """Move the clock, and so the Risk."""

    form = "hours ±N"

    def meaning(self) -> Node:
        return tree.Add(Value.HOUR, self.amount)

    def words(self, pack: Pack) -> Tag:
        if self.amount < 0:
            return Tag(f"clock back {counted(-self.amount, 'hour')}", "good")
        return Tag(f"{counted(self.amount, 'hour')} lost", "bad")

    def worth(self, pack: Pack) -> Worth:
        return Worth(rises=_RISES_AN_HOUR * self.amount)


class Still(Effect):
    """The clock stands for the next N turns."""

    form = "still N"
    status = Value.STILL

    def meaning(self) -> Node:
        return tree.Add(self.status, self.amount)

    def words(self, pack: Pack) -> Tag:
        return Tag(f"clock stops for {counted(self.amount, 'turn')}", "good")

    def worth(self, pack: Pack) -> Worth:
        return Worth(rises=-_RISES_AN_HOUR * self.amount)


class Loop(Effect):
    """This turn comes again, once: the same site and hour, with an encounter and a check."""

    form = "loop"

    def meaning(self) -> Node:
        return tree.If(Reading.MAY_LOOP, tree.Set(Value.LOOP, Reading.NEXT_TURN))

    def words(self, pack: Pack) -> Tag:
        return Tag("this hour comes again", "bad")

    def worth(self, pack: Pack) -> Worth:
        return Worth(rises=0.6)

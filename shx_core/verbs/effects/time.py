"""Effects on the clock."""

from shx_core.model import tree
from shx_core.model.pack import Pack
from shx_core.model.phrases import Effect, Worth
from shx_core.model.story import Gait
from shx_core.model.tree import Node, Reading, Value
from shx_core.text import Tag, counted

_RISES_A_STRIDE = 0.2


def _is_raced(pack: Pack) -> bool:
    """A mover that sweeps comes round again, so its hours are neither a gain nor a loss."""
    return pack.mover is not None and not pack.is_moved(Gait.SWEEPS)


def _rises_an_hour(pack: Pack) -> float:
    """Time is dearer in a race."""
    return 0.09 if _is_raced(pack) else 0.03


class Hours(Effect):
    """Move the clock, and so the Risk."""

    form = "hours ±N"
    payable = 1

    def meaning(self) -> Node:
        return tree.Add(Value.HOUR, self.amount)

    def words(self, pack: Pack) -> Tag:
        if self.amount < 0:
            return Tag(f"clock back {pack.counted(-self.amount, 'hour')}", "good")
        return Tag(f"{pack.counted(self.amount, 'hour')} lost", "bad")

    def worth(self, pack: Pack) -> Worth:
        return Worth(rises=_rises_an_hour(pack) * self.amount)


class Still(Effect):
    """The clock stands for the next N turns."""

    form = "still N"
    status = Value.STILL

    def meaning(self) -> Node:
        return tree.Add(self.status, self.amount)

    def words(self, pack: Pack) -> Tag:
        return Tag(f"clock stops for {counted(self.amount, 'turn')}", "good")

    def worth(self, pack: Pack) -> Worth:
        return Worth(rises=-_rises_an_hour(pack) * self.amount)


class Loop(Effect):
    """This turn comes again, once: the same site and hour, with an encounter and a check."""

    form = "loop"

    def meaning(self) -> Node:
        return tree.If(Reading.MAY_LOOP, tree.Set(Value.LOOP, Reading.NEXT_TURN))

    def words(self, pack: Pack) -> Tag:
        return Tag(f"this {pack.words['hour']} comes again", "bad")

    def worth(self, pack: Pack) -> Worth:
        return Worth(rises=0.6)


class Stride(Effect):
    """The next N steps on to visited sites take no hour, and bring no card and no check."""

    form = "stride N"
    since, status = 2, Value.STRIDE

    def meaning(self) -> Node:
        return tree.Add(self.status, self.amount)

    def words(self, pack: Pack) -> Tag:
        return Tag(f"retrace {counted(self.amount, 'step')} in no time", "good")

    def worth(self, pack: Pack) -> Worth:
        return Worth(rises=-_RISES_A_STRIDE * self.amount)


class Delay(Effect):
    """The mover loses N hours."""

    form = "delay N"
    since, in_rounds, hinders = 2, True, True

    def meaning(self) -> Node:
        return tree.Add(Value.MOVER, -self.amount, signed=True)

    def words(self, pack: Pack) -> Tag:
        assert pack.mover
        lost = pack.counted(self.amount, "hour")
        return Tag(f"{pack.mover.name} loses {lost}", "good" if _is_raced(pack) else "plain")

    def worth(self, pack: Pack) -> Worth:
        return Worth(rises=-_rises_an_hour(pack) * self.amount * _is_raced(pack))


class Hasten(Effect):
    """The mover gains N hours."""

    form = "hasten N"
    since, in_rounds, payable = 2, True, 1

    def meaning(self) -> Node:
        return tree.Add(Value.MOVER, self.amount, signed=True)

    def words(self, pack: Pack) -> Tag:
        assert pack.mover
        gained = pack.counted(self.amount, "hour")
        return Tag(f"{pack.mover.name} gains {gained}", "bad" if _is_raced(pack) else "plain")

    def worth(self, pack: Pack) -> Worth:
        return Worth(rises=_rises_an_hour(pack) * self.amount * _is_raced(pack))

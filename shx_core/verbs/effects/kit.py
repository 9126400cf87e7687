"""Effects on what is carried: points and items."""

from shx_core.model import tree
from shx_core.model.pack import Pack
from shx_core.model.phrases import TOOL_SHARE, Effect, Worth, every_effect
from shx_core.model.tree import Deed, Node, Reading, Value
from shx_core.text import Tag, by_sign, signed

_SAMPLE_POINTS = 3
_LEAST_SPECIMEN_POINTS = 8
_TURNS_HELD = 4


def signed_points(pack: Pack, amount: int) -> str:
    return f"{signed(amount)} {pack.words['points' if abs(amount) > 1 else 'point']}"


class Points(Effect):
    """Change the score carried, never below 0."""

    form = "points ±N"
    in_rounds, payable = True, -1

    def meaning(self) -> Node:
        return tree.Add(Value.POINTS, self.amount)

    def words(self, pack: Pack) -> Tag:
        return Tag(signed_points(pack, self.amount), by_sign(self.amount))

    def in_vain(self, pack: Pack) -> str:
        safe = f"none to lose outside the {pack.words['satchel']}"
        return safe if pack.counts["specimens"] else super().in_vain(pack)

    def worth(self, pack: Pack) -> Worth:
        return Worth(points=self.amount)


class Sample(Effect):
    """Half the ring's points for a discovery again, rounded up."""

    form = "sample"

    def meaning(self) -> Node:
        return tree.All((tree.Add(Value.POINTS, Reading.SAMPLE_POINTS), tree.Count(Deed.SAMPLE)))

    def words(self, pack: Pack) -> Tag:
        return Tag(
            f"a better sample (+{self.amount})" if self.amount else "a better sample", "good"
        )

    def worth(self, pack: Pack) -> Worth:
        return Worth(points=_SAMPLE_POINTS)


class Gain(Effect):
    """Gain an item."""

    form = "gain ITEM"

    def meaning(self) -> Node:
        return tree.Hold(self.name, gained=True)

    def words(self, pack: Pack) -> Tag:
        return Tag(f"gain {pack.items[self.name].name}", "good")

    def worth(self, pack: Pack) -> Worth:
        item = pack.items[self.name]
        # A perk that names an item or a card could lead back to this one.
        plain = (p for p in item.perks if not any(e.name for e in every_effect(p.effects)))
        held = Worth.total(perk.worth(pack) for perk in plain).times(_TURNS_HELD)
        return Worth.total([item.worth(pack), held, Worth(points=item.points)])


class Lose(Effect):
    """Lose that item, if it is carried."""

    form = "lose ITEM"
    payable = -1

    def meaning(self) -> Node:
        return tree.Hold(self.name, gained=False)

    def words(self, pack: Pack) -> Tag:
        return Tag(f"lose {pack.items[self.name].name}", "bad")

    def worth(self, pack: Pack) -> Worth:
        points = pack.items[self.name].points
        return Worth(points=-points) if points else Worth(share=-TOOL_SHARE)


class Drop(Effect):
    """Lose an item at random."""

    form = "drop"

    def meaning(self) -> Node:
        return tree.Hold("", gained=False)

    def words(self, pack: Pack) -> Tag:
        return Lose(name=self.name).words(pack) if self.name else Tag("lose an item", "bad")

    def worth(self, pack: Pack) -> Worth:
        return Worth(stamina=-0.4, share=-TOOL_SHARE / 2)


class Forfeit(Effect):
    """Lose the specimen that is worth least, if any is carried."""

    form = "forfeit"
    since, payable = 2, -1

    def meaning(self) -> Node:
        return tree.Forfeit()

    def words(self, pack: Pack) -> Tag:
        if self.name:
            return Lose(name=self.name).words(pack)
        return Tag(f"lose your least valuable {pack.words['specimen']}", "bad")

    def worth(self, pack: Pack) -> Worth:
        return Worth(points=-_LEAST_SPECIMEN_POINTS)

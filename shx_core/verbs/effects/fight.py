"""Effects on a fight."""

from shx_core.model import tree
from shx_core.model.pack import Pack
from shx_core.model.phrases import Effect, Worth
from shx_core.model.tree import Node
from shx_core.text import Tag, counted


class Wound(Effect):
    """In a round, or in a `use`²: wound the foe, or let it mend. No habit bends a `use`."""

    form = "wound ±N"
    in_rounds = only_in_fights = True

    def meaning(self) -> Node:
        return tree.Wound(self.amount)

    def words(self, pack: Pack) -> Tag:
        if self.amount < 0:
            return Tag(f"it mends {counted(-self.amount, 'wound')}", "bad")
        return Tag(f"deal {counted(self.amount, 'wound')}", "good")

    def worth(self, pack: Pack) -> Worth:
        """Nothing by itself: a fight is weighed by how it ends."""
        return Worth()


class Truce(Effect):
    """In a `use`: the fight is over, with neither its prize nor the price of fleeing."""

    form = "truce"
    since, only_in_fights = 2, True

    def meaning(self) -> Node:
        return tree.Part()

    def words(self, pack: Pack) -> Tag:
        return Tag("a fight ends in a truce", "good")

    def worth(self, pack: Pack) -> Worth:
        """Nothing by itself: the fight that it ends is weighed."""
        return Worth()

"""Effects on the map, and on where the player stands."""

from shx_core.model import tree
from shx_core.model.pack import Pack
from shx_core.model.phrases import Effect, Worth
from shx_core.model.tree import Node, Way
from shx_core.text import Tag, counted


class Reveal(Effect):
    """Chart every site within N steps, and whether it holds a discovery."""

    form = "reveal N"

    def meaning(self) -> Node:
        return tree.Survey(self.amount)

    def words(self, pack: Pack) -> Tag:
        return Tag(f"see the map for {counted(self.amount, 'step')}", "good")

    def worth(self, pack: Pack) -> Worth:
        return Worth(share=0.02)


class Peek(Effect):
    """See which card is on each neighbouring site that has not been visited."""

    form = "peek"
    since = 2

    def meaning(self) -> Node:
        return tree.Peek()

    def words(self, pack: Pack) -> Tag:
        return Tag("see the cards a step away", "good")

    def worth(self, pack: Pack) -> Worth:
        return Worth(share=0.03)


class Shortcut(Effect):
    """Open a new path from here to a site nearer the gate."""

    form = "shortcut"

    def meaning(self) -> Node:
        return tree.Join(nearer=2)

    def words(self, pack: Pack) -> Tag:
        return Tag(f"a shortcut home ({pack.counted(1, 'hour')} or more)", "good")

    def worth(self, pack: Pack) -> Worth:
        return Worth(rises=-0.3)


class Shelter(Effect):
    """No X check is made at the end of a turn on this site, from now on."""

    form = "shelter"

    def meaning(self) -> Node:
        return tree.Note("shelter", True)

    def words(self, pack: Pack) -> Tag:
        return Tag(f"shelter here from the turn's {pack.words['x']} check", "good")

    def worth(self, pack: Pack) -> Worth:
        return Worth(rises=-0.3)


class Bar(Effect):
    """A mover that follows cannot come into this site from now on, and must go round."""

    form = "bar"
    since, hinders = 2, True

    def meaning(self) -> Node:
        return tree.Note("barred", True)

    def words(self, pack: Pack) -> Tag:
        assert pack.mover
        return Tag(f"{pack.mover.name} is shut out of this place", "good")

    def worth(self, pack: Pack) -> Worth:
        """Nothing by itself: the way round is weighed."""
        return Worth()


class Hazard(Effect):
    """This site costs the pack's `hazard` price to enter, from now on."""

    form = "hazard"

    def meaning(self) -> Node:
        return tree.Note("hazard", True)

    def words(self, pack: Pack) -> Tag:
        return Tag(f"{pack.words['hazard']} makes this place costly to cross", "bad")

    def worth(self, pack: Pack) -> Worth:
        return Worth(share=-0.015)


class Echo(Effect):
    """The next visit to this site brings that encounter. The map marks the place."""

    form = "echo CARD"

    def meaning(self) -> Node:
        return tree.Note("echo", self.name)

    def words(self, pack: Pack) -> Tag:
        return Tag("something will wait here for you")

    def worth(self, pack: Pack) -> Worth:
        """It takes the place of another encounter, and is as likely to be better as worse."""
        return Worth()


class Scatter(Effect):
    """Flee to a random neighbour. No hour passes and no card is drawn."""

    form = "scatter"

    def meaning(self) -> Node:
        return tree.Carry(Way.ANY)

    def words(self, pack: Pack) -> Tag:
        return Tag("driven a step, anywhere", "bad")

    def worth(self, pack: Pack) -> Worth:
        return Worth(rises=0.15)


class CarryOut(Effect):
    """As `scatter`, to a neighbour nearer the gate."""

    form = "carry out"

    def meaning(self) -> Node:
        return tree.Carry(Way.OUT)

    def words(self, pack: Pack) -> Tag:
        return Tag("carried a step homeward")

    def worth(self, pack: Pack) -> Worth:
        return Worth(rises=-0.3)


class CarryIn(Effect):
    """As `scatter`, to a neighbour nearer the heart."""

    form = "carry in"

    def meaning(self) -> Node:
        return tree.Carry(Way.IN)

    def words(self, pack: Pack) -> Tag:
        return Tag("carried a step deeper")

    def worth(self, pack: Pack) -> Worth:
        return Worth(rises=0.5)

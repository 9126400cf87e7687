"""Effects on the trackers, and on rolls and checks."""

from shx_core.model import tree
from shx_core.model.pack import Pack
from shx_core.model.phrases import Effect, Worth
from shx_core.model.tree import Node, Reading, Value
from shx_core.rules.trackers import Tracker
from shx_core.text import Tag, by_sign, counted, signed


class Stamina(Effect):
    """Gain or lose Stamina."""

    form = "stamina ±N"
    in_rounds, payable = True, -1

    def meaning(self) -> Node:
        return tree.Change(Tracker.STAMINA, self.amount)

    def words(self, pack: Pack) -> Tag:
        return Tag(f"{signed(self.amount)} {pack.words['stamina']}", by_sign(self.amount))

    def worth(self, pack: Pack) -> Worth:
        return Worth(stamina=self.amount)


class StaminaElse(Effect):
    """Lose Stamina. Someone already at 1 pays the other price instead."""

    form = "stamina -N else EFFECT"
    in_rounds = True

    def meaning(self) -> Node:
        assert self.then
        return tree.If(Reading.SPARE_STAMINA, tree.Do(Stamina(self.amount)), tree.Do(self.then))

    def words(self, pack: Pack) -> Tag:
        assert self.then
        first, other = Stamina(self.amount).words(pack), self.then.words(pack)
        return Tag(f"{first.text} (if at 1, {other.text})" if other.text else first.text, "bad")

    def worth(self, pack: Pack) -> Worth:
        return Worth(stamina=self.amount)


class Health(Effect):
    """Gain or lose Health."""

    form = "health ±N"
    in_rounds, payable = True, -1

    def meaning(self) -> Node:
        return tree.Change(Tracker.HEALTH, self.amount)

    def words(self, pack: Pack) -> Tag:
        return Tag(
            f"{signed(self.amount)} {pack.words['health']}",
            "grave" if self.amount < -1 else by_sign(self.amount),
        )

    def worth(self, pack: Pack) -> Worth:
        return Worth(health=self.amount)


class Rise(Effect):
    """X rises. Each rise offers a mutation or a surge when the turn ends."""

    form = "x +N"
    in_rounds, payable = True, 1

    def meaning(self) -> Node:
        return tree.Change(Tracker.X, self.amount)

    def words(self, pack: Pack) -> Tag:
        return Tag(f"{signed(self.amount)} {pack.words['x']}", "grave")

    def worth(self, pack: Pack) -> Worth:
        return Worth(x=self.amount)


class Check(Effect):
    """An X check, at once."""

    form = "check"

    def meaning(self) -> Node:
        return tree.Check("card")

    def words(self, pack: Pack) -> Tag:
        return Tag(f"{pack.words['x']} check", "bad")

    def worth(self, pack: Pack) -> Worth:
        return Worth(rises=0.45)


class Ward(Effect):
    """The next N X checks are not made."""

    form = "ward N"
    status = Value.WARD

    def meaning(self) -> Node:
        return tree.Add(self.status, self.amount)

    def words(self, pack: Pack) -> Tag:
        return Tag(f"skip {counted(self.amount, pack.words['x'] + ' check')}", "good")

    def worth(self, pack: Pack) -> Worth:
        return Worth(rises=-0.2 * self.amount)


class NextRoll(Effect):
    """Added to the next challenge roll."""

    form = "next-roll ±N"
    status = Value.NEXT_ROLL

    def meaning(self) -> Node:
        return tree.Add(self.status, self.amount, signed=True)

    def words(self, pack: Pack) -> Tag:
        return Tag(f"{signed(self.amount)} on the next roll", by_sign(self.amount))

    def worth(self, pack: Pack) -> Worth:
        return Worth(bonus=self.amount)


class ThirdDie(Effect):
    """The next challenge is rolled with three dice, of which the best two count."""

    form = "third-die"
    since, status = 2, Value.THIRD_DIE

    def meaning(self) -> Node:
        return tree.Add(self.status, 1)

    def words(self, pack: Pack) -> Tag:
        return Tag("next roll: best two of three dice", "good")

    def worth(self, pack: Pack) -> Worth:
        return Worth(bonus=1.5)


class BestSkill(Effect):
    """The next challenge tests the player's best skill instead."""

    form = "best-skill"
    since, status = 2, Value.BEST_SKILL

    def meaning(self) -> Node:
        return tree.Add(self.status, 1)

    def words(self, pack: Pack) -> Tag:
        return Tag("next roll: your best skill", "good")

    def worth(self, pack: Pack) -> Worth:
        return Worth(bonus=0.7)

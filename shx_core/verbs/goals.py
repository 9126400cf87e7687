"""What a contract can ask for."""

from shx_core.model.conditions import Situation
from shx_core.model.pack import Pack
from shx_core.model.phrases import Goal
from shx_core.model.tree import Deed, Value
from shx_core.rules.trackers import TOP, Tracker
from shx_core.text import counted
from shx_core.verbs.subjects import Carrying, Specimens


class Find(Goal):
    """Make N discoveries."""

    form = "find N"
    counts = Deed.FIND

    def words(self, pack: Pack) -> str:
        return f"Record {counted(self.amount, pack.words['discovery'], pack.words['discoveries'])}"


class FindIn(Find):
    """Make N discoveries on that terrain."""

    form = "find N in TERRAIN"

    def words(self, pack: Pack) -> str:
        return f"{super().words(pack)} in {pack.terrains[self.name].name.lower()}"


class Sample(Goal):
    """Take N better samples."""

    form = "sample N"
    counts = Deed.SAMPLE

    def words(self, pack: Pack) -> str:
        return f"Take {counted(self.amount, 'better sample')}"


class Reach(Goal):
    """Meet a card in that ring or a deeper one."""

    form = "reach ring N"
    counts = Value.DEEPEST

    def words(self, pack: Pack) -> str:
        return f"Reach {pack.words['ring']} {self.amount}"

    def most(self, pack: Pack) -> int:
        return len(pack.rings)


class Visit(Goal):
    """Go there."""

    form = "visit LANDMARK"
    counts = Deed.VISIT

    def words(self, pack: Pack) -> str:
        return f"Visit: {pack.landmarks[self.name].name}"


class Meet(Goal):
    """Meet that card."""

    form = "meet CARD"
    since, counts = 2, Deed.MEET

    def words(self, pack: Pack) -> str:
        return f"Find: {pack.cards[self.name].name}"


class Pass(Goal):
    """Succeed in N challenges or fights."""

    form = "pass N"
    counts = Deed.PASS

    def words(self, pack: Pack) -> str:
        return f"Pass {counted(self.amount, 'challenge')}"


class PassIn(Pass):
    """Succeed in N challenges or fights of that skill or characteristic."""

    form = "pass N in SKILL"

    def words(self, pack: Pack) -> str:
        return f"Pass {counted(self.amount, pack.skill(self.name).name + ' challenge')}"


class Defeat(Goal):
    """Win N fights."""

    form = "defeat N"
    counts = Deed.DEFEAT

    def words(self, pack: Pack) -> str:
        return f"Win {counted(self.amount, 'fight')}"


class ReachX(Goal):
    """Have X of N or more."""

    form = "x N"
    counts = Tracker.X

    def most(self, pack: Pack) -> int:
        return TOP

    def words(self, pack: Pack) -> str:
        return f"Come home with {pack.words['x']} {self.amount} or more"

    def count(self, situation: Situation) -> int:
        return situation.trackers.x


class Carry(Goal):
    """Have N specimens in the satchel."""

    form = "carry N"
    since, counts = 2, "carry/"

    def words(self, pack: Pack) -> str:
        return f"Bring out {pack.counted(self.amount, 'specimen')}"

    def count(self, situation: Situation) -> int:
        return Specimens().count(situation)

    def most(self, pack: Pack) -> int:
        return pack.satchel


class CarryTagged(Carry):
    """Have N specimens with that tag in the satchel."""

    form = "carry N TAG"

    def words(self, pack: Pack) -> str:
        kind = pack.words["specimens" if self.amount > 1 else "specimen"]
        return f"Bring out {self.amount} {self.name} {kind}"

    def count(self, situation: Situation) -> int:
        return Carrying(name=self.name).count(situation)


class ComeHome(Goal):
    """Nothing more. It is for use with a condition: `come home if has log`."""

    form = "come home"
    since, counts = 2, "home/"

    def words(self, pack: Pack) -> str:
        return "Come home"

    def count(self, situation: Situation) -> int:
        return 1

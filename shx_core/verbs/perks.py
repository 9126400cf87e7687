"""Perks that change a number of the rules."""

from shx_core.model.pack import Pack
from shx_core.model.phrases import FINDS_A_TURN, RISES_A_RISK, ROLLS_A_TURN, Boost, Stat, Worth
from shx_core.text import Tag, by_sign, counted, signed

_SMALL_HELP = Worth(share=0.002)


def _in_terrain(pack: Pack, tag: Tag, terrain: str) -> Tag:
    return Tag(f"{tag.text} in {pack.terrains[terrain].name.lower()}", tag.tone)


class Bonus(Boost):
    """To every challenge."""

    form = "bonus ±N"
    stat = Stat.BONUS

    def words(self, pack: Pack) -> Tag:
        return Tag(f"{signed(self.amount)} on every roll", by_sign(self.amount))

    def worth(self, pack: Pack) -> Worth:
        return Worth(bonus=self.amount * ROLLS_A_TURN)


class BonusIn(Bonus):
    """To challenges of that skill or characteristic."""

    form = "bonus ±N in SKILL"

    def words(self, pack: Pack) -> Tag:
        return Tag(
            f"{signed(self.amount)} on {pack.skill(self.name).name} rolls", by_sign(self.amount)
        )

    def worth(self, pack: Pack) -> Worth:
        return super().worth(pack).times(1 / len(pack.skills))


class Risk(Boost):
    """To Risk."""

    form = "risk ±N"
    stat = Stat.RISK

    def words(self, pack: Pack) -> Tag:
        return Tag(f"{signed(self.amount)} Risk", by_sign(-self.amount))

    def worth(self, pack: Pack) -> Worth:
        return Worth(rises=self.amount * RISES_A_RISK)


class RiskIn(Risk):
    """To Risk on that terrain."""

    form = "risk ±N in TERRAIN"

    def words(self, pack: Pack) -> Tag:
        return _in_terrain(pack, super().words(pack), self.name)

    def worth(self, pack: Pack) -> Worth:
        return super().worth(pack).times(1 / len(pack.terrains))


class Points(Boost):
    """To each discovery."""

    form = "points ±N"
    stat = Stat.POINTS

    def words(self, pack: Pack) -> Tag:
        return Tag(
            f"{signed(self.amount)} for each {pack.words['discovery']}", by_sign(self.amount)
        )

    def worth(self, pack: Pack) -> Worth:
        return Worth(points=self.amount * FINDS_A_TURN)


class PointsIn(Points):
    """To each discovery on that terrain."""

    form = "points ±N in TERRAIN"

    def words(self, pack: Pack) -> Tag:
        return _in_terrain(pack, super().words(pack), self.name)

    def worth(self, pack: Pack) -> Worth:
        return super().worth(pack).times(1 / len(pack.terrains))


class Double(Boost):
    """Each discovery scores twice."""

    form = "points doubled"
    since, stat = 2, Stat.DOUBLE

    def words(self, pack: Pack) -> Tag:
        return Tag(f"each {pack.words['discovery']} scores double", "good")

    def worth(self, pack: Pack) -> Worth:
        return Worth(points=pack.rings[(len(pack.rings) + 1) // 2].points * FINDS_A_TURN)


class Sight(Boost):
    """See terrain this many steps further."""

    form = "sight +N"
    stat = Stat.SIGHT

    def words(self, pack: Pack) -> Tag:
        return Tag(f"see {counted(self.amount, 'step')} further", "good")

    def worth(self, pack: Pack) -> Worth:
        return _SMALL_HELP


class Sense(Boost):
    """See whether each neighbouring site holds a discovery."""

    form = "sense"
    stat = Stat.SENSE

    def words(self, pack: Pack) -> Tag:
        return Tag(f"sense {pack.words['discoveries']} a step away", "good")

    def worth(self, pack: Pack) -> Worth:
        return _SMALL_HELP


class SureFooted(Boost):
    """Hazards cost nothing."""

    form = "sure-footed"
    stat = Stat.FOOTING

    def words(self, pack: Pack) -> Tag:
        return Tag(f"{pack.words['hazard']} costs nothing", "good")

    def worth(self, pack: Pack) -> Worth:
        return _SMALL_HELP

"""What a condition can test. Each is a number, and a fact is 1 or 0."""

from abc import abstractmethod
from functools import lru_cache

from shx_core.model.cards import Kind
from shx_core.model.conditions import NONE, SOME, Situation
from shx_core.model.pack import Pack
from shx_core.model.phrases import Subject
from shx_core.model.story import Gait
from shx_core.model.tree import Deed, Value
from shx_core.text import one


@lru_cache(maxsize=1024)
def _labels(pack: Pack, items: tuple[str, ...]) -> list[str]:
    """Each specimen's tags, and an empty one for the specimen itself."""
    specimens = (pack.items[id] for id in items if pack.items[id].kind is Kind.SPECIMEN)
    return [tag for specimen in specimens for tag in ("", *specimen.tags)]


class _Number(Subject):
    @abstractmethod
    def noun(self, pack: Pack) -> str: ...

    def words(self, pack: Pack, much: str) -> str:
        return f"{self.noun(pack)} is { {SOME: 'above 0', NONE: '0'}.get(much, much) }"


class _Held(_Number):
    def words(self, pack: Pack, much: str) -> str:
        return " ".join(["you have", *[much] * (much != SOME), self.noun(pack)])


class _State(_Number):
    def words(self, pack: Pack, much: str) -> str:
        return f"you are {'not ' * (much == NONE)}{self.noun(pack)}"


class _Deed(_Number):
    def words(self, pack: Pack, much: str) -> str:
        times = f" {much} times" * (much not in (SOME, NONE))
        return f"you have {'not ' * (much == NONE)}{self.noun(pack)}{times}"


class Stamina(_Number):
    """Stamina."""

    form = "stamina"

    def count(self, situation: Situation) -> int:
        return situation.trackers.stamina

    def noun(self, pack: Pack) -> str:
        return pack.words["stamina"]


class Health(_Number):
    """Health."""

    form = "health"

    def count(self, situation: Situation) -> int:
        return situation.trackers.health

    def noun(self, pack: Pack) -> str:
        return pack.words["health"]


class X(_Number):
    """X."""

    form = "x"

    def count(self, situation: Situation) -> int:
        return situation.trackers.x

    def noun(self, pack: Pack) -> str:
        return pack.words["x"]


class Points(_Held):
    """The points that can be spent: not the contract's fee, nor what is carried."""

    form = "points"

    def count(self, situation: Situation) -> int:
        return situation.values.get(Value.POINTS, 0)

    def noun(self, pack: Pack) -> str:
        return pack.words["points"]


class Hour(_Number):
    """The hour."""

    form = "hour"

    def count(self, situation: Situation) -> int:
        return situation.values.get(Value.HOUR, 0)

    def noun(self, pack: Pack) -> str:
        return f"the {pack.words['hour']}"


class Turn(_Number):
    """The turn."""

    form = "turn"

    def count(self, situation: Situation) -> int:
        return situation.turn

    def noun(self, pack: Pack) -> str:
        return "the turn"


class Ring(_Number):
    """The ring that the player is in, or fell in. The gate is in 0."""

    form = "ring"
    local = True

    def count(self, situation: Situation) -> int:
        return situation.where.ring

    def noun(self, pack: Pack) -> str:
        return f"the {pack.words['ring']}"


class Deepest(_Number):
    """The deepest ring reached."""

    form = "deepest"

    def count(self, situation: Situation) -> int:
        return situation.values.get(Value.DEEPEST, 0)

    def noun(self, pack: Pack) -> str:
        return f"your deepest {pack.words['ring']}"


class Distance(_Number):
    """Steps to the gate."""

    form = "distance"
    local = True

    def count(self, situation: Situation) -> int:
        return situation.distance

    def noun(self, pack: Pack) -> str:
        return f"the number of steps to the {pack.words['gate']}"


class Finds(_Held):
    """How many discoveries have been made."""

    form = "finds"

    def count(self, situation: Situation) -> int:
        return situation.values.get(Deed.FIND, 0)

    def noun(self, pack: Pack) -> str:
        return pack.words["discoveries"]


class Specimens(_Held):
    """How many are in the satchel."""

    form = "specimens"
    steady = True

    def count(self, situation: Situation) -> int:
        return _labels(situation.pack, situation.kit.items).count("")

    def noun(self, pack: Pack) -> str:
        return pack.words["specimens"]


class Carrying(_Held):
    """How many specimens have that tag."""

    form = "carrying TAG"
    steady = True

    def count(self, situation: Situation) -> int:
        return _labels(situation.pack, situation.kit.items).count(self.name)

    def noun(self, pack: Pack) -> str:
        return f"{self.name} {pack.words['specimens']}"


class Has(_Held):
    """How many of that item, specimen, mutation or talent the player has."""

    form = "has THING"
    steady = True

    def count(self, situation: Situation) -> int:
        kit = situation.kit
        return (*kit.items, *kit.mutations, *kit.talents).count(self.name)

    def noun(self, pack: Pack) -> str:
        return (
            pack.items.get(self.name) or pack.mutations.get(self.name) or pack.talents[self.name]
        ).name


class Mutations(_Held):
    """How many have been taken."""

    form = "mutations"
    steady = True

    def count(self, situation: Situation) -> int:
        return len(situation.kit.mutations)

    def noun(self, pack: Pack) -> str:
        return f"{pack.words['mutation']}s"


class Family(_Held):
    """How many mutations of that family have been taken."""

    form = "family FAMILY"
    steady = True

    def count(self, situation: Situation) -> int:
        return sum(
            situation.pack.mutations[id].family == self.name for id in situation.kit.mutations
        )

    def noun(self, pack: Pack) -> str:
        return f"{pack.families[self.name].name} {pack.words['mutation']}s"


class Is(_State):
    """The player has that background."""

    form = "is BACKGROUND"
    steady = True

    def count(self, situation: Situation) -> int:
        return situation.kit.background == self.name

    def noun(self, pack: Pack) -> str:
        return f"the {pack.backgrounds[self.name].name}"


class For(_State):
    """The player took that contract."""

    form = "for CONTRACT"
    steady = True

    def count(self, situation: Situation) -> int:
        return situation.contract == self.name

    def noun(self, pack: Pack) -> str:
        return f"working for {pack.errands[self.name].name}"


class Fulfilled(_State):
    """The contract's goal is met."""

    form = "contract met"

    def count(self, situation: Situation) -> int:
        return situation.pack.errands[situation.contract].goal.is_met(situation)

    def noun(self, pack: Pack) -> str:
        return "owed your fee"


class Homeward(_State):
    """The player is two steps back from their furthest point, or has left the heart."""

    form = "homeward"
    local, reads = True, Value.HOMEWARD

    def count(self, situation: Situation) -> int:
        return situation.values.get(Value.HOMEWARD, 0)

    def noun(self, pack: Pack) -> str:
        return "homeward"


class Walking(_State):
    """The player is choosing a step."""

    form = "walking"

    def count(self, situation: Situation) -> int:
        return situation.phase == "walk"

    def noun(self, pack: Pack) -> str:
        return "choosing a step"


class Facing(_State):
    """A challenge awaits."""

    form = "facing a roll"

    def count(self, situation: Situation) -> int:
        return situation.phase == "challenge"

    def noun(self, pack: Pack) -> str:
        return "facing a roll"


class FacingAFoe(_State):
    """Any fight awaits."""

    form = "facing a foe"

    def count(self, situation: Situation) -> int:
        return bool(situation.foe)

    def noun(self, pack: Pack) -> str:
        return "in a fight"


class FacingThatFoe(_State):
    """A fight with that one awaits."""

    form = "facing FOE"

    def count(self, situation: Situation) -> int:
        return situation.foe == self.name

    def noun(self, pack: Pack) -> str:
        return f"fighting {pack.cards[self.name].name}"


class AtAFind(_State):
    """This turn brought a discovery."""

    form = "at a find"

    def count(self, situation: Situation) -> int:
        return situation.values.get(Value.AT_A_FIND, 0)

    def noun(self, pack: Pack) -> str:
        return f"at {one(pack.words['discovery'])}"


class In(_State):
    """The player is on that terrain or that landmark, or on a site that the mover covers."""

    form = "in PLACE"
    local = True

    def count(self, situation: Situation) -> int:
        site, mover = situation.where, situation.pack.mover
        covered = situation.kit.covered and mover is not None and mover.id == self.name
        return covered or self.name in (site.terrain, site.landmark)

    def noun(self, pack: Pack) -> str:
        place = pack.terrains.get(self.name) or pack.landmarks.get(self.name) or pack.mover
        assert place
        caught = place is pack.mover and pack.is_moved(Gait.FOLLOWS)
        return f"caught by {place.name}" if caught else f"in {place.name.lower()}"


class Visited(_Deed):
    """That landmark has been reached."""

    form = "visited LANDMARK"

    def count(self, situation: Situation) -> int:
        return situation.values.get(Deed.VISIT + self.name, 0)

    def noun(self, pack: Pack) -> str:
        return f"visited {pack.landmarks[self.name].name}"


class Met(_Deed):
    """How many times that card has been met."""

    form = "met CARD"

    def count(self, situation: Situation) -> int:
        return situation.values.get(Deed.MEET + self.name, 0)

    def noun(self, pack: Pack) -> str:
        return f"met {pack.cards[self.name].name}"


class Marked(_Number):
    """Any other word is a mark."""

    form = "MARK"

    def count(self, situation: Situation) -> int:
        return situation.values.get(Deed.MARK + self.name, 0)

    def is_told(self, pack: Pack) -> bool:
        return self.name in pack.marks

    def noun(self, pack: Pack) -> str:
        return (
            pack.marks[self.name].name if self.name in pack.marks else self.name.replace("-", " ")
        )

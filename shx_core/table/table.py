"""The public face of a table."""

from collections.abc import Iterable, Mapping

from shx_core.rules.dice import Odds, Pair, Roll
from shx_core.rules.shx import USUAL_RATING
from shx_core.table.history import History, read_history
from shx_core.table.sitting import Character


class Table:
    """A party of one to six, and its dice. It starts with one character.

    `who` is a place in `party`, from 0. Whatever the rules forbid raises `RuleError` and changes
    nothing. A table rolls no dice itself: it is told what they show.
    """

    def __init__(self) -> None:
        self._history = History()

    @property
    def party(self) -> tuple[Character, ...]:
        return self._history.sitting.party

    @property
    def log(self) -> list[str]:
        """A line for each move that stands, oldest first."""
        return [step.entry.text for step in self._history.steps[: self._history.done]]

    def configure(
        self,
        *,
        name: str | None = None,
        x_name: str | None = None,
        partial_on_tie: bool | None = None,
        draining: bool | None = None,
    ) -> None:
        """Rename the table or X, or switch rule C7 or C9. What is left out stays as it is."""
        given = {"name": name, "x_name": x_name, "partial_on_tie": partial_on_tie}
        self._make("configure", **_or_as_now(self._history.sitting, **given, draining=draining))

    def add(self, name: str) -> int:
        """Seat another character, and return their place."""
        self._make("add", name=name)
        return len(self.party) - 1

    def remove(self, who: int) -> None:
        self._make("remove", who=who)

    def describe(
        self,
        who: int,
        *,
        name: str | None = None,
        skills: Mapping[str, int] | None = None,
        characteristics: Mapping[str, int] | None = None,
        items: Iterable[str] | None = None,
    ) -> None:
        """Rewrite a character's sheet. What is left out stays as it is."""
        sheet = _or_as_now(
            self._history.sitting.character(who),
            name=name,
            skills=None if skills is None else dict(skills),
            characteristics=None if characteristics is None else dict(characteristics),
            items=items if items is None or isinstance(items, str) else list(items),
        )
        self._make("describe", who=who, **sheet)

    def change(self, who: int, tracker: str, amount: int) -> None:
        """Gain or lose "stamina", "health" or "x". A change cut to nothing is refused."""
        self._make("change", who=who, tracker=tracker, amount=amount)

    def correct(self, who: int, *, stamina: int, health: int, x: int) -> None:
        """Set any legal position. It brings back a character who was out."""
        self._make("correct", who=who, stamina=stamina, health=health, x=x)

    def drain(self, who: int, source: int, amount: int = 1) -> None:
        """Restore `who`'s Health from `source`'s Stamina."""
        self._make("drain", who=who, source=source, amount=amount)

    def attempt_shx(
        self,
        who: int,
        rating: int = USUAL_RATING,
        *,
        push: int = 0,
        bid: int = 0,
        skill: str = "",
        item: str = "",
        bonus: int = 0,
    ) -> Odds:
        """Pay for an SHX challenge and lock it in, ready for `roll`. `bonus` is the situation's."""
        terms = {"rating": rating, "push": push, "bid": bid, "skill": skill, "item": item}
        self._make("attempt_shx", who=who, **terms, **({"bonus": bonus} if bonus else {}))
        return self._odds()

    def attempt_eyes(
        self, who: int, *, characteristic: str = "", skill: str = "", bonus: int = 0
    ) -> Odds:
        """Lock in an Eyes challenge, ready for `roll`."""
        self._make("attempt_eyes", who=who, characteristic=characteristic, skill=skill, bonus=bonus)
        return self._odds()

    def roll(self, dice: Pair, eyes: Pair | None = None) -> Roll:
        """Settle the challenge that is locked in."""
        rolled = self._history.make("roll", {"dice": dice, "against": eyes}).roll
        assert rolled
        return rolled

    def x_check(self, who: int, risk: int, dice: Pair) -> None:
        self._make("x_check", who=who, risk=risk, dice=dice)

    def undo(self) -> None:
        self._history.undo()

    def redo(self) -> None:
        self._history.redo()

    def save(self) -> str:
        """JSON text for `load_table`."""
        return self._history.save()

    def link(self) -> str:
        """A URL fragment that hands its reader a copy of this table, without what was undone."""
        return self._history.link()

    def _make(self, move: str, **arguments: object) -> None:
        self._history.make(move, arguments)

    def _odds(self) -> Odds:
        attempt = self._history.sitting.attempt
        assert attempt
        return attempt.odds


def load_table(text: str) -> Table:
    """Open a table's save, link or code."""
    table = Table()
    table._history = read_history(text)
    return table


def _or_as_now(holder: object, **given: object) -> dict[str, object]:
    return {key: getattr(holder, key) if value is None else value for key, value in given.items()}

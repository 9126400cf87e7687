"""Everything that the core raises on purpose. Each message is written for the player."""

from collections.abc import Iterable
from typing import NamedTuple

FieldPath = tuple[str | int, ...]
"""The keys and positions that lead to a part of a pack, such as `("item", 2, "use", 0)`."""


class ShxError(ValueError):
    """The base of the errors below."""


class RuleError(ShxError):
    """The rules forbid this. `rule` is the number of the rule that does, if one does."""

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(f"{message} (rule {rule})" if rule else message)
        self.rule = rule


class SaveError(ShxError):
    """This text is not a save or a link that can be opened."""


class MissingPack(SaveError):
    """The pack, or the edition of it that a game was played under, is not at hand."""

    def __init__(self, pack: str, edition: str | None = None) -> None:
        super().__init__(
            f"This game needs the pack “{pack}”, edition {edition}, which is not here. "
            "Get that pack from whoever made the game, or a newer release of Understory."
            if edition
            else f"There is no pack called “{pack}” here."
        )
        self.pack = pack
        self.edition = edition

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.pack, self.edition)


class _Fault(NamedTuple):
    file: str
    place: str
    message: str


class Fault(_Fault):
    """One thing wrong with a pack. `place` names the card and the field.

    It unpacks as those three. `path` and `line` say the same for a program, where they are known.
    """

    path: FieldPath = ()
    line: int = 0

    def at(self, path: FieldPath, line: int) -> "Fault":
        twin = Fault(*self)
        twin.path, twin.line = path, line
        return twin

    @property
    def where(self) -> str:
        """The file, the line and the place, as far as they are known."""
        file = f"{self.file}:{self.line}" if self.line and self.path else self.file
        return ": ".join(part for part in (file, self.place) if part)

    def __str__(self) -> str:
        return f"{self.where}: {self.message}" if self.where else self.message


class PackError(ShxError):
    """A pack has faults. All that were found are in `faults`."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__("\n".join(map(str, self.faults)))

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.faults,)

"""A standing with the actions on offer, and nothing that the seed hides."""

from dataclasses import fields
from functools import cached_property
from typing import NamedTuple

from shx_core.expedition import reckoning
from shx_core.expedition.actions import legal_actions
from shx_core.expedition.state import Standing
from shx_core.packs.edition import edition_of
from shx_core.rules.dice import Odds
from shx_core.view.words import place_name

_KNOWN = [field.name for field in fields(Standing)]


class Action(NamedTuple):
    """Something that the player may do now. `kind` is the first word of `id`."""

    id: str
    kind: str
    label: str
    odds: Odds | None = None


class View(Standing):
    """A game at one moment, as its player knows it. Changing it does not change the game.

    `trackers`, `turn`, `actions`, `last_roll` and `result` are public; the rest may change.
    """

    def __init__(self, standing: Standing) -> None:
        known = vars(standing)
        vars(self).update({name: known[name] for name in _KNOWN})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._facts() == other._facts()

    __hash__ = None  # type: ignore[assignment]

    def __repr__(self) -> str:
        return f"<View of turn {self.turn}: {self.trackers}, {self.phase}>"

    @cached_property
    def actions(self) -> tuple[Action, ...]:
        return tuple(map(self._action, legal_actions(self)))

    def _facts(self) -> dict[str, object]:
        """Everything known, with the pack's parts by id, so that two loads of a pack are alike."""
        scene = self.scene and (self.scene.card.id, *self.scene[1:])
        by_id = {
            "pack": edition_of(self.pack),
            "scene": scene,
            "gifts": [gift.id for gift in self.gifts],
            "finds": [card.id for card in self.finds],
        }
        return {name: getattr(self, name) for name in _KNOWN} | by_id

    def _action(self, id: str) -> Action:
        kind, *parts = id.split(":")
        if kind != "roll":
            return Action(id, kind, self._label(kind, *parts))
        push, bid = map(int, parts)
        terms = reckoning.present_terms(self)
        label = "Roll" + f", push {push}" * bool(push) + f", bid {bid}" * bool(bid)
        return Action(id, kind, label, self.pack.resolution.odds(terms.rating, terms.bonus, bid))

    def _label(self, kind: str, target: str = "") -> str:
        match kind:
            case "move" if self.looping:
                return "Live the hour again"
            case "move":
                return f"Walk to {place_name(self.pack, self.chart[target].site)}"
            case "choose":
                options = self.gifts or (self.scene.card.options if self.scene else ())
                return next(option.name for option in options if option.id == target)
            case "use":
                return f"Use {self.pack.items[target].name}"
            case "guard" if self.pack.guard:
                return f"{self.pack.guard.name} {target}"
            case "leave":
                return f"Leave by the {self.pack.words['gate']}"
            case _:
                return kind.capitalize()

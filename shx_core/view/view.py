"""A standing with the actions on offer, and nothing that the seed hides."""

from collections.abc import Mapping
from dataclasses import fields
from functools import cached_property
from typing import NamedTuple

from shx_core.expedition import reckoning
from shx_core.expedition.actions import Act, Bid
from shx_core.expedition.legal import legal_actions
from shx_core.expedition.state import Standing
from shx_core.packs.edition import edition_of
from shx_core.rules.dice import Odds, Outcome
from shx_core.view.stakes import roll_stakes
from shx_core.view.words import action_label

_KNOWN = [field.name for field in fields(Standing)]


class _Action(NamedTuple):
    id: str
    kind: str
    label: str
    odds: Odds | None = None


class Action(_Action):
    """Something that the player may do now. `kind` is the first word of `id`."""

    _roll: tuple[Standing, Bid] | None = None

    @cached_property
    def stakes(self) -> Mapping[Outcome, tuple[str, ...]] | None:
        """Of a roll: the lines that are shown for each outcome, triggers included."""
        if not self._roll:
            return None
        shown = roll_stakes(*self._roll).items()
        return {outcome: tuple(tag.text for tag in tags) for outcome, tags in shown}


class View(Standing):
    """A game at one moment, as its player knows it. Changing it does not change the game.

    `trackers`, `turn`, `actions`, `last_roll` and `result` are public; the rest may change.
    """

    def __init__(self, standing: Standing) -> None:
        known = vars(standing)
        vars(self).update({name: known[name] for name in _KNOWN}, values=dict(standing.values))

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

    def _action(self, act: Act) -> Action:
        named = str(act), str(act).partition(":")[0], action_label(self, act)
        if not isinstance(act, Bid):
            return Action(*named)
        action = Action(*named, reckoning.present_terms(self).odds(act.bid))
        action._roll = View(self), act
        return action

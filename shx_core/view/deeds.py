"""An action as something that a player chose to do."""

from typing import assert_never

from shx_core.expedition.actions import (
    Act,
    Bid,
    Choose,
    Decline,
    Drop,
    Escape,
    Flee,
    Guard,
    Leave,
    Move,
    Take,
    Use,
    options,
)
from shx_core.expedition.state import Standing
from shx_core.view.words import action_label, heading, place_name

_GOING = {
    "deeper": "go deeper",
    "homeward": "head for home",
    "sideways": "go sideways",
    "either way": "step back",
}


def two_deeds(standing: Standing, one: Act, other: Act | None) -> tuple[str, str]:
    """If they would read alike, each says which it is."""
    if not other:
        return _deed(standing, one), f"leave the {standing.pack.words['satchel']} as it was"
    if isinstance(one, Move) and isinstance(other, Take):
        return "walk on", _deed(standing, other)
    if _deed(standing, one) != _deed(standing, other):
        return _deed(standing, one), _deed(standing, other)
    first, second = _which(standing, one, other), _which(standing, other, one)
    return _deed(standing, one, f", {first}"), _deed(standing, other, f", {second}")


def _deed(standing: Standing, action: Act, which: str = "") -> str:
    """In the words of its button."""
    match action:
        case Bid(push, bid):
            paid = f"bid {bid}" if bid else "bid nothing"
            return f"push {push} and {paid}" if push else paid
        case Move(site) if not standing.looping:
            place = standing.chart[site]
            going = _GOING[heading(standing.here, place)]
            return f"{going} ({place_name(standing.pack, place.site)}{which})"
        case Choose() | Guard():
            return f"take “{action_label(standing, action)}”{which}"
        case Move() | Use() | Take() | Drop() | Escape() | Decline() | Flee() | Leave():
            label = action_label(standing, action)
            return label[0].lower() + label[1:]
        case _:
            assert_never(action)


def _which(standing: Standing, this: Act, that: Act) -> str:
    if isinstance(this, Move) and isinstance(that, Move):
        here, there = standing.chart[this.site].site, standing.chart[that.site].site
        if abs(here.x - there.x) >= abs(here.y - there.y):
            return "on the left" if here.x < there.x else "on the right"
        return "higher on the map" if here.y < there.y else "lower on the map"
    offered = [Choose(option.id) for option in options(standing)]
    return f"option {[*offered, this].index(this) + 1}"

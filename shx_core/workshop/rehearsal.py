"""A game that begins at any card, with whatever its author has set."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from shx_core.expedition import charting, reckoning
from shx_core.expedition.maps import GATE
from shx_core.expedition.outfit import Outfit
from shx_core.expedition.step import staged
from shx_core.model.cards import Card
from shx_core.model.events import Walked
from shx_core.model.pack import Pack
from shx_core.model.phrases import Phrase
from shx_core.model.tree import Deed, Value
from shx_core.packs.grammar import MOST_AMOUNT
from shx_core.rules.trackers import TOP, Trackers
from shx_core.session.record import Moment, Session, Setup
from shx_core.text import capital

_THING, _BACKGROUND, _RING = "has/", "is/", "ring"
_SEED = "rehearsal"
_BY_SLOT = {
    **{"MARK": Deed.MARK, "CLOSE": Deed.MARK, "met CARD": Deed.MEET},
    **{"LANDMARK": Deed.VISIT, "THING": _THING, "lose ITEM": _THING, "BACKGROUND": _BACKGROUND},
}
"""What a phrase names can be set, if its form holds one of these."""


class Dial(NamedTuple):
    """The `id` of most is that of a named value."""

    id: str
    label: str
    value: int
    least: int = 0
    most: int = 1


class Rehearsal:
    """`before` is how things stood as the card was drawn. `settings` are by dial."""

    def __init__(self, pack: Pack, card: Card, settings: Mapping[str, int]) -> None:
        self.pack, self.card, self._settings = pack, card, settings
        background = next((id for id in pack.backgrounds if settings.get(_BACKGROUND + id)), "")
        self.session = Session(Setup(pack, _SEED, "", Outfit(background=background), branch=True))
        self.before = state = self.session.state.copy()
        state.scene, state.gifts, state.result = None, (), None
        steps = list(self._walk_in())
        self._set()
        after, events = staged(state, card, self.session.chance)
        self.session.moments = [Moment(None, after, (*steps, *events))]

    def dials(self, phrases: Sequence[Phrase], needs: Sequence[str]) -> Iterator[Dial]:
        """The trackers, the place and the time; then whatever the phrases and options speak of."""
        pack, state, dice = self.pack, self.before, self.before.trackers
        yield Dial("stamina", pack.words["stamina"], dice.stamina, 1, _room(dice, dice.health))
        yield Dial("health", pack.words["health"], dice.health, 1, _room(dice, dice.stamina))
        yield Dial("x", pack.words["x"], dice.x, 1, TOP)
        if not self.card.ring and self.card.at not in pack.landmarks:
            yield Dial(_RING, capital(pack.words["ring"]), state.where.ring, 1, len(pack.rings))
        for id, word in (Value.HOUR, "hour"), (Value.POINTS, "points"):
            yield Dial(id, capital(pack.words[word]), state.value(id), 0, MOST_AMOUNT)
        yield Dial(Value.HOMEWARD, "homeward", state.value(Value.HOMEWARD))
        named = [
            start + phrase.name
            for phrase in phrases
            for slot, start in _BY_SLOT.items()
            if slot in phrase.form
        ]
        shown = (Deed.MARK + id for id in pack.marks)
        yield from map(self._dial, dict.fromkeys([*named, *(_THING + id for id in needs), *shown]))

    def _dial(self, id: str) -> Dial:
        start, _, name = id.partition("/")
        kit, value = self.before.kit, self.before.value(id)
        match f"{start}/":
            case Deed.MARK:
                return Dial(id, name, value, *self.pack.bounds.get(id, (0, MOST_AMOUNT)))
            case Deed.MEET | Deed.VISIT:
                return Dial(id, f"{'met' if id.startswith(Deed.MEET) else 'visited'} {name}", value)
        held = *kit.items, *kit.mutations, *kit.talents
        is_so = name in held if id.startswith(_THING) else name == kit.background
        return Dial(id, f"{start} {name}", is_so)

    def _walk_in(self) -> Iterator[Walked]:
        """By a shortest way, meeting nothing."""
        state, world = self.before, self.before.world
        ring = self.card.ring or self._settings.get(_RING, min(2, len(self.pack.rings)))
        sites = sorted(world.sites.values(), key=lambda site: abs(site.ring - ring))
        at = self.card.at if self.card.at in self.pack.landmarks else ""
        route = [next(site.id for site in sites if site.ring and site.landmark == at)]
        steps = world.steps[GATE]
        while steps[route[-1]] > 1:
            route.append(min(world.paths[route[-1]], key=steps.__getitem__))
        for site in reversed(route):
            reckoning.arrive(state, site)
            charting.look_around(state, world)
            yield Walked(state.where, state.hour)
            if site != route[0]:
                state.turn += 1
                state.mark(site, visits=1, holds_discovery=False)

    def _set(self) -> None:
        state, pack, settings = self.before, self.pack, self._settings
        stamina, health, x = (
            max(1, min(TOP, settings.get(name, getattr(state.trackers, name))))
            for name in ("stamina", "health", "x")
        )
        room = _room(Trackers(1, 1, x), health)
        state.trackers = Trackers(min(stamina, room), health, x)
        state.values[Value.GIFTS] = x - 1
        for id, value in settings.items():
            name = id.removeprefix(_THING)
            if id.startswith(_THING):
                for part in ("items", "mutations", "talents"):
                    if name in getattr(pack, part):
                        others = [each for each in getattr(state.kit, part) if each != name]
                        kit = {part: (*others, *[name] * bool(value))}
                        state.kit = state.kit._replace(**kit)  # type: ignore[arg-type]
            elif value or not id.startswith(Deed.MEET):
                state.values[id] = max(0, min(MOST_AMOUNT, value))
        reckoning.refresh_kit(state, changed=True)


def _room(dice: Trackers, other: int) -> int:
    return min(TOP, dice.cap - other)

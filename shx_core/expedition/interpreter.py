"""The one place where an effect's tree is run, in play and in every look ahead."""

from collections.abc import Iterable
from typing import NoReturn, assert_never

from shx_core.expedition import charting, fights, lots, reckoning
from shx_core.expedition.chance import Decider
from shx_core.expedition.maps import GATE, HEART
from shx_core.expedition.outfit import listeners
from shx_core.expedition.state import Scene, Standing
from shx_core.expedition.world import World
from shx_core.model import events as ev
from shx_core.model import tree
from shx_core.model.pack import Ending
from shx_core.model.phrases import Effect
from shx_core.model.tree import Node, Reading, Value, Way
from shx_core.rules.shx import x_rises
from shx_core.rules.trackers import Tracker, after_change

MOST_ITEMS = 40
MOST_CHAIN = 3
"""What a trigger does can set off others, to this depth."""


class GameOver(Exception):
    """Raised once the result is set, so that no later effect applies (T8)."""


class Draft:
    """A private copy of a standing, changed in the course of one action."""

    bid = 0
    closing = False
    """Whether the turn's card is done with, and its check is still to be made."""
    _chain = 0
    _paying_guard = False

    def __init__(self, standing: Standing, chance: Decider, world: World | None = None) -> None:
        """With no `world`, it knows only what the chart shows."""
        self.state = standing.copy()
        self.chance = chance
        self.events: list[ev.Event] = []
        self._world = world
        self._listeners = listeners(standing.pack, standing.kit)

    @property
    def world(self) -> World:
        self._world = self._world or charting.known_world(self.state)
        return self._world

    def report(self, event: ev.Event) -> None:
        self.events.append(event)
        if type(event) in self._listeners:
            self.cue(event)

    def cue(self, event: ev.Event | ev.Cue) -> None:
        """Set off the triggers that hear this, as the kit stands before the first of them."""
        for source, trigger in self._listeners.get(type(event), ()):
            if self._chain < MOST_CHAIN and trigger.hears(event):
                self._chain += 1
                self.events.append(ev.Triggered(source))
                self.apply([trigger.effect])
                self._chain -= 1

    def tell(self, name: str, text: str, effects: Iterable[Effect]) -> None:
        if name or text:
            self.report(ev.Told(name, text))
        self.apply(effects)

    def apply(self, effects: Iterable[Effect]) -> None:
        for effect in effects:
            self._run(effect.tree, effect)

    def rekit(self, **changes: tuple[str, ...]) -> None:
        state = self.state
        state.kit = state.kit._replace(**changes)  # type: ignore[arg-type]
        self._listeners = listeners(state.pack, state.kit)

    def give_up(self, item: str) -> None:
        items = list(self.state.kit.items)
        items.remove(item)
        self.rekit(items=tuple(items))

    def end(self, ending: Ending) -> NoReturn:
        score = reckoning.carried(self.state) if ending is Ending.HOME else 0
        self.state.result = ev.Result(ending, score)
        self.events.append(self.state.result)
        raise GameOver

    def check(self, cause: str) -> None:
        """Make an X check. Its dice depend on the site, and on how many were made there before."""
        state, site = self.state, self.state.here.site
        if state.value(Value.WARD):
            state.add(Value.WARD, -1)
            self.report(ev.Spared(sheltered=False))
            return
        unguarded = reckoning.risk(state.pack, state.kit, site.ring, site.terrain, state.hour)
        risk = reckoning.guarded_risk(state, unguarded)
        dice = self.chance.decide(lots.CheckDice((risk, unguarded), self._key(f"check/{cause}")))
        rose = x_rises(dice, risk)
        guarded = not rose and x_rises(dice, unguarded)
        state.add(Value.DICE)
        self.report(ev.Checked(dice, risk, rose, guarded))
        if rose:
            self._change(Tracker.X, 1)
        elif guarded and state.pack.guard and not self._paying_guard:
            self._paying_guard = True  # A price that holds a check is not charged again for it.
            self.apply(state.pack.guard.price)
            self._paying_guard = False

    def _run(self, node: Node, effect: Effect) -> None:
        """What comes of it is reported as `effect`."""
        state = self.state
        match node:
            case tree.Change():
                self._change(node.tracker, node.amount)
            case tree.Add():
                amount = _read(node.amount, state)
                amount = amount if node.signed else max(amount, -state.value(node.value))
                state.add(node.value, amount)
                self._came_to(effect, amount)
            case tree.Wound():
                self._came_to(effect, self._wound(node.amount))
            case tree.If():
                if branch := _branch(node, state):
                    self._run(branch, effect)
                else:
                    self._did(effect, False)
            case tree.Do():
                self._run(node.effect.tree, node.effect)
            case tree.All():
                for each in node.nodes:
                    self._run(each, effect)
            case tree.Count():
                state.add(node.value)
            case tree.Set():
                state.values[node.value] = _read(node.amount, state)
                self._did(effect, True)
            case tree.Check():
                self.check(node.cause)
            case tree.Hold():
                self._hold(node, effect)
            case tree.Note():
                if state.site != GATE:
                    state.mark(state.site, **{node.fact: node.value})
                self._did(effect, state.site != GATE)
            case tree.Survey():
                charting.reveal(state, self.world, node.steps)
                self._did(effect, True)
            case tree.Join():
                joined = charting.open_path(state, self.world, node.nearer)
                self._world = joined or self._world
                self._did(effect, joined is not None)
            case tree.Carry():
                self._carry(node.way, effect)
            case _:
                assert_never(node)

    def _did(self, effect: Effect, anything: bool) -> None:
        self.report(ev.Applied(effect, not anything))

    def _came_to(self, effect: Effect, amount: int) -> None:
        as_written = amount in (0, effect.amount)
        self._did(
            effect if as_written else type(effect)(amount, effect.name, effect.then), bool(amount)
        )

    def _key(self, purpose: str) -> lots.Key:
        """A key for the next draw of this purpose on this site."""
        key = f"{purpose}/{self.state.site}"
        return key, self.state.add(key)

    def _change(self, tracker: Tracker, amount: int) -> None:
        change = after_change(self.state.trackers, tracker, amount)
        self.state.trackers = change.trackers
        if change.fatal:
            self.events.append(ev.Changed(change))
            self.end(Ending.X if tracker is Tracker.X else Ending.HEALTH)
        self.report(ev.Changed(change))

    def _wound(self, amount: int) -> int:
        assert self.state.scene
        card, site, round, before = self.state.scene
        assert card.foe
        wounds = fights.wounds_after(card.foe, before, amount, self.bid)
        self.state.scene = Scene(card, site, round, wounds)
        return wounds - before

    def _hold(self, node: tree.Hold, effect: Effect) -> None:
        items, item = self.state.kit.items, node.item
        if items and not item:
            item = self.chance.decide(lots.Pick(sorted(items), self._key("drop")))
            effect = type(effect)(name=item)
        possible = len(items) < MOST_ITEMS if node.gained else item in items
        if possible and node.gained:
            self.rekit(items=(*items, item))
        elif possible:
            self.give_up(item)
        self._did(effect, possible)

    def _carry(self, way: Way, effect: Effect) -> None:
        state, world = self.state, self.world
        ways = [site for site in world.paths[state.site] if site != GATE]
        if way is not Way.ANY:
            steps = charting.steps_to(world, GATE if way is Way.OUT else HEART)
            ways = [site for site in ways if steps[site] < steps[state.site]]
        self._did(effect, bool(ways))
        if ways:
            state.site = self.chance.decide(lots.Pick(ways, self._key("flight")))
            charting.look_around(state, world)
            self.report(ev.Walked(state.here.site, state.hour, forced=True))


def _read(number: int | Reading, standing: Standing) -> int:
    match number:
        case int():
            return number
        case Reading.SPARE_STAMINA:
            return standing.trackers.most_bid
        case Reading.SAMPLE_POINTS:
            site = standing.scene.site if standing.scene else standing.site
            return reckoning.sample_points(standing.pack, standing.chart[site].site.ring)
        case Reading.NEXT_TURN:
            return standing.turn + 1
        case Reading.MAY_LOOP:  # A turn that has come again cannot come a third time.
            again = 0 < standing.turn == standing.value(Value.LOOP)
            return standing.site != GATE and not again
        case _:
            assert_never(number)


def does_nothing(effects: Iterable[Effect], standing: Standing) -> bool:
    """Whether these are all changes to the trackers that would be cut to nothing."""
    for effect in effects:
        node: Node | None = effect.tree
        while isinstance(node, tree.If | tree.Do):
            node = node.effect.tree if isinstance(node, tree.Do) else _branch(node, standing)
        if not isinstance(node, tree.Change):
            return False
        change = after_change(standing.trackers, *node)
        if change.made or change.fatal:
            return False
    return True


def _branch(node: tree.If, standing: Standing) -> Node | None:
    return node.then if _read(node.test, standing) else node.otherwise

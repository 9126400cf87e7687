"""The one place where an effect's tree is run, in play and in every look ahead."""

from collections.abc import Iterable
from typing import NoReturn, assert_never

from shx_core.expedition import charting, fights, lots, reckoning
from shx_core.expedition.carrying import listeners, satchel
from shx_core.expedition.chance import Decider
from shx_core.expedition.maps import GATE, HEART
from shx_core.expedition.state import Standing
from shx_core.expedition.world import World
from shx_core.model import events as ev
from shx_core.model import tree
from shx_core.model.cards import Kind
from shx_core.model.phrases import Effect
from shx_core.model.story import Ending
from shx_core.model.tree import Node, Reading, Value, Way
from shx_core.rules.shx import x_rises
from shx_core.rules.trackers import Tracker, after_change

MOST_ITEMS = 40
MOST_CHAIN = 3
"""What a trigger does can set off others, to this depth."""
MOST_FOLLOWING = 12
"""The cards that `then` can bring between two steps."""
MOST_COMING = 20
TURNS_TO_COME = 2


class GameOver(Exception):
    """Raised once the result is set, so that no later effect applies (T8)."""


class Draft:
    """A private copy of a standing, changed in the course of one action."""

    bid: int | None = None
    """Of the roll that has just been made."""
    closing = False
    """Whether the turn's card is done with, and its check is still to be made."""
    short = False
    """Whether any effect, other than a trigger's, has come to less than it asked."""
    _chain = 0
    _paying_guard = False

    def __init__(self, standing: Standing, chance: Decider, world: World | None = None) -> None:
        """With no `world`, it knows only what the chart shows."""
        self.state = standing.copy()
        self.chance = chance
        self.events: list[ev.Event] = []
        self._world = world
        self._heard_with, self._listeners = standing.kit, listeners(standing.pack, standing.kit)

    @property
    def world(self) -> World:
        self._world = self._world or charting.known_world(self.state)
        return self._world

    def report(self, event: ev.Event) -> None:
        self.events.append(event)
        if type(event) in self._listeners:
            self.cue(event)

    def cue(self, event: ev.Event | ev.Cue) -> None:
        if type(event) in self._listeners and self._chain < MOST_CHAIN:
            for source, trigger in reckoning.set_off(self.state, event):
                self._chain += 1
                self.events.append(announced := ev.Triggered(source))
                self.apply(trigger.effects)
                if self.events[-1] is announced:  # None of its effects' conditions held.
                    self.events.pop()
                self._chain -= 1

    def listens_for(self, kind: type) -> bool:
        return kind in self._listeners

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
        self.refresh(changed=True)

    def refresh(self, *, changed: bool = False) -> None:
        """Bring the kit and its triggers up to date, before anything that perks can change."""
        state = self.state
        if state.pack.format > 1:
            reckoning.refresh_kit(state, changed=changed)
        if state.kit is not self._heard_with:
            self._heard_with, self._listeners = state.kit, listeners(state.pack, state.kit)

    def give_up(self, item: str) -> None:
        items = list(self.state.kit.items)
        items.remove(item)
        self.rekit(items=tuple(items))

    def leave_card(self) -> None:
        assert self.state.scene
        self.closing, self.state.scene = not self.state.scene.aside, None

    def end(self, ending: Ending, finale: str = "") -> NoReturn:
        self.state.finale = finale
        score = reckoning.carried(self.state) if ending is Ending.HOME else 0
        self.state.result = ev.Result(ending, score)
        self.events.append(self.state.result)
        raise GameOver

    def check(self, cause: str) -> None:
        """Make an X check. Its dice depend on the site, and on how many were made there before."""
        state = self.state
        if state.value(Value.WARD):
            state.add(Value.WARD, -1)
            self.report(ev.Spared(sheltered=False))
            return
        self.refresh()
        unguarded = reckoning.present_risk(state)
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
                state.add(node.value, amount := added(node, state))
                self.short |= amount != node.amount and not self._chain
                self._came_to(effect, amount)
            case tree.Wound():
                self._came_to(effect, self._wound(node.amount))
            case tree.Part():
                self._did(effect, bool(state.foe))
                if state.foe:
                    self.leave_card()
            case tree.If():
                if branch := _branch(node, state):
                    self._run(branch, effect)
                else:
                    self._did(effect, False)
            case tree.When():
                if node.condition.holds(state):
                    self._run(node.then, effect)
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
            case tree.Forfeit():
                self._forfeit(effect)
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
            case tree.Peek():
                charting.peek(state, self.world)
                self._did(effect, True)
            case tree.Queue():
                self._did(effect, self._queue(node))
            case tree.End():
                self._did(effect, True)
                scores = state.pack.finales[node.ending].scores
                self.end(Ending.HOME if scores else Ending.LOST, node.ending)
            case _:
                assert_never(node)

    def _did(self, effect: Effect, anything: bool) -> None:
        self.short |= not (anything or self._chain)
        self.report(ev.Applied(effect, not anything))

    def _came_to(self, effect: Effect, amount: int) -> None:
        as_written = amount in (0, effect.amount, -effect.amount)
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
        self.short |= bool(change.cut) and not self._chain
        if change.fatal:
            self.events.append(ev.Changed(change))
            self.end(Ending.X if tracker is Tracker.X else Ending.HEALTH)
        self.report(ev.Changed(change))

    def _wound(self, amount: int) -> int:
        scene = self.state.scene
        if not scene or not scene.card.foe:
            return 0
        wounds = fights.wounds_after(scene.card.foe, scene.wounds, amount, self.bid)
        self.state.scene = scene._replace(wounds=wounds)
        return wounds - scene.wounds

    def _queue(self, node: tree.Queue) -> bool:
        """A card that is already on its way does not come twice."""
        state = self.state
        if not node.later:
            if state.add(Value.FOLLOWED) > MOST_FOLLOWING:
                return False
            state.following += (node.card,)
        elif len(state.coming) < MOST_COMING and node.card not in dict(state.coming):
            state.coming += ((node.card, state.turn + TURNS_TO_COME),)
        else:
            return False
        return True

    def _hold(self, node: tree.Hold, effect: Effect) -> None:
        pack, items, item = self.state.pack, self.state.kit.items, node.item
        if not item and (loose := [id for id in items if pack.items[id].kind is not Kind.ABILITY]):
            item = self.chance.decide(lots.Pick(sorted(loose), self._key("drop")))
            effect = type(effect)(name=item)
        possible = has_room(self.state, item) if node.gained else item in items
        if possible and node.gained:
            self.rekit(items=(*items, item))
        elif possible:
            self.give_up(item)
        self._did(effect, possible)

    def _forfeit(self, effect: Effect) -> None:
        held = satchel(self.state.pack, self.state.kit.items)
        if held:
            effect = type(effect)(name=min(held, key=lambda item: item.points).id)
            self.give_up(effect.name)
        self._did(effect, bool(held))

    def _carry(self, way: Way, effect: Effect) -> None:
        state, world = self.state, self.world
        ways = [site for site in world.paths[state.site] if site != GATE]
        if way is not Way.ANY:
            steps = charting.steps_to(world, GATE if way is Way.OUT else HEART)
            ways = [site for site in ways if steps[site] < steps[state.site]]
        self._did(effect, bool(ways) or charting.may_hide_a_way(state, world, way))
        if ways:
            state.site = self.chance.decide(lots.Pick(ways, self._key("flight")))
            self.refresh(changed=True)
            charting.look_around(state, world)
            self.report(ev.Walked(state.here.site, state.hour, forced=True))


def has_room(standing: Standing, item: str) -> bool:
    pack, items = standing.pack, standing.kit.items
    if pack.items[item].kind is Kind.SPECIMEN and len(satchel(pack, items)) >= pack.satchel:
        return False
    return len(items) < MOST_ITEMS


def added(node: tree.Add, standing: Standing) -> int:
    """What it comes to, within the value's bounds."""
    amount, now = _read(node.amount, standing), standing.values.get(node.value, 0)
    if bounds := standing.pack.bounds.get(node.value):
        return max(bounds[0], min(now + amount, bounds[1])) - now
    return amount if node.signed else max(amount, -now)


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
    """Whether each would be cut to nothing, or has nothing here to act on."""
    return all(_is_void(effect.tree, standing) for effect in effects)


def _is_void(node: Node | None, standing: Standing) -> bool:
    if isinstance(node, tree.Change):
        change = after_change(standing.trackers, *node)
        return not (change.made or change.fatal)
    if isinstance(node, tree.Add):
        return node.value in standing.pack.bounds and not added(node, standing)
    if isinstance(node, tree.Wound | tree.Part):
        return not standing.foe
    if isinstance(node, tree.Note) and node.fact == "barred":
        return standing.here.barred or standing.site == GATE
    if isinstance(node, tree.When):
        return not node.condition.holds(standing) or _is_void(node.then, standing)
    if isinstance(node, tree.If):
        return _is_void(_branch(node, standing), standing)
    return isinstance(node, tree.Do) and _is_void(node.effect.tree, standing)


def _branch(node: tree.If, standing: Standing) -> Node | None:
    return node.then if _read(node.test, standing) else node.otherwise

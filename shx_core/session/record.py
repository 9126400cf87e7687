"""A game as it is stored, and the session that plays it."""

from hashlib import blake2b
from typing import NamedTuple

from shx_core.errors import RuleError, SaveError
from shx_core.expedition.actions import Act
from shx_core.expedition.chance import Chance
from shx_core.expedition.legal import find_action
from shx_core.expedition.outfit import Outfit, complete
from shx_core.expedition.seeking import laid_out
from shx_core.expedition.state import State
from shx_core.expedition.step import begin, step
from shx_core.expedition.world import make_world
from shx_core.model.events import Event
from shx_core.model.pack import Pack
from shx_core.model.past import NO_PAST, Past
from shx_core.model.tree import Value
from shx_core.session.pasts import checked
from shx_core.session.seeds import tidy_seed
from shx_core.text import pick_known

MOST_ACTIONS = 10_000
CHECKSUM_BYTES = 3


class Setup(NamedTuple):
    """All that decides a game before its first action. A `branch` began as a copy of another."""

    pack: Pack
    seed: str
    difficulty: str
    outfit: Outfit
    branch: bool = False
    past: Past = NO_PAST


class Moment(NamedTuple):
    """An action, what came of it, and the state it left. The first moment has no action."""

    action: Act | None
    state: State
    events: tuple[Event, ...]


class Session:
    """Owns a game's chance and its history."""

    def __init__(self, setup: Setup) -> None:
        pack, seed = setup.pack, tidy_seed(setup.seed)
        self.chance = Chance(seed)
        level = setup.difficulty or pack.default_difficulty
        difficulty = pick_known("difficulty", level, pack.levels)
        outfit = complete(setup.outfit, pack, self.chance)
        world, past = make_world(pack, self.chance), checked(setup.past, pack)
        past = past._replace(body=past.body and laid_out(past.body, world, self.chance))
        self.setup = Setup(pack, seed, difficulty, outfit, setup.branch, past)
        self.moments = [Moment(None, *begin(pack, outfit, difficulty, world, self.chance, past))]

    @property
    def state(self) -> State:
        return self.moments[-1].state

    @property
    def actions(self) -> list[str]:
        return [str(moment.action) for moment in self.moments[1:]]

    def act(self, id: str) -> None:
        self.take(find_action(self.state, id))

    def take(self, action: Act) -> None:
        """It must be legal."""
        if len(self.moments) > MOST_ACTIONS:
            raise RuleError(f"A game can have at most {MOST_ACTIONS:,} actions.")
        self.moments.append(Moment(action, *step(self.state, action, self.chance)))

    def branch(self, actions: int) -> "Session":
        """A new game that has had only the first so many actions of this one."""
        twin = Session(self.setup._replace(branch=True))
        twin.moments = self.moments[: actions + 1]
        return twin

    def checksum(self) -> str:
        """Of the turn, the site, the trackers, the points carried, and how many rolls were made."""
        state, dice = self.state, self.state.trackers
        facts = state.turn, state.site, dice.stamina, dice.health, dice.x, state.points
        text = " ".join(map(str, (*facts, state.value(Value.DICE))))
        return blake2b(text.encode(), digest_size=CHECKSUM_BYTES).hexdigest()

    def verify(self, checksum: str) -> None:
        if checksum != self.checksum():
            raise SaveError("This game does not end where it says it should: it has been altered.")

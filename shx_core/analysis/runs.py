"""Which games a measurement plays, in batches that come to the same in any order."""

from collections.abc import Generator, Iterable, Iterator, Mapping
from typing import NamedTuple

from shx_core.advice.bots import bots_for
from shx_core.analysis.balance import balance_table
from shx_core.analysis.rows import Row
from shx_core.analysis.simulation import RUN, simulating
from shx_core.analysis.stories import WEAK, play_story
from shx_core.analysis.tally import Tally
from shx_core.model.pack import Pack

USUAL_SEED = "balance"

_STORY = "story/"
"""In place of a difficulty: each batch is one new player's games."""


class Run(NamedTuple):
    bot: str
    difficulty: str


class Batch(NamedTuple):
    run: Run
    seed: str
    numbers: range

    def play(self, pack: Pack) -> Generator[None, None, Tally]:
        if self.run.difficulty == _STORY:
            return play_story(pack, self.run.bot, self.seed, self.numbers.start // RUN)
        return simulating(pack, *self.run, self.seed, self.numbers)


def batches(runs: Iterable[Run], seed: str, games: range) -> Iterator[Batch]:
    for run in runs:
        for start in games[::RUN]:
            yield Batch(run, seed, range(start, min(games.stop, start + RUN)))


class BalanceRuns:
    """Each bot; the planner at each difficulty, every third grade and the last; and the story."""

    def __init__(self, pack: Pack) -> None:
        grades = list(pack.grades)
        levels = *pack.difficulties, *grades[::3], *grades[-1:]
        self._pack = pack
        self.bots = {bot: Run(bot, pack.default_difficulty) for bot in bots_for(pack)}
        self._levels = {level: Run("planner", level) for level in levels}
        self._stories = {bot: Run(bot, _STORY) for bot in ("planner", WEAK) if pack.letters}

    def __iter__(self) -> Iterator[Run]:
        return iter(dict.fromkeys(run for some in self._groups() for run in some.values()))

    def table(self, tallies: Mapping[Run, Tally]) -> list[Row]:
        groups = ({name: tallies[run] for name, run in some.items()} for some in self._groups())
        return balance_table(self._pack, *groups)

    def _groups(self) -> tuple[Mapping[str, Run], ...]:
        return self.bots, self._levels, self._stories

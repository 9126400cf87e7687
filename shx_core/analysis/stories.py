"""A bot plays one game after another as a new player would, with the letters coming as they do."""

from collections.abc import Generator

from shx_core.advice.bots import BOTS
from shx_core.analysis.counting import count_scenes
from shx_core.analysis.simulation import RUN, numbered_game, play
from shx_core.analysis.tally import Tally
from shx_core.model.pack import Pack
from shx_core.progress.entries import Entry, entries_of
from shx_core.progress.progress import Progress

MOST_GAMES = 25
"""In which even a weak player should come to the last letter."""
WEAK = "no-bid"


def play_story(pack: Pack, bot: str, seed: str, player: int) -> Generator[None, None, Tally]:
    """The planner plays on for a whole run, so that its new scenes can be counted."""
    tally, entries, read = Tally(), list[Entry](), set[str]()
    progress, told_in = Progress(pack, ()), 0
    for game in range(1, MOST_GAMES + 1):
        number = player * MOST_GAMES + game
        session, whim = numbered_game(pack, pack.default_difficulty, seed, number, progress)
        yield from (None for _ in play(session, BOTS[bot], whim))
        count_scenes(tally, session, game, read)
        entries += entries_of(session, pack, game) if session.state.result else ()
        progress = Progress(pack, entries)
        if progress.is_told and not told_in:
            told_in = game
            tally.true_endings[progress.post[-1].earned] += 1
        if told_in and (game >= RUN or bot == WEAK):
            break
    tally.stories[told_in or MOST_GAMES + 1] += 1
    return tally

"""The commands that play many games, on every core. A docstring here is the command's help."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial

from shx_core.advice.pauses import finished
from shx_core.analysis.coverage import coverage_of
from shx_core.analysis.runs import BalanceRuns, Batch, Run, batches
from shx_core.analysis.tally import Tally, share_interval
from shx_core.cli.commands import Report
from shx_core.cli.packs import open_pack
from shx_core.cli.par import par_file, write_par
from shx_core.cli.workers import on_every_core
from shx_core.model.story import USUAL_ENDINGS, Ending
from shx_core.packs.edition import edition_of
from shx_core.packs.library import load_pack
from shx_core.packs.schema.outfit import MOST_PAR
from shx_core.session.seeds import tidy_seed
from shx_core.text import pick_known

_BAR = 30
_SCORE_BAND = 20


def simulate(pack: str, bot: str, games: int, seed: str, difficulty: str) -> Report:
    """Let a bot play many games, and say how it fared."""
    loaded = open_pack(pack)
    run = Run(bot, pick_known("difficulty", difficulty or loaded.default_difficulty, loaded.levels))
    tally = _play(pack, [run], games, seed)[run]
    mean, margin = tally.mean_score, tally.score_margin
    endings = dict.fromkeys(map(str, USUAL_ENDINGS), 0) | dict(sorted(tally.endings.items()))
    low, high = share_interval(tally.endings[Ending.HOME], games)
    depths = {str(ring): tally.depths[ring] for ring in (0, *loaded.rings)}
    scores = _score_bands(tally)
    data = {
        "pack": loaded.id,
        **run._asdict(),
        "seed": seed,
        "games": games,
        "mean_score": mean,
        "mean_score_interval": [mean - margin, mean + margin],
        "home_interval": [low, high],
        "median_turns": tally.median_turns,
        "endings": endings,
        "scores": scores,
        "depths": depths,
    }
    lines = [
        f"{loaded.name}, {run.difficulty}: {games} games by {bot}. Intervals are 95%.",
        f"Mean score    {mean:.1f} ({mean - margin:.1f} to {mean + margin:.1f})",
        f"Got home      {tally.endings[Ending.HOME] / games:.1%} ({low:.1%} to {high:.1%})",
        f"Median turns  {tally.median_turns}",
        *_histogram("Score", scores),
        *_histogram(f"Deepest {loaded.words['ring']}", depths),
        *_histogram("Ending", endings),
    ]
    return Report(data, "\n".join(lines))


def balance(pack: str, games: int, seed: str) -> Report:
    """Measure a pack against each target for balance."""
    loaded = open_pack(pack)
    runs = BalanceRuns(loaded)
    tallies = _play(pack, list(runs), games, seed)
    rows, by_bot = runs.table(tallies), {bot: tallies[run] for bot, run in runs.bots.items()}
    told = "question", "target", "measured", "met", "advice"
    data = {
        "pack": loaded.id,
        "games": games,
        "seed": seed,
        "ok": all(row.met for row in rows),
        "rows": [{key: getattr(row, key) for key in told} for row in rows],
        "bots": {
            bot: {"mean_score": t.mean_score, "margin": t.score_margin} for bot, t in by_bot.items()
        },
    }
    lines = [f"{loaded.name}: {games} games a bot. Intervals are 95%.", ""]
    lines += [
        f"{bot:<14}{t.mean_score:6.1f} ± {t.score_margin:.1f}"
        f"   home {t.endings[Ending.HOME] / games:.0%}"
        for bot, t in by_bot.items()
    ]
    for row in rows:
        verdict = "met" if row.met else "MISSED"
        lines += ["", f"{verdict:<8}{row.question} {row.measured}", f"{'':<8}Target: {row.target}"]
        lines += [f"{'':<8}{row.advice}"] * (not row.met)
    return Report(data, "\n".join(lines))


def coverage(pack: str, bot: str, games: int, seed: str) -> Report:
    """Say in what share of a bot's games each card, option, thread and ending is met."""
    loaded = open_pack(pack)
    run = Run(bot, loaded.default_difficulty)
    shares = coverage_of(loaded, _play(pack, [run], games, seed)[run])
    lines = [f"{loaded.name}: the share of {games} games by {bot}, rarest first."]
    for kind, some in shares.rarest_first().items():
        lines += [f"\n{kind.capitalize()}", *(f"{share:7.1%}  {id}" for id, share in some)]
    data = {"pack": loaded.id, "bot": bot, "games": games, "seed": seed, **shares._asdict()}
    return Report(data, "\n".join(lines))


def par(pack: str, games: int, seed: str) -> Report:
    """Measure the planner's mean score at each difficulty, and write it into your pack."""
    loaded = open_pack(pack)
    file = par_file(pack, loaded)
    runs = {level: Run("planner", level) for level in loaded.difficulties}
    tallies = _play(pack, list(runs.values()), games, seed)
    scores = {level: min(MOST_PAR, round(tallies[run].mean_score)) for level, run in runs.items()}
    write_par(file, edition_of(loaded), scores)
    said = ", ".join(f"{level} {score}" for level, score in scores.items())
    data = {"path": str(file), "edition": edition_of(loaded), "scores": scores}
    return Report(data, f"Wrote to {file}: {said}")


def _play(pack: str, runs: Sequence[Run], games: int, seed: str) -> dict[Run, Tally]:
    seed, tallies, done = tidy_seed(seed), {run: Tally() for run in runs}, 0
    tidy_seed(f"{seed}-{games}")  # Each game's number is added to it, and must fit too.
    work = partial(_play_batch, pack)
    for batch, tally in on_every_core(work, batches(runs, seed, range(games))):
        tallies[batch.run].add(tally)
        before, done = done, done + len(batch.numbers)
        _show_progress(before, done, games * len(runs))
    return tallies


_load_once = cache(load_pack)


def _play_batch(pack: str, batch: Batch) -> tuple[Batch, Tally]:
    return batch, finished(batch.play(_load_once(pack)))


def _show_progress(before: int, done: int, total: int) -> None:
    """Redrawn in place on a terminal. A log gets a line for each tenth."""
    bar = f"[{'#' * (_BAR * done // total):<{_BAR}}] {done}/{total}"
    if sys.stderr.isatty():
        print(f"\r{bar}", end="\n" * (done == total), file=sys.stderr, flush=True)
    elif 10 * done // total > 10 * before // total:
        print(bar, file=sys.stderr, flush=True)


def _score_bands(tally: Tally) -> dict[str, int]:
    most = max(tally.scores)
    width = _SCORE_BAND * (most // (15 * _SCORE_BAND) + 1)
    return {"0": tally.scores[0]} | {
        f"{low}-{low + width - 1}": sum(tally.scores[score] for score in range(low, low + width))
        for low in range(1, most + 1, width)
    }


def _histogram(title: str, counts: Mapping[str, int]) -> Iterator[str]:
    yield f"\n{title}"
    for label, count in counts.items():
        yield f"{label:>9} {count:>6} {'#' * round(_BAR * count / max(counts.values()))}".rstrip()

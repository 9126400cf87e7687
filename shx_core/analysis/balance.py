"""The questions that a pack's balance must answer, and the target for each."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from itertools import pairwise
from math import hypot, inf

from shx_core.analysis.rows import Figure, Row, over, under
from shx_core.analysis.stories import MOST_GAMES, WEAK
from shx_core.analysis.tally import Tally, margin, mean, median, share_margin
from shx_core.model.pack import Pack
from shx_core.model.story import Ending

_LARGE_PACK = 250
"""The cards from which more of a pack is expected to stay new."""
_MOST_NAMED = 6


def balance_table(
    pack: Pack,
    bots: Mapping[str, Tally],
    levels: Mapping[str, Tally],
    stories: Mapping[str, Tally] | None = None,
) -> list[Row]:
    """`bots` has each bot at the default difficulty; `levels`, the planner at each one measured.

    `stories` is by bot. A row that the pack has no parts for is left out.
    """
    best = bots["planner"]
    return [
        _tension(best, bots["random"]),
        *_decisions(bots),
        *_stories(pack, best),
        *_gifts(pack, best),
        *_deaths(best),
        *_shape(pack, best),
        *_levels(pack, levels),
        *(_letters(pack, stories["planner"], stories[WEAK]) if stories else ()),
    ]


def _tension(best: Tally, wild: Tally) -> Row:
    deep = [ring for ring in wild.depths if ring > 2]
    wild_home = sum(wild.depths_home[r] for r in deep), sum(wild.depths[r] for r in deep)
    return _of_shares(
        "Is it tense?",
        "planner home 60–75%; random under 30% past ring 2",
        _share("planner gets home", "home", best.endings[Ending.HOME], best.games, 0.6, 0.75),
        _share("random gets home", "random", *wild_home, high=under(0.3)),
    )


def _decisions(bots: Mapping[str, Tally]) -> Iterator[Row]:
    best = bots["planner"]

    def lead(bot: str, least: float) -> Figure:
        return _lead(f"lead over {bot}", bot.rstrip("-0123456789"), best, bots[bot], least)

    def leads(question: str, least: Mapping[str, float]) -> Iterator[Row]:
        if least.keys() <= bots.keys():
            figures = [lead(*each) for each in least.items()]
            target = ", ".join(f"{share:.0%} over {bot}" for bot, share in least.items())
            yield Row(question, target, ", ".join(f"{f.value:+.0%}" for f in figures), figures)

    fixed = max(
        (bot for bot in bots if bot.startswith("turn-at")), key=lambda b: bots[b].mean_score
    )
    ring, turned = max(sorted(best.depths.items()), key=lambda pair: pair[1])
    ahead = lead(fixed, 0.05)
    there = _share(f"turns in ring {ring}", "turning", turned, best.games, high=0.7)
    yield from leads("Is the bid a decision?", {"max-bid": 0.15, "no-bid": 0.3})
    yield Row(
        "Is turning back a decision?",
        "5% over the best turn-at; no one ring over 70%",
        f"{ahead.value:+.0%} on {fixed}; ring {ring} in {there.value:.0%}",
        [ahead, there],
    )
    yield from leads("Is the route a decision?", {"shortest-path": 0.1})
    yield from leads("Is the satchel a decision?", {"empty-handed": 0.15, "hoarder": 0.1})
    yield from leads("Does the mover matter?", {"heedless": 0.1})


def _stories(pack: Pack, best: Tally) -> Iterator[Row]:
    if pack.threads:
        yield _of_shares(
            "Do stories land?",
            "a thread starts in 85% of games; of those that get home, 70% end",
            _share("a thread starts", "begun", *_yeses(best.threaded), 0.85),
            _share("it ends", "ended", *_yeses(best.threads_home), 0.7),
        )


def _gifts(pack: Pack, best: Tally) -> Iterator[Row]:
    if not pack.mutations:
        return
    surged = sum(best.gifts[id, True] for id in pack.surges)
    taken = surged + sum(best.gifts[id, True] for id in pack.mutations)
    plain = _share("surges", "surges", surged, taken, high=under(0.35))
    specimens = [id for id, card in pack.cards.items() if card.specimen]
    kinds = {"mutations": _wanted(best.gifts, pack.mutations, 0.1)}
    kinds |= {"specimens": _wanted(best.specimens, specimens, 0.05)} if specimens else {}
    ends = {kind: _extremes(some) for kind, some in kinds.items()}
    spans = [f"{kind} {some[0].value:.0%} to {some[-1].value:.0%}" for kind, some in ends.items()]
    odd = [figure.label for some in kinds.values() for figure in some if not figure.met]
    named = f" (outside: {', '.join(odd[:_MOST_NAMED])}{'…' * (len(odd) > _MOST_NAMED)})"
    yield Row(
        "Is every gift wanted?",
        "surges under 35%; each mutation taken at 10–85%; each specimen carried out at 5–85%",
        "; ".join([f"surges {plain.value:.0%}", *spans]) + named * bool(odd),
        [plain, *(figure for some in ends.values() for figure in some)],
    )


def _wanted(counts: Counter[tuple[str, bool]], ids: Iterable[str], low: float) -> list[Figure]:
    offers = ((id, counts[id, True], counts[id, False]) for id in ids)
    return [_share(id, "wanted", yes, yes + no, low, 0.85) for id, yes, no in offers]


def _deaths(best: Tally) -> Iterator[Row]:
    forced = best.health_deaths[False], best.health_deaths.total()
    deaths = {"by Health": best.endings[Ending.HEALTH], "by X": best.endings[Ending.X]}
    yield _of_shares(
        "Is death a choice?",
        "under 15% of deaths by Health come with one legal answer, or none",
        _share("deaths with no choice", "forced", *forced, high=under(0.15)),
    )
    yield _of_shares(
        "Do both deaths threaten?",
        "Health and X each 25% of deaths",
        *(_share(cause, cause, n, sum(deaths.values()), 0.25) for cause, n in deaths.items()),
        between=", ",
    )
    yield _of_shares(
        "Is a little X wanted?",
        "takes 15–85% of offers; S + H passes 8 in 40%",
        _share("offers taken", "x offers", *_yeses(best.x_offers), 0.15, 0.85),
        _share("passes 8", "strong", *_yeses(best.past_first_cap), 0.4),
    )


def _shape(pack: Pack, best: Tally) -> Iterator[Row]:
    scores: dict[str, Counter[int]] = {}
    for (id, score), games in sorted(best.by_background.items()):
        scores.setdefault(id, Counter())[score] = games
    gaps = [
        Figure(id, gap, error, "background", -0.1 - error, 0.1 + error)
        for id, each in scores.items()
        for gap in [_ratio(mean(each) - best.mean_score, best.mean_score)]
        for error in [_ratio(margin(each), best.mean_score)]
    ]
    ends, widest = _extremes(gaps), max(gap.margin for gap in gaps)
    yield Row(
        "Is every background worth playing?",
        "each within 10% of the mean, allowing for its margin of error",
        f"{ends[0].value:+.0%} to {ends[-1].value:+.0%}, ± {widest:.0%}",
        [gap for gap in gaps if gap in ends or not gap.met],
    )
    turns, actions = best.median_turns, median(best.actions)
    yield Row(
        "Is it the right length?",
        "a median of 18–30 turns, and of at most 75 actions",
        f"{turns}, {actions}",
        [_count("turns", "turns", turns, 18, 30), _count("actions", "actions", actions, -inf, 75)],
    )
    yield _lasting("Does it last?", pack, best)


def _lasting(question: str, pack: Pack, best: Tally) -> Row:
    least = {10: 0.35, 20: 0.15} if len(pack.cards) >= _LARGE_PACK else {10: 0.25, 20: 0.05}
    met = {n: (best.scenes[n, True], best.scenes[n, True] + best.scenes[n, False]) for n in least}
    return _of_shares(
        question,
        ", ".join(f"{share:.0%} of scenes new in game {game}" for game, share in least.items()),
        *(_share(f"new in game {n}", "new", *met[n], share) for n, share in least.items()),
        between=", ",
    )


def _levels(pack: Pack, levels: Mapping[str, Tally]) -> Iterator[Row]:
    def falling(kind: Container[str]) -> tuple[str, list[Figure]]:
        ids = [id for id in levels if id in kind]
        leads = [
            _lead(f"{easier} over {harder}", "level", levels[easier], levels[harder], over(0))
            for easier, harder in pairwise(ids)
        ]
        return ", ".join(f"{levels[id].mean_score:.1f}" for id in ids), leads

    target = "the planner's score falls with each level"
    yield Row("Does difficulty tell?", target, *falling(pack.difficulties))
    if grades := [id for id in levels if id in pack.grades]:
        (scores, falls), last = falling(grades), levels[grades[-1]]
        home = _share("gets home", "last grade", last.endings[Ending.HOME], last.games, 0.25, 0.45)
        yield Row(
            "Do the grades tell?",
            f"the score falls over {', '.join(grades)}; home 25–45% on the last",
            f"{scores}; {home.value:.0%}",
            [*falls, home],
        )


def _letters(pack: Pack, best: Tally, weak: Tally) -> Iterator[Row]:
    usual, longest = median(best.stories), max(weak.stories)
    yield Row(
        "Does the story end?",
        f"for the planner in a median of 6–10 games; for {WEAK} always within {MOST_GAMES}",
        f"{usual}, by the true ending in {_ratio(*_yeses(best.true_endings)):.0%}; {longest}",
        [
            _count("planner", "story", usual, 6, 10),
            _count(WEAK, "story", longest, -inf, MOST_GAMES),
        ],
    )
    yield _lasting("Does it last, as the letters come?", pack, best)


def _of_shares(question: str, target: str, *figures: Figure, between: str = "; ") -> Row:
    return Row(question, target, between.join(f"{each.value:.0%}" for each in figures), figures)


def _share(
    label: str, remedy: str, part: int, whole: int, low: float = -inf, high: float = inf
) -> Figure:
    return Figure(label, _ratio(part, whole), share_margin(part, whole), remedy, low, high)


def _count(label: str, remedy: str, count: int, low: float, high: float) -> Figure:
    return Figure(label, count, 0, remedy, low, high, is_share=False)


def _lead(label: str, remedy: str, one: Tally, other: Tally, least: float) -> Figure:
    lead = _ratio(one.mean_score - other.mean_score, other.mean_score)
    error = _ratio(hypot(one.score_margin, (1 + lead) * other.score_margin), other.mean_score)
    return Figure(label, lead, error, remedy, least)


def _extremes(figures: Iterable[Figure]) -> list[Figure]:
    """The lowest and the highest, or the only one."""
    ordered = sorted(figures, key=lambda figure: figure.value)
    return ordered[:1] + ordered[1:][-1:]


def _yeses(counts: Counter[bool]) -> tuple[int, int]:
    return counts[True], counts.total()


def _ratio(part: float, whole: float) -> float:
    """Of nothing, any part at all counts as the whole."""
    return part / whole if whole else float(part > 0)

"""The questions that a pack's balance must answer, and the target for each."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from typing import NamedTuple

from shx_core.analysis.stories import MOST_GAMES, WEAK
from shx_core.analysis.tally import Tally, margin, mean, median
from shx_core.model.pack import Pack
from shx_core.model.story import Ending

_LARGE_PACK = 250
"""The cards from which more of a pack is expected to stay new."""
_MOST_NAMED = 6


class Row(NamedTuple):
    question: str
    target: str
    measured: str
    met: bool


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


def measured_levels(pack: Pack) -> list[str]:
    """Every difficulty, every third grade, and the last."""
    grades = list(pack.grades)
    return [*pack.difficulties, *dict.fromkeys(grades[::3] + grades[-1:])]


def _levels(pack: Pack, levels: Mapping[str, Tally]) -> Iterator[Row]:
    def falling(kind: Container[str]) -> tuple[str, bool]:
        scores = [tally.mean_score for id, tally in levels.items() if id in kind]
        return ", ".join(f"{each:.1f}" for each in scores), scores == sorted(set(scores))[::-1]

    target = "the planner's score falls with each level"
    yield Row("Does difficulty tell?", target, *falling(pack.difficulties))
    if grades := [id for id in levels if id in pack.grades]:
        (scores, falls), last = falling(grades), levels[grades[-1]]
        home = last.endings[Ending.HOME] / last.games
        yield Row(
            "Do the grades tell?",
            f"the score falls over {', '.join(grades)}; home 25–45% on the last",
            f"{scores}; {home:.0%}",
            falls and 0.25 <= home <= 0.45,
        )


def _letters(pack: Pack, best: Tally, weak: Tally) -> Iterator[Row]:
    usual, longest = median(best.stories), max(weak.stories)
    yield Row(
        "Does the story end?",
        f"for the planner in a median of 6–10 games; for {WEAK} always within {MOST_GAMES}",
        f"{usual}, by the true ending in {_share(best.true_endings):.0%}; {longest}",
        6 <= usual <= 10 and longest <= MOST_GAMES,
    )
    yield _lasting(pack, best)._replace(question="Does it last, as the letters come?")


def _tension(best: Tally, wild: Tally) -> Row:
    home = best.endings[Ending.HOME] / best.games
    deep = [ring for ring in wild.depths if ring > 2]
    wild_home = _ratio(sum(wild.depths_home[r] for r in deep), sum(wild.depths[r] for r in deep))
    return Row(
        "Is it tense?",
        "planner home 60–75%; random under 30% past ring 2",
        f"{home:.0%}; {wild_home:.0%}",
        0.6 <= home <= 0.75 and wild_home < 0.3,
    )


def _decisions(bots: Mapping[str, Tally]) -> Iterator[Row]:
    best = bots["planner"]

    def lead(bot: str) -> float:
        return _ratio(best.mean_score - bots[bot].mean_score, bots[bot].mean_score)

    def leads(question: str, least: Mapping[str, float]) -> Iterator[Row]:
        if least.keys() <= bots.keys():
            yield Row(
                question,
                ", ".join(f"{share:.0%} over {bot}" for bot, share in least.items()),
                ", ".join(f"{lead(bot):+.0%}" for bot in least),
                all(lead(bot) >= share for bot, share in least.items()),
            )

    fixed = min((bot for bot in bots if bot.startswith("turn-at")), key=lead)
    ring, turned = max(sorted(best.depths.items()), key=lambda pair: pair[1])
    yield from leads("Is the bid a decision?", {"max-bid": 0.15, "no-bid": 0.3})
    yield Row(
        "Is turning back a decision?",
        "5% over the best turn-at; no one ring over 70%",
        f"{lead(fixed):+.0%} on {fixed}; ring {ring} in {turned / best.games:.0%}",
        lead(fixed) >= 0.05 and turned / best.games <= 0.7,
    )
    yield from leads("Is the route a decision?", {"shortest-path": 0.1})
    yield from leads("Is the satchel a decision?", {"empty-handed": 0.15, "hoarder": 0.1})
    yield from leads("Does the mover matter?", {"heedless": 0.1})


def _stories(pack: Pack, best: Tally) -> Iterator[Row]:
    if pack.threads:
        begun, ended = _share(best.threaded), _share(best.threads_home)
        yield Row(
            "Do stories land?",
            "a thread starts in 85% of games; of those that get home, 70% end",
            f"{begun:.0%}; {ended:.0%}",
            begun >= 0.85 and ended >= 0.7,
        )


def _gifts(pack: Pack, best: Tally) -> Iterator[Row]:
    if not pack.mutations:
        return
    surged = sum(best.gifts[id, True] for id in pack.surges)
    plain = _ratio(surged, surged + sum(best.gifts[id, True] for id in pack.mutations))
    specimens = [id for id, card in pack.cards.items() if card.specimen]
    kinds = [("mutations", _shares(best.gifts, pack.mutations), 0.1)]
    kinds += [("specimens", _shares(best.specimens, specimens), 0.05)] * bool(specimens)
    spans = [
        f"{kind} {min(shares.values()):.0%} to {max(shares.values()):.0%}"
        for kind, shares, _ in kinds
    ]
    odd = [id for _, shares, low in kinds for id, n in shares.items() if not low <= n <= 0.85]
    named = f" (outside: {', '.join(odd[:_MOST_NAMED])}{'…' * (len(odd) > _MOST_NAMED)})"
    yield Row(
        "Is every gift wanted?",
        "surges under 35%; each mutation taken at 10–85%; each specimen carried out at 5–85%",
        "; ".join([f"surges {plain:.0%}", *spans]) + named * bool(odd),
        plain < 0.35 and not odd,
    )


def _deaths(best: Tally) -> Iterator[Row]:
    deaths = best.endings[Ending.HEALTH] + best.endings[Ending.X]
    by_health, by_x = (_ratio(best.endings[cause], deaths) for cause in (Ending.HEALTH, Ending.X))
    forced = _ratio(best.health_deaths[False], best.health_deaths.total())
    taken, strong = _share(best.x_offers), _share(best.past_first_cap)
    yield Row(
        "Is death a choice?",
        "under 15% of deaths by Health come with one legal answer, or none",
        f"{forced:.0%}",
        forced < 0.15,
    )
    yield Row(
        "Do both deaths threaten?",
        "Health and X each 25% of deaths",
        f"{by_health:.0%}, {by_x:.0%}",
        min(by_health, by_x) >= 0.25,
    )
    yield Row(
        "Is a little X wanted?",
        "takes 15–85% of offers; S + H passes 8 in 40%",
        f"{taken:.0%}; {strong:.0%}",
        0.15 <= taken <= 0.85 and strong >= 0.4,
    )


def _shape(pack: Pack, best: Tally) -> Iterator[Row]:
    scores: dict[str, Counter[int]] = {}
    for (id, score), games in sorted(best.by_background.items()):
        scores.setdefault(id, Counter())[score] = games
    gaps = [_ratio(mean(each) - best.mean_score, best.mean_score) for each in scores.values()]
    errors = [_ratio(margin(each), best.mean_score) for each in scores.values()]
    yield Row(
        "Is every background worth playing?",
        "each within 10% of the mean, allowing for its margin of error",
        f"{min(gaps):+.0%} to {max(gaps):+.0%}, ± {max(errors):.0%}",
        all(abs(gap) - error <= 0.1 for gap, error in zip(gaps, errors, strict=True)),
    )
    actions = median(best.actions)
    yield Row(
        "Is it the right length?",
        "a median of 18–30 turns, and of at most 75 actions",
        f"{best.median_turns}, {actions}",
        18 <= best.median_turns <= 30 and actions <= 75,
    )
    yield _lasting(pack, best)


def _lasting(pack: Pack, best: Tally) -> Row:
    least = {10: 0.35, 20: 0.15} if len(pack.cards) >= _LARGE_PACK else {10: 0.25, 20: 0.05}
    new = {
        n: _ratio(best.scenes[n, True], best.scenes[n, True] + best.scenes[n, False]) for n in least
    }
    return Row(
        "Does it last?",
        ", ".join(f"{share:.0%} of scenes new in game {game}" for game, share in least.items()),
        ", ".join(f"{share:.0%}" for share in new.values()),
        all(new[game] >= share for game, share in least.items()),
    )


def _share(counts: Counter[bool]) -> float:
    return _ratio(counts[True], counts.total())


def _shares(counts: Counter[tuple[str, bool]], ids: Iterable[str]) -> dict[str, float]:
    return {id: _ratio(counts[id, True], counts[id, True] + counts[id, False]) for id in ids}


def _ratio(part: float, whole: float) -> float:
    """Of nothing, any part at all counts as the whole."""
    return part / whole if whole else float(part > 0)

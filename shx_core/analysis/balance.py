"""The questions that a pack's balance must answer, and the target for each."""

from collections.abc import Mapping
from typing import NamedTuple

from shx_core.analysis.simulation import Tally
from shx_core.model.pack import Ending


class Row(NamedTuple):
    question: str
    target: str
    measured: str
    met: bool


def balance_table(bots: Mapping[str, Tally], levels: Mapping[str, Tally]) -> list[Row]:
    """`bots` has every bot at the default difficulty; `levels`, the planner at each difficulty."""
    best, wild = bots["planner"], bots["random"]

    def lead(bot: str) -> float:
        return _ratio(best.mean_score - bots[bot].mean_score, bots[bot].mean_score)

    home = best.endings[Ending.HOME] / best.games
    deep = [ring for ring in wild.depths if ring > 2]
    wild_home = _ratio(sum(wild.depths_home[r] for r in deep), sum(wild.depths[r] for r in deep))
    fixed = max(
        (bot for bot in bots if bot.startswith("turn-at")), key=lambda b: bots[b].mean_score
    )
    ring, turned = max(sorted(best.depths.items()), key=lambda pair: pair[1])
    deaths = best.endings[Ending.HEALTH] + best.endings[Ending.X]
    by_health, by_x = (_ratio(best.endings[cause], deaths) for cause in (Ending.HEALTH, Ending.X))
    taken = _ratio(best.x_offers[True], best.x_offers.total())
    strong = best.past_first_cap[True] / best.games
    gaps = [
        _ratio(best.background_points[id] / games - best.mean_score, best.mean_score)
        for id, games in best.background_games.items()
    ]
    scores = [level.mean_score for level in levels.values()]
    return [
        Row(
            "Is it tense?",
            "planner home 60–75%; random under 30% past ring 2",
            f"{home:.0%}; {wild_home:.0%}",
            0.6 <= home <= 0.75 and wild_home < 0.3,
        ),
        Row(
            "Is the bid a decision?",
            "15% over max-bid, 30% over no-bid",
            f"{lead('max-bid'):+.0%}, {lead('no-bid'):+.0%}",
            lead("max-bid") >= 0.15 and lead("no-bid") >= 0.3,
        ),
        Row(
            "Is turning back a decision?",
            "5% over the best turn-at; no one ring over 70%",
            f"{lead(fixed):+.0%} on {fixed}; ring {ring} in {turned / best.games:.0%}",
            lead(fixed) >= 0.05 and turned / best.games <= 0.7,
        ),
        Row(
            "Is the route a decision?",
            "10% over shortest-path",
            f"{lead('shortest-path'):+.0%}",
            lead("shortest-path") >= 0.1,
        ),
        Row(
            "Do both deaths threaten?",
            "Health and X each 25% of deaths",
            f"{by_health:.0%}, {by_x:.0%}",
            min(by_health, by_x) >= 0.25,
        ),
        Row(
            "Is a little X wanted?",
            "takes 15–85% of offers; S + H passes 8 in 40%",
            f"{taken:.0%}; {strong:.0%}",
            0.15 <= taken <= 0.85 and strong >= 0.4,
        ),
        Row(
            "Is every background worth playing?",
            "each within 10% of the mean",
            f"{min(gaps):+.0%} to {max(gaps):+.0%}",
            max(map(abs, gaps)) <= 0.1,
        ),
        Row(
            "Is it the right length?",
            "median 18–30 turns",
            str(best.median_turns),
            18 <= best.median_turns <= 30,
        ),
        Row(
            "Does difficulty tell?",
            "the planner's score falls with each level",
            ", ".join(f"{score:.1f}" for score in scores),
            scores == sorted(set(scores), reverse=True),
        ),
    ]


def _ratio(part: float, whole: float) -> float:
    """Of nothing, any part at all counts as the whole."""
    return part / whole if whole else float(part > 0)

"""An expedition as the page shows it."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from shx_core.expedition import events as ev
from shx_core.expedition import reckoning
from shx_core.expedition.maps import GATE
from shx_core.expedition.world import Site
from shx_core.packs.edition import edition_of
from shx_core.packs.model import Background, Option, Pack, Talent
from shx_core.page.data import Json, card_json, chance_json, roll_json, tags_json, trackers_json
from shx_core.page.offer_json import challenge_json, moves_json, options_json
from shx_core.rules.shx import x_odds
from shx_core.session.record import Moment, Session, Setup
from shx_core.view.journal import (
    dice_text,
    ending_name,
    epilogue,
    line_of,
    outfit_facts,
    paid_text,
    result_text,
)
from shx_core.view.view import View
from shx_core.view.words import (
    Tag,
    counted,
    effect_tags,
    goal_text,
    item_tags,
    perk_tag,
    place_name,
    signed,
    skill_tags,
)

_TURNS_LOGGED = 4


def view_json(setup: Setup, moments: Sequence[Moment]) -> Json:
    view, pack = View(moments[-1].state), setup.pack
    events = [event for moment in moments for event in moment.events]
    steps = [
        i for i, event in enumerate(events) if isinstance(event, ev.Walked) and not event.forced
    ]
    start = steps[-1] if steps else 0
    walked = events[start] if steps else None
    met = next((event for event in events[start:] if isinstance(event, ev.Met)), None)
    site, offered = view.here.site, {action.id for action in view.actions}
    risk = reckoning.guarded_risk(
        view, reckoning.risk(pack, view.kit, site.ring, site.terrain, view.hour)
    )
    done, asked = reckoning.contract_progress(view)
    contract = pack.contracts[view.outfit.contract]
    return {
        "actions": len(moments) - 1,
        "seed": setup.seed,
        "name": view.outfit.name,
        "phase": view.phase,
        "turn": view.turn,
        "hour": view.hour,
        "risk": risk,
        "rise": chance_json(x_odds(risk)),
        "trackers": trackers_json(view.trackers),
        "carried": reckoning.carried(view),
        "place": place_name(pack, site),
        "ring": site.ring,
        "opening": "" if steps else pack.opening,
        "contract": {
            "name": contract.name,
            "goal": goal_text(pack, contract.goal),
            "points": contract.points,
            "done": done,
            "asked": asked,
        },
        "kit": _kit_json(view, offered),
        "traits": _traits_json(view),
        "conditions": tags_json(_conditions(view)),
        "guard": _guard_json(view, offered),
        "map": _map_json(view, events),
        "card": met and card_json(met.card) | {"points": met.points},
        "where": _where(pack, walked.site if isinstance(walked, ev.Walked) else site, view.turn),
        "lines": _turn_json(pack, events[start + bool(steps) :], len(moments[-1].events)),
        "log": [_line_json(pack, e) for e in events[min(steps[-_TURNS_LOGGED:], default=0) :]],
        "moves": moves_json(view),
        "leave": next((action.label for action in view.actions if action.id == "leave"), None),
        "options": options_json(view),
        "challenge": challenge_json(view),
        "result": view.result
        and {
            **view.result._asdict(),
            "name": ending_name(pack, view.result.ending),
            "epilogue": epilogue(view),
            "brag": result_text(view),
            "finds": [card_json(card) for card in view.finds],
        },
    }


def summary_json(session: Session) -> Json:
    """What lists of games, the records and the collection need, without Python."""
    setup, state = session.setup, session.state
    return {
        "pack": setup.pack.id,
        "edition": edition_of(setup.pack),
        "packName": setup.pack.name,
        "seed": setup.seed,
        "difficulty": setup.difficulty,
        "difficultyName": setup.pack.difficulties[setup.difficulty].name,
        "name": setup.outfit.name or setup.pack.backgrounds[setup.outfit.background].name,
        "branch": setup.branch,
        "actions": len(session.moments) - 1,
        "turn": state.turn,
        "deepest": state.deepest,
        "carried": reckoning.carried(state),
        "finds": [card.id for card in state.finds],
        "result": state.result
        and state.result._asdict() | {"name": ending_name(setup.pack, state.result.ending)},
    }


def journal_json(session: Session) -> Json:
    """One entry for each step taken, with the dice as it left them."""
    pack = session.setup.pack
    entries: list[Json] = [{"title": "Setting out", "card": None, "lines": [], "actions": 0}]
    for actions, moment in enumerate(session.moments):
        for event in moment.events:
            if isinstance(event, ev.Walked) and not event.forced:
                title = line_of(pack, event).text
                entries.append({"title": title, "card": None, "lines": [], "actions": actions})
            elif isinstance(event, ev.Met):
                entries[-1]["card"] = card_json(event.card) | {"points": event.points}
            else:
                entries[-1]["lines"].append(_line_json(pack, event))
        entries[-1]["after"] = dice_text(pack, moment.state.trackers)
    return {
        "facts": outfit_facts(session.moments[0].state),
        "entries": [entry for entry in entries if entry["card"] or entry["lines"]],
    }


def _where(pack: Pack, site: Site, turn: int) -> str:
    if not site.ring:
        return pack.name
    region = f"{pack.words['ring']} {site.ring}", pack.rings[site.ring].name
    return f"Turn {turn} · {place_name(pack, site)} · {', '.join(filter(None, region))}"


def _turn_json(pack: Pack, events: Sequence[ev.Event], fresh: int) -> list[Json]:
    """The last so many are `fresh`. Of a fight, only the latest round is told."""
    rolls = [index for index, event in enumerate(events) if isinstance(event, ev.Rolled)]
    return [
        _line_json(pack, event) | {"fresh": index >= len(events) - fresh}
        for index, event in enumerate(events)
        if not isinstance(event, ev.Met | ev.Result)
        and not (rolls and rolls[0] <= index < rolls[-1])
    ]


def _line_json(pack: Pack, event: ev.Event) -> Json:
    line: Json = {**line_of(pack, event)._asdict(), "kind": type(event).__name__.lower()}
    match event:
        case ev.Rolled(roll, push, bid):
            line |= {"roll": roll_json(roll), "paid": paid_text(push, bid)}
        case ev.Checked(dice):
            line["dice"] = dice
        case ev.Changed(change) if change.cut:
            line["cut"] = change.cut
    return line


def _kit_json(view: View, offered: set[str]) -> list[Json]:
    pack, kit = view.pack, []
    for id, count in Counter(view.kit.items).items():
        item = pack.items[id]
        kit.append(
            {
                "name": item.name,
                "text": item.text,
                "count": count,
                "tags": tags_json(item_tags(pack, item)),
                "usable": bool(item.use),
                "action": f"use:{id}" if f"use:{id}" in offered else None,
            }
        )
    return kit


def _traits_json(view: View) -> list[Json]:
    pack, background = view.pack, view.pack.backgrounds[view.kit.background]
    skills = skill_tags(pack, background.skills)
    traits: list[Background | Talent | Option] = [
        background,
        *(pack.talents[id] for id in view.kit.talents),
        *(pack.mutations[id] for id in view.kit.mutations),
    ]
    return [
        {
            "name": trait.name,
            "text": trait.text,
            "tags": tags_json(
                skills * (trait is background) + [perk_tag(pack, p) for p in trait.perks]
            ),
        }
        for trait in traits
    ]


def _conditions(view: View) -> list[Tag]:
    conditions = []
    if view.still:
        conditions.append(Tag(f"clock stopped for {counted(view.still, 'turn')}", "good"))
    if view.ward:
        conditions.append(
            Tag(f"skip {counted(view.ward, view.pack.words['x'] + ' check')}", "good")
        )
    if view.next_roll:
        text = f"{signed(view.next_roll)} on the next roll"
        conditions.append(Tag(text, "good" if view.next_roll > 0 else "bad"))
    return conditions


def _guard_json(view: View, offered: set[str]) -> Json | None:
    if not (guard := view.pack.guard):
        return None
    return {
        "name": guard.name,
        "text": guard.text,
        "on": view.guarded,
        "risk": guard.risk,
        "price": tags_json(effect_tags(view.pack, guard.price)),
        "action": next((id for id in offered if id.startswith("guard:")), None),
    }


def _map_json(view: View, events: Sequence[ev.Event]) -> Json:
    pack = view.pack
    walked = [GATE, *(event.site.id for event in events if isinstance(event, ev.Walked))]
    sites = []
    for id, place in view.chart.items():
        site = place.site
        kind = pack.landmarks.get(site.landmark) or pack.terrains.get(site.terrain)
        sites.append(
            {
                "id": id,
                "x": site.x,
                "y": site.y,
                "ring": site.ring,
                "name": place_name(pack, site),
                "glyph": kind.glyph if kind else GATE,
                "landmark": bool(site.landmark),
                "visited": bool(place.visits),
                "find": bool(place.holds_discovery),
                "hazard": place.hazard,
                "shelter": place.shelter,
                "echo": bool(place.echo),
                "paths": [near for near in place.paths if near > id],
            }
        )
    trail = dict.fromkeys(tuple(sorted(step)) for step in pairwise(walked) if step[0] != step[1])
    return {"here": view.site, "sites": sites, "trail": list(trail)}

"""What the player is being asked: where to walk, what to choose, or how much to bid."""

from shx_core.expedition import fights, reckoning
from shx_core.expedition.maps import GATE, HEART
from shx_core.expedition.outfit import perks
from shx_core.expedition.state import Phase, Place, Scene
from shx_core.packs.model import Option, System
from shx_core.packs.phrases import Do, Effects, Has, Phrase
from shx_core.page.data import (
    Json,
    chance_json,
    modifiers_json,
    odds_json,
    tags_json,
    trackers_json,
)
from shx_core.rules.eyes import MOST_BONUS
from shx_core.rules.shx import x_odds
from shx_core.rules.trackers import Trackers
from shx_core.view.view import View
from shx_core.view.words import (
    Tag,
    effect_tag,
    effect_tags,
    heading,
    item_tags,
    perk_tag,
    place_name,
)

_LANDMARKS_NAMED_WITHIN = 4


def moves_json(view: View) -> list[Json]:
    places = [view.chart[a.id.removeprefix("move:")] for a in view.actions if a.kind == "move"]
    places.sort(key=lambda place: (-place.home, place.site.x))
    return [_move_json(view, place) for place in places]


def _move_json(view: View, place: Place) -> Json:
    pack, site = view.pack, place.site
    risk = reckoning.risk(pack, view.kit, site.ring, site.terrain, reckoning.next_hour(view))
    risk = reckoning.guarded_risk(view, risk)
    return {
        "action": f"move:{site.id}",
        "site": site.id,
        "name": "Live the hour again" if view.looping else place_name(pack, site),
        "way": heading(view.here, place),
        "home": place.home,
        "ring": site.ring,
        "rise": None
        if site.id == GATE or place.shelter or view.ward
        else chance_json(x_odds(risk)),
        "tags": tags_json([] if site.id == GATE else _prospects(view, place)),
    }


def _prospects(view: View, place: Place) -> list[Tag]:
    """What can be told of a site before walking to it."""
    pack, site, words = view.pack, place.site, view.pack.words
    points = reckoning.discovery_points(pack, view.kit, site.ring, site.terrain)
    faces = pack.discovery_faces(site.ring, site.terrain)
    if place.holds_discovery or (not place.visits and (site.id == HEART or faces == 6)):
        tags = [Tag(f"{words['discovery']} (+{points}): certain", "good")]
    elif place.holds_discovery is None and faces:
        tags = [
            Tag(f"{words['discovery']} (+{points}): {faces} in 6", "good" if faces > 3 else "plain")
        ]
    else:
        tags = [Tag("something waits" if place.echo else "an encounter")]
    if not place.visits:
        tags.append(Tag(f"tests {pack.ability(pack.terrains[site.terrain].skill).name}"))
        if site.landmark:
            tags += effect_tags(pack, pack.landmarks[site.landmark].effects)
    if place.hazard and not view.looping and not perks(pack, view.kit, Has.SURE_FOOTED):
        tags += [
            Tag(f"{words['hazard']}: {tag.text}", tag.tone)
            for tag in effect_tags(pack, pack.hazard)
        ]
    for goal, far in sorted(place.leads.items(), key=lambda lead: lead[1]):
        landmark = view.chart[goal]
        if 0 < far < view.here.leads[goal] <= _LANDMARKS_NAMED_WITHIN and not landmark.visits:
            return [*tags, Tag(f"toward {place_name(pack, landmark.site)}")]
    return tags


def options_json(view: View) -> list[Json]:
    offered = {action.id for action in view.actions}
    options = view.gifts or (view.scene.card.options if view.scene and not view.result else ())
    return [_option_json(view, option, f"choose:{option.id}" in offered) for option in options]


def _option_json(view: View, option: Option, offered: bool) -> Json:
    pack = view.pack
    tags = _stakes(view, option.effects, view.trackers) + [perk_tag(pack, p) for p in option.perks]
    for item in (pack.items[e.name] for e in option.effects if e.verb is Do.GAIN):
        held = item.id in view.kit.items and not item.use
        does = "you have one" if held else ", ".join(tag.text for tag in item_tags(pack, item))
        tags.append(Tag(f"{item.name}: {does}"))
    if option.needs:
        tags.insert(0, Tag(f"{'with' if offered else 'needs'} {pack.items[option.needs].name}"))
    return {
        "action": f"choose:{option.id}" if offered else None,
        "name": option.name,
        "text": option.text if view.gifts else "",
        "tags": tags_json(tags),
    }


def challenge_json(view: View) -> Json | None:
    if view.phase is not Phase.CHALLENGE or not view.scene:
        return None
    pack, terms, dice = view.pack, reckoning.present_terms(view), view.trackers
    challenge, eyes = terms.challenge, pack.resolution.system is System.EYES
    bids = []
    for action in view.actions:
        if action.odds:
            push, bid = map(int, action.id.split(":")[1:])
            paid = dice.push(push).bid(bid)
            bids.append(
                {
                    "action": action.id,
                    "push": push,
                    "bid": bid,
                    "adds": bid * pack.resolution.bid_worth,
                    "bonus": pack.resolution.total_bonus(terms.bonus, bid),
                    "odds": odds_json(action.odds),
                    "trackers": trackers_json(paid),
                    "stakes": [
                        tags_json(_stakes(view, challenge.outcomes[outcome].effects, paid, bid))
                        for outcome in action.odds
                    ],
                }
            )
    helpful = [] if set(challenge.items) & set(view.kit.items) else challenge.items
    return {
        "task": challenge.task,
        "skill": " + ".join(
            pack.ability(a).name for a in (challenge.characteristic, terms.skill) if a
        ),
        "rating": None if eyes else terms.rating,
        "limit": MOST_BONUS if eyes else None,
        "modifiers": modifiers_json(terms.modifiers),
        "wanted": [pack.items[id].name for id in helpful],
        "optional": challenge.optional,
        "bids": bids,
        "foe": _foe_json(view, view.scene),
    }


def _foe_json(view: View, scene: Scene) -> Json | None:
    if not (foe := scene.card.foe):
        return None
    return {
        "wounds": foe.wounds,
        "dealt": scene.wounds,
        "round": scene.round + 1,
        "rounds": fights.rounds(foe),
        "habit": foe.habit,
        "victory": tags_json(effect_tags(view.pack, foe.victory.effects)),
        "flight": tags_json(_stakes(view, foe.flight.effects, view.trackers)),
    }


def _stakes(view: View, effects: Effects, dice: Trackers, bid: int = 0) -> list[Tag]:
    """Effects as they would fall on these dice: the price really paid, what is cut, what kills."""
    pack, scene, tags = view.pack, view.scene, list[Tag]()
    ring = view.chart[scene.site].site.ring if scene else 0
    for written in effects:
        effect = reckoning.payable(written, dice)
        effect = Phrase(effect.verb, effect.amount, effect.name)
        tag = effect_tag(pack, effect, reckoning.sample_points(pack, ring))
        if change := reckoning.tracker_change(effect, dice):
            if change.fatal:
                return [*tags, Tag(f"{tag.text}: the end of you", "grave")]
            if change.cut:
                limit = f"room for {change.made}" if change.made else "no room"
                limit = limit if change.asked > 0 else "stops at 1"
                tag = Tag(f"{tag.text} ({limit})", tag.tone if change.made else "plain")
            dice = change.trackers
        elif effect.verb is Do.WOUND and scene and scene.card.foe:
            dealt = (
                fights.wounds_after(scene.card.foe, scene.wounds, effect.amount, bid) - scene.wounds
            )
            tag = effect_tag(pack, Phrase(Do.WOUND, dealt)) if dealt else Tag("its wounds stand")
        tags.append(tag)
    return tags

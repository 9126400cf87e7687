"""Small packs made to order, and ways to play them."""

import copy
import random
from itertools import count
from pathlib import Path

import shx_core as shx
from shx_core.advice.bots import BOTS
from shx_core.expedition.chance import Chance
from shx_core.packs.reader import read_pack
from shx_core.page.game_json import view_json

ROOT = Path(__file__).parent.parent
INPUTS = ROOT / "tests" / "inputs"
STARTER = ROOT / "shx_core" / "cli" / "examples" / "caves"
WRECK = STARTER.with_name("wreck")


def starter_data():
    return copy.deepcopy(dict(shx.load_pack(STARTER).source)) | {"format": 1}


def pack_of(card=None, kind="encounter", **changes):
    """The starter pack, where every site but the heart holds this card, and X checks never fail."""
    data = starter_data() | {"risk": {"start": 1, "most": 1}, "encounter": []}
    data["discovery"] = data["discovery"][-1:]
    data["ring"] = [ring | {"discovery": 0} for ring in data["ring"]]
    data["terrain"] = [terrain | {"discovery": 0} for terrain in data["terrain"]]
    plain = {"name": "A Card", "text": "Something happens."}
    data[kind] = [plain | (card or {}) | {"id": f"c{ring}", "ring": ring} for ring in range(1, 7)]
    data["encounter"] += changes.pop("echoes", [])
    return read_pack(data | changes)


def story(card=None, cards=(), **changes):
    """After a first step in a pack of format 2. `cards` are those that no deck holds."""
    loose = [
        {"name": each["id"].capitalize(), "text": f"Of {each['id']}."} | each for each in cards
    ]
    return first_step(card, format=2, echoes=loose, **changes)


def option(id, *effects, **fields):
    return {"id": id, "label": id.capitalize(), "effects": list(effects), **fields}


def page_view(game):
    return view_json(game._session, len(game._session.actions))


def perked(*perks, items=()):
    """For `pack_of`: one background, with these perks."""
    first = starter_data()["background"][0]
    return {"background": [first | {"knack": "Knack", "perks": list(perks), "items": list(items)}]}


def challenge(success=(), failure=(), **fields):
    outcomes = {"success": {"effects": list(success)}, "failure": {"effects": list(failure)}}
    return {"challenge": {"skill": "climbing", **outcomes, **fields}}


def offered(game):
    return [action.id for action in game.view().actions]


def walk(game, steps=1):
    """Walk toward the heart."""
    for _ in range(steps):
        view = game.view()
        game.act(f"move:{min(view.here.paths, key=lambda site: view.chart[site].leads['heart'])}")
    return game


def first_step(card=None, seed="moss", **changes):
    return walk(shx.new_game(pack_of(card, **changes), seed=seed))


def play(game, bot="planner", most=2000):
    """Let a bot play on, and return what it did."""
    actions = []
    while not game.view().result and len(actions) < most:
        actions.append(str(BOTS[bot](game.view(), Chance("tests"))))
        game.act(actions[-1])
    return actions


def lost_game(pack, name="", ring=None):
    """The first of a run of games at random that is lost: in that ring, or any past the first."""

    def played(number):
        game = shx.new_game(pack, seed=f"lost-{number}", outfit=shx.Outfit(name))
        list(wander(game, number))
        return game

    rings = [ring] if ring else range(2, 9)
    games = map(played, count())
    return next(game for game in games if game.view().is_lost and game.view().where.ring in rings)


def walk_to(game, goal):
    """Straight to a site that can be steered for. The planner answers the cards on the way."""
    while (view := game.view()).site != goal and not view.result:
        ways = [action.id for action in view.actions if action.kind == "move"]
        if ways:
            game.act(min(ways, key=lambda id: view.chart[id[5:]].leads[goal]))
        else:
            play(game, most=1)
    return game


def wander(game, seed, most=400):
    """Play at random, mostly inward, yielding each action once it is taken."""
    whim = random.Random(seed)
    for _ in range(most):
        view = game.view()
        if view.result:
            return
        choices = sorted(offered(game))
        inward = [f"move:{s}" for s in view.here.paths if view.chart[s].home > view.here.home]
        action = whim.choice(choices + [move for move in inward if move in choices] * 3)
        game.act(action)
        yield action

"""Before a release: freeze the packs' editions, and add to the corpus that must always open."""

from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Any

import shx_core as shx
from shx_core.advice.bots import BOTS
from shx_core.cli.site import starter_files
from shx_core.expedition.chance import Chance
from shx_core.packs import library
from shx_core.packs.edition import edition_of
from shx_core.packs.files import load_files
from shx_core.page.site import digest
from shx_core.session.documents import write_json
from shx_core.session.parcels import write_parcel
from tools.corpus import browser, traces
from tools.corpus.released import CORPUS, list_new_files
from tools.player import browsing, planned, visit

_NOTE = "Mind the 苔."
_GAMES = ("planner", 500), ("planner", 20), ("no-bid", 500), ("turn-at-6", 500), ("max-bid", 500)
"""A bot, and the most actions that it takes."""


def freeze_editions() -> list[shx.Pack]:
    """Returns the built-in packs. An edition that is already frozen is left alone."""
    packs = [shx.load_pack(name) for name in library.built_in_names()]
    for pack in packs:
        file = library.content_folder() / library.EDITIONS / f"{pack.id}.{edition_of(pack)}.json"
        if not file.exists():
            _write(file, write_json(pack.source))
    return packs


def schedule_dailies(packs: Sequence[shx.Pack]) -> None:
    """New editions take over in two days, since somewhere it may be tomorrow already."""
    schedule, editions = library.daily_schedule(), [f"{p.id}.{edition_of(p)}" for p in packs]
    if schedule[max(schedule)] != editions:
        schedule[str(datetime.now(UTC).date() + timedelta(2))] = editions
        _write(library.content_folder() / library.DAILIES, write_json(schedule))


def facts(game: shx.Game) -> list[object]:
    """Where a game stands: its turn, its trackers, and its ending and score if it has them."""
    view, dice = game.view(), game.view().trackers
    return [view.turn, dice.stamina, dice.health, dice.x, *(view.result or ())]


def main() -> None:
    packs = freeze_editions()
    schedule_dailies(packs)
    name = f"{digest(' '.join(map(edition_of, packs)).encode())}.json"
    parts = {"": _texts, "traces": traces.record, "storage": _storage}
    for folder, make in parts.items():
        if not (CORPUS / folder / name).exists():
            _write(CORPUS / folder / name, _a_line_each(make(packs)))
    list_new_files()


def _texts(packs: Sequence[shx.Pack]) -> dict[str, Any]:
    """Every kind of save and link."""
    games = [_game(pack, number) for pack in packs for number in range(len(_GAMES))]
    stored = [(_ways_to_store(game), game) for game in (*games, *_games_with_a_past(games))]
    own = _game(load_files(starter_files()), 0)
    stored.append(([own.save(), f"{own.link()}&{str(write_parcel(own.pack))[1:]}"], own))
    for call in (game.link("rescue", note=_NOTE) for game in games if game.view().is_lost):
        called = shx.load_game(call)
        stored.append(([called.save(), called.link(), call], called))
    table = _table()
    party = [[c.name, c.trackers.stamina, c.trackers.health, c.trackers.x] for c in table.party]
    return {
        "games": [{"texts": texts, "facts": facts(game)} for texts, game in stored],
        "tables": [{"texts": [table.save(), table.link()], "party": party}],
    }


def _ways_to_store(game: shx.Game) -> list[str]:
    answer = ["answer"] * game.view().past.rescue
    return [game.save(), *map(game.link, ("continue", "watch", "challenge", *answer))]


def _storage(packs: Sequence[shx.Pack]) -> dict[str, Any]:
    with browsing() as (chromium, address):
        page = visit(chromium.new_page(), address)
        browser.use_everything(page, max(packs, key=lambda pack: len(pack.cards)), _table())
        return browser.copy_storage(page) | {"export": browser.export(page)}


def _game(pack: shx.Pack, number: int) -> shx.Game:
    bot, most = _GAMES[number]
    backgrounds, levels = list(pack.backgrounds), list(pack.difficulties)
    outfit = shx.Outfit("Zoë 苔", backgrounds[number % len(backgrounds)])
    level = levels[number % len(levels)]
    game = shx.new_game(pack, seed=f"corpus {number}", outfit=outfit, difficulty=level)
    for _ in range(most):
        if not game.view().result:
            game.act(str(BOTS[bot](game.view(), Chance("corpus"))))
    return game


def _games_with_a_past(games: Sequence[shx.Game]) -> Iterator[shx.Game]:
    """A rescue of each that was lost, and the first dailies of the newest schedule."""
    first = date.fromisoformat(max(library.daily_schedule()))
    lost = (game for game in games if game.view().is_lost)
    for game in (
        *(shx.load_game(game.link("rescue", note=_NOTE)) for game in lost),
        *(shx.daily(first + timedelta(days)) for days in range(3)),
    ):
        planned(game)
        yield game


def _table() -> shx.Table:
    """With every kind of move."""
    table = shx.Table()
    table.configure(name="Tuesdays", x_name="Dread", partial_on_tie=True, draining=True)
    table.describe(0, name="Zoë", skills={"Lore": 1}, characteristics={"Wits": 2}, items=["Rope"])
    table.add("苔")
    table.remove(table.add("Passer-by"))
    table.attempt_shx(0, 9, push=1, bid=2, skill="Lore", item="Rope")
    table.roll((2, 3))
    table.drain(0, 1)
    table.attempt_eyes(0, characteristic="Wits", bonus=1)
    table.roll((6, 4), (7, 7))
    table.x_check(1, 4, (1, 3))
    table.correct(1, stamina=6, health=3, x=3)
    table.change(1, "health", -1)
    table.undo()
    return table


def _a_line_each(data: dict[str, Any]) -> str:
    """JSON with a line for each entry of its lists, so that a diff can be read."""

    def lines(value: object) -> str:
        if isinstance(value, list):
            return "[\n" + ",\n".join(map(write_json, value)) + "\n]"
        return write_json(value)

    return "{" + ",\n".join(f'"{key}":{lines(value)}' for key, value in data.items()) + "}"


def _write(file: Path, text: str) -> None:
    file.parent.mkdir(exist_ok=True)
    file.write_text(f"{text}\n", "utf-8", newline="\n")
    print(f"Wrote {file.relative_to(file.parent.parent)}", flush=True)

"""The commands that play no more than a few games. A docstring here is the command's help."""

import json
import os
import shlex
import subprocess
from pathlib import Path
from typing import NamedTuple

from shx_core.analysis.par import par_warning
from shx_core.analysis.trial import GAMES
from shx_core.cli import server, site
from shx_core.cli.packs import sound_pack
from shx_core.errors import ShxError
from shx_core.packs.doubts import doubts
from shx_core.packs.edition import edition_of
from shx_core.packs.library import built_in_names
from shx_core.packs.schema.pack import json_schema
from shx_core.page.site import ONE_FILE, Settings
from shx_core.rules.dice import Odds
from shx_core.rules.eyes import eyes_odds
from shx_core.rules.shx import shx_odds
from shx_core.text import pick_known


class Report(NamedTuple):
    """What a command prints: `data` with --json, and otherwise `text`."""

    data: object
    text: str


def serve(port: int | None, no_browser: bool, packs: list[str]) -> Report:
    """Serve the game on this machine, picking up edits to your packs."""
    server.serve(site.built_shell(), packs, port, open_browser=not no_browser)
    return Report(None, "")


def export(target: Path, packs: list[str], share_url: str, save_key: str) -> Report:
    """Write the static site, to a folder or a zip."""
    settings = Settings(share_url, save_key)
    files = site.assemble(site.built_shell(), map(sound_pack, packs), settings)
    site.write(files, target)
    written = len(files.keys() - {ONE_FILE})
    return Report({"path": str(target), "files": written}, f"Wrote {written} files to {target}")


def odds_shx(cr: int, bonus: int, partial_on_tie: bool) -> Report:
    """2d6 and a bonus against a challenge rating."""
    return _odds_report(shx_odds(cr, bonus, partial_on_tie=partial_on_tie))


def odds_eyes(bonus: int) -> Report:
    """2d6 and a bonus, held between 0 and +8, against two d20."""
    return _odds_report(eyes_odds(bonus))


def new(folder: Path, source: str) -> Report:
    """Start a pack of your own: a small one that already plays."""
    starts = site.starting_points()
    files = site.read_folder(starts[pick_known("pack to start from", source, starts)])
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise ShxError(f"{folder} is already there and is not empty. Name a new folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    typed = _as_typed(folder)
    steps = f"Edit the files in {folder}, then:\n  shx check {typed}\n  shx serve --pack {typed}"
    return Report({"path": str(folder)}, steps)


def check(pack: str) -> Report:
    """List every fault in a pack, then play it at random to find dead ends."""
    loaded = sound_pack(pack)
    counts = ", ".join(f"{name} {count}" for name, count in loaded.counts.items() if count)
    typed = pack if pack in built_in_names() else _as_typed(Path(pack))
    of_par = par_warning(loaded)
    warnings = [f"{of_par} Run: shx par {typed}"] if of_par else []
    warnings += [f"Warning: {fault}" for fault in doubts(loaded)]
    data = {"ok": True, "id": loaded.id, "edition": edition_of(loaded), "counts": loaded.counts}
    verdict = f"{loaded.name}: no faults, and no dead end in {GAMES} games."
    lines = verdict, f"{counts.capitalize()}.", *warnings
    return Report(data | {"warnings": warnings}, "\n".join(lines))


def schema() -> Report:
    """Print the JSON Schema of a pack's file, for an editor to complete and check it by."""
    return Report(json_schema(), json.dumps(json_schema(), indent=2))


def _odds_report(odds: Odds) -> Report:
    lines = (f"{name:<9}{chance!s:>11}{float(chance):>8.1%}" for name, chance in odds.items())
    return Report({name: str(chance) for name, chance in odds.items()}, "\n".join(lines))


def _as_typed(folder: Path) -> str:
    """A word that the shell, and then `shx`, will take for this folder."""
    word = str(folder)
    if word in built_in_names() or word.startswith("-"):
        word = f"./{word}"
    return subprocess.list2cmdline([word]) if os.name == "nt" else shlex.quote(word)

"""The commands that look at one game. A docstring here is the command's help."""

import os
import re
from pathlib import Path

from shx_core.advice.pauses import finished
from shx_core.analysis.review import review as look_back
from shx_core.analysis.verdicts import decision_words, reckoning_words
from shx_core.cli.commands import Report
from shx_core.cli.packs import open_pack
from shx_core.errors import SaveError, ShxError
from shx_core.game import load_game, load_session
from shx_core.session.documents import MOST_CHARACTERS
from shx_core.text import signed
from shx_core.view.journal import dice_text

_LIKE_A_GAME = re.compile(r"[#={\n]|%23|^\W*a[a-z2-7\s]{20,}\W*$", re.IGNORECASE)
"""A link, a save or a bare code, sound or not."""


def replay(game: str, packs: list[str]) -> Report:
    """Print the journal of a save or a link."""
    loaded = load_game(_text_of(game), packs=list(map(open_pack, packs)))
    view, dice = loaded.view(), loaded.view().trackers
    data = {
        "pack": loaded.pack.id,
        "seed": loaded.seed,
        "turn": view.turn,
        "trackers": {"stamina": dice.stamina, "health": dice.health, "x": dice.x},
        "result": view.result and view.result._asdict(),
    }
    parts = (
        f"{loaded.pack.name}, seed {loaded.seed}",
        loaded.journal(),
        f"Turn {view.turn}: {dice_text(loaded.pack, dice)}",
    )
    return Report(data, "\n\n".join(part for part in parts if part))


def review(game: str, packs: list[str]) -> Report:
    """Tell luck from choice in a save or a link, and show the decisions that mattered most."""
    session = load_session(_text_of(game), list(map(open_pack, packs)))
    found, setup = finished(look_back(session)), session.setup
    told = reckoning_words(session, found)
    decisions = [
        {"actions": each.actions, "turn": each.view.turn, "taken": str(each.taken)}
        | {
            "other": each.other and str(each.other),
            "lead": each.lead,
            **decision_words(each)._asdict(),
        }
        for each in found.telling
    ]
    data = {
        "pack": setup.pack.id,
        "seed": setup.seed,
        "result": session.state.result and session.state.result._asdict(),
        **told._asdict(),
        "decisions": decisions,
        "marks": [mark._asdict() for mark in found.marks],
    }
    figures = {
        "A strong player expects": str(told.expected),
        "All your choices": signed(told.choice),
        "Luck": signed(told.luck),
        "Unexplained": signed(told.rest),
        "Score" if session.state.result else "Expected now": str(told.score),
    }
    parts = [
        f"{setup.pack.name}, seed {setup.seed}",
        f"{told.loss}\n{told.verdict}".strip(),
        "\n".join(f"{what:<24}{figure:>5}" for what, figure in figures.items()),
        *("Turn {turn}: {title} ({judged})\n{text}".format_map(each) for each in decisions),
    ]
    return Report(data, "\n\n".join(parts))


def _text_of(file_or_link: str) -> str:
    if not os.path.exists(file_or_link):  # noqa: PTH110 (pathlib raises on a very long link)
        if not _LIKE_A_GAME.search(file_or_link):
            raise ShxError(f"There is no file called {file_or_link[:200]}, and it is not a link.")
        return file_or_link
    try:
        with Path(file_or_link).open(encoding="utf-8-sig") as file:
            return file.read(MOST_CHARACTERS + 1)
    except UnicodeDecodeError:
        raise SaveError(f"{file_or_link} is not UTF-8 text. Save it again as UTF-8.") from None

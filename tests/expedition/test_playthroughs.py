"""A change to rules or prose shows here as a readable diff.

To accept one, delete the file in `tests/playthroughs/` and run this test twice.
"""

import shx_core as shx
from tests.helpers import ROOT, wander


def test_the_playthrough_is_as_checked_in(pack):
    game = shx.new_game(pack, seed="fern", difficulty="easy")
    assert len(list(wander(game, 1))) > 20
    file = ROOT / "tests" / "playthroughs" / f"{pack.id}.txt"
    checked_in = file.read_text("utf-8") if file.exists() else None
    if checked_in is None:
        file.write_text(game.journal() + "\n", "utf-8")
    assert game.journal() + "\n" == checked_in

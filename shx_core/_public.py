"""The names that `shx_core` gives to other programs."""

from shx_core.errors import Fault, MissingPack, PackError, RuleError, SaveError, ShxError
from shx_core.expedition.outfit import Outfit
from shx_core.game import Game, daily, load_game, new_game
from shx_core.model.events import Result
from shx_core.model.pack import Pack
from shx_core.model.story import Ending
from shx_core.packs.library import load_pack
from shx_core.rules.dice import Outcome, Roll
from shx_core.rules.eyes import eyes_odds
from shx_core.rules.shx import shx_odds, x_odds
from shx_core.rules.trackers import Trackers
from shx_core.table.sitting import Character
from shx_core.table.table import Table, load_table
from shx_core.view.view import Action, View

__all__ = [
    "Action",
    "Character",
    "Ending",
    "Fault",
    "Game",
    "MissingPack",
    "Outcome",
    "Outfit",
    "Pack",
    "PackError",
    "Result",
    "Roll",
    "RuleError",
    "SaveError",
    "ShxError",
    "Table",
    "Trackers",
    "View",
    "daily",
    "eyes_odds",
    "load_game",
    "load_pack",
    "load_table",
    "new_game",
    "shx_odds",
    "x_odds",
]

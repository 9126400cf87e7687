"""The command line: each command, and its arguments."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from shx_core.advice.bots import BOTS
from shx_core.analysis.runs import USUAL_SEED
from shx_core.cli import commands, figures, games
from shx_core.cli.commands import Report
from shx_core.cli.server import USUAL_PORT
from shx_core.cli.site import starting_points
from shx_core.errors import ShxError
from shx_core.rules.shx import USUAL_RATING
from shx_core.version import VERSION

MOST_GAMES = 10_000_000

_DEFAULT = "default: %(default)s"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ShxError(f"{message} (see {self.prog} --help)")


def _between(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= (value := int(text.replace("−", "-"))) <= most:
            raise argparse.ArgumentTypeError(f"should be from {least} to {most}")
        return value

    return number


def parser() -> argparse.ArgumentParser:
    shx = _Parser(prog="shx", description="Understory, and the SHX and Eyes dice systems.")
    shx.add_argument("--version", action="version", version=f"shx {VERSION}")
    top = shx.add_subparsers(required=True, metavar="COMMAND")

    def command(
        run: Callable[..., Report],
        group: "argparse._SubParsersAction[_Parser]" = top,
        name: str = "",
    ) -> argparse.ArgumentParser:
        made = group.add_parser(name or run.__name__, help=run.__doc__, description=run.__doc__)
        made.set_defaults(run=run)
        made.add_argument("--json", action="store_true", help="print one JSON value")
        return made

    serve, export = command(commands.serve), command(commands.export)
    serve.add_argument(
        "--port", type=_between(0, 65535), help=f"default: {USUAL_PORT}, or any free one"
    )
    serve.add_argument("--no-browser", action="store_true", help="only print the address")
    export.add_argument("target", type=Path, metavar="DIR_OR_ZIP")
    export.add_argument("--share-url", default="", metavar="URL", help="the address for links")
    export.add_argument("--save-key", default="", metavar="NAME", help="where saves are kept")

    systems = top.add_parser("odds", help="Print the exact odds of a challenge.")
    odds = systems.add_subparsers(required=True, metavar="SYSTEM")
    two_d6, eyes = (
        command(commands.odds_shx, odds, "shx"),
        command(commands.odds_eyes, odds, "eyes"),
    )
    two_d6.add_argument("--cr", type=_between(-99, 99), default=USUAL_RATING, help=_DEFAULT)
    two_d6.add_argument("--partial-on-tie", action="store_true")
    for system in two_d6, eyes:
        system.add_argument("--bonus", type=_between(-99, 99), default=0, help=_DEFAULT)

    replay, review = command(games.replay), command(games.review)
    for each in replay, review:
        each.add_argument("game", metavar="FILE_OR_LINK")
    for each in serve, export, replay, review:
        each.add_argument(
            "--pack",
            dest="packs",
            action="append",
            default=[],
            metavar="PATH",
            help="your own pack",
        )

    simulate, balance = command(figures.simulate), command(figures.balance)
    simulate.add_argument("--pack", required=True, help="a built-in name or a path")
    simulate.add_argument("--difficulty", default="")
    balance.add_argument("pack", metavar="PACK")
    par = command(figures.par)
    par.add_argument("pack", metavar="PATH")
    coverage = command(figures.coverage)
    coverage.add_argument("pack", metavar="PACK")
    for each in simulate, coverage:
        each.add_argument(
            "--bot", choices=BOTS, default="planner", metavar="NAME", help=", ".join(BOTS)
        )
    for each in simulate, balance, par, coverage:
        each.add_argument("--games", type=_between(1, MOST_GAMES), default=2000, help=_DEFAULT)
        each.add_argument("--seed", default=USUAL_SEED)

    new = command(commands.new)
    new.add_argument("folder", type=Path, metavar="DIR")
    new.add_argument(
        "--from", dest="source", default="", metavar="NAME", help=", ".join(starting_points())
    )
    command(commands.check).add_argument("pack", metavar="PACK")
    command(commands.schema)
    return shx

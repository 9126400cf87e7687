"""Runs a command, and turns every refusal into one line and an exit code."""

import io
import json
import sys
from collections.abc import Sequence

from shx_core.errors import PackError, ShxError

FAULTS, BAD_INPUT, INTERRUPTED = 1, 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        return _run(argv)
    except BrokenPipeError:
        sys.stdout = None  # Or Python complains again as it flushes on the way out.
        return 0
    except (ShxError, OSError) as error:
        message = str(error)
        if isinstance(error, OSError) and error.filename:
            message = f"{error.filename}: {error.strerror}"
        print("shx:", *message.splitlines(), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(argv: Sequence[str] | None) -> int:
    # Importing the game takes long enough for a Ctrl+C to land in it.
    from shx_core.cli import arguments, commands  # noqa: PLC0415

    options = vars(arguments.parser().parse_args(argv))
    as_json, run = options.pop("json", False), options.pop("run")
    try:
        report: commands.Report = run(**options)
    except PackError as error:
        if as_json:
            faults = [f._asdict() | {"path": f.path, "line": f.line} for f in error.faults]
            print(json.dumps({"ok": False, "faults": faults}))
        else:
            print(error, file=sys.stdout if run is commands.check else sys.stderr)
        return FAULTS
    print(json.dumps(report.data) if as_json else report.text)
    return 0

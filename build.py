"""Understory's one entry point. It needs Python 3.11+ and Node 20+, and sets up the rest."""

import argparse
import subprocess
import sys


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Understory needs Python 3.11 or later. This is " + sys.version.split()[0] + ".")
    from tools import environment  # noqa: PLC0415 (an older Python could not read it)

    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    serve = commands.add_parser("serve", help="build if anything changed, and serve the game")
    serve.add_argument("--port", type=int)
    serve.add_argument("--no-browser", action="store_true")
    commands.add_parser("site", help="write dist/site/ and dist/understory.html")
    commands.add_parser("test", help="run lint, types, tests/ and e2e/")
    bench = commands.add_parser("bench", help="print the size, start-up and latency table")
    bench.add_argument("parts", nargs="*", help="only these, as docs/performance.md names them")
    commands.add_parser("generate", help="write the page's types and the pack reference's tables")
    luck = commands.add_parser("luck", help="check that the review's luck averages zero")
    calibrate = commands.add_parser("calibrate", help="compare the way home with simulated walks")
    for each in luck, calibrate:
        each.add_argument("packs", nargs="*", help="only these built-in packs")
    commands.add_parser("browsers", help="play in Firefox and WebKitGTK")
    commands.add_parser("freeze", help="freeze the editions and extend the corpus, for a release")
    command = parser.parse_args().command

    try:
        python = environment.prepare(with_checks=command in ("test", "bench", "browsers", "freeze"))
        return environment.hand_over([python, "-m", "tools.tasks", *sys.argv[1:]])
    except environment.SetupError as error:
        sys.exit(str(error))
    except subprocess.CalledProcessError as error:
        sys.exit(f"This step failed: {' '.join(map(str, error.cmd))}")
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())

"""What each command of `build.py` does, once the project's own environment is ready."""

import os
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from shx_core.cli import site
from shx_core.cli.main import main as shx
from shx_core.page.site import ONE_FILE, Settings
from tools.environment import DIST, SetupError, run
from tools.one_file import one_file
from tools.shell import build_shell


def write_site() -> None:
    files = site.assemble(site.read_folder(build_shell()), [], Settings())
    shutil.rmtree(DIST / "site", ignore_errors=True)
    site.write(files, DIST / "site")
    (DIST / ONE_FILE).write_text(one_file(files), "utf-8")
    print("Wrote dist/site/ and dist/understory.html")


def test() -> None:
    from tools.chromium import install_chromium  # noqa: PLC0415 (needs Playwright)

    scripts = Path(sys.executable).parent
    run(scripts / "ruff", "check")
    run(scripts / "ruff", "format", "--check")
    run(scripts / "mypy")
    run(scripts / "lint-imports", "--no-cache")
    run("node", "node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings")
    styled = "{web,tests}/**/*.{ts,css}", "tools"
    run("node", "node_modules/prettier/bin/prettier.cjs", "--check", *styled)
    run("node", "node_modules/typescript/bin/tsc")
    os.environ["PYTHON"] = sys.executable  # The page's unit tests ask the real core.
    run("node", "node_modules/vitest/vitest.mjs", "run")
    install_chromium()
    write_site()
    in_parallel = "-n", "auto", "--maxprocesses=4", "--dist=worksteal"
    run(scripts / "pytest", "-q", *in_parallel, "e2e", "tests")


def main(command: str, *options: str) -> int:
    match command:
        case "serve":
            build_shell()
            return shx(["serve", *options])
        case "site":
            write_site()
        case "test":
            test()
        case "calibrate" | "generate" | "luck":
            import_module(f"tools.{command}").main(*options)
        case _:  # The rest play the site in a browser.
            write_site()
            import_module(f"tools.{command}").main(*options)
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except SetupError as error:
        sys.exit(str(error))
    except subprocess.CalledProcessError as error:
        sys.exit(f"This step failed: {' '.join(map(str, error.cmd))}")

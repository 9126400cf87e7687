"""Sets up what a build needs, from pinned versions. It imports only the standard library."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

ROOT = Path(__file__).parent.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"
VENV = ROOT / ".venv"
LEAST_NODE = 20


class SetupError(Exception):
    """Stops a step with one line for the user, and no traceback."""


def run(*command: str | Path) -> None:
    subprocess.run(command, cwd=ROOT, check=True)


def hand_over(command: Sequence[str | Path]) -> int:
    """Become this command, so that whoever stops the build stops it. Windows can only wait."""
    os.chdir(ROOT)
    if sys.platform == "win32":
        return subprocess.call(command)
    sys.stdout.flush()
    return os.execv(command[0], tuple(command))


def prepare(*, with_checks: bool) -> Path:
    """Returns the Python of the project's own environment."""
    install_node_packages()
    python = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    def create() -> None:
        if subprocess.call([sys.executable, "-m", "venv", VENV]):
            raise SetupError(
                "Python cannot make a virtual environment. On Debian, install python3-venv."
            )

    when_changed(VENV / "created", [], create)
    if with_checks:
        pins = ROOT / "tools" / "requirements.txt"
        when_changed(
            VENV / "installed", [pins], lambda: run(python, "-m", "pip", "install", "-qr", pins)
        )
    return python


def install_node_packages() -> None:
    node, npm = shutil.which("node"), shutil.which("npm")
    if not node or not npm:
        raise SetupError(
            f"Understory needs Node {LEAST_NODE} or later, with npm. It was not found."
        )
    version = subprocess.check_output([node, "--version"], text=True).strip()
    if int(version.removeprefix("v").partition(".")[0]) < LEAST_NODE:
        raise SetupError(f"Understory needs Node {LEAST_NODE} or later. This is {version}.")
    install = npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"
    when_changed(
        ROOT / "node_modules" / ".installed", [ROOT / "package-lock.json"], lambda: run(*install)
    )


def when_changed(stamp: Path, inputs: Iterable[Path], make: Callable[[], None]) -> None:
    """Call `make`, unless it has already finished with these files and folders as they are."""
    now = fingerprint(inputs)
    if not stamp.exists() or stamp.read_text() != now:
        stamp.unlink(missing_ok=True)
        make()
        stamp.write_text(now)


def fingerprint(inputs: Iterable[Path]) -> str:
    digest = hashlib.blake2b(digest_size=5)
    for path in inputs:
        for file in sorted((path, *path.rglob("*"))):
            if file.is_file() and "__pycache__" not in file.parts:
                digest.update(file.relative_to(path).as_posix().encode() + file.read_bytes())
    return digest.hexdigest()

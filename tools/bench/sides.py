"""This checkout and the last release, built and served side by side."""

import io
import os
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Playwright, sync_playwright

from tools.chromium import launch
from tools.environment import BUILD, ROOT, when_changed
from tools.player import serving

RELEASE = "8770226"
PROBES = (ROOT / "tools" / "probes.js").read_text("utf-8")


class Side(NamedTuple):
    root: Path
    site: str

    def python(self, *arguments: str) -> str:
        """What this side's own code prints."""
        return _python(self.root, *arguments)


class Sides(NamedTuple):
    playwright: Playwright
    ours: Side
    release: Side | None
    """None in a clone that lacks its commit."""

    def both(self) -> list[Side]:
        return [self.ours, self.release] if self.release else [self.ours]

    def browser(self) -> str:
        with launch(self.playwright) as browser:
            return f"Chromium {browser.version}"


@contextmanager
def prepare_sides() -> Iterator[Sides]:
    with ExitStack() as stack:

        def served(root: Path) -> Side:
            return Side(root, f"{stack.enter_context(serving(root / 'dist'))}site/")

        release = _built_release()
        yield Sides(
            stack.enter_context(sync_playwright()),
            served(ROOT),
            served(release) if release else None,
        )


def _built_release() -> Path | None:
    root = BUILD / "releases" / RELEASE
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True)
    if archive.returncode:
        print(f"This clone does not have {RELEASE}, so nothing is compared with it.")
        return None

    def build() -> None:
        shutil.rmtree(root, ignore_errors=True)
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(root, filter="data")
        (root / "biome.json").unlink()  # Biome refuses to run with a second one beneath it.
        (root / "node_modules").symlink_to(ROOT / "node_modules")
        _python(root, "-m", "tools.tasks", "site")

    when_changed(root / "done", [ROOT / "package-lock.json"], build)
    return root


def _python(root: Path, *arguments: str) -> str:
    own = os.environ | {"PYTHONPATH": str(root)}
    command = sys.executable, *arguments
    return subprocess.run(
        command, cwd=root, env=own, check=True, capture_output=True, text=True
    ).stdout

"""Finds Chromium or installs it, and starts it so that it keeps to this machine."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Playwright, sync_playwright

from tools.environment import SetupError

_NAMES = "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"
_INSTALLERS = {
    "apt-get": ["apt-get update -qq", "apt-get install -y -qq --no-install-recommends chromium"],
    "dnf": ["dnf install -y chromium"],
    "pacman": ["pacman -S --noconfirm chromium"],
}
_FLAGS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"]


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(**executable(playwright))


def executable(playwright: Playwright) -> dict[str, Any]:
    """The arguments that any of Playwright's ways to launch needs."""
    return {"executable_path": _find(playwright), "args": _FLAGS}


def install_chromium() -> None:
    with sync_playwright() as playwright:
        if not _find(playwright):
            subprocess.call(
                [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
            )
        for manager, commands in _INSTALLERS.items():
            if not _find(playwright) and shutil.which(manager):
                print(f"Playwright could not fetch Chromium. Installing it with {manager}.")
                for command in commands:
                    subprocess.call(["sudo"] * bool(os.geteuid()) + command.split())
        if not _find(playwright):
            raise SetupError("Chromium could not be installed. Install it, and put it on the PATH.")


def _find(playwright: Playwright) -> str | None:
    own = playwright.chromium.executable_path
    return own if Path(own).exists() else next(filter(None, map(shutil.which, _NAMES)), None)

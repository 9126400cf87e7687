"""Builds the shell: the page, its scripts and the Python runtime, with no packs or settings."""

import json
import shutil
import sys
from pathlib import Path

from tools.environment import BUILD, ROOT, fingerprint, run, when_changed

SHELL = BUILD / "shell"
RUNTIME = BUILD / "runtime"

_MICROPIP = "micropip==0.11.1"
_PYTHON = "3.14"
_RUNTIME_SCRIPTS = (
    "runtime.mjs",
    "trimming.mjs",
    "no-indexed-db.js",
    "compile.py",
    "sitecustomize.py",
)


def build_shell() -> Path:
    lock, tools = ROOT / "package-lock.json", ROOT / "tools"
    downloads = BUILD / _MICROPIP.replace("==", "-")
    pip = sys.executable, "-m", "pip", "download", "-q", "--no-deps", "--only-binary=:all:"
    when_changed(
        downloads / "done",
        [],
        lambda: run(*pip, "--python-version", _PYTHON, "-d", downloads, _MICROPIP),
    )

    def runtime() -> None:
        print("Compiling the runtime…", file=sys.stderr)
        _empty(RUNTIME)
        run("node", tools / "runtime.mjs", next(downloads.glob("*.whl")), RUNTIME)

    def page() -> None:
        print("Bundling the page…", file=sys.stderr)
        _empty(SHELL)
        folder = f"runtime/{fingerprint([RUNTIME])}/"
        shutil.copytree(RUNTIME, SHELL / folder)
        sizes = {file.name: file.stat().st_size for file in sorted(RUNTIME.iterdir())}
        run("node", tools / "bundle.mjs", SHELL, json.dumps({"folder": folder, "sizes": sizes}))

    scripts = [tools / name for name in _RUNTIME_SCRIPTS]
    when_changed(BUILD / "runtime.done", [lock, ROOT / "shx_core", downloads, *scripts], runtime)
    bundling = [tools / "bundle.mjs", tools / "licences.mjs", ROOT / "licences"]
    when_changed(BUILD / "shell.done", [lock, ROOT / "web", RUNTIME, *bundling], page)
    return SHELL


def _empty(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)

"""Writes a measured par into a pack's own files, and leaves the rest of them as they are."""

import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from shx_core.errors import ShxError
from shx_core.model.pack import Pack
from shx_core.packs.library import built_in_names

_TABLE = re.compile(r"^\[par\].*\n(?:(?:edition|scores) *=.*(?:\n|\Z))*", re.MULTILINE)


def par_file(source: str, pack: Pack) -> Path:
    """The file that holds its `[par]`, or that will."""
    path = Path(source)
    if source in built_in_names() or path.suffix.lower() == ".zip":
        raise ShxError(f"Cannot write into {source}. Name a pack's folder, or its one TOML file.")
    return path / (pack.locate(("par",))[0] or "par.toml") if path.is_dir() else path


def write_par(file: Path, edition: str, scores: Mapping[str, int]) -> None:
    before = file.read_bytes().decode("utf-8-sig") if file.exists() else ""
    listed = ", ".join(f"{level} = {score}" for level, score in scores.items())
    table = f'[par] # Written by `shx par`.\nedition = "{edition}"\nscores = {{ {listed} }}\n'
    line_end = "\r\n" if "\r\n" in before else "\n"
    table = table.replace("\n", line_end)
    after, found = _TABLE.subn(table, before, count=1)
    after += "" if found else line_end * bool(before) + table
    with suppress(tomllib.TOMLDecodeError):
        wanted = tomllib.loads(before) | {"par": {"edition": edition, "scores": scores}}
        if tomllib.loads(after) == wanted:
            file.write_bytes(after.encode())
            return
    raise ShxError(f"Cannot replace the par in {file}. Take it out, and run this again.")

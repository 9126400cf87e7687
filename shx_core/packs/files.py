"""A pack as people keep it: a folder of TOML files, a zip of one, or a single file."""

import io
import os
import re
import tomllib
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from shx_core.errors import Fault, PackError, ShxError
from shx_core.model.pack import Pack
from shx_core.packs.origins import TEXT_OR_NOTE, Origins
from shx_core.packs.reader import read_pack

MOST_BYTES = 2_000_000
"""Of TOML in one pack: about ten times the forest."""
MOST_ZIP_BYTES = 20_000_000
MOST_FILES = 200

_TEXT_OR_NOTE = re.compile(TEXT_OR_NOTE, re.DOTALL)
_DEEPLY_NESTED = re.compile(r"(?:\.[ \t]*+[\w-]++[ \t]*+){32}")
"""A key of many dotted parts, which the parser would follow to any depth."""
_HIDDEN = ".", "~$", "__MACOSX"
_CURLY_QUOTES = "“”‘’„«»"


class Found(NamedTuple):
    """A folder's TOML files by name, and what could hold more but cannot be read."""

    files: dict[str, Path]
    skipped: list[Fault]


def search_folder(folder: Path) -> Found:
    found = Found({}, [])

    def skip(path: str | Path, why: object) -> None:
        name = Path(path).relative_to(folder).as_posix()
        found.skipped.append(Fault(name, "", f"This was left out of the pack: {why}."))

    for parent, folders, names in os.walk(folder, onerror=lambda e: skip(e.filename, e.strerror)):
        folders[:] = [name for name in folders if not name.startswith(_HIDDEN)]
        for path in (Path(parent, name) for name in folders):
            if path.is_symlink():
                skip(path, "a link to a folder is not followed")
        for path in (Path(parent, name) for name in names if _wanted(name)):
            if path.is_file():
                found.files[path.relative_to(folder).as_posix()] = path
            else:
                skip(path, "it does not lead to a file")
    return found


def load_path(path: Path) -> Pack:
    """Read the pack in a folder, a zip or one TOML file."""
    try:
        if path.is_dir():
            files = search_folder(path).files
            _check_size(file.stat().st_size for file in files.values())
            return load_files({name: file.read_bytes() for name, file in files.items()})
        with path.open("rb") as file:
            return load_files({path.name: file.read(MOST_ZIP_BYTES + 1)})
    except OSError as error:
        raise ShxError(f"Cannot read {error.filename or path}: {error.strerror}.") from error


def load_files(files: Mapping[str, bytes]) -> Pack:
    """Read a pack from file names and their contents. One zip alone is unpacked first."""
    if len(files) == 1:
        [(name, content)] = files.items()
        if name.lower().endswith(".zip"):
            files = _unzip(name, content)
    names = sorted(filter(_wanted, files), key=str.casefold)
    if not names:
        raise _refusal("", "There is no .toml file here. Check that the name does not end in .txt.")
    _check_size(len(files[name]) for name in names)

    faults: list[Fault] = []
    data: dict[str, Any] = {}
    origins = Origins()
    for name in names:
        try:
            origins.texts[name] = _decode(name, files[name])
            faults += _merge(name, _parse(name, origins.texts[name]), data, origins)
        except PackError as error:
            faults += error.faults
    if faults:
        raise PackError(faults)
    return read_pack(data, origins)


def _wanted(name: str) -> bool:
    """TOML files, without the hidden ones that editors and macOS leave about."""
    path = PurePosixPath(name.replace("\\", "/"))
    hidden = any(part.startswith(_HIDDEN) for part in path.parts)
    return path.suffix.lower() == ".toml" and not hidden


def _refusal(file: str, message: str, place: str = "") -> PackError:
    line = re.match(r"line (\d+)", place)
    return PackError([Fault(file, place, message).at((), int(line[1]) if line else 0)])


def _check_size(sizes: Iterable[int]) -> None:
    listed = list(sizes)
    if len(listed) > MOST_FILES:
        raise _refusal("", f"There are {len(listed)} TOML files: the most is {MOST_FILES}.")
    if sum(listed) > MOST_BYTES:
        raise _refusal("", f"This is too large: the most is {MOST_BYTES // 10**6} MB of TOML.")


def _unzip(name: str, content: bytes) -> dict[str, bytes]:
    if len(content) > MOST_ZIP_BYTES:
        raise _refusal(name, f"This zip is too large: the most is {MOST_ZIP_BYTES // 10**6} MB.")
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = [member for member in archive.infolist() if _wanted(member.filename)]
            _check_size(member.file_size for member in members)
            if any(member.compress_type not in (0, zipfile.ZIP_DEFLATED) for member in members):
                raise _refusal(name, "This zip uses an unusual compression. Make an ordinary one.")
            return {m.filename: archive.open(m).read(m.file_size) for m in members}
    except PackError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise _refusal(name, "This zip is damaged or has a password. Make it again.") from error


def _decode(name: str, content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        message = "This file is not UTF-8. Save it again, choosing UTF-8 as the encoding."
        raise _refusal(name, message, f"line {line}") from error


def _parse(name: str, text: str) -> dict[str, Any]:
    try:
        if not _DEEPLY_NESTED.search(_TEXT_OR_NOTE.sub("_", text)):
            return tomllib.loads(text)
    except RecursionError:
        pass
    except ValueError as error:
        raise _refusal(name, *_explain(str(error), text)) from error
    raise _refusal(name, "This is nested too deeply. A pack needs five levels.")


def _explain(problem: str, text: str) -> tuple[str, str]:
    """A TOML parser's complaint as (message, place), with the likely cause if one shows."""
    problem, _, place = problem.removesuffix(")").partition(" (at ")
    number = place.removeprefix("line ").partition(",")[0]
    line = text.split("\n")[int(number) - 1 if number.isdigit() else -1]
    if any(quote in line for quote in _CURLY_QUOTES):
        cause = ' This line has curly quotes; around text, TOML needs straight ones (").'
    elif "\u00a0" in line:
        cause = " This line has a no-break space; type an ordinary space in its place."
    elif "\0" in line:
        cause = " The file looks like UTF-16. Save it again, choosing UTF-8 as the encoding."
    elif line.startswith("{\\rtf"):
        cause = " The file is rich text. Save it again as plain text."
    else:
        cause = ""
    return f"This is not valid TOML: {problem}.{cause}", place


def _merge(name: str, part: dict[str, Any], data: dict[str, Any], origins: Origins) -> list[Fault]:
    """Add one file's tables to `data`, joining lists of entries, and note where each came from."""
    faults = []
    for key, value in part.items():
        is_entries = type(value) is list and all(type(entry) is dict for entry in value)
        if is_entries and type(data.setdefault(key, [])) is list:
            for index in range(len(value)):
                origins.files[key, len(data[key]) + index] = name, (key, index)
            data[key] += value
        elif key in data:
            clash = Fault(name, key, f"This is already set in {origins.files[key,][0]}.")
            faults.append(clash.at((key,), origins.line(name, (key,))))
        else:
            data[key] = value
        origins.files.setdefault((key,), (name, (key,)))
    return faults

"""A pack as people keep it: a folder of TOML files and pictures, a zip of one, or a single file."""

import io
import os
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from shx_core.errors import Fault, PackError, ShxError
from shx_core.model.pack import Pack
from shx_core.packs.manuscript import Manuscript, check_size
from shx_core.packs.pictures import MOST_PICTURE_BYTES, SUFFIXES
from shx_core.packs.toml_text import decode, refusal

MOST_ZIP_BYTES = 20_000_000

_MOST_PICTURES_READ = 200
_HIDDEN = ".", "~$", "__MACOSX"
_USUAL_COMPRESSIONS = zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED


class Found(NamedTuple):
    """A folder's files by name, and what could hold more but cannot be read."""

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
        for path in (Path(parent, name) for name in names if _is_shown(name)):
            if path.is_file():
                found.files[path.relative_to(folder).as_posix()] = path
            elif _is_toml(path.name):
                skip(path, "it does not lead to a file")
    return found


def load_path(path: Path) -> Pack:
    """Read the pack in a folder, a zip or one TOML file."""
    try:
        if path.is_dir():
            files = search_folder(path).files
            wanted = _wanted({name: file.stat().st_size for name, file in files.items()})
            contents = {name: _start_of(file, wanted.get(name, 0)) for name, file in files.items()}
            return _gathered(contents).pack()
        return load_files({path.name: _start_of(path, MOST_ZIP_BYTES + 1)})
    except OSError as error:
        raise ShxError(f"Cannot read {error.filename or path}: {error.strerror}.") from error


def load_files(files: Mapping[str, bytes]) -> Pack:
    """Read a pack from file names and their contents."""
    return manuscript_of(files).pack()


def manuscript_of(files: Mapping[str, bytes]) -> Manuscript:
    """One zip alone is unpacked first."""
    if len(files) == 1:
        [(name, content)] = files.items()
        if name.lower().endswith(".zip"):
            files = _unzip(name, content)
    return _gathered(files)


def _gathered(files: Mapping[str, bytes]) -> Manuscript:
    """A picture is known by the last part of its path."""
    wanted = _wanted({name: len(content) for name, content in files.items()})
    if not any(map(_is_toml, wanted)):
        raise refusal("", "There is no .toml file here. Check that the name does not end in .txt.")
    texts, faults = {}, list[Fault]()
    for name in filter(_is_toml, wanted):
        try:
            texts[name] = decode(name, files[name])
        except PackError as error:
            faults += error.faults
    if faults:
        raise PackError(faults)
    pictures = {_path(name).name: files[name] for name in wanted if name not in texts}
    return Manuscript(texts, pictures, [n for n in files if _is_shown(n) and n not in wanted])


def _wanted(sizes: Mapping[str, int]) -> dict[str, int]:
    """How much to read of each file that may be part of a pack."""
    texts = {name: size for name, size in sizes.items() if _is_toml(name)}
    check_size(list(texts.values()))
    pictures = [name for name in sizes if _is_shown(name) and name.lower().endswith(SUFFIXES)]
    return texts | dict.fromkeys(pictures[:_MOST_PICTURES_READ], MOST_PICTURE_BYTES + 1)


def _path(name: str) -> PurePosixPath:
    return PurePosixPath(name.replace("\\", "/"))


def _is_shown(name: str) -> bool:
    """Not one of the hidden files that editors and macOS leave about."""
    return not any(part.startswith(_HIDDEN) for part in _path(name).parts)


def _is_toml(name: str) -> bool:
    return _is_shown(name) and _path(name).suffix.lower() == ".toml"


def _start_of(path: Path, size: int) -> bytes:
    if not size:
        return b""
    with path.open("rb") as file:
        return file.read(size)


def _unzip(name: str, content: bytes) -> dict[str, bytes]:
    if len(content) > MOST_ZIP_BYTES:
        raise refusal(name, f"This zip is too large: the most is {MOST_ZIP_BYTES // 10**6} MB.")
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = {each.filename: each for each in archive.infolist() if not each.is_dir()}
            wanted = _wanted({path: member.file_size for path, member in members.items()})
            _check_compression(name, map(members.__getitem__, wanted))
            read = {path: archive.open(path).read(size) for path, size in wanted.items()}
            return dict.fromkeys(members, b"") | read
    except PackError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise refusal(name, "This zip is damaged or has a password. Make it again.") from error


def _check_compression(name: str, members: Iterable[zipfile.ZipInfo]) -> None:
    if any(member.compress_type not in _USUAL_COMPRESSIONS for member in members):
        raise refusal(name, "This zip uses an unusual compression. Make an ordinary one.")

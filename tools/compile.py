"""Runs inside Pyodide. Writes the browser's wheel, micropip and the stdlib, all with bytecode."""

import marshal
import pkgutil
import platform
import re
import runpy
import sys
import sysconfig
import zipfile
from base64 import urlsafe_b64encode
from collections.abc import Mapping
from hashlib import sha256
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

PROJECT, OUT = Path("/project"), Path("/out")

# The stdlib keeps only the packages that importing the wheels loads, and these, which PyScript
# needs or which are imported late. The browser tests would show one that is missing.
LATE_IMPORTS = (
    *("ast", "base64", "difflib", "email.parser", "html", "importlib.metadata", "linecache"),
    *("importlib.readers", "quopri", "tarfile", "tempfile", "tokenize", "traceback"),
    *("pyodide.ffi.wrappers", "pyodide.http", "_colorize", "_strptime"),
)
ENCODINGS = {"__init__", "aliases", "ascii", "cp437", "idna", "latin_1", "utf_8", "utf_8_sig"}
ENCODINGS |= {"raw_unicode_escape", "unicode_escape"}
UNWANTED = ("_pyrepl/", "email/mime/", "ctypes/macholib/", "ssl.py")

_UNCHECKED = b"\1\0\0\0" + bytes(8)


def bytecode(name: str, source: bytes) -> bytes:
    """Without docstrings, except in Pyodide, which reads its own, and the game."""
    level = 0 if name.lstrip("_").startswith(("pyodide", "shx_core")) else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=level)
    return MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)


def sourceless(files: Mapping[str, bytes]) -> dict[str, bytes]:
    return dict(
        (f"{path}c", bytecode(path, content)) if path.endswith(".py") else (path, content)
        for path, content in files.items()
    )


def write_zip(path: Path, files: Mapping[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


def read_zip(path: Path | str) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def write_wheel(name: str, files: Mapping[str, bytes]) -> None:
    record = next(path for path in files if path.endswith("/WHEEL")).replace("WHEEL", "RECORD")
    whole = {path: content for path, content in files.items() if path != record}
    lines = [
        f"{path},sha256={urlsafe_b64encode(sha256(data).digest()).decode().rstrip('=')},{len(data)}"
        for path, data in whole.items()
    ]
    write_zip(OUT / name, whole | {record: "\n".join([*lines, f"{record},,\n"]).encode()})


def core_wheel() -> str:
    version = runpy.run_path(str(PROJECT / "shx_core/version.py"))["VERSION"]
    sources = {
        file.relative_to(PROJECT).as_posix(): file.read_bytes()
        for file in sorted((PROJECT / "shx_core").rglob("*.py"))
        if file.parent.name != "cli" and file.stem != "__main__"
    }
    about = {
        "METADATA": f"Metadata-Version: 2.1\nName: shx-core\nVersion: {version}\n",
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    info = {f"shx_core-{version}.dist-info/{file}": text.encode() for file, text in about.items()}
    name = f"shx_core-{version}-py3-none-any.whl"
    write_wheel(name, sourceless(sources) | info)
    return name


def trimmed_stdlib(wheels: list[Path]) -> dict[str, bytes]:
    for wheel in wheels:
        zipfile.ZipFile(wheel).extractall("/tmp/wheels")
    sys.path.append("/tmp/wheels")
    for name in "micropip", *LATE_IMPORTS:
        import_module(name)
    sysconfig.get_config_vars()  # Imports this platform's data, as micropip will.
    platform.python_version()  # Compiles a pattern, as micropip will.
    for module in pkgutil.walk_packages(["/tmp/wheels/shx_core"], "shx_core."):
        import_module(module.name)

    def wanted(path: str) -> bool:
        package, _, module = path.removesuffix(".py").partition("/")
        if package == "encodings":
            return module in ENCODINGS
        return path.endswith(".py") and package in sys.modules and not path.startswith(UNWANTED)

    stdlib = read_zip(next(path for path in sys.path if path.endswith(".zip")))
    return {path: source for path, source in stdlib.items() if wanted(path)}


def compiled_patterns() -> bytes:
    """A module that holds, for each regular expression used so far, what its engine was given."""
    from unittest.mock import patch  # noqa: PLC0415 (or the stdlib would keep it)

    def recipe(pattern: str, flags: int, code: list[int], *groups: object) -> tuple[object, ...]:
        return pattern, int(flags), list(map(int, code)), *groups

    used = [(pattern, int(flags)) for _, pattern, flags in vars(re)["_cache"]]
    with patch("_sre.compile", recipe):
        recipes = {key: vars(re)["_compiler"].compile(*key) for key in used}
    return f"import marshal; RECIPES = marshal.loads({marshal.dumps(recipes)!r})".encode()


def main() -> None:
    micropip = next(Path("/tmp").glob("micropip-*.whl"))
    stdlib = trimmed_stdlib([micropip, OUT / core_wheel()])
    stdlib["sitecustomize.py"] = (PROJECT / "tools/sitecustomize.py").read_bytes()
    stdlib["_patterns.py"] = compiled_patterns()
    # A wheel is unpacked at every start, and the stdlib never is. So micropip's code goes there.
    files = read_zip(micropip)
    about = {path: files.pop(path) for path in list(files) if ".dist-info/" in path}
    write_wheel(micropip.name, about)
    write_zip(OUT / "python_stdlib.zip", sourceless(stdlib | files))


main()

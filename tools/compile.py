"""Runs inside Pyodide. Writes the browser's wheels and its standard library, all as bytecode.

A start needs the core's wheel, and the modules that it imports. The workshop's wheel, micropip
and the modules that only they import are fetched later.
"""

import ast
import collections
import dataclasses
import marshal
import re
import runpy
import sys
import sysconfig
import zipfile
from base64 import urlsafe_b64encode
from collections.abc import Container, Iterable, Mapping
from functools import partial
from hashlib import sha256
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType

PROJECT, OUT = Path("/project"), Path("/out")

# Importing the wheels does not load these. The browser tests would show one that is missing.
LATE_IN_PLAY = (
    *("ast", "base64", "difflib", "linecache", "tokenize", "traceback", "pkgutil"),
    *("pyodide.ffi.wrappers", "_colorize"),
)
LATE_IN_THE_WORKSHOP = (
    *("micropip", "email.parser", "importlib.metadata", "importlib.readers", "quopri", "tarfile"),
    *("tempfile", "pyodide.http", "_strptime"),
)
WORKSHOP = re.compile(
    r"shx_core/(workshop/|packs/(files|manuscript|origins|toml_text|doubts)"
    r"|analysis/(balance|coverage|rows|runs|stories|trial)"
    r"|page/(workshop_|rehearsal_|measure_|forms_|foretaste|site))"
)
ENCODINGS = {"__init__", "aliases", "ascii", "cp437", "idna", "latin_1", "utf_8", "utf_8_sig"}
ENCODINGS |= {"raw_unicode_escape", "unicode_escape"}
NOT_AT_FIRST = re.compile(r"importlib/(metadata|resources|readers)|urllib/(request|error|response)")
"""Parts of packages that a start does import. `web/engine/start.py` joins them up again."""
UNWANTED = re.compile(
    r"_pyrepl/|ssl\.py|.*__main__|email/mime/|ctypes/macholib/|json/tool|urllib/robot"
    r"|logging/(handlers|config)|asyncio/(windows|proactor|tools)|pyodide/console"
    r"|concurrent/(interpreters|futures/(process|interpreter))"
)

_UNCHECKED = b"\1\0\0\0" + bytes(8)


class _Lighter(ast.NodeTransformer):
    """Annotations take time to load and to evaluate, and nothing reads their types here."""

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        if "ClassVar" not in ast.unparse(node.annotation):
            node.annotation = ast.copy_location(ast.Name("object"), node)
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        """A dataclass with no docstring would take long to write itself one."""
        node.body += ast.parse("__doc__ = '-'").body * bool(node.decorator_list)
        return self.generic_visit(node)


def bytecode(name: str, source: bytes) -> bytes:
    """Without docstrings, except in Pyodide and the verbs, which read their own."""
    level = 0 if name.lstrip("_").startswith(("pyodide", "shx_core/verbs")) else 2
    tree = ast.parse(source)
    tree = _Lighter().visit(tree) if name.startswith("shx_core") else tree
    code = compile(tree, name, "exec", dont_inherit=True, optimize=level)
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


def write_wheel(name: str, sources: Mapping[str, bytes]) -> None:
    version = runpy.run_path(str(PROJECT / "shx_core/version.py"))["VERSION"]
    info = f"{name}-{version}.dist-info"
    files = sourceless(sources) | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".encode(),
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    lines = [
        f"{path},sha256={urlsafe_b64encode(sha256(data).digest()).decode().rstrip('=')},{len(data)}"
        for path, data in files.items()
    ]
    files[f"{info}/RECORD"] = "\n".join([*lines, f"{info}/RECORD,,\n"]).encode()
    write_zip(OUT / f"{name}-{version}-py3-none-any.whl", files)


def module_of(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def stdlib_after(modules: Iterable[str], *, loaded: Container[str] = ()) -> dict[str, bytes]:
    """The whole of each package that is loaded once these have been imported."""
    for name in modules:
        import_module(name)

    def wanted(path: str) -> bool:
        package, _, module = path.removesuffix(".py").partition("/")
        if package == "encodings":
            return module in ENCODINGS
        return path.endswith(".py") and package in sys.modules and not UNWANTED.match(path)

    stdlib = read_zip(next(path for path in sys.path if path.endswith(".zip")))
    return {path: source for path, source in stdlib.items() if wanted(path) and path not in loaded}


def noting_methods() -> dict[str, CodeType]:
    """Fills with what dataclasses and named tuples compile from now on. See sitecustomize.py."""
    compiled: dict[str, CodeType] = {}

    def run(mode: str, text: str, *scopes: dict[str, object]) -> object:
        compiled[text] = compile(text, "<string>", mode)
        return eval(compiled[text], *scopes)

    vars(dataclasses)["exec"] = partial(run, "exec")
    vars(collections)["eval"] = partial(run, "eval")
    return compiled


def main() -> None:
    sources = {
        file.relative_to(PROJECT).as_posix(): file.read_bytes()
        for file in sorted((PROJECT / "shx_core").rglob("*.py"))
        if "cli" not in file.parts and file.stem != "__main__"
    }
    workshop = {path: sources.pop(path) for path in list(sources) if WORKSHOP.match(path)}
    write_wheel("shx_core", sources)
    write_wheel("shx_workshop", workshop)

    micropip = next(Path("/tmp").glob("micropip-*.whl"))
    zipfile.ZipFile(micropip).extractall("/tmp/micropip")
    sys.path += [str(PROJECT), "/tmp/micropip"]
    sys.dont_write_bytecode = True
    methods = noting_methods()
    first = stdlib_after([*LATE_IN_PLAY, *map(module_of, sources)])
    first = {path: source for path, source in first.items() if not NOT_AT_FIRST.match(path)}
    loader = f"import marshal; BY_TEXT = marshal.loads({marshal.dumps(methods)!r})"
    first["compiled_methods.py"] = loader.encode()
    sysconfig.get_config_vars()  # Imports this platform's data, as micropip will.
    later = stdlib_after([*LATE_IN_THE_WORKSHOP, *map(module_of, workshop)], loaded=first)
    first["sitecustomize.py"] = (PROJECT / "tools/sitecustomize.py").read_bytes()
    write_zip(OUT / "python_stdlib.zip", sourceless(first))
    write_zip(OUT / "later_stdlib.zip", sourceless(later | read_zip(micropip)))


main()

"""The first thing that Python runs in the browser. It spares work that a start does not need.

It reaches into the standard library of the one pinned Pyodide, so look here first on an upgrade.
"""

import gc
import sys
from types import ModuleType
from zipimport import zipimporter

# Pyodide, PyScript and micropip import these as they start, and seldom go on to use them.
DEFERRED = (
    *("_colorize", "asyncio.sslproto", "bz2", "compression.zstd", "ipaddress", "locale", "lzma"),
    *("pyodide.http.pyxhr", "pyscript", "tarfile"),
)


class Deferred(ModuleType):
    """Stands in for a module, and imports it when one of its names is first asked for."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(__import__(self.__name__, fromlist=[name]), name)


def load_each_module_once() -> None:
    """zipimport loads a whole module to learn its file's suffix. Here all are bytecode."""

    def get_filename(self: zipimporter, fullname: str) -> str:
        ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
        return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"

    zipimporter.get_filename = get_filename  # type: ignore[method-assign]


def use_compiled_patterns() -> None:
    """The build has compiled the regular expressions that importing makes."""
    import _sre  # type: ignore[import-not-found]
    from re import _compiler  # type: ignore[attr-defined]

    from _patterns import RECIPES  # type: ignore[import-not-found]

    afresh = _compiler.compile

    def compile(pattern: str, flags: int = 0) -> object:
        recipe = RECIPES.get((pattern, flags))
        return _sre.compile(*recipe) if recipe else afresh(pattern, flags)

    _compiler.compile = compile


# Starting makes many objects and little garbage. The page turns collection on again afterwards.
gc.disable()
sys.modules.update({name: Deferred(name) for name in DEFERRED})
load_each_module_once()
use_compiled_patterns()

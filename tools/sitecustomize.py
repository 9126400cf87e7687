"""The first thing that Python runs in the browser. It spares work that a start does not need.

Each patch is of the one pinned Pyodide, and `tests/web/runtime.test.ts` fails if that changes.
"""

import sys
from types import ModuleType
from zipimport import zipimporter

# A start imports these, and seldom goes on to use them.
DEFERRED = "_colorize", "asyncio.sslproto", "bz2", "compression.zstd", "ipaddress", "locale", "lzma"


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


def use_compiled_methods() -> None:
    """A dataclass or a named tuple writes its methods as text. The core's come compiled."""
    compiled = __import__("compiled_methods").BY_TEXT
    vars(__import__("dataclasses"))["exec"] = lambda text, *at: exec(compiled.get(text, text), *at)
    vars(__import__("collections"))["eval"] = lambda text, *at: eval(compiled.get(text, text), *at)


sys.modules.update({name: Deferred(name) for name in DEFERRED})
load_each_module_once()
use_compiled_methods()

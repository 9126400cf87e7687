"""The first thing that Python runs in the browser. It puts off work that a start does not need."""

import gc
import sys
from types import ModuleType
from zipimport import zipimporter

# Pyodide, PyScript and micropip import these as they start, and seldom go on to use them.
DEFERRED = (
    *("_colorize", "asyncio.sslproto", "bz2", "compression.zstd", "ipaddress", "locale", "lzma"),
    *("micropip._mock_package", "pyodide.http.pyxhr", "pyscript", "tarfile"),
)


class Deferred(ModuleType):
    """Stands in for a module, and imports it when one of its names is first asked for."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(__import__(self.__name__, fromlist=[name]), name)


def bytecode_filename(self: zipimporter, fullname: str) -> str:
    """zipimport's own loads the whole module to learn its suffix, and then loads it again."""
    ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
    return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


sys.modules.update({name: Deferred(name) for name in DEFERRED})
zipimporter.get_filename = bytecode_filename  # type: ignore[method-assign]

# Starting makes many objects and little garbage. The page turns collection on again afterwards.
gc.disable()

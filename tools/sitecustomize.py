"""The first thing that Python runs in the browser. It puts off work that a start does not need."""

import gc
import sys
from types import ModuleType

# Pyodide, PyScript and micropip import these as they start, and seldom go on to use them.
DEFERRED = "_colorize", "ipaddress", "pyscript", "tarfile"


class Deferred(ModuleType):
    """Stands in for a module, and imports it when one of its names is first asked for."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(__import__(self.__name__), name)


sys.modules.update({name: Deferred(name) for name in DEFERRED})

# Starting makes many objects and little garbage. The page turns collection on again afterwards.
gc.disable()

"""Understory's core: the SHX and Eyes dice systems, and the expeditions played with them.

Only the names in `__all__` are public. They are imported when the first of them is asked for,
so that a page which needs one part of the core does not wait for the whole.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from shx_core._public import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        public = import_module("shx_core._public")
        if name != "__all__" and name not in public.__all__:
            raise AttributeError(f"module 'shx_core' has no attribute {name!r}")
        return getattr(public, name)

    def __dir__() -> list[str]:
        return __getattr__("__all__")

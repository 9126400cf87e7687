"""What Python runs first, in the page and in the workshop's worker."""

import gc
import sys

import js
from pyodide.ffi import JsBuffer, create_proxy

sys.path.append("/core.whl")

from shx_core.page.bridge import handle


async def install(stdlib: JsBuffer, name: str, wheel: JsBuffer) -> None:
    """Add micropip and the rest of the standard library, and then the workshop's wheel."""
    for path, content in ("/later.zip", stdlib), (f"/{name}", wheel):
        with open(path, "wb") as file:
            content.to_file(file)
    sys.path.append("/later.zip")
    from importlib import import_module
    from pkgutil import extend_path

    def rejoin(*packages: str) -> None:
        for package in map(import_module, packages):
            package.__path__ = extend_path(package.__path__, package.__name__)

    rejoin("importlib", "urllib")
    await import_module("micropip").install(f"emfs:/{name}", deps=False)
    rejoin("shx_core", "shx_core.analysis", "shx_core.packs", "shx_core.page")


gc.freeze()  # What is here now lasts, so a collection need not look at it.
js.understoryStarted(create_proxy(handle), create_proxy(install))

"""Serves the site from memory, on loopback."""

import os
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import MimeTypes
from pathlib import Path
from threading import Lock, Thread
from urllib.parse import unquote, urlsplit

from shx_core.cli.packs import examine
from shx_core.cli.site import Files, assemble, check_ids
from shx_core.errors import ShxError
from shx_core.model.pack import Pack
from shx_core.packs.files import search_folder
from shx_core.page.site import Settings

USUAL_PORT = 8642
"""Browsers keep saves by port, so it stays the same from one run to the next where it can."""

_TYPES = MimeTypes()  # Python's own table, not the system's, which may be wrong about .js.


class _Site:
    """Assembled again whenever a file of the designer's packs has changed."""

    def __init__(self, shell: Files, packs: Sequence[str]) -> None:
        self._shell, self._paths, self._lock = shell, packs, Lock()
        self._good: dict[str, Pack] = {}
        self._stamp: object = None
        self._files: Files = {}

    def files(self) -> Files:
        with self._lock:
            stamp = [_stamp_of(Path(path)) for path in self._paths]
            if stamp != self._stamp:
                self._stamp, self._files = stamp, self._assemble()
            return self._files

    def _assemble(self) -> Files:
        faults = [fault for path in self._paths for fault in self._reload(path)]
        if faults:
            print(*faults, sep="\n", flush=True)
        settings = Settings(faults=faults if self._paths else None)
        return assemble(self._shell, self._good.values(), settings)

    def _reload(self, path: str) -> list[str]:
        """Returns the pack's faults. Until it loads, the last draft that did is served."""
        try:
            pack, faults = examine(path)
            if pack:
                check_ids((self._good | {path: pack}).values())
                self._good[path] = pack
        except ShxError as error:
            if not self._files:
                raise
            return [str(error)]
        return list(map(str, faults))


class _Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # On Windows it would share a port that is in use.


def serve(shell: Files, packs: Sequence[str], port: int | None, *, open_browser: bool) -> None:
    site = _Site(shell, packs)
    site.files()

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self) -> bytes:
            name = unquote(urlsplit(self.path).path).removeprefix("/") or "index.html"
            content = site.files().get(name)
            self.send_response(HTTPStatus.NOT_FOUND if content is None else HTTPStatus.OK)
            self.send_header(
                "Content-Type", _TYPES.guess_type(name)[0] or "application/octet-stream"
            )
            self.send_header("Content-Length", str(len(content or b"")))
            self.send_header("Cache-Control", "no-cache")
            self.end_headers()
            return content or b""

        def do_GET(self) -> None:
            with suppress(ConnectionError):
                self.wfile.write(self.do_HEAD())

        def log_message(self, *_: object) -> None:
            pass

    try:
        server = _Server(("127.0.0.1", USUAL_PORT if port is None else port), Handler)
    except OSError as error:
        if port is not None:
            raise ShxError(f"Cannot serve on port {port}: {error.strerror}.") from error
        server = _Server(("127.0.0.1", 0), Handler)
    with server:
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Understory is at {address} (Ctrl+C stops it)", flush=True)
        if open_browser:
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.serve_forever()


def _stamp_of(pack: Path) -> object:
    """It differs after any edit to a pack's file, or to those in its folder."""
    found = search_folder(pack)
    return found.skipped, {file: _changed(file) for file in (pack, *found.files.values())}


def _changed(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:  # An editor that saves by replacing the file.
        return None
    return status.st_mtime_ns, status.st_size

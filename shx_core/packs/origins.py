"""Finds the file and the line where a part of a pack was written. `tomllib` keeps neither."""

import re
import tomllib
from collections.abc import Iterator, Mapping

from shx_core.errors import FieldPath

TEXT_OR_NOTE = (
    r'"""(?:[^"\\]++|\\.|"{1,2}+(?!"))*+"{0,5}|"(?:[^"\\\n]++|\\.)*+"?|#[^\n]*+'
    r"|'{3}(?:[^']++|'{1,2}+(?!'))*+'{0,5}|'[^'\n]*+'?"
)

_TOKEN = re.compile(TEXT_OR_NOTE + r"""|[][{}=,.\n]|[^][{}=,.\s"'#]++""", re.DOTALL)


class Origins:
    """A pack's files, and which of them each top-level key and each entry of a list came from."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self.texts = texts
        self.files: dict[FieldPath, tuple[str, FieldPath]] = {}
        """From a path in the pack, to a file and the same path within that file."""
        self._lines: dict[str, dict[FieldPath, int]] = {}

    def __call__(self, path: FieldPath) -> tuple[str, int]:
        file, within = self.within(path)
        return (file, self.line(file, within)) if file else ("", 0)

    def within(self, path: FieldPath) -> tuple[str, FieldPath]:
        """The file that holds this part of the pack, if one does, and its path in that file."""
        start = path[:2] if path[:2] in self.files else path[:1]
        file, within = self.files.get(start, ("", start))
        return file, within + path[len(start) :]

    def joined(self, file: str, within: FieldPath) -> FieldPath:
        """The other way about."""
        places = (path for path, origin in self.files.items() if origin == (file, within[:2]))
        return next(places, within[:2]) + within[2:]

    def line(self, file: str, path: FieldPath) -> int:
        """What is not written is placed at the nearest thing around it that is."""
        if file not in self._lines:
            self._lines[file] = _Scan(self.texts[file]).lines
        while path and path not in self._lines[file]:
            path = path[:-1]
        return self._lines[file].get(path, 0)


class _Scan:
    """The first line of each key and each entry of an array, in text that is valid TOML."""

    def __init__(self, text: str) -> None:
        self.lines: dict[FieldPath, int] = {}
        self._line = 1
        self._tokens = self._read(text)
        self._counts: dict[FieldPath, int] = {}
        table: FieldPath = ()
        for token in self._tokens:
            if token == "[":
                table = self._heading()
            elif token != "\n":
                self._pair(table, token)
            while token != "\n":  # The rest of the line, such as a number's decimals.
                token = next(self._tokens, "\n")

    def _read(self, text: str) -> Iterator[str]:
        for token in _TOKEN.findall(text):
            if not token.startswith("#"):
                yield token
            self._line += token.count("\n")

    def _heading(self) -> FieldPath:
        first = next(self._tokens)
        path = self._key((), next(self._tokens) if first == "[" else first)
        if first == "[":
            self._counts[path] = self._counts.get(path, 0) + 1
            path = self._within(path)
            self.lines[path] = self._line
        return path

    def _within(self, path: FieldPath) -> FieldPath:
        """A list of tables stands for its latest entry."""
        return (*path, self._counts[path] - 1) if path in self._counts else path

    def _key(self, path: FieldPath, token: str) -> FieldPath:
        while token not in ("=", "]"):
            if token != ".":
                key = tomllib.loads(f"key={token}")["key"] if token[0] in "\"'" else token
                path = (*self._within(path), key)
                self.lines.setdefault(path, self._line)
            token = next(self._tokens)
        return path

    def _pair(self, table: FieldPath, token: str) -> None:
        path = self._key(table, token)
        if (opening := next(self._tokens)) in ("[", "{"):
            self._collection(path, opening)

    def _collection(self, path: FieldPath, opening: str) -> None:
        index, fresh = 0, True
        while (token := next(self._tokens)) not in ("]", "}"):
            if token == ",":
                index, fresh = index + 1, True
            elif fresh and token != "\n":
                fresh = False
                if opening == "{":
                    self._pair(path, token)
                else:
                    self.lines[(*path, index)] = self._line
                    if token in ("[", "{"):
                        self._collection((*path, index), token)

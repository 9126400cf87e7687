"""The page's types, from the annotations of the desks in `shx_core/page/`."""

import inspect
import json
import pkgutil
from collections.abc import Mapping, Sequence
from enum import StrEnum
from importlib import import_module
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from shx_core import page

_HEAD = "// Written by `python build.py generate`, from `shx_core/page/`. Do not edit it.\n"
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def bridge_types() -> str:
    writer = _Writer()
    names = (module.name for module in pkgutil.iter_modules(page.__path__))
    operations = [
        f'  "{name.removesuffix("_desk")}.{operation}": {writer.operation(method)};\n'
        for name in sorted(name for name in names if name.endswith("_desk"))
        for operation, method in vars(type(import_module(f"{page.__name__}.{name}").DESK)).items()
        if not operation.startswith("_")
    ]
    declared = (text for _, text in sorted(writer.declared.items()))
    table = f"export interface Operations {{\n{''.join(operations)}}}\n"
    return "\n".join([_HEAD, "/** Each one's arguments, and its answer. */\n" + table, *declared])


class _Writer:
    def __init__(self) -> None:
        self.declared: dict[str, str] = {}
        self._owners: dict[str, type] = {}

    def operation(self, method: Any) -> str:
        hints, parameters = get_type_hints(method), inspect.signature(method).parameters
        answer = self.type(hints.pop("return"))
        optional = [name for name, each in parameters.items() if each.default is not each.empty]
        arguments = "; ".join(
            f"{name}{'?' * (name in optional)}: {self.type(hint)}" for name, hint in hints.items()
        )
        return (
            f"[{{ {arguments} }}, {answer}]" if arguments else f"[Record<string, never>, {answer}]"
        )

    def type(self, hint: Any) -> str:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin in (Union, UnionType):
            return " | ".join(map(self.type, arguments))
        if origin is tuple:
            return f"[{', '.join(map(self.type, arguments))}]"
        if origin in (list, Sequence):
            each = self.type(arguments[0])
            return f"({each})[]" if " | " in each else f"{each}[]"
        if origin in (dict, Mapping):
            return "object" if arguments[1] is Any else f"Record<string, {self.type(arguments[1])}>"
        return _PLAIN.get(hint) or self._named(hint)

    def _named(self, hint: Any) -> str:
        name: str = hint.__name__
        if self._owners.setdefault(name, hint) is not hint:
            raise TypeError(f"Two of the page's types are called {name}.")
        if name in self.declared:
            return name
        optional = getattr(hint, "__optional_keys__", ())
        if is_typeddict(hint):
            self.declared[name] = ""  # It may hold others of its own kind.
            fields = "".join(
                f"  {key}{'?' * (key in optional)}: {self.type(each)};\n"
                for key, each in get_type_hints(hint).items()
            )
            self.declared[name] = f"export interface {name} {{\n{fields}}}\n"
        elif issubclass(hint, StrEnum):
            self.declared[name] = f"export type {name} = {' | '.join(map(json.dumps, hint))};\n"
        else:
            raise TypeError(f"{hint} cannot cross the bridge. Make it a TypedDict.")
        return name

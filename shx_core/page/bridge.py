"""The only door for the page: JSON text in, JSON text out.

A request is `{"op": "desk.operation", ...arguments}`. The answer is `{"ok": value}`, or
`{"error": {"message": ...}}` for anything that the player should be told of. Each desk is imported
when it is first asked for, so that the page starts sooner. Every public method of a desk is an
operation, and its annotations are the page's types.
"""

import json
from functools import cache
from importlib import import_module

from shx_core.errors import MissingPack, PackError, ShxError


def handle(request: str) -> str:
    arguments = json.loads(request)
    desk, operation = arguments.pop("op").split(".")
    try:
        answer = {"ok": getattr(_desk(desk), operation)(**arguments)}
    except MissingPack as error:
        missing = {"id": error.pack, "edition": error.edition}
        answer = {"error": {"message": str(error), "missing": missing}}
    except PackError as error:
        from shx_core.page.data import fault_json  # noqa: PLC0415

        faults = list(map(fault_json, error.faults))
        answer = {"error": {"message": "This pack has faults.", "faults": faults}}
    except ShxError as error:
        answer = {"error": {"message": str(error)}}
    return json.dumps(answer, separators=(",", ":"))


@cache
def _desk(name: str) -> object:
    desk: object = import_module(f"shx_core.page.{name}_desk").DESK
    return desk

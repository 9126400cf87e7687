"""Puts the built shell and the packs into the desktop wheel."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ShellHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from tools.environment import ROOT, install_node_packages  # noqa: PLC0415
        from tools.shell import build_shell  # noqa: PLC0415

        install_node_packages()
        build_data["force_include"] |= {
            str(build_shell()): "shx_core/shell",
            str(ROOT / "content"): "shx_core/content",
        }

"""Writes the files that follow from the core's declarations. A test fails while one is stale."""

from pathlib import Path

from tools.docs import filled
from tools.environment import ROOT
from tools.generate.bridge_types import bridge_types
from tools.generate.reference import reference_tables


def generated() -> dict[Path, str]:
    reference = ROOT / "docs" / "pack-reference.md"
    return {
        ROOT / "web" / "engine" / "types.ts": bridge_types(),
        reference: filled(reference.read_text("utf-8"), reference_tables()),
    }


def main() -> None:
    for file, text in generated().items():
        file.write_text(text, "utf-8", newline="\n")
        print(f"Wrote {file.relative_to(ROOT)}")

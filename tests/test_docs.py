"""The examples in the docs are run."""

import doctest
import re
import shlex

import pytest

import shx_core as shx
from shx_core.cli.main import main
from shx_core.packs.art import ART_WORDS, GLYPHS
from shx_core.packs.phrases import Aim, Do, Fights, Has
from tests.helpers import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def blocks(name, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page(name))


def test_the_python_examples():
    results = doctest.testfile(
        str(ROOT / "docs" / "python.md"), module_relative=False, encoding="utf-8"
    )
    assert (results.failed, bool(results.attempted)) == (0, True)
    assert [name for name in shx.__all__ if name not in page("python.md")] == []


@pytest.mark.parametrize("name", ["making-packs.md", "rules.md"])
def test_the_commands_print_what_is_shown(name, tmp_path, monkeypatch, capsys):
    (tmp_path / "attic.toml").write_text("\n".join(blocks("making-packs.md", "toml")), "utf-8")
    monkeypatch.chdir(tmp_path)
    [session] = blocks(name, "console")
    for example in session.split("$ shx ")[1:]:
        command, _, shown = example.partition("\n")
        assert (main(shlex.split(command)), capsys.readouterr().out) == (0, shown)


def test_the_example_save_opens():
    [save] = blocks("formats.md", "json")
    assert shx.load_game(save).view().turn == 1


def test_the_reference_has_every_phrase_field_and_art_word():
    readers = "".join(
        (ROOT / "shx_core" / "packs" / f).read_text("utf-8") for f in ("reader.py", "cards.py")
    )
    fields = re.findall(r'(?:fields|top)\.\w+\(\s*"(\w+)"', readers)
    words = [
        *Do,
        *Has,
        *Aim,
        *Fights,
        *GLYPHS,
        *fields,
        *(w for some in ART_WORDS.values() for w in some),
    ]
    reference = page("pack-reference.md")
    assert [w for w in words if not re.search(rf"[`\[]{re.escape(w)}[`\].]", reference)] == []


@pytest.mark.parametrize("file", PAGES, ids=lambda file: file.name)
def test_links_between_pages_lead_somewhere(file):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", file.read_text("utf-8"))
    assert [target for target in targets if not (file.parent / target).exists()] == []

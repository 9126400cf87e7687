"""The examples in the docs are run."""

import doctest
import re
import shlex

import pytest

import shx_core as shx
from shx_core.cli.main import main
from tests.helpers import ROOT
from tools.generate import generated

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
    monkeypatch.chdir(tmp_path)
    main(["new", "my-pack"])
    (tmp_path / "my-pack/more.toml").write_text(
        "\n".join(blocks("making-packs.md", "toml")), "utf-8"
    )
    capsys.readouterr()
    [session] = blocks(name, "console")
    for example in session.split("$ shx ")[1:]:
        command, _, shown = example.partition("\n")
        assert (main(shlex.split(command)), capsys.readouterr().out) == (0, shown)


def test_the_example_save_opens():
    [save] = blocks("formats.md", "json")
    assert shx.load_game(save).view().turn == 1


def test_the_reference_and_the_pages_types_are_not_stale():
    stale = [file.name for file, text in generated().items() if file.read_text("utf-8") != text]
    assert stale == [], "run: python build.py generate"


@pytest.mark.parametrize("file", PAGES, ids=lambda file: file.name)
def test_links_between_pages_lead_somewhere(file):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", file.read_text("utf-8"))
    assert [target for target in targets if not (file.parent / target).exists()] == []

import json
import subprocess
import sys
import zipfile

import pytest

import shx_core as shx
from shx_core.cli import site
from shx_core.cli.main import main
from tests.helpers import ROOT, STARTER, play


@pytest.fixture
def run(capsys):
    def run(*words):
        code = main([str(word) for word in words])
        return code, *capsys.readouterr()

    return run


def as_json(run, *words):
    code, out, _ = run(*words, "--json")
    assert code == 0
    return json.loads(out)


def test_odds(run):
    assert as_json(run, "odds", "shx", "--cr", 9, "--bonus", 2) == {
        "success": "7/12",
        "failure": "5/12",
    }
    assert as_json(run, "odds", "shx", "--partial-on-tie")["partial"] == "1/9"
    assert as_json(run, "odds", "eyes", "--bonus", 4)["triumph"] == "1/40"


def test_replay_takes_a_file_or_a_link(run, tmp_path):
    game = shx.new_game("forest", seed="moss")
    play(game)
    (tmp_path / "game.json").write_text(game.save(), "utf-8-sig")
    for source in tmp_path / "game.json", f"https://example.org/{game.link('watch')}":
        told = as_json(run, "replay", source)
        assert (told["seed"], told["turn"]) == ("moss", game.view().turn)
        assert told["result"] == game.view().result._asdict()
        assert game.journal() in run("replay", source)[1]


def test_a_new_pack_checks_and_a_faulty_one_exits_1(run, tmp_path):
    assert run("new", tmp_path / "mine")[0] == 0
    assert as_json(run, "check", tmp_path / "mine")["counts"]["discoveries"] == 6
    (tmp_path / "mine" / "cards.toml").unlink()
    code, out, _ = run("check", tmp_path / "mine", "--json")
    assert (code, json.loads(out)["ok"], len(json.loads(out)["faults"])) == (1, False, 12)


def test_the_built_in_packs_check(run, pack):
    assert as_json(run, "check", pack.id)["ok"]


def shx_process(*words):
    command = [sys.executable, "-m", "shx_core", *map(str, words), "--json"]
    return json.loads(subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout)


def test_simulate_gives_the_same_figures_for_the_same_seed():
    first, again, other = (
        shx_process("simulate", "--pack", STARTER, "--games", 30, "--seed", seed) for seed in "aab"
    )
    assert first == again
    assert first["mean_score"] != other["mean_score"]
    assert sum(first["endings"].values()) == first["games"] == 30


def test_balance_takes_a_path():
    assert len(shx_process("balance", STARTER, "--games", 2)["rows"]) == 9


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "COMMAND"),
        (["odds", "shx", "--cr", "nine"], "--cr"),
        (["replay", "missing.json"], "no file called missing.json"),
        (["replay", "#watch=aeba"], "cut short"),
        (["replay", ROOT], "directory"),
        (["check", "swamp"], "no pack called “swamp”"),
        (["simulate", "--pack", "forest", "--games", "0"], "--games"),
        (["simulate", "--pack", "forest", "--difficulty", "x"], "no difficulty"),
        (["new", ROOT], "not empty"),
    ],
)
def test_bad_input_exits_2_with_one_line(run, words, cause):
    code, out, err = run(*words)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.fixture
def shell(monkeypatch):
    files = {"index.html": b"{{site}}\n{{preview}}", "sw.js": b"", "embed.js": b""}
    monkeypatch.setattr(site, "built_shell", lambda: files)


@pytest.mark.usefixtures("shell")
def test_export_writes_a_zip_with_your_pack_and_settings(run, tmp_path):
    url = "https://example.org/game/"
    run("export", tmp_path / "a.zip", "--pack", STARTER, "--share-url", url, "--save-key", "k")
    settings, preview = zipfile.ZipFile(tmp_path / "a.zip").read("index.html").decode().split("\n")
    settings = json.loads(settings)
    assert (settings["packs"][0]["id"], settings["shareUrl"], settings["saveKey"]) == (
        "sea-caves",
        url,
        "k",
    )
    assert preview == f"{url}preview.jpg"


@pytest.mark.usefixtures("shell")
def test_export_replaces_only_an_earlier_export(run, tmp_path):
    assert [run("export", tmp_path / "site")[0] for _ in range(2)] == [0, 0]
    (tmp_path / "index.html").write_text("mine")
    assert run("export", tmp_path)[0] == 2
    assert (tmp_path / "index.html").read_text() == "mine"

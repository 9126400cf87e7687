import json
import os
import re
import shlex
import subprocess
import sys
import time
import zipfile

import pytest

import shx_core as shx
from shx_core.analysis.par import par_of
from shx_core.cli import server, site
from shx_core.cli.main import main
from shx_core.cli.workers import on_every_core
from shx_core.version import VERSION
from tests.helpers import INPUTS, ROOT, STARTER, WRECK, play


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
    for source in (
        tmp_path / "game.json",
        f"https://example.org/{game.link('watch')}",
        game.link().partition("=")[2],
    ):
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


@pytest.mark.parametrize("name", ["forest", "my pack", "it's", "./-x"])
def test_the_command_that_new_suggests_checks_the_new_pack(run, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    _, *words = shlex.split(run("new", name)[1].splitlines()[1])
    assert as_json(run, *words)["id"] == "sea-caves"


def test_a_built_in_name_that_hides_a_folder_says_so(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("new", "ruins")
    assert "write ./ruins" in run("check", "ruins")[2]


def test_a_folder_that_cannot_be_read_is_a_fault_though_the_pack_opens(run, tmp_path, monkeypatch):
    def scandir(path, ordinary=os.scandir):
        if str(path).endswith("more"):
            raise PermissionError(13, "Permission denied", path)
        return ordinary(path)

    run("new", tmp_path)
    (tmp_path / "more").mkdir()
    monkeypatch.setattr(os, "scandir", scandir)
    assert run("check", tmp_path)[:2] == (
        1,
        "more: This was left out of the pack: Permission denied.\n",
    )
    assert shx.load_pack(tmp_path).id == "sea-caves"


@pytest.mark.usefixtures("shell")
@pytest.mark.parametrize(
    ("file", "place"),
    [
        ("dead-at-the-start.toml", "difficulty “n”"),
        ("endless-item.toml", "item “biscuit”"),
        ("fatal-14th-difficulty.toml", "difficulty “d13”"),
    ],
)
def test_what_check_refuses_is_not_exported_and_still_opens(run, tmp_path, file, place):
    checked, exported = (
        run("check", INPUTS / file),
        run("export", tmp_path / "a", "--pack", INPUTS / file),
    )
    assert (checked[0], exported[0], checked[1]) == (1, 1, exported[2])
    assert re.match(rf"{file}:\d+: {place}", checked[1])
    assert not (tmp_path / "a").exists()
    assert shx.load_game(shx.new_game(INPUTS / file).save()).pack.id == "sea-caves"


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"shx {VERSION}\n"


def test_a_worker_that_dies_stops_the_run():
    with pytest.raises(shx.ShxError, match="worker was stopped"):
        list(on_every_core(os._exit, [1] * 9))


def test_ctrl_c_while_the_game_is_being_imported_is_quiet():
    script = """import sys
class Interrupt:
    def find_spec(name, *_):
        if name == "shx_core.rules":
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupt)
from shx_core.cli.main import main
sys.exit(main(["odds", "eyes"]))"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


@pytest.mark.usefixtures("shell")
def test_an_edit_that_gives_two_served_packs_one_id_is_shown_as_a_fault(run, tmp_path):
    run("new", tmp_path)
    file = tmp_path / "pack.toml"
    same = file.read_text()
    file.write_text(same.replace('"sea-caves"', '"other"'))
    served = server._Site(site.built_shell(), [str(STARTER), str(tmp_path)])
    assert b'"faults":[]' in served.files()["index.html"]
    file.write_text(same)
    assert b"the same id" in served.files()["index.html"]


@pytest.mark.usefixtures("shell")
def test_a_served_pack_is_read_again_when_its_picture_changes(run, tmp_path):
    run("new", tmp_path)
    cards, picture = tmp_path / "cards.toml", tmp_path / "mine.png"
    line = b'picture = { file = "mine.png", alt = "Mine" }\nart ='
    cards.write_bytes(cards.read_bytes().replace(b"art =", line, 1))
    picture.write_bytes(b"no picture")
    served = server._Site(site.built_shell(), [str(tmp_path)])
    assert b"A picture is a PNG" in served.files()["index.html"]
    picture.write_bytes((ROOT / "web/static/icon-192.png").read_bytes())
    assert b'"faults":[]' in served.files()["index.html"]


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
    assert len(shx_process("balance", STARTER, "--games", 2)["rows"]) == 12


def test_coverage_has_every_card_option_thread_and_ending():
    met = shx_process("coverage", WRECK, "--games", 4, "--bot", "turn-at-4")
    assert met["cards"].keys() == shx.load_pack(WRECK).cards.keys()
    assert met["threads"]["octopus"]["started"] >= met["threads"]["octopus"]["ended"] > 0
    assert "barman/air" in met["options"]
    assert sum(share for id, share in met["endings"].items() if "/" not in id) == 1


@pytest.mark.parametrize("source", ["wreck", "Forest"])
def test_a_new_pack_can_start_from_another(run, tmp_path, source):
    assert run("new", tmp_path, "--from", source)[0] == 0
    assert as_json(run, "check", tmp_path)["id"] == source.lower()
    code, _, said = run("new", tmp_path / "next", "--from", "swamp")
    assert (code, "caves, wreck" in said, (tmp_path / "next").exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "COMMAND"),
        (["odds", "shx", "--cr", "nine"], "--cr"),
        (["replay", "missing.json"], "no file called missing.json"),
        (["replay", "nope"], "no file called nope"),
        (["replay", "games/a-long-name-for-a-saved-game"], "no file called games/"),
        (
            ["serve", "--no-browser", "--pack", STARTER, "--pack", INPUTS / "endless-item.toml"],
            "same id",
        ),
        (["replay", "#watch=aeba"], "cut short"),
        (["replay", ROOT], "directory"),
        (["check", "swamp"], "no pack called “swamp”"),
        (["simulate", "--pack", "forest", "--games", "0"], "--games"),
        (["simulate", "--pack", "forest", "--difficulty", "x"], "no difficulty"),
        (["new", ROOT], "not empty"),
    ],
)
@pytest.mark.usefixtures("shell")
def test_bad_input_exits_2_with_one_line(run, words, cause):
    code, out, err = run(*words)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.fixture
def shell(monkeypatch):
    files = {"index.html": b"{{site}}\n{{preview}}", "sw.js": b"", "embed.js": b""}
    files["understory.html"] = b""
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
@pytest.mark.parametrize(
    ("url", "preview"),
    [
        ("https://me.example/understory", "preview.jpg"),
        ("https://me.example/game/index.html?a=b/", "https://me.example/game/preview.jpg"),
        ("https://me.example", "https://me.example/preview.jpg"),
    ],
)
def test_the_preview_is_not_sought_beside_a_page_that_only_frames_the_game(
    run, tmp_path, url, preview
):
    run("export", tmp_path, "--share-url", url)
    assert (tmp_path / "index.html").read_text().splitlines()[1] == preview


@pytest.mark.usefixtures("shell")
def test_the_files_of_a_zip_are_dated_when_it_is_made(run, tmp_path):
    before = time.localtime(time.time() - 2)[:6]
    run("export", tmp_path / "a.zip")
    members = zipfile.ZipFile(tmp_path / "a.zip").infolist()
    assert all(before <= member.date_time for member in members)
    assert {member.external_attr >> 16 for member in members} == {0o644}


@pytest.mark.usefixtures("shell")
def test_export_counts_the_files_that_it_writes(run, tmp_path):
    told = as_json(run, "export", tmp_path / "a.zip")
    assert told["files"] == len(zipfile.ZipFile(tmp_path / "a.zip").namelist())


@pytest.mark.usefixtures("shell")
def test_export_replaces_only_an_earlier_export(run, tmp_path):
    assert [run("export", tmp_path / "site")[0] for _ in range(2)] == [0, 0]
    (tmp_path / "index.html").write_text("mine")
    assert run("export", tmp_path)[0] == 2
    assert (tmp_path / "index.html").read_text() == "mine"


def test_review(run):
    file = INPUTS / "lost-from-97-percent.json"
    found = as_json(run, "review", file)
    assert (found["score"], found["result"]["ending"], len(found["decisions"])) == (0, "x", 3)
    assert found["expected"] == shx.load_game(file.read_text()).pack.difficulties["normal"].par
    assert found["choice"] < 0
    assert found["loss"] in run("review", file)[1]
    assert run("review", "nope")[0] == 2


def test_schema(run):
    code, out, _ = run("schema")
    assert (code, json.loads(out)) == (0, as_json(run, "schema"))
    assert json.loads(out)["properties"]["bid_worth"]["maximum"] == 4


@pytest.mark.parametrize("one_file", [False, True])
def test_par_is_written_once_and_goes_stale_with_the_edition(run, tmp_path, one_file):
    run("new", tmp_path / "caves")
    pack, edited = tmp_path / "caves", tmp_path / "caves" / "pack.toml"
    if one_file:
        text = edited.read_text("utf-8") + (pack / "cards.toml").read_text("utf-8")
        pack = edited = tmp_path / "caves.toml"
        pack.write_text(text, "utf-8-sig", newline="\r\n")
    for games in 2, 4:
        written = as_json(run, "par", pack, "--games", games)
    measured = as_json(run, "simulate", "--pack", pack, "--games", 4)["mean_score"]
    assert par_of(shx.load_pack(pack), "normal") == written["scores"]["normal"] == round(measured)
    assert as_json(run, "check", pack)["warnings"] == []

    edited.write_bytes(edited.read_bytes().replace(b"points = 12", b"points = 13"))
    [warning] = as_json(run, "check", pack)["warnings"]
    assert f"measured on edition {written['edition']}" in warning
    assert par_of(shx.load_pack(pack), "normal") == 0


def test_par_is_not_written_into_a_built_in_pack(run):
    code, _, error = run("par", "forest")
    assert (code, "Cannot write into forest" in error) == (2, True)

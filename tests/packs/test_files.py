import io
import zipfile

import pytest

import shx_core as shx
from shx_core import PackError
from shx_core.cli.main import main as command
from shx_core.packs.edition import edition_of
from shx_core.packs.files import load_files
from tests.helpers import INPUTS, STARTER

FILES = {name: (STARTER / name).read_bytes() for name in ("pack.toml", "cards.toml")}
WHOLE = b"".join(FILES.values())


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return {"pack.zip": data.getvalue()}


AS_SAVED = {
    "one file": {"caves.toml": WHOLE},
    "Notepad": {"CAVES.TOML": b"\xef\xbb\xbf" + WHOLE.replace(b"\n", b"\r\n")},
    "many stops": {"a.toml": (INPUTS / "prose-with-many-stops.toml").read_bytes()},
    "loose names": {"a.toml": WHOLE.replace(b'skill = "swimming"', b'skill = "  SWIMMING "')},
    "loose effects": {"a.toml": WHOLE.replace(b'"health -1"', '"Health − 1"'.encode())},
    "a Mac's zip": zipped(
        {f"My Pack/{name}": content for name, content in FILES.items()}
        | {"__MACOSX/My Pack/._pack.toml": b"\0\5", "My Pack/.DS_Store": b"\0"}
    ),
}


@pytest.mark.parametrize("how", AS_SAVED)
def test_files_as_people_save_them_load_the_same(how):
    assert edition_of(load_files(AS_SAVED[how])) == edition_of(shx.load_pack(STARTER))


def test_a_file_that_is_skipped_is_named_whether_or_not_the_rest_loads(tmp_path, capsys):
    (tmp_path / "pack.toml").write_bytes(FILES["pack.toml"])
    (tmp_path / "cards.toml.txt").write_bytes(FILES["cards.toml"])
    for status in 1, 0:
        assert command(["check", str(tmp_path)]) == status
        assert "cards.toml.txt: This was left out" in "".join(capsys.readouterr())
        (tmp_path / "cards.toml").write_bytes(FILES["cards.toml"])


def test_a_sound_zip_alone_in_a_folder_is_not_called_damaged(tmp_path):
    (tmp_path / "pack.zip").write_bytes(zipped(FILES)["pack.zip"])
    assert shx.load_pack(tmp_path / "pack.zip").id == "sea-caves"
    with pytest.raises(PackError, match=r"no \.toml file here"):
        shx.load_pack(tmp_path)


REFUSED = {
    "not UTF-8": {"a.toml": 'name = "Café"'.encode("cp1252")},
    "UTF-8 as the encoding": {"a.toml": WHOLE.decode().encode("utf-16")},
    "does not end in .txt": {"pack.toml.txt": WHOLE},
    "line endings": {"a.toml": WHOLE.replace(b"\n", b"\r")},
    "backticks": {"a.toml": b"```toml\n" + WHOLE + b"```"},
    "damaged": {"pack.zip": zipped(FILES)["pack.zip"][:-30]},
    "too large": zipped({"a.toml": b" " * 50_000_000}),
    "the most is 500": {f"{number}.toml": b"" for number in range(501)},
    "already set in": FILES | {"copy.toml": FILES["pack.toml"]},
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_read_names_its_cause(cause):
    with pytest.raises(PackError, match=cause):
        load_files(REFUSED[cause])

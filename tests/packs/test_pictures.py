import struct

import pytest

import shx_core as shx
from shx_core.cli.site import read_folder
from shx_core.packs.edition import edition_of
from shx_core.packs.files import load_files
from tests.helpers import ROOT, STARTER

PNG, JPEG = ((ROOT / "web/static" / name).read_bytes() for name in ("icon-192.png", "preview.jpg"))
WEBP = b"RIFF\0\0\0\0WEBPVP8L\0\0\0\0\x2f" + struct.pack("<I", 9 | 9 << 14)


def illustrated(content, name="art/mine.png", cards=1):
    files = read_folder(STARTER)
    line = b'picture = { file = "mine.png", alt = "Mine" }\nart ='
    files["cards.toml"] = files["cards.toml"].replace(b"art =", line, cards)
    return load_files(files | {name: content})


@pytest.mark.parametrize(
    ("content", "kind"), [(PNG, "png"), (JPEG, "jpeg"), (WEBP, "webp")], ids=len
)
def test_a_picture_is_known_by_its_bytes_travels_in_a_save_and_changes_no_edition(content, kind):
    pack = illustrated(content)
    carried = shx.load_game(shx.new_game(pack).save()).pack
    assert carried.cards["bottle"].picture.data.startswith(f"data:image/{kind};base64,")
    assert edition_of(pack) == edition_of(shx.load_pack(STARTER))


REFUSED = {
    "is a PNG": [b"<svg onload='x()'/>"],
    "2000 px": [PNG[:16] + struct.pack(">II", 30_000, 9) + PNG[24:]],
    "a JPEG": [JPEG[:40]],
    "200 kB": [PNG + bytes(200_000)],
    "over 2 MB": [PNG + bytes(190_000), "mine.png", 12],
    "no picture “mine.png”": [PNG, "other.png"],
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_picture_that_cannot_be_shown_is_one_fault(cause):
    with pytest.raises(shx.PackError, match=cause) as refusal:
        illustrated(*REFUSED[cause])
    assert len(refusal.value.faults) == 1

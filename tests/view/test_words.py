import shx_core as shx
from shx_core.view.words import phrase_tags


def test_an_effect_that_repeats_is_said_once():
    pack = shx.load_pack("forest")
    tags = phrase_tags(pack, pack.landmarks["cache"].effects)
    assert [tag.text for tag in tags] == ["gain Ration ×2", "+4 points"]

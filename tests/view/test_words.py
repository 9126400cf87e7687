import shx_core as shx
from shx_core.text import one
from shx_core.view.words import phrase_tags


def test_an_effect_that_repeats_is_said_once():
    pack = shx.load_pack("forest")
    tags = phrase_tags(pack, pack.landmarks["cache"].effects)
    assert [tag.text for tag in tags] == ["gain Ration ×2", "+4 points"]


def test_a_pack_s_own_noun_gets_its_article():
    assert [one("lot"), one("exhibit")] == ["a lot", "an exhibit"]

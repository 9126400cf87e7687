import shx_core as shx
from shx_core.text import one
from shx_core.view.epilogue import result_text
from shx_core.view.words import phrase_tags
from tests.helpers import first_step, walk


def test_an_effect_that_repeats_is_said_once():
    pack = shx.load_pack("forest")
    tags = phrase_tags(pack, pack.landmarks["cache"].effects)
    assert [tag.text for tag in tags] == ["gain Ration ×2", "+4 points"]


def test_a_pack_s_own_noun_gets_its_article():
    assert [one("lot"), one("exhibit")] == ["a lot", "an exhibit"]


def test_a_pack_s_own_word_keeps_its_capitals():
    words = {"gate": "airlock B", "hazard": "UV glare", "ring": "EVA zone"}
    game = first_step({"effects": ["hazard"]}, words=words)
    first = game.view().site
    walk(game).act(f"move:{first}")
    game.act("move:gate")
    assert "\n  UV glare\n" in game.journal()
    assert game.journal().endswith(": Airlock B")
    assert " EVA zone 1. " in result_text(game.view())

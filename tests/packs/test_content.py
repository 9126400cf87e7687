"""The built-in packs have what the game promises."""

import re
from collections import Counter

import pytest

import shx_core as shx
from shx_core.model.phrases import every_effect
from shx_core.packs.library import built_in_names
from tests.helpers import ROOT

SMALLER = {
    "discoveries": 54,
    "specimens": 22,
    "encounters": 54,
    "threads": 6,
    "abilities": 6,
    "backgrounds": 6,
    "items": 12,
    "contracts": 6,
    "mutations": 12,
}
LEAST = {
    "forest": {
        "discoveries": 108,
        "specimens": 44,
        "encounters": 96,
        "threads": 8,
        "abilities": 8,
        "backgrounds": 8,
        "items": 18,
        "contracts": 9,
        "mutations": 15,
    },
    "dungeon": SMALLER | {"foes": 12},
    "ruins": SMALLER,
}


def test_each_pack_has_its_counts(pack):
    assert {kind: min(pack.counts[kind], least) for kind, least in LEAST[pack.id].items()} == LEAST[
        pack.id
    ]


def test_every_card_is_short_and_its_own(pack):
    cards = pack.cards.values()
    assert [card.id for card in cards if len(card.text.split()) >= 60] == []
    assert [c.id for c in cards for each in c.variants if len(each.text.split()) >= 60] == []
    assert len({card.name for card in cards}) == len({card.text for card in cards}) == len(cards)
    plates = [str(card.art) for card in cards if card.discovery and card.art]
    assert len(set(plates)) == pack.counts["discoveries"]


def test_every_outcome_has_its_own_text(pack):
    challenges = [card.challenge for card in pack.cards.values() if card.challenge]
    texts = [outcome.text for each in challenges for outcome in each.outcomes.values()]
    assert all(texts)
    assert len(set(texts)) == len(texts)


def test_every_tool_and_skill_matters_on_several_cards(pack):
    cards = pack.cards.values()
    named = [option.needs for card in cards for option in card.options]
    for challenge in filter(None, (card.challenge for card in cards)):
        named += [challenge.skill, *challenge.items]
    tools = [
        item.id
        for item in pack.items.values()
        if item.kind == "gear" and not (item.use or item.perks or item.points)
    ]
    assert [id for id in (*tools, *pack.skills) if named.count(id) < 3] == []


def test_each_pack_remembers(pack):
    cards = pack.cards.values()
    variants, homeward = (36, 24) if pack.id == "forest" else (18, 18)
    heart = next(each.id for each in pack.landmarks.values() if each.heart)
    assert sum(bool(card.variants) for card in cards if card.ring) >= variants
    coming_home = [c for c in cards if c.ring and str(c.when).startswith("homeward")]
    assert len(coming_home) >= homeward
    assert len(pack.placed(heart)) == 3
    assert all(len(thread.endings) >= 2 for thread in pack.threads.values())
    assert set(Counter(each.family for each in pack.mutations.values()).values()) == {3}
    assert all(background.ability for background in pack.backgrounds.values())


def test_no_two_packs_move_alike():
    assert len({shx.load_pack(name).mover.moves for name in built_in_names()}) == 3


def test_about_a_quarter_of_the_ruins_challenges_are_optional():
    asked = [card.challenge for card in shx.load_pack("ruins").cards.values() if card.challenge]
    assert 0.2 <= sum(each.optional for each in asked) / len(asked) <= 0.3


def test_the_forest_is_varied():
    forest = shx.load_pack("forest")
    cards = forest.cards.values()
    plants = [card for card in cards if card.discovery]

    def verbs(card):
        outcomes = card.challenge.outcomes.values() if card.challenge else ()
        effects = [e for part in (card, *outcomes, *card.options) for e in part.effects]
        return {effect.form for effect in every_effect(effects)}

    assert sum(bool(verbs(plant) - {"points ±N", "sample"}) for plant in plants) >= 40
    assert sum(bool(card.options) for card in cards if card.ring and not card.discovery) >= 15
    assert sum("soon CARD" in verbs(card) for card in cards if card.ring) >= 6
    for key, least in ("habit", 6), ("leaf", 10), ("arrangement", 5):
        assert len({plant.art[key] for plant in plants}) >= least


def sources(folder, pattern):
    return "\n".join(file.read_text("utf-8") for file in (ROOT / folder).rglob(pattern))


@pytest.mark.parametrize("name", built_in_names())
def test_no_code_names_a_pack(name):
    code = sources("shx_core", "*.py") + sources("web", "*.ts") + sources("web", "*.css")
    assert not re.search(rf"[\"'.]{name}\b", code)


def test_everything_has_art_and_each_foe_mover_and_mutation_has_its_own(pack):
    cards, grown = pack.cards.values(), [*pack.mutations.values(), *pack.backgrounds.values()]
    assert [each.id for each in (*cards, *grown, pack.mover) if not each.art] == []
    assert len({str(each.art) for each in grown}) == len(grown)
    feared = [pack.mover, *(card for card in cards if card.foe)]
    assert len({each.art["subject"][0] for each in feared}) == len(feared)

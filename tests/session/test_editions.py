"""What was released opens in every later release."""

import json
import shutil

import pytest

import shx_core as shx
from shx_core.packs import library
from shx_core.packs.edition import edition_of
from shx_core.packs.reader import read_pack
from tests.helpers import ROOT, play
from tools.corpus import released
from tools.freeze import facts, freeze_editions

CORPUS = sorted(released.CORPUS.glob("*.json"))


@pytest.fixture
def content(tmp_path, monkeypatch):
    """A copy of `content/`, which stands in for the real one."""
    shutil.copytree(ROOT / "content", tmp_path / "content")
    monkeypatch.setattr(library, "content_folder", lambda: tmp_path / "content")
    library._built_in.cache_clear()
    yield tmp_path / "content"
    library._built_in.cache_clear()


def test_an_old_save_and_link_play_to_the_same_end_after_the_content_changes(content):
    game = shx.new_game("forest", seed="moss")
    play(game, most=12)
    stored = game.save(), game.link("continue")
    rest = play(game)
    freeze_editions()

    for file in (content / "forest").glob("*.toml"):
        file.write_text(file.read_text("utf-8").replace("rating = 9", "rating = 12"), "utf-8")
    library._built_in.cache_clear()
    assert edition_of(shx.load_pack("forest")) != edition_of(game.pack)

    for text in stored:
        old = shx.load_game(text)
        for action in rest:
            old.act(action)
        assert old.view() == game.view()


def test_no_frozen_edition_has_changed():
    frozen = library.frozen_editions()
    assert frozen
    for (name, edition), file in frozen.items():
        pack = read_pack(json.loads(file.read_bytes()))
        assert (pack.id, edition_of(pack)) == (name, edition)


def test_no_released_file_has_changed_or_gone_and_none_is_unlisted():
    assert released.present() == released.listed()


def test_the_packs_as_they_stand_are_frozen(pack):
    assert (pack.id, edition_of(pack)) in library.frozen_editions(), "run: python build.py freeze"


@pytest.mark.parametrize("file", CORPUS, ids=lambda file: file.stem)
def test_the_corpus_still_opens(file):
    corpus = json.loads(file.read_bytes())
    assert corpus["games"]
    for game in corpus["games"]:
        for text in game["texts"]:
            assert facts(shx.load_game(text)) == game["facts"]
    for table in corpus["tables"]:
        for text in table["texts"]:
            party = shx.load_table(text).party
            assert [
                [c.name, c.trackers.stamina, c.trackers.health, c.trackers.x] for c in party
            ] == table["party"]


def test_a_new_game_can_be_of_an_earlier_edition(content):
    released_save = shx.new_game("forest", seed="moss", edition="c178404aef").save()
    for file in (content / "forest").glob("*.toml"):
        file.write_text(file.read_text("utf-8").replace("rating = 9", "rating = 12"), "utf-8")
    library._built_in.cache_clear()
    assert shx.new_game("forest", seed="moss").save() != released_save
    assert shx.new_game("forest", seed="moss", edition=" C178404AEF").save() == released_save
    with pytest.raises(shx.MissingPack, match="77e22af2fc"):
        shx.new_game("forest", edition="77e22af2fc")


def test_each_par_was_measured_on_the_edition_that_ships(pack):
    assert pack.par_edition == edition_of(pack), f"run: shx par content/{pack.id}"


def test_every_released_id_is_still_valid_and_a_seed_keeps_its_map(pack):
    for name, edition in library.frozen_editions():
        if name == pack.id:
            old, new = (shx.new_game(name, seed="moss", edition=e) for e in (edition, None))
            for kind in "backgrounds", "talents", "contracts", "difficulties":
                assert getattr(old.pack, kind).keys() <= getattr(pack, kind).keys()
            assert ground(old) == ground(new)


def ground(game):
    """An edition may have other landmarks, on the same sites and paths."""
    sites, paths, *_ = game._session.state.world
    return [(s.id, s.ring, s.x, s.y, s.terrain) for s in sites.values()], paths

import textwrap
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

import shx_core as shx
from shx_core import SaveError
from shx_core.expedition import actions, legal
from shx_core.session.codes import LinkKind, read_link, write_link
from tests.helpers import play

SITE = "https://example.org/understory/"


@pytest.fixture(scope="module")
def game():
    game = shx.new_game("forest", seed="moss", outfit=shx.Outfit(name="Zoë"))
    play(game)
    return game


@pytest.mark.parametrize(
    ("name", "edition"),
    [("forest", "c178404aef"), ("dungeon", "77e22af2fc"), ("ruins", "76bfbeeb92")],
)
def test_a_finished_first_edition_game_of_thirty_turns_fits_in_300_characters(name, edition):
    seeds = (f"2026-12-{day}" for day in range(1000))
    games = (shx.new_game(name, seed=s, difficulty="easy", edition=edition) for s in seeds)
    game = next(game for game in games if play(game) and game.view().turn >= 30)
    assert game.view().result
    assert len(SITE + game.link("challenge")) <= 300


def test_a_long_game_with_a_long_name_and_seed_stays_under_400_characters(pack):
    outfit = shx.Outfit(name="Wilhelmina Featherstonehaugh")
    games = [shx.new_game(pack, seed=f"a picnic in June {n}", outfit=outfit) for n in range(12)]
    assert max(len(play(game)) for game in games) > 55
    assert max(len(SITE + game.link("challenge")) for game in games) < 400


VECTORS = {
    1: "#watch=aeaqaigbpbaev32zuk7aaaavaafwm33smvzxictxgiyqubtapejiwyu7rzww3tdk",
    2: "#watch=aiaqangbpbaev32zuk7aaaavaafwm33smvzxictxgiyquc6355mnrt4tfirw"
    "e4tuanihjyklrcyfsewrnj5jh22cv3x7w2gj",
}


@pytest.mark.parametrize("version", VECTORS)
def test_each_version_is_read_and_the_newest_is_written(version):
    game = shx.load_game(VECTORS[version])
    assert read_link(VECTORS[version]).version == version
    assert game._session.actions[:4] == ["move:1d", "move:1c", "move:2b", "roll:0:1"]
    assert game.link("watch") == VECTORS[2]


def test_a_link_does_not_depend_on_what_else_was_on_offer(game, monkeypatch):
    link, walks = game.link("watch"), legal._walks
    monkeypatch.setattr(legal, "_walks", lambda view: [actions.Use("map"), *walks(view)])
    assert shx.load_game(link).save() == game.save()
    assert game.link("watch") == link


MANGLINGS = {
    "whole": lambda link: link,
    "code alone": lambda link: link.partition("=")[2],
    "in a sentence": lambda link: f"Beat this! ({link}). See you, Z",
    "in brackets": lambda link: f"<{link}>",
    "in Markdown": lambda link: f"[my game]({link})",
    "shouted": str.upper,
    "escaped": lambda link: link.replace("#", "%23").replace("=", "%3D"),
    "behind a redirect": lambda link: f"https://example.com/r?url={quote(link, '')}&data=05",
    "wrapped": lambda link: "\r\n".join(textwrap.wrap(link, 40)),
    "quoted": lambda link: "> " + "\n> ".join(textwrap.wrap(link, 40)),
    "quoted-printable": lambda link: "=\r\n".join(textwrap.wrap(link.replace("=", "=3D"), 50)),
    "zero-width spaces": lambda link: "\u200b".join(textwrap.wrap(link, 9)),
    "tracked": lambda link: f"{link}?utm_source=chat",
    "after a result": lambda link: f"Understory\n●●●○○○ Ring 3. Home.\n{link}",
    "a code after a result": lambda link: f"●●○ Home at Bloom 1.\n{link.partition('#')[2]}",
}


@pytest.mark.parametrize("how", MANGLINGS)
@pytest.mark.parametrize("kind", ["watch", "challenge", "continue"])
def test_a_link_survives_chat_and_mail(game, kind, how):
    text = MANGLINGS[how](SITE + game.link(kind))
    assert read_link(text)[0] == kind
    assert shx.load_game(text).view() == game.view()


def test_a_cut_link_says_so(game):
    link = game.link("watch")
    for length in range(len("#watch="), len(link)):
        with pytest.raises(SaveError, match="cut short"):
            shx.load_game(link[:length])


def test_an_altered_link_never_opens(game):
    link = game.link("watch")
    for at in range(len("#watch="), len(link)):
        for letter in {"a", "7", "0"} - {link[at]}:
            with pytest.raises(SaveError, match=r"altered|cut short"):
                shx.load_game(link[:at] + letter + link[at + 1 :])


def test_a_challenge_cannot_be_relabelled(game):
    with pytest.raises(SaveError, match="altered"):
        shx.load_game(game.link("challenge").replace("challenge", "watch"))


@given(st.data())
def test_any_body_gives_a_game_or_a_save_error(game, data):
    body = bytearray(read_link(game.link("watch"))[1])
    at = data.draw(st.integers(0, len(body)))
    body[at : at + data.draw(st.integers(0, 4))] = data.draw(st.binary(max_size=4))
    try:
        assert (
            shx.load_game(
                write_link(LinkKind.WATCH, bytes(body), data.draw(st.sampled_from([1, 2])))
            ).pack.id
            == "forest"
        )
    except SaveError:
        return

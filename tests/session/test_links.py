import textwrap
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

import shx_core as shx
from shx_core import SaveError
from shx_core.session.codes import LinkKind, read_link, write_link
from tests.helpers import play

SITE = "https://example.org/understory/"


@pytest.fixture(scope="module")
def game():
    game = shx.new_game("forest", seed="moss", outfit=shx.Outfit(name="Zoë"))
    play(game)
    return game


def test_a_finished_game_of_thirty_turns_fits_in_300_characters(pack):
    games = (shx.new_game(pack, seed=f"2026-12-{day}", difficulty="easy") for day in range(1000))
    game = next(game for game in games if play(game) and game.view().turn >= 30)
    assert game.view().result
    assert len(SITE + game.link("challenge")) <= 300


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
        assert shx.load_game(write_link(LinkKind.WATCH, bytes(body))).pack.id == "forest"
    except SaveError:
        return

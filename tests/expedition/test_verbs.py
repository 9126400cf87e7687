"""A new verb is one class. These two are declared here, and nowhere else."""

import pickle

import pytest

import shx_core as shx
from shx_core.expedition.interpreter import MOST_CHAIN
from shx_core.model import phrases, tree
from shx_core.model.events import Changed
from shx_core.model.phrases import Effect, Trigger, Worth
from shx_core.packs.edition import edition_of
from shx_core.packs.schema.pack import json_schema
from shx_core.rules.trackers import Tracker
from shx_core.text import Tag
from tests.helpers import challenge, first_step, perked, play


@pytest.fixture
def new_verbs(monkeypatch):
    monkeypatch.setattr(phrases, "_VERBS", {kind: [*some] for kind, some in phrases._VERBS.items()})

    class Rest(Effect):
        """Spend an hour for each Stamina gained."""

        form = "rest N"

        def meaning(self):
            hours = tree.Add(tree.Value.HOUR, self.amount)
            return tree.All((hours, tree.Change(Tracker.STAMINA, self.amount)))

        def words(self, pack):
            return Tag(f"rest for {self.amount}")

        def worth(self, pack):
            return Worth(stamina=self.amount)

    class OnHurt(Trigger):
        """On losing Health."""

        form = "on hurt: EFFECTS"
        on = Changed

        def hears(self, event):
            return event.change.tracker is Tracker.HEALTH and event.change.made < 0

        def occasion(self, pack):
            return "each hurt"

        def often(self, pack):
            return 0.2


@pytest.mark.usefixtures("new_verbs")
def test_a_new_effect_and_trigger_are_read_shown_played_and_planned_for():
    game = first_step(challenge(failure=["health -2"], rating=18), **perked("on hurt: rest 2"))
    roll = next(action for action in game.view().actions if action.id == "roll:0:0")
    assert roll.stakes["failure"] == ("−2 Health", "Knack: rest for 2", "+2 Stamina")
    game.act(roll.id)
    assert (game.view().trackers, game.view().hour) == (shx.Trackers(6, 2), 3)
    assert "rest for 2" in game.journal()
    assert "on hurt: EFFECTS" in str(json_schema())
    play(game)
    assert game.view().result.ending == "home"


@pytest.mark.usefixtures("new_verbs")
def test_a_chain_of_triggers_is_bounded():
    build = perked("on hurt: health -1")
    build["background"][0] |= {"stamina": 2, "health": 6}
    assert first_step({"effects": "health -1"}, **build).view().trackers.health == 5 - MOST_CHAIN


def test_a_verb_that_leaves_out_its_worth_cannot_be_used():
    class Vague(Effect):
        def meaning(self):
            return tree.Count("vague")

        def words(self, pack):
            return Tag("something")

    with pytest.raises(TypeError, match="worth"):
        Vague()


def test_a_pack_can_be_sent_to_another_process(pack):
    play(shx.new_game(pack, seed="moss"), most=5)
    assert edition_of(pickle.loads(pickle.dumps(pack))) == edition_of(pack)

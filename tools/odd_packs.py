"""Valid packs made at random, which put every phrase in places that no author has tried."""

import re
from collections.abc import Iterable, Sequence
from itertools import product
from random import Random
from typing import Any, ClassVar

import shx_core.verbs  # noqa: F401 (declares them)
from shx_core.model.pack import USUAL_RINGS, MapStyle
from shx_core.model.phrases import Effect, Goal, Habit, Perk
from shx_core.model.resolution import Resolution, System

Data = dict[str, Any]

_NAMES = {
    "SKILL": ["craft", "nerve"],
    "TERRAIN": ["fen", "crag"],
    "ITEM": ["bread", "flask", "rope", "charm", "idol"],
    "CARD": ["echo-0", "echo-1"],
    "LANDMARK": ["well", "cairn"],
}
_SYSTEMS = (System.SHX, False), (System.SHX, True), (System.EYES, False)
HABITS = [verb.form for verb in Habit.verbs()]


def odd_pack(number: int) -> Data:
    """The same number gives the same pack. Systems and maps take turns."""
    return Author(number).pack()


class Author:
    format = 1
    names: ClassVar = _NAMES

    def __init__(self, number: int) -> None:
        self._number, self._whim = number, Random(number)
        self._resolution = Resolution(*_SYSTEMS[number % len(_SYSTEMS)])
        self._eyes = self._resolution.system is System.EYES
        self._rings = range(1, USUAL_RINGS + 1)
        self._out_of_fights = [v.form for v in self._verbs(Effect) if not v.only_in_fights]
        self._in_fights = [v.form for v in self._verbs(Effect) if v.in_rounds]
        self._perk_forms = [v.form for v in self._verbs(Perk)]

    def pack(self) -> Data:
        whim, maps = self._whim, list(MapStyle)
        abilities = _NAMES["SKILL"] + ["wits"] * self._eyes
        goals = [
            *(self._phrase(verb.form) for verb in self._verbs(Goal)),
            f"pass 2 in {abilities[-1]}",
        ]
        return {
            **named(f"odd-{self._number}"),
            "system": self._resolution.system.value,
            "partial_on_tie": self._resolution.partial_on_tie,
            "bid_worth": whim.randint(1, 2),
            "map": maps[self._number // 2 % len(maps)].value,
            "hazard": self._effects(),
            "supplies": ["bread", "bread", "flask"],
            "risk": {"start": whim.randint(1, 3), "hours": whim.randint(6, 12)},
            "guard": {"name": "Veil", "risk": whim.randint(1, 2), "price": self._effects()},
            "ring": [{"points": ring, "discovery": 3, "risk": ring // 5} for ring in self._rings],
            "skill": [named(id) for id in _NAMES["SKILL"]],
            "characteristic": [named("wits")] * self._eyes,
            "terrain": [
                named(id, skill=skill, discovery=whim.randint(-1, 1))
                for id, skill in zip(_NAMES["TERRAIN"], _NAMES["SKILL"], strict=True)
            ],
            "landmark": [
                *(named(id, ring=1, effects=self._effects()) for id in _NAMES["LANDMARK"]),
                named("heart", heart=True, effects=["points +9"]),
            ],
            "background": [self._background(health, abilities) for health in (3, 4, 5)],
            "talent": [named(f"talent-{n}", group="Gift", perks=self._perks()) for n in (0, 1)],
            "item": [
                named("bread", use=["stamina +2"]),
                named("flask", use=[self._phrase("health ±N"), self._phrase("next-roll ±N")]),
                named("rope"),
                named("charm", perks=self._perks()),
                named("idol", perks=self._perks(), use=["points +2", "check"]),
            ],
            "contract": [named(f"task-{n}", goal=goal, points=7) for n, goal in enumerate(goals)],
            "mutation": [
                named(f"change-{n}", effects=self._effects(), perks=self._perks()) for n in range(4)
            ],
            "surge": [
                named("surge", effects=["stamina +2"]),
                named("balm", effects=["health +2"]),
            ],
            "difficulty": [
                named("easy", effects=["ward 2", "gain charm"]),
                named("normal"),
                named("hard", effects=["x +1"], perks=self._perks()),
            ],
            "discovery": [
                self._card(f"find-{r}-{n}", r) for r, n in product(self._rings, range(2))
            ],
            "encounter": [
                *(self._card(f"meeting-{r}-{n}", r) for r, n in product(self._rings, range(3))),
                *(self._card(id, 0) for id in _NAMES["CARD"]),
                *(
                    named(f"to-{id}", text="…", ring=1, effects=[f"echo {id}"])
                    for id in _NAMES["CARD"]
                ),
            ],
            "foe": [
                self._foe(ring, habit)
                for ring, habit in zip(self._rings, self._habits(), strict=False)
            ],
        }

    def _verbs(self, kind: Any) -> list[Any]:
        return [verb for verb in kind.verbs() if verb.since <= self.format]

    def _background(self, health: int, abilities: Iterable[str]) -> Data:
        triggers = [form for form in self._perk_forms if "EFFECT" in form]
        return named(
            f"hardy-{health}",
            stamina=8 - health,
            health=health,
            skills={ability: self._whim.randint(-1, 1) + 2 * self._eyes for ability in abilities},
            items=[self._whim.choice(_NAMES["ITEM"])],
            perks=[*self._perks(), *map(self._phrase, self._whim.sample(triggers, 2))],
        )

    def _card(self, id: str, ring: int) -> Data:
        card = named(id, text="…", effects=self._effects(), **({"ring": ring} if ring else {}))
        options = [
            {"id": "this", "label": "This", "effects": self._effects()},
            {"id": "that", "label": "That", "effects": self._effects()},
            {"id": "tied", "label": "Tied", "effects": self._effects(), "needs": "rope"},
        ]
        challenge = self._challenge(self._out_of_fights) | {"optional": self._whim.random() < 0.3}
        return card | self._whim.choice([{}, {"option": options}, *[{"challenge": challenge}] * 2])

    def _challenge(self, verbs: Sequence[str]) -> Data:
        whim = self._whim
        terms = {"characteristic": "wits"} if self._eyes else {"rating": whim.randint(6, 10)}
        outcomes = {
            name.value: {"effects": self._effects(verbs)} for name in self._resolution.outcomes
        }
        return {
            "skill": whim.choice(_NAMES["SKILL"]),
            "items": ["rope", "charm"],
            **terms,
            **outcomes,
        }

    def _habits(self) -> list[str]:
        return self._whim.sample(HABITS, len(HABITS))

    def _foe(self, ring: int, habit: str) -> Data:
        challenge = self._challenge(self._in_fights)
        challenge[self._resolution.outcomes[self._eyes].value]["effects"].append("wound +1")
        return named(
            f"foe-{ring}",
            text="…",
            ring=ring,
            wounds=self._whim.randint(1, 4),
            habits=[self._phrase(habit)],
            challenge=challenge,
            victory={"effects": self._effects()},
            flight={"effects": self._effects()},
        )

    def _effects(self, verbs: Sequence[str] = ()) -> list[str]:
        verbs = verbs or self._out_of_fights
        picked = self._whim.choices(verbs, k=self._whim.choice([0, 1, 1, 2, 3]))
        return [self._phrase(verb, verbs) for verb in picked]

    def _perks(self) -> list[str]:
        return [self._phrase(verb) for verb in self._whim.sample(self._perk_forms, 2)]

    def _phrase(self, form: str, inner: Sequence[str] = ()) -> str:
        inner = inner or self._out_of_fights

        def fill(slot: re.Match[str]) -> str:
            amount = self._whim.choice([1, 1, 1, 2, 3])
            match slot[0]:
                case "EFFECT" | "EFFECTS":
                    return self._phrase(self._whim.choice([v for v in inner if "EFFECT" not in v]))
                case "±N":
                    return f"{self._whim.choice('+-')}{amount}"
                case "N":
                    return str(amount)
                case kind:
                    return self._whim.choice(self.names[kind])

        return re.sub(r"±?N\b|[A-Z]{2,}", fill, form)


def named(id: str, **fields: object) -> Data:
    return {"id": id, "name": id.capitalize(), **fields}

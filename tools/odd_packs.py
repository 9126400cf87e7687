"""Valid packs made at random, which put every phrase in places that no author has tried."""

import re
from collections.abc import Iterable, Sequence
from itertools import product
from random import Random
from typing import Any

import shx_core.verbs  # noqa: F401 (declares them)
from shx_core.model.pack import RINGS, MapStyle, Resolution, System
from shx_core.model.phrases import Effect, Goal, Habit, Perk

Data = dict[str, Any]

_NAMES = {
    "SKILL": ["craft", "nerve"],
    "TERRAIN": ["fen", "crag"],
    "ITEM": ["bread", "flask", "rope", "charm", "idol"],
    "CARD": ["echo-0", "echo-1"],
    "LANDMARK": ["well", "cairn"],
}
_SYSTEMS = (System.SHX, False), (System.SHX, True), (System.EYES, False)
_OUT_OF_FIGHTS = [verb.form for verb in Effect.verbs() if not verb.only_in_rounds]
_IN_FIGHTS = [verb.form for verb in Effect.verbs() if verb.in_rounds]
_PERKS = [verb.form for verb in Perk.verbs()]
_TRIGGERS = [form for form in _PERKS if "EFFECT" in form]
_HABITS = [verb.form for verb in Habit.verbs()]


def odd_pack(number: int) -> Data:
    """The same number gives the same pack. Systems and maps take turns."""
    return _Author(number).pack()


class _Author:
    def __init__(self, number: int) -> None:
        self._number, self._whim = number, Random(number)
        self._resolution = Resolution(*_SYSTEMS[number % len(_SYSTEMS)])
        self._eyes = self._resolution.system is System.EYES

    def pack(self) -> Data:
        whim, maps = self._whim, list(MapStyle)
        abilities = _NAMES["SKILL"] + ["wits"] * self._eyes
        goals = [*(self._phrase(verb.form) for verb in Goal.verbs()), f"pass 2 in {abilities[-1]}"]
        return {
            **_named(f"odd-{self._number}"),
            "system": self._resolution.system.value,
            "partial_on_tie": self._resolution.partial_on_tie,
            "bid_worth": whim.randint(1, 2),
            "map": maps[self._number // 2 % len(maps)].value,
            "hazard": self._effects(),
            "supplies": ["bread", "bread", "flask"],
            "risk": {"start": whim.randint(1, 3), "hours": whim.randint(6, 12)},
            "guard": {"name": "Veil", "risk": whim.randint(1, 2), "price": self._effects()},
            "ring": [{"points": ring, "discovery": 3, "risk": ring // 5} for ring in RINGS],
            "skill": [_named(id) for id in _NAMES["SKILL"]],
            "characteristic": [_named("wits")] * self._eyes,
            "terrain": [
                _named(id, skill=skill, discovery=whim.randint(-1, 1))
                for id, skill in zip(_NAMES["TERRAIN"], _NAMES["SKILL"], strict=True)
            ],
            "landmark": [
                *(_named(id, ring=1, effects=self._effects()) for id in _NAMES["LANDMARK"]),
                _named("heart", heart=True, effects=["points +9"]),
            ],
            "background": [self._background(health, abilities) for health in (3, 4, 5)],
            "talent": [_named(f"talent-{n}", group="Gift", perks=self._perks()) for n in (0, 1)],
            "item": [
                _named("bread", use=["stamina +2"]),
                _named("flask", use=[self._phrase("health ±N"), self._phrase("next-roll ±N")]),
                _named("rope"),
                _named("charm", perks=self._perks()),
                _named("idol", perks=self._perks(), use=["points +2", "check"]),
            ],
            "contract": [_named(f"task-{n}", goal=goal, points=7) for n, goal in enumerate(goals)],
            "mutation": [
                _named(f"change-{n}", effects=self._effects(), perks=self._perks())
                for n in range(4)
            ],
            "surge": [
                _named("surge", effects=["stamina +2"]),
                _named("balm", effects=["health +2"]),
            ],
            "difficulty": [
                _named("easy", effects=["ward 2", "gain charm"]),
                _named("normal"),
                _named("hard", effects=["x +1"], perks=self._perks()),
            ],
            "discovery": [self._card(f"find-{r}-{n}", r) for r, n in product(RINGS, range(2))],
            "encounter": [
                *(self._card(f"meeting-{r}-{n}", r) for r, n in product(RINGS, range(3))),
                *(self._card(id, 0) for id in _NAMES["CARD"]),
                *(
                    _named(f"to-{id}", text="…", ring=1, effects=[f"echo {id}"])
                    for id in _NAMES["CARD"]
                ),
            ],
            "foe": [
                self._foe(ring, habit) for ring, habit in zip(RINGS, self._habits(), strict=True)
            ],
        }

    def _background(self, health: int, abilities: Iterable[str]) -> Data:
        return _named(
            f"hardy-{health}",
            stamina=8 - health,
            health=health,
            skills={ability: self._whim.randint(-1, 1) + 2 * self._eyes for ability in abilities},
            items=[self._whim.choice(_NAMES["ITEM"])],
            perks=[*self._perks(), *map(self._phrase, self._whim.sample(_TRIGGERS, 2))],
        )

    def _card(self, id: str, ring: int) -> Data:
        card = _named(id, text="…", effects=self._effects(), **({"ring": ring} if ring else {}))
        options = [
            {"id": "this", "label": "This", "effects": self._effects()},
            {"id": "that", "label": "That", "effects": self._effects()},
            {"id": "tied", "label": "Tied", "effects": self._effects(), "needs": "rope"},
        ]
        challenge = self._challenge(_OUT_OF_FIGHTS) | {"optional": self._whim.random() < 0.3}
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
        return self._whim.sample(_HABITS, len(RINGS))

    def _foe(self, ring: int, habit: str) -> Data:
        challenge = self._challenge(_IN_FIGHTS)
        challenge[self._resolution.outcomes[self._eyes].value]["effects"].append("wound +1")
        return _named(
            f"foe-{ring}",
            text="…",
            ring=ring,
            wounds=self._whim.randint(1, 4),
            habits=[self._phrase(habit)],
            challenge=challenge,
            victory={"effects": self._effects()},
            flight={"effects": self._effects()},
        )

    def _effects(self, verbs: Sequence[str] = _OUT_OF_FIGHTS) -> list[str]:
        picked = self._whim.choices(verbs, k=self._whim.choice([0, 1, 1, 2, 3]))
        return [self._phrase(verb, verbs) for verb in picked]

    def _perks(self) -> list[str]:
        return [self._phrase(verb) for verb in self._whim.sample(_PERKS, 2)]

    def _phrase(self, form: str, inner: Sequence[str] = _OUT_OF_FIGHTS) -> str:
        def fill(slot: re.Match[str]) -> str:
            amount = self._whim.choice([1, 1, 1, 2, 3])
            match slot[0]:
                case "EFFECT":
                    return self._phrase(self._whim.choice([v for v in inner if "EFFECT" not in v]))
                case "±N":
                    return f"{self._whim.choice('+-')}{amount}"
                case "N":
                    return str(amount)
                case kind:
                    return self._whim.choice(_NAMES[kind])

        return re.sub(r"±?N\b|[A-Z]{2,}", fill, form)


def _named(id: str, **fields: object) -> Data:
    return {"id": id, "name": id.capitalize(), **fields}

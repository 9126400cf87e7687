"""Valid packs of format 2, made at random, with conditions and memory all through them."""

import re
from collections.abc import Sequence
from typing import ClassVar

from shx_core.model.conditions import COMPARISONS
from shx_core.model.pack import RING_COUNTS
from shx_core.model.phrases import Subject
from shx_core.model.story import Gait
from tools.odd_packs import HABITS, Author, Data, named

_PRICES = "points -2", "stamina -1", "health -1", "x +1", "hours +1", "forfeit", "mark air -1"
_NOT_FOR_SALE = re.compile(r"lose |forfeit|points -")


def odd_story(number: int) -> Data:
    """The same number gives the same pack. Ring counts and movers take turns."""
    return _Storyteller(number).pack()


class _Storyteller(Author):
    format = 2
    names: ClassVar = Author.names | {
        "ITEM": [*Author.names["ITEM"], "find-1-0"],
        "THING": ["rope", "find-1-0", "change-0", "talent-1"],
        "CARD": ["echo-0", "echo-1", "prize", "stall"],
        "MARK": ["trust", "air"],
        "TAG": ["sweet", "sour"],
        "PLACE": ["fen", "well", "tide"],
        "BACKGROUND": ["hardy-3", "hardy-4"],
        "CONTRACT": ["task-0", "task-1"],
        "FAMILY": ["kin"],
        "CLOSE": ["tale-told"],
        "ENDING": ["rescued", "vanished"],
        "OUTCOME": ["failure"],
        "FOE": ["foe-1", "foe-2"],
    }

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self._rings = range(1, RING_COUNTS[number % len(RING_COUNTS)] + 1)
        self._out_of_fights.remove("end ENDING")
        self._gait = list(Gait)[number // 3 % len(Gait)]
        if self._gait is not Gait.FOLLOWS:
            self._out_of_fights.remove("bar")

    def pack(self) -> Data:
        pack = super().pack()
        pack["encounter"] += self._scenes()
        for card in pack["discovery"]:
            card["specimen"] = self._specimen(card["id"])
        pack["discovery"].append(named("prize", text="…", specimen=self._specimen("prize")))
        pack["item"] += [named("dart", use=["wound +1"]), named("flag", use=["truce"])]
        pack["supplies"] += ["dart", "flag"]
        for mutation in pack["mutation"]:
            mutation["family"] = "kin"
        for background in pack["background"]:
            background["ability"] = "knack"
        for contract in pack["contract"]:
            contract["goal"] = contract["goal"].replace("contract met", "homeward")
        gift = {"name": "More", "effects": self._effects(), "perks": self._perks()}
        air = ["every turn if air = 0: health -1", "every turn: mark air -1"]
        return pack | {
            "format": self.format,
            "ability": [named("knack", uses=2, use=[self._phrase("ward N"), *self._effects()])],
            "family": [named("kin", two=gift, three=gift)],
            "mark": [named("air", start=24, most=24, clock=True, perks=air)],
            "mover": named("tide", moves=self._gait.value, start=1, perks=self._perks()),
            "thread": [
                named("tale", opens="opening", ending=[{"id": "tale-told", "text": "Told."}])
            ],
            "thread_turns": [1],
            "ending": [
                named("rescued", text="Rescued.", scores=True),
                named("vanished", text="Vanished."),
                named("trusted", text="Trusted.", when="trust >= 2"),
            ],
            "epilogue": [{"topic": "odd", "when": self._condition(), "text": "An end."}],
        }

    def _scenes(self) -> list[Data]:
        def option(id: str, *effects: str, **more: object) -> Data:
            return {"id": id, "label": id.capitalize(), "effects": list(effects), **more}

        trades = [
            option("buy", "mark trust", "then stall", price=["points -1"]),
            option("board", "end rescued", when="trust >= 3", secret=True),
            option("dive", "end vanished", when="x >= 3"),
            option("go", "mark air +2"),
        ]
        return [
            named("stall", text="…", at="well", repeats=True, option=trades),
            self._card("overtaken", 0) | {"at": "tide", "repeats": True},
            named("opening", text="…", effects=["soon closing", "then prize"]),
            named("closing", text="…", when="homeward", effects=["finish tale-told"]),
            *(self._card(f"timely-{r}", r) | {"when": self._condition()} for r in self._rings),
        ]

    def _specimen(self, id: str) -> Data:
        tags = self.names["TAG"] if id == "prize" else self._whim.choice(self.names["TAG"])
        use = [effect for effect in self._effects() if "gain" not in effect]
        return {"worth": self._whim.randint(0, 9), "tags": tags, "use": use, "perks": self._perks()}

    def _card(self, id: str, ring: int) -> Data:
        """A card that others lead to leads on to none, so that no chain is without end."""
        usual = self._out_of_fights
        self._out_of_fights = [form for form in usual if ring or form != "then CARD"]
        card: Data = super()._card(id, ring) | {
            "variant": [{"when": self._condition(), "text": "Other."}]
        }
        options: list[Data] = card.get("option", [])
        if options:
            options[0] |= {"price": self._whim.choice(_PRICES), "once": True}
            options[1] |= {"challenge": self._challenge(self._out_of_fights)} if ring % 2 else {}
            options[2] |= {"when": self._condition(), "secret": self._whim.random() < 0.5}
            for each in options:
                each["effects"] = [e for e in each["effects"] if not _NOT_FOR_SALE.match(e)]
        self._out_of_fights = usual
        return card

    def _perks(self) -> list[str]:
        return [perk for perk in super()._perks() if self._whim.random() < 0.6]

    def _phrase(self, form: str, inner: Sequence[str] = ()) -> str:
        phrase = super()._phrase(form, inner)
        phrase = re.sub(r"(bonus|next-roll) ([+-])\d", r"\1 \g<2>1", phrase)
        phrase = re.sub(r"^(on rise.*)x \+\d", r"\1ward 1", phrase)
        head, colon, tail = phrase.partition(":")
        if self._whim.random() < 0.75 or form in HABITS or " if " in head:
            return phrase
        return f"{head} if {self._condition()}{colon}{tail}"

    def _condition(self) -> str:
        whim = self._whim

        def term() -> str:
            subject = Author._phrase(self, whim.choice(Subject.verbs()).form)
            measure = f" {whim.choice(list(COMPARISONS))} {whim.randint(0, 4)}"
            return whim.choice(["", "not "]) + subject + whim.choice(["", measure])

        return whim.choice([" and ", " or "]).join(term() for _ in range(whim.randint(1, 2)))

"""Faults in what a pack of format 2 remembers, and in where its cards lead."""

from collections import Counter
from collections.abc import Iterable, Iterator

from shx_core.model.cards import Card, Kind, Option
from shx_core.model.events import Changed
from shx_core.model.pack import Pack
from shx_core.model.phrases import Boost, Effects, Stat, Subject, Trigger
from shx_core.model.story import Gait, Topic
from shx_core.packs.grammar import first_words
from shx_core.packs.reading import Reading
from shx_core.packs.spelling import Vocabulary
from shx_core.verbs import subjects
from shx_core.verbs.effects import dice, kit, land, story, time


def check_logic(pack: Pack, reading: Reading) -> None:
    _check_marks(pack, reading)
    _check_endings(pack, reading)
    _check_phrases(pack, reading)
    _check_parts(pack, reading)
    _check_ways_out(pack, reading)
    _check_between(pack, reading)
    for card in pack.cards.values():
        for index, message in dodged_prices(card):
            reading.fault((*reading.entries["card", card.id], "option", index, "effects"), message)


def dodged_prices(card: Card, *, for_anything: bool = False) -> Iterator[tuple[int, str]]:
    """Each option that trades something which the player may not have, by its place.

    It is for a plain gain, or `for_anything` that the story remembers and that has no price.
    """
    for index, option in enumerate(card.options):
        marks = any(isinstance(effect, story.MarkBy) for effect in option.effects)
        remembered = for_anything and marks and not option.price
        if remembered or any(_is_gain(effect) for effect in option.effects):
            for cost in filter(lambda effect: _can_be_dodged(option, effect), option.effects):
                yield index, f"One who cannot pay “{cost}” gets the rest free. Make it a “price”."


def _is_gain(effect: object) -> bool:
    counted = dice.Stamina | dice.Health | dice.Ward | kit.Points
    return isinstance(effect, kit.Gain) or (
        (isinstance(effect, counted) or type(effect) is story.MarkBy) and effect.amount > 0
    )


def _can_be_dodged(option: Option, effect: object) -> bool:
    tested = [*option.when.subjects()] if option.when else []
    if isinstance(effect, kit.Lose) and not effect.when:
        return effect.name != option.needs and subjects.Has(name=effect.name) not in tested
    if isinstance(effect, kit.Forfeit) and not effect.when:
        return subjects.Specimens() not in tested
    is_cost = isinstance(effect, kit.Points) and effect.amount < 0 and not effect.when
    return is_cost and subjects.Points() not in tested


def _check_marks(pack: Pack, reading: Reading) -> None:
    raised = _raised(reading) | {id for id, mark in pack.marks.items() if mark.start}
    known = Vocabulary(raised | first_words(Subject))
    for path, phrase in reading.phrases:
        spends = type(phrase) is story.MarkBy and phrase.amount < 0
        if (spends or isinstance(phrase, subjects.Marked)) and phrase.name not in raised:
            if reading.is_unsure(phrase.name):
                continue
            usual = reading.usual_word(phrase.name).replace("hours", "hour")
            own = f" If you mean “{usual}”, write that." * (usual != phrase.name)
            hint = own or reading.speller.hint(phrase.name, known)
            hint = hint or f" Set it with the effect “mark {phrase.name}”."
            verb = "lowered" if spends else "tested"
            reading.loose_end(path, f"The mark “{phrase.name}” is {verb}, but never set.{hint}")


def _raised(reading: Reading) -> set[str]:
    return {
        phrase.name
        for _, phrase in reading.phrases
        if isinstance(phrase, story.MarkBy) and not isinstance(phrase, story.Clear)
        if phrase.amount >= 0
    }


def _check_endings(pack: Pack, reading: Reading) -> None:
    ended = {phrase.name for _, phrase in reading.phrases if isinstance(phrase, story.End)}
    for id, finale in pack.finales.items():
        if id and not finale.when and id not in ended and not reading.is_unsure(id):
            message = f"Nothing reaches this: it has no “when”, and no “end {id}” leads to it."
            reading.loose_end((*reading.entries["ending", id], "id"), message)
    raised = _raised(reading)
    for id in (id for thread in pack.threads.values() for id in thread.endings):
        if id and id not in raised and not reading.is_unsure(id):
            message = f"Nothing reaches this: no “finish {id}” leads to it."
            reading.loose_end((*reading.entries["close", id], "id"), message)


def _check_phrases(pack: Pack, reading: Reading) -> None:
    for path, phrase in reading.phrases:
        factor = isinstance(phrase, dice.NextRoll) or (
            isinstance(phrase, Boost) and phrase.stat is Stat.BONUS
        )
        if factor and pack.steps_by_one and abs(phrase.amount) > 1:
            reading.fault(path, "A roll's factors are +1 or -1 (P2). For more, try “third-die”.")
        elif isinstance(phrase, time.Delay | time.Hasten) and not pack.mover:
            reading.fault(path, "This needs a [mover].")
        elif isinstance(phrase, land.Bar) and not pack.is_moved(Gait.FOLLOWS):
            reading.fault(path, "This needs a [mover] that follows.")
        elif isinstance(phrase, subjects.Fulfilled) and path[0] == "contract":
            reading.fault(path, "A goal cannot ask whether it is met itself.")
        elif isinstance(phrase, Trigger) and _sets_itself_off(phrase):
            reading.fault(path, "This is a chain without end: the rise sets it off again.")


def _sets_itself_off(trigger: Trigger) -> bool:
    rises = any(isinstance(effect, dice.Rise) and not effect.when for effect in trigger.effects)
    return rises and trigger.on is Changed and not trigger.when


def _check_parts(pack: Pack, reading: Reading) -> None:
    if pack.mover and not any(landmark.heart for landmark in pack.landmarks.values()):
        reading.fault(("mover",), "A mover needs a landmark with “heart = true” to start from.")
    for id, background in pack.backgrounds.items():
        if pack.steps_by_one and any(abs(bonus) > 1 for bonus in background.skills.values()):
            path = *reading.entries["background", id], "skills"
            reading.fault(path, "A skill is +1, 0 or -1 (C5).")
    for id, item in pack.items.items():
        if item.kind is Kind.SPECIMEN and ("item", id) in reading.entries:
            message = (
                f"A specimen has this id too: see {reading.describe(reading.entries['card', id])}."
            )
            reading.fault((*reading.entries["item", id], "id"), message)
    openings = Counter(thread.opens for thread in pack.threads.values())
    for id, thread in pack.threads.items():
        card = pack.cards.get(thread.opens)
        if card and (card.ring or card.at or card.repeats or openings[card.id] > 1):
            message = "A thread opens with a card of its own, with no “ring”, “at” or “repeats”."
            reading.fault((*reading.entries["thread", id], "opens"), message)
    for index, line in enumerate(pack.epilogues):
        if line.at_least and line.topic not in list(Topic):
            reading.fault(("epilogue", index, "at_least"), "This topic has no number. Use “when”.")


def _check_between(pack: Pack, reading: Reading) -> None:
    for id in sorted(pack.grades.keys() & pack.difficulties.keys()):
        reading.fault((*reading.entries["difficulty", id], "id"), "A twist's grade has this id.")
    if pack.contracts and pack.contracts.keys() <= {each.contract for each in pack.letters}:
        reading.fault(("contract",), "Every contract waits for a letter, so a first game has none.")
    for index, letter in enumerate(pack.letters):
        if not letter.task and letter is not pack.letters[-1]:
            reading.fault(("letter", index, "task"), "Every letter but the last needs a task.")
        if next(iter(pack.backgrounds), None) in letter.backgrounds:
            message = "The first background is the default, and must be open from the start."
            reading.fault(("letter", index, "backgrounds"), message)
        for card in filter(None, map(pack.cards.get, letter.cards)):
            if not (card.at or (card.ring and card.when)):
                message = f"“{card.id}” cannot wait: it needs an “at”, or a ring and a “when”."
                reading.fault(("letter", index, "cards"), message)


def _check_ways_out(pack: Pack, reading: Reading) -> None:
    """A card can be left if, by some answer that is always open, all that follows it can be."""
    ways = [(id, set(way)) for id, card in pack.cards.items() for way in _ways(card)]
    waiting: dict[str, list[tuple[str, set[str]]]] = {}
    for id, way in ways:
        for later in way:
            waiting.setdefault(later, []).append((id, way))
    free = [id for id, way in ways if not way]
    for id in free:
        for earlier, way in waiting.pop(id, ()):
            way.remove(id)
            free += [earlier] * (not way)
    for id in sorted(waiting.keys() & {id for id, _ in ways}):
        message = (
            "This has no way out: every answer that is always open leads round again."
            if pack.cards[id].asks
            else "This is a chain without end: what follows it never stops."
        )
        reading.fault((*reading.entries["card", id], "id"), message)


def _ways(card: Card) -> list[list[str]]:
    """For each answer that is always open, the cards that are sure to follow."""
    answers: list[list[str]] = []
    for option in card.options:
        if option.is_always_open:
            rolled = _outcomes(option.attempt) if option.attempt else [()]
            answers += [_following(option.effects + effects) for effects in rolled]
    if card.challenge:
        answers += map(_following, _outcomes(card))
    return [_following(card.effects) + answer for answer in answers or [[]]]


def _outcomes(card: Card) -> Iterable[Effects]:
    assert card.challenge
    if card.foe:
        return [card.foe.victory.effects, card.foe.flight.effects]
    rolled = [each.effects for each in card.challenge.outcomes.values()]
    return [*rolled, ()] if card.challenge.optional else rolled


def _following(effects: Effects) -> list[str]:
    return [effect.following for effect in effects if effect.following]

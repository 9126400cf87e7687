"""What finished games add to a player's progress, and what it comes to."""

from contextlib import suppress
from typing import TypedDict

from shx_core.errors import SaveError
from shx_core.page import packs_desk
from shx_core.progress.entries import entries_of, notebook_of, read_entries, write_entry
from shx_core.progress.progress import Delivery, Progress
from shx_core.session.rescues import key_of
from shx_core.view.between import credit, opened_by
from shx_core.view.words import surveyor_name


class Letter(TypedDict):
    """`after` is the key of the game that brought it."""

    after: int
    name: str
    paragraphs: list[str]
    signed: str
    task: str
    opens: list[str]


class Credit(TypedDict):
    """For a notebook that was lost in the game `of`, and carried out in the game `after`."""

    after: int
    of: int
    text: str
    friend: bool


class Promotion(TypedDict):
    after: int
    text: str


class Story(TypedDict):
    """`task` is what to try next, if anything is."""

    task: str
    letters: list[Letter]
    awaited: int
    credits: list[Credit]
    promotions: list[Promotion]


class Answered(TypedDict):
    """There is an entry only if the notebook was carried out."""

    entries: list[str]
    lost: str | None


class ProgressDesk:
    def entries(self, text: str, id: str, edition: str, time: int) -> list[str]:
        """For a finished game, by the letters of the pack that is on offer now."""
        session, pack = packs_desk.load(text), packs_desk.find(id, edition)
        if not session.state.result:
            raise SaveError("This game is not over.")
        return list(map(write_entry, entries_of(session, pack, time)))

    def answer(self, text: str, games: dict[str, str]) -> Answered:
        """Of a friend's rescue. `games` are the saves, by id, of which one may have asked for it.

        An answer has no time, so that opening it twice makes the same entry.
        """
        session = packs_desk.load(text)
        body, lost = session.setup.past.body, None
        for id, save in games.items():
            with suppress(SaveError):
                lost = id if body and key_of(packs_desk.load(save)) == body.key else lost
        notebooks = notebook_of(session, 0, surveyor_name(session.state))
        return Answered(entries=list(map(write_entry, notebooks)), lost=lost)

    def story(self, id: str, edition: str, entries: list[str]) -> Story:
        pack = packs_desk.find(id, edition)
        progress = Progress(pack, read_entries(entries))
        twists = {id: pack.twists[grade.twists[-1]] for id, grade in pack.grades.items()}
        highest = [f"Get home on {pack.grades[id].name}." for id in progress.unbeaten]
        return Story(
            task=progress.asking.task if progress.asking else "".join(highest),
            letters=[_letter(progress, delivery) for delivery in progress.post],
            awaited=len(pack.letters) - len(progress.post),
            credits=[
                Credit(after=each.key, of=each.of, text=credit(pack, each), friend=bool(each.by))
                for each in progress.notebooks
            ],
            promotions=[
                Promotion(
                    after=outing.key, text=f"{pack.grades[id].name} is open: {twists[id].name}."
                )
                for id, outing in progress.promotions.items()
            ],
        )


def _letter(progress: Progress, delivery: Delivery) -> Letter:
    letter, after, earned = delivery
    return Letter(
        after=after.key,
        name=letter.name,
        paragraphs=list(
            filter(None, [letter.done if earned else letter.undone, *letter.paragraphs])
        ),
        signed=letter.signed,
        task=letter.task,
        opens=list(opened_by(progress.pack, letter)),
    )


DESK = ProgressDesk()

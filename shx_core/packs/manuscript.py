"""A pack's texts and pictures, joined into the one table of plain data that the reader takes."""

from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from shx_core.errors import Fault, PackError
from shx_core.model.pack import Pack
from shx_core.packs import toml_text
from shx_core.packs.names import CARD_LISTS
from shx_core.packs.origins import Origins
from shx_core.packs.reader import read_pack

MOST_BYTES = 5_000_000
"""Of TOML in one pack: over ten times the forest."""
MOST_FILES = 500

Data = dict[str, Any]


def check_size(sizes: Sequence[int]) -> None:
    if len(sizes) > MOST_FILES:
        raise toml_text.refusal("", f"There are {len(sizes)} TOML files: the most is {MOST_FILES}.")
    if sum(sizes) > MOST_BYTES:
        most = MOST_BYTES // 10**6
        raise toml_text.refusal("", f"This is too large: the most is {most} MB of TOML.")


class Manuscript(NamedTuple):
    texts: Mapping[str, str]
    pictures: Mapping[str, bytes]
    others: Sequence[str] = ()
    """The names of the files that lay beside them."""

    def pack(self) -> Pack:
        """A file that was meant as TOML may be why there are faults, so it is listed first."""
        try:
            pack = read_pack(*self.joined())
        except PackError as error:
            meant = (fault for fault in self.skipped() if ".toml" in fault.file.lower())
            raise PackError([*meant, *error.faults]) from None
        shown = {card.picture.file for card in pack.cards.values() if card.picture}
        unused = [
            Fault(n, "", "No card shows this picture.") for n in self.pictures if n not in shown
        ]
        return replace(pack, left_out=(*self.skipped(), *unused))

    def skipped(self) -> Iterator[Fault]:
        for name in self.others:
            why = "its name must end in .toml" if ".toml" in name.lower() else "it is not TOML"
            yield Fault(name, "", f"This was left out of the pack: {why}.")

    def joined(self, parse: Callable[[str, str], Data] = toml_text.parse) -> tuple[Data, Origins]:
        """What `parse` returns is left as it is, so it may be kept for the next time."""
        check_size([len(text.encode(errors="replace")) for text in self.texts.values()])
        data, origins, faults = Data(), Origins(self.texts), list[Fault]()
        for name in sorted(self.texts, key=str.casefold):
            try:
                faults += _merge(name, parse(name, self.texts[name]), data, origins)
            except PackError as error:
                faults += error.faults
        if faults:
            raise PackError(faults)
        for key in CARD_LISTS:
            if type(data.get(key)) is list:
                data[key] = list(map(self._illustrated, data[key]))
        return data, origins

    def _illustrated(self, card: Any) -> Any:
        picture = card.get("picture") if type(card) is dict else None
        if type(picture) is not dict:
            return card
        if (name := str(picture.get("file")).strip().rpartition("/")[2]) not in self.pictures:
            return card
        data = b64encode(self.pictures[name]).decode()
        return card | {"picture": picture | {"file": name, "data": data}}


def _merge(name: str, part: Data, data: Data, origins: Origins) -> list[Fault]:
    """Add one file's tables to `data`, joining lists of entries, and note where each came from."""
    faults = []
    for key, value in part.items():
        is_entries = type(value) is list and all(type(entry) is dict for entry in value)
        if is_entries and type(data.setdefault(key, [])) is list:
            for index in range(len(value)):
                origins.files[key, len(data[key]) + index] = name, (key, index)
            data[key] = data[key] + value
        elif key in data:
            clash = Fault(name, key, f"This is already set in {origins.files[key,][0]}.")
            faults.append(clash.at((key,), origins.line(name, (key,))))
        else:
            data[key] = value
        origins.files.setdefault((key,), (name, (key,)))
    return faults

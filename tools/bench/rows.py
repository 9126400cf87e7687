"""A figure, and the most that it may be."""

from typing import NamedTuple

HEADINGS = "", "Measured", "Most", ""


class Row(NamedTuple):
    """With a figure `beside` it, it is judged as a multiple of that."""

    what: str
    figure: float
    most: float
    unit: str
    beside: float = 0

    def cells(self) -> tuple[str, ...]:
        ratio = self.figure / (self.beside or 1)
        verdict = "met" if ratio <= self.most else "MISSED"
        if not self.beside:
            return self.what, self._shown(self.figure), f"{self.most:,g} {self.unit}", verdict
        what = f"{self.what}: {self._shown(self.figure)} to {self._shown(self.beside)}"
        return what, f"{ratio:.2f}", f"{self.most:g}", verdict

    def _shown(self, figure: float) -> str:
        return f"{figure:,.{2 if self.unit == 'MB' else 0}f} {self.unit}"

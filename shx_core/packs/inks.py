"""Whether a pack's colours can be read, by WCAG's ratio of contrast."""

from collections.abc import Iterator

from shx_core.model.pack import Pack

_LEAST = {"ink": 4.5, "accent": 3}
_MID_GREY = "#757575"
"""Black and white stand out from it alike."""


def faint_inks(pack: Pack, ink: str = "ink") -> Iterator[tuple[str, str]]:
    """Each theme in which it is too faint on its paper, and what to do."""
    for theme, colours in pack.palette.items():
        if colours["paper"] and colours[ink]:
            paper, own = _lightness(colours["paper"]), _lightness(colours[ink])
            if (ratio := max(paper, own) / min(paper, own)) < _LEAST[ink]:
                measured = f"the contrast is {int(ratio * 10) / 10}, and should be {_LEAST[ink]}"
                way = "darker" if paper > _lightness(_MID_GREY) else "lighter"
                yield theme, f"This cannot be read on its paper: {measured}. Make it {way}."


def _lightness(colour: str) -> float:
    shares = (byte / 255 for byte in bytes.fromhex(colour[1:]))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)

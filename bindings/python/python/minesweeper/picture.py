"""Pictures of an array of cell codes: HTML for a notebook, and pixels for an environment."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

_OPEN, _SHUT, _HIT = "e9edf4", "b4c3de", "ff7b84"
# By code: the symbol, its colour, its background, and its 3x5 pixels with an octal digit to a row.
_LOOKS = [
    ("", "000000", _OPEN, "00000"),
    ("1", "2557d6", _OPEN, "26227"),
    ("2", "12803c", _OPEN, "71747"),
    ("3", "cc2936", _OPEN, "71717"),
    ("4", "5b2bb5", _OPEN, "55711"),
    ("5", "9a4a00", _OPEN, "74717"),
    ("6", "00777f", _OPEN, "74757"),
    ("7", "1d2433", _OPEN, "71111"),
    ("8", "5b6578", _OPEN, "75757"),
    ("", "000000", _SHUT, "00000"),
    ("⚑", "cc2936", _SHUT, "67644"),
    ("?", "1d2433", _SHUT, "71202"),
    ("●", "1d2433", _OPEN, "02720"),
    ("●", "1d2433", _HIT, "02720"),
    ("×", "cc2936", _SHUT, "05250"),
    ("", "000000", "ffffff", "00000"),
]
_TILE = 16
# A notebook stalls on a larger table.
_MOST_SHOWN = 100


def html(cells: NDArray[np.uint8], grid: str = "square") -> str:
    """A table of the top left corner. Hexagons lie like bricks."""

    def cell(code: int) -> str:
        symbol, colour, background, _ = _LOOKS[code]
        box = "min-width:20px;height:20px;padding:0;border:1px solid #fff;text-align:center"
        return f'<td style="{box};color:#{colour};background:#{background}">{symbol}</td>'

    def row(y: int, codes: NDArray[np.uint8]) -> str:
        style = f' style="display:block;margin-left:{y % 2 * 11}px"' if grid == "hex" else ""
        return f"<tr{style}>{''.join(map(cell, codes))}</tr>"

    corner = cells[:_MOST_SHOWN, :_MOST_SHOWN]
    rows = "".join(row(y, codes) for y, codes in enumerate(corner))
    caption = "" if corner.shape == cells.shape else "<caption>The top left corner</caption>"
    return f'<table style="border-collapse:collapse;font-weight:bold">{caption}{rows}</table>'


@cache
def _tiles() -> NDArray[np.uint8]:
    tiles = np.full((len(_LOOKS), _TILE, _TILE, 3), 255, np.uint8)
    for tile, (_, colour, background, rows) in zip(tiles, _LOOKS, strict=True):
        ink = np.array([[int(row) & bit != 0 for bit in (4, 2, 1)] for row in rows])
        tile[1:, 1:] = list(bytes.fromhex(background))
        tile[3:13, 5:11][ink.repeat(2, 0).repeat(2, 1)] = list(bytes.fromhex(colour))
    return tiles


def pixels(cells: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """An RGB image with 16 pixels to a cell."""
    height, width = cells.shape
    return _tiles()[cells].swapaxes(1, 2).reshape(height * _TILE, width * _TILE, 3)


def text(cells: NDArray[np.uint8]) -> str:
    """A line for each row, in the symbols that `str(board)` uses."""
    return "".join("".join("012345678HF?*X!#"[code] for code in row) + "\n" for row in cells)

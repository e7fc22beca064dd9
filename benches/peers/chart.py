#!/usr/bin/env python3
"""Draws the benchmark's JSON lines, from standard input, as an SVG chart on standard output."""

import json
import math
import sys

WIDTH, LEFT, TOP, ROW_HEIGHT, BAR_HEIGHT = 760, 190, 64, 28, 10
PIXELS_PER_DECADE = 190
AXIS = LEFT + 50  # Where 1x lies. A bar that points left is a race that was lost.
SERIES = [("rust_peer_ratio", "the fastest Rust peer", "#2f6fdb"), ("c_ratio", "textbook C", "#e08a1e")]


def x_of(ratio: float) -> float:
    return AXIS + PIXELS_PER_DECADE * math.log10(ratio)


def text(x: float, y: float, words: str, anchor: str = "start", fill: str = "#222") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{fill}">{words}</text>'


def box(x: float, y: float, width: float, height: float, fill: str) -> str:
    return f'<rect x="{x:.0f}" y="{y:.0f}" width="{width:.0f}" height="{height:.0f}" fill="{fill}"/>'


def bar(ratio: float, y: float, colour: str) -> list[str]:
    left, right = sorted([AXIS, x_of(ratio)])
    label = f"{ratio:.1f}x" if ratio < 10 else f"{ratio:.0f}x"
    return [box(left, y, right - left, BAR_HEIGHT, colour), text(right + 4, y + 9, label)]


def chart(races: list[dict]) -> str:
    height = TOP + ROW_HEIGHT * len(races) + 8
    parts = [box(0, 0, WIDTH, height, "#fff"), text(12, 22, "Times faster than (log scale)")]
    for index, (_, name, colour) in enumerate(SERIES):
        x = AXIS + 170 * index
        parts += [box(x, 13, BAR_HEIGHT, BAR_HEIGHT, colour), text(x + 15, 22, name)]
    for ratio in [1, 3, 10, 30, 100, 300]:
        parts.append(box(x_of(ratio), TOP - 6, 1, height - TOP, "#888" if ratio == 1 else "#e4e4e4"))
        parts.append(text(x_of(ratio), TOP - 12, f"{ratio}x", "middle", "#666"))
    for row, race in enumerate(races):
        y = TOP + ROW_HEIGHT * row
        parts += [text(12, y + 15, race["operation"]), text(100, y + 15, race["board"], fill="#666")]
        for index, (key, _, colour) in enumerate(SERIES):
            if race[key] is not None:
                parts += bar(race[key]["median"], y + index * (BAR_HEIGHT + 1), colour)
    size = f'width="{WIDTH}" height="{height}" font-family="sans-serif" font-size="11"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size}>', *parts, "</svg>"])


if __name__ == "__main__":
    print(chart([json.loads(line) for line in sys.stdin]))

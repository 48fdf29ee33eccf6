#!/usr/bin/env python3
"""Draws wariness.svg from the manual's table: wariness.py <doc/master.md >wariness.svg"""

import math
import re
import sys
from collections.abc import Iterator

# Rules, wariness, shots at uniform fleets, and shots at the worst fleet.
ROW = re.compile(r"^\| `(\w+)` \| (\d+) \| ([\d.]+) ± [\d.]+ \| ([\d.]+) ±", re.MULTILINE)
LEFT, TOP, WIDTH, HEIGHT, BETWEEN = 64, 36, 390, 260, 56
COLOUR = "#d55e00"

Point = tuple[str, float, float]


def label(x: float, y: float, text: str, anchor: str = "middle") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{text}</text>'


def ticks(values: list[float], step: float) -> list[float]:
    first, last = math.floor(min(values) / step - 0.2), math.ceil(max(values) / step + 0.2)
    return [count * step for count in range(first, last + 1)]


def panel(rules: str, points: list[Point]) -> Iterator[str]:
    columns = ticks([uniform for _, uniform, _ in points], 0.5)
    rows = ticks([worst for _, _, worst in points], 2)

    def place(uniform: float, worst: float) -> tuple[float, float]:
        return (WIDTH * (uniform - columns[0]) / (columns[-1] - columns[0]),
                HEIGHT * (rows[-1] - worst) / (rows[-1] - rows[0]))

    yield f'<g font-weight="bold">{label(WIDTH / 2, -14, rules)}</g>'
    yield label(WIDTH / 2, HEIGHT + 40, "Shots at uniform fleets")
    for uniform in columns:
        x, _ = place(uniform, 0)
        yield f'<path d="M{x:.0f} 0v{HEIGHT}" stroke="#e4e4e4"/>'
        yield label(x, HEIGHT + 18, f"{uniform:.1f}")
    for worst in rows:
        _, y = place(0, worst)
        yield f'<path d="M0 {y:.0f}h{WIDTH}" stroke="#e4e4e4"/>'
        yield label(-6, y + 4, f"{worst:.0f}", "end")
    places = {wariness: place(uniform, worst) for wariness, uniform, worst in points}
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in places.values())
    yield f'<polyline points="{line}" fill="none" stroke="{COLOUR}" stroke-width="2"/>'
    for wariness, (x, y) in places.items():
        yield f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4" fill="{COLOUR}"/>'
        yield label(x + 7, y - 7, wariness, "start")


def picture(manual: str) -> Iterator[str]:
    curves: dict[str, list[Point]] = {}
    for rules, wariness, uniform, worst in ROW.findall(manual):
        curves.setdefault(rules, []).append((wariness, float(uniform), float(worst)))
    curves = {rules: points for rules, points in curves.items() if len(points) > 2}
    size = LEFT + len(curves) * (WIDTH + BETWEEN), TOP + HEIGHT + 56
    yield (f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size[0]} {size[1]}" '
           'font-family="sans-serif" font-size="13" fill="#222">')
    yield "<title>Shots at the worst fleet and at uniform fleets, by wariness</title>"
    yield '<rect width="100%" height="100%" fill="white"/>'
    upright = label(-TOP - HEIGHT / 2, 20, "Shots at the worst fleet")
    yield f'<g transform="rotate(-90)">{upright}</g>'
    for index, (rules, points) in enumerate(curves.items()):
        yield f'<g transform="translate({LEFT + index * (WIDTH + BETWEEN)} {TOP})">'
        yield from panel(rules, points)
        yield "</g>"
    yield "</svg>"


if __name__ == "__main__":
    print("\n".join(picture(sys.stdin.read())))

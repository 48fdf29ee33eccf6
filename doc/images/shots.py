#!/usr/bin/env python3
"""Draws shots.svg from the arena's output: shots.py ARENA GAMES SEED >shots.svg"""

import csv
import statistics
import subprocess
import sys
from collections.abc import Iterator

# Strongest first, as the curves lie. The colours are Okabe and Ito's, for colour-blind readers.
COLOURS = {"master": "#d55e00", "expert": "#0072b2", "checkerboard": "#009e73",
           "hard": "#cc79a7", "easy": "#e69f00", "random": "#777777"}
SHOTS_SHOWN = {"russian": range(35, 91), "hasbro": range(20, 101)}
LEFT, TOP, WIDTH, HEIGHT, BETWEEN = 64, 36, 400, 300, 36


def play(arena: str, rules: str, name: str, games: str, seed: str) -> list[int]:
    command = [arena, name, "--rules", rules, "--games", games, "--seed", seed, "--csv",
               "--wariness", "0"]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    return [int(row["shots"]) for row in csv.DictReader(output.splitlines())]


def label(x: float, y: float, text: str, anchor: str = "middle") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{text}</text>'


def panel(rules: str, results: dict[str, list[int]]) -> Iterator[str]:
    shown = SHOTS_SHOWN[rules]

    def across(shots: int) -> float:
        return WIDTH * (shots - shown[0]) / (shown[-1] - shown[0])

    yield f'<g font-weight="bold">{label(WIDTH / 2, -14, rules)}</g>'
    yield label(WIDTH / 2, HEIGHT + 40, "Shots fired")
    for shots in shown:
        if shots % 10 == 0:
            yield f'<path d="M{across(shots):.0f} 0v{HEIGHT}" stroke="#e4e4e4"/>'
            yield label(across(shots), HEIGHT + 18, str(shots))
    for quarter in range(5):
        yield f'<path d="M0 {HEIGHT * quarter // 4}h{WIDTH}" stroke="#e4e4e4"/>'
    for name, games in reversed(results.items()):
        sunk = {shots: sum(game <= shots for game in games) / len(games) for shots in shown}
        points = " ".join(f"{across(shots):.1f},{HEIGHT * (1 - part):.1f}"
                          for shots, part in sunk.items())
        yield (f'<polyline points="{points}" fill="none" stroke="{COLOURS[name]}" '
               f'stroke-width="{3 if name == "master" else 1.5}"/>')
    for place, (name, games) in enumerate(results.items()):
        x, y = 20 + place % 3 * WIDTH // 3, HEIGHT + 68 + place // 3 * 20
        yield f'<path d="M{x - 20} {y - 4}h15" stroke="{COLOURS[name]}" stroke-width="3"/>'
        yield label(x, y, f"{name} {statistics.mean(games):.1f}", "start")


def picture(arena: str, games: str, seed: str) -> Iterator[str]:
    size = LEFT + len(SHOTS_SHOWN) * (WIDTH + BETWEEN), TOP + HEIGHT + 104
    yield (f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size[0]} {size[1]}" '
           'font-family="sans-serif" font-size="13" fill="#222">')
    yield "<title>Fleets sunk within a number of shots, by each strategy</title>"
    yield '<rect width="100%" height="100%" fill="white"/>'
    yield f'<g transform="rotate(-90)">{label(-TOP - HEIGHT / 2, 16, "Fleets sunk")}</g>'
    for quarter in range(5):
        yield label(LEFT - 6, TOP + HEIGHT * (1 - quarter / 4) + 4, f"{quarter * 25}%", "end")
    for place, rules in enumerate(SHOTS_SHOWN):
        yield f'<g transform="translate({LEFT + place * (WIDTH + BETWEEN)} {TOP})">'
        yield from panel(rules, {name: play(arena, rules, name, games, seed) for name in COLOURS})
        yield "</g>"
    yield "</svg>"


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    print("\n".join(picture(*sys.argv[1:])))

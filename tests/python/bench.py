"""Times every feature through the Python package, in processor time on one core.

Arguments are rule lines. With --json the figures go to tests/web/bench.mjs, which does the same
work on the same seeds in WebAssembly.
"""

import itertools
import json
import random
import sys
from ctypes import sizeof
from time import thread_time

import battleship as bs
from battleship import _abi
from battleship._locks import lib

LINES = {
    **{preset: preset for preset in bs.PRESETS}, "bent": "shape=bent",
    "6x6": "size=6x6 fleet=3,2,2,1", "11x11": "size=11x11", "16x16": "size=16x16",
    "26x26": "size=26x26",
}
FRAME = bs.Limits(work=3000)
REVIEW = bs.Limits(work=200_000)
RANDOM_PLAY_TARGET = 100_000


def timed(work, least=0.01):
    """Seconds for one call: the best of three rounds, unless one call is slow."""
    best = float("inf")
    for _ in range(3):
        calls, start = 1, thread_time()
        work()
        while (spent := thread_time() - start) < least:
            for _ in range(calls):
                work()
            calls *= 2
        best = min(best, spent / calls)
        if spent > 0.3:
            break
    return best


def arena(strategy, fleets, games):
    """The library's own time for a game: the baseline should not pay for Python's tuples."""
    pointers = (_abi.FLEET * len(fleets))(*(fleet._as_parameter_ for fleet in fleets))
    results = (_abi.bship_result * games)()
    results[0].struct_size = sizeof(_abi.bship_result)
    return timed(lambda: lib.bship_arena_shoot(
        strategy, None, pointers, len(fleets), _abi.bship_schedule(games, 1), results)) / games


def random_play(rules, fleets):
    """Seconds for a move, one shot a call. Marked cells are skipped, as a refusal shows them."""
    shuffler = random.Random(1)
    game, moves, start = bs.Game(rules, *fleets[:2]), 0, thread_time()
    while thread_time() - start < 0.2:
        game.reset(*shuffler.sample(fleets, 2))
        cells = [shuffler.sample(range(rules.cells), rules.cells) for side in (0, 1)]
        while (side := game.turn) is not None:
            if game.fire(side, cells[side].pop()) is bs.ReplyKind.SUNK:
                states = game.view(side, 1 - side)
                cells[side] = [cell for cell in cells[side] if not states[cell]]
        moves += game.shots(0) + game.shots(1)
    return (thread_time() - start) / moves


def play(game, strategy, events=sys.maxsize):
    """Plays on, and returns the seconds that each aim took."""
    times = []
    while game.turn is not None and game.shots(0) + game.shots(1) < events:
        start = thread_time()
        launch = game.arm(strategy, 1) if game.rules.weapons else None
        cells = [] if launch else game.aim(strategy, 1)
        times.append(thread_time() - start)
        if launch:
            game.launch(game.turn, launch)
        else:
            game.fire_salvo(game.turn, cells)
    return times


def measure(line):
    rules = bs.Rules(line)
    dealer = bs.Dealer(rules)
    fleets = [dealer.deal(seed) for seed in range(64)]
    expert, master = bs.Strategy(rules, "expert"), bs.Strategy(rules, "master")
    middle = bs.Game(rules, *fleets[:2])
    play(middle, expert, rules.cells // 2)
    finished = middle.copy()
    play(finished, expert)
    chart, record, grid = middle.chart(0), finished.write(bs.Viewer.HOST), str(fleets[0])
    board, seeds = bs.Board(fleets[0]), itertools.cycle(range(64))
    aims = play(bs.Game(rules, *fleets[:2]), master)

    def host_loop():
        board.reset(fleets[0])
        own = bs.Chart(rules)
        while own.afloat:
            own.record(board.fire(*expert.aim(own, 1)))
        return own.shots

    salvos = rules[bs.Rule.TURN] == bs.Turn.SALVO
    return {
        "rules from a line": timed(lambda: bs.Rules(line)),
        "a dealer": timed(lambda: bs.Dealer(rules)),
        "deal a fleet": timed(lambda: dealer.deal(next(seeds))),
        "fill a fleet": timed(lambda: bs.Fleet(rules).fill(1)),
        "probe a position": timed(lambda: fleets[0].probe(0, 0, 1, 1)),
        "list violations": timed(fleets[0].violations),
        "read a fleet": timed(lambda: bs.Fleet.read(rules, grid)),
        "a new game": timed(lambda: bs.Game(rules, *fleets[:2])),
        "copy a game": timed(middle.copy),
        "a view": timed(lambda: middle.view(0, 1)),
        "an event": timed(lambda: middle.events(-1)),
        "a random move": None if salvos else random_play(rules, fleets),
        "aim, fire and record": None if salvos else timed(host_loop) / host_loop(),
        "write a record": timed(lambda: finished.write(bs.Viewer.HOST)),
        "read a record": timed(lambda: bs.Game.read(record)),
        "audit a game": timed(lambda: bs.Audit(finished).findings()),
        "check a chart": timed(chart.check),
        "odds, mid-game": timed(lambda: bs.Odds(chart)),
        "odds, empty board": timed(lambda: bs.Odds(bs.Chart(rules))),
        "odds, in a frame": timed(lambda: bs.Odds(bs.Chart(rules), FRAME)),
        "review a game": timed(lambda: bs.review(finished, 0, REVIEW)),
        **{f"arena game, {name}": arena(bs.Strategy(rules, name), fleets, 256)
           for name in bs.STRATEGIES if name != "master"},
        "master, place": timed(lambda: master.place(1)),
        "master, mean move": sum(aims) / len(aims),
        "master, slowest move": max(aims),
        "master, learn": timed(lambda: (master.forget(), master.learn(chart, chart, fleets[1]))),
    }


def show(seconds):
    if seconds is None:
        return "-"
    return f"{seconds * 1e3:.3g} ms" if seconds >= 999.5e-6 else f"{seconds * 1e6:.3g} µs"


def main(arguments):
    lines = {line: line for line in arguments if line != "--json"} or LINES
    columns = {name: measure(line) for name, line in lines.items()}
    if "--json" in arguments:
        json.dump([{"name": name, "line": lines[name], "native": native}
                   for name, native in columns.items()], sys.stdout)
        return
    print(f"{'Through Python':24}", *(f"{name[:10]:>10}" for name in columns))
    for feature in next(iter(columns.values())):
        print(f"{feature:24}", *(f"{show(times[feature]):>10}" for times in columns.values()))
    moves = [1 / times["a random move"] for times in columns.values() if times["a random move"]]
    if moves:
        print(f"\nRandom play: at worst {min(moves):,.0f} moves a second"
              f" (target {RANDOM_PLAY_TARGET:,})")


if __name__ == "__main__":
    main(sys.argv[1:])

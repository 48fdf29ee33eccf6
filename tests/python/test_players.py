"""Strategies written in Python."""

import contextlib
import gc
import io
import re
import signal
import unittest
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import battleship as bs

RULES = bs.Rules("size=5x4 fleet=2,1")


class Sweeper(bs.Player):
    """Fires in reading order, and hides in the last row."""

    def __init__(self):
        self.calls = []

    def aim(self, chart, seed, count):
        self.calls.append(chart)
        return chart.cells(bs.Cell.UNKNOWN)[:count]

    def place(self, rules, seed):
        return bs.Fleet.read(rules, "A4-B4\nE4")

    def learn(self, own_shots, their_shots, their_fleet):
        self.learned = own_shots.shots, their_shots.shots, their_fleet


def sweeper_but(**methods):
    return bs.Strategy(RULES, type("Odd", (Sweeper,), methods)())


class Players(unittest.TestCase):
    def test_one_aims_places_and_learns(self):
        player = Sweeper()
        results = bs.duel(bs.Strategy(RULES, player), bs.Strategy(RULES, Sweeper()), 2, match=2)
        self.assertEqual([result.winner for result in results], [0, 1])
        self.assertEqual(results[0].shots, (19, 18))
        self.assertEqual(player.learned[2].position(0), (0, 0, 3))

    def test_it_may_keep_the_charts_that_it_was_shown(self):
        player = Sweeper()
        [result] = bs.shoot(bs.Strategy(RULES, player), 1)
        self.assertEqual([chart.shots for chart in player.calls], list(range(result.shots[0])))

    def test_it_aims_a_whole_salvo(self):
        rules = bs.Rules("salvo")
        game = bs.Game(rules, None, None)
        self.assertEqual(game.aim(bs.Strategy(rules, Sweeper()), 0), [0, 1, 2, 3, 4])

    def test_an_exception_reaches_the_caller_from_every_callback(self):
        chart, game = bs.Chart(RULES), bs.Game(RULES, None, None)
        easy = bs.Strategy(RULES, "easy")
        for method, call in [
            ("aim", lambda strategy: strategy.aim(chart, 0)),
            ("aim", lambda strategy: game.aim(strategy, 0)),
            ("aim", lambda strategy: bs.duel(easy, strategy, 100)),
            ("place", lambda strategy: strategy.place(0)),
            ("place", lambda strategy: bs.shoot(easy, 100, placer=strategy)),
            ("learn", lambda strategy: strategy.learn(chart, chart, None)),
            ("forget", lambda strategy: strategy.forget()),
        ]:
            for exception in KeyError("lost"), KeyboardInterrupt():
                calls = []

                def fail(*arguments):
                    calls.append(arguments)
                    raise exception

                strategy = sweeper_but(**{method: fail})
                for attempt in 1, 2:
                    with self.subTest(method), self.assertRaises(type(exception)) as caught:
                        call(strategy)
                    self.assertIs(caught.exception, exception)
                    self.assertEqual(len(calls), attempt)

    def test_ctrl_c_is_not_lost_while_an_argument_is_converted(self):
        class Interrupted(bs.Player):
            def __index__(self):
                signal.raise_signal(signal.SIGINT)

            def aim(self, chart, seed, count):
                chart.is_sunk(self)

        self.addCleanup(signal.signal, signal.SIGINT,
                        signal.signal(signal.SIGINT, signal.default_int_handler))
        self.assertRaises(KeyboardInterrupt, bs.shoot, bs.Strategy(bs.Rules(), Interrupted()), 1)

    def test_ctrl_c_is_not_lost_while_the_library_has_control(self):
        def interrupt(number, frame):
            signal.getsignal(signal.SIGINT)(signal.SIGINT, frame)

        self.addCleanup(signal.signal, signal.SIGINT,
                        signal.signal(signal.SIGINT, signal.default_int_handler))
        self.addCleanup(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, interrupt))
        players = bs.Strategy(RULES, Sweeper()), bs.Strategy(RULES, "master")
        for attempt in range(20):
            with self.assertRaises(KeyboardInterrupt):
                signal.setitimer(signal.ITIMER_REAL, 0.002 + attempt / 7000)
                bs.duel(*players, 5000)
            self.assertIs(signal.getsignal(signal.SIGINT), signal.default_int_handler)

    def test_players_run_in_threads(self):
        def run(first_game):
            return bs.shoot(bs.Strategy(RULES, Sweeper()), 10, seed=0, first_game=first_game)

        with ThreadPoolExecutor(2) as pool:
            self.assertEqual(list(pool.map(run, (0, 10))), [run(0), run(10)])

    def test_its_seeds_do_not_deal_the_fleet_that_it_fires_at(self):
        rules, seeds, fleets = bs.Rules(), [0], []

        class Spy(Sweeper):
            def aim(self, chart, seed, count):
                seeds.append(seed)
                return super().aim(chart, seed, count)

            def place(self, rules, seed):
                seeds.append(seed)
                return bs.Fleet(rules).fill(seed)

            def learn(self, own_shots, their_shots, their_fleet):
                fleets.append(str(their_fleet))

        spy, easy = bs.Strategy(rules, Spy()), bs.Strategy(rules, "easy")
        for _ in range(2):
            bs.shoot(spy, 1, match=2)
            bs.duel(spy, easy, 1, match=2)
        self.assertEqual((len(set(fleets)), len(set(seeds))), (4, len(seeds)))
        guesses = seeds + [bs.derive_seed(seed, 0, 1, bs.Purpose.PLACE) for seed in seeds]
        self.assertFalse({str(easy.place(seed)) for seed in guesses} & set(fleets))

    def test_an_illegal_move_is_refused_or_forfeits(self):
        for cells in [20], [2**32], [], [0, 1]:
            strategy = sweeper_but(aim=lambda *arguments: cells)
            self.assertRaises(bs.StrategyError, strategy.aim, bs.Chart(RULES), 0)
            self.assertEqual(bs.shoot(strategy, 2), [(bs.Outcome.FORFEIT, 1, (0, 0))] * 2)

    def test_an_illegal_fleet_is_refused(self):
        for text in "A1-B1", "A1-B1\nC1", "A1-B1\nE1\nE4":
            strategy = sweeper_but(place=lambda self, rules, seed: bs.Fleet.read(rules, text))
            self.assertRaises(bs.StrategyError, strategy.place, 0)

    def test_what_forget_returns_is_ignored(self):
        self.assertIsNone(sweeper_but(forget=lambda self: "done").forget())

    def test_a_player_lives_as_long_as_its_strategy(self):
        player = Sweeper()
        strategy, alive = bs.Strategy(RULES, player), weakref.ref(player)
        player.strategy = strategy
        del player
        gc.collect()
        self.assertEqual(strategy.aim(bs.Chart(RULES), 0), [0])
        del strategy
        gc.collect()
        self.assertIsNone(alive())


class Readme(unittest.TestCase):
    def test_each_listing_prints_what_it_says(self):
        readme = Path(__file__).parents[2] / "examples" / "python" / "README.md"
        listings = re.findall(r"```python\n(.*?)```", readme.read_text(encoding="utf-8"), re.S)
        self.assertEqual(len(listings), 4)
        for listing in listings:
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                exec(listing, {})
            self.assertRegex(printed.getvalue(), r"\d")
            for promised in re.findall(r"print\(.*\)  # (.*)", listing):
                self.assertIn(promised, printed.getvalue().splitlines())

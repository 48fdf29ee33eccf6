"""No use of the package may crash the interpreter, or hang it."""

import copy
import faulthandler
import gc
import itertools
import pickle
import subprocess
import sys
import textwrap
import threading
import unittest
import weakref
from concurrent.futures import ThreadPoolExecutor
from ctypes import ArgumentError

import battleship as bs

RULES = bs.Rules("size=6x6 fleet=3,2,1")
REFUSALS = (bs.Error, ArgumentError, AttributeError, TypeError, ValueError, OverflowError)
PATIENCE_SECONDS = 120


def setUpModule():
    faulthandler.dump_traceback_later(PATIENCE_SECONDS, exit=True)
    unittest.addModuleCleanup(faulthandler.cancel_dump_traceback_later)


def fleet(seed=1):
    return bs.Fleet(RULES).fill(seed)


def new_game():
    return bs.Game(RULES, fleet(1), fleet(2))


class Doing(bs.Player):
    """Does something before each shot."""

    def __init__(self, action=lambda: None):
        self.action = action

    def aim(self, chart, seed, count):
        self.action()
        return chart.cells(bs.Cell.UNKNOWN)[:count]


def constructions():
    """Each class of handle, with arguments that make one."""
    chart = bs.Chart(RULES)
    return [(bs.Settings, ()), (bs.Rules, ()), (bs.Fleet, (RULES,)), (bs.Chart, (RULES,)),
            (bs.Board, (fleet(),)), (bs.Game, (RULES, fleet(1), fleet(2))), (bs.Dealer, (RULES,)),
            (bs.Odds, (chart,)), (bs.Audit, (new_game(),)), (bs.Strategy, (RULES, "master")),
            (bs.Strategy, (RULES, Doing()))]


def at_once(*jobs):
    """Runs each job in a thread of its own, and returns their futures."""
    start = threading.Barrier(len(jobs))
    with ThreadPoolExecutor(len(jobs)) as pool:
        return [pool.submit(lambda job: (start.wait(), job())[1], job) for job in jobs]


def results(*jobs):
    return [future.result() for future in at_once(*jobs)]


class Threads(unittest.TestCase):
    def test_a_shared_strategy_gives_each_thread_what_it_would_alone(self):
        rules = bs.Rules("hasbro")
        charts = [bs.Chart.read(rules, text) for text in ("", "E5 hit", "A1 hit\nC3 hit\nH8 hit")]
        for player in "master", "expert", Doing():
            strategy = bs.Strategy(rules, player)

            def work(chart):
                return ([strategy.aim(chart, seed) for seed in range(200)],
                        str(strategy.place(1)), bs.shoot(strategy, 2, seed=1))

            self.assertEqual(results(*(lambda chart=chart: work(chart) for chart in charts)),
                             list(map(work, charts)))

    def test_a_handle_is_whole_while_another_thread_changes_it(self):
        game, strays, settings = new_game(), bs.Fleet(RULES), bs.Settings()

        def change():
            for round in range(300):
                game.set_note("long", "x" * (round * 200))
                game.fire(0, 0)
                game.undo()
                for cell in range(30):
                    strays.draw([cell, cell + 2])
                strays.reset()
                settings.read("hasbro" if round % 2 else "russian")

        def read():
            for _ in range(300):
                self.assertLessEqual(set(game.copy().note("long") or ""), {"x"})
                self.assertLessEqual(len(bs.Game.read(game.write(bs.Viewer.HOST)).events()), 1)
                self.assertLessEqual(len(game.events()), 1)
                self.assertTrue(strays.violations())
                self.assertIn(len(bs.Rules(settings).ships), (5, 10))

        results(change, read, read)

    def test_a_call_waits_for_each_handle_in_it_that_can_change(self):
        game, chart, ships, settings = new_game(), bs.Chart(RULES), fleet(), bs.Settings()
        board, easy, own = bs.Board(ships), bs.Strategy(RULES, "easy"), bs.Strategy(RULES, Doing())
        for handle, call in [
            (game, lambda: game.turn), (game, lambda: game.fire(0, 0)), (game, game.copy),
            (game, lambda: bs.Audit(new_game(), game)), (game, lambda: game.aim(own, 0)),
            (chart, lambda: bs.Odds(chart)), (chart, lambda: easy.aim(chart, 0)),
            (ships, lambda: board.reset(ships)), (ships, lambda: bs.shoot(easy, 1, fleets=[ships])),
            (board, lambda: board.fire(0)), (settings, lambda: bs.Rules(settings)),
            (game, lambda: game.arm(own, 0)), (game, lambda: game.pass_turn(game.turn)),
            (chart, lambda: chart.add_clue([0], 0, 1)), (chart, chart.clues),
            (chart, lambda: chart.layouts(1)), (chart, lambda: easy.arm(chart, 0)),
        ]:
            with ThreadPoolExecutor(1) as pool:
                with handle._lock:
                    future = pool.submit(call)
                    self.assertRaises(TimeoutError, future.result, timeout=0.03)
                future.result()

    def test_handles_named_in_opposite_orders_do_not_deadlock(self):
        one, other = bs.Strategy(RULES, "easy"), bs.Strategy(RULES, Doing())
        games = new_game(), new_game()

        def work(order):
            return [(len(bs.duel(*(one, other)[::order], 1)), bs.Audit(*games[::order]).findings())
                    for _ in range(100)]

        self.assertEqual(results(lambda: work(1), lambda: work(-1)), [[(1, [])] * 100] * 2)

    def test_of_two_players_that_wait_for_each_other_one_is_refused(self):
        both_inside, chart = threading.Barrier(2), bs.Chart(RULES)

        def ask(other):
            players[1 - other].action = lambda: None
            both_inside.wait()
            strategies[other].aim(chart, 0)

        players = [Doing(lambda: ask(1)), Doing(lambda: ask(0))]
        strategies = [bs.Strategy(RULES, player) for player in players]
        futures = at_once(*(lambda it=it: it.aim(chart, 0) for it in strategies))
        self.assertIn(RuntimeError, [type(future.exception()) for future in futures])
        self.assertEqual([it.aim(chart, 0) for it in strategies], [[0], [0]])

    def test_different_strategies_run_at_once_on_one_game(self):
        both_inside, game = threading.Barrier(2), new_game()
        strategies = [bs.Strategy(RULES, Doing(both_inside.wait)) for _ in range(2)]
        self.assertEqual(results(*(lambda it=it: game.aim(it, 0) for it in strategies)), [[0], [0]])

    def test_players_in_several_threads_share_a_helper(self):
        helper, chart = bs.Strategy(RULES, "master"), bs.Chart(RULES)

        def work():
            return bs.shoot(bs.Strategy(RULES, Doing(lambda: helper.aim(chart, 0))), 10, seed=1)

        self.assertEqual(results(work, work, work), [work()] * 3)


class Callbacks(unittest.TestCase):
    def test_a_strategy_cannot_be_entered_from_its_own_call(self):
        master, chart, player = bs.Strategy(RULES, "master"), bs.Chart(RULES), Doing()
        own = bs.Strategy(RULES, player)
        for player.action in (lambda: own.aim(chart, 0), own.forget, master.forget, master.write,
                              lambda: bs.shoot(master, 1)):
            self.assertRaisesRegex(RuntimeError, "in a call", bs.duel, own, master, 1)
        player.action = lambda: None
        self.assertEqual(bs.duel(own, own, 1)[0].outcome, bs.Outcome.SUNK)

    def test_a_player_may_change_what_it_was_asked_about(self):
        game, chart = new_game(), bs.Chart(RULES)
        self.assertEqual(game.aim(bs.Strategy(RULES, Doing(lambda: game.fire(0, 0))), 0), [0])
        miss = bs.Reply(0, bs.ReplyKind.MISS)
        self.assertEqual(bs.Strategy(RULES, Doing(lambda: chart.record(miss))).aim(chart, 0), [0])
        self.assertEqual((game.shots(0), chart.shots), (1, 1))

    def test_a_player_may_drop_the_fleets_of_its_run(self):
        fleets = [fleet(seed) for seed in range(50)]
        expected = bs.shoot(bs.Strategy(RULES, Doing()), 50, fleets=fleets)
        self.assertEqual(bs.shoot(bs.Strategy(RULES, Doing(fleets.clear)), 50, fleets=fleets),
                         expected)

    def test_a_player_may_finalize_its_strategy_or_drop_the_last_reference(self):
        strategy = bs.Strategy(RULES, Doing(lambda: strategy.__del__()))
        self.assertEqual(len(bs.shoot(strategy, 3)), 3)
        self.assertRaises(ArgumentError, strategy.forget)
        owners = []
        owners.append(bs.Strategy(RULES, Doing(owners.clear)))
        self.assertEqual(len(bs.shoot(weakref.proxy(owners[0]), 3)), 3)

    def test_a_player_may_keep_what_it_learns_from(self):
        kept, player = [], Doing()
        player.learn = lambda *lent: kept.append(lent)
        played = bs.shoot(bs.Strategy(RULES, player), 4, match=4)
        self.assertEqual([(own.shots, shown.violations()) for own, _, shown in kept],
                         [(result.shots[0], []) for result in played])

    def test_players_nested_without_end_raise(self):
        def deeper():
            bs.shoot(bs.Strategy(RULES, Doing(deeper)), 1)

        self.addCleanup(setattr, sys, "unraisablehook", sys.unraisablehook)
        sys.unraisablehook = lambda unraisable: None
        self.assertRaises((RecursionError, ArgumentError), deeper)


class Lifetimes(unittest.TestCase):
    def test_a_handle_is_initialised_once(self):
        for kind, arguments in constructions():
            with self.subTest(kind), self.assertRaisesRegex(TypeError, "only once"):
                kind(*arguments).__init__(*arguments)

    def test_a_handle_that_was_never_initialised_is_refused(self):
        for call, kind in [(str, bs.Rules), (bs.Rules, bs.Settings), (bs.Board, bs.Fleet),
                           (bs.Odds, bs.Chart), (bs.Audit, bs.Game), (bs.Board.copy, bs.Board),
                           (bs.Strategy.forget, bs.Strategy), (bs.Audit.findings, bs.Audit)]:
            with self.subTest(kind):
                self.assertRaises((ArgumentError, AttributeError), call, kind.__new__(kind))

    def test_a_copy_outlives_its_original_or_is_refused(self):
        copied = 0
        for clone in copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it)):
            for kind, arguments in constructions():
                try:
                    other = clone(kind(*arguments))
                except TypeError:
                    continue
                copied += 1
                self.assertEqual(getattr(other, "rules", other).rows, 10 if kind is bs.Rules else 6)
                if hasattr(other, "copy"):
                    other.copy()
        self.assertEqual(copied, 18)

    def test_a_handle_that_a_finalizer_revives_is_refused(self):
        revived = []

        class Cycle:
            def __del__(self):
                revived.append(self.game)

        cycle = Cycle()
        cycle.game, cycle.itself = new_game(), cycle
        del cycle
        gc.collect()
        self.assertRaises(bs.RangeError, revived[0].fire, 0, 0)

    def test_a_handle_is_freed_with_its_object(self):
        for kind, arguments in constructions():
            pointer = weakref.ref(kind(*arguments)._as_parameter_)
            self.assertIsNone(pointer())

    def test_the_interpreter_exits_under_busy_threads(self):
        # The process lingers after the interpreter has gone, as another library may make it.
        script = textwrap.dedent("""
            import ctypes, threading, time, battleship as bs
            libc = ctypes.CDLL(None)
            getattr(libc, "__cxa_atexit")(libc.usleep, ctypes.c_void_p(500_000), None)
            rules = bs.Rules("size=26x26 fleet=" + ",".join("4321" * 10))
            started = threading.Barrier(3)

            class Busy(bs.Player):
                def aim(self, chart, seed, count):
                    return chart.cells(bs.Cell.UNKNOWN)[:count]

                def forget(self):
                    self.forget = lambda: None
                    started.wait()

            class Stuck(Busy):
                def forget(self):
                    started.wait()
                    threading.Event().wait()

            # A master that takes long to place keeps its thread in the library during the exit.
            for player in Busy(), Stuck():
                sides = bs.Strategy(rules, "master", effort=100_000), bs.Strategy(rules, player)
                threading.Thread(target=bs.duel, args=(*sides, 1), daemon=True).start()
            kept = bs.Game(rules, None, None)
            kept.itself = kept
            started.wait()
            time.sleep(0.005)
        """)
        run = subprocess.run([sys.executable, "-B", "-c", script], capture_output=True, text=True)
        self.assertEqual((run.returncode, run.stderr), (0, ""))


class Arguments(unittest.TestCase):
    def test_any_argument_in_any_place_is_taken_or_refused(self):
        handles = [kind(*arguments) for kind, arguments in constructions()]
        values = [None, 0, -1, 677, 2**31, -2**31 - 1, 2**64, 0.5, "A1", b"\xff", [2**40], *handles]
        calls = [getattr(handle, name) for handle in handles for name in vars(type(handle))
                 if not name.startswith("_") and callable(getattr(handle, name))]
        outcomes = {"taken": 0, "refused": 0}
        for call in [*calls, *map(type, handles), bs.review, bs.derive_seed, bs.toss]:
            for one, other in itertools.product(values, repeat=2):
                for arguments in (one,), (one, other), (one, 0, other), (0, one, other, 0):
                    try:
                        call(*arguments)
                        outcomes["taken"] += 1
                    except REFUSALS:
                        outcomes["refused"] += 1
        self.assertGreater(min(outcomes.values()), 1000)

    def test_a_false_length_is_not_believed(self):
        class Long(bytes):
            def __len__(self):
                return 1 << 23

        class Encoded(str):
            def encode(self, **options):
                return Long(b"A1")

        class Fleets(list):
            def __len__(self, lengths=itertools.count(1, 1000)):
                return next(lengths)

        self.assertEqual([RULES.read_cell(text) for text in (Long(b"B1"), Encoded("B1"))], [1, 1])
        easy = bs.Strategy(RULES, "easy")
        self.assertEqual(bs.shoot(easy, 9, seed=1, fleets=Fleets([fleet()])),
                         bs.shoot(easy, 9, seed=1, fleets=[fleet()]))

    def test_an_iterator_without_end_is_refused(self):
        self.assertRaises(bs.MoveError, new_game().fire_salvo, 0, itertools.count())
        player = Doing()
        player.aim = lambda *arguments: itertools.count()
        self.assertRaises(bs.StrategyError, bs.Strategy(RULES, player).aim, bs.Chart(RULES), 0)

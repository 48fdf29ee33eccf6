"""Each handle as a Python object."""

import copy
import gc
import itertools
import pickle
import unittest
from array import array
from ctypes import ArgumentError
from unittest import mock

import battleship as bs
from battleship import Cell, ReplyKind, Status

SMALL = bs.Rules("size=5x4 fleet=Tug:2,1")


def small_fleet():
    return bs.Fleet.read(SMALL, "A1-B1\nE4")


def played(rules, name="expert", seed=1):
    dealer, strategy = bs.Dealer(rules), bs.Strategy(rules, name)
    game = bs.Game(rules, dealer.deal(seed), dealer.deal(seed + 1))
    while game.turn is not None:
        game.play(strategy, seed)
    return game


class Rules(unittest.TestCase):
    def test_they_describe_the_board_and_the_fleet(self):
        self.assertEqual((SMALL.columns, SMALL.rows, SMALL.cells), (5, 4, 20))
        self.assertEqual(SMALL.ships, (bs.Ship(2, "Tug", 2), bs.Ship(1, "", 1)))
        self.assertEqual(SMALL.shape(0, 1), [(0, 0), (0, 1)])
        self.assertEqual(SMALL[bs.Rule.TOUCH], bs.Touch.NONE)
        self.assertEqual((SMALL.cell(4, 3), SMALL.cell(5, 0)), (19, None))

    def test_coordinates_use_the_labels(self):
        rules = bs.Rules("labels=cyrillic")
        self.assertEqual((rules.read_cell("к10"), rules.write_cell(2), rules.label(1)),
                         (99, "В1", "Б"))

    def test_settings_and_a_rule_line_make_equal_rules(self):
        settings = bs.Settings("hasbro")
        settings[bs.Rule.COLUMNS] = 8
        settings.read("turn=streak")
        settings.set_labels("cyrillic")
        settings.clear_ships()
        settings.add_ship(3, "Tug")
        settings.add_ship("##/#.")
        line = bs.Rules("hasbro size=8x10 turn=streak labels=cyrillic fleet=Tug:3,##/#.")
        self.assertEqual({bs.Rules(settings)}, {line})
        self.assertNotEqual(line, SMALL)


class Fleets(unittest.TestCase):
    def test_ships_are_placed_turned_and_lifted(self):
        fleet = bs.Fleet(SMALL)
        fleet.place(0, 0, 1, 1)
        fleet.turn(0)
        self.assertEqual((fleet.position(0), fleet.position(1)), ((1, 1, 1), None))
        self.assertEqual(fleet.probe(1, 0, 0, 0), bs.ViolationKind.CORNER_CONTACT)
        self.assertEqual(fleet.berths(1, 0), [3, 4, 8, 9, 13, 14, 18, 19])
        fleet.fill(7).check()
        fleet.lift(0)
        self.assertRaises(bs.FleetError, fleet.check)
        fleet.reset()
        self.assertEqual(bytes(fleet.view()), bytes(20))

    def test_violations_name_their_cells(self):
        fleet = bs.Fleet(SMALL)
        fleet.draw([0, 1])
        fleet.draw([2])
        [violation] = fleet.violations()
        self.assertEqual((violation.kind, violation.cells), (bs.ViolationKind.SIDE_CONTACT, [1, 2]))
        self.assertIn("Tug", violation.message)

    def test_a_text_may_hold_several(self):
        fleets = [bs.Dealer(SMALL).deal(seed) for seed in range(3)]
        read = bs.Fleet.read_all(SMALL, "\n".join(map(str, fleets)).encode())
        self.assertEqual(list(map(str, read)), list(map(str, fleets)))
        with self.assertRaises(bs.Error) as caught:
            list(bs.Fleet.read_all(SMALL, ""))
        self.assertIs(caught.exception.status, Status.EMPTY)


class Shots(unittest.TestCase):
    def test_a_board_answers_and_a_chart_records(self):
        board, chart = bs.Board(small_fleet()), bs.Chart(SMALL)
        replies = [board.fire(cell) for cell in (10, 0, 1)]
        self.assertEqual(replies[2], bs.Reply(1, ReplyKind.SUNK, None, 2, (0, 1)))
        for reply in replies:
            chart.record(reply)
        self.assertEqual(chart.replies(), replies)
        self.assertEqual((chart.shots, chart.afloat, board.afloat), (3, 1, 1))
        self.assertEqual((chart.is_sunk(0), chart.is_sunk(1)), (True, False))
        self.assertEqual(chart.cells(Cell.MARKED), [2, 5, 6, 7])
        self.assertEqual(bs.Chart.read(SMALL, chart.write(bs.Format.LIST)).replies(), replies)
        chart.reset()
        board.reset(small_fleet())
        self.assertEqual((chart.shots, board.afloat), (0, 2))

    def test_a_salvo_is_called_before_it_is_fired(self):
        rules = bs.Rules("salvo")
        board, chart = bs.Board(bs.Fleet(rules).fill(1)), bs.Chart(rules)
        board.call_salvo(range(5))
        chart.call_salvo(range(5))
        self.assertRaises(bs.MoveError, board.fire, 5)
        self.assertRaises(bs.MoveError, chart.record, bs.Reply(5, ReplyKind.MISS))

    def test_odds_are_exact_integers(self):
        odds = bs.Odds(bs.Chart(bs.Rules("size=6x1 fleet=3,2 touch=sides")))
        self.assertEqual((odds.exact, odds.layouts, odds.best), (True, 6, 1))
        self.assertEqual([odds.covering(cell) for cell in range(6)], [4, 6, 5, 5, 6, 4])
        self.assertEqual([round(6 * chance) for chance in odds.view()], [4, 6, 5, 5, 6, 4])
        self.assertAlmostEqual(sum(odds.view(ship=1)), 2)
        self.assertIs(odds.certainty(1), bs.Certainty.SHIP)

    def test_limits_turn_a_count_into_an_estimate(self):
        odds = bs.Odds(bs.Chart(bs.Rules()), bs.Limits(work=3000), seed=1)
        self.assertFalse(odds.exact)
        self.assertGreater(odds.cells_error, 0)
        self.assertAlmostEqual(odds.layouts / 1_855_545_978_831_780, 1,
                               delta=5 * odds.layouts_error)

    def test_a_dealer_keeps_to_a_chart_or_a_fleet(self):
        begun = bs.Fleet.read(SMALL, "A1-B1")
        for dealer in bs.Dealer(bs.Chart.read(SMALL, "A1 hit\nB1 sunk")), bs.Dealer(begun):
            self.assertTrue(dealer.exact)
            self.assertEqual({dealer.deal(seed).position(0) for seed in range(20)}, {(0, 0, 0)})


class Games(unittest.TestCase):
    def test_every_strategy_finishes_every_preset(self):
        for preset, name in itertools.product(bs.PRESETS, bs.STRATEGIES):
            with self.subTest(preset=preset, name=name):
                game = played(bs.Rules(preset), name)
                self.assertEqual((game.outcome, game.afloat(1 - game.winner)), (bs.Outcome.SUNK, 0))
                shots = [event for event in game.events()
                         if event.reply.kind not in (ReplyKind.LAUNCH, ReplyKind.BLIND)]
                self.assertEqual(len(shots), game.shots(0) + game.shots(1))

    def test_events_undo_and_resignation(self):
        game = bs.Game(SMALL, small_fleet(), small_fleet(), first=1)
        self.assertIs(game.fire(1, 19), ReplyKind.SUNK)
        sunk = bs.Reply(19, ReplyKind.SUNK, None, 1, (19,))
        self.assertEqual(game.events(-1), [bs.Event(1, sunk, [13, 14, 18], False, 1)])
        game.end(bs.Outcome.RESIGNED, 1)
        self.assertEqual((game.winner, game.turn, game.shots_due), (0, None, 0))
        game.undo()
        self.assertEqual((game.winner, game.chart(1).shots), (None, 1))
        game.reset(small_fleet(), None)
        self.assertEqual(game.events(), [])

    def test_a_side_sees_and_is_sent_only_its_own_fleet(self):
        game = bs.Game(SMALL, small_fleet(), small_fleet())
        game.set_note("seed", "a\tb\nЖ" * 2000)
        self.assertEqual((game.view(0, 0)[0], game.view(0, 1)[0]), (Cell.INTACT, Cell.UNKNOWN))
        self.assertEqual((game.ships(0, 0)[19], game.ships(0, 1)[19]), (1, -1))
        self.assertEqual(bs.Game.read(game.write(bs.Viewer.HOST)).note("seed"), "a\tb\nЖ" * 2000)
        theirs = bs.Game.read(game.write(1))
        self.assertEqual((theirs.rules, theirs.note("seed")), (SMALL, None))
        self.assertRaises(bs.FleetError, theirs.fleet, bs.Viewer.HOST, 0)
        game.set_note("seed", None)
        self.assertIsNone(game.note("seed"))

    def test_an_audit_finds_a_lie(self):
        game = bs.Game(SMALL, small_fleet(), None)
        self.assertEqual((game.fire(0, 0), game.pending), (ReplyKind.PENDING, 0))
        game.answer(bs.Reply(0, ReplyKind.MISS))
        game.show_fleet(1, small_fleet())
        audit = bs.Audit(game)
        [lie] = audit.findings()
        self.assertEqual(lie[:4], (bs.FindingKind.FALSE_REPLY, 1, 0, bs.Reply(0, ReplyKind.HIT)))
        self.assertIs(audit.replay().fire(0, 0), ReplyKind.HIT)

    def test_a_review_names_a_hopeless_shot(self):
        game = bs.Game(SMALL, small_fleet(), small_fleet())
        game.fire(0, 0)
        game.fire(0, 6)
        grade = bs.review(game, 0)[1]
        self.assertEqual((grade.cell, grade.probability, grade.mistake, grade.exact),
                         (6, 0, bs.Mistake.NO_CHANCE, True))
        self.assertIn(grade.best, (1, 5))

    def test_master_carries_what_it_learned_in_text(self):
        rules = bs.Rules("size=6x6 fleet=3,2")
        game, master = played(rules), bs.Strategy(rules, "master", effort=10)
        blank = master.write()
        master.learn(game.chart(0), game.chart(1), game.fleet(bs.Viewer.HOST, 1))
        other = bs.Strategy(rules, "master")
        other.read(master.write())
        master.forget()
        self.assertEqual(master.write(), blank)
        self.assertNotEqual(other.write(), blank)


class Arena(unittest.TestCase):
    def test_a_run_can_be_split(self):
        expert, easy = bs.Strategy(SMALL, "expert"), bs.Strategy(SMALL, "easy")
        whole = bs.duel(expert, easy, 50, seed=2**63 + 1)
        self.assertEqual(whole[20:], bs.duel(expert, easy, 30, seed=2**63 + 1, first_game=20))
        self.assertEqual({result.winner for result in whole}, {0, 1})
        self.assertEqual(bs.duel(expert, easy, 0), [])

    def test_a_match_outlasts_a_call_to_the_library(self):
        class Counter(bs.Player):
            games = 0

            def aim(self, chart, seed, count):
                return [0]

            def learn(self, *game):
                self.games += 1

            def forget(self):
                self.games = 0

        player = Counter()
        results = bs.shoot(bs.Strategy(bs.Rules("size=1x1 fleet=1"), player), 600, match=1000)
        self.assertEqual((len(results), player.games), (600, 600))

    def test_it_plays_the_games_that_a_loop_would(self):
        rules = bs.Rules()
        expert, fleet = bs.Strategy(rules, "expert"), bs.Fleet(rules).fill(3)
        board, chart = bs.Board(fleet), bs.Chart(rules)
        while chart.afloat:
            chart.record(board.fire(*expert.aim(chart, bs.derive_seed(9, 0, 0, bs.Purpose.AIM))))
        self.assertEqual(bs.shoot(expert, 1, seed=9, fleets=[fleet]),
                         [(bs.Outcome.SUNK, 0, (chart.shots, 0))])

    def test_the_default_seed_is_64_bits_from_the_system(self):
        easy, seed = bs.Strategy(SMALL, "easy"), 2**64 - 5
        with mock.patch("secrets.randbits", return_value=seed) as randbits:
            self.assertEqual(bs.shoot(easy, 300), bs.shoot(easy, 300, seed=seed))
            self.assertEqual(bs.duel(easy, easy, 300), bs.duel(easy, easy, 300, seed=seed))
        self.assertEqual(randbits.call_args_list, [mock.call(64)] * 2)

    def test_a_coin_has_two_sides(self):
        self.assertEqual({bs.toss(seed) for seed in range(20)}, {0, 1})


class Wrecks(unittest.TestCase):
    def test_one_is_identified_only_if_no_other_ship_could_be_it(self):
        shots = "A1 hit\nB1 hit\nC1 sunk 3\nA3 hit\nB3 sunk 2"
        chart = bs.Chart.read(bs.Rules("hasbro"), shots)
        self.assertEqual([(chart.is_sunk(ship), chart.is_identified(ship)) for ship in (2, 3, 4)],
                         [(True, False), (False, False), (True, True)])


class Buffers(unittest.TestCase):
    def test_a_view_is_written_into_the_callers_buffer(self):
        states, ships = bytearray(20), array("b", bytes(25))
        small_fleet().view(memoryview(states).cast("B", (4, 5)))
        self.assertEqual(len(small_fleet().ships(ships)), 20)
        self.assertEqual(list(states[:3]), [Cell.INTACT, Cell.INTACT, Cell.UNKNOWN])
        self.assertEqual(list(ships[18:21]), [-1, 1, 0])

    def test_a_buffer_that_will_not_do_is_refused(self):
        self.assertRaises(ValueError, small_fleet().view, bytearray(19))
        self.assertRaises(TypeError, small_fleet().view, bytes(20))
        self.assertRaises(TypeError, small_fleet().view, array("i", [0] * 20))
        self.assertRaises(TypeError, bs.Odds(bs.Chart(SMALL)).view, array("f", [0] * 40))


class Lifetimes(unittest.TestCase):
    def test_copies_are_independent(self):
        game = bs.Game(SMALL, small_fleet(), small_fleet())
        for other in game.copy(), copy.copy(game), copy.deepcopy(game), \
                pickle.loads(pickle.dumps(game)):
            other.fire(0, 0)
            self.assertEqual((game.shots(0), other.shots(0)), (0, 1))
        board = bs.Board(small_fleet())
        copy.copy(board).fire(19)
        self.assertEqual(board.afloat, 2)

    def test_no_two_objects_own_one_handle(self):
        self.assertIs(copy.deepcopy(SMALL), SMALL)
        self.assertEqual(pickle.loads(pickle.dumps(SMALL)), SMALL)
        for handle in bs.Strategy(SMALL, "easy"), bs.Settings():
            self.assertRaises(TypeError, copy.copy, handle)
        self.assertRaises(TypeError, pickle.dumps, small_fleet())

    def test_what_a_handle_was_made_from_may_go_first(self):
        board = bs.Board(bs.Fleet(bs.Rules("size=1x1 fleet=1")).fill(0))
        del board.rules
        gc.collect()
        self.assertIs(board.fire(0).kind, ReplyKind.SUNK)


class Errors(unittest.TestCase):
    def test_a_text_error_says_where(self):
        with self.assertRaisesRegex(bs.TextError, "^line 2, column 4: ") as caught:
            bs.Chart.read(SMALL, "A1 miss\nB4 mis")
        error = pickle.loads(pickle.dumps(caught.exception))
        self.assertEqual((error.status, error.line, error.column), (Status.SYNTAX, 2, 4))
        self.assertRaisesRegex(bs.TextError, "UTF-8", SMALL.read_cell, "A\udc80")

    def test_an_impossible_chart_names_the_reply(self):
        with self.assertRaises(bs.ImpossibleError) as caught:
            bs.Chart.read(SMALL, "A1 hit\nE4 hit").check()
        self.assertEqual((caught.exception.shot, caught.exception.cell), (1, 19))

    def test_huge_numbers_do_not_wrap_round_to_a_cell(self):
        game = bs.Game(SMALL, small_fleet(), small_fleet())
        for cell in 2**32, -2**32, 2**64, 20, -1:
            self.assertRaises(bs.MoveError, game.fire, 0, cell)
            self.assertRaises(bs.MoveError, game.fire_salvo, 0, [cell])
            self.assertRaises(bs.MoveError, bs.Chart(SMALL).record, bs.Reply(cell, ReplyKind.MISS))
        self.assertRaises(ValueError, bs.Limits, megabytes=2**32)
        self.assertRaises(ValueError, bs.shoot, bs.Strategy(SMALL, "easy"), 2**32)
        self.assertEqual(game.events(), [])

    def test_arguments_of_the_wrong_type_are_refused(self):
        game = bs.Game(SMALL, small_fleet(), small_fleet())
        self.assertRaises(ArgumentError, game.fire, 0, 1.5)
        self.assertRaises(ArgumentError, game.fire, 0, "A1")
        self.assertRaises(ArgumentError, bs.Board, bs.Chart(SMALL))
        self.assertRaises(TypeError, bs.Strategy, SMALL, bs.Player)
        self.assertRaisesRegex(TypeError, "str or bytes", bs.Fleet.read, SMALL, ["A1-B1"])
        self.assertRaises(bs.RangeError, bs.Game, bs.Rules(), small_fleet(), None)
        self.assertRaises(bs.RangeError, bs.Strategy, SMALL, "admiral")

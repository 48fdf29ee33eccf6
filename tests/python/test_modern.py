"""Land, mines, weapons, clues and uneven sides."""

import copy
import pickle
import unittest

import battleship as bs
from battleship import Cell, Launch, Reply, ReplyKind, Status, Viewer, WeaponKind

RADAR, EYE, BOMB, EEL = range(4)
RULES = bs.Rules("size=6x4 fleet=3,1 land=F1 "
                 "weapons=Radar:count:###/###/###:1,Eye:show:##:1,Bomb:blast:#.#:1,Eel:torpedo:2")


def fleet():
    """Its ships are on cells 7 to 9, and 23."""
    return bs.Fleet.read(RULES, "B2-D2\nF4")


def new_game():
    return bs.Game(RULES, fleet(), fleet())


def launched(game):
    return [event.weapon for event in game.events() if event.reply.kind == ReplyKind.LAUNCH]


class Plain(bs.Player):
    def aim(self, chart, seed, count):
        return chart.cells(Cell.UNKNOWN, Cell.SEEN, Cell.CLEAR)[:count]


class Arming(Plain):
    def __init__(self, arm):
        self.arm = arm


class Case(unittest.TestCase):
    def assert_refused(self, kind, status, call, *arguments):
        with self.assertRaises(kind) as caught:
            call(*arguments)
        self.assertEqual(caught.exception.status, status)


class Rules(Case):
    def test_settings_and_a_rule_line_make_equal_rules(self):
        settings = bs.Settings("arcade")
        settings.clear_land()
        settings.clear_weapons()
        settings.read("fleet=3,2 turn=salvo")
        settings.add_land(0, 1)
        settings.add_land(2, 3, columns=2, rows=3)
        settings.set_guns([2, 1])
        settings.add_weapon("Sonar", WeaponKind.ANY, "#.#", uses=3)
        settings.add_weapon("Eel", WeaponKind.TORPEDO)
        settings[bs.Rule.MINES], settings[bs.Rule.LAST] = 2, bs.Last.EQUAL
        rules = bs.Rules(settings)
        self.assertEqual(rules, bs.Rules("fleet=3,2 turn=salvo land=A2,C4-D6 guns=2,1 mines=2 "
                                         "last=equal weapons=Sonar:any:#.#:3,Eel:torpedo:1"))
        self.assertEqual(rules.weapons, ((WeaponKind.ANY, "Sonar"), (WeaponKind.TORPEDO, "Eel")))
        self.assert_refused(bs.TextError, Status.SYNTAX,
                            settings.add_weapon, "Eel", WeaponKind.TORPEDO)

    def test_land_takes_no_ship_and_no_shot(self):
        self.assertEqual(bs.Chart(RULES).cells(Cell.LAND), [5])
        self.assertEqual(fleet().probe(1, 0, 5, 0), bs.ViolationKind.ON_LAND)
        self.assert_refused(bs.MoveError, Status.LAND, new_game().fire, 0, 5)

    def test_a_ship_turns_to_the_nearest_place_that_fits(self):
        ships = bs.Fleet(RULES)
        ships.place(0, 0, 0, 3)
        ships.turn_to_fit(0)
        self.assertEqual(ships.position(0), (1, 1, 1))


class Weapons(Case):
    def test_a_board_answers_a_torpedo_and_a_chart_records_it(self):
        board, chart, torpedo = bs.Board(fleet()), bs.Chart(RULES), Launch(EEL, 6, orientation=2)
        self.assertEqual(chart.preview(torpedo), [11, 10, 9, 8, 7, 6])
        board.launch(torpedo)
        chart.launch(torpedo)
        while (cell := board.pending) is not None:
            self.assertEqual(chart.pending, cell)
            chart.record(board.fire(cell))
        self.assertEqual((chart.cells(Cell.MISS), chart.cells(Cell.HIT)), ([10, 11], [9]))
        self.assertEqual((chart.pending, chart.uses_left(EEL)), (None, 1))

    def test_events_name_the_weapon_and_a_pass(self):
        game = new_game()
        game.launch(0, Launch(EYE, 1, orientation=1))
        game.pass_turn(1)
        self.assertEqual([(it.reply.kind, it.weapon, it.orientation) for it in game.events()],
                         [(ReplyKind.LAUNCH, EYE, 1), (ReplyKind.CLEAR, EYE, 1),
                          (ReplyKind.SEEN, EYE, 1), (ReplyKind.PASS, None, 0)])
        self.assertEqual(game.chart(0).cells(Cell.SEEN, Cell.CLEAR), [1, 7])
        self.assert_refused(bs.MoveError, Status.SPENT, game.launch, 0, Launch(EYE, 1))
        self.assert_refused(bs.RangeError, Status.UNKNOWN_NAME, game.launch, 0, Launch(2**32, 1))

    def test_a_scan_of_an_unknown_fleet_needs_its_count(self):
        game = bs.Game(RULES, fleet(), None)
        game.launch(0, Launch(RADAR, 0))
        for cell in 0, 1, 6:
            game.answer(Reply(cell, ReplyKind.BLIND))
        last = Reply(7, ReplyKind.BLIND, counted=1)
        self.assert_refused(bs.MoveError, Status.REPLY, game.answer, Reply(*last))
        game.answer(last)
        self.assertEqual(game.events()[-1].reply, last)
        self.assertEqual(game.chart(0).clues(), [bs.Clue([0, 1, 6, 7], 1, 1)])

    def test_replies_and_events_unpack_as_five_and_keep_their_other_fields(self):
        game = new_game()
        game.launch(0, Launch(RADAR, 0))
        event = game.events()[-1]
        for whole in event, event.reply:
            self.assertEqual(len(whole), 5)
            self.assertNotEqual(type(whole)(*whole), whole)
            for clone in (copy.deepcopy(whole), pickle.loads(pickle.dumps(whole)), whole._replace(),
                          type(whole)(**whole._asdict())):
                self.assertEqual(clone, whole)
        self.assertRegex(repr(event), r"^Event\(side=0, .*counted=1\).*weapon=0\)$")
        self.assertEqual({Reply(0, ReplyKind.MISS)}, {(0, ReplyKind.MISS, None, 0, ())})


class Charts(Case):
    def test_clues_narrow_the_layouts(self):
        chart = bs.Chart(bs.Rules("size=5x1 fleet=2"))
        self.assertEqual([len(chart.layouts(most)) for most in (2, 9)], [2, 4])
        chart.add_clue([2, 3, 4], 1, 2)
        chart.add_clue([0, 1], 1)
        self.assertEqual(chart.clues(), [([2, 3, 4], 1, 2), ([0, 1], 1, 1)])
        self.assertEqual([layout.position(0) for layout in chart.layouts(2)], [(0, 1, 0)])
        self.assert_refused(bs.RangeError, Status.CONFLICT, chart.add_clue, [0], 2)
        self.assert_refused(bs.RangeError, Status.RANGE, chart.layouts, 2**40)
        self.assertRaises(bs.UndecidedError, bs.Chart(bs.Rules()).layouts, 1000, bs.Limits(work=1))

    def test_a_wreck_has_a_position(self):
        chart = bs.Chart.read(RULES, "B2 hit\nB3 hit\nB4 sunk")
        self.assertEqual([chart.wreck_position(ship) for ship in (0, 1)], [(1, 1, 1), None])


class UnevenSides(Case):
    def test_each_side_keeps_its_own_waters(self):
        small = bs.Rules("size=3x1 fleet=1")
        game = bs.Game((RULES, small), fleet(), bs.Fleet.read(small, "C1"))
        game.fire(0, 0)
        for it in game, game.copy(), pickle.loads(pickle.dumps(game)), bs.Audit(game).replay():
            self.assertEqual((it.rules, it.waters(0), it.waters(1)), (RULES, RULES, small))
            self.assertEqual([len(it.view(Viewer.HOST, side)) for side in (0, 1)], [24, 3])
            self.assertEqual(list(it.ships(Viewer.HOST, 1)), [-1, -1, 0])
            self.assertEqual((it.chart(0).rules, it.fleet(1, 1).rules), (small, small))
        for call in game.waters, game.chart:
            self.assert_refused(bs.RangeError, Status.RANGE, call, -1)
        self.assert_refused(bs.RangeError, Status.CONFLICT,
                            bs.Game, (RULES, bs.Rules("hasbro")), None, None)


class Players(Case):
    def play(self, player):
        game, strategy = new_game(), bs.Strategy(RULES, player)
        while game.turn is not None:
            game.play(strategy, 1)
        self.assert_refused(bs.MoveError, Status.GAME_OVER, game.play, strategy, 1)
        return game

    def test_built_in_strategies_use_weapons_and_a_plain_player_does_not(self):
        self.assertTrue(launched(self.play("expert")))
        self.assertEqual(launched(self.play(Plain())), [])

    def test_a_player_chooses_its_launches(self):
        player = Arming(lambda chart, seed: Launch(EYE, 6) if chart.uses_left(EYE) else None)
        self.assertEqual(bs.Strategy(RULES, player).arm(bs.Chart(RULES), 0), (EYE, 6, 0))
        self.assertEqual(launched(self.play(player)), [EYE, EYE])

    def test_a_bad_launch_forfeits_and_an_exception_reaches_the_caller(self):
        player = Arming(lambda chart, seed: Launch(BOMB, 99))
        strategy = bs.Strategy(RULES, player)
        self.assertRaises(bs.StrategyError, new_game().arm, strategy, 0)
        self.assertEqual(bs.shoot(strategy, 1)[0].outcome, bs.Outcome.FORFEIT)
        player.arm = lambda chart, seed: 1 / 0
        self.assertRaises(ZeroDivisionError, bs.shoot, strategy, 1)
        player.arm = strategy.arm
        self.assertRaisesRegex(RuntimeError, "in a call", new_game().arm, strategy, 0)

    def test_a_player_places_its_mines(self):
        rules = bs.Rules("size=5x1 fleet=2 mines=1")

        class Placing(Plain):
            def place(self, rules, seed):
                ships = bs.Fleet(rules)
                ships.place(0, 0, 0, 0)
                ships.place(1, 0, 4, 0)
                return ships

        board = bs.Board(bs.Strategy(rules, Placing()).place(0))
        self.assertEqual(board.view()[4], Cell.LIVE_MINE)
        self.assertEqual((board.fire(4).kind, board.view()[4]), (ReplyKind.MINE, Cell.MINE))

    def test_a_draw_has_no_winner(self):
        easy = bs.Strategy(bs.Rules("size=1x1 fleet=1 last=equal"), "easy")
        self.assertEqual(bs.duel(easy, easy, 1), [(bs.Outcome.DRAW, None, (1, 1))])

"""Reasons and their arguments, the catalogue, the strict grammar and remarks."""

import pickle
import unittest

import battleship as bs

SMALL = bs.Rules("size=5x4 fleet=Буксир:2,1")
SHIPS = "A1-B1\nE4\n"


def english(said):
    return bs.write_message(bs.CATALOGUE[said.reason], said.arguments)


class Reasons(unittest.TestCase):
    def test_an_error_can_be_said_in_another_language(self):
        with self.assertRaises(bs.Error) as caught:
            SMALL.read_cell("A9")
        error = pickle.loads(pickle.dumps(caught.exception))
        self.assertEqual((error.reason, error.arguments), ("CELL_OFF_BOARD", ("A9", "A1", "E4")))
        self.assertTrue(str(error).endswith(english(error)))
        self.assertEqual(bs.write_message("Поле {1}–{2}, а не {0}", error.arguments),
                         "Поле A1–E4, а не A9")

    def test_a_bare_status_has_a_reason(self):
        with self.assertRaises(bs.FleetError) as caught:
            bs.Fleet(SMALL).check()
        self.assertEqual(english(caught.exception), str(caught.exception))

    def test_violations_and_findings_have_reasons_and_still_unpack_into_five(self):
        [violation] = bs.Fleet.read(SMALL, "A1-B1\nC1").violations()
        self.assertIn("Буксир", violation.arguments)
        game = bs.Game(SMALL, None, None)
        game.fire(0, 0)
        game.answer(bs.Reply(0, bs.ReplyKind.MISS))
        game.show_fleet(1, bs.Fleet.read(SMALL, SHIPS))
        [finding] = bs.Audit(game).findings()
        self.assertIn("A1", finding.arguments)
        for said in violation, finding, pickle.loads(pickle.dumps(finding)):
            _, _, _, _, message = said
            self.assertEqual(english(said), message)

    def test_arguments_stay_text(self):
        self.assertEqual(bs.write_message("{1}|{0}|{2}", ["{1}", ""]), "|{1}|")
        for argument in "a\nb", "a\0b":
            self.assertRaises(ValueError, bs.write_message, "{0}", [argument])


class Reading(unittest.TestCase):
    def test_remarks_are_listed_or_else_refused_by_the_strict_grammar(self):
        fleet = bs.Fleet.read(SMALL, SHIPS)
        for read, text in [
            (lambda *given: bs.Fleet.read(SMALL, *given), fleet.write()),
            (lambda *given: next(bs.Fleet.read_all(SMALL, *given)), fleet.write()),
            (lambda *given: bs.Chart.read(SMALL, *given), "A1 miss\n"),
            (bs.Game.read, bs.Game(SMALL, fleet, fleet).write(bs.Viewer.HOST)),
        ]:
            with self.subTest(text):
                self.assertFalse(read(text, bs.Grammar.STRICT).remarks)
                self.assertEqual(read(f"Last Sunday\n{text}").remarks, (1, (bs.Remark(1, 1),)))
                self.assertRaises(bs.TextError, read, f"Last Sunday\n{text}", bs.Grammar.STRICT)
                self.assertRaises(bs.RangeError, read, text, 2)

    def test_all_are_counted_and_the_first_are_placed(self):
        remarks = bs.Chart.read(SMALL, "A1 miss # a pity\n" + "So it goes\n" * 70).remarks
        self.assertEqual(remarks, (71, ((1, 9), *((line, 1) for line in range(2, 65)))))

    def test_each_fleet_of_a_text_has_its_own(self):
        grid = bs.Fleet.read(SMALL, SHIPS).write()
        fleets = bs.Fleet.read_all(SMALL, f"Another fleet\n{grid}\n" * 70)
        self.assertEqual([fleet.remarks for fleet in fleets],
                         [(1, ((1 + 6 * index, 1),)) for index in range(70)])

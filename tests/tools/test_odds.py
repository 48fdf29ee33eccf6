"""battleship-odds."""

from xml.etree import ElementTree

from commands import CROWDED, CommandTest, main

STRIP = ["--rules", "size=6x1 fleet=3,2 touch=sides"]
NOTHING = {"layouts": "0", "exact": True, "cells": [], "best": None}


class Odds(CommandTest):
    def test_json_has_full_precision(self):
        self.assertEqual(self.json("odds", *STRIP), {
            "layouts": "6", "exact": True, "cells": [n / 6 for n in (4, 6, 5, 5, 6, 4)],
            "best": "B1"})

    def test_exact_counts_are_digits(self):
        self.assertEqual(self.json("odds")["layouts"], "1855545978831780")
        self.assertIn("exactly 15,046,987,768\n", self.output("odds", "--rules", "hasbro"))

    def test_an_estimate_says_so(self):
        rules = ["--rules", "size=20x20 fleet=5,5,4,4,4,3,3,3,3,2,2,2,2,2"]
        odds = self.json("odds", *rules)
        self.assertFalse(odds["exact"])
        self.assertTrue(odds["layouts"].isdigit())
        self.assertAlmostEqual(sum(odds["cells"]), 44, places=3)
        self.assertIn("Layouts: about", self.output("odds", *rules))

    def test_the_limits_decide_between_a_count_an_estimate_and_no_answer(self):
        self.assertFalse(self.json("odds", "--work", 3000)["exact"])
        self.assertFalse(self.json("odds", "--megabytes", 1)["exact"])
        self.assertIn("--work from 1, or --megabytes from 120",
                      self.complaint("odds", "--json", "--rules", CROWDED, "--work", 1))
        self.assertEqual(self.json("odds", "--rules", CROWDED, status=1), NOTHING)

    def test_the_map_shows_shots_and_chances(self):
        printed = self.output("odds", "-", "--rules", "size=4x2 fleet=2 labels=cyrillic",
                              text="Б1 ранил\nБ2 мимо\n")
        self.assertEqual(printed.splitlines()[:3], ["     А   Б   В   Г",
                                                    " 1  50*  x  50   0 ",
                                                    " 2   0   o   0   0 "])
        self.assertIn("Best shot: А1", printed)

    def test_svg_holds_each_chance(self):
        picture = ElementTree.fromstring(self.output("odds", "--svg", *STRIP))
        texts = [text.text for text in picture.findall("{*}text")]
        self.assertEqual(texts[:13], "67 100 83 83 100 67 A B C D E F 1".split())

    def test_a_won_chart_has_no_best_shot(self):
        won = {"text": "A1 sunk\n"}
        arguments = ["-", "--rules", "size=2x1 fleet=1"]
        self.assertIsNone(self.json("odds", *arguments, **won)["best"])
        self.assertIn("Every ship has sunk", self.output("odds", *arguments, **won))
        self.assertIn("Every ship has sunk", self.output("odds", "--svg", *arguments, **won))

    def test_no_layout_is_an_answer(self):
        corners = "E5 hit\nF6 hit\n"
        self.assertIn("F6", self.complaint("odds", "-", text=corners, status=1))
        self.assertEqual(self.json("odds", "-", text=corners, status=1), NOTHING)
        for rules in "size=5x5", "size=4x4 fleet=1,1,1,1,1":
            self.assertEqual(self.json("odds", "--rules", rules, status=1), NOTHING)

    def test_unreadable_text_is_no_answer(self):
        self.assertIn(":1:", self.complaint("odds", "--json", "-", text="B4 mis\n"))
        self.assertIn("together", self.complaint("odds", "--json", "--svg"))


main()

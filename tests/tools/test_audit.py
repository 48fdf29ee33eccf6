"""battleship-audit."""

from commands import CROWDED, SMALL_FLEETS, CommandTest, main, record, write

OWN, ENEMY = SMALL_FLEETS
OPENING = ["0 C1 hit", "0 A3 sunk A3", "0 B1 miss", "1 A3 miss"]


class Audit(CommandTest):
    def test_an_honest_match(self):
        match = record([*OPENING, "0 D1 sunk C1 D1"], result="1 sunk")
        self.assertEqual(self.output("audit", "-", text=match), "The match is honest.\n"
                         "Side 0 won by sinking the last ship; shots fired: 4 by side 0, "
                         "1 by side 1.\n")

    def test_a_fleet_not_yet_shown_is_mentioned(self):
        mine = write("mine", record(OPENING, [OWN, None]))
        theirs = write("theirs", record(OPENING, [None, ENEMY]))
        self.assertIn("Side 1 has shown no fleet", self.output("audit", mine))
        self.assertNotIn("no fleet", self.output("audit", mine, theirs))

    def test_a_match_is_called_honest_only_with_both_fleets_shown(self):
        for fleets in [OWN, None], [None, ENEMY], [None, None]:
            printed = self.output("audit", "-", text=record(OPENING, fleets))
            self.assertRegex(printed, "^No lie was found")
            self.assertNotIn("honest", printed)
        self.assertIn("is honest", self.output("audit", write("mine", record(OPENING, [OWN, None])),
                                               write("theirs", record(OPENING, [None, ENEMY]))))

    def test_an_undecided_search_names_the_limits_and_they_can_be_raised(self):
        crowded = record(["0 D4 miss"], [None, None], rules=CROWDED)
        for review in [], ["--review"]:
            arguments = ["audit", "-", *review, "--megabytes", 64, "--work"]
            stopped = self.command(*arguments, 1, text=crowded, status=2)
            self.assertNotIn("No lie", stopped.stdout)
            self.assertEqual(stopped.stderr.count("--work from 1, or --megabytes from 64"), 1)
            self.assertEqual("cannot review side 0" in stopped.stderr, bool(review))
            decided = self.command(*arguments, 10**7, text=crowded, status=1)
            self.assertNotIn("--work", decided.stderr)

    def test_a_lie_is_found_with_the_truth_and_the_position_to_replay(self):
        shots = [*OPENING, "0 D1 miss"]
        printed = self.output("audit", write("mine", record(shots, [OWN, None])),
                              write("theirs", record(shots, [None, ENEMY])), status=1)
        self.assertRegex(printed, "5.* D1 .*miss.*sunk")
        self.assertIn("after 4 shots, with side 0 to fire", printed)
        self.assertRegex(printed, r"\n 1 \. \. \. \. +1 \. o x \.\n")

    def test_records_that_differ(self):
        printed = self.output("audit", write("mine", record(OPENING)),
                              write("theirs", record([*OPENING[:3], "1 B3 miss"])), status=1)
        self.assertRegex(printed, "differ.*4")

    def test_a_lie_is_found_with_no_fleet_shown(self):
        lies = record(["0 A1 hit", "0 B2 hit", "0 D1 miss"], [OWN, None])
        self.assertRegex(self.output("audit", "-", text=lies, status=1), "2.*B2")
        self.assertIn("cannot review side 0",
                      self.command("audit", "--review", "-", text=lies, status=1).stderr)

    def test_an_illegal_fleet_is_explained(self):
        printed = self.output("audit", "-", text=record([], [OWN, "C1-D1 B2"]), status=1)
        self.assertRegex(printed, "Side 1 .*illegal.*\n  .*C1 D1 touches a corner of .*B2")

    def test_the_review_names_mistakes(self):
        printed = self.output("audit", "--review", "-",
                              text=record(["0 C1 hit", "0 A3 sunk A3", "0 D2 miss"]))
        self.assertRegex(printed, r"\n +2  A3 .*; left a wounded ship\n")
        self.assertRegex(printed, r"\n +3  D2 +0.0% .*; no ship could be there\n")
        self.assertIn("no ship could be: 1. Shots away from a wounded ship: 1.", printed)

    def test_what_cannot_be_judged_is_2(self):
        mine = write("mine", record([]))
        other = write("other", record([]).replace("streak", "alternate"))
        self.assertIn("different rules", self.complaint("audit", mine, other))
        self.assertIn("other rules", self.complaint("audit", mine, "--rules", "hasbro"))
        self.assertIn("cut short", self.complaint("audit", "-", text=record(OPENING)[:-4]))
        self.assertRegex(self.complaint("audit", "-", text=record(["1 A1 hit"])), r"input:\d+")


main()

"""battleship-check."""

from commands import FLEET, CommandTest, main, write

ILLEGAL = "####.###..\n..........\n###.##.##.\n.........#\n##..#.#...\n" + "..........\n" * 5


class Check(CommandTest):
    def test_a_legal_fleet(self):
        self.assertEqual(self.output("check", write("fleet", FLEET)), "Fleet 1 is legal.\n")

    def test_every_violation_of_every_fleet_is_listed(self):
        lines = self.output("check", "-", text=f"{ILLEGAL}\n{FLEET}", status=1).splitlines()
        self.assertEqual(len(lines), 5)
        self.assertEqual(lines[0], "Fleet 1 is illegal:")
        self.assertRegex(lines[1], "H3 I3 touches a corner of .* J4")
        self.assertRegex(lines[2], "1-cell ship is missing")
        self.assertEqual(lines[3:], ["Fleet 2 is legal.", "Legal fleets: 1 of 2."])

    def test_print_writes_only_the_fleets(self):
        spreadsheet = "\ufeffMy fleet\r\n" + "".join(
            ";".join("x" if cell == "#" else "" for cell in row) + "\r\n" for row in FLEET.split())
        self.assertEqual(self.output("check", "--print", "-", text=spreadsheet), FLEET)
        both = self.command("check", "--print", "-", text=f"{FLEET}\n{ILLEGAL}", status=1)
        self.assertEqual(both.stdout, f"{FLEET}\n{ILLEGAL}")
        self.assertIn("Fleet 2 is illegal", both.stderr)

    def test_a_grid_that_splits_two_ways_is_legal_but_cannot_be_played(self):
        arguments = ["--rules", "size=2x2 fleet=2,2 touch=sides", "-"]
        self.assertIn("its own letter", self.output("check", *arguments, text="##\n##\n"))
        self.assertIn("its own letter", self.complaint("sheet", *arguments, text="##\n##\n"))

    def test_unreadable_text_is_located(self):
        short_row = FLEET.replace("#.........", "#........")
        self.assertRegex(self.complaint("check", write("fleet", short_row)),
                         r"fleet:7:\d+: .*9 cells")
        self.assertIn("no fleet", self.complaint("check", "-"))


main()

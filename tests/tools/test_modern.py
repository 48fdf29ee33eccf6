"""The commands under the modern rules. test_modern_play.py has battleship-play."""

import csv
import re
from xml.etree import ElementTree

from commands import SMALL, CommandTest, main, record, write

ISLAND = f"{SMALL} land=B2"
MINED = "size=5x3 fleet=2 mines=1 land=A3"
ARMED = f"{SMALL} weapons=Bomb:blast:##:1,Radar:count:##:1"


def classes(svg):
    return [part.get("class") for part in ElementTree.fromstring(svg).findall("*[@class]")]


class Odds(CommandTest):
    def test_land_mines_and_clues_are_shown(self):
        arguments = ["odds", "--rules", "size=7x1 fleet=2 mines=1 land=G1", "-"]
        chart = "A1 mine\nscan D1 1\nscan C1 0\n"
        printed = self.output(*arguments, text=chart)
        self.assertEqual(printed.splitlines()[1], " 1   @   -   ~   !*100   0   ^ ")
        self.assertIn("^ land  @ mine set off  ! seen  ~ clear\nLayouts: exactly 1\n", printed)
        self.assertEqual(classes(self.output(*arguments, "--svg", text=chart)),
                         ["mine", "clear", "seen", "land"])

    def test_a_blind_salvo_is_shown(self):
        arguments = ["odds", "--rules", "size=4x1 fleet=2 turn=salvo:2 reveal=count", "-"]
        chart = "blind A1 D1 1\n"
        self.assertEqual(self.output(*arguments, text=chart).splitlines()[1].split(),
                         "1 ? 50* 50 ?".split())
        self.assertEqual(classes(self.output(*arguments, "--svg", text=chart)), ["blind"] * 2)

    def test_rows_may_have_the_letters(self):
        lines = self.output("odds", "--rules", "size=3x2 fleet=3 letters=rows").splitlines()
        self.assertEqual([lines[0].split(), lines[1].split()[0], lines[2].split()[0]],
                         [["1", "2", "3"], "A", "B"])


class Sheet(CommandTest):
    def test_land_is_on_both_charts_and_mines_on_one(self):
        drawn = classes(self.output("sheet", "--rules", MINED, "-", text="A1-B1\nmine E3\n"))
        self.assertEqual(drawn, ["land", "mine", "ship", "ship", "land"])

    def test_each_mine_and_each_use_has_a_ring(self):
        rules = "mines=3 weapons=Bomb:blast:##:2,Fish:torpedo:999"
        page = ElementTree.fromstring(self.output("sheet", "--rules", rules))
        self.assertEqual(len(page.findall("*[@rx]")), 2 * (3 + 2))
        texts = [text.text for text in page.findall("{*}text")]
        self.assertEqual([texts.count(name) for name in ("Mines", "Bomb", "Fish × 999")], [2] * 3)

    def test_rows_may_have_the_letters(self):
        rules = "size=3x2 fleet=2 letters=rows"
        page = ElementTree.fromstring(self.output("sheet", "--rules", rules))
        self.assertEqual([text.text for text in page.findall("{*}text")][1:6], [*"123AB"])

    def test_the_reminder_has_the_rules(self):
        for rules, words in [("reveal=name", "name a ship that sinks"), ("turn=free", "who acts"),
                             ("turn=salvo:3 reveal=count", "how many"), ("last=equal", "last turn"),
                             ("salvo guns=largest", "largest ship"), ("mines=1", "costs")]:
            self.assertIn(words, self.output("sheet", "--rules", rules))


class Check(CommandTest):
    def test_a_ship_on_land_and_a_missing_mine_are_listed(self):
        self.assertRegex(self.output("check", "--rules", MINED, "-", text="A2-A3\n", status=1),
                         r"(?s)(?=.*land)(?=.*mine)")

    def test_a_printed_fleet_keeps_its_land_and_mines(self):
        grid = self.output("check", "--print", "--rules", MINED, "-", text="A1-B1\nmine E3\n")
        self.assertEqual(grid, "##...\n.....\n^...@\n")
        self.command("check", "--rules", MINED, "-", text=grid)


class Audit(CommandTest):
    PLAY = ["launch 0 Radar C1", "scan 0 C1 D1 2", "pass 1", "launch 0 Bomb A1", "0 A1 miss",
            "0 B1 miss", "1 C3 miss"]

    def test_launches_scans_and_passes_are_not_shots(self):
        self.assertIn("honest", self.output("audit", "-", text=record(self.PLAY, rules=ARMED)))
        lie = record([*self.PLAY, "0 C1 miss"], rules=ARMED)
        self.assertIn("after 3 shots, with side 0", self.output("audit", "-", text=lie, status=1))

    def test_a_lie_about_a_scan_is_found(self):
        lie = record(self.PLAY[:2], rules=ARMED).replace("D1 2", "D1 1")
        self.assertIn("after 0 shots, with side 0", self.output("audit", "-", text=lie, status=1))

    def test_a_review_names_the_weapon(self):
        printed = self.output("audit", "--review", "-", text=record(self.PLAY, rules=ARMED))
        self.assertRegex(printed, r"Side 0: 2 shots\n.*\n.*A1 .*miss, by Bomb.*\n.*B1 .*\nHits: 0,")

    def test_a_review_counts_blind_hits_and_no_mines(self):
        blind = record(["blind 0 C1 A3 2"], rules=f"{SMALL} turn=salvo:2 reveal=count")
        self.assertIn("Hits: 2,", self.output("audit", "--review", "-", text=blind))
        mined = record(["0 E3 mine"], ["A1-B1 mine+E3"] * 2, rules=MINED)
        self.assertIn("mine\nHits: 0,", self.output("audit", "--review", "-", text=mined))

    def test_each_side_has_its_own_waters(self):
        def match(shots, enemy="D1-F1"):
            return record(shots, ["A1-B1 D3", enemy], rules=ISLAND, other="size=6x1 fleet=3")

        honest = match(["0 F1 hit", "0 A1 miss", "1 D3 sunk D3"])
        printed = self.output("audit", "--review", "-", text=honest)
        self.assertRegex(printed, r"(?s)F1 +25.0%.*D3 .*honest")
        printed = self.output("audit", "-", text=match(["0 F1 hit", "0 E1 miss"]), status=1)
        self.assertRegex(printed, r"A B C D +A B C D E F\n 1 \. \. \. \. +1 \. \. \. \. \. x\n"
                                  r" 2 \. \^ \. \.\n")
        self.assertIn("missing", self.output("audit", "-", text=match([], "A1-B1"), status=1))
        self.assertIn("other rules",
                      self.complaint("audit", "-", "--rules", ISLAND, text=match([])))


class Arena(CommandTest):
    def test_draws_are_counted_in_every_form(self):
        duel = ["random", "random", "--games", 200, "--rules",
                "size=3x1 fleet=1 turn=alternate last=equal"]
        rows = list(csv.DictReader(self.output("arena", *duel, "--csv").splitlines()))
        drawn = [row for row in rows if row["outcome"] == "draw"]
        self.assertTrue(0 < len(drawn) < 200)
        self.assertEqual({(row["winner"], row["shots_1"] == row["shots_2"]) for row in drawn},
                         {("0", True)})
        totals = self.json("arena", *duel)
        self.assertEqual(totals["draws"], len(drawn))
        self.assertEqual(sum(player["wins"] for player in totals["players"]), 200 - len(drawn))
        self.assertEqual(int(re.search(r"(\d+) drawn", self.output("arena", *duel))[1]), len(drawn))

    def test_timing_changes_no_launch(self):
        duel = ["arena", "expert", "hard", "--games", 10, "--csv", "--rules", "arcade mines=1"]
        self.assertEqual(self.output(*duel, "--time-moves"), self.output(*duel))

    def test_fleets_from_a_file_keep_their_mines(self):
        fleets = write("fleets", "#.@\n\n@.#\n")
        totals = self.json("arena", "random", "--fleets", fleets, "--games", 20, "--rules",
                           "size=3x1 fleet=1 mines=1")
        self.assertTrue(1 < totals["players"][0]["mean_shots"] < 3)


main()

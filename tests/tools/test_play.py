"""battleship-play with no terminal: two strategies, and the files."""

import os
import re
import stat
import subprocess

from commands import FLEET, SMALL, SOURCE, CommandTest, main, read, record, write


class Play(CommandTest):
    def test_two_strategies_play_to_the_end(self):
        printed = self.output("play", "--seed", 1, "--level", "easy")
        winner = int(re.search(r"Side (\d), (expert|easy), wins in \d+ shots.\n$", printed)[1])
        rows = [line.split() for line in printed.splitlines()[2:12]]
        boards = ["".join(cell for row in rows for cell in row[at:at + 10]) for at in (1, 12)]
        self.assertEqual(boards[1 - winner].count("#"), 20)
        self.assertEqual(sum(map(boards[winner].count, "#xS")), 20)
        self.assertIn("S", boards[winner])

    def test_it_compiles_where_curses_has_no_fifth_button(self):
        write("curses.h", "#include_next <curses.h>\n#undef BUTTON5_PRESSED\n")
        flags = subprocess.getoutput("pkg-config --cflags ncursesw 2> /dev/null").split()
        done = subprocess.run(
            [*os.environ.get("CC", "cc").split(), "-fsyntax-only", "-D_GNU_SOURCE",
             "-DNCURSES_WIDECHAR", "-I.", f"-I{SOURCE}/include", f"-I{SOURCE}/examples/tools",
             *flags, *SOURCE.glob("examples/tools/play/*.c")], stderr=subprocess.PIPE, text=True)
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_the_seed_alone_decides(self):
        self.assertEqual(self.output("play", "--seed", 5), self.output("play", "--seed", 5))
        self.assertNotEqual(self.output("play"), self.output("play"))

    def test_every_level_finishes_odd_variants(self):
        for level in "random", "easy", "hard", "checkerboard", "expert", "master":
            for rules in ["size=1x1 fleet=1", "size=6x5 shape=bent fleet=4,3 turn=salvo",
                          "size=7x4 fleet=###/.#.,2 touch=sides reveal=hit turn=salvo:5"]:
                self.assertIn("wins", self.output("play", "--level", level, "--rules", rules))

    def test_the_fleet_given_is_played(self):
        rows = self.output("play", "--fleet", "-", text=FLEET).splitlines()[2:12]
        own = ["".join("#" if cell in "#xS" else "." for cell in row.split()[1:11]) for row in rows]
        self.assertEqual(own, FLEET.split())
        self.assertIn("missing", self.complaint("play", "--fleet", "-", text="A1-A4", status=1))

    def test_a_save_loads_as_the_same_game(self):
        first = self.output("play", "--rules", "salvo", "--level", "easy", "--save", "game")
        self.assertEqual(self.output("play", "--load", "game", "--save", "again"), first)
        self.assertEqual(read("again"), read("game"))
        self.assertIn("other rules", self.complaint("play", "--load", "game", "--rules", "hasbro"))
        self.assertIn("cut short", self.complaint("play", "--load", "-", text=read("game")[:-30]))

    def test_a_loaded_game_is_not_played_on_or_given_away(self):
        for shots in [], ["0 C1 hit"], ["0 A1 miss"]:
            for save in [], ["--save", "game"], ["--save", "other"]:
                write("game", record(shots))
                self.assertIn("terminal", self.complaint("play", "--load", "game", *save))
                self.assertEqual((os.listdir(), read("game")), (["game"], record(shots)))

    def test_the_seed_is_for_the_host_alone(self):
        self.command("play", "--rules", SMALL, "--seed", 987654321, "--save", "game")
        line, = (line for line in read("game").splitlines() if "987654321" in line)
        self.assertRegex(line, r"\bhost\b")
        self.assertEqual(stat.S_IMODE(os.stat("game").st_mode), 0o600)


main()

"""What people type, through every command that reads it, and the mention of remarks."""

from commands import (FLEET, SMALL, SMALL_FLEETS, SOURCE, TOOLS, CommandTest, main, read, record,
                      write)

TYPED = SOURCE / "tests" / "text" / "typed"
RUSSIAN = "A1-D1\nF1-H1\nA3-A5\nC3-D3\nF3-F4\nJ3-J4\nC7\nE7\nG9\nJ10\n"
HASBRO = "A1-E1\nC3-C6\nE5-G5\nJ2-J4\nG9-H9\n"

FLEET_READERS = [["check", "--print"], ["sheet"],
                 ["arena", "easy", "--csv", "--games", 3, "--fleets"]]
RECORD_READERS = [["audit"]]
if (TOOLS / "battleship-play").exists():
    FLEET_READERS.append(["play", "--seed", 1, "--fleet"])
    RECORD_READERS.append(["play", "--load"])


class Samples(CommandTest):
    def assert_fleets(self, names, fleet, *options, encoding="UTF-8"):
        for arguments in FLEET_READERS:
            expected = self.output(*arguments, write("plain", fleet), *options)
            for name in names.split():
                with self.subTest(name, command=arguments[0]):
                    self.assertEqual(self.output(*arguments, TYPED / f"fleet-{name}", *options,
                                                 "--encoding", encoding), expected)

    def test_every_form_of_a_fleet_is_that_fleet(self):
        self.assert_fleets("one-line.txt one-line.json indented.json assigned.txt size-digits.txt "
                           "remark-on-row-1.txt short-title.txt closing-line.txt rows-from-0.csv",
                           RUSSIAN)
        self.assert_fleets("start-end.csv spans-one-line.txt remarks.csv four-directions.csv",
                           HASBRO, "--rules", "hasbro")

    def test_letters_may_be_on_the_rows(self):
        self.assert_fleets("lettered-rows.csv",
                           "A1-A4\nA6-A8\nC1-E1\nC3-C4\nC6-D6\nC10-D10\nG3\nG5\nI7\nJ10\n",
                           "--rules", "letters=rows")
        self.assert_fleets("letters-are-rows.csv", "A3-A7\nC5-C8\nE7-E9\nG1-G3\nH9-H10\n",
                           "--rules", "boxed")

    def test_other_encodings_are_read_once_named(self):
        self.assert_fleets("utf16.txt", RUSSIAN, encoding="UTF-16")
        cyrillic = RUSSIAN.translate(str.maketrans("ABCDEFGHIJ", "АБВГДЕЖЗИК"))
        self.assert_fleets("1251.csv", cyrillic, "--rules", "labels=cyrillic", encoding="CP1251")

    def test_a_refused_fleet_is_told_what_would_do(self):
        for name, rules, advice in [
            ("other-names.csv", "hasbro", ":1:.*Carrier, Battleship, Cruiser, Submarine"),
            ("xy-tuples.txt", "hasbro", ":1:.*a cell is written as A1"),
            ("lettered-rows.csv", "russian", "letters=rows"),
            ("utf16.txt", "russian", "--encoding"),
            ("1251.csv", "labels=cyrillic", "--encoding"),
        ]:
            for arguments in FLEET_READERS:
                self.assertRegex(
                    self.complaint(*arguments, TYPED / f"fleet-{name}", "--rules", rules), advice)

    def test_every_form_of_a_chart_is_that_chart(self):
        for name in "remarks.csv", "log-columns.csv", "grouped.txt", "tilde.txt":
            odds = self.json("odds", TYPED / f"chart-{name}", "--rules", "hasbro")
            self.assertEqual(odds["layouts"], "1494823852", name)

    def test_a_bad_first_line_is_no_title(self):
        for name in "chart-one-line.json", "chart-bad-first-line.txt":
            self.assertIn(f"{name}:1:", self.complaint("odds", TYPED / name, "--rules", "hasbro"))

    def test_a_log_of_two_players_is_refused(self):
        log = read(TYPED / "chart-log-columns.csv").replace("2,me", "2,you")
        self.assertIn("player", self.complaint("odds", "-", "--rules", "hasbro", text=log))


class Remarks(CommandTest):
    def mention(self, *arguments, text, status=0):
        return self.command(*arguments, write("file", text), status=status).stderr

    def test_each_reader_mentions_them_once_and_answers_the_same(self):
        game = record(["0 C1 hit", "0 A3 sunk A3", "0 D1 sunk C1 D1"], result="1 sunk")
        readings = [(arguments, SMALL_FLEETS[0]) for arguments in FLEET_READERS]
        readings += [(arguments, game) for arguments in RECORD_READERS] + [(["odds"], "B1 hit\n")]
        for arguments, text in readings:
            with self.subTest(arguments):
                plain = self.command(*arguments, write("file", text), "--rules", SMALL)
                titled = self.command(*arguments, write("file", f"Last Sunday\n{text}"),
                                      "--rules", SMALL)
                self.assertEqual((plain.stderr, titled.stdout), ("", plain.stdout))
                self.assertEqual(
                    titled.stderr,
                    f"battleship-{arguments[0]}: file: passed over as a remark: line 1\n")

    def test_one_beside_data_has_its_column(self):
        self.assertEqual(
            self.mention("odds", "--rules", SMALL, text="Sunday\nB1 hit # lucky\nThe end\n"),
            "battleship-odds: file: passed over as remarks: lines 1, 2 (from column 8), 3\n")

    def test_many_fleets_share_one_short_mention(self):
        self.assertEqual(self.mention("check", text=f"Another fleet\n{FLEET}\n" * 100),
                         "battleship-check: file: passed over as remarks: "
                         "lines 1, 13, 25, 37, 49, 61, 73, 85 and 92 more\n")

    def test_they_are_mentioned_when_a_fleet_is_illegal(self):
        for arguments in FLEET_READERS:
            said = self.mention(*arguments, text="Unfinished\nA1-D1\n", status=1)
            self.assertEqual(said.count("remark: line 1\n"), 1, said)

    def test_they_are_mentioned_when_a_later_fleet_cannot_be_read(self):
        said = self.mention("check", text=f"Mine\n{FLEET}\n{FLEET[:33]}", status=2)
        self.assertRegex(said, r"remark: line 1\n.*file:1\d:")


main()

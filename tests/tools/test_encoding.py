"""--encoding, in every command that reads a file."""

from pathlib import Path

from commands import TOOLS, CommandTest, main, read, record, write

RULES = "size=4x3 fleet=Буксир:2,Буй:1 labels=cyrillic"
SPREADSHEET = ";А;Б;В;Г\r\n1;#;#;;\r\n2;;;;\r\n3;;;;#\r\n"
GAME = record(["0 В1 hit", "0 А3 sunk А3", "0 Г1 sunk В1 Г1"], ["А1-Б1 Г3", "В1-Г1 А3"], "1 sunk",
              RULES)

# The arguments before the file's name, and what it holds.
READINGS = [(["arena", "easy", "--csv", "--games", 5, "--fleets"], SPREADSHEET), (["audit"], GAME),
            (["check", "--print"], SPREADSHEET), (["odds"], "Б1 ранил\r\n"),
            (["sheet"], SPREADSHEET)]
HAS_PLAY = (TOOLS / "battleship-play").exists()
if HAS_PLAY:
    READINGS += [(["play", "--seed", 1, "--fleet"], SPREADSHEET), (["play", "--load"], GAME)]


class Encoding(CommandTest):
    def test_a_named_encoding_reads_as_utf8_does(self):
        for arguments, text in READINGS:
            expected = self.output(*arguments, write("file", text), "--rules", RULES)
            for encoding in "UTF-16", "UTF-16BE", "CP1251", "koi8-r", "UTF-8":
                self.assertEqual(self.output(*arguments, write("file", text, encoding), "--rules",
                                             RULES, "--encoding", encoding), expected)

    def test_no_encoding_is_guessed_and_the_refusal_names_the_option(self):
        for arguments, text in READINGS:
            for encoding in "UTF-16", "UTF-16LE", "CP1251":
                self.assertRegex(
                    self.complaint(*arguments, write("file", text, encoding), "--rules", RULES),
                    "file:(?s:.*)--encoding")

    def test_other_faults_do_not_blame_the_encoding(self):
        self.assertNotIn("--encoding", self.complaint("odds", "-", text="B4 mis\n"))
        self.assertNotIn("--encoding", self.complaint("odds", "--rules", "fleet=\udcff:2"))

    def test_text_that_is_not_in_the_named_encoding_is_located(self):
        write("file", "A1 miss\nB2 miss\nC3 мимо\n")
        self.assertIn("file:3: this text is not ASCII",
                      self.complaint("odds", "file", "--encoding", "ASCII"))
        Path("cut").write_bytes("A1 miss\nB2 miss".encode("UTF-16")[:-1])
        self.assertIn("cut:2: this text is not UTF-16",
                      self.complaint("odds", "cut", "--encoding", "UTF-16"))

    def test_an_unknown_encoding_is_named(self):
        self.assertRegex(self.complaint("check", "-", "--encoding", "morse"), "--encoding.*morse")

    def test_the_last_letter_is_not_held_back(self):
        self.assertEqual(self.json("odds", write("file", "B1 hit", "CP1258"), "--encoding",
                                   "CP1258", "--rules", "size=4x1 fleet=2")["layouts"], "2")

    def test_the_limit_holds_after_conversion(self):
        write("file", "ж" * (9 << 20), "CP1251")
        self.assertIn("16 MiB", self.complaint("check", "file", "--encoding", "CP1251"))

    def test_a_save_is_utf8_whatever_was_loaded(self):
        if not HAS_PLAY:
            self.skipTest("needs battleship-play")
        for encoding in "UTF-16", "CP1251":
            self.command("play", "--load", write("game", GAME, encoding), "--save", "game",
                         "--encoding", encoding)
            self.assertRegex(read("game"), "^battleship record 1\n.*Буксир")


main()

"""What all the commands do alike."""

import os
import re
import unittest

from commands import FLEET, SOURCE, TOOLS, CommandTest, main, read, write

# A command line that would succeed, given FLEET on standard input.
WORKING = {"arena": ["easy", "--games", 2], "check": ["-"], "odds": ["--rules", "size=3x3 fleet=2"],
           "sheet": [], "solitaire": ["--generate"], "play": []}
READERS = {"arena": ["easy", "--fleets"], "audit": [], "check": [], "odds": [], "sheet": [],
           "solitaire": [], "play": ["--load"]}
if not (TOOLS / "battleship-play").exists():
    del WORKING["play"], READERS["play"]


class Commands(CommandTest):
    def test_version_names_the_command(self):
        for name in READERS:
            self.assertRegex(self.output(name, "--version"),
                             rf"^battleship-{name} \(libbattleship\) \d+\.\d+\.\d+\n$")

    def test_help_and_man_page_list_the_same_options(self):
        for name in READERS:
            helped = re.findall(r"^  (--[a-z-]+)", self.output(name, "--help"), re.M)
            page = read(SOURCE / f"examples/tools/man/battleship-{name}.1").replace("\\", "")
            self.assertIn("--rules", helped)
            self.assertEqual(helped, re.findall(r"^\.TP\n\.BI? (--[a-z-]+)", page, re.M))

    def test_a_bad_command_line_is_named(self):
        for name in READERS:
            self.assertIn("--colour", self.complaint(name, "--colour"))
            self.assertIn("-x", self.complaint(name, "-xy"))
            self.assertIn("understand -ж;", self.complaint(name, "--rules", "hasbro", "-ж"))
            self.assertIn("--rules needs a value", self.complaint(name, "--rules"))
            self.assertIn("too many", self.complaint(name, "a", "b", "c"))
        self.assertIn("understand -ж;", self.complaint("arena", "expert", "-ж"))
        for name in "arena", "audit", "check", "solitaire":
            self.assertIn("usage", self.complaint(name))

    def test_bad_rules_are_2_and_a_fleet_that_cannot_fit_is_1(self):
        for name, arguments in WORKING.items():
            self.assertIn("tuch", self.complaint(name, *arguments, "--rules", "tuch=none"))
            self.assertIn("fit", self.complaint(name, *arguments, "--rules", "russian size=3x3",
                                                status=1))
        for name in WORKING.keys() - {"check"}:
            self.assertIn("fit", self.complaint(name, *WORKING[name], "--rules",
                                                "size=4x4 fleet=1,1,1,1,1", status=1))

    def test_limits_are_checked_and_offered_only_where_they_apply(self):
        for name in READERS:
            searches = name in ("audit", "odds", "solitaire")
            for option in "--work", "--megabytes":
                cause = "takes a whole number" if searches else "; try --help"
                self.assertRegex(self.complaint(name, option, 0), f"{option} ?{cause}")

    def test_rules_given_twice_add_up(self):
        self.assertEqual(self.output("sheet", "--rules", "hasbro", "--rules", "size=12x12"),
                         self.output("sheet", "--rules", "hasbro size=12x12"))
        self.assertIn("too many", self.complaint("sheet", *["--rules=hasbro"] * 17))

    def test_unreadable_files_are_named(self):
        with open("huge", "wb") as huge:
            huge.truncate(1 << 32)
        with open("binary", "wb") as binary:
            binary.write(b"\xff\xfe\x00\x01")
        for name, arguments in READERS.items():
            for path, cause in [("absent", "No such file"), (".", "directory"), ("huge", "16 MiB"),
                                ("/dev/zero", "16 MiB"), ("binary", "UTF-")]:
                self.assertRegex(self.complaint(name, *arguments, path), f"{path}:.*{cause}")

    def test_escape_codes_do_not_reach_the_terminal(self):
        hostile = "\x1b]0;title\x07\u009b2J"
        write("file", f"A1 {hostile}\n")
        for name, arguments in READERS.items():
            for extra in [hostile], ["file"], ["file", "--rules", f"fleet={hostile}:2"]:
                self.assertNotRegex(self.complaint(name, *arguments, *extra), "[\x1b\x07\u009b]")

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_lost_output_is_reported(self):
        endless = ("arena", ["random", "--csv", "--games", 10**12, "--jobs", 2])
        with open("/dev/full", "w") as full:
            for name, arguments in [*WORKING.items(), ("audit", ["--help"]), endless]:
                self.assertIn("cannot write",
                              self.complaint(name, *arguments, text=FLEET, stdout=full))


main()

"""The short examples print what they set out to show."""

import re
import subprocess
import unittest

from commands import BUILD, main


def printed_by(name):
    return subprocess.check_output(BUILD / "examples" / name, encoding="utf-8")


class Examples(unittest.TestCase):
    def test_first_game(self):
        self.assertRegex(printed_by("first-game"), r"^(easy|expert) wins in [2-9]\d shots\n$")

    def test_check_fleet(self):
        self.assertRegex(printed_by("check-fleet"),
                         "^.* E5 touches a corner of .* F6\n.* is missing\n$")

    def test_resolve_shots(self):
        self.assertEqual(re.findall(r": (\w+)", printed_by("resolve-shots")),
                         "miss hit refused refused sunk refused sunk refused".split())

    def test_own_strategy(self):
        mine, expert = re.findall(r"([\d.]+) shots a game, 0 forfeits", printed_by("own-strategy"))
        self.assertTrue(55 < float(expert) < float(mine) < 70)


main()

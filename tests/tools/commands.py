"""What the tests of the commands share. Each test runs in a folder of its own."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("abs_builddir", ".")).resolve()
TOOLS = BUILD / "examples" / "tools"
os.environ["PATH"] = f"{TOOLS}{os.pathsep}{os.environ['PATH']}"

FLEET = """\
####.###..
..........
###.##.##.
..........
##..#.#.#.
..........
#.........
..........
..........
..........
"""

# A ship of two cells and one of one, which is over in a few shots.
SMALL = "size=4x3 fleet=Tug:2,Buoy:1"
SMALL_FLEETS = ["A1-B1\nD3\n", "C1-D1\nA3\n"]

# This fleet does not fit, but it takes a search to show that.
CROWDED = "size=8x8 fleet=5,4,4,3,3,3,2,2,1,1"


class CommandTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)
        # No command may reach the state directory of whoever runs the tests.
        os.environ["XDG_STATE_HOME"] = os.path.abspath("state")

    def command(self, name, *arguments, text="", status=0, **options):
        """Runs battleship-NAME on `text`, and insists on an exit status."""
        options.setdefault("stdout", subprocess.PIPE)
        done = subprocess.run(
            [f"battleship-{name}", *map(str, arguments)],
            input=text, stderr=subprocess.PIPE, encoding="utf-8", timeout=120, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def output(self, name, *arguments, **options):
        return self.command(name, *arguments, **options).stdout

    def json(self, name, *arguments, **options):
        return json.loads(self.output(name, "--json", *arguments, **options))

    def complaint(self, name, *arguments, status=2, **options):
        done = self.command(name, *arguments, status=status, **options)
        self.assertFalse(done.stdout)
        self.assertTrue(done.stderr.startswith(f"battleship-{name}: "), done.stderr)
        return done.stderr


def write(name, text, encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return name


def rule_line(rules):
    usual = ("size=10x10 fleet=4,3,3,2,2,2,1,1,1,1 shape=straight touch=none turn=streak "
             "reveal=wreck border=marked repeat=refuse labels=latin")
    settings = dict(setting.split("=") for setting in f"{usual} {rules}".split())
    return "rules " + " ".join(map("=".join, settings.items()))


def record(shots, fleets=SMALL_FLEETS, result="playing", rules=SMALL, other=None):
    """The host's record of a game. A fleet not shown is None; + joins a ship's cells.

    A shot starts with its side; any other line of play is kept as it is. `other` has the rules of
    side 1's waters, if they differ.
    """
    modern = other or re.search("land|mines|weapons|last|free|count", rules)
    lines = [f"battleship record {2 if modern else 1}",
             *map(rule_line, filter(None, [rules, other])), "viewer host", "first 0"]
    for side, fleet in enumerate(fleets):
        if fleet:
            lines += [f"fleet {side}"]
            lines += ["ship " + ship.replace("+", " ") for ship in fleet.split()]
    lines += [shot if shot[0].isalpha() else f"shot {shot}" for shot in shots]
    return "\n".join([*lines, f"result {result}", "end", ""])


def read(name):
    return Path(name).read_text(encoding="utf-8")


def main(needs=None):
    if needs and not shutil.which(needs):
        print(f"{needs} is not installed")
        sys.exit(77)
    unittest.main(verbosity=2)

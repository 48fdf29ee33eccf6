"""The manual's recipe for a tournament on many machines, run on this one alone."""

import os
import re
import subprocess

from commands import SOURCE, CommandTest, main, read, write


class Tournament(CommandTest):
    def test_merged_slices_equal_one_run(self):
        listings = re.findall(r"```sh\n(.*?)```", read(SOURCE / "doc/commands.md"), re.S)
        recipe, = (listing for listing in listings if "parallel" in listing)
        write("machines", ":\n")
        printed = subprocess.check_output(["sh", "-ec", recipe], encoding="utf-8",
                                          env={**os.environ, "HOME": os.getcwd()})
        whole = self.output("arena", *"expert hard --seed 7 --match 20 --games 100000".split(),
                            "--csv", "--jobs", 2)
        self.assertTrue(read("games.csv") == whole)
        self.assertEqual(printed, f"{whole.count(',1,sunk')} of 100000 games won\n")


main(needs="parallel")

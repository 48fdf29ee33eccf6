"""The file that battleship-play saves to. What needs a terminal is in test_terminal.py."""

import os
import resource
import shutil
import stat
import subprocess
import unittest

from commands import SMALL, CommandTest, main, read, record, write

TEMPORARY = f".battleship-play-{os.geteuid()}.tmp"


class Saving(CommandTest):
    def save(self, path, *arguments, **options):
        return self.command("play", "--rules", SMALL, "--save", path, *arguments, **options)

    def assert_saved(self, path):
        self.assertIn("is honest", self.output("audit", path))

    def traced(self, *arguments):
        """The system calls of a save to "game", run under strace with these arguments."""
        if not shutil.which("strace") or subprocess.run(["strace", "-qq", "-enone", "true"],
                                                        capture_output=True).returncode:
            self.skipTest("needs strace")
        return subprocess.run(
            ["strace", "-y", *arguments, "battleship-play", "--save", "game", "--overwrite"],
            input="", capture_output=True, text=True).stderr

    def test_a_file_that_was_not_loaded_is_replaced_only_on_request(self):
        self.save("finished")
        for text in "my notes\n", record(["0 C1 hit"]):
            for load in [], ["--load", "finished"]:
                write("file", text)
                self.assertRegex(self.complaint("play", "--save", "file", *load),
                                 "file exists.*--load.*--overwrite")
                self.assertEqual(read("file"), text)
                self.save("file", "--overwrite", *load)
                self.assertRegex(read("file"), r"result \d sunk")

    def test_the_file_of_the_fleet_is_not_a_loaded_game(self):
        self.save("fleet", "--fleet", write("fleet", "A1-B1\nD3\n"), status=2)
        self.assertEqual(read("fleet"), "A1-B1\nD3\n")

    def test_the_loaded_file_is_known_by_any_name(self):
        self.save("game")
        os.symlink("game", "link")
        for name in "game", "./game", "link":
            self.save(name, "--load", "game")
        with open("game") as game:
            self.save("game", "--load", "-", text=None, stdin=game)
        self.assert_saved("game")

    def test_a_save_needs_a_name(self):
        for arguments in ["--save", "-"], ["--save", ""], ["--overwrite"]:
            self.assertRegex(self.complaint("play", *arguments), "needs .*(--save|name)")

    def test_of_many_runs_on_one_new_name_only_one_saves(self):
        for name in "abc":
            runs = [subprocess.Popen(["battleship-play", "--seed", str(seed), "--save", name],
                                     stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                                     stderr=subprocess.DEVNULL)
                    for seed in range(8)]
            statuses = [run.wait() for run in runs]
            self.assertEqual(sorted(statuses), [0] + [2] * 7)
            self.assertIn(f'seed "{statuses.index(0)}"', read(name))
        self.assertEqual(sorted(os.listdir()), ["a", "b", "c"])

    def test_many_runs_save_to_one_folder(self):
        runs = [subprocess.Popen(["battleship-play", "--seed", seed, "--save", seed],
                                 stdout=subprocess.DEVNULL) for seed in "01234567"]
        self.assertEqual([run.wait() for run in runs], [0] * 8)
        self.assertEqual(sorted(os.listdir()), [*"01234567"])
        for seed in "01234567":
            self.assertIn(f'seed "{seed}"', read(seed))

    def test_a_failed_save_leaves_the_last_one(self):
        def shrink_the_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        write("game", "the last save")
        failed = self.save("game", "--overwrite", status=2, preexec_fn=shrink_the_disk)
        self.assertIn("cannot save to game", failed.stderr)
        self.assertEqual(read("game"), "the last save")
        self.assertEqual(os.listdir(), ["game"])

    def test_killed_runs_leave_one_temporary_file_until_the_next_save(self):
        write("game", "the last save")
        for _ in range(3):
            self.assertIn("killed by SIGKILL", self.traced("-efsync", "-einject=fsync:signal=KILL"))
            self.assertEqual(read("game"), "the last save")
            self.assertEqual(sorted(os.listdir()), [TEMPORARY, "game"])
        self.save("other")
        self.assertEqual(sorted(os.listdir()), ["game", "other"])

    def test_the_file_is_synced_before_the_rename_and_the_folder_after(self):
        self.assertRegex(self.traced("-etrace=fsync,/rename"),
                         rf"fsync\(.*tmp>\).*\nrename.*\nfsync\(\d+<{os.getcwd()}>\) += 0")

    def test_a_save_follows_a_link_and_replaces_only_files(self):
        os.symlink(write("game", ""), "link")
        os.chmod("game", 0o640)
        self.save("link")
        self.assertTrue(os.path.islink("link") and read("game"))
        self.assertEqual(stat.S_IMODE(os.stat("game").st_mode), 0o640)
        os.mkfifo("pipe")
        for path in "pipe", ".":
            self.assertIn("ordinary file", self.save(path, "--overwrite", status=2).stderr)

    def test_dangling_links_stay(self):
        os.makedirs("links/saves")
        os.symlink(os.path.abspath("links/relative"), "absolute")
        os.symlink("saves/game", "links/relative")
        self.save("absolute")
        self.assertTrue(os.path.islink("absolute") and os.path.islink("links/relative"))
        self.assert_saved("links/saves/game")
        for name, target, cause in ("loop", "loop", "symbolic links"), ("lost", "a/b", "No such"):
            os.symlink(target, name)
            self.assertIn(cause, self.save(name, status=2).stderr)
            self.assertEqual(os.readlink(name), target)

    @unittest.skipUnless(os.geteuid() == 0, "only root can give a file away")
    def test_the_owner_and_the_group_stay(self):
        os.chown(write("game", "the last save"), 1234, 5678)
        self.save("game", "--overwrite")
        self.assert_saved("game")
        self.assertEqual((os.stat("game").st_uid, os.stat("game").st_gid), (1234, 5678))

    def test_the_longest_name_is_accepted(self):
        longest = os.pathconf(".", "PC_NAME_MAX")
        self.save("g" * longest)
        self.assert_saved("g" * longest)
        self.assertIn("too long", self.complaint("play", "--save", "g" * (longest + 1)))


main()

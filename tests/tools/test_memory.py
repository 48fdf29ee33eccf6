"""What battleship-play keeps of master's learning between runs."""

import fcntl
import os
import re
import stat
from pathlib import Path

from commands import main, read, record, write
from terminal import TerminalTest

# The person fires first, and cannot miss.
RULES = "size=2x1 fleet=2"
OTHER_RULES = "size=1x2 fleet=2"


def memories(folder="state/battleship"):
    return sorted(Path(folder).glob("master-*.txt"))


def fleets_learned():
    return [read(path).count("\nfleet ") for path in memories()]


class Memory(TerminalTest):
    def begin(self, *arguments, rules=RULES, level="master", environment=()):
        self.start("env", *environment, "battleship-play", "--level", level, "--rules", rules,
                   *arguments)
        self.see("Quit")

    def win(self, shots="a1\rb1\r"):
        self.type(shots)
        self.see("You win")

    def leave(self):
        """Returns what the run left on the terminal, with its lines unwrapped."""
        self.press("q")
        self.see("exit 0")
        return self.tmux("capture-pane", "-p", "-J")

    def play(self, *arguments, rules=RULES, **options):
        self.begin(*arguments, rules=rules, **options)
        self.win("a1\ra2\r" if rules == OTHER_RULES else "a1\rb1\r")
        return self.leave()

    def test_each_game_is_learned_once_as_soon_as_it_ends(self):
        self.begin()
        self.assertFalse(os.path.exists("state"))
        for games in 1, 2:
            self.win()
            self.assertEqual(fleets_learned(), [games])
            self.press("n")
            self.see("You fire first")
        self.leave()
        self.assertNotIn("battleship-play:", self.play())
        self.assertEqual(fleets_learned(), [3])
        for path, mode in ("state", 0o700), ("state/battleship", 0o700), (memories()[0], 0o600):
            self.assertEqual(stat.S_IMODE(os.stat(path).st_mode), mode)

    def test_master_plays_by_what_earlier_runs_learned(self):
        rules = "size=6x6 fleet=1 turn=alternate"
        # The save fixes the seed, so only the memory can change the first shot.
        write("game", record([], ["C4", "F6"], rules=rules).replace(
            "fleet 0", 'note host seed "1"\nfleet 0'))

        def first_shot(*arguments):
            self.begin("--load", "game", "--save", "shots", "--overwrite", *arguments, rules=rules)
            self.type("a1\r")
            shot = self.until(lambda: os.path.exists("shots")
                              and re.search(r"shot 1 (\w+)", read("shots")))
            self.leave()
            os.remove("shots")
            return shot[1]

        fresh = first_shot("--seed", 1)
        for _ in range(6):
            self.begin("--load", "game", rules=rules)
            self.win("f6\r")
            self.leave()
        self.assertNotEqual(fresh, "C4")
        self.assertEqual((first_shot(), first_shot("--seed", 1)), ("C4", fresh))

    def test_a_level_chosen_on_screen_has_the_memory_too(self):
        self.play()
        self.begin(level="expert")
        self.press("l")
        self.see("Level: master")
        self.win()
        self.assertEqual(fleets_learned(), [2])

    def test_only_rules_that_can_share_a_memory_share_a_file(self):
        self.play()
        self.play(rules=f"{RULES} reveal=hit")
        self.play(rules=OTHER_RULES)
        self.assertEqual(sorted(fleets_learned()), [1, 2])

    def test_only_games_that_a_person_finishes_against_master_are_learned(self):
        self.command("play", "--level", "master", "--rules", RULES, "--save", "finished")
        self.begin("--load", "finished")
        self.press("n")
        self.see("You fire first")
        self.type("a1\r")
        self.see("A1 hit")
        self.press("q")
        self.leave()
        self.play(level="expert")
        self.assertFalse(os.path.exists("state"))

    def test_a_seed_neither_reads_nor_writes_the_memory(self):
        self.play("--seed", 1)
        self.assertFalse(os.path.exists("state"))
        self.play()
        write(memories()[0], "damaged")
        self.assertNotIn("battleship-play:", self.play("--seed", 1))
        self.assertEqual(self.command("play", "--level", "master", "--rules", RULES).stderr, "")

    def test_a_file_that_cannot_be_read_is_reported_and_left_alone(self):
        self.play()
        [path] = memories()
        sound = read(path)
        for text, cause in [(sound[:sound.index("end")], "cut short"),
                            (sound.replace("\nend ", "\nend 1")[:-2] + "\n", "checksum|damaged"),
                            ("battleship-master 99\n", "version 99")]:
            write(path, text)
            self.begin()
            self.see("What master learns is not kept")
            self.win()
            self.assertRegex(self.leave(), f"not kept: .*({cause}).*\n.*{path} is left alone")
            self.assertEqual(read(path), text)

    def test_a_file_damaged_during_a_game_is_left_alone(self):
        self.play()
        self.begin()
        path = write(memories()[0], "my notes\n")
        self.win()
        self.assertIn("is left alone", self.leave())
        self.assertEqual(read(path), "my notes\n")

    def test_play_goes_on_where_nothing_can_be_kept(self):
        write("state", "")
        self.assertIn("not kept: Not a directory", self.play())
        self.assertIn("nor HOME", self.play(environment=["-u", "XDG_STATE_HOME", "-u", "HOME"]))

    def test_runs_that_finish_together_each_add_their_game(self):
        self.play()
        temporary = f"state/battleship/.battleship-play-{os.geteuid()}.tmp"
        with open(temporary, "w") as lock:
            # Each run reads the same memory, and then waits here to write.
            fcntl.flock(lock, fcntl.LOCK_EX)
            for _ in range(3):
                self.begin()
                self.type("a1\r")
                self.see("A1 hit")
                self.type("b1\r")
            self.assertEqual(fleets_learned(), [1])
        self.until(lambda: fleets_learned() == [4])
        self.assertNotIn("battleship-play:", self.leave())

    def test_the_home_folder_serves_unless_an_absolute_path_is_given(self):
        for setting in ["-u", "XDG_STATE_HOME"], ["XDG_STATE_HOME="], ["XDG_STATE_HOME=state"]:
            self.play(environment=[*setting, f"HOME={os.getcwd()}/home"])
        [path] = memories("home/.local/state/battleship")
        self.assertEqual((read(path).count("\nfleet "), memories()), (3, []))

    def test_forget_clears_one_memory_or_all_and_nothing_else(self):
        self.assertIn("nothing to forget", self.output("play", "--forget"))
        self.play()
        kept = memories()
        self.play(rules=OTHER_RULES)
        write("state/battleship/notes.txt", "mine")
        self.assertIn("Cleared", self.output("play", "--forget", "--rules", OTHER_RULES))
        self.assertIn("together", self.complaint("play", "--forget", "--level", "master"))
        self.assertEqual(memories(), kept)
        self.play(rules=OTHER_RULES)
        self.assertIn("Cleared", self.output("play", "--forget"))
        self.assertEqual(os.listdir("state/battleship"), ["notes.txt"])

    def test_a_run_under_way_does_not_bring_back_what_was_cleared(self):
        self.play()
        self.begin()
        self.command("play", "--forget")
        self.win()
        self.assertEqual(fleets_learned(), [1])


main(needs="tmux")

"""The commands in a terminal: battleship-play by keys and mouse, colours, and the progress bar."""

import os
import re
import signal

from commands import SMALL, SMALL_FLEETS, main, read, record, write
from terminal import TerminalTest

OWN, ENEMY = "Your fleet", "Enemy waters"
LEFT, RIGHT, POINTER, WHEEL_DOWN = 0, 2, 35, 65


def reports(place, button=LEFT):
    """A press and its release come together, as from a tap on a touchpad."""
    return "".join(f"\x1b[<{button};{place[0] + 1};{place[1] + 1}{state}"
                   for state in ("M" if button > RIGHT else "Mm"))


class Terminal(TerminalTest):
    def play(self, *arguments, **options):
        self.start("battleship-play", "--seed", 1, *arguments, **options)
        self.see("Quit")

    def play_small(self, *arguments, shots=(), **options):
        self.play("--load", write("small", record(shots)), *arguments, **options)

    def mouse(self, place, button=LEFT):
        self.type(reports(place, button))

    def test_a_game_is_won_by_typing_arrows_and_mouse(self):
        self.play_small(term="xterm-256color")
        self.see_board(OWN, "##.. .... ...#")
        self.see_board(ENEMY, ".... .... ....")
        self.type("a 3\r")
        self.see_board(ENEMY, ".... --.. x-..")
        self.see("Enemy waters +1 of 2 sunk")
        self.press("Up", "Up", "Right", "Right", "Enter")
        self.see("C1 hit")
        self.see("Enemy waters +1 of 2 sunk")
        self.mouse(self.cell(ENEMY, 3, 0))
        self.type("b2\r")
        self.see("You win, in 3 shots")
        self.see_board(ENEMY, ".-xx ---- x-..")
        self.mouse(self.place_of("New game"))
        self.see("Shots: 0(?s:.*)0 of 2 sunk.*0 of 2 sunk(?s:.*)You fire first")
        self.press("q")
        self.see("exit 0")

    def test_the_computer_shows_its_aim_and_at_the_end_its_fleet(self):
        self.play("--rules", "size=3x1 fleet=1,1 turn=alternate", "--level", "checkerboard")
        self.type("b1\r")
        column = "ABC".index(self.see(r"The computer aims at (\w)1")[1])
        self.assertEqual(self.board(OWN, 3, 1)[0][column], "+")
        self.see("Your shot")
        self.type("a1\r")
        self.see("The computer wins")
        self.see_board(ENEMY, "xo#")

    def test_a_refused_shot_costs_nothing(self):
        self.play_small(shots=["0 A3 sunk A3"])
        for typed, cause in ("B2", "already"), ("A9", "No such cell"), ("в1", "Cyrillic"):
            self.type(f"{typed}\r")
            self.see(f"Shots: 1(?s:.*){cause}")

    def test_a_fleet_is_placed_by_hand(self):
        self.play("--rules", SMALL, "--save", "game", term="xterm-256color")
        self.press("p")
        self.see("0 of 2 placed(?s:.*)Place the Tug")
        self.type("d1\r")
        self.see("run off the board")
        self.press("r", "Enter", "Left", "Enter")
        self.see("touch another ship")
        self.mouse(self.cell(ENEMY, 0, 0))
        self.see("Place the rest of your fleet first")
        self.mouse(self.cell(OWN, 0, 0))
        self.see("Fleet ready")
        self.mouse(self.cell(OWN, 3, 1))
        self.see("1 of 2 placed(?s:.*)Place the Tug")
        self.mouse(self.cell(OWN, 1, 1), POINTER)
        self.see_board(OWN, "#... .#.. .#..")
        self.mouse(self.cell(OWN, 1, 2), RIGHT)
        self.mouse(self.cell(OWN, 1, 2))
        self.see("Fleet ready")
        self.press("q")
        self.see("exit 0")
        self.assertIn("fleet 0\nship B3-C3\nship A1\n", read("game"))

    def test_the_rest_is_scattered_only_if_it_can_be(self):
        self.play("--rules", "size=4x1 fleet=2,2 touch=sides")
        self.type("pb1\rs")
        self.see("cannot be completed")
        self.type("b1\ra1\rs")
        self.see("You fire first")
        self.see(r" ╺━━╸  ╺━━╸ ")

    def test_a_bent_ship_takes_every_shape(self):
        self.play("--rules", "size=5x4 shape=bent fleet=3")
        self.type("pb1")
        self.see("> B1")
        self.press("Escape")
        self.see("Place the 3-cell ship")
        shapes = []
        for _ in range(6):
            self.until(lambda: self.board(OWN, 5, 4) not in shapes)
            shapes.append(self.board(OWN, 5, 4))
            self.press("r")
        self.until(lambda: self.board(OWN, 5, 4) == shapes[0])

    def test_shuffling_ends_with_the_first_shot(self):
        self.play()
        dealt = self.board(OWN, 10, 10)
        self.press("s")
        self.until(lambda: self.board(OWN, 10, 10) != dealt)
        self.press("Enter")
        self.assertNotRegex(self.see("Shots: 1(?s:.*)New game").string, "Shuffle|Place")

    def test_a_salvo_is_chosen_changed_and_fired_whole(self):
        self.play("--rules", "salvo")
        self.type("a1 b1 c1 b1 ")
        self.see("Shots: 0(?s:.*)2 of 5 cells chosen")
        self.see_board(ENEMY, "+.+.")
        self.type("d1 e1 f1 ")
        self.see(r"Shots: 5(?s:.*)You: +A1 \w+, C1 \w+, D1 \w+, E1 \w+, F1 \w+")

    def test_cells_after_the_winning_one_are_not_shown_as_fired_at(self):
        game = record([], ["A1", "A1"], rules="size=9x1 fleet=1 turn=salvo:9")
        self.play("--load", write("game", game.replace("first 0", "first 1")),
                  "--level", "checkerboard")
        ending = self.see(r"The computer wins, in (\d) shot")
        self.assertLess(int(ending[1]), 9)
        self.assertEqual(len(re.findall(r"\(.\)", ending.string)), int(ending[1]))

    def test_clicks_count_in_order_however_fast_they_come(self):
        self.play("--rules", "salvo", term="xterm-256color")
        a, b, c, d, e = (self.cell(ENEMY, column, 0) for column in range(5))
        self.type(reports(b) + reports(a) + reports(c, POINTER) + reports(c) + reports(d, POINTER)
                  + reports(e) + reports(d) + reports(self.place_of("Shuffle")))
        self.see(r"Shots: 5(?s:.*)You: +B1 \w+, A1 \w+, C1 \w+, E1 \w+, D1 ")

    def test_sinkings_that_the_rules_hide_are_not_counted(self):
        self.play("--rules", "size=3x1 fleet=1,1 reveal=hit")
        self.type("a1\r")
        self.assertRegex(self.see("A1 hit").string, r"Enemy waters +\? of 2 sunk(?s:.*)■ ■ +■ ■\n")

    def test_a_sunk_ship_is_named_only_if_it_is_known_which(self):
        def play_against_three_ships(reveal):
            fleet = "A1-B1 A2-B2 A3"
            rules = f"size=4x4 fleet=Tug:2,Cab:2,Buoy:1 touch=sides reveal={reveal}"
            self.play("--load", write("game", record([], [fleet, fleet], rules=rules)))

        for reveal in "size", "wreck":
            play_against_three_ships(reveal)
            self.type("a2 b2 ")
            shown = self.see(r"■1 Buoy +✕2 \? +■2 \? +■1 Buoy(?s:.*)B2 sunk").string
            self.assertEqual((shown.count("Tug"), shown.count("Cab")), (1, 1))  # The person's own.
            self.type("a1 b1 ")
            self.see("■1 Buoy +✕2 Tug ✕2 Cab ■1 Buoy")
        play_against_three_ships("size")
        self.type("a3 ")
        self.see("■1 Buoy +■2 Tug ■2 Cab ✕1 Buoy")
        play_against_three_ships("ship")
        self.type("a2 b2 ")
        self.see(r"■1 Buoy +■2 Tug ✕2 Cab ■1 Buoy(?s:.*)B2 sunk \(Cab\)")

    def test_a_ship_of_another_shape_keeps_its_name(self):
        fleet = "A1+B1+A2 C1+D1+D2 A4-C4"
        rules = "size=4x4 fleet=L:##/#.,J:.#/##,I:3 touch=sides"
        self.play("--load", write("game", record([], [fleet, fleet], rules=rules)))
        self.type("c1 d1 d2 ")
        self.see(r"■3 I +✕3 \? ■3 \? ■3 I")

    def test_the_hint_the_heat_map_and_the_level(self):
        self.play_small(shots=["0 C1 hit", "0 A3 sunk A3", "0 B1 miss", "1 A3 miss", "0 C2 miss",
                               "1 B3 miss"])
        self.press("m")
        self.see(r"✕  !!\n")
        self.press("?")
        self.see("master would fire at D1")
        self.type("lll")
        self.see("Level: master")
        self.press("Enter")
        self.see("You win")

    def test_the_heat_map_becomes_exact_or_says_that_it_is_not(self):
        chances = [round(100 * chance) for chance in self.json("odds")["cells"]]
        self.play()
        self.press("m")
        self.see("(?s)" + ".*".join(" ".join(map(str, chances[row:row + 10]))
                                    for row in range(0, 100, 10)))
        self.assertNotIn("estimated", self.screen())
        self.play("--rules", "size=20x20 fleet=5,5,4,4,3,3,2,2,2,1,1")
        self.press("m", "Enter")
        self.see("Odds: estimated")

    def test_a_large_board_scrolls_and_its_letters_still_act(self):
        self.play("--rules", "size=26x26", size=(60, 20), term="xterm-256color")
        self.assertNotRegex(self.see("1×■4 2×■3 3×■2 4×■1").string, "Y Z|26 ")
        for _ in range(4):
            self.mouse(self.cell(ENEMY, 0, 0), WHEEL_DOWN)
        self.see("A B C.*▴A B C")
        self.mouse(self.place_of("▾"))
        self.see("▴A B C.*▴A B C")
        self.type("\tz26")
        self.see(r"Y Z(?s:.*)◂(?s:.*)26 ")
        self.type("\rq1\r")
        self.see("Shots: 2")
        self.tmux("resize-window", "-x", 30, "-y", 10)
        self.see("Needs 40x14")
        self.tmux("resize-window", "-x", 180, "-y", 40)
        self.assertNotRegex(self.see("A  B .* Z .* A  B .* Z(?s:.*)Quit").string, "[▸▾◂▴]")
        self.type("q\r")
        self.see("will be lost")
        self.type("q\r")
        self.see("exit 0")

    def test_labels_and_names_of_any_width(self):
        for labels, typed in ("cyrillic", "в2"), ("甲乙丙丁", "丙2"):
            self.play("--rules", f'size=4x3 fleet="%s%n戦艦":2 labels={labels}', term="vt100")
            self.type(f"{typed}\r")
            self.see(f"%s%n戦艦(?s:.*)You: +{typed.upper()} ")

    def test_every_shot_is_saved_and_the_game_goes_on_alike(self):
        self.play("--level", "expert", "--save", "game")
        self.type("a1 c3 e5 ")
        self.see("Shots: 3(?s:.*)(Your shot|Fire again)")
        boards = self.board(OWN, 10, 10), self.board(ENEMY, 10, 10)
        write("copy", read("game"))
        self.type("j9 j7 q")
        self.see("exit 0")

        self.start("battleship-play", "--load", "copy", "--save", "copy")
        self.see("Level: expert +Shots: 3(?s:.*)Quit")
        self.assertEqual((self.board(OWN, 10, 10), self.board(ENEMY, 10, 10)), boards)
        self.type("j9 j7 q")
        self.see("exit 0")
        self.assertEqual(read("copy"), read("game"))

    def test_only_a_chosen_seed_decides_the_games_after_a_saved_one(self):
        def next_game(name, *arguments):
            self.start("battleship-play", "--load", "finished", "--save", name, *arguments)
            self.see("New game")
            self.type("na1\rq")
            self.see("exit 0")
            return re.search(r"fleet 1\n(ship .*\n)+", read(name))[0]

        self.command("play", "--save", "finished")
        self.assertNotEqual(next_game("a"), next_game("b"))
        self.assertEqual(next_game("c", "--seed", 5), next_game("d", "--seed", 5))

    def test_a_game_with_no_shots_replaces_no_save(self):
        self.play("--save", write("game", "the last save"), "--overwrite")
        self.press("q")
        self.see("exit 0")
        self.assertEqual(read("game"), "the last save")

    def test_a_game_piped_to_another_command_is_not_played_on(self):
        game = record(["0 C1 hit"])
        self.start("sh", "-c", f"battleship-play --load {write('g', game)} --save g | tail -1")
        self.see("not over(?s:.*)exit 0")
        self.assertEqual(read("g"), game)

    def test_a_file_that_has_changed_since_it_was_loaded_is_kept(self):
        self.play_small("--save", "small")
        self.type("c1\r")
        self.until(lambda: "C1 hit" in read("small"))
        changed = read("small").replace("C1 hit", "D1 hit")
        write("small", changed)
        self.type("a3\r")
        self.see("Not saved: another program has changed the file")
        os.rename("small", "theirs")
        self.type("d1\rq")
        self.see("exit 0")
        self.assertEqual(read("theirs"), changed)
        self.assertIn("result 1 sunk", read("small"))

    def test_a_file_that_another_run_has_written_since_the_start_is_kept(self):
        for name, arguments in ("new", []), (write("old", "an old game"), ["--overwrite"]):
            self.play_small("--save", name, *arguments)
            self.command("play", "--save", name, *arguments)
            theirs = read(name)
            self.type("c1\rq")
            self.see("Not saved: another program(?s:.*)will be lost")
            self.press("q")
            self.see(f"cannot save to {name}(?s:.*)exit 2")
            self.assertEqual(read(name), theirs)

    def test_a_failed_save_is_shown_at_once(self):
        self.play_small("--save", "absent/game")
        self.type("c1\rq")
        self.see("Not saved: No such file(?s:.*)will be lost")
        os.mkdir("absent")
        self.press("q")
        self.see("exit 0")
        self.assertIn("shot 0 C1 hit", read("absent/game"))

    def test_the_shell_gets_its_terminal_back(self):
        self.start("env", "ENV=", "PS1=shell:", "sh", "-i")
        for keys, expected in [(["battleship-play", "Enter"], "11"), (["C-z"], "00"),
                               (["fg", "Enter"], "11"), (["C-c"], "00")]:
            self.press(*keys)
            self.until(lambda: self.modes() == expected)
            self.see("Quit" if expected == "11" else r"shell:\s*$")

    def test_a_fatal_signal_gives_the_terminal_back(self):
        for name in "HUP", "TERM", "ALRM", "PIPE", "USR1", "USR2":
            number = signal.Signals[f"SIG{name}"]
            self.start("sh", "-c", "echo $$ > pid; exec battleship-play")
            self.until(lambda: self.modes() == "11")
            os.kill(int(read("pid")), number)
            self.see(f"exit {128 + number}")
            self.assertEqual(self.modes(), "00", name)

    def test_a_terminal_that_cannot_be_drawn_on_is_refused(self):
        for term in "dumb", "no-such-terminal":
            self.start("battleship-play", term=term)
            self.see("is TERM set(?s:.*)exit 2")

    def test_a_record_that_cannot_be_played_on_is_refused(self):
        self.assertIn("lacks the fleet of side 1", self.complaint(
            "play", "--load", "-", text=record([], [SMALL_FLEETS[0], None])))
        self.assertIn("C1", self.complaint("play", "--load", "-", text=record(["0 C1 miss"]),
                                           status=1))

    def test_odds_are_coloured_unless_refused(self):
        for setting in "", "1":
            self.start("env", f"NO_COLOR={setting}", "battleship-odds", "--rules", SMALL)
            self.see("exit 0")
            coloured = re.search(r"\[48;5;", self.tmux("capture-pane", "-p", "-e"))
            self.assertEqual(bool(coloured), not setting)

    def test_a_long_run_shows_its_progress(self):
        self.start("battleship-arena", "easy", "--games", 10**10)
        self.see(r"\[ {30}\] +0% +\d+:\d\d:\d\d left")


main(needs="tmux")

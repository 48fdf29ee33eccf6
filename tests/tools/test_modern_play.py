"""battleship-play under the modern rules."""

import re

from commands import SMALL, SMALL_FLEETS, main, read, record, write
from terminal import TerminalTest

OWN, ENEMY = "Your fleet", "Enemy waters"
ARMED = f"{SMALL} land=B2 weapons=Bomb:blast:##:1,Fish:torpedo:2,Eye:show:##:1"
MINED = "size=7x3 fleet=3 mines=1"
MINED_FLEETS = ["A1-C1 mine+G3"] * 2


class Unattended(TerminalTest):
    def test_every_level_finishes_and_its_record_is_honest(self):
        variants = ["arcade mines=2 last=equal", "boxed size=7x6", f"{ARMED} turn=free",
                    "hasbro size=7x7 turn=salvo:5 reveal=count", "salvo size=7x7 guns=largest"]
        for level in "random", "easy", "hard", "checkerboard", "expert", "master":
            for rules in variants:
                printed = self.output("play", "--level", level, "--rules", rules, "--seed", 1,
                                      "--save", "game", "--overwrite")
                self.assertRegex(printed, "wins|drawn")
                self.assertIn("honest", self.output("audit", "game"))
                self.assertEqual(self.output("play", "--load", "game"), printed)

    def test_both_sides_use_weapons(self):
        printed = self.output("play", "--rules", "arcade", "--seed", 1, "--save", "game")
        self.assertIn("^ land", printed)
        self.assertEqual(set(re.findall(r"^launch (\d) Bomb", read("game"), re.M)), {"0", "1"})

    def test_free_turns_alternate(self):
        self.command("play", "--rules", "turn=free", "--seed", 1, "--save", "game")
        self.assertRegex("".join(re.findall(r"^shot (\d)", read("game"), re.M)), "^(01)+0?$")

    def test_a_draw(self):
        self.assertIn("drawn", self.output("play", "--rules", "size=1x1 fleet=1 last=equal"))


class Attended(TerminalTest):
    def play(self, *arguments):
        self.start("battleship-play", "--seed", 1, *arguments)
        self.see("Quit")

    def load(self, rules, shots=(), fleets=SMALL_FLEETS, first=0, **options):
        game = record(shots, fleets, rules=rules, **options).replace("first 0", f"first {first}")
        self.play("--load", write("game", game))

    def test_land_takes_no_shot(self):
        self.load(f"{ARMED} turn=salvo")
        self.see_board(OWN, "##.. .^.. ...#")
        self.type("b2\r")
        self.see("Shots: 0(?s:.*)B2: .*land")

    def test_a_weapon_is_chosen_turned_previewed_and_spent(self):
        self.load(ARMED)
        self.type("w")
        self.see("Bomb, 1 left")
        self.see_board(ENEMY, "++.. .^.. ....")
        self.type("r")
        self.see_board(ENEMY, "+... +^.. ....")
        self.type("w")
        self.see_board(ENEMY, "↓... ↓^.. ↓...")
        self.press("Escape")
        self.see_board(ENEMY, ".... .^.. ....")
        self.type("wc1\r")
        self.see(r"Bomb×0 .*Bomb×1 (?s:.*)You: +Bomb at C1: C1 hit\n(?s:.*)A hit! Fire again")
        self.see_board(ENEMY, "..x. .^o. ....")
        self.type("w")
        self.see("Fish, 2 left")
        self.type("wc1\r")
        self.see("Eye cannot be launched there")
        self.type("d1\r")
        self.see("Eye at D1: D1 seen")
        self.see_board(ENEMY, "..x◆ .^o◦ ....")

    def test_the_computer_launches(self):
        self.play("--rules", "size=9x9 fleet=5 turn=alternate weapons=Bomb:blast:##/##:3")
        self.type("a1\r")
        self.see(r"Bomb×3 +Bomb×2(?s:.*)Computer: Bomb at \w\d: ")

    def test_a_hint_may_be_a_launch(self):
        self.play("--rules", "size=3x3 fleet=2 turn=alternate weapons=Bomb:blast:###/###/###:1")
        self.type("?")
        self.see("Hint: master would launch the Bomb at B2")
        self.press("Enter")
        self.see("You win")

    def test_a_turn_is_passed(self):
        self.play("--load", write("game", record(["0 C1 hit"])), "--save", "game")
        self.type("p")
        self.see(r"You: +C1 hit, pass\n +Computer: \w")
        self.type("q")
        self.see("exit 0")
        self.assertIn("pass 0", read("game"))

    def test_a_mine_costs_a_turn(self):
        self.load(MINED, fleets=MINED_FLEETS)
        self.see_board(OWN, "###.... ....... ......¤")
        self.type("g3\r")
        self.see(r"G3 mine \(loses a turn\)")
        self.see_board(ENEMY, "....... .....-- .....-⊗")
        self.load(MINED, ["1 G3 mine"], MINED_FLEETS, first=1)
        self.type("e1\r")
        self.see("The computer loses its turn. Fire again.")

    def test_a_blind_salvo_tells_only_its_count(self):
        self.load(f"{SMALL} turn=salvo:2 reveal=count")
        self.type("a1 c1 ")
        self.see(r"\? of 2 sunk(?s:.*)You: +A1, C1: 1 hit\n")
        self.see_board(ENEMY, "○.○. .... ....")

    def test_the_last_turn_can_draw(self):
        self.load("size=2x1 fleet=1 last=equal", ["1 A1 sunk A1"], ["A1", "B1"], first=1)
        self.see("Last turn")
        self.type("b1\r")
        self.see("drawn: both fleets have sunk")

    def test_free_turns_alternate(self):
        self.load(f"{SMALL} turn=free")
        self.type("c1\r")
        self.see(r"You: +C1 hit\n +Computer: \w\d \w+( \(1 cell\))?\n +Your shot")

    def test_rows_may_have_the_letters(self):
        self.play("--rules", "size=3x2 fleet=3 letters=rows turn=alternate")
        self.see(r" 1  2  3 .*\n +A .*\n +B ")
        self.type("a3\r")
        self.until(lambda: self.board(ENEMY, 3, 2)[0] in ("..o", "..x"))

    def test_mines_are_placed_after_the_ships(self):
        self.play("--rules", "size=5x2 fleet=2 mines=1 land=E1")
        self.type("pa1\r")
        self.see("1 of 2 placed(?s:.*)Place the mine")
        self.type("e1\r")
        self.see("lie on land")
        self.type("c1\r")
        self.see("touch")
        self.type("e2\r")
        self.see("Fleet ready")
        self.see_board(OWN, "##..^ ....¤")

    def test_a_placed_ship_turns_to_where_it_fits(self):
        self.load("size=3x3 fleet=3 land=B2", fleets=["A3-C3", "A1-C1"])
        self.type("\tb3\t\tr")
        self.until(lambda: self.board(OWN, 3, 3) in (["#..", "#^.", "#.."], ["..#", ".^#", "..#"]))
        self.see("Fleet ready")
        self.type("r")
        self.until(lambda: "###" in self.board(OWN, 3, 3))
        self.load("size=3x1 fleet=3", fleets=["A1-C1"] * 2)
        self.type("\tr")
        self.see("no room to turn")

    def test_uneven_sides_are_played_and_dealt_again(self):
        self.load(f"{SMALL} land=B2", fleets=["A1-B1 D3", "E1-F1"], other="size=6x1 fleet=Raft:2")
        self.see_board(OWN, "##.. .^.. ...#")
        self.see("0 of 2 sunk.*0 of 1 sunk(?s:.*)Tug.*Raft")
        self.type("f1\r?")
        self.see("Hint: master would fire at E1")
        self.press("Enter")
        self.see("You win, in 2 shots")
        self.type("n")
        self.see_board(ENEMY, "......")
        self.type("a1\r")
        self.see("Shots: 1")


main(needs="tmux")

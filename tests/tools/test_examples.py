"""The short examples print what they set out to show."""

import re
import subprocess

from commands import BUILD, CommandTest, main


def printed_by(name):
    return subprocess.check_output(BUILD / "examples" / name, encoding="utf-8")


class Examples(CommandTest):
    def test_first_game(self):
        self.assertRegex(printed_by("first-game"), r"^side [01] wins in [2-9]\d shots\n$")

    def test_campaign(self):
        *lines, verdict = printed_by("campaign").splitlines()
        wrecks = {name: (int(column), int(row), way) for name, column, row, way in (
            re.fullmatch(r"(\w+): sunk at column (\d+), row (\d+), lying (\w+)", line).groups()
            for line in lines)}
        convoy = {"Tanker": 4, "Freighter": 3, "Escort": 2}
        self.assertEqual(verdict == "mission accomplished", convoy.keys() <= wrecks.keys())
        self.assertEqual(verdict == "mission failed", {"Wolf", "Fox"} <= wrecks.keys())
        sunk = sorted(convoy.keys() & wrecks.keys())
        ships = [f"{'ABCDEFG'[column]}{row + 1} {'HV'[way == 'down']} {convoy[name]}\n"
                 for name in sunk for column, row, way in [wrecks[name]]]
        sizes = ",".join(str(convoy[name]) for name in sunk)
        self.command("check", "-", "--rules", f"size=7x6 land=C3-D3,G6 fleet={sizes}",
                     text="".join(ships))

    def test_economy(self):
        purchase = r"side [01] buys a (Bomb|Torpedo), and has \d left\n"
        self.assertRegex(printed_by("economy"), rf"^({purchase})+side [01] wins\n$")

    def test_check_fleet(self):
        self.assertRegex(printed_by("check-fleet"),
                         "^.* E5 touches a corner of .* F6\n.* is missing\n$")

    def test_heat_map(self):
        odds = self.json("odds", "-", text="B2 sunk\nH3 miss\nE5 hit\nD5 miss\n")
        *rows, verdict = printed_by("heat-map").splitlines()
        self.assertEqual(" ".join(rows).split(), [f"{100 * cell:.0f}" for cell in odds["cells"]])
        self.assertEqual(verdict,
                         f"exactly {odds['layouts']} layouts; the best shot is {odds['best']}")

    def test_house_rules(self):
        by_calls, by_line = printed_by("house-rules").splitlines()
        self.assertEqual(by_calls, by_line)
        self.assertRegex(by_line, "size=12x10 fleet=Carrier:.*,Tug:2 .*touch=corners")

    def test_peers(self):
        verdicts = re.findall(r"side (\d): (.* honest)\n", printed_by("peers"))
        self.assertEqual(sorted(verdicts), [(side, verdicts[0][1]) for side in "01"])

    def test_peers_play_a_new_game_each_time(self):
        winners = {re.search(r"side (\d) won", printed_by("peers"))[1] for _ in range(40)}
        self.assertEqual(winners, {"0", "1"})

    def test_resolve_shots(self):
        self.assertEqual(re.findall(r": (\w+)", printed_by("resolve-shots")),
                         "miss hit refused refused sunk refused sunk refused".split())

    def test_own_strategy(self):
        mine, expert = re.findall(r"([\d.]+) shots a game, 0 forfeits", printed_by("own-strategy"))
        self.assertTrue(55 < float(expert) < float(mine) < 70)


main()

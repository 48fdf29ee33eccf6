"""battleship-arena."""

import csv
import re
import statistics

from commands import FLEET, SMALL, CommandTest, main, write

# Small enough for master to be quick, and large enough for it to have something to learn.
LEARNER = ["--rules", "size=6x6 fleet=3,2,2 touch=sides", "--effort", 1, "--match", 4]


class Arena(CommandTest):
    def rows(self, *arguments):
        return list(csv.DictReader(self.output("arena", "--csv", *arguments).splitlines()))

    def test_json_sums_up_the_rows(self):
        rows = self.rows("hard", "expert", "--games", 300)
        summary = self.json("arena", "hard", "expert", "--games", 300)
        self.assertEqual([int(row["game"]) for row in rows], list(range(300)))
        self.assertEqual(summary["games"], 300)
        self.assertGreater(summary["games_per_second"], 0)
        self.assertEqual([player["name"] for player in summary["players"]], ["hard", "expert"])
        for number, player in enumerate(summary["players"], 1):
            shots = [int(row[f"shots_{number}"]) for row in rows]
            self.assertAlmostEqual(player["mean_shots"], statistics.mean(shots))
            self.assertAlmostEqual(player["stderr"], statistics.stdev(shots) / 300**0.5)
            self.assertEqual(player["wins"], sum(row["winner"] == str(number) for row in rows))

    def test_error_bars_are_between_matches(self):
        run = ["master", "expert", *LEARNER, "--games", 48]
        rows = self.rows(*run)

        def error(values):
            means = [statistics.mean(values[first:first + 4]) for first in range(0, 48, 4)]
            return statistics.stdev(means) / len(means)**0.5

        shots = error([int(row["shots_1"]) for row in rows])
        wins = error([100 * (row["winner"] == "1") for row in rows])
        self.assertAlmostEqual(self.json("arena", *run)["players"][0]["stderr"], shots)
        printed = re.match(r"master .* ± (\S+) shots .* ± (\S+)", self.output("arena", *run))
        self.assertAlmostEqual(float(printed[1]), shots, delta=0.0051)
        self.assertAlmostEqual(float(printed[2]), wins, delta=0.051)

    def test_a_match_cut_short_weighs_by_its_games(self):
        run = ["easy", "--match", 10, "--first-game", 7, "--games", 28]
        shots = [int(row["shots"]) for row in self.rows(*run)]
        matches = shots[:3], shots[3:13], shots[13:23], shots[23:]
        squares = sum((sum(match) - len(match) * statistics.mean(shots))**2 for match in matches)
        self.assertAlmostEqual(self.json("arena", *run)["players"][0]["stderr"],
                               (4 / 3 * squares)**0.5 / 28)

    def test_one_match_has_no_error_bar(self):
        for run in ["easy", "--games", 1], ["easy", "--games", 20, "--match", 20]:
            self.assertIsNone(self.json("arena", *run)["players"][0]["stderr"])
            self.assertIn("± ? shots", self.output("arena", *run))

    def test_expert_needs_its_known_mean(self):
        player, = self.json("arena", "expert", "--games", 5000)["players"]
        self.assertAlmostEqual(player["mean_shots"], 57.57, delta=4 * player["stderr"])
        self.assertEqual(player["wins"], 0)

    def test_the_first_move_alternates(self):
        rows = self.rows("easy", "easy", "--rules", "size=1x1 fleet=1", "--games", 4)
        self.assertEqual([row["winner"] for row in rows], ["1", "2", "1", "2"])
        self.assertRegex(self.output("arena", "easy", "hard", "--rules", "size=1x1 fleet=1"),
                         r"^easy +0.50 ± 0.02 shots +won +50.0% ± 1.6 \(500\)\nhard ")

    def test_jobs_slices_and_timing_change_no_game(self):
        for run in [["expert"], ["easy", "hard", "--rules", "salvo"], ["master", *LEARNER],
                    ["master", "master", *LEARNER], ["expert", "--placer", "master", *LEARNER]]:
            whole = self.rows(*run, "--games", 22)
            self.assertEqual(self.rows(*run, "--games", 22, "--jobs", 3), whole)
            self.assertEqual(self.rows(*run, "--games", 22, "--time-moves"), whole)
            for first in 12, 7:
                self.assertEqual(self.rows(*run, "--games", 22 - first, "--first-game", first,
                                           "--jobs", 2), whole[first:])
            self.assertNotEqual(self.rows(*run, "--games", 22, "--seed", 2), whole)

    def test_rows_stay_in_order_when_jobs_run_far_ahead(self):
        run = ["arena", "random", "--csv", "--rules", SMALL, "--games", 150000, "--match", 60000]
        self.assertTrue(self.output(*run, "--jobs", 3) == self.output(*run))

    def test_fleets_are_shot_at_round_and_round(self):
        rows = self.rows("checkerboard", "--rules", "size=5x1 fleet=1", "--games", 90, "--fleets",
                         write("fleets", "#....\n\n.#...\n\n..#..\n"), "--first-game", 1)
        # Only the second fleet is off the colour that is searched first.
        self.assertEqual([int(row["shots"]) > 3 for row in rows], [True, False, False] * 30)

    def test_each_game_gets_its_fleet_from_a_long_file(self):
        off_colour = [number * number % 7 < 2 for number in range(20001)]
        fleets = "\n".join(".#...\n" if off else "#....\n" for off in off_colour)
        for jobs in 1, 2:  # One job keeps a handle for every fleet, and two do not.
            rows = self.rows("checkerboard", "--rules", "size=5x1 fleet=1", "--games", 3 * 20001,
                             "--fleets", write("fleets", fleets), "--jobs", jobs)
            self.assertTrue([int(row["shots"]) > 3 for row in rows] == off_colour * 3)

    def test_a_fleet_that_cannot_be_played_is_named(self):
        fleets = FLEET + "\n" + FLEET.replace("#.........", "..........")
        self.assertRegex(self.complaint("arena", "easy", "--fleets", "-", text=fleets, status=1),
                         "fleet 2: .*\n.*missing")

    def test_wariness_reaches_master(self):
        fleet = "C7-G7\nE3-H3\nJ1-J3\nA9-C9\nA10-B10\n"
        trusting, wary = (
            self.json("arena", "master", "--rules", "hasbro", "--effort", 1, "--games", 40,
                      "--fleets", "-", "--wariness", wariness, text=fleet)["players"][0]
            for wariness in (0, 100))
        self.assertGreater(trusting["mean_shots"], wary["mean_shots"] + 5)

    def test_skill_reaches_master(self):
        weak, strong = (
            self.json("arena", "master", *LEARNER, "--games", 40, "--skill", skill)["players"][0]
            for skill in (0, 100))
        self.assertGreater(weak["mean_shots"], strong["mean_shots"] + 5)

    def test_moves_are_timed_on_request(self):
        for player in self.json("arena", "easy", "hard", "--games", 5, "--time-moves")["players"]:
            self.assertGreater(player["slowest_move_ms"], 0)

    def test_a_fleet_that_only_a_search_rules_out_is_no_forfeit(self):
        for extra in [], ["hard"], ["hard", "--time-moves", "--jobs", 2]:
            self.assertIn("fit", self.complaint("arena", "easy", *extra, "--rules",
                                                "size=4x4 fleet=1,1,1,1,1", status=1))

    def test_nonsense_is_refused(self):
        for arguments in ["--games 0", "--games -1", "--games 1e3", "--seed 99999999999999999999",
                          "--jobs 0", "--skill 101", "--effort 0", "--match 0", "--csv --json",
                          "--placer easy --fleets -", "hard --placer easy", "--wariness 101"]:
            option = next(word for word in arguments.split() if word.startswith("--"))
            self.assertIn(option, self.complaint("arena", "easy", *arguments.split()))
        self.assertIn("expert, master", self.complaint("arena", "admiral"))


main()

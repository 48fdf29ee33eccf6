"""battleship-solitaire, against a plain search through every layout of a small board."""

import itertools
import random
from xml.etree import ElementTree

from commands import CommandTest, main, write

PUZZLE = """\
3 4 1 1
1 1 0 1
2 0 1
w - - -
- - - -
- x - -
"""
SOLUTION = "3 4 1 1\nw e - -\n- - - -\n- - - o\n"
AMBIGUOUS = "3 3 2\n1 0 1\n1 0 1\n- - -\n- - -\n- - -\n"


def layouts(rows, columns, sizes):
    """Every layout, as its cells' characters, row by row."""
    def berths(size):
        for row, column in itertools.product(range(rows), range(columns)):
            for down, across, ends in (0, 1, "we"), (1, 0, "ns"):
                marks = "o" if size == 1 else ends[0] + "m" * (size - 2) + ends[1]
                ship = {(row + i * down, column + i * across): marks[i] for i in range(size)}
                if all(r < rows and c < columns for r, c in ship):
                    yield ship

    found = [{}]
    for size in sizes:
        found = [{**down, **ship} for down in found for ship in berths(size)
                 if all(max(abs(r - y), abs(c - x)) > 1 for r, c in down for y, x in ship)]
    return sorted({"".join(down.get(divmod(cell, columns), "-") for cell in range(rows * columns))
                   for down in found})


def sums(cells, columns):
    lines = ([cells[column::columns] for column in range(columns)]
             + [cells[at:at + columns] for at in range(0, len(cells), columns)])
    return [str(len(line) - line.count("-")) for line in lines]


def fits(cells, columns, given_sums, given):
    return (all(told in ("-", true) for told, true in zip(given_sums, sums(cells, columns)))
            and all(told in ("-", true.replace("-", "x")) for told, true in zip(given, cells)))


def grid_of(text):
    return "".join(text.splitlines()[1:]).replace(" ", "")


class Solitaire(CommandTest):
    def test_a_puzzle_is_solved(self):
        self.assertEqual(self.output("solitaire", "-", text=PUZZLE),
                         SOLUTION + "\nThe solution is unique.\n")
        self.assertEqual(self.output("solitaire", "--solution", write("puzzle", PUZZLE)), SOLUTION)

    def test_solutions_are_those_of_a_plain_search(self):
        every = layouts(4, 5, [3, 2, 1])
        chance = random.Random(1)
        verdicts = set()
        for _ in range(100):
            meant = chance.choice(every)
            told = [chance.choice([total, "-", "-"]) for total in sums(meant, 5)]
            given = ["-"] * 20
            for cell in chance.sample(range(20), 4):
                given[cell] = meant[cell].replace("-", "x")
            if chance.random() < 0.4:
                given[chance.randrange(20)] = chance.choice("xommnswe")
            text = "\n".join(map(" ".join, ["45111", told[:5], told[5:],
                                            *(given[at:at + 5] for at in range(0, 20, 5))]))
            right = {cells for cells in every if fits(cells, 5, told, given)}
            *grids, verdict = self.output("solitaire", "-", text=text,
                                          status=int(len(right) != 1)).split("\n\n")
            found = set(map(grid_of, grids))
            self.assertEqual(len(found), min(len(right), 2), text)
            self.assertLessEqual(found, right, text)
            self.assertIn(["no solution", "is unique", "not unique"][len(found)], verdict)
            verdicts.add(verdict)
        self.assertEqual(len(verdicts), 3)

    def test_segments_that_no_ship_could_have_are_no_solution(self):
        for row in "e - -", "- - w", "m - -", "- n -", "w x -", "o o -":
            strip = f"1 3 0 1\n- - -\n-\n{row}"
            self.assertEqual(self.output("solitaire", "-", text=strip, status=1),
                             "There is no solution.\n")
        crowd = "26 26 1\n" + ("- " * 26 + "\n") * 2 + ("m" * 26 + "\n") * 26
        self.assertIn("no solution", self.output("solitaire", "-", text=crowd, status=1))
        self.assertIn("fit", self.complaint("solitaire", "-", text="1 1 2\n1\n1\n-\n", status=1))

    def test_the_verdict_stays_out_of_a_file(self):
        done = self.command("solitaire", "--solution", "-", text=AMBIGUOUS, status=1)
        self.assertIn(grid_of(done.stdout), ["o-------o", "--o---o--"])
        self.assertIn("not unique", done.stderr)
        self.assertIn("no solution", self.complaint("solitaire", "--solution", "--svg", "-",
                                                    text=PUZZLE.replace("w", "n"), status=1))

    def test_a_generated_puzzle_is_unique_and_needs_each_segment(self):
        every = layouts(5, 5, [2, 1, 1])
        segments = 0
        for seed in range(12):
            lines = self.output("solitaire", "--generate", "--size", 5, "--seed", seed).splitlines()
            self.assertEqual(lines[0], "5 5 2 1")
            told, given = " ".join(lines[1:3]).split(), "".join(lines[3:]).replace(" ", "")
            self.assertEqual(sum(fits(cells, 5, told, given) for cells in every), 1)
            for cell in (cell for cell in range(25) if given[cell] != "-"):
                fewer = given[:cell] + "-" + given[cell + 1:]
                self.assertGreater(sum(fits(cells, 5, told, fewer) for cells in every), 1)
                segments += 1
        self.assertGreater(segments, 0)

    def test_a_generated_puzzle_reads_back(self):
        for options, heading in [([], "10 10 4 3 2 1 0"), (["--size", 1], "1 1 1"),
                                 (["--size", 3], "3 3 2 1"), (["--size", 15], "15 15 6 5 4 3 2 1"),
                                 (["--rules", "size=9x4 fleet=6,2"], "4 9 0 1 0 0 0 1")]:
            making = ["solitaire", "--generate", "--seed", 3, *options]
            puzzle = self.output(*making)
            self.assertEqual(puzzle.splitlines()[0], heading)
            self.assertEqual(self.output("solitaire", "--solution", "-", text=puzzle),
                             self.output(*making, "--solution"))
        self.assertNotEqual(self.output("solitaire", "--generate"),
                            self.output("solitaire", "--generate"))

    def test_typed_forms_read_alike(self):
        for text in ["\ufeff" + PUZZLE.replace("\n", "\r\n"), PUZZLE.replace("\n", "\r"),
                     PUZZLE.upper().rstrip(), PUZZLE.replace("\n", " \n\n"),
                     PUZZLE.replace(" ", ";").replace("\n", ";;\n"), PUZZLE.replace(" ", "\t"),
                     PUZZLE.replace("- ", "."), PUZZLE.replace("-", "–")]:
            self.assertEqual(self.output("solitaire", "--solution", "-", text=text), SOLUTION)
        done = self.command("solitaire", "--solution", "--encoding", "UTF-16",
                            write("puzzle", "Задача 7\n" + PUZZLE, "utf-16"))
        self.assertEqual(done.stdout, SOLUTION)
        self.assertIn("remark: line 1", done.stderr)

    def test_unreadable_text_is_located(self):
        for old, new, cause in [
                ("3 4 1 1", "27 4 1 1", ":1:1: the number of rows should be .* 1 to 26, not '27'"),
                ("3 4 1 1", "3 4", ":1:4: the number of 1-cell ships"),
                ("3 4 1 1", "3 4" + " 0" * 27, ":1:57: no ship has more than 26"),
                ("1 1 0 1", "1 1 0", ":2:6: the column sums should number 4, not 3"),
                ("1 1 0 1", "1 1 0 4", ":2:7: .* from 0 to 3, not '4'"),
                ("2 0 1", "2 0 1 0", ":3:7: the row sums should number 3, and there are more"),
                ("2 0 1", "2 O 1", ":3:3: .* not 'O'"),
                ("w - - -", "w - # -", ":4:5: '#' is not a cell"),
                ("w - - -", "w - -", ":4:6: the cells of row 1 should number 4, not 3"),
                ("- x - -\n", "", ":6:1: .* cut short"),
                ("- x - -\n", "- x - -\n- - - -\n", ":7:1: the puzzle has ended"),
                ("3 4 1 1", "3 4 0 0", "ship"), ("3 4 1 1", "3 4 64 1", "64"),
                (PUZZLE, "A title\n", "no puzzle")]:
            self.assertRegex(self.complaint("solitaire", "-", text=PUZZLE.replace(old, new)), cause)

    def test_options_that_make_no_sense_are_refused(self):
        for arguments, cause in [("--generate -", "usage"), ("- --seed 1", "needs --generate"),
                                 ("--generate --size 27", "1 to 26"),
                                 ("--generate --size 8 --rules german", "together"),
                                 ("- --rules german", "another board or fleet")]:
            self.assertIn(cause, self.complaint("solitaire", *arguments.split(), text=PUZZLE))
        for rules in "hasbro", "land=A1", "mines=1", "shape=bent", "fleet=##/##", "fleet=##./.##":
            self.assertIn("straight", self.complaint("solitaire", "--generate", "--rules", rules))
        self.command("solitaire", "-", "--rules", "size=4x3 fleet=2,1", text=PUZZLE)

    def test_a_search_that_runs_out_says_so(self):
        puzzle = self.output("solitaire", "--generate", "--size", 15, "--seed", 1)
        self.assertIn("raise --work", self.complaint("solitaire", "--work", 1, "-", text=puzzle))

    def test_the_picture_shows_the_solution_only_if_asked(self):
        for options, found in ([], 0), (["--solution"], 2):
            page = ElementTree.fromstring(
                self.output("solitaire", "--svg", *options, "-", text=PUZZLE))
            self.assertEqual([len(page.findall(f"*[@class='{kind}']"))
                              for kind in ("given", "water", "found", "fleet")], [1, 1, found, 3])
            self.assertEqual("".join(text.text for text in page.findall("{*}text")), "1101201")


main()

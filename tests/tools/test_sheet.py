"""battleship-sheet."""

from xml.etree import ElementTree

from commands import FLEET, CommandTest, main


class Sheet(CommandTest):
    def page(self, *arguments, **options):
        return ElementTree.fromstring(self.output("sheet", *arguments, **options))

    def texts(self, rules):
        return [text.text for text in self.page("--rules", rules).findall("{*}text")]

    def test_everything_lies_within_the_margins_of_a4_and_letter(self):
        crowd = ",".join(f"{'W' * 60}{n}:{n % 5 + 1}" for n in range(64))
        for rules in ["russian", "hasbro", "size=1x1 fleet=1", "size=26x3 fleet=26",
                      "size=2x26 fleet=26", f"size=26x26 touch=sides fleet={crowd}"]:
            page = self.page("--rules", rules)
            width, height = (float(page.get(side).rstrip("m")) for side in ("width", "height"))
            self.assertLessEqual(width, 210 - 25.4)
            self.assertLessEqual(height, 279.4 - 25.4)
            for part in page.findall("*[@x]"):
                x, y, across, down = (float(part.get(key, 0)) for key in "x y width height".split())
                self.assertTrue(0 <= x <= x + across <= width and 0 <= y <= y + down <= height)

    def test_both_charts_are_labelled(self):
        texts = self.texts("labels=республика")
        for label in [*"РЕСПУБЛИКА", *map(str, range(1, 11))]:
            self.assertEqual(texts.count(label), 2)

    def test_names_stay_text(self):
        name = "<script>&amp;]]>'=1+1"
        self.assertEqual(self.texts(f'fleet="{name}":3').count(name), 2)
        self.complaint("sheet", "--rules", "fleet=a\uffffb:3")  # XML cannot hold it.

    def test_the_fleet_is_drawn_where_it_lies(self):
        ships = self.page("-", text=FLEET).findall("*[@class='ship']")
        left, top, step = float(ships[0].get("x")), float(ships[0].get("y")), 10.2
        drawn = {(round((float(ship.get("y")) - top) / step),
                  round((float(ship.get("x")) - left) / step)) for ship in ships}
        self.assertEqual(drawn, {(row, column) for row, line in enumerate(FLEET.split())
                                 for column, cell in enumerate(line) if cell == "#"})

    def test_an_illegal_fleet_is_not_drawn(self):
        self.assertIn("missing", self.complaint("sheet", "-", text="A1-A4\n", status=1))


main()

"""Fleets, and what is wrong with them."""

from collections.abc import Iterable, Iterator
from ctypes import c_int32, c_size_t
from typing import NamedTuple, Self

from . import _abi
from ._abi import bship_error, bship_remarks
from ._handle import Handle, Text, Waters, cells_in, cells_out, text_in, text_out
from ._locks import Function, lib
from .constants import Format, Grammar, Status, ViolationKind
from .errors import Error, FleetError
from .messages import Explained
from .remarks import Remarks, remarks_out
from .rules import Rules


class Position(NamedTuple):
    """Where a ship lies. The column and row are the top left of the box round it."""

    orientation: int
    column: int
    row: int


def position_out(locate: Function, handle: Handle, ship: int) -> Position | None:
    orientation, column, row = c_int32(), c_int32(), c_int32()
    try:
        locate(handle, ship, orientation, column, row)
    except FleetError:
        return None
    return Position(orientation.value, column.value, row.value)


class _Violation(NamedTuple):
    kind: ViolationKind
    ship: int
    other: int | None
    cells: list[int]
    message: str


class Violation(_Violation, Explained):
    """One fault of one ship, or between two."""


class _Legality(Handle):
    _pointer, _free = _abi.LEGALITY, lib.bship_legality_free

    def __init__(self, fleet: "Fleet") -> None:
        lib.bship_legality_new(fleet, self._output())

    def __iter__(self) -> Iterator[Violation]:
        found = _abi.bship_violation()
        for index in range(lib.bship_legality_violations(self)):
            lib.bship_legality_violation(self, index, found)
            yield Violation(ViolationKind(found.kind), found.ship, _abi.optional(found.other),
                            cells_out(lib.bship_legality_cells, self, index),
                            text_out(lib.bship_legality_write, self, index))._explained_by(found)


class Fleet(Waters):
    """A layout being edited, which may be incomplete or illegal. It starts with no ship down."""

    _pointer, _free = _abi.FLEET, lib.bship_fleet_free
    _copy, _view = lib.bship_fleet_copy, lib.bship_fleet_view

    # What was passed over, if the fleet was read from a text.
    remarks = Remarks()

    def __init__(self, rules: Rules) -> None:
        lib.bship_fleet_new(rules, self._output())
        self.rules = rules

    @classmethod
    def read(cls, rules: Rules, text: Text, grammar: Grammar = Grammar.TYPED) -> Self:
        """The one fleet in a text, typed as a grid or a list. An illegal fleet is still read."""
        fleet, found = cls(rules), bship_remarks()
        lib.bship_fleet_read_as(fleet, grammar, *text_in(text), None, found, bship_error())
        fleet.remarks = remarks_out(found)
        return fleet

    @classmethod
    def read_all(cls, rules: Rules, text: Text, grammar: Grammar = Grammar.TYPED) -> Iterator[Self]:
        """Each fleet in a text, which must hold at least one. Each has its own `remarks`."""
        data, offset, found = text_in(text), c_size_t(), bship_remarks()
        while True:
            fleet, first = cls(rules), offset.value == 0
            try:
                lib.bship_fleet_read_as(fleet, grammar, *data, offset, found, bship_error())
            except Error as error:
                if first or error.status != Status.EMPTY:
                    raise
                return
            fleet.remarks, found.count = remarks_out(found), 0
            yield fleet

    def write(self, format: Format = Format.GRID) -> str:
        """The fleet as text. The list of a legal fleet is its canonical text."""
        return text_out(lib.bship_fleet_write, self, format)

    def __str__(self) -> str:
        return self.write()

    def reset(self) -> None:
        """Lifts every ship."""
        lib.bship_fleet_reset(self)

    def place(self, ship: int, orientation: int, column: int, row: int) -> None:
        """Puts a ship down, or moves it, legally or not."""
        lib.bship_fleet_place(self, ship, orientation, column, row)

    def draw(self, cells: Iterable[int], ship: int | None = None) -> None:
        """Puts a ship down by its cells: by default, the first lifted ship of that shape."""
        lib.bship_fleet_draw(self, _abi.NONE if ship is None else ship, *cells_in(cells))

    def turn(self, ship: int) -> None:
        """Gives a ship its next orientation."""
        lib.bship_fleet_turn(self, ship)

    def turn_to_fit(self, ship: int) -> None:
        """Gives a ship the next orientation in which it fits, at the nearest legal place."""
        lib.bship_fleet_turn_to_fit(self, ship)

    def lift(self, ship: int) -> None:
        """Takes a ship off the board."""
        lib.bship_fleet_lift(self, ship)

    def position(self, ship: int) -> Position | None:
        """Where a ship lies; None if it is lifted."""
        return position_out(lib.bship_fleet_position, self, ship)

    def probe(self, ship: int, orientation: int, column: int, row: int) -> ViolationKind:
        """What a ship would violate at a position; false if it may go there."""
        violations = c_int32()
        lib.bship_fleet_probe(self, ship, orientation, column, row, violations)
        return ViolationKind(violations.value)

    def berths(self, ship: int, orientation: int) -> list[int]:
        """Every anchor cell to which a ship may go in one orientation."""
        return cells_out(lib.bship_fleet_berths, self, ship, orientation)

    def fill(self, seed: int) -> Self:
        """Puts down the lifted ships at random, and returns the fleet. A `Dealer` deals faster."""
        lib.bship_fleet_fill(self, seed)
        return self

    def check(self) -> None:
        """Raises an `Error` unless a game can be played with the fleet."""
        lib.bship_fleet_check(self)

    def violations(self) -> list[Violation]:
        """Everything that is wrong with the fleet."""
        return list(_Legality(self))

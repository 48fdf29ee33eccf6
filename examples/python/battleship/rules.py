"""Settings, the rules made from them, and coordinates."""

from collections.abc import Iterable
from ctypes import c_int32
from functools import cached_property
from typing import Any, NamedTuple, Self

from . import _abi
from ._abi import bship_error
from ._handle import Handle, Text, cells_in, names_out, text_in, text_out
from ._locks import lib
from .constants import Rule, WeaponKind

PRESETS = names_out(lib.bship_preset_name)


class Settings(Handle):
    """Rules being put together by typed calls, starting from a preset."""

    _pointer, _free = _abi.SETTINGS, lib.bship_settings_free

    def __init__(self, preset: str = "russian") -> None:
        lib.bship_settings_new(self._output())
        lib.bship_settings_set_preset(self, *text_in(preset))

    def __copy__(self) -> Self:
        raise TypeError("Settings cannot be copied")

    def __setitem__(self, rule: Rule, value: int) -> None:
        lib.bship_settings_set(self, rule, value)

    def read(self, line: Text) -> None:
        """Applies a rule line."""
        lib.bship_settings_read(self, *text_in(line), bship_error())

    def set_labels(self, labels: str) -> None:
        """Sets the column letters: `latin`, `cyrillic`, or a word whose letters all differ."""
        lib.bship_settings_set_labels(self, *text_in(labels), bship_error())

    def clear_ships(self) -> None:
        """Empties the list of ships."""
        lib.bship_settings_clear_ships(self)

    def add_ship(self, ship: int | str, name: str = "") -> None:
        """Appends a ship, given by its size or as a picture such as `###/.#.`."""
        if isinstance(ship, str):
            lib.bship_settings_add_picture(self, *text_in(ship), *text_in(name), bship_error())
        else:
            lib.bship_settings_add_ship(self, ship, *text_in(name), bship_error())

    def clear_land(self) -> None:
        """Makes all land water again."""
        lib.bship_settings_add_land(self, 0, 0, 0, 0)

    def add_land(self, column: int, row: int, columns: int = 1, rows: int = 1) -> None:
        """Makes a rectangle of cells land."""
        lib.bship_settings_add_land(self, column, row, columns, rows)

    def set_guns(self, guns: Iterable[int]) -> None:
        """Sets the shots that each ship fires in a salvo."""
        lib.bship_settings_set_guns(self, *cells_in(guns))

    def clear_weapons(self) -> None:
        """Empties the list of weapons."""
        lib.bship_settings_clear_weapons(self)

    def add_weapon(self, name: str, kind: WeaponKind, picture: str | None = None,
                   uses: int = 1) -> None:
        """Appends a weapon. All but a torpedo have a picture, such as `###/###/###`."""
        drawn = (None, 0) if picture is None else text_in(picture)
        lib.bship_settings_add_weapon(self, *text_in(name), kind, *drawn, uses, bship_error())


class Weapon(NamedTuple):
    """A weapon of the rules. A `Chart` says what it would touch, and how many uses are left."""

    kind: WeaponKind
    name: str


class Ship(NamedTuple):
    """A ship of the rules. Its name may be empty."""

    size: int
    name: str
    orientations: int


class Rules(Handle):
    """Immutable rules, from a rule line such as `hasbro size=12x12` or from `Settings`."""

    _pointer, _free = _abi.RULES, lib.bship_rules_free

    def __init__(self, source: Text | Settings = "russian") -> None:
        if isinstance(source, Settings):
            lib.bship_rules_new(source, self._output(), bship_error())
        else:
            lib.bship_rules_read(*text_in(source), self._output(), bship_error())

    def __str__(self) -> str:
        return text_out(lib.bship_rules_write, self)

    def __repr__(self) -> str:
        return f"Rules({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return Rules, (str(self),)

    def __getitem__(self, rule: Rule) -> int:
        return int(lib.bship_rules_get(self, Rule(rule)))

    @property
    def columns(self) -> int:
        """The width of a board."""
        return self[Rule.COLUMNS]

    @property
    def rows(self) -> int:
        """The height of a board."""
        return self[Rule.ROWS]

    @cached_property
    def cells(self) -> int:
        """The number of cells on a board."""
        return int(lib.bship_rules_cells(self))

    @cached_property
    def ships(self) -> tuple[Ship, ...]:
        """The fleet. Other calls name a ship by its index here; mines are numbered on from it."""
        return tuple(Ship(lib.bship_rules_ship_size(self, ship),
                          text_out(lib.bship_rules_write_ship_name, self, ship),
                          lib.bship_rules_orientations(self, ship))
                     for ship in range(lib.bship_rules_ships(self)))

    @cached_property
    def weapons(self) -> tuple[Weapon, ...]:
        """Those that may be launched at a board. Other calls name one by its index here."""
        return tuple(Weapon(WeaponKind(lib.bship_rules_weapon_kind(self, weapon)),
                            text_out(lib.bship_rules_write_weapon_name, self, weapon))
                     for weapon in range(lib.bship_rules_weapons(self)))

    def shape(self, ship: int, orientation: int = 0) -> list[tuple[int, int]]:
        """The column and row of each cell of a ship, from the top left of the box round it."""
        size = lib.bship_rules_ship_size(self, ship)
        columns, rows = (c_int32 * size)(), (c_int32 * size)()
        lib.bship_rules_shape(self, ship, orientation, columns, rows, size)
        return list(zip(columns, rows))

    def cell(self, column: int, row: int) -> int | None:
        """The cell at a column and row counted from zero; None off the board."""
        return _abi.optional(lib.bship_rules_cell(self, column, row))

    def read_cell(self, text: Text) -> int:
        """The cell that a coordinate such as `B4` names."""
        cell = c_int32()
        lib.bship_rules_read_cell(self, *text_in(text), cell, bship_error())
        return cell.value

    def write_cell(self, cell: int) -> str:
        """The coordinate of a cell."""
        return text_out(lib.bship_rules_write_cell, self, cell)

    def label(self, column: int) -> str:
        """The letter of a column, or of a row under `letters=rows`."""
        return text_out(lib.bship_rules_write_label, self, column)

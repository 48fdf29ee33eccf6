"""Dealing and counting layouts."""

from ctypes import c_double

from . import _abi
from ._abi import bship_error
from ._handle import Buffer, Handle, lend, text_out
from ._locks import lib
from .chart import Chart
from .constants import Certainty
from .fleet import Fleet
from .limits import Limits
from .rules import Rules


class Dealer(Handle):
    """Uniformly random fleets: any under some rules, or those that fit a fleet or a chart."""

    _pointer, _free = _abi.DEALER, lib.bship_dealer_free

    def __init__(self, source: Rules | Fleet | Chart, limits: Limits = Limits()) -> None:
        new = (lib.bship_dealer_new_for_fleet if isinstance(source, Fleet) else
               lib.bship_dealer_new_for_chart if isinstance(source, Chart) else
               lib.bship_dealer_new)
        new(source, limits, self._output())
        self.rules: Rules = source if isinstance(source, Rules) else source.rules

    @property
    def exact(self) -> bool:
        """False if the board is so crowded that fleets come from a Markov chain."""
        return bool(lib.bship_dealer_is_exact(self))

    def deal(self, seed: int) -> Fleet:
        """A random fleet."""
        fleet = Fleet(self.rules)
        lib.bship_dealer_deal(self, seed, fleet)
        return fleet


class Odds(Handle):
    """The layouts that fit a chart: counted if the limits allow, else estimated from `seed`."""

    _pointer, _free = _abi.ODDS, lib.bship_odds_free

    def __init__(self, chart: Chart, limits: Limits = Limits(), seed: int = 0) -> None:
        lib.bship_odds_new(chart, limits, seed, self._output(), bship_error())
        self.rules = chart.rules

    @property
    def exact(self) -> bool:
        """Whether every figure is exact."""
        return bool(lib.bship_odds_is_exact(self))

    @property
    def layouts(self) -> int:
        """The number of layouts."""
        return self.covering(_abi.NONE)

    def covering(self, cell: int) -> int:
        """The number of layouts that cover a cell."""
        return int(text_out(lib.bship_odds_write_count, self, cell))

    @property
    def layouts_error(self) -> float:
        """The standard error of `layouts`, as a fraction of it."""
        return float(lib.bship_odds_layouts_error(self))

    @property
    def cells_error(self) -> float:
        """The largest standard error of any cell's probability."""
        return float(lib.bship_odds_cells_error(self))

    @property
    def best(self) -> int | None:
        """The likeliest unknown cell; None after a win."""
        return _abi.optional(lib.bship_odds_best(self))

    def certainty(self, cell: int) -> Certainty:
        """What is proved about a cell."""
        return Certainty(lib.bship_odds_certainty(self, cell))

    def view(self, out: Buffer = None, *, ship: int | None = None) -> memoryview:
        """The chance, as a double, that any ship or one shaped like `ship` covers each cell."""
        flat, chances = lend(out, c_double, self.rules.cells)
        lib.bship_odds_view(self, _abi.NONE if ship is None else ship, chances, len(chances))
        return flat

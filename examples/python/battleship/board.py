"""Shot resolution without turns."""

from collections.abc import Iterable

from . import _abi
from ._handle import Waters, cells_in
from ._locks import lib
from .chart import Launch, Reply, launch_in, reply_out
from .fleet import Fleet


class Board(Waters):
    """A copy of a legal fleet, and the shots that it has taken. Its views are its owner's."""

    _pointer, _free = _abi.BOARD, lib.bship_board_free
    _copy, _view = lib.bship_board_copy, lib.bship_board_view

    def __init__(self, fleet: Fleet) -> None:
        lib.bship_board_new(fleet, self._output())
        self.rules = fleet.rules

    def reset(self, fleet: Fleet) -> None:
        """Starts again with a fleet."""
        lib.bship_board_reset(self, fleet)

    def call_salvo(self, cells: Iterable[int]) -> None:
        """Judges a salvo whole. Its cells are then fired one by one."""
        lib.bship_board_call_salvo(self, *cells_in(cells))

    def launch(self, launch: Launch) -> None:
        """Judges a launch. `fire` then answers each of its cells, until none is pending."""
        lib.bship_board_launch(self, launch_in(launch))

    @property
    def pending(self) -> int | None:
        """The cell of the open salvo or launch that is due next."""
        return _abi.optional(lib.bship_board_pending(self))

    def fire(self, cell: int) -> Reply:
        """Fires at a cell. The reply is safe to send to the shooter."""
        reply = _abi.bship_reply()
        lib.bship_board_fire(self, cell, reply)
        return reply_out(reply)

    @property
    def afloat(self) -> int:
        """The number of ships afloat."""
        return int(lib.bship_board_afloat(self))

"""Replies, and what a shooter knows from them."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from . import _abi
from ._abi import bship_error, bship_remarks, bship_reply, narrow
from ._handle import Text, Waters, cells_in, text_in, text_out
from ._locks import lib
from .constants import Cell, Format, Grammar, ReplyKind
from .limits import Limits
from .remarks import Remarks, remarks_out
from .rules import Rules

# Indexing is many times quicker than calling an enumeration.
REPLY_KINDS = tuple(ReplyKind)


class Reply(NamedTuple):
    """A shot and its answer, holding only what the rules reveal."""

    cell: int
    kind: ReplyKind
    ship: int | None = None
    size: int = 0
    wreck: tuple[int, ...] = ()


def reply_in(reply: Reply) -> bship_reply:
    cell, kind, ship, size, wreck = reply
    return bship_reply(narrow(cell), narrow(kind), _abi.NONE if ship is None else narrow(ship),
                       narrow(size), len(wreck), tuple(map(narrow, wreck[:_abi.MAX_SHIP_SIZE])))


def reply_out(reply: bship_reply) -> Reply:
    return Reply(reply.cell, REPLY_KINDS[reply.kind], _abi.optional(reply.ship), reply.size,
                 tuple(reply.wreck[:reply.wreck_count]))


class Chart(Waters):
    """One shooter's knowledge of the other side's board. It starts with no shots."""

    _pointer, _free = _abi.CHART, lib.bship_chart_free
    _copy, _view = lib.bship_chart_copy, lib.bship_chart_view

    # What was passed over, if the chart was read from a text.
    remarks = Remarks()

    def __init__(self, rules: Rules) -> None:
        lib.bship_chart_new(rules, self._output())
        self.rules = rules

    @classmethod
    def read(cls, rules: Rules, text: Text, grammar: Grammar = Grammar.TYPED) -> Self:
        """A chart typed as shots (`B4 miss`) or as a grid."""
        chart, found = cls(rules), bship_remarks()
        lib.bship_chart_read_as(chart, grammar, *text_in(text), found, bship_error())
        chart.remarks = remarks_out(found)
        return chart

    def write(self, format: Format = Format.GRID) -> str:
        """The chart as text. Only the list keeps the order of replies."""
        return text_out(lib.bship_chart_write, self, format)

    def __str__(self) -> str:
        return self.write()

    def reset(self) -> None:
        """Forgets every shot."""
        lib.bship_chart_reset(self)

    def call_salvo(self, cells: Iterable[int]) -> None:
        """Announces a salvo, so that no border is marked until all of it is recorded."""
        lib.bship_chart_call_salvo(self, *cells_in(cells))

    def record(self, reply: Reply) -> None:
        """Records a reply, on trust."""
        lib.bship_chart_record(self, reply_in(reply))

    @property
    def shots(self) -> int:
        """The number of shots that count."""
        return int(lib.bship_chart_shots(self))

    @property
    def afloat(self) -> int:
        """The number of ships not known to have sunk."""
        return int(lib.bship_chart_afloat(self))

    def is_sunk(self, ship: int) -> bool:
        """Whether a ship can be crossed off. Those of one shape may be crossed off in order."""
        return bool(lib.bship_chart_is_sunk(self, ship))

    def is_identified(self, ship: int) -> bool:
        """Whether the wreck that views give to a ship is known to be that one. Name no other."""
        return bool(lib.bship_chart_is_identified(self, ship))

    def replies(self) -> list[Reply]:
        """The replies in the order heard."""
        replies, reply = [], bship_reply()
        with self._lock:
            for index in range(lib.bship_chart_replies(self)):
                lib.bship_chart_reply(self, index, reply)
                replies.append(reply_out(reply))
        return replies

    def cells(self, state: Cell) -> list[int]:
        """The cells in one state: those that are `Cell.UNKNOWN` may be fired at."""
        wanted = int(state)
        return [cell for cell, held in enumerate(self.view()) if held == wanted]

    def check(self, limits: Limits = Limits()) -> None:
        """Raises `ImpossibleError` if no legal fleet could have given these replies."""
        lib.bship_chart_check(self, limits, bship_error())

"""Replies, launches and clues, and what a shooter knows from them."""

from collections.abc import Iterable
from ctypes import c_int32
from typing import NamedTuple, Self

from . import _abi
from ._abi import bship_error, bship_launch, bship_remarks, bship_reply, narrow, optional
from ._extended import Extended
from ._handle import Text, Waters, cells_in, cells_out, text_in, text_out
from ._locks import Function, lib
from .constants import Cell, Format, Grammar, ReplyKind, Status
from .fleet import Fleet, Position, position_out
from .limits import Limits
from .remarks import Remarks, remarks_out
from .rules import Rules

# Indexing is many times quicker than calling an enumeration.
REPLY_KINDS = tuple(ReplyKind)

# A fleet is made for each before the search begins.
MOST_LAYOUTS = 10_000


class _Reply(NamedTuple):
    cell: int
    kind: ReplyKind
    ship: int | None = None
    size: int = 0
    wreck: tuple[int, ...] = ()


class Reply(Extended, _Reply):
    """A shot and its answer, holding only what the rules reveal.

    The last `ReplyKind.BLIND` of a salvo or a scan must have `counted`, the header's `count`.
    """

    _extras = ("counted",)
    counted: int | None = None

    def __new__(cls, cell: int, kind: ReplyKind, ship: int | None = None, size: int = 0,
                wreck: tuple[int, ...] = (), *, counted: int | None = None) -> Self:
        self = tuple.__new__(cls, (cell, kind, ship, size, wreck))
        if counted is not None:
            self.counted = counted
        return self


def reply_in(reply: Reply) -> bship_reply:
    cell, kind, ship, size, wreck = reply
    # A count that was lost on the way, as by unpacking, must not pass for 0.
    counted = getattr(reply, "counted", None)
    if counted is None and kind != ReplyKind.BLIND:
        counted = 0
    return bship_reply(narrow(cell), narrow(kind), _abi.NONE if ship is None else narrow(ship),
                       narrow(size), len(wreck), tuple(map(narrow, wreck[:_abi.MAX_SHIP_SIZE])),
                       _abi.NONE if counted is None else narrow(counted))


def reply_out(reply: bship_reply) -> Reply:
    kind = REPLY_KINDS[reply.kind]
    return Reply(reply.cell, kind, optional(reply.ship), reply.size,
                 tuple(reply.wreck[:reply.wreck_count]),
                 counted=reply.count if kind is ReplyKind.BLIND or reply.count else None)


class Launch(NamedTuple):
    """One use of a weapon, with its middle on `cell`, after so many quarter turns clockwise.

    A torpedo runs along the line through `cell`: rightwards in orientation 0.
    """

    weapon: int
    cell: int
    orientation: int = 0


def launch_in(launch: Launch) -> bship_launch:
    weapon, cell, orientation = launch
    return bship_launch(narrow(weapon), narrow(cell), narrow(orientation))


def launch_out(arm: Function, *arguments: object) -> Launch | None:
    launch = bship_launch()
    arm(*arguments, launch)
    if launch.weapon == _abi.NONE:
        return None
    return Launch(launch.weapon, launch.cell, launch.orientation)


class Clue(NamedTuple):
    """Of these cells, at least `least` and at most `most` hold a ship."""

    cells: list[int]
    least: int
    most: int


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

    def launch(self, launch: Launch) -> None:
        """Announces a launch. Each cell that it touches is then recorded, until none is pending."""
        lib.bship_chart_launch(self, launch_in(launch))

    def preview(self, launch: Launch) -> list[int]:
        """The cells that a launch would touch, in order, if a torpedo met nothing."""
        return cells_out(lib.bship_chart_preview, self, launch_in(launch))

    def uses_left(self, weapon: int) -> int:
        """How many more times a weapon may be launched."""
        return int(lib.bship_chart_uses_left(self, weapon))

    @property
    def pending(self) -> int | None:
        """The cell of the open salvo or launch whose reply is due next."""
        return optional(lib.bship_chart_pending(self))

    def add_clue(self, cells: Iterable[int], least: int, most: int | None = None) -> None:
        """Says how many of these cells hold a ship: exactly `least`, or from that to `most`."""
        lib.bship_chart_add_clue(self, *cells_in(cells), least, least if most is None else most)

    def clues(self) -> list[Clue]:
        """Those added, blind salvoes, and scans that only count, in the order learned."""
        least, most = c_int32(), c_int32()

        def fill(index: int, *cells: object) -> None:
            lib.bship_chart_clue(self, index, *cells, least, most)

        with self._lock:
            return [Clue(cells_out(fill, index), least.value, most.value)
                    for index in range(lib.bship_chart_clues(self))]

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

    def wreck_position(self, ship: int) -> Position | None:
        """Where the wreck lies for which a ship was crossed off; None until all of it is known."""
        return position_out(lib.bship_chart_wreck_position, self, ship)

    def replies(self) -> list[Reply]:
        """The replies in the order heard."""
        replies, reply = [], bship_reply()
        with self._lock:
            for index in range(lib.bship_chart_replies(self)):
                lib.bship_chart_reply(self, index, reply)
                replies.append(reply_out(reply))
        return replies

    def cells(self, state: Cell, *others: Cell) -> list[int]:
        """The cells in any of these states. `UNKNOWN`, `SEEN` and `CLEAR` may be fired at."""
        wanted = {int(state), *map(int, others)}
        return [cell for cell, held in enumerate(self.view()) if held in wanted]

    def check(self, limits: Limits = Limits()) -> None:
        """Raises `ImpossibleError` if no legal fleet could have given these replies."""
        lib.bship_chart_check(self, limits, bship_error())

    def layouts(self, most: int, limits: Limits = Limits()) -> list[Fleet]:
        """Up to `most` layouts that fit, for 1 to 10,000. Two tell if a solution is unique."""
        if not 0 < narrow(most) <= MOST_LAYOUTS:
            raise _abi.failure(Status.RANGE, None)
        fleets, count = [Fleet(self.rules) for _ in range(most)], c_int32()
        pointers = (_abi.FLEET * len(fleets))(*(fleet._as_parameter_ for fleet in fleets))
        lib.bship_chart_layouts(self, limits, pointers, len(fleets), count)
        return fleets[:count.value]

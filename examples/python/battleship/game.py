"""Two sides, numbered 0 and 1, taking turns."""

from collections.abc import Iterable
from ctypes import c_int32
from typing import Any, NamedTuple, Self

from . import _abi
from ._abi import bship_error, bship_remarks, narrow, optional
from ._extended import Extended
from ._handle import (Buffer, Editable, Text, cells_in, cells_out, ships_out, states_out, text_in,
                      text_out)
from ._locks import lib
from .chart import REPLY_KINDS, Chart, Launch, Reply, launch_in, launch_out, reply_in, reply_out
from .constants import Grammar, Outcome, ReplyKind, Status, Viewer
from .errors import RangeError
from .fleet import Fleet
from .remarks import Remarks, remarks_out
from .rules import Rules
from .strategy import Strategy


def _side(side: int) -> int:
    if narrow(side) not in (0, 1):
        raise _abi.failure(Status.RANGE, None)
    return side


class _Event(NamedTuple):
    side: int
    reply: Reply
    marks: list[int]
    repeated: bool
    next: int | None


class Event(Extended, _Event):
    """A shot, a launch, a cell scanned or a pass: by whom, the reply, new marks, and who is next.

    The event of a launch, and those of its cells, have its `weapon` and `orientation`.
    """

    _extras = ("weapon", "orientation")
    weapon: int | None = None
    orientation: int = 0

    def __new__(cls, side: int, reply: Reply, marks: list[int], repeated: bool, next: int | None,
                *, weapon: int | None = None, orientation: int = 0) -> Self:
        self = tuple.__new__(cls, (side, reply, marks, repeated, next))
        if weapon is not None or orientation:
            self.weapon, self.orientation = weapon, orientation
        return self


class Game(Editable):
    """A game. A fleet is copied; shots at one that is None wait for `answer`.

    For sides that differ, `rules` is a pair: those of each side's own `waters`.
    """

    _pointer, _free, _copy = _abi.GAME, lib.bship_game_free, lib.bship_game_copy

    # What was passed over, if the game was read from a record.
    remarks = Remarks()

    def __init__(self, rules: Rules | tuple[Rules, Rules], fleet_0: Fleet | None,
                 fleet_1: Fleet | None, first: int = 0) -> None:
        waters_0, waters_1 = rules if isinstance(rules, (tuple, list)) else (rules, rules)
        lib.bship_game_new_uneven(waters_0, waters_1, fleet_0, fleet_1, first, self._output())
        self.rules, self._waters = waters_0, (waters_0, waters_1)

    @classmethod
    def read(cls, record: Text, grammar: Grammar = Grammar.TYPED) -> Self:
        """The game in a record, under the record's own rules."""
        game, found = cls.__new__(cls), bship_remarks()
        lib.bship_game_read_as(None, grammar, *text_in(record), game._output(), found,
                               bship_error())
        game.remarks = remarks_out(found)
        game._waters = Rules.__new__(Rules), Rules.__new__(Rules)
        for side, waters in enumerate(game._waters):
            lib.bship_game_waters(game, side, waters._output())
        game.rules = game._waters[0]
        return game

    def copy(self) -> Self:
        """An independent copy."""
        copy = super().copy()
        copy._waters = self._waters
        return copy

    def waters(self, side: int) -> Rules:
        """The rules of a side's board and fleet, and of the weapons launched at them.

        A strategy that aims for a side is made under the other's. `rules` are those of side 0.
        """
        return self._waters[_side(side)]

    def write(self, viewer: Viewer | int) -> str:
        """A record of what a viewer may know. A save is `Viewer.HOST`'s."""
        return text_out(lib.bship_game_write, self, viewer)

    def __reduce__(self) -> tuple[Any, ...]:
        return self.read, (self.write(Viewer.HOST),)

    def reset(self, fleet_0: Fleet | None, fleet_1: Fleet | None, first: int = 0) -> None:
        """Starts again, without notes."""
        lib.bship_game_reset(self, fleet_0, fleet_1, first)

    @property
    def turn(self) -> int | None:
        """The side that fires next, or that awaits a reply; None at the end."""
        # This and `fire` are called for every shot, so they take the lock for themselves.
        with self._lock:
            side: int = _abi.lib.bship_game_turn(self._as_parameter_)
        return None if side == _abi.NONE else side

    @property
    def shots_due(self) -> int:
        """The number of shots that it must now call."""
        return int(lib.bship_game_shots_due(self))

    @property
    def pending(self) -> int | None:
        """The cell whose reply is due next."""
        return optional(lib.bship_game_pending(self))

    @property
    def outcome(self) -> Outcome:
        """How the game ended, if it has."""
        return Outcome(lib.bship_game_outcome(self))

    @property
    def winner(self) -> int | None:
        """The side that won."""
        return optional(lib.bship_game_winner(self))

    def shots(self, side: int) -> int:
        """The number of shots that a side has fired."""
        return int(lib.bship_game_shots(self, side))

    def afloat(self, side: int) -> int:
        """The number of a side's ships that no reply has given as sunk."""
        return int(lib.bship_game_afloat(self, side))

    def fire(self, side: int, cell: int) -> ReplyKind:
        """Fires one shot."""
        kind = c_int32()
        with self._lock:
            status = _abi.lib.bship_game_fire(self._as_parameter_, side, cell, kind)
        if status:
            raise _abi.failure(status, None)
        return REPLY_KINDS[kind.value]

    def fire_salvo(self, side: int, cells: Iterable[int]) -> None:
        """Fires the shots that are due, under any rules. `events` says what happened."""
        lib.bship_game_fire_salvo(self, side, *cells_in(cells))

    def launch(self, side: int, launch: Launch) -> None:
        """Uses a weapon in place of the shots that are due. `events` says what happened."""
        lib.bship_game_launch(self, side, launch_in(launch))

    def pass_turn(self, side: int) -> None:
        """Ends a side's turn with no shot."""
        lib.bship_game_pass(self, side)

    def answer(self, reply: Reply | None) -> None:
        """Answers the pending shot. None takes the true reply from a fleet shown since."""
        lib.bship_game_answer(self, reply and reply_in(reply))

    def aim(self, strategy: Strategy, seed: int) -> list[int]:
        """Asks a strategy for the shots that are due. The game does not change."""
        return cells_out(lib.bship_game_aim, self, strategy, seed)

    def arm(self, strategy: Strategy, seed: int) -> Launch | None:
        """Asks a strategy whether it would use a weapon instead. The game does not change."""
        return launch_out(lib.bship_game_arm, self, strategy, seed)

    def play(self, strategy: Strategy, seed: int) -> None:
        """Has a strategy act once for the side whose turn it is: by a launch, or else by shots."""
        # A game that is over has no turn, and `arm` refuses it.
        side = self.turn or 0
        if launch := self.arm(strategy, seed):
            self.launch(side, launch)
        else:
            self.fire_salvo(side, self.aim(strategy, seed))

    def end(self, outcome: Outcome, loser: int | None = None) -> None:
        """Ends the game by the resignation or forfeit of `loser`, or by a draw."""
        lib.bship_game_end(self, outcome, _abi.NONE if loser is None else loser)

    def undo(self) -> None:
        """Takes back `end`, or else the last shot, whole salvo, launch or pass."""
        lib.bship_game_undo(self)

    def show_fleet(self, side: int, fleet: Fleet) -> None:
        """Adds a fleet that was unknown. It is kept even if illegal, for an `Audit`."""
        lib.bship_game_show_fleet(self, side, fleet)

    def fleet(self, viewer: Viewer | int, side: int) -> Fleet:
        """A copy of a side's fleet, if the viewer may see it."""
        fleet = Fleet(self.waters(side))
        lib.bship_game_fleet(self, viewer, side, fleet)
        return fleet

    def chart(self, side: int) -> Chart:
        """A copy of what a side's shots have found."""
        chart = Chart(self.waters(1 - _side(side)))
        lib.bship_game_chart(self, side, chart)
        return chart

    def view(self, viewer: Viewer | int, side: int, out: Buffer = None) -> memoryview:
        """As `Chart.view`, for the waters of a side as the viewer sees them."""
        cells = self.waters(side).cells
        return states_out(lib.bship_game_view, self, viewer, side, cells=cells, out=out)

    def ships(self, viewer: Viewer | int, side: int, out: Buffer = None) -> memoryview:
        """As `Chart.ships`, likewise."""
        cells = self.waters(side).cells
        return ships_out(lib.bship_game_view, self, viewer, side, cells=cells, out=out)

    def events(self, start: int = 0) -> list[Event]:
        """The events from `start` on; a negative `start` counts from the end, as in a slice."""
        events, event, reply = [], _abi.bship_event(), _abi.bship_reply()
        with self._lock:
            for index in range(lib.bship_game_events(self))[start:]:
                lib.bship_game_event(self, index, event)
                lib.bship_game_reply(self, index, reply)
                marks = cells_out(lib.bship_game_marks, self, index)
                events.append(Event(event.side, reply_out(reply), marks, bool(event.repeated),
                                    optional(event.next), weapon=optional(event.weapon),
                                    orientation=event.orientation))
        return events

    def set_note(self, key: str, value: str | None, audience: Viewer | int = Viewer.HOST) -> None:
        """Keeps a line of your own in the records that `audience` is sent, or removes it."""
        text = (None, 0) if value is None else text_in(value)
        lib.bship_game_set_note(self, audience, *text_in(key), *text)

    def note(self, key: str) -> str | None:
        """The value of a note, if there is one."""
        try:
            return text_out(lib.bship_game_write_note, self, *text_in(key))
        except RangeError as error:
            if error.status != Status.UNKNOWN_NAME:
                raise
            return None

"""Strategies written in Python, and the callbacks through which the library runs them."""

import atexit
import signal
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from types import FrameType
from typing import Any

from . import _abi
from ._locks import Function, lib
from .chart import Chart, Launch, launch_in
from .constants import Rule, Status
from .fleet import Fleet
from .rules import Rules

_CANNOT_RAISE = {"Bridge._guard.<locals>.callback", "Handle.__del__",
                 "Handle.__init_subclass__.<locals>.release"}

_EXIT_POLL_SECONDS = 0.001
_exiting = threading.Event()
_daemons_in_library: set[threading.Thread] = set()


class Player(ABC):
    """A strategy of your own, to hand to `Strategy`. Only `aim` is required.

    The charts and fleets that it is given are copies, which it may keep.
    """

    @abstractmethod
    def aim(self, chart: Chart, seed: int, count: int) -> Iterable[int]:
        """Returns `count` different unknown cells. `seed` differs from move to move."""

    def arm(self, chart: Chart, seed: int) -> Launch | None:
        """Returns a launch to make instead of firing. By default no weapon is ever used."""
        return None

    def place(self, rules: Rules, seed: int) -> Fleet:
        """Returns a legal fleet. By default every layout is equally likely."""
        return Fleet(rules).fill(seed)

    def learn(self, own_shots: Chart, their_shots: Chart, their_fleet: Fleet | None) -> None:
        """Studies a finished game."""

    def forget(self) -> None:
        """Forgets all that was learned."""


class Bridge:
    """A player as a bship_plugin.

    An exception cannot cross C. The first is kept in `raised`, and the player is not called again
    until someone takes it from there.
    """

    def __init__(self, rules: Rules, player: Player) -> None:
        self.rules = rules
        self.player = player
        self.raised: BaseException | None = None
        # The thread of the call under way, if Python would exit without waiting for it.
        self.daemon: threading.Thread | None = None

    @staticmethod
    def call_across(bridges: list["Bridge"], function: Function, *arguments: object) -> None:
        """Makes a call that runs players, and raises what they raised."""
        thread = threading.current_thread()
        for bridge in bridges:
            bridge.daemon = thread if thread.daemon else None
        try:
            with _keeping_interrupts(bridges[0]):
                if thread.daemon:
                    _enter_library(thread)
                function(*arguments)
        finally:
            _daemons_in_library.discard(thread)
            raised = None
            for bridge in bridges:
                raised, bridge.raised = bridge.raised if raised is None else raised, None
            if raised is not None:
                # The library's "a plug-in failed" adds nothing to the player's own traceback.
                raise raised from raised.__cause__

    def table(self) -> _abi.bship_plugin:
        """The callbacks, which work for as long as the table lives."""
        table = _abi.bship_plugin(_abi.AIM(self._guard(self._aim)))
        table.learn = _abi.LEARN(self._guard(self._learn))
        table.forget = _abi.NOTIFY(self._guard(self._forget))
        table.arm = _abi.ARM(self._guard(self._arm))
        # Left to itself the library keeps a dealer, which is quicker than filling each fleet.
        if type(self.player).place is not Player.place:
            table.place = _abi.PLACE(self._guard(self._place))
        return table

    def _guard(self, method: Function) -> Function:
        def callback(user: object, *arguments: object) -> int:
            try:
                if self.daemon:
                    _daemons_in_library.discard(self.daemon)
                if self.raised is None:
                    return int(method(*arguments) or Status.OK)
            except BaseException as exception:
                # ctypes turns Ctrl-C into an ArgumentError if it comes during a conversion.
                if self.raised is None:
                    self.raised = exception
            finally:
                if self.daemon:
                    _enter_library(self.daemon)
            return Status.STRATEGY
        return callback

    def _aim(self, chart: object, seed: int, cells: Any, count: int) -> Status:
        chosen = list(islice(self.player.aim(Chart._copied(self.rules, chart), seed, count),
                             count + 1))
        if len(chosen) != count:
            return Status.STRATEGY
        for index, cell in enumerate(chosen):
            cells[index] = _abi.narrow(cell)
        return Status.OK

    def _arm(self, chart: object, seed: int, launch: Any) -> None:
        chosen = self.player.arm(Chart._copied(self.rules, chart), seed)
        if chosen is not None:
            launch[0] = launch_in(chosen)

    def _place(self, seed: int, lent: object) -> Status:
        fleet = self.player.place(self.rules, seed)
        if fleet.rules != self.rules or fleet.violations():
            return Status.STRATEGY
        for ship in range(len(self.rules.ships) + self.rules[Rule.MINES]):
            lib.bship_fleet_place(lent, ship, *fleet.position(ship) or ())
        return Status.OK

    def _learn(self, own_shots: object, their_shots: object, their_fleet: object) -> None:
        self.player.learn(Chart._copied(self.rules, own_shots),
                          Chart._copied(self.rules, their_shots),
                          Fleet._copied(self.rules, their_fleet) if their_fleet else None)

    def _forget(self) -> None:
        self.player.forget()


@contextmanager
def _keeping_interrupts(bridge: Bridge) -> Iterator[None]:
    """Gives Ctrl-C to a bridge, as if its player had raised it.

    A signal that arrives in C is handled on entering the next Python function. That is a callback,
    before its `try`, or a finalizer; Python would print the exception there and carry on.
    """
    usual: Any = signal.getsignal(signal.SIGINT)
    if threading.current_thread() is not threading.main_thread() or not callable(usual):
        yield
        return

    def keep(number: int, frame: FrameType | None) -> None:
        try:
            usual(number, frame)
        except BaseException as exception:
            bridge.raised = exception
            if not frame or frame.f_code.co_qualname not in _CANNOT_RAISE:
                raise

    signal.signal(signal.SIGINT, keep)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


@atexit.register
def _stop_daemon_threads() -> None:
    """Waits until each is out of the library, since a callback into a finished interpreter crashes.

    A thread that is inside its player can be left there, and any other stops at its next callback.
    """
    _exiting.set()
    while any(thread in _daemons_in_library for thread in threading.enumerate()):
        time.sleep(_EXIT_POLL_SECONDS)


def _enter_library(daemon: threading.Thread) -> None:
    _daemons_in_library.add(daemon)
    if _exiting.is_set():
        _daemons_in_library.discard(daemon)
        threading.Event().wait()

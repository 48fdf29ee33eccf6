"""The header's functions, made safe to call from any thread and from inside a player.

ctypes drops the GIL for a call, so each call holds the lock of every handle in it that can change.
Rules, dealers, odds and the like cannot, and threads use them at once.

Locks are taken in one order: strategies, then the rest, each by address. Only a strategy's is held
while a player runs, since such a call works on copies of its other handles. The player may then
ask for strategies in any order, so a thread looks for a cycle in the wait-for graph before it waits
for one, and raises instead. Re-entering a strategy is the shortest such cycle.
"""

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from threading import RLock, get_ident
from types import ModuleType
from typing import Any, TypeAlias

from . import _abi
from ._abi import failure

Function: TypeAlias = Callable[..., Any]

_CHANGING = (_abi.SETTINGS, _abi.FLEET, _abi.CHART, _abi.BOARD, _abi.GAME)

# For None, for a pointer that only its caller has, and for whatever ctypes is about to refuse.
_NO_LOCK = nullcontext()


class StrategyLock:
    """A lock that raises where it would wait for ever."""

    # The lock that each thread is waiting for.
    _wanted: dict[int | None, "StrategyLock"] = {}

    def __init__(self) -> None:
        self._lock = RLock()
        self._holder: int | None = None

    def _waits_for(self, thread: int, passed: tuple[int | None, ...] = ()) -> bool:
        holder = self._holder
        if holder == thread:
            return True
        wanted = self._wanted.get(holder)
        # The holder may have let go, and asked for that lock only afterwards.
        return (wanted is not None and holder not in passed
                and wanted._waits_for(thread, (*passed, holder)) and self._holder == holder)

    def hold(self, function: Function, *arguments: object) -> Any:
        """Makes a call with the lock held. Ctrl-C could leave a context manager half entered."""
        thread = get_ident()
        try:
            self._wanted[thread] = self
            if self._holder is not None and self._waits_for(thread):
                raise RuntimeError("the Strategy is in a call that cannot end before this one")
            with self._lock:
                self._wanted.pop(thread, None)
                try:
                    self._holder = thread
                    return function(*arguments)
                finally:
                    self._holder = None
        finally:
            self._wanted.pop(thread, None)


def _holding(locks: list[Any], function: Function, arguments: tuple[Any, ...]) -> Any:
    with locks.pop():
        return _holding(locks, function, arguments) if locks else function(*arguments)


def _locking(function: Function, places: list[int], raises: bool) -> Function:
    """Holds the locks of the arguments at `places`. One is the usual case, and has to be quick."""
    def call_with_one(*arguments: Any) -> Any:
        with getattr(arguments[place], "_lock", _NO_LOCK):
            result = function(*arguments)
        if raises and result:
            raise failure(result, arguments[-1])
        return result

    def call(*arguments: Any) -> Any:
        if places:
            locks = [getattr(arguments[at], "_lock", _NO_LOCK) for at in places]
            locks.sort(key=id)
            result = _holding(locks, function, arguments)
        else:
            result = function(*arguments)
        if raises and result:
            raise failure(result, arguments[-1])
        return result

    if len(places) != 1:
        return call
    [place] = places
    return call_with_one


def _locking_strategies(function: Function, places: list[int], others: list[int]) -> Function:
    """Holds the strategies at `places`, and copies the handles at `others` if a player may run."""
    def call_held(*arguments: Any) -> Any:
        # The tables are named here so that their callbacks outlive the call.
        plugins = [plugin for at in places if (plugin := getattr(arguments[at], "_plugin", None))]
        if not plugins:
            return function(*arguments)
        copies = list(arguments)
        for at in others:
            if hasattr(copies[at], "_snapshot"):
                copies[at] = copies[at]._snapshot()
        bridges = [bridge for bridge, table in plugins]
        return bridges[0].call_across(bridges, function, *copies)

    def call_with_one(*arguments: Any) -> Any:
        strategy = arguments[places[0]]
        lock = getattr(strategy, "_strategy_lock", None) or StrategyLock()
        if getattr(strategy, "_plugin", None):
            return lock.hold(call_held, *arguments)
        return lock.hold(function, *arguments)

    def call(*arguments: Any) -> Any:
        held: Function = call_held
        locks = {getattr(arguments[at], "_strategy_lock", None) for at in places}
        for lock in sorted((lock for lock in locks if lock), key=id):
            held = partial(lock.hold, held)
        return held(*arguments)

    return call_with_one if len(places) == 1 else call


def _guarded(name: str, result: object, *kinds: object) -> Function:
    function: Function = getattr(_abi.lib, name)
    changing = [at for at, kind in enumerate(kinds) if kind in _CHANGING]
    strategies = [at for at, kind in enumerate(kinds) if kind is _abi.STRATEGY]
    # A handle is freed only when no call has it.
    if name.endswith("_free") or not (changing or result is _abi.STATUS):
        return function
    function = _locking(function, changing, raises=result is _abi.STATUS)
    return _locking_strategies(function, strategies, changing) if strategies else function


# Python finds a module's attributes faster than an object's.
lib: Any = ModuleType("lib")
vars(lib).update((f"bship_{name}", _guarded(f"bship_{name}", *signature))
                 for name, signature in _abi.FUNCTIONS.items())

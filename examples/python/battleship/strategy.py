"""Computer players."""

from ctypes import c_int32
from typing import Self

from . import _abi
from ._abi import bship_error
from ._handle import Handle, Text, names_out, text_in, text_out
from ._locks import StrategyLock, lib
from .chart import Chart, Launch, launch_out
from .constants import Option
from .fleet import Fleet
from .player import Bridge, Player
from .rules import Rules

STRATEGIES = names_out(lib.bship_strategy_name)


class Strategy(Handle):
    """One of `STRATEGIES`, or a `Player` of your own. The keywords are `master`'s options."""

    _pointer, _free = _abi.STRATEGY, lib.bship_strategy_free
    _plugin: tuple[Bridge, _abi.bship_plugin] | None = None
    _strategy_lock: StrategyLock | None = None

    def __init__(self, rules: Rules, player: str | Player, *,
                 effort: int | None = None, skill: int | None = None,
                 wariness: int | None = None) -> None:
        pointer = self._output()
        self._strategy_lock = StrategyLock()
        if isinstance(player, str):
            lib.bship_strategy_new(rules, *text_in(player), pointer)
        elif isinstance(player, Player):
            bridge = Bridge(rules, player)
            self._plugin = bridge, bridge.table()
            lib.bship_strategy_new_plugin(rules, self._plugin[1], None, pointer)
        else:
            raise TypeError(f"expected a name or an instance of Player, not {player!r}")
        self.rules = rules
        for option, value in ((Option.EFFORT, effort), (Option.SKILL, skill),
                              (Option.WARINESS, wariness)):
            if value is not None:
                self[option] = value

    def __copy__(self) -> Self:
        raise TypeError("a Strategy cannot be copied; write() and read() carry what it learned")

    def __setitem__(self, option: Option, value: int) -> None:
        lib.bship_strategy_set(self, option, value)

    def aim(self, chart: Chart, seed: int, count: int = 1) -> list[int]:
        """Chooses `count` cells to fire at. One seed serves a whole game."""
        cells = (c_int32 * min(max(count, 0), _abi.MAX_CELLS + 1))()
        lib.bship_strategy_aim(self, chart, seed, cells, len(cells))
        return cells[:]

    def arm(self, chart: Chart, seed: int) -> Launch | None:
        """Chooses a launch to make instead of firing, or none."""
        return launch_out(lib.bship_strategy_arm, self, chart, seed)

    def place(self, seed: int) -> Fleet:
        """The strategy's choice of layout."""
        fleet = Fleet(self.rules)
        # Given bare, the fleet is filled; a handle would be copied.
        lib.bship_strategy_place(self, seed, fleet._as_parameter_)
        return fleet

    def learn(self, own_shots: Chart, their_shots: Chart, their_fleet: Fleet | None) -> None:
        """Shows the strategy a finished game."""
        lib.bship_strategy_learn(self, own_shots, their_shots, their_fleet)

    def forget(self) -> None:
        """Forgets all that was learned."""
        lib.bship_strategy_forget(self)

    def write(self) -> str:
        """What `master` has learned, as text. Others write nothing."""
        return text_out(lib.bship_strategy_write, self)

    def read(self, text: Text) -> None:
        """Replaces what the strategy has learned with what `write` gave."""
        lib.bship_strategy_read(self, *text_in(text), bship_error())

"""Many games in one call. A strategy that moves illegally forfeits that game.

Every fleet follows from the run's seed, so a player who can guess it can deal them too. By default
it comes from the system. Pass one to repeat a run, or to split it with `first_game`.
"""

import secrets
import struct
from collections.abc import Sequence
from ctypes import sizeof
from typing import NamedTuple

from . import _abi
from ._locks import Function, lib
from .constants import Outcome
from .fleet import Fleet
from .strategy import Strategy

_OUTCOMES = tuple(Outcome)

# Games to a call. Ctrl-C, or a player's exception, ends a run only between calls.
_SLICE = 256


class Result(NamedTuple):
    """How one game went, with the shots that each side fired. A draw has no winner."""

    outcome: Outcome
    winner: int | None
    shots: tuple[int, int]


def _run(function: Function, *players: object,
         games: int, seed: int | None, first_game: int, match: int) -> list[Result]:
    if not (0 <= games < 2**31 and 0 <= first_game <= 2**64 - games and 0 < match < 2**64):
        raise ValueError("games, first_game or match is out of range")
    if seed is None:
        seed = secrets.randbits(64)
    results: list[Result] = []
    for done in range(0, games, _SLICE):
        played = (_abi.bship_result * min(games - done, _SLICE))()
        played[0].struct_size = sizeof(_abi.bship_result)
        schedule = _abi.bship_schedule(len(played), seed, first_game + done, match)
        function(*players, schedule, played)
        # Reading fields through ctypes would take longer than playing the games.
        results += [Result(_OUTCOMES[outcome], _abi.optional(winner), (shots_0, shots_1))
                    for _, outcome, winner, shots_0, shots_1 in struct.iter_unpack("I4i", played)]
    return results


def shoot(shooter: Strategy, games: int, *,
          seed: int | None = None, first_game: int = 0, match: int = 1,
          placer: Strategy | None = None, fleets: Sequence[Fleet] = ()) -> list[Result]:
    """Has a strategy sink `fleets` in turn, or the placer's fleets, or else uniform ones.

    Strategies keep what they learn for `match` games.
    """
    copies = [fleet._snapshot() for fleet in fleets]
    pointers = (_abi.FLEET * len(copies))(*copies) if copies else None
    return _run(lib.bship_arena_shoot, shooter, placer, pointers, len(copies),
                games=games, seed=seed, first_game=first_game, match=match)


def duel(side_0: Strategy, side_1: Strategy, games: int, *,
         seed: int | None = None, first_game: int = 0, match: int = 1) -> list[Result]:
    """Has two strategies play each other. Side 0 starts the even-numbered games."""
    return _run(lib.bship_arena_duel, side_0, side_1,
                games=games, seed=seed, first_game=first_game, match=match)

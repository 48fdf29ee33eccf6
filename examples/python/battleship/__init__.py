"""The libbattleship engine. Cells are numbered row × columns + column, from zero."""

from ._abi import lib as _lib
from .arena import Result, duel, shoot
from .audit import Audit, Finding, Grade, review
from .board import Board
from .chart import Chart, Clue, Launch, Reply
from .constants import (Border, Cell, Certainty, FindingKind, Format, Grammar, Guns, Last, Letters,
                        Mistake, Option, Outcome, Purpose, Repeat, ReplyKind, Reveal, Rule, Shape,
                        Status, Touch, Turn, Viewer, ViolationKind, WeaponKind)
from .errors import (Error, FleetError, ImpossibleError, MoveError, OutOfMemoryError, RangeError,
                     StrategyError, TextError, UndecidedError)
from .fleet import Fleet, Position, Violation
from .game import Event, Game
from .limits import Limits
from .messages import CATALOGUE, write_message
from .odds import Dealer, Odds
from .player import Player
from .remarks import Remark, Remarks
from .rules import PRESETS, Rules, Settings, Ship, Weapon
from .seeds import derive_seed, toss
from .strategy import STRATEGIES, Strategy

# The running library's, as major × 10000 + minor × 100 + patch.
VERSION: int = _lib.bship_version()

__all__ = [
    "Audit", "Board", "Border", "CATALOGUE", "Cell", "Certainty", "Chart", "Clue", "Dealer",
    "Error", "Event", "Finding", "FindingKind", "Fleet", "FleetError", "Format", "Game", "Grade",
    "Grammar", "Guns", "ImpossibleError", "Last", "Launch", "Letters", "Limits", "Mistake",
    "MoveError", "Odds", "Option", "OutOfMemoryError", "Outcome", "PRESETS", "Player", "Position",
    "Purpose", "RangeError", "Remark", "Remarks", "Repeat", "Reply", "ReplyKind", "Result",
    "Reveal", "Rule", "Rules", "STRATEGIES", "Settings", "Shape", "Ship", "Status", "Strategy",
    "StrategyError", "TextError", "Touch", "Turn", "UndecidedError", "VERSION", "Viewer",
    "Violation", "ViolationKind", "Weapon", "WeaponKind", "derive_seed", "duel", "review", "shoot",
    "toss", "write_message",
]

"""The enumerations of battleship.h, without their prefixes."""

from enum import IntEnum, IntFlag


class Status(IntEnum):
    """Why a call failed."""

    OK = 0
    NULL = 1
    RANGE = 2
    BUFFER = 3
    MEMORY = 4
    OTHER_RULES = 5
    UNKNOWN_NAME = 6
    CONFLICT = 7
    DOES_NOT_FIT = 8
    ILLEGAL_FLEET = 9
    AMBIGUOUS = 10
    NOT_PLACED = 11
    OFF_BOARD = 12
    REPEATED = 13
    SALVO = 14
    OUT_OF_TURN = 15
    GAME_OVER = 16
    REPLY = 17
    HIDDEN = 18
    FLEET_FIXED = 19
    EMPTY = 20
    STRATEGY = 21
    IMPOSSIBLE = 22
    UNDECIDED = 23
    SYNTAX = 24
    ENCODING = 25
    ALPHABET = 26
    TRUNCATED = 27
    LATER_VERSION = 28
    TOO_LARGE = 29
    LAND = 30
    SPENT = 31


class Cell(IntEnum):
    """What a cell of a view holds."""

    UNKNOWN = 0
    MISS = 1
    MARKED = 2
    HIT = 3
    SUNK = 4
    INTACT = 5
    LAND = 6
    MINE = 7
    LIVE_MINE = 8
    BLIND = 9
    SEEN = 10
    CLEAR = 11


class Format(IntEnum):
    """The two written forms of a fleet or a chart."""

    GRID = 0
    LIST = 1


class Grammar(IntEnum):
    """Which texts a reader takes."""

    TYPED = 0
    STRICT = 1


class Purpose(IntEnum):
    """What a derived seed is for."""

    PLACE = 0
    AIM = 1


class Rule(IntEnum):
    """The settings that are numbers."""

    COLUMNS = 0
    ROWS = 1
    SHAPE = 2
    TOUCH = 3
    TURN = 4
    SALVO = 5
    REVEAL = 6
    BORDER = 7
    REPEAT = 8
    MINES = 9
    GUNS = 10
    LAST = 11
    LETTERS = 12


class Shape(IntEnum):
    """The shapes of a ship that is given by its size."""

    STRAIGHT = 0
    BENT = 1


class Touch(IntEnum):
    """The closest contact allowed between ships."""

    NONE = 0
    CORNERS = 1
    SIDES = 2


class Turn(IntEnum):
    """Who fires next, and how often."""

    STREAK = 0
    ALTERNATE = 1
    SALVO = 2
    FREE = 3


class Reveal(IntEnum):
    """What a reply tells."""

    HIT = 0
    SUNK = 1
    SIZE = 2
    WRECK = 3
    SHIP = 4
    NAME = 5
    COUNT = 6


class Border(IntEnum):
    """What happens to the water round a wreck."""

    MARKED = 0
    OPEN = 1


class Repeat(IntEnum):
    """What happens to a shot at a cell that is not unknown."""

    REFUSE = 0
    ECHO = 1
    WASTE = 2


class Guns(IntEnum):
    """The shots that the ships afloat fire, in a salvo of no fixed size."""

    ONE = 0
    LARGEST = 1
    LISTED = 2


class Last(IntEnum):
    """What happens when the side that fired first sinks the last ship."""

    WINS = 0
    EQUAL = 1


class Letters(IntEnum):
    """Which axis has the letters."""

    COLUMNS = 0
    ROWS = 1


class WeaponKind(IntEnum):
    """What a weapon does. The last three scan."""

    BLAST = 0
    TORPEDO = 1
    COUNT = 2
    ANY = 3
    SHOW = 4


class ViolationKind(IntFlag):
    """How a fleet can be illegal."""

    OFF_BOARD = 1
    OVERLAP = 2
    SIDE_CONTACT = 4
    CORNER_CONTACT = 8
    WRONG_SHAPE = 16
    MISSING_SHIP = 32
    EXTRA_SHIP = 64
    ON_LAND = 128


class ReplyKind(IntEnum):
    """The answers to a shot."""

    PENDING = 0
    MISS = 1
    HIT = 2
    SUNK = 3
    MINE = 4
    BLIND = 5
    SEEN = 6
    CLEAR = 7
    LAUNCH = 8
    PASS = 9


class Certainty(IntEnum):
    """What is proved about a cell."""

    NEITHER = 0
    WATER = 1
    SHIP = 2


class Option(IntEnum):
    """The settings of `master`."""

    EFFORT = 0
    SKILL = 1
    WARINESS = 2


class Viewer(IntEnum):
    """Who is looking."""

    SIDE_0 = 0
    SIDE_1 = 1
    PUBLIC = 2
    HOST = 3


class Outcome(IntEnum):
    """How a game ended."""

    PLAYING = 0
    SUNK = 1
    RESIGNED = 2
    FORFEIT = 3
    DRAW = 4


class FindingKind(IntEnum):
    """What an audit can find."""

    RECORDS_DIFFER = 0
    FLEETS_DIFFER = 1
    ILLEGAL_FLEET = 2
    FALSE_REPLY = 3
    IMPOSSIBLE_REPLY = 4
    UNDECIDED = 5


class Mistake(IntEnum):
    """The usual mistakes."""

    NONE = 0
    NO_CHANCE = 1
    LEFT_WOUNDED = 2

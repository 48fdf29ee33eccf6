"""An exception for each family of statuses."""

from .constants import Status


class Error(Exception):
    """A call failed, and changed nothing.

    `status` is the library's code. `line` and `column` (from 1), `cell` and `shot` say where the
    fault lies, and are None where that is not known. `reason` is a key of `CATALOGUE`, and
    `arguments` fill its sentence.
    """

    status: int
    reason: str
    arguments: tuple[str, ...] = ()
    line: int | None = None
    column: int | None = None
    cell: int | None = None
    shot: int | None = None


class RangeError(Error, ValueError):
    """An argument is out of range, names nothing, or was made under other rules."""


class TextError(Error, ValueError):
    """A text cannot be read."""


class FleetError(Error):
    """A fleet is illegal, does not fit, or is not there to be seen."""


class MoveError(Error):
    """The rules refuse a shot, a launch or a reply."""


class StrategyError(Error):
    """A player of your own chose an illegal move or fleet."""


class ImpossibleError(Error):
    """No legal fleet could have given these replies."""


class UndecidedError(Error):
    """A search reached its limits without an answer."""


class OutOfMemoryError(Error, MemoryError):
    """The library ran out of memory."""


_FAMILIES: dict[type[Error], set[Status]] = {
    RangeError: {Status.NULL, Status.RANGE, Status.BUFFER, Status.OTHER_RULES,
                 Status.UNKNOWN_NAME, Status.CONFLICT, Status.TOO_LARGE},
    TextError: {Status.SYNTAX, Status.ENCODING, Status.ALPHABET, Status.TRUNCATED,
                Status.LATER_VERSION, Status.AMBIGUOUS},
    FleetError: {Status.DOES_NOT_FIT, Status.ILLEGAL_FLEET, Status.NOT_PLACED, Status.HIDDEN,
                 Status.FLEET_FIXED},
    MoveError: {Status.OFF_BOARD, Status.REPEATED, Status.SALVO, Status.OUT_OF_TURN,
                Status.GAME_OVER, Status.REPLY, Status.LAND, Status.SPENT},
    StrategyError: {Status.STRATEGY},
    ImpossibleError: {Status.IMPOSSIBLE},
    UndecidedError: {Status.UNDECIDED},
    OutOfMemoryError: {Status.MEMORY},
}


def error_for(status: int, message: str, reason: str) -> Error:
    """The exception for a status, which a later library may have added."""
    error = next((kind for kind, codes in _FAMILIES.items() if status in codes), Error)(message)
    error.status = next((known for known in Status if known == status), status)
    error.reason = reason
    return error

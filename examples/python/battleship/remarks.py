"""What a reader passed over, such as titles."""

from typing import NamedTuple

from ._abi import bship_remarks


class Remark(NamedTuple):
    """Where a remark starts, from 1. Column 1 is a whole line; a later one is beside data."""

    line: int
    column: int


class Remarks(NamedTuple):
    """How many remarks there were, and where the first 64 are. False if there were none."""

    total: int = 0
    places: tuple[Remark, ...] = ()

    def __bool__(self) -> bool:
        return self.total > 0


def remarks_out(found: bship_remarks) -> Remarks:
    count = found.count
    return Remarks(count, tuple(map(Remark, found.lines[:count], found.columns[:count])))

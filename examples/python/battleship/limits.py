"""Bounds on a search."""

from ctypes import pointer
from dataclasses import dataclass

from ._abi import bship_limits


@dataclass(frozen=True, kw_only=True)
class Limits:
    """Work, in units of roughly 1 µs, and memory. Zero takes the library's default."""

    work: int = 0
    megabytes: int = 0

    def __post_init__(self) -> None:
        if not (0 <= self.work < 2**64 and 0 <= self.megabytes < 2**32):
            raise ValueError(f"{self} is out of range")

    @property
    def _as_parameter_(self) -> object:
        return pointer(bship_limits(self.megabytes, self.work))

"""Settling a match, and grading its shots."""

from collections.abc import Iterator
from typing import NamedTuple

from . import _abi
from ._abi import optional
from ._handle import Handle, text_out
from ._locks import lib
from .chart import Reply, reply_out
from .constants import FindingKind, Mistake
from .game import Game
from .limits import Limits
from .messages import Explained


class _Finding(NamedTuple):
    kind: FindingKind
    side: int | None
    event: int | None
    truth: Reply | None
    message: str


class Finding(_Finding, Explained):
    """One thing that an audit found. `truth` is the true reply, for a false one."""


class Audit(Handle):
    """What is wrong with one record of a match, or between two."""

    _pointer, _free = _abi.AUDIT, lib.bship_audit_free

    def __init__(self, game: Game, other: Game | None = None, limits: Limits = Limits()) -> None:
        lib.bship_audit_new(game, other, limits, self._output())
        self.rules, self._waters = game.rules, game._waters

    def findings(self) -> list[Finding]:
        """Those about fleets, then those about events; none if no lie was found."""
        findings, found, truth = [], _abi.bship_finding(), _abi.bship_reply()
        for index in range(lib.bship_audit_findings(self)):
            lib.bship_audit_finding(self, index, found, truth)
            finding = Finding(FindingKind(found.kind), optional(found.side), optional(found.event),
                              reply_out(truth) if truth.kind else None,
                              text_out(lib.bship_audit_write, self, index))
            findings.append(finding._explained_by(found))
        return findings

    def replay(self) -> Game:
        """The game as it stood before the first disputed turn."""
        game = Game.__new__(Game)
        game.rules, game._waters = self.rules, self._waters
        lib.bship_audit_replay(self, game._output())
        return game


class Grade(NamedTuple):
    """One shot, beside the likeliest cell at the time."""

    event: int
    cell: int
    probability: float
    best: int
    best_probability: float
    mistake: Mistake
    exact: bool


class _Review(Handle):
    _pointer, _free = _abi.REVIEW, lib.bship_review_free

    def __init__(self, game: Game, side: int, limits: Limits) -> None:
        lib.bship_review_new(game, side, limits, self._output(), _abi.bship_error())

    def __iter__(self) -> Iterator[Grade]:
        grade = _abi.bship_grade()
        for index in range(lib.bship_review_grades(self)):
            lib.bship_review_grade(self, index, grade)
            yield Grade(grade.event, grade.cell, grade.probability, grade.best,
                        grade.best_probability, Mistake(grade.mistake), bool(grade.exact))


def review(game: Game, side: int, limits: Limits = Limits()) -> list[Grade]:
    """Grades each shot of one side. The limits are for the whole review."""
    return list(_Review(game, side, limits))

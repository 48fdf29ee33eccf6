"""battleship.h, declared for ctypes. A test compares every line of this with the header."""

import operator
import os
import sys
from ctypes import (CDLL, CFUNCTYPE, POINTER, Structure, c_char, c_char_p, c_double, c_int8,
                    c_int32, c_size_t, c_uint8, c_uint32, c_uint64, c_void_p, sizeof)
from typing import Any, SupportsIndex

from .errors import Error, error_for

NONE = -1
MAX_CELLS = 676
MAX_SHIP_SIZE = 26


def narrow(value: SupportsIndex) -> int:
    """ctypes would wrap 2**32 round to cell 0; the library refuses the nearest int32."""
    if type(value) is int and NONE <= value <= MAX_CELLS:
        return value
    number = operator.index(value)
    if -2**31 <= number < 2**31:
        return number
    return 2**31 - 1 if number > 0 else -2**31


class INT:
    """An int32_t argument."""

    from_param = staticmethod(narrow)


class STATUS:
    """A bship_status result, which is raised unless it is BSHIP_OK."""


def _opaque(name: str) -> Any:
    """A pointer type for each handle, so that ctypes refuses one in place of another."""
    return POINTER(type(name, (Structure,), {}))


SETTINGS = _opaque("bship_settings")
RULES = _opaque("bship_rules")
FLEET = _opaque("bship_fleet")
LEGALITY = _opaque("bship_legality")
CHART = _opaque("bship_chart")
DEALER = _opaque("bship_dealer")
ODDS = _opaque("bship_odds")
STRATEGY = _opaque("bship_strategy")
BOARD = _opaque("bship_board")
GAME = _opaque("bship_game")
AUDIT = _opaque("bship_audit")
REVIEW = _opaque("bship_review")

INTS = POINTER(c_int32)


class Sized(Structure):
    """A struct that starts with its own size."""

    def __init__(self, *fields: object) -> None:
        super().__init__(sizeof(self), *fields)


def _fields(*ints: str) -> list[tuple[str, Any]]:
    return [("struct_size", c_uint32), *((name, c_int32) for name in ints)]


_REASON = [("reason", c_char * 32), ("arguments", c_char * 512)]


class bship_error(Sized):
    _fields_ = _fields("status", "line", "column", "cell", "shot") + [
        ("message", c_char * 232), *_REASON]


class bship_remarks(Sized):
    _fields_ = _fields("count", "lines_read") + [("lines", c_int32 * 64), ("columns", c_int32 * 64)]


class bship_limits(Sized):
    _fields_ = _fields() + [("megabytes", c_uint32), ("work", c_uint64)]


class bship_violation(Sized):
    _fields_ = _fields("kind", "ship", "other") + _REASON


class bship_reply(Sized):
    _fields_ = _fields("cell", "kind", "ship", "size", "wreck_count") + [
        ("wreck", c_int32 * 26), ("count", c_int32)]


class bship_launch(Sized):
    _fields_ = _fields("weapon", "cell", "orientation")


class bship_event(Sized):
    _fields_ = _fields("side", "cell", "kind", "ship", "size", "repeated", "next", "weapon",
                       "orientation", "count")


class bship_finding(Sized):
    _fields_ = _fields("kind", "side", "event") + _REASON


class bship_grade(Sized):
    _fields_ = _fields("event", "cell", "best", "mistake", "exact") + [
        ("probability", c_double), ("best_probability", c_double)]


class bship_schedule(Sized):
    _fields_ = _fields("games") + [
        ("seed", c_uint64), ("first_game", c_uint64), ("match", c_uint64)]


class bship_result(Sized):
    _fields_ = _fields("outcome", "winner") + [("shots", c_int32 * 2)]


AIM = CFUNCTYPE(c_int32, c_void_p, CHART, c_uint64, INTS, c_int32)
PLACE = CFUNCTYPE(c_int32, c_void_p, c_uint64, FLEET)
LEARN = CFUNCTYPE(c_int32, c_void_p, CHART, CHART, FLEET)
NOTIFY = CFUNCTYPE(None, c_void_p)
ARM = CFUNCTYPE(c_int32, c_void_p, CHART, c_uint64, POINTER(bship_launch))


class bship_plugin(Sized):
    _fields_ = [("struct_size", c_size_t), ("aim", AIM), ("place", PLACE), ("learn", LEARN),
                ("forget", NOTIFY), ("destroy", NOTIFY), ("arm", ARM)]


# The header's conventions, each as the arguments that it takes.
SEED = c_uint64
ERROR = POINTER(bship_error)
REMARKS = POINTER(bship_remarks)
LIMITS = POINTER(bship_limits)
REPLY = POINTER(bship_reply)
LAUNCH = POINTER(bship_launch)
TEXT = (c_char_p, c_size_t)
TEXT_OUT = (c_char_p, c_size_t, POINTER(c_size_t))
CELLS = (INTS, INT)
CELLS_OUT = (INTS, INT, INTS)
VIEW = (POINTER(c_uint8), POINTER(c_int8), INT)
RUN = (POINTER(bship_schedule), POINTER(bship_result))

# The result, then the arguments.
FUNCTIONS: dict[str, tuple[Any, ...]] = {
    "version": (c_int32,),
    "status_text": (c_char_p, INT),
    "seed_derive": (SEED, SEED, c_uint64, INT, INT),
    "seed_toss": (c_int32, SEED),

    "message_reason": (c_char_p, INT),
    "status_reason": (c_char_p, INT),
    "message_english": (c_char_p, *TEXT),
    "message_write": (STATUS, *TEXT, c_char_p, *TEXT_OUT),

    "preset_name": (c_char_p, INT),
    "settings_new": (STATUS, POINTER(SETTINGS)),
    "settings_free": (None, SETTINGS),
    "settings_set": (STATUS, SETTINGS, INT, INT),
    "settings_set_preset": (STATUS, SETTINGS, *TEXT),
    "settings_set_labels": (STATUS, SETTINGS, *TEXT, ERROR),
    "settings_clear_ships": (STATUS, SETTINGS),
    "settings_add_ship": (STATUS, SETTINGS, INT, *TEXT, ERROR),
    "settings_add_picture": (STATUS, SETTINGS, *TEXT, *TEXT, ERROR),
    "settings_add_land": (STATUS, SETTINGS, INT, INT, INT, INT),
    "settings_set_guns": (STATUS, SETTINGS, INTS, INT),
    "settings_clear_weapons": (STATUS, SETTINGS),
    "settings_add_weapon": (STATUS, SETTINGS, *TEXT, INT, *TEXT, INT, ERROR),
    "settings_read": (STATUS, SETTINGS, *TEXT, ERROR),

    "rules_new": (STATUS, SETTINGS, POINTER(RULES), ERROR),
    "rules_read": (STATUS, *TEXT, POINTER(RULES), ERROR),
    "rules_free": (None, RULES),
    "rules_write": (STATUS, RULES, *TEXT_OUT),
    "rules_get": (c_int32, RULES, INT),
    "rules_cells": (c_int32, RULES),
    "rules_ships": (c_int32, RULES),
    "rules_ship_size": (c_int32, RULES, INT),
    "rules_write_ship_name": (STATUS, RULES, INT, *TEXT_OUT),
    "rules_orientations": (c_int32, RULES, INT),
    "rules_shape": (STATUS, RULES, INT, INT, INTS, INTS, INT),
    "rules_weapons": (c_int32, RULES),
    "rules_weapon_kind": (c_int32, RULES, INT),
    "rules_write_weapon_name": (STATUS, RULES, INT, *TEXT_OUT),
    "rules_cell": (c_int32, RULES, INT, INT),
    "rules_read_cell": (STATUS, RULES, *TEXT, INTS, ERROR),
    "rules_write_cell": (STATUS, RULES, INT, *TEXT_OUT),
    "rules_write_label": (STATUS, RULES, INT, *TEXT_OUT),

    "fleet_new": (STATUS, RULES, POINTER(FLEET)),
    "fleet_copy": (STATUS, FLEET, POINTER(FLEET)),
    "fleet_reset": (STATUS, FLEET),
    "fleet_free": (None, FLEET),
    "fleet_place": (STATUS, FLEET, INT, INT, INT, INT),
    "fleet_draw": (STATUS, FLEET, INT, *CELLS),
    "fleet_turn": (STATUS, FLEET, INT),
    "fleet_turn_to_fit": (STATUS, FLEET, INT),
    "fleet_lift": (STATUS, FLEET, INT),
    "fleet_position": (STATUS, FLEET, INT, INTS, INTS, INTS),
    "fleet_probe": (STATUS, FLEET, INT, INT, INT, INT, INTS),
    "fleet_berths": (STATUS, FLEET, INT, INT, *CELLS_OUT),
    "fleet_fill": (STATUS, FLEET, SEED),
    "fleet_check": (STATUS, FLEET),
    "fleet_view": (STATUS, FLEET, *VIEW),
    "fleet_read": (STATUS, FLEET, *TEXT, POINTER(c_size_t), ERROR),
    "fleet_read_as": (STATUS, FLEET, INT, *TEXT, POINTER(c_size_t), REMARKS, ERROR),
    "fleet_write": (STATUS, FLEET, INT, *TEXT_OUT),

    "legality_new": (STATUS, FLEET, POINTER(LEGALITY)),
    "legality_free": (None, LEGALITY),
    "legality_violations": (c_int32, LEGALITY),
    "legality_violation": (STATUS, LEGALITY, INT, POINTER(bship_violation)),
    "legality_cells": (STATUS, LEGALITY, INT, *CELLS_OUT),
    "legality_write": (STATUS, LEGALITY, INT, *TEXT_OUT),

    "chart_new": (STATUS, RULES, POINTER(CHART)),
    "chart_copy": (STATUS, CHART, POINTER(CHART)),
    "chart_reset": (STATUS, CHART),
    "chart_free": (None, CHART),
    "chart_call_salvo": (STATUS, CHART, *CELLS),
    "chart_launch": (STATUS, CHART, LAUNCH),
    "chart_preview": (STATUS, CHART, LAUNCH, *CELLS_OUT),
    "chart_uses_left": (c_int32, CHART, INT),
    "chart_pending": (c_int32, CHART),
    "chart_add_clue": (STATUS, CHART, *CELLS, INT, INT),
    "chart_clues": (c_int32, CHART),
    "chart_clue": (STATUS, CHART, INT, *CELLS_OUT, INTS, INTS),
    "chart_record": (STATUS, CHART, REPLY),
    "chart_shots": (c_int32, CHART),
    "chart_replies": (c_int32, CHART),
    "chart_reply": (STATUS, CHART, INT, REPLY),
    "chart_afloat": (c_int32, CHART),
    "chart_is_sunk": (c_int32, CHART, INT),
    "chart_is_identified": (c_int32, CHART, INT),
    "chart_wreck_position": (STATUS, CHART, INT, INTS, INTS, INTS),
    "chart_view": (STATUS, CHART, *VIEW),
    "chart_check": (STATUS, CHART, LIMITS, ERROR),
    "chart_layouts": (STATUS, CHART, LIMITS, POINTER(FLEET), INT, INTS),
    "chart_read": (STATUS, CHART, *TEXT, ERROR),
    "chart_read_as": (STATUS, CHART, INT, *TEXT, REMARKS, ERROR),
    "chart_write": (STATUS, CHART, INT, *TEXT_OUT),

    "dealer_new": (STATUS, RULES, LIMITS, POINTER(DEALER)),
    "dealer_new_for_fleet": (STATUS, FLEET, LIMITS, POINTER(DEALER)),
    "dealer_new_for_chart": (STATUS, CHART, LIMITS, POINTER(DEALER)),
    "dealer_free": (None, DEALER),
    "dealer_is_exact": (c_int32, DEALER),
    "dealer_deal": (STATUS, DEALER, SEED, FLEET),

    "odds_new": (STATUS, CHART, LIMITS, SEED, POINTER(ODDS), ERROR),
    "odds_free": (None, ODDS),
    "odds_is_exact": (c_int32, ODDS),
    "odds_layouts_error": (c_double, ODDS),
    "odds_cells_error": (c_double, ODDS),
    "odds_write_count": (STATUS, ODDS, INT, *TEXT_OUT),
    "odds_view": (STATUS, ODDS, INT, POINTER(c_double), INT),
    "odds_certainty": (c_int32, ODDS, INT),
    "odds_best": (c_int32, ODDS),

    "strategy_name": (c_char_p, INT),
    "strategy_new": (STATUS, RULES, *TEXT, POINTER(STRATEGY)),
    "strategy_new_plugin": (STATUS, RULES, POINTER(bship_plugin), c_void_p, POINTER(STRATEGY)),
    "strategy_free": (None, STRATEGY),
    "strategy_set": (STATUS, STRATEGY, INT, INT),
    "strategy_aim": (STATUS, STRATEGY, CHART, SEED, *CELLS),
    "strategy_arm": (STATUS, STRATEGY, CHART, SEED, LAUNCH),
    "strategy_place": (STATUS, STRATEGY, SEED, FLEET),
    "strategy_learn": (STATUS, STRATEGY, CHART, CHART, FLEET),
    "strategy_forget": (STATUS, STRATEGY),
    "strategy_write": (STATUS, STRATEGY, *TEXT_OUT),
    "strategy_read": (STATUS, STRATEGY, *TEXT, ERROR),

    "board_new": (STATUS, FLEET, POINTER(BOARD)),
    "board_copy": (STATUS, BOARD, POINTER(BOARD)),
    "board_reset": (STATUS, BOARD, FLEET),
    "board_free": (None, BOARD),
    "board_call_salvo": (STATUS, BOARD, *CELLS),
    "board_launch": (STATUS, BOARD, LAUNCH),
    "board_pending": (c_int32, BOARD),
    "board_fire": (STATUS, BOARD, INT, REPLY),
    "board_afloat": (c_int32, BOARD),
    "board_view": (STATUS, BOARD, *VIEW),

    "game_new_uneven": (STATUS, RULES, RULES, FLEET, FLEET, INT, POINTER(GAME)),
    "game_copy": (STATUS, GAME, POINTER(GAME)),
    "game_reset": (STATUS, GAME, FLEET, FLEET, INT),
    "game_free": (None, GAME),
    "game_waters": (STATUS, GAME, INT, POINTER(RULES)),
    "game_turn": (c_int32, GAME),
    "game_shots_due": (c_int32, GAME),
    "game_pending": (c_int32, GAME),
    "game_outcome": (c_int32, GAME),
    "game_winner": (c_int32, GAME),
    "game_shots": (c_int32, GAME, INT),
    "game_afloat": (c_int32, GAME, INT),
    "game_fire": (STATUS, GAME, INT, INT, INTS),
    "game_fire_salvo": (STATUS, GAME, INT, *CELLS),
    "game_launch": (STATUS, GAME, INT, LAUNCH),
    "game_pass": (STATUS, GAME, INT),
    "game_answer": (STATUS, GAME, REPLY),
    "game_aim": (STATUS, GAME, STRATEGY, SEED, *CELLS_OUT),
    "game_arm": (STATUS, GAME, STRATEGY, SEED, LAUNCH),
    "game_end": (STATUS, GAME, INT, INT),
    "game_undo": (STATUS, GAME),
    "game_show_fleet": (STATUS, GAME, INT, FLEET),
    "game_fleet": (STATUS, GAME, INT, INT, FLEET),
    "game_chart": (STATUS, GAME, INT, CHART),
    "game_view": (STATUS, GAME, INT, INT, *VIEW),
    "game_events": (c_int32, GAME),
    "game_event": (STATUS, GAME, INT, POINTER(bship_event)),
    "game_reply": (STATUS, GAME, INT, REPLY),
    "game_marks": (STATUS, GAME, INT, *CELLS_OUT),
    "game_set_note": (STATUS, GAME, INT, *TEXT, *TEXT),
    "game_write_note": (STATUS, GAME, *TEXT, *TEXT_OUT),
    "game_write": (STATUS, GAME, INT, *TEXT_OUT),
    "game_read": (STATUS, RULES, *TEXT, POINTER(GAME), ERROR),
    "game_read_as": (STATUS, RULES, INT, *TEXT, POINTER(GAME), REMARKS, ERROR),

    "audit_new": (STATUS, GAME, GAME, LIMITS, POINTER(AUDIT)),
    "audit_free": (None, AUDIT),
    "audit_findings": (c_int32, AUDIT),
    "audit_finding": (STATUS, AUDIT, INT, POINTER(bship_finding), REPLY),
    "audit_write": (STATUS, AUDIT, INT, *TEXT_OUT),
    "audit_replay": (STATUS, AUDIT, POINTER(GAME)),

    "review_new": (STATUS, GAME, INT, LIMITS, POINTER(REVIEW), ERROR),
    "review_free": (None, REVIEW),
    "review_grades": (c_int32, REVIEW),
    "review_grade": (STATUS, REVIEW, INT, POINTER(bship_grade)),

    "arena_shoot": (STATUS, STRATEGY, STRATEGY, POINTER(FLEET), INT, *RUN),
    "arena_duel": (STATUS, STRATEGY, STRATEGY, *RUN),
}


def optional(index: int) -> int | None:
    """None for BSHIP_NONE."""
    return None if index == NONE else index


def reason_out(struct: Sized) -> tuple[str, tuple[str, ...]]:
    """The reason and the arguments of an error, a violation or a finding."""
    return struct.reason.decode(), tuple(struct.arguments.decode(errors="replace").split("\n")[:-1])


def failure(status: int, details: object) -> Error:
    """The exception for a call that failed, given its last argument."""
    if not isinstance(details, bship_error):
        return error_for(status, lib.bship_status_text(status).decode(),
                         lib.bship_status_reason(status).decode())
    where = f"line {details.line}, column {details.column}: " if details.line else ""
    reason, arguments = reason_out(details)
    error = error_for(status, where + details.message.decode(errors="replace"), reason)
    error.arguments = arguments
    error.line, error.column = details.line or None, details.column or None
    error.cell, error.shot = optional(details.cell), optional(details.shot)
    return error


def _load() -> Any:
    names = {"win32": "libbattleship-1.dll", "darwin": "libbattleship.1.dylib"}
    path = os.environ.get("BATTLESHIP_LIBRARY") or names.get(sys.platform, "libbattleship.so.1")
    try:
        library = CDLL(path)
    except OSError as cause:
        advice = "Install libbattleship, or set BATTLESHIP_LIBRARY to the shared library's path."
        raise ImportError(f"{cause}. {advice}") from cause
    for name, (result, *arguments) in FUNCTIONS.items():
        function: Any = getattr(library, f"bship_{name}", None)
        if function is None:
            raise ImportError(f"{path} is older than this package: it has no bship_{name}")
        function.argtypes = arguments
        function.restype = c_int32 if result is STATUS else result
    return library


# These take no lock and raise no status. Those of `_locks.lib` do both.
lib = _load()

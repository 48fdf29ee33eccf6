/* SPDX-License-Identifier: MIT */

/**
 * @file
 * The whole interface of libbattleship. Start at @ref conventions.
 */

#ifndef BATTLESHIP_H
#define BATTLESHIP_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup conventions Conventions
 * What holds for every call.
 *
 * **Arguments** run handle, inputs, outputs. A pointer may be NULL only where its description says
 * so; otherwise the call fails with ::BSHIP_ERROR_NULL. A getter that returns its answer directly
 * gives 0 for a NULL handle, or ::BSHIP_NONE where the answer is an index.
 *
 * **Failure** leaves every handle as it was. Besides the statuses that it lists, any call may fail
 * with ::BSHIP_ERROR_NULL, ::BSHIP_ERROR_RANGE, ::BSHIP_ERROR_BUFFER, ::BSHIP_ERROR_MEMORY or
 * ::BSHIP_ERROR_OTHER_RULES.
 *
 * **Cells** are numbered row × columns + column, from zero. A view needs room for every cell.
 *
 * **Text** is UTF-8. It comes in as a pointer and a length, which may be ::BSHIP_NUL_TERMINATED. It
 * goes out, NUL-terminated, through `buffer`, `capacity` and `length`. `*length` (optional) gets
 * the size without the NUL even when the call fails with ::BSHIP_ERROR_BUFFER, so a NULL buffer of
 * capacity 0 asks how much is needed. Lists of cells go out in the same way, with a `count`.
 *
 * **Structs** start with `struct_size`, which the caller sets to their `sizeof`, for outputs too.
 * They may grow at their ends, and only the members that it covers are read or written. 0 stands
 * for the size in 1.0, so `= {0}` works, without any later member.
 *
 * **Handles** own everything that they need. Free them in any order, from any thread; freeing NULL
 * does nothing. Calls that take a handle as const may run at once; others need it to themselves.
 *
 * **Seeds** are the only source of chance. Within a release, the same seed gives the same game on
 * every platform. A fleet is as secret as the seed that placed it: a small or guessable seed hides
 * nothing. Take 64 random bits from the system, and give each use its own bship_seed_derive().
 * @{
 */

/** Marks an exported function. Define `BSHIP_STATIC` when linking statically on Windows. */
#ifndef BSHIP_API
#if defined(_WIN32) && defined(BSHIP_BUILDING) && defined(DLL_EXPORT)
#define BSHIP_API __declspec(dllexport)
#elif defined(_WIN32) && !defined(BSHIP_BUILDING) && !defined(BSHIP_STATIC)
#define BSHIP_API __declspec(dllimport)
#elif defined(__GNUC__) && !defined(_WIN32) && defined(BSHIP_BUILDING)
#define BSHIP_API __attribute__((visibility("default")))
#else
#define BSHIP_API
#endif
#endif

#define BSHIP_VERSION_MAJOR 1 /**< Changes when a program that follows the manual could break. */
#define BSHIP_VERSION_MINOR 1 /**< Changes when something is added. */
#define BSHIP_VERSION_PATCH 0 /**< Changes with every other release. */

/** As the length of a text: it runs to its first NUL. */
#define BSHIP_NUL_TERMINATED ((size_t)-1)

/** Sizes that hold under all rules, and the index of nothing. */
enum bship_bound {
    BSHIP_NONE = -1,             /**< No cell, ship, side or event. */
    BSHIP_MAX_SIDE = 26,         /**< Columns, and rows, of a board. */
    BSHIP_MAX_CELLS = 676,       /**< Cells of a board, and so shots in a salvo. */
    BSHIP_MAX_SHIPS = 64,        /**< Ships in the rules. */
    BSHIP_MAX_SHIP_SIZE = 26,    /**< Cells of a ship. */
    BSHIP_MAX_BENT_SIZE = 5,     /**< Cells of a ship given by size under ::BSHIP_SHAPE_BENT. */
    BSHIP_MAX_NAME = 63,         /**< Bytes in a ship's name. */
    BSHIP_MAX_CELL_TEXT = 8,     /**< Bytes in a written coordinate, its NUL included. */
    BSHIP_MAX_STRAYS = 512,      /**< Ships in a fleet that the rules do not list. */
    BSHIP_MAX_REMARKS = 64,      /**< Remarks that a ::bship_remarks lists. @since 1.1 */
    BSHIP_MAX_EVENTS = 100000,   /**< Shots in a game, repeats included. */
    BSHIP_MAX_NOTES = 65536,     /**< Bytes in all of a game's notes. */
    BSHIP_MAX_TEXT = 16777216,   /**< Bytes in any text that is read. */
    BSHIP_MAX_MINES = 16,        /**< Mines of a side. With the ships, at most ::BSHIP_MAX_SHIPS. */
    BSHIP_MAX_WEAPONS = 16,      /**< Weapons in the rules. */
    BSHIP_MAX_WEAPON_CELLS = 26, /**< Cells that one launch can touch. */
    BSHIP_MAX_USES = 999,        /**< Times that a weapon may be used. */
    BSHIP_MAX_CLUES = 512        /**< Scans and other clues on a chart, blind salvoes apart. */
};

/** ::BSHIP_OK, or another of ::bship_status_code. */
typedef int32_t bship_status;

/** Why a call failed. Later releases may add codes. */
enum bship_status_code {
    BSHIP_OK = 0,                   /**< Success. */
    BSHIP_ERROR_NULL = 1,           /**< A required pointer is NULL. */
    BSHIP_ERROR_RANGE = 2,          /**< A number, index or `struct_size` is out of range. */
    BSHIP_ERROR_BUFFER = 3,         /**< The caller's buffer is too small. */
    BSHIP_ERROR_MEMORY = 4,         /**< The allocator failed. */
    BSHIP_ERROR_OTHER_RULES = 5,    /**< Two handles were made under different rules. */
    BSHIP_ERROR_UNKNOWN_NAME = 6,   /**< There is no such preset, key, strategy or note. */
    BSHIP_ERROR_CONFLICT = 7,       /**< The settings contradict each other. */
    BSHIP_ERROR_DOES_NOT_FIT = 8,   /**< The fleet cannot be laid out, or completed. */
    BSHIP_ERROR_ILLEGAL_FLEET = 9,  /**< The fleet is incomplete or breaks a rule. */
    BSHIP_ERROR_AMBIGUOUS = 10,     /**< It can be understood in more than one way. */
    BSHIP_ERROR_NOT_PLACED = 11,    /**< The ship is not on the board. */
    BSHIP_ERROR_OFF_BOARD = 12,     /**< There is no such cell. */
    BSHIP_ERROR_REPEATED = 13,      /**< The cell is not unknown, or is named twice. */
    BSHIP_ERROR_SALVO = 14,         /**< The wrong number of shots, or a cell outside the salvo. */
    BSHIP_ERROR_OUT_OF_TURN = 15,   /**< Someone else must fire, or answer, first. */
    BSHIP_ERROR_GAME_OVER = 16,     /**< The game has ended. */
    BSHIP_ERROR_REPLY = 17,         /**< The rules have no such reply. */
    BSHIP_ERROR_HIDDEN = 18,        /**< The fleet is unknown, or not for this viewer. */
    BSHIP_ERROR_FLEET_FIXED = 19,   /**< The side has a fleet already. */
    BSHIP_ERROR_EMPTY = 20,         /**< There is nothing to read, undo or fire at. */
    BSHIP_ERROR_STRATEGY = 21,      /**< A plug-in failed, or returned nonsense. */
    BSHIP_ERROR_IMPOSSIBLE = 22,    /**< No legal fleet could have given these replies. */
    BSHIP_ERROR_UNDECIDED = 23,     /**< A search reached its limits without an answer. */
    BSHIP_ERROR_SYNTAX = 24,        /**< The text cannot be understood. */
    BSHIP_ERROR_ENCODING = 25,      /**< The text is not UTF-8. */
    BSHIP_ERROR_ALPHABET = 26,      /**< The letter is from an alphabet that the rules don't use. */
    BSHIP_ERROR_TRUNCATED = 27,     /**< The text is cut short. */
    BSHIP_ERROR_LATER_VERSION = 28, /**< The text was written by a later release. */
    BSHIP_ERROR_TOO_LARGE = 29,     /**< The input is past one of the limits of ::bship_bound. */
    BSHIP_ERROR_LAND = 30,          /**< The cell is land. */
    BSHIP_ERROR_SPENT = 31          /**< The weapon has no uses left. */
};

/** The details of a failure. Every call that takes one accepts NULL, and fills it on failure. */
typedef struct bship_error {
    uint32_t struct_size; /**< `sizeof(bship_error)`. */
    bship_status status;  /**< What the call returned. */
    int32_t line;         /**< Line of the text, from 1; or 0. */
    int32_t column;       /**< Character in that line, from 1; or 0. */
    int32_t cell;         /**< The cell at fault, or ::BSHIP_NONE. */
    int32_t shot;         /**< Index of the reply at fault, or ::BSHIP_NONE. */
    char message[232];    /**< The cause, in English, without control characters. */
    char reason[32];      /**< The cause, for programs: see @ref messages. @since 1.1 */
    char arguments[512];  /**< What it says of this case, a line each. @since 1.1 */
} bship_error;

/** Bounds on a search. Every call that takes them accepts NULL for the defaults. */
typedef struct bship_limits {
    uint32_t struct_size; /**< `sizeof(bship_limits)`. */
    uint32_t megabytes;   /**< Memory, in MiB; 0 for ::BSHIP_DEFAULT_MEGABYTES. */
    uint64_t work;        /**< Work, in units of roughly 1 µs; 0 for ::BSHIP_DEFAULT_WORK. */
} bship_limits;

/** Useful values for ::bship_limits. Work is counted, not timed, so answers never vary. */
enum bship_limit {
    BSHIP_DEFAULT_MEGABYTES = 120, /**< Enough for exact odds under every preset. */
    BSHIP_DEFAULT_WORK = 1000000,  /**< Likewise. */
    BSHIP_FRAME_WORK = 3000        /**< Leaves most of a 60 Hz frame free. */
};

/** What a cell of a view holds. */
enum bship_cell_state {
    BSHIP_CELL_UNKNOWN = 0,   /**< Neither fired at nor marked. */
    BSHIP_CELL_MISS = 1,      /**< Fired at: water. */
    BSHIP_CELL_MARKED = 2,    /**< Water marked round a wreck. */
    BSHIP_CELL_HIT = 3,       /**< Fired at: a ship, not known to have sunk. */
    BSHIP_CELL_SUNK = 4,      /**< Part of a wreck. */
    BSHIP_CELL_INTACT = 5,    /**< A ship that the viewer may see, not yet hit here. */
    BSHIP_CELL_LAND = 6,      /**< No ship lies here, and no shot goes. */
    BSHIP_CELL_MINE = 7,      /**< Fired at: a mine. */
    BSHIP_CELL_LIVE_MINE = 8, /**< A mine that the viewer may see, not yet fired at. */
    BSHIP_CELL_BLIND = 9,     /**< Fired at in a blind salvo, whose count leaves it in doubt. */
    BSHIP_CELL_SEEN = 10,     /**< Unknown, so it may be fired at; but a clue shows a ship. */
    BSHIP_CELL_CLEAR = 11     /**< Likewise, but a clue shows no ship. */
};

/** The two written forms of a fleet or a chart. */
enum bship_format {
    BSHIP_FORMAT_GRID = 0, /**< A character a cell. */
    BSHIP_FORMAT_LIST = 1  /**< A line a ship, or a shot. */
};

/** Which texts a reader takes. */
enum bship_grammar {
    BSHIP_GRAMMAR_TYPED = 0, /**< Every form that people type, with remarks. @since 1.1 */
    BSHIP_GRAMMAR_STRICT = 1 /**< Only the forms that the library writes. @since 1.1 */
};

/**
 * What a reader passed over, such as titles. Every call that takes one accepts NULL, and fills it
 * on success.
 * @since 1.1
 */
typedef struct bship_remarks {
    uint32_t struct_size; /**< `sizeof(bship_remarks)`. */
    int32_t count;        /**< How many there are. The first ::BSHIP_MAX_REMARKS are listed. */
    int32_t lines_read;   /**< Line ends so far, from which a call with an offset counts on. */
    int32_t lines[64];    /**< The line of each, from 1. */
    int32_t columns[64];  /**< Where each starts: 1 for a whole line, more for one beside data. */
} bship_remarks;

/** What a derived seed is for. Hosts may use their own numbers from 256 up. */
enum bship_purpose {
    BSHIP_PURPOSE_PLACE = 0, /**< Placing a fleet. */
    BSHIP_PURPOSE_AIM = 1    /**< Aiming, for a whole game. */
};

/** The running library's version, as major × 10000 + minor × 100 + patch. @since 1.0 */
BSHIP_API int32_t bship_version(void);

/** A phrase in English for any status. The string is static. @since 1.0 */
BSHIP_API const char *bship_status_text(bship_status status);

/**
 * Derives a seed that is independent of those for any other game, side or ::bship_purpose.
 *
 * It is one-way: SipHash-2-4, keyed by `seed`. Derived seeds tell nothing of `seed` or of each
 * other, except to one who tries values of `seed` until one fits.
 * @since 1.0
 */
BSHIP_API uint64_t bship_seed_derive(uint64_t seed, uint64_t game, int32_t side, int32_t purpose);

/** Tosses a coin for who starts, and returns side 0 or 1. @since 1.0 */
BSHIP_API int32_t bship_seed_toss(uint64_t seed);

/** @} */

/**
 * @defgroup messages Messages
 * Saying what the library says in another language.
 *
 * A ::bship_error, a ::bship_violation and a ::bship_finding each have a `reason`, such as
 * `NO_SUCH_COLUMN`, which keeps its meaning in every release. The catalogue has a whole sentence
 * for it, in which `{0}` stands for the first of the `arguments`. Each of those ends in a newline,
 * and has no other control character. None is English: they are numbers, cells, names, keywords and
 * the user's own text. Later releases may add reasons.
 * @{
 */

/** A reason in the catalogue, or NULL past the last. The string is static. @since 1.1 */
BSHIP_API const char *bship_message_reason(int32_t index);

/** The reason whose sentence is bship_status_text(). The string is static. @since 1.1 */
BSHIP_API const char *bship_status_reason(bship_status status);

/** A reason's sentence, or NULL if there is no such reason. The string is static. @since 1.1 */
BSHIP_API const char *bship_message_english(const char *reason, size_t reason_length);

/**
 * Writes a sentence, in any language, with `arguments` in place of `{0}` to `{9}`.
 *
 * `arguments` is NUL-terminated, as the structs hold it. One that is missing is left out.
 * @since 1.1
 */
BSHIP_API bship_status bship_message_write(const char *sentence, size_t sentence_length,
                                           const char *arguments, char *buffer, size_t capacity,
                                           size_t *length);

/** @} */

/**
 * @defgroup settings Settings
 * Rules being put together, by typed calls or by rule line.
 * @{
 */

/** Editable settings, from which ::bship_rules are made. */
typedef struct bship_settings bship_settings;

/** The settings that are numbers. */
enum bship_rule {
    BSHIP_RULE_COLUMNS = 0, /**< 1 to ::BSHIP_MAX_SIDE. */
    BSHIP_RULE_ROWS = 1,    /**< 1 to ::BSHIP_MAX_SIDE. */
    BSHIP_RULE_SHAPE = 2,   /**< A ::bship_shape. */
    BSHIP_RULE_TOUCH = 3,   /**< A ::bship_touch. */
    BSHIP_RULE_TURN = 4,    /**< A ::bship_turn. */
    BSHIP_RULE_SALVO = 5,   /**< Shots in a salvo; 0 for one for each own ship afloat. */
    BSHIP_RULE_REVEAL = 6,  /**< A ::bship_reveal. */
    BSHIP_RULE_BORDER = 7,  /**< A ::bship_border. */
    BSHIP_RULE_REPEAT = 8,  /**< A ::bship_repeat. */
    BSHIP_RULE_MINES = 9,   /**< 0 to ::BSHIP_MAX_MINES. @since 1.1 */
    BSHIP_RULE_GUNS = 10,   /**< A ::bship_guns. @since 1.1 */
    BSHIP_RULE_LAST = 11,   /**< A ::bship_last. @since 1.1 */
    BSHIP_RULE_LETTERS = 12 /**< A ::bship_letters. @since 1.1 */
};

/** The shapes of a ship that is given by its size. */
enum bship_shape {
    BSHIP_SHAPE_STRAIGHT = 0, /**< Along a row or a column. */
    BSHIP_SHAPE_BENT = 1      /**< Any edge-connected shape. */
};

/** The closest contact allowed between ships. */
enum bship_touch {
    BSHIP_TOUCH_NONE = 0,    /**< Not even at a corner. */
    BSHIP_TOUCH_CORNERS = 1, /**< At a corner. */
    BSHIP_TOUCH_SIDES = 2    /**< Side by side. */
};

/** Who fires next, and how often. */
enum bship_turn {
    BSHIP_TURN_STREAK = 0,    /**< A hit earns a shot. */
    BSHIP_TURN_ALTERNATE = 1, /**< One shot each. */
    BSHIP_TURN_SALVO = 2,     /**< One salvo each: see ::BSHIP_RULE_SALVO. */
    BSHIP_TURN_FREE = 3       /**< Either side makes any call, until it passes or the other acts. */
};

/** What a reply tells. */
enum bship_reveal {
    BSHIP_REVEAL_HIT = 0,   /**< Hit or miss; only the winning reply says sunk. */
    BSHIP_REVEAL_SUNK = 1,  /**< Also that a ship sank. */
    BSHIP_REVEAL_SIZE = 2,  /**< And its size. */
    BSHIP_REVEAL_WRECK = 3, /**< And its cells. */
    BSHIP_REVEAL_SHIP = 4,  /**< Every hit names its ship, and the last says that it sank. */
    BSHIP_REVEAL_NAME = 5,  /**< As ::BSHIP_REVEAL_SIZE, and a sinking names its ship. */
    BSHIP_REVEAL_COUNT = 6  /**< Only how many shots of a call hit, or that the game is won. */
};

/** What happens to the water that the touch rule proves round a wreck. */
enum bship_border {
    BSHIP_BORDER_MARKED = 0, /**< It is marked, as though fired at. */
    BSHIP_BORDER_OPEN = 1    /**< It stays unknown. */
};

/** What happens to a shot at a cell that is not unknown. */
enum bship_repeat {
    BSHIP_REPEAT_REFUSE = 0, /**< It is refused. */
    BSHIP_REPEAT_ECHO = 1,   /**< It is answered, is not counted and keeps the turn. */
    BSHIP_REPEAT_WASTE = 2   /**< It is answered, is counted and ends a streak. */
};

/** The shots that the ships afloat fire, in a salvo of no fixed size. @since 1.1 */
enum bship_guns {
    BSHIP_GUNS_ONE = 0,     /**< One each. */
    BSHIP_GUNS_LARGEST = 1, /**< As many in all as the largest has cells. */
    BSHIP_GUNS_LISTED = 2   /**< Each as bship_settings_set_guns() gave. */
};

/** What happens when the side that fired first sinks the last ship. @since 1.1 */
enum bship_last {
    BSHIP_LAST_WINS = 0, /**< It wins at once. */
    BSHIP_LAST_EQUAL = 1 /**< The other has one more turn, and draws if it does the same. */
};

/** Which axis has the letters. Cells are numbered alike under both. @since 1.1 */
enum bship_letters {
    BSHIP_LETTERS_COLUMNS = 0, /**< A3 is in the first column. */
    BSHIP_LETTERS_ROWS = 1     /**< A3 is in the top row. */
};

/** What a weapon does. The last three scan: they damage nothing, and see no mines. @since 1.1 */
enum bship_weapon_kind {
    BSHIP_WEAPON_BLAST = 0,   /**< Fires at each unknown cell under its picture, as one salvo. */
    BSHIP_WEAPON_TORPEDO = 1, /**< Fires along a line from an edge, until a hit, a mine or land. */
    BSHIP_WEAPON_COUNT = 2,   /**< Tells how many cells under it, not fired at, hold a ship. */
    BSHIP_WEAPON_ANY = 3,     /**< Tells whether any does, as a count of 1 or 0. */
    BSHIP_WEAPON_SHOW = 4     /**< Tells which do. */
};

/** Returns `size` bytes, aligned as by `malloc`, or NULL. */
typedef void *(*bship_allocate_fn)(void *user, size_t size);

/** Frees what a ::bship_allocate_fn returned; `memory` is never NULL. */
typedef void (*bship_release_fn)(void *user, void *memory);

/** The name of a preset, or NULL past the last. The string is static. @since 1.0 */
BSHIP_API const char *bship_preset_name(int32_t index);

/** Makes settings that hold the `russian` preset. They alone come from `malloc`. @since 1.0 */
BSHIP_API bship_status bship_settings_new(bship_settings **settings);

/** Frees settings. @since 1.0 */
BSHIP_API void bship_settings_free(bship_settings *settings);

/** Sets one ::bship_rule. @since 1.0 */
BSHIP_API bship_status bship_settings_set(bship_settings *settings, int32_t rule, int32_t value);

/**
 * Replaces everything but the allocator with a preset.
 * @retval BSHIP_ERROR_UNKNOWN_NAME  bship_preset_name() does not list it.
 * @since 1.0
 */
BSHIP_API bship_status bship_settings_set_preset(bship_settings *settings, const char *name,
                                                 size_t name_length);

/**
 * Sets the column letters: `latin`, `cyrillic`, or a word whose letters all differ.
 * @retval BSHIP_ERROR_SYNTAX  The word repeats a letter, or holds something that is not one.
 * @since 1.0
 */
BSHIP_API bship_status bship_settings_set_labels(bship_settings *settings, const char *text,
                                                 size_t text_length, bship_error *error);

/**
 * Sets the allocator for the rules and for every handle made under them.
 *
 * It is called from whichever threads use those handles. Two NULLs restore `malloc` and `free`.
 * @since 1.0
 */
BSHIP_API bship_status bship_settings_set_allocator(bship_settings *settings,
                                                    bship_allocate_fn allocate,
                                                    bship_release_fn release, void *user);

/** Empties the list of ships. @since 1.0 */
BSHIP_API bship_status bship_settings_clear_ships(bship_settings *settings);

/**
 * Appends a ship of `size` cells. `name` may be NULL.
 * @retval BSHIP_ERROR_SYNTAX     The name holds a control character, or starts or ends in a space.
 * @retval BSHIP_ERROR_TOO_LARGE  The list is full, or the name too long.
 * @since 1.0
 */
BSHIP_API bship_status bship_settings_add_ship(bship_settings *settings, int32_t size,
                                               const char *name, size_t name_length,
                                               bship_error *error);

/**
 * Appends a ship drawn as a picture, which may lie turned or mirrored. A T is `###/.#.`.
 * @retval BSHIP_ERROR_SYNTAX  The picture is not in one piece; or as bship_settings_add_ship().
 * @since 1.0
 */
BSHIP_API bship_status bship_settings_add_picture(bship_settings *settings, const char *picture,
                                                  size_t picture_length, const char *name,
                                                  size_t name_length, bship_error *error);

/**
 * Makes a rectangle of cells land. With 0 `columns` and `rows`, makes all land water again.
 * @since 1.1
 */
BSHIP_API bship_status bship_settings_add_land(bship_settings *settings, int32_t column,
                                               int32_t row, int32_t columns, int32_t rows);

/** Sets the shots that each ship fires, from 1 to 26, and ::BSHIP_GUNS_LISTED. @since 1.1 */
BSHIP_API bship_status bship_settings_set_guns(bship_settings *settings, const int32_t *guns,
                                               int32_t count);

/** Empties the list of weapons. @since 1.1 */
BSHIP_API bship_status bship_settings_clear_weapons(bship_settings *settings);

/**
 * Appends a weapon that may be launched `uses` times at a board under these rules.
 *
 * `picture` is drawn as a ship's is, but need not be in one piece. For a torpedo it is NULL.
 * @retval BSHIP_ERROR_SYNTAX     The name is empty, taken or not plain; or the picture is wrong.
 * @retval BSHIP_ERROR_TOO_LARGE  The list is full, or the name or the picture too large.
 * @since 1.1
 */
BSHIP_API bship_status bship_settings_add_weapon(bship_settings *settings, const char *name,
                                                 size_t name_length, int32_t kind,
                                                 const char *picture, size_t picture_length,
                                                 int32_t uses, bship_error *error);

/**
 * Applies a rule line, such as `hasbro size=12x12`. Without a preset it overrides what is set.
 * @retval BSHIP_ERROR_UNKNOWN_NAME  There is no such preset or key.
 * @retval BSHIP_ERROR_SYNTAX        A value cannot be understood.
 * @since 1.0
 */
BSHIP_API bship_status bship_settings_read(bship_settings *settings, const char *text,
                                           size_t text_length, bship_error *error);

/** @} */

/**
 * @defgroup rules Rules
 * The fixed rules under which every other handle is made, and their coordinates.
 *
 * Handles go together when their rules are equal; they need not come from one object.
 * @{
 */

/** Immutable rules, which threads may share. */
typedef struct bship_rules bship_rules;

/**
 * Makes rules from settings, or the `russian` rules from NULL.
 *
 * Only cheap checks are made here. It takes bship_dealer_new() to prove that a fleet fits.
 * @retval BSHIP_ERROR_CONFLICT      The settings contradict each other.
 * @retval BSHIP_ERROR_DOES_NOT_FIT  The fleet plainly does not fit.
 * @since 1.0
 */
BSHIP_API bship_status bship_rules_new(const bship_settings *settings, bship_rules **rules,
                                       bship_error *error);

/** Makes rules from a rule line: bship_settings_read(), then bship_rules_new(). @since 1.0 */
BSHIP_API bship_status bship_rules_read(const char *text, size_t text_length, bship_rules **rules,
                                        bship_error *error);

/** Frees rules. Handles made under them keep working. @since 1.0 */
BSHIP_API void bship_rules_free(bship_rules *rules);

/** Writes the rule line with every key spelled out; equal rules write equal lines. @since 1.0 */
BSHIP_API bship_status bship_rules_write(const bship_rules *rules, char *buffer, size_t capacity,
                                         size_t *length);

/** The value of one ::bship_rule, or ::BSHIP_NONE if there is no such rule. @since 1.0 */
BSHIP_API int32_t bship_rules_get(const bship_rules *rules, int32_t rule);

/** The number of cells on a board. @since 1.0 */
BSHIP_API int32_t bship_rules_cells(const bship_rules *rules);

/** The number of ships in a fleet, without its mines. @since 1.0 */
BSHIP_API int32_t bship_rules_ships(const bship_rules *rules);

/** The number of cells in a ship, or 0 if there is no such ship. @since 1.0 */
BSHIP_API int32_t bship_rules_ship_size(const bship_rules *rules, int32_t ship);

/** Writes a ship's name, which may be empty. Escape it as any text from a user. @since 1.0 */
BSHIP_API bship_status bship_rules_write_ship_name(const bship_rules *rules, int32_t ship,
                                                   char *buffer, size_t capacity, size_t *length);

/**
 * The number of ways in which a ship can be turned, mirrored or bent; 0 if there is no such ship.
 *
 * A straight ship lies along a row in orientation 0, and down a column in orientation 1.
 * @since 1.0
 */
BSHIP_API int32_t bship_rules_orientations(const bship_rules *rules, int32_t ship);

/**
 * Gives the cells of a ship in one orientation, measured from its anchor: the top left corner of
 * the box round it. `columns` and `rows` each need room for the ship's size.
 * @since 1.0
 */
BSHIP_API bship_status bship_rules_shape(const bship_rules *rules, int32_t ship,
                                         int32_t orientation, int32_t *columns, int32_t *rows,
                                         int32_t capacity);

/** The number of weapons. @since 1.1 */
BSHIP_API int32_t bship_rules_weapons(const bship_rules *rules);

/** A weapon's ::bship_weapon_kind, or ::BSHIP_NONE if there is no such weapon. @since 1.1 */
BSHIP_API int32_t bship_rules_weapon_kind(const bship_rules *rules, int32_t weapon);

/** Writes a weapon's name. Escape it as any text from a user. @since 1.1 */
BSHIP_API bship_status bship_rules_write_weapon_name(const bship_rules *rules, int32_t weapon,
                                                     char *buffer, size_t capacity, size_t *length);

/** The cell at a column and row counted from zero, or ::BSHIP_NONE off the board. @since 1.0 */
BSHIP_API int32_t bship_rules_cell(const bship_rules *rules, int32_t column, int32_t row);

/**
 * Reads a coordinate: `B4`, `b4`, `B 4`, `B-4` or `4B`, in the rules' labels.
 * @retval BSHIP_ERROR_SYNTAX     It is not a coordinate.
 * @retval BSHIP_ERROR_ALPHABET   Its letter is from another alphabet.
 * @retval BSHIP_ERROR_OFF_BOARD  There is no such cell.
 * @since 1.0
 */
BSHIP_API bship_status bship_rules_read_cell(const bship_rules *rules, const char *text,
                                             size_t text_length, int32_t *cell, bship_error *error);

/**
 * Writes a coordinate, in at most ::BSHIP_MAX_CELL_TEXT bytes.
 * @retval BSHIP_ERROR_OFF_BOARD  There is no such cell.
 * @since 1.0
 */
BSHIP_API bship_status bship_rules_write_cell(const bship_rules *rules, int32_t cell, char *buffer,
                                              size_t capacity, size_t *length);

/**
 * Writes the letter of a column, or under ::BSHIP_LETTERS_ROWS of a row, in at most
 * ::BSHIP_MAX_CELL_TEXT bytes.
 * @since 1.0
 */
BSHIP_API bship_status bship_rules_write_label(const bship_rules *rules, int32_t column,
                                               char *buffer, size_t capacity, size_t *length);

/** @} */

/**
 * @defgroup fleet Fleets
 * A layout being edited, which may be incomplete or illegal.
 *
 * Ships keep their index in the rules. One that was drawn or read, and that the rules do not list,
 * is a *stray*. Mines are placed as ships of one cell are, and are numbered on from the last ship;
 * strays are numbered on from those.
 * @{
 */

/** One side's ships. */
typedef struct bship_fleet bship_fleet;

/** How a fleet can be illegal. A probe adds these together. */
enum bship_violation_kind {
    BSHIP_VIOLATION_OFF_BOARD = 1,      /**< A ship runs off the board. */
    BSHIP_VIOLATION_OVERLAP = 2,        /**< Two ships share a cell. */
    BSHIP_VIOLATION_SIDE_CONTACT = 4,   /**< Two ships lie side by side. */
    BSHIP_VIOLATION_CORNER_CONTACT = 8, /**< Two ships meet at a corner. */
    BSHIP_VIOLATION_WRONG_SHAPE = 16,   /**< A stray has a shape that the rules do not allow it. */
    BSHIP_VIOLATION_MISSING_SHIP = 32,  /**< A ship is not on the board. */
    BSHIP_VIOLATION_EXTRA_SHIP = 64,    /**< A stray is one ship too many of its shape. */
    BSHIP_VIOLATION_ON_LAND = 128       /**< A ship lies on land. */
};

/** Makes a fleet with no ship down. @since 1.0 */
BSHIP_API bship_status bship_fleet_new(const bship_rules *rules, bship_fleet **fleet);

/** Makes an independent copy. @since 1.0 */
BSHIP_API bship_status bship_fleet_copy(const bship_fleet *fleet, bship_fleet **copy);

/** Lifts every ship, and drops the strays. @since 1.0 */
BSHIP_API bship_status bship_fleet_reset(bship_fleet *fleet);

/** Frees a fleet. @since 1.0 */
BSHIP_API void bship_fleet_free(bship_fleet *fleet);

/**
 * Puts a ship down, or moves it, legally or not.
 *
 * `column` and `row` are its anchor (see bship_rules_shape()), from −99 to 99.
 * @since 1.0
 */
BSHIP_API bship_status bship_fleet_place(bship_fleet *fleet, int32_t ship, int32_t orientation,
                                         int32_t column, int32_t row);

/**
 * Puts a ship down by its cells, as a server receives it from a client.
 *
 * `ship` may be ::BSHIP_NONE for the first lifted ship of that shape. Cells that suit no such ship
 * become a stray.
 * @retval BSHIP_ERROR_OFF_BOARD  There is no such cell.
 * @retval BSHIP_ERROR_REPEATED   A cell is named twice.
 * @retval BSHIP_ERROR_TOO_LARGE  There are ::BSHIP_MAX_STRAYS already.
 * @since 1.0
 */
BSHIP_API bship_status bship_fleet_draw(bship_fleet *fleet, int32_t ship, const int32_t *cells,
                                        int32_t count);

/**
 * Gives a ship its next orientation, keeping its anchor.
 * @retval BSHIP_ERROR_NOT_PLACED  The ship is lifted.
 * @since 1.0
 */
BSHIP_API bship_status bship_fleet_turn(bship_fleet *fleet, int32_t ship);

/**
 * Gives a ship the next orientation in which it may go anywhere, at the nearest place where it may.
 * @retval BSHIP_ERROR_NOT_PLACED    The ship is lifted.
 * @retval BSHIP_ERROR_DOES_NOT_FIT  It may go nowhere in any other orientation.
 * @since 1.1
 */
BSHIP_API bship_status bship_fleet_turn_to_fit(bship_fleet *fleet, int32_t ship);

/** Takes a ship off the board, or drops a stray. @since 1.0 */
BSHIP_API bship_status bship_fleet_lift(bship_fleet *fleet, int32_t ship);

/**
 * Says where a ship lies. Each output may be NULL.
 * @retval BSHIP_ERROR_NOT_PLACED  The ship is lifted.
 * @since 1.0
 */
BSHIP_API bship_status bship_fleet_position(const bship_fleet *fleet, int32_t ship,
                                            int32_t *orientation, int32_t *column, int32_t *row);

/**
 * Says what a ship would violate if it were moved to a position: a sum of ::bship_violation_kind,
 * which is 0 if it may go there.
 * @since 1.0
 */
BSHIP_API bship_status bship_fleet_probe(const bship_fleet *fleet, int32_t ship,
                                         int32_t orientation, int32_t column, int32_t row,
                                         int32_t *violations);

/** Lists every anchor cell to which a ship may go in one orientation. @since 1.0 */
BSHIP_API bship_status bship_fleet_berths(const bship_fleet *fleet, int32_t ship,
                                          int32_t orientation, int32_t *anchors, int32_t capacity,
                                          int32_t *count);

/**
 * Puts down the ships that are lifted, at random. Every completion is equally likely, unless there
 * is no exact way within the default limits; see bship_dealer_is_exact().
 *
 * This makes a dealer and deals once; keep a ::bship_dealer to deal many.
 * @retval BSHIP_ERROR_ILLEGAL_FLEET  The ships that are down break a rule.
 * @retval BSHIP_ERROR_DOES_NOT_FIT   The fleet cannot be completed.
 * @retval BSHIP_ERROR_UNDECIDED      No completion was found, though there may be one.
 * @since 1.0
 */
BSHIP_API bship_status bship_fleet_fill(bship_fleet *fleet, uint64_t seed);

/**
 * Says whether a game can be played with a fleet. ::bship_legality says why not.
 * @retval BSHIP_ERROR_ILLEGAL_FLEET  It is incomplete, or breaks a rule.
 * @retval BSHIP_ERROR_AMBIGUOUS      It is legal, but was read from a grid of touching ships that
 *                                    can be split in several ways.
 * @since 1.0
 */
BSHIP_API bship_status bship_fleet_check(const bship_fleet *fleet);

/**
 * Fills `states` with a ::bship_cell_state a cell, and `ships` (optional) with the index of the
 * ship there, or ::BSHIP_NONE. Strays show as intact cells of no ship.
 * @since 1.0
 */
BSHIP_API bship_status bship_fleet_view(const bship_fleet *fleet, uint8_t *states, int8_t *ships,
                                        int32_t capacity);

/**
 * Replaces a fleet with one typed as a grid or a list. An illegal fleet is still read.
 *
 * With a NULL `offset` the text must hold one fleet. Otherwise the next fleet is read from byte
 * `*offset`, at first 0, which then moves past it; pass the real length, or each call measures it.
 * @retval BSHIP_ERROR_UNDECIDED  The touching ships of a grid are too tangled to split.
 * @retval BSHIP_ERROR_EMPTY      There is no fleet, or no more.
 * @retval BSHIP_ERROR_SYNTAX     Or another status for text, with its line and column.
 * @since 1.0
 */
BSHIP_API bship_status bship_fleet_read(bship_fleet *fleet, const char *text, size_t text_length,
                                        size_t *offset, bship_error *error);

/**
 * bship_fleet_read() in a ::bship_grammar, which also says what was passed over.
 *
 * With an `*offset` past 0 it adds to the `remarks` that the last call left.
 * @since 1.1
 */
BSHIP_API bship_status bship_fleet_read_as(bship_fleet *fleet, int32_t grammar, const char *text,
                                           size_t text_length, size_t *offset,
                                           bship_remarks *remarks, bship_error *error);

/**
 * Writes a fleet in a ::bship_format.
 *
 * The list of a legal fleet is its canonical text: fleets that play alike write the same bytes, in
 * every release, so a host can hash it, with a secret salt, to commit to it.
 * @retval BSHIP_ERROR_AMBIGUOUS  A list is wanted of ships that cannot be told apart.
 * @since 1.0
 */
BSHIP_API bship_status bship_fleet_write(const bship_fleet *fleet, int32_t format, char *buffer,
                                         size_t capacity, size_t *length);

/** @} */

/**
 * @defgroup legality Legality
 * Everything that is wrong with a fleet.
 * @{
 */

/** The violations of a fleet, as it was when this was made. */
typedef struct bship_legality bship_legality;

/** One fault of one ship, or between two. Of a pair's faults only the worst is listed. */
typedef struct bship_violation {
    uint32_t struct_size; /**< `sizeof(bship_violation)`. */
    int32_t kind;         /**< A ::bship_violation_kind. */
    int32_t ship;         /**< The ship, or stray, at fault. */
    int32_t other;        /**< The one that it meets, or ::BSHIP_NONE. */
    char reason[32];      /**< Its sentence, for programs: see @ref messages. @since 1.1 */
    char arguments[512];  /**< What that says of this case, a line each. @since 1.1 */
} bship_violation;

/** Lists the violations of a fleet. @since 1.0 */
BSHIP_API bship_status bship_legality_new(const bship_fleet *fleet, bship_legality **legality);

/** Frees the list. @since 1.0 */
BSHIP_API void bship_legality_free(bship_legality *legality);

/** The number of violations: 0 for a legal fleet. @since 1.0 */
BSHIP_API int32_t bship_legality_violations(const bship_legality *legality);

/** Gives one violation. @since 1.0 */
BSHIP_API bship_status bship_legality_violation(const bship_legality *legality, int32_t index,
                                                bship_violation *violation);

/** Lists a violation's cells: where two ships meet, or all of one ship on the board. @since 1.0 */
BSHIP_API bship_status bship_legality_cells(const bship_legality *legality, int32_t index,
                                            int32_t *cells, int32_t capacity, int32_t *count);

/** Writes a violation as a sentence in English. @since 1.0 */
BSHIP_API bship_status bship_legality_write(const bship_legality *legality, int32_t index,
                                            char *buffer, size_t capacity, size_t *length);

/** @} */

/**
 * @defgroup chart Charts
 * What a shooter knows: the replies so far.
 *
 * Replies are taken on trust. bship_chart_check() says whether any fleet could have given them.
 * @{
 */

/** One shooter's knowledge of the other side's board. */
typedef struct bship_chart bship_chart;

/** The answers to a shot. */
enum bship_reply_kind {
    BSHIP_REPLY_PENDING = 0, /**< Called, and not yet answered. */
    BSHIP_REPLY_MISS = 1,    /**< Water. */
    BSHIP_REPLY_HIT = 2,     /**< A ship. */
    BSHIP_REPLY_SUNK = 3,    /**< A ship's last cell. The winning reply is always this. */
    BSHIP_REPLY_MINE = 4,    /**< A mine. */
    BSHIP_REPLY_BLIND = 5,   /**< Not told for this cell: the last of its call has the `count`. */
    BSHIP_REPLY_SEEN = 6,    /**< To a ::BSHIP_WEAPON_SHOW: a ship. */
    BSHIP_REPLY_CLEAR = 7,   /**< To the same: no ship. */
    BSHIP_REPLY_LAUNCH = 8,  /**< No reply, but the event before those of a weapon's cells. */
    BSHIP_REPLY_PASS = 9     /**< No reply, but the event of a turn that was passed. */
};

/**
 * A shot and its answer, holding only what ::BSHIP_RULE_REVEAL tells.
 *
 * On input, fields that the rules do not tell are ignored. Where ships cannot lie side by side the
 * wreck follows from the hits, so `size` and `wreck_count` may be left 0.
 */
typedef struct bship_reply {
    uint32_t struct_size; /**< `sizeof(bship_reply)`. */
    int32_t cell;         /**< The cell fired at. */
    int32_t kind;         /**< A ::bship_reply_kind. */
    int32_t ship;         /**< The ship hit, under ::BSHIP_REVEAL_SHIP; else ::BSHIP_NONE. */
    int32_t size;         /**< The size of the ship sunk, where that is told; else 0. */
    int32_t wreck_count;  /**< Cells in `wreck`: `size` under ::BSHIP_REVEAL_WRECK; else 0. */
    int32_t wreck[26];    /**< The cells of the ship sunk. */
    int32_t count;        /**< On the last cell of a blind salvo or a scan; else 0. @since 1.1 */
} bship_reply;

/**
 * One use of a weapon. The middle cell of its picture, or that above and left of the middle, lies
 * on `cell`. A torpedo runs along the line through `cell`: rightwards in orientation 0.
 * @since 1.1
 */
typedef struct bship_launch {
    uint32_t struct_size; /**< `sizeof(bship_launch)`. */
    int32_t weapon;       /**< Its index in the rules. */
    int32_t cell;         /**< Any cell of the board, land included. */
    int32_t orientation;  /**< Quarter turns clockwise, 0 to 3. */
} bship_launch;

/** Makes a chart with no shots. @since 1.0 */
BSHIP_API bship_status bship_chart_new(const bship_rules *rules, bship_chart **chart);

/** Makes an independent copy. @since 1.0 */
BSHIP_API bship_status bship_chart_copy(const bship_chart *chart, bship_chart **copy);

/** Forgets every shot. @since 1.0 */
BSHIP_API bship_status bship_chart_reset(bship_chart *chart);

/** Frees a chart. @since 1.0 */
BSHIP_API void bship_chart_free(bship_chart *chart);

/** Gives the chart's rules, which the caller frees. @since 1.0 */
BSHIP_API bship_status bship_chart_rules(const bship_chart *chart, bship_rules **rules);

/**
 * Announces a salvo, so that no border is marked until each of its cells has been recorded.
 * @retval BSHIP_ERROR_OFF_BOARD    There is no such cell.
 * @retval BSHIP_ERROR_REPEATED     A cell is named twice, or is a repeat that is not allowed.
 * @retval BSHIP_ERROR_SALVO        The rules allow no salvo of that size.
 * @retval BSHIP_ERROR_OUT_OF_TURN  The last salvo is not fully answered.
 * @retval BSHIP_ERROR_GAME_OVER    Every ship has sunk.
 * @since 1.0
 */
BSHIP_API bship_status bship_chart_call_salvo(bship_chart *chart, const int32_t *cells,
                                              int32_t count);

/**
 * Announces a launch. Each cell that it touches is then recorded in turn, as those of a salvo are.
 * @retval BSHIP_ERROR_UNKNOWN_NAME  There is no such weapon.
 * @retval BSHIP_ERROR_SPENT         It has no uses left.
 * @retval BSHIP_ERROR_OFF_BOARD     There is no such cell.
 * @retval BSHIP_ERROR_EMPTY         It would touch no cell.
 * @retval BSHIP_ERROR_TOO_LARGE     It scans, and the chart has ::BSHIP_MAX_CLUES.
 * @retval BSHIP_ERROR_OUT_OF_TURN   Or ::BSHIP_ERROR_GAME_OVER, as bship_chart_call_salvo().
 * @since 1.1
 */
BSHIP_API bship_status bship_chart_launch(bship_chart *chart, const bship_launch *launch);

/** Lists, in order, the cells that a launch would touch if a torpedo met nothing. @since 1.1 */
BSHIP_API bship_status bship_chart_preview(const bship_chart *chart, const bship_launch *launch,
                                           int32_t *cells, int32_t capacity, int32_t *count);

/** How many more times a weapon may be launched; 0 if there is no such weapon. @since 1.1 */
BSHIP_API int32_t bship_chart_uses_left(const bship_chart *chart, int32_t weapon);

/** The cell of the open salvo or launch whose reply is due next, or ::BSHIP_NONE. @since 1.1 */
BSHIP_API int32_t bship_chart_pending(const bship_chart *chart);

/**
 * Adds a clue: of these cells, at least `least` and at most `most` hold a ship.
 * @retval BSHIP_ERROR_CONFLICT     No number is both; or there are fewer cells than `least`.
 * @retval BSHIP_ERROR_OFF_BOARD    There is no such cell.
 * @retval BSHIP_ERROR_REPEATED     A cell is named twice.
 * @retval BSHIP_ERROR_OUT_OF_TURN  A reply is due.
 * @retval BSHIP_ERROR_TOO_LARGE    The chart has ::BSHIP_MAX_CLUES.
 * @since 1.1
 */
BSHIP_API bship_status bship_chart_add_clue(bship_chart *chart, const int32_t *cells, int32_t count,
                                            int32_t least, int32_t most);

/** The number of clues: those added, blind salvoes, and scans that only count. @since 1.1 */
BSHIP_API int32_t bship_chart_clues(const bship_chart *chart);

/** Gives one of those clues; they are in the order learned. @since 1.1 */
BSHIP_API bship_status bship_chart_clue(const bship_chart *chart, int32_t index, int32_t *cells,
                                        int32_t capacity, int32_t *count, int32_t *least,
                                        int32_t *most);

/**
 * Records a reply. A repeat that the rules allow is logged, but teaches nothing.
 * @retval BSHIP_ERROR_OFF_BOARD  There is no such cell.
 * @retval BSHIP_ERROR_REPEATED   The cell is not unknown, and the rules refuse repeats.
 * @retval BSHIP_ERROR_SALVO      The cell is not in the salvo that was called.
 * @retval BSHIP_ERROR_REPLY      The reply lacks what the rules tell, or is not one of theirs.
 * @retval BSHIP_ERROR_GAME_OVER  Every ship has sunk.
 * @since 1.0
 */
BSHIP_API bship_status bship_chart_record(bship_chart *chart, const bship_reply *reply);

/** The number of shots that count: wasted repeats do, and echoes do not. @since 1.0 */
BSHIP_API int32_t bship_chart_shots(const bship_chart *chart);

/** The number of replies held: one for each cell fired at while it was unknown. @since 1.0 */
BSHIP_API int32_t bship_chart_replies(const bship_chart *chart);

/** Gives one of those replies; they are in the order heard. @since 1.0 */
BSHIP_API bship_status bship_chart_reply(const bship_chart *chart, int32_t index,
                                         bship_reply *reply);

/** The number of ships not known to have sunk: 0 once the shooter has won. @since 1.0 */
BSHIP_API int32_t bship_chart_afloat(const bship_chart *chart);

/**
 * 1 if a ship can be crossed off, else 0.
 *
 * Unless replies name ships, those of one shape are crossed off in order. Where replies leave the
 * shape in doubt, none is.
 * @since 1.0
 */
BSHIP_API int32_t bship_chart_is_sunk(const bship_chart *chart, int32_t ship);

/**
 * 1 if the wreck for which a ship was crossed off is known to be that very ship, else 0.
 *
 * It is when replies name ships, or when no other ship has its shape. Name a wreck only then.
 * @since 1.1
 */
BSHIP_API int32_t bship_chart_is_identified(const bship_chart *chart, int32_t ship);

/**
 * Says where the wreck lies for which a ship was crossed off, as bship_fleet_position() does.
 * @retval BSHIP_ERROR_HIDDEN  It has not been crossed off, or not all of its cells are known.
 * @since 1.1
 */
BSHIP_API bship_status bship_chart_wreck_position(const bship_chart *chart, int32_t ship,
                                                  int32_t *orientation, int32_t *column,
                                                  int32_t *row);

/**
 * Fills `states` with a ::bship_cell_state a cell, and `ships` (optional) with the ship named or
 * crossed off there, or ::BSHIP_NONE.
 *
 * Where replies do not show a wreck, the cells that every explanation of its sinking shares are
 * shown as sunk.
 * @since 1.0
 */
BSHIP_API bship_status bship_chart_view(const bship_chart *chart, uint8_t *states, int8_t *ships,
                                        int32_t capacity);

/**
 * Says whether any legal fleet could have given a chart's replies.
 * @retval BSHIP_ERROR_IMPOSSIBLE    None could. `error` has the first reply that made it so.
 * @retval BSHIP_ERROR_DOES_NOT_FIT  The rules have no layout at all.
 * @retval BSHIP_ERROR_UNDECIDED     The search reached its limits.
 * @since 1.0
 */
BSHIP_API bship_status bship_chart_check(const bship_chart *chart, const bship_limits *limits,
                                         bship_error *error);

/**
 * Replaces each of `fleets` with a different layout that fits a chart, until there are no more.
 * `count` gets how many there were, so asking for two says whether a puzzle's solution is unique.
 * @retval BSHIP_ERROR_UNDECIDED  The search reached its limits first, with `count` found.
 * @since 1.1
 */
BSHIP_API bship_status bship_chart_layouts(const bship_chart *chart, const bship_limits *limits,
                                           bship_fleet *const *fleets, int32_t capacity,
                                           int32_t *count);

/**
 * Replaces a chart with one typed as shots or as a grid.
 *
 * An empty text, or the header of a table alone, is the empty board.
 * @retval BSHIP_ERROR_AMBIGUOUS   The wrecks in a grid cannot be told apart.
 * @retval BSHIP_ERROR_IMPOSSIBLE  No replies could have drawn the grid.
 * @retval BSHIP_ERROR_SYNTAX      Or another status for text, with its line and column.
 * @since 1.0
 */
BSHIP_API bship_status bship_chart_read(bship_chart *chart, const char *text, size_t text_length,
                                        bship_error *error);

/** bship_chart_read() in a ::bship_grammar, which also says what was passed over. @since 1.1 */
BSHIP_API bship_status bship_chart_read_as(bship_chart *chart, int32_t grammar, const char *text,
                                           size_t text_length, bship_remarks *remarks,
                                           bship_error *error);

/**
 * Writes a chart in a ::bship_format. Only the list keeps the order of replies.
 * @retval BSHIP_ERROR_AMBIGUOUS  A grid is wanted, and there is a clue, or a wreck in doubt.
 * @since 1.0
 */
BSHIP_API bship_status bship_chart_write(const bship_chart *chart, int32_t format, char *buffer,
                                         size_t capacity, size_t *length);

/** @} */

/**
 * @defgroup dealer Dealers
 * Random fleets, every layout as likely as any other.
 *
 * Each constructor fails with ::BSHIP_ERROR_UNDECIDED if it reaches its limits without finding a
 * layout or proving that there is none. Once made, a dealer always deals.
 * @{
 */

/** An immutable source of fleets, which threads may share. */
typedef struct bship_dealer bship_dealer;

/**
 * Makes a dealer of whole fleets.
 * @retval BSHIP_ERROR_DOES_NOT_FIT  The rules have no layout.
 * @since 1.0
 */
BSHIP_API bship_status bship_dealer_new(const bship_rules *rules, const bship_limits *limits,
                                        bship_dealer **dealer);

/**
 * Makes a dealer of the fleets that keep the ships already down in `fleet`.
 * @retval BSHIP_ERROR_ILLEGAL_FLEET  Those ships break a rule.
 * @retval BSHIP_ERROR_DOES_NOT_FIT   The fleet cannot be completed.
 * @since 1.0
 */
BSHIP_API bship_status bship_dealer_new_for_fleet(const bship_fleet *fleet,
                                                  const bship_limits *limits,
                                                  bship_dealer **dealer);

/**
 * Makes a dealer of the fleets that would have given a chart's replies, for bots that sample.
 * @retval BSHIP_ERROR_IMPOSSIBLE  There is none.
 * @since 1.0
 */
BSHIP_API bship_status bship_dealer_new_for_chart(const bship_chart *chart,
                                                  const bship_limits *limits,
                                                  bship_dealer **dealer);

/** Frees a dealer. @since 1.0 */
BSHIP_API void bship_dealer_free(bship_dealer *dealer);

/**
 * 1 if layouts are exactly uniform, as under every preset and wherever they can be counted.
 *
 * 0 if the board is too crowded for rejection sampling and too large to count within the limits.
 * Layouts then come from a Markov chain of fixed length. On the crowded boards that could check it,
 * no cell's chance was out by more than 0.03, or 0.13 where the fleet only just fits.
 * @since 1.0
 */
BSHIP_API int32_t bship_dealer_is_exact(const bship_dealer *dealer);

/** Replaces `fleet` with a random layout. Allocates nothing. @since 1.0 */
BSHIP_API bship_status bship_dealer_deal(const bship_dealer *dealer, uint64_t seed,
                                         bship_fleet *fleet);

/** @} */

/**
 * @defgroup odds Odds
 * Of all the layouts that fit a chart, how many cover each cell?
 * @{
 */

/** The odds of a chart, as it was when this was made. */
typedef struct bship_odds bship_odds;

/** What is proved about a cell. */
enum bship_certainty {
    BSHIP_CERTAIN_NEITHER = 0, /**< It may be either, as far as is proved. */
    BSHIP_CERTAIN_WATER = 1,   /**< No layout covers it. */
    BSHIP_CERTAIN_SHIP = 2     /**< Every layout covers it. */
};

/**
 * Counts the layouts that fit a chart: exactly if the limits allow, and otherwise as an unbiased
 * estimate that depends on `seed`.
 * @retval BSHIP_ERROR_IMPOSSIBLE    None fits. `error` has the first reply that made it so.
 * @retval BSHIP_ERROR_DOES_NOT_FIT  The rules have no layout at all.
 * @retval BSHIP_ERROR_UNDECIDED     The limits allow no estimate either.
 * @since 1.0
 */
BSHIP_API bship_status bship_odds_new(const bship_chart *chart, const bship_limits *limits,
                                      uint64_t seed, bship_odds **odds, bship_error *error);

/** Frees odds. @since 1.0 */
BSHIP_API void bship_odds_free(bship_odds *odds);

/** 1 if every figure is exact, 0 if they are estimates. @since 1.0 */
BSHIP_API int32_t bship_odds_is_exact(const bship_odds *odds);

/** The number of layouts, to the precision of a double. @since 1.0 */
BSHIP_API double bship_odds_layouts(const bship_odds *odds);

/** The standard error of the number of layouts, as a fraction of it; 0 if exact. @since 1.0 */
BSHIP_API double bship_odds_layouts_error(const bship_odds *odds);

/** The largest standard error of any cell's probability; 0 if exact. @since 1.0 */
BSHIP_API double bship_odds_cells_error(const bship_odds *odds);

/**
 * Writes, in decimal digits, the number of layouts that cover `cell`; or of all layouts, if `cell`
 * is ::BSHIP_NONE.
 * @since 1.0
 */
BSHIP_API bship_status bship_odds_write_count(const bship_odds *odds, int32_t cell, char *buffer,
                                              size_t capacity, size_t *length);

/**
 * Fills `probabilities` with the chance, for each cell, that a ship of the same shape as `ship`
 * covers it; or that any ship does, if `ship` is ::BSHIP_NONE.
 * @since 1.0
 */
BSHIP_API bship_status bship_odds_view(const bship_odds *odds, int32_t ship, double *probabilities,
                                       int32_t capacity);

/** A cell's ::bship_certainty. An estimate claims only what it can prove. @since 1.0 */
BSHIP_API int32_t bship_odds_certainty(const bship_odds *odds, int32_t cell);

/** The likeliest unknown cell, the first among equals; ::BSHIP_NONE after a win. @since 1.0 */
BSHIP_API int32_t bship_odds_best(const bship_odds *odds);

/** @} */

/**
 * @defgroup strategy Strategies
 * Computer players, built in or your own. A strategy sees a chart, never a board or a game.
 * @{
 */

/** A player. */
typedef struct bship_strategy bship_strategy;

/** The settings of `master`. Other strategies accept and ignore them. */
enum bship_option {
    BSHIP_OPTION_EFFORT = 0, /**< Work a move, from 1 to 1000000; the default, 100, fits a frame. */
    BSHIP_OPTION_SKILL = 1,  /**< From 0, which plays as `random`, to 100, the default. */
    /**
     * From 0, which expects uniformly random fleets, to 100, the default, which guards against
     * fleets that are placed to beat it. @since 1.1
     */
    BSHIP_OPTION_WARINESS = 2
};

/**
 * A strategy of your own. Only `aim` is required.
 *
 * A callback returns ::BSHIP_OK, or anything else to fail. The handles that it is given are lent
 * for the call: it must not keep or free them. Each `seed` is derived one-way from the host's.
 */
typedef struct bship_plugin {
    size_t struct_size; /**< `sizeof(bship_plugin)`. */

    /** Fills `cells` with `count` different unknown cells. `seed` differs from move to move. */
    bship_status (*aim)(void *user, const bship_chart *chart, uint64_t seed, int32_t *cells,
                        int32_t count);

    /** Lays out the empty `fleet`. Without this, fleets are uniformly random. */
    bship_status (*place)(void *user, uint64_t seed, bship_fleet *fleet);

    /** Studies a finished game; see bship_strategy_learn(). */
    bship_status (*learn)(void *user, const bship_chart *own_shots, const bship_chart *their_shots,
                          const bship_fleet *their_fleet);

    /** Forgets all that was learned. */
    void (*forget)(void *user);

    /** Frees `user`, when the strategy is freed. */
    void (*destroy)(void *user);

    /** Fills in `launch` to use a weapon instead of firing, or leaves it alone. @since 1.1 */
    bship_status (*arm)(void *user, const bship_chart *chart, uint64_t seed, bship_launch *launch);
} bship_plugin;

/** The name of a built-in strategy, or NULL past the last. The string is static. @since 1.0 */
BSHIP_API const char *bship_strategy_name(int32_t index);

/**
 * Makes `random`, `easy`, `hard`, `checkerboard`, `expert` or `master`.
 * @retval BSHIP_ERROR_UNKNOWN_NAME  bship_strategy_name() does not list it.
 * @since 1.0
 */
BSHIP_API bship_status bship_strategy_new(const bship_rules *rules, const char *name,
                                          size_t name_length, bship_strategy **strategy);

/** Makes a strategy from a table, which is copied. Failure does not call `destroy`. @since 1.0 */
BSHIP_API bship_status bship_strategy_new_plugin(const bship_rules *rules,
                                                 const bship_plugin *plugin, void *user,
                                                 bship_strategy **strategy);

/** Frees a strategy. @since 1.0 */
BSHIP_API void bship_strategy_free(bship_strategy *strategy);

/** Sets one ::bship_option. @since 1.0 */
BSHIP_API bship_status bship_strategy_set(bship_strategy *strategy, int32_t option, int32_t value);

/**
 * Chooses `count` cells to fire at; `count` is 1 outside a salvo.
 *
 * The choice depends only on the chart, the seed, the options and what has been learned. One seed
 * serves a whole game.
 * @retval BSHIP_ERROR_GAME_OVER  Every ship has sunk.
 * @retval BSHIP_ERROR_EMPTY      There are not that many unknown cells.
 * @retval BSHIP_ERROR_STRATEGY   A plug-in failed, or its cells are not unknown and different.
 * @since 1.0
 */
BSHIP_API bship_status bship_strategy_aim(bship_strategy *strategy, const bship_chart *chart,
                                          uint64_t seed, int32_t *cells, int32_t count);

/**
 * Chooses whether to use a weapon instead of firing. If not, `launch->weapon` is ::BSHIP_NONE.
 * @retval BSHIP_ERROR_GAME_OVER  Every ship has sunk.
 * @retval BSHIP_ERROR_STRATEGY   A plug-in failed, or chose a launch that cannot be made.
 * @since 1.1
 */
BSHIP_API bship_status bship_strategy_arm(bship_strategy *strategy, const bship_chart *chart,
                                          uint64_t seed, bship_launch *launch);

/**
 * Replaces `fleet` with the strategy's choice of layout.
 * @retval BSHIP_ERROR_STRATEGY      A plug-in failed, or made an illegal fleet.
 * @retval BSHIP_ERROR_DOES_NOT_FIT  Or ::BSHIP_ERROR_UNDECIDED, as bship_dealer_new().
 * @since 1.0
 */
BSHIP_API bship_status bship_strategy_place(bship_strategy *strategy, uint64_t seed,
                                            bship_fleet *fleet);

/**
 * Shows a strategy a finished game: its own shots, the opponent's shots, and the opponent's fleet,
 * which is NULL if it was not shown.
 * @retval BSHIP_ERROR_ILLEGAL_FLEET  The fleet is not legal.
 * @retval BSHIP_ERROR_STRATEGY       A plug-in failed.
 * @since 1.0
 */
BSHIP_API bship_status bship_strategy_learn(bship_strategy *strategy, const bship_chart *own_shots,
                                            const bship_chart *their_shots,
                                            const bship_fleet *their_fleet);

/** Forgets all that was learned. @since 1.0 */
BSHIP_API bship_status bship_strategy_forget(bship_strategy *strategy);

/** Writes what `master` has learned, as versioned text. Others write nothing. @since 1.0 */
BSHIP_API bship_status bship_strategy_write(const bship_strategy *strategy, char *buffer,
                                            size_t capacity, size_t *length);

/**
 * Replaces what a strategy has learned with what bship_strategy_write() wrote.
 * @retval BSHIP_ERROR_OTHER_RULES  It was learned with another board or fleet.
 * @retval BSHIP_ERROR_SYNTAX       Or another status for text, with its line and column.
 * @since 1.0
 */
BSHIP_API bship_status bship_strategy_read(bship_strategy *strategy, const char *text,
                                           size_t text_length, bship_error *error);

/** @} */

/**
 * @defgroup board Boards
 * One fleet under fire: shot resolution without turns.
 * @{
 */

/** A legal fleet, and the shots that it has taken. */
typedef struct bship_board bship_board;

/**
 * Makes a board from a fleet, which is copied.
 * @retval BSHIP_ERROR_ILLEGAL_FLEET  Or ::BSHIP_ERROR_AMBIGUOUS, as bship_fleet_check().
 * @since 1.0
 */
BSHIP_API bship_status bship_board_new(const bship_fleet *fleet, bship_board **board);

/** Makes an independent copy. @since 1.0 */
BSHIP_API bship_status bship_board_copy(const bship_board *board, bship_board **copy);

/** Starts again with a fleet. Fails as bship_board_new(), and allocates nothing. @since 1.0 */
BSHIP_API bship_status bship_board_reset(bship_board *board, const bship_fleet *fleet);

/** Frees a board. @since 1.0 */
BSHIP_API void bship_board_free(bship_board *board);

/**
 * Judges a salvo whole. Its cells are then fired one by one, and borders are marked after the last.
 *
 * Fails as bship_chart_call_salvo().
 * @since 1.0
 */
BSHIP_API bship_status bship_board_call_salvo(bship_board *board, const int32_t *cells,
                                              int32_t count);

/**
 * Judges a launch, as bship_chart_launch() does. bship_board_fire() then answers each of its cells
 * in turn, scanned or fired at, until bship_board_pending() has none.
 * @since 1.1
 */
BSHIP_API bship_status bship_board_launch(bship_board *board, const bship_launch *launch);

/** As bship_chart_pending(). @since 1.1 */
BSHIP_API int32_t bship_board_pending(const bship_board *board);

/**
 * Fires at a cell and says what happened. The reply is safe to send to the shooter.
 * @retval BSHIP_ERROR_OFF_BOARD  There is no such cell.
 * @retval BSHIP_ERROR_REPEATED   The cell is not unknown, and the rules refuse repeats.
 * @retval BSHIP_ERROR_SALVO      The cell is not in the salvo that was called.
 * @retval BSHIP_ERROR_GAME_OVER  Every ship has sunk.
 * @since 1.0
 */
BSHIP_API bship_status bship_board_fire(bship_board *board, int32_t cell, bship_reply *reply);

/** The number of ships afloat. Under ::BSHIP_REVEAL_HIT this is the owner's secret. @since 1.0 */
BSHIP_API int32_t bship_board_afloat(const bship_board *board);

/** Fills a view, as bship_chart_view() does, for the board's owner: every ship shows. @since 1.0 */
BSHIP_API bship_status bship_board_view(const bship_board *board, uint8_t *states, int8_t *ships,
                                        int32_t capacity);

/** @} */

/**
 * @defgroup game Games
 * Two sides, numbered 0 and 1, taking turns.
 *
 * A shot at a known fleet is answered at once. A shot at an unknown one waits for
 * bship_game_answer(), whose reply is taken on trust.
 * @{
 */

/** A game, with every shot so far. */
typedef struct bship_game bship_game;

/** Who is looking. Once the game is over, everyone sees every known fleet. */
enum bship_viewer {
    BSHIP_VIEWER_SIDE_0 = 0, /**< Side 0, who sees its own fleet. */
    BSHIP_VIEWER_SIDE_1 = 1, /**< Side 1, likewise. */
    BSHIP_VIEWER_PUBLIC = 2, /**< A spectator, who sees neither. */
    BSHIP_VIEWER_HOST = 3    /**< The host, who sees both. */
};

/** How a game ended. */
enum bship_outcome {
    BSHIP_OUTCOME_PLAYING = 0,  /**< It has not. */
    BSHIP_OUTCOME_SUNK = 1,     /**< The loser's last ship sank. */
    BSHIP_OUTCOME_RESIGNED = 2, /**< The loser resigned. */
    BSHIP_OUTCOME_FORFEIT = 3,  /**< The loser forfeited. */
    BSHIP_OUTCOME_DRAW = 4      /**< The sides agreed a draw, or each sank the other. */
};

/** One shot of a game, for renderers. It holds nothing that either side may not know. */
typedef struct bship_event {
    uint32_t struct_size; /**< `sizeof(bship_event)`. */
    int32_t side;         /**< Who fired. */
    int32_t cell;         /**< At which cell. */
    int32_t kind;         /**< A ::bship_reply_kind. */
    int32_t ship;         /**< As in ::bship_reply. */
    int32_t size;         /**< As in ::bship_reply. */
    int32_t repeated;     /**< 1 if the cell was not unknown. */
    int32_t next;         /**< Who fires next: `side` within a salvo; ::BSHIP_NONE after a win. */
    int32_t weapon;       /**< The one that the call used, or ::BSHIP_NONE. @since 1.1 */
    int32_t orientation;  /**< That of its ::bship_launch; else 0. @since 1.1 */
    int32_t count;        /**< As in ::bship_reply. @since 1.1 */
} bship_event;

/**
 * Starts a game in which side `first` fires first. A fleet is copied, or NULL if it is unknown.
 * @retval BSHIP_ERROR_ILLEGAL_FLEET  Or ::BSHIP_ERROR_AMBIGUOUS, as bship_fleet_check().
 * @since 1.0
 */
BSHIP_API bship_status bship_game_new(const bship_rules *rules, const bship_fleet *fleet_0,
                                      const bship_fleet *fleet_1, int32_t first, bship_game **game);

/**
 * The same for sides that differ. Each has rules for its own waters: their size and land, the fleet
 * and mines that lie there with the fleet's guns, and the weapons that may be launched *at* them.
 *
 * A side's fleet is made under its own; its chart, and a strategy that aims for it, under the
 * other.
 * @retval BSHIP_ERROR_CONFLICT  The two rules differ in some other way.
 * @since 1.1
 */
BSHIP_API bship_status bship_game_new_uneven(const bship_rules *waters_0,
                                             const bship_rules *waters_1,
                                             const bship_fleet *fleet_0, const bship_fleet *fleet_1,
                                             int32_t first, bship_game **game);

/** Makes an independent copy. @since 1.0 */
BSHIP_API bship_status bship_game_copy(const bship_game *game, bship_game **copy);

/** Starts again, without notes. Fails as bship_game_new(), and allocates nothing. @since 1.0 */
BSHIP_API bship_status bship_game_reset(bship_game *game, const bship_fleet *fleet_0,
                                        const bship_fleet *fleet_1, int32_t first);

/** Frees a game. @since 1.0 */
BSHIP_API void bship_game_free(bship_game *game);

/** Gives the game's rules, or those of side 0's waters, which the caller frees. @since 1.0 */
BSHIP_API bship_status bship_game_rules(const bship_game *game, bship_rules **rules);

/** Gives the rules of the waters that `side` owns, which the caller frees. @since 1.1 */
BSHIP_API bship_status bship_game_waters(const bship_game *game, int32_t side, bship_rules **rules);

/** The side that fires next, or that awaits a reply; ::BSHIP_NONE at the end. @since 1.0 */
BSHIP_API int32_t bship_game_turn(const bship_game *game);

/** The number of shots that it must now call; 0 while a reply is due, or at the end. @since 1.0 */
BSHIP_API int32_t bship_game_shots_due(const bship_game *game);

/** The cell whose reply is due next, or ::BSHIP_NONE. @since 1.0 */
BSHIP_API int32_t bship_game_pending(const bship_game *game);

/** The game's ::bship_outcome. @since 1.0 */
BSHIP_API int32_t bship_game_outcome(const bship_game *game);

/** The side that won, or ::BSHIP_NONE. @since 1.0 */
BSHIP_API int32_t bship_game_winner(const bship_game *game);

/** The shots that `side` has fired, as bship_chart_shots() counts them. @since 1.0 */
BSHIP_API int32_t bship_game_shots(const bship_game *game, int32_t side);

/** The number of the ships of `side` that no reply has given as sunk. @since 1.0 */
BSHIP_API int32_t bship_game_afloat(const bship_game *game, int32_t side);

/**
 * Fires one shot for `side`. `kind` (optional) gets the ::bship_reply_kind.
 * @retval BSHIP_ERROR_OUT_OF_TURN  It is the other side's turn, or a reply is due.
 * @retval BSHIP_ERROR_OFF_BOARD    There is no such cell.
 * @retval BSHIP_ERROR_REPEATED     The cell is not unknown, and the rules refuse repeats.
 * @retval BSHIP_ERROR_SALVO        More shots than one are due.
 * @retval BSHIP_ERROR_GAME_OVER    The game has ended.
 * @retval BSHIP_ERROR_TOO_LARGE    The game holds ::BSHIP_MAX_EVENTS shots.
 * @since 1.0
 */
BSHIP_API bship_status bship_game_fire(bship_game *game, int32_t side, int32_t cell, int32_t *kind);

/**
 * Fires the bship_game_shots_due() under any rules, judged whole and answered in order. The events
 * say what happened. Cells after the winning one are dropped.
 *
 * Fails as bship_game_fire(); a cell named twice, or an echo in a salvo, is ::BSHIP_ERROR_REPEATED.
 * @since 1.0
 */
BSHIP_API bship_status bship_game_fire_salvo(bship_game *game, int32_t side, const int32_t *cells,
                                             int32_t count);

/**
 * Uses a weapon for `side`, in place of its shot or salvo. The events say what happened.
 *
 * Fails as bship_game_fire() and bship_chart_launch() do.
 * @since 1.1
 */
BSHIP_API bship_status bship_game_launch(bship_game *game, int32_t side,
                                         const bship_launch *launch);

/**
 * Ends the turn of `side` with no shot, as when its clock runs out.
 * @retval BSHIP_ERROR_OUT_OF_TURN  Or another failure of bship_game_fire().
 * @since 1.1
 */
BSHIP_API bship_status bship_game_pass(bship_game *game, int32_t side);

/**
 * Answers the shot at bship_game_pending(). A NULL `reply` takes the true one, from a fleet that
 * was shown after the shot was called.
 * @retval BSHIP_ERROR_OUT_OF_TURN  No reply is due, or not for that cell.
 * @retval BSHIP_ERROR_REPLY        As bship_chart_record().
 * @retval BSHIP_ERROR_HIDDEN       `reply` is NULL, and no legal fleet is known.
 * @retval BSHIP_ERROR_GAME_OVER    The game has ended.
 * @since 1.0
 */
BSHIP_API bship_status bship_game_answer(bship_game *game, const bship_reply *reply);

/**
 * Asks a strategy for the shots that are due, showing it only the chart of the side whose turn it
 * is. The game does not change. Fails as bship_strategy_aim().
 * @retval BSHIP_ERROR_OUT_OF_TURN  A reply is due.
 * @since 1.0
 */
BSHIP_API bship_status bship_game_aim(const bship_game *game, bship_strategy *strategy,
                                      uint64_t seed, int32_t *cells, int32_t capacity,
                                      int32_t *count);

/** The same for bship_strategy_arm(). Ask this first, and aim if no weapon is chosen. @since 1.1 */
BSHIP_API bship_status bship_game_arm(const bship_game *game, bship_strategy *strategy,
                                      uint64_t seed, bship_launch *launch);

/**
 * Ends a game by resignation or forfeit of `loser`, or by a draw, for which `loser` is ignored.
 * @retval BSHIP_ERROR_GAME_OVER  It has ended already.
 * @since 1.0
 */
BSHIP_API bship_status bship_game_end(bship_game *game, int32_t outcome, int32_t loser);

/**
 * Takes back bship_game_end(), or else the last shot, whole salvo, launch or pass.
 * @retval BSHIP_ERROR_EMPTY  There is nothing to take back.
 * @since 1.0
 */
BSHIP_API bship_status bship_game_undo(bship_game *game);

/**
 * Adds a copy of a fleet that was unknown. It is kept even if it is illegal or belies the replies,
 * so that an audit can say so; only a legal one answers shots.
 * @retval BSHIP_ERROR_FLEET_FIXED  The side has a fleet already.
 * @retval BSHIP_ERROR_AMBIGUOUS    As bship_fleet_check().
 * @since 1.0
 */
BSHIP_API bship_status bship_game_show_fleet(bship_game *game, int32_t side,
                                             const bship_fleet *fleet);

/**
 * Replaces `fleet` with the fleet of `side`.
 * @retval BSHIP_ERROR_HIDDEN  It is unknown, or not for this ::bship_viewer.
 * @since 1.0
 */
BSHIP_API bship_status bship_game_fleet(const bship_game *game, int32_t viewer, int32_t side,
                                        bship_fleet *fleet);

/**
 * Replaces `chart`, made under the rules of the other side's waters, with what the shots of `side`
 * have found. Allocates nothing, unless it has used a weapon or passed.
 * @since 1.0
 */
BSHIP_API bship_status bship_game_chart(const bship_game *game, int32_t side, bship_chart *chart);

/**
 * Fills a view of the waters of `side`: as bship_board_view() does if the ::bship_viewer may see a
 * legal fleet there, and otherwise as bship_chart_view() does.
 * @since 1.0
 */
BSHIP_API bship_status bship_game_view(const bship_game *game, int32_t viewer, int32_t side,
                                       uint8_t *states, int8_t *ships, int32_t capacity);

/**
 * The number of events: one for each shot called, repeats included; for each launch and each cell
 * that it scans; and for each pass.
 * @since 1.0
 */
BSHIP_API int32_t bship_game_events(const bship_game *game);

/** Gives one event. @since 1.0 */
BSHIP_API bship_status bship_game_event(const bship_game *game, int32_t index, bship_event *event);

/** Gives an event's reply in full, as a peer's bship_game_answer() takes it. @since 1.0 */
BSHIP_API bship_status bship_game_reply(const bship_game *game, int32_t index, bship_reply *reply);

/** Lists the cells that were newly marked after an event. @since 1.0 */
BSHIP_API bship_status bship_game_marks(const bship_game *game, int32_t index, int32_t *cells,
                                        int32_t capacity, int32_t *count);

/**
 * Keeps a line of the host's own in the game's records, or removes it if `value` is NULL.
 *
 * `audience` is the ::bship_viewer who, besides the host, is ever sent the note; a public one goes
 * to everyone. Keep seeds for ::BSHIP_VIEWER_HOST. A key is ASCII letters, digits, `-`, `_` and
 * `.`; a value is any text.
 * @retval BSHIP_ERROR_SYNTAX     The key holds something else.
 * @retval BSHIP_ERROR_ENCODING   The value is not UTF-8.
 * @retval BSHIP_ERROR_TOO_LARGE  The notes would pass ::BSHIP_MAX_NOTES.
 * @since 1.0
 */
BSHIP_API bship_status bship_game_set_note(bship_game *game, int32_t audience, const char *key,
                                           size_t key_length, const char *value,
                                           size_t value_length);

/**
 * Writes the value of a note.
 * @retval BSHIP_ERROR_UNKNOWN_NAME  There is no such note.
 * @since 1.0
 */
BSHIP_API bship_status bship_game_write_note(const bship_game *game, const char *key,
                                             size_t key_length, char *buffer, size_t capacity,
                                             size_t *length);

/** Writes a record that holds what a ::bship_viewer may know. A save is the host's. @since 1.0 */
BSHIP_API bship_status bship_game_write(const bship_game *game, int32_t viewer, char *buffer,
                                        size_t capacity, size_t *length);

/**
 * Makes a game from a record. False replies and illegal fleets load, for the audit.
 *
 * The game is played under the record's own rules. `like` (optional) lends its allocator, and is
 * shared if it equals them.
 * @retval BSHIP_ERROR_TRUNCATED      The record is cut short.
 * @retval BSHIP_ERROR_LATER_VERSION  A later release wrote it.
 * @retval BSHIP_ERROR_SYNTAX         Or another status for text or for a refused shot.
 * @since 1.0
 */
BSHIP_API bship_status bship_game_read(const bship_rules *like, const char *text,
                                       size_t text_length, bship_game **game, bship_error *error);

/** bship_game_read() in a ::bship_grammar, which also says what was passed over. @since 1.1 */
BSHIP_API bship_status bship_game_read_as(const bship_rules *like, int32_t grammar,
                                          const char *text, size_t text_length, bship_game **game,
                                          bship_remarks *remarks, bship_error *error);

/** @} */

/**
 * @defgroup audit Audits
 * Settling a match in which each side knew only its own fleet.
 * @{
 */

/** What is wrong with one record of a match, or between two. */
typedef struct bship_audit bship_audit;

/** What an audit can find. */
enum bship_finding_kind {
    BSHIP_FINDING_RECORDS_DIFFER = 0,   /**< The first event at which the records differ. */
    BSHIP_FINDING_FLEETS_DIFFER = 1,    /**< The records show different fleets for a side. */
    BSHIP_FINDING_ILLEGAL_FLEET = 2,    /**< A side showed an illegal fleet. */
    BSHIP_FINDING_FALSE_REPLY = 3,      /**< A side's first reply that its fleet belies. */
    BSHIP_FINDING_IMPOSSIBLE_REPLY = 4, /**< Its first reply that no legal fleet could give. */
    BSHIP_FINDING_UNDECIDED = 5         /**< The search for such a reply reached its limits. */
};

/** One thing that an audit found. */
typedef struct bship_finding {
    uint32_t struct_size; /**< `sizeof(bship_finding)`. */
    int32_t kind;         /**< A ::bship_finding_kind. */
    int32_t side;         /**< The side whose fleet or reply it is, or ::BSHIP_NONE. */
    int32_t event;        /**< The index of the event, or ::BSHIP_NONE. */
    char reason[32];      /**< Its sentence, for programs: see @ref messages. @since 1.1 */
    char arguments[512];  /**< What that says of this case, a line each. @since 1.1 */
} bship_finding;

/** Audits a game, with the other side's record of it if `other` is not NULL. @since 1.0 */
BSHIP_API bship_status bship_audit_new(const bship_game *game, const bship_game *other,
                                       const bship_limits *limits, bship_audit **audit);

/** Frees an audit. @since 1.0 */
BSHIP_API void bship_audit_free(bship_audit *audit);

/**
 * The number of findings. With none the match was honest if both fleets were shown; the replies of
 * a side that showed none were only found to be possible.
 * @since 1.0
 */
BSHIP_API int32_t bship_audit_findings(const bship_audit *audit);

/**
 * Gives one finding. Those about fleets come first, then those about events, earliest first.
 *
 * `truth` (optional) gets the true reply, for a false one; otherwise its kind is pending.
 * @since 1.0
 */
BSHIP_API bship_status bship_audit_finding(const bship_audit *audit, int32_t index,
                                           bship_finding *finding, bship_reply *truth);

/** Writes a finding as a sentence in English. @since 1.0 */
BSHIP_API bship_status bship_audit_write(const bship_audit *audit, int32_t index, char *buffer,
                                         size_t capacity, size_t *length);

/**
 * Makes the game from which to replay: every known fleet, and the shots before the first disputed
 * one, or before its salvo.
 * @since 1.0
 */
BSHIP_API bship_status bship_audit_replay(const bship_audit *audit, bship_game **game);

/** @} */

/**
 * @defgroup review Reviews
 * Each shot of one side, graded against the odds at the time.
 * @{
 */

/** The grades of one side's shots. */
typedef struct bship_review bship_review;

/** The usual mistakes. At full skill, `master` advises neither. */
enum bship_mistake {
    BSHIP_MISTAKE_NONE = 0,        /**< Neither. */
    BSHIP_MISTAKE_NO_CHANCE = 1,   /**< No ship could be there, and no salvo forced the shot. */
    BSHIP_MISTAKE_LEFT_WOUNDED = 2 /**< The call could not hit a wounded ship; once a salvo. */
};

/** One shot, graded. The shots of a salvo are graded on the odds before it. */
typedef struct bship_grade {
    uint32_t struct_size;    /**< `sizeof(bship_grade)`. */
    int32_t event;           /**< The index of the event in the game. */
    int32_t cell;            /**< The cell fired at. */
    int32_t best;            /**< The likeliest cell, leaving out earlier ones of the salvo. */
    int32_t mistake;         /**< A ::bship_mistake. */
    int32_t exact;           /**< 1 if the probabilities are exact. */
    double probability;      /**< The chance of a new hit at `cell`. */
    double best_probability; /**< The same at `best`. */
} bship_grade;

/**
 * Grades the shots of `side`, from its chart alone. The limits are for the whole review.
 * @retval BSHIP_ERROR_IMPOSSIBLE  Or another failure of bship_odds_new().
 * @since 1.0
 */
BSHIP_API bship_status bship_review_new(const bship_game *game, int32_t side,
                                        const bship_limits *limits, bship_review **review,
                                        bship_error *error);

/** Frees a review. @since 1.0 */
BSHIP_API void bship_review_free(bship_review *review);

/** The number of grades: one for each answered shot that counts. @since 1.0 */
BSHIP_API int32_t bship_review_grades(const bship_review *review);

/** Gives one grade. @since 1.0 */
BSHIP_API bship_status bship_review_grade(const bship_review *review, int32_t index,
                                          bship_grade *grade);

/** @} */

/**
 * @defgroup arena The arena
 * Many games in one call.
 *
 * A game depends only on the seed, its number and the earlier games of its match, so a run can be
 * split at whole matches among threads or machines, each with strategies of its own. A strategy
 * that fails or moves illegally forfeits that game, and the run goes on.
 * @{
 */

/** Which games to play. */
typedef struct bship_schedule {
    uint32_t struct_size; /**< `sizeof(bship_schedule)`. */
    int32_t games;        /**< How many. */
    uint64_t seed;        /**< The seed of the whole run. */
    uint64_t first_game;  /**< The number of the first, from 0. */
    uint64_t match;       /**< Strategies forget before each multiple of this; 0 means 1. */
} bship_schedule;

/** How one game went. In an array of them, only the first needs its `struct_size` set. */
typedef struct bship_result {
    uint32_t struct_size; /**< `sizeof(bship_result)`. */
    int32_t outcome;      /**< A ::bship_outcome: sunk, a forfeit, or a draw. */
    int32_t winner;       /**< 0 or 1; ::BSHIP_NONE in a draw. */
    int32_t shots[2];     /**< The shots that each side fired. */
} bship_result;

/**
 * Has `shooter`, as side 0, sink a fleet in each game; nobody fires back.
 *
 * Game N is played against `fleets[N % fleet_count]`. With no `fleets` it is against a fleet of
 * `placer`, and with neither against a uniformly random one.
 * @retval BSHIP_ERROR_ILLEGAL_FLEET  Or ::BSHIP_ERROR_AMBIGUOUS, for a fleet that is played.
 * @retval BSHIP_ERROR_DOES_NOT_FIT   Or ::BSHIP_ERROR_UNDECIDED, as bship_dealer_new().
 * @since 1.0
 */
BSHIP_API bship_status bship_arena_shoot(bship_strategy *shooter, bship_strategy *placer,
                                         const bship_fleet *const *fleets, int32_t fleet_count,
                                         const bship_schedule *schedule, bship_result *results);

/**
 * Has two strategies play, each with a fleet of its own. Side 0 starts the even-numbered games.
 * @retval BSHIP_ERROR_DOES_NOT_FIT  Or ::BSHIP_ERROR_UNDECIDED, as bship_dealer_new().
 * @since 1.0
 */
BSHIP_API bship_status bship_arena_duel(bship_strategy *side_0, bship_strategy *side_1,
                                        const bship_schedule *schedule, bship_result *results);

/** @} */

#ifdef __cplusplus
}
#endif

#endif

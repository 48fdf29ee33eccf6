/* SPDX-License-Identifier: MIT */

/* The header of release 1.0.0, without its comments. It never changes. */

#ifndef BATTLESHIP_H
#define BATTLESHIP_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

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

#define BSHIP_VERSION_MAJOR 1
#define BSHIP_VERSION_MINOR 0
#define BSHIP_VERSION_PATCH 0

#define BSHIP_NUL_TERMINATED ((size_t)-1)

enum bship_bound {
    BSHIP_NONE = -1,
    BSHIP_MAX_SIDE = 26,
    BSHIP_MAX_CELLS = 676,
    BSHIP_MAX_SHIPS = 64,
    BSHIP_MAX_SHIP_SIZE = 26,
    BSHIP_MAX_BENT_SIZE = 5,
    BSHIP_MAX_NAME = 63,
    BSHIP_MAX_CELL_TEXT = 8,
    BSHIP_MAX_STRAYS = 512,
    BSHIP_MAX_EVENTS = 100000,
    BSHIP_MAX_NOTES = 65536,
    BSHIP_MAX_TEXT = 16777216
};

typedef int32_t bship_status;

enum bship_status_code {
    BSHIP_OK = 0,
    BSHIP_ERROR_NULL = 1,
    BSHIP_ERROR_RANGE = 2,
    BSHIP_ERROR_BUFFER = 3,
    BSHIP_ERROR_MEMORY = 4,
    BSHIP_ERROR_OTHER_RULES = 5,
    BSHIP_ERROR_UNKNOWN_NAME = 6,
    BSHIP_ERROR_CONFLICT = 7,
    BSHIP_ERROR_DOES_NOT_FIT = 8,
    BSHIP_ERROR_ILLEGAL_FLEET = 9,
    BSHIP_ERROR_AMBIGUOUS = 10,
    BSHIP_ERROR_NOT_PLACED = 11,
    BSHIP_ERROR_OFF_BOARD = 12,
    BSHIP_ERROR_REPEATED = 13,
    BSHIP_ERROR_SALVO = 14,
    BSHIP_ERROR_OUT_OF_TURN = 15,
    BSHIP_ERROR_GAME_OVER = 16,
    BSHIP_ERROR_REPLY = 17,
    BSHIP_ERROR_HIDDEN = 18,
    BSHIP_ERROR_FLEET_FIXED = 19,
    BSHIP_ERROR_EMPTY = 20,
    BSHIP_ERROR_STRATEGY = 21,
    BSHIP_ERROR_IMPOSSIBLE = 22,
    BSHIP_ERROR_UNDECIDED = 23,
    BSHIP_ERROR_SYNTAX = 24,
    BSHIP_ERROR_ENCODING = 25,
    BSHIP_ERROR_ALPHABET = 26,
    BSHIP_ERROR_TRUNCATED = 27,
    BSHIP_ERROR_LATER_VERSION = 28,
    BSHIP_ERROR_TOO_LARGE = 29
};

typedef struct bship_error {
    uint32_t struct_size;
    bship_status status;
    int32_t line;
    int32_t column;
    int32_t cell;
    int32_t shot;
    char message[232];
} bship_error;

typedef struct bship_limits {
    uint32_t struct_size;
    uint32_t megabytes;
    uint64_t work;
} bship_limits;

enum bship_limit {
    BSHIP_DEFAULT_MEGABYTES = 120,
    BSHIP_DEFAULT_WORK = 1000000,
    BSHIP_FRAME_WORK = 3000
};

enum bship_cell_state {
    BSHIP_CELL_UNKNOWN = 0,
    BSHIP_CELL_MISS = 1,
    BSHIP_CELL_MARKED = 2,
    BSHIP_CELL_HIT = 3,
    BSHIP_CELL_SUNK = 4,
    BSHIP_CELL_INTACT = 5
};

enum bship_format { BSHIP_FORMAT_GRID = 0, BSHIP_FORMAT_LIST = 1 };

enum bship_purpose { BSHIP_PURPOSE_PLACE = 0, BSHIP_PURPOSE_AIM = 1 };
BSHIP_API int32_t bship_version(void);
BSHIP_API const char *bship_status_text(bship_status status);
BSHIP_API uint64_t bship_seed_derive(uint64_t seed, uint64_t game, int32_t side, int32_t purpose);
BSHIP_API int32_t bship_seed_toss(uint64_t seed);

typedef struct bship_settings bship_settings;

enum bship_rule {
    BSHIP_RULE_COLUMNS = 0,
    BSHIP_RULE_ROWS = 1,
    BSHIP_RULE_SHAPE = 2,
    BSHIP_RULE_TOUCH = 3,
    BSHIP_RULE_TURN = 4,
    BSHIP_RULE_SALVO = 5,
    BSHIP_RULE_REVEAL = 6,
    BSHIP_RULE_BORDER = 7,
    BSHIP_RULE_REPEAT = 8
};

enum bship_shape { BSHIP_SHAPE_STRAIGHT = 0, BSHIP_SHAPE_BENT = 1 };

enum bship_touch { BSHIP_TOUCH_NONE = 0, BSHIP_TOUCH_CORNERS = 1, BSHIP_TOUCH_SIDES = 2 };

enum bship_turn { BSHIP_TURN_STREAK = 0, BSHIP_TURN_ALTERNATE = 1, BSHIP_TURN_SALVO = 2 };

enum bship_reveal {
    BSHIP_REVEAL_HIT = 0,
    BSHIP_REVEAL_SUNK = 1,
    BSHIP_REVEAL_SIZE = 2,
    BSHIP_REVEAL_WRECK = 3,
    BSHIP_REVEAL_SHIP = 4
};

enum bship_border { BSHIP_BORDER_MARKED = 0, BSHIP_BORDER_OPEN = 1 };

enum bship_repeat { BSHIP_REPEAT_REFUSE = 0, BSHIP_REPEAT_ECHO = 1, BSHIP_REPEAT_WASTE = 2 };

typedef void *(*bship_allocate_fn)(void *user, size_t size);

typedef void (*bship_release_fn)(void *user, void *memory);
BSHIP_API const char *bship_preset_name(int32_t index);
BSHIP_API bship_status bship_settings_new(bship_settings **settings);
BSHIP_API void bship_settings_free(bship_settings *settings);
BSHIP_API bship_status bship_settings_set(bship_settings *settings, int32_t rule, int32_t value);
BSHIP_API bship_status bship_settings_set_preset(bship_settings *settings, const char *name,
                                                 size_t name_length);
BSHIP_API bship_status bship_settings_set_labels(bship_settings *settings, const char *text,
                                                 size_t text_length, bship_error *error);
BSHIP_API bship_status bship_settings_set_allocator(bship_settings *settings,
                                                    bship_allocate_fn allocate,
                                                    bship_release_fn release, void *user);
BSHIP_API bship_status bship_settings_clear_ships(bship_settings *settings);
BSHIP_API bship_status bship_settings_add_ship(bship_settings *settings, int32_t size,
                                               const char *name, size_t name_length,
                                               bship_error *error);
BSHIP_API bship_status bship_settings_add_picture(bship_settings *settings, const char *picture,
                                                  size_t picture_length, const char *name,
                                                  size_t name_length, bship_error *error);
BSHIP_API bship_status bship_settings_read(bship_settings *settings, const char *text,
                                           size_t text_length, bship_error *error);

typedef struct bship_rules bship_rules;
BSHIP_API bship_status bship_rules_new(const bship_settings *settings, bship_rules **rules,
                                       bship_error *error);
BSHIP_API bship_status bship_rules_read(const char *text, size_t text_length, bship_rules **rules,
                                        bship_error *error);
BSHIP_API void bship_rules_free(bship_rules *rules);
BSHIP_API bship_status bship_rules_write(const bship_rules *rules, char *buffer, size_t capacity,
                                         size_t *length);
BSHIP_API int32_t bship_rules_get(const bship_rules *rules, int32_t rule);
BSHIP_API int32_t bship_rules_cells(const bship_rules *rules);
BSHIP_API int32_t bship_rules_ships(const bship_rules *rules);
BSHIP_API int32_t bship_rules_ship_size(const bship_rules *rules, int32_t ship);
BSHIP_API bship_status bship_rules_write_ship_name(const bship_rules *rules, int32_t ship,
                                                   char *buffer, size_t capacity, size_t *length);
BSHIP_API int32_t bship_rules_orientations(const bship_rules *rules, int32_t ship);
BSHIP_API bship_status bship_rules_shape(const bship_rules *rules, int32_t ship,
                                         int32_t orientation, int32_t *columns, int32_t *rows,
                                         int32_t capacity);
BSHIP_API int32_t bship_rules_cell(const bship_rules *rules, int32_t column, int32_t row);
BSHIP_API bship_status bship_rules_read_cell(const bship_rules *rules, const char *text,
                                             size_t text_length, int32_t *cell, bship_error *error);
BSHIP_API bship_status bship_rules_write_cell(const bship_rules *rules, int32_t cell, char *buffer,
                                              size_t capacity, size_t *length);
BSHIP_API bship_status bship_rules_write_label(const bship_rules *rules, int32_t column,
                                               char *buffer, size_t capacity, size_t *length);

typedef struct bship_fleet bship_fleet;

enum bship_violation_kind {
    BSHIP_VIOLATION_OFF_BOARD = 1,
    BSHIP_VIOLATION_OVERLAP = 2,
    BSHIP_VIOLATION_SIDE_CONTACT = 4,
    BSHIP_VIOLATION_CORNER_CONTACT = 8,
    BSHIP_VIOLATION_WRONG_SHAPE = 16,
    BSHIP_VIOLATION_MISSING_SHIP = 32,
    BSHIP_VIOLATION_EXTRA_SHIP = 64
};
BSHIP_API bship_status bship_fleet_new(const bship_rules *rules, bship_fleet **fleet);
BSHIP_API bship_status bship_fleet_copy(const bship_fleet *fleet, bship_fleet **copy);
BSHIP_API bship_status bship_fleet_reset(bship_fleet *fleet);
BSHIP_API void bship_fleet_free(bship_fleet *fleet);
BSHIP_API bship_status bship_fleet_place(bship_fleet *fleet, int32_t ship, int32_t orientation,
                                         int32_t column, int32_t row);
BSHIP_API bship_status bship_fleet_draw(bship_fleet *fleet, int32_t ship, const int32_t *cells,
                                        int32_t count);
BSHIP_API bship_status bship_fleet_turn(bship_fleet *fleet, int32_t ship);
BSHIP_API bship_status bship_fleet_lift(bship_fleet *fleet, int32_t ship);
BSHIP_API bship_status bship_fleet_position(const bship_fleet *fleet, int32_t ship,
                                            int32_t *orientation, int32_t *column, int32_t *row);
BSHIP_API bship_status bship_fleet_probe(const bship_fleet *fleet, int32_t ship,
                                         int32_t orientation, int32_t column, int32_t row,
                                         int32_t *violations);
BSHIP_API bship_status bship_fleet_berths(const bship_fleet *fleet, int32_t ship,
                                          int32_t orientation, int32_t *anchors, int32_t capacity,
                                          int32_t *count);
BSHIP_API bship_status bship_fleet_fill(bship_fleet *fleet, uint64_t seed);
BSHIP_API bship_status bship_fleet_check(const bship_fleet *fleet);
BSHIP_API bship_status bship_fleet_view(const bship_fleet *fleet, uint8_t *states, int8_t *ships,
                                        int32_t capacity);
BSHIP_API bship_status bship_fleet_read(bship_fleet *fleet, const char *text, size_t text_length,
                                        size_t *offset, bship_error *error);
BSHIP_API bship_status bship_fleet_write(const bship_fleet *fleet, int32_t format, char *buffer,
                                         size_t capacity, size_t *length);

typedef struct bship_legality bship_legality;

typedef struct bship_violation {
    uint32_t struct_size;
    int32_t kind;
    int32_t ship;
    int32_t other;
} bship_violation;
BSHIP_API bship_status bship_legality_new(const bship_fleet *fleet, bship_legality **legality);
BSHIP_API void bship_legality_free(bship_legality *legality);
BSHIP_API int32_t bship_legality_violations(const bship_legality *legality);
BSHIP_API bship_status bship_legality_violation(const bship_legality *legality, int32_t index,
                                                bship_violation *violation);
BSHIP_API bship_status bship_legality_cells(const bship_legality *legality, int32_t index,
                                            int32_t *cells, int32_t capacity, int32_t *count);
BSHIP_API bship_status bship_legality_write(const bship_legality *legality, int32_t index,
                                            char *buffer, size_t capacity, size_t *length);

typedef struct bship_chart bship_chart;

enum bship_reply_kind {
    BSHIP_REPLY_PENDING = 0,
    BSHIP_REPLY_MISS = 1,
    BSHIP_REPLY_HIT = 2,
    BSHIP_REPLY_SUNK = 3
};

typedef struct bship_reply {
    uint32_t struct_size;
    int32_t cell;
    int32_t kind;
    int32_t ship;
    int32_t size;
    int32_t wreck_count;
    int32_t wreck[26];
} bship_reply;
BSHIP_API bship_status bship_chart_new(const bship_rules *rules, bship_chart **chart);
BSHIP_API bship_status bship_chart_copy(const bship_chart *chart, bship_chart **copy);
BSHIP_API bship_status bship_chart_reset(bship_chart *chart);
BSHIP_API void bship_chart_free(bship_chart *chart);
BSHIP_API bship_status bship_chart_rules(const bship_chart *chart, bship_rules **rules);
BSHIP_API bship_status bship_chart_call_salvo(bship_chart *chart, const int32_t *cells,
                                              int32_t count);
BSHIP_API bship_status bship_chart_record(bship_chart *chart, const bship_reply *reply);
BSHIP_API int32_t bship_chart_shots(const bship_chart *chart);
BSHIP_API int32_t bship_chart_replies(const bship_chart *chart);
BSHIP_API bship_status bship_chart_reply(const bship_chart *chart, int32_t index,
                                         bship_reply *reply);
BSHIP_API int32_t bship_chart_afloat(const bship_chart *chart);
BSHIP_API int32_t bship_chart_is_sunk(const bship_chart *chart, int32_t ship);
BSHIP_API bship_status bship_chart_view(const bship_chart *chart, uint8_t *states, int8_t *ships,
                                        int32_t capacity);
BSHIP_API bship_status bship_chart_check(const bship_chart *chart, const bship_limits *limits,
                                         bship_error *error);
BSHIP_API bship_status bship_chart_read(bship_chart *chart, const char *text, size_t text_length,
                                        bship_error *error);
BSHIP_API bship_status bship_chart_write(const bship_chart *chart, int32_t format, char *buffer,
                                         size_t capacity, size_t *length);

typedef struct bship_dealer bship_dealer;
BSHIP_API bship_status bship_dealer_new(const bship_rules *rules, const bship_limits *limits,
                                        bship_dealer **dealer);
BSHIP_API bship_status bship_dealer_new_for_fleet(const bship_fleet *fleet,
                                                  const bship_limits *limits,
                                                  bship_dealer **dealer);
BSHIP_API bship_status bship_dealer_new_for_chart(const bship_chart *chart,
                                                  const bship_limits *limits,
                                                  bship_dealer **dealer);
BSHIP_API void bship_dealer_free(bship_dealer *dealer);
BSHIP_API int32_t bship_dealer_is_exact(const bship_dealer *dealer);
BSHIP_API bship_status bship_dealer_deal(const bship_dealer *dealer, uint64_t seed,
                                         bship_fleet *fleet);

typedef struct bship_odds bship_odds;

enum bship_certainty { BSHIP_CERTAIN_NEITHER = 0, BSHIP_CERTAIN_WATER = 1, BSHIP_CERTAIN_SHIP = 2 };
BSHIP_API bship_status bship_odds_new(const bship_chart *chart, const bship_limits *limits,
                                      uint64_t seed, bship_odds **odds, bship_error *error);
BSHIP_API void bship_odds_free(bship_odds *odds);
BSHIP_API int32_t bship_odds_is_exact(const bship_odds *odds);
BSHIP_API double bship_odds_layouts(const bship_odds *odds);
BSHIP_API double bship_odds_layouts_error(const bship_odds *odds);
BSHIP_API double bship_odds_cells_error(const bship_odds *odds);
BSHIP_API bship_status bship_odds_write_count(const bship_odds *odds, int32_t cell, char *buffer,
                                              size_t capacity, size_t *length);
BSHIP_API bship_status bship_odds_view(const bship_odds *odds, int32_t ship, double *probabilities,
                                       int32_t capacity);
BSHIP_API int32_t bship_odds_certainty(const bship_odds *odds, int32_t cell);
BSHIP_API int32_t bship_odds_best(const bship_odds *odds);

typedef struct bship_strategy bship_strategy;

enum bship_option { BSHIP_OPTION_EFFORT = 0, BSHIP_OPTION_SKILL = 1 };

typedef struct bship_plugin {
    size_t struct_size;

    bship_status (*aim)(void *user, const bship_chart *chart, uint64_t seed, int32_t *cells,
                        int32_t count);

    bship_status (*place)(void *user, uint64_t seed, bship_fleet *fleet);

    bship_status (*learn)(void *user, const bship_chart *own_shots, const bship_chart *their_shots,
                          const bship_fleet *their_fleet);

    void (*forget)(void *user);

    void (*destroy)(void *user);
} bship_plugin;
BSHIP_API const char *bship_strategy_name(int32_t index);
BSHIP_API bship_status bship_strategy_new(const bship_rules *rules, const char *name,
                                          size_t name_length, bship_strategy **strategy);
BSHIP_API bship_status bship_strategy_new_plugin(const bship_rules *rules,
                                                 const bship_plugin *plugin, void *user,
                                                 bship_strategy **strategy);
BSHIP_API void bship_strategy_free(bship_strategy *strategy);
BSHIP_API bship_status bship_strategy_set(bship_strategy *strategy, int32_t option, int32_t value);
BSHIP_API bship_status bship_strategy_aim(bship_strategy *strategy, const bship_chart *chart,
                                          uint64_t seed, int32_t *cells, int32_t count);
BSHIP_API bship_status bship_strategy_place(bship_strategy *strategy, uint64_t seed,
                                            bship_fleet *fleet);
BSHIP_API bship_status bship_strategy_learn(bship_strategy *strategy, const bship_chart *own_shots,
                                            const bship_chart *their_shots,
                                            const bship_fleet *their_fleet);
BSHIP_API bship_status bship_strategy_forget(bship_strategy *strategy);
BSHIP_API bship_status bship_strategy_write(const bship_strategy *strategy, char *buffer,
                                            size_t capacity, size_t *length);
BSHIP_API bship_status bship_strategy_read(bship_strategy *strategy, const char *text,
                                           size_t text_length, bship_error *error);

typedef struct bship_board bship_board;
BSHIP_API bship_status bship_board_new(const bship_fleet *fleet, bship_board **board);
BSHIP_API bship_status bship_board_copy(const bship_board *board, bship_board **copy);
BSHIP_API bship_status bship_board_reset(bship_board *board, const bship_fleet *fleet);
BSHIP_API void bship_board_free(bship_board *board);
BSHIP_API bship_status bship_board_call_salvo(bship_board *board, const int32_t *cells,
                                              int32_t count);
BSHIP_API bship_status bship_board_fire(bship_board *board, int32_t cell, bship_reply *reply);
BSHIP_API int32_t bship_board_afloat(const bship_board *board);
BSHIP_API bship_status bship_board_view(const bship_board *board, uint8_t *states, int8_t *ships,
                                        int32_t capacity);

typedef struct bship_game bship_game;

enum bship_viewer {
    BSHIP_VIEWER_SIDE_0 = 0,
    BSHIP_VIEWER_SIDE_1 = 1,
    BSHIP_VIEWER_PUBLIC = 2,
    BSHIP_VIEWER_HOST = 3
};

enum bship_outcome {
    BSHIP_OUTCOME_PLAYING = 0,
    BSHIP_OUTCOME_SUNK = 1,
    BSHIP_OUTCOME_RESIGNED = 2,
    BSHIP_OUTCOME_FORFEIT = 3,
    BSHIP_OUTCOME_DRAW = 4
};

typedef struct bship_event {
    uint32_t struct_size;
    int32_t side;
    int32_t cell;
    int32_t kind;
    int32_t ship;
    int32_t size;
    int32_t repeated;
    int32_t next;
} bship_event;
BSHIP_API bship_status bship_game_new(const bship_rules *rules, const bship_fleet *fleet_0,
                                      const bship_fleet *fleet_1, int32_t first, bship_game **game);
BSHIP_API bship_status bship_game_copy(const bship_game *game, bship_game **copy);
BSHIP_API bship_status bship_game_reset(bship_game *game, const bship_fleet *fleet_0,
                                        const bship_fleet *fleet_1, int32_t first);
BSHIP_API void bship_game_free(bship_game *game);
BSHIP_API bship_status bship_game_rules(const bship_game *game, bship_rules **rules);
BSHIP_API int32_t bship_game_turn(const bship_game *game);
BSHIP_API int32_t bship_game_shots_due(const bship_game *game);
BSHIP_API int32_t bship_game_pending(const bship_game *game);
BSHIP_API int32_t bship_game_outcome(const bship_game *game);
BSHIP_API int32_t bship_game_winner(const bship_game *game);
BSHIP_API int32_t bship_game_shots(const bship_game *game, int32_t side);
BSHIP_API int32_t bship_game_afloat(const bship_game *game, int32_t side);
BSHIP_API bship_status bship_game_fire(bship_game *game, int32_t side, int32_t cell, int32_t *kind);
BSHIP_API bship_status bship_game_fire_salvo(bship_game *game, int32_t side, const int32_t *cells,
                                             int32_t count);
BSHIP_API bship_status bship_game_answer(bship_game *game, const bship_reply *reply);
BSHIP_API bship_status bship_game_aim(const bship_game *game, bship_strategy *strategy,
                                      uint64_t seed, int32_t *cells, int32_t capacity,
                                      int32_t *count);
BSHIP_API bship_status bship_game_end(bship_game *game, int32_t outcome, int32_t loser);
BSHIP_API bship_status bship_game_undo(bship_game *game);
BSHIP_API bship_status bship_game_show_fleet(bship_game *game, int32_t side,
                                             const bship_fleet *fleet);
BSHIP_API bship_status bship_game_fleet(const bship_game *game, int32_t viewer, int32_t side,
                                        bship_fleet *fleet);
BSHIP_API bship_status bship_game_chart(const bship_game *game, int32_t side, bship_chart *chart);
BSHIP_API bship_status bship_game_view(const bship_game *game, int32_t viewer, int32_t side,
                                       uint8_t *states, int8_t *ships, int32_t capacity);
BSHIP_API int32_t bship_game_events(const bship_game *game);
BSHIP_API bship_status bship_game_event(const bship_game *game, int32_t index, bship_event *event);
BSHIP_API bship_status bship_game_reply(const bship_game *game, int32_t index, bship_reply *reply);
BSHIP_API bship_status bship_game_marks(const bship_game *game, int32_t index, int32_t *cells,
                                        int32_t capacity, int32_t *count);
BSHIP_API bship_status bship_game_set_note(bship_game *game, int32_t audience, const char *key,
                                           size_t key_length, const char *value,
                                           size_t value_length);
BSHIP_API bship_status bship_game_write_note(const bship_game *game, const char *key,
                                             size_t key_length, char *buffer, size_t capacity,
                                             size_t *length);
BSHIP_API bship_status bship_game_write(const bship_game *game, int32_t viewer, char *buffer,
                                        size_t capacity, size_t *length);
BSHIP_API bship_status bship_game_read(const bship_rules *like, const char *text,
                                       size_t text_length, bship_game **game, bship_error *error);

typedef struct bship_audit bship_audit;

enum bship_finding_kind {
    BSHIP_FINDING_RECORDS_DIFFER = 0,
    BSHIP_FINDING_FLEETS_DIFFER = 1,
    BSHIP_FINDING_ILLEGAL_FLEET = 2,
    BSHIP_FINDING_FALSE_REPLY = 3,
    BSHIP_FINDING_IMPOSSIBLE_REPLY = 4,
    BSHIP_FINDING_UNDECIDED = 5
};

typedef struct bship_finding {
    uint32_t struct_size;
    int32_t kind;
    int32_t side;
    int32_t event;
} bship_finding;
BSHIP_API bship_status bship_audit_new(const bship_game *game, const bship_game *other,
                                       const bship_limits *limits, bship_audit **audit);
BSHIP_API void bship_audit_free(bship_audit *audit);
BSHIP_API int32_t bship_audit_findings(const bship_audit *audit);
BSHIP_API bship_status bship_audit_finding(const bship_audit *audit, int32_t index,
                                           bship_finding *finding, bship_reply *truth);
BSHIP_API bship_status bship_audit_write(const bship_audit *audit, int32_t index, char *buffer,
                                         size_t capacity, size_t *length);
BSHIP_API bship_status bship_audit_replay(const bship_audit *audit, bship_game **game);

typedef struct bship_review bship_review;

enum bship_mistake {
    BSHIP_MISTAKE_NONE = 0,
    BSHIP_MISTAKE_NO_CHANCE = 1,
    BSHIP_MISTAKE_LEFT_WOUNDED = 2
};

typedef struct bship_grade {
    uint32_t struct_size;
    int32_t event;
    int32_t cell;
    int32_t best;
    int32_t mistake;
    int32_t exact;
    double probability;
    double best_probability;
} bship_grade;
BSHIP_API bship_status bship_review_new(const bship_game *game, int32_t side,
                                        const bship_limits *limits, bship_review **review,
                                        bship_error *error);
BSHIP_API void bship_review_free(bship_review *review);
BSHIP_API int32_t bship_review_grades(const bship_review *review);
BSHIP_API bship_status bship_review_grade(const bship_review *review, int32_t index,
                                          bship_grade *grade);

typedef struct bship_schedule {
    uint32_t struct_size;
    int32_t games;
    uint64_t seed;
    uint64_t first_game;
    uint64_t match;
} bship_schedule;

typedef struct bship_result {
    uint32_t struct_size;
    int32_t outcome;
    int32_t winner;
    int32_t shots[2];
} bship_result;
BSHIP_API bship_status bship_arena_shoot(bship_strategy *shooter, bship_strategy *placer,
                                         const bship_fleet *const *fleets, int32_t fleet_count,
                                         const bship_schedule *schedule, bship_result *results);
BSHIP_API bship_status bship_arena_duel(bship_strategy *side_0, bship_strategy *side_1,
                                        const bship_schedule *schedule, bship_result *results);

#ifdef __cplusplus
}
#endif

#endif

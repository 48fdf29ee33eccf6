/*
 * What the library writes, and a strict reader for each; doc/formats.md has the grammars.
 *
 * Reading is in two steps. A grammar turns text into a typed grid, ship or shot, and that is then
 * put into a fleet or a chart. The importer shares the second step. A failure may leave the fleet
 * or the chart half read.
 */

#ifndef BSHIP_TEXT_FORMAT_FORMAT_H
#define BSHIP_TEXT_FORMAT_FORMAT_H

#include "chart/words.h"
#include "fleet/fleet.h"
#include "game/notes.h"

/* rule_line.c */

extern const char *const bship_reveal_words[];

bship_status bship_rule_line_read(const bship_reader *reader, bship_span line,
                                  bship_settings *settings);
void bship_rule_line_write(bship_writer *writer, const bship_settings *settings);

/* Whether the line has a key or a value that release 1.0 does not know. */
bool bship_rule_line_is_modern(const bship_settings *settings);

/* places.c: the cells and the ships that a line names. */

/* All different, but not always on the board. */
typedef struct {
    int count;
    bship_point points[BSHIP_MAX_CELLS];
} bship_typed_cells;

/* Adds a place; or, if `span`, every place from the last on to it. Faults are in `typed`. */
bship_status bship_typed_cells_add(bship_typed_cells *cells, const bship_reader *reader,
                                   bship_span typed, int column, int row, bool span);

/* Each of these takes what it reads from the start of a line, or else takes nothing. */
bool bship_take_pair(bship_span *line, bship_point *point);

static inline bool bship_take_strict_place(const bship_rules *rules, bship_span *line,
                                           bship_point *point)
{
    const char *start = line->start;
    int column = bship_labels_find(&rules->settings.labels, bship_span_take(line));
    int row = 0;
    if (column != BSHIP_NONE && bship_span_number(line, &row) && row <= BSHIP_FARTHEST_ROW) {
        *point = bship_by_letters(&rules->settings, bship_point_at(column, row - 1));
        return true;
    }
    line->start = start;
    return !bship_span_empty(*line) && *start == '(' && bship_take_pair(line, point);
}

/* A name in any letter case, unless it is only the start of a longer word. */
bool bship_take_exact_name(bship_span *line, bship_span name);

/* These return a bit for each ship that is meant. */
uint64_t bship_take_ship_number(const bship_rules *rules, bship_span *line);
uint64_t bship_take_strict_ship(const bship_rules *rules, bship_span *line);

static inline bship_span bship_ship_name(const bship_rules *rules, int ship)
{
    return bship_span_of(rules->settings.ships[ship].name, BSHIP_NUL_TERMINATED);
}

/* The size that some ships share, or 0. */
int bship_size_shared_by(const bship_rules *rules, uint64_t ships);

void bship_write_ship(bship_writer *writer, const bship_rules *rules, int ship);

/* Writes a span if the points make one, and otherwise each of them. */
void bship_write_points(bship_writer *writer, const bship_rules *rules, const bship_point *points,
                        int count);

/* grid.c, fleet_grid.c and chart_grid.c */

/* A character in a cell. A typed grid is one for each cell of the board. */
typedef struct {
    uint32_t offset;    /* In the reader's text. */
    uint16_t character; /* A capital, and ASCII for one that looks alike; 0 in an empty cell. */
    uint16_t field;     /* The importer's: how many separators come before it. */
} bship_glyph;

uint16_t bship_glyph_beyond_ascii(uint32_t character);

static inline uint16_t bship_glyph_fold(uint32_t character)
{
    return character < 0x80 ? (uint16_t)bship_upper(character)
                            : bship_glyph_beyond_ascii(character);
}

bship_span bship_glyph_text(const bship_reader *reader, bship_glyph glyph);

/* What glyphs stand for in a fleet. Other letters, and digits, tell ships apart. */
static inline bool bship_glyph_is_water(uint32_t glyph)
{
    return glyph == '.' || glyph == '_' || glyph == '-' || glyph == '~' || glyph == '0' ||
           glyph == 'O';
}

static inline bool bship_glyph_is_ship(uint32_t glyph)
{
    return glyph == '#' || glyph == '*' || glyph == 'X' || glyph == '1';
}

/* In fleets and charts alike, under rules that have them. */
enum { BSHIP_LAND_GLYPH = '^', BSHIP_MINE_GLYPH = '@' };

static inline bool bship_glyph_is_land_or_mine(const bship_rules *rules, uint32_t glyph)
{
    return glyph == BSHIP_LAND_GLYPH ? bship_has_land(rules)
                                     : glyph == BSHIP_MINE_GLYPH && bship_mines(rules);
}

/* Refuses land that is drawn where the rules have none. */
bship_status bship_grid_check_land(const bship_rules *rules, const bship_reader *reader,
                                   const bship_glyph *grid);

/* Takes a grid, which a blank line or the end must follow. */
bship_status bship_grid_read(const bship_rules *rules, bship_reader *reader, bool of_fleet,
                             bship_glyph *grid);
void bship_grid_write(bship_writer *writer, const bship_rules *rules, const uint16_t *glyphs);

bship_status bship_fleet_from_grid(bship_fleet *fleet, const bship_reader *reader,
                                   const bship_glyph *grid);
bship_status bship_chart_from_grid(bship_chart *chart, const bship_reader *reader,
                                   const bship_glyph *grid);
void bship_fleet_grid_write(bship_writer *writer, const bship_fleet *fleet);
bship_status bship_chart_grid_write(bship_writer *writer, const bship_chart *chart);

/* fleet_list.c */

typedef struct {
    const char *at;
    uint64_t ships; /* Those that its name could mean. */
    bool stray;     /* Said to be no ship of the fleet, whatever its shape. */
    bship_typed_cells cells;
} bship_typed_ship;

bship_status bship_ship_line_read(const bship_rules *rules, const bship_reader *reader,
                                  bship_span line, bship_typed_ship *ship);

/* `named` starts at 0, and keeps the ships that the list has named. */
bship_status bship_fleet_add_typed(bship_fleet *fleet, const bship_reader *reader,
                                   const bship_typed_ship *ship, uint64_t *named);
bship_status bship_fleet_list_read(bship_reader *reader, bship_fleet *fleet);

/* Writes a line for each ship and stray, in a way that keeps the index of each. */
void bship_fleet_list_write(bship_writer *writer, const bship_fleet *fleet, const char *prefix);

/* shot_line.c, call_line.c and chart_list.c */

typedef struct {
    bship_reply reply;   /* With all that was typed, whether or not the rules tell it. */
    uint64_t ships;      /* Those that its name could mean. */
    bool counted;        /* Whether a count was typed. */
    const char *at;      /* Where its cell is typed, */
    const char *details; /* and what follows the reply's word. */
} bship_typed_shot;

bship_status bship_shot_line_read(const bship_rules *rules, const bship_reader *reader,
                                  bship_span line, bship_typed_shot *shot);

/* The `last` of a call has any count. */
void bship_shot_line_write(bship_writer *writer, const bship_rules *rules,
                           const bship_compact_reply *reply, bool last);

/* Whether some cell could be answered so under these rules. */
bool bship_rules_have_reply(const bship_rules *rules, int kind);

/* Fills in the rest of a reply from its cell, kind, size and ships, and any wreck. */
bship_status bship_typed_shot_complete(const bship_rules *rules, const bship_reader *reader,
                                       const bship_typed_cells *wreck, bship_typed_shot *shot);

/*
 * Takes the status of recording a shot, and puts any refusal in words. It also refuses details that
 * the chart had no place for, unless they follow from what it holds.
 */
bship_status bship_typed_shot_confirm(const bship_chart *chart, const bship_reader *reader,
                                      const bship_typed_shot *shot, bship_status recorded);

enum { BSHIP_CALL_SALVO, BSHIP_CALL_BLIND, BSHIP_CALL_SCAN, BSHIP_CALL_LAUNCH, BSHIP_CALL_PASS };

/* A word for each of those, and then NULL. */
extern const char *const bship_call_words[];

/* Takes such a word, if one comes next. Returns its index or BSHIP_NONE. */
int bship_take_call_word(bship_span *line);

typedef struct {
    int kind;
    const char *at;
    bship_launch launch;
    int least, most; /* INT_MAX for `1+`. */
    int count;
    int32_t cells[BSHIP_MAX_CELLS];
} bship_typed_call;

/* Takes what sets two fields apart, and says whether another follows. */
typedef bool (*bship_separator_fn)(bship_span *line);

/* Takes what follows the word of a call. `next` is NULL in the strict grammar. */
bship_status bship_call_line_read(const bship_rules *rules, const bship_reader *reader,
                                  bship_separator_fn next, int kind, bship_span *line,
                                  bship_typed_call *call);

/* A chart by itself, or as that of a side in a game. */
typedef struct {
    bship_chart *chart;
    bship_game *game;
    int side;
} bship_caller;

bship_status bship_typed_call_play(const bship_caller *caller, const bship_reader *reader,
                                   const bship_typed_call *call);

/* Writes the call that starts at a shot, and returns its end. A chart's `side` is BSHIP_NONE. */
int bship_call_lines_write(bship_writer *writer, const bship_chart *chart, int start, int side);

bship_status bship_chart_add_typed(bship_chart *chart, const bship_reader *reader,
                                   const bship_typed_shot *shot);
bship_status bship_chart_list_read(bship_reader *reader, bship_chart *chart);
void bship_chart_list_write(bship_writer *writer, const bship_chart *chart);

/* record_read.c, record_write.c and note_line.c */

/* The latest. A record has the first version that can hold it. */
enum { BSHIP_RECORD_VERSION = 2 };

/* A word for each bship_viewer, and then NULL. */
extern const char *const bship_viewer_words[];

/* How the ships and shots of a record are read: as above, or by the importer. */
typedef struct {
    bship_status (*ship)(const bship_rules *, const bship_reader *, bship_span, bship_typed_ship *);
    bship_status (*shot)(const bship_rules *, const bship_reader *, bship_span, bship_typed_shot *);
    bship_separator_fn next;
} bship_line_readers;

/* Reads from the reader's next line. The text's encoding has yet to be checked. */
bship_status bship_record_read(const bship_reader *reader, const bship_line_readers *lines,
                               const bship_rules *like, bship_game **game);

/* Takes all the lines of notes that come next. */
bship_status bship_note_lines_read(bship_reader *reader, bship_game *game);
void bship_note_line_write(bship_writer *writer, const bship_note *note);

#endif

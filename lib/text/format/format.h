/*
 * What the library writes, and a strict reader for each; doc/formats.md has the grammars.
 *
 * Reading is in two steps. A grammar turns text into a typed grid, ship or shot, and that is then
 * put into a fleet or a chart. The importer shares the second step. A failure may leave the fleet
 * or the chart half read.
 */

#ifndef BSHIP_TEXT_FORMAT_FORMAT_H
#define BSHIP_TEXT_FORMAT_FORMAT_H

#include "chart/chart.h"
#include "fleet/fleet.h"
#include "game/notes.h"
#include "rules/coordinate.h"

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

/* Cells in no order, as land and clues have them: for each row, a bit a column. */
typedef uint32_t bship_area[BSHIP_MAX_SIDE];

/* Takes a rectangle, as H7-I8; or one cell, which is both of its corners. */
bool bship_scan_corners(bship_span *line, bship_coordinate corners[2]);

/* Adds the rectangle that has these corners. */
void bship_area_add(bship_area area, bship_point a, bship_point b);

/* Writes rectangles and cells, each as wide and then as tall as it can be. */
void bship_write_area(bship_writer *writer, const bship_settings *settings, const bship_area area,
                      const char *separator);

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

/* shot_line.c and chart_list.c */

typedef struct {
    bship_reply reply;   /* With all that was typed, whether or not the rules tell it. */
    uint64_t ships;      /* Those that its name could mean. */
    const char *at;      /* Where its cell is typed, */
    const char *details; /* and what follows the reply's word. */
} bship_typed_shot;

bship_status bship_shot_line_read(const bship_rules *rules, const bship_reader *reader,
                                  bship_span line, bship_typed_shot *shot);
void bship_shot_line_write(bship_writer *writer, const bship_rules *rules,
                           const bship_compact_reply *reply);

/* Fills in the rest of a reply from its cell, kind, size and ships, and any wreck. */
bship_status bship_typed_shot_complete(const bship_rules *rules, const bship_reader *reader,
                                       const bship_typed_cells *wreck, bship_typed_shot *shot);

/*
 * Takes the status of recording a shot, and puts any refusal in words. It also refuses details that
 * the chart had no place for, unless they follow from what it holds.
 */
bship_status bship_typed_shot_confirm(const bship_chart *chart, const bship_reader *reader,
                                      const bship_typed_shot *shot, bship_status recorded);

bship_status bship_chart_add_typed(bship_chart *chart, const bship_reader *reader,
                                   const bship_typed_shot *shot);
bship_status bship_chart_call_typed(bship_chart *chart, const bship_reader *reader, const char *at,
                                    const bship_typed_cells *salvo);
bship_status bship_chart_list_read(bship_reader *reader, bship_chart *chart);
void bship_chart_list_write(bship_writer *writer, const bship_chart *chart);

/* record_read.c, record_write.c and note_line.c */

enum { BSHIP_RECORD_VERSION = 1 };

/* A word for each bship_viewer, and then NULL. */
extern const char *const bship_viewer_words[];

/* How the ships and shots of a record are read: as above, or by the importer. */
typedef struct {
    bship_status (*ship)(const bship_rules *, const bship_reader *, bship_span, bship_typed_ship *);
    bship_status (*shot)(const bship_rules *, const bship_reader *, bship_span, bship_typed_shot *);
} bship_line_readers;

/* Reads from the reader's next line. The text's encoding has yet to be checked. */
bship_status bship_record_read(const bship_reader *reader, const bship_line_readers *lines,
                               const bship_rules *like, bship_game **game);

/* Takes all the lines of notes that come next. */
bship_status bship_note_lines_read(bship_reader *reader, bship_game *game);
void bship_note_line_write(bship_writer *writer, const bship_note *note);

#endif

/*
 * Reading what people type. One tokeniser serves a recogniser for each form: a grid by its rows, an
 * array, and a list, which may be a table. Lines before and after the data are remarks, unless they
 * could be more of it.
 */

#ifndef BSHIP_TEXT_IMPORT_IMPORT_H
#define BSHIP_TEXT_IMPORT_IMPORT_H

#include "text/format/format.h"

/* Each line that is passed over is first searched for a slip, so their number is bounded. */
enum { BSHIP_MOST_REMARK_LINES = 256 };

typedef struct {
    int count;
    int lines;                         /* Those that are whole lines. */
    const char *at[BSHIP_MAX_REMARKS]; /* Where the first start. */
} bship_remark_list;

/* A recogniser takes lines from the reader. To try one is to give it a copy without an error. */
typedef struct {
    const bship_rules *rules;
    bship_fleet *fleet; /* What is being read: one of these two. */
    bship_chart *chart;
    bool several; /* Whether another fleet may follow. */
    bship_reader reader;
    bship_remark_list remarks;
} bship_import;

static inline void bship_note_remark(bship_remark_list *remarks, const char *at)
{
    if (remarks->count < BSHIP_MAX_REMARKS)
        remarks->at[remarks->count] = at;
    remarks->count++;
}

/* token.c. A token is a run of characters between punctuation. */

/* Includes those that tables are drawn with: │, ┃ and ║. */
static inline bool bship_is_bar(uint32_t character)
{
    return character == '|' || character == 0x2502 || character == 0x2503 || character == 0x2551;
}

/* Spaces, separators, quotes and brackets; and 0, for the end of a line. */
bool bship_is_punctuation(uint32_t character);

/* Takes punctuation, and says whether a token follows. */
bool bship_token_next(bship_span *line);

/* Takes the next token, which is empty at the end. */
bship_span bship_token_take(bship_span *line);

static inline bship_span bship_token_peek(bship_span line)
{
    return bship_token_take(&line);
}

/* Takes letters that are among some words, which end with NULL. Returns the index or BSHIP_NONE. */
int bship_take_word(bship_span *line, const char *const *words);

/* Takes a token that is a number of cells: 3 or 3.0. */
bool bship_take_count(bship_span *line, int *count);

/* The glyph for a token by which a program means one cell, such as 1.0 or true; or 0. */
uint16_t bship_token_value(bship_span token);

/*
 * Lists a token's glyphs, as many as there is room for, and returns how many it has. If `valued` it
 * may be one that bship_token_value() knows. An empty token is one empty cell.
 */
int bship_token_glyphs(const bship_reader *reader, bship_span token, bool valued,
                       bship_glyph *glyphs, int room);

/* Whether a token is letters that could not be a row of ships that are all apart. */
bool bship_token_is_word(bship_span token);
bool bship_has_word(bship_span text);

/* Whether a line only decorates: a table's ruling, or the fence round pasted text. */
bool bship_line_is_ruling(const bship_rules *rules, bship_span line);

/* Notes a line as a remark, unless there are too many. */
static inline bool bship_pass_over(bship_import *import, bship_span line)
{
    bship_note_remark(&import->remarks, line.start);
    return import->remarks.lines++ < BSHIP_MOST_REMARK_LINES;
}

/* row.c. One line seen as a row of a grid. */

/* What rows, or columns, may be labelled with. */
typedef enum { BSHIP_FROM_1, BSHIP_FROM_0, BSHIP_LETTERED, BSHIP_UNLABELLED } bship_labelling;

/* The kinds of glyph that may also be found in a title, as bits. */
enum { BSHIP_HAS_LETTER = 1, BSHIP_HAS_DIGIT = 2, BSHIP_HAS_DASH = 4, BSHIP_HAS_OTHER = 8 };

typedef enum {
    BSHIP_LINE_BLANK,
    BSHIP_LINE_EMPTY_ROW, /* Separators enough for a row, and nothing else. */
    BSHIP_LINE_REMARK,
    BSHIP_LINE_DOUBTFUL, /* A row, or one slip from it, that a title could also be. */
    BSHIP_LINE_ROW,      /* Nothing but water and ships, or one slip from such a row. */
    BSHIP_LINE_HEADER
} bship_line_kind;

/* Room for a row's cells, or for the digits of a header. */
enum { BSHIP_ROW_GLYPHS = 2 * BSHIP_MAX_SIDE };

/* The glyphs of `10.` */
enum { BSHIP_LONGEST_LABEL = 3 };

typedef struct {
    bship_span line;
    const char *remark; /* Beside it, or NULL. */
    char separator;     /* The commonest of comma, bar and tab, which can leave a cell empty; */
    int fields;         /* and how many fields it makes. */
    int label_field;    /* BSHIP_NONE without a label. */
    bool label_apart;   /* Whether something else than the separator follows the label. */
    int kinds, others;  /* BSHIP_HAS_ bits; and how many glyphs are BSHIP_HAS_OTHER. */
    bship_line_kind kind;
    int words, tokens;
    bool bracketed;
    int crowded; /* Glyphs that share a field with the one before. */
    int count;   /* Of glyphs, though only the first are kept. */
    bship_glyph glyphs[BSHIP_ROW_GLYPHS];
} bship_row;

/* Splits a line into glyphs, after the label for a row, if it starts with that. */
bship_line_kind bship_row_split(const bship_import *import, bship_span line,
                                bship_labelling labelling, int index, bship_row *row);

/* Why a line that could be a row may not be one of a grid's; from the weakest sign to the surest.
 */
typedef enum {
    BSHIP_NO_SIGN,
    BSHIP_ONLY_LETTERS,
    BSHIP_WORDS_BESIDE,
    BSHIP_OTHER_GLYPHS
} bship_title_sign;

/* `kinds` are those of the grid's other rows. */
bship_title_sign bship_row_title_sign(const bship_rules *rules, const bship_row *row, int kinds);

/* The index of the glyph over the first column, if a row is a header; or BSHIP_NONE. */
int bship_header_start(const bship_rules *rules, const bship_row *row);

/* Whether there could be a ship in each column, each with its own letter. */
static inline bool bship_header_could_be_row(const bship_import *import)
{
    const bship_rules *rules = import->rules;
    return import->fleet && rules->columns <= rules->ship_count &&
           (rules->touch == BSHIP_TOUCH_SIDES || rules->columns == 1);
}

/* Whether a row is the letters of some other board, or a header with a slip in it. */
bool bship_is_wrong_header(const bship_rules *rules, const bship_row *row);
bship_status bship_refuse_header(const bship_import *import, const bship_row *row);

/* rows.c, array.c and grid.c */

/* How far a recogniser got. */
typedef enum {
    BSHIP_FOUND_NOTHING,
    BSHIP_FOUND_DOUBTFUL, /* Lines that could be of its form. */
    BSHIP_FOUND_START,    /* Lines that are. */
    BSHIP_FOUND_EXTENT,   /* All of the lines that it needs, and no more. */
} bship_progress;

typedef struct {
    bship_progress progress;
    int kinds;        /* Of the glyphs in its rows after the first. */
    bship_span first; /* Its first line that is not empty. */
    bship_glyph cells[BSHIP_MAX_CELLS];
} bship_found_grid;

/* Reads rows from the reader's next line, under a header if one is given. */
bship_status bship_rows_read(bship_import *import, const bship_row *header, bship_found_grid *grid);

/* Reads an array that starts in a line, or fails having found nothing. */
bship_status bship_array_read(bship_import *import, bship_span line, bship_found_grid *grid);

/* Finds the next grid, and takes it with the remarks above it. */
bship_status bship_import_grid(bship_import *import, bship_found_grid *grid);

/* Takes the remarks under a grid, unless they belong to the next. The grid is used up. */
bship_status bship_import_closing(bship_import *import, bship_found_grid *grid);

/* item.c, ship.c and shot.c. An item of a list is a ship or a shot. */

/* Takes a coordinate, and says whether there was one and it is on the board. */
bool bship_take_board_cell(const bship_rules *rules, bship_span *line);

/* Takes a ship's name, or its number. Returns a bit for each ship that is called so. */
uint64_t bship_take_ship_name(const bship_rules *rules, bship_span *line);

/* Takes a word such as `miss`. Returns its bship_reply_kind, or BSHIP_NONE. */
int bship_take_reply(bship_span *line);

/* Takes a sign that only sets two tokens apart, and says whether another follows. */
bool bship_token_next_past_sign(bship_span *line);

/* Adds a cell or a span, if one comes next. Otherwise nothing changes. */
bship_status bship_take_cells(const bship_rules *rules, const bship_reader *reader,
                              bship_span *line, bship_typed_cells *cells);

/* Whether what is left of a line, after a whole item, is a remark. */
bool bship_is_remark_beside(const bship_rules *rules, bship_span rest, bool of_fleet);

/* What is left of a line of items. */
typedef struct {
    bship_span rest;
    const char *remark; /* Once it has been reached. */
    int taken;          /* Items so far. */
    int reply;          /* In `hit C4 C5`, the reply to the cells that follow; or 0. */
    bool by_commas;     /* Whether only commas came between the cells of the last ship. */
} bship_item_line;

bship_status bship_take_ship(const bship_rules *rules, const bship_reader *reader,
                             bship_item_line *line, bship_typed_ship *ship);

/* A reply with no cells after it, as in `Hits:`, gives a shot at BSHIP_NONE. */
bship_status bship_take_shot(const bship_rules *rules, const bship_reader *reader,
                             bship_item_line *line, bship_typed_shot *shot);

/* table.c */

enum { BSHIP_MOST_COLUMNS = 32, BSHIP_LONGEST_ITEM = 256 };

typedef struct {
    int columns; /* 0 without a header. */
    uint32_t separator;
    uint8_t roles[BSHIP_MOST_COLUMNS];
    bool binding;    /* Whether its rows would mean something else without it. */
    bship_span side; /* Who fired the shots so far. */
} bship_table;

/* A row of a table as a line of a list, with the origin of each byte. */
typedef struct {
    char text[BSHIP_LONGEST_ITEM];
    const char *from[BSHIP_LONGEST_ITEM + 1];
    int length; /* BSHIP_LONGEST_ITEM if it is too long. */
    bship_span side;
} bship_table_row;

bool bship_table_open(const bship_import *import, bship_span line, bship_table *table);
void bship_table_rewrite(const bship_import *import, const bship_table *table, bship_span line,
                         bship_table_row *row);

/* list.c and record.c */

/* Whether a line starts with a ship or a shot that could be played. */
bool bship_line_is_item(const bship_import *import, bship_span line);

/* Reads the rest of the text. `found` says whether any of it is data. */
bship_status bship_import_list(bship_import *import, bool *found);

/* A record that a spreadsheet has saved is read from a `copy`, which the caller releases. */
bship_status bship_import_record(bship_import *import, const bship_allocator *allocator,
                                 char **copy, bship_game **game);

#endif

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

extern const char bship_ascii_punctuation[0x80];

/*
 * 0 for a character of a token. For a separator it is a comma, a tab or a bar; and for spaces,
 * quotes, brackets and the 0 at the end of a line, it is a space.
 */
static inline char bship_punctuation(uint32_t character)
{
    if (character < 0x80)
        return bship_ascii_punctuation[character];
    if (character == 0x2502 || character == 0x2503 || character == 0x2551) /* │ ┃ ║ */
        return '|';
    return bship_is_space(character) || (character >= 0x2018 && character <= 0x201f) ? ' ' : 0;
}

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

/* The glyph for a token by which a program means one cell, such as true; or 0. */
uint16_t bship_token_value(bship_span token);

/*
 * Lists a token's glyphs, as many as there is room for, and returns how many it has. With
 * `fractions`, 1. and 1.0 are 1. An empty token is one empty cell.
 */
int bship_token_glyphs(const bship_reader *reader, bship_span token, bool fractions,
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
enum { BSHIP_FROM_1, BSHIP_FROM_0, BSHIP_LETTERED, BSHIP_UNLABELLED };

/* The kinds of glyph that may also be found in a title, as bits. */
enum { BSHIP_HAS_LETTER = 1, BSHIP_HAS_DIGIT = 2, BSHIP_HAS_DASH = 4 };

/* Room for a label, a row's cells, and the sign of a remark. */
enum { BSHIP_LONGEST_LABEL = 2, BSHIP_ROW_GLYPHS = BSHIP_LONGEST_LABEL + BSHIP_MAX_SIDE + 1 };

typedef enum {
    BSHIP_LINE_BLANK,
    BSHIP_LINE_EMPTY_ROW, /* Separators enough for a row, and nothing else. */
    BSHIP_LINE_REMARK,
    BSHIP_LINE_DOUBTFUL, /* A row, or one slip from it, that a title could also be. */
    BSHIP_LINE_ROW,      /* Nothing but water and ships, or one slip from such a row. */
    BSHIP_LINE_HEADER,
    BSHIP_LINE_WRONG_HEADER /* The letters of some other board, or a header with a slip in it. */
} bship_line_kind;

/* What lies between a line and the last that had glyphs. */
typedef struct {
    const char *start;
    int empty_rows;
    bool apart; /* Whether there is a blank line. */
} bship_row_gap;

typedef struct {
    bship_span line;
    bship_line_kind kind;
    bship_row_gap above;
    const char *remark; /* Beside it, or NULL. */
    bool remark_signed; /* Whether the last glyph may be its sign, as in `# lucky`. */
    char separator;     /* The commonest, which can leave a cell empty; */
    int fields;         /* and how many fields it makes. */
    int origin;         /* In a header, the field over the first column. */
    int tokens, words;
    int kinds;   /* Of its glyphs, */
    int others;  /* how many of them mean nothing in a grid, */
    int crowded; /* and how many share a field with the one before. */
    int count;   /* Only the first are kept. */
    bship_glyph glyphs[BSHIP_ROW_GLYPHS];
} bship_row;

bship_line_kind bship_row_split(const bship_import *import, bship_span line, bship_row *row);

static inline const char *bship_row_start(const bship_row *row)
{
    return bship_token_peek(row->line).start;
}

/* How many glyphs spell the label of a row, if it starts with that; or 0. */
int bship_row_label(const bship_rules *rules, const bship_row *row, int labelling, int index);

/* Why a line need not be a row of a grid whose glyphs are of some `kinds`; the weakest first. */
typedef enum {
    BSHIP_NO_SIGN,
    BSHIP_ONLY_LETTERS,
    BSHIP_WORDS_BESIDE,
    BSHIP_OTHER_GLYPHS,
    BSHIP_SURELY_NO_ROW
} bship_remark_sign;

bship_remark_sign bship_row_sign(const bship_rules *rules, const bship_row *row, int kinds);

bship_status bship_refuse_header(const bship_rules *rules, const bship_reader *reader,
                                 const bship_row *row);

/* rows.c, array.c and find_grid.c */

/* The bytes of a row or an array: far more than any padding or indentation needs. */
enum { BSHIP_LONGEST_GRID = 1 << 17 };

typedef struct {
    int sound_rows;   /* Less those with faults: how far a recogniser got, even if it failed. */
    int kinds;        /* Of its glyphs. */
    bship_span first; /* Its first line. */
    bship_glyph cells[BSHIP_MAX_CELLS];
} bship_found_grid;

/* Reads rows from the reader's next line. */
bship_status bship_rows_read(bship_import *import, bship_found_grid *grid);

/* Reads an array that starts in a line. */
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

/* Takes a word such as `miss`, if the rules have it. Returns its kind of reply, or BSHIP_NONE. */
int bship_take_reply(const bship_rules *rules, bship_span *line);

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

/* Reads the rest of the text. `sound` gets how many lines were, or BSHIP_NONE if it met no list. */
bship_status bship_import_list(bship_import *import, int *sound);

/* A record that a spreadsheet has saved is read from a `copy`, which the caller releases. */
bship_status bship_import_record(bship_import *import, const bship_allocator *allocator,
                                 char **copy, bship_game **game);

#endif

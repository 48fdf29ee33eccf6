/* A table's header says which columns matter. Each row is then rewritten as a line of a list. */

#include "text/import/import.h"

/* In the order in which they are written; but a shot's ship follows its reply. */
typedef enum {
    COLUMN_SHIP,
    COLUMN_LETTER,
    COLUMN_ROW,
    COLUMN_START,
    COLUMN_END,
    COLUMN_REPLY,
    COLUMN_DETAIL,
    COLUMN_SIDE,
    COLUMN_OTHER
} column_role;

static const char *const *const column_names[] = {
    [COLUMN_SHIP] = (const char *const[]){"ship", "name", "type", "vessel", "корабль", NULL},
    [COLUMN_LETTER] = (const char *const[]){"column", "col", "letter", "x", "столбец", NULL},
    [COLUMN_ROW] = (const char *const[]){"row", "y", "строка", NULL},
    [COLUMN_START] =
        (const char *const[]){"start", "from", "bow", "cell", "cells", "square", "squares",
                              "position", "location", "coordinate", "coordinates", "target", "shot",
                              "начало", "клетка", "клетки", "выстрел", NULL},
    [COLUMN_END] = (const char *const[]){"end", "to", "stern", "finish", "конец", NULL},
    [COLUMN_REPLY] = (const char *const[]){"result", "reply", "answer", "response", "outcome",
                                           "status", "hit", "результат", "ответ", NULL},
    [COLUMN_DETAIL] = (const char *const[]){"direction", "dir", "orientation", "size", "length",
                                            "len", "wreck", "направление", "размер", "длина", NULL},
    [COLUMN_SIDE] = (const char *const[]){"who", "player", "side", "shooter", "игрок", "кто", NULL},
};

/* Takes a field and its separator. False past the last. */
static bool take_field(bship_span *line, uint32_t separator, bship_span *field)
{
    if (!line->start)
        return false;
    if (separator == ' ')
        bship_span_skip_spaces(line);
    *field = *line;
    for (bool quoted = false; !bship_span_empty(*line);) {
        const char *at = line->start;
        uint32_t character = bship_span_take(line);
        quoted ^= character == '"';
        if (character == separator && !quoted) {
            field->end = at;
            return true;
        }
    }
    *line = (bship_span){0};
    return true;
}

/* A heading is known by its first word that is a column's name, but `Ship size` is a size. */
static column_role role_of(bship_span heading)
{
    int found = COLUMN_OTHER;
    for (; !bship_span_empty(heading) && (found == COLUMN_OTHER || found == COLUMN_SHIP);
         bship_span_take(&heading)) {
        for (int role = 0; role < COLUMN_OTHER; role++)
            if (bship_take_word(&(bship_span){heading.start, heading.end}, column_names[role]) !=
                BSHIP_NONE)
                found = role;
        bship_span_letters(&heading);
    }
    return (column_role)found;
}

bool bship_table_open(const bship_import *import, bship_span line, bship_table *table)
{
    if (bship_span_length(line) > 4 * (size_t)BSHIP_LONGEST_ITEM)
        return false;
    bship_table read = {.separator = ' '};
    for (bship_span rest = line; !bship_span_empty(rest) && read.separator == ' ';) {
        uint32_t character = bship_span_take(&rest);
        if (character == ',' || character == ';' || character == '\t' ||
            bship_punctuation(character) == '|')
            read.separator = character;
    }
    int counts[COLUMN_OTHER + 1] = {0};
    line = read.separator == ' ' ? bship_span_trim(line) : line;
    for (bship_span heading;
         read.columns < BSHIP_MOST_COLUMNS && take_field(&line, read.separator, &heading);) {
        column_role role = role_of(heading);
        if (memchr(heading.start, ':', bship_span_length(heading)) ||
            (bship_token_next(&heading) && bship_take_board_cell(import->rules, &heading)))
            return false;
        if (import->fleet ? role == COLUMN_REPLY : role == COLUMN_END)
            role = COLUMN_OTHER;
        read.roles[read.columns++] = (uint8_t)role;
        counts[role]++;
    }
    /* In `Shot,Cell,Result` the first is the shot's number. */
    if (import->chart &&
        counts[COLUMN_START] > (counts[COLUMN_LETTER] == 0 || counts[COLUMN_ROW] == 0))
        *(uint8_t *)memchr(read.roles, COLUMN_START, sizeof read.roles) = COLUMN_OTHER;
    bool placed = counts[COLUMN_START] > 0 || (counts[COLUMN_LETTER] > 0 && counts[COLUMN_ROW] > 0);
    if (!placed || read.columns < 2 || (import->chart && counts[COLUMN_REPLY] == 0) ||
        (read.separator == ' ' && counts[COLUMN_OTHER] > 0 &&
         counts[COLUMN_START] + counts[COLUMN_SHIP] + counts[COLUMN_OTHER] == read.columns))
        return false;
    read.binding = counts[COLUMN_END] + counts[COLUMN_SIDE] + counts[COLUMN_LETTER] > 0;
    *table = read;
    return true;
}

static void append_field(bship_table_row *row, const char *joint, bship_span field)
{
    bool joined = row->length > 0 && *joint;
    if (bship_span_length(field) + joined >= (size_t)(BSHIP_LONGEST_ITEM - row->length)) {
        row->length = BSHIP_LONGEST_ITEM;
        return;
    }
    for (const char *at = field.start; at < field.end; at += !joined, joined = false) {
        row->from[row->length] = at;
        row->text[row->length++] = *(joined ? joint : at);
    }
    row->from[row->length] = field.end;
}

/* Less its quotes and spaces. A dash alone stands for an empty field. */
static bship_span field_content(bship_span field)
{
    field = bship_span_trim(field);
    if (bship_span_length(field) > 1 && *field.start == '"' && field.end[-1] == '"')
        field = bship_span_trim((bship_span){field.start + 1, field.end - 1});
    bship_span rest = field;
    return bship_is_dash(bship_span_take(&rest)) && bship_span_empty(rest) ? rest : field;
}

void bship_table_rewrite(const bship_import *import, const bship_table *table, bship_span line,
                         bship_table_row *row)
{
    const char *names[BSHIP_MAX_SHIPS + 1];
    bool has_names = bship_rules_list_names(import->rules, names) > 0;
    row->length = 0;
    row->from[0] = line.start;
    row->side = table->side;
    for (int wanted = 0; wanted < COLUMN_OTHER; wanted++) {
        bship_span rest = line;
        bship_span field;
        for (int column = 0; take_field(&rest, table->separator, &field); column++) {
            int last = table->roles[table->columns - 1];
            int role = column < table->columns ? table->roles[column]
                       : last == COLUMN_OTHER  ? COLUMN_OTHER
                                               : COLUMN_DETAIL;
            field = field_content(field);
            /* Where ships have no names, one that the user gives is a remark. */
            if (role == COLUMN_SHIP && !has_names && bship_has_word(field))
                continue;
            if ((role == COLUMN_SHIP && import->chart ? COLUMN_DETAIL : role) != wanted ||
                bship_span_empty(field))
                continue;
            if (role == COLUMN_SIDE)
                row->side = field;
            else
                append_field(row, role == COLUMN_ROW ? "" : role == COLUMN_END ? "-" : ",", field);
        }
    }
}

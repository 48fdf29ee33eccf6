/* Finding a record in a text, and undoing what a spreadsheet does to one. */

#include "text/import/import.h"

typedef struct {
    bship_span line; /* NULL if there is no opening line. */
    char separator;  /* What a spreadsheet has put between cells, or 0; */
    char original;   /* and what it had split the lines at. */
} record_start;

/* Finds the line that gives the version, under any title. */
static record_start find_record_start(bship_reader reader)
{
    for (bship_span line; bship_reader_line(&reader, &line);) {
        bship_span rest = line;
        if (!bship_span_is(bship_token_take(&rest), "battleship") ||
            !bship_span_is(bship_token_take(&rest), "record"))
            continue;
        bool split_at_spaces = !memchr(line.start, ' ', (size_t)(rest.start - line.start));
        int version = 0;
        if (!bship_token_next(&rest) || !bship_span_number(&rest, &version) ||
            (bship_token_next(&rest) && version <= BSHIP_RECORD_VERSION))
            continue;
        record_start start = {line, 0, split_at_spaces ? ' ' : ','};
        for (const char *at = line.start; at < line.end && !start.separator; at++)
            start.separator = (char)(*at == ',' || *at == ';' ? *at : 0);
        return start;
    }
    return (record_start){0};
}

static bool has_quoted_line(bship_span text)
{
    for (const char *at = text.start; (at = memchr(at, '"', (size_t)(text.end - at))); at++)
        if (at == text.start || at[-1] == '\n' || at[-1] == '\r')
            return true;
    return false;
}

/* Where the quote is that closes the cell with which a line starts, or NULL if it is not quoted. */
static const char *closing_quote(bship_span line, char separator)
{
    if (!bship_span_accept(&line, '"'))
        return NULL;
    while (!bship_span_empty(line))
        if (*line.start++ == '"' && !bship_span_accept(&line, '"')) {
            bool ends_cell = bship_span_empty(line) || *line.start == separator;
            return ends_cell ? line.start - 1 : NULL;
        }
    return NULL;
}

/* Copies a line, less its cells' quotes and the empty cells at its ends. Returns the new end. */
static char *join_cells(bship_span line, char separator, char original, char *to)
{
    char *start = to;
    char *end = to;
    while (!bship_span_empty(line)) {
        const char *quote = closing_quote(line, separator);
        if (quote) {
            for (line.start++; line.start < quote; line.start += 1 + (*line.start == '"'), end = to)
                *to++ = *line.start;
            line.start++;
        }
        for (; !bship_span_empty(line) && *line.start != separator; end = to)
            *to++ = *line.start++;
        if (bship_span_accept(&line, (uint32_t)separator) && to > start)
            *to++ = original;
    }
    return end;
}

/* The copy has the same lines as the text, and is no longer but for a last newline. */
static bship_status undo_spreadsheet(bship_reader *reader, record_start opening,
                                     const bship_allocator *allocator, char **copy)
{
    char *to = *copy = bship_allocate(allocator, bship_span_length(reader->text) + 1);
    if (!to)
        return bship_report(reader->error, BSHIP_ERROR_MEMORY);
    if (!opening.separator)
        opening.separator = '\t';
    reader->next = reader->text.start;
    for (bship_span line; bship_reader_line(reader, &line); *to++ = '\n')
        to = join_cells(bship_span_trim(line), opening.separator, opening.original, to);
    reader->text = (bship_span){*copy, to};
    reader->next = *copy;
    return BSHIP_OK;
}

/* A record has one item on a line, and no remarks. */
static bship_status expect_line_end(const bship_reader *reader, bship_item_line *line)
{
    line->rest.start = line->remark ? line->remark : line->rest.start;
    if (!bship_token_next(&line->rest))
        return BSHIP_OK;
    return BSHIP_REFUSE_AT(reader, line->rest.start, RECORD_LINE_TOO_LONG, line->rest);
}

static bship_status import_recorded_ship(const bship_rules *rules, const bship_reader *reader,
                                         bship_span text, bship_typed_ship *ship)
{
    bship_item_line line = {.rest = text};
    if (!bship_ship_line_read(rules, &(bship_reader){.text = text}, text, ship))
        return BSHIP_OK;
    bship_status status = bship_take_ship(rules, reader, &line, ship);
    return status ? status : expect_line_end(reader, &line);
}

static bship_status import_recorded_shot(const bship_rules *rules, const bship_reader *reader,
                                         bship_span text, bship_typed_shot *shot)
{
    bship_item_line line = {.rest = text};
    if (!bship_shot_line_read(rules, &(bship_reader){.text = text}, text, shot))
        return BSHIP_OK;
    bship_status status = bship_take_shot(rules, reader, &line, shot);
    if (!status && shot->reply.cell == BSHIP_NONE)
        return BSHIP_REFUSE_AT(reader, text.start, NOT_A_SHOT, text,
                               bship_name_cell(rules, 0).text);
    return status ? status : expect_line_end(reader, &line);
}

bship_status bship_import_record(bship_import *import, const bship_allocator *allocator,
                                 char **copy, bship_game **game)
{
    static const bship_line_readers typed = {import_recorded_ship, import_recorded_shot,
                                             bship_token_next};
    bship_reader *reader = &import->reader;
    record_start start = find_record_start(*reader);
    bship_status status = BSHIP_OK;
    /* No line of ours starts with a quote. */
    if (start.line.start && (start.separator || has_quoted_line(reader->text))) {
        status = undo_spreadsheet(reader, start, allocator, copy);
        start = find_record_start(*reader);
    }
    for (bship_span line; !status && start.line.start && reader->next < start.line.start;)
        if (bship_reader_line(reader, &line) &&
            bship_token_next(&(bship_span){line.start, line.end}))
            bship_note_remark(&import->remarks, line.start);
    return status ? status : bship_record_read(reader, &typed, import->rules, game);
}

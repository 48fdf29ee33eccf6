/* Finding a record in a text, and undoing what a spreadsheet does to one. */

#include "text/fields.h"
#include "text/record.h"

static const char opening_words[] = "battleship record";

typedef struct {
    bship_span line;
    int version;    /* 0 if there is no opening line. */
    char separator; /* What a spreadsheet has put between cells, or 0; */
    char original;  /* and what it had split the lines at. */
} record_opening;

static bool take_opening_word(bship_span *line, const char *word)
{
    const char *const words[] = {word, NULL};
    return bship_fields_next(line) && bship_fields_take_word(line, words) == 0;
}

static char first_separator(bship_span text)
{
    for (const char *at = text.start; at < text.end; at++)
        if (*at == ',' || *at == ';')
            return *at;
    return 0;
}

/* Finds the line that gives the version, under any title. */
static record_opening find_opening(bship_reader *reader)
{
    for (bship_span line; bship_reader_line(reader, &line);) {
        bship_span rest = line;
        int version = 0;
        if (!take_opening_word(&rest, "battleship") || !take_opening_word(&rest, "record"))
            continue;
        bool split_at_spaces = !memchr(line.start, ' ', (size_t)(rest.start - line.start));
        if (bship_fields_next(&rest) && bship_span_number(&rest, &version) &&
            (!bship_fields_next(&rest) || version > BSHIP_RECORD_VERSION))
            return (record_opening){line, version, first_separator(line),
                                    split_at_spaces ? ' ' : ','};
    }
    return (record_opening){0};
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
static bship_status undo_spreadsheet(bship_reader *reader, record_opening opening,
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

static bool ends_with_end(bship_span text)
{
    text = bship_span_trim(text);
    const char *start = text.end;
    while (start > text.start && start[-1] != '\n' && start[-1] != '\r')
        start--;
    return bship_span_is(bship_span_trim((bship_span){start, text.end}), "end");
}

static bool has_end_line(bship_reader reader)
{
    for (bship_span line; bship_reader_line(&reader, &line);)
        if (ends_with_end(line))
            return true;
    return false;
}

/* A cut may fall inside a character, so the ending is looked for before the encoding. */
static bship_status check_opening(bship_reader *reader, record_opening opening)
{
    int version = opening.version;
    if (version > BSHIP_RECORD_VERSION)
        return BSHIP_FAIL_AT(reader, opening.line.start, BSHIP_ERROR_LATER_VERSION,
                             "this record is from a later version, %d; only version %d can be read",
                             version, BSHIP_RECORD_VERSION);
    bship_span text = bship_span_trim(reader->text);
    bool cut = version > 0 ? !ends_with_end(text) && !has_end_line(*reader)
                           : bship_span_length(text) < sizeof opening_words &&
                                 memcmp(text.start, opening_words, bship_span_length(text)) == 0;
    if (cut)
        return BSHIP_FAIL_AT(reader, text.end, BSHIP_ERROR_TRUNCATED,
                             "this record is cut short: its last line should be \"end\"");
    bship_status status = bship_reader_check_encoding(reader);
    if (!status && version == 0)
        return BSHIP_FAIL_AT(reader, text.start, BSHIP_ERROR_SYNTAX,
                             "this is not a record of a game, which starts \"%s %d\"",
                             opening_words, BSHIP_RECORD_VERSION);
    return status;
}

bship_status bship_record_open(bship_reader *reader, const bship_allocator *allocator, char **copy)
{
    record_opening opening = find_opening(reader);
    /* No line of ours starts with a quote. */
    if (opening.version > 0 && (opening.separator || has_quoted_line(reader->text))) {
        bship_status status = undo_spreadsheet(reader, opening, allocator, copy);
        if (status)
            return status;
        opening = find_opening(reader);
    }
    return check_opening(reader, opening);
}

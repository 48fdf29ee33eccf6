#include "text/frame.h"

#include "text/fields.h"
#include "text/title.h"

static bship_frame_line measure_line(const bship_frame *frame, const bship_row *row, int from)
{
    bship_frame_line line = {.line = row->line,
                             .next = frame->reader->next,
                             .separator = BSHIP_NONE,
                             .fields = row->fields,
                             .cells = row->count - from};
    if (row->count > BSHIP_MAX_ROW_MARKS)
        return line;
    if (row->fields > 1 && bship_row_crowded(row, from) == BSHIP_NONE)
        line.separator = row->separator;
    if (line.cells > 0) {
        line.first = bship_row_field(row, from);
        line.last = bship_row_field(row, row->count - 1);
    }
    return line;
}

/* Whether the rows are wider than the board, and labelled A, B, C or else 0, 1, 2. */
static bool has_foreign_labels(const bship_frame *frame, const bship_row *first, bool lettered)
{
    const bship_rules *rules = frame->rules;
    if (rules->rows < 4 || bship_max(first->count, first->fields) <= rules->columns)
        return false;
    bship_reader ahead = *frame->reader;
    bship_row row = *first;
    for (int i = 0; i < bship_min(rules->rows, 10); i++) {
        uint32_t label =
            lettered ? bship_mark_fold(rules->settings.labels.letters[i]) : '0' + (uint32_t)i;
        if ((i > 0 && !bship_row_take_marked(rules, &ahead, &row)) ||
            bship_row_mark(&row, 0) != label || (lettered && bship_row_mark(&row, 1) == label))
            return false;
    }
    return true;
}

static bool second_row_is_numbered(const bship_frame *frame, const bship_row *first, int from)
{
    const bship_rules *rules = frame->rules;
    bship_reader ahead = *frame->reader;
    bship_row second;
    if (!bship_row_take_marked(rules, &ahead, &second))
        return first->count - from == rules->columns;
    uint32_t digit = second.marks[0].character;
    return (digit >= '2' && digit <= '9') || bship_row_number(rules, &second, 2);
}

/* On a board of one row, only the width or a header can tell. */
static bship_status find_numbering_of_only_row(bship_frame *frame, const bship_row *row, int from)
{
    int columns = frame->rules->columns;
    int field = bship_row_field(row, 0);
    bool framed = row->separator == BSHIP_BY_BAR && field == 1 && row->fields == columns + 2;
    if (row->count >= columns + from || row->fields - field <= columns)
        frame->numbered = row->count >= columns + from;
    else if (frame->headed && frame->header.separator == row->separator)
        frame->numbered = frame->header.first > field;
    else if (!framed)
        return BSHIP_FAIL_AT(frame->reader, row->marks[0].at, BSHIP_ERROR_AMBIGUOUS,
                             "this 1 could be a ship or the row's number; add the column letters");
    return BSHIP_OK;
}

/* A 1 may also be a ship, so it takes the second row to tell whether the rows are numbered. */
static bship_status find_numbering(bship_frame *frame, const bship_row *first)
{
    const bship_rules *rules = frame->rules;
    const char *at = first->marks[0].at;
    int from = bship_row_number(rules, first, 1);
    if (has_foreign_labels(frame, first, true))
        return BSHIP_FAIL_AT(
            frame->reader, at, BSHIP_ERROR_SYNTAX,
            "these rows have letters, but letters name the columns and numbers the rows");
    if (has_foreign_labels(frame, first, false) ||
        (!bship_row_fits(rules, first, from) && bship_row_is_misnumbered(rules, first)))
        return BSHIP_FAIL_AT(frame->reader, at, BSHIP_ERROR_SYNTAX,
                             "rows are numbered from 1, starting at the top");
    if (from > 0 && rules->rows == 1)
        return find_numbering_of_only_row(frame, first, from);
    frame->numbered = from > 0 && second_row_is_numbered(frame, first, from);
    return BSHIP_OK;
}

static bship_status refuse_short_grid(const bship_frame *frame)
{
    int rows = frame->before_blank > 0 ? frame->before_blank : frame->count;
    return BSHIP_FAIL_AT(frame->reader, frame->lines[rows - 1].line.start, BSHIP_ERROR_SYNTAX,
                         "the grid ends here, at row %d, but the board has %d rows",
                         frame->above + rows, frame->rules->rows);
}

/* Why a row may have come out short. */
static const char *short_row_hint(const bship_frame *frame, const bship_row *row)
{
    if (frame->count > 0 && frame->lines[0].separator == BSHIP_BY_TAB && !frame->padded)
        return "; if the tabs at the ends of lines were trimmed, number the rows";
    for (int i = 0; i < row->count; i++)
        if (bship_mark_is_water(bship_row_mark(row, i)))
            return "";
    return row->fields > 1 ? "" : "; spaces only separate cells, so type a dot in each blank one";
}

bship_status bship_frame_refuse_width(const bship_frame *frame, const bship_row *row, int index,
                                      int cells)
{
    const bship_rules *rules = frame->rules;
    int from = frame->numbered ? bship_row_number(rules, row, index + 1) : 0;
    int crowded = bship_row_crowded(row, from);
    if (row->fields >= bship_max(rules->columns, 3) && crowded != BSHIP_NONE) {
        bship_span field =
            bship_fields_peek((bship_span){row->marks[crowded - 1].at, row->line.end});
        return BSHIP_FAIL_AT(frame->reader, field.start, BSHIP_ERROR_SYNTAX,
                             "the cell that starts \"%.*s\" holds more than one character",
                             BSHIP_QUOTE(field));
    }
    return BSHIP_FAIL_AT(frame->reader, row->count > 0 ? row->marks[0].at : row->line.start,
                         BSHIP_ERROR_SYNTAX, "row %d has %d %s, but the board has %d columns%s",
                         frame->above + index + 1, cells, cells == 1 ? "cell" : "cells",
                         rules->columns, cells < rules->columns ? short_row_hint(frame, row) : "");
}

static bship_status add_line(bship_frame *frame, const bship_row *row)
{
    const bship_rules *rules = frame->rules;
    int from = frame->numbered ? bship_row_number(rules, row, frame->count + 1) : 0;
    if (frame->numbered && from == 0)
        return BSHIP_FAIL_AT(frame->reader, row->marks[0].at, BSHIP_ERROR_SYNTAX,
                             "row %d should come next, and start with its number",
                             frame->count + 1);
    bship_frame_line line = measure_line(frame, row, from);
    /* Trimming the end of a row may leave only its number. */
    bool may_have_empties = line.separator != BSHIP_NONE || line.cells == 0;
    if (line.cells > rules->columns || (line.cells < rules->columns && !may_have_empties))
        return bship_frame_refuse_width(frame, row, frame->count, line.cells);
    frame->lines[frame->count++] = line;
    int last = row->count > 0 ? bship_row_field(row, row->count - 1) : BSHIP_NONE;
    frame->gapped |= line.cells == 0 || last - bship_row_field(row, 0) >= row->count;
    frame->padded |= last < row->fields - 1;
    return BSHIP_OK;
}

/* Whether a line that could still belong to a grid without numbers starts something else. */
static bool starts_something_else(const bship_frame *frame, const bship_row *row, bool enough)
{
    const bship_rules *rules = frame->rules;
    bship_line_kind kind = bship_row_classify(rules, row, frame->reader);
    if (kind == BSHIP_LINE_ROW || !bship_row_fits(rules, row, 0))
        return kind != BSHIP_LINE_ROW;
    return enough && (kind == BSHIP_LINE_TITLE || bship_row_is_header(rules, row));
}

static bool whole_grid_follows(const bship_frame *frame)
{
    uint64_t blanks = 0;
    int rows = frame->rules->rows;
    return bship_rows_ahead(frame->rules, *frame->reader, rows, &blanks) == rows;
}

/*
 * Collects rows from the first with marks, which has been taken. The empty rows above it may be the
 * grid's own, and then there are `enough` before the count is full.
 */
static bship_status gather_lines(bship_frame *frame, bship_row *row)
{
    const bship_rules *rules = frame->rules;
    bship_status status = add_line(frame, row);
    bool after_blank = false;
    while (!status && frame->count < rules->rows && bship_row_take(rules, frame->reader, row)) {
        bool enough = frame->above + frame->count >= rules->rows;
        if (row->count == 0 && (frame->numbered || bship_row_is_blank(rules, row))) {
            if (enough && !after_blank && whole_grid_follows(frame))
                break;
            after_blank = true;
            continue;
        }
        if (row->count > 0 && (enough || after_blank) && !frame->numbered &&
            starts_something_else(frame, row, enough))
            break;
        if (after_blank && frame->before_blank == 0)
            frame->before_blank = frame->count;
        after_blank = false;
        status = add_line(frame, row);
    }
    return status;
}

/* Settles how many of the empty rows at each end are the grid's own, and how many padding. */
static bship_status trim_empty_rows(bship_frame *frame)
{
    int rows = frame->rules->rows;
    int filled = frame->count;
    while (!frame->numbered && frame->lines[filled - 1].cells == 0)
        filled--;
    int least = rows - frame->count;
    int most = bship_min(frame->above, rows - filled);
    if (least > most)
        return refuse_short_grid(frame);
    if (least < most && !(frame->headed && most == frame->above))
        return BSHIP_FAIL_AT(frame->reader, frame->lines[0].line.start, BSHIP_ERROR_AMBIGUOUS,
                             "with empty rows both above and below, this could be row %d or row "
                             "%d; number the rows",
                             least + 1, most + 1);
    frame->above = most;
    frame->count = rows - most;
    frame->reader->next = frame->lines[frame->count - 1].next;
    return BSHIP_OK;
}

/* Takes a header repeated underneath, and refuses more rows unless they are a whole grid. */
static bship_status check_below(const bship_frame *frame, bool padded_above)
{
    const bship_rules *rules = frame->rules;
    bship_reader ahead = *frame->reader;
    bship_row row;
    if (!bship_row_take(rules, &ahead, &row) || row.count == 0)
        return BSHIP_OK;
    const char *at = row.marks[0].at;
    const char *next = ahead.next;
    bool numbered_on = frame->numbered && bship_row_number(rules, &row, rules->rows + 1);
    bship_line_kind kind = bship_row_classify(rules, &row, &ahead);
    int lines = 1;
    while (lines < bship_max(rules->rows, 2) && bship_row_take(rules, &ahead, &row) &&
           !bship_row_is_blank(rules, &row))
        lines++;

    if (kind == BSHIP_LINE_HEADER && frame->headed && lines == 1)
        frame->reader->next = next;
    bool another = lines >= rules->rows && !padded_above && frame->before_blank == 0;
    if (!numbered_on && (kind != BSHIP_LINE_ROW || another))
        return BSHIP_OK;
    if (frame->before_blank > 0 && lines > 1)
        return refuse_short_grid(frame);
    return BSHIP_FAIL_AT(frame->reader, at, BSHIP_ERROR_SYNTAX,
                         "this would be row %d, but the board has %d rows", rules->rows + 1,
                         rules->rows);
}

/* Takes the header and the empty rows, and leaves the first row with marks in `row`. */
static bship_status find_first_row(bship_frame *frame, bship_row *row)
{
    const bship_rules *rules = frame->rules;
    while (bship_row_take(rules, frame->reader, row)) {
        if (row->count == 0) {
            frame->above += bship_row_is_empty(rules, row);
            continue;
        }
        if (frame->headed || bship_row_classify(rules, row, frame->reader) != BSHIP_LINE_HEADER)
            return BSHIP_OK;
        if (!bship_row_is_header(rules, row))
            return bship_row_refuse_header(rules, frame->reader, row);
        frame->headed = true;
        frame->header = measure_line(frame, row, row->count - rules->columns);
    }
    row->count = 0;
    if (frame->above >= rules->rows)
        return BSHIP_OK;
    return BSHIP_FAIL_AT(frame->reader, frame->header.line.start, BSHIP_ERROR_SYNTAX,
                         "there are %d rows under this header, but the board has %d", frame->above,
                         rules->rows);
}

bship_status bship_frame_find(bship_frame *frame)
{
    bship_row row;
    bship_status status = find_first_row(frame, &row);
    if (status || row.count == 0)
        return status;
    status = find_numbering(frame, &row);
    if (frame->numbered)
        frame->above = 0;
    int padding = frame->above;
    if (!status)
        status = gather_lines(frame, &row);
    if (!status)
        status = trim_empty_rows(frame);
    return status ? status : check_below(frame, padding > frame->above);
}

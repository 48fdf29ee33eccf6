#include "text/grid.h"

#include "text/fields.h"

bship_status bship_expect_no_more(const bship_rules *rules, bship_reader *reader)
{
    bship_row row;
    if (bship_row_take_marked(rules, reader, &row))
        return BSHIP_FAIL_AT(reader, row.marks[0].at, BSHIP_ERROR_SYNTAX,
                             "one grid of %d rows was expected, but more follows it", rules->rows);
    return BSHIP_OK;
}

/* Enough about a row to line it up with the others. */
typedef struct {
    bship_span line;
    const char *next;  /* The line after it. */
    int separator;     /* BSHIP_NONE unless each cell has a field to itself. */
    int fields, cells; /* Empty cells are not counted. */
    int first, last;   /* The fields that hold its first and last cell. */
} grid_line;

typedef struct {
    const bship_rules *rules;
    bship_reader *reader;
    bool headed, numbered;
    grid_line header;
    bool untrimmed;   /* Some row ends in an empty cell, or has water typed in it. */
    int above;        /* Empty rows before the first that has marks. */
    int count;        /* Rows from that one on. */
    int before_blank; /* How many of them come before a blank line, if one divides them. */
    grid_line lines[BSHIP_MAX_SIDE];
} grid_frame;

static grid_line measure_line(const grid_frame *frame, const bship_row *row, int from)
{
    grid_line line = {.line = row->line,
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
static bool has_foreign_labels(const grid_frame *frame, const bship_row *first, bool lettered)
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

/* A 1 may also be a ship, so it takes the second row, or the width of the only one, to tell. */
static bship_status find_numbering(grid_frame *frame, const bship_row *first)
{
    const bship_rules *rules = frame->rules;
    int from = bship_row_number(rules, first, 1);
    if (has_foreign_labels(frame, first, true))
        return BSHIP_FAIL_AT(
            frame->reader, first->marks[0].at, BSHIP_ERROR_SYNTAX,
            "these rows have letters, but letters name the columns and numbers the rows");
    if (has_foreign_labels(frame, first, false) ||
        (!bship_row_fits(rules, first, from) && bship_row_is_misnumbered(rules, first)))
        return BSHIP_FAIL_AT(frame->reader, first->marks[0].at, BSHIP_ERROR_SYNTAX,
                             "rows are numbered from 1, starting at the top");
    if (from == 0)
        return BSHIP_OK;
    if (rules->rows > 1) {
        bship_reader ahead = *frame->reader;
        bship_row second;
        bool more = bship_row_take_marked(rules, &ahead, &second);
        uint32_t digit = more ? second.marks[0].character : 0;
        frame->numbered =
            more ? (digit >= '2' && digit <= '9') || bship_row_number(rules, &second, 2)
                 : first->count - from == rules->columns;
        return BSHIP_OK;
    }
    int field = bship_row_field(first, 0);
    if (first->count >= rules->columns + from || first->fields - field <= rules->columns)
        frame->numbered = first->count >= rules->columns + from;
    else if (frame->headed && frame->header.separator == first->separator)
        frame->numbered = frame->header.first > field;
    else if (first->separator != BSHIP_BY_BAR || field != 1 || first->fields != rules->columns + 2)
        return BSHIP_FAIL_AT(frame->reader, first->marks[0].at, BSHIP_ERROR_AMBIGUOUS,
                             "this 1 could be a ship or the row's number; add the column letters");
    return BSHIP_OK;
}

static bship_status refuse_short_grid(const grid_frame *frame)
{
    int rows = frame->before_blank > 0 ? frame->before_blank : frame->count;
    return BSHIP_FAIL_AT(frame->reader, frame->lines[rows - 1].line.start, BSHIP_ERROR_SYNTAX,
                         "the grid ends here, at row %d, but the board has %d rows",
                         frame->above + rows, frame->rules->rows);
}

/* Why a row may have come out short. */
static const char *short_row_hint(const grid_frame *frame, const bship_row *row)
{
    if (frame->count > 0 && frame->lines[0].separator == BSHIP_BY_TAB && !frame->untrimmed)
        return "; if the tabs at the ends of lines were trimmed, number the rows";
    for (int i = 0; i < row->count; i++)
        if (bship_mark_is_water(bship_row_mark(row, i)))
            return "";
    return row->fields > 1 ? "" : "; spaces only separate cells, so type a dot in each blank one";
}

static bship_status refuse_row_width(const grid_frame *frame, const bship_row *row, int index,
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

static bool has_typed_water(const bship_row *row, int from)
{
    for (int i = from; i < row->count; i++)
        if (bship_row_mark(row, i) == '.' || bship_row_mark(row, i) == '0')
            return true;
    return false;
}

static bship_status add_line(grid_frame *frame, const bship_row *row)
{
    const bship_rules *rules = frame->rules;
    int from = frame->numbered ? bship_row_number(rules, row, frame->count + 1) : 0;
    if (frame->numbered && from == 0)
        return BSHIP_FAIL_AT(frame->reader, row->marks[0].at, BSHIP_ERROR_SYNTAX,
                             "row %d should come next, and start with its number",
                             frame->count + 1);
    grid_line line = measure_line(frame, row, from);
    /* Editors trim tabs from the end of a line, which may leave only its number. */
    bool may_have_empties = line.separator != BSHIP_NONE || line.cells == 0;
    if (line.cells > rules->columns || (line.cells < rules->columns && !may_have_empties))
        return refuse_row_width(frame, row, frame->count, line.cells);
    frame->lines[frame->count++] = line;
    frame->untrimmed |= has_typed_water(row, from) ||
                        (row->count == 0 || bship_row_field(row, row->count - 1) < row->fields - 1);
    return BSHIP_OK;
}

/* Whether a line that could still belong to a grid without numbers starts something else. */
static bool starts_something_else(const grid_frame *frame, const bship_row *row, bool enough)
{
    const bship_rules *rules = frame->rules;
    bship_line_kind kind = bship_row_classify(rules, row, frame->reader);
    if (kind == BSHIP_LINE_ROW || !bship_row_fits(rules, row, 0))
        return kind != BSHIP_LINE_ROW;
    return enough && (kind == BSHIP_LINE_TITLE || bship_row_is_header(rules, row));
}

static bool whole_grid_follows(const grid_frame *frame)
{
    uint64_t blanks = 0;
    int rows = frame->rules->rows;
    return bship_rows_ahead(frame->rules, *frame->reader, rows, &blanks) == rows;
}

/*
 * Collects rows from the first with marks, which has been taken. The empty rows above it may be the
 * grid's own, and then there are `enough` before the count is full.
 */
static bship_status gather_lines(grid_frame *frame, bship_row *row)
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
static bship_status trim_empty_rows(grid_frame *frame)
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
static bship_status check_below(const grid_frame *frame, bool padded)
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
    bool another = lines >= rules->rows && !padded && frame->before_blank == 0;
    if (!numbered_on && (kind != BSHIP_LINE_ROW || another))
        return BSHIP_OK;
    if (frame->before_blank > 0 && lines > 1)
        return refuse_short_grid(frame);
    return BSHIP_FAIL_AT(frame->reader, at, BSHIP_ERROR_SYNTAX,
                         "this would be row %d, but the board has %d rows", rules->rows + 1,
                         rules->rows);
}

/* The commonest number of fields among the rows that have one kind of separator. */
static int usual_fields(const grid_frame *frame, int separator)
{
    int usual = 0;
    int most = 0;
    for (int i = 0; i < frame->count; i++) {
        int alike = 0;
        for (int j = 0; j < frame->count; j++)
            alike += frame->lines[j].separator == separator &&
                     frame->lines[j].fields == frame->lines[i].fields;
        if (alike > most) {
            most = alike;
            usual = frame->lines[i].fields;
        }
    }
    return usual;
}

/* The fields that column A could be, if every row's marks are to fall on the board. */
static void bound_origin(const grid_frame *frame, int separator, int fields, int *least, int *most)
{
    int columns = frame->rules->columns;
    *least = 0;
    *most = fields - columns;
    for (const grid_line *line = frame->lines; line < frame->lines + frame->count; line++)
        if (line->separator == separator && line->fields == fields && line->cells > 0) {
            *least = bship_max(*least, line->last + 1 - columns);
            *most = bship_min(*most, line->first);
        }
}

/* Whether a row's number is set off by something other than what separates its cells. */
static bool number_stands_apart(const bship_row *row, int from)
{
    char after = *(row->marks[from - 1].at + 1);
    return after == ' ' || after == '\t' ? row->separator != BSHIP_BY_TAB || after == ' '
                                         : after == '|' && row->separator != BSHIP_BY_BAR;
}

/* Finds the field that is column A, in a row with empty cells. */
static bship_status find_origin(const grid_frame *frame, const bship_row *row, int index, int from,
                                int *origin)
{
    int columns = frame->rules->columns;
    int fields = usual_fields(frame, row->separator);
    int least = 0;
    int most = 0;
    bound_origin(frame, row->separator, fields, &least, &most);
    const grid_line *header = &frame->header;
    bool headed = frame->headed && header->separator == row->separator && header->fields == fields;

    if (frame->numbered) {
        int number = bship_row_field(row, from - 1);
        bool shared = most <= number && number_stands_apart(row, from);
        *origin = bship_max(number + !shared, headed ? header->first : 0);
        /* Editors trim tabs from any line. Other separators go from all lines or from none. */
        bool trimmed =
            row->separator == BSHIP_BY_TAB ? !has_typed_water(row, from) : !frame->untrimmed;
        if (trimmed && !shared && row->fields <= *origin + columns)
            return BSHIP_OK;
    } else if (headed) {
        *origin = header->first;
    } else if (row->separator == BSHIP_BY_BAR && fields == columns + 2 && least <= 1 && most >= 1) {
        *origin = 1;
    } else if (least < most) {
        return BSHIP_FAIL_AT(frame->reader, row->line.start, BSHIP_ERROR_AMBIGUOUS,
                             "the rows have %d cells for %d columns, and those at both ends are "
                             "empty; add the column letters",
                             fields, columns);
    } else {
        *origin = least == most ? least : 0;
    }

    if (row->fields - *origin < columns)
        return refuse_row_width(frame, row, index, row->fields - *origin);
    if (row->fields != fields)
        return refuse_row_width(frame, row, index,
                                fields - *origin < columns ? row->fields - *origin
                                                           : columns + row->fields - fields);
    return BSHIP_OK;
}

static bship_status place_line(const grid_frame *frame, int index, bship_grid *grid)
{
    const bship_rules *rules = frame->rules;
    const grid_line *line = &frame->lines[index];
    if (line->cells == 0)
        return BSHIP_OK;
    bship_row row;
    bship_row_split(line->line, &row);
    int from = row.count - line->cells;
    int origin = line->first;
    bool full = line->cells == rules->columns;
    bship_status status = full ? BSHIP_OK : find_origin(frame, &row, index, from, &origin);
    if (status)
        return status;
    /* Tabs may be doubled to line up a row that has every cell typed. */
    bool by_field = !full || (line->separator != BSHIP_NONE && line->separator != BSHIP_BY_TAB);
    int width = bship_max(line->last + 1, origin + rules->columns) - bship_min(line->first, origin);
    if (by_field && width > rules->columns)
        return refuse_row_width(frame, &row, index, width);

    for (int i = from; i < row.count; i++) {
        int column = full ? i - from : bship_row_field(&row, i) - origin;
        int cell = (frame->above + index) * rules->columns + column;
        grid->marks[cell] = row.marks[i].character;
        grid->offsets[cell] = (uint32_t)(row.marks[i].at - frame->reader->text.start);
    }
    return BSHIP_OK;
}

/* Takes the header and the empty rows, and leaves the first row with marks in `row`. */
static bship_status find_first_row(grid_frame *frame, bship_row *row)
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

bship_status bship_grid_read(const bship_rules *rules, bship_reader *reader, bship_grid *grid)
{
    memset(grid->marks, 0, (size_t)rules->cells * sizeof *grid->marks);
    grid_frame frame = {.rules = rules, .reader = reader};
    bship_row row;
    bship_status status = find_first_row(&frame, &row);
    if (status || row.count == 0)
        return status;
    status = find_numbering(&frame, &row);
    if (frame.numbered)
        frame.above = 0;
    int padding = frame.above;
    if (!status)
        status = gather_lines(&frame, &row);
    if (!status)
        status = trim_empty_rows(&frame);
    if (!status)
        status = check_below(&frame, padding > frame.above);
    for (int index = 0; !status && index < frame.count; index++)
        status = place_line(&frame, index, grid);
    return status;
}

bship_span bship_grid_typed(const bship_reader *reader, const bship_grid *grid, int cell)
{
    bship_span rest = {reader->text.start + grid->offsets[cell], reader->text.end};
    const char *start = rest.start;
    bship_span_take(&rest);
    return (bship_span){start, rest.start};
}

void bship_grid_write(bship_writer *writer, const bship_rules *rules, const char *marks)
{
    for (int row = 0; row < rules->rows; row++) {
        for (int column = 0; column < rules->columns; column++)
            bship_write_byte(writer, *marks++);
        bship_write_byte(writer, '\n');
    }
}

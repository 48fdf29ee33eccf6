#include "text/grid.h"

#include "text/frame.h"

/* The commonest number of fields among the rows that have one kind of separator. */
static int usual_fields(const bship_frame *frame, int separator)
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
static void bound_origin(const bship_frame *frame, int separator, int fields, int *least, int *most)
{
    int columns = frame->rules->columns;
    *least = 0;
    *most = fields - columns;
    for (const bship_frame_line *line = frame->lines; line < frame->lines + frame->count; line++)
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

/*
 * Editors trim empty cells from the end of every line, or tabs from the end of the text. Any other
 * short row has lost a cell, and there is no telling which.
 */
static bool was_trimmed(const bship_frame *frame, const bship_row *row, int from)
{
    for (int i = from; i < row->count; i++)
        if (bship_mark_is_water(row->marks[i].character) && row->marks[i].character != 'O')
            return false;
    bool ends_text = row->line.end == frame->reader->text.end && row->separator == BSHIP_BY_TAB;
    return frame->gapped && (!frame->padded || ends_text);
}

/* Finds the field that is column A, in a row with empty cells. */
static bship_status find_origin(const bship_frame *frame, const bship_row *row, int index, int from,
                                int *origin)
{
    int columns = frame->rules->columns;
    int fields = usual_fields(frame, row->separator);
    int least = 0;
    int most = 0;
    bound_origin(frame, row->separator, fields, &least, &most);
    const bship_frame_line *header = &frame->header;
    bool headed = frame->headed && header->separator == row->separator && header->fields == fields;

    if (frame->numbered) {
        int number = bship_row_field(row, from - 1);
        bool shared = most <= number && number_stands_apart(row, from);
        *origin = bship_max(number + !shared, headed ? header->first : 0);
        if (!shared && row->fields <= *origin + columns && was_trimmed(frame, row, from))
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
        return bship_frame_refuse_width(frame, row, index, row->fields - *origin);
    if (row->fields != fields)
        return bship_frame_refuse_width(
            frame, row, index,
            fields - *origin < columns ? row->fields - *origin : columns + row->fields - fields);
    return BSHIP_OK;
}

static bship_status place_line(const bship_frame *frame, int index, bship_typed_grid *grid)
{
    const bship_rules *rules = frame->rules;
    const bship_frame_line *line = &frame->lines[index];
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
        return bship_frame_refuse_width(frame, &row, index, width);

    for (int i = from; i < row.count; i++) {
        int column = full ? i - from : bship_row_field(&row, i) - origin;
        int cell = (frame->above + index) * rules->columns + column;
        grid->marks[cell] = row.marks[i].character;
        grid->offsets[cell] = (uint32_t)(row.marks[i].at - frame->reader->text.start);
    }
    return BSHIP_OK;
}

bship_status bship_grid_read(const bship_rules *rules, bship_reader *reader, bship_typed_grid *grid)
{
    memset(grid->marks, 0, (size_t)rules->cells * sizeof *grid->marks);
    bship_frame frame = {.rules = rules, .reader = reader};
    bship_status status = bship_frame_find(&frame);
    for (int index = 0; !status && index < frame.count; index++)
        status = place_line(&frame, index, grid);
    return status;
}

bship_status bship_expect_no_more(const bship_rules *rules, bship_reader *reader)
{
    bship_row row;
    if (bship_row_take_marked(rules, reader, &row))
        return BSHIP_FAIL_AT(reader, row.marks[0].at, BSHIP_ERROR_SYNTAX,
                             "one grid of %d rows was expected, but more follows it", rules->rows);
    return BSHIP_OK;
}

bship_span bship_grid_character(const bship_reader *reader, const bship_typed_grid *grid, int cell)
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

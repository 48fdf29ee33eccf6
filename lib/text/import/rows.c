/*
 * A grid with a line for each row. First its extent is found: which lines are its rows, and which
 * of a spreadsheet's empty rows are only padding. Then each row is lined up with the columns.
 */

#include "text/import/import.h"

typedef struct {
    bship_import *import;
    const bship_row *header; /* Or NULL. */
    bship_labelling labelling;
    int above;        /* Empty rows before the first that has glyphs. */
    int count;        /* Rows from that one on. */
    int before_blank; /* How many of them come before a blank line, if one divides them. */
    bool sparse;      /* Some row has fewer glyphs than the board has columns. */
    bship_row rows[BSHIP_MAX_SIDE];
} grid_rows;

/*
 * Takes the next line that is not blank. `after_blank` is set if one was passed. Among labelled
 * rows an empty one is padding, unless it seems to have lost the label that the next one lacks.
 */
static bship_line_kind take_row(const bship_import *import, bship_reader *reader,
                                bship_labelling labelling, int index, bship_row *row,
                                bool *after_blank)
{
    const char *empty = NULL;
    for (bship_span line; bship_reader_line(reader, &line); *after_blank |= row->tokens == 0) {
        bship_line_kind kind = bship_row_split(import, line, labelling, index, row);
        if (kind == BSHIP_LINE_EMPTY_ROW && labelling != BSHIP_UNLABELLED)
            empty = line.start;
        else if (kind != BSHIP_LINE_BLANK && (!empty || row->label_field != BSHIP_NONE))
            return kind;
        else if (kind != BSHIP_LINE_BLANK)
            break;
    }
    if (!empty)
        return BSHIP_LINE_BLANK;
    reader->next = empty;
    return take_row(import, reader, BSHIP_UNLABELLED, index, row, &(bool){false});
}

static const char *row_start(const bship_row *row)
{
    bship_span line = row->line;
    return bship_token_next(&line) ? line.start : row->line.start;
}

/*
 * Rows are labelled if most start with their labels, and have room for their cells after that. A
 * label of 0 or 1 proves nothing alone, since it may be a cell; nor does any one letter.
 */
static bool has_labels(const grid_rows *grid, bship_labelling labelling)
{
    const bship_rules *rules = grid->import->rules;
    bship_reader ahead = grid->import->reader;
    bship_row row;
    bool passed = false;
    bool too_wide = false;
    bool proved = false;
    int labelled = 0;
    int seen = 0;
    for (; seen < rules->rows && (labelled > 0 || seen < 2) &&
           take_row(grid->import, &ahead, labelling, seen, &row, &passed);
         seen++) {
        bool has_room = row.count >= rules->columns || row.fields > rules->columns;
        if (row.label_field == BSHIP_NONE ||
            !(has_room || (labelling != BSHIP_LETTERED && row.count + 1 != rules->columns)))
            continue;
        labelled++;
        too_wide |= row.count == rules->columns;
        proved |= seen + (labelling == BSHIP_FROM_1) > 1 ||
                  (grid->header && grid->header->separator == row.separator &&
                   grid->header->glyphs[grid->header->count - 1].field >=
                       row.label_field + rules->columns);
    }
    if (labelling == BSHIP_LETTERED)
        return labelled >= bship_max(rules->rows - 1, 3) &&
               (too_wide || row.separator != '|' || row.fields != rules->columns + 2);
    return (proved || too_wide) && 2 * labelled + too_wide > seen;
}

static bship_status refuse_short_grid(const grid_rows *grid)
{
    int rows = grid->before_blank > 0 ? grid->before_blank : grid->count;
    const bship_row *last = rows > 0 ? &grid->rows[rows - 1] : grid->header;
    return BSHIP_REFUSE_AT(&grid->import->reader, last->line.start, GRID_ENDS, grid->above + rows,
                           grid->import->rules->rows);
}

static bship_status refuse_width(const grid_rows *grid, const bship_row *row, int cells)
{
    const bship_reader *reader = &grid->import->reader;
    int columns = grid->import->rules->columns;
    int number = grid->above + (int)(row - grid->rows) + 1;
    bool has_water = false;
    for (int i = 0; i < bship_min(row->count, BSHIP_ROW_GLYPHS); i++) {
        has_water |= bship_glyph_is_water(row->glyphs[i].character);
        if (i == 0 || row->fields < bship_max(columns, 3) ||
            row->glyphs[i].field != row->glyphs[i - 1].field)
            continue;
        bship_span cell = {bship_glyph_text(reader, row->glyphs[i - 1]).start, row->line.end};
        return BSHIP_REFUSE_AT(reader, cell.start, CELL_CROWDED, bship_token_peek(cell));
    }
    bship_span first = bship_token_peek(row->line);
    int label = 0;
    if (row->label_field == BSHIP_NONE && bship_span_number(&first, &label) && label > 1 &&
        bship_span_empty(first) && cells == columns + 1 + (label > 9))
        return BSHIP_REFUSE_AT(reader, row_start(row), ROWS_MISNUMBERED);
    if (cells < columns && grid->rows[0].separator == '\t' && !has_water &&
        row->label_field == BSHIP_NONE)
        return BSHIP_REFUSE_AT(reader, row_start(row), ROW_TRIMMED, number, columns);
    if (cells < columns && row->fields == 1 && !has_water)
        return BSHIP_REFUSE_AT(reader, row_start(row), ROW_WITH_SPACES, number, columns);
    return cells == 1 ? BSHIP_REFUSE_AT(reader, row_start(row), ROW_OF_ONE_CELL, number, columns)
                      : BSHIP_REFUSE_AT(reader, row_start(row), ROW_WIDTH, number, cells, columns);
}

/* Takes rows until there are enough, or something else starts. */
static void gather_rows(grid_rows *grid, bship_found_grid *found)
{
    bship_import *import = grid->import;
    const bship_rules *rules = import->rules;
    for (bool after_blank = false; grid->count < rules->rows; after_blank = false) {
        bship_row *row = &grid->rows[grid->count];
        bship_reader ahead = import->reader;
        bship_line_kind kind =
            take_row(import, &ahead, grid->labelling, grid->count, row, &after_blank);
        bool enough = grid->above + grid->count >= rules->rows && grid->count > 0;
        if (kind == BSHIP_LINE_BLANK ||
            (enough && after_blank && grid->sparse && import->several) ||
            (kind == BSHIP_LINE_HEADER && grid->count > 0 && row->label_field == BSHIP_NONE &&
             row->kinds & BSHIP_HAS_LETTER &&
             (!bship_header_could_be_row(import) || (enough && grid->sparse))) ||
            (enough && grid->sparse && row->fields == 1) ||
            (kind == BSHIP_LINE_REMARK && row->label_field == BSHIP_NONE &&
             (enough || after_blank)))
            return;
        import->reader = ahead;
        if (kind == BSHIP_LINE_EMPTY_ROW && grid->count == 0 &&
            grid->labelling == BSHIP_UNLABELLED) {
            grid->above++;
            continue;
        }
        if (after_blank && grid->before_blank == 0)
            grid->before_blank = grid->count;
        if (grid->count++ == 0)
            found->first = row->line;
        else
            found->kinds |= row->kinds;
        grid->sparse |= row->count < rules->columns;
        if (kind == BSHIP_LINE_ROW)
            found->progress = BSHIP_FOUND_START;
    }
}

static bool could_be_row(bship_line_kind kind)
{
    return kind == BSHIP_LINE_ROW || kind == BSHIP_LINE_DOUBTFUL;
}

/* Refuses a row under the last, unless it is a remark or starts a whole grid. */
static bship_status check_below(const grid_rows *grid, int kinds, bool padded)
{
    const bship_import *import = grid->import;
    const bship_rules *rules = import->rules;
    bship_reader ahead = import->reader;
    bship_row below;
    bship_row row;
    bool apart = false;
    bship_line_kind kind =
        take_row(import, &ahead, grid->labelling, rules->rows % BSHIP_MAX_SIDE, &below, &apart);
    bool bare = !grid->header && grid->labelling == BSHIP_UNLABELLED;
    bship_title_sign first = bare && kind != BSHIP_LINE_BLANK
                                 ? bship_row_title_sign(rules, grid->rows, kinds | below.kinds)
                                 : BSHIP_NO_SIGN;
    /* An empty row is only padding, unless the first row is no part of the table. */
    bool needs_row = kind == BSHIP_LINE_EMPTY_ROW && first &&
                     (grid->rows[0].fields == 1 || grid->rows[0].crowded > 2);
    if (!(could_be_row(kind) || needs_row) || (apart && import->several))
        return BSHIP_OK;
    int lines = 1;
    for (bool ends = false; lines < bship_max(rules->rows, 2) &&
                            take_row(import, &ahead, BSHIP_UNLABELLED, 0, &row, &ends) &&
                            (import->several ? !ends : could_be_row(row.kind));)
        lines++;

    /* If the first line could be the remark instead, it is the one with the surer sign. */
    bship_title_sign last = (lines == 1 || import->several) && below.label_field == BSHIP_NONE
                                ? bship_row_title_sign(rules, &below, kinds | grid->rows[0].kinds)
                                : BSHIP_NO_SIGN;
    if (last && (!first || (last > first && grid->rows[0].count == rules->columns) ||
                 below.count != rules->columns || lines > 1))
        return BSHIP_OK;
    if (last && last == first && grid->rows[0].count == rules->columns)
        return BSHIP_REFUSE_AT(&import->reader, grid->rows[0].line.start, TITLE_OR_ROW);
    if (grid->before_blank > 0 && lines > 1)
        return refuse_short_grid(grid);
    if (lines >= rules->rows && !padded && (import->several || !first))
        return BSHIP_OK;
    return BSHIP_REFUSE_AT(&import->reader, row_start(&below), EXTRA_ROW, rules->rows + 1,
                           rules->rows);
}

/* Settles how many of the empty rows at each end are the grid's own, and how many are padding. */
static bship_status find_extent(grid_rows *grid, int kinds)
{
    bship_reader *reader = &grid->import->reader;
    int rows = grid->import->rules->rows;
    int filled = grid->count;
    while (filled > 0 && grid->labelling == BSHIP_UNLABELLED && grid->rows[filled - 1].tokens == 0)
        filled--;
    int least = rows - grid->count;
    int most = bship_min(grid->above, rows - filled);
    if (least > most)
        return refuse_short_grid(grid);
    if (least < most && !(grid->header && most == grid->above))
        return BSHIP_REFUSE_AT(reader, grid->rows[0].line.start, ROWS_IN_DOUBT, least + 1,
                               most + 1);
    bool padded = grid->above > most;
    grid->above = most;
    grid->count = rows - most;
    if (grid->count == 0)
        return BSHIP_OK;
    bship_span last = grid->rows[grid->count - 1].line;
    reader->next = last.end;
    bship_reader_line(reader, &last);
    return check_below(grid, kinds | (grid->labelling == BSHIP_UNLABELLED ? 0 : BSHIP_HAS_DIGIT),
                       padded);
}

/* The commonest number of fields, so that the row which differs is the one to be blamed. */
static int usual_fields(const grid_rows *grid, char separator)
{
    int usual = 0;
    int most = 0;
    for (const bship_row *row = grid->rows; row < grid->rows + grid->count; row++) {
        int alike = row->fields == grid->import->rules->columns + (row->label_field != BSHIP_NONE);
        for (const bship_row *other = grid->rows; other < grid->rows + grid->count; other++)
            alike += 2 * (other->separator == separator && other->fields == row->fields &&
                          other->crowded == 0 && !other->remark);
        if (alike > most) {
            most = alike;
            usual = row->fields;
        }
    }
    return usual;
}

/*
 * Editors trim empty cells from the end of every line, or tabs from the end of the text. Any other
 * short row has lost a cell, and there is no telling which.
 */
static bool was_trimmed(const grid_rows *grid, const bship_row *row)
{
    bool gapped = false;
    bool padded = false;
    for (const bship_row *other = grid->rows; other < grid->rows + grid->count; other++) {
        int last = other->count ? other->glyphs[other->count - 1].field : other->label_field;
        gapped |= other->count == 0 || last - other->label_field > other->count;
        padded |= last < other->fields - 1;
    }
    for (int i = 0; i < row->count; i++)
        gapped &=
            !bship_glyph_is_water(row->glyphs[i].character) || row->glyphs[i].character == 'O';
    return gapped &&
           (!padded || (row->separator == '\t' && row->line.end == grid->import->reader.text.end));
}

/* Finds the field that is the first column, in a row with empty cells. */
static bship_status find_origin(const grid_rows *grid, const bship_row *row, int *origin)
{
    const bship_rules *rules = grid->import->rules;
    int fields = usual_fields(grid, row->separator);
    int least = 0;
    int most = fields - rules->columns;
    for (const bship_row *other = grid->rows; other < grid->rows + grid->count; other++)
        if (other->separator == row->separator && other->fields == fields && other->count > 0 &&
            other->crowded == 0) {
            least = bship_max(least, other->glyphs[other->count - 1].field + 1 - rules->columns);
            most = bship_min(most, other->glyphs[0].field);
        }
    const bship_row *header = grid->header;
    bool headed = header && header->separator == row->separator && header->fields == fields;
    *origin = headed ? header->glyphs[bship_header_start(rules, header)].field : 0;
    if (row->label_field != BSHIP_NONE) {
        bool shares_field = most <= row->label_field && row->label_apart;
        *origin = bship_max(*origin, row->label_field + !shares_field);
        if (!shares_field && row->fields <= *origin + rules->columns && was_trimmed(grid, row))
            return BSHIP_OK;
    } else if (!headed && least <= most) {
        bool framed =
            row->separator == '|' && fields == rules->columns + 2 && least <= 1 && most >= 1;
        if (least < most && !framed)
            return BSHIP_REFUSE_AT(&grid->import->reader, row->line.start, COLUMNS_IN_DOUBT, fields,
                                   rules->columns);
        *origin = framed ? 1 : least;
    }
    int cells = row->fields - *origin;
    if (cells < rules->columns || (row->fields != fields && !row->remark))
        return refuse_width(grid, row,
                            bship_min(cells, fields - *origin) < rules->columns
                                ? cells
                                : rules->columns + row->fields - fields);
    return BSHIP_OK;
}

/* Checks what a row can show without the others. */
static bship_status check_row(const grid_rows *grid, const bship_row *row)
{
    const bship_rules *rules = grid->import->rules;
    if (grid->labelling != BSHIP_UNLABELLED && row->label_field == BSHIP_NONE)
        return BSHIP_REFUSE_AT(&grid->import->reader, row_start(row), ROW_NUMBER,
                               (int)(row - grid->rows) + (grid->labelling == BSHIP_FROM_1));
    bool may_have_empties = row->count == 0 || (row->fields > 1 && row->crowded == 0);
    if (row->count > rules->columns || (row->count < rules->columns && !may_have_empties))
        return refuse_width(grid, row, row->count);
    /* Only the width or a header can tell what the 1 of a lone row is. */
    if (rules->rows == 1 && !grid->header && row->label_field == BSHIP_NONE &&
        row->glyphs[0].character == '1' && row->fields - row->glyphs[0].field > rules->columns &&
        !(row->separator == '|' && row->fields == rules->columns + 2))
        return BSHIP_REFUSE_AT(&grid->import->reader, row_start(row), NUMBER_OR_SHIP);
    return BSHIP_OK;
}

static bship_status place_row(const grid_rows *grid, const bship_row *row, bship_glyph *cells)
{
    int columns = grid->import->rules->columns;
    bool full = row->count == columns;
    int first = row->glyphs[0].field;
    int origin = first;
    bship_status status = full ? BSHIP_OK : find_origin(grid, row, &origin);
    if (status)
        return status;
    /* Tabs may be doubled to line up a row that has every cell typed. */
    int width = bship_max(row->glyphs[row->count - 1].field + 1, origin + columns) -
                bship_min(first, origin);
    if (width > columns && !(full && (row->crowded > 0 || row->separator == '\t')))
        return refuse_width(grid, row, width);
    for (int i = 0; i < row->count; i++)
        cells[full ? i : row->glyphs[i].field - origin] = row->glyphs[i];
    if (row->remark)
        bship_note_remark(&grid->import->remarks, row->remark);
    return BSHIP_OK;
}

bship_status bship_rows_read(bship_import *import, const bship_row *header, bship_found_grid *found)
{
    const bship_rules *rules = import->rules;
    grid_rows grid;
    memset(&grid, 0, offsetof(grid_rows, rows));
    grid.import = import;
    grid.header = header;
    while (grid.labelling < BSHIP_UNLABELLED && !has_labels(&grid, grid.labelling))
        grid.labelling++;
    found->kinds = 0;
    found->first = (bship_span){import->reader.next, import->reader.next};
    found->progress =
        header || grid.labelling != BSHIP_UNLABELLED ? BSHIP_FOUND_START : BSHIP_FOUND_DOUBTFUL;
    gather_rows(&grid, found);
    if (grid.count == 0 && !header && grid.above < rules->rows)
        return BSHIP_ERROR_EMPTY;

    /* A fault in a row says more than one in their number. */
    bship_status status = find_extent(&grid, found->kinds);
    const bship_row *last = &grid.rows[bship_max(grid.count - 1, 0)];
    if (status != BSHIP_ERROR_SYNTAX &&
        (grid.count == 0 || last->label_field != BSHIP_NONE || last->kind != BSHIP_LINE_REMARK))
        found->progress = BSHIP_FOUND_EXTENT;
    if (grid.labelling == BSHIP_LETTERED)
        return BSHIP_REFUSE_AT(&import->reader, row_start(grid.rows), ROWS_LETTERED);
    if (header && bship_header_start(rules, header) == BSHIP_NONE)
        return bship_refuse_header(import, header);
    for (int i = 0;
         i < (status && grid.before_blank && grid.labelling != BSHIP_UNLABELLED ? grid.before_blank
                                                                                : grid.count);
         i++) {
        bship_status fault = check_row(&grid, &grid.rows[i]);
        if (fault)
            return fault;
    }
    memset(found->cells, 0, (size_t)rules->cells * sizeof *found->cells);
    for (int i = 0; !status && i < grid.count; i++)
        if (grid.rows[i].count > 0)
            status =
                place_row(&grid, &grid.rows[i], &found->cells[(grid.above + i) * rules->columns]);
    return status;
}

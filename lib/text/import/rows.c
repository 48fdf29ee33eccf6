/*
 * A grid with a line for each row.
 *
 * The lines are split once. A reading of them says which line is the first row, how the rows are
 * labelled, and which field is the first column where cells may be empty. Every reading is tried.
 * One that has no fault is the grid; with none such, the one with fewest faults gives the error.
 */

#include "text/import/import.h"

/* A title, its underline and a header may stand above the first row. */
enum { MOST_LINES_ABOVE = 3, MOST_LINES = MOST_LINES_ABOVE + BSHIP_MAX_SIDE + 2 };

/* More faults than any reading has. */
enum { NO_READING = 1000 };

/* Lines that have glyphs. The last is a blank one that stands for the end. */
typedef struct {
    const bship_import *import;
    int count;
    bship_row rows[MOST_LINES + 1];
} grid_lines;

typedef struct {
    int first, end; /* Of the lines. */
    int labelling;
    int fields, origin; /* For rows with empty cells; `fields` is 0 if their ends were trimmed. */
    int above;          /* Empty rows over the first line that are the grid's own, */
    int below;          /* and under the last. */
    bool has_empty_rows;
    int kinds;
    int faults;
    bship_remark_sign sign; /* The weakest, of the lines next to it that it leaves out. */
} grid_reading;

static void split_lines(grid_lines *lines, bship_reader reader)
{
    int wanted = lines->import->rules->rows + 2;
    int empty_rows = 0;
    bool apart = false;
    const char *gap = reader.next;
    for (lines->count = 0; lines->count < wanted;) {
        bship_row *row = &lines->rows[lines->count];
        bship_span line;
        if (!bship_reader_line(&reader, &line))
            break;
        bship_line_kind kind = bship_row_split(lines->import, line, row);
        empty_rows += kind == BSHIP_LINE_EMPTY_ROW;
        apart |= kind == BSHIP_LINE_BLANK && row->count == 0;
        if (kind <= BSHIP_LINE_EMPTY_ROW)
            continue;
        row->above = (bship_row_gap){gap, empty_rows, apart};
        wanted += kind != BSHIP_LINE_ROW && lines->count < MOST_LINES_ABOVE;
        lines->count++;
        gap = reader.next;
        empty_rows = apart = 0;
    }
    lines->rows[lines->count] = (bship_row){.above = {gap, empty_rows, apart}};
}

/* Takes so many of the empty rows that come next, and gives the last. */
static bship_span take_empty_rows(const bship_import *import, bship_reader *reader, int count)
{
    bship_span line = {reader->next, reader->next};
    for (bship_row row; count > 0 && bship_reader_line(reader, &line);)
        count -= bship_row_split(import, line, &row) == BSHIP_LINE_EMPTY_ROW;
    return line;
}

static bool types_empty_cells(const bship_import *import, const bship_row *row, int from)
{
    for (int i = from; i < bship_min(row->count, BSHIP_ROW_GLYPHS); i++)
        if (import->fleet ? bship_glyph_is_water(row->glyphs[i].character)
                          : row->glyphs[i].character == '.')
            return true;
    return false;
}

static bship_status refuse_width(const bship_import *import, const bship_row *row, int from,
                                 int number, int cells)
{
    const bship_reader *reader = &import->reader;
    const char *at = bship_row_start(row);
    int columns = import->rules->columns;
    if (!reader->error)
        return BSHIP_ERROR_SYNTAX;
    for (int i = from + 1;
         row->fields >= bship_max(columns, 3) && i < bship_min(row->count, BSHIP_ROW_GLYPHS); i++)
        if (row->glyphs[i].field == row->glyphs[i - 1].field) {
            bship_span cell = {bship_glyph_text(reader, row->glyphs[i - 1]).start, row->line.end};
            return BSHIP_REFUSE_AT(reader, cell.start, CELL_CROWDED, bship_token_peek(cell));
        }
    if (cells < columns && from == 0 && !types_empty_cells(import, row, from) &&
        (row->fields == 1 || row->separator == '\t'))
        return row->fields == 1 ? BSHIP_REFUSE_AT(reader, at, ROW_WITH_SPACES, number, columns)
                                : BSHIP_REFUSE_AT(reader, at, ROW_TRIMMED, number, columns);
    if (cells > columns && from == 0 && bship_take_count(&(bship_span){at, row->line.end}, &from) &&
        from > 1 && from <= BSHIP_MAX_SIDE)
        return BSHIP_REFUSE_AT(reader, at, ROWS_MISNUMBERED);
    return cells == 1 ? BSHIP_REFUSE_AT(reader, at, ROW_OF_ONE_CELL, number, columns)
                      : BSHIP_REFUSE_AT(reader, at, ROW_WIDTH, number, cells, columns);
}

/* Checks one row of a reading, and puts its glyphs in `cells` if that is given. */
static bship_status read_row(const bship_import *import, const grid_reading *reading,
                             const bship_row *row, int index, bship_glyph *cells)
{
    const bship_rules *rules = import->rules;
    bool labelled = reading->labelling != BSHIP_UNLABELLED;
    int from = labelled ? bship_row_label(rules, row, reading->labelling, index) : 0;
    if (labelled && from == 0) {
        /* An empty row just above may be the one that has lost its label. */
        bship_reader above = {import->reader.text, row->above.start, NULL};
        const char *at = row->above.empty_rows > 0 && import->reader.error
                             ? take_empty_rows(import, &above, 1).start
                             : bship_row_start(row);
        if (reading->labelling == BSHIP_LETTERED) {
            char letter[BSHIP_MAX_CELL_TEXT] = "";
            bship_rules_write_label(rules, index, letter, sizeof letter, NULL);
            return BSHIP_REFUSE_AT(&import->reader, at, ROW_LETTER, letter);
        }
        return BSHIP_REFUSE_AT(&import->reader, at, ROW_NUMBER,
                               index + (reading->labelling == BSHIP_FROM_1));
    }
    const bship_glyph *glyphs = row->glyphs + from;
    int columns = rules->columns;
    int count = row->count - from;
    count -= row->remark_signed && count == columns + 1;
    bool could_be_ships = import->fleet && columns <= rules->ship_count;
    if (count > columns || (!labelled && (row->kind == BSHIP_LINE_REMARK ||
                                          (row->kind == BSHIP_LINE_HEADER &&
                                           row->kinds & BSHIP_HAS_LETTER && !could_be_ships))))
        return refuse_width(import, row, from, index + 1, count);
    bool crowded = false;
    for (int i = 1; row->crowded > 0 && i < count; i++)
        crowded |= glyphs[i].field == glyphs[i - 1].field;
    int fields = row->fields - (row->remark != NULL);
    int last = count > 0 ? glyphs[count - 1].field : glyphs[-1].field;
    int origin = reading->origin;

    /* Either every cell is typed, and tabs may be doubled to line them up; or each has a field. */
    bool fits;
    if (origin == BSHIP_NONE)
        fits = count == 0 || (count == columns && (crowded ? !reading->has_empty_rows
                                                           : row->separator == '\t' ||
                                                                 last - glyphs[0].field < columns));
    else if (reading->fields == 0)
        fits = last == fields - 1 && !types_empty_cells(import, row, from);
    else
        fits = count == 0 || fields == reading->fields ||
               (row->remark && fields >= origin + columns) ||
               (labelled && row->separator == '\t' && row->line.end == import->reader.text.end);
    if (origin != BSHIP_NONE && count > 0)
        fits &= !crowded && glyphs[0].field >= origin && last < origin + columns &&
                (reading->fields == 0 || reading->fields >= origin + columns);
    if (!fits) {
        int width = fields - origin < columns ? fields - origin
                                              : columns + bship_max(fields - reading->fields,
                                                                    last + 1 - origin - columns);
        return refuse_width(import, row, from, index + 1,
                            crowded || origin == BSHIP_NONE ? count : width);
    }
    for (int i = 0; cells && i < count; i++)
        cells[index * columns + (origin == BSHIP_NONE ? i : glyphs[i].field - origin)] = glyphs[i];
    return BSHIP_OK;
}

/* Whether as many lines as a grid has come next, with no blank one among them. */
static bool whole_grid_follows(const bship_import *import, const bship_row *row)
{
    bship_reader ahead = {import->reader.text, row->line.start, NULL};
    int count = 0;
    for (bship_span line; count < import->rules->rows && bship_reader_line(&ahead, &line) &&
                          !bship_span_empty(bship_span_trim(line));)
        count++;
    return count == import->rules->rows;
}

/* Finds where a reading ends, and which empty rows it owns. Refuses too few rows or too many. */
static bship_status find_extent(const grid_lines *lines, const bship_import *import,
                                grid_reading *reading)
{
    const bship_rules *rules = import->rules;
    const bship_row *first = &lines->rows[reading->first];
    const bship_row *row = first;
    const bship_row *before_blank = NULL;
    bool sparse = reading->labelling == BSHIP_UNLABELLED;
    int above = sparse ? first->above.empty_rows : 0;
    int height = 0;
    reading->kinds = sparse                                 ? 0
                     : reading->labelling == BSHIP_LETTERED ? BSHIP_HAS_LETTER
                                                            : BSHIP_HAS_DIGIT;
    for (; row < lines->rows + lines->count; row++) {
        int gap = sparse && row > first ? row->above.empty_rows : 0;
        bool enough = row > first && above + height + gap >= rules->rows;
        bool other = row->kind == BSHIP_LINE_REMARK || row->kind == BSHIP_LINE_HEADER;
        if (height + gap >= rules->rows ||
            (other && row->above.apart && row > first && sparse && row->words > 0) ||
            (enough && row[-1].count < rules->columns &&
             (other || row->fields == 1 || (row->above.apart && import->several))))
            break;
        before_blank = !before_blank && row > first && row->above.apart ? row - 1 : before_blank;
        height += gap + 1;
        reading->kinds |= row->kinds;
    }
    reading->end = (int)(row - lines->rows);
    int least =
        bship_max(rules->rows - height - (sparse && row > first ? row->above.empty_rows : 0), 0);
    reading->above = bship_min(above, rules->rows - height);
    reading->below = bship_max(rules->rows - height - bship_max(reading->above, least), 0);

    reading->has_empty_rows = reading->above + height + reading->below > row - first;

    bship_remark_sign next = row < lines->rows + lines->count
                                 ? bship_row_sign(rules, row, reading->kinds)
                                 : BSHIP_SURELY_NO_ROW;
    if (import->several && next != BSHIP_SURELY_NO_ROW && !before_blank &&
        (row->above.apart || row->above.empty_rows > 0 || whole_grid_follows(import, row)))
        next = BSHIP_SURELY_NO_ROW;
    reading->sign = next < reading->sign ? next : reading->sign;
    reading->faults = bship_max(least - reading->above, 1);
    if (least > reading->above || (!next && before_blank && row + 1 < lines->rows + lines->count)) {
        const bship_row *last = before_blank ? before_blank : row > first ? row - 1 : first - 1;
        return BSHIP_REFUSE_AT(&import->reader, last->line.start, GRID_ENDS,
                               before_blank ? (int)(last - first) + 1 : rules->rows - least + above,
                               rules->rows);
    }
    if (!next)
        return row->above.apart ? BSHIP_REFUSE_AT(&import->reader, bship_row_start(row),
                                                  MORE_AFTER_GRID, rules->rows)
                                : BSHIP_REFUSE_AT(&import->reader, bship_row_start(row), EXTRA_ROW,
                                                  rules->rows + 1, rules->rows);
    bool headed =
        reading->first > 0 && first[-1].kind == BSHIP_LINE_HEADER && reading->above == above;
    if (least < reading->above && !headed && height > 0)
        return BSHIP_REFUSE_AT(&import->reader, first->line.start, ROWS_IN_DOUBT, least + 1,
                               reading->above + 1);
    reading->faults = 0;
    return BSHIP_OK;
}

/* Counts a reading's faults, up to one past `most`, and returns the first. */
static bship_status read_rows(const grid_lines *lines, const bship_import *import,
                              grid_reading *reading, int most, bship_glyph *cells)
{
    bship_status status = BSHIP_OK;
    reading->faults = 0;
    for (int i = reading->first, index = reading->above;
         i < reading->end && reading->faults <= most; i++, index++) {
        const bship_row *row = &lines->rows[i];
        index += reading->labelling == BSHIP_UNLABELLED && i > reading->first
                     ? row->above.empty_rows
                     : 0;
        bship_status fault = read_row(import, reading, row, index, cells);
        reading->faults += fault != BSHIP_OK;
        status = status ? status : fault;
    }
    return status;
}

typedef struct {
    grid_reading best, rival; /* The rival has no faults if there is one. */
} grid_readings;

static void consider(const grid_lines *lines, const bship_import *quiet, grid_reading reading,
                     grid_readings *found)
{
    grid_reading *best = &found->best;
    int faults = reading.faults;
    read_rows(lines, quiet, &reading, best->faults - faults, NULL);
    reading.faults += faults;
    bool says_more =
        reading.faults > 0 && reading.first == best->first && best->origin == BSHIP_NONE;
    if (reading.faults < best->faults + says_more ||
        (reading.faults == 0 && reading.sign > best->sign)) {
        *best = reading;
        found->rival.faults = 1;
    } else if (reading.faults == 0 && reading.sign == best->sign &&
               (reading.first != best->first ||
                (reading.origin != best->origin && best->labelling == BSHIP_UNLABELLED))) {
        found->rival = reading;
    }
}

/* Tries each field that could be the first column. Of two rows, at least one is sound. */
static void consider_origins(const grid_lines *lines, const bship_import *quiet,
                             grid_reading reading, grid_readings *found)
{
    int columns = quiet->rules->columns;
    const bship_row *header = reading.first > 0 ? &lines->rows[reading.first - 1] : NULL;
    bool labelled = reading.labelling != BSHIP_UNLABELLED;
    reading.fields = reading.origin = BSHIP_NONE;
    consider(lines, quiet, reading, found);
    bool typed_in_full = found->best.faults == 0 && found->best.origin == BSHIP_NONE &&
                         found->best.first == reading.first;
    int samples = typed_in_full ? 2 : 0;
    for (int i = reading.first;
         i < reading.end && samples < 2 && (samples == 0 || found->best.faults > 0); i++) {
        const bship_row *row = &lines->rows[i];
        int from =
            labelled ? bship_row_label(quiet->rules, row, reading.labelling, i - reading.first) : 0;
        if ((labelled && from == 0) || row->count == from || row->count > from + columns ||
            row->fields == 1)
            continue;
        samples++;
        reading.fields = row->fields - (row->remark != NULL);
        int least = bship_max(row->glyphs[row->count - 1].field + 1 - columns, 0);
        int most = bship_max(least, bship_min(row->glyphs[0].field, reading.fields - columns));
        if (header && header->kind == BSHIP_LINE_HEADER && header->separator == row->separator &&
            header->fields == row->fields) {
            least = most = header->origin;
        } else if (labelled) {
            /* In `1 x,x,,` the label shares a field with the first cell. */
            const char *after = bship_glyph_text(&quiet->reader, row->glyphs[from - 1]).end;
            char gap = bship_punctuation(bship_span_peek((bship_span){after, row->line.end}));
            least = most = row->glyphs[0].field + (gap == row->separator ||
                                                   reading.fields > row->glyphs[0].field + columns);
        } else if (row->separator == '|' && reading.fields == columns + 2 && least <= 1 &&
                   most >= 1) {
            reading.origin = 1;
            consider(lines, quiet, reading, found);
            if (found->best.faults == 0)
                return;
        }
        for (reading.origin = least; reading.origin <= most; reading.origin++)
            consider(lines, quiet, reading, found);
        reading.origin = least;
        reading.fields = 0;
        if (labelled)
            consider(lines, quiet, reading, found);
    }
}

/*
 * Rows are labelled if most start with their labels, and are not full without them. A label of 0 or
 * 1 proves nothing alone, since it may be a cell; and any few letters may be ships.
 */
static bool has_labels(const grid_lines *lines, int first, int labelling)
{
    const bship_rules *rules = lines->import->rules;
    const bship_row *header = first > 0 ? &lines->rows[first - 1] : NULL;
    int seen = bship_min(lines->count - first, rules->rows);
    int labelled = 0;
    bool too_wide = false;
    bool proved = false;
    bool lost = false;
    for (int i = 0; i < seen && 2 * (i - labelled) <= seen; i++) {
        const bship_row *row = &lines->rows[first + i];
        /* An empty row may be one that has lost its number. */
        lost |= row->above.empty_rows > 0 && labelling != BSHIP_LETTERED;
        if (!(bship_row_label(rules, row, labelling, i) ||
              (lost && i + 1 < rules->rows && bship_row_label(rules, row, labelling, i + 1))) ||
            (row->count == rules->columns && row->fields <= rules->columns))
            continue;
        labelled++;
        too_wide |= row->count > rules->columns;
        proved |= i + (labelling == BSHIP_FROM_1) > 1 ||
                  (header && header->origin > row->glyphs[0].field &&
                   header->separator == row->separator);
    }
    bool expected = bship_rows_lettered(&rules->settings);
    if (labelling == BSHIP_LETTERED)
        return labelled >= bship_max(rules->rows - 1, expected ? 1 : 3) &&
               (too_wide ||
                (expected && header && header->origin > lines->rows[first].glyphs[0].field) ||
                lines->rows[first].fields >
                    rules->columns + 2 * (lines->rows[first].separator == '|'));
    return (proved || too_wide) && 2 * labelled + too_wide > seen;
}

static void find_readings(const grid_lines *lines, grid_readings *found)
{
    bship_import quiet = *lines->import;
    quiet.reader.error = NULL;
    found->best = found->rival = (grid_reading){.faults = NO_READING};
    for (int first = 0; first <= bship_min(lines->count, MOST_LINES_ABOVE); first++) {
        const bship_row *row = &lines->rows[first];
        bool headed = first > 0 && row[-1].kind >= BSHIP_LINE_HEADER;
        if (first == lines->count && !headed && row->above.empty_rows < quiet.rules->rows)
            return;
        /* A header is a row only if it cannot be a header. */
        grid_reading reading = {.first = first,
                                .sign = row->kind == BSHIP_LINE_HEADER && !headed
                                            ? BSHIP_ONLY_LETTERS
                                            : BSHIP_SURELY_NO_ROW};
        while (reading.labelling < BSHIP_UNLABELLED && !has_labels(lines, first, reading.labelling))
            reading.labelling++;
        find_extent(lines, &quiet, &reading);
        if (row->kind >= BSHIP_LINE_HEADER && !headed)
            reading.faults +=
                reading.labelling != BSHIP_UNLABELLED ? NO_READING : 2 * (reading.faults > 0);
        for (int i = 0; i < first; i++) {
            bship_remark_sign sign =
                bship_row_sign(quiet.rules, &lines->rows[i],
                               reading.labelling == BSHIP_UNLABELLED ? reading.kinds : 0);
            if (!sign)
                return;
            reading.sign = sign < reading.sign ? sign : reading.sign;
            reading.faults += lines->rows[i].kind == BSHIP_LINE_WRONG_HEADER;
        }
        if (reading.faults <= found->best.faults && reading.faults < NO_READING)
            consider_origins(lines, &quiet, reading, found);
    }
}

/* Refuses a reading if another is as good. */
static bship_status check_rivals(const grid_lines *lines, const grid_readings *found)
{
    const bship_reader *reader = &lines->import->reader;
    const bship_rules *rules = lines->import->rules;
    const bship_row *row = &lines->rows[found->best.first];
    if (found->rival.faults == 0 && found->rival.first != found->best.first)
        return BSHIP_REFUSE_AT(reader, row->line.start, TITLE_OR_ROW);
    if (rules->rows == 1 && row->count > 0 && found->best.labelling == BSHIP_UNLABELLED &&
        row->glyphs[0].character == '1' &&
        !(row > lines->rows && row[-1].kind == BSHIP_LINE_HEADER) &&
        row->fields - row->glyphs[0].field >
            rules->columns + (row->separator == '|' && row->glyphs[0].field > 0))
        return BSHIP_REFUSE_AT(reader, bship_row_start(row), NUMBER_OR_SHIP);
    return found->rival.faults == 0 ? BSHIP_REFUSE_AT(reader, row->line.start, COLUMNS_IN_DOUBT,
                                                      found->best.fields, rules->columns)
                                    : BSHIP_OK;
}

bship_status bship_rows_read(bship_import *import, bship_found_grid *grid)
{
    const bship_rules *rules = import->rules;
    grid_lines lines;
    grid_readings found;
    lines.import = import;
    split_lines(&lines, import->reader);
    find_readings(&lines, &found);
    grid_reading *best = &found.best;
    grid->sound_rows = 0;
    if (best->faults >= NO_READING)
        return BSHIP_ERROR_EMPTY;
    const bship_row *first = &lines.rows[best->first];
    grid->first = first->line;
    grid->kinds = best->kinds;
    memset(grid->cells, 0, (size_t)rules->cells * sizeof *grid->cells);
    bship_import quiet = *import;
    quiet.reader.error = NULL;
    read_rows(&lines, &quiet, best, NO_READING, grid->cells);
    /* No list has a label on each line and rows after them, however faulty. */
    int faults = best->labelling == BSHIP_UNLABELLED ? best->faults : 0;
    grid->sound_rows = best->above + best->end - best->first + best->below - 2 * faults;
    if (best->labelling == BSHIP_LETTERED && !bship_rows_lettered(&rules->settings))
        return BSHIP_REFUSE_AT(&import->reader, bship_row_start(first), ROWS_LETTERED);
    if (best->first > 0 && first[-1].kind == BSHIP_LINE_WRONG_HEADER)
        return bship_refuse_header(rules, &import->reader, first - 1);

    bship_status status = check_rivals(&lines, &found);
    if (status || (best->faults > 0 && (status = read_rows(&lines, import, best, 0, NULL))) ||
        (status = find_extent(&lines, import, best)))
        return status;

    for (const bship_row *row = lines.rows; row < lines.rows + best->end; row++)
        if (row < first ? row->kind != BSHIP_LINE_HEADER : row->remark != NULL)
            bship_note_remark(&import->remarks, row < first ? row->line.start : row->remark);
    import->reader.next = lines.rows[best->end].above.start;
    take_empty_rows(import, &import->reader, best->end > best->first ? best->below : rules->rows);
    return BSHIP_OK;
}

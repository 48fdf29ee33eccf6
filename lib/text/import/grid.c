/*
 * Finding a grid among remarks. A grid has an exact number of rows, so a line that could be a title
 * or a header as well as a row is tried both ways, and the count decides.
 */

#include "text/import/import.h"

/* A title and its underline. */
enum { MOST_DOUBTFUL_LINES = 2 };

/* Reads rows from `from`. The import is changed only if they are a grid. */
static bship_status try_rows(bship_import *import, const char *from, const bship_row *header,
                             bship_found_grid *grid)
{
    bship_import tried = *import;
    tried.reader.next = from;
    bship_status status = bship_rows_read(&tried, header, grid);
    if (!status)
        *import = tried;
    return status;
}

/* Where ships have letters, the letters of a header could also be a row. */
static bship_status try_header(bship_import *import, const bship_row *row, const char *top,
                               bship_found_grid *grid)
{
    const char *below = import->reader.next;
    bool exact = bship_header_start(import->rules, row) != BSHIP_NONE;
    if (exact && !try_rows(import, below, row, grid))
        return BSHIP_OK;
    if (exact ? bship_header_could_be_row(import) || !(row->kinds & BSHIP_HAS_LETTER)
              : import->fleet != NULL) {
        bship_status status = try_rows(import, top, NULL, grid);
        if (!status || (!exact && grid->progress == BSHIP_FOUND_EXTENT))
            return status;
    }
    return try_rows(import, below, row, grid);
}

bship_status bship_import_grid(bship_import *import, bship_found_grid *grid)
{
    const bship_rules *rules = import->rules;
    const char *top = import->reader.next; /* Empty rows above a grid may be its own. */
    bship_status status = BSHIP_ERROR_EMPTY;
    int doubts = 0;
    int empty_rows = 0;
    bship_row row;
    for (bship_span line; bship_reader_line(&import->reader, &line);) {
        bship_line_kind kind = bship_row_split(import, line, BSHIP_UNLABELLED, 0, &row);
        bool one_run = row.words == 0 && row.count >= rules->cells &&
                       row.count > rules->columns + BSHIP_LONGEST_LABEL;
        if ((row.bracketed || one_run) && !bship_line_is_item(import, line)) {
            bship_status as_array = bship_array_read(import, line, grid);

            if (!as_array)
                return BSHIP_OK;
            /* Its rows may yet be sound as lines, with labels or remarks. */
            if (grid->progress) {
                status = try_rows(import, top, NULL, grid);
                return !status || (grid->progress == BSHIP_FOUND_EXTENT && row.words == 0)
                           ? status
                           : bship_array_read(import, line, grid);
            }
        }
        empty_rows += kind == BSHIP_LINE_EMPTY_ROW;
        if (kind <= BSHIP_LINE_EMPTY_ROW)
            continue;
        if (kind == BSHIP_LINE_HEADER || bship_is_wrong_header(rules, &row))
            return try_header(import, &row, top, grid);
        if (kind != BSHIP_LINE_REMARK) {
            status = try_rows(import, top, NULL, grid);
            if (grid->progress == BSHIP_FOUND_EXTENT || doubts++ == MOST_DOUBTFUL_LINES ||
                !bship_row_title_sign(rules, &row, grid->kinds))
                return status;
        }
        if (bship_line_is_item(import, line) || !bship_pass_over(import, line))
            break;
        top = import->reader.next;
        empty_rows = 0;
    }
    if (empty_rows >= rules->rows)
        return try_rows(import, top, NULL, grid);
    grid->progress = doubts > 0 ? BSHIP_FOUND_DOUBTFUL : BSHIP_FOUND_NOTHING;
    return status;
}

bship_status bship_import_closing(bship_import *import, bship_found_grid *grid)
{
    bship_import ahead = *import;
    ahead.reader.error = NULL;
    bship_row row;
    bship_line_kind last = BSHIP_LINE_BLANK;
    for (bship_span line; bship_reader_line(&ahead.reader, &line);) {
        bship_line_kind kind = bship_row_split(import, line, BSHIP_UNLABELLED, 0, &row);
        if (kind <= BSHIP_LINE_EMPTY_ROW)
            continue;
        /* A header may be repeated underneath. */
        bool footer = last == BSHIP_LINE_BLANK && kind == BSHIP_LINE_HEADER;
        bool remark =
            kind == BSHIP_LINE_REMARK ||
            (last <= BSHIP_LINE_REMARK && bship_row_title_sign(import->rules, &row, grid->kinds));
        last = kind;
        if (remark && !footer)
            bship_array_read(&ahead, line, grid);
        if (!footer && (!remark || grid->progress || bship_line_is_item(import, line) ||
                        !bship_pass_over(&ahead, line)))
            return import->several ? BSHIP_OK
                                   : BSHIP_REFUSE_AT(&import->reader, bship_token_peek(line).start,
                                                     MORE_AFTER_GRID, import->rules->rows);
    }
    import->reader.next = ahead.reader.next;
    import->remarks = ahead.remarks;
    return BSHIP_OK;
}

/* Finding a grid among remarks. */

#include "text/import/import.h"

static bool has_bracket(bship_span line)
{
    while (!bship_span_empty(line) && *line.start != '[' && *line.start != '{' &&
           *line.start != '(')
        line.start++;
    return !bship_span_empty(line);
}

/* Reads an array if one starts in a line; otherwise `grid` is left without sound rows. */
static bship_status try_array(bship_import *import, const bship_row *row, bship_found_grid *grid)
{
    const bship_rules *rules = import->rules;
    bool one_run = row->words == 0 && row->count >= rules->cells &&
                   row->count > rules->columns + BSHIP_LONGEST_LABEL;
    grid->sound_rows = 0;
    if (!(one_run || has_bracket(row->line)) || bship_line_is_item(import, row->line))
        return BSHIP_ERROR_EMPTY;
    return bship_array_read(import, row->line, grid);
}

bship_status bship_import_grid(bship_import *import, bship_found_grid *grid)
{
    const char *top = import->reader.next; /* Empty rows above a grid may be its own. */
    bship_row row;
    for (bship_span line; bship_reader_line(&import->reader, &line);) {
        if (bship_span_empty(line))
            continue;
        bship_line_kind kind = bship_row_split(import, line, &row);
        bship_status status = try_array(import, &row, grid);
        if (!status)
            return BSHIP_OK;
        if (grid->sound_rows > 0) {
            /* Its rows may yet be sound as lines, with labels or remarks. */
            import->reader.next = top;
            status = bship_rows_read(import, grid);
            bool as_lines = kind > BSHIP_LINE_REMARK &&
                            grid->sound_rows >= bship_max(import->rules->rows - 2, 1);
            return !status || as_lines ? status : bship_array_read(import, line, grid);
        }
        if (kind > BSHIP_LINE_REMARK)
            break;
        if (kind == BSHIP_LINE_REMARK) {
            if (bship_line_is_item(import, line) || !bship_pass_over(import, line))
                return BSHIP_ERROR_EMPTY;
            top = import->reader.next;
        }
    }
    import->reader.next = top;
    return bship_rows_read(import, grid);
}

bship_status bship_import_closing(bship_import *import, bship_found_grid *grid)
{
    bship_import ahead = *import;
    ahead.reader.error = NULL;
    bship_row row;
    bship_line_kind last = BSHIP_LINE_BLANK;
    int kinds = grid->kinds;
    for (bship_span line; bship_reader_line(&ahead.reader, &line);) {
        if (bship_span_empty(line) || bship_row_split(import, line, &row) <= BSHIP_LINE_EMPTY_ROW)
            continue;
        /* A header may be repeated underneath. Two doubtful lines together are another grid. */
        bool footer = last == BSHIP_LINE_BLANK && row.kind == BSHIP_LINE_HEADER;
        bool remark = row.kind == BSHIP_LINE_REMARK ||
                      (last <= BSHIP_LINE_REMARK && bship_row_sign(import->rules, &row, kinds));
        last = row.kind;
        if (!footer && (!remark || !try_array(&ahead, &row, grid) || grid->sound_rows > 0 ||
                        bship_line_is_item(import, line) || !bship_pass_over(&ahead, line)))
            return import->several ? BSHIP_OK
                                   : BSHIP_REFUSE_AT(&import->reader, bship_row_start(&row),
                                                     MORE_AFTER_GRID, import->rules->rows);
    }
    import->reader.next = ahead.reader.next;
    import->remarks = ahead.remarks;
    return BSHIP_OK;
}

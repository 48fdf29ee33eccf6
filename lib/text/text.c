/*
 * The calls that read and write fleets, charts and records.
 *
 * What the library wrote is read by the strict grammar, whichever is asked for, so that no label or
 * name can make it mean something else. Any other text must have exactly one reading: as a grid or
 * as a list.
 */

#include "chart/log.h"
#include "text/import/import.h"

static void start_again(bship_import *import)
{
    if (import->fleet)
        bship_fleet_reset(import->fleet);
    else
        bship_chart_clear(import->chart);
}

static bship_status draw_grid(const bship_import *import, const bship_glyph *grid)
{
    bship_status status = bship_grid_check_land(import->rules, &import->reader, grid);
    if (status)
        return status;
    return import->fleet ? bship_fleet_from_grid(import->fleet, &import->reader, grid)
                         : bship_chart_from_grid(import->chart, &import->reader, grid);
}

/* Every line of a strict list but a pass has a digit, and no row of a strict grid has. */
static bool starts_strict_grid(const bship_import *import)
{
    bship_reader reader = import->reader;
    bship_span line;
    if (!bship_reader_filled_line(&reader, &line) ||
        (import->chart && bship_span_keyword(&line, bship_call_words[BSHIP_CALL_PASS])))
        return false;
    while (!bship_span_empty(line) && !bship_is_digit((unsigned char)*line.start))
        line.start++;
    return bship_span_empty(line);
}

static bship_status read_strict_list(bship_import *import)
{
    return import->fleet ? bship_fleet_list_read(&import->reader, import->fleet)
                         : bship_chart_list_read(&import->reader, import->chart);
}

static bship_status read_strict(bship_import *import, bship_glyph *grid)
{
    if (!starts_strict_grid(import))
        return read_strict_list(import);
    bship_status status = bship_grid_read(import->rules, &import->reader, import->fleet, grid);
    bship_span line;
    if (!status && !import->several && bship_reader_filled_line(&import->reader, &line))
        return BSHIP_REFUSE_AT(&import->reader, line.start, MORE_AFTER_GRID, import->rules->rows);
    return status ? status : draw_grid(import, grid);
}

static bship_status refuse_no_data(const bship_import *import)
{
    const bship_reader *reader = &import->reader;
    const char *at = import->remarks.count > 0 ? import->remarks.at[0] : reader->text.start;
    bship_cell_name cell = bship_name_cell(import->rules, 0);
    if (import->chart)
        return BSHIP_REFUSE_AT(reader, at, NOT_A_CHART, cell.text);
    return import->remarks.count > 1 ? BSHIP_REFUSE_AT(reader, at, NOT_A_FLEET, cell.text)
                                     : BSHIP_REFUSE_AT(reader, at, ONLY_A_TITLE, cell.text);
}

static bship_status adopt(bship_import *import, const bship_import *tried)
{
    import->reader.next = tried->reader.next;
    import->remarks = tried->remarks;
    return BSHIP_OK;
}

/* Cells on a tiny board may also be rows: a second reading, if they make another legal fleet. */
static bool is_rival(const bship_fleet *drawn, const bship_fleet *listed)
{
    return drawn->legal && memcmp(drawn->positions, bship_fleet_canonical(listed).positions,
                                  sizeof drawn->positions) != 0;
}

/* Each form is tried without an error, and the one that got further is read again to word it. */
static bship_status read_typed(bship_import *import, bship_found_grid *grid)
{
    bship_import as_grid = *import;
    as_grid.reader.error = NULL;
    bship_import as_list = as_grid;
    bship_status status = bship_import_grid(&as_grid, grid);
    if (!status && (status = draw_grid(&as_grid, grid->cells)) == BSHIP_ERROR_MEMORY)
        return bship_report(import->reader.error, status);
    bool is_item = status != BSHIP_ERROR_EMPTY && bship_line_is_item(import, grid->first);
    if (!status && !is_item && (import->chart || import->fleet->legal))
        return adopt(import, &as_grid);

    bship_fleet drawn = import->fleet ? bship_fleet_canonical(import->fleet) : (bship_fleet){0};
    int items = 0;
    start_again(import);
    bship_status list_status = bship_import_list(&as_list, &items);
    if (list_status == BSHIP_ERROR_MEMORY)
        return bship_report(import->reader.error, list_status);
    if (!list_status && items != BSHIP_NONE &&
        (is_item || import->rules->rows > 1 || status != BSHIP_ERROR_AMBIGUOUS))
        return status || !is_rival(&drawn, import->fleet)
                   ? adopt(import, &as_list)
                   : BSHIP_REFUSE_AT(&import->reader, grid->first.start, GRID_OR_LIST);
    start_again(import);
    if (!status ||
        (status != BSHIP_ERROR_EMPTY &&
         (items == BSHIP_NONE || status == BSHIP_ERROR_AMBIGUOUS || grid->sound_rows > items + 1)))
        return (status = bship_import_grid(import, grid)) ? status : draw_grid(import, grid->cells);
    return (status = bship_import_list(import, &items)) ? status : refuse_no_data(import);
}

static bship_status read_in_grammar(bship_import *import, int grammar)
{
    bship_found_grid grid;
    grid.kinds = 0;
    if (grammar == BSHIP_GRAMMAR_STRICT)
        return read_strict(import, grid.cells);
    bship_reader start = import->reader;
    import->reader.error = NULL;
    bship_status status = read_strict(import, grid.cells);
    import->reader.error = start.error;
    if (status == BSHIP_ERROR_MEMORY)
        return bship_report(start.error, status);
    if (status) {
        import->reader = start;
        start_again(import);
        status = read_typed(import, &grid);
    }
    return status ? status : bship_import_closing(import, &grid);
}

static bship_status check_reading(const void *handle, int grammar, const bship_remarks *remarks)
{
    if (!handle)
        return BSHIP_ERROR_NULL;
    if (grammar != BSHIP_GRAMMAR_TYPED && grammar != BSHIP_GRAMMAR_STRICT)
        return BSHIP_ERROR_RANGE;
    return remarks ? BSHIP_STRUCT_STATUS(remarks) : BSHIP_OK;
}

/* Counts the lines and columns of what has been read since `from`, and no more. */
static void export_remarks(const bship_import *import, const char *from, bship_remarks *remarks)
{
    if (!remarks)
        return;
    bship_remarks ours = {0};
    if (from > import->reader.text.start)
        BSHIP_STRUCT_IN(&ours, remarks);
    ours.count = bship_max(bship_min(ours.count, BSHIP_MAX_TEXT), 0);
    ours.lines_read = bship_max(bship_min(ours.lines_read, BSHIP_MAX_TEXT), 0);
    int listed = bship_min(import->remarks.count, BSHIP_MAX_REMARKS - ours.count);
    bship_reader lines = {.text = {from, import->reader.next}, .next = from};
    int i = 0;
    for (bship_span line; bship_reader_line(&lines, &line);
         ours.lines_read += lines.next > line.end)
        for (; i < listed && import->remarks.at[i] < line.end; i++) {
            ours.lines[ours.count + i] = ours.lines_read + 1;
            ours.columns[ours.count + i] =
                bship_reader_column(&import->reader, import->remarks.at[i]);
        }
    ours.count += import->remarks.count;
    BSHIP_STRUCT_OUT(remarks, &ours);
}

/* The first call checks the encoding of the whole text, so that later ones need not. */
static bship_status open_fleets(bship_reader *reader, const char *text, size_t text_length,
                                size_t offset, bship_error *error)
{
    bship_status status = offset == 0 ? bship_reader_open(reader, text, text_length, error)
                                      : bship_reader_start(reader, text, text_length, error);
    if (status)
        return status;
    if (offset > 0) {
        if (offset > (size_t)(reader->text.end - text) || text + offset < reader->text.start)
            return bship_report(error, BSHIP_ERROR_RANGE);
        reader->next = text + offset;
    }
    bship_reader ahead = *reader;
    if (bship_reader_filled_line(&ahead, &(bship_span){0}))
        return BSHIP_OK;
    return offset == 0 ? BSHIP_REFUSE(error, NO_FLEET) : BSHIP_REFUSE(error, NO_MORE_FLEETS);
}

bship_status bship_fleet_read_as(bship_fleet *fleet, int32_t grammar, const char *text,
                                 size_t text_length, size_t *offset, bship_remarks *remarks,
                                 bship_error *error)
{
    bship_fleet read;
    bship_import import = {.fleet = &read, .several = offset};
    bship_status status = bship_report(error, check_reading(fleet, grammar, remarks));
    if (status ||
        (status = open_fleets(&import.reader, text, text_length, offset ? *offset : 0, error)))
        return status;
    const char *from = import.reader.next;
    bship_fleet_init(&read, import.rules = fleet->rules);
    if (!(status = read_in_grammar(&import, grammar))) {
        bship_fleet_move(fleet, &read);
        export_remarks(&import, from, remarks);
        if (offset)
            *offset = (size_t)(import.reader.next - text);
    }
    bship_fleet_reset(&read);
    return status;
}

bship_status bship_chart_read_as(bship_chart *chart, int32_t grammar, const char *text,
                                 size_t text_length, bship_remarks *remarks, bship_error *error)
{
    bship_import import = {0};
    bship_status status = bship_report(error, check_reading(chart, grammar, remarks));
    if (status || (status = bship_reader_open(&import.reader, text, text_length, error)) ||
        (status = bship_report(error, bship_chart_new(import.rules = chart->rules, &import.chart))))
        return status;
    if (!(status = read_in_grammar(&import, grammar)) &&
        !(status = bship_report(error, bship_chart_assign(chart, import.chart))))
        export_remarks(&import, import.reader.text.start, remarks);
    bship_chart_free(import.chart);
    return status;
}

bship_status bship_game_read_as(const bship_rules *like, int32_t grammar, const char *text,
                                size_t text_length, bship_game **game, bship_remarks *remarks,
                                bship_error *error)
{
    static const bship_line_readers strict = {bship_ship_line_read, bship_shot_line_read, NULL};
    bship_allocator allocator = like ? *bship_rules_allocator(like) : (bship_allocator){0};
    bship_import import = {.rules = like};
    bship_status status = bship_report(error, check_reading(game, grammar, remarks));
    if (status || (status = bship_reader_start(&import.reader, text, text_length, error)))
        return status;
    char *copy = NULL;
    status = grammar == BSHIP_GRAMMAR_STRICT
                 ? bship_record_read(&import.reader, &strict, like, game)
                 : bship_import_record(&import, &allocator, &copy, game);
    import.reader.next = import.reader.text.end;
    if (!status)
        export_remarks(&import, import.reader.text.start, remarks);
    bship_release(&allocator, copy);
    return status;
}

bship_status bship_fleet_read(bship_fleet *fleet, const char *text, size_t text_length,
                              size_t *offset, bship_error *error)
{
    return bship_fleet_read_as(fleet, BSHIP_GRAMMAR_TYPED, text, text_length, offset, NULL, error);
}

bship_status bship_chart_read(bship_chart *chart, const char *text, size_t text_length,
                              bship_error *error)
{
    return bship_chart_read_as(chart, BSHIP_GRAMMAR_TYPED, text, text_length, NULL, error);
}

bship_status bship_game_read(const bship_rules *like, const char *text, size_t text_length,
                             bship_game **game, bship_error *error)
{
    return bship_game_read_as(like, BSHIP_GRAMMAR_TYPED, text, text_length, game, NULL, error);
}

bship_status bship_fleet_write(const bship_fleet *fleet, int32_t format, char *buffer,
                               size_t capacity, size_t *length)
{
    if (!fleet)
        return BSHIP_ERROR_NULL;
    bship_writer writer = bship_writer_on(buffer, capacity);
    if (format == BSHIP_FORMAT_GRID) {
        bship_fleet_grid_write(&writer, fleet);
    } else if (format != BSHIP_FORMAT_LIST || fleet->ambiguous) {
        return format == BSHIP_FORMAT_LIST ? BSHIP_ERROR_AMBIGUOUS : BSHIP_ERROR_RANGE;
    } else {
        bship_fleet canonical = bship_fleet_canonical(fleet);
        bship_fleet_list_write(&writer, &canonical, "");
    }
    return bship_writer_close(&writer, length);
}

bship_status bship_chart_write(const bship_chart *chart, int32_t format, char *buffer,
                               size_t capacity, size_t *length)
{
    if (!chart)
        return BSHIP_ERROR_NULL;
    bship_writer writer = bship_writer_on(buffer, capacity);
    bship_status status = BSHIP_OK;
    if (format == BSHIP_FORMAT_LIST)
        bship_chart_list_write(&writer, chart);
    else
        status = format == BSHIP_FORMAT_GRID ? bship_chart_grid_write(&writer, chart)
                                             : BSHIP_ERROR_RANGE;
    return status ? status : bship_writer_close(&writer, length);
}

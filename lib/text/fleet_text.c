#include "text/fleet_text.h"

#include "rules/play.h"
#include "text/grid.h"
#include "text/list.h"
#include "text/title.h"

static bship_status read_fleet_list(bship_reader *reader, bship_fleet *fleet)
{
    bship_status status = BSHIP_OK;
    uint64_t named = 0;
    int number = BSHIP_NONE;
    for (bship_span line; !status && bship_list_line(fleet->rules, reader, &line, &number);)
        status = bship_ship_line_read(reader, line, fleet, &named);
    return status;
}

static bship_status read_next_fleet(bship_reader *reader, bship_fleet *fleet)
{
    bool first = reader->next == reader->text.start;
    bship_data_start data = bship_find_data(fleet->rules, reader);
    if (data.format == BSHIP_FORMAT_GRID)
        return bship_fleet_grid_read(reader, fleet);
    if (data.format == BSHIP_FORMAT_LIST)
        return read_fleet_list(reader, fleet);
    if (data.titles <= (first ? 1 : 0))
        return BSHIP_FAIL(reader->error, BSHIP_ERROR_EMPTY,
                          first ? "there is no fleet in this text" : "there are no more fleets");
    return BSHIP_FAIL_AT(reader, data.doubtful.start, BSHIP_ERROR_SYNTAX,
                         "\"%.*s\" is neither a ship nor a row of . and #",
                         BSHIP_QUOTE(data.doubtful));
}

/* The first call checks the encoding of the whole text, so that later ones need not. */
static bship_status open_at(bship_reader *reader, const char *text, size_t text_length,
                            size_t offset, bship_error *error)
{
    if (offset == 0)
        return bship_reader_open(reader, text, text_length, error);
    bship_status status = bship_reader_start(reader, text, text_length, error);
    if (status)
        return status;
    if (offset > (size_t)(reader->text.end - text) || text + offset < reader->text.start)
        return bship_report(error, BSHIP_ERROR_RANGE);
    reader->next = text + offset;
    return BSHIP_OK;
}

bship_status bship_fleet_read(bship_fleet *fleet, const char *text, size_t text_length,
                              size_t *offset, bship_error *error)
{
    if (!fleet)
        return bship_report(error, BSHIP_ERROR_NULL);
    bship_reader reader;
    bship_status status = open_at(&reader, text, text_length, offset ? *offset : 0, error);
    if (status)
        return status;

    bship_fleet read;
    bship_fleet_init(&read, fleet->rules);
    status = read_next_fleet(&reader, &read);
    if (!status && !offset)
        status = bship_expect_no_more(fleet->rules, &reader);
    if (status) {
        bship_fleet_reset(&read);
        return status;
    }
    bship_fleet_reset(fleet);
    *fleet = read;
    if (offset)
        *offset = (size_t)(reader.next - text);
    return BSHIP_OK;
}

static int first_cell_of(const bship_fleet *fleet, int ship)
{
    return bship_berth_cell(fleet->rules, bship_fleet_berth(fleet, ship), 0);
}

/* Unless replies name them, ships of one shape play alike. The copy borrows any strays. */
static bship_fleet canonical_order(const bship_fleet *fleet)
{
    const bship_rules *rules = fleet->rules;
    bship_fleet sorted = *fleet;
    if (!fleet->legal || bship_tells_ship(rules))
        return sorted;
    for (int ship = 0; ship < rules->ship_count; ship++)
        for (int later = ship + 1; later < rules->ship_count; later++)
            if (rules->class_of[later] == rules->class_of[ship] &&
                first_cell_of(&sorted, later) < first_cell_of(&sorted, ship)) {
                bship_position position = sorted.positions[ship];
                sorted.positions[ship] = sorted.positions[later];
                sorted.positions[later] = position;
            }
    return sorted;
}

bship_status bship_fleet_write(const bship_fleet *fleet, int32_t format, char *buffer,
                               size_t capacity, size_t *length)
{
    if (!fleet)
        return BSHIP_ERROR_NULL;
    bship_writer writer = bship_writer_on(buffer, capacity);
    if (format == BSHIP_FORMAT_GRID) {
        bship_fleet_grid_write(&writer, fleet);
    } else if (format != BSHIP_FORMAT_LIST) {
        return BSHIP_ERROR_RANGE;
    } else if (fleet->ambiguous) {
        return BSHIP_ERROR_AMBIGUOUS;
    } else {
        bship_fleet canonical = canonical_order(fleet);
        bship_fleet_list_write(&writer, &canonical, "");
    }
    return bship_writer_close(&writer, length);
}

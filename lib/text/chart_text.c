#include "text/chart_text.h"

#include "text/title.h"

static bship_status read_either_form(bship_reader *reader, bship_chart *chart)
{
    bship_data_start data = bship_find_data(chart->rules, reader);
    if (data.format == BSHIP_FORMAT_LIST)
        return bship_chart_list_read(reader, chart);
    if (data.format == BSHIP_FORMAT_GRID)
        return bship_chart_grid_read(reader, chart);
    /* One line is the title of a chart with no shots. More is some other kind of text. */
    if (data.titles > 1)
        return BSHIP_FAIL_AT(reader, data.doubtful.start, BSHIP_ERROR_SYNTAX,
                             "\"%.*s\" is neither a shot nor a row of . o x and #",
                             BSHIP_QUOTE(data.doubtful));
    return BSHIP_OK;
}

bship_status bship_chart_read(bship_chart *chart, const char *text, size_t text_length,
                              bship_error *error)
{
    if (!chart)
        return bship_report(error, BSHIP_ERROR_NULL);
    bship_reader reader;
    bship_chart *read = NULL;
    bship_status status = bship_reader_open(&reader, text, text_length, error);
    if (!status)
        status = bship_report(error, bship_chart_new(chart->rules, &read));
    if (!status)
        status = read_either_form(&reader, read);
    if (!status)
        bship_chart_assign(chart, read);
    bship_chart_free(read);
    return status;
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

#include "chart/words.h"

const char *const bship_orientation_words[] = {"right", "down", "left", "up", NULL};

void bship_write_launch(bship_writer *writer, const bship_rules *rules, bship_shot head)
{
    bship_write_text(writer, rules->settings.weapons[head.ship].name);
    bship_write_byte(writer, ' ');
    bship_write_cell(writer, rules, head.cell);
    bship_write_byte(writer, ' ');
    bship_write_text(writer, bship_orientation_words[head.count]);
}

void bship_write_call_cells(bship_writer *writer, const bship_chart *chart, int start, int end)
{
    bship_area scanned = {0};
    for (int shot = start; shot < end; shot++) {
        bship_point point = bship_point_of(chart->rules, chart->log[shot].cell);
        if (bship_role_fires(chart->log[shot].role)) {
            bship_write_text(writer, shot > start ? " " : "");
            bship_write_point(writer, &chart->rules->settings, point);
        } else {
            bship_area_add(scanned, point, point);
        }
    }
    bship_write_area(writer, &chart->rules->settings, scanned, " ");
}

bship_quotation bship_name_cells(const bship_chart *chart, int start, int end)
{
    bship_quotation quoted;
    bship_writer writer = bship_writer_on(quoted.text, sizeof quoted.text);
    bship_write_call_cells(&writer, chart, start, end);
    bship_writer_cut(&writer);
    return quoted;
}

void bship_write_count(bship_writer *writer, const bship_chart *chart, int last, int count)
{
    int role = chart->log[last].role;
    int head = bship_chart_call_start(chart, last);
    int most = role == BSHIP_ROLE_CLUE ? chart->log[head].count : count;
    bship_write_number(writer, count);
    if (role == BSHIP_ROLE_ANY ? count > 0 : most > count && most == last - head) {
        bship_write_byte(writer, '+');
    } else if (most > count) {
        bship_write_byte(writer, '-');
        bship_write_number(writer, most);
    }
}

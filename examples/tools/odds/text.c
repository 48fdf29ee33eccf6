/* Odds for a terminal, and for other programs. */

#include "odds/report.h"

#include <stdio.h>
#include <string.h>

static short_string with_commas(const char *digits)
{
    size_t lead = (strlen(digits) - 1) % 3 + 1;
    short_string number = formatted("%.*s", (int)lead, digits);
    for (digits += lead; *digits; digits += 3)
        number = formatted("%s,%.3s", number.text, digits);
    return number;
}

short_string layouts_in_words(const odds_report *report)
{
    const bship_odds *odds = report->odds;
    if (bship_odds_is_exact(odds))
        return formatted("Layouts: exactly %s", with_commas(report->layouts.text).text);
    return formatted("Layouts: about %.3g ± %.1f%%; each cell ± %.1f", bship_odds_layouts(odds),
                     100 * bship_odds_layouts_error(odds), 100 * bship_odds_cells_error(odds));
}

short_string best_in_words(const odds_report *report)
{
    if (report->best == BSHIP_NONE)
        return formatted("Every ship has sunk");
    return formatted("Best shot: %s, which hits %.1f%% of the time",
                     cell_name(report->view.rules, report->best).text,
                     100 * report->heat.chances[report->best]);
}

static void print_cell(const odds_report *report, int cell, bool coloured)
{
    int state = report->view.states[cell];
    int percent = percent_of(report->heat.chances[cell]);
    if (state != BSHIP_CELL_UNKNOWN) {
        printf("  %c%c", state_symbol(state), cell == report->best ? '*' : ' ');
        return;
    }
    colour shade = heat_colour(heat_fraction(&report->heat, report->heat.chances[cell]));
    if (coloured && percent > 0)
        printf("\033[38;5;%d;48;5;%dm", is_dark(shade) ? 231 : 16, terminal_colour(shade));
    printf("%3d%c%s", percent, cell == report->best ? '*' : ' ', coloured ? "\033[m" : "");
}

void print_as_text(const odds_report *report, bool coloured)
{
    const board_view *view = &report->view;
    print_labels(view, 4);
    for (int row = 0; row < view->rows; row++) {
        putchar('\n');
        print_row_label(view, row);
        putchar(' ');
        for (int column = 0; column < view->columns; column++)
            print_cell(report, row * view->columns + column, coloured);
    }
    short_string key = modern_key(view, 1);
    printf("\n\nThe chance of a ship on each cell, in per cent%s%s\n%s\n%s\n",
           key.text[0] ? "\n" : "", key.text, layouts_in_words(report).text,
           best_in_words(report).text);
}

/* Labels are letters, so a coordinate needs no escaping. */
void print_as_json(const odds_report *report)
{
    printf("{\"layouts\": \"%s\", \"exact\": %s, \"cells\": [", report->layouts.text,
           bship_odds_is_exact(report->odds) ? "true" : "false");
    for (int cell = 0; cell < bship_rules_cells(report->view.rules); cell++)
        printf("%s%.17g", cell ? ", " : "", report->heat.chances[cell]);
    if (report->best == BSHIP_NONE)
        puts("], \"best\": null}");
    else
        printf("], \"best\": \"%s\"}\n", cell_name(report->view.rules, report->best).text);
}

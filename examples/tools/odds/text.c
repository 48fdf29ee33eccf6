/* Odds for a terminal, and for other programs. */

#include "odds/forecast.h"

#include <stdio.h>
#include <string.h>

static phrase with_commas(const char *digits)
{
    size_t lead = (strlen(digits) - 1) % 3 + 1;
    phrase number = phrase_of("%.*s", (int)lead, digits);
    for (digits += lead; *digits; digits += 3)
        number = phrase_of("%s,%.3s", number.text, digits);
    return number;
}

phrase layouts_in_words(const forecast *outlook)
{
    const bship_odds *odds = outlook->odds;
    if (bship_odds_is_exact(odds))
        return phrase_of("Layouts: exactly %s", with_commas(outlook->layouts.text).text);
    return phrase_of("Layouts: about %.3g ± %.1f%%; each cell ± %.1f", bship_odds_layouts(odds),
                     100 * bship_odds_layouts_error(odds), 100 * bship_odds_cells_error(odds));
}

phrase best_in_words(const forecast *outlook)
{
    if (outlook->best == BSHIP_NONE)
        return phrase_of("Every ship has sunk");
    return phrase_of("Best shot: %s, which hits %.1f%% of the time",
                     cell_name(outlook->chart.rules, outlook->best).text,
                     100 * outlook->heat.chances[outlook->best]);
}

static void print_cell(const forecast *outlook, int cell, bool coloured)
{
    int state = outlook->chart.states[cell];
    int percent = percent_of(outlook->heat.chances[cell]);
    if (state != BSHIP_CELL_UNKNOWN) {
        printf("  %c ", state_symbol(state));
        return;
    }
    colour shade = heat_colour(warmth_of(&outlook->heat, outlook->heat.chances[cell]));
    if (coloured && percent > 0)
        printf("\033[38;5;%d;48;5;%dm", is_dark(shade) ? 231 : 16, terminal_colour(shade));
    printf("%3d%c%s", percent, cell == outlook->best ? '*' : ' ', coloured ? "\033[m" : "");
}

void print_as_text(const forecast *outlook, bool coloured)
{
    const waters *chart = &outlook->chart;
    print_labels(chart, 4);
    for (int row = 0; row < chart->rows; row++) {
        printf("\n%2d ", row + 1);
        for (int column = 0; column < chart->columns; column++)
            print_cell(outlook, row * chart->columns + column, coloured);
    }
    printf("\n\nThe chance of a ship on each cell, in per cent\n%s\n%s\n",
           layouts_in_words(outlook).text, best_in_words(outlook).text);
}

/* Labels are letters, so a coordinate needs no escaping. */
void print_as_json(const forecast *outlook)
{
    printf("{\"layouts\": \"%s\", \"exact\": %s, \"cells\": [", outlook->layouts.text,
           bship_odds_is_exact(outlook->odds) ? "true" : "false");
    for (int cell = 0; cell < bship_rules_cells(outlook->chart.rules); cell++)
        printf("%s%.17g", cell ? ", " : "", outlook->heat.chances[cell]);
    if (outlook->best == BSHIP_NONE)
        puts("], \"best\": null}");
    else
        printf("], \"best\": \"%s\"}\n", cell_name(outlook->chart.rules, outlook->best).text);
}

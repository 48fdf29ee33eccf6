/* battleship-odds: the chance of a ship on each cell, and the best shot. */

#include "common/files.h"
#include "odds/report.h"

#include <stdlib.h>
#include <unistd.h>

enum { JSON, SVG };

static const command_spec odds_command = {
    .name = "battleship-odds",
    .usage = "[OPTION]... [CHART]",
    .summary = "Show the chance of a ship on each cell, and the best shot.\n"
               "The file CHART holds the shots so far; without it the board is empty.",
    .most_operands = 1,
    .takes_limits = true,
    .options = {[JSON] = {"json", NULL, "print the odds at full precision, as JSON"},
                [SVG] = {"svg", NULL, "draw the heat map in SVG"}}};

/* "No layout" is an answer, so a program that asked for JSON still gets it. */
static noreturn void exit_without_odds(const command_line *line, int status)
{
    if (status == EXIT_NO && line->options[JSON])
        puts("{\"layouts\": \"0\", \"exact\": true, \"cells\": [], \"best\": null}");
    exit(finish(status));
}

static void print_odds(const command_line *line, const board_view *view, const bship_odds *odds)
{
    odds_report report = {.odds = odds,
                          .view = *view,
                          .heat = heat_map_of(odds, view),
                          .best = bship_odds_best(odds)};
    need(bship_odds_write_count(odds, BSHIP_NONE, report.layouts.text, sizeof report.layouts.text,
                                NULL));
    if (line->options[JSON])
        print_as_json(&report);
    else if (line->options[SVG])
        print_as_svg(&report);
    else
        print_as_text(&report, isatty(STDOUT_FILENO) && wants_colour());
}

int main(int argc, char **argv)
{
    command_line line = read_command_line(&odds_command, argc, argv);
    refuse_together(&line, JSON, SVG);
    bship_error error = SIZED(bship_error);
    bship_rules *rules = NULL;
    if (read_rules(&line, &rules, &error))
        exit_without_odds(&line, complain_of("--rules", &error));

    bship_chart *chart = NULL;
    need(bship_chart_new(rules, &chart));
    input file = {0};
    if (line.operands[0]) {
        file = read_input(&line, line.operands[0]);
        if (bship_chart_read_as(chart, BSHIP_GRAMMAR_TYPED, file.text, file.length, &file.remarks,
                                &error))
            exit_without_odds(&line, complain_of_input(&file, &error));
        mention_remarks(&file);
        free(file.text);
    }

    bship_odds *odds = NULL;
    if (bship_odds_new(chart, &line.limits, /* seed */ 0, &odds, &error)) {
        int status = complain_of(file.name, &error);
        if (error.status == BSHIP_ERROR_UNDECIDED)
            suggest_higher_limits(&line);
        exit_without_odds(&line, status);
    }
    board_view view = view_of_chart(rules, chart);
    print_odds(&line, &view, odds);

    bship_odds_free(odds);
    bship_chart_free(chart);
    bship_rules_free(rules);
    return finish(EXIT_YES);
}

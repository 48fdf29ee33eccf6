/* battleship-check: is each fleet in a file legal? */

#include "common/files.h"

#include <stdlib.h>

enum { PRINT };

static const command_spec check = {
    .name = "battleship-check",
    .usage = "[OPTION]... FILE",
    .summary = "Say whether each fleet in FILE is legal, and list every violation.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {[PRINT] = {"print", NULL, "write only the fleets, as read, as grids"}}};

static void print_grid(const bship_fleet *fleet)
{
    char grid[8 * BSHIP_MAX_CELLS];
    need(bship_fleet_write(fleet, BSHIP_FORMAT_GRID, grid, sizeof grid, NULL));
    fputs(grid, stdout);
}

static void print_verdict(FILE *stream, const bship_fleet *fleet, int number)
{
    bship_status status = bship_fleet_check(fleet);
    if (status == BSHIP_ERROR_ILLEGAL_FLEET) {
        fprintf(stream, "Fleet %d is illegal:\n", number);
        print_violations(stream, fleet);
    } else if (status == BSHIP_ERROR_AMBIGUOUS) {
        fprintf(stream, "Fleet %d is legal, but %s. To play it, give each ship its own letter.\n",
                number, bship_status_text(status));
    } else {
        fprintf(stream, "Fleet %d is legal.\n", number);
    }
}

int main(int argc, char **argv)
{
    command_line line = read_command_line(&check, argc, argv);
    bship_rules *rules = rules_option(&line);
    input file = read_input(&line, line.operands[0]);
    bship_fleet *fleet = NULL;
    need(bship_fleet_new(rules, &fleet));

    bool printing = line.options[PRINT] != NULL;
    int fleets = 0;
    int illegal = 0;
    while (next_fleet(&file, fleet)) {
        bship_status status = bship_fleet_check(fleet);
        fleets++;
        illegal += status == BSHIP_ERROR_ILLEGAL_FLEET;
        if (printing && fleets > 1)
            putchar('\n');
        if (printing)
            print_grid(fleet);
        if (!printing || status)
            print_verdict(printing ? stderr : stdout, fleet, fleets);
        check_output();
    }
    if (fleets > 1 && !printing)
        printf("Legal fleets: %d of %d.\n", fleets - illegal, fleets);

    bship_fleet_free(fleet);
    free(file.text);
    bship_rules_free(rules);
    return finish(illegal ? EXIT_NO : EXIT_YES);
}

/* Reads a fleet as a person typed it, and says what is wrong with it. */

#include <battleship.h>
#include <stdio.h>

static const char typed[] = "####.###..\n"
                            "..........\n"
                            "###.##.##.\n"
                            "..........\n"
                            "##..#.....\n"
                            ".....#....\n"
                            "..........\n"
                            "........#.\n"
                            "..........\n"
                            "..........\n";

static bship_status list_violations(const bship_fleet *fleet)
{
    bship_legality *legality = NULL;
    bship_status status = bship_legality_new(fleet, &legality);
    for (int i = 0; !status && i < bship_legality_violations(legality); i++) {
        char sentence[512];
        status = bship_legality_write(legality, i, sentence, sizeof sentence, NULL);
        if (!status)
            puts(sentence);
    }
    bship_legality_free(legality);
    return status;
}

int main(void)
{
    bship_rules *rules = NULL;
    bship_fleet *fleet = NULL;
    bship_error error = {.struct_size = sizeof error};

    bship_status status = bship_rules_new(NULL, &rules, &error);
    if (!status)
        status = bship_fleet_new(rules, &fleet);
    /* Reading fails only on text that is no fleet at all. An illegal one is still read. */
    if (!status)
        status = bship_fleet_read(fleet, typed, BSHIP_NUL_TERMINATED, NULL, &error);
    if (!status && bship_fleet_check(fleet) == BSHIP_OK)
        puts("the fleet is legal");
    else if (!status)
        status = list_violations(fleet);

    if (error.status)
        fprintf(stderr, "line %d, column %d: %s\n", error.line, error.column, error.message);
    else if (status)
        fprintf(stderr, "%s\n", bship_status_text(status));
    bship_fleet_free(fleet);
    bship_rules_free(rules);
    return status != BSHIP_OK;
}

/* One variant made twice: by typed calls, as from a menu, and by a line, as a person types it. */

#include <battleship.h>
#include <stdio.h>

static bship_status by_calls(bship_rules **rules, bship_error *error)
{
    bship_settings *settings = NULL;
    bship_status status = bship_settings_new(&settings); /* These start as `russian`. */
    if (!status)
        status = bship_settings_set(settings, BSHIP_RULE_COLUMNS, 12);
    if (!status)
        status = bship_settings_set(settings, BSHIP_RULE_TOUCH, BSHIP_TOUCH_CORNERS);
    if (!status)
        status = bship_settings_clear_ships(settings);
    if (!status)
        status = bship_settings_add_picture(settings, "###/.#.", BSHIP_NUL_TERMINATED, "Carrier",
                                            BSHIP_NUL_TERMINATED, error);
    if (!status)
        status = bship_settings_add_ship(settings, 2, "Tug", BSHIP_NUL_TERMINATED, error);
    if (!status)
        status = bship_rules_new(settings, rules, error);
    bship_settings_free(settings);
    return status;
}

static bship_status by_line(bship_rules **rules, bship_error *error)
{
    const char *line = "russian size=12x10 touch=corners fleet=Carrier:###/.#.,Tug:2";
    return bship_rules_read(line, BSHIP_NUL_TERMINATED, rules, error);
}

/* Equal rules write equal lines, so this is what to store, or to send to the other player. */
static bship_status print_rules(const bship_rules *rules)
{
    char line[256];
    bship_status status = bship_rules_write(rules, line, sizeof line, NULL);
    if (!status)
        puts(line);
    return status;
}

int main(void)
{
    bship_rules *rules[2] = {NULL, NULL};
    bship_error error = {.struct_size = sizeof error};

    bship_status status = by_calls(&rules[0], &error);
    if (!status)
        status = by_line(&rules[1], &error);
    for (int i = 0; i < 2 && !status; i++)
        status = print_rules(rules[i]);
    if (status)
        fprintf(stderr, "%s\n", error.status ? error.message : bship_status_text(status));

    bship_rules_free(rules[0]);
    bship_rules_free(rules[1]);
    return status != BSHIP_OK;
}

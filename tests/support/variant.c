#include "support/variant.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define APPEND(line, ...)                                                                          \
    (void)snprintf((line) + strlen(line), sizeof(line) - strlen(line), __VA_ARGS__)

/* Half are sides of 1 to 6, where the edges matter most; an eighth are the longest allowed. */
static int random_side(bship_random *random, int longest)
{
    int sort = bship_random_below(random, 8);
    return sort == 0 ? longest
                     : 1 + bship_random_below(random, sort < 5 && longest > 6 ? 6 : longest);
}

static void append_fleet(variant *made, bship_random *random)
{
    static const char *const pictures[] = {
        "##", "###", "##/#.", "##/##", "###/.#.", ".##/##.", "#../###", "###/#.#/###",
    };
    int side = made->columns > made->rows ? made->columns : made->rows;
    int longest = bship_random_below(random, 6) == 0 && !made->shape ? side : side < 5 ? side : 5;
    bool pictured = bship_random_below(random, 3) == 0;
    int room = made->cells / (2 + bship_random_below(random, made->cells > 36 ? 12 : 2));
    room /= made->cells > 36 && made->touch != BSHIP_TOUCH_SIDES ? 2 : 1;
    do {
        APPEND(made->line, made->ships++ == 0 ? " fleet=" : ",");
        if (bship_random_below(random, 8) == 0)
            APPEND(made->line, "Ship%d:", made->ships);
        int size = 1 + bship_random_below(random, longest);
        if (pictured && bship_random_below(random, 2))
            APPEND(made->line, "%s", pictures[bship_random_below(random, COUNT_OF(pictures))]);
        else
            APPEND(made->line, "%d", size);
        room -= size;
    } while (room > 0 && made->ships < BSHIP_MAX_SHIPS);
}

static void choose_settings(variant *made, bship_random *random, int longest)
{
    static const char *const shapes[] = {"straight", "bent"};
    static const char *const touches[] = {"none", "corners", "sides"};
    static const char *const turns[] = {"streak", "alternate", "salvo"};
    static const char *const reveals[] = {"hit", "sunk", "size", "wreck", "ship"};
    static const char *const borders[] = {"marked", "open"};
    static const char *const repeats[] = {"refuse", "echo", "waste"};
    *made = (variant){0};
    made->columns = random_side(random, longest);
    made->rows = bship_random_below(random, 4) ? random_side(random, longest) : made->columns;
    made->cells = made->columns * made->rows;
    made->shape = bship_random_below(random, 4) == 0;
    made->touch = bship_random_below(random, COUNT_OF(touches));
    made->turn = bship_random_below(random, COUNT_OF(turns));
    made->reveal = bship_random_below(random, COUNT_OF(reveals));
    made->border = bship_random_below(random, 3) == 0;
    made->repeat = bship_random_below(random, COUNT_OF(repeats));
    APPEND(made->line, "size=%dx%d shape=%s touch=%s reveal=%s border=%s repeat=%s turn=%s",
           made->columns, made->rows, shapes[made->shape], touches[made->touch],
           reveals[made->reveal], borders[made->border], repeats[made->repeat], turns[made->turn]);
    if (made->turn == BSHIP_TURN_SALVO && bship_random_below(random, 2)) {
        made->salvo = 1 + bship_random_below(random, bship_random_below(random, 8) ? 5 : 200);
        APPEND(made->line, ":%d", made->salvo);
    }
    append_fleet(made, random);
    if (bship_random_below(random, 4) == 0)
        APPEND(made->line, " labels=cyrillic");
}

variant random_variant(bship_random *random, int longest)
{
    const bship_limits brief = {.struct_size = sizeof brief, .work = 3000};
    for (;;) {
        variant made;
        choose_settings(&made, random, longest);
        trying("%s", made.line);
        bship_status status = bship_rules_read(TEXT(made.line), &made.rules, NULL);
        if (!status)
            status = bship_dealer_new(keep_rules(made.rules), &brief, &made.dealer);
        if (!status) {
            keep_dealer(made.dealer);
            return made;
        }
        ck_assert(status == BSHIP_ERROR_CONFLICT || status == BSHIP_ERROR_DOES_NOT_FIT ||
                  status == BSHIP_ERROR_UNDECIDED);
    }
}

variant variant_named(const char *line)
{
    bship_rules *rules = new_rules(line);
    variant made = {.columns = bship_rules_get(rules, BSHIP_RULE_COLUMNS),
                    .rows = bship_rules_get(rules, BSHIP_RULE_ROWS),
                    .cells = bship_rules_cells(rules),
                    .ships = bship_rules_ships(rules),
                    .shape = bship_rules_get(rules, BSHIP_RULE_SHAPE),
                    .touch = bship_rules_get(rules, BSHIP_RULE_TOUCH),
                    .turn = bship_rules_get(rules, BSHIP_RULE_TURN),
                    .salvo = bship_rules_get(rules, BSHIP_RULE_SALVO),
                    .reveal = bship_rules_get(rules, BSHIP_RULE_REVEAL),
                    .border = bship_rules_get(rules, BSHIP_RULE_BORDER),
                    .repeat = bship_rules_get(rules, BSHIP_RULE_REPEAT),
                    .rules = rules,
                    .dealer = new_dealer(rules)};
    APPEND(made.line, "%s", line);
    trying("%s", line);
    return made;
}

bool within_reach(const variant *played, int body, int cell)
{
    int across = abs(body % played->columns - cell % played->columns);
    int down = abs(body / played->columns - cell / played->columns);
    switch (played->touch) {
    case BSHIP_TOUCH_NONE:
        return across <= 1 && down <= 1;
    case BSHIP_TOUCH_CORNERS:
        return across + down <= 1;
    default:
        return across + down == 0;
    }
}

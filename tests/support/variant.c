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
        if (pictured && bship_random_below(random, 2)) {
            const char *picture = pictures[bship_random_below(random, COUNT_OF(pictures))];
            APPEND(made->line, "%s", picture);
            for (; *picture; picture++)
                made->sizes[made->ships - 1] += *picture == '#';
        } else {
            APPEND(made->line, "%d", size);
            made->sizes[made->ships - 1] = size;
        }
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
    made->cyrillic = bship_random_below(random, 4) == 0;
    if (made->cyrillic)
        APPEND(made->line, " labels=cyrillic");
}

/* False if the rules, for which making them gave `status`, are refused or have no layout. */
static bool find_dealer(variant *made, bship_status status)
{
    const bship_limits brief = {.struct_size = sizeof brief, .work = 3000};
    if (!status)
        status = bship_dealer_new(keep_rules(made->rules), &brief, &made->dealer);
    if (!status)
        keep_dealer(made->dealer);
    ck_assert(!status || status == BSHIP_ERROR_CONFLICT || status == BSHIP_ERROR_DOES_NOT_FIT ||
              status == BSHIP_ERROR_UNDECIDED);
    return !status;
}

variant random_variant(bship_random *random, int longest)
{
    variant made;
    do {
        choose_settings(&made, random, longest);
        trying("%s", made.line);
    } while (!find_dealer(&made, bship_rules_read(TEXT(made.line), &made.rules, NULL)));
    return made;
}

static bool one_in(bship_random *random, int odds)
{
    return bship_random_below(random, odds) == 0;
}

static void choose_modern_play(variant *made, bship_random *random)
{
    if (one_in(random, 6)) {
        made->turn = BSHIP_TURN_FREE;
        made->salvo = 0;
    }
    if (one_in(random, 3))
        made->reveal = one_in(random, 3) ? BSHIP_REVEAL_NAME : BSHIP_REVEAL_COUNT;
    made->last = one_in(random, 3) ? BSHIP_LAST_EQUAL : BSHIP_LAST_WINS;
    made->letters = one_in(random, 4) ? BSHIP_LETTERS_ROWS : BSHIP_LETTERS_COLUMNS;
}

static void share_play(variant *made, const variant *like)
{
    made->shape = like->shape;
    made->touch = like->touch;
    made->turn = like->turn;
    made->salvo = like->salvo;
    made->reveal = like->reveal;
    made->border = like->border;
    made->repeat = like->repeat;
    made->last = like->last;
    made->letters = like->letters;
    made->cyrillic = like->cyrillic;
}

static void choose_weapons(variant *made, bship_random *random)
{
    static const char *const pictures[] = {
        "#",       "##",          "#.#",         "#####",          "##/##",
        "#../###", "###/###/###", ".#./###/.#.", "#..#/..../.#..",
    };
    made->weapon_count = bship_random_below(random, VARIANT_WEAPONS + 1);
    for (int i = 0; i < made->weapon_count; i++) {
        variant_weapon *weapon = &made->weapons[i];
        weapon->kind = bship_random_below(random, BSHIP_WEAPON_SHOW + 1);
        weapon->uses = 1 + bship_random_below(random, 3);
        if (weapon->kind != BSHIP_WEAPON_TORPEDO)
            weapon->picture = pictures[bship_random_below(random, COUNT_OF(pictures))];
    }
}

static void choose_modern_waters(variant *made, bship_random *random)
{
    int islands = one_in(random, 2) ? 0 : 1 + bship_random_below(random, 1 + made->cells / 8);
    while (islands-- > 0)
        made->land[bship_random_below(random, made->cells)] = true;
    int most_mines = made->cells > 100 ? BSHIP_MAX_MINES : 3;
    if (one_in(random, 2) && made->ships + most_mines <= BSHIP_MAX_SHIPS)
        made->mines = 1 + bship_random_below(random, most_mines);
    if (made->turn == BSHIP_TURN_SALVO && made->salvo == 0)
        made->guns = bship_random_below(random, BSHIP_GUNS_LISTED + 1);
    bool named = made->reveal == BSHIP_REVEAL_SHIP || made->reveal == BSHIP_REVEAL_NAME;
    for (int ship = 0; ship < made->ships; ship++)
        made->guns_of[ship] = 1 + (named ? bship_random_below(random, 3) : made->sizes[ship] % 3);
    choose_weapons(made, random);
}

/* The line gives the board and the fleet, and typed calls the rest. It is then written again. */
static bship_status make_modern_rules(variant *made)
{
    static const char *const names[VARIANT_WEAPONS] = {"Ram", "Sea eagle", "Искра"};
    const int values[] = {made->columns, made->rows,   made->shape,  made->touch,  made->turn,
                          made->salvo,   made->reveal, made->border, made->repeat, made->mines,
                          made->guns,    made->last,   made->letters};
    bship_settings *settings = new_settings();
    OK(bship_settings_read(settings, TEXT(made->line), NULL));
    OK(bship_settings_set_labels(settings, TEXT(made->cyrillic ? "cyrillic" : "latin"), NULL));
    for (int rule = 0; rule < COUNT_OF(values); rule++)
        OK(bship_settings_set(settings, rule, values[rule]));
    for (int cell = 0; cell < made->cells; cell++)
        if (made->land[cell])
            OK(bship_settings_add_land(settings, cell % made->columns, cell / made->columns, 1, 1));
    if (made->guns == BSHIP_GUNS_LISTED)
        OK(bship_settings_set_guns(settings, made->guns_of, made->ships));
    for (int i = 0; i < made->weapon_count; i++)
        OK(bship_settings_add_weapon(settings, TEXT(names[i]), made->weapons[i].kind,
                                     TEXT(made->weapons[i].picture), made->weapons[i].uses, NULL));
    bship_status status = bship_rules_new(settings, &made->rules, NULL);
    if (!status)
        OK(bship_rules_write(made->rules, made->line, sizeof made->line, NULL));
    trying("%s", made->line);
    return status;
}

variant random_other_waters(const variant *played, bship_random *random, int longest)
{
    variant made;
    do {
        choose_settings(&made, random, longest);
        if (played)
            share_play(&made, played);
        else
            choose_modern_play(&made, random);
        choose_modern_waters(&made, random);
    } while (!find_dealer(&made, make_modern_rules(&made)));
    return made;
}

variant random_modern_variant(bship_random *random, int longest)
{
    return random_other_waters(NULL, random, longest);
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
                    .mines = bship_rules_get(rules, BSHIP_RULE_MINES),
                    .guns = bship_rules_get(rules, BSHIP_RULE_GUNS),
                    .last = bship_rules_get(rules, BSHIP_RULE_LAST),
                    .letters = bship_rules_get(rules, BSHIP_RULE_LETTERS),
                    .weapon_count = bship_rules_weapons(rules),
                    .rules = rules,
                    .dealer = new_dealer(rules)};
    const bship_chart *empty = new_chart(rules);
    view seen = view_of_chart(empty);
    for (int cell = 0; cell < made.cells; cell++)
        made.land[cell] = seen.states[cell] == BSHIP_CELL_LAND;
    for (int i = 0; i < made.weapon_count && i < VARIANT_WEAPONS; i++)
        made.weapons[i] =
            (variant_weapon){bship_rules_weapon_kind(rules, i), bship_chart_uses_left(empty, i)};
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

bool tells_sinkings(const variant *played)
{
    return played->reveal != BSHIP_REVEAL_HIT && played->reveal != BSHIP_REVEAL_COUNT;
}

bool allows_repeat(const variant *played, int shots)
{
    return played->repeat == BSHIP_REPEAT_WASTE ||
           (played->repeat == BSHIP_REPEAT_ECHO && played->turn != BSHIP_TURN_SALVO && shots == 1);
}

bool is_unknown_state(int state)
{
    return state == BSHIP_CELL_UNKNOWN || state == BSHIP_CELL_SEEN || state == BSHIP_CELL_CLEAR;
}

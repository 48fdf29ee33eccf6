#include "audit/review.h"

#include "common/events.h"

#include <stdio.h>

static const char *const mistake_names[] = {
    [BSHIP_MISTAKE_NO_CHANCE] = "no ship could be there",
    [BSHIP_MISTAKE_LEFT_WOUNDED] = "left a wounded ship",
};

static void print_padded(const char *text, int width)
{
    printf("  %s%*s", text, width > text_width(text) ? width - text_width(text) : 0, "");
}

static void print_grade(const bship_rules *rules, const bship_grade *grade,
                        const bship_event *event)
{
    char about = grade->exact ? ' ' : '~';
    printf("%5d", grade->event + 1);
    print_padded(cell_name(rules, grade->cell).text, 4);
    printf(" %c%5.1f%%", about, 100 * grade->probability);
    print_padded(cell_name(rules, grade->best).text, 4);
    printf(" %c%5.1f%%  %s", about, 100 * grade->best_probability,
           reply_in_words(rules, event).text);
    if (event->weapon != BSHIP_NONE)
        printf(", by %s", weapon_name(rules, event->weapon).text);
    if (grade->mistake != BSHIP_MISTAKE_NONE)
        printf("; %s", mistake_names[grade->mistake]);
    putchar('\n');
}

/* Those of a blind salvo are all told with its last shot. */
static int new_hits(const bship_event *event)
{
    bool hit = event->kind == BSHIP_REPLY_HIT || event->kind == BSHIP_REPLY_SUNK;
    return event->count > 0 ? event->count : hit && !event->repeated;
}

static int cells_of_fleet(const bship_rules *rules)
{
    int cells = 0;
    for (int ship = 0; ship < bship_rules_ships(rules); ship++)
        cells += bship_rules_ship_size(rules, ship);
    return cells;
}

static void print_grades(const bship_rules *rules, const bship_game *game, int side,
                         const bship_review *review)
{
    int mistakes[COUNT_OF(mistake_names)] = {0};
    int hits = 0;
    double expected = 0;
    double best = 0;
    puts(" Shot  Cell  Chance  Best  Chance  Reply");
    for (int i = 0; i < bship_review_grades(review); i++) {
        bship_grade grade = SIZED(bship_grade);
        need(bship_review_grade(review, i, &grade));
        bship_event event = event_at(game, grade.event);
        print_grade(rules, &grade, &event);
        mistakes[grade.mistake]++;
        hits += new_hits(&event);
        expected += grade.probability;
        best += grade.best_probability;
    }
    /* A blind salvo that wins tells no count. */
    if (bship_game_afloat(game, !side) == 0)
        hits = cells_of_fleet(rules);
    printf("Hits: %d, where the odds gave %.1f for these cells and %.1f for the best.\n", hits,
           expected, best);
    printf("Shots where no ship could be: %d. Shots away from a wounded ship: %d.\n",
           mistakes[BSHIP_MISTAKE_NO_CHANCE], mistakes[BSHIP_MISTAKE_LEFT_WOUNDED]);
}

bship_status print_review(const bship_game *game, int side, const bship_limits *limits,
                          bship_error *error)
{
    bship_review *review = NULL;
    bship_status status = bship_review_new(game, side, limits, &review, error);
    if (status)
        return status;
    int shots = bship_review_grades(review);
    printf("Side %d: %d shot%s\n", side, shots, plural((uint64_t)shots));
    bship_rules *waters = NULL;
    need(bship_game_waters(game, !side, &waters));
    if (shots > 0)
        print_grades(waters, game, side, review);
    bship_rules_free(waters);
    putchar('\n');
    bship_review_free(review);
    return BSHIP_OK;
}

/*
 * Prints, as a Markdown table, what learning saves against each habit of placers.c.
 *
 *     learning RULES MATCHES SEED EFFORT [HABIT]
 */

#include "strategy/master/placers.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void must(bship_status status)
{
    if (status) {
        fprintf(stderr, "learning: %s\n", bship_status_text(status));
        exit(2);
    }
}

/* Plays the next match, and returns its mean shots. */
static double play_match(bship_strategy *shooter, bship_strategy *placer, bship_schedule schedule)
{
    bship_result results[MATCH] = {{.struct_size = sizeof *results}};
    must(placer ? bship_arena_shoot(shooter, placer, NULL, 0, &schedule, results)
                : BSHIP_ERROR_MEMORY);
    double shots = 0;
    for (int game = 0; game < MATCH; game++)
        shots += results[game].shots[0];
    return shots / MATCH;
}

static void measure(const bship_rules *rules, bship_strategy *master, const char *habit,
                    int matches, uint64_t seed)
{
    bship_strategy *placers[2] = {placer_new(rules, habit), placer_new(rules, habit)};
    double fresh = 0;
    double saved = 0;
    double squares = 0;
    for (int match = 0; match < matches; match++) {
        bship_schedule schedule = {sizeof schedule, MATCH, seed, (uint64_t)match * MATCH, 1};
        double without = play_match(master, placers[0], schedule);
        schedule.match = MATCH;
        double saving = without - play_match(master, placers[1], schedule);
        fresh += without / matches;
        saved += saving / matches;
        squares += saving * saving / matches;
    }
    printf("| %s | %.2f | %.2f | %.2f ± %.2f |\n", habit, fresh, fresh - saved, saved,
           sqrt((squares - saved * saved) / matches));
    fflush(stdout);
    bship_strategy_free(placers[0]);
    bship_strategy_free(placers[1]);
}

int main(int argc, char **argv)
{
    if (argc < 5) {
        fputs("usage: learning RULES MATCHES SEED EFFORT [HABIT]\n", stderr);
        return 2;
    }
    bship_rules *rules;
    bship_strategy *master;
    must(bship_rules_read(argv[1], BSHIP_NUL_TERMINATED, &rules, NULL));
    must(bship_strategy_new(rules, "master", BSHIP_NUL_TERMINATED, &master));
    must(bship_strategy_set(master, BSHIP_OPTION_EFFORT, (int32_t)strtol(argv[4], NULL, 10)));

    puts("| Habit | Shots, no learning | Shots, learning | Saved |\n|---|---|---|---|");
    for (int i = 0; placer_name(i); i++)
        if (argc == 5 || strstr(placer_name(i), argv[5]))
            measure(rules, master, placer_name(i), (int)strtol(argv[2], NULL, 10),
                    strtoull(argv[3], NULL, 10));
    bship_strategy_free(master);
    bship_rules_free(rules);
    return 0;
}

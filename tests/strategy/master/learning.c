/*
 * Prints, as a Markdown table, what learning saves against each habit of placers.c.
 *
 *     learning RULES MATCHES SEED EFFORT WARINESS [HABIT]
 */

#include "strategy/master/placers.h"
#include "strategy/master/tool.h"

#include <string.h>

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
    if (argc < 6) {
        fputs("usage: learning RULES MATCHES SEED EFFORT WARINESS [HABIT]\n", stderr);
        return 2;
    }
    bship_rules *rules = rules_in(argv[1]);
    bship_strategy *master = strategy_with(rules, "master", number_in(argv[4]), number_in(argv[5]));

    puts("| Habit | Shots, no learning | Shots, learning | Saved |\n|---|---|---|---|");
    for (int i = 0; placer_name(i); i++)
        if (argc == 6 || strstr(placer_name(i), argv[6]))
            measure(rules, master, placer_name(i), number_in(argv[2]), strtoull(argv[3], NULL, 10));
    bship_strategy_free(master);
    bship_rules_free(rules);
    return 0;
}

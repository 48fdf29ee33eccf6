/*
 * Breeds a fleet that a shooter is slow to sink.
 *
 *     breed RULES SHOOTER EFFORT WARINESS GENERATIONS SEED [FLEET...]
 *
 * A few populations evolve apart, from uniform deals and any fleets that are given. Then successive
 * halving picks one fleet. Its mean so far flatters it, so it is printed with that of new games.
 * The shooter learns nothing.
 */

#include "fleet/fleet.h"
#include "strategy/master/population.h"

enum {
    POPULATIONS = 4,
    FLEETS = POPULATIONS * POPULATION,
    GAMES_A_GENERATION = 4,
    GAMES_A_HALVING = 1024,
    NEW_GAMES = 2000
};

typedef struct {
    bship_strategy *shooter;
    bship_fleet *fleet;
    uint64_t seed, games;
} trial;

static void shoot_at(trial *run, individual *targets, int count, int games)
{
    for (individual *target = targets; target < targets + count; target++) {
        bship_fleet_lay(run->fleet, target->berths);
        for (int game = 0; game < games; game++)
            tally_add(&target->shots, shots_at(run->shooter, run->fleet, run->seed, run->games++));
    }
}

/* The fleet in some text or, with none, a uniform one. */
static individual founder(trial *run, const char *text, bship_random *random)
{
    bship_fleet_reset(run->fleet);
    must(text ? bship_fleet_read(run->fleet, text, BSHIP_NUL_TERMINATED, NULL, NULL)
              : bship_fleet_fill(run->fleet, bship_random_next(random)));
    must(bship_fleet_check(run->fleet));
    return individual_of(run->fleet);
}

static void print_on_one_line(const bship_fleet *fleet, const tally *shots)
{
    static char list[1 << 16];
    must(bship_fleet_write(fleet, BSHIP_FORMAT_LIST, list, sizeof list, NULL));
    printf("%.2f ± %.2f shots:", tally_mean(shots), tally_error(shots));
    const char *gap = " ";
    for (char *line = strtok(list, "\n"); line; line = strtok(NULL, "\n"), gap = "; ")
        printf("%s%s", gap, line);
    putchar('\n');
}

int main(int argc, char **argv)
{
    enum { FIRST_FLEET = 7 };
    if (argc < FIRST_FLEET) {
        fputs("usage: breed RULES SHOOTER EFFORT WARINESS GENERATIONS SEED [FLEET...]\n", stderr);
        return 2;
    }
    bship_rules *rules = rules_in(argv[1]);
    trial run = {.shooter = strategy_with(rules, argv[2], number_in(argv[3]), number_in(argv[4])),
                 .seed = strtoull(argv[6], NULL, 10)};
    must(bship_fleet_new(rules, &run.fleet));
    bship_random random = {run.seed};

    static individual finalists[FLEETS];
    for (int p = 0; p < POPULATIONS; p++) {
        population fleets;
        for (int i = 0, given = FIRST_FLEET + p; i < POPULATION; i++, given += POPULATIONS)
            fleets.all[i] = founder(&run, given < argc ? argv[given] : NULL, &random);
        for (int left = number_in(argv[5]); left > 0; left--) {
            shoot_at(&run, fleets.all, POPULATION, GAMES_A_GENERATION);
            individual stranger = founder(&run, NULL, &random);
            next_generation(&fleets, rules, &stranger, &random);
        }
        memcpy(&finalists[(ptrdiff_t)p * POPULATION], fleets.all, sizeof fleets.all);
    }
    for (int count = FLEETS; count > 1; count /= 2) {
        shoot_at(&run, finalists, count, GAMES_A_HALVING / count);
        rank_individuals(finalists, count);
    }
    finalists->shots = (tally){0};
    shoot_at(&run, finalists, 1, NEW_GAMES);
    print_on_one_line(run.fleet, &finalists->shots);

    bship_fleet_free(run.fleet);
    bship_strategy_free(run.shooter);
    bship_rules_free(rules);
    return 0;
}

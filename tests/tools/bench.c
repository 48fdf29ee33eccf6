/* Times the commands on the PATH as a user runs them, start-up included. Writes files in `.`. */

#include <battleship.h>
#include <fcntl.h>
#include <math.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))
#define RUN(rounds, ...) best_of(rounds, (char *[]){__VA_ARGS__, NULL})

extern char **environ;

typedef struct {
    double processor; /* Seconds. */
    double wall;
    double megabytes;
} cost;

static const struct {
    const char *title;
    char *line;
} variants[] = {
    {"russian", "russian"},  {"hasbro", "hasbro"},    {"salvo", "salvo"},
    {"german", "german"},    {"bent", "shape=bent"},  {"6x6", "size=6x6 fleet=3,2,2,1,1"},
    {"11x11", "size=11x11"}, {"16x16", "size=16x16"}, {"26x26", "size=26x26"},
};

static void must(int succeeded, const char *what)
{
    if (succeeded)
        return;
    fprintf(stderr, "%s failed\n", what);
    exit(EXIT_FAILURE);
}

static double wall_clock(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double seconds_in(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static cost run_once(char *const words[])
{
    posix_spawn_file_actions_t silence;
    posix_spawn_file_actions_init(&silence);
    posix_spawn_file_actions_addopen(&silence, fileno(stdout), "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    int status = 0;
    struct rusage used = {0};
    double start = wall_clock();
    must(posix_spawnp(&child, words[0], &silence, NULL, words, environ) == 0 &&
             wait4(child, &status, 0, &used) == child && status == 0,
         words[0]);
    posix_spawn_file_actions_destroy(&silence);
    return (cost){seconds_in(used.ru_utime) + seconds_in(used.ru_stime), wall_clock() - start,
                  (double)used.ru_maxrss / 1024};
}

static cost best_of(int rounds, char *const words[])
{
    cost best = run_once(words);
    while (--rounds > 0) {
        cost next = run_once(words);
        best = (cost){fmin(best.processor, next.processor), fmin(best.wall, next.wall),
                      fmin(best.megabytes, next.megabytes)};
    }
    return best;
}

static void write_fleet(FILE *file, const bship_fleet *fleet)
{
    char grid[8 * BSHIP_MAX_CELLS];
    must(!bship_fleet_write(fleet, BSHIP_FORMAT_GRID, grid, sizeof grid, NULL), "writing a fleet");
    fprintf(file, "%s\n", grid);
}

static void write_game(FILE *file, const bship_rules *rules, const bship_dealer *dealer)
{
    static char record[1 << 16];
    bship_fleet *fleets[2] = {NULL, NULL};
    bship_strategy *player = NULL;
    bship_game *game = NULL;
    for (int side = 0; side < 2; side++)
        must(!bship_fleet_new(rules, &fleets[side]) &&
                 !bship_dealer_deal(dealer, (uint64_t)side, fleets[side]),
             "dealing");
    must(!bship_strategy_new(rules, "expert", BSHIP_NUL_TERMINATED, &player) &&
             !bship_game_new(rules, fleets[0], fleets[1], 0, &game),
         "starting a game");
    for (int side; (side = bship_game_turn(game)) != BSHIP_NONE;) {
        int32_t cells[BSHIP_MAX_SHIPS];
        int32_t count = 0;
        must(!bship_game_aim(game, player, (uint64_t)side, cells, BSHIP_MAX_SHIPS, &count) &&
                 !bship_game_fire_salvo(game, side, cells, count),
             "firing");
    }
    must(!bship_game_write(game, BSHIP_VIEWER_HOST, record, sizeof record, NULL), "saving");
    fputs(record, file);
    bship_game_free(game);
    bship_strategy_free(player);
    bship_fleet_free(fleets[0]);
    bship_fleet_free(fleets[1]);
}

/* Writes `fleets.txt`, and a finished game in `game.txt`. Returns the megabytes of the first. */
static double write_inputs(const char *line, int fleet_count)
{
    bship_rules *rules = NULL;
    bship_dealer *dealer = NULL;
    bship_fleet *fleet = NULL;
    FILE *fleets = fopen("fleets.txt", "w");
    FILE *game = fopen("game.txt", "w");
    must(fleets && game && !bship_rules_read(line, BSHIP_NUL_TERMINATED, &rules, NULL) &&
             !bship_dealer_new(rules, NULL, &dealer) && !bship_fleet_new(rules, &fleet),
         "making the inputs");
    for (int i = 0; i < fleet_count; i++) {
        must(!bship_dealer_deal(dealer, (uint64_t)i, fleet), "dealing");
        write_fleet(fleets, fleet);
    }
    write_game(game, rules, dealer);
    double megabytes = (double)ftell(fleets) / (1 << 20);
    must(fclose(fleets) == 0 && fclose(game) == 0, "writing the inputs");
    bship_fleet_free(fleet);
    bship_dealer_free(dealer);
    bship_rules_free(rules);
    return megabytes;
}

static void time_every_command(void)
{
    printf("  %-9s%9s%9s%9s%9s%9s%9s%9s%9s%9s\n", "ms of CPU", "play", "check", "sheet", "odds",
           "audit", "review", "arena", "duel", "master");
    printf("  %-9s%9s%9s%36s%9s%9s%9s\n", "", "a game", "1000", "", "1000", "1000", "a game");
    for (int i = 0; i < COUNT_OF(variants); i++) {
        char *line = variants[i].line;
        write_inputs(line, 1000);
        cost row[] = {
            RUN(3, "battleship-play", "--rules", line, "--seed", "1"),
            RUN(3, "battleship-check", "--rules", line, "fleets.txt"),
            RUN(3, "battleship-sheet", "--rules", line),
            RUN(1, "battleship-odds", "--rules", line),
            RUN(3, "battleship-audit", "game.txt"),
            RUN(1, "battleship-audit", "--review", "game.txt"),
            RUN(1, "battleship-arena", "--rules", line, "expert"),
            RUN(1, "battleship-arena", "--rules", line, "expert", "hard"),
            RUN(1, "battleship-arena", "--rules", line, "master", "--games", "1"),
        };
        printf("  %-9s", variants[i].title);
        for (int column = 0; column < COUNT_OF(row); column++)
            printf("%9.1f", 1000 * row[column].processor);
        putchar('\n');
    }
}

/* `data` is the megabytes by which the input grew. A megabyte more is the allocator's noise. */
static void report_growth(const char *what, cost once, cost tenfold, double data)
{
    double times = tenfold.processor / once.processor;
    double more = tenfold.megabytes - once.megabytes;
    printf("  %-44s%5.1f times the time, %+5.1f MB for %+4.1f of data%s\n", what, times, more, data,
           times > 11 || more > data + 1 ? "  SHORT" : "");
}

static void time_growth(void)
{
    report_growth("arena --csv, 30,000 games to 300,000",
                  RUN(3, "battleship-arena", "expert", "--csv", "--games", "30000"),
                  RUN(2, "battleship-arena", "expert", "--csv", "--games", "300000"), 0);
    cost checks[2];
    cost shoots[2];
    double data[2];
    for (int i = 0; i < 2; i++) {
        data[i] = write_inputs("russian", i ? 100000 : 10000);
        checks[i] = RUN(3, "battleship-check", "fleets.txt");
        shoots[i] = RUN(3, "battleship-arena", "expert", "--fleets", "fleets.txt", "--games",
                        i ? "100000" : "10000");
    }
    report_growth("check, 10,000 fleets to 100,000", checks[0], checks[1], data[1] - data[0]);
    /* The arena's data is the file, and three bytes for each ship read from it. */
    report_growth("arena --fleets, 10,000 fleets to 100,000", shoots[0], shoots[1],
                  data[1] - data[0] + 90000 * 10 * 3.0 / (1 << 20));
}

/* The only figure by the wall clock, so it needs two idle cores. */
static void time_jobs(char *name, char *games)
{
    double wall[2] = {INFINITY, INFINITY};
    for (int round = 0; round < 6; round++) {
        cost taken =
            RUN(1, "battleship-arena", name, "--games", games, "--jobs", round % 2 ? "2" : "1");
        wall[round % 2] = fmin(wall[round % 2], taken.wall);
    }
    double gain = wall[0] / wall[1];
    printf("  arena %s, %s games: --jobs 2 is %.2f times --jobs 1  target >= 1.9%s\n", name, games,
           gain, gain < 1.9 ? "  SHORT" : "");
}

int main(void)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    puts("tools");
    /* First, since a child's peak of memory is never less than ours has been. */
    time_growth();
    time_every_command();
    time_jobs("expert", "300000");
    time_jobs("master", "500");
    return EXIT_SUCCESS;
}

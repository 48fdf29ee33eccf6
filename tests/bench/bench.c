/* Runs the sections named on the command line, or all of them. */

#include "bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const struct {
    const char *name;
    void (*run)(void);
} sections[] = {
    {"play", bench_play}, {"odds", bench_odds}, {"text", bench_text}, {"master", bench_master}};

static bench_baseline baseline;

void bench_must(bship_status status, const char *call)
{
    if (status == BSHIP_OK)
        return;
    (void)fprintf(stderr, "%s: %s\n", call, bship_status_text(status));
    exit(EXIT_FAILURE);
}

bship_rules *bench_rules(const char *line)
{
    bship_rules *rules = NULL;
    MUST(bship_rules_read(TEXT(line), &rules, NULL));
    return rules;
}

double bench_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double bench_time(void (*work)(void *), void *context)
{
    const double long_enough = 0.03;
    double least = INFINITY;
    long calls = 1;
    for (int rounds = 0; rounds < 5;) {
        double start = bench_now();
        for (long i = 0; i < calls; i++)
            work(context);
        double taken = bench_now() - start;
        if (taken < long_enough) {
            calls *= 2;
        } else {
            least = fmin(least, taken / (double)calls);
            rounds++;
        }
    }
    return least;
}

bench_baseline bench_plain(void)
{
    return baseline;
}

double bench_scaled(double seconds)
{
    return seconds * baseline.games_per_second / 11000;
}

static void print_time(double seconds)
{
    static const char *const units[] = {"s ", "ms", "us", "ns"};
    int unit = 0;
    for (; seconds < 1 && unit < 3; unit++)
        seconds *= 1000;
    printf("%7.3g %s", seconds, units[unit]);
}

void bench_report_time(const char *what, double seconds, double target)
{
    printf("  %-62s", what);
    print_time(seconds);
    printf("  scaled");
    print_time(bench_scaled(seconds));
    if (target > 0) {
        printf("  target");
        print_time(target);
    }
    puts(target > 0 && bench_scaled(seconds) > target ? "  SHORT" : "");
}

void bench_report_at_least(const char *what, double value, const char *unit, double target)
{
    printf("  %-62s%7.4g %s  target >= %g%s\n", what, value, unit, target,
           value < target ? "  SHORT" : "");
}

void bench_report_at_most(const char *what, double value, const char *unit, double target)
{
    printf("  %-62s%7.4g %s  target <= %g%s\n", what, value, unit, target,
           value > target ? "  SHORT" : "");
}

int main(int argc, char **argv)
{
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    /* The best of a few rounds, as every other figure is. */
    for (int round = 0; round < 3; round++) {
        bench_baseline measured = plain_expert();
        baseline.games_per_second = fmax(baseline.games_per_second, measured.games_per_second);
        baseline.fleets_per_second = fmax(baseline.fleets_per_second, measured.fleets_per_second);
        baseline.mean_shots = measured.mean_shots;
    }
    printf("baseline: the plain loop plays %.0f games a second, in %.1f shots, and deals %.0f "
           "fleets\n",
           baseline.games_per_second, baseline.mean_shots, baseline.fleets_per_second);
    for (int i = 0; i < COUNT_OF(sections); i++) {
        int wanted = argc == 1;
        for (int word = 1; word < argc; word++)
            wanted |= strcmp(argv[word], sections[i].name) == 0;
        if (wanted) {
            printf("%s\n", sections[i].name);
            sections[i].run();
        }
    }
    return EXIT_SUCCESS;
}

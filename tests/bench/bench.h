/* What the sections of `make bench` share. They use only the public header, as a host would. */

#ifndef TESTS_BENCH_H
#define TESTS_BENCH_H

#include <battleship.h>

#define TEXT(string) string, BSHIP_NUL_TERMINATED
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))
#define MUST(call) bench_must(call, #call)

/* Ends the run if a call failed. */
void bench_must(bship_status status, const char *call);

bship_rules *bench_rules(const char *line);

/* This thread's processor time, in seconds. */
double bench_now(void);

/* Seconds for one call of `work`: the least of several rounds, each of enough calls to time. */
double bench_time(void (*work)(void *), void *context);

/* The baseline, measured once in this run. */
typedef struct {
    double games_per_second, fleets_per_second, mean_shots;
} bench_baseline;

bench_baseline plain_expert(void);
bench_baseline bench_plain(void);

/* Times are stated for a machine on which the baseline plays 11,000 games a second. */
double bench_scaled(double seconds);

/* Prints a time as measured here and as scaled, beside a scaled target; 0 for none. */
void bench_report_time(const char *what, double seconds, double target);

/* Prints any other figure beside a target that it should reach, or stay within. */
void bench_report_at_least(const char *what, double value, const char *unit, double target);
void bench_report_at_most(const char *what, double value, const char *unit, double target);

void bench_play(void);
void bench_odds(void);
void bench_text(void);
void bench_master(void);

#endif

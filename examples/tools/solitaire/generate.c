/*
 * Deals a fleet and takes its sums. While another solution fits, a segment is given that rules it
 * out. Then each segment is taken away again, unless the proof needs it.
 */

#include "solitaire/generate.h"

#include "solitaire/solve.h"

#include <string.h>

enum { PURPOSE_SEGMENT = 256 };

/* A large puzzle takes some tens of searches, so each gets this part of the work. */
enum { SEARCHES = 20 };

/* One ship of the largest size, two of the next and so on: on 10 by 10, the classic fleet. */
puzzle puzzle_of_size(int side)
{
    int largest = side / 3 + 1;
    puzzle blank = {.columns = side, .rows = side, .sizes = largest};
    for (int size = 1; size <= largest; size++)
        blank.ships[size] = largest + 1 - size;
    memset(blank.cells, BLANK, sizeof blank.cells);
    return blank;
}

static void deal(puzzle *solution, const bship_rules *rules, uint64_t seed)
{
    bship_fleet *fleet = NULL;
    need(bship_fleet_new(rules, &fleet));
    need(bship_fleet_fill(fleet, bship_seed_derive(seed, 0, 0, BSHIP_PURPOSE_PLACE)));
    show_layout(solution, rules, fleet);
    bship_fleet_free(fleet);
}

/* A solution other than the one meant. Where none was found, the puzzle itself will do. */
static const puzzle *rival_of(const puzzle *meant, const solutions *answer, const puzzle *task)
{
    for (int i = 0; i < answer->count; i++)
        if (memcmp(answer->found[i].cells, meant->cells, sizeof meant->cells) != 0)
            return &answer->found[i];
    return task;
}

/* Gives a random segment of those that the rival lacks. Returns false if it lacks none. */
static bool give_segment(puzzle *task, const puzzle *meant, const puzzle *rival, uint64_t random)
{
    int lacking[BSHIP_MAX_CELLS];
    uint64_t count = 0;
    for (int cell = 0; cell < task->rows * task->columns; cell++)
        if (is_ship(meant->cells[cell]) && rival->cells[cell] != meant->cells[cell])
            lacking[count++] = cell;
    if (count == 0)
        return false;
    int chosen = lacking[random % count];
    task->cells[chosen] = meant->cells[chosen];
    return true;
}

static void drop_needless_segments(puzzle *task, const bship_rules *rules,
                                   const bship_limits *limits)
{
    for (int cell = 0; cell < task->rows * task->columns; cell++) {
        char given = task->cells[cell];
        task->cells[cell] = BLANK;
        if (given != BLANK && solve(task, rules, limits).count != 1)
            task->cells[cell] = given;
    }
}

bool generate(puzzle *task, const bship_rules *rules, const bship_limits *limits, uint64_t seed)
{
    bship_limits share = *limits;
    share.work = (limits->work - 1) / SEARCHES + 1;
    deal(task, rules, seed);
    const puzzle meant = *task;
    memset(task->cells, BLANK, sizeof task->cells);

    for (uint64_t step = 0;; step++) {
        solutions answer = solve(task, rules, &share);
        if (answer.count == 1)
            break;
        if (!give_segment(task, &meant, rival_of(&meant, &answer, task),
                          bship_seed_derive(seed, step, 0, PURPOSE_SEGMENT)))
            return false;
    }
    drop_needless_segments(task, rules, &share);
    return true;
}

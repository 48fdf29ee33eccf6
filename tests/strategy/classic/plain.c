#include "strategy/classic/plain.h"

#include <string.h>

const char *const classic_names[5] = {"random", "easy", "hard", "checkerboard", "expert"};

typedef struct {
    const variant *played;
    const bship_chart *chart;
    view seen;
    bool open[BSHIP_MAX_CELLS]; /* Unknown, and not proved to be water. */
} position;

typedef struct {
    bool has[BSHIP_MAX_CELLS];
} cell_set;

static const int ways[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

static int moved(const position *at, int cell, int across, int down)
{
    int column = cell % at->played->columns + across;
    int row = cell / at->played->columns + down;
    bool on_board =
        column >= 0 && column < at->played->columns && row >= 0 && row < at->played->rows;
    return on_board ? row * at->played->columns + column : BSHIP_NONE;
}

static int along(const position *at, int cell, int way, int steps)
{
    return moved(at, cell, ways[way][0] * steps, ways[way][1] * steps);
}

static bool is_wounded(const position *at, int cell)
{
    return cell != BSHIP_NONE && at->seen.states[cell] == BSHIP_CELL_HIT;
}

static bool is_open(const position *at, int cell)
{
    return cell != BSHIP_NONE && at->open[cell];
}

/* Shares the chance equally among a set. False if it is empty. */
static bool share(const position *at, const bool *set, chances *choices)
{
    int count = 0;
    for (int cell = 0; cell < at->played->cells; cell++)
        count += set[cell];
    for (int cell = 0; cell < at->played->cells; cell++)
        choices->of[cell] = set[cell] ? 1.0 / count : 0;
    return count > 0;
}

static int open_sides(const position *at, int cell)
{
    int count = 0;
    for (int way = 0; way < 4; way++)
        count += is_open(at, along(at, cell, way, 1));
    return count;
}

static bool easy_follows(const position *at, chances *choices)
{
    int leads = 0;
    for (int cell = 0; cell < at->played->cells; cell++)
        leads += is_wounded(at, cell) && open_sides(at, cell) > 0;
    for (int cell = 0; cell < at->played->cells; cell++)
        for (int way = 0; way < 4 && is_wounded(at, cell); way++)
            if (is_open(at, along(at, cell, way, 1)))
                choices->of[along(at, cell, way, 1)] += 1.0 / leads / open_sides(at, cell);
    return leads > 0;
}

/* Fires where a run of so many wounded cells would go on. */
static bool extends_run(const position *at, int length, chances *choices)
{
    cell_set ends = {0};
    for (int cell = 0; cell < at->played->cells; cell++)
        for (int way = 0; way < 4; way++)
            ends.has[cell] |= at->open[cell] && is_wounded(at, along(at, cell, way, 1)) &&
                              is_wounded(at, along(at, cell, way, length));
    return share(at, ends.has, choices);
}

static bool follows_then_hunts(const position *at, int period, chances *choices)
{
    cell_set stripes = {0};
    for (int cell = 0; cell < at->played->cells; cell++)
        stripes.has[cell] = at->open[cell] &&
                            (cell / at->played->columns + cell % at->played->columns) % period == 0;
    return extends_run(at, 2, choices) || extends_run(at, 1, choices) ||
           share(at, stripes.has, choices);
}

static int smallest_afloat(const position *at)
{
    int smallest = BSHIP_MAX_SHIP_SIZE;
    for (int ship = 0; ship < at->played->ships; ship++) {
        int size = bship_rules_ship_size(at->played->rules, ship);
        if (!bship_chart_is_sunk(at->chart, ship) && size < smallest)
            smallest = size;
    }
    return smallest;
}

enum { WEIGHTS = 5 };

/* Adds the votes of one orientation of a ship: for each cell, a count for each weight. */
static void vote(const position *at, int ship, int orientation, int votes[][WEIGHTS])
{
    int32_t columns[BSHIP_MAX_SHIP_SIZE];
    int32_t rows[BSHIP_MAX_SHIP_SIZE];
    int size = bship_rules_ship_size(at->played->rules, ship);
    OK(bship_rules_shape(at->played->rules, ship, orientation, columns, rows, size));
    for (int anchor = 0; anchor < at->played->cells; anchor++) {
        int wounds = 0;
        bool clear = true;
        for (int i = 0; i < size && clear; i++) {
            int cell = moved(at, anchor, columns[i], rows[i]);
            wounds += is_wounded(at, cell);
            clear = is_wounded(at, cell) || is_open(at, cell);
        }
        for (int i = 0; i < size && clear; i++)
            votes[moved(at, anchor, columns[i], rows[i])][wounds < 4 ? wounds : 4]++;
    }
}

/*
 * Orders two cells by their sums of 200^k. In fleets so large that a cell can get 200 votes, any
 * number of lighter votes still counts for less than one heavier.
 */
static long long compare_votes(const int *a, const int *b)
{
    long long difference = 0;
    for (int k = WEIGHTS - 1; k >= 0; k--) {
        if (difference != 0 && (a[k] >= 200 || b[k] >= 200))
            break;
        difference = difference * 200 + a[k] - b[k];
    }
    return difference;
}

static bool expert_votes(const position *at, chances *choices)
{
    int votes[BSHIP_MAX_CELLS][WEIGHTS] = {{0}};
    for (int ship = 0; ship < at->played->ships; ship++)
        for (int o = 0; o < bship_rules_orientations(at->played->rules, ship); o++)
            if (!bship_chart_is_sunk(at->chart, ship))
                vote(at, ship, o, votes);
    int best = BSHIP_NONE;
    for (int cell = 0; cell < at->played->cells; cell++)
        if (at->open[cell] && (best == BSHIP_NONE || compare_votes(votes[cell], votes[best]) > 0))
            best = cell;
    cell_set most = {0};
    for (int cell = 0; cell < at->played->cells; cell++)
        most.has[cell] = at->open[cell] && compare_votes(votes[cell], votes[best]) == 0;
    return share(at, most.has, choices);
}

chances plain_choices(const char *name, const variant *played, const bship_chart *chart)
{
    position at = {.played = played, .chart = chart, .seen = view_of_chart(chart)};
    for (int cell = 0; cell < played->cells; cell++)
        at.open[cell] = at.seen.states[cell] == BSHIP_CELL_UNKNOWN;
    for (int wreck = 0; wreck < played->cells && strcmp(name, "random") != 0; wreck++)
        for (int cell = 0; cell < played->cells && at.seen.states[wreck] == BSHIP_CELL_SUNK; cell++)
            at.open[cell] &= !within_reach(played, wreck, cell);

    chances choices = {0};
    bool chosen = false;
    if (strcmp(name, "easy") == 0)
        chosen = easy_follows(&at, &choices);
    else if (strcmp(name, "hard") == 0)
        chosen = follows_then_hunts(&at, smallest_afloat(&at), &choices);
    else if (strcmp(name, "checkerboard") == 0)
        chosen = follows_then_hunts(&at, 2, &choices);
    else if (strcmp(name, "expert") == 0)
        chosen = expert_votes(&at, &choices);
    ck_assert(chosen || share(&at, at.open, &choices));
    return choices;
}

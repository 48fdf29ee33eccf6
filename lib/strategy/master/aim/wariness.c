#include "strategy/master/aim/wariness.h"

#include "base/random.h"

enum {
    /* The tilt's knots are three fifths of the board apart. Nearer ones break up the stripes. */
    KNOTS = 4,
    FIFTHS_BETWEEN_KNOTS = 3,
    EDGE_HITS_IN_ONE = 8, /* On the scale of BSHIP_WARY_UNIT, which it passes at most twofold. */
    MOST_EDGE_HITS = 2 * EDGE_HITS_IN_ONE
};

static int32_t draw_signed(bship_random *random)
{
    return bship_random_below(random, 2 * BSHIP_WARY_UNIT + 1) - BSHIP_WARY_UNIT;
}

/* The tilt is value noise: random heights on a shifted lattice, interpolated bilinearly. */
static void draw_tilts(bship_wariness *wariness, const bship_padded_board *padded, uint64_t seed)
{
    const bship_rules *rules = padded->rules;
    bship_random random = {seed};
    int32_t heights[KNOTS][KNOTS];
    for (int i = 0; i < KNOTS * KNOTS; i++)
        heights[i / KNOTS][i % KNOTS] = draw_signed(&random);
    int gap = (bship_max(rules->columns, rules->rows) * FIFTHS_BETWEEN_KNOTS + 4) / 5;
    int top = bship_random_below(&random, gap);
    int left = bship_random_below(&random, gap);
    wariness->wall_tilt = draw_signed(&random);

    for (int row = 0; row < rules->rows; row++) {
        int above = (top + row) / gap;
        int down = (top + row) % gap;
        int32_t along[KNOTS];
        for (int i = 0; i < KNOTS; i++)
            along[i] = (heights[above][i] * (gap - down) + heights[above + 1][i] * down) / gap;
        for (int column = 0; column < rules->columns; column++) {
            int before = (left + column) / gap;
            int across = (left + column) % gap;
            int place = padded->place_of[row * rules->columns + column];
            wariness->tilt[place] =
                (along[before] * (gap - across) + along[before + 1] * across) / gap;
            wariness->grain[place] = draw_signed(&random);
        }
    }
}

static int count_edge_hits(const bship_chart *chart)
{
    const bship_rules *rules = chart->rules;
    int count = 0;
    int sides[4];
    FOR_EACH_CELL (cell, chart->hit, rules->words)
        count += 4 - bship_side_neighbours(rules, cell, sides);
    return count;
}

void bship_wariness_survey(bship_wariness *wariness, int degree, const bship_padded_board *padded,
                           const bship_chart *chart, uint64_t seed)
{
    wariness->degree = degree;
    if (degree == 0)
        return;
    draw_tilts(wariness, padded, seed);
    bship_array_walls(padded, wariness->walls, chart->wreck_reach);
    bship_array_clear(padded, wariness->walled_sides);
    for (int place = padded->stride; place < padded->places - padded->stride; place++)
        if (!wariness->walls[place])
            wariness->walled_sides[place] = bship_array_sides(padded, wariness->walls, place);
    wariness->edge_hits =
        bship_min(count_edge_hits(chart), MOST_EDGE_HITS) * BSHIP_WARY_UNIT / EDGE_HITS_IN_ONE;
}

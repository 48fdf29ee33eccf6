#include "strategy/master/aim/level_prior.h"

enum {
    LEVELLING_ROUNDS = 2, /* More cost shots at uniform fleets, and save none at people's. */
    DENSITY_BITS = 16     /* What a weight of one adds to a cell. */
};

static void level_class(const bship_padded_board *padded, int ship_class, bship_log *weights,
                        int32_t *density)
{
    const bship_berth *first = padded->berths + padded->first_berth[ship_class];
    const bship_berth *end = padded->berths + padded->first_berth[ship_class + 1];
    bship_array_clear(padded, density);
    for (const bship_berth *berth = first; berth < end; berth++) {
        bship_log weight = weights[bship_berth_index(padded->rules, *berth)];
        bship_array_add_berth(padded, density, *berth,
                              (int32_t)bship_exp(weight + DENSITY_BITS * BSHIP_LOG_ONE));
    }
    for (int place = 0; place < padded->places; place++)
        density[place] = bship_log_of((uint64_t)density[place]) - DENSITY_BITS * BSHIP_LOG_ONE;
    for (const bship_berth *berth = first; berth < end; berth++) {
        bship_offsets body = padded->stencils[berth->orientation].body;
        weights[bship_berth_index(padded->rules, *berth)] -=
            bship_array_sum(density, padded->place_of[berth->anchor], body) / body.count;
    }
}

void bship_level_prior(const bship_padded_board *padded, bship_log *weights, int32_t *density)
{
    memset(weights, 0, bship_berth_table_size(padded->rules) * sizeof *weights);
    for (int round = 0; round < LEVELLING_ROUNDS; round++)
        for (int c = 0; c < padded->rules->class_count; c++)
            level_class(padded, c, weights, density);
}

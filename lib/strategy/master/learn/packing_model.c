#include "strategy/master/learn/packing_model.h"

enum { MOST_WALLS = 4 * BSHIP_MAX_SHIP_SIZE + 4 };

/* The mean weight of the berths of a class that lie clear of the walls. One at least does. */
static bship_log mean_weight(const bship_padded_board *padded, int ship_class, bship_log price,
                             const int32_t *walls)
{
    uint32_t with_walls[MOST_WALLS + 1] = {0};
    uint32_t clear = 0;
    for (int i = padded->first_berth[ship_class]; i < padded->first_berth[ship_class + 1]; i++) {
        bship_berth berth = padded->berths[i];
        if (bship_array_sum(walls, padded->place_of[berth.anchor],
                            padded->stencils[berth.orientation].body) == 0) {
            with_walls[bship_array_around(padded, walls, berth)]++;
            clear++;
        }
    }
    bship_log sum = BSHIP_LOG_ZERO;
    for (int count = 0; count <= MOST_WALLS; count++)
        if (with_walls[count] > 0)
            sum = bship_log_add(sum, bship_log_of(with_walls[count]) + count * price);
    return sum - bship_log_of(clear);
}

bship_log bship_likelihood_of_packing(const bship_padded_board *padded, const bship_berth *fleet,
                                      bship_log price, int32_t *walls)
{
    const bship_rules *rules = padded->rules;
    bship_log likelihood = 0;
    for (int ship = 0; ship < rules->ship_count && price != 0; ship++) {
        if (bship_berth_size(rules, fleet[ship]) == 1)
            continue;
        bship_cellset reach = {0};
        for (int other = 0; other < rules->ship_count; other++)
            if (other != ship)
                bship_berth_add_reach(rules, fleet[other], reach);
        bship_array_walls(padded, walls, reach);
        /* Wrecks that were charted from false replies need not make a legal fleet. */
        if (!bship_berth_meets(rules, fleet[ship], reach))
            likelihood += price * bship_array_around(padded, walls, fleet[ship]) -
                          mean_weight(padded, rules->class_of[ship], price, walls);
    }
    return likelihood;
}

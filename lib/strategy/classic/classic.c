#include "strategy/classic/classic.h"

#include "strategy/launch_choice.h"

static int64_t count_open_cells(const void *open, int weapon, const int32_t *cells, int count)
{
    (void)weapon;
    int64_t found = 0;
    for (int i = 0; i < count; i++)
        found += bship_cells_has(open, cells[i]);
    return found;
}

/* With no ship to finish off, the first weapon left goes where it takes in most open cells. */
static bship_status arm_classic(void *user, const bship_chart *chart, uint64_t seed,
                                bship_launch *launch)
{
    (void)user;
    const bship_rules *rules = chart->rules;
    bship_sightings known;
    bship_chart_sightings(chart, &known);
    if (bship_cells_meet(known.ship, chart->unknown, rules->words) ||
        (bship_tells_sinkings(rules) &&
         !bship_cells_within(chart->hit, chart->wreck, rules->words)))
        return BSHIP_OK;
    bship_cellset open;
    for (int w = 0; w < rules->words; w++)
        open[w] = chart->unknown[w] & ~chart->wreck_reach[w] & ~known.no_ship[w];
    bship_random random = {seed};
    for (int weapon = 0; weapon < rules->settings.weapon_count; weapon++)
        if (bship_choose_launch(chart, weapon, count_open_cells, open, &random, launch) > 0)
            break;
    return BSHIP_OK;
}

static void destroy_classic(void *user)
{
    bship_classic *classic = user;
    bship_release(bship_rules_allocator(classic->rules), classic);
}

static void draw_stripes(bship_classic *classic, int period)
{
    const bship_rules *rules = classic->rules;
    for (int row = 0; row < rules->rows; row++)
        for (int column = (period - row % period) % period; column < rules->columns;
             column += period)
            bship_cells_add(classic->stripes[period], bship_cell_at(rules, column, row));
}

static void measure_fleet(bship_classic *classic)
{
    const bship_rules *rules = classic->rules;
    bool small = true;
    int most_votes = 0;
    memset(classic->class_of_size, BSHIP_MAX_SHIPS - 1, sizeof classic->class_of_size);
    for (int o = 0; o < rules->orientation_count; o++) {
        const bship_orientation *orientation = &rules->orientations[o];
        int size = orientation->shape.size;
        small &= size <= BSHIP_SMALL_SIZE &&
                 bship_min(orientation->shape.width, orientation->shape.height) == 1;
        if (small && size > 1)
            classic->class_of_size[size] = orientation->ship_class;
        if (size > 1)
            most_votes += size * rules->classes[orientation->ship_class].count;
    }
    classic->vote_bits = bship_bits_width((uint64_t)most_votes);
    classic->small_fleet = small && classic->vote_bits <= BSHIP_SMALL_VOTE_BITS;
}

bship_status bship_classic_make(bship_strategy *strategy, int level)
{
    static const bship_builtin nothing_more = {0};
    const bship_rules *rules = strategy->rules;
    bship_classic *classic = bship_allocate_zeroed(bship_rules_allocator(rules), sizeof *classic);
    if (!classic)
        return BSHIP_ERROR_MEMORY;
    classic->rules = rules;
    measure_fleet(classic);
    draw_stripes(classic, 2);
    for (int c = 0; c < rules->class_count; c++)
        draw_stripes(classic, rules->classes[c].size);

    strategy->plugin =
        (bship_plugin){.aim = BSHIP_KERNEL(rules->width, bship_classic_kernel)->aim[level],
                       .destroy = destroy_classic,
                       .arm = arm_classic};
    strategy->user = classic;
    strategy->builtin = &nothing_more;
    return BSHIP_OK;
}

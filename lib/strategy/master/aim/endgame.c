#include "strategy/master/aim/endgame.h"

#include "chart/log.h"
#include "solver/cost.h"
#include "strategy/master/aim/layouts.h"

enum {
    ENDGAME_TICKS_AN_EFFORT = 60000, /* At most 6 ms at the default. */
    SHOTS_TRIED = 6,
    MOST_LAYOUTS = 1 << 16,
    EVALUATIONS_A_LAYOUT = 9 /* For all the shots tried, as a rule. */
};

typedef struct {
    bship_aimer *aimer;
    uint64_t seed;
    bship_budget budget;
} playout;

static int64_t quick_shot_ticks(const bship_aimer *aimer)
{
    return bship_aimer_evaluation_ticks(aimer) + aimer->belief->other_ticks;
}

/* Tags two layouts alike just when they would give the same reply. */
static void tag_replies(const bship_chart *chart, bship_layout *layouts, int count, int cell)
{
    for (int i = 0; i < count; i++) {
        bship_cellset wreck;
        const bship_berth *berth = bship_layout_berth(chart->rules, &layouts[i], cell);
        bship_compact_reply reply = bship_imagine_reply(chart, berth, cell, wreck);
        int told = reply.wreck ? bship_berth_index(chart->rules, *berth)
                               : (reply.ship + 1) * (BSHIP_MAX_SHIP_SIZE + 1) + reply.size;
        layouts[i].tag = told * (BSHIP_REPLY_SUNK + 1) + reply.kind;
    }
}

/* Brings the layouts that are tagged as the first is to the front. Returns how many. */
static int gather_alike(bship_layout *layouts, int count)
{
    int alike = 1;
    for (int i = 1; i < count; i++)
        if (layouts[i].tag == layouts[0].tag) {
            bship_layout other = layouts[alike];
            layouts[alike++] = layouts[i];
            layouts[i] = other;
        }
    return alike;
}

/* Charts the reply that some layouts agree on. Returns their weight if it is a miss. */
static int64_t apply_shared_reply(bship_chart *chart, const bship_layout *layouts, int count,
                                  int cell)
{
    bship_cellset wreck;
    bship_compact_reply reply =
        bship_imagine_reply(chart, bship_layout_berth(chart->rules, layouts, cell), cell, wreck);
    bship_chart_apply(chart, &reply);
    int64_t missed = 0;
    for (int i = 0; i < count && reply.kind == BSHIP_REPLY_MISS; i++)
        missed += layouts[i].weight;
    return missed;
}

/* A cell that cannot miss, if there is one; or else a quick choice. BSHIP_NONE when all is over. */
static int next_shot(playout *play, const bship_chart *chart, const bship_layout *layouts,
                     int count)
{
    const bship_rules *rules = chart->rules;
    if (count == 1 || play->budget.ticks < 0 || chart->afloat == 0)
        return BSHIP_NONE;
    bship_cellset sure;
    bship_cells_assign(sure, chart->unknown, rules->words);
    for (int i = 0; i < count && bship_cells_meet(sure, sure, rules->words); i++) {
        bship_cellset bodies = {0};
        for (int ship = 0; ship < layouts[i].ships; ship++)
            bship_berth_add_body(rules, layouts[i].berths[ship], bodies);
        bship_cells_intersect(sure, bodies, rules->words);
    }
    if (bship_cells_meet(sure, sure, rules->words))
        return bship_cells_next(sure, rules->words, 0);
    bship_random random = {bship_seed_branch(play->seed, (uint64_t)chart->replies)};
    int cell = bship_aimer_quick_shot(play->aimer, chart, &random);
    bship_spend(&play->budget, quick_shot_ticks(play->aimer));
    return cell;
}

/*
 * The weight of all misses from this shot on. It uses up the chart, and those after it in the same
 * block. A call within a call has at most half of the layouts, which bounds their depth.
 */
static int64_t play_out(playout *play, bship_chart *chart, bship_layout *layouts, int count,
                        int cell)
{
    bship_chart *branch = bship_inside(chart, bship_chart_size(chart->rules));
    int64_t missed = 0;
    while (cell != BSHIP_NONE) {
        bship_layout *most = NULL;
        int most_count = 0;
        tag_replies(chart, layouts, count, cell);
        bship_spend(&play->budget, (int64_t)count * (layouts->ships + chart->rules->words) *
                                       BSHIP_COST_PLAYOUT_SHIP);
        for (int done = 0, alike; done < count; done += alike) {
            bship_layout *group = layouts + done;
            alike = gather_alike(group, count - done);
            if (2 * alike > count) {
                most = group;
                most_count = alike;
                continue;
            }
            bship_chart_assign(branch, chart);
            missed += apply_shared_reply(branch, group, alike, cell);
            missed += play_out(play, branch, group, alike, next_shot(play, branch, group, alike));
        }
        if (!most)
            break;
        layouts = most;
        count = most_count;
        missed += apply_shared_reply(chart, layouts, count, cell);
        cell = next_shot(play, chart, layouts, count);
    }
    return missed;
}

/* Lists the cell that was chosen, and then the best of the others. Returns how many. */
static int list_shots(const bship_aimer *aimer, const bship_layouts *layouts,
                      const uint64_t *allowed, int chosen, int shots[SHOTS_TRIED])
{
    const bship_rules *rules = aimer->belief->padded->rules;
    bship_cellset cells = {0};
    for (int i = 0; i < layouts->count; i++)
        for (int ship = 0; ship < layouts->all[i].ships; ship++)
            bship_berth_add_body(rules, layouts->all[i].berths[ship], cells);
    bship_cells_intersect(cells, allowed, rules->words);
    int count = 0;
    for (int cell = chosen; count < SHOTS_TRIED && cell != BSHIP_NONE;) {
        shots[count++] = cell;
        bship_cells_remove(cells, cell);
        cell = bship_aimer_best(aimer, cells, 1, &(bship_random){0});
    }
    return count;
}

static bship_status try_shots(playout *play, const bship_chart *chart, bship_layouts *layouts,
                              const uint64_t *allowed, int32_t *cell)
{
    const bship_allocator *allocator = bship_rules_allocator(chart->rules);
    size_t size = bship_chart_size(chart->rules);
    size_t depth = (size_t)bship_bits_width((uint64_t)layouts->count) + 1;
    bship_chart *charts = bship_allocate(allocator, depth * size);
    if (!charts)
        return BSHIP_ERROR_MEMORY;
    /* A first copy reserves what room the log needs, so that later ones cannot fail. */
    bship_status status = BSHIP_OK;
    for (size_t i = 0; i < depth; i++) {
        bship_chart_init(bship_inside(charts, i * size), chart->rules);
        if (!status && chart->extras > 0)
            status = bship_chart_assign(bship_inside(charts, i * size), chart);
    }
    int shots[SHOTS_TRIED];
    int count = list_shots(play->aimer, layouts, allowed, *cell, shots);
    int64_t fewest = INT64_MAX;
    for (int i = 0; !status && i < count && count > 1; i++) {
        bship_chart_assign(charts, chart);
        int64_t missed = play_out(play, charts, layouts->all, layouts->count, shots[i]);
        if (play->budget.ticks >= 0 && missed < fewest) {
            fewest = missed;
            *cell = shots[i];
        }
    }
    for (size_t i = 0; i < depth; i++)
        bship_chart_unreserve(bship_inside(charts, i * size));
    bship_release(allocator, charts);
    return status;
}

bship_status bship_endgame_improve(bship_aimer *aimer, const bship_chart *chart,
                                   const uint64_t *allowed, uint64_t seed, int32_t *cell)
{
    playout play = {aimer, seed, {.ticks = (int64_t)aimer->effort * ENDGAME_TICKS_AN_EFFORT}};
    int64_t affordable = play.budget.ticks / (quick_shot_ticks(aimer) * EVALUATIONS_A_LAYOUT);
    int most = (int)(affordable < MOST_LAYOUTS ? affordable : MOST_LAYOUTS);
    /* Its layouts know nothing of mines or of counts. */
    if (aimer->belief->clued || chart->rules->mine_class != BSHIP_NONE ||
        bship_fires_blind(chart->rules) || bship_cells_has(aimer->belief->problem->hits, *cell))
        return BSHIP_OK;
    /* Two layouts need no search, and the guess at their number may be twice too high. */
    if (most < 3 || bship_layouts_guess(aimer->belief) > bship_log_of(2 * (uint64_t)most))
        return BSHIP_OK;
    bship_layouts *layouts = bship_layouts_list(aimer->belief, &aimer->prior, most);
    if (!layouts)
        return BSHIP_ERROR_MEMORY;
    bship_status status =
        layouts->count > 2 ? try_shots(&play, chart, layouts, allowed, cell) : BSHIP_OK;
    bship_release(bship_rules_allocator(chart->rules), layouts);
    return status;
}

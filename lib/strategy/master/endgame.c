/*
 * When few layouts are left, the best few shots are each played out against all of them, with quick
 * appraisals choosing the shots that follow. Layouts that draw the same replies share one game
 * until they part. The shot that leads to the fewest misses is fired.
 */

#include "strategy/master/layouts.h"
#include "strategy/master/master.h"

enum {
    WORK_PER_EFFORT = 10000,
    RIVALS = 6,
    MOST_LAYOUTS = 1 << 16,
    WORK_PER_ANSWER = 2,
    APPRAISALS_PER_LAYOUT = 9 /* For all the rivals, as a rule. */
};

typedef struct {
    bship_master *master;
    uint64_t seed;
    int64_t work; /* Left. */
} playout;

static int64_t appraisal_cost(const bship_master *master)
{
    return master->belief->visits + master->belief->toil + 4 * master->grid->spots;
}

/* Marks two layouts alike just when they would give the same answer. */
static void mark_answers(const bship_chart *chart, bship_layout *layouts, int count, int cell)
{
    for (int i = 0; i < count; i++) {
        bship_cellset wreck;
        const bship_berth *berth = bship_layout_berth(chart->rules, &layouts[i], cell);
        bship_compact_reply answer = bship_imagine_answer(chart, berth, cell, wreck);
        int told = answer.wreck ? bship_berth_index(chart->rules, *berth)
                                : (answer.ship + 1) * (BSHIP_MAX_SHIP_SIZE + 1) + answer.size;
        layouts[i].mark = told * (BSHIP_REPLY_SUNK + 1) + answer.kind;
    }
}

/* Brings the layouts that are marked as the first is to the front. Returns how many. */
static int gather_alike(bship_layout *layouts, int count)
{
    int alike = 1;
    for (int i = 1; i < count; i++)
        if (layouts[i].mark == layouts[0].mark) {
            bship_layout other = layouts[alike];
            layouts[alike++] = layouts[i];
            layouts[i] = other;
        }
    return alike;
}

/* Charts the answer that some layouts agree on. Returns their weight if it is a miss. */
static int64_t hear_layouts(bship_chart *chart, const bship_layout *layouts, int count, int cell)
{
    bship_cellset wreck;
    bship_compact_reply answer =
        bship_imagine_answer(chart, bship_layout_berth(chart->rules, layouts, cell), cell, wreck);
    bship_chart_apply(chart, &answer);
    int64_t missed = 0;
    for (int i = 0; i < count && answer.kind == BSHIP_REPLY_MISS; i++)
        missed += layouts[i].weight;
    return missed;
}

/* A cell that cannot miss, if there is one; or else a quick choice. BSHIP_NONE when all is over. */
static int next_shot(playout *play, const bship_chart *chart, const bship_layout *layouts,
                     int count)
{
    const bship_rules *rules = chart->rules;
    if (count == 1 || play->work < 0 || chart->afloat == 0)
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
    int cell = bship_master_glance(play->master, chart, &random);
    play->work -= appraisal_cost(play->master);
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
        mark_answers(chart, layouts, count, cell);
        play->work -= (int64_t)count * (layouts->ships + chart->rules->words) * WORK_PER_ANSWER;
        for (int done = 0, alike; done < count; done += alike) {
            bship_layout *group = layouts + done;
            alike = gather_alike(group, count - done);
            if (2 * alike > count) {
                most = group;
                most_count = alike;
                continue;
            }
            bship_chart_assign(branch, chart);
            missed += hear_layouts(branch, group, alike, cell);
            missed += play_out(play, branch, group, alike, next_shot(play, branch, group, alike));
        }
        if (!most)
            break;
        layouts = most;
        count = most_count;
        missed += hear_layouts(chart, layouts, count, cell);
        cell = next_shot(play, chart, layouts, count);
    }
    return missed;
}

/* Lists the cell that was chosen, and then the best of the other candidates. Returns how many. */
static int list_rivals(bship_appraisal *appraisal, int chosen, int rivals[RIVALS])
{
    int count = 0;
    for (int cell = chosen; count < RIVALS && cell != BSHIP_NONE;) {
        rivals[count++] = cell;
        int32_t best = INT32_MIN;
        cell = BSHIP_NONE;
        for (int i = 0; i < appraisal->count; i++) {
            bship_candidate *candidate = &appraisal->candidates[i];
            if (candidate->cell == rivals[count - 1])
                candidate->score = INT32_MIN;
            if (candidate->score > best) {
                best = candidate->score;
                cell = candidate->cell;
            }
        }
    }
    return count;
}

static bship_status try_rivals(playout *play, const bship_chart *chart, bship_layouts *layouts,
                               int32_t *cell)
{
    const bship_allocator *allocator = bship_rules_allocator(chart->rules);
    int depth = bship_bits_width((uint64_t)layouts->count) + 1;
    bship_chart *charts = bship_allocate(allocator, (size_t)depth * bship_chart_size(chart->rules));
    if (!charts)
        return BSHIP_ERROR_MEMORY;
    for (int i = 0; i < depth; i++)
        bship_chart_init(bship_inside(charts, (size_t)i * bship_chart_size(chart->rules)),
                         chart->rules);
    int rivals[RIVALS];
    int count = list_rivals(play->master->appraisal, *cell, rivals);
    int64_t fewest = INT64_MAX;
    for (int i = 0; i < count && count > 1; i++) {
        bship_chart_assign(charts, chart);
        int64_t missed = play_out(play, charts, layouts->all, layouts->count, rivals[i]);
        if (play->work >= 0 && missed < fewest) {
            fewest = missed;
            *cell = rivals[i];
        }
    }
    bship_release(allocator, charts);
    return BSHIP_OK;
}

bship_status bship_endgame_improve(bship_master *master, const bship_chart *chart, uint64_t seed,
                                   int32_t *cell)
{
    playout play = {
        .master = master, .seed = seed, .work = (int64_t)master->effort * WORK_PER_EFFORT};
    int64_t affordable = play.work / (appraisal_cost(master) * APPRAISALS_PER_LAYOUT);
    int most = (int)(affordable < MOST_LAYOUTS ? affordable : MOST_LAYOUTS);
    if (most < 3 ||
        bship_layouts_guess(master->belief) > bship_log_of((uint64_t)most) + BSHIP_DOUBLING)
        return BSHIP_OK;
    bship_layouts *layouts = bship_layouts_list(master->belief, most);
    if (!layouts)
        return BSHIP_ERROR_MEMORY;
    bship_status status = layouts->count > 2 ? try_rivals(&play, chart, layouts, cell) : BSHIP_OK;
    bship_release(bship_rules_allocator(chart->rules), layouts);
    return status;
}

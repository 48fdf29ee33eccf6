#include "chart/log.h"

/* The members from `length` on hold no pointers, and are copied and cleared as one. */
enum {
    STATE_START = offsetof(bship_chart, length),
    STATE_SIZE = sizeof(bship_chart) - STATE_START
};

void bship_chart_clear(bship_chart *chart)
{
    const bship_rules *rules = chart->rules;
    memset(bship_inside(chart, STATE_START), 0, STATE_SIZE);
    memcpy(chart->unknown, rules->board, sizeof chart->unknown);
    chart->afloat = rules->ship_count;
    for (int c = 0; c < rules->class_count; c++)
        chart->class_afloat[c] = (uint8_t)rules->classes[c].count;
}

static int log_room(const bship_rules *rules)
{
    return bship_allows_repeat(rules) ? 2 * rules->cells : rules->cells;
}

size_t bship_chart_size(const bship_rules *rules)
{
    size_t ships = (size_t)rules->ship_count;
    return bship_aligned(sizeof(bship_chart) + ships * (size_t)rules->words * sizeof(uint64_t) +
                         (size_t)log_room(rules) * sizeof(bship_shot) +
                         (size_t)rules->cells * sizeof(int32_t) + ships * sizeof(bship_sinking));
}

static void point_at_arrays(bship_chart *chart)
{
    const bship_rules *rules = chart->rules;
    chart->capacity = log_room(rules);
    chart->spilled = false;
    chart->log = (void *)bship_chart_wreck(chart, rules->ship_count);
    chart->order = (void *)(chart->log + chart->capacity);
    chart->sinkings = (void *)(chart->order + rules->cells);
}

void bship_chart_init(bship_chart *chart, const bship_rules *rules)
{
    chart->rules = bship_rules_lend(rules);
    point_at_arrays(chart);
    bship_chart_clear(chart);
}

static bship_status move_log(bship_chart *chart, const bship_shot *shots, int capacity)
{
    bship_shot *log =
        bship_allocate(bship_rules_allocator(chart->rules), (size_t)capacity * sizeof *log);
    if (!log)
        return BSHIP_ERROR_MEMORY;
    memcpy(log, shots, (size_t)chart->length * sizeof *log);
    bship_chart_unreserve(chart);
    chart->log = log;
    chart->capacity = capacity;
    chart->spilled = true;
    return BSHIP_OK;
}

bool bship_chart_relocate(bship_chart *chart)
{
    const bship_shot *spill = chart->spilled ? chart->log : NULL;
    int capacity = chart->capacity;
    point_at_arrays(chart);
    return !spill || move_log(chart, spill, capacity) == BSHIP_OK;
}

/* Fills the log from `shots`, which may be the log itself, leaving out the answered repeats. */
void bship_chart_drop_repeats(bship_chart *chart, const bship_shot *shots)
{
    int kept = 0;
    for (int i = 0; i < chart->length; i++) {
        bship_shot shot = shots[i];
        if (!shot.repeated)
            chart->order[shot.cell] = kept;
        if (!shot.repeated || i >= chart->answered)
            chart->log[kept++] = shot;
        else if (shot.last && kept > 0)
            chart->log[kept - 1].last = true;
    }
    chart->dropped += chart->length - kept;
    chart->answered = chart->replies;
    chart->length = kept;
}

void bship_chart_assign(bship_chart *chart, const bship_chart *other)
{
    const bship_rules *rules = chart->rules;
    memcpy(bship_inside(chart, STATE_START), bship_inside(other, STATE_START), STATE_SIZE);
    if (other->length == 0)
        return;
    memcpy(chart->order, other->order, (size_t)rules->cells * sizeof *chart->order);
    memcpy(chart->sinkings, other->sinkings, (size_t)other->sunk * sizeof *chart->sinkings);
    bship_cells_assign(bship_chart_wreck(chart, 0), bship_chart_wreck(other, 0),
                       other->sunk * rules->words);
    if (other->length <= chart->capacity)
        memcpy(chart->log, other->log, (size_t)other->length * sizeof *chart->log);
    else
        bship_chart_drop_repeats(chart, other->log);
}

bship_status bship_chart_reserve(bship_chart *chart, int shots)
{
    int needed = chart->length + shots;
    return needed <= chart->capacity ? BSHIP_OK : move_log(chart, chart->log, 2 * needed);
}

void bship_chart_unreserve(bship_chart *chart)
{
    if (chart->spilled)
        bship_release(bship_rules_allocator(chart->rules), chart->log);
}

int bship_chart_find_pending(const bship_chart *chart, int cell)
{
    for (int shot = chart->answered; shot < chart->length; shot++)
        if (chart->log[shot].cell == cell)
            return shot;
    return BSHIP_NONE;
}

bship_status bship_chart_validate_salvo(const bship_chart *chart, const int32_t *cells, int count)
{
    const bship_rules *rules = chart->rules;
    if (chart->afloat == 0)
        return BSHIP_ERROR_GAME_OVER;
    if (bship_chart_awaits_reply(chart))
        return BSHIP_ERROR_OUT_OF_TURN;
    if (count < 1 || count > bship_shots_in_call(rules, rules->ship_count))
        return BSHIP_ERROR_SALVO;
    if (count == 1)
        return bship_chart_validate_shot(chart, cells[0]);

    bship_cellset salvo;
    bship_status status = bship_cells_gather(rules, cells, count, salvo);
    if (status || bship_allows_repeat(rules))
        return status;
    return bship_cells_within(salvo, chart->unknown, rules->words) ? BSHIP_OK
                                                                   : BSHIP_ERROR_REPEATED;
}

int bship_chart_call_again(bship_chart *chart, const bship_chart *other, int shot)
{
    int32_t cells[BSHIP_MAX_CELLS];
    int count = bship_chart_call_end(other, shot) - shot;
    for (int i = 0; i < count; i++)
        cells[i] = other->log[shot + i].cell;
    bship_chart_call(chart, cells, count, other->log[shot].event);
    return shot + count;
}

/* A salvo may be answered in any order, and is logged in the order of its replies. */
void bship_chart_bring_forward(bship_chart *chart, int cell)
{
    bship_shot *next = &chart->log[chart->answered];
    bship_shot *wanted = &chart->log[bship_chart_find_pending(chart, cell)];
    bool repeated = wanted->repeated;
    wanted->cell = next->cell;
    wanted->repeated = next->repeated;
    next->cell = (uint16_t)cell;
    next->repeated = repeated;
}

/* Borders are marked after the last reply to a call. Shots after the winning one are dropped. */
void bship_chart_mark_borders(bship_chart *chart)
{
    if (bship_marks_borders(chart->rules))
        bship_cells_subtract(chart->unknown, chart->wreck_reach, chart->rules->words);
    chart->marked = chart->sunk;
    if (chart->afloat == 0) {
        chart->length = chart->answered;
        chart->log[chart->length - 1].last = true;
    }
}

/* Rebuilds the caches. Each reply is read from where applying it then writes it again. */
static void replay_log(bship_chart *chart, int answered, int length)
{
    int dropped = chart->dropped;
    bship_chart_clear(chart);
    chart->dropped = dropped;
    chart->length = length;
    for (int shot = 0; shot < answered; shot++) {
        bship_compact_reply reply = bship_chart_reply_to(chart, shot);
        bship_chart_apply(chart, &reply);
    }
    for (int shot = answered; shot < length; shot++) {
        chart->log[shot].kind = BSHIP_REPLY_PENDING;
        chart->log[shot].ship = BSHIP_NONE;
    }
}

void bship_chart_rewind(bship_chart *chart, int shot)
{
    bool between_calls = bship_chart_call_start(chart, shot) == shot;
    replay_log(chart, shot, between_calls ? shot : bship_chart_call_end(chart, shot));
}

void bship_chart_reopen_salvo(bship_chart *chart, int cell)
{
    const bship_rules *rules = chart->rules;
    if (chart->afloat == 0 || bship_chart_awaits_reply(chart) ||
        bship_cells_has(chart->unknown, cell) || bship_cells_has(chart->fired, cell))
        return;
    int marker = 0;
    while (!bship_cells_meet(bship_cell_reach(rules, cell), bship_chart_wreck(chart, marker),
                             rules->words))
        marker++;
    int start = bship_chart_call_start(chart, chart->order[chart->sinkings[marker].cell]);
    int count = chart->length - start + 1;
    if (count > bship_shots_in_call(rules, rules->ship_count) || chart->length == chart->capacity)
        return;

    int32_t cells[BSHIP_MAX_CELLS];
    bship_cellset distinct;
    for (int i = 0; i < count; i++)
        cells[i] = i + 1 < count ? chart->log[start + i].cell : cell;
    if (bship_cells_gather(rules, cells, count, distinct))
        return;
    for (int shot = start; shot < chart->length; shot++)
        chart->log[shot].last = false;
    chart->log[chart->length] = (bship_shot){.cell = (uint16_t)cell, .last = true};
    replay_log(chart, chart->length, chart->length + 1);
}

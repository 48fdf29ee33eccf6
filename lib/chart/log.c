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
    memcpy(chart->unknown, rules->water, sizeof chart->unknown);
    chart->afloat = rules->must_sink;
    for (int c = 0; c < rules->class_count; c++)
        chart->class_afloat[c] = (uint8_t)rules->classes[c].count;
}

static int log_room(const bship_rules *rules)
{
    return bship_allows_repeat(rules) ? 2 * rules->cells : rules->cells;
}

/* The last ship to sink ends the replies, but false ones may find a mine in every cell. */
static int sinking_room(const bship_rules *rules)
{
    return rules->mine_class == BSHIP_NONE ? rules->ship_count : rules->cells;
}

size_t bship_chart_size(const bship_rules *rules)
{
    size_t sinkings = (size_t)sinking_room(rules);
    return bship_aligned(sizeof(bship_chart) + sinkings * (size_t)rules->words * sizeof(uint64_t) +
                         (size_t)log_room(rules) * sizeof(bship_shot) +
                         (size_t)rules->cells * sizeof(int32_t) + sinkings * sizeof(bship_sinking));
}

static void point_at_arrays(bship_chart *chart)
{
    const bship_rules *rules = chart->rules;
    chart->capacity = log_room(rules);
    chart->spilled = false;
    chart->log = (void *)bship_chart_wreck(chart, sinking_room(rules));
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
        if (bship_is_first_shot(shot))
            chart->order[shot.cell] = kept;
        if (!shot.repeated || i >= chart->answered) {
            chart->log[kept++] = shot;
        } else if (shot.last && kept > 0 && !chart->log[kept - 1].last) {
            chart->log[kept - 1].last = true;
            chart->log[kept - 1].count = shot.count;
        }
    }
    chart->dropped += chart->length - kept;
    chart->answered -= chart->length - kept;
    chart->length = kept;
}

bship_status bship_chart_assign(bship_chart *chart, const bship_chart *other)
{
    const bship_rules *rules = chart->rules;
    if (other->extras > 0 &&
        bship_chart_reserve(chart, log_room(rules) + other->extras - chart->length))
        return BSHIP_ERROR_MEMORY;
    memcpy(bship_inside(chart, STATE_START), bship_inside(other, STATE_START), STATE_SIZE);
    if (other->length == 0)
        return BSHIP_OK;
    memcpy(chart->order, other->order, (size_t)rules->cells * sizeof *chart->order);
    memcpy(chart->sinkings, other->sinkings, (size_t)other->sunk * sizeof *chart->sinkings);
    bship_cells_assign(bship_chart_wreck(chart, 0), bship_chart_wreck(other, 0),
                       other->sunk * rules->words);
    if (other->length <= chart->capacity)
        memcpy(chart->log, other->log, (size_t)other->length * sizeof *chart->log);
    else
        bship_chart_drop_repeats(chart, other->log);
    return BSHIP_OK;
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

/* A torpedo runs in order, and so has only its next cell to offer. */
int bship_chart_find_pending(const bship_chart *chart, int cell)
{
    int end = chart->log[chart->answered].role == BSHIP_ROLE_TORPEDO ? chart->answered + 1
                                                                     : chart->length;
    for (int shot = chart->answered; shot < end; shot++)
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
    if (count < 1)
        return BSHIP_ERROR_SALVO;
    if (count == 1)
        return bship_chart_validate_shot(chart, cells[0]);

    bship_cellset salvo;
    bship_status status = bship_cells_gather(rules, cells, count, salvo);
    if (!status && !bship_cells_within(salvo, rules->water, rules->words))
        status = BSHIP_ERROR_LAND;
    if (status || rules->repeat == BSHIP_REPEAT_WASTE)
        return status;
    return bship_cells_within(salvo, chart->unknown, rules->words) ? BSHIP_OK
                                                                   : BSHIP_ERROR_REPEATED;
}

bship_status bship_chart_call_with_head(bship_chart *chart, bship_shot head, bship_role role,
                                        const int32_t *cells, int count, int event)
{
    int extras = chart->extras + 1 + (bship_role_fires(role) ? 0 : count);
    if (bship_chart_reserve(chart,
                            bship_max(log_room(chart->rules) + extras - chart->length, 1 + count)))
        return BSHIP_ERROR_MEMORY;
    head.role = BSHIP_ROLE_HEAD;
    head.last = count == 0;
    head.event = (unsigned)event & BSHIP_EVENT_MASK;
    chart->log[chart->length++] = head;
    chart->answered++;
    chart->extras = extras;
    bship_chart_call(chart, cells, count, event + 1);
    for (int i = chart->answered; i < chart->length; i++) {
        chart->log[i].role = role & BSHIP_ROLE_HEAD;
        chart->log[i].repeated = false;
    }
    return BSHIP_OK;
}

bship_status bship_chart_has_room_for_clue(const bship_chart *chart)
{
    int clues = 0;
    for (int i = 0; chart->clues >= BSHIP_MAX_CLUES && i < chart->length; i++)
        clues += chart->log[i].last && !bship_role_fires(chart->log[i].role) &&
                 chart->log[i].role != BSHIP_ROLE_HEAD;
    return clues < BSHIP_MAX_CLUES ? BSHIP_OK : BSHIP_ERROR_TOO_LARGE;
}

bship_status bship_chart_call_again(bship_chart *chart, const bship_chart *other, int shot)
{
    bship_shot first = other->log[shot];
    int start = shot + (first.role == BSHIP_ROLE_HEAD);
    int count = bship_chart_call_end(other, shot) - start;
    int32_t cells[BSHIP_MAX_CELLS];
    for (int i = 0; i < count; i++)
        cells[i] = other->log[start + i].cell;
    if (first.role == BSHIP_ROLE_HEAD)
        return bship_chart_call_with_head(chart, first, other->log[start + count - 1].role, cells,
                                          count, first.event);
    bship_chart_call(chart, cells, count, first.event);
    return BSHIP_OK;
}

bship_status bship_chart_follow(bship_chart *chart, const bship_chart *other, int start, int end)
{
    for (int shot = start; shot < end; shot++) {
        if (!bship_chart_awaits_reply(chart) && bship_chart_call_again(chart, other, shot))
            return BSHIP_ERROR_MEMORY;
        bship_compact_reply reply = bship_chart_reply_to(other, shot);
        if (other->log[shot].role != BSHIP_ROLE_HEAD)
            bship_chart_apply(chart, &reply);
    }
    return BSHIP_OK;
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

/* Drops the cells of the open call that have not been answered. */
static void cut_call_short(bship_chart *chart)
{
    chart->length = chart->answered;
    chart->log[chart->length - 1].last = true;
}

/* Borders are marked after the last reply to a call. Shots after the winning one are dropped. */
void bship_chart_mark_borders(bship_chart *chart)
{
    if (bship_marks_borders(chart->rules))
        bship_cells_subtract(chart->unknown, chart->wreck_reach, chart->rules->words);
    chart->marked = chart->sunk;
    if (chart->afloat == 0)
        cut_call_short(chart);
}

void bship_chart_apply_special(bship_chart *chart, const bship_compact_reply *reply)
{
    bship_shot *shot = &chart->log[chart->answered];
    bool opens_call = chart->answered == 0 || shot[-1].last || shot[-1].role == BSHIP_ROLE_HEAD;
    chart->clues += opens_call && shot->role >= BSHIP_ROLE_BLIND && shot->role != BSHIP_ROLE_HEAD;
    if (bship_role_is_counted(shot->role) && shot->last)
        shot->count = (unsigned)reply->count & BSHIP_COUNT_MASK;
    if (shot->role == BSHIP_ROLE_TORPEDO && reply->kind != BSHIP_REPLY_MISS && !shot->last) {
        shot->last = true;
        chart->length = chart->answered + 1;
    }
    if (bship_role_fires(shot->role)) {
        bship_chart_log_reply(chart, reply, reply->kind == BSHIP_REPLY_BLIND);
    } else {
        shot->kind = (uint8_t)reply->kind;
        chart->answered++;
    }
}

/* Rebuilds the caches. Each reply is read from where applying it then writes it again. */
static void replay_log(bship_chart *chart, int answered, int length)
{
    int dropped = chart->dropped;
    bship_chart_clear(chart);
    chart->repeats = chart->dropped = dropped;
    chart->length = length;
    for (int shot = 0; shot < length; shot++)
        chart->extras += !bship_role_fires(chart->log[shot].role);
    for (int shot = 0; shot < answered; shot++) {
        bship_compact_reply reply = bship_chart_reply_to(chart, shot);
        if (chart->log[shot].role == BSHIP_ROLE_HEAD)
            chart->answered++;
        else
            bship_chart_apply(chart, &reply);
    }
    for (int shot = answered; shot < length; shot++) {
        chart->log[shot].kind = BSHIP_REPLY_PENDING;
        chart->log[shot].ship = BSHIP_NONE;
        chart->log[shot].count = 0;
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
        bship_cells_has(chart->unknown, cell) || bship_cells_has(chart->fired, cell) ||
        bship_is_land(rules, cell) || chart->extras > 0)
        return;
    int marker = 0;
    while (!bship_cells_meet(bship_cell_reach(rules, cell), bship_chart_wreck(chart, marker),
                             rules->words))
        marker++;
    int start = bship_chart_call_start(chart, chart->order[chart->sinkings[marker].cell]);
    int count = chart->length - start + 1;
    if (count > bship_longest_call(rules) || chart->length == chart->capacity)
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

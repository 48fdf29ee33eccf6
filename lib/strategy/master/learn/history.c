#include "strategy/master/learn/history.h"

/* As many fleets and games as the longest memory among the models, and the placer, look back on. */
static const int most_entries[BSHIP_ENTRY_KINDS] = {
    [BSHIP_ENTRY_FLEET] = 64, [BSHIP_ENTRY_THEIRS] = 24, [BSHIP_ENTRY_OURS] = 1};

bship_history *bship_history_new(const bship_rules *rules)
{
    bship_history head = {.rules = rules};
    size_t size = bship_aligned(sizeof head);
    for (int kind = 0; kind < BSHIP_ENTRY_KINDS; kind++) {
        head.offset[kind] = size;
        head.size[kind] = bship_aligned(
            sizeof(bship_entry) + (size_t)bship_longest_entry(rules, kind) * sizeof(uint16_t));
        size += head.size[kind] * (size_t)most_entries[kind];
    }
    bship_history *history = bship_allocate(bship_rules_allocator(rules), size);
    if (history) {
        *history = head;
        bship_history_clear(history);
    }
    return history;
}

void bship_history_clear(bship_history *history)
{
    memset(history->count, 0, sizeof history->count);
    for (int m = 0; m < BSHIP_MODELS; m++)
        history->model_weights[m] = bship_models[m].prior * BSHIP_LOG_ONE;
}

bship_entry *bship_history_add(bship_history *history, bship_entry_kind kind)
{
    int kept = bship_min(history->count[kind], most_entries[kind] - 1);
    bship_entry *entry = bship_history_entry(history, kind, 0);
    memmove(bship_history_entry(history, kind, 1), entry, (size_t)kept * history->size[kind]);
    history->count[kind] = kept + 1;
    entry->length = 0;
    return entry;
}

void bship_history_add_fleet(bship_history *history, const bship_berth *berths)
{
    bship_entry *entry = bship_history_add(history, BSHIP_ENTRY_FLEET);
    for (int ship = 0; ship < history->rules->ship_count; ship++) {
        entry->numbers[entry->length++] = berths[ship].orientation;
        entry->numbers[entry->length++] = berths[ship].anchor;
    }
}

void bship_history_add_shots(bship_history *history, bship_entry_kind kind,
                             const bship_chart *chart)
{
    const bship_rules *rules = history->rules;
    if (chart->replies == 0)
        return;
    bship_entry *entry = bship_history_add(history, kind);
    bship_cellset passed = {0};
    for (int shot = 0, sinking = 0; shot < chart->answered; shot++) {
        bship_cellset fresh = {0};
        if (!bship_is_first_shot(chart->log[shot]))
            continue;
        bship_cells_add(fresh, chart->log[shot].cell);
        if (sinking < chart->sunk && chart->sinkings[sinking].cell == chart->log[shot].cell)
            bship_add_reach(rules, bship_chart_wreck(chart, sinking++), fresh);
        bship_cells_subtract(fresh, passed, rules->words);
        bship_cells_unite(passed, fresh, rules->words);
        FOR_EACH_CELL (cell, fresh, rules->words)
            entry->numbers[entry->length++] = (uint16_t)cell;
    }
}

void bship_shot_times(const bship_padded_board *padded, const bship_entry *shots, int32_t *times)
{
    for (int place = 0; place < padded->places; place++)
        times[place] = (2 * shots->length + padded->rules->cells) / 3;
    for (int i = 0; i < shots->length; i++)
        times[padded->place_of[shots->numbers[i]]] = i;
}

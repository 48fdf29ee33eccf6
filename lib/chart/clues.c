#include "chart/clues.h"

#include "chart/log.h"

bool bship_chart_next_clue(const bship_chart *chart, int *next, bship_clue *clue)
{
    *clue = (bship_clue){0};
    for (int head_count = 0; chart->clues > 0 && *next < chart->answered;) {
        bship_shot shot = chart->log[(*next)++];
        head_count = shot.role == BSHIP_ROLE_HEAD ? shot.count : head_count;
        if (!bship_role_is_counted(shot.role))
            continue;
        if (!shot.repeated)
            bship_cells_add(clue->cells, shot.cell);
        /* A win is told in place of the count. */
        if (shot.kind == BSHIP_REPLY_SUNK) {
            *clue = (bship_clue){0};
        } else if (shot.last) {
            clue->least = clue->most = shot.count;
            if (shot.role == BSHIP_ROLE_CLUE)
                clue->most = head_count;
            if (shot.role == BSHIP_ROLE_ANY && shot.count > 0)
                clue->most = bship_cells_count(clue->cells, chart->rules->words);
            return true;
        }
    }
    return false;
}

void bship_chart_ship_hits(const bship_chart *chart, bship_cellset hits)
{
    memcpy(hits, chart->hit, sizeof(bship_cellset));
    for (int i = 0; i < chart->sunk; i++)
        if (bship_chart_shot_at(chart, chart->sinkings[i].cell)->kind == BSHIP_REPLY_MINE)
            bship_cells_remove(hits, chart->sinkings[i].cell);
}

void bship_chart_sightings(const bship_chart *chart, bship_sightings *sightings)
{
    int words = chart->rules->words;
    *sightings = (bship_sightings){0};
    for (int i = 0; chart->clues > 0 && i < chart->answered; i++) {
        bship_shot shot = chart->log[i];
        if (shot.role == BSHIP_ROLE_SHOW)
            bship_cells_add(shot.kind == BSHIP_REPLY_SEEN ? sightings->ship : sightings->no_ship,
                            shot.cell);
        else if (shot.kind == BSHIP_REPLY_BLIND && bship_is_first_shot(shot))
            bship_cells_add(sightings->blind, shot.cell);
    }

    bship_cellset hits;
    bship_chart_ship_hits(chart, hits);
    bship_clue clue;
    for (int next = 0; bship_chart_next_clue(chart, &next, &clue);) {
        int known = bship_cells_count_common(clue.cells, hits, words);
        for (int w = 0; w < words; w++)
            clue.cells[w] &= chart->unknown[w] | sightings->blind[w];
        if (known >= clue.most)
            bship_cells_unite(sightings->no_ship, clue.cells, words);
        else if (known + bship_cells_count(clue.cells, words) <= clue.least)
            bship_cells_unite(sightings->ship, clue.cells, words);
    }
}

int bship_chart_hits_told(const bship_chart *chart)
{
    bship_cellset hits;
    bship_chart_ship_hits(chart, hits);
    int told = bship_cells_count(hits, chart->rules->words);
    for (int i = 0; chart->clues > 0 && i < chart->answered; i++)
        if (chart->log[i].role == BSHIP_ROLE_BLIND && chart->log[i].last)
            told += chart->log[i].count;
    return told;
}

static bship_status check_clue(const bship_chart *chart, const int32_t *cells, int count, int least,
                               int most)
{
    if (!chart || !cells)
        return BSHIP_ERROR_NULL;
    if (count < 1 || least < 0)
        return BSHIP_ERROR_RANGE;
    if (bship_chart_awaits_reply(chart))
        return BSHIP_ERROR_OUT_OF_TURN;
    bship_cellset distinct;
    bship_status status = bship_cells_gather(chart->rules, cells, count, distinct);
    if (status)
        return status;
    return least > bship_min(most, count) ? BSHIP_ERROR_CONFLICT
                                          : bship_chart_has_room_for_clue(chart);
}

bship_status bship_chart_add_clue(bship_chart *chart, const int32_t *cells, int32_t count,
                                  int32_t least, int32_t most)
{
    bship_status status = check_clue(chart, cells, count, least, most);
    bship_shot head = {.kind = BSHIP_REPLY_CLUE,
                       .ship = BSHIP_NONE,
                       .count = (unsigned)bship_min(most, count) & BSHIP_COUNT_MASK};
    if (!status)
        status = bship_chart_call_with_head(chart, head, BSHIP_ROLE_CLUE, cells, count, 0);
    for (int i = 0; !status && i < count; i++)
        bship_chart_apply_special(chart, &(bship_compact_reply){.cell = cells[i],
                                                                .kind = BSHIP_REPLY_BLIND,
                                                                .ship = BSHIP_NONE,
                                                                .count = least});
    return status;
}

int32_t bship_chart_clues(const bship_chart *chart)
{
    bship_clue clue;
    int count = 0;
    for (int next = 0; chart && bship_chart_next_clue(chart, &next, &clue);)
        count++;
    return count;
}

bship_status bship_chart_clue(const bship_chart *chart, int32_t index, int32_t *cells,
                              int32_t capacity, int32_t *count, int32_t *least, int32_t *most)
{
    if (!chart || !least || !most)
        return BSHIP_ERROR_NULL;
    bship_clue clue;
    for (int next = 0; index >= 0 && bship_chart_next_clue(chart, &next, &clue); index--)
        if (index == 0) {
            *least = clue.least;
            *most = clue.most;
            return bship_cells_list(clue.cells, chart->rules->words, cells, capacity, count);
        }
    return BSHIP_ERROR_RANGE;
}

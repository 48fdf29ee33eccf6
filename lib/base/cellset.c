#include "base/cellset.h"

bship_status bship_cells_list(const uint64_t *set, int words, int32_t *cells, int32_t capacity,
                              int32_t *count)
{
    if (!cells && capacity != 0)
        return BSHIP_ERROR_NULL;
    int needed = bship_cells_count(set, words);
    if (count)
        *count = needed;
    if (needed > capacity)
        return BSHIP_ERROR_BUFFER;
    for (int i = 0, cell = BSHIP_NONE; i < needed; i++)
        cells[i] = cell = bship_cells_next(set, words, cell + 1);
    return BSHIP_OK;
}

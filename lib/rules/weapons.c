#include "rules/weapons.h"

/* As the picture's middle cell is aimed, its others are this far from the aim. */
static bship_point turned_offset(const bship_polyomino *picture, int index, int orientation)
{
    bship_point at = bship_point_at(picture->cells[index].column - (picture->width - 1) / 2,
                                    picture->cells[index].row - (picture->height - 1) / 2);
    while (orientation-- > 0)
        at = bship_point_at(-at.row, at.column);
    return at;
}

static int torpedo_path(const bship_rules *rules, bship_point aim, int orientation, int32_t *cells)
{
    int across = (orientation == 0) - (orientation == 2);
    int down = (orientation == 1) - (orientation == 3);
    int column = across == 0 ? aim.column : across > 0 ? 0 : rules->columns - 1;
    int row = down == 0 ? aim.row : down > 0 ? 0 : rules->rows - 1;
    int count = 0;
    for (int cell;
         (cell = bship_cell_at(rules, column, row)) != BSHIP_NONE && !bship_is_land(rules, cell);
         column += across, row += down)
        cells[count++] = cell;
    return count;
}

int bship_weapon_cells(const bship_rules *rules, const bship_launch *launch,
                       int32_t cells[BSHIP_MAX_WEAPON_CELLS])
{
    const bship_weapon *weapon = &rules->settings.weapons[launch->weapon];
    bship_point aim = bship_point_of(rules, launch->cell);
    if (weapon->kind == BSHIP_WEAPON_TORPEDO)
        return torpedo_path(rules, aim, launch->orientation, cells);
    bship_cellset under = {0};
    for (int i = 0; i < weapon->picture.size; i++) {
        bship_point offset = turned_offset(&weapon->picture, i, launch->orientation);
        int cell = bship_cell_at(rules, aim.column + offset.column, aim.row + offset.row);
        if (cell != BSHIP_NONE && !bship_is_land(rules, cell))
            bship_cells_add(under, cell);
    }
    int32_t count = 0;
    bship_cells_list(under, rules->words, cells, BSHIP_MAX_WEAPON_CELLS, &count);
    return count;
}

static const bship_weapon *weapon_of(const bship_rules *rules, int weapon)
{
    return weapon >= 0 && weapon < bship_rules_weapons(rules) ? &rules->settings.weapons[weapon]
                                                              : NULL;
}

int32_t bship_rules_weapons(const bship_rules *rules)
{
    return rules ? rules->settings.weapon_count : 0;
}

int32_t bship_rules_weapon_kind(const bship_rules *rules, int32_t weapon)
{
    return weapon_of(rules, weapon) ? weapon_of(rules, weapon)->kind : BSHIP_NONE;
}

bship_status bship_rules_write_weapon_name(const bship_rules *rules, int32_t weapon, char *buffer,
                                           size_t capacity, size_t *length)
{
    if (!weapon_of(rules, weapon))
        return rules ? BSHIP_ERROR_RANGE : BSHIP_ERROR_NULL;
    bship_writer writer = bship_writer_on(buffer, capacity);
    bship_write_text(&writer, weapon_of(rules, weapon)->name);
    return bship_writer_close(&writer, length);
}

#include "play/weapons.h"

enum { QUARTER_TURNS = 4 };

static int weapon_after(const session *play, int weapon)
{
    while (++weapon < bship_rules_weapons(play->waters[COMPUTER]))
        if (session_uses_left(play, PERSON, weapon) > 0)
            return weapon;
    return BSHIP_NONE;
}

bool has_weapon_left(const ui_state *ui)
{
    return weapon_after(ui->play, BSHIP_NONE) != BSHIP_NONE;
}

void next_weapon(ui_state *ui)
{
    ui->weapon = weapon_after(ui->play, ui->weapon);
    ui->called.count = ui->hint.count = 0;
    ui->focus = COMPUTER;
}

void turn_weapon(ui_state *ui)
{
    ui->weapon_turns = (ui->weapon_turns + 1) % QUARTER_TURNS;
}

call launch_at_cursor(const ui_state *ui)
{
    if (ui->weapon == BSHIP_NONE)
        return (call){0};
    const bship_launch launch = {.struct_size = sizeof launch,
                                 .weapon = ui->weapon,
                                 .cell = ui->cursors[COMPUTER],
                                 .orientation = ui->weapon_turns};
    return session_preview(ui->play, PERSON, &launch);
}

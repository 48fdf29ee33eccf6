#include "play/ui.h"

void tell(ui_state *ui, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    ui->message = vformatted(format, values);
    ui->refused = false;
    va_end(values);
}

void refuse(ui_state *ui, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    ui->message = vformatted(format, values);
    ui->refused = true;
    va_end(values);
}

int call_find(const call *shots, int cell)
{
    for (int i = 0; i < shots->count; i++)
        if (shots->cells[i] == cell)
            return i;
    return BSHIP_NONE;
}

board_view visible_board(const ui_state *ui, int side)
{
    const session *play = ui->play;
    if (side == PERSON && !session_has_begun(play))
        return view_of_fleet(play->waters[side], play->fleets[PERSON]);
    return view_of_game(play->waters[side], play->game, PERSON, side);
}

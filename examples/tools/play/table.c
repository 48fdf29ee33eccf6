#include "play/table.h"

void tell(table *desk, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    desk->message = vphrase(format, values);
    desk->refused = false;
    va_end(values);
}

void refuse(table *desk, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    desk->message = vphrase(format, values);
    desk->refused = true;
    va_end(values);
}

int salvo_find(const salvo *shots, int cell)
{
    for (int i = 0; i < shots->count; i++)
        if (shots->cells[i] == cell)
            return i;
    return BSHIP_NONE;
}

waters waters_in_view(const table *desk, int side)
{
    const session *play = desk->play;
    if (side == PERSON && !session_has_begun(play))
        return waters_of_fleet(play->rules, play->fleets[PERSON]);
    return waters_of_game(play->rules, play->game, PERSON, side);
}

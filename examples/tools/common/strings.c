#include "common/strings.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

short_string vformatted(const char *format, va_list values)
{
    short_string made;
    vsnprintf(made.text, sizeof made.text, format, values);
    for (unsigned char *at = (unsigned char *)made.text; *at; at++) {
        /* U+0080 to U+009F can start an escape sequence too. */
        if (at[0] == 0xc2 && at[1] >= 0x80 && at[1] < 0xa0)
            at[0] = at[1] = '?';
        else if (*at < ' ' || *at == 0x7f)
            *at = '?';
    }
    return made;
}

short_string formatted(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    short_string made = vformatted(format, values);
    va_end(values);
    return made;
}

short_string list_names(const char *(*name_of)(int32_t index))
{
    short_string list = formatted("%s", name_of(0));
    for (int i = 1; name_of(i); i++)
        list = formatted("%s, %s", list.text, name_of(i));
    return list;
}

coordinate cell_name(const bship_rules *rules, int cell)
{
    coordinate name = {""};
    bship_rules_write_cell(rules, cell, name.text, sizeof name.text, NULL);
    return name;
}

static coordinate label_on(const bship_rules *rules, int axis, int index)
{
    coordinate label = {""};
    if (bship_rules_get(rules, BSHIP_RULE_LETTERS) == axis)
        bship_rules_write_label(rules, index, label.text, sizeof label.text, NULL);
    else
        snprintf(label.text, sizeof label.text, "%d", (uint8_t)(index + 1));
    return label;
}

coordinate column_label(const bship_rules *rules, int column)
{
    return label_on(rules, BSHIP_LETTERS_COLUMNS, column);
}

coordinate row_label(const bship_rules *rules, int row)
{
    return label_on(rules, BSHIP_LETTERS_ROWS, row);
}

short_string ship_title(const bship_rules *rules, int ship)
{
    if (ship >= bship_rules_ships(rules))
        return formatted("mine");
    short_string name = {""};
    bship_rules_write_ship_name(rules, ship, name.text, sizeof name.text, NULL);
    return name.text[0] ? name : formatted("%d-cell ship", bship_rules_ship_size(rules, ship));
}

short_string weapon_name(const bship_rules *rules, int weapon)
{
    short_string name = {""};
    bship_rules_write_weapon_name(rules, weapon, name.text, sizeof name.text, NULL);
    return name;
}

short_string reply_in_words(const bship_rules *rules, const bship_event *event)
{
    static const char *const kinds[] = {[BSHIP_REPLY_PENDING] = "unanswered",
                                        [BSHIP_REPLY_MISS] = "miss",
                                        [BSHIP_REPLY_HIT] = "hit",
                                        [BSHIP_REPLY_SUNK] = "sunk",
                                        [BSHIP_REPLY_MINE] = "mine",
                                        [BSHIP_REPLY_BLIND] = "blind",
                                        [BSHIP_REPLY_SEEN] = "seen",
                                        [BSHIP_REPLY_CLEAR] = "clear"};
    const char *kind = kinds[event->kind];
    if (event->repeated)
        return formatted("%s again", kind);
    if (event->ship != BSHIP_NONE)
        return formatted("%s (%s)", kind, ship_title(rules, event->ship).text);
    if (event->size > 0)
        return formatted("%s (%d cell%s)", kind, event->size, plural((uint64_t)event->size));
    return formatted("%s", kind);
}

int text_width(const char *text)
{
    wchar_t wide[sizeof(short_string)];
    size_t length = mbstowcs(wide, text, sizeof(short_string));
    int width = length == (size_t)-1 ? -1 : wcswidth(wide, length);
    return width < 0 ? (int)strlen(text) : width;
}

bool read_number(const char *text, uint64_t *number)
{
    errno = 0;
    *number = strtoull(text, NULL, 10);
    return text[0] && !text[strspn(text, "0123456789")] && !errno;
}

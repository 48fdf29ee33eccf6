/* Short texts, passed by value, that are safe to put on a terminal. */

#ifndef TOOLS_STRINGS_H
#define TOOLS_STRINGS_H

#include <battleship.h>
#include <stdarg.h>
#include <stdbool.h>

#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))

typedef struct {
    char text[1024];
} short_string;

typedef struct {
    char text[BSHIP_MAX_CELL_TEXT];
} coordinate;

/* Formats as printf() does, and turns each control character into a question mark. */
PRINTF_LIKE(1) short_string formatted(const char *format, ...);
__attribute__((format(printf, 1, 0))) short_string vformatted(const char *format, va_list values);

/* Joins what bship_preset_name() or bship_strategy_name() lists with commas. */
short_string list_names(const char *(*name_of)(int32_t index));

coordinate cell_name(const bship_rules *rules, int cell);

/* A letter on one axis and a number on the other, as the rules have them. */
coordinate column_label(const bship_rules *rules, int column);
coordinate row_label(const bship_rules *rules, int row);

/* A ship's own name, or else one such as "3-cell ship"; or "mine". */
short_string ship_title(const bship_rules *rules, int ship);

short_string weapon_name(const bship_rules *rules, int weapon);

/* "miss", "hit (Cruiser)", "sunk (3 cells)" and so on, for the event of a cell. */
short_string reply_in_words(const bship_rules *rules, const bship_event *event);

/* The columns that a text takes on a terminal. */
int text_width(const char *text);

static inline const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

/* Reads a text that is nothing but decimal digits. */
bool read_number(const char *text, uint64_t *number);

#endif

#include "base/error.h"

#include "base/bits.h"
#include "base/unicode.h"

#include <stdio.h>
#include <string.h>

static const char *const status_texts[] = {
    [BSHIP_OK] = "success",
    [BSHIP_ERROR_NULL] = "a required pointer is NULL",
    [BSHIP_ERROR_RANGE] = "a number is out of range",
    [BSHIP_ERROR_BUFFER] = "the buffer is too small",
    [BSHIP_ERROR_MEMORY] = "out of memory",
    [BSHIP_ERROR_OTHER_RULES] = "it was made under other rules",
    [BSHIP_ERROR_UNKNOWN_NAME] = "there is no such name",
    [BSHIP_ERROR_CONFLICT] = "the settings contradict each other",
    [BSHIP_ERROR_DOES_NOT_FIT] = "the fleet does not fit",
    [BSHIP_ERROR_ILLEGAL_FLEET] = "the fleet is not legal",
    [BSHIP_ERROR_AMBIGUOUS] = "the ships can be told apart in more than one way",
    [BSHIP_ERROR_NOT_PLACED] = "the ship is not on the board",
    [BSHIP_ERROR_OFF_BOARD] = "the cell is off the board",
    [BSHIP_ERROR_REPEATED] = "the cell has already been called or marked",
    [BSHIP_ERROR_SALVO] = "that is not the salvo that is due",
    [BSHIP_ERROR_OUT_OF_TURN] = "that is out of turn",
    [BSHIP_ERROR_GAME_OVER] = "the game is over",
    [BSHIP_ERROR_REPLY] = "the rules have no such reply",
    [BSHIP_ERROR_HIDDEN] = "the fleet is unknown or hidden",
    [BSHIP_ERROR_FLEET_FIXED] = "the side has a fleet already",
    [BSHIP_ERROR_EMPTY] = "there is nothing left",
    [BSHIP_ERROR_STRATEGY] = "the strategy failed or made an illegal move",
    [BSHIP_ERROR_IMPOSSIBLE] = "no legal fleet could have given these replies",
    [BSHIP_ERROR_UNDECIDED] = "the search reached its limits without an answer",
    [BSHIP_ERROR_SYNTAX] = "the text cannot be understood",
    [BSHIP_ERROR_ENCODING] = "the text is not UTF-8",
    [BSHIP_ERROR_ALPHABET] = "the letter is from another alphabet",
    [BSHIP_ERROR_TRUNCATED] = "the text is cut short",
    [BSHIP_ERROR_LATER_VERSION] = "the text is from a later version",
    [BSHIP_ERROR_TOO_LARGE] = "the input is too large",
};

const char *bship_status_text(bship_status status)
{
    bool known = status >= 0 && status < BSHIP_COUNT_OF(status_texts);
    return known ? status_texts[status] : "unknown status";
}

/* Quoted text may hold escape codes, or have been cut in the middle of a character. */
static void make_printable(char *message)
{
    const char *end = message + strlen(message);
    char *out = message;
    for (const char *in = message; in < end;) {
        uint32_t character = bship_utf8_decode(&in, end);
        bool safe = character != BSHIP_NOT_UTF8 && !bship_is_control(character);
        out += bship_utf8_encode(safe ? character : '?', out);
    }
    *out = '\0';
}

void bship_error_vset(bship_error *error, bship_status status, const char *format, va_list values)
{
    if (!bship_error_wanted(error))
        return;
    error->status = status;
    error->line = error->column = 0;
    error->cell = error->shot = BSHIP_NONE;
    (void)vsnprintf(error->message, sizeof error->message, format, values);
    make_printable(error->message);
}

void bship_error_set(bship_error *error, bship_status status, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    bship_error_vset(error, status, format, values);
    va_end(values);
}

/* A sentence of the catalogue, with its arguments. */

#ifndef BSHIP_BASE_MESSAGE_H
#define BSHIP_BASE_MESSAGE_H

#include "base/catalogue.h"
#include "base/span.h"
#include "base/writer.h"

/* An argument that is longer, in bytes, is cut short. A ship's 26 cells fit in any alphabet. */
enum { BSHIP_MAX_ARGUMENTS = 5, BSHIP_LONGEST_ARGUMENT = 160 };

/* One of these, in this order of precedence. It borrows any text. */
typedef struct {
    const char *const *words; /* Ended by NULL, and listed with commas. */
    const char *text;
    bship_span quoted; /* From the user, so only its start is shown. */
    int number;
} bship_argument;

typedef struct {
    bship_reason reason;
    bship_argument arguments[BSHIP_MAX_ARGUMENTS];
} bship_message;

static inline bship_argument bship_words_argument(const char *const *words)
{
    return (bship_argument){.words = words};
}

static inline bship_argument bship_text_argument(const char *text)
{
    return (bship_argument){.text = text};
}

static inline bship_argument bship_quoted_argument(bship_span quoted)
{
    return (bship_argument){.quoted = quoted};
}

static inline bship_argument bship_number_argument(int number)
{
    return (bship_argument){.number = number};
}

/* clang-format off */
#define BSHIP_ARGUMENT(value) _Generic(value,                                                      \
    const char *const *: bship_words_argument, const char **: bship_words_argument,                \
    const char *: bship_text_argument, char *: bship_text_argument,                                \
    bship_span: bship_quoted_argument, default: bship_number_argument)(value)

#define BSHIP_PADDED_MESSAGE(reason, a, b, c, d, e, ...)                                           \
    (&(bship_message){reason, {BSHIP_ARGUMENT(a), BSHIP_ARGUMENT(b), BSHIP_ARGUMENT(c),            \
                               BSHIP_ARGUMENT(d), BSHIP_ARGUMENT(e)}})
/* clang-format on */

/* A pointer to a message, from a bship_reason and its arguments. Spare ones are ignored. */
#define BSHIP_MESSAGE_FOR(...) BSHIP_PADDED_MESSAGE(__VA_ARGS__, 0, 0, 0, 0, 0, 0)

/* The same from a name in the catalogue, as in BSHIP_MESSAGE(NO_SUCH_COLUMN, letter). */
#define BSHIP_MESSAGE(...) BSHIP_MESSAGE_FOR(BSHIP_REASON_##__VA_ARGS__)
#define BSHIP_MESSAGE_STATUS(reason, ...) ((bship_status)BSHIP_STATUS_OF_##reason)

bship_status bship_reason_status(bship_reason reason);

/* The reason that says no more than a status does. */
bship_reason bship_reason_for(bship_status status);

/* Fills the `reason` and `arguments` of a public struct. They are safe to print. */
void bship_message_export(const bship_message *message, char *reason, char *arguments);

/* Writes the sentence for what bship_message_export() gave. */
void bship_write_english(bship_writer *writer, const char *reason, const char *arguments);

#endif

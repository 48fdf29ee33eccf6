#include "base/message.h"

#include <string.h>

enum {
    REASON_BYTES = sizeof((bship_error *)0)->reason,
    ARGUMENTS_BYTES = sizeof((bship_error *)0)->arguments,
    LONGEST_QUOTE = 48 /* Leaves room for the rest of any sentence in bship_error.message. */
};

#define CATALOGUE_ENTRY(reason, status, english) {#reason, english, BSHIP_STATUS_OF_##reason},

static const struct {
    const char *reason, *english;
    bship_status status;
} catalogue[] = {BSHIP_CATALOGUE(CATALOGUE_ENTRY)};

bship_status bship_reason_status(bship_reason reason)
{
    return catalogue[reason].status;
}

bship_reason bship_reason_for(bship_status status)
{
    bool known = status >= 0 && status < BSHIP_REASON_UNKNOWN_STATUS;
    return known ? (bship_reason)status : BSHIP_REASON_UNKNOWN_STATUS;
}

const char *bship_status_text(bship_status status)
{
    return catalogue[bship_reason_for(status)].english;
}

const char *bship_status_reason(bship_status status)
{
    return catalogue[bship_reason_for(status)].reason;
}

const char *bship_message_reason(int32_t index)
{
    return index >= 0 && index < BSHIP_REASONS ? catalogue[index].reason : NULL;
}

const char *bship_message_english(const char *reason, size_t reason_length)
{
    if (!reason)
        return NULL;
    size_t length = bship_span_length(bship_span_of(reason, reason_length));
    for (int i = 0; i < BSHIP_REASONS; i++)
        if (strlen(catalogue[i].reason) == length && !memcmp(catalogue[i].reason, reason, length))
            return catalogue[i].english;
    return NULL;
}

/* A user's text may hold escape codes, or bytes that are not UTF-8. */
static void write_printable(bship_writer *writer, bship_span text)
{
    while (!bship_span_empty(text) && writer->length < writer->capacity) {
        uint32_t character = bship_span_take(&text);
        bool safe = character != BSHIP_NOT_UTF8 && !bship_is_control(character);
        bship_write_character(writer, safe ? character : character == '\t' ? ' ' : '?');
    }
}

static void write_argument(bship_writer *line, const bship_argument *argument)
{
    char text[BSHIP_LONGEST_ARGUMENT];
    bship_writer writer =
        bship_writer_on(text, argument->quoted.start ? LONGEST_QUOTE : sizeof text);
    if (argument->words)
        for (const char *const *word = argument->words; *word; word++) {
            bship_write_text(&writer, word > argument->words ? ", " : "");
            write_printable(&writer, bship_span_of(*word, BSHIP_NUL_TERMINATED));
        }
    else if (argument->text)
        write_printable(&writer, bship_span_of(argument->text, BSHIP_NUL_TERMINATED));
    else if (argument->quoted.start)
        write_printable(&writer, argument->quoted);
    else
        bship_write_number(&writer, argument->number);
    bship_writer_cut(&writer);
    bship_write_text(line, text);
    bship_write_byte(line, '\n');
}

void bship_message_export(const bship_message *message, char *reason, char *arguments)
{
    bship_writer writer = bship_writer_on(reason, REASON_BYTES);
    bship_write_text(&writer, catalogue[message->reason].reason);
    bship_writer_cut(&writer);

    writer = bship_writer_on(arguments, ARGUMENTS_BYTES);
    char placeholder[] = "{0}";
    for (int i = 0; strstr(catalogue[message->reason].english, placeholder); i++, placeholder[1]++)
        write_argument(&writer, &message->arguments[i]);
    bship_writer_cut(&writer);
}

static void write_sentence(bship_writer *writer, bship_span sentence, const char *arguments)
{
    for (const char *at = sentence.start; at < sentence.end; at++) {
        if (sentence.end - at < 3 || at[0] != '{' || !bship_is_digit((unsigned char)at[1]) ||
            at[2] != '}') {
            bship_write_byte(writer, *at);
            continue;
        }
        int line = 0;
        for (const char *byte = arguments; *byte; line += *byte++ == '\n')
            if (line == at[1] - '0' && *byte != '\n')
                bship_write_byte(writer, *byte);
        at += 2;
    }
}

void bship_write_english(bship_writer *writer, const char *reason, const char *arguments)
{
    const char *english = bship_message_english(reason, BSHIP_NUL_TERMINATED);
    write_sentence(writer, bship_span_of(english, BSHIP_NUL_TERMINATED), arguments);
}

bship_status bship_message_write(const char *sentence, size_t sentence_length,
                                 const char *arguments, char *buffer, size_t capacity,
                                 size_t *length)
{
    if (!sentence || !arguments)
        return BSHIP_ERROR_NULL;
    bship_writer writer = bship_writer_on(buffer, capacity);
    write_sentence(&writer, bship_span_of(sentence, sentence_length), arguments);
    return bship_writer_close(&writer, length);
}

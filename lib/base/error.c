#include "base/error.h"

#include "base/bits.h"

#include <stdio.h>

void bship_error_fill(bship_error *error, const bship_message *message)
{
    if (!bship_error_wanted(error))
        return;
    bship_error ours = {
        .status = bship_reason_status(message->reason), .cell = BSHIP_NONE, .shot = BSHIP_NONE};
    bship_message_export(message, ours.reason, ours.arguments);
    bship_writer writer = bship_writer_on(ours.message, sizeof ours.message);
    bship_write_english(&writer, ours.reason, ours.arguments);
    bship_writer_cut(&writer);
    BSHIP_STRUCT_OUT(error, &ours);
}

void bship_error_set(bship_error *error, bship_status status, const char *format, ...)
{
    if (!bship_error_wanted(error))
        return;
    bship_report(error, status);
    char text[sizeof error->message];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(text, sizeof text, format, values);
    va_end(values);
    char *out = error->message;
    for (bship_span rest = bship_span_of(text, BSHIP_NUL_TERMINATED); !bship_span_empty(rest);) {
        uint32_t character = bship_span_take(&rest);
        bool safe = character != BSHIP_NOT_UTF8 && !bship_is_control(character);
        out += bship_utf8_encode(safe ? character : '?', out);
    }
    *out = '\0';
}

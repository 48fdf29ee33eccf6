/* Reporting a failure to the caller. */

#ifndef BSHIP_BASE_ERROR_H
#define BSHIP_BASE_ERROR_H

#include "base/message.h"
#include "base/structs.h"

#include <stdbool.h>

static inline bship_status bship_index_status(int index, int count)
{
    return index >= 0 && index < count ? BSHIP_OK : BSHIP_ERROR_RANGE;
}

/* Whether the caller wants details. */
static inline bool bship_error_wanted(const bship_error *error)
{
    return BSHIP_STRUCT_STATUS(error) == BSHIP_OK;
}

/* Fills `error`, if it is wanted. */
void bship_error_fill(bship_error *error, const bship_message *message);

/* Fills `error` with a BSHIP_MESSAGE(), and yields its status. */
#define BSHIP_REFUSE(error, ...)                                                                   \
    (bship_error_fill(error, BSHIP_MESSAGE(__VA_ARGS__)), BSHIP_MESSAGE_STATUS(__VA_ARGS__, 0))

/* Returns `status`. If it is a failure, the message is bship_status_text(). */
static inline bship_status bship_report(bship_error *error, bship_status status)
{
    if (status != BSHIP_OK)
        bship_error_fill(error, &(bship_message){.reason = bship_reason_for(status)});
    return status;
}

#endif

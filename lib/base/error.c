#include "base/error.h"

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

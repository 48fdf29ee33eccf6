/* Tells a player in Russian what is wrong with a typed cell. */

#include <battleship.h>
#include <stdio.h>
#include <string.h>

static const struct {
    const char *reason, *sentence;
} russian[] = {
    {"NOT_A_COORDINATE", "«{0}» не клетка; пишите так: {1}"},
    {"CELL_OFF_BOARD", "поле идёт от {1} до {2}, клетки {0} на нём нет"},
    {"LATIN_FOR_CYRILLIC", "буква {0} латинская, а нужна русская"},
};

static const char *sentence_for(const char *reason)
{
    for (size_t i = 0; i < sizeof russian / sizeof *russian; i++)
        if (strcmp(russian[i].reason, reason) == 0)
            return russian[i].sentence;
    /* A later release may give a reason that has no translation yet. */
    return bship_message_english(reason, BSHIP_NUL_TERMINATED);
}

static bship_status complain(const char *reason, const char *arguments)
{
    char text[1024];
    bship_status status = bship_message_write(sentence_for(reason), BSHIP_NUL_TERMINATED, arguments,
                                              text, sizeof text, NULL);
    if (!status)
        puts(text);
    return status;
}

int main(void)
{
    static const char *const typed[] = {"куда-нибудь", "Б12", "F4"};
    bship_rules *rules = NULL;
    bship_error error = {.struct_size = sizeof error};
    bship_status status = bship_rules_read("labels=cyrillic", BSHIP_NUL_TERMINATED, &rules, NULL);
    for (size_t i = 0; !status && i < sizeof typed / sizeof *typed; i++) {
        int32_t cell;
        if (bship_rules_read_cell(rules, typed[i], BSHIP_NUL_TERMINATED, &cell, &error))
            status = complain(error.reason, error.arguments);
    }
    /* A call that takes no bship_error still has a reason for its status. */
    if (status)
        complain(bship_status_reason(status), "");
    bship_rules_free(rules);
    return status != BSHIP_OK;
}

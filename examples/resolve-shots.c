/* A server's part: it holds a fleet, and answers whatever a client sends. */

#include <battleship.h>
#include <stdio.h>

static const char uploaded[] = "Tug,B2,H\n"
                               "Buoy,E5,H\n";

static const char *const requests[] = {"A1", "b2", "B2", "Z9", "C 2", "fire!", "E5", "A5"};

/* A refused shot leaves the board as it was, so the client may simply try again. */
static void answer(const bship_rules *rules, bship_board *board, const char *request)
{
    static const char *const words[] = {
        [BSHIP_REPLY_MISS] = "miss", [BSHIP_REPLY_HIT] = "hit", [BSHIP_REPLY_SUNK] = "sunk"};
    int32_t cell;
    bship_reply reply = {.struct_size = sizeof reply};

    bship_status status = bship_rules_read_cell(rules, request, BSHIP_NUL_TERMINATED, &cell, NULL);
    if (!status)
        status = bship_board_fire(board, cell, &reply);
    /* The reply holds only what the rules reveal: all of it is safe to send. */
    if (status)
        printf("%s: refused, %s\n", request, bship_status_text(status));
    else
        printf("%s: %s\n", request, words[reply.kind]);
}

int main(void)
{
    bship_rules *rules = NULL;
    bship_fleet *fleet = NULL;
    bship_board *board = NULL;

    bship_status status =
        bship_rules_read("size=5x5 fleet=Tug:2,Buoy:1", BSHIP_NUL_TERMINATED, &rules, NULL);
    if (!status)
        status = bship_fleet_new(rules, &fleet);
    if (!status)
        status = bship_fleet_read(fleet, uploaded, BSHIP_NUL_TERMINATED, NULL, NULL);
    if (!status)
        status = bship_board_new(fleet, &board); /* This refuses an illegal fleet. */

    for (size_t i = 0; !status && i < sizeof requests / sizeof *requests; i++)
        answer(rules, board, requests[i]);
    if (status)
        fprintf(stderr, "%s\n", bship_status_text(status));

    bship_board_free(board);
    bship_fleet_free(fleet);
    bship_rules_free(rules);
    return status != BSHIP_OK;
}

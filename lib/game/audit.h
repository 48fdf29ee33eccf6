/* What an audit keeps, shared by the code that finds faults and the code that words them. */

#ifndef BSHIP_GAME_AUDIT_H
#define BSHIP_GAME_AUDIT_H

#include "game/game.h"

/* For each side: fleets that differ, an illegal one, and a reply. And where the records part. */
enum { BSHIP_MAX_FINDINGS = 2 * 3 + 1 };

typedef struct {
    int kind, side, event;
    int record;        /* The one that shows it: 0, or 1 for the other side's. */
    bship_reply truth; /* Pending, unless the reply is false. */
} bship_audit_entry;

struct bship_audit {
    bship_game *records[2]; /* Copies, each given the fleets that only the other showed. */
    int agreed;             /* The events that they have in common. */
    int count;
    bship_audit_entry entries[BSHIP_MAX_FINDINGS];
};

/* A finding as the caller is given it, with its reason and arguments. */
bship_finding bship_audit_describe(const bship_audit *audit, const bship_audit_entry *entry);

/* A word for each bship_outcome, and then NULL. */
extern const char *const bship_outcome_words[];

/* The line with which a record gives the result, less its newline. */
void bship_write_result(bship_writer *writer, const bship_game *game);

#endif

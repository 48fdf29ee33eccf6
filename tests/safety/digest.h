/*
 * A digest is a hash of everything that the public header lets one read from a handle. That of
 * NULL is 0. Each is safe to take from several threads at once, and needs little stack.
 */

#ifndef TESTS_SAFETY_DIGEST_H
#define TESTS_SAFETY_DIGEST_H

#include <battleship.h>

#define FOR_EACH_HANDLE(X)                                                                         \
    X(settings)                                                                                    \
    X(rules)                                                                                       \
    X(fleet) X(legality) X(chart) X(dealer) X(odds) X(strategy) X(board) X(game) X(audit) X(review)

#define DECLARE_DIGEST(type) uint64_t digest_of_##type(const bship_##type *handle);
FOR_EACH_HANDLE(DECLARE_DIGEST)

/* Of the score and the events alone. */
uint64_t digest_of_play(const bship_game *game);

/* Of what one ::bship_viewer may read from a game. */
uint64_t digest_for_viewer(const bship_game *game, int viewer);

/* Room for two handles of every kind, any of which may be NULL. */
#define DECLARE_PAIR(type) bship_##type *(type)[2];
typedef struct {
    FOR_EACH_HANDLE(DECLARE_PAIR)
} handle_set;

#define NAME_KIND(type) KIND_##type,
enum { FOR_EACH_HANDLE(NAME_KIND) KINDS };

uint64_t digest_of_kind(const handle_set *handles, int kind);
uint64_t digest_of_handles(const handle_set *handles);

void free_kind(handle_set *handles, int kind);
void free_handles(handle_set *handles);

#endif

/*
 * A portrait is a hash of everything that the public header lets one read from a handle. That of
 * NULL is 0. Each is safe to take from several threads at once, and needs little stack.
 */

#ifndef TESTS_SAFETY_PORTRAIT_H
#define TESTS_SAFETY_PORTRAIT_H

#include <battleship.h>

#define FOR_EACH_HANDLE(X)                                                                         \
    X(settings)                                                                                    \
    X(rules)                                                                                       \
    X(fleet) X(legality) X(chart) X(dealer) X(odds) X(strategy) X(board) X(game) X(audit) X(review)

#define DECLARE_PORTRAIT(type) uint64_t portrait_of_##type(const bship_##type *handle);
FOR_EACH_HANDLE(DECLARE_PORTRAIT)

/* Of the score and the events alone. */
uint64_t portrait_of_play(const bship_game *game);

/* Of what one ::bship_viewer may read from a game. */
uint64_t portrait_for_viewer(const bship_game *game, int viewer);

/* Room for two handles of every kind, any of which may be NULL. */
#define DECLARE_PAIR(type) bship_##type *(type)[2];
typedef struct {
    FOR_EACH_HANDLE(DECLARE_PAIR)
} world;

#define NAME_KIND(type) KIND_##type,
enum { FOR_EACH_HANDLE(NAME_KIND) KINDS };

uint64_t portrait_of_kind(const world *handles, int kind);
uint64_t portrait_of_world(const world *handles);

void free_kind(world *handles, int kind);
void free_world(world *handles);

#endif

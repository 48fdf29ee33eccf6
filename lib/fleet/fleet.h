/* A layout being edited. Ships may hang off the board, so they are kept as points, not berths. */

#ifndef BSHIP_FLEET_FLEET_H
#define BSHIP_FLEET_FLEET_H

#include "rules/berth.h"

typedef struct {
    int16_t orientation; /* Among all those of the rules; BSHIP_NONE while the ship is lifted. */
    bship_point anchor;
} bship_position;

/* A ship that the rules do not list. */
typedef struct bship_stray {
    struct bship_stray *next;
    int ship; /* The one that it was meant to be, or BSHIP_NONE. */
    int count;
    bship_point points[];
} bship_stray;

struct bship_fleet {
    bship_rules *rules;
    bool legal;     /* Kept up to date by every change. */
    bool ambiguous; /* Set by bship_fleet_complete(), and cleared by any change. */
    int stray_count;
    bship_stray *strays;
    bship_position positions[BSHIP_MAX_SHIPS];
};

/* Pieces are the ships, lifted or not, and then the strays. */
static inline int bship_fleet_pieces(const bship_fleet *fleet)
{
    return fleet->rules->ship_count + fleet->stray_count;
}

static inline bool bship_fleet_is_down(const bship_fleet *fleet, int ship)
{
    return fleet->positions[ship].orientation != BSHIP_NONE;
}

/* The ship must be down, and on the board. */
static inline bship_berth bship_fleet_berth(const bship_fleet *fleet, int ship)
{
    bship_position position = fleet->positions[ship];
    return bship_berth_at(position.orientation,
                          position.anchor.row * fleet->rules->columns + position.anchor.column);
}

/* An empty fleet in the caller's memory, which borrows the rules. Reset it to free its strays. */
void bship_fleet_init(bship_fleet *fleet, const bship_rules *rules);

/* Replaces a fleet with a copy of another, or leaves it as it was. */
bship_status bship_fleet_assign(bship_fleet *fleet, const bship_fleet *other);

/* The same, but the other is left empty, and nothing is allocated. */
void bship_fleet_move(bship_fleet *fleet, bship_fleet *other);

/* A bit for each ship that is lifted. */
uint64_t bship_fleet_lifted(const bship_fleet *fleet);

/* Gives each berth to a lifted ship. They are `ambiguous` if others would cover the same cells. */
void bship_fleet_complete(bship_fleet *fleet, const bship_berth *berths, int count, bool ambiguous);

/* A copy that borrows any strays. If it is legal, ships that play alike are in reading order. */
bship_fleet bship_fleet_canonical(const bship_fleet *fleet);

/* Replaces a fleet with berths, one for each ship, that are known to be legal. */
void bship_fleet_lay(bship_fleet *fleet, const bship_berth *berths);

/* bship_fleet_draw() for 1 to BSHIP_MAX_CELLS points, which need not be on the board. */
bship_status bship_fleet_draw_points(bship_fleet *fleet, int ship, const bship_point *points,
                                     int count);

/* Adds a stray that was meant to be `ship`, or BSHIP_NONE. Then call bship_fleet_note_change(). */
bship_status bship_fleet_add_stray(bship_fleet *fleet, int ship, const bship_point *points,
                                   int count);

/* Brings `legal` up to date, and clears `ambiguous`. */
void bship_fleet_note_change(bship_fleet *fleet);

/* Checks a position as the caller states it. */
bship_status bship_position_make(const bship_fleet *fleet, int ship, int orientation, int column,
                                 int row, bship_position *position);

const bship_stray *bship_fleet_stray(const bship_fleet *fleet, int piece);

/* Whether a piece is a mine, or a stray that was meant to be one. */
static inline bool bship_fleet_is_mine(const bship_fleet *fleet, int piece)
{
    int ship = piece < fleet->rules->ship_count ? piece : bship_fleet_stray(fleet, piece)->ship;
    return ship >= fleet->rules->must_sink;
}

int bship_position_points(const bship_rules *rules, bship_position position, bship_point *points);

/* Lists a piece's points, none if it is lifted. Returns how many. */
int bship_fleet_points(const bship_fleet *fleet, int piece, bship_point points[BSHIP_MAX_CELLS]);

/* Sets `body` to those of the points that are on the board, and says whether all are. */
bool bship_points_body(const bship_rules *rules, const bship_point *points, int count,
                       bship_cellset body);

/* The same for a piece. */
bool bship_fleet_body(const bship_fleet *fleet, int piece, bship_cellset body);

/* The worst violation between two bodies, or 0. `where` gets the cells of `other` that make it. */
int bship_contact(const bship_rules *rules, const uint64_t *body, const uint64_t *other,
                  bship_cellset where);

/* Whether the ships that are down are on the board and clear of each other, with no strays. */
bool bship_fleet_has_no_conflicts(const bship_fleet *fleet);

/* bship_fleet_check(), for a fleet that is to be played under these rules. */
bship_status bship_fleet_check_playable(const bship_fleet *fleet, const bship_rules *rules);

#endif

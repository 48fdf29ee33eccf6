#include "play/placing.h"

typedef struct {
    int column, row;
} point;

/* A ship is held by its first cell, since the corner of its box may be no part of it. */
static point grip_of(const table *desk, point cells[BSHIP_MAX_SHIP_SIZE])
{
    int32_t columns[BSHIP_MAX_SHIP_SIZE];
    int32_t rows[BSHIP_MAX_SHIP_SIZE];
    const bship_rules *rules = desk->play->rules;
    need(bship_rules_shape(rules, desk->held, desk->orientation, columns, rows,
                           BSHIP_MAX_SHIP_SIZE));
    for (int i = 0; cells && i < bship_rules_ship_size(rules, desk->held); i++)
        cells[i] = (point){columns[i], rows[i]};
    return (point){columns[0], rows[0]};
}

static point anchor_of(const table *desk)
{
    int columns = bship_rules_get(desk->play->rules, BSHIP_RULE_COLUMNS);
    point grip = grip_of(desk, NULL);
    return (point){desk->cursors[PERSON] % columns - grip.column,
                   desk->cursors[PERSON] / columns - grip.row};
}

static int violations_at(const table *desk, point anchor)
{
    int32_t violations = 0;
    need(bship_fleet_probe(desk->play->fleets[PERSON], desk->held, desk->orientation, anchor.column,
                           anchor.row, &violations));
    return violations;
}

int preview_ship(const table *desk, waters *ghost)
{
    const bship_rules *rules = desk->play->rules;
    *ghost = open_waters(rules);
    if (desk->held == BSHIP_NONE || !is_placing(desk))
        return 0;
    point cells[BSHIP_MAX_SHIP_SIZE] = {{0}};
    point anchor = anchor_of(desk);
    grip_of(desk, cells);
    for (int i = 0; i < bship_rules_ship_size(rules, desk->held); i++) {
        int cell =
            bship_rules_cell(rules, anchor.column + cells[i].column, anchor.row + cells[i].row);
        if (cell != BSHIP_NONE) {
            ghost->states[cell] = BSHIP_CELL_INTACT;
            ghost->ships[cell] = (int8_t)desk->held;
        }
    }
    return violations_at(desk, anchor);
}

static void take_head_of_queue(table *desk)
{
    const session *play = desk->play;
    desk->held = BSHIP_NONE;
    for (int ship = bship_rules_ships(play->rules) - 1; ship >= 0; ship--)
        if (bship_fleet_position(play->fleets[PERSON], ship, NULL, NULL, NULL))
            desk->held = ship;
    if (desk->orientation >= bship_rules_orientations(play->rules, desk->held))
        desk->orientation = 0;
    session_restart(desk->play);
}

void place_by_hand(table *desk)
{
    need(bship_fleet_reset(desk->play->fleets[PERSON]));
    desk->focus = PERSON;
    desk->orientation = 0;
    take_head_of_queue(desk);
}

/* The ship stays where it lay, and the one that was in hand goes back to the queue. */
static bool pick_up(table *desk)
{
    session *play = desk->play;
    int ship = waters_in_view(desk, PERSON).ships[desk->cursors[PERSON]];
    if (ship == BSHIP_NONE)
        return false;
    int32_t column = 0;
    int32_t row = 0;
    need(bship_fleet_position(play->fleets[PERSON], ship, &desk->orientation, &column, &row));
    need(bship_fleet_lift(play->fleets[PERSON], ship));
    desk->held = ship;
    point grip = grip_of(desk, NULL);
    desk->cursors[PERSON] = bship_rules_cell(play->rules, column + grip.column, row + grip.row);
    session_restart(play);
    return true;
}

static const char *violation_in_words(int violations)
{
    if (violations & BSHIP_VIOLATION_OFF_BOARD)
        return "run off the board";
    if (violations & BSHIP_VIOLATION_OVERLAP)
        return "overlap another ship";
    if (violations & BSHIP_VIOLATION_SIDE_CONTACT)
        return "touch another ship";
    return "touch the corner of another ship";
}

void drop_or_pick_up(table *desk)
{
    if (pick_up(desk) || desk->held == BSHIP_NONE)
        return;
    point anchor = anchor_of(desk);
    int violations = violations_at(desk, anchor);
    if (violations) {
        refuse(desk, "There it would %s.", violation_in_words(violations));
        return;
    }
    need(bship_fleet_place(desk->play->fleets[PERSON], desk->held, desk->orientation, anchor.column,
                           anchor.row));
    take_head_of_queue(desk);
}

void turn_ship(table *desk)
{
    if (desk->held == BSHIP_NONE && !(is_placing(desk) && pick_up(desk))) {
        refuse(desk, "Pick a ship up first.");
        return;
    }
    desk->focus = PERSON;
    desk->orientation++;
    desk->orientation %= bship_rules_orientations(desk->play->rules, desk->held);
}

void shuffle_fleet(table *desk)
{
    bship_status status = session_shuffle(desk->play);
    if (status) {
        refuse(desk, "The fleet %s be completed round these ships. Move one.",
               status == BSHIP_ERROR_DOES_NOT_FIT ? "cannot" : "could not");
        return;
    }
    desk->focus = COMPUTER;
    take_head_of_queue(desk);
}

#include "play/placing.h"

typedef struct {
    int column, row;
} point;

/* A ship is held by its first cell, since the corner of its box may be no part of it. */
static point first_cell_of(const ui_state *ui, point cells[BSHIP_MAX_SHIP_SIZE])
{
    int32_t columns[BSHIP_MAX_SHIP_SIZE];
    int32_t rows[BSHIP_MAX_SHIP_SIZE];
    const bship_rules *rules = ui->play->waters[PERSON];
    need(bship_rules_shape(rules, ui->held, ui->orientation, columns, rows, BSHIP_MAX_SHIP_SIZE));
    for (int i = 0; cells && i < bship_rules_ship_size(rules, ui->held); i++)
        cells[i] = (point){columns[i], rows[i]};
    return (point){columns[0], rows[0]};
}

static point anchor_of(const ui_state *ui)
{
    int columns = bship_rules_get(ui->play->waters[PERSON], BSHIP_RULE_COLUMNS);
    point first = first_cell_of(ui, NULL);
    return (point){ui->cursors[PERSON] % columns - first.column,
                   ui->cursors[PERSON] / columns - first.row};
}

static int violations_at(const ui_state *ui, point anchor)
{
    int32_t violations = 0;
    need(bship_fleet_probe(ui->play->fleets[PERSON], ui->held, ui->orientation, anchor.column,
                           anchor.row, &violations));
    return violations;
}

int preview_ship(const ui_state *ui, board_view *preview)
{
    const bship_rules *rules = ui->play->waters[PERSON];
    *preview = empty_view(rules);
    if (ui->held == BSHIP_NONE || !is_placing(ui))
        return 0;
    point cells[BSHIP_MAX_SHIP_SIZE] = {{0}};
    point anchor = anchor_of(ui);
    first_cell_of(ui, cells);
    for (int i = 0; i < bship_rules_ship_size(rules, ui->held); i++) {
        int cell =
            bship_rules_cell(rules, anchor.column + cells[i].column, anchor.row + cells[i].row);
        if (cell != BSHIP_NONE) {
            preview->states[cell] =
                ui->held < bship_rules_ships(rules) ? BSHIP_CELL_INTACT : BSHIP_CELL_LIVE_MINE;
            preview->ships[cell] = (int8_t)ui->held;
        }
    }
    return violations_at(ui, anchor);
}

static void take_head_of_queue(ui_state *ui)
{
    const session *play = ui->play;
    ui->held = BSHIP_NONE;
    for (int ship = pieces_of(play->waters[PERSON]) - 1; ship >= 0; ship--)
        if (bship_fleet_position(play->fleets[PERSON], ship, NULL, NULL, NULL))
            ui->held = ship;
    if (ui->orientation >= bship_rules_orientations(play->waters[PERSON], ui->held))
        ui->orientation = 0;
    session_restart(ui->play);
}

void place_by_hand(ui_state *ui)
{
    need(bship_fleet_reset(ui->play->fleets[PERSON]));
    ui->focus = PERSON;
    ui->orientation = 0;
    take_head_of_queue(ui);
}

/* The ship stays where it lay, and the one that was in hand goes back to the queue. */
static bool pick_up(ui_state *ui)
{
    session *play = ui->play;
    int ship = visible_board(ui, PERSON).ships[ui->cursors[PERSON]];
    if (ship == BSHIP_NONE)
        return false;
    int32_t column = 0;
    int32_t row = 0;
    need(bship_fleet_position(play->fleets[PERSON], ship, &ui->orientation, &column, &row));
    need(bship_fleet_lift(play->fleets[PERSON], ship));
    ui->held = ship;
    point first = first_cell_of(ui, NULL);
    ui->cursors[PERSON] =
        bship_rules_cell(play->waters[PERSON], column + first.column, row + first.row);
    session_restart(play);
    return true;
}

static const char *violation_in_words(int violations)
{
    if (violations & BSHIP_VIOLATION_OFF_BOARD)
        return "run off the board";
    if (violations & BSHIP_VIOLATION_ON_LAND)
        return "lie on land";
    if (violations & BSHIP_VIOLATION_OVERLAP)
        return "overlap another ship";
    if (violations & BSHIP_VIOLATION_SIDE_CONTACT)
        return "touch another ship";
    return "touch the corner of another ship";
}

void drop_or_pick_up(ui_state *ui)
{
    if (pick_up(ui) || ui->held == BSHIP_NONE)
        return;
    point anchor = anchor_of(ui);
    int violations = violations_at(ui, anchor);
    if (violations) {
        refuse(ui, "There it would %s.", violation_in_words(violations));
        return;
    }
    need(bship_fleet_place(ui->play->fleets[PERSON], ui->held, ui->orientation, anchor.column,
                           anchor.row));
    take_head_of_queue(ui);
}

/* The cursor goes with the ship, so that it can be turned again. */
static void turn_where_it_lies(ui_state *ui)
{
    int ship = visible_board(ui, PERSON).ships[ui->cursors[PERSON]];
    if (ship == BSHIP_NONE) {
        refuse(ui, "Point at a ship, or pick one up, first.");
        return;
    }
    if (bship_fleet_turn_to_fit(ui->play->fleets[PERSON], ship)) {
        refuse(ui, "There is no room to turn it. Move another ship.");
        return;
    }
    session_restart(ui->play);
    board_view view = visible_board(ui, PERSON);
    for (int cell = 0; view.ships[ui->cursors[PERSON]] != ship; cell++)
        ui->cursors[PERSON] = cell;
}

void rotate_ship(ui_state *ui)
{
    if (ui->held == BSHIP_NONE) {
        turn_where_it_lies(ui);
        return;
    }
    ui->focus = PERSON;
    ui->orientation++;
    ui->orientation %= bship_rules_orientations(ui->play->waters[PERSON], ui->held);
}

void shuffle_fleet(ui_state *ui)
{
    bship_status status = session_shuffle(ui->play);
    if (status) {
        refuse(ui, "The fleet %s be completed round these ships. Move one.",
               status == BSHIP_ERROR_DOES_NOT_FIT ? "cannot" : "could not");
        return;
    }
    ui->focus = COMPUTER;
    take_head_of_queue(ui);
}

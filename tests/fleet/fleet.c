/* Placing a fleet, and what can be wrong with one. */

#include "support/variant.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bship_rules *rules;

static bship_fleet *drawn(const char *line, const char *picture)
{
    rules = new_rules(line);
    return fleet_drawn(rules, picture);
}

static view view_of_fleet(const bship_fleet *fleet)
{
    view seen = {0};
    OK(bship_fleet_view(fleet, seen.states, seen.ships, BSHIP_MAX_CELLS));
    return seen;
}

/* Every violation in words, each followed by its cells. */
static const char *faults_of(const bship_fleet *fleet)
{
    enum { ROOM = 2000 };
    bship_legality *legality = new_legality(fleet);
    char *text = new_memory(ROOM);
    size_t used = 0;
    for (int i = 0; i < bship_legality_violations(legality); i++) {
        char sentence[200];
        cell_list cells;
        OK(bship_legality_write(legality, i, sentence, sizeof sentence, NULL));
        OK(bship_legality_cells(legality, i, cells.cell, BSHIP_MAX_CELLS, &cells.count));
        used += snprintf(text + used, ROOM - used, "%s (%s). ", sentence, names_of(rules, &cells));
    }
    ck_assert_int_eq(bship_fleet_check(fleet), used ? BSHIP_ERROR_ILLEGAL_FLEET : BSHIP_OK);
    return text;
}

static int probe(const bship_fleet *fleet, int ship, int orientation, int column, int row)
{
    int32_t violations;
    OK(bship_fleet_probe(fleet, ship, orientation, column, row, &violations));
    return violations;
}

START_TEST(a_ship_is_put_down_turned_moved_and_lifted)
{
    bship_fleet *fleet = drawn("fleet=3,1", "");
    int32_t orientation;
    int32_t column;
    int32_t row;
    FAILS(bship_fleet_turn(fleet, 0), NOT_PLACED);
    OK(bship_fleet_place(fleet, 0, 0, 1, 0));
    expect_view(rules, view_of_fleet(fleet), ".+++");
    OK(bship_fleet_turn(fleet, 0));
    expect_view(rules, view_of_fleet(fleet), ".+ .+ .+");
    OK(bship_fleet_position(fleet, 0, &orientation, &column, &row));
    ck_assert(orientation == 1 && column == 1 && row == 0);
    OK(bship_fleet_turn(fleet, 0));
    OK(bship_fleet_position(fleet, 0, NULL, NULL, NULL));
    expect_view(rules, view_of_fleet(fleet), ".+++");
    OK(bship_fleet_place(fleet, 0, 1, 0, -1));
    expect_view(rules, view_of_fleet(fleet), "+ +");
    OK(bship_fleet_lift(fleet, 0));
    FAILS(bship_fleet_position(fleet, 0, NULL, NULL, NULL), NOT_PLACED);
    expect_view(rules, view_of_fleet(fleet), "");
}
END_TEST

START_TEST(a_bad_edit_changes_nothing)
{
    bship_fleet *fleet = drawn("fleet=3,1", "aaa.b");
    FAILS(bship_fleet_place(fleet, 2, 0, 0, 0), RANGE);
    FAILS(bship_fleet_place(fleet, -1, 0, 0, 0), RANGE);
    FAILS(bship_fleet_place(fleet, 0, 2, 0, 0), RANGE);
    FAILS(bship_fleet_place(fleet, 1, 1, 0, 0), RANGE);
    FAILS(bship_fleet_place(fleet, 0, -1, 0, 0), RANGE);
    FAILS(bship_fleet_place(fleet, 0, 0, 100, 0), RANGE);
    FAILS(bship_fleet_place(fleet, 0, 0, 0, -100), RANGE);
    FAILS(bship_fleet_turn(fleet, 2), RANGE);
    FAILS(bship_fleet_lift(fleet, 2), RANGE);
    FAILS(bship_fleet_lift(fleet, -1), RANGE);
    FAILS(bship_fleet_draw(fleet, 2, (int32_t[]){0}, 1), RANGE);
    FAILS(bship_fleet_draw(fleet, 0, (int32_t[]){0}, 0), RANGE);
    FAILS(bship_fleet_draw(fleet, 0, (int32_t[]){98, 99, 100}, 3), OFF_BOARD);
    FAILS(bship_fleet_draw(fleet, 0, (int32_t[]){98, 99, 98}, 3), REPEATED);
    expect_view(rules, view_of_fleet(fleet), "+++.+");
    OK(bship_fleet_check(fleet));
}
END_TEST

START_TEST(a_ship_at_the_border_does_not_wrap)
{
    bship_fleet *fleet = drawn("hasbro", ". . bbbb ccc ddd ee");
    OK(bship_fleet_place(fleet, 0, 0, 5, 0));
    ck_assert_str_eq(faults_of(fleet), "");
    OK(bship_fleet_place(fleet, 0, 0, 6, 0));
    ck_assert_str_eq(faults_of(fleet),
                     "the Carrier at G1 H1 I1 J1 K1 runs off the board (G1 H1 I1 J1). ");
    ck_assert_int_eq(view_of_fleet(fleet).states[cell_of(rules, "A2")], BSHIP_CELL_UNKNOWN);
    OK(bship_fleet_draw(fleet, 0, (int32_t[]){6, 7, 8, 9, 10}, 5));
    ck_assert_ptr_nonnull(strstr(faults_of(fleet), "A2 has the wrong shape"));
}
END_TEST

START_TEST(ships_do_not_touch_across_the_edge)
{
    ck_assert_str_eq(faults_of(drawn("fleet=1,1", ".........a b")), "");
    ck_assert_str_eq(faults_of(drawn("fleet=1,1", "a........b")), "");
    ck_assert_str_eq(faults_of(drawn("fleet=1,1", ".........a . b")), "");
}
END_TEST

START_TEST(contact_is_judged_by_the_touch_rule)
{
    ck_assert_str_eq(
        faults_of(drawn("fleet=2,1", "aa ..b")),
        "the 2-cell ship at A1 B1 touches a corner of the 1-cell ship at C2 (B1 C2). ");
    ck_assert_str_eq(faults_of(drawn("fleet=2,1 touch=corners", "aa ..b")), "");
    ck_assert_str_eq(
        faults_of(drawn("fleet=2,1 touch=corners", "aa .b")),
        "the 2-cell ship at A1 B1 touches the side of the 1-cell ship at B2 (B1 B2). ");
    bship_fleet *fleet = drawn("fleet=Tug:2,1 touch=sides", "aa .b");
    ck_assert_str_eq(faults_of(fleet), "");
    OK(bship_fleet_place(fleet, 1, 0, 1, 0));
    ck_assert_str_eq(faults_of(fleet), "the Tug at A1 B1 overlaps the 1-cell ship at B1 (B1). ");
}
END_TEST

START_TEST(an_eleventh_ship_is_named)
{
    bship_fleet *fleet = drawn("russian", "aaaa.bbb.. "
                                          ".......... "
                                          "ccc.dd.ee. "
                                          ".......... "
                                          "ff.g.h.i.j "
                                          ".......... "
                                          "....k.....");
    ck_assert_str_eq(faults_of(fleet), "the 1-cell ship at E7 is one too many (E7). ");
    bship_violation violation = SIZED(bship_violation);
    OK(bship_legality_violation(new_legality(fleet), 0, &violation));
    ck_assert_int_eq(violation.kind, BSHIP_VIOLATION_EXTRA_SHIP);
    ck_assert(violation.ship == 10 && violation.other == BSHIP_NONE);
    view seen = view_of_fleet(fleet);
    ck_assert(seen.states[64] == BSHIP_CELL_INTACT && seen.ships[64] == BSHIP_NONE);
    OK(bship_fleet_lift(fleet, 10));
    ck_assert_str_eq(faults_of(fleet), "");
}
END_TEST

START_TEST(a_misshapen_ship_is_missing_unless_it_was_named)
{
    bship_fleet *fleet = drawn("fleet=Tug:3,2", "aa a");
    ck_assert_str_eq(faults_of(fleet),
                     "the 3-cell ship at A1 B1 A2 has the wrong shape or size (A1 B1 A2). "
                     "the Tug is missing (). the 2-cell ship is missing (). ");
    OK(bship_fleet_reset(fleet));
    OK(bship_fleet_draw(fleet, 0, (int32_t[]){1, 0}, 2));
    ck_assert_str_eq(faults_of(fleet), "the Tug at A1 B1 has the wrong shape or size (A1 B1). "
                                       "the 2-cell ship is missing (). ");
    ck_assert_str_eq(faults_of(drawn("fleet=3 shape=bent", "aa a")), "");
    ck_assert_str_eq(faults_of(drawn("fleet=#../###", ".a .a aa")), "");
    ck_assert_str_eq(faults_of(drawn("fleet=#../###", "a a aa")), "");
}
END_TEST

START_TEST(strays_are_copied_renumbered_and_limited)
{
    bship_fleet *fleet = drawn("fleet=1", "a.b.cc.d");
    bship_fleet *copy;
    OK(bship_fleet_copy(fleet, &copy));
    OK(bship_fleet_lift(keep_fleet(copy), 2));
    expect_view(rules, view_of_fleet(copy), "+.+....+");
    OK(bship_fleet_lift(copy, 2));
    expect_view(rules, view_of_fleet(copy), "+.+");
    expect_view(rules, view_of_fleet(fleet), "+.+.++.+");
    for (int strays = 3; strays < BSHIP_MAX_STRAYS; strays++)
        OK(bship_fleet_draw(fleet, BSHIP_NONE, (int32_t[]){99}, 1));
    FAILS(bship_fleet_draw(fleet, BSHIP_NONE, (int32_t[]){99}, 1), TOO_LARGE);
}
END_TEST

START_TEST(a_legality_is_of_the_fleet_as_it_was)
{
    bship_fleet *fleet = drawn("fleet=1,1", "ab");
    bship_legality *legality = new_legality(fleet);
    OK(bship_fleet_reset(fleet));
    bship_violation violation = SIZED(bship_violation);
    int32_t count;
    size_t length;
    OK(bship_legality_violation(legality, 0, &violation));
    ck_assert_int_eq(violation.kind, BSHIP_VIOLATION_SIDE_CONTACT);
    FAILS(bship_legality_cells(legality, 0, NULL, 0, &count), BUFFER);
    ck_assert_int_eq(count, 2);
    FAILS(bship_legality_violation(legality, 1, &violation), RANGE);
    FAILS(bship_legality_cells(legality, -1, NULL, 0, &count), RANGE);
    FAILS(bship_legality_write(legality, 1, NULL, 0, &length), RANGE);
}
END_TEST

START_TEST(a_fleet_that_cannot_fit_is_refused)
{
    FAILS(bship_rules_read(TEXT("russian size=5x5"), &rules, NULL), DOES_NOT_FIT);
    FAILS(bship_fleet_fill(drawn("size=4x4 fleet=1,1,1,1,1", ""), 0), DOES_NOT_FIT);
    bship_fleet *fleet = drawn("size=5x5 fleet=1,1,1,1,1,1,1,1,1", "");
    OK(bship_fleet_fill(fleet, 0));
    expect_view(rules, view_of_fleet(fleet), "+.+.+ ..... +.+.+ ..... +.+.+");
}
END_TEST

START_TEST(filling_walks_into_no_dead_end)
{
    bship_fleet *fleet = drawn("size=4x1 fleet=2,2 touch=sides", "");
    for (int seed = 0; seed < 20; seed++) {
        OK(bship_fleet_reset(fleet));
        OK(bship_fleet_fill(fleet, seed));
        view seen = view_of_fleet(fleet);
        expect_view(rules, seen, "++++");
        ck_assert(seen.ships[0] == seen.ships[1] && seen.ships[2] == seen.ships[3]);
    }
    fleet = fleet_drawn(rules, ".aa.");
    FAILS(bship_fleet_fill(fleet, 0), DOES_NOT_FIT);
    expect_view(rules, view_of_fleet(fleet), ".++.");
    FAILS(bship_fleet_fill(fleet_drawn(rules, "aaa."), 0), ILLEGAL_FLEET);
}
END_TEST

/* The plain version of a ship's position: its points, on the board or not. */
typedef struct {
    int size;
    int32_t column[BSHIP_MAX_SHIP_SIZE], row[BSHIP_MAX_SHIP_SIZE];
} points;

static points points_of(int ship, int orientation, int column, int row)
{
    points body = {bship_rules_ship_size(rules, ship)};
    OK(bship_rules_shape(rules, ship, orientation, body.column, body.row, body.size));
    for (int i = 0; i < body.size; i++) {
        body.column[i] += column;
        body.row[i] += row;
    }
    return body;
}

static bool on_board(const variant *played, const points *body, int i)
{
    return body->column[i] >= 0 && body->column[i] < played->columns && body->row[i] >= 0 &&
           body->row[i] < played->rows;
}

static int plain_aground(const variant *played, const points *body)
{
    int violations = 0;
    for (int i = 0; i < body->size; i++)
        if (!on_board(played, body, i))
            violations |= BSHIP_VIOLATION_OFF_BOARD;
        else if (played->land[body->row[i] * played->columns + body->column[i]])
            violations |= BSHIP_VIOLATION_ON_LAND;
    return violations;
}

static int plain_contact(const variant *played, const points *a, const points *b)
{
    int closest = 9;
    for (int i = 0; i < a->size; i++)
        for (int j = 0; j < b->size; j++) {
            int across = abs(a->column[i] - b->column[j]);
            int down = abs(a->row[i] - b->row[j]);
            if (on_board(played, a, i) && on_board(played, b, j) && across < 2 && down < 2 &&
                across + down < closest)
                closest = across + down;
        }
    if (closest == 0)
        return BSHIP_VIOLATION_OVERLAP;
    if (closest == 1 && played->touch != BSHIP_TOUCH_SIDES)
        return BSHIP_VIOLATION_SIDE_CONTACT;
    return closest == 2 && played->touch == BSHIP_TOUCH_NONE ? BSHIP_VIOLATION_CORNER_CONTACT : 0;
}

static int plain_probe(const variant *played, const points *bodies, int ship, points moved)
{
    int violations = plain_aground(played, &moved);
    for (int other = 0; other < played->ships + played->mines; other++)
        violations |= other == ship ? 0 : plain_contact(played, &moved, &bodies[other]);
    return violations;
}

static void check_legality(const variant *played, const bship_fleet *fleet, const points *bodies)
{
    int count = 0;
    for (int ship = 0; ship < played->ships + played->mines; ship++) {
        count +=
            (bodies[ship].size == 0) + __builtin_popcount(plain_aground(played, &bodies[ship]));
        for (int other = 0; other < ship; other++)
            count += plain_contact(played, &bodies[ship], &bodies[other]) != 0;
    }
    bship_legality *legality = new_legality(fleet);
    ck_assert_int_eq(bship_legality_violations(legality), count);
    ck_assert_int_eq(bship_fleet_check(fleet), count ? BSHIP_ERROR_ILLEGAL_FLEET : BSHIP_OK);
    for (int i = 0; i < count; i++) {
        bship_violation found = SIZED(bship_violation);
        OK(bship_legality_violation(legality, i, &found));
        const points *body = &bodies[found.ship];
        if (found.other != BSHIP_NONE)
            ck_assert_int_eq(found.kind, plain_contact(played, body, &bodies[found.other]));
        else
            ck_assert(found.kind &
                      (body->size ? plain_aground(played, body) : BSHIP_VIOLATION_MISSING_SHIP));
    }
}

static void check_berths(const variant *played, const bship_fleet *fleet, const points *bodies,
                         int ship, int orientation)
{
    cell_list anchors;
    OK(bship_fleet_berths(fleet, ship, orientation, anchors.cell, played->cells, &anchors.count));
    int count = 0;
    for (int cell = 0; cell < played->cells; cell++)
        if (!plain_probe(
                played, bodies, ship,
                points_of(ship, orientation, cell % played->columns, cell / played->columns)))
            ck_assert(count < anchors.count && anchors.cell[count++] == cell);
    ck_assert_int_eq(anchors.count, count);
}

static void survey(const bship_fleet *fleet, points *bodies)
{
    for (int ship = 0; bship_rules_ship_size(rules, ship) > 0; ship++) {
        int32_t at[3];
        bool down = bship_fleet_position(fleet, ship, &at[0], &at[1], &at[2]) == BSHIP_OK;
        bodies[ship] = down ? points_of(ship, at[0], at[1], at[2]) : (points){0};
    }
}

/* The square of the distance between the middles of the rectangles round two ships. */
static double plain_distance(const points *a, const points *b)
{
    const points *both[] = {a, b};
    double middles[2][2];
    for (int i = 0; i < 4; i++) {
        const int32_t *along = i % 2 ? both[i / 2]->row : both[i / 2]->column;
        int least = along[0];
        int most = along[0];
        for (int j = 0; j < a->size; j++) {
            least = along[j] < least ? along[j] : least;
            most = along[j] > most ? along[j] : most;
        }
        middles[i / 2][i % 2] = (least + most) / 2.0;
    }
    return pow(middles[0][0] - middles[1][0], 2) + pow(middles[0][1] - middles[1][1], 2);
}

/* To the nearest legal place in an orientation; infinite if there is none. */
static double plain_nearest(const variant *played, const points *bodies, int ship, int orientation)
{
    double nearest = INFINITY;
    for (int cell = 0; cell < played->cells; cell++) {
        points moved = points_of(ship, orientation, cell % played->columns, cell / played->columns);
        if (!plain_probe(played, bodies, ship, moved))
            nearest = fmin(nearest, plain_distance(&bodies[ship], &moved));
    }
    return nearest;
}

static void check_turn_to_fit(const variant *played, const bship_fleet *fleet, const points *bodies,
                              int ship)
{
    bship_fleet *turned;
    int32_t from[3];
    int32_t to[3];
    OK(bship_fleet_copy(fleet, &turned));
    bship_status status = bship_fleet_turn_to_fit(keep_fleet(turned), ship);
    if (bship_fleet_position(fleet, ship, &from[0], &from[1], &from[2])) {
        FAILS(status, NOT_PLACED);
        return;
    }
    OK(bship_fleet_position(turned, ship, &to[0], &to[1], &to[2]));
    /* A ship with one orientation is its own next. */
    int orientations = bship_rules_orientations(rules, ship);
    for (int step = 1; step < orientations + (orientations == 1); step++) {
        int next = (from[0] + step) % orientations;
        double nearest = plain_nearest(played, bodies, ship, next);
        if (isinf(nearest))
            continue;
        points moved = points_of(ship, to[0], to[1], to[2]);
        ck_assert(!status && to[0] == next && !plain_probe(played, bodies, ship, moved));
        ck_assert_double_eq(plain_distance(&bodies[ship], &moved), nearest);
        return;
    }
    FAILS(status, DOES_NOT_FIT);
    ck_assert_mem_eq(from, to, sizeof from);
}

START_TEST(random_edits_are_judged_as_by_plain_geometry)
{
    for (int round = 0; round < rounds(800); round++) {
        bship_random random = {round / 2};
        variant played =
            (round % 2 ? random_modern_variant : random_variant)(&random, BSHIP_MAX_SIDE);
        rules = played.rules;
        bship_fleet *fleet = fleet_dealt(rules, played.dealer, round);
        points bodies[BSHIP_MAX_SHIPS] = {{0}};
        survey(fleet, bodies);
        check_legality(&played, fleet, bodies);
        for (int edit = 0; edit < 6; edit++) {
            int ship = bship_random_below(&random, played.ships + played.mines);
            int orientation = bship_random_below(&random, bship_rules_orientations(rules, ship));
            int column = bship_random_below(&random, played.columns + 2) - 1;
            int row = bship_random_below(&random, played.rows + 2) - 1;
            ck_assert_int_eq(
                probe(fleet, ship, orientation, column, row),
                plain_probe(&played, bodies, ship, points_of(ship, orientation, column, row)));
            check_berths(&played, fleet, bodies, ship, orientation);
            OK(edit == 4 ? bship_fleet_lift(fleet, ship)
                         : bship_fleet_place(fleet, ship, orientation, column, row));
            survey(fleet, bodies);
            check_turn_to_fit(&played, fleet, bodies, ship);
            check_legality(&played, fleet, bodies);
        }
        free_kept();
    }
}
END_TEST

START_TEST(a_probe_counts_strays_but_not_the_ship_itself)
{
    bship_fleet *fleet = drawn("size=5x1 fleet=2", "aa.bb");
    cell_list anchors;
    ck_assert_int_eq(probe(fleet, 0, 0, 0, 0), 0);
    ck_assert_int_eq(probe(fleet, 0, 0, 1, 0), BSHIP_VIOLATION_SIDE_CONTACT);
    ck_assert_int_eq(probe(fleet, 0, 0, 4, 0), BSHIP_VIOLATION_OFF_BOARD + BSHIP_VIOLATION_OVERLAP);
    OK(bship_fleet_berths(fleet, 0, 0, anchors.cell, 5, &anchors.count));
    ck_assert_str_eq(names_of(rules, &anchors), "A1");
    FAILS(bship_fleet_berths(fleet, 1, 0, anchors.cell, 5, NULL), RANGE);
    FAILS(bship_fleet_probe(fleet, 0, 2, 0, 0, &anchors.count), RANGE);
}
END_TEST

void add_tests(TCase *tests)
{
    keep_handles(tests);
    tcase_add_test(tests, a_ship_is_put_down_turned_moved_and_lifted);
    tcase_add_test(tests, a_bad_edit_changes_nothing);
    tcase_add_test(tests, a_ship_at_the_border_does_not_wrap);
    tcase_add_test(tests, ships_do_not_touch_across_the_edge);
    tcase_add_test(tests, contact_is_judged_by_the_touch_rule);
    tcase_add_test(tests, an_eleventh_ship_is_named);
    tcase_add_test(tests, a_misshapen_ship_is_missing_unless_it_was_named);
    tcase_add_test(tests, strays_are_copied_renumbered_and_limited);
    tcase_add_test(tests, a_legality_is_of_the_fleet_as_it_was);
    tcase_add_test(tests, a_fleet_that_cannot_fit_is_refused);
    tcase_add_test(tests, filling_walks_into_no_dead_end);
    tcase_add_test(tests, random_edits_are_judged_as_by_plain_geometry);
    tcase_add_test(tests, a_probe_counts_strays_but_not_the_ship_itself);
}

/* What a shooter knows, and what it can work out. */

#include "game/board.h"
#include "support/variant.h"

#include <string.h>

static bship_rules *rules;

static bship_chart *empty_chart(const char *line)
{
    rules = new_rules(line);
    return new_chart(rules);
}

static bship_reply reply_at(const char *coordinate, int kind)
{
    return (bship_reply){sizeof(bship_reply), cell_of(rules, coordinate), kind, BSHIP_NONE};
}

static void hear(bship_chart *chart, int kind, const char *coordinates)
{
    cell_list cells = cells_named(rules, coordinates);
    for (int i = 0; i < cells.count; i++)
        OK(bship_chart_record(chart, &(bship_reply){sizeof(bship_reply), cells.cell[i], kind}));
}

static bship_status hear_sunk(bship_chart *chart, const char *coordinate, int size,
                              const char *wreck)
{
    bship_reply reply = reply_at(coordinate, BSHIP_REPLY_SUNK);
    cell_list cells = cells_named(rules, wreck);
    reply.size = size;
    reply.wreck_count = cells.count;
    memcpy(reply.wreck, cells.cell, sizeof reply.wreck);
    return bship_chart_record(chart, &reply);
}

static const char *crossed_off(const bship_chart *chart)
{
    char *ships = new_memory(BSHIP_MAX_SHIPS + 1);
    for (int ship = 0; ship < bship_rules_ships(rules); ship++)
        ships[ship] = bship_chart_is_sunk(chart, ship) ? '#' : '.';
    return ships;
}

START_TEST(the_water_round_a_wreck_is_marked)
{
    bship_chart *chart = empty_chart("russian");
    hear(chart, BSHIP_REPLY_HIT, "D2 E2 I4 I5 I7");
    hear(chart, BSHIP_REPLY_SUNK, "F2 I6 A1");
    expect_view(rules, view_of_chart(chart),
                "#------... "
                "---###-... "
                "..-------- "
                ".......-#- "
                ".......-#- "
                ".......-#- "
                ".......-#- "
                ".......---");
    ck_assert_int_eq(bship_chart_shots(chart), 8);
    ck_assert_int_eq(bship_chart_afloat(chart), 7);
    ck_assert_str_eq(crossed_off(chart), "##....#...");
}
END_TEST

START_TEST(what_is_marked_depends_on_the_rules)
{
    static const char *const cases[][2] = {
        {"reveal=wreck", "--- -#- ---"}, {"reveal=sunk", "--- -#- ---"},
        {"reveal=ship", "--- -#- ---"},  {"touch=corners", ".-. -#- .-."},
        {"touch=sides", "... .#. ..."},  {"border=open", "... .#. ..."},
        {"reveal=hit", "... .x. ..."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        bship_settings *settings = new_settings();
        OK(bship_settings_read(settings, TEXT("fleet=1,1"), NULL));
        OK(bship_settings_read(settings, TEXT(cases[i][0]), NULL));
        OK(bship_rules_new(settings, &rules, NULL));
        bship_fleet *fleet = fleet_drawn(keep_rules(rules), "....b .a");
        expect_view(rules, view_of_chart(chart_after(rules, fleet, "B2")), cases[i][1]);
    }
}
END_TEST

START_TEST(marks_do_not_wrap_round_the_edge)
{
    bship_chart *chart = empty_chart("size=4x3 fleet=1,1,1");
    hear(chart, BSHIP_REPLY_SUNK, "D2");
    expect_view(rules, view_of_chart(chart), "..-- ..-# ..--");
}
END_TEST

START_TEST(among_touching_ships_only_what_every_explanation_shares_is_sunk)
{
    bship_chart *chart = empty_chart("hasbro");
    hear(chart, BSHIP_REPLY_HIT, "A1 B1 D1");
    OK(hear_sunk(chart, "C1", 3, ""));
    expect_view(rules, view_of_chart(chart), "x##x");
    ck_assert_str_eq(crossed_off(chart), "..#..");

    /* The next sinking needs D1, which leaves the first only one berth. */
    OK(hear_sunk(chart, "D2", 2, ""));
    expect_view(rules, view_of_chart(chart), "#### ...#");
    view seen = view_of_chart(chart);
    ck_assert(seen.ships[0] == 2 && seen.ships[3] == 4 && seen.ships[4] == BSHIP_NONE);
}
END_TEST

START_TEST(a_hit_after_a_sinking_is_no_part_of_it)
{
    bship_chart *chart = empty_chart("hasbro");
    hear(chart, BSHIP_REPLY_HIT, "A1 B2");
    OK(hear_sunk(chart, "B1", 2, ""));
    hear(chart, BSHIP_REPLY_HIT, "C1 D1");
    OK(hear_sunk(chart, "E1", 3, ""));
    expect_view(rules, view_of_chart(chart), "x#### .x");
}
END_TEST

START_TEST(no_ship_is_crossed_off_while_its_shape_is_in_doubt)
{
    bship_chart *chart = empty_chart("hasbro reveal=sunk");
    hear(chart, BSHIP_REPLY_HIT, "A1 B1");
    hear(chart, BSHIP_REPLY_SUNK, "C1");
    ck_assert_int_eq(bship_chart_afloat(chart), 4);
    ck_assert_str_eq(crossed_off(chart), ".....");
    hear(chart, BSHIP_REPLY_HIT, "J9");
    hear(chart, BSHIP_REPLY_SUNK, "J10");
    ck_assert_str_eq(crossed_off(chart), "..#.#");
}
END_TEST

START_TEST(ships_of_one_size_are_crossed_off_by_shape)
{
    bship_chart *chart = empty_chart("fleet=3,##/#.,3");
    hear(chart, BSHIP_REPLY_HIT, "A1 B1 E1 F1");
    hear(chart, BSHIP_REPLY_SUNK, "B2");
    ck_assert_str_eq(crossed_off(chart), ".#.");
    hear(chart, BSHIP_REPLY_SUNK, "G1");
    ck_assert_str_eq(crossed_off(chart), "##.");
    ck_assert(!bship_chart_is_sunk(chart, -1) && !bship_chart_is_sunk(chart, 3));
}
END_TEST

START_TEST(a_named_ship_is_crossed_off_by_name)
{
    bship_chart *chart = empty_chart("hasbro reveal=ship");
    bship_reply reply = reply_at("A1", BSHIP_REPLY_HIT);
    FAILS(bship_chart_record(chart, &reply), REPLY);
    reply.ship = 5;
    FAILS(bship_chart_record(chart, &reply), REPLY);
    for (reply.ship = 3; reply.cell < 3; reply.cell++) {
        reply.kind = reply.cell < 2 ? BSHIP_REPLY_HIT : BSHIP_REPLY_SUNK;
        OK(bship_chart_record(chart, &reply));
    }
    ck_assert_str_eq(crossed_off(chart), "...#.");
    OK(bship_chart_reply(chart, 2, &reply));
    ck_assert(reply.ship == 3 && reply.size == 3 && reply.wreck_count == 0);
}
END_TEST

START_TEST(a_reply_that_lacks_what_the_rules_tell_is_refused)
{
    bship_chart *chart = empty_chart("hasbro reveal=wreck");
    hear(chart, BSHIP_REPLY_HIT, "A1");
    FAILS(hear_sunk(chart, "B1", 2, ""), REPLY);
    FAILS(hear_sunk(chart, "B1", 2, "A1 A2"), REPLY);
    FAILS(hear_sunk(chart, "B1", 2, "B1 B1"), REPLY);
    FAILS(hear_sunk(chart, "B1", 27, "A1 B1"), REPLY);
    FAILS(hear_sunk(chart, "B1", -1, "A1 B1"), REPLY);
    bship_reply reply = reply_at("B1", BSHIP_REPLY_SUNK);
    reply.wreck_count = 27;
    FAILS(bship_chart_record(chart, &reply), REPLY);
    for (reply.kind = -4; reply.kind < 8; reply.kind += 4)
        FAILS(bship_chart_record(chart, &reply), REPLY);
    expect_view(rules, view_of_chart(chart), "x");
    OK(hear_sunk(chart, "B1", 0, "B1 A1"));
    expect_view(rules, view_of_chart(chart), "##");

    FAILS(hear_sunk(empty_chart("hasbro"), "B1", 0, ""), REPLY);
}
END_TEST

START_TEST(fields_that_the_rules_do_not_tell_are_ignored)
{
    bship_chart *chart = empty_chart("russian reveal=sunk");
    bship_reply reply = {sizeof reply, 0, BSHIP_REPLY_SUNK, 99, 99, 99};
    OK(bship_chart_record(chart, &reply));
    OK(bship_chart_reply(chart, 0, &reply));
    ck_assert(reply.ship == BSHIP_NONE && reply.size == 0 && reply.wreck_count == 0);
    FAILS(bship_chart_reply(chart, 1, &reply), RANGE);
    FAILS(bship_chart_reply(chart, -1, &reply), RANGE);
}
END_TEST

START_TEST(a_repeat_is_only_counted)
{
    bship_chart *chart = empty_chart(_i ? "russian repeat=waste" : "russian repeat=echo");
    hear(chart, BSHIP_REPLY_MISS, "A1");
    hear(chart, BSHIP_REPLY_HIT, "A1");
    FAILS(hear_sunk(chart, "A1", 1, ""), REPLY);
    expect_view(rules, view_of_chart(chart), "o");
    ck_assert_int_eq(bship_chart_replies(chart), 1);
    ck_assert_int_eq(bship_chart_shots(chart), 1 + _i);
}
END_TEST

START_TEST(a_salvo_is_judged_whole)
{
    bship_chart *chart = empty_chart("size=4x1 fleet=1 turn=salvo:2");
    hear(chart, BSHIP_REPLY_MISS, "D1");
    FAILS(bship_chart_call_salvo(chart, (int32_t[]){0, 1, 2}, 3), SALVO);
    FAILS(bship_chart_call_salvo(chart, (int32_t[]){0}, 0), SALVO);
    FAILS(bship_chart_call_salvo(chart, (int32_t[]){0, 4}, 2), OFF_BOARD);
    FAILS(bship_chart_call_salvo(chart, (int32_t[]){0, 0}, 2), REPEATED);
    FAILS(bship_chart_call_salvo(chart, (int32_t[]){0, 3}, 2), REPEATED);
    OK(bship_chart_call_salvo(chart, (int32_t[]){0, 1}, 2));
    FAILS(hear_sunk(chart, "C1", 0, ""), SALVO);
    OK(hear_sunk(chart, "A1", 0, ""));
    expect_view(rules, view_of_chart(chart), "#-.o");
    FAILS(hear_sunk(chart, "B1", 0, ""), GAME_OVER);
    FAILS(bship_chart_call_salvo(chart, (int32_t[]){2}, 1), GAME_OVER);
}
END_TEST

START_TEST(false_replies_are_taken_on_trust)
{
    bship_chart *chart = empty_chart("russian");
    for (int cell = 0; cell < 30; cell++)
        OK(bship_chart_record(chart, &(bship_reply){sizeof(bship_reply), cell, BSHIP_REPLY_HIT}));
    hear(chart, BSHIP_REPLY_SUNK, "A4 A6 C6 E6 G6 I6");
    ck_assert_int_eq(bship_chart_afloat(chart), 4);
    ck_assert_str_eq(crossed_off(chart), "......####");
    bship_reply reply = SIZED(bship_reply);
    OK(bship_chart_reply(chart, 30, &reply));
    ck_assert_int_le(reply.wreck_count, COUNT_OF(reply.wreck));

    bship_error error = SIZED(bship_error);
    FAILS(bship_chart_check(chart, NULL, &error), IMPOSSIBLE);
    ck_assert_int_eq(error.shot, 3);
}
END_TEST

START_TEST(a_pocket_of_three_holds_a_three_but_not_the_four)
{
    bship_chart *chart = empty_chart("russian");
    hear(chart, BSHIP_REPLY_MISS, "D1 A2 B2 C2");
    int admitted[2] = {0};
    for (int ship = 0; ship < 2; ship++)
        for (int o = bship_class_of(rules, ship)->first; o < bship_class_of(rules, ship)->end; o++)
            for (int anchor = 0; anchor < 3; anchor++)
                admitted[ship] += bship_berth_is_consistent(chart, bship_berth_at(o, anchor));
    ck_assert(admitted[0] == 0 && admitted[1] == 1);
}
END_TEST

START_TEST(the_true_berths_survive_every_reply)
{
    for (int round = 0; round < rounds(300); round++) {
        bship_random random = {round};
        variant played = random_variant(&random, 9);
        bship_fleet *fleet = fleet_dealt(played.rules, played.dealer, round);
        bship_board *board = new_board(fleet);
        bship_chart *chart = new_chart(played.rules);
        while (bship_chart_afloat(chart) > 0) {
            bship_reply reply = SIZED(bship_reply);
            if (bship_board_fire(board, bship_random_below(&random, played.cells), &reply))
                continue;
            OK(bship_chart_record(chart, &reply));
            for (int ship = 0; ship < played.ships; ship++) {
                int32_t orientation;
                int32_t column;
                int32_t row;
                OK(bship_fleet_position(fleet, ship, &orientation, &column, &row));
                orientation += bship_class_of(played.rules, ship)->first;
                ck_assert(bship_berth_is_consistent(
                    chart, bship_berth_at(orientation, row * played.columns + column)));
            }
        }
        free_kept();
    }
}
END_TEST

/* The unknown cells that no layout covers, after hits under the default rules. */
static const char *ruled_out_by(const char *hits)
{
    bship_rules *russian = new_rules("russian");
    bship_chart *wounds = new_chart(russian);
    cell_list cells = cells_named(russian, hits);
    for (int i = 0; i < cells.count; i++)
        OK(bship_chart_record(wounds,
                              &(bship_reply){sizeof(bship_reply), cells.cell[i], BSHIP_REPLY_HIT}));
    const bship_limits frame = {sizeof frame, .work = BSHIP_FRAME_WORK};
    bship_odds *odds;
    double heat[100];
    OK(bship_odds_new(wounds, &frame, 0, &odds, NULL));
    OK(bship_odds_view(odds, BSHIP_NONE, heat, COUNT_OF(heat)));
    bship_odds_free(odds);
    cells.count = 0;
    for (int cell = 0; cell < COUNT_OF(heat); cell++)
        if (heat[cell] == 0)
            cells.cell[cells.count++] = cell;
    return names_of(russian, &cells);
}

START_TEST(even_an_estimate_gives_no_odds_where_a_ship_would_touch_a_wound)
{
    ck_assert_str_eq(ruled_out_by("E5"), "D4 F4 D6 F6");
    ck_assert_str_eq(ruled_out_by("E9 F9"), "D8 E8 F8 G8 D10 E10 F10 G10");
}
END_TEST

START_TEST(a_chart_gives_its_rules)
{
    bship_rules *given;
    OK(bship_chart_rules(empty_chart("size=5x3 fleet=1"), &given));
    ck_assert_int_eq(bship_rules_cells(keep_rules(given)), 15);
}
END_TEST

START_TEST(a_wreck_is_identified_only_if_no_other_ship_could_be_it)
{
    static const char *const lines[] = {"hasbro", "hasbro reveal=wreck", "hasbro reveal=ship"};
    rules = new_rules(lines[_i]);
    bship_fleet *fleet = fleet_drawn(rules, "aaaaa bbbb ccc ddd ee");
    bship_chart *chart = chart_after(rules, fleet, "A4 B4 C4 A5 B5 A1");
    bool named = _i == 2;
    ck_assert_int_eq(bship_chart_is_sunk(chart, 2), !named);
    ck_assert_int_eq(bship_chart_is_identified(chart, 2), 0);
    ck_assert_int_eq(bship_chart_is_identified(chart, 3), named);
    ck_assert_int_eq(bship_chart_is_identified(chart, 4), 1);
    ck_assert_int_eq(bship_chart_is_identified(chart, 0), 0);
    ck_assert_int_eq(bship_chart_is_identified(chart, 5), 0);
}
END_TEST

static const char *list_of(const bship_chart *chart)
{
    char *text = new_memory(1000);
    OK(bship_chart_write(chart, BSHIP_FORMAT_LIST, text, 1000, NULL));
    return text;
}

static void fire_at(bship_board *board, const char *coordinates)
{
    cell_list cells = cells_named(rules, coordinates);
    OK(bship_board_call_salvo(board, cells.cell, cells.count));
    for (int i = 0; i < cells.count; i++)
        OK(bship_board_fire(board, cells.cell[i], &SIZED(bship_reply)));
}

START_TEST(rewinding_returns_to_each_moment_of_a_salvo)
{
    rules = new_rules("size=5x2 fleet=1,2 turn=salvo:3 repeat=waste");
    bship_board *board = new_board(fleet_drawn(rules, "a.bb"));
    fire_at(board, "E2");
    fire_at(board, "A1 E2 B1");
    ck_assert_str_eq(list_of(board->chart),
                     "E2 miss\nsalvo A1 E2 B1\nA1 sunk A1\nE2 miss\nB1 miss\n");
    expect_view(rules, view_of_chart(board->chart), "#o --..o");
    bship_chart_rewind(board->chart, 2);
    ck_assert_str_eq(list_of(board->chart), "E2 miss\nsalvo A1 E2 B1\nA1 sunk A1\n");
    expect_view(rules, view_of_chart(board->chart), "# ....o");
    bship_chart_rewind(board->chart, 1);
    ck_assert_str_eq(list_of(board->chart), "E2 miss\n");
}
END_TEST

START_TEST(repeats_that_outgrow_the_log_are_still_counted)
{
    rules = new_rules("size=5x1 fleet=1,2 turn=salvo:2 repeat=waste");
    bship_board *board = new_board(fleet_drawn(rules, "a.bb"));
    fire_at(board, "C1 E1");
    for (int i = 0; i < 20; i++)
        fire_at(board, i == 7 ? "A1 C1" : "E1 C1");
    bship_reply reply = SIZED(bship_reply);
    OK(bship_chart_reply(board->chart, 2, &reply));
    ck_assert(reply.cell == 0 && reply.kind == BSHIP_REPLY_SUNK && reply.wreck_count == 1);
    expect_view(rules, view_of_chart(board->chart), "#-x.o");
    bship_chart *read = new_chart(rules);
    OK(bship_chart_read(read, TEXT(list_of(board->chart)), NULL));
    ck_assert_int_eq(bship_chart_shots(read), 42);
    ck_assert_int_eq(bship_chart_replies(read), 3);
}
END_TEST

void add_tests(TCase *tests)
{
    keep_handles(tests);
    tcase_add_test(tests, the_water_round_a_wreck_is_marked);
    tcase_add_test(tests, what_is_marked_depends_on_the_rules);
    tcase_add_test(tests, marks_do_not_wrap_round_the_edge);
    tcase_add_test(tests, among_touching_ships_only_what_every_explanation_shares_is_sunk);
    tcase_add_test(tests, a_hit_after_a_sinking_is_no_part_of_it);
    tcase_add_test(tests, no_ship_is_crossed_off_while_its_shape_is_in_doubt);
    tcase_add_test(tests, ships_of_one_size_are_crossed_off_by_shape);
    tcase_add_test(tests, a_named_ship_is_crossed_off_by_name);
    tcase_add_test(tests, a_reply_that_lacks_what_the_rules_tell_is_refused);
    tcase_add_test(tests, fields_that_the_rules_do_not_tell_are_ignored);
    tcase_add_loop_test(tests, a_repeat_is_only_counted, 0, 2);
    tcase_add_test(tests, a_salvo_is_judged_whole);
    tcase_add_test(tests, false_replies_are_taken_on_trust);
    tcase_add_test(tests, a_pocket_of_three_holds_a_three_but_not_the_four);
    tcase_add_test(tests, the_true_berths_survive_every_reply);
    tcase_add_test(tests, even_an_estimate_gives_no_odds_where_a_ship_would_touch_a_wound);
    tcase_add_test(tests, a_chart_gives_its_rules);
    tcase_add_loop_test(tests, a_wreck_is_identified_only_if_no_other_ship_could_be_it, 0, 3);
    tcase_add_test(tests, rewinding_returns_to_each_moment_of_a_salvo);
    tcase_add_test(tests, repeats_that_outgrow_the_log_are_still_counted);
}

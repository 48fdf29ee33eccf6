#include "suite.h"

#include <stdio.h>
#include <stdlib.h>

static const char *const samples[] = {"text/records/finished.txt", "text/records/salvo.txt",
                                      "text/records/disputed.txt"};

static const char *note_of(const bship_game *game, const char *key)
{
    char *value = new_memory(BSHIP_MAX_NOTES);
    bship_status status = bship_game_write_note(game, TEXT(key), value, BSHIP_MAX_NOTES, NULL);
    ck_assert(status == BSHIP_OK || status == BSHIP_ERROR_UNKNOWN_NAME);
    return status ? "(none)" : value;
}

START_TEST(records_of_version_1_load_and_are_written_back_byte_for_byte)
{
    const int viewers[] = {BSHIP_VIEWER_HOST, BSHIP_VIEWER_SIDE_1, BSHIP_VIEWER_SIDE_0};
    bship_game *games[COUNT_OF(samples)];
    for (int i = 0; i < COUNT_OF(samples); i++) {
        games[i] = game_loaded(kept_file(samples[i]));
        ck_assert_str_eq(record_text(games[i], viewers[i]), kept_file(samples[i]));
    }
    ck_assert_int_eq(bship_game_winner(games[0]), 0);
    ck_assert_int_eq(bship_game_shots(games[0], 0), 5);
    ck_assert_str_eq(note_of(games[0], "event"), "Friday \"league\"");
    ck_assert_int_eq(bship_game_pending(games[1]), 2 * 6 + 3);
    ck_assert_int_eq(bship_game_afloat(games[1], 1), 2);
    ck_assert_str_eq(note_of(games[1], "memo"), "два\nряда\033");
    ck_assert_int_eq(bship_game_outcome(games[2]), BSHIP_OUTCOME_RESIGNED);
    ck_assert_int_eq(bship_game_winner(games[2]), 1);
}
END_TEST

static void expect_same_game(const variant *played, const bship_game *a, const bship_game *b)
{
    ck_assert_int_eq(bship_game_turn(a), bship_game_turn(b));
    ck_assert_int_eq(bship_game_pending(a), bship_game_pending(b));
    ck_assert_int_eq(bship_game_shots_due(a), bship_game_shots_due(b));
    ck_assert_int_eq(bship_game_outcome(a), bship_game_outcome(b));
    ck_assert_int_eq(bship_game_winner(a), bship_game_winner(b));
    ck_assert_int_eq(bship_game_events(a), bship_game_events(b));
    for (int index = 0; index < bship_game_events(a); index++) {
        bship_event events[] = {SIZED(bship_event), SIZED(bship_event)};
        OK(bship_game_event(a, index, &events[0]));
        OK(bship_game_event(b, index, &events[1]));
        ck_assert(memcmp(&events[0], &events[1], sizeof *events) == 0);
    }
    for (int side = 0; side < 2; side++) {
        view seen[] = {view_of_game(a, BSHIP_VIEWER_HOST, side),
                       view_of_game(b, BSHIP_VIEWER_HOST, side)};
        ck_assert(memcmp(seen[0].states, seen[1].states, played->cells) == 0);
        ck_assert(memcmp(seen[0].ships, seen[1].ships, played->cells) == 0);
        ck_assert_int_eq(bship_game_shots(a, side), bship_game_shots(b, side));
    }
}

/* Stops anywhere: mid-salvo, with a shot unanswered, with either fleet shown, or by resignation. */
static match match_in_progress(const variant *played, bship_random *random)
{
    match both = start_match(played, random);
    play_match(played, &both, random, bship_random_below(random, 2 * played->cells));
    if (bship_game_shots_due(both.trusting) > 0 && bship_random_below(random, 3) == 0)
        call_in_match(played, &both, random);
    for (int side = 0; side < 2; side++)
        if (bship_random_below(random, 2))
            OK(bship_game_show_fleet(both.trusting, side, both.fleets[side]));
    if (bship_game_turn(both.trusting) != BSHIP_NONE && bship_random_below(random, 4) == 0)
        OK(bship_game_end(both.trusting, BSHIP_OUTCOME_RESIGNED + bship_random_below(random, 3),
                          bship_random_below(random, 2)));
    return both;
}

static void play_to_the_end(const variant *played, const match *both, bship_game *game)
{
    bship_random random = {8};
    if (bship_game_outcome(game) > BSHIP_OUTCOME_SUNK)
        OK(bship_game_undo(game));
    for (int side = 0; side < 2; side++)
        bship_game_show_fleet(game, side, both->fleets[side]);
    while (bship_game_pending(game) != BSHIP_NONE)
        OK(bship_game_answer(game, NULL));
    while (bship_game_turn(game) != BSHIP_NONE) {
        cell_list call = random_call(played, game, &random);
        OK(bship_game_fire_salvo(game, bship_game_turn(game), call.cell, call.count));
    }
}

START_TEST(a_game_saved_at_any_point_loads_as_the_same_game_and_plays_on_alike)
{
    bship_random random = {9};
    for (int round = 0; round < rounds(2000); round++, free_kept()) {
        variant played = random_variant(&random, round % 16 ? 10 : BSHIP_MAX_SIDE);
        match both = match_in_progress(&played, &random);
        const char *record = record_text(both.trusting, BSHIP_VIEWER_HOST);
        bship_game *loaded = game_loaded(record);
        expect_same_game(&played, loaded, both.trusting);
        ck_assert_str_eq(record_text(loaded, BSHIP_VIEWER_HOST), record);
        play_to_the_end(&played, &both, loaded);
        play_to_the_end(&played, &both, both.trusting);
        expect_same_game(&played, loaded, both.trusting);
    }
}
END_TEST

/* This also holds the short cuts for lines as we write them against the general reader. */
START_TEST(a_record_that_an_editor_has_been_through_loads_the_same)
{
    bship_random random = {10};
    for (int round = 0; round < rounds(500); round++, free_kept()) {
        variant played = random_variant(&random, 12);
        const char *record =
            record_text(match_in_progress(&played, &random).trusting, BSHIP_VIEWER_HOST);
        char *edited = new_memory(5 * strlen(record) + 32);
        char *at = edited + snprintf(edited, 32, "\xef\xbb\xbfSunday's game\r\n");
        for (const char *from = record, *names_end = strstr(record, "shape="); *from; from++) {
            const char *instead = *from == '\n' ? " \r\n\n\t" : *from == ' ' ? "\t " : NULL;
            bool small = *from >= 'a' && *from <= 'z' && from > names_end;
            if (instead)
                at += snprintf(at, 6, "%s", instead);
            else
                *at++ = (char)(small ? *from - 'a' + 'A' : *from);
        }
        ck_assert_str_eq(record_text(game_loaded(edited), BSHIP_VIEWER_HOST), record);
    }
}
END_TEST

/* Splits each line into cells, and saves them padded to one width. */
static char *saved_by_spreadsheet(const char *record, char split, char separator, bool quote_all)
{
    enum { WIDTH = 16 };
    char *sheet = new_memory(strlen(record) * WIDTH * 4);
    const char ends[] = {split, '\n', '\0'};
    for (char *to = sheet; *record; record++, *to++ = '\n')
        for (int column = 0; column < WIDTH; column++) {
            size_t length = strcspn(record, ends);
            bool quoted =
                quote_all || memchr(record, '"', length) || memchr(record, separator, length);
            to += snprintf(to, 3, "%.*s%s", column > 0, &separator, quoted ? "\"" : "");
            for (; length > 0; length--, record++)
                to += snprintf(to, 3, "%s%c", *record == '"' ? "\"" : "", *record);
            to += snprintf(to, 2, "%s", quoted ? "\"" : "");
            record += *record == split;
        }
    return sheet;
}

START_TEST(a_record_that_a_spreadsheet_has_been_through_loads_the_same)
{
    const char *record = record_text(game_loaded(kept_file(samples[_i])), BSHIP_VIEWER_HOST);
    for (const char *split = "\t, "; *split; split++)
        for (const char *separator = ",;\t"; *separator; separator++)
            /* Bare tabs between words are read as an editor's, and so leave a cell's quotes in. */
            for (int quote_all = *split == ' ' && *separator == '\t'; quote_all < 2; quote_all++) {
                const char *sheet = saved_by_spreadsheet(record, *split, *separator, quote_all);
                ck_assert_str_eq(record_text(game_loaded(sheet), BSHIP_VIEWER_HOST), record);
            }
}
END_TEST

static void expect_every_cut_refused(const char *record)
{
    size_t whole = strlen(record) - 1;
    for (size_t length = 0; length < whole; length++) {
        /* A copy of just this length lets a sanitizer see any read past the cut. */
        char *cut = memcpy(malloc(length + 1), record, length);
        bship_game *game = NULL;
        bship_status status = bship_game_read(NULL, cut, length, &game, NULL);
        free(cut);
        ck_assert_int_eq(status, BSHIP_ERROR_TRUNCATED);
    }
    bship_game *game = NULL;
    OK(bship_game_read(NULL, record, whole, &game, NULL));
    ck_assert_str_eq(record_text(keep_game(game), BSHIP_VIEWER_HOST),
                     record_text(game_loaded(record), BSHIP_VIEWER_HOST));
}

START_TEST(every_proper_prefix_of_a_record_is_refused_or_is_the_whole_game)
{
    for (int i = 0; i < COUNT_OF(samples); i++)
        expect_every_cut_refused(kept_file(samples[i]));
    bship_random random = {11};
    for (int round = 0; round < rounds(100); round++, free_kept()) {
        variant played = random_variant(&random, 8);
        bship_game *game = match_in_progress(&played, &random).trusting;
        OK(bship_game_set_note(game, BSHIP_VIEWER_HOST, TEXT("end"), TEXT("\nend\n")));
        expect_every_cut_refused(record_text(game, BSHIP_VIEWER_HOST));
    }
}
END_TEST

/* The trusting game never held the other fleet, so a record equal to its own cannot leak it. */
START_TEST(one_sides_record_holds_nothing_of_the_other_fleet_until_the_end)
{
    bship_random random = {12};
    for (int round = 0; round < rounds(500); round++, free_kept()) {
        variant played = random_variant(&random, 10);
        match both = start_match(&played, &random);
        play_match(&played, &both, &random, bship_random_below(&random, played.cells));
        while (bship_game_pending(both.trusting) != BSHIP_NONE)
            play_match(&played, &both, &random, 1);
        if (bship_game_turn(both.host) == BSHIP_NONE)
            continue;
        int side = round % 2;
        OK(bship_game_set_note(both.host, BSHIP_VIEWER_HOST, TEXT("seed"), TEXT("42")));
        OK(bship_game_set_note(both.host, !side, TEXT("plan"), TEXT("edges")));
        ck_assert_str_eq(record_text(both.host, BSHIP_VIEWER_PUBLIC),
                         record_text(both.trusting, BSHIP_VIEWER_PUBLIC));
        OK(bship_game_show_fleet(both.trusting, side, both.fleets[side]));
        ck_assert_str_eq(record_text(both.host, side), record_text(both.trusting, side));

        OK(bship_game_end(both.host, BSHIP_OUTCOME_DRAW, 0));
        bship_game *ended = game_loaded(record_text(both.host, side));
        OK(bship_game_fleet(ended, side, !side, new_fleet(played.rules)));
        ck_assert_str_eq(note_of(ended, "seed"), "(none)");
    }
}
END_TEST

#define HEAD(rules) "battleship record 1\nrules " rules "\nviewer host\nfirst 0\n"
#define TAIL "result playing\nend\n"
#define RECORD(rules, body) rules, HEAD(rules) body TAIL

static const refusal refusals[] = {
    {"", "A1 miss\n", BSHIP_ERROR_SYNTAX, 1, 1, "not a record"},
    {"", "\xff\xfe\x62", BSHIP_ERROR_ENCODING, 1, 1, "not UTF-8"},
    {"", "battleship record 3\nanything", BSHIP_ERROR_LATER_VERSION, 1, 1, "later version, 3"},
    {"", HEAD("russian") "shot 0 A1 miss\n", BSHIP_ERROR_TRUNCATED, 5, 15, "cut short"},
    {"", HEAD("russian") TAIL "shot 0 A1 miss\n", BSHIP_ERROR_SYNTAX, 7, 1, "after the end"},
    {"", HEAD("russian") "end\n", BSHIP_ERROR_SYNTAX, 5, 1, "\"result\" is still to come"},
    {"", HEAD("russian") "result 1 sunk\nend\n", BSHIP_ERROR_SYNTAX, 5, 8, "both sides afloat"},
    {"", HEAD("russian") "result resigned\nend\n", BSHIP_ERROR_SYNTAX, 5, 8, "the side that lost"},
    {RECORD("touch=all", ""), BSHIP_ERROR_SYNTAX, 2, 13, "touch is"},
    {RECORD("size=2x2", ""), BSHIP_ERROR_DOES_NOT_FIT, 2, 1, "does not fit"},
    {RECORD("russian", "shot 1 A1 miss\n"), BSHIP_ERROR_OUT_OF_TURN, 5, 1, "side 0's turn"},
    {RECORD("turn=salvo:2", "shot 0 A1 miss\nshto 0 A2 miss\n"), BSHIP_ERROR_SYNTAX, 6, 1,
     "starts with \"shto\""},
    {"", "battleship record 1\nrules russian\nfirst 0\n" TAIL, BSHIP_ERROR_SYNTAX, 3, 1,
     "\"viewer\" is still to come"},
    {"", "battleship record 1\nrules russian\nviewer me\n" TAIL, BSHIP_ERROR_SYNTAX, 3, 8,
     "the viewer is"},
    {RECORD("russian", "fleet 0 A1\n"), BSHIP_ERROR_SYNTAX, 5, 9, "should end before \"A1\""},
    {RECORD("russian", "fleet host\n"), BSHIP_ERROR_SYNTAX, 5, 7, "0 or 1"},
    {RECORD("russian", "note me a \"\"\n"), BSHIP_ERROR_SYNTAX, 5, 6, "a note is for"},
    {RECORD("russian", "note host a \"\\u12\"\n"), BSHIP_ERROR_SYNTAX, 5, 14, "backslash"},
    {RECORD("turn=salvo:2", "shot 0 A1 miss\nshot 0 A miss\n"), BSHIP_ERROR_SYNTAX, 6, 8,
     "not a cell"},
    {"", "battleship record 1,,\n\"rules russian,,\nend,,\n", BSHIP_ERROR_SYNTAX, 2, 1,
     "no line of a record"},
    {RECORD("russian", "shot 2 A1 miss\n"), BSHIP_ERROR_SYNTAX, 5, 6, "0 or 1"},
    {RECORD("russian", "shot 0 A11 miss\n"), BSHIP_ERROR_OFF_BOARD, 5, 8, "off the board"},
    {RECORD("russian", "shot 0 A1 hit\nshot 0 A1 hit\n"), BSHIP_ERROR_REPEATED, 6, 8, "already"},
    {RECORD("russian", "shot 0 A1 ?\nshot 0 A2 ?\n"), BSHIP_ERROR_OUT_OF_TURN, 6, 1, "still due"},
    {RECORD("fleet=1", "shot 0 A1 sunk\nshot 1 A1 miss\n"), BSHIP_ERROR_GAME_OVER, 6, 1, "after"},
    {RECORD("fleet=1", "shot 0 A1 sunk\n"), BSHIP_ERROR_SYNTAX, 6, 8, "leave side 1 sunk"},
    {RECORD("turn=salvo:2", "shot 0 A1 miss\nshot 1 A1 miss\n"), BSHIP_ERROR_SALVO, 5, 1,
     "only 1 of the 2 shots"},
    {RECORD("turn=salvo:2", "shot 0 A1 miss\nshot 0 A2 miss\nshot 0 A3 miss\n"), BSHIP_ERROR_SALVO,
     7, 1, "more than the 2 due"},
    {RECORD("turn=salvo:2", "shot 0 A1 miss\nshot 0 A1 miss\n"), BSHIP_ERROR_REPEATED, 6, 8, "A1"},
    {RECORD("turn=salvo:2", "shot 0 A1 ?\nshot 0 A2 miss\n"), BSHIP_ERROR_OUT_OF_TURN, 6, 8,
     "the one before it is not"},
    {RECORD("turn=salvo:2 fleet=1", "shot 0 A1 sunk\nshot 0 C3 miss\n"), BSHIP_ERROR_GAME_OVER, 6,
     8, "after the last ship"},
    {RECORD("russian", "fleet 0\nfleet 0\n"), BSHIP_ERROR_FLEET_FIXED, 6, 1, "has a fleet"},
    {RECORD("russian", "fleet 0\nship A1 C3\nship A1-\n"), BSHIP_ERROR_SYNTAX, 7, 9,
     "needs a cell"},
    {RECORD("russian", "note host a 1\n"), BSHIP_ERROR_SYNTAX, 5, 13, "in quotes"},
    {RECORD("russian", "note host a \"\\u0000\"\n"), BSHIP_ERROR_SYNTAX, 5, 14, "backslash"},
    {RECORD("russian", "note host a \"\\uD800\"\n"), BSHIP_ERROR_ENCODING, 5, 11, "not UTF-8"},
    {RECORD("russian", "note 0 a \"\"\nnote 1 a \"\"\n"), BSHIP_ERROR_REPEATED, 6, 8, "two notes"},
};

START_TEST(a_bad_record_is_refused_with_its_place_and_cause)
{
    bship_game *game = NULL;
    bship_error error = SIZED(bship_error);
    expect_refusal(&refusals[_i], bship_game_read(NULL, TEXT(refusals[_i].text), &game, &error),
                   &error);
    ck_assert(!game);
}
END_TEST

START_TEST(a_record_shares_equal_rules_and_keeps_its_own_otherwise)
{
    const char *record = kept_file(samples[0]);
    const bship_rules *like[] = {new_rules("size=5x4 fleet=3,1"), new_rules("hasbro")};
    for (int i = 0; i < 2; i++) {
        bship_game *game = NULL;
        bship_rules *rules = NULL;
        OK(bship_game_read(like[i], TEXT(record), &game, NULL));
        OK(bship_game_rules(keep_game(game), &rules));
        ck_assert_int_eq(keep_rules(rules) == like[i], i == 0);
        ck_assert_int_eq(bship_rules_cells(rules), 20);
    }
}
END_TEST

START_TEST(a_note_keeps_any_text_and_can_be_replaced_or_removed)
{
    static const char *const values[] = {"", "  both ends ", "\"\\n\\", "a\r\nb\tc\x01\x7f",
                                         "\xef\xbb\xbfморе \xe2\x80\xa8🚢"};
    bship_game *game = new_game(new_rules("russian"), NULL, NULL);
    OK(bship_game_set_note(game, BSHIP_VIEWER_PUBLIC, TEXT("k"), TEXT("before")));
    OK(bship_game_set_note(game, BSHIP_VIEWER_SIDE_0, TEXT("k.2"), TEXT("after")));
    for (int i = 0; i < COUNT_OF(values); i++) {
        OK(bship_game_set_note(game, BSHIP_VIEWER_HOST, TEXT("k.1"), TEXT(values[i])));
        ck_assert_str_eq(note_of(game_loaded(record_text(game, BSHIP_VIEWER_HOST)), "k.1"),
                         values[i]);
    }
    OK(bship_game_set_note(game, BSHIP_VIEWER_HOST, TEXT("k.1"), NULL, 0));
    ck_assert_str_eq(note_of(game, "k.1"), "(none)");
    bship_game *sent = game_loaded(record_text(game, BSHIP_VIEWER_SIDE_0));
    ck_assert_str_eq(note_of(sent, "k"), "before");
    ck_assert_str_eq(note_of(sent, "k.2"), "after");
}
END_TEST

START_TEST(notes_are_read_in_any_order_of_keys)
{
    enum { NOTES = 7001, LONGEST = 32 };
    const char *sorted = NULL;
    for (int step = 1; step < NOTES; step += 1750) {
        char *record = new_memory((size_t)(NOTES + 8) * LONGEST);
        char *at = record + snprintf(record, 128, HEAD("russian"));
        for (int i = 0; i < NOTES; i++)
            at += snprintf(at, LONGEST, "note host %04d \"%d\"\n", i * step % NOTES,
                           i * step % NOTES % 7);
        (void)snprintf(at, LONGEST, TAIL);
        const char *written = record_text(game_loaded(record), BSHIP_VIEWER_HOST);
        sorted = sorted ? sorted : strstr(record, "note ");
        ck_assert(strcmp(strstr(written, "note "), sorted) == 0);
    }
}
END_TEST

START_TEST(a_refused_note_changes_nothing)
{
    bship_game *game = new_game(new_rules("russian"), NULL, NULL);
    char *large = memset(new_memory(BSHIP_MAX_NOTES + 1), 'a', BSHIP_MAX_NOTES);
    OK(bship_game_set_note(game, BSHIP_VIEWER_HOST, TEXT("k"), TEXT("kept")));
    FAILS(bship_game_set_note(game, BSHIP_VIEWER_HOST, TEXT("k"), TEXT(large)), TOO_LARGE);
    FAILS(bship_game_set_note(game, BSHIP_VIEWER_HOST, TEXT("k"), TEXT("\xff")), ENCODING);
    FAILS(bship_game_set_note(game, BSHIP_VIEWER_HOST, TEXT("k"), "a\0b", 3), ENCODING);
    FAILS(bship_game_set_note(game, BSHIP_VIEWER_HOST, TEXT("k k"), TEXT("")), SYNTAX);
    FAILS(bship_game_set_note(game, BSHIP_VIEWER_HOST, TEXT(""), TEXT("")), SYNTAX);
    FAILS(bship_game_set_note(game, 4, TEXT("k"), TEXT("")), RANGE);
    ck_assert_str_eq(note_of(game, "k"), "kept");
}
END_TEST

void add_record_tests(TCase *tests)
{
    tcase_add_test(tests, records_of_version_1_load_and_are_written_back_byte_for_byte);
    tcase_add_test(tests, a_game_saved_at_any_point_loads_as_the_same_game_and_plays_on_alike);
    tcase_add_test(tests, a_record_that_an_editor_has_been_through_loads_the_same);
    tcase_add_loop_test(tests, a_record_that_a_spreadsheet_has_been_through_loads_the_same, 0,
                        COUNT_OF(samples));
    tcase_add_test(tests, every_proper_prefix_of_a_record_is_refused_or_is_the_whole_game);
    tcase_add_test(tests, one_sides_record_holds_nothing_of_the_other_fleet_until_the_end);
    tcase_add_loop_test(tests, a_bad_record_is_refused_with_its_place_and_cause, 0,
                        COUNT_OF(refusals));
    tcase_add_test(tests, a_record_shares_equal_rules_and_keeps_its_own_otherwise);
    tcase_add_test(tests, a_note_keeps_any_text_and_can_be_replaced_or_removed);
    tcase_add_test(tests, notes_are_read_in_any_order_of_keys);
    tcase_add_test(tests, a_refused_note_changes_nothing);
}

/* Two fleets that draw the same replies must look the same to everyone but their owner. */

#include "base/random.h"
#include "safety/digest.h"
#include "safety/suite.h"
#include "support/moves.h"

/* All that side 0, or a spectator, can learn from a game in which side 1 hides its fleet. */
static uint64_t outside_view(const bship_rules *rules, const bship_game *game)
{
    bship_chart *chart = new_chart(rules);
    OK(bship_game_chart(game, 0, chart));
    uint64_t hash = digest_of_chart(chart);
    for (int viewer = BSHIP_VIEWER_SIDE_0; viewer <= BSHIP_VIEWER_PUBLIC; viewer += 2) {
        ck_assert_int_eq(bship_game_fleet(game, viewer, 1, new_fleet(rules)), BSHIP_ERROR_HIDDEN);
        hash = bship_seed_branch(hash, digest_for_viewer(game, viewer));
    }
    return hash;
}

/* Plays so many turns, short of a win. Returns a hash of each aim and of all that was seen. */
static uint64_t play(const bship_rules *rules, bship_game *game, const char *name, int *turns)
{
    bool free_turns = bship_rules_get(rules, BSHIP_RULE_TURN) == BSHIP_TURN_FREE;
    bship_strategy *strategy = new_strategy(rules, name);
    OK(bship_strategy_set(strategy, BSHIP_OPTION_EFFORT, 1));
    uint64_t hash = 0;
    for (int turn = 0;; turn++) {
        move made = strategy_move(game, strategy, 9);
        const int32_t launch[] = {made.launch.weapon, made.launch.cell, made.launch.orientation};
        for (int i = 0; i < COUNT_OF(launch); i++)
            hash = bship_seed_branch(hash, launch[i]);
        for (int i = 0; i < made.call.count; i++)
            hash = bship_seed_branch(hash, made.call.cell[i]);
        if (turn % 8 == 0)
            hash = bship_seed_branch(hash, outside_view(rules, game));
        if (turn == *turns)
            break;
        if (free_turns && turn % 4 == 3)
            made.kind = MOVE_PASS;
        OK(make_move(game, &made));
        if (bship_game_turn(game) == BSHIP_NONE) {
            OK(bship_game_undo(game));
            *turns = turn;
            break;
        }
    }
    return bship_seed_branch(hash, outside_view(rules, game));
}

static bship_game *game_with_secrets(const bship_rules *rules, const bship_fleet *open,
                                     const bship_fleet *hidden, const char *secret)
{
    bship_game *game = new_game(rules, open, hidden);
    OK(bship_game_set_note(game, BSHIP_VIEWER_HOST, TEXT("seed"), TEXT(secret)));
    OK(bship_game_set_note(game, BSHIP_VIEWER_SIDE_1, TEXT(secret), TEXT("salt")));
    return game;
}

/* False if no other fleet was found that draws the same replies. */
static bool compare_with_another_fleet(const variant *played, const char *name, int turns)
{
    const bship_rules *rules = played->rules;
    const bship_fleet *open = fleet_dealt(rules, played->dealer, 1);
    const bship_fleet *hidden = fleet_dealt(rules, played->dealer, 2 + turns);
    bship_game *game = game_with_secrets(rules, open, hidden, "1");
    uint64_t seen = play(rules, game, name, &turns);

    bship_chart *chart = new_chart(rules);
    bship_dealer *dealer;
    OK(bship_game_chart(game, 0, chart));
    bship_status status =
        bship_dealer_new_for_chart(chart, &(bship_limits){sizeof(bship_limits), 0, 3000}, &dealer);
    if (status == BSHIP_ERROR_UNDECIDED)
        return false;
    OK(status);
    const bship_fleet *other = fleet_dealt(rules, keep_dealer(dealer), 3);
    ck_assert(play(rules, game_with_secrets(rules, open, other, "22"), name, &turns) == seen);
    return digest_of_fleet(other) != digest_of_fleet(hidden);
}

START_TEST(fleets_with_the_same_replies_draw_the_same_moves_views_events_and_records)
{
    int compared[BSHIP_REVEAL_SHIP + 1] = {0};
    for (int round = 0; round < 100 + rounds(200); round++) {
        bship_random random = {round};
        variant played =
            round < 4 ? variant_named(bship_preset_name(round)) : random_variant(&random, 12);
        int turns = bship_random_below(&random, 3 * played.cells / 2 + 1);
        trying("%s in round %d: %s", bship_strategy_name(_i), round, played.line);
        compared[played.reveal] +=
            compare_with_another_fleet(&played, bship_strategy_name(_i), turns);
        free_kept();
    }
    for (int reveal = 0; reveal < COUNT_OF(compared); reveal++)
        ck_assert_int_gt(compared[reveal], 0);
}
END_TEST

START_TEST(under_modern_rules_too_only_the_replies_tell_of_ships_and_mines)
{
    int compared[BSHIP_REVEAL_COUNT + 1] = {0};
    int with_mines = 0;
    for (int round = 0; round < 100 + rounds(100); round++, free_kept()) {
        bship_random random = {round};
        variant played = round == 0 ? variant_named("arcade") : random_modern_variant(&random, 9);
        int turns = bship_random_below(&random, played.cells + 1);
        trying("%s in round %d: %s", bship_strategy_name(_i), round, played.line);
        bool differed = compare_with_another_fleet(&played, bship_strategy_name(_i), turns);
        compared[played.reveal] += differed;
        with_mines += differed && played.mines > 0 && played.weapon_count > 0;
    }
    for (int reveal = 0; reveal < COUNT_OF(compared); reveal++)
        ck_assert_int_gt(compared[reveal], 0);
    ck_assert_int_gt(with_mines, 0);
}
END_TEST

START_TEST(a_weapon_does_not_say_more_than_its_kind)
{
    /* Each is launched at B1. The two fleets differ under it; c is a mine. */
    static const char *const pairs[][3] = {
        {"weapons=W:count:###:1", "aac... .....b", "b.a... c.a..."},
        {"weapons=W:any:###:1", "aab... .....c", "..b... aa...c"},
        {"weapons=W:any:###:1", "c..... aa...b", "...... aa.c.b"},
        {"weapons=W:show:###:1", "aac... .....b", "ab.... a....c"},
        {"weapons=W:blast:###:1 reveal=count", "aa.... .c...b", "b.a... c.a..."},
        {"weapons=W:torpedo:1", "..aa.b .....c", "..ac.. ..a..b"},
    };
    bship_settings *settings = new_settings();
    bship_rules *rules;
    OK(bship_settings_read(settings, TEXT("size=6x2 fleet=2,1 mines=1 touch=sides"), NULL));
    OK(bship_settings_read(settings, TEXT(pairs[_i][0]), NULL));
    OK(bship_rules_new(settings, &rules, NULL));
    keep_rules(rules);
    uint64_t seen[2];
    for (int fleet = 0; fleet < 2; fleet++) {
        bship_game *game = new_game(rules, NULL, fleet_drawn(rules, pairs[_i][1 + fleet]));
        OK(bship_game_launch(game, 0, &(bship_launch){sizeof(bship_launch), .cell = 1}));
        seen[fleet] = outside_view(rules, game);
    }
    ck_assert_uint_eq(seen[0], seen[1]);
}
END_TEST

START_TEST(a_reply_does_not_say_more_than_its_rule)
{
    /* The same cells are hit in both fleets of a pair; they differ in what the next rule tells. */
    static const char *const pairs[][3] = {
        {"fleet=3,2,2 touch=sides reveal=hit", "aaa.bb cc", "bb..cc aaa"},
        {"fleet=3,2,2 touch=sides reveal=sunk", "aaa... cc..bb", "ccb... ..b... aaa..."},
        {"fleet=3,2,2 touch=sides reveal=size", "bb.... cc.aaa", "bc.... bc.... aaa..."},
        {"fleet=3,Tug:2,Ark:2 touch=sides reveal=wreck", "bb.... cc.aaa", "cc.... bb.aaa"},
    };
    static const char *const shots[] = {"A1 B1", "A1 C1 B1", "B1 A2 A1", "A1 B1"};
    bship_rules *rules = new_rules(pairs[_i][0]);
    cell_list cells = cells_named(rules, shots[_i]);
    uint64_t seen[2];
    for (int fleet = 0; fleet < 2; fleet++) {
        bship_game *game = new_game(rules, NULL, fleet_drawn(rules, pairs[_i][1 + fleet]));
        for (int i = 0; i < cells.count; i++)
            OK(bship_game_fire(game, 0, cells.cell[i], NULL));
        seen[fleet] = outside_view(rules, game);
    }
    ck_assert_uint_eq(seen[0], seen[1]);
}
END_TEST

void add_secrecy_tests(TCase *tests)
{
    int strategies = 0;
    while (bship_strategy_name(strategies))
        strategies++;
    tcase_add_loop_test(tests,
                        fleets_with_the_same_replies_draw_the_same_moves_views_events_and_records,
                        0, strategies);
    tcase_add_loop_test(tests, under_modern_rules_too_only_the_replies_tell_of_ships_and_mines, 0,
                        strategies);
    tcase_add_loop_test(tests, a_weapon_does_not_say_more_than_its_kind, 0, 6);
    tcase_add_loop_test(tests, a_reply_does_not_say_more_than_its_rule, 0, 4);
}

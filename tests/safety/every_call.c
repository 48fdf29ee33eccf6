#include "safety/every_call.h"

#include "base/random.h"

#include <string.h>

#define RECORD(line, body)                                                                         \
    "battleship record 1\nrules " line "\nviewer 0\nfirst 0\n" body "result playing\nend"

#define SPREADSHEET_RECORD                                                                         \
    "battleship record 1,\nrules fleet=2,1\nviewer 0,\nfirst 0,\nresult playing,\nend,"

static const bship_rules *rules_of_run(const call_run *t)
{
    return t->plan.shared ? t->plan.shared : t->made.rules[0];
}

void remember(call_run *t, uint64_t digest)
{
    t->digest = bship_seed_branch(t->digest, digest);
}

static void call_settings(call_run *t)
{
    remember(t, bship_version() + bship_seed_toss(bship_seed_derive(1, 2, 0, BSHIP_PURPOSE_AIM)));
    remember(t, strlen(bship_status_text(BSHIP_OK)));
    remember(t, strlen(bship_status_reason(BSHIP_OK)));
    const char *english = bship_message_english(TEXT(bship_message_reason(1)));
    NO_ALLOC(bship_message_write(NAME(english), NEED(""), TEXT_OUT));
    STEP(bship_settings_new(NEED(&t->made.settings[0])));
    bship_settings *settings = t->made.settings[0];
    NO_ALLOC(bship_settings_set_allocator(NEED(settings), NEED(counting_allocate),
                                          NEED(counting_release), &t->allocator));
    NO_ALLOC(bship_settings_set(NEED(settings), BSHIP_RULE_ROWS, 7));
    NO_ALLOC(bship_settings_set_labels(NEED(settings), NAME("cyrillic"), &t->error));
    NO_ALLOC(bship_settings_clear_ships(NEED(settings)));
    NO_ALLOC(bship_settings_add_ship(NEED(settings), 2, TEXT("Tug"), &t->error));
    NO_ALLOC(bship_settings_add_picture(NEED(settings), NAME("##/#."), NULL, 0, &t->error));
    call_modern_settings(t, settings);
    NO_ALLOC(bship_settings_set_preset(NEED(settings), NAME(bship_preset_name(0))));
    NO_ALLOC(bship_settings_read(NEED(settings), NAME(t->plan.line), &t->error));
    STEP(bship_rules_new(settings, NEED(&t->made.rules[0]), &t->error));
}

static void call_rules(call_run *t, const bship_rules *rules)
{
    STEP(bship_rules_write(NEED(rules), TEXT_OUT));
    STEP(bship_rules_read(TEXT_IN, NEED(&t->made.rules[1]), &t->error));
    DROP(rules, 1);
    GET(bship_rules_get(NEED(rules), BSHIP_RULE_ROWS), BSHIP_NONE);
    GET(bship_rules_cells(NEED(rules)), 0);
    GET(bship_rules_ships(NEED(rules)), 0);
    GET(bship_rules_ship_size(NEED(rules), 0), 0);
    GET(bship_rules_orientations(NEED(rules), 0), 0);
    GET(bship_rules_cell(NEED(rules), 0, 0), BSHIP_NONE);
    STEP(bship_rules_shape(NEED(rules), 0, 0, NEED(t->cells.cell), NEED(t->reply.wreck), 26));
    STEP(bship_rules_write_ship_name(NEED(rules), 0, TEXT_OUT));
    STEP(bship_rules_write_label(NEED(rules), 0, TEXT_OUT));
    STEP(bship_rules_write_cell(NEED(rules), 0, TEXT_OUT));
    STEP(bship_rules_read_cell(NEED(rules), TEXT_IN, NEED(t->cells.cell), &t->error));
}

static void call_fleet_texts(call_run *t, const bship_fleet *fleet, bship_fleet *into)
{
    for (int format = BSHIP_FORMAT_GRID; format <= BSHIP_FORMAT_LIST; format++) {
        STEP(bship_fleet_write(NEED(fleet), format, TEXT_OUT));
        STEP(bship_fleet_read(NEED(into), TEXT_IN, NULL, &t->error));
        STEP(bship_fleet_read_as(NEED(into), BSHIP_GRAMMAR_STRICT, TEXT_IN, NULL,
                                 &SIZED(bship_remarks), &t->error));
        remember(t, digest_of_fleet(into));
    }
}

/* Leaves fleet 0 legal, and fleet 1 with two strays. */
static void call_fleets(call_run *t, const bship_rules *rules)
{
    static const int32_t corner[] = {0, 1};
    STEP(bship_fleet_new(NEED(rules), NEED(&t->made.fleet[0])));
    bship_fleet *fleet = t->made.fleet[0];
    STEP(bship_fleet_place(NEED(fleet), 0, 0, 0, 0));
    STEP(bship_fleet_turn(NEED(fleet), 0));
    if (t->plan.modern)
        STEP(bship_fleet_turn_to_fit(NEED(fleet), 0));
    STEP(bship_fleet_position(NEED(fleet), 0, NULL, NULL, NULL));
    STEP(bship_fleet_probe(NEED(fleet), 1, 0, 0, 0, NEED(t->cells.cell)));
    STEP(bship_fleet_berths(NEED(fleet), 1, 0, CELLS_OUT));
    STEP(bship_fleet_view(NEED(fleet), VIEW_OUT));
    STEP(bship_fleet_reset(NEED(fleet)));
    STEP(bship_dealer_new(NEED(rules), &t->limits, NEED(&t->made.dealer[0])));
    GET(bship_dealer_is_exact(NEED(t->made.dealer[0])), 0);
    NO_ALLOC(bship_dealer_deal(NEED(t->made.dealer[0]), 1, NEED(fleet)));
    STEP(bship_fleet_lift(NEED(fleet), 0));
    STEP(bship_dealer_new_for_fleet(NEED(fleet), &t->limits, NEED(&t->made.dealer[1])));
    DROP(dealer, 1);
    STEP(bship_fleet_fill(NEED(fleet), 2));
    STEP(bship_fleet_check(NEED(fleet)));

    STEP(bship_fleet_copy(NEED(fleet), NEED(&t->made.fleet[1])));
    call_fleet_texts(t, fleet, t->made.fleet[1]);
    for (int size = 1; size <= 2; size++)
        STEP(bship_fleet_draw(NEED(t->made.fleet[1]), BSHIP_NONE, NEED(corner), size));
    call_fleet_texts(t, t->made.fleet[1], fleet);
    DROP(fleet, 0);
    STEP(bship_fleet_copy(NEED(t->made.fleet[1]), NEED(&t->made.fleet[0])));
    NO_ALLOC(bship_dealer_deal(NEED(t->made.dealer[0]), 3, NEED(t->made.fleet[0])));
}

static void call_legality(call_run *t)
{
    bship_violation violation = SIZED(bship_violation);
    STEP(bship_legality_new(NEED(t->made.fleet[0]), NEED(&t->made.legality[0])));
    STEP(bship_legality_new(NEED(t->made.fleet[1]), NEED(&t->made.legality[1])));
    const bship_legality *legality = t->made.legality[1];
    GET(bship_legality_violations(NEED(legality)), 0);
    STEP(bship_legality_violation(NEED(legality), 0, NEED(&violation)));
    STEP(bship_legality_cells(NEED(legality), 0, CELLS_OUT));
    STEP(bship_legality_write(NEED(legality), 0, TEXT_OUT));
}

static bship_status aim_at_first_unknown(void *user, const bship_chart *chart, uint64_t seed,
                                         int32_t *cells, int32_t count)
{
    (void)seed;
    call_run *t = user;
    bship_status status = bship_chart_view(chart, t->seen.states, NULL, BSHIP_MAX_CELLS);
    for (int cell = 0, found = 0; found < count; cell++)
        if (t->seen.states[cell] == BSHIP_CELL_UNKNOWN || t->seen.states[cell] >= BSHIP_CELL_SEEN)
            cells[found++] = cell;
    return status;
}

/* Fires until two ships are left, so that the chart holds wrecks and the odds have work to do. */
static void call_shots(call_run *t, const bship_rules *rules, bship_board *board,
                       bship_chart *chart)
{
    int salvo = bship_rules_get(rules, BSHIP_RULE_TURN) == BSHIP_TURN_SALVO ? 2 : 1;
    for (int turn = 0; turn < t->plan.turns && bship_board_afloat(board) > 2; turn++) {
        DROP(strategy, 0);
        STEP(bship_strategy_new(NEED(rules), NAME(bship_strategy_name(4 - turn % 5)),
                                NEED(&t->made.strategy[0])));
        t->cells.count = salvo;
        NO_ALLOC(bship_strategy_aim(NEED(t->made.strategy[0]), NEED(chart), 4, CELLS_IN));
        NO_ALLOC(bship_board_call_salvo(NEED(board), CELLS_IN));
        NO_ALLOC(bship_chart_call_salvo(NEED(chart), CELLS_IN));
        for (int i = 0; i < salvo; i++) {
            NO_ALLOC(bship_board_fire(NEED(board), t->cells.cell[i], NEED(&t->reply)));
            NO_ALLOC(bship_chart_record(NEED(chart), NEED(&t->reply)));
        }
    }
}

/* Leaves chart 0 in the middle of a game, and chart 1 empty. */
static void call_boards_and_charts(call_run *t, const bship_rules *rules)
{
    STEP(bship_board_new(NEED(t->made.fleet[0]), NEED(&t->made.board[0])));
    STEP(bship_chart_new(NEED(rules), NEED(&t->made.chart[0])));
    bship_board *board = t->made.board[0];
    bship_chart *chart = t->made.chart[0];
    if (t->plan.modern)
        call_launches(t, rules, board, chart);
    call_shots(t, rules, board, chart);
    STEP(bship_board_copy(NEED(board), NEED(&t->made.board[1])));
    NO_ALLOC(bship_board_reset(NEED(board), NEED(t->made.fleet[0])));
    GET(bship_board_afloat(NEED(board)), 0);
    STEP(bship_board_view(NEED(board), VIEW_OUT));

    GET(bship_chart_shots(NEED(chart)), 0);
    GET(bship_chart_replies(NEED(chart)), 0);
    GET(bship_chart_afloat(NEED(chart)), 0);
    GET(bship_chart_is_sunk(NEED(chart), 0), 0);
    GET(bship_chart_is_identified(NEED(chart), 0), 0);
    STEP(bship_chart_reply(NEED(chart), 0, NEED(&t->reply)));
    STEP(bship_chart_view(NEED(chart), VIEW_OUT));
    STEP(bship_chart_rules(NEED(chart), NEED(&t->made.rules[1])));
    DROP(rules, 1);
    STEP(bship_chart_copy(NEED(chart), NEED(&t->made.chart[1])));
    STEP(bship_chart_reset(NEED(t->made.chart[1])));
    STEP(bship_chart_write(NEED(chart), BSHIP_FORMAT_LIST, TEXT_OUT));
    STEP(bship_chart_read(NEED(t->made.chart[1]), TEXT_IN, &t->error));
    STEP(bship_chart_read_as(NEED(t->made.chart[1]), BSHIP_GRAMMAR_STRICT, TEXT_IN,
                             &SIZED(bship_remarks), &t->error));
    if (bship_rules_get(rules, BSHIP_RULE_TOUCH) != BSHIP_TOUCH_SIDES && !t->plan.modern) {
        STEP(bship_chart_write(NEED(chart), BSHIP_FORMAT_GRID, TEXT_OUT));
        STEP(bship_chart_read(NEED(t->made.chart[1]), TEXT_IN, &t->error));
    }
    remember(t, digest_of_chart(t->made.chart[1]));
    STEP(bship_chart_reset(NEED(t->made.chart[1])));
}

static void call_odds(call_run *t)
{
    for (int i = 0; i < 2; i++) {
        const bship_chart *chart = t->made.chart[i];
        STEP(bship_chart_check(NEED(chart), &t->limits, &t->error));
        STEP(bship_odds_new(NEED(chart), &t->limits, 5, NEED(&t->made.odds[i]), &t->error));
    }
    STEP(bship_dealer_new_for_chart(NEED(t->made.chart[0]), &t->limits, NEED(&t->made.dealer[1])));
    if (t->plan.modern)
        call_layouts(t, t->made.chart[0]);
    const bship_odds *odds = t->made.odds[0];
    GET(bship_odds_is_exact(NEED(odds)), 0);
    GET(bship_odds_layouts(NEED(odds)), 0);
    GET(bship_odds_layouts_error(NEED(odds)), 0);
    GET(bship_odds_cells_error(NEED(odds)), 0);
    GET(bship_odds_certainty(NEED(odds), 0), 0);
    GET(bship_odds_best(NEED(odds)), BSHIP_NONE);
    STEP(bship_odds_write_count(NEED(odds), BSHIP_NONE, TEXT_OUT));
    STEP(bship_odds_view(NEED(odds), BSHIP_NONE, NEED(t->odds), BSHIP_MAX_CELLS));
}

static void call_false_chart(call_run *t, const bship_rules *rules)
{
    bship_chart *chart = t->made.chart[1];
    bship_odds *odds;
    bship_dealer *dealer;
    bool blind = bship_rules_get(rules, BSHIP_RULE_REVEAL) == BSHIP_REVEAL_COUNT;
    t->reply = (bship_reply){sizeof t->reply, .kind = blind ? BSHIP_REPLY_BLIND : BSHIP_REPLY_MISS};
    for (; t->reply.cell < bship_rules_cells(rules) - 1; t->reply.cell++)
        OK(bship_chart_record(chart, &t->reply));
    REFUSED(bship_chart_check(chart, &t->limits, &t->error), IMPOSSIBLE);
    REFUSED(bship_odds_new(chart, &t->limits, 0, &odds, &t->error), IMPOSSIBLE);
    REFUSED(bship_dealer_new_for_chart(chart, &t->limits, &dealer), IMPOSSIBLE);
}

/* Leaves strategy 0 a master that has learned something, and strategy 1 a plug-in. */
static void call_strategies(call_run *t, const bship_rules *rules)
{
    static const bship_plugin plugin = {sizeof plugin, aim_at_first_unknown, .arm = arm_in_order};
    DROP(strategy, 0);
    STEP(bship_strategy_new(NEED(rules), NAME("master"), NEED(&t->made.strategy[0])));
    STEP(bship_strategy_new_plugin(NEED(rules), NEED(&plugin), t, NEED(&t->made.strategy[1])));
    bship_strategy *master = t->made.strategy[0];
    const bship_chart *chart = t->made.chart[0];
    STEP(bship_strategy_set(NEED(master), BSHIP_OPTION_EFFORT, t->plan.work ? 2 : 100));
    for (int i = 0; i < 2; i++) {
        STEP(bship_strategy_place(NEED(t->made.strategy[i]), 6, NEED(t->made.fleet[0])));
        STEP(bship_strategy_learn(NEED(master), NEED(chart), NEED(chart), t->made.fleet[0]));
    }
    STEP(bship_strategy_write(NEED(master), TEXT_OUT));
    STEP(bship_strategy_forget(NEED(master)));
    STEP(bship_strategy_read(NEED(master), TEXT_IN, &t->error));
    STEP(bship_strategy_aim(NEED(master), NEED(chart), 7, NEED(t->cells.cell), 1));
    remember(t, t->cells.cell[0]);
    STEP(bship_strategy_arm(NEED(master), NEED(chart), 7, NEED(&t->launch)));
    remember(t, t->launch.weapon);
}

static void call_salvo(call_run *t, bship_game *peer, bship_game *host, int side)
{
    STEP(bship_game_aim(NEED(host), NEED(t->made.strategy[side]), 8, CELLS_OUT));
    NO_ALLOC(bship_game_fire_salvo(NEED(host), side, CELLS_IN));
    if (t->cells.count == 1)
        NO_ALLOC(bship_game_fire(NEED(peer), side, t->cells.cell[0], NULL));
    else
        NO_ALLOC(bship_game_fire_salvo(NEED(peer), side, CELLS_IN));
}

/* Game 0 knows only the fleet of side 0, and game 1 both. */
static void call_turn(call_run *t, bship_game *peer, bship_game *host)
{
    int side = bship_game_turn(host);
    int index = bship_game_events(host);
    STEP(bship_game_arm(NEED(host), NEED(t->made.strategy[side]), 8, NEED(&t->launch)));
    if (t->launch.weapon == BSHIP_NONE) {
        call_salvo(t, peer, host, side);
    } else {
        STEP(bship_game_launch(NEED(host), side, NEED(&t->launch)));
        STEP(bship_game_launch(NEED(peer), side, NEED(&t->launch)));
        index++;
    }
    for (; bship_game_pending(peer) != BSHIP_NONE; index++) {
        NO_ALLOC(bship_game_reply(NEED(host), index, NEED(&t->reply)));
        NO_ALLOC(bship_game_answer(NEED(peer), &t->reply));
    }
}

static void call_game_queries(call_run *t, const bship_game *game)
{
    bship_event event = SIZED(bship_event);
    GET(bship_game_turn(NEED(game)), BSHIP_NONE);
    GET(bship_game_shots_due(NEED(game)), 0);
    GET(bship_game_pending(NEED(game)), BSHIP_NONE);
    GET(bship_game_outcome(NEED(game)), 0);
    GET(bship_game_winner(NEED(game)), BSHIP_NONE);
    GET(bship_game_shots(NEED(game), 0), 0);
    GET(bship_game_afloat(NEED(game), 0), 0);
    GET(bship_game_events(NEED(game)), 0);
    NO_ALLOC(bship_game_event(NEED(game), 0, NEED(&event)));
    NO_ALLOC(bship_game_marks(NEED(game), 0, CELLS_OUT));
    NO_ALLOC(bship_game_view(NEED(game), BSHIP_VIEWER_HOST, 0, VIEW_OUT));
    if (t->plan.modern)
        STEP(bship_game_chart(NEED(game), 1, NEED(t->made.chart[1])));
    else
        NO_ALLOC(bship_game_chart(NEED(game), 1, NEED(t->made.chart[1])));
    STEP(bship_game_rules(NEED(game), NEED(&t->made.rules[1])));
}

static void call_games(call_run *t, const bship_rules *rules)
{
    const bship_fleet *fleet = t->made.fleet[0];
    STEP(bship_game_new(NEED(rules), fleet, NULL, 0, NEED(&t->made.game[0])));
    STEP(bship_game_copy(NEED(t->made.game[0]), NEED(&t->made.game[1])));
    bship_game *peer = t->made.game[0];
    bship_game *host = t->made.game[1];
    NO_ALLOC(bship_game_reset(NEED(host), fleet, fleet, 0));
    for (int turn = 0; turn < t->plan.turns && bship_game_turn(host) != BSHIP_NONE; turn++)
        call_turn(t, peer, host);
    NO_ALLOC(bship_game_undo(NEED(peer)));
    call_game_queries(t, host);
}

/* Gives game 0 all that lies outside a game's own block: notes, a stray and a long log. */
static void call_records(call_run *t, const bship_rules *rules)
{
    bship_game *peer = t->made.game[0];
    STEP(bship_game_set_note(NEED(peer), BSHIP_VIEWER_HOST, NAME("seed"), TEXT("42")));
    STEP(bship_game_set_note(NEED(peer), BSHIP_VIEWER_PUBLIC, NAME("title"), TEXT("A\nmatch")));
    STEP(bship_game_set_note(NEED(peer), BSHIP_VIEWER_HOST, NAME("seed"), NULL, 0));
    STEP(bship_game_write_note(NEED(peer), NAME("title"), TEXT_OUT));
    STEP(bship_game_show_fleet(NEED(peer), 1, NEED(t->made.fleet[1])));
    STEP(bship_game_fleet(NEED(peer), BSHIP_VIEWER_HOST, 1, NEED(t->made.fleet[1])));
    bool echoes = bship_rules_get(rules, BSHIP_RULE_REPEAT) == BSHIP_REPEAT_ECHO;
    while (echoes && bship_game_events(peer) <= 2 * bship_rules_cells(rules)) {
        STEP(bship_game_fire(peer, bship_game_turn(peer), 0, NULL));
        t->reply = (bship_reply){sizeof t->reply, .kind = BSHIP_REPLY_HIT};
        if (bship_game_pending(peer) != BSHIP_NONE)
            STEP(bship_game_answer(peer, &t->reply));
    }
    STEP(bship_game_end(NEED(peer), BSHIP_OUTCOME_FORFEIT, 1));
    STEP(bship_game_write(NEED(peer), BSHIP_VIEWER_HOST, TEXT_OUT));
    bship_game *copy;
    STEP(bship_game_copy(peer, &copy));
    remember(t, digest_of_game(copy));
    bship_game_free(copy);
    DROP(game, 0);
    STEP(bship_game_read(rules, TEXT_IN, NEED(&t->made.game[0]), &t->error));

    bship_rules *other;
    OK(counted_rules(&t->allocator, TEXT("size=1x1 fleet=1"), &other, NULL));
    STEP(bship_game_read_as(other, BSHIP_GRAMMAR_STRICT, t->text, t->length, &copy,
                            &SIZED(bship_remarks), &t->error));
    bship_rules_free(other);
    bship_game_free(copy);
    STEP(bship_game_read(rules, TEXT(SPREADSHEET_RECORD), &copy, &t->error));
    bship_game_free(copy);
}

static void call_audits_and_reviews(call_run *t)
{
    bship_finding finding = SIZED(bship_finding);
    bship_grade grade = SIZED(bship_grade);
    bship_game *replay = NULL;
    STEP(bship_audit_new(NEED(t->made.game[0]), NULL, &t->limits, NEED(&t->made.audit[0])));
    STEP(bship_audit_new(t->made.game[0], t->made.game[1], &t->limits, &t->made.audit[1]));
    const bship_audit *audit = t->made.audit[0];
    GET(bship_audit_findings(NEED(audit)), 0);
    STEP(bship_audit_finding(NEED(audit), 0, NEED(&finding), &t->reply));
    STEP(bship_audit_write(NEED(audit), 0, TEXT_OUT));
    STEP(bship_audit_replay(NEED(audit), NEED(&replay)));
    bship_game_free(replay);

    STEP(bship_review_new(NEED(t->made.game[1]), 0, &t->limits, NEED(&t->made.review[0]),
                          &t->error));
    GET(bship_review_grades(NEED(t->made.review[0])), 0);
    STEP(bship_review_grade(NEED(t->made.review[0]), 0, NEED(&grade)));
}

/* Wording a fault takes stack too, on top of the deepest frames of a reader. */
static void call_bad_texts(call_run *t, const bship_rules *rules)
{
    bship_game *game;
    bship_rules *other;
    REFUSED(bship_rules_read(TEXT("fleet=Tug:#.#"), &other, &t->error), SYNTAX);
    REFUSED(bship_rules_read(TEXT("shape=bent size=2x2 fleet=5"), &other, &t->error), DOES_NOT_FIT);
    REFUSED(bship_fleet_read(t->made.fleet[1], TEXT("A1\nA1\nA1-Я1"), NULL, &t->error), ALPHABET);
    REFUSED(bship_fleet_read(t->made.fleet[1], TEXT("#..\n#"), NULL, &t->error), SYNTAX);
    REFUSED(bship_chart_read(t->made.chart[1], TEXT("scan A1 0\nA99 hit"), &t->error), OFF_BOARD);
    REFUSED(bship_strategy_read(t->made.strategy[0], TEXT("habits"), &t->error), SYNTAX);
    REFUSED(bship_game_read(rules, TEXT(RECORD("fleet=#.#", "")), &game, &t->error), SYNTAX);
    REFUSED(bship_game_read(rules,
                            TEXT(RECORD("shape=bent", "note 0 a \"\"\nfleet 0\nship A1 B2\n"
                                                      "shot 0 A1 hit\nshot 0 A1 hit\n")),
                            &game, &t->error),
            REPEATED);
}

/* The games that a failed run had finished have taught their lessons, so these learn nothing. */
static void call_arena(call_run *t, const bship_rules *rules)
{
    const bship_schedule schedule = {sizeof schedule, .games = 1};
    bship_result result = SIZED(bship_result);
    bship_strategy *expert;
    STEP(bship_strategy_new(rules, TEXT("expert"), &expert));
    STEP(bship_arena_shoot(NEED(expert), NULL, NULL, 0, NEED(&schedule), NEED(&result)));
    remember(t, result.shots[0]);
    STEP(bship_arena_duel(NEED(expert), NEED(t->made.strategy[1]), NEED(&schedule), NEED(&result)));
    remember(t, result.shots[0]);
    bship_strategy_free(expert);
}

void make_every_call(call_run *t)
{
    t->limits = (bship_limits){sizeof t->limits, .work = t->plan.work};
    t->reply = SIZED(bship_reply);
    t->launch = SIZED(bship_launch);
    call_settings(t);
    const bship_rules *rules = rules_of_run(t);
    call_rules(t, rules);
    call_fleets(t, rules);
    call_legality(t);
    call_boards_and_charts(t, rules);
    call_odds(t);
    call_false_chart(t, rules);
    call_strategies(t, rules);
    if (t->plan.modern)
        call_uneven_game(t, rules);
    call_games(t, rules);
    call_records(t, rules);
    call_audits_and_reviews(t);
    call_bad_texts(t, rules);
    call_arena(t, rules);
    remember(t, digest_of_handles(&t->made));
}

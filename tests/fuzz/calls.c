/*
 * Any sequence of calls with any arguments: false replies, handles of other rules, NULLs, buffers
 * that are too small, and allocations that fail. A call that fails must leave its handle as it was.
 */

#include "fuzz/fuzz.h"

#include <stdlib.h>

static const uint8_t *tape, *tape_end;
static handle_set is;
static counting_allocator allocator;

static int pick(int choices)
{
    return tape < tape_end ? *tape++ % choices : 0;
}

/* Mostly below `usual`; sometimes at or past an edge. */
static int32_t number(int usual)
{
    static const int32_t odd[] = {-1, -2, 26, 27, 64, 99, 100, -100, 676, INT32_MAX, INT32_MIN};
    int byte = pick(256);
    return byte < 256 - COUNT_OF(odd) ? byte % usual : odd[255 - byte];
}

static int32_t any_cell(void)
{
    return number(bship_rules_cells(is.rules[0]) + 1);
}

/* The block is no larger than it is said to be, so that the sanitizer sees any overrun. */
static void *room(int count, size_t size)
{
    static void *blocks[4];
    static unsigned next;
    void **block = &blocks[next++ % COUNT_OF(blocks)];
    free(*block);
    return *block = malloc(count > 0 ? count * size : 1);
}

static int32_t *any_cells(int count)
{
    int32_t *cells = room(count, sizeof *cells);
    for (int i = 0; i < count; i++)
        cells[i] = any_cell();
    return cells;
}

static bship_reply any_reply(int cell)
{
    bship_reply reply = {sizeof reply, cell,      number(pick(2) ? 4 : 10),
                         number(4),    number(5), number(5)};
    reply.count = number(3);
    reply.wreck[0] = cell;
    for (int i = 1; i < reply.wreck_count && i < COUNT_OF(reply.wreck); i++)
        reply.wreck[i] = any_cell();
    return reply;
}

static const bship_launch *any_launch(void)
{
    static bship_launch launch;
    launch = (bship_launch){sizeof launch, number(5), any_cell(), number(4)};
    return &launch;
}

/* One call in eight has an allocation refused. */
static void tempt_fate(void)
{
    int byte = pick(256);
    allocator.refused = byte < 224 ? 0 : allocator.requests + byte - 223;
}

static bship_status judge(bship_status status)
{
    bool out_of_memory = allocator.refused > 0 && allocator.requests >= allocator.refused;
    allocator.refused = 0;
    ENSURE(out_of_memory == (status == BSHIP_ERROR_MEMORY));
    ENSURE(status >= BSHIP_OK && status <= BSHIP_ERROR_SPENT);
    return status;
}

#define ANY(type) is.type[pick(2)]

/* `call` changes `it`, a handle of that type. */
#define CHANGE(type, call)                                                                         \
    do {                                                                                           \
        bship_##type *it = ANY(type);                                                              \
        uint64_t before = digest_of_##type(it);                                                    \
        tempt_fate();                                                                              \
        ENSURE(judge(call) == BSHIP_OK || digest_of_##type(it) == before);                         \
    } while (0)

/* `call` sets `made`, which then takes the place of another handle of that type. */
#define MAKE(type, call)                                                                           \
    do {                                                                                           \
        bship_##type *made = NULL;                                                                 \
        tempt_fate();                                                                              \
        ENSURE((judge(call) == BSHIP_OK) == (made != NULL));                                       \
        bship_##type **slot = made ? &ANY(type) : &made;                                           \
        bship_##type##_free(*slot);                                                                \
        *slot = made;                                                                              \
    } while (0)

/* Fills a fleet at the default limits only where that is quick. */
static bool deals_quickly(const bship_fleet *fleet)
{
    bship_dealer *dealer = NULL;
    bship_status status = bship_dealer_new_for_fleet(fleet, &brief_search, &dealer);
    bool quick = status ? status != BSHIP_ERROR_UNDECIDED : bship_dealer_is_exact(dealer);
    bship_dealer_free(dealer);
    return quick;
}

static void call_on_rules(void)
{
    static const char *const pictures[] = {"#", "##/#.", "###/.#.", "##/##", "###", "#.#"};
    int count = pick(5);
    switch (pick(8)) {
    case 0:
        CHANGE(settings, bship_settings_set(it, number(13), number(13)));
        break;
    case 1:
        CHANGE(settings, bship_settings_add_ship(it, number(6), "Tug", pick(4), NULL));
        break;
    case 2:
        CHANGE(settings, bship_settings_add_picture(it, TEXT(pictures[pick(COUNT_OF(pictures))]),
                                                    NULL, 0, NULL));
        break;
    case 3:
        CHANGE(settings,
               pick(2) ? bship_settings_clear_ships(it) : bship_settings_clear_weapons(it));
        break;
    case 4:
        CHANGE(settings,
               pick(2) ? bship_settings_add_land(it, number(5), number(5), number(3), number(3))
                       : bship_settings_set_guns(it, any_cells(count), count));
        break;
    case 5:
        CHANGE(settings, bship_settings_add_weapon(it, "Darts", count, number(6),
                                                   TEXT(pick(4) ? pictures[count + 1] : NULL),
                                                   number(4), NULL));
        break;
    default:
        MAKE(rules, bship_rules_new(is.settings[0], &made, NULL));
    }
}

static void call_on_fleets(void)
{
    int count = pick(6);
    switch (pick(10)) {
    case 0:
        MAKE(fleet,
             pick(2) ? bship_fleet_new(ANY(rules), &made) : bship_fleet_copy(ANY(fleet), &made));
        break;
    case 1:
        CHANGE(fleet, bship_fleet_place(it, number(5), number(4), number(6), number(6)));
        break;
    case 2:
        CHANGE(fleet, bship_fleet_draw(it, number(5), any_cells(count), count));
        break;
    case 3:
        CHANGE(fleet, pick(2)   ? bship_fleet_lift(it, number(8))
                      : pick(2) ? bship_fleet_turn(it, number(5))
                                : bship_fleet_turn_to_fit(it, number(7)));
        break;
    case 4:
        bship_fleet_probe(ANY(fleet), number(5), number(4), number(6), number(6), any_cells(1));
        bship_fleet_berths(ANY(fleet), number(5), number(4), any_cells(count), count, NULL);
        break;
    case 5:
        if (deals_quickly(is.fleet[0]) && deals_quickly(is.fleet[1]))
            CHANGE(fleet, bship_fleet_fill(it, pick(256)));
        break;
    case 6:
        MAKE(legality, bship_legality_new(ANY(fleet), &made));
        digest_of_kind(&is, KIND_legality);
        break;
    case 7:
        MAKE(dealer, bship_dealer_new_for_fleet(ANY(fleet), &brief_search, &made));
        break;
    default:
        CHANGE(fleet, bship_dealer_deal(ANY(dealer), pick(256), it));
    }
}

static bool could_draw(int state, int kind)
{
    return state == BSHIP_CELL_LIVE_MINE ? kind == BSHIP_REPLY_MINE
           : state == BSHIP_CELL_INTACT  ? kind != BSHIP_REPLY_MISS && kind != BSHIP_REPLY_MINE
                                         : kind == BSHIP_REPLY_MISS || kind == BSHIP_REPLY_BLIND;
}

/* The searches may differ in what they can decide, but never in what they decide. */
static void search_chart(const bship_chart *chart)
{
    handle_set found = {0};
    bship_chart_rules(chart, &found.rules[0]);
    bship_fleet_new(found.rules[0], &found.fleet[0]);
    int32_t count = 0;
    bship_status listed = bship_chart_layouts(chart, &brief_search, found.fleet, 1, &count);
    const bship_status verdicts[] = {
        listed || count > 0 ? listed : BSHIP_ERROR_IMPOSSIBLE,
        bship_chart_check(chart, &brief_search, NULL),
        bship_odds_new(chart, &brief_search, 0, &found.odds[0], NULL),
        bship_dealer_new_for_chart(chart, &brief_search, &found.dealer[0])};
    for (int i = 0; i < COUNT_OF(verdicts); i++)
        for (int j = 0; j < i; j++)
            ENSURE(verdicts[i] == BSHIP_ERROR_UNDECIDED || verdicts[j] == BSHIP_ERROR_UNDECIDED ||
                   !verdicts[i] == !verdicts[j]);

    if (bship_dealer_deal(found.dealer[0], pick(256), found.fleet[0]) == BSHIP_OK) {
        uint8_t states[BSHIP_MAX_CELLS];
        int32_t at[3];
        /* Moving a ship to where it is has the fleet judged afresh. */
        ENSURE(!bship_fleet_position(found.fleet[0], 0, &at[0], &at[1], &at[2]));
        ENSURE(!bship_fleet_place(found.fleet[0], 0, at[0], at[1], at[2]));
        ENSURE(!bship_fleet_check(found.fleet[0]));
        ENSURE(!bship_fleet_view(found.fleet[0], states, NULL, BSHIP_MAX_CELLS));
        bship_reply reply = {sizeof reply};
        for (int i = 0; bship_chart_reply(chart, i, &reply) == BSHIP_OK; i++)
            ENSURE(could_draw(states[reply.cell], reply.kind));
        for (int cell = 0; cell < bship_rules_cells(found.rules[0]); cell++)
            ENSURE(bship_odds_certainty(found.odds[0], cell) !=
                   (states[cell] == BSHIP_CELL_INTACT ? BSHIP_CERTAIN_WATER : BSHIP_CERTAIN_SHIP));
    }
    free_handles(&found);
}

static int32_t cell_due(int32_t pending)
{
    return pending != BSHIP_NONE && pick(4) ? pending : any_cell();
}

static void call_on_charts(void)
{
    int count = pick(5);
    bship_reply reply = {sizeof reply};
    switch (pick(12)) {
    case 0:
        MAKE(chart,
             pick(2) ? bship_chart_new(ANY(rules), &made) : bship_chart_copy(ANY(chart), &made));
        break;
    case 1:
        MAKE(board,
             pick(2) ? bship_board_new(ANY(fleet), &made) : bship_board_copy(ANY(board), &made));
        break;
    case 2:
        CHANGE(board, pick(2) ? bship_board_reset(it, ANY(fleet))
                              : bship_board_call_salvo(it, any_cells(count), count));
        break;
    case 3:
        CHANGE(chart, bship_chart_call_salvo(it, any_cells(count), count));
        break;
    case 4:
        search_chart(ANY(chart));
        break;
    case 5:
        MAKE(odds, bship_odds_new(ANY(chart), &brief_search, 0, &made, NULL));
        digest_of_kind(&is, KIND_odds);
        break;
    case 6:
        ensure_chart_survives(ANY(chart));
        break;
    case 7:
    case 8:
        CHANGE(board, bship_board_fire(it, cell_due(bship_board_pending(it)), &reply));
        CHANGE(chart, bship_chart_record(it, &reply));
        break;
    default:
        reply = any_reply(cell_due(bship_chart_pending(ANY(chart))));
        CHANGE(chart, bship_chart_record(it, &reply));
    }
}

static void call_on_weapons_and_clues(void)
{
    int count = pick(5);
    int32_t found[3];
    const bship_launch *launch = any_launch();
    switch (pick(4)) {
    case 0:
        CHANGE(board, bship_board_launch(it, launch));
        CHANGE(chart, bship_chart_launch(it, launch));
        break;
    case 1:
        CHANGE(chart, bship_chart_add_clue(it, any_cells(count), count, number(3), number(4)));
        break;
    case 2:
        bship_chart_preview(ANY(chart), launch, room(count, sizeof(int32_t)), count, NULL);
        bship_chart_clue(ANY(chart), number(3), room(count, sizeof(int32_t)), count, NULL,
                         &found[0], &found[1]);
        bship_chart_wreck_position(ANY(chart), number(7), &found[0], &found[1], &found[2]);
        break;
    default:
        tempt_fate();
        ENSURE(judge(bship_strategy_arm(ANY(strategy), ANY(chart), pick(256),
                                        &(bship_launch){0})) != BSHIP_ERROR_STRATEGY);
    }
}

static void call_on_strategies(void)
{
    int count = pick(5);
    switch (pick(6)) {
    case 0:
        MAKE(strategy, bship_strategy_new(ANY(rules), TEXT(bship_strategy_name(pick(7))), &made));
        for (int i = 0; i < 2; i++)
            bship_strategy_set(is.strategy[i], BSHIP_OPTION_EFFORT, 1);
        break;
    case 1:
        CHANGE(strategy, bship_strategy_set(it, BSHIP_OPTION_SKILL, number(101)));
        break;
    case 2:
        CHANGE(strategy,
               bship_strategy_learn(it, ANY(chart), ANY(chart), pick(2) ? ANY(fleet) : NULL));
        break;
    case 3:
        if (bship_fleet_check(is.fleet[0]) == BSHIP_OK)
            bship_strategy_place(ANY(strategy), pick(256), is.fleet[0]);
        break;
    default:
        tempt_fate();
        /* Whatever the replies were, a built-in strategy has a legal move. */
        ENSURE(judge(bship_strategy_aim(ANY(strategy), ANY(chart), pick(256),
                                        room(count, sizeof(int32_t)), count)) !=
               BSHIP_ERROR_STRATEGY);
    }
}

static bship_status fire_what_is_due(bship_game *game)
{
    int count = bship_game_shots_due(game);
    return bship_game_fire_salvo(game, bship_game_turn(game), any_cells(count), count);
}

static bship_status answer_what_is_due(bship_game *game)
{
    bship_reply reply = any_reply(bship_game_pending(game));
    return bship_game_answer(game, pick(8) ? &reply : NULL);
}

static void play_on(void)
{
    switch (pick(10)) {
    case 0:
        CHANGE(game, bship_game_undo(it));
        break;
    case 1:
        CHANGE(game, bship_game_fire(it, number(2), any_cell(), NULL));
        break;
    case 2:
        CHANGE(game, bship_game_launch(it, number(2), any_launch()));
        break;
    case 3:
        CHANGE(game, bship_game_pass(it, number(2)));
        break;
    default:
        CHANGE(game, bship_game_pending(it) == BSHIP_NONE ? fire_what_is_due(it)
                                                          : answer_what_is_due(it));
    }
}

static const bship_fleet *any_fleet_or_none(void)
{
    return pick(2) ? ANY(fleet) : NULL;
}

static void call_on_games(void)
{
    int count = pick(40);
    switch (pick(11)) {
    case 0:
        MAKE(game, bship_game_new_uneven(ANY(rules), ANY(rules), any_fleet_or_none(),
                                         any_fleet_or_none(), number(2), &made));
        break;
    case 1:
        MAKE(game, bship_game_copy(ANY(game), &made));
        break;
    case 2:
        CHANGE(game, pick(2) ? bship_game_end(it, number(5), number(2))
                             : bship_game_reset(it, any_fleet_or_none(), NULL, number(2)));
        break;
    case 3:
        CHANGE(game, bship_game_show_fleet(it, number(2), ANY(fleet)));
        break;
    case 4:
        CHANGE(fleet, bship_game_fleet(ANY(game), number(4), number(2), it));
        CHANGE(chart, bship_game_chart(ANY(game), number(2), it));
        break;
    case 5:
        count = count < tape_end - tape ? count : 0;
        CHANGE(game, bship_game_set_note(it, number(4), "k.y ", pick(5),
                                         count ? (const char *)tape_end - count : NULL, count));
        break;
    case 6:
        bship_game_view(ANY(game), number(4), number(2), room(count, 1), room(count, 1), count);
        bship_game_marks(ANY(game), number(40), room(count, sizeof(int32_t)), count, NULL);
        bship_game_write(ANY(game), number(4), room(8 * count, 1), (size_t)8 * count, NULL);
        break;
    case 7:
        MAKE(audit, bship_audit_new(ANY(game), pick(2) ? ANY(game) : NULL, &brief_search, &made));
        digest_of_kind(&is, KIND_audit);
        break;
    case 8:
        MAKE(review, bship_review_new(ANY(game), number(2), &brief_search, &made, NULL));
        digest_of_kind(&is, KIND_review);
        break;
    case 9:
        MAKE(game, bship_audit_replay(ANY(audit), &made));
        break;
    default:
        if (is.game[count % 2])
            ensure_game_survives(is.game[count % 2]);
    }
}

/* Starts with handles that work, so that a short input can reach far. */
static void set_scene(void)
{
    static const char *const lines[] = {
        "size=5x4 fleet=3,2,1",
        "size=4x4 fleet=Tug:3,2,2,1",
        "size=3x1 fleet=1",
        "size=4x5 fleet=3,##/#.,2",
        "size=5x5 fleet=4,3,1 shape=bent",
        "size=13x10 fleet=5,3,2,2",
        "size=5x4 fleet=3,1 land=C2 mines=2 last=equal weapons=A:blast:##/#.:2,B:torpedo:2",
        "size=5x5 fleet=3,2 mines=1 letters=rows weapons=A:count:###:2,B:any:#.#:2,C:show:##:2"};
    ENSURE(bship_settings_new(&is.settings[0]) == BSHIP_OK);
    bship_settings *settings = is.settings[0];
    bship_settings_set_allocator(settings, counting_allocate, counting_release, &allocator);
    bship_settings_read(settings, TEXT(lines[pick(COUNT_OF(lines))]), NULL);
    for (int rule = BSHIP_RULE_TOUCH; rule <= BSHIP_RULE_REPEAT; rule++)
        bship_settings_set(settings, rule, pick(7));
    bship_rules_new(settings, &is.rules[0], NULL);
    bship_dealer_new(is.rules[0], &brief_search, &is.dealer[0]);
    bship_strategy_new(is.rules[0], TEXT("expert"), &is.strategy[0]);
    for (int i = 0; i < 2; i++) {
        bship_fleet_new(is.rules[0], &is.fleet[i]);
        bship_dealer_deal(is.dealer[0], pick(256), is.fleet[i]);
        bship_board_new(is.fleet[i], &is.board[i]);
        bship_chart_new(is.rules[0], &is.chart[i]);
        bship_game_new(is.rules[0], is.fleet[0], is.fleet[1], 0, &is.game[i]);
    }
}

void fuzz_calls(const char *data, size_t size)
{
    static void (*const calls[])(void) = {
        call_on_rules, call_on_fleets, call_on_charts,           call_on_strategies,
        call_on_games, play_on,        call_on_weapons_and_clues};
    tape = (const uint8_t *)data;
    tape_end = tape + size;
    set_scene();
    while (tape < tape_end) {
        int byte = pick(256);
        /* The settings stay, since they hold the allocator. */
        if (byte >= 256 - KINDS && 255 - byte != KIND_settings)
            free_kind(&is, 255 - byte);
        else
            calls[byte % COUNT_OF(calls)]();
    }
    free_handles(&is);
    ENSURE(allocator.blocks == 0);
}

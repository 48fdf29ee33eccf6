#include "safety/portrait.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

/* Where getters write. What a getter leaves alone is zero, so that all of it can be hashed. */
typedef struct {
    uint64_t hash;
    size_t length;
    int32_t count;
    int32_t cells[2][BSHIP_MAX_CELLS];
    uint8_t states[BSHIP_MAX_CELLS];
    int8_t ships[BSHIP_MAX_CELLS];
    double odds[BSHIP_MAX_CELLS];
    char text[1 << 14];
} easel;

static easel *set_up(void)
{
    easel *on = calloc(1, sizeof *on);
    if (!on)
        abort();
    return on;
}

static uint64_t take_down(easel *on)
{
    uint64_t hash = on->hash;
    free(on);
    return hash;
}

static void add(easel *on, uint64_t value)
{
    on->hash = bship_seed_branch(on->hash, value);
}

/* With the coverage that guides a fuzzer, a loop over single bytes would take most of its time. */
static void add_bytes(easel *on, const void *bytes, size_t size)
{
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + at, size - at < sizeof word ? size - at : sizeof word);
        add(on, word);
    }
}

static void add_text(easel *on, bship_status status)
{
    add(on, status);
    add(on, on->length);
    add_bytes(on, on->text, status ? 0 : on->length);
}

static void add_list(easel *on, bship_status status)
{
    add(on, status);
    add_bytes(on, on->cells[0], status ? 0 : on->count * sizeof(int32_t));
}

static void add_view(easel *on, bship_status status)
{
    add(on, status);
    add_bytes(on, on->states, sizeof on->states);
    add_bytes(on, on->ships, sizeof on->ships);
}

#define ADD_TEXT(writer, ...)                                                                      \
    add_text(on, writer(__VA_ARGS__, on->text, sizeof on->text, &on->length))
#define ADD_LIST(lister, ...)                                                                      \
    add_list(on, lister(__VA_ARGS__, on->cells[0], BSHIP_MAX_CELLS, &on->count))
#define ADD_VIEW(viewer, ...)                                                                      \
    add_view(on, viewer(__VA_ARGS__, on->states, on->ships, BSHIP_MAX_CELLS))
#define ADD_STRUCT(type, getter, ...)                                                              \
    do {                                                                                           \
        type filled = {.struct_size = sizeof filled};                                              \
        add(on, getter(__VA_ARGS__, &filled));                                                     \
        add_bytes(on, &filled, sizeof filled);                                                     \
    } while (0)

#define DEFINE_PORTRAIT(type)                                                                      \
    uint64_t portrait_of_##type(const bship_##type *handle)                                        \
    {                                                                                              \
        if (!handle)                                                                               \
            return 0;                                                                              \
        easel *on = set_up();                                                                      \
        paint_##type(on, handle);                                                                  \
        return take_down(on);                                                                      \
    }

static void paint_rules(easel *on, const bship_rules *rules)
{
    ADD_TEXT(bship_rules_write, rules);
    for (int ship = 0; ship < bship_rules_ships(rules); ship++) {
        int last = bship_rules_orientations(rules, ship) - 1;
        add(on, bship_rules_shape(rules, ship, last, on->cells[0], on->cells[1], BSHIP_MAX_CELLS));
        for (int i = 0; i < bship_rules_ship_size(rules, ship); i++)
            add(on, bship_rules_cell(rules, on->cells[0][i], on->cells[1][i]));
    }
}

static void paint_settings(easel *on, const bship_settings *settings)
{
    bship_rules *rules = NULL;
    add(on, bship_rules_new(settings, &rules, NULL));
    add(on, portrait_of_rules(rules));
    bship_rules_free(rules);
}

static void paint_fleet(easel *on, const bship_fleet *fleet)
{
    add(on, bship_fleet_check(fleet));
    ADD_VIEW(bship_fleet_view, fleet);
    ADD_TEXT(bship_fleet_write, fleet, BSHIP_FORMAT_LIST);
    int32_t at[3] = {0};
    for (int ship = 0;
         bship_fleet_position(fleet, ship, &at[0], &at[1], &at[2]) != BSHIP_ERROR_RANGE; ship++)
        add_bytes(on, at, sizeof at);
}

static void paint_legality(easel *on, const bship_legality *legality)
{
    int count = bship_legality_violations(legality);
    for (int i = 0; i < count; i += 1 + count / 64) {
        ADD_STRUCT(bship_violation, bship_legality_violation, legality, i);
        ADD_LIST(bship_legality_cells, legality, i);
        ADD_TEXT(bship_legality_write, legality, i);
    }
}

static void paint_chart(easel *on, const bship_chart *chart)
{
    add(on, bship_chart_shots(chart));
    add(on, bship_chart_afloat(chart));
    for (int ship = 0; ship < BSHIP_MAX_SHIPS; ship++)
        add(on, bship_chart_is_sunk(chart, ship));
    ADD_VIEW(bship_chart_view, chart);
    ADD_TEXT(bship_chart_write, chart, BSHIP_FORMAT_LIST);
}

static void paint_dealer(easel *on, const bship_dealer *dealer)
{
    add(on, bship_dealer_is_exact(dealer));
}

static void paint_odds(easel *on, const bship_odds *odds)
{
    const double figures[] = {bship_odds_is_exact(odds),      bship_odds_layouts(odds),
                              bship_odds_layouts_error(odds), bship_odds_cells_error(odds),
                              bship_odds_best(odds),          bship_odds_certainty(odds, 0)};
    add_bytes(on, figures, sizeof figures);
    for (int every = BSHIP_NONE; every <= 0; every++) {
        ADD_TEXT(bship_odds_write_count, odds, every);
        add(on, bship_odds_view(odds, every, on->odds, BSHIP_MAX_CELLS));
        add_bytes(on, on->odds, sizeof on->odds);
    }
}

static void paint_strategy(easel *on, const bship_strategy *strategy)
{
    ADD_TEXT(bship_strategy_write, strategy);
}

static void paint_board(easel *on, const bship_board *board)
{
    add(on, bship_board_afloat(board));
    ADD_VIEW(bship_board_view, board);
}

static void paint_events(easel *on, const bship_game *game)
{
    const int32_t score[] = {bship_game_turn(game),      bship_game_shots_due(game),
                             bship_game_pending(game),   bship_game_outcome(game),
                             bship_game_winner(game),    bship_game_shots(game, 0),
                             bship_game_shots(game, 1),  bship_game_afloat(game, 0),
                             bship_game_afloat(game, 1), bship_game_events(game)};
    add_bytes(on, score, sizeof score);
    for (int i = 0; i < bship_game_events(game); i++) {
        ADD_STRUCT(bship_event, bship_game_event, game, i);
        ADD_STRUCT(bship_reply, bship_game_reply, game, i);
        ADD_LIST(bship_game_marks, game, i);
    }
}

uint64_t portrait_of_play(const bship_game *game)
{
    easel *on = set_up();
    paint_events(on, game);
    return take_down(on);
}

static void paint_for_viewer(easel *on, const bship_game *game, int viewer)
{
    paint_events(on, game);
    ADD_VIEW(bship_game_view, game, viewer, 0);
    ADD_VIEW(bship_game_view, game, viewer, 1);
    ADD_TEXT(bship_game_write, game, viewer);
}

uint64_t portrait_for_viewer(const bship_game *game, int viewer)
{
    easel *on = set_up();
    paint_for_viewer(on, game, viewer);
    return take_down(on);
}

static void paint_game(easel *on, const bship_game *game)
{
    paint_for_viewer(on, game, BSHIP_VIEWER_HOST);
    ADD_VIEW(bship_game_view, game, BSHIP_VIEWER_PUBLIC, 0);
    ADD_VIEW(bship_game_view, game, BSHIP_VIEWER_PUBLIC, 1);
}

static void paint_audit(easel *on, const bship_audit *audit)
{
    for (int i = 0; i < bship_audit_findings(audit); i++) {
        bship_finding finding = {.struct_size = sizeof finding};
        ADD_STRUCT(bship_reply, bship_audit_finding, audit, i, &finding);
        add_bytes(on, &finding, sizeof finding);
        ADD_TEXT(bship_audit_write, audit, i);
    }
    bship_game *replay = NULL;
    add(on, bship_audit_replay(audit, &replay));
    add(on, portrait_of_game(replay));
    bship_game_free(replay);
}

static void paint_review(easel *on, const bship_review *review)
{
    for (int i = 0; i < bship_review_grades(review); i++)
        ADD_STRUCT(bship_grade, bship_review_grade, review, i);
}

FOR_EACH_HANDLE(DEFINE_PORTRAIT)

uint64_t portrait_of_kind(const world *handles, int kind)
{
#define PORTRAY(type)                                                                              \
    if (kind == KIND_##type)                                                                       \
        return bship_seed_branch(portrait_of_##type(handles->type[0]),                             \
                                 portrait_of_##type(handles->type[1]));
    FOR_EACH_HANDLE(PORTRAY)
    abort();
}

uint64_t portrait_of_world(const world *handles)
{
    uint64_t hash = 0;
    for (int kind = 0; kind < KINDS; kind++)
        hash = bship_seed_branch(hash, portrait_of_kind(handles, kind));
    return hash;
}

void free_kind(world *handles, int kind)
{
#define FREE(type)                                                                                 \
    for (int i = 0; i < 2 && kind == KIND_##type; i++) {                                           \
        bship_##type##_free(handles->type[i]);                                                     \
        handles->type[i] = NULL;                                                                   \
    }
    FOR_EACH_HANDLE(FREE)
}

void free_world(world *handles)
{
    for (int kind = 0; kind < KINDS; kind++)
        free_kind(handles, kind);
}

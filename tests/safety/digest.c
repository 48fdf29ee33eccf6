#include "safety/digest.h"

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
} hasher;

static hasher *new_hasher(void)
{
    hasher *h = calloc(1, sizeof *h);
    if (!h)
        abort();
    return h;
}

static uint64_t finish_hash(hasher *h)
{
    uint64_t hash = h->hash;
    free(h);
    return hash;
}

static void add(hasher *h, uint64_t value)
{
    h->hash = bship_seed_branch(h->hash, value);
}

/* With the coverage that guides a fuzzer, a loop over single bytes would take most of its time. */
static void add_bytes(hasher *h, const void *bytes, size_t size)
{
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + at, size - at < sizeof word ? size - at : sizeof word);
        add(h, word);
    }
}

static void add_text(hasher *h, bship_status status)
{
    add(h, status);
    add(h, h->length);
    add_bytes(h, h->text, status ? 0 : h->length);
}

static void add_list(hasher *h, bship_status status)
{
    add(h, status);
    add_bytes(h, h->cells[0], status ? 0 : h->count * sizeof(int32_t));
}

static void add_view(hasher *h, bship_status status)
{
    add(h, status);
    add_bytes(h, h->states, sizeof h->states);
    add_bytes(h, h->ships, sizeof h->ships);
}

#define ADD_TEXT(writer, ...) add_text(h, writer(__VA_ARGS__, h->text, sizeof h->text, &h->length))
#define ADD_LIST(lister, ...)                                                                      \
    add_list(h, lister(__VA_ARGS__, h->cells[0], BSHIP_MAX_CELLS, &h->count))
#define ADD_VIEW(viewer, ...) add_view(h, viewer(__VA_ARGS__, h->states, h->ships, BSHIP_MAX_CELLS))
#define ADD_STRUCT(type, getter, ...)                                                              \
    do {                                                                                           \
        type filled = {.struct_size = sizeof filled};                                              \
        add(h, getter(__VA_ARGS__, &filled));                                                      \
        add_bytes(h, &filled, sizeof filled);                                                      \
    } while (0)

#define DEFINE_DIGEST(type)                                                                        \
    uint64_t digest_of_##type(const bship_##type *handle)                                          \
    {                                                                                              \
        if (!handle)                                                                               \
            return 0;                                                                              \
        hasher *h = new_hasher();                                                                  \
        hash_##type(h, handle);                                                                    \
        return finish_hash(h);                                                                     \
    }

static void hash_rules(hasher *h, const bship_rules *rules)
{
    ADD_TEXT(bship_rules_write, rules);
    for (int weapon = 0; weapon < bship_rules_weapons(rules); weapon++) {
        add(h, bship_rules_weapon_kind(rules, weapon));
        ADD_TEXT(bship_rules_write_weapon_name, rules, weapon);
    }
    for (int ship = 0; ship < bship_rules_ships(rules); ship++) {
        int last = bship_rules_orientations(rules, ship) - 1;
        add(h, bship_rules_shape(rules, ship, last, h->cells[0], h->cells[1], BSHIP_MAX_CELLS));
        for (int i = 0; i < bship_rules_ship_size(rules, ship); i++)
            add(h, bship_rules_cell(rules, h->cells[0][i], h->cells[1][i]));
    }
}

static void hash_settings(hasher *h, const bship_settings *settings)
{
    bship_rules *rules = NULL;
    add(h, bship_rules_new(settings, &rules, NULL));
    add(h, digest_of_rules(rules));
    bship_rules_free(rules);
}

static void hash_fleet(hasher *h, const bship_fleet *fleet)
{
    add(h, bship_fleet_check(fleet));
    ADD_VIEW(bship_fleet_view, fleet);
    ADD_TEXT(bship_fleet_write, fleet, BSHIP_FORMAT_LIST);
    int32_t at[3] = {0};
    for (int ship = 0;
         bship_fleet_position(fleet, ship, &at[0], &at[1], &at[2]) != BSHIP_ERROR_RANGE; ship++)
        add_bytes(h, at, sizeof at);
}

static void hash_legality(hasher *h, const bship_legality *legality)
{
    int count = bship_legality_violations(legality);
    for (int i = 0; i < count; i += 1 + count / 64) {
        ADD_STRUCT(bship_violation, bship_legality_violation, legality, i);
        ADD_LIST(bship_legality_cells, legality, i);
        ADD_TEXT(bship_legality_write, legality, i);
    }
}

static void hash_clues(hasher *h, const bship_chart *chart)
{
    int count = bship_chart_clues(chart);
    for (int i = 0; i < count; i++) {
        int32_t bounds[2] = {0};
        add_list(h, bship_chart_clue(chart, i, h->cells[0], BSHIP_MAX_CELLS, &h->count, &bounds[0],
                                     &bounds[1]));
        add_bytes(h, bounds, sizeof bounds);
    }
}

static void hash_chart(hasher *h, const bship_chart *chart)
{
    add(h, bship_chart_shots(chart));
    add(h, bship_chart_afloat(chart));
    add(h, bship_chart_pending(chart));
    for (int ship = 0; ship < BSHIP_MAX_SHIPS; ship++) {
        int32_t at[3];
        add(h, bship_chart_is_sunk(chart, ship));
        if (bship_chart_wreck_position(chart, ship, &at[0], &at[1], &at[2]) == BSHIP_OK)
            add_bytes(h, at, sizeof at);
    }
    for (int weapon = 0; weapon < BSHIP_MAX_WEAPONS; weapon++)
        add(h, bship_chart_uses_left(chart, weapon));
    hash_clues(h, chart);
    ADD_VIEW(bship_chart_view, chart);
    ADD_TEXT(bship_chart_write, chart, BSHIP_FORMAT_LIST);
}

static void hash_dealer(hasher *h, const bship_dealer *dealer)
{
    add(h, bship_dealer_is_exact(dealer));
}

static void hash_odds(hasher *h, const bship_odds *odds)
{
    const double figures[] = {bship_odds_is_exact(odds),      bship_odds_layouts(odds),
                              bship_odds_layouts_error(odds), bship_odds_cells_error(odds),
                              bship_odds_best(odds),          bship_odds_certainty(odds, 0)};
    add_bytes(h, figures, sizeof figures);
    for (int every = BSHIP_NONE; every <= 0; every++) {
        ADD_TEXT(bship_odds_write_count, odds, every);
        add(h, bship_odds_view(odds, every, h->odds, BSHIP_MAX_CELLS));
        add_bytes(h, h->odds, sizeof h->odds);
    }
}

static void hash_strategy(hasher *h, const bship_strategy *strategy)
{
    ADD_TEXT(bship_strategy_write, strategy);
}

static void hash_board(hasher *h, const bship_board *board)
{
    add(h, bship_board_afloat(board));
    add(h, bship_board_pending(board));
    ADD_VIEW(bship_board_view, board);
}

static void hash_events(hasher *h, const bship_game *game)
{
    const int32_t score[] = {bship_game_turn(game),      bship_game_shots_due(game),
                             bship_game_pending(game),   bship_game_outcome(game),
                             bship_game_winner(game),    bship_game_shots(game, 0),
                             bship_game_shots(game, 1),  bship_game_afloat(game, 0),
                             bship_game_afloat(game, 1), bship_game_events(game)};
    add_bytes(h, score, sizeof score);
    for (int i = 0; i < bship_game_events(game); i++) {
        ADD_STRUCT(bship_event, bship_game_event, game, i);
        ADD_STRUCT(bship_reply, bship_game_reply, game, i);
        ADD_LIST(bship_game_marks, game, i);
    }
}

uint64_t digest_of_play(const bship_game *game)
{
    hasher *h = new_hasher();
    hash_events(h, game);
    return finish_hash(h);
}

static void hash_for_viewer(hasher *h, const bship_game *game, int viewer)
{
    hash_events(h, game);
    ADD_VIEW(bship_game_view, game, viewer, 0);
    ADD_VIEW(bship_game_view, game, viewer, 1);
    ADD_TEXT(bship_game_write, game, viewer);
}

uint64_t digest_for_viewer(const bship_game *game, int viewer)
{
    hasher *h = new_hasher();
    hash_for_viewer(h, game, viewer);
    return finish_hash(h);
}

static void hash_game(hasher *h, const bship_game *game)
{
    hash_for_viewer(h, game, BSHIP_VIEWER_HOST);
    ADD_VIEW(bship_game_view, game, BSHIP_VIEWER_PUBLIC, 0);
    ADD_VIEW(bship_game_view, game, BSHIP_VIEWER_PUBLIC, 1);
    for (int side = 0; side < 2; side++) {
        bship_rules *waters = NULL;
        add(h, bship_game_waters(game, side, &waters));
        ADD_TEXT(bship_rules_write, waters);
        bship_rules_free(waters);
    }
}

static void hash_audit(hasher *h, const bship_audit *audit)
{
    for (int i = 0; i < bship_audit_findings(audit); i++) {
        bship_finding finding = {.struct_size = sizeof finding};
        ADD_STRUCT(bship_reply, bship_audit_finding, audit, i, &finding);
        add_bytes(h, &finding, sizeof finding);
        ADD_TEXT(bship_audit_write, audit, i);
    }
    bship_game *replay = NULL;
    add(h, bship_audit_replay(audit, &replay));
    add(h, digest_of_game(replay));
    bship_game_free(replay);
}

static void hash_review(hasher *h, const bship_review *review)
{
    for (int i = 0; i < bship_review_grades(review); i++)
        ADD_STRUCT(bship_grade, bship_review_grade, review, i);
}

FOR_EACH_HANDLE(DEFINE_DIGEST)

uint64_t digest_of_kind(const handle_set *handles, int kind)
{
#define DIGEST_KIND(type)                                                                          \
    if (kind == KIND_##type)                                                                       \
        return bship_seed_branch(digest_of_##type(handles->type[0]),                               \
                                 digest_of_##type(handles->type[1]));
    FOR_EACH_HANDLE(DIGEST_KIND)
    abort();
}

uint64_t digest_of_handles(const handle_set *handles)
{
    uint64_t hash = 0;
    for (int kind = 0; kind < KINDS; kind++)
        hash = bship_seed_branch(hash, digest_of_kind(handles, kind));
    return hash;
}

void free_kind(handle_set *handles, int kind)
{
#define FREE(type)                                                                                 \
    for (int i = 0; i < 2 && kind == KIND_##type; i++) {                                           \
        bship_##type##_free(handles->type[i]);                                                     \
        handles->type[i] = NULL;                                                                   \
    }
    FOR_EACH_HANDLE(FREE)
}

void free_handles(handle_set *handles)
{
    for (int kind = 0; kind < KINDS; kind++)
        free_kind(handles, kind);
}

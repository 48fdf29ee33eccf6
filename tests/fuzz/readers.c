/* Any bytes, into every reader. What is refused changes nothing; what is read survives a save. */

#include "base/reader.h"
#include "fuzz/fuzz.h"

#include <string.h>

static size_t lengths[2];

#define OUT(index) written[index], sizeof written[index], &lengths[index]
#define IN(index) written[index], lengths[index]

static const char *const lines[] = {
    "russian",
    "hasbro",
    "hasbro reveal=ship turn=salvo:3 repeat=waste",
    "russian labels=cyrillic touch=corners border=open reveal=hit",
    "size=4x3 fleet=Tug:3,##/##,1,1 shape=bent touch=sides reveal=wreck repeat=echo labels=HVOX",
    "size=2x1 fleet=1 touch=sides",
    "arcade mines=2 letters=rows turn=free reveal=name repeat=waste",
    ("size=5x4 fleet=3,1 land=E1 mines=1 turn=salvo:3 reveal=count "
     "weapons=Bomb:blast:##:2,Eel:torpedo:2,Ping:any:#.#:2,Spy:show:##:2"),
};

static const bship_rules *rules_at(int index)
{
    static bship_rules *made[COUNT_OF(lines)];
    if (!made[index])
        ENSURE(bship_rules_read(TEXT(lines[index]), &made[index], NULL) == BSHIP_OK);
    return made[index];
}

static bship_error *blank(bship_error *error)
{
    *error = (bship_error){.struct_size = sizeof *error};
    return error;
}

/* A refusal must say why, in words that are safe to print. */
static bool accepted(bship_status status, const bship_error *error)
{
    if (status == BSHIP_OK)
        return true;
    ENSURE(error->status == status && error->message[0] && error->line >= 0 && error->column >= 0);
    ENSURE(status != BSHIP_ERROR_SYNTAX || error->line > 0);
    ENSURE(bship_message_english(TEXT(error->reason)));
    for (bship_span rest = bship_span_of(TEXT(error->message)); !bship_span_empty(rest);) {
        uint32_t character = bship_span_take(&rest);
        ENSURE(character != BSHIP_NOT_UTF8 && !bship_is_control(character));
    }
    return false;
}

/* Remarks are in the text, and in its order. */
static void ensure_remarks_in_order(const bship_remarks *remarks)
{
    for (int i = 0; i < remarks->count && i < BSHIP_MAX_REMARKS; i++)
        ENSURE(remarks->columns[i] > 0 && remarks->lines[i] >= (i ? remarks->lines[i - 1] : 1) &&
               remarks->lines[i] <= remarks->lines_read + 1);
}

static void ensure_written_alike(void)
{
    ENSURE(lengths[0] == lengths[1] && memcmp(written[0], written[1], lengths[0]) == 0);
}

void ensure_rules_survive(const bship_rules *rules)
{
    bship_rules *again;
    bship_fleet *fleet;
    bship_game *game;
    ENSURE(bship_rules_write(rules, OUT(0)) == BSHIP_OK);
    ENSURE(bship_rules_read(IN(0), &again, NULL) == BSHIP_OK);
    ENSURE(bship_fleet_new(again, &fleet) == BSHIP_OK);
    ENSURE(bship_game_new(rules, fleet, NULL, 0, &game) == BSHIP_ERROR_ILLEGAL_FLEET);
    bship_fleet_free(fleet);
    bship_rules_free(again);

    int32_t cell;
    ENSURE(bship_rules_write_cell(rules, bship_rules_cells(rules) - 1, OUT(0)) == BSHIP_OK);
    ENSURE(bship_rules_read_cell(rules, IN(0), &cell, NULL) == BSHIP_OK);
    ENSURE(cell == bship_rules_cells(rules) - 1);
}

void fuzz_rules(const char *data, size_t size)
{
    bship_error error;
    bship_settings *settings;
    bship_rules *rules;
    int32_t cell;
    ENSURE(bship_settings_new(&settings) == BSHIP_OK);
    bool changed = accepted(bship_settings_read(settings, data, size, blank(&error)), &error);
    changed |= accepted(bship_settings_set_labels(settings, data, size, blank(&error)), &error);
    changed |= accepted(bship_settings_add_ship(settings, 1, data, size, blank(&error)), &error);
    changed |=
        accepted(bship_settings_add_picture(settings, data, size, NULL, 0, blank(&error)), &error);
    if (changed && accepted(bship_rules_new(settings, &rules, blank(&error)), &error)) {
        ensure_rules_survive(rules);
        bship_rules_free(rules);
    }
    bship_settings_free(settings);
    for (int i = 0; i < COUNT_OF(lines); i += 3)
        if (accepted(bship_rules_read_cell(rules_at(i), data, size, &cell, blank(&error)), &error))
            ENSURE(cell >= 0 && cell < bship_rules_cells(rules_at(i)));
}

static void ensure_fleet_survives(const bship_fleet *fleet, bship_fleet *again)
{
    bship_legality *legality;
    bship_status verdict = bship_fleet_check(fleet);
    ENSURE(bship_legality_new(fleet, &legality) == BSHIP_OK);
    ENSURE((bship_legality_violations(legality) > 0) == (verdict == BSHIP_ERROR_ILLEGAL_FLEET));
    bship_legality_free(legality);
    for (int format = BSHIP_FORMAT_GRID; format <= BSHIP_FORMAT_LIST; format++) {
        bship_status status = bship_fleet_write(fleet, format, OUT(0));
        if (verdict != BSHIP_OK)
            continue;
        ENSURE(status == BSHIP_OK && bship_fleet_read_as(again, BSHIP_GRAMMAR_STRICT, IN(0), NULL,
                                                         NULL, NULL) == BSHIP_OK);
        ENSURE(bship_fleet_check(again) == BSHIP_OK);
        ENSURE(bship_fleet_write(again, format, OUT(1)) == BSHIP_OK);
        ensure_written_alike();
    }
}

void fuzz_fleet(const char *data, size_t size)
{
    for (int i = 0; i < COUNT_OF(lines); i += 1 + (i == 1)) {
        bship_error error;
        handle_set is = {0};
        ENSURE(bship_fleet_new(rules_at(i), &is.fleet[0]) == BSHIP_OK);
        ENSURE(bship_fleet_new(rules_at(i), &is.fleet[1]) == BSHIP_OK);
        ENSURE(bship_fleet_place(is.fleet[0], 0, 0, 50, 50) == BSHIP_OK);
        int32_t column;
        if (accepted(bship_fleet_read(is.fleet[0], data, size, NULL, blank(&error)), &error))
            ensure_fleet_survives(is.fleet[0], is.fleet[1]);
        else
            ENSURE(!bship_fleet_position(is.fleet[0], 0, NULL, &column, NULL) && column == 50);

        for (int grammar = BSHIP_GRAMMAR_TYPED; grammar <= BSHIP_GRAMMAR_STRICT; grammar++) {
            bship_remarks remarks = {.struct_size = sizeof remarks};
            for (size_t offset = 0, before = 0;
                 accepted(bship_fleet_read_as(is.fleet[0], grammar, data, size, &offset, &remarks,
                                              blank(&error)),
                          &error);
                 before = offset)
                ENSURE(offset > before && offset <= size);
            ensure_remarks_in_order(&remarks);
        }
        free_handles(&is);
    }
}

void ensure_chart_survives(const bship_chart *chart)
{
    bship_chart *again;
    if (bship_chart_copy(chart, &again))
        return;
    ENSURE(bship_chart_write(chart, BSHIP_FORMAT_LIST, OUT(0)) == BSHIP_OK);
    if (bship_chart_read_as(again, BSHIP_GRAMMAR_STRICT, IN(0), NULL, NULL) == BSHIP_OK) {
        ENSURE(bship_chart_write(again, BSHIP_FORMAT_LIST, OUT(1)) == BSHIP_OK);
        ensure_written_alike();
    } else {
        /* A chart takes on trust some falsehoods that its reader points out. */
        ENSURE(bship_chart_check(chart, &brief_search, NULL) != BSHIP_OK);
    }
    bship_chart_write(chart, BSHIP_FORMAT_GRID, OUT(0));
    bship_chart_free(again);
}

void fuzz_chart(const char *data, size_t size)
{
    for (int i = 0; i < COUNT_OF(lines); i++) {
        bship_error error;
        bship_chart *chart;
        bool blind = bship_rules_get(rules_at(i), BSHIP_RULE_REVEAL) == BSHIP_REVEAL_COUNT;
        const bship_reply miss = {sizeof miss, 0, blind ? BSHIP_REPLY_BLIND : BSHIP_REPLY_MISS};
        ENSURE(bship_chart_new(rules_at(i), &chart) == BSHIP_OK);
        ENSURE(bship_chart_record(chart, &miss) == BSHIP_OK);
        bship_remarks remarks = {.struct_size = sizeof remarks};
        if (!accepted(bship_chart_read_as(chart, BSHIP_GRAMMAR_TYPED, data, size, &remarks,
                                          blank(&error)),
                      &error)) {
            ENSURE(bship_chart_shots(chart) == 1);
        } else if (bship_chart_replies(chart) > 0) {
            ensure_chart_survives(chart);
            accepted(bship_chart_check(chart, &brief_search, blank(&error)), &error);
        }
        ensure_remarks_in_order(&remarks);
        accepted(bship_chart_read_as(chart, BSHIP_GRAMMAR_STRICT, data, size, NULL, blank(&error)),
                 &error);
        bship_chart_free(chart);
    }
}

void ensure_game_survives(const bship_game *game)
{
    for (int viewer = BSHIP_VIEWER_SIDE_1; viewer <= BSHIP_VIEWER_HOST; viewer += 2) {
        bship_game *again;
        ENSURE(bship_game_write(game, viewer, OUT(0)) == BSHIP_OK);
        ENSURE(bship_game_read_as(NULL, BSHIP_GRAMMAR_STRICT, IN(0), &again, NULL, NULL) ==
               BSHIP_OK);
        ENSURE(bship_game_write(again, viewer, OUT(1)) == BSHIP_OK);
        ensure_written_alike();
        ENSURE(digest_of_play(again) == digest_of_play(game));
        bship_game_free(again);
    }
}

void fuzz_record(const char *data, size_t size)
{
    bship_error error;
    handle_set is = {0};
    if (!accepted(bship_game_read(rules_at(0), data, size, &is.game[0], blank(&error)), &error))
        return;
    ensure_game_survives(is.game[0]);
    ENSURE(bship_game_copy(is.game[0], &is.game[1]) == BSHIP_OK);
    bship_game_undo(is.game[1]);
    ENSURE(bship_audit_new(is.game[0], is.game[1], &brief_search, &is.audit[0]) == BSHIP_OK);
    digest_of_audit(is.audit[0]);
    free_handles(&is);
}

void fuzz_habits(const char *data, size_t size)
{
    static handle_set players[COUNT_OF(lines)];
    for (int i = 0; i < COUNT_OF(lines); i++) {
        handle_set *is = &players[i];
        if (!is->strategy[0]) {
            ENSURE(bship_strategy_new(rules_at(i), TEXT("master"), &is->strategy[0]) == BSHIP_OK);
            ENSURE(bship_strategy_set(is->strategy[0], BSHIP_OPTION_EFFORT, 1) == BSHIP_OK);
            ENSURE(bship_chart_new(rules_at(i), &is->chart[0]) == BSHIP_OK);
            ENSURE(bship_fleet_new(rules_at(i), &is->fleet[0]) == BSHIP_OK);
        }
        bship_error error;
        bship_strategy *master = is->strategy[0];
        ENSURE(bship_strategy_forget(master) == BSHIP_OK);
        ENSURE(bship_strategy_write(master, OUT(0)) == BSHIP_OK);
        if (accepted(bship_strategy_read(master, data, size, blank(&error)), &error)) {
            int32_t cell;
            ENSURE(bship_strategy_aim(master, is->chart[0], size, &cell, 1) == BSHIP_OK);
            ENSURE(bship_strategy_place(master, size, is->fleet[0]) == BSHIP_OK);
            ENSURE(!bship_strategy_learn(master, is->chart[0], is->chart[0], is->fleet[0]));
            ENSURE(bship_strategy_write(master, OUT(0)) == BSHIP_OK);
            ENSURE(bship_strategy_read(master, IN(0), NULL) == BSHIP_OK);
        }
        ENSURE(bship_strategy_write(master, OUT(1)) == BSHIP_OK);
        ensure_written_alike();
    }
}

#include "support/texts.h"

#include <stdio.h>
#include <stdlib.h>

char *kept_file(const char *name)
{
    char *text = test_file(name);
    char *kept = memcpy(new_memory(strlen(text) + 1), text, strlen(text));
    free(text);
    return kept;
}

static void must_read(bship_status status, const bship_error *error, const char *text)
{
    if (status == BSHIP_OK)
        return;
    char claim[1500];
    (void)snprintf(claim, sizeof claim, "%d:%d: %s, in\n%.1100s", error->line, error->column,
                   error->message, text);
    fail_while_trying(__FILE__, __LINE__, "Failed", "%s", claim);
}

bship_fleet *fleet_typed(const bship_rules *rules, const char *text)
{
    bship_fleet *fleet = new_fleet(rules);
    bship_error error = SIZED(bship_error);
    must_read(bship_fleet_read(fleet, TEXT(text), NULL, &error), &error, text);
    return fleet;
}

bship_chart *chart_typed(const bship_rules *rules, const char *text)
{
    bship_chart *chart = new_chart(rules);
    bship_error error = SIZED(bship_error);
    must_read(bship_chart_read(chart, TEXT(text), &error), &error, text);
    return chart;
}

bship_game *game_loaded(const char *text)
{
    bship_game *game = NULL;
    bship_error error = SIZED(bship_error);
    must_read(bship_game_read(NULL, TEXT(text), &game, &error), &error, text);
    return keep_game(game);
}

/* Asks for the length first, as a host does. */
#define RETURN_WRITTEN(write, handle, option)                                                      \
    size_t length = 0;                                                                             \
    ck_assert_int_eq(write(handle, option, NULL, 0, &length), BSHIP_ERROR_BUFFER);                 \
    char *text = new_memory(length + 1);                                                           \
    OK(write(handle, option, text, length + 1, NULL));                                             \
    ck_assert_int_eq(strlen(text), length);                                                        \
    return text

char *fleet_text(const bship_fleet *fleet, int format)
{
    RETURN_WRITTEN(bship_fleet_write, fleet, format);
}

char *chart_text(const bship_chart *chart, int format)
{
    RETURN_WRITTEN(bship_chart_write, chart, format);
}

char *record_text(const bship_game *game, int viewer)
{
    RETURN_WRITTEN(bship_game_write, game, viewer);
}

reading read_either(const bship_rules *rules, bool of_fleet, const char *text)
{
    reading read = {.error = SIZED(bship_error), .remarks = SIZED(bship_remarks)};
    if (of_fleet) {
        bship_fleet *fleet = new_fleet(rules);
        read.status = bship_fleet_read_as(fleet, BSHIP_GRAMMAR_TYPED, TEXT(text), NULL,
                                          &read.remarks, &read.error);
        read.list = fleet_text(fleet, bship_fleet_check(fleet) == BSHIP_ERROR_AMBIGUOUS
                                          ? BSHIP_FORMAT_GRID
                                          : BSHIP_FORMAT_LIST);
    } else {
        bship_chart *chart = new_chart(rules);
        read.status =
            bship_chart_read_as(chart, BSHIP_GRAMMAR_TYPED, TEXT(text), &read.remarks, &read.error);
        read.list = chart_text(chart, BSHIP_FORMAT_LIST);
    }
    return read;
}

char *violations_text(const bship_fleet *fleet)
{
    enum { LONGEST = 1024 };
    const bship_legality *legality = new_legality(fleet);
    char *text = new_memory((size_t)bship_legality_violations(legality) * LONGEST + 1);
    for (size_t i = 0, at = 0, length = 0; i < (size_t)bship_legality_violations(legality); i++) {
        OK(bship_legality_write(legality, i, text + at, LONGEST, &length));
        at += length;
        text[at++] = '\n';
    }
    return text;
}

cell_list random_call(const variant *played, const bship_game *game, bship_random *random)
{
    view seen = view_of_game(game, BSHIP_VIEWER_PUBLIC, !bship_game_turn(game));
    bool repeats = played->repeat == BSHIP_REPEAT_WASTE ||
                   (played->repeat == BSHIP_REPEAT_ECHO && played->turn != BSHIP_TURN_SALVO);
    bool called[BSHIP_MAX_CELLS] = {false};
    cell_list call = {0};
    while (call.count < bship_game_shots_due(game)) {
        bool any = repeats && bship_random_below(random, 8) == 0;
        int cell = bship_random_below(random, played->cells);
        while (called[cell] || !(any || seen.states[cell] == BSHIP_CELL_UNKNOWN))
            cell = (cell + 1) % played->cells;
        called[cell] = true;
        call.cell[call.count++] = cell;
    }
    return call;
}

match start_match(const variant *played, bship_random *random)
{
    match both;
    for (int side = 0; side < 2; side++)
        both.fleets[side] = fleet_dealt(played->rules, played->dealer, bship_random_next(random));
    int first = bship_random_below(random, 2);
    OK(bship_game_new(played->rules, both.fleets[0], both.fleets[1], first, &both.host));
    OK(bship_game_new(played->rules, NULL, NULL, first, &both.trusting));
    keep_game(both.host);
    keep_game(both.trusting);
    return both;
}

void call_in_match(const variant *played, const match *both, bship_random *random)
{
    int side = bship_game_turn(both->host);
    cell_list call = random_call(played, both->host, random);
    OK(bship_game_fire_salvo(both->host, side, call.cell, call.count));
    OK(bship_game_fire_salvo(both->trusting, side, call.cell, call.count));
}

bship_reply reply_due(const match *both, int *event)
{
    bship_reply reply = SIZED(bship_reply);
    *event = bship_game_events(both->trusting);
    while (*event > 0 && !bship_game_reply(both->trusting, *event - 1, &reply) &&
           reply.kind == BSHIP_REPLY_PENDING)
        --*event;
    OK(bship_game_reply(both->host, *event, &reply));
    return reply;
}

void play_match(const variant *played, const match *both, bship_random *random, int shots)
{
    for (int event = 0; shots > 0 && bship_game_turn(both->trusting) != BSHIP_NONE; shots--) {
        if (bship_game_pending(both->trusting) == BSHIP_NONE)
            call_in_match(played, both, random);
        bship_reply reply = reply_due(both, &event);
        OK(bship_game_answer(both->trusting, &reply));
    }
}

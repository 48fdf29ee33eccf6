/*
 * Loading a record plays its game again with no fleet known, so that the order of play is checked
 * and the replies are taken on trust. The fleets are shown afterwards.
 */

#include "text/fields.h"
#include "text/fleet_text.h"
#include "text/record.h"
#include "text/rule_line.h"
#include "text/shot_line.h"

/* In the order in which they come. */
typedef enum {
    RECORD_RULES,
    RECORD_VIEWER,
    RECORD_FIRST,
    RECORD_NOTE,
    RECORD_FLEET,
    RECORD_SHIP,
    RECORD_SHOT,
    RECORD_RESULT,
    RECORD_END
} record_key;

static const char *const record_keys[] = {"rules", "viewer", "first",  "note", "fleet",
                                          "ship",  "shot",   "result", "end",  NULL};

typedef struct {
    int key;         /* A record_key, or BSHIP_NONE. */
    const char *at;  /* Its first word, */
    bship_span rest; /* and what is still to be read. */
    int side;        /* BSHIP_NONE until it has been read. */
} record_line;

typedef struct {
    bship_allocator allocator;
    bship_reader reader;
    record_line line; /* The one that is read next. */
    bship_game *game;
    bool shown[2];
    bship_fleet fleets[2];
} record_loader;

static void next_record_line(bship_reader *reader, record_line *line)
{
    line->key = line->side = BSHIP_NONE;
    line->at = reader->text.end;
    while (bship_reader_line(reader, &line->rest)) {
        /* A short cut for the lines that make up nearly all of a record. */
        const char *at = line->rest.start;
        if (line->rest.end - at > 7 && memcmp(at, "shot ", 5) == 0 && (at[5] | 1) == '1' &&
            at[6] == ' ') {
            line->key = RECORD_SHOT;
            line->side = at[5] - '0';
            line->at = at;
            line->rest.start = at + 7;
            return;
        }
        bship_span_skip_spaces(&line->rest);
        if (!bship_span_empty(line->rest)) {
            line->at = line->rest.start;
            line->key = bship_fields_take_word(&line->rest, record_keys);
            return;
        }
    }
}

static void advance_record(record_loader *loader)
{
    next_record_line(&loader->reader, &loader->line);
}

static bship_status expect_key(const record_loader *loader, record_key key)
{
    if (loader->line.key == (int)key)
        return BSHIP_OK;
    bship_span found = bship_fields_peek((bship_span){loader->line.at, loader->reader.text.end});
    return BSHIP_FAIL_AT(
        &loader->reader, loader->line.at, BSHIP_ERROR_SYNTAX,
        loader->line.key == BSHIP_NONE
            ? "no line of a record starts with \"%.*s\""
            : "a line that starts \"%.*s\" does not belong here; \"%s\" is still to come",
        BSHIP_QUOTE(found), record_keys[key]);
}

/* Ends a line of which nothing may be left. */
static bship_status finish_line(record_loader *loader)
{
    bship_span extra = bship_span_trim(loader->line.rest);
    if (!bship_span_empty(extra))
        return BSHIP_FAIL_AT(&loader->reader, extra.start, BSHIP_ERROR_SYNTAX,
                             "this line should end before \"%.*s\"", BSHIP_QUOTE(extra));
    advance_record(loader);
    return BSHIP_OK;
}

static bship_status take_side(const bship_reader *reader, record_line *line)
{
    if (line->side != BSHIP_NONE)
        return BSHIP_OK;
    bship_span word = bship_span_word(&line->rest);
    line->side = bship_span_find(word, bship_viewer_words);
    if (bship_is_side(line->side))
        return BSHIP_OK;
    return BSHIP_FAIL_AT(reader, word.start, BSHIP_ERROR_SYNTAX,
                         "a side, 0 or 1, is expected here");
}

static bship_status read_record_rules(record_loader *loader, const bship_rules *like,
                                      bship_rules **rules)
{
    const bship_reader *reader = &loader->reader;
    bship_settings settings;
    settings.allocator = loader->allocator;
    bship_settings_load_preset(&settings, 0);
    bship_status status = expect_key(loader, RECORD_RULES);
    if (!status)
        status = bship_rule_line_read(reader, loader->line.rest, &settings);
    if (status)
        return status;
    if (like && bship_settings_equal(&like->settings, &settings))
        *rules = bship_rules_hold(like);
    else
        status = bship_rules_new(&settings, rules, reader->error);
    if (status)
        bship_reader_locate(reader, loader->line.at);
    advance_record(loader);
    return status;
}

/* The viewer is for people to read: a record holds whatever it holds. */
static bship_status start_recorded_game(record_loader *loader, const bship_rules *rules)
{
    bship_status status = expect_key(loader, RECORD_VIEWER);
    if (status)
        return status;
    bship_span viewer = bship_span_word(&loader->line.rest);
    if (bship_span_find(viewer, bship_viewer_words) == BSHIP_NONE)
        return BSHIP_FAIL_AT(&loader->reader, viewer.start, BSHIP_ERROR_SYNTAX,
                             "the viewer is 0, 1, public or host");
    status = finish_line(loader);
    if (!status)
        status = expect_key(loader, RECORD_FIRST);
    if (!status)
        status = take_side(&loader->reader, &loader->line);
    int first = loader->line.side;
    if (!status)
        status = finish_line(loader);
    return status ? status
                  : bship_report(loader->reader.error,
                                 bship_game_new(rules, NULL, NULL, first, &loader->game));
}

static bship_status read_record_fleet(record_loader *loader)
{
    bship_status status = take_side(&loader->reader, &loader->line);
    if (status)
        return status;
    int side = loader->line.side;
    if (loader->shown[side])
        return BSHIP_FAIL_AT(&loader->reader, loader->line.at, BSHIP_ERROR_FLEET_FIXED,
                             "side %d has a fleet already", side);
    loader->shown[side] = true;
    status = finish_line(loader);
    for (uint64_t named = 0; !status && loader->line.key == RECORD_SHIP; advance_record(loader))
        status =
            bship_ship_line_read(&loader->reader, loader->line.rest, &loader->fleets[side], &named);
    return status;
}

static bship_status refuse_salvo_size(const record_loader *loader, const char *at, int side,
                                      int count, int due)
{
    return BSHIP_FAIL_AT(&loader->reader, at, BSHIP_ERROR_SALVO,
                         "this salvo by side %d has %d %s, but %d %s due", side, count,
                         count == 1 ? "shot" : "shots", due, due == 1 ? "is" : "are");
}

/* Looks ahead for the cells of the call that starts at the current line. */
static bship_status list_call(const record_loader *loader, int side, int due, int32_t *cells,
                              int *count)
{
    const bship_chart *chart = bship_game_shots_of(loader->game, side);
    bship_reader reader = loader->reader;
    record_line line = loader->line;
    bship_cellset called = {0};
    for (*count = 0; *count < due && line.key == RECORD_SHOT; next_record_line(&reader, &line)) {
        int cell = 0;
        bship_status status = take_side(&reader, &line);
        if (status || line.side != side)
            return status;
        bship_fields_next(&line.rest);
        const char *at = line.rest.start;
        status = bship_shot_line_cell(chart->rules, &reader, &line.rest, &cell);
        if (status)
            return status;
        if (bship_cells_has(called, cell) ||
            (!bship_cells_has(chart->unknown, cell) && !bship_allows_repeat(chart->rules)))
            return bship_refuse_repeat(chart, &reader, at, cell);
        bship_cells_add(called, cell);
        cells[(*count)++] = cell;
    }
    return BSHIP_OK;
}

static bship_status call_salvo(record_loader *loader, int side, int due, int *count)
{
    int32_t cells[BSHIP_MAX_CELLS];
    bship_status status = list_call(loader, side, due, cells, count);
    if (status)
        return status;
    status = bship_game_call(loader->game, cells, *count);
    return status ? BSHIP_FAIL_AT(&loader->reader, loader->line.at, status, "%s",
                                  bship_status_text(status))
                  : BSHIP_OK;
}

/* Reads the current line, whose side has been checked. Its shot is fired too, unless `called`. */
static bship_status answer_recorded_shot(record_loader *loader, int side, bool called)
{
    bship_game *game = loader->game;
    const bship_reader *reader = &loader->reader;
    const bship_chart *chart = bship_game_shots_of(game, side);
    bship_shot_line shot;
    bship_status status = bship_shot_line_read(chart, reader, loader->line.rest, &shot);
    if (status)
        return status;
    if (!called)
        status = bship_game_fire(game, side, shot.reply.cell, NULL);
    if (!status && game->outcome != BSHIP_OUTCOME_PLAYING)
        status = BSHIP_ERROR_GAME_OVER;
    if (!status && shot.reply.kind != BSHIP_REPLY_PENDING)
        status = bship_game_answer(game, &shot.reply);
    if (status == BSHIP_ERROR_OUT_OF_TURN)
        return BSHIP_FAIL_AT(reader, shot.at, status,
                             "this shot is answered, but the one before it is not");
    status = bship_shot_line_confirm(chart, reader, &shot, status);
    advance_record(loader);
    return status;
}

static bship_status check_shooter(const record_loader *loader, int side)
{
    const bship_game *game = loader->game;
    const bship_reader *reader = &loader->reader;
    const bship_chart *chart = bship_game_shots_of(game, side);
    const char *at = loader->line.at;
    if (game->outcome != BSHIP_OUTCOME_PLAYING)
        return BSHIP_FAIL_AT(reader, at, BSHIP_ERROR_GAME_OVER,
                             "this shot comes after the last ship sank");
    if (side != game->turn && game->rules->turn == BSHIP_TURN_SALVO &&
        bship_game_length(game) > 0 &&
        bship_game_move(game, bship_game_length(game) - 1).side == side)
        return BSHIP_FAIL_AT(
            reader, at, BSHIP_ERROR_SALVO,
            "the salvo by side %d has more than the %d due, and it is side %d's turn", side,
            chart->length - bship_chart_call_start(chart, chart->length - 1), !side);
    if (bship_game_pending(game) != BSHIP_NONE)
        return BSHIP_FAIL_AT(reader, at, BSHIP_ERROR_OUT_OF_TURN,
                             "this shot is fired while a reply is still due");
    if (side != game->turn)
        return BSHIP_FAIL_AT(reader, at, BSHIP_ERROR_OUT_OF_TURN,
                             "side %d fires here, but it is side %d's turn", side, !side);
    return BSHIP_OK;
}

static bship_status read_recorded_call(record_loader *loader)
{
    const char *at = loader->line.at;
    bship_status status = take_side(&loader->reader, &loader->line);
    int side = loader->line.side;
    if (!status)
        status = check_shooter(loader, side);
    if (status)
        return status;
    int due = bship_game_shots_due(loader->game);
    if (due == 1)
        return answer_recorded_shot(loader, side, false);
    if (due == 0)
        return BSHIP_FAIL_AT(&loader->reader, at, BSHIP_ERROR_SALVO,
                             "side %d has no cell left to fire at", side);

    int count = 0;
    status = call_salvo(loader, side, due, &count);
    for (int i = 0; !status && i < count; i++) {
        status = take_side(&loader->reader, &loader->line);
        if (!status)
            status = answer_recorded_shot(loader, side, true);
    }
    if (!status && count < due && loader->game->outcome == BSHIP_OUTCOME_PLAYING)
        return loader->line.key == BSHIP_NONE ? expect_key(loader, RECORD_SHOT)
                                              : refuse_salvo_size(loader, at, side, count, due);
    return status;
}

static bship_status read_record_result(record_loader *loader)
{
    bship_game *game = loader->game;
    const bship_reader *reader = &loader->reader;
    bship_span *line = &loader->line.rest;
    bship_span word = bship_span_word(line);
    int loser = bship_span_find(word, bship_viewer_words);
    loser = bship_is_side(loser) ? loser : BSHIP_NONE;
    int outcome =
        bship_span_find(loser == BSHIP_NONE ? word : bship_span_word(line), bship_outcome_words);
    bool has_loser = outcome != BSHIP_OUTCOME_PLAYING && outcome != BSHIP_OUTCOME_DRAW;
    if (outcome == BSHIP_NONE || has_loser != (loser != BSHIP_NONE))
        return BSHIP_FAIL_AT(reader, word.start, BSHIP_ERROR_SYNTAX,
                             "the result is playing, draw, or the side that lost and then sunk, "
                             "resigned or forfeit");
    if (outcome > BSHIP_OUTCOME_SUNK && game->outcome == BSHIP_OUTCOME_PLAYING)
        bship_game_end(game, outcome, loser);
    if (game->outcome != outcome || (has_loser && game->winner == loser))
        return BSHIP_FAIL_AT(reader, word.start, BSHIP_ERROR_SYNTAX,
                             "this is not the result of the shots above, which leave %s",
                             game->outcome == BSHIP_OUTCOME_PLAYING ? "both sides afloat"
                             : game->winner == 0                    ? "side 1 sunk"
                                                                    : "side 0 sunk");
    return finish_line(loader);
}

static bship_status read_record_body(record_loader *loader)
{
    bship_status status = BSHIP_OK;
    for (; !status && loader->line.key == RECORD_NOTE; advance_record(loader))
        status = bship_note_line_read(&loader->reader, loader->line.rest, loader->game);
    /* On paper, a fleet is written down when it is shown. */
    while (!status && (loader->line.key == RECORD_FLEET || loader->line.key == RECORD_SHOT))
        status = loader->line.key == RECORD_FLEET ? read_record_fleet(loader)
                                                  : read_recorded_call(loader);
    if (!status)
        status = expect_key(loader, RECORD_RESULT);
    if (!status)
        status = read_record_result(loader);
    if (!status)
        status = expect_key(loader, RECORD_END);
    if (!status)
        status = finish_line(loader);
    if (!status && loader->line.at != loader->reader.text.end)
        return BSHIP_FAIL_AT(&loader->reader, loader->line.at, BSHIP_ERROR_SYNTAX,
                             "this comes after the end of the record");
    for (int side = 0; !status && side < 2; side++)
        if (loader->shown[side])
            status = bship_report(loader->reader.error,
                                  bship_game_show_fleet(loader->game, side, &loader->fleets[side]));
    return status;
}

static bship_status load_record(record_loader *loader, const bship_rules *like)
{
    advance_record(loader);
    bship_rules *rules = NULL;
    bship_status status = read_record_rules(loader, like, &rules);
    if (status)
        return status;
    for (int side = 0; side < 2; side++)
        bship_fleet_init(&loader->fleets[side], rules);
    status = start_recorded_game(loader, rules);
    if (!status)
        status = read_record_body(loader);
    for (int side = 0; side < 2; side++)
        bship_fleet_reset(&loader->fleets[side]);
    bship_rules_free(rules);
    return status;
}

bship_status bship_game_read(const bship_rules *like, const char *text, size_t text_length,
                             bship_game **game, bship_error *error)
{
    if (!game)
        return bship_report(error, BSHIP_ERROR_NULL);
    record_loader loader = {0};
    if (like)
        loader.allocator = *bship_rules_allocator(like);
    char *copy = NULL;
    bship_status status = bship_reader_start(&loader.reader, text, text_length, error);
    if (!status)
        status = bship_record_open(&loader.reader, &loader.allocator, &copy);
    if (!status)
        status = load_record(&loader, like);
    bship_release(&loader.allocator, copy);
    if (status)
        bship_game_free(loader.game);
    else
        *game = loader.game;
    return status;
}

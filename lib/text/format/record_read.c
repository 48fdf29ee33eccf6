/*
 * Loading a record plays its game again with no fleet known, so that the order of play is checked
 * and the replies are taken on trust. The fleets are shown afterwards.
 */

#include "game/audit.h"
#include "text/format/format.h"

static const char record_opening[] = "battleship record";
static const char *const record_keys[] = {"rules",  "viewer", "first",  "note",  "fleet",
                                          "ship",   "shot",   "salvo",  "blind", "scan",
                                          "launch", "pass",   "result", "end",   NULL};

typedef struct {
    bship_reader reader;
    const char *at;  /* The current line, or the end of the text; */
    bship_span rest; /* and what is still to be read of it. */
    const bship_line_readers *lines;
    bship_game *game;
    bship_fleet *fleets; /* One for each side, */
    bool shown[2];       /* if the record has it. */
    bool announced;      /* Whether the last call had a line of its own. */
} record_loader;

static void next_record_line(record_loader *loader)
{
    if (!bship_reader_filled_line(&loader->reader, &loader->rest))
        loader->rest = (bship_span){loader->reader.text.end, loader->reader.text.end};
    loader->at = loader->rest.start;
}

static bship_status expect_key(record_loader *loader, const char *key)
{
    if (bship_span_keyword(&loader->rest, key))
        return BSHIP_OK;
    bship_span found = bship_span_word(&loader->rest);
    if (bship_span_find(found, record_keys) == BSHIP_NONE)
        return BSHIP_REFUSE_AT(&loader->reader, loader->at, RECORD_KEY, found, record_keys);
    return BSHIP_REFUSE_AT(&loader->reader, loader->at, RECORD_ORDER, found, key);
}

/* Ends a line of which nothing may be left. */
static bship_status finish_line(record_loader *loader)
{
    bship_span extra = bship_span_trim(loader->rest);
    if (!bship_span_empty(extra))
        return BSHIP_REFUSE_AT(&loader->reader, extra.start, RECORD_LINE_TOO_LONG, extra);
    next_record_line(loader);
    return BSHIP_OK;
}

static bship_status take_side(record_loader *loader, int *side)
{
    *side = bship_span_keyword(&loader->rest, "1");
    if (*side || bship_span_keyword(&loader->rest, "0"))
        return BSHIP_OK;
    return BSHIP_REFUSE_AT(&loader->reader, loader->rest.start, RECORD_SIDE);
}

static bool is_end_line(bship_span line)
{
    return bship_span_keyword(&line, "end") && bship_span_empty(line);
}

static bool has_end_line(bship_reader reader)
{
    /* It is the last but in a faulty record, so look there first. */
    bship_span line = bship_span_trim(reader.text);
    for (line.start = line.end; line.start > reader.next && !strchr("\r\n", line.start[-1]);)
        line.start--;
    while (!is_end_line(line))
        if (!bship_reader_filled_line(&reader, &line))
            return false;
    return true;
}

/* A cut may fall inside a character, so the ending is looked for before the encoding. */
static bship_status read_record_opening(record_loader *loader)
{
    const bship_reader *reader = &loader->reader;
    bship_span *line = &loader->rest;
    bship_span text = bship_span_trim(reader->text);
    int version = 0;
    bool opened = bship_span_keyword(line, "battleship") && bship_span_keyword(line, "record") &&
                  bship_span_number(line, &version) && version > 0;
    if (version > BSHIP_RECORD_VERSION)
        return BSHIP_REFUSE_AT(reader, loader->at, RECORD_LATER, version, BSHIP_RECORD_VERSION);
    if (opened ? !has_end_line(*reader)
               : bship_span_length(text) < sizeof record_opening &&
                     memcmp(text.start, record_opening, bship_span_length(text)) == 0)
        return BSHIP_REFUSE_AT(reader, text.end, RECORD_CUT_SHORT);
    bship_status status = bship_reader_check_encoding(reader);
    if (!status && !opened)
        return BSHIP_REFUSE_AT(reader, loader->at, NOT_A_RECORD, 1);
    return status ? status : finish_line(loader);
}

static bship_status read_record_rules(record_loader *loader, const bship_rules *like,
                                      bship_rules **rules)
{
    bship_settings settings;
    settings.allocator = like ? *bship_rules_allocator(like) : (bship_allocator){0};
    bship_settings_load_preset(&settings, 0);
    bship_status status = expect_key(loader, "rules");
    if (status || (status = bship_rule_line_read(&loader->reader, loader->rest, &settings)))
        return status;
    if (like && bship_settings_equal(&like->settings, &settings))
        *rules = bship_rules_hold(like);
    else if ((status = bship_rules_new(&settings, rules, loader->reader.error)))
        bship_reader_locate(&loader->reader, loader->at);
    next_record_line(loader);
    return status;
}

/* A second rule line is for the waters of side 1. */
static bship_status read_record_waters(record_loader *loader, const bship_rules *like,
                                       bship_rules *waters[2])
{
    bship_status status = read_record_rules(loader, like, &waters[0]);
    if (status)
        return status;
    if (bship_span_keyword(&(bship_span){loader->rest.start, loader->rest.end}, "rules"))
        return read_record_rules(loader, like, &waters[1]);
    waters[1] = bship_rules_hold(waters[0]);
    return BSHIP_OK;
}

/* The viewer is for people to read: a record holds whatever it holds. */
static bship_status start_recorded_game(record_loader *loader, bship_rules *const waters[2],
                                        const char *rules_at)
{
    bship_status status = expect_key(loader, "viewer");
    if (status)
        return status;
    bship_span viewer = bship_span_word(&loader->rest);
    if (bship_span_find(viewer, bship_viewer_words) == BSHIP_NONE)
        return BSHIP_REFUSE_AT(&loader->reader, viewer.start, RECORD_VIEWER, bship_viewer_words);
    int first = 0;
    if ((status = finish_line(loader)) || (status = expect_key(loader, "first")) ||
        (status = take_side(loader, &first)) || (status = finish_line(loader)))
        return status;
    status = bship_game_new_uneven(waters[0], waters[1], NULL, NULL, first, &loader->game);
    if (status == BSHIP_ERROR_CONFLICT)
        return BSHIP_REFUSE_AT(&loader->reader, rules_at, RECORD_RULES_DIFFER);
    if (status)
        return bship_report(loader->reader.error, status);
    loader->reader.next = loader->at;
    status = bship_note_lines_read(&loader->reader, loader->game);
    next_record_line(loader);
    return status;
}

static bship_status read_record_fleet(record_loader *loader)
{
    int side = 0;
    bship_status status = take_side(loader, &side);
    if (!status && loader->shown[side])
        return BSHIP_REFUSE_AT(&loader->reader, loader->at, RECORD_SECOND_FLEET, side);
    if (status || (status = finish_line(loader)))
        return status;
    loader->shown[side] = true;
    bship_typed_ship ship;
    for (uint64_t named = 0; bship_span_keyword(&loader->rest, "ship"); next_record_line(loader))
        if ((status = loader->lines->ship(loader->fleets[side].rules, &loader->reader, loader->rest,
                                          &ship)) ||
            (status = bship_fleet_add_typed(&loader->fleets[side], &loader->reader, &ship, &named)))
            break;
    return status;
}

/* Moves to the next line, and says whether it is a shot by this side. If not, it stays whole. */
static bool next_shot_by(record_loader *loader, int side)
{
    next_record_line(loader);
    bship_span rest = loader->rest;
    if (!bship_span_keyword(&rest, "shot") || !bship_span_keyword(&rest, bship_viewer_words[side]))
        return false;
    loader->rest = rest;
    return true;
}

/* Looks ahead for a salvo's cells, and calls it. One that wins is short of those dropped. */
static bship_status call_recorded_salvo(record_loader ahead, int side, int due, int *count)
{
    const bship_chart *chart = bship_game_shots_of(ahead.game, side);
    const char *at = ahead.at;
    int32_t cells[BSHIP_MAX_CELLS];
    bship_cellset called = {0};
    *count = 0;
    do {
        bship_typed_shot shot;
        bship_status status = ahead.lines->shot(chart->rules, &ahead.reader, ahead.rest, &shot);
        if (status)
            return status;
        int cell = cells[(*count)++] = shot.reply.cell;
        if (bship_cells_has(called, cell) ||
            (!bship_cells_has(chart->unknown, cell) && !bship_allows_repeat(chart->rules)))
            return bship_typed_shot_confirm(chart, &ahead.reader, &shot, BSHIP_ERROR_REPEATED);
        bship_cells_add(called, cell);
    } while (*count < due && next_shot_by(&ahead, side));
    return bship_report_at(&ahead.reader, at, bship_game_call(ahead.game, side, cells, *count));
}

/* Reads the rest of the current line. Its shot is fired too, unless `called`. */
static bship_status answer_recorded_shot(record_loader *loader, int side, bool called)
{
    bship_game *game = loader->game;
    const bship_chart *chart = bship_game_shots_of(game, side);
    bship_typed_shot shot;
    bship_status status = loader->lines->shot(chart->rules, &loader->reader, loader->rest, &shot);
    if (status)
        return status;
    if (!called)
        status = bship_game_call(game, side, &shot.reply.cell, 1);
    if (!status && chart->afloat == 0)
        status = BSHIP_ERROR_GAME_OVER;
    if (!status && shot.reply.kind != BSHIP_REPLY_PENDING)
        status = bship_game_answer(game, &shot.reply);
    if (status == BSHIP_ERROR_OUT_OF_TURN && loader->announced)
        status = BSHIP_ERROR_SALVO;
    if (status == BSHIP_ERROR_OUT_OF_TURN)
        return BSHIP_REFUSE_AT(&loader->reader, shot.at, ANSWERED_TOO_SOON);
    return bship_typed_shot_confirm(chart, &loader->reader, &shot, status);
}

/* Says why a side may not fire now. */
static bship_status refuse_shooter(const record_loader *loader, int side)
{
    const bship_game *game = loader->game;
    const bship_reader *reader = &loader->reader;
    const bship_chart *chart = bship_game_shots_of(game, side);
    int events = bship_game_length(game);
    if (game->outcome != BSHIP_OUTCOME_PLAYING)
        return BSHIP_REFUSE_AT(reader, loader->at, SHOT_AFTER_WIN);
    if (side != game->turn && game->rules->turn == BSHIP_TURN_SALVO && events > 0 &&
        bship_game_move(game, events - 1).side == side)
        return BSHIP_REFUSE_AT(reader, loader->at, SALVO_TOO_LONG, side,
                               chart->length - bship_chart_call_start(chart, chart->length - 1),
                               !side);
    if (bship_game_pending(game) != BSHIP_NONE)
        return BSHIP_REFUSE_AT(reader, loader->at, FIRED_TOO_SOON);
    if (side != game->turn)
        return BSHIP_REFUSE_AT(reader, loader->at, WRONG_SIDE_FIRES, side, !side);
    return BSHIP_REFUSE_AT(reader, loader->at, NO_CELL_LEFT, side);
}

/* A shot or a salvo that only its shots' lines tell of. */
static bship_status read_recorded_shots(record_loader *loader, int side)
{
    const char *at = loader->at;
    int due = bship_game_shots_due(loader->game);
    if (due == 0)
        return refuse_shooter(loader, side);
    loader->announced = false;
    bship_status status = BSHIP_OK;
    int count = 1;
    if (due > 1)
        status = call_recorded_salvo(*loader, side, due, &count);
    for (int i = 0; !status && i < count && (i == 0 || next_shot_by(loader, side)); i++)
        status = answer_recorded_shot(loader, side, due > 1);
    next_record_line(loader);
    if (status || count == due || bship_game_shots_of(loader->game, side)->afloat == 0)
        return status;
    /* What cut the salvo short may be a slip in the next line. */
    bship_span next = loader->rest;
    if (bship_span_find(bship_span_word(&next), record_keys) == BSHIP_NONE)
        return expect_key(loader, "shot");
    int other = 0;
    if (bship_span_keyword(&loader->rest, "shot") && (status = take_side(loader, &other)))
        return status;
    return BSHIP_REFUSE_AT(&loader->reader, at, SALVO_TOO_SHORT, side, count, due);
}

/* Reads the rest of a line of play. Its `kind` is that of a call, or BSHIP_NONE for a shot. */
static bship_status read_recorded_play(record_loader *loader, int kind)
{
    int side = 0;
    bship_status status = take_side(loader, &side);
    if (status)
        return status;
    bship_caller caller = {bship_game_shots_of(loader->game, side), loader->game, side};
    bool answers = loader->announced && bship_chart_awaits_reply(caller.chart);
    if (!answers && bship_game_check_may_act(loader->game, side))
        return refuse_shooter(loader, side);
    if (kind == BSHIP_NONE && !answers)
        return read_recorded_shots(loader, side);
    if (kind == BSHIP_NONE) {
        status = answer_recorded_shot(loader, side, true);
        next_record_line(loader);
        return status;
    }
    bship_typed_call call;
    loader->announced = true;
    if ((status = bship_call_line_read(caller.chart->rules, &loader->reader, loader->lines->next,
                                       kind, &loader->rest, &call)) ||
        (status = finish_line(loader)))
        return status;
    return bship_typed_call_play(&caller, &loader->reader, &call);
}

static bship_status read_record_result(record_loader *loader)
{
    bship_game *game = loader->game;
    const char *at = loader->rest.start;
    int loser = bship_span_keyword(&loader->rest, "0")   ? 0
                : bship_span_keyword(&loader->rest, "1") ? 1
                                                         : BSHIP_NONE;
    int outcome = bship_span_find(bship_span_word(&loader->rest), bship_outcome_words);
    bool has_loser = outcome != BSHIP_OUTCOME_PLAYING && outcome != BSHIP_OUTCOME_DRAW;
    if (outcome == BSHIP_NONE || has_loser != (loser != BSHIP_NONE))
        return BSHIP_REFUSE_AT(&loader->reader, at, RECORD_RESULT);
    if (outcome > BSHIP_OUTCOME_SUNK && game->outcome == BSHIP_OUTCOME_PLAYING)
        bship_game_end(game, outcome, loser);
    if (game->outcome == outcome && !(has_loser && game->winner == loser))
        return finish_line(loader);
    if (game->outcome == BSHIP_OUTCOME_PLAYING)
        return BSHIP_REFUSE_AT(&loader->reader, at, RESULT_BUT_AFLOAT);
    return BSHIP_REFUSE_AT(&loader->reader, at, RESULT_BUT_SUNK, !game->winner);
}

static bship_status read_record_body(record_loader *loader)
{
    /* On paper, a fleet is written down when it is shown. */
    bship_status status = BSHIP_OK;
    for (int kind; !status;)
        if (bship_span_keyword(&loader->rest, "shot"))
            status = read_recorded_play(loader, BSHIP_NONE);
        else if ((kind = bship_take_call_word(&loader->rest)) != BSHIP_NONE)
            status = read_recorded_play(loader, kind);
        else if (bship_span_keyword(&loader->rest, "fleet"))
            status = read_record_fleet(loader);
        else
            break;
    if (status || (status = expect_key(loader, "result")) ||
        (status = read_record_result(loader)) || (status = expect_key(loader, "end")) ||
        (status = finish_line(loader)))
        return status;
    if (!bship_span_empty(loader->rest))
        return BSHIP_REFUSE_AT(&loader->reader, loader->at, AFTER_RECORD);
    for (int side = 0; !status && side < 2; side++)
        if (loader->shown[side])
            status = bship_game_show_fleet(loader->game, side, &loader->fleets[side]);
    return bship_report(loader->reader.error, status);
}

bship_status bship_record_read(const bship_reader *reader, const bship_line_readers *lines,
                               const bship_rules *like, bship_game **game)
{
    bship_fleet fleets[2];
    record_loader loader = {.reader = *reader, .lines = lines, .fleets = fleets};
    bship_rules *waters[2] = {NULL, NULL};
    next_record_line(&loader);
    bship_status status = read_record_opening(&loader);
    const char *rules_at = loader.at;
    if (!status && !(status = read_record_waters(&loader, like, waters))) {
        for (int side = 0; side < 2; side++)
            bship_fleet_init(&fleets[side], waters[side]);
        if (!(status = start_recorded_game(&loader, waters, rules_at)))
            status = read_record_body(&loader);
        for (int side = 0; side < 2; side++)
            bship_fleet_reset(&fleets[side]);
    }
    bship_rules_free(waters[0]);
    bship_rules_free(waters[1]);
    if (status)
        bship_game_free(loader.game);
    else
        *game = loader.game;
    return status;
}

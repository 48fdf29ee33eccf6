/*
 * Loading a record plays its game again with no fleet known, so that the order of play is checked
 * and the replies are taken on trust. The fleets are shown afterwards.
 */

#include "game/audit.h"
#include "text/format/format.h"

static const char record_opening[] = "battleship record";
static const char *const record_keys[] = {"rules", "viewer", "first",  "note", "fleet",
                                          "ship",  "shot",   "result", "end",  NULL};

typedef struct {
    bship_reader reader;
    const char *at;  /* The current line, or the end of the text; */
    bship_span rest; /* and what is still to be read of it. */
    const bship_line_readers *lines;
    bship_game *game;
    bship_fleet *fleets; /* One for each side, */
    bool shown[2];       /* if the record has it. */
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
        return BSHIP_REFUSE_AT(reader, loader->at, NOT_A_RECORD, BSHIP_RECORD_VERSION);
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

/* The viewer is for people to read: a record holds whatever it holds. */
static bship_status start_recorded_game(record_loader *loader, const bship_rules *rules)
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
    if ((status = bship_game_new(rules, NULL, NULL, first, &loader->game)))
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
        if ((status =
                 loader->lines->ship(loader->game->rules, &loader->reader, loader->rest, &ship)) ||
            (status = bship_fleet_add_typed(&loader->fleets[side], &loader->reader, &ship, &named)))
            break;
    return status;
}

/* Moves on to the next line, and says whether it is a shot by this side. If not, it is left whole.
 */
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
    bship_typed_shot shot;
    bship_status status = loader->lines->shot(game->rules, &loader->reader, loader->rest, &shot);
    if (status)
        return status;
    if (!called)
        status = bship_game_call(game, side, &shot.reply.cell, 1);
    if (!status && game->outcome != BSHIP_OUTCOME_PLAYING)
        status = BSHIP_ERROR_GAME_OVER;
    if (!status && shot.reply.kind != BSHIP_REPLY_PENDING)
        status = bship_game_answer(game, &shot.reply);
    if (status == BSHIP_ERROR_OUT_OF_TURN)
        return BSHIP_REFUSE_AT(&loader->reader, shot.at, ANSWERED_TOO_SOON);
    return bship_typed_shot_confirm(bship_game_shots_of(game, side), &loader->reader, &shot,
                                    status);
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

static bship_status read_recorded_call(record_loader *loader)
{
    const char *at = loader->at;
    int side = 0;
    bship_status status = take_side(loader, &side);
    int due = bship_game_shots_due(loader->game);
    if (status || due == 0 || side != loader->game->turn)
        return status ? status : refuse_shooter(loader, side);
    int count = 1;
    if (due > 1)
        status = call_recorded_salvo(*loader, side, due, &count);
    for (int i = 0; !status && i < count && (i == 0 || next_shot_by(loader, side)); i++)
        status = answer_recorded_shot(loader, side, due > 1);
    next_record_line(loader);
    if (status || count == due || loader->game->outcome != BSHIP_OUTCOME_PLAYING)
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
    while (!status)
        if (bship_span_keyword(&loader->rest, "shot"))
            status = read_recorded_call(loader);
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
    bship_rules *rules = NULL;
    next_record_line(&loader);
    bship_status status = read_record_opening(&loader);
    if (status || (status = read_record_rules(&loader, like, &rules)))
        return status;
    for (int side = 0; side < 2; side++)
        bship_fleet_init(&fleets[side], rules);
    if (!(status = start_recorded_game(&loader, rules)))
        status = read_record_body(&loader);
    for (int side = 0; side < 2; side++)
        bship_fleet_reset(&fleets[side]);
    bship_rules_free(rules);
    if (status)
        bship_game_free(loader.game);
    else
        *game = loader.game;
    return status;
}

#include "game/audit.h"
#include "text/format/format.h"

static void write_record_line(bship_writer *writer, const char *start, const char *value)
{
    bship_write_text(writer, start);
    bship_write_text(writer, value);
    bship_write_byte(writer, '\n');
}

static bool fits_version_1(const bship_game *game)
{
    return !bship_game_is_uneven(game) && !bship_rule_line_is_modern(&game->rules->settings) &&
           bship_game_shots_of(game, 0)->extras + bship_game_shots_of(game, 1)->extras == 0;
}

static void write_record_head(bship_writer *writer, const bship_game *game, int viewer)
{
    bship_write_text(writer, "battleship record ");
    bship_write_number(writer, fits_version_1(game) ? 1 : BSHIP_RECORD_VERSION);
    for (int side = 0; side <= bship_game_is_uneven(game); side++) {
        bship_write_text(writer, "\nrules ");
        bship_rule_line_write(writer, &bship_game_rules_of(game, side)->settings);
    }
    write_record_line(writer, "\nviewer ", bship_viewer_words[viewer]);
    write_record_line(writer, "first ", bship_viewer_words[game->first]);
    bship_note note;
    for (size_t offset = 0; bship_game_next_note(game, &offset, &note);)
        if (bship_note_is_for(&note, viewer))
            bship_note_line_write(writer, &note);
}

static void write_record_fleet(bship_writer *writer, const bship_game *game, int side)
{
    const bship_board *board = game->boards[side];
    if (!board->known && !game->illegal[side])
        return;
    bship_fleet legal;
    if (board->known) {
        bship_fleet_init(&legal, bship_game_rules_of(game, side));
        bship_fleet_lay(&legal, board->berths);
    }
    write_record_line(writer, "fleet ", bship_viewer_words[side]);
    bship_fleet_list_write(writer, board->known ? &legal : game->illegal[side], "ship ");
}

bship_status bship_game_write(const bship_game *game, int32_t viewer, char *buffer, size_t capacity,
                              size_t *length)
{
    if (!game)
        return BSHIP_ERROR_NULL;
    if (!bship_is_viewer(viewer))
        return BSHIP_ERROR_RANGE;
    bship_writer writer = bship_writer_on(buffer, capacity);
    write_record_head(&writer, game, viewer);
    for (int side = 0; side < 2; side++)
        if (bship_game_shows(game, viewer, side))
            write_record_fleet(&writer, game, side);
    for (int shots[2] = {0, 0}; shots[0] + shots[1] < bship_game_length(game);) {
        bship_move move = bship_game_move_after(game, shots[0], shots[1]);
        shots[move.side] = bship_call_lines_write(&writer, move.chart, move.shot, move.side);
    }
    bship_write_result(&writer, game);
    bship_write_text(&writer, "\nend\n");
    return bship_writer_close(&writer, length);
}

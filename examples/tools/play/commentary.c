#include "play/commentary.h"

short_string latest_turn(const session *play, int side, int room)
{
    short_string shots = {""};
    for (int i = bship_game_events(play->game) - 1; i >= 0; i--) {
        bship_event event = SIZED(bship_event);
        need(bship_game_event(play->game, i, &event));
        if (event.side != side && shots.text[0])
            break;
        if (event.side != side)
            continue;
        short_string longer = formatted("%s %s%s%s", cell_name(play->rules, event.cell).text,
                                        reply_in_words(play->rules, &event).text,
                                        shots.text[0] ? ", " : "", shots.text);
        if (shots.text[0] && text_width(longer.text) + 2 > room)
            return formatted("… %s", shots.text);
        shots = longer;
    }
    return shots;
}

static short_string ending(const session *play, text_style *style)
{
    int winner = bship_game_winner(play->game);
    int shots = bship_game_shots(play->game, winner);
    *style = winner == COMPUTER ? STYLE_BAD : STYLE_GOOD;
    if (winner == BSHIP_NONE)
        return formatted("The game is drawn.");
    if (winner == PERSON)
        return formatted("You win, in %d shot%s!", shots, plural((uint64_t)shots));
    return formatted("The computer wins, in %d shot%s. Its fleet is shown.", shots,
                     plural((uint64_t)shots));
}

static const char *shot_prompt(const bship_game *game)
{
    bship_event last = SIZED(bship_event);
    bship_game_event(game, bship_game_events(game) - 1, &last);
    if (last.side != PERSON || last.repeated)
        return "Your shot.";
    return last.kind == BSHIP_REPLY_SUNK ? "Sunk! Fire again." : "A hit! Fire again.";
}

static short_string next_step(const ui_state *ui)
{
    const session *play = ui->play;
    int due = bship_game_shots_due(play->game);
    if (ui->held != BSHIP_NONE)
        return formatted("Place the %s: move it, then press Enter or click.",
                         ship_title(play->rules, ui->held).text);
    if (is_placing(ui))
        return formatted("Fleet ready. Enter or a click picks a ship up; Tab goes to battle.");
    if (ui->aim.count > 0)
        return formatted("The computer aims at %s%s", cell_name(play->rules, ui->aim.cells[0]).text,
                         ui->aim.count > 1 ? formatted(" and %d more…", due - 1).text : "…");
    if (bship_game_turn(play->game) == COMPUTER)
        return formatted("The computer's turn.");
    if (due > 1)
        return formatted("Your salvo: %d of %d cells chosen. It fires when you choose the last.",
                         ui->called.count, due);
    if (session_has_begun(play))
        return formatted("%s", shot_prompt(play->game));
    return formatted("You fire first: click a cell, use the arrows and Enter, or type %s.",
                     cell_name(play->rules, bship_rules_cells(play->rules) * 31 / 100).text);
}

short_string prompt_for(const ui_state *ui, text_style *style)
{
    *style = STYLE_STRONG;
    if (ui->typed[0])
        return formatted("> %s▏", ui->typed);
    if (ui->message.text[0]) {
        *style = ui->refused ? STYLE_BAD : STYLE_GOOD;
        return ui->message;
    }
    return session_is_over(ui->play) ? ending(ui->play, style) : next_step(ui);
}

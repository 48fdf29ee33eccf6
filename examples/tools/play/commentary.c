#include "play/commentary.h"

phrase latest_turn(const session *play, int side, int room)
{
    phrase shots = {""};
    for (int i = bship_game_events(play->game) - 1; i >= 0; i--) {
        bship_event event = SIZED(bship_event);
        need(bship_game_event(play->game, i, &event));
        if (event.side != side && shots.text[0])
            break;
        if (event.side != side)
            continue;
        phrase longer =
            phrase_of("%s %s%s%s", cell_name(play->rules, event.cell).text,
                      reply_words(play->rules, &event).text, shots.text[0] ? ", " : "", shots.text);
        if (shots.text[0] && text_width(longer.text) + 2 > room)
            return phrase_of("… %s", shots.text);
        shots = longer;
    }
    return shots;
}

static phrase ending(const session *play, ink *colours)
{
    int winner = bship_game_winner(play->game);
    int shots = bship_game_shots(play->game, winner);
    *colours = winner == COMPUTER ? INK_BAD : INK_GOOD;
    if (winner == BSHIP_NONE)
        return phrase_of("The game is drawn.");
    if (winner == PERSON)
        return phrase_of("You win, in %d shot%s!", shots, plural((uint64_t)shots));
    return phrase_of("The computer wins, in %d shot%s. Its fleet is shown.", shots,
                     plural((uint64_t)shots));
}

static const char *cheer(const bship_game *game)
{
    bship_event last = SIZED(bship_event);
    bship_game_event(game, bship_game_events(game) - 1, &last);
    if (last.side != PERSON || last.repeated)
        return "Your shot.";
    return last.kind == BSHIP_REPLY_SUNK ? "Sunk! Fire again." : "A hit! Fire again.";
}

static phrase next_step(const table *desk)
{
    const session *play = desk->play;
    int due = bship_game_shots_due(play->game);
    if (desk->held != BSHIP_NONE)
        return phrase_of("Place the %s: move it, then press Enter or click.",
                         ship_title(play->rules, desk->held).text);
    if (is_placing(desk))
        return phrase_of("Fleet ready. Enter or a click picks a ship up; Tab goes to battle.");
    if (desk->aim.count > 0)
        return phrase_of("The computer aims at %s%s",
                         cell_name(play->rules, desk->aim.cells[0]).text,
                         desk->aim.count > 1 ? phrase_of(" and %d more…", due - 1).text : "…");
    if (bship_game_turn(play->game) == COMPUTER)
        return phrase_of("The computer's turn.");
    if (due > 1)
        return phrase_of("Your salvo: %d of %d cells chosen. It fires when you choose the last.",
                         desk->called.count, due);
    if (session_has_begun(play))
        return phrase_of("%s", cheer(play->game));
    return phrase_of("You fire first: click a cell, use the arrows and Enter, or type %s.",
                     cell_name(play->rules, bship_rules_cells(play->rules) * 31 / 100).text);
}

phrase prompt_for(const table *desk, ink *colours)
{
    *colours = INK_STRONG;
    if (desk->typed[0])
        return phrase_of("> %s▏", desk->typed);
    if (desk->message.text[0]) {
        *colours = desk->refused ? INK_BAD : INK_GOOD;
        return desk->message;
    }
    return session_is_over(desk->play) ? ending(desk->play, colours) : next_step(desk);
}

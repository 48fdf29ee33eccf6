#include "play/commentary.h"

#include "common/events.h"

static short_string joined(short_string first, short_string rest)
{
    return formatted("%s%s%s", first.text, first.text[0] && rest.text[0] ? ", " : "", rest.text);
}

static short_string shot_in_words(const session *play, const bship_event *event)
{
    const bship_rules *rules = play->waters[!event->side];
    bool costly =
        event->kind == BSHIP_REPLY_MINE && session_rule(play, BSHIP_RULE_TURN) != BSHIP_TURN_FREE;
    return formatted("%s %s%s", cell_name(rules, event->cell).text,
                     reply_in_words(rules, event).text, costly ? " (loses a turn)" : "");
}

static short_string counted(int count, const char *noun)
{
    return formatted("%d %s%s", count, noun, plural((uint64_t)count));
}

/* Only what a launch found is worth the room. Its events run from `head` to `last`. */
static short_string launch_in_words(const session *play, int head, int last)
{
    bship_event launch = event_at(play->game, head);
    const bship_rules *rules = play->waters[!launch.side];
    short_string found = {""};
    for (int i = head + 1; i <= last; i++) {
        bship_event event = event_at(play->game, i);
        if (event.kind != BSHIP_REPLY_MISS && event.kind != BSHIP_REPLY_CLEAR &&
            event.kind != BSHIP_REPLY_BLIND)
            found = joined(found, shot_in_words(play, &event));
    }
    int count = event_at(play->game, last).count;
    if (count > 0 && bship_rules_weapon_kind(rules, launch.weapon) == BSHIP_WEAPON_ANY)
        found = formatted("a ship");
    else if (count > 0)
        found = joined(found, counted(count, is_scan(play->game, &launch) ? "ship cell" : "hit"));
    return formatted("%s at %s: %s", weapon_name(rules, launch.weapon).text,
                     cell_name(rules, launch.cell).text, found.text[0] ? found.text : "nothing");
}

/* The shot, launch or pass that ends with the event at `*index`, which moves back to its start. */
static short_string step_back(const session *play, int *index, bool is_last)
{
    int last = *index;
    bship_event event = event_at(play->game, last);
    if (event.weapon != BSHIP_NONE) {
        while (event_at(play->game, *index).kind != BSHIP_REPLY_LAUNCH)
            --*index;
        return launch_in_words(play, *index, last);
    }
    if (event.kind == BSHIP_REPLY_PASS) {
        /* Under turn=free every turn ends with one. */
        bool usual = session_rule(play, BSHIP_RULE_TURN) == BSHIP_TURN_FREE && last > 0 &&
                     event_at(play->game, last - 1).side == event.side;
        return formatted("%s", usual ? "" : "pass");
    }
    if (event.kind != BSHIP_REPLY_BLIND)
        return shot_in_words(play, &event);
    coordinate cell = cell_name(play->waters[!event.side], event.cell);
    return is_last || event.count > 0
               ? formatted("%s: %s", cell.text, counted(event.count, "hit").text)
               : formatted("%s", cell.text);
}

short_string latest_turn(const session *play, int side, int room)
{
    short_string calls = {""};
    int i = bship_game_events(play->game) - 1;
    while (i >= 0 && event_at(play->game, i).side != side)
        i--;
    for (; i >= 0 && event_at(play->game, i).side == side; i--) {
        short_string longer = joined(step_back(play, &i, !calls.text[0]), calls);
        if (calls.text[0] && text_width(longer.text) + 2 > room)
            return formatted("… %s", calls.text);
        calls = longer;
    }
    return calls;
}

static short_string ending(const session *play, text_style *style)
{
    int winner = bship_game_winner(play->game);
    int shots = bship_game_shots(play->game, winner);
    *style = winner == COMPUTER ? STYLE_BAD : STYLE_GOOD;
    if (winner == BSHIP_NONE)
        return formatted("The game is drawn%s.",
                         bship_game_afloat(play->game, PERSON) ? "" : ": both fleets have sunk");
    if (winner == PERSON)
        return formatted("You win, in %d shot%s!", shots, plural((uint64_t)shots));
    return formatted("The computer wins, in %d shot%s. Its fleet is shown.", shots,
                     plural((uint64_t)shots));
}

/* Miss, hit or sunk: the best reply to the last shot, or to any shot of the last launch. */
static int best_reply(const bship_game *game)
{
    int best = BSHIP_REPLY_MISS;
    for (int i = bship_game_events(game) - 1;; i--) {
        bship_event event = event_at(game, i);
        if (event.kind == BSHIP_REPLY_SUNK)
            return event.kind;
        if (event.kind == BSHIP_REPLY_HIT || (event.count > 0 && !is_scan(game, &event)))
            best = BSHIP_REPLY_HIT;
        if (event.weapon == BSHIP_NONE || event.kind == BSHIP_REPLY_LAUNCH)
            return best;
    }
}

/* Why the person has this turn, or NULL if it has simply come round. */
static const char *reason_for_turn(const session *play)
{
    int events = bship_game_events(play->game);
    if (bship_game_afloat(play->game, PERSON) == 0)
        return "Last turn: sink the rest to draw.";
    if (events == 0 || session_rule(play, BSHIP_RULE_TURN) == BSHIP_TURN_FREE)
        return NULL;
    bship_event last = event_at(play->game, events - 1);
    if (last.side != PERSON || last.repeated)
        return NULL;
    int best = best_reply(play->game);
    if (best == BSHIP_REPLY_MISS || session_rule(play, BSHIP_RULE_TURN) != BSHIP_TURN_STREAK)
        return "The computer loses its turn.";
    return best == BSHIP_REPLY_SUNK ? "Sunk!" : "A hit!";
}

static short_string computer_prompt(const ui_state *ui)
{
    const bship_rules *rules = ui->play->waters[PERSON];
    const call *aim = &ui->aim;
    if (aim->count == 0)
        return formatted(bship_game_afloat(ui->play->game, COMPUTER) > 0
                             ? "The computer's turn."
                             : "Its fleet has sunk, but the computer has a last turn.");
    if (aim->is_launch)
        return formatted("The computer aims its %s at %s…",
                         weapon_name(rules, aim->launch.weapon).text,
                         cell_name(rules, aim->launch.cell).text);
    return formatted("The computer aims at %s%s", cell_name(rules, aim->cells[0]).text,
                     aim->count > 1 ? formatted(" and %d more…", aim->count - 1).text : "…");
}

static short_string person_prompt(const ui_state *ui)
{
    const session *play = ui->play;
    const bship_rules *rules = play->waters[COMPUTER];
    const char *reason = reason_for_turn(play);
    int due = bship_game_shots_due(play->game);
    if (ui->weapon != BSHIP_NONE)
        return formatted("%s, %d left: Enter or a click launches it, and Escape puts it down.",
                         weapon_name(rules, ui->weapon).text,
                         session_uses_left(play, PERSON, ui->weapon));
    if (due > 1)
        return formatted("Your salvo: %d of %d cells chosen. %s", ui->called.count, due,
                         reason ? reason : "It fires when you choose the last.");
    if (reason)
        return formatted("%s%s", reason,
                         bship_game_afloat(play->game, PERSON) ? " Fire again." : "");
    if (session_has_begun(play))
        return formatted("Your shot.");
    return formatted("You fire first: click a cell, use the arrows and Enter, or type %s.",
                     cell_name(rules, bship_rules_cells(rules) * 31 / 100).text);
}

static short_string next_step(const ui_state *ui)
{
    if (ui->held != BSHIP_NONE)
        return formatted("Place the %s: move it, then press Enter or click.",
                         ship_title(ui->play->waters[PERSON], ui->held).text);
    if (is_placing(ui))
        return formatted("Fleet ready. Enter or a click picks a ship up; Tab goes to battle.");
    return bship_game_turn(ui->play->game) == COMPUTER ? computer_prompt(ui) : person_prompt(ui);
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

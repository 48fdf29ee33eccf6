/* battleship-play: a game against the computer. */

#include "common/board_view.h"
#include "common/files.h"
#include "play/save.h"
#include "play/terminal.h"

#include <stdlib.h>
#include <unistd.h>

enum { LEVEL, FLEET, SEED, SAVE, OVERWRITE, LOAD, FORGET };

static const command_spec play_command = {
    .name = "battleship-play",
    .usage = "[OPTION]...",
    .summary = "Play against the computer, with keys or the mouse.\n"
               "Without a terminal, expert plays a new game for you, and both boards are printed.",
    .options = {
        [LEVEL] = {"level", "NAME", "random, easy, hard, checkerboard, expert or master (hard)"},
        [FLEET] = {"fleet", "FILE", "start with this fleet"},
        [SEED] = {"seed", "S", "the same seed gives the same game: no memory is used"},
        [SAVE] = {"save", "FILE", "keep the game in FILE, after every shot"},
        [OVERWRITE] = {"overwrite", NULL, "let --save replace a file that was not loaded"},
        [LOAD] = {"load", "FILE", "go on with a saved game"},
        [FORGET] = {"forget", NULL, "clear what master has learned (under --rules), and exit"},
    }};

static int forget(const command_line *line)
{
    for (int option = 0; option < FORGET; option++)
        refuse_together(line, FORGET, option);
    bship_rules *rules = line->rules[0] ? rules_option(line) : NULL;
    int removed = memory_remove(rules);
    printf("%s%s.\n", removed ? "Cleared what master had learned" : "master has nothing to forget",
           rules ? " under these rules" : "");
    bship_rules_free(rules);
    return EXIT_YES;
}

static bship_game *empty_game(const command_line *line)
{
    bship_rules *rules = rules_option(line);
    bship_game *game = NULL;
    need(bship_game_new(rules, NULL, NULL, PERSON, &game));
    bship_rules_free(rules);
    return game;
}

static session start_session(const command_line *line, bool in_terminal)
{
    const char *const *options = line->options;
    session play = {.level = {"hard"},
                    /* A seed must give the same games, whatever was played before. */
                    .memory = {.in_use = in_terminal && !options[SEED]},
                    .keeps_seed = options[SEED] != NULL,
                    .keeps_fleet = options[FLEET] != NULL,
                    .seed = system_seed()};
    if (options[LOAD])
        load_session(&play, line, options[LOAD]);
    else
        session_open(&play, empty_game(line));
    if (options[FLEET]) {
        bship_fleet_free(play.fleets[PERSON]);
        play.fleets[PERSON] = load_fleet(line, play.waters[PERSON], options[FLEET]);
    }
    play.seed = number_option(line, SEED, 0, UINT64_MAX, play.seed);
    session_set_level(&play, options[LEVEL] ? options[LEVEL] : play.level.text);
    if (!options[LOAD])
        session_deal(&play);
    return play;
}

static void play_unattended(const session *play)
{
    const char *names[2] = {"expert", play->level.text};
    bship_strategy *players[2] = {strategy_named(play->waters[COMPUTER], names[PERSON]),
                                  play->opponent};
    for (int side; (side = bship_game_turn(play->game)) != BSHIP_NONE;) {
        call aim = session_aim(play, players[side]);
        need(session_call(play, side, &aim));
    }
    bship_strategy_free(players[PERSON]);

    print_boards(play->game, BSHIP_VIEWER_HOST, formatted("Side 0, %s", names[0]).text,
                 formatted("Side 1, %s", names[1]).text);
    int winner = bship_game_winner(play->game);
    int shots = bship_game_shots(play->game, winner);
    if (winner == BSHIP_NONE)
        puts("The game is drawn.");
    else
        printf("Side %d, %s, wins in %d shot%s.\n", winner, names[winner], shots,
               plural((uint64_t)shots));
}

/* Returns an exit status. */
static int save_at_exit(const session *play, tracked_file *file)
{
    /* A game with no shots is not worth the one that the file may hold. */
    bool worth_saving =
        session_is_ready(play) && (session_has_begun(play) || access(file->path, F_OK) != 0);
    const char *error = worth_saving ? save_session(play, file) : NULL;
    if (error)
        complain("cannot save to %s: %s", file->path, error);
    return error ? EXIT_ERROR : EXIT_YES;
}

int main(int argc, char **argv)
{
    command_line line = read_command_line(&play_command, argc, argv);
    const char *const *options = line.options;
    if (options[FORGET])
        return finish(forget(&line));
    refuse_together(&line, FLEET, LOAD);
    if (options[OVERWRITE] && !options[SAVE])
        give_up("--overwrite needs --save");
    tracked_file save_file = {0};
    if (options[SAVE])
        save_file = choose_save_file(options[SAVE], options[LOAD], options[OVERWRITE] != NULL);
    bool in_terminal = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    session play = start_session(&line, in_terminal);

    if (in_terminal)
        play_in_terminal(&play, options[SAVE] ? &save_file : NULL);
    else if (options[LOAD] && !session_is_over(&play))
        give_up("%s: this game is not over; to go on, input and output must be a terminal",
                options[LOAD]);
    else
        play_unattended(&play);

    int status = options[SAVE] ? save_at_exit(&play, &save_file) : EXIT_YES;
    free(save_file.contents);
    session_close(&play);
    return finish(status);
}

#include "play/save.h"

#include "common/files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_same_file(const char *path, const char *load_path)
{
    struct stat saved;
    struct stat loaded;
    bool piped = strcmp(load_path, "-") == 0;
    return stat(path, &saved) == 0 &&
           (piped ? fstat(STDIN_FILENO, &loaded) : stat(load_path, &loaded)) == 0 &&
           saved.st_dev == loaded.st_dev && saved.st_ino == loaded.st_ino;
}

tracked_file choose_save_file(const char *path, const char *load_path, bool overwrite)
{
    if (!path[0] || strcmp(path, "-") == 0)
        give_up("--save needs the name of a file");
    tracked_file file;
    const char *error = track_file(path, &file);
    if (error)
        give_up("cannot save to %s: %s", path, error);
    if (file.length > 0 && !overwrite && !(load_path && is_same_file(path, load_path)))
        give_up("%s exists; go on with it by --load, or replace it by --overwrite", path);
    return file;
}

/* The seed gives the computer's fleet away, so no note is for a side. */
static void set_note(bship_game *game, const char *key, short_string value)
{
    need(bship_game_set_note(game, BSHIP_VIEWER_HOST, key, BSHIP_NUL_TERMINATED, value.text,
                             BSHIP_NUL_TERMINATED));
}

const char *save_session(const session *play, tracked_file *file)
{
    set_note(play->game, "level", play->level);
    set_note(play->game, "seed", formatted("%" PRIu64, play->seed));
    set_note(play->game, "round", formatted("%" PRIu64, play->game_number));

    size_t length = 0;
    bship_game_write(play->game, BSHIP_VIEWER_HOST, NULL, 0, &length);
    char *record = resize(NULL, length + 1);
    need(bship_game_write(play->game, BSHIP_VIEWER_HOST, record, length + 1, NULL));
    const char *error = replace_file(file, record, length);
    free(record);
    return error;
}

/* Another host's record need not have our notes. */
static bool get_note(const bship_game *game, const char *key, short_string *value)
{
    short_string found;
    bool kept = bship_game_write_note(game, key, BSHIP_NUL_TERMINATED, found.text,
                                      sizeof found.text, NULL) == BSHIP_OK;
    if (kept)
        *value = found;
    return kept;
}

static void get_number(const bship_game *game, const char *path, const char *key, uint64_t *number)
{
    short_string value;
    if (get_note(game, key, &value) && !read_number(value.text, number))
        give_up("%s: the note '%s' should be a whole number, not '%s'", path, key, value.text);
}

static void need_no_lie(const bship_game *game, const char *path)
{
    bship_audit *audit = NULL;
    need(bship_audit_new(game, NULL, NULL, &audit));
    if (bship_audit_findings(audit) > 0) {
        short_string finding;
        need(bship_audit_write(audit, 0, finding.text, sizeof finding.text, NULL));
        complain("%s cannot be played on: %s", path, finding.text);
        exit(EXIT_NO);
    }
    bship_audit_free(audit);
}

void load_session(session *play, const command_line *line, const char *path)
{
    bship_game *game = load_game(line, path);
    session_open(play, game);

    for (int side = 0; side < 2; side++)
        if (bship_game_fleet(game, BSHIP_VIEWER_HOST, side, play->fleets[side]))
            give_up("%s: this record lacks the fleet of side %d; a saved game holds both", path,
                    side);
    need_no_lie(game, path);
    while (bship_game_pending(game) != BSHIP_NONE)
        need(bship_game_answer(game, NULL));
    get_number(game, path, "seed", &play->seed);
    get_number(game, path, "round", &play->game_number);
    get_note(game, "level", &play->level);
}

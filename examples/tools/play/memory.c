#include "play/memory.h"

#include "play/replace.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The caller frees it. */
static char *learned_text(const bship_strategy *master, size_t *length)
{
    bship_strategy_write(master, NULL, 0, length);
    char *text = resize(NULL, *length + 1);
    need(bship_strategy_write(master, text, *length + 1, NULL));
    return text;
}

/* The second line of a memory gives a number, which is the same for rules that can share it. */
static short_string file_name(const bship_rules *rules)
{
    bship_strategy *master = strategy_named(rules, "master");
    size_t length = 0;
    char *text = learned_text(master, &length);
    char number[16];
    if (sscanf(text, "%*[^\n] rules %15[0-9]", number) != 1)
        give_up("this release of the library writes an unknown kind of memory");
    free(text);
    bship_strategy_free(master);
    return formatted("master-%s.txt", number);
}

/* As the XDG Base Directory Specification asks, a relative XDG_STATE_HOME is ignored. */
static const char *find_state_path(const char *name, char path[PATH_MAX])
{
    const char *state = getenv("XDG_STATE_HOME");
    bool given = state && state[0] == '/';
    const char *base = given ? state : getenv("HOME");
    if (!base || base[0] != '/')
        return "neither XDG_STATE_HOME nor HOME is an absolute path";
    int length =
        snprintf(path, PATH_MAX, "%s%s/battleship/%s", base, given ? "" : "/.local/state", name);
    return length < PATH_MAX ? NULL : strerror(ENAMETOOLONG);
}

/* Makes each folder on the way to a file. */
static const char *make_folders(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        bool exists = mkdir(path, 0700) == 0 || errno == EEXIST;
        *slash = '/';
        if (!exists)
            return strerror(errno);
    }
    return NULL;
}

static void stop_using(memory_file *memory, const char *failure)
{
    memory->in_use = false;
    memory->failure = formatted("%s", failure);
}

/* Returns the file as it was read. The caller frees its contents. */
static tracked_file read_memory(memory_file *memory, const bship_rules *rules,
                                bship_strategy *master)
{
    tracked_file file = {0};
    if (!memory->in_use)
        return file;
    bship_error error = SIZED(bship_error);
    const char *failure = find_state_path(file_name(rules).text, memory->path);
    if (!failure)
        failure = track_file(memory->path, &file);
    if (failure)
        stop_using(memory, failure);
    else if (file.length == 0)
        need(bship_strategy_forget(master));
    else if (bship_strategy_read(master, file.contents, file.length, &error))
        stop_using(memory, formatted("its file cannot be read (%s)", error.message).text);
    return file;
}

/* Returns as replace_file() does. */
static const char *write_memory(memory_file *memory, tracked_file *file,
                                const bship_strategy *master)
{
    size_t length = 0;
    char *text = learned_text(master, &length);
    const char *failure = make_folders(memory->path);
    if (!failure)
        failure = replace_file(file, text, length);
    free(text);
    return failure;
}

void memory_load(memory_file *memory, const bship_rules *rules, bship_strategy *master)
{
    free(read_memory(memory, rules, master).contents);
}

void memory_learn(memory_file *memory, const bship_rules *rules, bship_strategy *master,
                  const finished_game *game)
{
    const char *failure;
    /* If another run writes between our read and our write, start again from what it wrote. */
    do {
        tracked_file file = read_memory(memory, rules, master);
        need(bship_strategy_learn(master, game->own_shots, game->their_shots, game->their_fleet));
        failure = memory->in_use ? write_memory(memory, &file, master) : NULL;
        free(file.contents);
    } while (failure == file_has_changed);
    if (failure)
        stop_using(memory, failure);
}

void memory_report(const memory_file *memory)
{
    if (!memory->failure.text[0])
        return;
    complain("what master learns is not kept: %s", memory->failure.text);
    if (memory->path[0] && access(memory->path, F_OK) == 0)
        complain("%s is left alone; to start afresh, move it away", memory->path);
    else if (memory->path[0])
        complain("it belongs in %s", memory->path);
}

int memory_remove(const bship_rules *rules)
{
    char path[PATH_MAX];
    const char *failure = find_state_path("", path);
    if (failure)
        give_up("cannot find master's memory: %s", failure);
    DIR *folder = opendir(path);
    if (!folder && errno == ENOENT)
        return 0;
    if (!folder)
        give_up("%s: %s", path, strerror(errno));

    short_string pattern = rules ? file_name(rules) : formatted("master-*[0-9].txt");
    int removed = 0;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (fnmatch(pattern.text, entry->d_name, 0) != 0)
            continue;
        if (unlinkat(dirfd(folder), entry->d_name, 0) != 0 && errno != ENOENT)
            give_up("cannot remove %s%s: %s", path, entry->d_name, strerror(errno));
        removed++;
    }
    closedir(folder);
    return removed;
}

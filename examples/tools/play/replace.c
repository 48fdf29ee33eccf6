/*
 * The text goes to a temporary file, which is synced and then renamed over the old one.
 *
 * A user has one name for that file in each folder, and holds a lock on it from before the old file
 * is compared until after the rename. So two runs cannot both find a file unchanged, and whatever a
 * killed run leaves is removed by the next.
 */

#include "play/replace.h"

#include "common/command.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 }; /* As many as Linux follows. */

const char file_has_changed[] = "another program has changed the file";

const char *track_file(const char *path, tracked_file *file)
{
    *file = (tracked_file){.path = path};
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT ? NULL : strerror(errno);
    if (!S_ISREG(status.st_mode))
        return "it is not an ordinary file";
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return strerror(errno);
    /* No saved game or memory is longer than this. */
    file->contents = resize(NULL, BSHIP_MAX_TEXT);
    file->length = fread(file->contents, 1, BSHIP_MAX_TEXT, stream);
    const char *error = ferror(stream) ? strerror(errno) : NULL;
    fclose(stream);
    return error;
}

/* A file that is now empty or gone has nothing to lose. */
static const char *check_unchanged(const tracked_file *file)
{
    tracked_file now;
    const char *error = track_file(file->path, &now);
    if (!error && now.length > 0 &&
        (now.length != file->length || memcmp(now.contents, file->contents, now.length) != 0))
        error = file_has_changed;
    free(now.contents);
    return error;
}

/* The length of a path up to and including its last slash. */
static size_t folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static const char *follow_links(const char *path, char target[PATH_MAX])
{
    if (snprintf(target, PATH_MAX, "%s", path) >= PATH_MAX)
        return strerror(ENAMETOOLONG);
    for (int links = 0; links <= MOST_LINKS; links++) {
        char link[PATH_MAX];
        ssize_t length = readlink(target, link, sizeof link);
        if (length < 0)
            return errno == EINVAL || errno == ENOENT ? NULL : strerror(errno);
        size_t start = link[0] == '/' ? 0 : folder_length(target);
        if (start + (size_t)length >= PATH_MAX)
            return strerror(ENAMETOOLONG);
        memcpy(target + start, link, (size_t)length);
        target[start + (size_t)length] = '\0';
    }
    return strerror(ELOOP);
}

static bool has_name(int descriptor, int folder, const char *name)
{
    struct stat opened;
    struct stat named;
    return fstat(descriptor, &opened) == 0 &&
           fstatat(folder, name, &named, AT_SYMLINK_NOFOLLOW) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

/* Creates and locks a file, waiting for any run that is using the name. Returns as open() does. */
static int create_locked(int folder, const char *name)
{
    for (;;) {
        int descriptor = openat(folder, name, O_WRONLY | O_CREAT | O_EXCL, 0600);
        bool created = descriptor >= 0;
        if (!created && errno != EEXIST)
            return -1;
        if (!created)
            descriptor = openat(folder, name, O_WRONLY | O_NOFOLLOW | O_NONBLOCK);
        if (descriptor < 0 && errno == ENOENT)
            continue;
        if (descriptor < 0)
            return -1;

        /* A run that lived to give up the lock has renamed the file, or removed it. */
        int error = flock(descriptor, LOCK_EX) == 0 ? 0 : errno;
        if (!error && has_name(descriptor, folder, name)) {
            if (created)
                return descriptor;
            error = unlinkat(folder, name, 0) == 0 ? 0 : errno;
        }
        close(descriptor);
        errno = error;
        if (error)
            return -1;
    }
}

static const char *copy_permissions(const char *path, int descriptor)
{
    struct stat old;
    struct stat fresh;
    if (stat(path, &old) != 0)
        return errno == ENOENT ? NULL : strerror(errno);
    if (access(path, W_OK) != 0 || fstat(descriptor, &fresh) != 0)
        return strerror(errno);
    if ((fresh.st_uid != old.st_uid || fresh.st_gid != old.st_gid) &&
        fchown(descriptor, old.st_uid, old.st_gid) != 0)
        return "its owner and group cannot be kept";
    return fchmod(descriptor, old.st_mode & 0777) == 0 ? NULL : strerror(errno);
}

static const char *write_and_sync(int descriptor, const char *text, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t written = write(descriptor, text + done, length - done);
        if (written < 0)
            return strerror(errno);
        done += (size_t)written;
    }
    return fsync(descriptor) == 0 ? NULL : strerror(errno);
}

static const char *replace_in_folder(const tracked_file *file, int folder, const char *name,
                                     const char *text, size_t length)
{
    short_string temporary = formatted(".battleship-play-%ju.tmp", (uintmax_t)geteuid());
    int descriptor = create_locked(folder, temporary.text);
    if (descriptor < 0)
        return strerror(errno);

    /* Signals wait, so that they leave nothing behind; a quota is an error like any other. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    signal(SIGXFSZ, SIG_IGN);
    sigprocmask(SIG_BLOCK, &all, &before);
    const char *error = copy_permissions(file->path, descriptor);
    if (!error)
        error = write_and_sync(descriptor, text, length);
    /* Last, since other programs know nothing of our lock. */
    if (!error)
        error = check_unchanged(file);
    if (!error && renameat(folder, temporary.text, folder, name) != 0)
        error = strerror(errno);
    if (error)
        unlinkat(folder, temporary.text, 0);
    close(descriptor);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return error;
}

const char *replace_file(tracked_file *file, const char *text, size_t length)
{
    char target[PATH_MAX];
    const char *error = follow_links(file->path, target);
    if (error)
        return error;
    size_t start = folder_length(target);
    char folder_path[PATH_MAX];
    snprintf(folder_path, sizeof folder_path, "%.*s.", (int)start, target);
    int folder = open(folder_path, O_RDONLY | O_DIRECTORY);
    if (folder < 0)
        return strerror(errno);

    error = replace_in_folder(file, folder, target + start, text, length);
    if (!error) {
        file->contents = memcpy(resize(file->contents, length), text, length);
        file->length = length;
        /* Until this the rename may not be on the disk. Not every file system can sync a folder. */
        if (fsync(folder) != 0 && errno != EINVAL)
            error = strerror(errno);
    }
    close(folder);
    return error;
}

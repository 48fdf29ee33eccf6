#include "play/replace.h"

#include "common/command.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Writes a draft, and has it on the disk before it takes the file's place. Returns an errno. */
static int write_then_rename(char *draft, const char *path, mode_t mode, const char *text,
                             size_t length)
{
    int descriptor = mkstemp(draft);
    if (descriptor < 0)
        return errno;
    FILE *stream = fdopen(descriptor, "wb");
    bool written = stream && fchmod(descriptor, mode) == 0 &&
                   fwrite(text, 1, length, stream) == length && fflush(stream) == 0 &&
                   fsync(descriptor) == 0;
    int error = written ? 0 : errno;
    if ((stream ? fclose(stream) : close(descriptor)) != 0 && !error)
        error = errno;
    if (!error && rename(draft, path) != 0)
        error = errno;
    if (error)
        unlink(draft);
    return error;
}

const char *replace_file(const char *path, const char *text, size_t length)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return "it is not an ordinary file";
    if (exists && access(path, W_OK) != 0)
        return strerror(errno);

    /* A symbolic link stays, and what it leads to is replaced. */
    char *resolved = realpath(path, NULL);
    const char *target = resolved ? resolved : path;
    size_t size = strlen(target) + sizeof ".XXXXXX";
    char *draft = resize(NULL, size);
    snprintf(draft, size, "%s.XXXXXX", target);

    /* Signals wait, so that they leave no draft behind; a quota is an error like any other. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    signal(SIGXFSZ, SIG_IGN);
    sigprocmask(SIG_BLOCK, &all, &before);
    int error = write_then_rename(draft, target, exists ? old.st_mode & 0777 : 0600, text, length);
    sigprocmask(SIG_SETMASK, &before, NULL);

    free(draft);
    free(resolved);
    return error ? strerror(error) : NULL;
}

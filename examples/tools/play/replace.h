/* Replacing a file whole or not at all, and only while it holds what this run last saw there. */

#ifndef TOOLS_REPLACE_H
#define TOOLS_REPLACE_H

#include <stddef.h>

typedef struct {
    const char *path;
    char *contents; /* As last read or written. The caller frees them. */
    size_t length;  /* 0 if there was no file. */
} tracked_file;

/* Why replace_file() fails if the file is no longer as it was tracked. */
extern const char file_has_changed[];

/* Both return NULL, or else why they failed. */

/* Notes what a file holds now. It need not exist. */
const char *track_file(const char *path, tracked_file *file);

/*
 * A symbolic link stays, and what it leads to is replaced, keeping its owner, group and mode.
 * A new file is for its owner's eyes alone.
 */
const char *replace_file(tracked_file *file, const char *text, size_t length);

#endif

/* Replacing a file whole or not at all. */

#ifndef TOOLS_REPLACE_H
#define TOOLS_REPLACE_H

#include <stddef.h>

/* Returns NULL, or else why it failed. A new file is for its owner's eyes alone. */
const char *replace_file(const char *path, const char *text, size_t length);

#endif

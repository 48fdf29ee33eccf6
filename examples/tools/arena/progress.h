/* A progress bar on standard error, which appears once a run has proved to be long. */

#ifndef TOOLS_PROGRESS_H
#define TOOLS_PROGRESS_H

#include <stdint.h>

typedef struct {
    uint64_t total;
    double started;
    double drawn; /* When it last was; 0 if never. */
} progress_bar;

void progress_show(progress_bar *bar, uint64_t done);
void progress_erase(const progress_bar *bar);

#endif

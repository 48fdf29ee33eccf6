#include "arena/progress.h"

#include "common/clocks.h"

#include <stdio.h>

static const double delay_seconds = 1;
static const double redraw_seconds = 0.2;

void progress_show(progress_bar *bar, uint64_t done)
{
    static const char full[] = "##############################";
    const int width = sizeof full - 1;
    double now = wall_seconds();
    if (now < bar->started + delay_seconds || now < bar->drawn + redraw_seconds)
        return;
    bar->drawn = now;
    double share = (double)done / (double)bar->total;
    long long left = (long long)((now - bar->started) * (1 - share) / share);
    fprintf(stderr, "\r[%-*.*s] %3d%%  %lld:%02lld:%02lld left\033[K", width, (int)(share * width),
            full, (int)(100 * share), left / 3600, left / 60 % 60, left % 60);
}

void progress_erase(const progress_bar *bar)
{
    if (bar->drawn > 0)
        fputs("\r\033[K", stderr);
}

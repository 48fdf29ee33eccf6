/* Seconds from some fixed moment. */

#ifndef TOOLS_CLOCKS_H
#define TOOLS_CLOCKS_H

double wall_seconds(void);

/* The calling thread's own time, which a busy machine does not inflate. */
double processor_seconds(void);

#endif

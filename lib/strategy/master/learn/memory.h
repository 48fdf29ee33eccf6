/* A history as text, which is what a host stores. doc/master.md has the format. */

#ifndef BSHIP_STRATEGY_MASTER_LEARN_MEMORY_H
#define BSHIP_STRATEGY_MASTER_LEARN_MEMORY_H

#include "strategy/master/learn/history.h"

void bship_memory_write(const bship_history *history, bship_writer *writer);

/* Reads into an empty history, which a failure leaves half full. */
bship_status bship_memory_read(bship_history *history, bship_reader *reader);

#endif

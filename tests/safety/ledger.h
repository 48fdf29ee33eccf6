/* Former names, for the suites that do not yet use allocator.h. */

#include "safety/allocator.h"

#define ledger counting_allocator
#define ledger_rules counted_rules

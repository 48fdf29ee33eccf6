/* Former names, for the suites that do not yet use fixtures.h and Check's assertions. */

#include "support/fixtures.h"

#define REQUIRE(condition) ck_assert(condition)
#define SAME(a, b) ck_assert_int_eq(a, b)
#define MUST(call) OK(call)
#define fail_at(file, line, claim) fail_while_trying(file, line, "Failed", "%s", claim)

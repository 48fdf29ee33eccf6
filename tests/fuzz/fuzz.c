#include "fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const bship_limits brief_search = {sizeof brief_search, .megabytes = 1, .work = 100};

char written[2][1 << 20];

static fuzz_target *target;

void found_fault(const char *file, int line, const char *claim)
{
    (void)fprintf(stderr, "%s:%d: %s\n%s\n---\n%s\n", file, line, claim, written[0], written[1]);
    abort();
}

/* NOLINTBEGIN(readability-non-const-parameter): libFuzzer fixes these signatures. */
int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    static const struct {
        const char *name;
        fuzz_target *run;
    } targets[] = {{"rules", fuzz_rules},   {"fleet", fuzz_fleet},   {"chart", fuzz_chart},
                   {"record", fuzz_record}, {"habits", fuzz_habits}, {"calls", fuzz_calls}};
    (void)argc;
    (void)argv;
    const char *name = getenv("FUZZ_TARGET");
    for (int i = 0; name && i < COUNT_OF(targets); i++)
        if (strcmp(name, targets[i].name) == 0)
            target = targets[i].run;
    ENSURE(target && "FUZZ_TARGET is rules, fleet, chart, record, habits or calls");
    return 0;
}
/* NOLINTEND(readability-non-const-parameter) */

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    target((const char *)data, size);
    return 0;
}

#include "count/reference.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static reference entry;

static const char *nth_line(const char *text, int index)
{
    for (int i = 0; i < index; i++)
        text = strchr(text, '\n') + 1;
    ck_assert_int_ne(*text, '\0');
    return text;
}

const reference *reference_count(int index)
{
    char *text = test_file("count/counts.tsv");
    entry = (reference){0};
    ck_assert_int_eq(
        sscanf(nth_line(text, index + 1), "%99[^\t]\t%39[0-9]", entry.rules, entry.layouts), 2);
    free(text);
    return &entry;
}

const reference *reference_position(int index)
{
    char *text = test_file("count/positions.jsonl");
    const char *line = nth_line(text, index);
    entry = (reference){0};
    ck_assert_int_eq(sscanf(line, "{\"rules\": \"%99[^\"]", entry.rules), 1);
    ck_assert_int_eq(sscanf(strstr(line, "\"layouts\""), "\"layouts\": %39[0-9]", entry.layouts),
                     1);
    char *shots = entry.shots;
    for (line = strchr(line, '[') + 1; *line != ']'; line++)
        if (*line != '"')
            *shots++ = (char)(*line == ',' ? '\n' : *line);
    line = strchr(line, '[');
    for (int cell = 0; *line != ']'; cell++, line = strpbrk(line + 1, ",]"))
        ck_assert_int_eq(sscanf(line + 1, " %39[0-9]", entry.cells[cell]), 1);
    free(text);
    return &entry;
}

double reference_probability(const reference *position, int cell)
{
    return strtod(position->cells[cell], NULL) / strtod(position->layouts, NULL);
}

#include "strategy/master/learn/memory.h"

#include "base/random.h"

enum { MEMORY_VERSION = 2 };

static const char memory_title[] = "battleship-master";
static const char *const entry_names[] = {"fleet", "theirs", "ours", NULL};

/* Version 1 gave the models' numbers on one line, in this order. */
static const char *const version_1_models[] = {"anywhere",
                                               "same-region",
                                               "same-region-mildly",
                                               "same-region-lately",
                                               "same-cells",
                                               "mirrored-cells",
                                               "mirrored-cells-mildly",
                                               "same-berths",
                                               "same-berths-mildly",
                                               "last-berths",
                                               "mirrored-berths",
                                               "dodging",
                                               "either-way",
                                               "across",
                                               "down",
                                               "across-mildly",
                                               "touching-by-chance",
                                               "never-touching",
                                               "never-side-by-side",
                                               "seldom-touching",
                                               "often-touching"};

/* Digests stay under a billion, so that they read back as any other number does. */
static int digest_with(int digest, int number)
{
    return (int)(bship_seed_branch((uint64_t)digest, (uint64_t)number) % 1000000000);
}

/* Covers what gives the numbers their meaning, and leaves out names, turns and replies. */
static int digest_of_rules(const bship_rules *rules)
{
    int digest = digest_with(digest_with(rules->columns, rules->rows), rules->touch);
    for (int ship = 0; ship < rules->ship_count; ship++)
        digest = digest_with(digest, bship_class_of(rules, ship)->first);
    for (int o = 0; o < rules->orientation_count; o++)
        for (int i = 0; i < rules->orientations[o].shape.size; i++)
            digest = digest_with(digest, rules->orientations[o].offsets[i]);
    for (int cell = 0; cell < rules->cells; cell++)
        digest = bship_is_land(rules, cell) ? digest_with(digest, -cell) : digest;
    return digest;
}

static int digest_of_entries(const bship_history *history, int digest)
{
    for (int kind = 0; kind < BSHIP_ENTRY_KINDS; kind++)
        for (int age = 0; age < history->count[kind]; age++) {
            const bship_entry *entry = bship_history_entry(history, (bship_entry_kind)kind, age);
            digest = digest_with(digest, -2 - kind);
            for (int i = 0; i < entry->length; i++)
                digest = digest_with(digest, entry->numbers[i]);
        }
    return digest;
}

static int digest_of_model(int digest, bship_span name, int number)
{
    while (!bship_span_empty(name))
        digest = digest_with(digest, (int)bship_upper(bship_span_take(&name)));
    return digest_with(digest, number);
}

static void write_field(bship_writer *writer, const char *name, int number)
{
    bship_write_text(writer, name);
    bship_write_byte(writer, ' ');
    bship_write_number(writer, number);
    bship_write_byte(writer, '\n');
}

void bship_memory_write(const bship_history *history, bship_writer *writer)
{
    int digest = digest_of_rules(history->rules);
    write_field(writer, memory_title, MEMORY_VERSION);
    write_field(writer, "rules", digest);
    for (int m = 0; m < BSHIP_MODELS && history->count[BSHIP_ENTRY_FLEET] > 0; m++) {
        bship_write_text(writer, "model ");
        write_field(writer, bship_models[m].name, -history->model_weights[m]);
        digest = digest_of_model(digest, bship_span_of(bship_models[m].name, BSHIP_NUL_TERMINATED),
                                 -history->model_weights[m]);
    }
    for (int kind = 0; kind < BSHIP_ENTRY_KINDS; kind++)
        for (int age = history->count[kind]; age-- > 0;) {
            const bship_entry *entry = bship_history_entry(history, (bship_entry_kind)kind, age);
            bship_write_text(writer, entry_names[kind]);
            for (int i = 0; i < entry->length; i++) {
                bship_write_byte(writer, ' ');
                bship_write_number(writer, entry->numbers[i]);
            }
            bship_write_byte(writer, '\n');
        }
    write_field(writer, "end", digest_of_entries(history, digest));
}

/* Empty at the end of the text. */
static bship_span next_filled_line(bship_reader *reader)
{
    bship_span line;
    while (bship_reader_line(reader, &line))
        if (!bship_span_empty(bship_span_trim(line)))
            return bship_span_trim(line);
    return (bship_span){reader->text.end, reader->text.end};
}

static bship_status read_field(const bship_reader *reader, bship_span line, const char *name,
                               int *number)
{
    bship_span rest = line;
    bool named = bship_span_is(bship_span_word(&rest), name);
    bship_span_skip_spaces(&rest);
    if (named && bship_span_number(&rest, number) && bship_span_empty(rest))
        return BSHIP_OK;
    return BSHIP_REFUSE_AT(reader, line.start, LEARNED_FIELD, name);
}

static bool may_follow(const bship_rules *rules, int kind, const bship_entry *entry, int number)
{
    if (entry->length == bship_longest_entry(rules, kind))
        return false;
    if (kind != BSHIP_ENTRY_FLEET)
        return number < rules->cells;
    const bship_class *ship_class = bship_class_of(rules, entry->length / 2);
    if (entry->length % 2 == 0)
        return number >= ship_class->first && number < ship_class->end;
    return number < rules->cells &&
           bship_cells_has(rules->orientations[entry->numbers[entry->length - 1]].anchors, number);
}

static bship_status read_entry(bship_history *history, const bship_reader *reader, int kind,
                               bship_span numbers)
{
    bship_entry *entry = bship_history_add(history, (bship_entry_kind)kind);
    while (!bship_span_empty(numbers)) {
        bship_span word = bship_span_word(&numbers);
        bship_span rest = word;
        int number;
        if (!bship_span_number(&rest, &number) || !bship_span_empty(rest) ||
            !may_follow(history->rules, kind, entry, number))
            return BSHIP_REFUSE_AT(reader, word.start, LEARNED_NUMBER, word);
        entry->numbers[entry->length++] = (uint16_t)number;
    }
    if (entry->length < (kind == BSHIP_ENTRY_FLEET ? bship_longest_entry(history->rules, kind) : 1))
        return BSHIP_REFUSE_AT(reader, numbers.end, LEARNED_LINE_SHORT);
    return BSHIP_OK;
}

/* A model that this release lacks is passed over, and one that the text lacks keeps its prior. */
static bship_status read_model(bship_history *history, const bship_reader *reader, bship_span name,
                               bship_span *numbers, int *number)
{
    bship_span word = bship_span_word(numbers);
    bship_span rest = word;
    if (bship_span_empty(word))
        return BSHIP_REFUSE_AT(reader, word.start, LEARNED_LINE_SHORT);
    if (!bship_span_number(&rest, number) || !bship_span_empty(rest) ||
        *number > -BSHIP_LEAST_MODEL_WEIGHT)
        return BSHIP_REFUSE_AT(reader, word.start, LEARNED_NUMBER, word);
    for (int m = 0; m < BSHIP_MODELS; m++)
        if (bship_span_is(name, bship_models[m].name))
            history->model_weights[m] = -*number;
    return BSHIP_OK;
}

/* Reads the rest of a `model` line or, if it is not `named`, of version 1's `doubts`. */
static bship_status read_models(bship_history *history, const bship_reader *reader, bool named,
                                bship_span line, int *digest)
{
    *digest = named ? *digest : digest_with(*digest, -1);
    for (int m = 0; m < (named ? 1 : BSHIP_COUNT_OF(version_1_models)); m++) {
        bship_span name = named ? bship_span_word(&line)
                                : bship_span_of(version_1_models[m], BSHIP_NUL_TERMINATED);
        int number = 0;
        bship_status status = read_model(history, reader, name, &line, &number);
        if (status)
            return status;
        *digest = named ? digest_of_model(*digest, name, number) : digest_with(*digest, number);
    }
    bship_span extra = bship_span_word(&line);
    return bship_span_empty(extra) ? BSHIP_OK
                                   : BSHIP_REFUSE_AT(reader, extra.start, LEARNED_NUMBER, extra);
}

/* The line that gives the version, under any title; or else the first line. */
static bship_span find_heading(bship_reader *reader)
{
    bship_span first = next_filled_line(reader);
    for (bship_span line = first; !bship_span_empty(line); line = next_filled_line(reader)) {
        bship_span rest = line;
        if (bship_span_is(bship_span_word(&rest), memory_title))
            return line;
    }
    return first;
}

static bship_status read_heading(const bship_rules *rules, bship_reader *reader, int *version)
{
    int number = 0;
    bship_span line = find_heading(reader);
    bship_status status = read_field(reader, line, memory_title, &number);
    if (status)
        return status;
    if (number == 0)
        return BSHIP_REFUSE_AT(reader, line.start, LEARNED_VERSION_0);
    if (number > MEMORY_VERSION)
        return BSHIP_REFUSE_AT(reader, line.start, LEARNED_LATER, number, MEMORY_VERSION);
    *version = number;
    line = next_filled_line(reader);
    status = read_field(reader, line, "rules", &number);
    if (!status && number != digest_of_rules(rules))
        return BSHIP_REFUSE_AT(reader, line.start, LEARNED_OTHER_RULES);
    return status;
}

static bship_status read_ending(const bship_history *history, bship_reader *reader, bship_span line,
                                int digest_so_far)
{
    int digest = 0;
    if (bship_span_empty(line))
        return bship_report_at(reader, line.start, BSHIP_ERROR_TRUNCATED);
    bship_status status = read_field(reader, line, "end", &digest);
    if (status)
        return status;
    if (digest != digest_of_entries(history, digest_so_far))
        return BSHIP_REFUSE_AT(reader, line.start, LEARNED_CHECKSUM);
    line = next_filled_line(reader);
    if (!bship_span_empty(line))
        return BSHIP_REFUSE_AT(reader, line.start, LEARNED_AFTER_END);
    return BSHIP_OK;
}

bship_status bship_memory_read(bship_history *history, bship_reader *reader)
{
    int version = 0;
    int digest = digest_of_rules(history->rules);
    bship_status status = read_heading(history->rules, reader, &version);
    while (!status) {
        bship_span line = next_filled_line(reader);
        bship_span numbers = line;
        bship_span name = bship_span_word(&numbers);
        if (bship_span_empty(name) || bship_span_is(name, "end"))
            return read_ending(history, reader, line, digest);
        int kind = bship_span_find(name, entry_names);
        if (kind != BSHIP_NONE)
            status = read_entry(history, reader, kind, numbers);
        else if (bship_span_is(name, version == 1 ? "doubts" : "model"))
            status = read_models(history, reader, version > 1, numbers, &digest);
        else
            status = BSHIP_REFUSE_AT(reader, name.start, LEARNED_LINE_UNKNOWN, name);
    }
    return status;
}

#include "strategy/master/journal.h"

#include "base/random.h"

enum { JOURNAL_VERSION = 1 };

static const char journal_title[] = "battleship-master";
static const char *const entry_names[] = {"doubts", "fleet", "theirs", "ours", NULL};
static const int most_entries[BSHIP_ENTRY_KINDS] = {1, 64, 24, 1};

static int longest_entry(const bship_rules *rules, int kind)
{
    return kind == BSHIP_ENTRY_DOUBTS  ? BSHIP_HABITS
           : kind == BSHIP_ENTRY_FLEET ? 2 * rules->ship_count
                                       : rules->cells;
}

bship_journal *bship_journal_new(const bship_rules *rules)
{
    bship_journal head = {.rules = rules};
    size_t size = bship_aligned(sizeof head);
    for (int kind = 0; kind < BSHIP_ENTRY_KINDS; kind++) {
        head.offset[kind] = size;
        head.size[kind] = bship_aligned(sizeof(bship_entry) +
                                        (size_t)longest_entry(rules, kind) * sizeof(uint16_t));
        size += head.size[kind] * (size_t)most_entries[kind];
    }
    bship_journal *journal = bship_allocate(bship_rules_allocator(rules), size);
    if (journal)
        *journal = head;
    return journal;
}

void bship_journal_clear(bship_journal *journal)
{
    memset(journal->count, 0, sizeof journal->count);
}

bship_entry *bship_journal_add(bship_journal *journal, bship_entry_kind kind)
{
    int kept = bship_min(journal->count[kind], most_entries[kind] - 1);
    bship_entry *entry = bship_journal_entry(journal, kind, 0);
    memmove(bship_journal_entry(journal, kind, 1), entry, (size_t)kept * journal->size[kind]);
    journal->count[kind] = kept + 1;
    entry->length = 0;
    return entry;
}

void bship_journal_add_fleet(bship_journal *journal, const bship_berth *berths)
{
    bship_entry *entry = bship_journal_add(journal, BSHIP_ENTRY_FLEET);
    for (int ship = 0; ship < journal->rules->ship_count; ship++) {
        entry->numbers[entry->length++] = berths[ship].orientation;
        entry->numbers[entry->length++] = berths[ship].anchor;
    }
}

void bship_journal_add_shots(bship_journal *journal, bship_entry_kind kind,
                             const bship_chart *chart)
{
    const bship_rules *rules = journal->rules;
    if (chart->replies == 0)
        return;
    bship_entry *entry = bship_journal_add(journal, kind);
    bship_cellset passed = {0};
    for (int shot = 0, sinking = 0; shot < chart->answered; shot++) {
        bship_cellset fresh = {0};
        bship_cells_add(fresh, chart->log[shot].cell);
        if (sinking < chart->sunk && chart->log[shot].kind == BSHIP_REPLY_SUNK)
            bship_add_reach(rules, bship_chart_wreck(chart, sinking++), fresh);
        bship_cells_subtract(fresh, passed, rules->words);
        bship_cells_unite(passed, fresh, rules->words);
        FOR_EACH_CELL (cell, fresh, rules->words)
            entry->numbers[entry->length++] = (uint16_t)cell;
    }
}

void bship_shot_times(const bship_grid *grid, const bship_entry *shots, int32_t *times)
{
    for (int spot = 0; spot < grid->spots; spot++)
        times[spot] = (2 * shots->length + grid->rules->cells) / 3;
    for (int i = 0; i < shots->length; i++)
        times[grid->spot_of[shots->numbers[i]]] = i;
}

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
    return digest;
}

static int digest_of_entries(const bship_journal *journal, int digest)
{
    for (int kind = 0; kind < BSHIP_ENTRY_KINDS; kind++)
        for (int age = 0; age < journal->count[kind]; age++) {
            const bship_entry *entry = bship_journal_entry(journal, (bship_entry_kind)kind, age);
            digest = digest_with(digest, -1 - kind);
            for (int i = 0; i < entry->length; i++)
                digest = digest_with(digest, entry->numbers[i]);
        }
    return digest;
}

static void write_field(bship_writer *writer, const char *name, int number)
{
    bship_write_text(writer, name);
    bship_write_byte(writer, ' ');
    bship_write_number(writer, number);
    bship_write_byte(writer, '\n');
}

void bship_journal_write(const bship_journal *journal, bship_writer *writer)
{
    int rules = digest_of_rules(journal->rules);
    write_field(writer, journal_title, JOURNAL_VERSION);
    write_field(writer, "rules", rules);
    for (int kind = 0; kind < BSHIP_ENTRY_KINDS; kind++)
        for (int age = journal->count[kind]; age-- > 0;) {
            const bship_entry *entry = bship_journal_entry(journal, (bship_entry_kind)kind, age);
            bship_write_text(writer, entry_names[kind]);
            for (int i = 0; i < entry->length; i++) {
                bship_write_byte(writer, ' ');
                bship_write_number(writer, entry->numbers[i]);
            }
            bship_write_byte(writer, '\n');
        }
    write_field(writer, "end", digest_of_entries(journal, rules));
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
    if (entry->length == longest_entry(rules, kind))
        return false;
    if (kind != BSHIP_ENTRY_FLEET)
        return number < (kind == BSHIP_ENTRY_DOUBTS ? BSHIP_MOST_DOUBT + 1 : rules->cells);
    const bship_class *ship_class = bship_class_of(rules, entry->length / 2);
    if (entry->length % 2 == 0)
        return number >= ship_class->first && number < ship_class->end;
    return number < rules->cells &&
           bship_cells_has(rules->orientations[entry->numbers[entry->length - 1]].anchors, number);
}

static bship_status read_entry(bship_journal *journal, const bship_reader *reader, int kind,
                               bship_span numbers)
{
    bship_entry *entry = bship_journal_add(journal, (bship_entry_kind)kind);
    while (!bship_span_empty(numbers)) {
        bship_span word = bship_span_word(&numbers);
        bship_span rest = word;
        int number;
        if (!bship_span_number(&rest, &number) || !bship_span_empty(rest) ||
            !may_follow(journal->rules, kind, entry, number))
            return BSHIP_REFUSE_AT(reader, word.start, LEARNED_NUMBER, word);
        entry->numbers[entry->length++] = (uint16_t)number;
    }
    bool of_shots = kind == BSHIP_ENTRY_THEIRS || kind == BSHIP_ENTRY_OURS;
    if (entry->length < (of_shots ? 1 : longest_entry(journal->rules, kind)))
        return BSHIP_REFUSE_AT(reader, numbers.end, LEARNED_LINE_SHORT);
    return BSHIP_OK;
}

/* The line that gives the version, under any title; or else the first line. */
static bship_span find_heading(bship_reader *reader)
{
    bship_span first = next_filled_line(reader);
    for (bship_span line = first; !bship_span_empty(line); line = next_filled_line(reader)) {
        bship_span rest = line;
        if (bship_span_is(bship_span_word(&rest), journal_title))
            return line;
    }
    return first;
}

static bship_status read_heading(const bship_rules *rules, bship_reader *reader)
{
    int number = 0;
    bship_span line = find_heading(reader);
    bship_status status = read_field(reader, line, journal_title, &number);
    if (status)
        return status;
    if (number == 0)
        return BSHIP_REFUSE_AT(reader, line.start, LEARNED_VERSION_0);
    if (number > JOURNAL_VERSION)
        return BSHIP_REFUSE_AT(reader, line.start, LEARNED_LATER, number, JOURNAL_VERSION);
    line = next_filled_line(reader);
    status = read_field(reader, line, "rules", &number);
    if (!status && number != digest_of_rules(rules))
        return BSHIP_REFUSE_AT(reader, line.start, LEARNED_OTHER_RULES);
    return status;
}

static bship_status read_ending(const bship_journal *journal, bship_reader *reader, bship_span line)
{
    int digest = 0;
    if (bship_span_empty(line))
        return bship_report_at(reader, line.start, BSHIP_ERROR_TRUNCATED);
    bship_status status = read_field(reader, line, "end", &digest);
    if (status)
        return status;
    if (digest != digest_of_entries(journal, digest_of_rules(journal->rules)))
        return BSHIP_REFUSE_AT(reader, line.start, LEARNED_CHECKSUM);
    line = next_filled_line(reader);
    if (!bship_span_empty(line))
        return BSHIP_REFUSE_AT(reader, line.start, LEARNED_AFTER_END);
    return BSHIP_OK;
}

bship_status bship_journal_read(bship_journal *journal, bship_reader *reader)
{
    bship_status status = read_heading(journal->rules, reader);
    while (!status) {
        bship_span line = next_filled_line(reader);
        bship_span numbers = line;
        bship_span name = bship_span_word(&numbers);
        if (bship_span_empty(name) || bship_span_is(name, "end"))
            return read_ending(journal, reader, line);
        int kind = bship_span_find(name, entry_names);
        if (kind == BSHIP_NONE)
            return BSHIP_REFUSE_AT(reader, name.start, LEARNED_LINE_UNKNOWN, name);
        status = read_entry(journal, reader, kind, numbers);
    }
    return status;
}

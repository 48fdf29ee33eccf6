#include "text/rule_line.h"

#include "rules/rules.h"

/* Over twice what 64 ships take, each with the longest name and the largest picture. */
enum { LONGEST_RULE_LINE = 1 << 16 };

typedef struct rule_key rule_key;

struct rule_key {
    const char *name;
    bship_status (*read)(const rule_key *key, const bship_reader *reader, bship_span value,
                         bship_settings *settings);
    void (*write)(const rule_key *key, bship_writer *writer, const bship_settings *settings);
    int rule;               /* For a choice among words: the bship_rule, */
    const char *choices[6]; /* its values in order, */
    const char *expected;   /* and what to say of any other. */
};

static bship_status refuse_value(const rule_key *key, const bship_reader *reader, bship_span value)
{
    return BSHIP_FAIL_AT(reader, value.start, BSHIP_ERROR_SYNTAX, "%s is %s, not \"%.*s\"",
                         key->name, key->expected, BSHIP_QUOTE(value));
}

static bship_status read_choice(const rule_key *key, const bship_reader *reader, bship_span value,
                                bship_settings *settings)
{
    if (bship_settings_set(settings, key->rule, bship_span_find(value, key->choices)))
        return refuse_value(key, reader, value);
    return BSHIP_OK;
}

static void write_choice(const rule_key *key, bship_writer *writer, const bship_settings *settings)
{
    bship_write_text(writer, key->choices[settings->values[key->rule]]);
}

/* Takes a number into a setting, with the spaces round it. */
static bool take_setting(bship_span *span, bship_settings *settings, int rule)
{
    int number = 0;
    bship_span_skip_spaces(span);
    bool found = bship_span_number(span, &number) && number > 0;
    bship_span_skip_spaces(span);
    return found && bship_settings_set(settings, rule, number) == BSHIP_OK;
}

static bool is_times_sign(uint32_t character)
{
    enum { TIMES = 0xd7, CYRILLIC_HA = 0x425 };
    return character == TIMES || bship_upper(character) == 'X' ||
           bship_upper(character) == CYRILLIC_HA;
}

static bship_status read_size(const rule_key *key, const bship_reader *reader, bship_span value,
                              bship_settings *settings)
{
    bship_span rest = value;
    if (take_setting(&rest, settings, BSHIP_RULE_COLUMNS) &&
        is_times_sign(bship_span_take(&rest)) && take_setting(&rest, settings, BSHIP_RULE_ROWS) &&
        bship_span_empty(rest))
        return BSHIP_OK;
    return refuse_value(key, reader, value);
}

static void write_size(const rule_key *key, bship_writer *writer, const bship_settings *settings)
{
    (void)key;
    bship_write_number(writer, settings->values[BSHIP_RULE_COLUMNS]);
    bship_write_byte(writer, 'x');
    bship_write_number(writer, settings->values[BSHIP_RULE_ROWS]);
}

static bship_status read_turn(const rule_key *key, const bship_reader *reader, bship_span value,
                              bship_settings *settings)
{
    settings->values[BSHIP_RULE_SALVO] = 0;
    const char *colon = memchr(value.start, ':', bship_span_length(value));
    if (!colon)
        return read_choice(key, reader, value, settings);
    bship_span shots = {colon + 1, value.end};
    settings->values[BSHIP_RULE_TURN] = BSHIP_TURN_SALVO;
    if (bship_span_is(bship_span_trim((bship_span){value.start, colon}), "salvo") &&
        take_setting(&shots, settings, BSHIP_RULE_SALVO) && bship_span_empty(shots))
        return BSHIP_OK;
    return refuse_value(key, reader, value);
}

static void write_turn(const rule_key *key, bship_writer *writer, const bship_settings *settings)
{
    write_choice(key, writer, settings);
    if (settings->values[BSHIP_RULE_SALVO] > 0) {
        bship_write_byte(writer, ':');
        bship_write_number(writer, settings->values[BSHIP_RULE_SALVO]);
    }
}

static bship_status read_labels(const rule_key *key, const bship_reader *reader, bship_span value,
                                bship_settings *settings)
{
    (void)key;
    return bship_labels_read(reader, value, &settings->labels);
}

static void write_labels(const rule_key *key, bship_writer *writer, const bship_settings *settings)
{
    (void)key;
    bship_labels_write(writer, &settings->labels);
}

/*
 * Takes a name in quotes, in which "" stands for a quote, if the span starts with one. `name` is
 * filled up to one byte past the longest allowed.
 */
static bool take_quoted(bship_span *span, char name[BSHIP_MAX_NAME + 1], size_t *length)
{
    bship_span rest = *span;
    *length = 0;
    if (!bship_span_accept(&rest, '"'))
        return false;
    while (!bship_span_empty(rest) && *length <= BSHIP_MAX_NAME) {
        if (bship_span_accept(&rest, '"') && bship_span_peek(rest) != '"') {
            bship_span_skip_spaces(&rest);
            if (bship_span_peek(rest) != ':')
                return false;
            *span = rest;
            return true;
        }
        name[(*length)++] = *rest.start++;
    }
    return false;
}

static bool ends_ship(uint32_t character)
{
    return character == 0 || character == ',' || character == ';' || bship_is_space(character);
}

/* Takes spaces, and says whether a ship ends there. "4 3" could mean four ships of three cells. */
static bool ends_with_separator(bship_span *list)
{
    const char *start = list->start;
    bship_span_skip_spaces(list);
    return ends_ship(bship_span_peek(*list)) || memchr(start, '\t', (size_t)(list->start - start));
}

/* Takes a name that is not in quotes, up to its colon, unless a size or a picture comes first. */
static bship_span take_bare_name(bship_span *list)
{
    bship_span rest = *list;
    while (!bship_span_empty(rest) && *rest.start && strchr("0123456789#./", *rest.start))
        rest.start++;
    bool shape_first = ends_ship(bship_span_peek(rest));
    bship_span_skip_spaces(&rest);
    while (!shape_first && !bship_span_empty(rest) && *rest.start != ':' && *rest.start != ',')
        rest.start++;
    bship_span name = {list->start, bship_span_peek(rest) == ':' ? rest.start : list->start};
    list->start = name.end;
    return bship_span_trim(name);
}

static bship_status read_ship(const rule_key *key, const bship_reader *reader, bship_span *list,
                              bship_settings *settings)
{
    bship_span_skip_spaces(list);
    const char *at = list->start;
    char quoted[BSHIP_MAX_NAME + 1];
    size_t length = 0;
    bship_span name =
        take_quoted(list, quoted, &length) ? bship_span_of(quoted, length) : take_bare_name(list);
    bship_span_accept(list, ':');
    bship_span_skip_spaces(list);
    bship_span typed = *list;
    while (!ends_ship(bship_span_peek(*list)))
        bship_span_take(list);
    typed.end = list->start;
    if (!ends_with_separator(list))
        return refuse_value(key, reader, (bship_span){typed.start, list->end});

    bship_polyomino shape;
    bship_span rest = typed;
    int size = 0;
    bool pictured = bship_span_peek(typed) == '#' || bship_span_peek(typed) == '.';
    if (pictured) {
        bship_status status = bship_polyomino_read(reader, typed, &shape);
        if (status)
            return status;
    } else if (bship_span_number(&rest, &size) && bship_span_empty(rest) && size >= 1 &&
               size <= BSHIP_MAX_SHIP_SIZE) {
        shape = bship_polyomino_straight(size);
    } else {
        return refuse_value(key, reader, typed);
    }
    return bship_settings_append(settings, reader, at, name, &shape, pictured);
}

static bship_status read_ships(const rule_key *key, const bship_reader *reader, bship_span value,
                               bship_settings *settings)
{
    bship_status status;
    settings->ship_count = 0;
    do
        status = read_ship(key, reader, &value, settings);
    while (!status && (bship_span_accept(&value, ',') || bship_span_accept(&value, ';') ||
                       !bship_span_empty(value)));
    return status;
}

static void write_ship_name(bship_writer *writer, const char *name)
{
    bool quoted = strpbrk(name, "\",:= ") || strchr("0123456789#./;", *name);
    if (quoted)
        bship_write_byte(writer, '"');
    for (; *name; name++) {
        if (*name == '"')
            bship_write_byte(writer, '"');
        bship_write_byte(writer, *name);
    }
    bship_write_text(writer, quoted ? "\":" : ":");
}

static void write_ships(const rule_key *key, bship_writer *writer, const bship_settings *settings)
{
    (void)key;
    for (int i = 0; i < settings->ship_count; i++) {
        const bship_ship *ship = &settings->ships[i];
        if (i > 0)
            bship_write_byte(writer, ',');
        if (ship->name[0])
            write_ship_name(writer, ship->name);
        if (ship->pictured)
            bship_polyomino_write(writer, &ship->shape);
        else
            bship_write_number(writer, ship->shape.size);
    }
}

/* clang-format off */
static const rule_key rule_keys[] = {
    {"size", read_size, write_size, 0, {0}, "columns x rows, each from 1 to 26"},
    {"fleet", read_ships, write_ships, 0, {0},
     "a list of sizes from 1 to 26 or pictures, as in 4,Tug:2,###/.#."},
    {"shape", read_choice, write_choice, BSHIP_RULE_SHAPE,
     {"straight", "bent"}, "straight or bent"},
    {"touch", read_choice, write_choice, BSHIP_RULE_TOUCH,
     {"none", "corners", "sides"}, "none, corners or sides"},
    {"turn", read_turn, write_turn, BSHIP_RULE_TURN,
     {"streak", "alternate", "salvo"}, "streak, alternate, salvo or salvo:N, N from 1 to 676"},
    {"reveal", read_choice, write_choice, BSHIP_RULE_REVEAL,
     {"hit", "sunk", "size", "wreck", "ship"}, "hit, sunk, size, wreck or ship"},
    {"border", read_choice, write_choice, BSHIP_RULE_BORDER,
     {"marked", "open"}, "marked or open"},
    {"repeat", read_choice, write_choice, BSHIP_RULE_REPEAT,
     {"refuse", "echo", "waste"}, "refuse, echo or waste"},
    {"labels", read_labels, write_labels, 0, {0}, NULL},
};
/* clang-format on */

/* Takes a word and its equals sign, if they come next. */
static bool take_key(bship_span *span, bship_span *key)
{
    bship_span rest = *span;
    bship_span_letters(&rest);
    *key = (bship_span){span->start, rest.start};
    bship_span_skip_spaces(&rest);
    if (bship_span_empty(*key) || !bship_span_accept(&rest, '='))
        return false;
    *span = rest;
    return true;
}

/* A value runs to the next key, so that it may hold spaces. */
static bship_span take_value(bship_span *span)
{
    const char *start = span->start;
    while (!bship_span_empty(*span)) {
        char name[BSHIP_MAX_NAME + 1];
        size_t length;
        if ((*span->start == '"' && take_quoted(span, name, &length)) ||
            !bship_is_space(bship_span_take(span)))
            continue;
        bship_span_skip_spaces(span);
        bship_span ahead = *span;
        bship_span key;
        if (take_key(&ahead, &key))
            break;
    }
    return bship_span_trim((bship_span){start, span->start});
}

static bship_status read_override(const bship_reader *reader, bship_span *line,
                                  bship_settings *settings)
{
    bship_span name;
    if (!take_key(line, &name)) {
        name = bship_span_word(line);
        return BSHIP_FAIL_AT(reader, name.start, BSHIP_ERROR_SYNTAX,
                             "expected key=value, not \"%.*s\"", BSHIP_QUOTE(name));
    }
    for (const rule_key *key = rule_keys; key < rule_keys + BSHIP_COUNT_OF(rule_keys); key++)
        if (bship_span_is(name, key->name))
            return key->read(key, reader, take_value(line), settings);
    return BSHIP_FAIL_AT(reader, name.start, BSHIP_ERROR_UNKNOWN_NAME,
                         "there is no key \"%.*s\"; the keys are size, fleet, shape, touch, turn, "
                         "reveal, border, repeat and labels",
                         BSHIP_QUOTE(name));
}

bship_status bship_rule_line_read(const bship_reader *reader, bship_span line,
                                  bship_settings *settings)
{
    line = bship_span_trim(line);
    if (bship_span_length(line) > LONGEST_RULE_LINE)
        return BSHIP_FAIL_AT(reader, line.start, BSHIP_ERROR_TOO_LARGE,
                             "a rule line is at most %d KiB", LONGEST_RULE_LINE >> 10);
    bship_span ahead = line;
    bship_span name;
    if (!bship_span_empty(line) && !take_key(&ahead, &name)) {
        name = bship_span_word(&line);
        int preset = bship_preset_find(name);
        if (preset == BSHIP_NONE)
            return BSHIP_FAIL_AT(reader, name.start, BSHIP_ERROR_UNKNOWN_NAME,
                                 "there is no preset \"%.*s\"; the presets are russian, hasbro, "
                                 "salvo and german",
                                 BSHIP_QUOTE(name));
        bship_settings_load_preset(settings, preset);
        bship_span_skip_spaces(&line);
    }
    bship_status status = BSHIP_OK;
    while (!status && !bship_span_empty(line))
        status = read_override(reader, &line, settings);
    return status;
}

void bship_rule_line_write(bship_writer *writer, const bship_settings *settings)
{
    for (const rule_key *key = rule_keys; key < rule_keys + BSHIP_COUNT_OF(rule_keys); key++) {
        if (key > rule_keys)
            bship_write_byte(writer, ' ');
        bship_write_text(writer, key->name);
        bship_write_byte(writer, '=');
        key->write(key, writer, settings);
    }
}

static bship_status read_whole_text(const char *text, size_t text_length, bship_settings *settings,
                                    bship_error *error)
{
    bship_reader reader;
    bship_status status = bship_reader_open(&reader, text, text_length, error);
    return status ? status : bship_rule_line_read(&reader, reader.text, settings);
}

bship_status bship_settings_read(bship_settings *settings, const char *text, size_t text_length,
                                 bship_error *error)
{
    if (!settings)
        return bship_report(error, BSHIP_ERROR_NULL);
    bship_settings changed = *settings;
    bship_status status = read_whole_text(text, text_length, &changed, error);
    if (!status)
        *settings = changed;
    return status;
}

bship_status bship_rules_read(const char *text, size_t text_length, bship_rules **rules,
                              bship_error *error)
{
    bship_settings settings = {0};
    bship_settings_load_preset(&settings, 0);
    bship_status status = read_whole_text(text, text_length, &settings, error);
    return status ? status : bship_rules_new(&settings, rules, error);
}

bship_status bship_rules_write(const bship_rules *rules, char *buffer, size_t capacity,
                               size_t *length)
{
    if (!rules)
        return BSHIP_ERROR_NULL;
    bship_writer writer = bship_writer_on(buffer, capacity);
    bship_rule_line_write(&writer, &rules->settings);
    return bship_writer_close(&writer, length);
}

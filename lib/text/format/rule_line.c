/* The rule line: a preset, then overrides, as in `russian touch=corners turn=alternate`. */

#include "text/format/format.h"

/* Over twice what 64 ships take, each with the longest name and the largest picture. */
enum { LONGEST_RULE_LINE = 1 << 16 };

/* As many as a message has room to list. */
enum { MOST_PRESETS = 16 };

/* In the order in which they are written. */
typedef enum {
    KEY_SIZE,
    KEY_FLEET,
    KEY_SHAPE,
    KEY_TOUCH,
    KEY_TURN,
    KEY_REVEAL,
    KEY_BORDER,
    KEY_REPEAT,
    KEY_LABELS,
    KEY_LETTERS, /* From here on, a key is left out where it has its default. */
    KEY_LAND,
    KEY_MINES,
    KEY_WEAPONS,
    KEY_GUNS,
    KEY_LAST
} rule_key;
static const char *const rule_keys[] = {"size",    "fleet",  "shape",  "touch",   "turn", "reveal",
                                        "border",  "repeat", "labels", "letters", "land", "mines",
                                        "weapons", "guns",   "last",   NULL};

const char *const bship_reveal_words[] = {"hit",  "sunk", "size",  "wreck",
                                          "ship", "name", "count", NULL};
static const char *const weapon_kinds[] = {"blast", "torpedo", "count", "any", "show", NULL};

/* For a key whose value is a word: its bship_rule, and the words in order. */
static const struct {
    int rule;
    const char *const *words;
} rule_choices[] = {
    [KEY_SHAPE] = {BSHIP_RULE_SHAPE, (const char *const[]){"straight", "bent", NULL}},
    [KEY_TOUCH] = {BSHIP_RULE_TOUCH, (const char *const[]){"none", "corners", "sides", NULL}},
    [KEY_TURN] = {BSHIP_RULE_TURN,
                  (const char *const[]){"streak", "alternate", "salvo", "free", NULL}},
    [KEY_REVEAL] = {BSHIP_RULE_REVEAL, bship_reveal_words},
    [KEY_BORDER] = {BSHIP_RULE_BORDER, (const char *const[]){"marked", "open", NULL}},
    [KEY_REPEAT] = {BSHIP_RULE_REPEAT, (const char *const[]){"refuse", "echo", "waste", NULL}},
    [KEY_LETTERS] = {BSHIP_RULE_LETTERS, (const char *const[]){"columns", "rows", NULL}},
    [KEY_MINES] = {BSHIP_RULE_MINES, NULL},
    [KEY_GUNS] = {BSHIP_RULE_GUNS, (const char *const[]){"one", "largest", NULL}},
    [KEY_LAST] = {BSHIP_RULE_LAST, (const char *const[]){"wins", "equal", NULL}},
};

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

static bship_status read_size(const bship_reader *reader, bship_span value,
                              bship_settings *settings)
{
    bship_span rest = value;
    if (take_setting(&rest, settings, BSHIP_RULE_COLUMNS) &&
        is_times_sign(bship_span_take(&rest)) && take_setting(&rest, settings, BSHIP_RULE_ROWS) &&
        bship_span_empty(rest))
        return BSHIP_OK;
    return BSHIP_REFUSE_AT(reader, value.start, RULE_SIZE, value, BSHIP_MAX_SIDE);
}

static bship_status read_turn(const bship_reader *reader, bship_span value,
                              bship_settings *settings)
{
    settings->values[BSHIP_RULE_SALVO] = 0;
    const char *colon = memchr(value.start, ':', bship_span_length(value));
    bship_span shots = {colon ? colon + 1 : value.end, value.end};
    bship_span word = bship_span_trim((bship_span){value.start, colon ? colon : value.end});
    int turn = bship_span_find(word, rule_choices[KEY_TURN].words);
    if (bship_settings_set(settings, BSHIP_RULE_TURN, turn) == BSHIP_OK &&
        (!colon || (turn == BSHIP_TURN_SALVO && take_setting(&shots, settings, BSHIP_RULE_SALVO) &&
                    bship_span_empty(shots))))
        return BSHIP_OK;
    return BSHIP_REFUSE_AT(reader, value.start, RULE_TURN, value, rule_choices[KEY_TURN].words,
                           BSHIP_MAX_CELLS);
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

static bship_status read_listed_ship(const bship_reader *reader, bship_span *list,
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
    bool alone = ends_with_separator(list);
    typed.end = alone ? typed.end : list->end;

    bship_polyomino shape;
    bship_span rest = typed;
    int size = 0;
    bool pictured = alone && (bship_span_peek(typed) == '#' || bship_span_peek(typed) == '.');
    if (pictured) {
        bship_status status = bship_polyomino_read(reader, typed, &shape);
        if (status)
            return status;
    } else if (bship_span_number(&rest, &size) && bship_span_empty(rest) && size >= 1 &&
               size <= BSHIP_MAX_SHIP_SIZE) {
        shape = bship_polyomino_straight(size);
    } else {
        return BSHIP_REFUSE_AT(reader, typed.start, RULE_FLEET, typed, BSHIP_MAX_SHIP_SIZE);
    }
    return bship_settings_append(settings, reader, at, name, &shape, pictured);
}

static bship_status read_ships(const bship_reader *reader, bship_span value,
                               bship_settings *settings)
{
    bship_status status;
    settings->ship_count = 0;
    do
        status = read_listed_ship(reader, &value, settings);
    while (!status && (bship_span_accept(&value, ',') || bship_span_accept(&value, ';') ||
                       !bship_span_empty(value)));
    return status;
}

static void write_name(bship_writer *writer, const char *name)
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

static void write_ships(bship_writer *writer, const bship_settings *settings)
{
    for (int i = 0; i < settings->ship_count; i++) {
        const bship_ship *ship = &settings->ships[i];
        if (i > 0)
            bship_write_byte(writer, ',');
        if (ship->name[0])
            write_name(writer, ship->name);
        if (ship->pictured)
            bship_polyomino_write(writer, &ship->shape);
        else
            bship_write_number(writer, ship->shape.size);
    }
}

/* Takes what comes before the next separator, and the separator. */
static bship_span take_part(bship_span *list, char separator)
{
    const char *end = memchr(list->start, separator, bship_span_length(*list));
    bship_span field = {list->start, end ? end : list->end};
    list->start = end ? end + 1 : list->end;
    return bship_span_trim(field);
}

static bool is_number(bship_span text, int *number)
{
    return bship_span_number(&text, number) && bship_span_empty(text);
}

static bship_status read_land(const bship_reader *reader, bship_span value,
                              bship_settings *settings)
{
    memset(settings->land, 0, sizeof settings->land);
    if (bship_span_is(value, "none"))
        return BSHIP_OK;
    do {
        bship_coordinate typed[2];
        bship_point corners[2];
        bship_span_skip_spaces(&value);
        if (!bship_scan_corners(&value, typed))
            return BSHIP_REFUSE_AT(reader, value.start, RULE_LAND, value);
        for (int i = 0, letter; i < 2; i++) {
            bship_status status = bship_coordinate_letter(settings, reader, &typed[i], &letter);
            if (status)
                return status;
            if (typed[i].number < 1 || typed[i].number > BSHIP_MAX_SIDE)
                return BSHIP_REFUSE_AT(reader, typed[i].text.start, LAND_OFF_BOARD,
                                       settings->values[BSHIP_RULE_COLUMNS],
                                       settings->values[BSHIP_RULE_ROWS]);
            corners[i] = bship_by_letters(settings, bship_point_at(letter, typed[i].number - 1));
        }
        bship_area_add(settings->land, corners[0], corners[1]);
        bship_span_skip_spaces(&value);
    } while (bship_span_accept(&value, ',') || !bship_span_empty(value));
    return BSHIP_OK;
}

static bship_status read_mines(const bship_reader *reader, bship_span value,
                               bship_settings *settings)
{
    int mines = 0;
    if (!is_number(value, &mines) || bship_settings_set(settings, BSHIP_RULE_MINES, mines))
        return BSHIP_REFUSE_AT(reader, value.start, RULE_MINES, value, BSHIP_MAX_MINES);
    return BSHIP_OK;
}

static bship_status read_weapon(const bship_reader *reader, bship_span *list,
                                bship_settings *settings)
{
    bship_span_skip_spaces(list);
    const char *at = list->start;
    char quoted[BSHIP_MAX_NAME + 1];
    size_t length = 0;
    bool in_quotes = take_quoted(list, quoted, &length);
    bship_span fields = take_part(list, ',');
    bship_span typed = {at, fields.end};
    bship_span bare = take_part(&fields, ':');
    int kind = bship_span_find(take_part(&fields, ':'), weapon_kinds);
    bool pictured = memchr(fields.start, ':', bship_span_length(fields));
    bship_polyomino picture;
    bship_status status =
        pictured ? bship_picture_read(reader, take_part(&fields, ':'), &picture) : BSHIP_OK;
    int uses = 0;
    if (kind == BSHIP_NONE || !is_number(bship_span_trim(fields), &uses))
        return BSHIP_REFUSE_AT(reader, at, RULE_WEAPON, typed, weapon_kinds);
    return status ? status
                  : bship_settings_append_weapon(settings, reader, at,
                                                 in_quotes ? bship_span_of(quoted, length) : bare,
                                                 kind, pictured ? &picture : NULL, uses);
}

static bship_status read_weapons(const bship_reader *reader, bship_span value,
                                 bship_settings *settings)
{
    bship_status status;
    settings->weapon_count = 0;
    if (bship_span_is(value, "none"))
        return BSHIP_OK;
    do
        status = read_weapon(reader, &value, settings);
    while (!status && !bship_span_empty(value));
    return status;
}

static void write_weapons(bship_writer *writer, const bship_settings *settings)
{
    for (int i = 0; i < settings->weapon_count; i++) {
        const bship_weapon *weapon = &settings->weapons[i];
        bship_write_text(writer, i > 0 ? "," : "");
        write_name(writer, weapon->name);
        bship_write_text(writer, weapon_kinds[weapon->kind]);
        bship_write_byte(writer, ':');
        bship_polyomino_write(writer, &weapon->picture);
        bship_write_text(writer, weapon->picture.size > 0 ? ":" : "");
        bship_write_number(writer, weapon->uses);
    }
}

static bship_status read_guns(const bship_reader *reader, bship_span value,
                              bship_settings *settings)
{
    if (!bship_settings_set(settings, BSHIP_RULE_GUNS,
                            bship_span_find(value, rule_choices[KEY_GUNS].words)))
        return BSHIP_OK;
    int32_t guns[BSHIP_MAX_SHIPS];
    int count = 0;
    bool numbers = true;
    for (bship_span rest = value; numbers && !bship_span_empty(rest); count++) {
        int shots = 0;
        numbers = count < BSHIP_MAX_SHIPS && is_number(take_part(&rest, ','), &shots);
        if (numbers)
            guns[count] = shots;
    }
    if (!numbers || count == 0 || bship_settings_set_guns(settings, guns, count))
        return BSHIP_REFUSE_AT(reader, value.start, RULE_GUNS, value, BSHIP_MAX_SHIP_SIZE);
    return BSHIP_OK;
}

static bship_status read_rule_value(rule_key key, const bship_reader *reader, bship_span value,
                                    bship_settings *settings)
{
    switch (key) {
    case KEY_SIZE:
        return read_size(reader, value, settings);
    case KEY_FLEET:
        return read_ships(reader, value, settings);
    case KEY_TURN:
        return read_turn(reader, value, settings);
    case KEY_LABELS:
        return bship_labels_read(reader, value, &settings->labels);
    case KEY_MINES:
        return read_mines(reader, value, settings);
    case KEY_WEAPONS:
        return read_weapons(reader, value, settings);
    case KEY_GUNS:
        return read_guns(reader, value, settings);
    default:
        if (bship_settings_set(settings, rule_choices[key].rule,
                               bship_span_find(value, rule_choices[key].words)))
            return BSHIP_REFUSE_AT(reader, value.start, RULE_CHOICE, rule_keys[key], value,
                                   rule_choices[key].words);
        return BSHIP_OK;
    }
}

static void write_rule_value(bship_writer *writer, rule_key key, const bship_settings *settings)
{
    const int32_t *values = settings->values;
    if (key == KEY_SIZE) {
        bship_write_number(writer, values[BSHIP_RULE_COLUMNS]);
        bship_write_byte(writer, 'x');
        bship_write_number(writer, values[BSHIP_RULE_ROWS]);
    } else if (key == KEY_FLEET) {
        write_ships(writer, settings);
    } else if (key == KEY_LABELS) {
        bship_labels_write(writer, &settings->labels);
    } else if (key == KEY_LAND) {
        bship_write_area(writer, settings, settings->land, ",");
    } else if (key == KEY_MINES) {
        bship_write_number(writer, values[BSHIP_RULE_MINES]);
    } else if (key == KEY_WEAPONS) {
        write_weapons(writer, settings);
    } else if (key == KEY_GUNS && values[BSHIP_RULE_GUNS] == BSHIP_GUNS_LISTED) {
        for (int i = 0; i < settings->gun_count; i++) {
            bship_write_text(writer, i > 0 ? "," : "");
            bship_write_number(writer, settings->guns[i]);
        }
    } else {
        bship_write_text(writer, rule_choices[key].words[values[rule_choices[key].rule]]);
    }
    if (key == KEY_TURN && values[BSHIP_RULE_SALVO] > 0) {
        bship_write_byte(writer, ':');
        bship_write_number(writer, values[BSHIP_RULE_SALVO]);
    }
}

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
                                  bship_settings *settings, bship_span *land)
{
    bship_span name;
    if (!take_key(line, &name)) {
        name = bship_span_word(line);
        return BSHIP_REFUSE_AT(reader, name.start, RULE_WITHOUT_KEY, name);
    }
    int key = bship_span_find(name, rule_keys);
    if (key == BSHIP_NONE)
        return BSHIP_REFUSE_AT(reader, name.start, NO_SUCH_KEY, name, rule_keys);
    if (key != KEY_LAND)
        return read_rule_value((rule_key)key, reader, take_value(line), settings);
    *land = take_value(line);
    return BSHIP_OK;
}

static bship_status refuse_preset(const bship_reader *reader, bship_span name)
{
    const char *names[MOST_PRESETS + 1] = {NULL};
    for (int i = 0; i < MOST_PRESETS; i++)
        names[i] = bship_preset_name(i);
    return BSHIP_REFUSE_AT(reader, name.start, NO_SUCH_PRESET, name, names);
}

bship_status bship_rule_line_read(const bship_reader *reader, bship_span line,
                                  bship_settings *settings)
{
    line = bship_span_trim(line);
    if (bship_span_length(line) > LONGEST_RULE_LINE)
        return BSHIP_REFUSE_AT(reader, line.start, RULE_LINE_TOO_LONG, LONGEST_RULE_LINE >> 10);
    bship_span ahead = line;
    bship_span name;
    if (!bship_span_empty(line) && !take_key(&ahead, &name)) {
        name = bship_span_word(&line);
        int preset = bship_preset_find(name);
        if (preset == BSHIP_NONE)
            return refuse_preset(reader, name);
        bship_settings_load_preset(settings, preset);
        bship_span_skip_spaces(&line);
    }
    bship_status status = BSHIP_OK;
    bship_span land = {0}; /* Read last, since later keys may say what its letters mean. */
    while (!status && !bship_span_empty(line))
        status = read_override(reader, &line, settings, &land);
    return !status && land.start ? read_land(reader, land, settings) : status;
}

static bool is_written(rule_key key, const bship_settings *settings)
{
    static const bship_area no_land = {0};
    if (key == KEY_LAND)
        return memcmp(settings->land, no_land, sizeof no_land) != 0;
    if (key == KEY_WEAPONS)
        return settings->weapon_count > 0;
    return key < KEY_LETTERS || settings->values[rule_choices[key].rule] != 0;
}

bool bship_rule_line_is_modern(const bship_settings *settings)
{
    for (int key = KEY_LETTERS; rule_keys[key]; key++)
        if (is_written((rule_key)key, settings))
            return true;
    return settings->values[BSHIP_RULE_TURN] > BSHIP_TURN_SALVO ||
           settings->values[BSHIP_RULE_REVEAL] > BSHIP_REVEAL_SHIP;
}

void bship_rule_line_write(bship_writer *writer, const bship_settings *settings)
{
    for (int key = 0; rule_keys[key]; key++) {
        if (!is_written((rule_key)key, settings))
            continue;
        bship_write_text(writer, key > 0 ? " " : "");
        bship_write_text(writer, rule_keys[key]);
        bship_write_byte(writer, '=');
        write_rule_value(writer, (rule_key)key, settings);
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

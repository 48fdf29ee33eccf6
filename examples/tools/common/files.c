#include "common/files.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

/* About as many as fit on one line. */
enum { MOST_REMARKS_MENTIONED = 8 };

static noreturn void refuse_size(const input *file)
{
    give_up("%s: this is larger than the limit of %d MiB", file->name, BSHIP_MAX_TEXT >> 20);
}

/* The number of the line that goes on at `end`. */
static int line_number(const char *text, const char *end)
{
    int number = 1;
    for (; text < end; text++)
        number += *text == '\n';
    return number;
}

static void convert_to_utf8(input *file, const char *encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        give_up("--encoding: cannot convert from '%s'; 'iconv -l' lists the names", encoding);
    char *converted = resize(NULL, BSHIP_MAX_TEXT);
    char *from = file->text;
    char *to = converted;
    size_t room = BSHIP_MAX_TEXT;
    /* Some encodings hold a letter back in case an accent follows, so flush at the end. */
    bool failed = iconv(converter, &from, &file->length, &to, &room) == (size_t)-1 ||
                  iconv(converter, NULL, NULL, &to, &room) == (size_t)-1;
    if (failed && errno == E2BIG)
        refuse_size(file);
    if (failed)
        give_up("%s:%d: this text is not %s, as --encoding says it is", file->name,
                line_number(converted, to), encoding);
    iconv_close(converter);
    free(file->text);
    file->text = converted;
    file->length = BSHIP_MAX_TEXT - room;
}

input read_input(const command_line *line, const char *path)
{
    bool piped = strcmp(path, "-") == 0;
    input file = {.name = piped ? "standard input" : path, .remarks = SIZED(bship_remarks)};
    FILE *stream = piped ? stdin : fopen(path, "rb");
    if (!stream)
        give_up("%s: %s", path, strerror(errno));
    /* One byte past the limit shows that it is passed. Pages that stay empty cost nothing. */
    file.text = resize(NULL, BSHIP_MAX_TEXT + 1);
    file.length = fread(file.text, 1, BSHIP_MAX_TEXT + 1, stream);
    if (ferror(stream))
        give_up("%s: %s", file.name, strerror(errno));
    if (file.length > BSHIP_MAX_TEXT)
        refuse_size(&file);
    if (!piped)
        fclose(stream);
    if (line->encoding)
        convert_to_utf8(&file, line->encoding);
    return file;
}

int complain_of_input(const input *file, const bship_error *error)
{
    int status = complain_of(file->name, error);
    if (error->status == BSHIP_ERROR_ENCODING)
        complain("name the file's encoding with --encoding, such as UTF-16 or CP1251");
    return status;
}

void mention_remarks(const input *file)
{
    const bship_remarks *remarks = &file->remarks;
    if (remarks->count == 0)
        return;
    short_string list = {""};
    int listed = 0;
    for (; listed < remarks->count && listed < MOST_REMARKS_MENTIONED; listed++) {
        list = formatted("%s%s%d", list.text, listed ? ", " : "", remarks->lines[listed]);
        if (remarks->columns[listed] > 1)
            list = formatted("%s (from column %d)", list.text, remarks->columns[listed]);
    }
    if (listed < remarks->count)
        list = formatted("%s and %d more", list.text, remarks->count - listed);
    complain("%s: passed over as %s %s", file->name,
             remarks->count == 1 ? "a remark: line" : "remarks: lines", list.text);
}

bool next_fleet(input *file, bship_fleet *fleet)
{
    bship_error error = SIZED(bship_error);
    bool first = file->offset == 0;
    bship_status status = bship_fleet_read_as(fleet, BSHIP_GRAMMAR_TYPED, file->text, file->length,
                                              &file->offset, &file->remarks, &error);
    if (!status)
        return true;
    mention_remarks(file);
    if (status == BSHIP_ERROR_EMPTY && !first)
        return false;
    exit(complain_of_input(file, &error));
}

void print_violations(FILE *stream, const bship_fleet *fleet)
{
    bship_legality *legality = NULL;
    need(bship_legality_new(fleet, &legality));
    for (int i = 0; i < bship_legality_violations(legality); i++) {
        /* At worst it names every cell of the board for each of two ships. */
        char sentence[2 * BSHIP_MAX_CELLS * BSHIP_MAX_CELL_TEXT + 256];
        need(bship_legality_write(legality, i, sentence, sizeof sentence, NULL));
        fprintf(stream, "  %s\n", sentence);
    }
    bship_legality_free(legality);
}

void need_playable(const char *source, const bship_fleet *fleet)
{
    bship_status status = bship_fleet_check(fleet);
    if (status == BSHIP_ERROR_AMBIGUOUS)
        give_up("%s: %s; give each ship its own letter", source, bship_status_text(status));
    if (status) {
        complain("%s: %s", source, bship_status_text(status));
        print_violations(stderr, fleet);
        exit(EXIT_NO);
    }
}

bship_fleet *load_fleet(const command_line *line, const bship_rules *rules, const char *path)
{
    input file = read_input(line, path);
    bship_fleet *fleet = NULL;
    bship_error error = SIZED(bship_error);
    need(bship_fleet_new(rules, &fleet));
    if (bship_fleet_read_as(fleet, BSHIP_GRAMMAR_TYPED, file.text, file.length, NULL, &file.remarks,
                            &error))
        exit(complain_of_input(&file, &error));
    mention_remarks(&file);
    need_playable(file.name, fleet);
    free(file.text);
    return fleet;
}

/* The library compares rules whenever two handles meet. */
bool is_played_under(const bship_game *game, const bship_rules *rules)
{
    bship_chart *chart = NULL;
    need(bship_chart_new(rules, &chart));
    bool same = bship_game_chart(game, 0, chart) != BSHIP_ERROR_OTHER_RULES &&
                bship_game_chart(game, 1, chart) != BSHIP_ERROR_OTHER_RULES;
    bship_chart_free(chart);
    return same;
}

bship_game *load_game(const command_line *line, const char *path)
{
    bship_rules *rules = line->rules[0] ? rules_option(line) : NULL;
    input file = read_input(line, path);
    bship_game *game = NULL;
    bship_error error = SIZED(bship_error);
    if (bship_game_read_as(rules, BSHIP_GRAMMAR_TYPED, file.text, file.length, &game, &file.remarks,
                           &error)) {
        complain_of_input(&file, &error);
        exit(EXIT_ERROR);
    }
    mention_remarks(&file);
    if (rules && !is_played_under(game, rules))
        give_up("%s: this game has other rules than --rules gives", file.name);
    free(file.text);
    bship_rules_free(rules);
    return game;
}

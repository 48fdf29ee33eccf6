/* What a ship and a shot are both made of. */

#include "text/import/import.h"

static bool take_mine_word(const bship_rules *rules, bship_span *line)
{
    static const char *const words[] = {"mine", "mines", "мина", "мины", NULL};
    return bship_mines(rules) && bship_take_word(line, words) != BSHIP_NONE;
}

int bship_take_reply(const bship_rules *rules, bship_span *line)
{
    /* clang-format off */
    static const char *const words[] = {
        "miss",    "hit",       "sunk",
        "missed",  "hit",       "sank",
        "misses",  "hits",      "sunk",
        "мимо",    "ранил",     "убил",
        "мимо",    "ранен",     "убит",
        "промах",  "попал",     "потоплен",
        "промахи", "попадания", "потоплены",
        NULL};
    /* clang-format on */
    int word = bship_take_word(line, words);
    if (word != BSHIP_NONE)
        return BSHIP_REPLY_MISS + word % 3;
    if (take_mine_word(rules, line))
        return BSHIP_REPLY_MINE;
    bship_span rest = *line;
    int kind = bship_take_word(&rest, bship_reply_words);
    if (kind == BSHIP_NONE || !bship_rules_have_reply(rules, kind))
        return BSHIP_NONE;
    *line = rest;
    return kind;
}

bool bship_token_next_past_sign(bship_span *line)
{
    if (bship_token_next(line) && (*line->start == '=' || bship_is_dash(bship_span_peek(*line))))
        bship_span_take(line);
    return bship_token_next(line);
}

bool bship_take_board_cell(const bship_rules *rules, bship_span *line)
{
    bship_coordinate coordinate;
    if (!bship_coordinate_scan(line, &coordinate))
        return false;
    int letter = bship_labels_find(&rules->settings.labels, bship_span_peek(coordinate.letter));
    int letters = bship_letters_used(&rules->settings);
    return letter != BSHIP_NONE && letter < letters && coordinate.number >= 1 &&
           coordinate.number <= rules->cells / letters;
}

/* Where a name ends, if the line has its tokens; so it does not matter how it was quoted. */
static const char *match_name(bship_span name, bship_span line)
{
    enum { WIDEST_GAP = 8 };
    const char *end = NULL;
    while (bship_token_next(&name)) {
        for (int gap = 0; gap < WIDEST_GAP && bship_punctuation(bship_span_peek(line)); gap++)
            bship_span_take(&line);
        name.start += *name.start == '(';
        do {
            if (bship_upper(bship_span_take(&name)) != bship_upper(bship_span_take(&line)))
                return NULL;
        } while (!bship_punctuation(bship_span_peek(name)));
        if (!bship_punctuation(bship_span_peek(line)))
            return NULL;
        end = line.start;
    }
    return end;
}

uint64_t bship_take_ship_name(const bship_rules *rules, bship_span *line)
{
    uint64_t ships = bship_take_ship_number(rules, line);
    if (ships)
        return ships;
    /* The longest name wins, but a cell of the board is never a name. */
    const char *longest = line->start;
    for (int ship = 0; ship < rules->ship_count; ship++) {
        const char *end = rules->settings.ships[ship].name[0]
                              ? match_name(bship_ship_name(rules, ship), *line)
                              : NULL;
        if (end && end >= longest) {
            ships = (end == longest ? ships : 0) | bship_bit(ship);
            longest = end;
        }
    }
    bship_span rest = *line;
    if (!ships)
        return take_mine_word(rules, line) ? bship_mines(rules) : 0;
    if (bship_take_board_cell(rules, &rest) && rest.start >= longest)
        return 0;
    line->start = longest;
    return ships;
}

/* Takes the dash of A1-A4, or the colon of a spreadsheet's A1:A4. */
static bool take_span_sign(const bship_rules *rules, bship_span *line)
{
    bship_span rest = *line;
    bship_coordinate coordinate;
    if (!bship_span_accept(&rest, ':') ||
        !bship_coordinate_scan(&(bship_span){rest.start, rest.end}, &coordinate)) {
        if (!bship_token_next(&rest) || !bship_is_dash(bship_span_peek(rest)) ||
            (bship_span_keyword(&(bship_span){rest.start, rest.end}, "-") &&
             bship_is_remark_beside(rules, rest, true)))
            return false;
        bship_span_take(&rest);
        bship_token_next(&rest);
    }
    line->start = rest.start;
    return true;
}

bship_status bship_take_cells(const bship_rules *rules, const bship_reader *reader,
                              bship_span *line, bship_typed_cells *cells)
{
    const char *at = line->start;
    bship_status status = BSHIP_OK;
    for (bool span = false; !status && (!span || take_span_sign(rules, line)); span = true) {
        bship_coordinate coordinate;
        bship_point point = {0};
        if (bship_coordinate_scan(line, &coordinate))
            status = bship_coordinate_point(rules, reader, &coordinate, &point);
        else if (!bship_take_pair(line, &point))
            return span ? BSHIP_REFUSE_AT(reader, line->start, SPAN_WITHOUT_END) : BSHIP_OK;
        if (!status)
            status = bship_typed_cells_add(cells, reader, (bship_span){at, line->start},
                                           point.column, point.row, span);
    }
    return status;
}

bool bship_is_remark_beside(const bship_rules *rules, bship_span rest, bool of_fleet)
{
    /* After a comment sign it may say anything. Otherwise it must hold no part of an item. */
    bool signed_off = bship_span_keyword(&rest, "#") || bship_span_keyword(&rest, "//");
    bool has_word = false;
    for (bool first = true; bship_token_next(&rest); first = false) {
        bship_span ahead = {rest.start + (*rest.start == '-'), rest.end};
        bship_span token = bship_token_take(&rest);
        bool number = bship_is_digit(bship_span_peek(token));
        if (!signed_off &&
            (bship_take_board_cell(rules, &ahead) || (number && (first || of_fleet)) ||
             (!of_fleet && bship_take_reply(rules, &token) != BSHIP_NONE)))
            return false;
        /* Two letters may be a cell with a slip in it. */
        has_word |= bship_span_letters(&token) > 2 && !bship_is_digit(bship_span_peek(token));
    }
    return has_word;
}

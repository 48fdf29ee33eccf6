/* A grid, whatever it is of: a line for each row, and a character for each cell. */

#include "text/format/format.h"

uint16_t bship_glyph_beyond_ascii(uint32_t character)
{
    switch (character = bship_upper(character)) {
    case 0xb7:   /* · */
    case 0x25a1: /* □ */
        return '.';
    case 0x2588: /* █ */
    case 0x25a0: /* ■ */
        return '#';
    case 0x41e: /* Cyrillic О */
        return 'O';
    case 0xd7:  /* × */
    case 0x425: /* Cyrillic Х */
        return 'X';
    default:
        return bship_is_dash(character) ? '-' : character > UINT16_MAX ? '?' : (uint16_t)character;
    }
}

bship_span bship_glyph_text(const bship_reader *reader, bship_glyph glyph)
{
    bship_span rest = {reader->text.start + glyph.offset, reader->text.end};
    bship_span_take(&rest);
    return (bship_span){reader->text.start + glyph.offset, rest.start};
}

static bool is_written_glyph(uint32_t glyph, bool of_fleet)
{
    return glyph == 'O' || glyph == 'X' ? !of_fleet : of_fleet && bship_is_letter(glyph);
}

bship_status bship_grid_check_land(const bship_rules *rules, const bship_reader *reader,
                                   const bship_glyph *grid)
{
    for (int cell = bship_has_land(rules) ? 0 : rules->cells; cell < rules->cells; cell++)
        if (grid[cell].character == BSHIP_LAND_GLYPH && !bship_is_land(rules, cell))
            return BSHIP_REFUSE_AT(reader, bship_glyph_text(reader, grid[cell]).start, DRAWN_LAND,
                                   bship_name_cell(rules, cell).text);
    return BSHIP_OK;
}

bship_status bship_grid_read(const bship_rules *rules, bship_reader *reader, bool of_fleet,
                             bship_glyph *grid)
{
    bship_span line = {reader->next, reader->next};
    for (int row = 0; row < rules->rows; row++) {
        if (!bship_reader_filled_line(reader, &line))
            return BSHIP_REFUSE_AT(reader, line.start, GRID_ENDS, row, rules->rows);
        bship_span rest = line;
        for (int column = 0; column < rules->columns; column++) {
            const char *at = rest.start;
            uint32_t character = bship_span_take(&rest);
            if (character != '.' && character != '#' &&
                !bship_glyph_is_land_or_mine(rules, character) &&
                !is_written_glyph(character = bship_glyph_fold(character), of_fleet))
                return BSHIP_REFUSE_AT(reader, at, NOT_STRICT_ROW, rules->columns);
            *grid++ = (bship_glyph){(uint32_t)(at - reader->text.start), (uint16_t)character, 0};
        }
        if (!bship_span_empty(rest))
            return BSHIP_REFUSE_AT(reader, rest.start, NOT_STRICT_ROW, rules->columns);
    }
    bship_reader ahead = *reader;
    if (bship_reader_line(&ahead, &line) && !bship_span_empty(line = bship_span_trim(line)))
        return BSHIP_REFUSE_AT(reader, line.start, EXTRA_ROW, rules->rows + 1, rules->rows);
    return BSHIP_OK;
}

void bship_grid_write(bship_writer *writer, const bship_rules *rules, const uint16_t *glyphs)
{
    for (int row = 0; row < rules->rows; row++) {
        for (int column = 0; column < rules->columns; column++)
            bship_write_character(writer, *glyphs++);
        bship_write_byte(writer, '\n');
    }
}

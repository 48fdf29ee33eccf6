#include "rules/labels.h"

#include <string.h>

bship_labels bship_labels_latin(void)
{
    bship_labels labels;
    for (uint32_t i = 0; i < BSHIP_MAX_SIDE; i++)
        labels.letters[i] = 'A' + i;
    return labels;
}

static bship_labels cyrillic_labels(void)
{
    enum { A = 0x410, SHORT_I = 0x419, HARD_SIGN = 0x42a, E = 0x42d };
    bship_labels labels;
    for (uint32_t i = 0, letter = A; i < BSHIP_MAX_SIDE; i++, letter++) {
        letter = letter == SHORT_I ? letter + 1 : letter == HARD_SIGN ? E : letter;
        labels.letters[i] = letter;
    }
    return labels;
}

int bship_labels_count(const bship_labels *labels)
{
    int count = 0;
    while (count < BSHIP_MAX_SIDE && labels->letters[count])
        count++;
    return count;
}

int bship_labels_find(const bship_labels *labels, uint32_t letter)
{
    letter = bship_upper(letter);
    /* Labels mostly run in the order of their alphabet. */
    uint32_t guess = letter - labels->letters[0];
    if (guess < BSHIP_MAX_SIDE && labels->letters[guess] == letter)
        return letter ? (int)guess : BSHIP_NONE;
    for (int i = 0; i < BSHIP_MAX_SIDE && labels->letters[i]; i++)
        if (labels->letters[i] == letter)
            return i;
    return BSHIP_NONE;
}

static bship_status read_label_word(const bship_reader *reader, bship_span word,
                                    bship_labels *labels)
{
    bship_labels read = {{0}};
    int count = 0;
    do {
        bship_span shown = word;
        uint32_t letter = bship_span_take(&word);
        shown.end = word.start;
        if (!bship_is_letter(letter))
            return BSHIP_REFUSE_AT(reader, shown.start, LABELS_NOT_LETTERS);
        if (bship_labels_find(&read, letter) != BSHIP_NONE)
            return BSHIP_REFUSE_AT(reader, shown.start, LABEL_REPEATED, shown);
        if (count == BSHIP_MAX_SIDE)
            return BSHIP_REFUSE_AT(reader, shown.start, TOO_MANY_LABELS, BSHIP_MAX_SIDE);
        read.letters[count++] = bship_upper(letter);
    } while (!bship_span_empty(word));
    *labels = read;
    return BSHIP_OK;
}

bship_status bship_labels_read(const bship_reader *reader, bship_span text, bship_labels *labels)
{
    text = bship_span_trim(text);
    if (bship_span_is(text, "latin"))
        *labels = bship_labels_latin();
    else if (bship_span_is(text, "cyrillic"))
        *labels = cyrillic_labels();
    else
        return read_label_word(reader, text, labels);
    return BSHIP_OK;
}

void bship_labels_write(bship_writer *writer, const bship_labels *labels)
{
    bship_labels latin = bship_labels_latin();
    bship_labels cyrillic = cyrillic_labels();
    if (memcmp(labels, &latin, sizeof latin) == 0)
        bship_write_text(writer, "latin");
    else if (memcmp(labels, &cyrillic, sizeof cyrillic) == 0)
        bship_write_text(writer, "cyrillic");
    else
        for (int i = 0; i < bship_labels_count(labels); i++)
            bship_write_character(writer, labels->letters[i]);
}

#include "solitaire/form.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

enum { BYTE_ORDER_MARK = 0xfeff, LONGEST_QUOTE = 20 };

/* Spaces of several widths, and what spreadsheets and tables put between and round their cells. */
static const wchar_t separators[] = L" \t\u00a0\u202f\u3000,;|\"";

typedef struct {
    input *file;
    size_t at; /* In the file's text. */
    int line, column;
} reader;

PRINTF_LIKE(2) static noreturn void refuse(const reader *text, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    short_string cause = vformatted(format, values);
    va_end(values);
    give_up("%s:%d:%d: %s", text->file->name, text->line, text->column, cause.text);
}

static bool is_at_end(const reader *text)
{
    return text->at == text->file->length;
}

/* The next character, and its size in bytes. Every line ends in '\n', however it was written. */
static wchar_t peek_sized(const reader *text, int *size)
{
    const char *next = text->file->text + text->at;
    size_t left = text->file->length - text->at;
    wchar_t character = L'\n';
    *size = left == 0 ? 0 : mbtowc(&character, next, left);
    if (left > 0 && *size <= 0)
        refuse(text, "this is not UTF-8; name the file's encoding with --encoding, such as UTF-16");
    if (character != L'\r')
        return character;
    *size += left > 1 && next[1] == '\n';
    return L'\n';
}

static wchar_t peek(const reader *text)
{
    int size = 0;
    return peek_sized(text, &size);
}

static void advance(reader *text)
{
    int size = 0;
    wchar_t passed = peek_sized(text, &size);
    text->at += (size_t)size;
    text->line += passed == L'\n';
    text->column = passed == L'\n' ? 1 : text->column + (passed != BYTE_ORDER_MARK);
}

static bool is_separator(wchar_t character)
{
    return character == BYTE_ORDER_MARK || wcschr(separators, character);
}

/* Moves to the next field of the line, and says whether there is one. */
static bool find_field(reader *text)
{
    while (is_separator(peek(text)))
        advance(text);
    return peek(text) != L'\n';
}

/* Moves to the next field of this line or a later one, and says whether there is one. */
static bool find_line(reader *text)
{
    while (!find_field(text) && !is_at_end(text))
        advance(text);
    return !is_at_end(text);
}

static short_string read_field(reader *text)
{
    short_string field = {""};
    for (int i = 0; peek(text) != L'\n' && !is_separator(peek(text)); i++, advance(text))
        if (i < LONGEST_QUOTE)
            field = formatted("%s%lc", field.text, (wint_t)peek(text));
    return field;
}

static int read_count(reader *text, int least, int most, const char *what)
{
    find_field(text);
    reader start = *text;
    short_string field = read_field(text);
    uint64_t number = 0;
    if (!read_number(field.text, &number) || number < (uint64_t)least || number > (uint64_t)most)
        refuse(&start, "%s should be a number from %d to %d, not '%s'", what, least, most,
               field.text);
    return (int)number;
}

/* Passes over the lines that do not begin like data, and notes them as remarks. */
static void skip_titles(reader *text)
{
    bship_remarks *remarks = &text->file->remarks;
    for (; find_line(text) && !iswdigit((wint_t)peek(text)); remarks->count++) {
        if (remarks->count < BSHIP_MAX_REMARKS)
            remarks->lines[remarks->count] = text->line;
        while (peek(text) != L'\n')
            advance(text);
    }
}

static void read_heading(reader *text, puzzle *task)
{
    if (is_at_end(text))
        give_up("%s: there is no puzzle; one starts with its rows, columns and ships, as in "
                "'10 10 4 3 2 1'",
                text->file->name);
    task->rows = read_count(text, 1, BSHIP_MAX_SIDE, "the number of rows");
    task->columns = read_count(text, 1, BSHIP_MAX_SIDE, "the number of columns");
    do {
        if (task->sizes == BSHIP_MAX_SHIP_SIZE)
            refuse(text, "no ship has more than %d cells", BSHIP_MAX_SHIP_SIZE);
        task->sizes++;
        task->ships[task->sizes] = read_count(
            text, 0, BSHIP_MAX_SHIPS, formatted("the number of %d-cell ships", task->sizes).text);
    } while (find_field(text));
}

/* Moves to a field of a line that must have `count` of them; or, given `count`, to its end. */
static void need_field(reader *text, int index, int count, const char *what)
{
    if (index == 0 && !find_line(text))
        refuse(text, "the puzzle is cut short before %s", what);
    if (find_field(text) && index == count)
        refuse(text, "%s should number %d, and there are more", what, count);
    if (!find_field(text) && index < count)
        refuse(text, "%s should number %d, not %d", what, count, index);
}

static void read_sums(reader *text, int count, int most, const char *what, int *sums)
{
    for (int i = 0; i < count; i++) {
        need_field(text, i, count, what);
        reader after = *text;
        if (strcmp(read_field(&after).text, "-") == 0) {
            sums[i] = BSHIP_NONE;
            *text = after;
        } else {
            sums[i] = read_count(text, 0, most, formatted("each of %s", what).text);
        }
    }
    need_field(text, count, count, what);
}

/* A cell is one character, so cells need nothing between them. */
static char read_cell(reader *text)
{
    wchar_t symbol = (wchar_t)towlower((wint_t)peek(text));
    if (wcschr(L"._–—", symbol))
        symbol = BLANK;
    if (!wcschr(L"-xomnswe", symbol))
        refuse(text, "'%lc' is not a cell; write - for a blank, x for water, or o, m, n, s, w or e",
               (wint_t)peek(text));
    advance(text);
    return (char)symbol;
}

static void read_row(reader *text, int row, puzzle *task)
{
    short_string what = formatted("the cells of row %d", row + 1);
    for (int column = 0; column < task->columns; column++) {
        need_field(text, column, task->columns, what.text);
        task->cells[row * task->columns + column] = read_cell(text);
    }
    need_field(text, task->columns, task->columns, what.text);
}

puzzle read_puzzle(input *file)
{
    reader text = {.file = file, .line = 1, .column = 1};
    puzzle task = {0};
    skip_titles(&text);
    if (!is_at_end(&text))
        mention_remarks(file);
    read_heading(&text, &task);
    read_sums(&text, task.columns, task.rows, "the column sums", task.column_sums);
    read_sums(&text, task.rows, task.columns, "the row sums", task.row_sums);
    for (int row = 0; row < task.rows; row++)
        read_row(&text, row, &task);
    if (find_line(&text))
        refuse(&text, "the puzzle has ended, after %d rows; a file holds only one", task.rows);
    return task;
}

static void print_heading(const puzzle *task)
{
    printf("%d %d", task->rows, task->columns);
    for (int size = 1; size <= task->sizes; size++)
        printf(" %d", task->ships[size]);
    putchar('\n');
}

static void print_sums(const int *sums, int count)
{
    for (int i = 0; i < count; i++)
        printf("%s%c", sums[i] == BSHIP_NONE ? "-" : formatted("%d", sums[i]).text,
               i + 1 < count ? ' ' : '\n');
}

static void print_cells(const puzzle *task)
{
    for (int cell = 0; cell < task->rows * task->columns; cell++)
        printf("%c%c", task->cells[cell], (cell + 1) % task->columns ? ' ' : '\n');
}

void print_puzzle(const puzzle *task)
{
    print_heading(task);
    print_sums(task->column_sums, task->columns);
    print_sums(task->row_sums, task->rows);
    print_cells(task);
}

void print_solution(const puzzle *solution)
{
    print_heading(solution);
    print_cells(solution);
}

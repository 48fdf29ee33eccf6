/* The tricks of lib/base/, each against the obvious loop. */

#include "base/cellset.h"
#include "base/kernel.h"
#include "base/random.h"
#include "base/reader.h"
#include "base/siphash.h"
#include "base/writer.h"
#include "support/fixtures.h"

#include <math.h>

#define BITBOARD_WORDS 11
#include "base/bitboard.inc"
#include "base/bitboard_vector.inc"
#include "base/bitsliced_counter.inc"
#include <stdio.h>

enum { BITS = 64 * BITBOARD_WORDS };

/* Sparse, even and dense words in turn. */
static uint64_t random_word(bship_random *random, int round)
{
    uint64_t word = bship_random_next(random);
    for (int i = 0; i < round % 7; i++)
        word &= bship_random_next(random);
    return round % 2 ? ~word : word;
}

static bitboard random_bitboard(bship_random *random, int round)
{
    bitboard board;
    for (int i = 0; i < BITBOARD_WORDS; i++)
        board.word[i] = random_word(random, round);
    return board;
}

static bool has(bitboard board, int cell)
{
    return cell >= 0 && cell < BITS && bship_cells_has(board.word, cell);
}

START_TEST(bits_are_counted_and_found)
{
    bship_random random = {1};
    for (int round = 0; round < rounds(20000); round++) {
        uint64_t word = random_word(&random, round);
        int count = 0;
        int width = 0;
        for (int bit = 0; bit < 64; bit++)
            if (word >> bit & 1) {
                ck_assert(count > 0 || bship_bits_lowest(word) == bit);
                ck_assert_int_eq(bship_bits_select(word, count++), bit);
                width = bit + 1;
            }
        ck_assert_int_eq(bship_bits_count(word), count);
        ck_assert_int_eq(bship_bits_width(word), width);
    }
}
END_TEST

START_TEST(bitboards_shift_by_any_distance)
{
    bship_random random = {2};
    for (int distance = 0; distance < BSHIP_MAX_CELLS; distance++) {
        bitboard board = random_bitboard(&random, 0);
        bitboard later = bitboard_shift_up(board, distance);
        bitboard earlier = bitboard_shift_down(board, distance);
        for (int cell = 0; cell < BITS; cell++)
            ck_assert(has(later, cell) == has(board, cell - distance) &&
                      has(earlier, cell) == has(board, cell + distance));
    }
}
END_TEST

START_TEST(the_cells_of_a_set_are_visited_and_selected_in_order)
{
    bship_random random = {3};
    for (int round = 0; round < rounds(200); round++) {
        bitboard board = random_bitboard(&random, round);
        int rank = 0;
        int visited = BSHIP_NONE;
        for (int cell = 0; cell < BITS; cell++)
            if (has(board, cell)) {
                ck_assert_int_eq(bitboard_select(board, rank++), cell);
                visited = bship_cells_next(board.word, BITBOARD_WORDS, visited + 1);
                ck_assert_int_eq(visited, cell);
            }
        ck_assert_int_eq(bship_cells_next(board.word, BITBOARD_WORDS, visited + 1), BSHIP_NONE);
        ck_assert_int_eq(bitboard_count(board), rank);
    }
}
END_TEST

START_TEST(a_bitsliced_counter_finds_the_highest_counts)
{
    bship_random random = {4};
    for (int round = 0; round < rounds(100); round++) {
        enum { PART_BITS = 3, TOTAL_BITS = 11 };
        int plain[BITS] = {0};
        bitboard_vector total[TOTAL_BITS];
        counter_clear(total, TOTAL_BITS);
        for (int i = 0; i < 3 * round; i++) {
            bitboard_vector part[PART_BITS];
            counter_clear(part, PART_BITS);
            for (int left = bship_random_below(&random, 1 << PART_BITS); left > 0; left--) {
                bitboard cells = random_bitboard(&random, round);
                counter_increment(part, PART_BITS, cells);
                for (int cell = 0; cell < BITS; cell++)
                    plain[cell] += has(cells, cell);
            }
            counter_add(total, TOTAL_BITS, part, PART_BITS);
        }
        bitboard candidates = random_bitboard(&random, 0);
        bitboard highest = counter_highest(total, TOTAL_BITS, candidates);
        int most = 0;
        for (int cell = 0; cell < BITS; cell++)
            most = has(candidates, cell) ? bship_max(most, plain[cell]) : most;
        for (int cell = 0; cell < BITS; cell++)
            ck_assert_int_eq(has(highest, cell), has(candidates, cell) && plain[cell] == most);
    }
}
END_TEST

START_TEST(random_numbers_are_splitmix64)
{
    bship_random random = {1234567};
    ck_assert_uint_eq(bship_random_next(&random), 6457827717110365317U);
    ck_assert_uint_eq(bship_random_next(&random), 3203168211198807973U);
}
END_TEST

/* Without redrawing, numbers that leave 2 when divided by 3 would come up a quarter of the time. */
START_TEST(a_bound_that_does_not_divide_the_range_adds_no_bias)
{
    enum { DRAWS = 30000 };
    bship_random random = {5};
    int thirds[3] = {0};
    for (int i = 0; i < DRAWS; i++)
        thirds[bship_random_below(&random, 3 << 29) % 3]++;
    for (int i = 0; i < 3; i++)
        ck_assert_double_eq_tol(thirds[i], DRAWS / 3.0, 3 * sqrt(DRAWS));
}
END_TEST

START_TEST(derived_seeds_all_differ_and_the_toss_is_fair)
{
    enum { SEEDS = 1024 };
    uint64_t derived[SEEDS];
    int heads = 0;
    for (int i = 0; i < SEEDS; i++) {
        derived[i] = bship_seed_derive(i % 16, i / 16 % 16, i / 256 % 2, i / 512);
        for (int j = 0; j < i; j++)
            ck_assert(bship_bits_count(derived[i] ^ derived[j]) >= 8);
        ck_assert(bship_seed_toss(i) == 0 || bship_seed_toss(i) == 1);
        heads += bship_seed_toss(i);
    }
    ck_assert_double_eq_tol(heads, SEEDS / 2.0, 2 * sqrt(SEEDS));
}
END_TEST

START_TEST(every_character_survives_utf8_and_nothing_else_decodes)
{
    for (uint32_t character = 0; character < 0x110000; character += character < 0x3000 ? 1 : 0x3f) {
        char bytes[BSHIP_MAX_UTF8];
        const char *at = bytes;
        const char *end = bytes + bship_utf8_encode(character, bytes);
        bool surrogate = character >= 0xd800 && character <= 0xdfff;
        ck_assert_int_eq(bship_utf8_decode(&at, end), surrogate ? BSHIP_NOT_UTF8 : character);
        ck_assert(at == (surrogate ? bytes + 1 : end));
        ck_assert_int_eq(bship_upper(bship_upper(character)), bship_upper(character));
        ck_assert_int_eq(bship_is_letter(bship_upper(character)), bship_is_letter(character));
    }
    static const char *const broken[] = {
        "\x80",     "\xc0\x80",         "\xe0\x9f\xbf", "\xf0\x8f\xbf\xbf",
        "\xe2\x82", "\xf4\x90\x80\x80", "\xc3z",        "\xf8\x88\x80\x80\x80",
    };
    for (int i = 0; i < COUNT_OF(broken); i++)
        ck_assert_int_eq(bship_span_peek(bship_span_of(TEXT(broken[i]))), BSHIP_NOT_UTF8);
}
END_TEST

START_TEST(letter_case_is_ignored_in_three_alphabets)
{
    ck_assert(bship_span_is(bship_span_of(TEXT("zéąłžαωςяёґӧ")), "ZÉĄŁŽΑΩΣЯЁҐӦ"));
    ck_assert(!bship_span_is(bship_span_of(TEXT("÷")), "×"));
    ck_assert(!bship_span_is(bship_span_of(TEXT("hit")), "hits"));
}
END_TEST

START_TEST(lines_end_in_any_way_and_faults_are_located_in_characters)
{
    const char text[] = "\xef\xbb\xbf"
                        "a\r\n\nb\rяж!";
    static const char *const lines[] = {"a", "", "b", "яж!"};
    bship_error error = SIZED(bship_error);
    bship_reader reader;
    bship_span line;
    OK(bship_reader_open(&reader, TEXT(text), &error));
    for (int i = 0; i < COUNT_OF(lines); i++)
        ck_assert(bship_reader_line(&reader, &line) && bship_span_is(line, lines[i]));
    ck_assert(!bship_reader_line(&reader, &line));
    bship_reader_locate(&reader, strchr(text, '!'));
    ck_assert(error.line == 4 && error.column == 3);

    FAILS(bship_reader_open(&reader, "A\0001\0", 4, &error), ENCODING);
    FAILS(bship_reader_open(&reader, "", BSHIP_MAX_TEXT + 1, &error), TOO_LARGE);
}
END_TEST

START_TEST(a_short_buffer_is_left_empty_and_the_length_is_still_given)
{
    const char expected[] = "-9223372036854775808я";
    for (size_t capacity = 0; capacity <= sizeof expected; capacity++) {
        char buffer[sizeof expected + 1];
        size_t length;
        memset(buffer, '!', sizeof buffer);
        bship_writer writer = bship_writer_on(buffer, capacity);
        bship_write_number(&writer, INT64_MIN);
        bship_write_character(&writer, 0x44f);
        bool fits = capacity == sizeof expected;
        ck_assert_int_eq(bship_writer_close(&writer, &length),
                         fits ? BSHIP_OK : BSHIP_ERROR_BUFFER);
        ck_assert(length == sizeof expected - 1 && buffer[capacity] == '!');
        ck_assert(capacity == 0 || strcmp(buffer, fits ? expected : "") == 0);
    }
}
END_TEST

START_TEST(every_status_has_words_of_its_own)
{
    for (int status = BSHIP_OK; status <= BSHIP_ERROR_TOO_LARGE; status++)
        for (int other = -1; other < status; other++)
            ck_assert(strcmp(bship_status_text(status), bship_status_text(other)) != 0);
    ck_assert_str_eq(bship_status_text(INT32_MAX), bship_status_text(-1));
    ck_assert_int_eq(bship_version() / 10000, BSHIP_VERSION_MAJOR);
}
END_TEST

START_TEST(a_message_is_safe_to_print)
{
    bship_error error = SIZED(bship_error);
    FAILS(BSHIP_REFUSE(&error, NO_SUCH_COLUMN, "a\033[2J\xc2\x9b\xe2\x80\xa8я\xd1\n{0}"),
          OFF_BOARD);
    ck_assert_str_eq(error.message, "there is no column a?[2J??я??{0}");
    ck_assert_str_eq(error.reason, "NO_SUCH_COLUMN");
    ck_assert_str_eq(error.arguments, "a?[2J??я??{0}\n");
    ck_assert(error.cell == BSHIP_NONE && error.shot == BSHIP_NONE && error.line == 0);

    error = (bship_error){.struct_size = offsetof(bship_error, reason) - 1};
    bship_report(&error, BSHIP_ERROR_SYNTAX);
    ck_assert_int_eq(error.status, BSHIP_OK);
    error.struct_size = 0;
    bship_report(&error, BSHIP_ERROR_SYNTAX);
    ck_assert(error.status == BSHIP_ERROR_SYNTAX && error.message[0] && !error.reason[0]);
}
END_TEST

START_TEST(a_long_argument_is_cut_between_characters)
{
    char text[401] = "";
    for (size_t at = 0; at < 400; at += 2)
        memcpy(text + at, "я", 3);
    bship_error error = SIZED(bship_error);
    (void)BSHIP_REFUSE(&error, CELL_OFF_BOARD, bship_span_of(TEXT(text)), text, 7);
    char expected[512];
    (void)snprintf(expected, sizeof expected, "%.44s…\n%.156s…\n7\n", text, text);
    ck_assert_str_eq(error.arguments, expected);
    bship_reader reader;
    OK(bship_reader_open(&reader, TEXT(error.message), NULL));
}
END_TEST

START_TEST(the_catalogue_can_be_listed_and_its_sentences_filled_in)
{
    int count = 0;
    for (const char *reason; (reason = bship_message_reason(count)); count++) {
        ck_assert(strlen(reason) < sizeof SIZED(bship_error).reason);
        ck_assert(bship_message_english(TEXT(reason)));
    }
    ck_assert_int_eq(count, BSHIP_REASONS);
    ck_assert(!bship_message_reason(-1) && !bship_message_english(TEXT("NO_SUCH")));
    for (int status = BSHIP_OK; status <= BSHIP_ERROR_TOO_LARGE; status++) {
        ck_assert_int_eq(bship_reason_status(bship_reason_for(status)), status);
        ck_assert_str_eq(bship_message_english(TEXT(bship_status_reason(status))),
                         bship_status_text(status));
    }
    char text[64];
    OK(bship_message_write(TEXT("{2}{1}|{0}{7} {x} {0"), "a\n\nc\n", text, sizeof text, NULL));
    ck_assert_str_eq(text, "c|a {x} {0");
}
END_TEST

/* From the SipHash reference: key and message are the bytes 0, 1, 2 and so on. */
START_TEST(seeds_are_derived_by_siphash_as_published)
{
    static const uint64_t bytes[] = {0x0706050403020100, 0x0f0e0d0c0b0a0908, 0x1716151413121110};
    static const uint64_t published[] = {0x726fdb47dd0e0e31, 0x93f5f5799a932462, 0x3f2acc7f57c29bdb,
                                         0xb8ad50c6f649af94};
    for (int words = 0; words < COUNT_OF(published); words++)
        ck_assert_uint_eq(bship_siphash(bytes, bytes, words), published[words]);
    ck_assert_uint_eq(bship_seed_derive(42, bytes[0], 0x0f0e0d0c, 0x0b0a0908),
                      bship_siphash((uint64_t[]){42, 0}, bytes, 2));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, bits_are_counted_and_found);
    tcase_add_test(tests, bitboards_shift_by_any_distance);
    tcase_add_test(tests, the_cells_of_a_set_are_visited_and_selected_in_order);
    tcase_add_test(tests, a_bitsliced_counter_finds_the_highest_counts);
    tcase_add_test(tests, random_numbers_are_splitmix64);
    tcase_add_test(tests, a_bound_that_does_not_divide_the_range_adds_no_bias);
    tcase_add_test(tests, derived_seeds_all_differ_and_the_toss_is_fair);
    tcase_add_test(tests, every_character_survives_utf8_and_nothing_else_decodes);
    tcase_add_test(tests, letter_case_is_ignored_in_three_alphabets);
    tcase_add_test(tests, lines_end_in_any_way_and_faults_are_located_in_characters);
    tcase_add_test(tests, a_short_buffer_is_left_empty_and_the_length_is_still_given);
    tcase_add_test(tests, every_status_has_words_of_its_own);
    tcase_add_test(tests, a_message_is_safe_to_print);
    tcase_add_test(tests, a_long_argument_is_cut_between_characters);
    tcase_add_test(tests, the_catalogue_can_be_listed_and_its_sentences_filled_in);
    tcase_add_test(tests, seeds_are_derived_by_siphash_as_published);
}

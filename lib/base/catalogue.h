/*
 * Every sentence that the library says: its reason, its status and its English.
 *
 * An entry is a whole sentence. {0} to {4} stand for its arguments, which are never English: only
 * the user's text, numbers, cells, names and the keywords of formats. The English may be reworded,
 * but a reason and the meaning of its arguments are fixed once released.
 */

#ifndef BSHIP_BASE_CATALOGUE_H
#define BSHIP_BASE_CATALOGUE_H

#include <battleship.h>

/* The status of a sentence that reports no failure. */
#define BSHIP_ERROR_NONE BSHIP_OK

/* clang-format off */

/* What a status means when there is no more to say; in the order of bship_status_code. */
#define BSHIP_STATUS_MESSAGES(X) \
    X(OK, NONE, "success") \
    X(NULL_POINTER, NULL, "a required pointer is NULL") \
    X(RANGE, RANGE, "a number is out of range") \
    X(BUFFER, BUFFER, "the buffer is too small") \
    X(MEMORY, MEMORY, "out of memory") \
    X(OTHER_RULES, OTHER_RULES, "it was made under other rules") \
    X(UNKNOWN_NAME, UNKNOWN_NAME, "there is no such name") \
    X(CONFLICT, CONFLICT, "the settings contradict each other") \
    X(DOES_NOT_FIT, DOES_NOT_FIT, "the fleet does not fit") \
    X(ILLEGAL_FLEET, ILLEGAL_FLEET, "the fleet is not legal") \
    X(AMBIGUOUS, AMBIGUOUS, "the ships can be told apart in more than one way") \
    X(NOT_PLACED, NOT_PLACED, "the ship is not on the board") \
    X(OFF_BOARD, OFF_BOARD, "the cell is off the board") \
    X(REPEATED, REPEATED, "the cell has already been called or marked") \
    X(SALVO, SALVO, "that is not the salvo that is due") \
    X(OUT_OF_TURN, OUT_OF_TURN, "that is out of turn") \
    X(GAME_OVER, GAME_OVER, "the game is over") \
    X(REPLY, REPLY, "the rules have no such reply") \
    X(HIDDEN, HIDDEN, "the fleet is unknown or hidden") \
    X(FLEET_FIXED, FLEET_FIXED, "the side has a fleet already") \
    X(EMPTY, EMPTY, "there is nothing left") \
    X(STRATEGY, STRATEGY, "the strategy failed or made an illegal move") \
    X(IMPOSSIBLE, IMPOSSIBLE, "no legal fleet could have given these replies") \
    X(UNDECIDED, UNDECIDED, "the search reached its limits without an answer") \
    X(SYNTAX, SYNTAX, "the text cannot be understood") \
    X(ENCODING, ENCODING, "the text is not UTF-8") \
    X(ALPHABET, ALPHABET, "the letter is from another alphabet") \
    X(TRUNCATED, TRUNCATED, "the text is cut short") \
    X(LATER_VERSION, LATER_VERSION, "the text is from a later version") \
    X(TOO_LARGE, TOO_LARGE, "the input is too large") \
    X(UNKNOWN_STATUS, NONE, "unknown status")

#define BSHIP_RULES_MESSAGES(X) \
    X(LABELS_NOT_LETTERS, SYNTAX, "labels are latin, cyrillic, or a word made of letters") \
    X(LABEL_REPEATED, SYNTAX, "{0} would label two columns") \
    X(TOO_MANY_LABELS, TOO_LARGE, "there may be {0} labels at most") \
    X(TOO_FEW_LABELS, CONFLICT, "there are {0} columns, but only {1} labels") \
    X(TOO_MANY_SHIPS, TOO_LARGE, "a fleet may have {0} ships at most") \
    X(NO_SHIPS, CONFLICT, "the fleet has no ships") \
    X(NAME_TOO_LONG, TOO_LARGE, "a ship's name may have {0} bytes at most") \
    X(NAME_NOT_PLAIN, SYNTAX, "a ship's name may not hold control codes, or spaces at its ends") \
    X(SHIP_SIZE, RANGE, "a ship has 1 to {0} cells") \
    X(PICTURE_TOO_LARGE, TOO_LARGE, "a picture may have {0} cells, in as many rows and columns") \
    X(PICTURE_CHARACTER, SYNTAX, "a picture is drawn with #, . and /, as in ###/.#.") \
    X(PICTURE_IN_PIECES, SYNTAX, "a picture must show one ship, its cells joined at their sides") \
    X(SALVO_TELLS_SINKINGS, CONFLICT, "the size of a salvo would give away the sinkings that " \
      "reveal=hit hides; use turn=salvo:N") \
    X(BENT_TOO_LARGE, CONFLICT, "under shape=bent a ship given by size has {0} cells at most") \
    X(SHAPES_PARTLY_SHARED, CONFLICT, "two ships of {0} cells, one bent and one pictured, share " \
      "some shapes but not all") \
    X(SHIP_DOES_NOT_FIT, DOES_NOT_FIT, "a ship of {0} cells does not fit on a board of {1}x{2}") \
    X(FLEET_DOES_NOT_FIT, DOES_NOT_FIT, "the fleet does not fit on a board of {0}x{1}") \
    X(NOT_A_COORDINATE, SYNTAX, "\"{0}\" is not a coordinate such as {1}") \
    X(NO_SUCH_COLUMN, OFF_BOARD, "there is no column {0}") \
    X(CELL_OFF_BOARD, OFF_BOARD, "{0} is off the board, which runs from {1} to {2}") \
    X(CYRILLIC_FOR_LATIN, ALPHABET, "{0} is Cyrillic, but these rules use Latin letters") \
    X(LATIN_FOR_CYRILLIC, ALPHABET, "{0} is Latin, but these rules use Cyrillic letters") \
    X(OTHER_ALPHABET, ALPHABET, "{0} is from another alphabet than the letters of these rules: {1}")

/* A ship is called by its name if it has one, and otherwise by its size. */
#define BSHIP_VIOLATION_MESSAGES(X) \
    X(SHIP_OFF_BOARD, ILLEGAL_FLEET, "the {0}-cell ship at {1} runs off the board") \
    X(NAMED_OFF_BOARD, ILLEGAL_FLEET, "the {0} at {1} runs off the board") \
    X(SHIP_WRONG_SHAPE, ILLEGAL_FLEET, "the {0}-cell ship at {1} has the wrong shape or size") \
    X(NAMED_WRONG_SHAPE, ILLEGAL_FLEET, "the {0} at {1} has the wrong shape or size") \
    X(SHIP_EXTRA, ILLEGAL_FLEET, "the {0}-cell ship at {1} is one too many") \
    X(NAMED_EXTRA, ILLEGAL_FLEET, "the {0} at {1} is one too many") \
    X(SHIP_MISSING, ILLEGAL_FLEET, "the {0}-cell ship is missing") \
    X(NAMED_MISSING, ILLEGAL_FLEET, "the {0} is missing") \
    X(SHIP_OVERLAPS_SHIP, ILLEGAL_FLEET, \
      "the {0}-cell ship at {1} overlaps the {2}-cell ship at {3}") \
    X(NAMED_OVERLAPS_SHIP, ILLEGAL_FLEET, "the {0} at {1} overlaps the {2}-cell ship at {3}") \
    X(NAMED_OVERLAPS_NAMED, ILLEGAL_FLEET, "the {0} at {1} overlaps the {2} at {3}") \
    X(SHIP_BESIDE_SHIP, ILLEGAL_FLEET, \
      "the {0}-cell ship at {1} touches the side of the {2}-cell ship at {3}") \
    X(NAMED_BESIDE_SHIP, ILLEGAL_FLEET, \
      "the {0} at {1} touches the side of the {2}-cell ship at {3}") \
    X(NAMED_BESIDE_NAMED, ILLEGAL_FLEET, "the {0} at {1} touches the side of the {2} at {3}") \
    X(SHIP_AT_CORNER_OF_SHIP, ILLEGAL_FLEET, \
      "the {0}-cell ship at {1} touches a corner of the {2}-cell ship at {3}") \
    X(NAMED_AT_CORNER_OF_SHIP, ILLEGAL_FLEET, \
      "the {0} at {1} touches a corner of the {2}-cell ship at {3}") \
    X(NAMED_AT_CORNER_OF_NAMED, ILLEGAL_FLEET, "the {0} at {1} touches a corner of the {2} at {3}")

#define BSHIP_FINDING_MESSAGES(X) \
    X(IMPOSSIBLE_CHART, IMPOSSIBLE, "no legal fleet could have given reply {0}, \"{1} {2}\"") \
    X(FIRST_SIDE_DIFFERS, NONE, "the records differ on who fired first") \
    X(RECORDS_DIFFER, NONE, \
      "the records differ at shot {0}: the first has \"{1}\", and the second has \"{2}\"") \
    X(FLEETS_DIFFER, NONE, "the records show different fleets for side {0}") \
    X(ILLEGAL_FLEET_SHOWN, NONE, "side {0} showed an illegal fleet") \
    X(FALSE_REPLY, NONE, \
      "at shot {0}, side {1} answered {2} with \"{3}\", but the true reply is \"{4}\"") \
    X(FALSE_REPLY_IN_FIRST, NONE, "at shot {0} of the first record, side {1} answered {2} with " \
      "\"{3}\", but the true reply is \"{4}\"") \
    X(FALSE_REPLY_IN_SECOND, NONE, "at shot {0} of the second record, side {1} answered {2} with " \
      "\"{3}\", but the true reply is \"{4}\"") \
    X(IMPOSSIBLE_REPLY, NONE, "at shot {0}, side {1} answered {2} with \"{3}\", which no legal " \
      "fleet could have done after its earlier replies") \
    X(IMPOSSIBLE_REPLY_IN_FIRST, NONE, "at shot {0} of the first record, side {1} answered {2} " \
      "with \"{3}\", which no legal fleet could have done after its earlier replies") \
    X(IMPOSSIBLE_REPLY_IN_SECOND, NONE, "at shot {0} of the second record, side {1} answered {2} " \
      "with \"{3}\", which no legal fleet could have done after its earlier replies") \
    X(REPLIES_UNDECIDED, NONE, "the search reached its limits before deciding whether any legal " \
      "fleet could have given the replies of side {0}")

/* What a strategy has learned. */
#define BSHIP_LEARNED_MESSAGES(X) \
    X(NOTHING_LEARNED, SYNTAX, "this strategy keeps nothing in text") \
    X(LEARNED_FIELD, SYNTAX, "expected \"{0}\" and a number") \
    X(LEARNED_NUMBER, SYNTAX, "\"{0}\" cannot stand here") \
    X(LEARNED_LINE_SHORT, SYNTAX, "the line is cut short") \
    X(LEARNED_LINE_UNKNOWN, SYNTAX, "no line begins with \"{0}\"") \
    X(LEARNED_VERSION_0, SYNTAX, "there is no version 0") \
    X(LEARNED_LATER, LATER_VERSION, "this is version {0}, and only version {1} can be read") \
    X(LEARNED_OTHER_RULES, OTHER_RULES, \
      "this was learned with another board, fleet or touch rule") \
    X(LEARNED_CHECKSUM, SYNTAX, "the checksum does not match, so the text has been changed") \
    X(LEARNED_AFTER_END, SYNTAX, "there is text after the end")

#define BSHIP_TEXT_MESSAGES(X) \
    X(TEXT_TOO_LARGE, TOO_LARGE, "the text is larger than {0} MiB") \
    X(NOT_UTF8, ENCODING, "this text is not UTF-8; save it again as UTF-8") \
    X(NUL_BYTE, ENCODING, "this text has a NUL byte, so it is not UTF-8; save it again as UTF-8")

#define BSHIP_CATALOGUE(X) \
    BSHIP_STATUS_MESSAGES(X) BSHIP_RULES_MESSAGES(X) BSHIP_VIOLATION_MESSAGES(X) \
    BSHIP_FINDING_MESSAGES(X) BSHIP_LEARNED_MESSAGES(X) BSHIP_TEXT_MESSAGES(X)

/* clang-format on */

#define BSHIP_ENUMERATE_REASON(reason, status, english) BSHIP_REASON_##reason,
typedef enum { BSHIP_CATALOGUE(BSHIP_ENUMERATE_REASON) BSHIP_REASONS } bship_reason;

/* These are constants, so that analysers see that a refusal is no success. */
#define BSHIP_ENUMERATE_STATUS(reason, status, english)                                            \
    BSHIP_STATUS_OF_##reason = BSHIP_ERROR_##status,
enum { BSHIP_CATALOGUE(BSHIP_ENUMERATE_STATUS) };

#endif

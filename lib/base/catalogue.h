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
    X(LAND, LAND, "the cell is land") \
    X(SPENT, SPENT, "the weapon has no uses left") \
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
    X(SALVO_TELLS_HITS, CONFLICT, "the size of a salvo would give away the sinkings that " \
      "reveal=count hides; use turn=salvo:N") \
    X(GUNS_TELL_SHIP, CONFLICT, "the size of a salvo would tell which ship sank, and the replies " \
      "do not; use reveal=name, or give such ships the same guns") \
    X(GUNS_WITHOUT_SALVO, CONFLICT, "guns count only under turn=salvo") \
    X(GUNS_NOT_ONE_EACH, CONFLICT, "there are {0} ships, but guns for {1}") \
    X(TOO_MANY_MINES, TOO_LARGE, "a side may have {0} ships and mines at most") \
    X(LAND_OFF_BOARD, OFF_BOARD, "there is land off the board of {0}x{1}") \
    X(TOO_FEW_ROW_LABELS, CONFLICT, "there are {0} rows, but only {1} labels") \
    X(TOO_MANY_WEAPONS, TOO_LARGE, "there may be {0} weapons at most") \
    X(WEAPON_NAME, SYNTAX, "a weapon needs a name of its own, that starts with a letter") \
    X(WEAPON_USES, RANGE, "a weapon may be used 1 to {0} times") \
    X(WEAPON_PICTURE, SYNTAX, "a torpedo has no picture, and every other weapon has one") \
    X(BENT_TOO_LARGE, CONFLICT, "under shape=bent a ship given by size has {0} cells at most") \
    X(SHAPES_PARTLY_SHARED, CONFLICT, "two ships of {0} cells, one bent and one pictured, share " \
      "some shapes but not all") \
    X(SHIP_DOES_NOT_FIT, DOES_NOT_FIT, "a ship of {0} cells does not fit on a board of {1}x{2}") \
    X(FLEET_DOES_NOT_FIT, DOES_NOT_FIT, "the fleet does not fit on a board of {0}x{1}") \
    X(NOT_A_COORDINATE, SYNTAX, "\"{0}\" is not a coordinate such as {1}") \
    X(NO_SUCH_COLUMN, OFF_BOARD, "there is no column {0}") \
    X(NO_SUCH_ROW, OFF_BOARD, "there is no row {0}") \
    X(CELL_OFF_BOARD, OFF_BOARD, "{0} is off the board, which runs from {1} to {2}") \
    X(CYRILLIC_FOR_LATIN, ALPHABET, "{0} is Cyrillic, but these rules use Latin letters") \
    X(LATIN_FOR_CYRILLIC, ALPHABET, "{0} is Latin, but these rules use Cyrillic letters") \
    X(OTHER_ALPHABET, ALPHABET, "{0} is from another alphabet than the letters of these rules: {1}")

/* A ship is called by its name if it has one, and otherwise by its size. */
#define BSHIP_VIOLATION_MESSAGES(X) \
    X(SHIP_OFF_BOARD, ILLEGAL_FLEET, "the {0}-cell ship at {1} runs off the board") \
    X(NAMED_OFF_BOARD, ILLEGAL_FLEET, "the {0} at {1} runs off the board") \
    X(SHIP_ON_LAND, ILLEGAL_FLEET, "the {0}-cell ship at {1} lies on land") \
    X(NAMED_ON_LAND, ILLEGAL_FLEET, "the {0} at {1} lies on land") \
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
    X(IMPOSSIBLE_CLUE, IMPOSSIBLE, "no legal fleet could have given the scan, blind salvo or " \
      "clue that takes in {0}") \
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

#define BSHIP_RULE_LINE_MESSAGES(X) \
    X(RULE_LINE_TOO_LONG, TOO_LARGE, "a rule line is at most {0} KiB") \
    X(NO_SUCH_PRESET, UNKNOWN_NAME, "there is no preset \"{0}\"; the presets are {1}") \
    X(NO_SUCH_KEY, UNKNOWN_NAME, "there is no key \"{0}\"; the keys are {1}") \
    X(RULE_WITHOUT_KEY, SYNTAX, "expected key=value, not \"{0}\"") \
    X(RULE_CHOICE, SYNTAX, "{0} is one of {2}, not \"{1}\"") \
    X(RULE_SIZE, SYNTAX, "size is not \"{0}\", but columns x rows, each from 1 to {1}") \
    X(RULE_TURN, SYNTAX, "turn is not \"{0}\", but one of {1}; or salvo:N, with N from 1 to {2}") \
    X(RULE_LAND, SYNTAX, "land is not \"{0}\", but none, or cells and rectangles as in C3,H7-I8") \
    X(RULE_MINES, SYNTAX, "mines is not \"{0}\", but a number from 0 to {1}") \
    X(RULE_WEAPON, SYNTAX, \
      "a weapon is not \"{0}\", but name:kind:picture:uses, as in Bomb:blast:##/##:1 or " \
      "Eel:torpedo:2; the kinds are {1}") \
    X(RULE_GUNS, SYNTAX, \
      "guns is not \"{0}\", but one, largest, or a number from 1 to {1} for each ship, as in " \
      "2,1,1") \
    X(RULE_FLEET, SYNTAX, "fleet is not \"{0}\", but a list of sizes from 1 to {1} or pictures, " \
      "as in 4,Tug:2,###/.#.")

#define BSHIP_TEXT_MESSAGES(X) \
    X(TEXT_TOO_LARGE, TOO_LARGE, "the text is larger than {0} MiB") \
    X(NOT_UTF8, ENCODING, "this text is not UTF-8; save it again as UTF-8") \
    X(NUL_BYTE, ENCODING, "this text has a NUL byte, so it is not UTF-8; save it again as UTF-8") \
    X(NO_FLEET, EMPTY, "there is no fleet in this text") \
    X(NO_MORE_FLEETS, EMPTY, "there are no more fleets") \
    X(ONLY_A_TITLE, EMPTY, \
      "there is no fleet in this text; a cell is written as {0}, and a ship as {0} H 4") \
    X(NOT_A_FLEET, SYNTAX, "no line here is a ship or a row of . and #; a cell is written as " \
      "{0}, and a ship as {0} H 4") \
    X(NOT_A_CHART, SYNTAX, \
      "no line here is a shot or a row of . o x and #; a shot is written as {0} miss") \
    X(GRID_OR_LIST, AMBIGUOUS, "this could be a grid or a list; put the column letters over a " \
      "grid, or a dash before each line of a list") \
    X(TOO_MANY_REMARKS, SYNTAX, "there may be {0} lines of remarks at most") \
    X(REMARK_IN_LIST, SYNTAX, \
      "\"{0}\" cannot be read; remarks go above a list, below it or beside its lines") \
    X(TWO_PLAYERS, AMBIGUOUS, \
      "this table is of two players, \"{0}\" and \"{1}\"; keep the rows of one") \
    X(NOT_A_CELL, SYNTAX, "\"{0}\" is not a cell such as {1}") \
    X(SPAN_NOT_STRAIGHT, SYNTAX, "{0} runs along neither a row nor a column") \
    X(SPAN_WITHOUT_END, SYNTAX, "the dash needs a cell after it, where the ship ends") \
    X(CELL_NAMED_TWICE, REPEATED, "this line names a cell twice")

#define BSHIP_GRID_MESSAGES(X) \
    X(NOT_STRICT_ROW, SYNTAX, \
      "in the strict form a row is {0} characters as the library writes them, and nothing else") \
    X(ROW_WIDTH, SYNTAX, "row {0} has {1} cells, but the board has {2} columns") \
    X(ROW_OF_ONE_CELL, SYNTAX, "row {0} has one cell, but the board has {1} columns") \
    X(ROW_WITH_SPACES, SYNTAX, "row {0} is short of the board's {1} columns; spaces only " \
      "separate cells, so type a dot in each blank one") \
    X(ROW_TRIMMED, SYNTAX, "row {0} is short of the board's {1} columns; if the tabs at the " \
      "ends of lines were trimmed, number the rows") \
    X(CELL_CROWDED, SYNTAX, "the cell that starts \"{0}\" holds more than one character") \
    X(GRID_ENDS, SYNTAX, "the grid ends here, at row {0}, but the board has {1} rows") \
    X(EXTRA_ROW, SYNTAX, "this would be row {0}, but the board has {1} rows") \
    X(MORE_AFTER_GRID, SYNTAX, "one grid of {0} rows was expected, but more follows it") \
    X(ROW_NUMBER, SYNTAX, "row {0} should come next, and start with its number") \
    X(ROWS_MISNUMBERED, SYNTAX, "rows are numbered from 1 or from 0, starting at the top") \
    X(ROWS_LETTERED, SYNTAX, \
      "the letters are on the rows here (letters=rows), but these rules put them on the columns") \
    X(COLUMNS_LETTERED, SYNTAX, \
      "the letters are on the columns here, but these rules put them on the rows " \
      "(letters=rows)") \
    X(ROW_LETTER, SYNTAX, "row {0} should come next, and start with its letter") \
    X(DRAWN_LAND, SYNTAX, "{0} is drawn as land, but these rules have water there") \
    X(DRAWN_ON_LAND, LAND, "{0} is land, where no shot goes") \
    X(DRAWN_MINE, IMPOSSIBLE, "the mine at {0} is one too many, or touches another") \
    X(HEADER_LETTER, SYNTAX, "column {0} is headed {1}, but these rules call it {2}") \
    X(HEADER_WIDTH, SYNTAX, "the header has {0} letters, but the board has {1} columns") \
    X(ROWS_IN_DOUBT, AMBIGUOUS, \
      "with empty rows both above and below, this could be row {0} or row {1}; number the rows") \
    X(COLUMNS_IN_DOUBT, AMBIGUOUS, "the rows have {0} cells for {1} columns, and those at both " \
      "ends are empty; add the column letters") \
    X(NUMBER_OR_SHIP, AMBIGUOUS, \
      "this 1 could be a ship or the row's number; add the column letters") \
    X(TITLE_OR_ROW, AMBIGUOUS, "this could be a title or the first row; number the rows") \
    X(FLEET_GLYPH, SYNTAX, "\"{0}\" at {1} is neither water (.) nor ship (#)") \
    X(SHIPS_TANGLED, UNDECIDED, \
      "too many ships touch for them to be told apart; give each a letter") \
    X(CHART_GLYPH, SYNTAX, "{0} is none of . (unknown), o (water), x (hit) and # (sunk)") \
    X(DRAWN_WRECK_NO_SHIP, IMPOSSIBLE, \
      "the fleet has no ship left that is shaped like the wreck at {0}") \
    X(DRAWN_WRECKS_NO_SHIPS, IMPOSSIBLE, \
      "the sunk cells, from {0} on, do not make up ships of this fleet") \
    X(DRAWN_WRECKS_TOUCH, IMPOSSIBLE, \
      "the wreck at {0} touches another, which these rules do not allow") \
    X(DRAWN_WRECKS_IN_DOUBT, AMBIGUOUS, \
      "ships may touch, and the wrecks at {0} cannot be told apart; list the shots instead") \
    X(DRAWN_WRECK_END, AMBIGUOUS, "under reveal=sunk, where the wreck at {0} ends depends on " \
      "the order of the shots; list them instead") \
    X(DRAWN_SUNK_BEFORE_WIN, REPLY, \
      "{0} is drawn as sunk, but under reveal=hit no ship is until all are") \
    X(DRAWN_HIT_AFTER_WIN, IMPOSSIBLE, "{0} is hit, but every ship has sunk") \
    X(DRAWN_HIT_BY_WRECK, IMPOSSIBLE, \
      "the hit at {0} touches a wreck, which these rules do not allow") \
    X(DRAWN_HIT_UNNAMED, AMBIGUOUS, "under reveal=ship the hit at {0} names a ship, which a " \
      "grid cannot show; list the shots instead")

#define BSHIP_SHIP_MESSAGES(X) \
    X(NOT_STRICT_SHIP, SYNTAX, \
      "in the strict form a ship is a span, or cells such as {0} apart by spaces") \
    X(NOT_A_SHIP, SYNTAX, "\"{0}\" is neither a cell, such as {1}, nor one of the ships: {2}") \
    X(NOT_A_DIRECTION, SYNTAX, "\"{0}\" is neither a cell nor one of the directions: {1}") \
    X(PLACE_NEEDED, SYNTAX, "this does not say where the ship is") \
    X(LENGTH_NEEDED, SYNTAX, "this does not say how long the ship is; write it as {0} H 4") \
    X(DIRECTION_NEEDED, SYNTAX, "this ship is {0} long, so it needs one of the directions: {1}") \
    X(LENGTH_OF_OTHER_CELLS, SYNTAX, "this ship is {0} long, but has {1} cells") \
    X(DIRECTION_AND_CELLS, SYNTAX, "a ship that has a direction needs only its first cell") \
    X(SHIP_TOO_LONG, TOO_LARGE, "no ship is that long") \
    X(TOO_MANY_STRAYS, TOO_LARGE, "this fleet has over {0} ships more than the rules")

#define BSHIP_SHOT_MESSAGES(X) \
    X(NOT_STRICT_SHOT, SYNTAX, "in the strict form a shot is a cell of the board, its reply and " \
      "what the rules reveal, as in {0} miss") \
    X(NOT_A_SHOT, SYNTAX, "\"{0}\" is not a cell; a shot is written as {1} miss") \
    X(NOT_A_REPLY, SYNTAX, "\"{0}\" is not a reply: {1}") \
    X(REPLY_NEEDED, SYNTAX, "this shot has no reply: {0}") \
    X(REPLY_PENDING, REPLY, "this shot has no reply yet, which only a record can hold") \
    X(AFTER_REPLY, SYNTAX, "\"{0}\" follows the reply, and is neither a shot nor a remark") \
    X(NOT_THE_SHIP_HIT, SYNTAX, "\"{0}\" is not the name of a ship: {1}") \
    X(NOT_THE_WRECK, SYNTAX, "\"{0}\" is not the size, a cell or the name of the ship sunk") \
    X(WRECK_TOO_LARGE, REPLY, "no ship has over {0} cells") \
    X(WRECK_OFF_BOARD, OFF_BOARD, "this wreck runs off the board") \
    X(WRECK_WITHOUT_SHOT, REPLY, "this wreck leaves out {0}, the cell that sank it") \
    X(WRECK_OF_OTHER_SIZE, IMPOSSIBLE, "this ship has {0} cells, but its wreck has {1}") \
    X(SIZE_OF_OTHER_SHIP, REPLY, "that ship has {0} cells, not {1}") \
    X(WRECK_NEEDED, REPLY, \
      "ships may touch under these rules, so the wreck's cells must follow \"sunk\"") \
    X(SIZE_NEEDED, REPLY, \
      "ships may touch under these rules, so the ship's size must follow \"sunk\"") \
    X(SHIP_NAME_NEEDED, REPLY, "under reveal=ship a hit names its ship: {0}") \
    X(SHIP_NUMBER_NEEDED, REPLY, \
      "under reveal=ship a hit gives its ship's place in the fleet, as in #2") \
    X(NAME_SHARED, REPLY, "several ships have that name; give its place in the fleet, as in #2") \
    X(SHIP_UNTOLD, REPLY, "under reveal={0} a reply does not tell which ship, and this does not " \
      "follow from the hits") \
    X(SIZE_UNTOLD, REPLY, "under reveal={0} a reply does not tell the size of a wreck, and this " \
      "does not follow from the hits") \
    X(WRECK_UNTOLD, REPLY, "under reveal={0} a reply does not tell the cells of a wreck, and " \
      "this does not follow from the hits") \
    X(SUNK_BEFORE_WIN, REPLY, "under reveal=hit only the winning reply says sunk") \
    X(SHOT_AFTER_WIN, GAME_OVER, "this shot comes after the last ship sank") \
    X(CELL_FIRED_AT, REPEATED, "{0} has been fired at already") \
    X(CELL_MARKED, REPEATED, "{0} is marked as water beside a wreck, so it cannot be fired at") \
    X(KNOWN_AS_HIT, IMPOSSIBLE, "{0} is already known as a hit") \
    X(KNOWN_AS_WATER, IMPOSSIBLE, "{0} is already known as water") \
    X(REPEAT_SUNK, REPLY, "a repeated shot is answered miss or hit, never sunk") \
    X(REPEAT_OTHER_SHIP, REPLY, \
      "a repeated shot can name only the ship that was hit there before") \
    X(SUNK_NAME_NEEDED, REPLY, \
      "under reveal=name a sinking names its ship, or gives its place in the fleet, as in #2") \
    X(REPLY_OUT_OF_PLACE, REPLY, "{0} cannot be answered \"{1}\" here") \
    X(BLIND_NEEDED, REPLY, \
      "under reveal=count only the hits of a call are told, as in blind {0} 1") \
    X(NOT_BLIND, REPLY, "a salvo is blind only under reveal=count; a clue starts with scan") \
    X(NOT_A_COUNT, SYNTAX, "\"{0}\" is neither a cell nor a count such as 2, 1+ or 1-2") \
    X(COUNT_NOT_TOLD, REPLY, \
      "this call is answered with one number, no more than its cells; or, if it scans for any" \
      " ship, with 0 or 1+") \
    X(COUNT_MISPLACED, REPLY, \
      "a count follows the last reply to a blind salvo or a scan, and no other") \
    X(CLUE_CONTRADICTS, CONFLICT, "no number of ship cells, out of {0}, agrees with this count") \
    X(TOO_MANY_CLUES, TOO_LARGE, "a chart may have {0} clues at most") \
    X(OTHER_CELLS_DUE, SALVO, "the cells to be answered next are {0}") \
    X(NO_WEAPONS, UNKNOWN_NAME, "these rules have no weapons") \
    X(NOT_A_LAUNCH, UNKNOWN_NAME, "\"{0}\" is not a weapon and a cell; the weapons are {1}") \
    X(NOT_AN_ORIENTATION, SYNTAX, "\"{0}\" is not one of the directions: {1}") \
    X(LAUNCH_TOUCHES_NOTHING, EMPTY, "this launch would touch no cell") \
    X(SCAN_WITHOUT_LAUNCH, OUT_OF_TURN, "in a record a scan comes straight after its launch") \
    X(NO_SUCH_SALVO, SALVO, "these rules have no salvo of this size") \
    X(SALVO_UNANSWERED, OUT_OF_TURN, "the last salvo is not fully answered")

#define BSHIP_RECORD_MESSAGES(X) \
    X(NOT_A_RECORD, SYNTAX, \
      "this is not a record of a game, which starts \"battleship record {0}\"") \
    X(RECORD_LATER, LATER_VERSION, \
      "this record is from a later version, {0}; the latest that can be read is {1}") \
    X(RECORD_CUT_SHORT, TRUNCATED, "this record is cut short: its last line should be \"end\"") \
    X(RECORD_KEY, SYNTAX, "no line of a record starts with \"{0}\", but with one of {1}") \
    X(RECORD_ORDER, SYNTAX, \
      "a line that starts \"{0}\" does not belong here; \"{1}\" is still to come") \
    X(RECORD_LINE_TOO_LONG, SYNTAX, "this line should end before \"{0}\"") \
    X(RECORD_RULES_DIFFER, CONFLICT, \
      "the two sides may differ only in size, land, fleet, guns, mines and weapons") \
    X(RECORD_VIEWER, SYNTAX, "the viewer is one of {0}") \
    X(RECORD_SIDE, SYNTAX, "a side, 0 or 1, is expected here") \
    X(RECORD_SECOND_FLEET, FLEET_FIXED, "side {0} has a fleet already") \
    X(RECORD_RESULT, SYNTAX, \
      "the result is playing, draw, or the side that lost and then sunk, resigned or forfeit") \
    X(RESULT_BUT_AFLOAT, SYNTAX, \
      "this is not the result of the shots above, which leave both sides afloat") \
    X(RESULT_BUT_SUNK, SYNTAX, \
      "this is not the result of the shots above, which leave side {0} sunk") \
    X(AFTER_RECORD, SYNTAX, "this comes after the end of the record") \
    X(WRONG_SIDE_FIRES, OUT_OF_TURN, "side {0} fires here, but it is side {1}'s turn") \
    X(FIRED_TOO_SOON, OUT_OF_TURN, "this shot is fired while a reply is still due") \
    X(ANSWERED_TOO_SOON, OUT_OF_TURN, "this shot is answered, but the one before it is not") \
    X(SALVO_TOO_SHORT, SALVO, "this salvo by side {0} has only {1} of the {2} shots that are due") \
    X(SALVO_TOO_LONG, SALVO, \
      "the salvo by side {0} has more than the {1} due, and it is side {2}'s turn") \
    X(NO_CELL_LEFT, SALVO, "side {0} has no cell left to fire at") \
    X(NOTE_AUDIENCE, SYNTAX, "a note is for one of {0}") \
    X(NOTE_KEY, SYNTAX, "a note's key is made of A to Z, digits, -, _ and .") \
    X(NOTE_KEY_REPEATED, REPEATED, "two notes have this key") \
    X(NOTE_QUOTES, SYNTAX, "a note's value goes in quotes, and ends its line") \
    X(NOTE_ESCAPE, SYNTAX, "a backslash is followed by \\, \", n, r, t or uXXXX") \
    X(NOTES_TOO_LONG, TOO_LARGE, "the notes are too long")

#define BSHIP_CATALOGUE(X) \
    BSHIP_STATUS_MESSAGES(X) BSHIP_RULES_MESSAGES(X) BSHIP_VIOLATION_MESSAGES(X) \
    BSHIP_FINDING_MESSAGES(X) BSHIP_LEARNED_MESSAGES(X) BSHIP_RULE_LINE_MESSAGES(X) \
    BSHIP_TEXT_MESSAGES(X) BSHIP_GRID_MESSAGES(X) BSHIP_SHIP_MESSAGES(X) BSHIP_SHOT_MESSAGES(X) \
    BSHIP_RECORD_MESSAGES(X)

/* clang-format on */

#define BSHIP_ENUMERATE_REASON(reason, status, english) BSHIP_REASON_##reason,
typedef enum { BSHIP_CATALOGUE(BSHIP_ENUMERATE_REASON) BSHIP_REASONS } bship_reason;

/* These are constants, so that analysers see that a refusal is no success. */
#define BSHIP_ENUMERATE_STATUS(reason, status, english)                                            \
    BSHIP_STATUS_OF_##reason = BSHIP_ERROR_##status,
enum { BSHIP_CATALOGUE(BSHIP_ENUMERATE_STATUS) };

#endif

// The enumerations of battleship.h, without their prefixes. A test compares them with the header.

/** No cell, ship, side or event. */
export const NONE = -1;

/** Why a call failed. */
export const Status = Object.freeze({
  OK: 0, NULL: 1, RANGE: 2, BUFFER: 3, MEMORY: 4, OTHER_RULES: 5, UNKNOWN_NAME: 6, CONFLICT: 7,
  DOES_NOT_FIT: 8, ILLEGAL_FLEET: 9, AMBIGUOUS: 10, NOT_PLACED: 11, OFF_BOARD: 12, REPEATED: 13,
  SALVO: 14, OUT_OF_TURN: 15, GAME_OVER: 16, REPLY: 17, HIDDEN: 18, FLEET_FIXED: 19, EMPTY: 20,
  STRATEGY: 21, IMPOSSIBLE: 22, UNDECIDED: 23, SYNTAX: 24, ENCODING: 25, ALPHABET: 26,
  TRUNCATED: 27, LATER_VERSION: 28, TOO_LARGE: 29, LAND: 30, SPENT: 31,
});

/** What a cell of a view holds. */
export const Cell = Object.freeze({
  UNKNOWN: 0, MISS: 1, MARKED: 2, HIT: 3, SUNK: 4, INTACT: 5, LAND: 6, MINE: 7, LIVE_MINE: 8,
  BLIND: 9, SEEN: 10, CLEAR: 11,
});

/** The two written forms of a fleet or a chart. */
export const Format = Object.freeze({ GRID: 0, LIST: 1 });

/** Which texts a reader takes. */
export const Grammar = Object.freeze({ TYPED: 0, STRICT: 1 });

/** What a derived seed is for. */
export const Purpose = Object.freeze({ PLACE: 0, AIM: 1 });

/** The settings that are numbers. */
export const Rule = Object.freeze({
  COLUMNS: 0, ROWS: 1, SHAPE: 2, TOUCH: 3, TURN: 4, SALVO: 5, REVEAL: 6, BORDER: 7, REPEAT: 8,
  MINES: 9, GUNS: 10, LAST: 11, LETTERS: 12,
});

/** The shapes of a ship that is given by its size. */
export const Shape = Object.freeze({ STRAIGHT: 0, BENT: 1 });

/** The closest contact allowed between ships. */
export const Touch = Object.freeze({ NONE: 0, CORNERS: 1, SIDES: 2 });

/** Who fires next, and how often. */
export const Turn = Object.freeze({ STREAK: 0, ALTERNATE: 1, SALVO: 2, FREE: 3 });

/** What a reply tells. */
export const Reveal = Object.freeze({
  HIT: 0, SUNK: 1, SIZE: 2, WRECK: 3, SHIP: 4, NAME: 5, COUNT: 6,
});

/** What happens to the water round a wreck. */
export const Border = Object.freeze({ MARKED: 0, OPEN: 1 });

/** What happens to a shot at a cell that is not unknown. */
export const Repeat = Object.freeze({ REFUSE: 0, ECHO: 1, WASTE: 2 });

/** The shots that the ships afloat fire, in a salvo of no fixed size. */
export const Guns = Object.freeze({ ONE: 0, LARGEST: 1, LISTED: 2 });

/** What happens when the side that fired first sinks the last ship. */
export const Last = Object.freeze({ WINS: 0, EQUAL: 1 });

/** Which axis has the letters. */
export const Letters = Object.freeze({ COLUMNS: 0, ROWS: 1 });

/** What a weapon does. The last three scan. */
export const WeaponKind = Object.freeze({ BLAST: 0, TORPEDO: 1, COUNT: 2, ANY: 3, SHOW: 4 });

/** How a fleet can be illegal. A probe adds these together. */
export const ViolationKind = Object.freeze({
  OFF_BOARD: 1, OVERLAP: 2, SIDE_CONTACT: 4, CORNER_CONTACT: 8, WRONG_SHAPE: 16, MISSING_SHIP: 32,
  EXTRA_SHIP: 64, ON_LAND: 128,
});

/** The answers to a shot. */
export const ReplyKind = Object.freeze({
  PENDING: 0, MISS: 1, HIT: 2, SUNK: 3, MINE: 4, BLIND: 5, SEEN: 6, CLEAR: 7, LAUNCH: 8, PASS: 9,
});

/** What is proved about a cell. */
export const Certainty = Object.freeze({ NEITHER: 0, WATER: 1, SHIP: 2 });

/** The settings of `master`. */
export const Option = Object.freeze({ EFFORT: 0, SKILL: 1, WARINESS: 2 });

/** Who is looking. */
export const Viewer = Object.freeze({ SIDE_0: 0, SIDE_1: 1, PUBLIC: 2, HOST: 3 });

/** How a game ended. */
export const Outcome = Object.freeze({ PLAYING: 0, SUNK: 1, RESIGNED: 2, FORFEIT: 3, DRAW: 4 });

/** What an audit can find. */
export const FindingKind = Object.freeze({
  RECORDS_DIFFER: 0, FLEETS_DIFFER: 1, ILLEGAL_FLEET: 2, FALSE_REPLY: 3, IMPOSSIBLE_REPLY: 4,
  UNDECIDED: 5,
});

/** The usual mistakes. */
export const Mistake = Object.freeze({ NONE: 0, NO_CHANCE: 1, LEFT_WOUNDED: 2 });

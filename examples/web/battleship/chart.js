import { Format, Grammar, NONE, Status } from './constants.js';
import { Fleet, positionOut } from './fleet.js';
import { NO_REMARKS, newRemarks, remarksOut } from './remarks.js';
import { Rules } from './rules.js';
import {
  BattleshipError, Handle, Made, attempt, c, call, callDetailed, cellsOut, check, fillScratch, int,
  limitsIn, listOf, scratch, struct, textIn, textOut, viewOut, words,
} from './wasm.js';

/**
 * A shot and its answer, holding only what the rules reveal.
 * @typedef {object} Reply
 * @property {number} cell
 * @property {number} kind A `ReplyKind`.
 * @property {number} [ship] The ship hit, or `NONE`.
 * @property {number} [size] The size of the ship sunk, or 0.
 * @property {number[]} [wreck] Its cells.
 * @property {number} [count] What a blind salvo or a scan found. Its last cell must have this.
 */

/**
 * One use of a weapon, with its middle on `cell`, after `orientation` quarter turns clockwise. A
 * torpedo runs along the line through `cell`: rightwards in orientation 0.
 * @typedef {{weapon: number, cell: number, orientation?: number}} Launch
 */

/**
 * Of these cells, at least `least` and at most `most` hold a ship.
 * @typedef {{cells: number[], least: number, most: number}} Clue
 */

const REPLY_BYTES = 132;
const COUNT_WORD = REPLY_BYTES / 4 - 1;
const LAUNCH_BYTES = 16;

// A fleet is made for each before the search begins.
const MOST_LAYOUTS = 10000;

/**
 * Returns the address of a bship_reply that lasts until the next call.
 * @param {Reply} reply
 */
export function replyIn({ cell, kind, ship = NONE, size = 0, wreck = [], count = NONE }) {
  const cells = [...wreck];
  fillScratch([REPLY_BYTES, cell, kind, ship, size, cells.length, ...cells]);
  words[scratch / 4 + COUNT_WORD] = int(count);
  return scratch;
}

/**
 * @param {(reply: number) => number} fill Calls a function that fills a bship_reply.
 * @returns {Required<Reply>}
 */
export function replyOut(fill) {
  const at = scratch / 4;
  words[at] = REPLY_BYTES;
  check(fill(scratch));
  const wreck = [];
  for (let i = 0; i < words[at + 5]; i++) wreck.push(words[at + 6 + i]);
  return {
    cell: words[at + 1], kind: words[at + 2], ship: words[at + 3], size: words[at + 4], wreck,
    count: words[at + COUNT_WORD],
  };
}

/** @param {Launch} launch */
export function launchIn({ weapon, cell, orientation = 0 }) {
  return struct(LAUNCH_BYTES, weapon, cell, orientation);
}

/**
 * @param {import('./wasm.js').Export} arm
 * @param {import('./wasm.js').Argument[]} parameters
 * @returns {Required<Launch> | null}
 */
export function launchOut(arm, ...parameters) {
  const launch = struct(LAUNCH_BYTES);
  call(arm, ...parameters, launch);
  const [, weapon, cell, orientation] = launch;
  return weapon === NONE ? null : { weapon, cell, orientation };
}

/** One shooter's knowledge of the other side's board. It starts with no shots. */
export class Chart extends Handle {
  /** What the last `read` passed over. */
  remarks = NO_REMARKS;

  /** @param {Rules} rules */
  constructor(rules, made = new Made(call, c.bship_chart_new, Rules.at(rules))) {
    super(made, c.bship_chart_free);
    /** @readonly */
    this.rules = rules;
  }

  /** @returns {Chart} */
  copy() {
    return new Chart(this.rules, new Made(call, c.bship_chart_copy, Chart.at(this)));
  }

  /** Forgets every shot. */
  reset() {
    call(c.bship_chart_reset, Chart.at(this));
  }

  /**
   * Announces a salvo, so that no border is marked until all of it is recorded.
   * @param {readonly number[]} cells
   */
  callSalvo(cells) {
    const count = fillScratch(cells);
    check(c.bship_chart_call_salvo(Chart.at(this), scratch, count));
  }

  /**
   * Announces a launch. Each cell that it touches is then recorded, until none is pending.
   * @param {Launch} launch
   */
  launch(launch) {
    const given = launchIn(launch);
    call(c.bship_chart_launch, Chart.at(this), given);
  }

  /**
   * The cells that a launch would touch, in order, if a torpedo met nothing.
   * @param {Launch} launch
   */
  preview(launch) {
    const given = launchIn(launch);
    return cellsOut((...list) => attempt(c.bship_chart_preview, Chart.at(this), given, ...list));
  }

  /**
   * How many more times a weapon may be launched.
   * @param {number} weapon
   * @returns {number}
   */
  usesLeft(weapon) {
    return c.bship_chart_uses_left(Chart.at(this), int(weapon));
  }

  /**
   * The cell of the open salvo or launch whose reply is due next, or `NONE`.
   * @returns {number}
   */
  get pending() {
    return c.bship_chart_pending(Chart.at(this));
  }

  /**
   * Says how many of these cells hold a ship: exactly `least`, or from that to `most`.
   * @param {readonly number[]} cells
   * @param {number} least
   */
  addClue(cells, least, most = least) {
    const count = fillScratch(cells);
    check(c.bship_chart_add_clue(Chart.at(this), scratch, count, int(least), int(most)));
  }

  /**
   * Those added, blind salvoes, and scans that only count, in the order learned.
   * @returns {Clue[]}
   */
  clues() {
    const [least, most] = [new Int32Array(1), new Int32Array(1)];
    return listOf(c.bship_chart_clues(Chart.at(this)), (index) => {
      const cells = cellsOut((...list) =>
        attempt(c.bship_chart_clue, Chart.at(this), index, ...list, least, most));
      return { cells, least: least[0], most: most[0] };
    });
  }

  /**
   * Records a reply, on trust.
   * @param {Reply} reply
   */
  record(reply) {
    const heard = replyIn(reply);
    check(c.bship_chart_record(Chart.at(this), heard));
  }

  /**
   * The number of shots that count.
   * @returns {number}
   */
  get shots() {
    return c.bship_chart_shots(Chart.at(this));
  }

  /**
   * The number of ships not known to have sunk.
   * @returns {number}
   */
  get afloat() {
    return c.bship_chart_afloat(Chart.at(this));
  }

  /**
   * Whether a ship can be crossed off. Those of one shape may be crossed off in order.
   * @param {number} ship
   */
  isSunk(ship) {
    return Boolean(c.bship_chart_is_sunk(Chart.at(this), int(ship)));
  }

  /**
   * Whether the wreck that views give to a ship is known to be that one. Name no other.
   * @param {number} ship
   */
  isIdentified(ship) {
    return Boolean(c.bship_chart_is_identified(Chart.at(this), int(ship)));
  }

  /**
   * Where the wreck lies for which a ship was crossed off; null until all of it is known.
   * @param {number} ship
   */
  wreckPosition(ship) {
    return positionOut(c.bship_chart_wreck_position, Chart.at(this), ship);
  }

  /** The replies in the order heard. */
  replies() {
    return listOf(c.bship_chart_replies(Chart.at(this)), (index) =>
      replyOut((reply) => c.bship_chart_reply(Chart.at(this), index, reply)));
  }

  view() {
    return viewOut(this.rules.cells, c.bship_chart_view, Chart.at(this));
  }

  /**
   * Throws if no legal fleet could have given these replies.
   * @param {import('./wasm.js').Limits} limits
   */
  check(limits = {}) {
    const bounds = limitsIn(limits);
    callDetailed(c.bship_chart_check, Chart.at(this), bounds);
  }

  /**
   * Up to `most` layouts that fit, for 1 to 10,000. Two tell if a solution is unique.
   * @param {number} most
   * @param {import('./wasm.js').Limits} limits
   */
  layouts(most, limits = {}) {
    const bounds = limitsIn(limits);
    if (int(most) < 1 || most > MOST_LAYOUTS) throw new BattleshipError(Status.RANGE);
    const fleets = listOf(most, () => new Fleet(this.rules));
    const count = new Int32Array(1);
    try {
      call(c.bship_chart_layouts, Chart.at(this), bounds,
        Int32Array.from(fleets, (fleet) => Fleet.at(fleet)), most, count);
      return fleets.splice(0, count[0]);
    } finally {
      for (const unused of fleets) unused.free();
    }
  }

  /**
   * Replaces the chart with one typed as shots (`B4 miss`) or as a grid.
   * @param {string} text
   * @param {number} grammar A `Grammar`.
   */
  read(text, grammar = Grammar.TYPED) {
    const found = newRemarks();
    callDetailed(c.bship_chart_read_as, Chart.at(this), int(grammar), ...textIn(text), found);
    this.remarks = remarksOut(found);
    return this;
  }

  /** @param {number} format A `Format`. Only the list keeps the order of replies. */
  write(format = Format.GRID) {
    return textOut(c.bship_chart_write, Chart.at(this), format);
  }
}

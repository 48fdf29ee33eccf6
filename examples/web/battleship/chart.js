import { Format, Grammar, NONE } from './constants.js';
import { NO_REMARKS, newRemarks, remarksOut } from './remarks.js';
import { Rules } from './rules.js';
import {
  Handle, Made, c, call, callDetailed, check, fillScratch, int, limitsIn, listOf, scratch, textIn,
  textOut, viewOut, words,
} from './wasm.js';

/**
 * A shot and its answer, holding only what the rules reveal.
 * @typedef {object} Reply
 * @property {number} cell
 * @property {number} kind A `ReplyKind`.
 * @property {number} [ship] The ship hit, or `NONE`.
 * @property {number} [size] The size of the ship sunk, or 0.
 * @property {number[]} [wreck] Its cells.
 */

const REPLY_BYTES = 128;

/**
 * Returns the address of a bship_reply that lasts until the next call.
 * @param {Reply} reply
 */
export function replyIn({ cell, kind, ship = NONE, size = 0, wreck = [] }) {
  const cells = [...wreck];
  fillScratch([REPLY_BYTES, cell, kind, ship, size, cells.length, ...cells]);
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
  return { cell: words[at + 1], kind: words[at + 2], ship: words[at + 3], size: words[at + 4], wreck };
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

import { replyOut } from './chart.js';
import { Game } from './game.js';
import {
  Handle, Made, REASON_BYTES, attempt, c, call, callDetailed, limitsIn, listOf, reasonOut, struct,
  textOut,
} from './wasm.js';

/** @import { Limits } from './wasm.js' */

/** What is wrong with one record of a match, or between two. */
export class Audit extends Handle {
  #waters;

  /**
   * @param {Game} game
   * @param {Game | null} other
   * @param {Limits} limits
   */
  constructor(game, other = null, limits = {}) {
    const bounds = limitsIn(limits);
    super(new Made(call, c.bship_audit_new, Game.at(game), Game.at(other), bounds),
      c.bship_audit_free);
    /** @readonly */
    this.rules = game.rules;
    this.#waters = [game.waters(0), game.waters(1)];
  }

  /** None if no lie was found. `kind` is a `FindingKind`; `truth` corrects a false reply. */
  findings() {
    const audit = Audit.at(this);
    return listOf(c.bship_audit_findings(audit), (index) => {
      const finding = struct(16 + REASON_BYTES);
      const truth = replyOut((reply) => attempt(c.bship_audit_finding, audit, index, finding, reply));
      const [, kind, side, event] = finding;
      const message = textOut(c.bship_audit_write, audit, index);
      return { kind, side, event, truth: truth.kind ? truth : null, message, ...reasonOut(finding) };
    });
  }

  /** The game as it stood before the first disputed turn. */
  replay() {
    return new Game(this.#waters, new Made(call, c.bship_audit_replay, Audit.at(this)));
  }
}

/**
 * One shot, beside the likeliest cell at the time.
 * @typedef {object} Grade
 * @property {number} event
 * @property {number} cell
 * @property {number} probability
 * @property {number} best
 * @property {number} bestProbability
 * @property {number} mistake A `Mistake`.
 * @property {boolean} exact
 */

/**
 * Grades each shot of one side.
 * @param {Game} game
 * @param {number} side
 * @param {Limits} limits They are for the whole review.
 * @returns {Grade[]}
 */
export function review(game, side, limits = {}) {
  const bounds = limitsIn(limits);
  const { address } = new Made(callDetailed, c.bship_review_new, Game.at(game), side, bounds);
  try {
    return listOf(c.bship_review_grades(address), (index) => {
      const grade = struct(40);
      call(c.bship_review_grade, address, index, grade);
      const [, event, cell, best, mistake, exact] = grade;
      const [probability, bestProbability] = new Float64Array(grade.buffer, 24);
      return { event, cell, probability, best, bestProbability, mistake, exact: exact > 0 };
    });
  } finally {
    c.bship_review_free(address);
  }
}

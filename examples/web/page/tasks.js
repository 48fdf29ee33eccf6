// Everything that may take longer than a frame. It runs in a worker, and is given only text: the
// computer aims from its own side's record, which does not hold the player's fleet.

import { Fleet, Format, Game, Odds, Rules, Strategy, Viewer, review } from '../battleship/index.js';
import { COMPUTER, PLAYER } from './sides.js';

/** @typedef {{line: string, level: string, memory: string}} Opponent */

// Enough for exact odds under every preset, so that a review's heat maps agree with its grades.
const HEAT_LIMITS = { work: 400000 };
const REVIEW_LIMITS = { work: 2000000 };

let kept = { key: '', strategy: /** @type {Strategy | null} */ (null) };

/** @param {Opponent} opponent */
function make({ line, level, memory }) {
  const strategy = new Strategy(new Rules(line), level);
  return level === 'master' && memory ? strategy.read(memory) : strategy;
}

/**
 * One strategy serves a whole game.
 * @param {Opponent} opponent
 */
function strategyOf(opponent) {
  const key = JSON.stringify(opponent);
  if (kept.strategy && kept.key === key) return kept.strategy;
  const strategy = make(opponent);
  kept.strategy?.free();
  kept = { key, strategy };
  return strategy;
}

/**
 * The computer's fleet, as a list.
 * @param {Opponent} opponent
 * @param {bigint} seed
 */
export function place(opponent, seed) {
  return strategyOf(opponent).place(seed).write(Format.LIST);
}

/**
 * @param {Opponent} opponent
 * @param {string} record
 * @param {bigint} seed
 */
export function aim(opponent, record, seed) {
  const strategy = strategyOf(opponent);
  return Game.read(record, strategy.rules).aim(strategy, seed);
}

/**
 * What master remembers once it has studied a finished game.
 * @param {string} memory
 * @param {string} record
 */
export function learn(memory, record) {
  const game = Game.read(record);
  const master = make({ line: String(game.rules), level: 'master', memory });
  master.learn(game.chart(COMPUTER), game.chart(PLAYER), game.fleet(Viewer.PUBLIC, PLAYER));
  return master.write();
}

/**
 * Gives a memory back, or throws if master cannot read it.
 * @param {string} line
 * @param {string} memory
 */
export function checkMemory(line, memory) {
  make({ line, level: 'master', memory: '' }).read(memory).free();
  return memory;
}

/**
 * Completes a fleet at random. Both are lists.
 * @param {string} line
 * @param {string} ships
 * @param {bigint} seed
 */
export function fill(line, ships, seed) {
  const fleet = new Fleet(new Rules(line));
  return (ships ? fleet.read(ships) : fleet).fill(seed).write(Format.LIST);
}

/**
 * The odds that the player faces.
 * @param {string} record
 */
export function heat(record) {
  const odds = new Odds(Game.read(record).chart(PLAYER), HEAT_LIMITS);
  return { chances: odds.view(), best: odds.best, exact: odds.exact };
}

/** @param {string} record */
export function grade(record) {
  return review(Game.read(record), PLAYER, REVIEW_LIMITS);
}

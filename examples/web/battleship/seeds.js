import { c, int } from './wasm.js';

/** @import { Seed } from './wasm.js' */

/**
 * A seed independent of those for any other game, side or `Purpose`.
 * @param {Seed} seed
 * @param {number} game
 * @param {number} side
 * @param {number} purpose
 */
export function deriveSeed(seed, game, side, purpose) {
  return BigInt.asUintN(64, c.bship_seed_derive(BigInt(seed), BigInt(game), int(side), int(purpose)));
}

/**
 * The side that starts, by the toss of a coin.
 * @param {Seed} seed
 * @returns {number}
 */
export function toss(seed) {
  return c.bship_seed_toss(BigInt(seed));
}

import { c, int, seedIn } from './wasm.js';

/** @import { Seed } from './wasm.js' */

// Node 18 has no global one.
const { crypto } = globalThis.crypto ? globalThis : { crypto: (await import('node:crypto')).webcrypto };

/** A seed that nobody can guess: 64 bits from the system. */
export function freshSeed() {
  return /** @type {Crypto} */ (crypto).getRandomValues(new BigUint64Array(1))[0];
}

/**
 * A seed independent of those for any other game, side or `Purpose`. It does not lead back to
 * `seed`, unless that can be guessed.
 * @param {Seed} seed
 * @param {number} game
 * @param {number} side
 * @param {number} purpose
 */
export function deriveSeed(seed, game, side, purpose) {
  return BigInt.asUintN(64, c.bship_seed_derive(seedIn(seed), BigInt(game), int(side), int(purpose)));
}

/**
 * The side that starts, by the toss of a coin.
 * @param {Seed} seed
 * @returns {number}
 */
export function toss(seed) {
  return c.bship_seed_toss(seedIn(seed));
}

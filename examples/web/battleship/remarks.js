// What a reader passed over, such as titles.

import { listOf, struct } from './wasm.js';

/**
 * How many remarks there were, and where the first 64 start, from 1. Column 1 is a whole line; a
 * later one is beside data.
 * @typedef {{total: number, places: readonly {line: number, column: number}[]}} Remarks
 */

const MAX_REMARKS = 64;

/** @type {Remarks} */
export const NO_REMARKS = Object.freeze({ total: 0, places: Object.freeze([]) });

/** A bship_remarks, for a reader to fill. */
export const newRemarks = () => struct(12 + 8 * MAX_REMARKS);

/**
 * @param {Int32Array} found A bship_remarks.
 * @returns {Remarks}
 */
export function remarksOut(found) {
  const total = found[1];
  const places = listOf(Math.min(total, MAX_REMARKS),
    (index) => ({ line: found[3 + index], column: found[3 + MAX_REMARKS + index] }));
  return { total, places };
}

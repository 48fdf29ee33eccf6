// The libbattleship engine, for browsers and Node. Importing this loads battleship.wasm.

export { duel, shoot } from './arena.js';
export { Audit, review } from './audit.js';
export { Board } from './board.js';
export { Chart } from './chart.js';
export * from './constants.js';
export { Fleet } from './fleet.js';
export { Game } from './game.js';
export { CATALOGUE, writeMessage } from './messages.js';
export { Dealer, Odds } from './odds.js';
export { PRESETS, Rules } from './rules.js';
export { deriveSeed, freshSeed, toss } from './seeds.js';
export { Settings } from './settings.js';
export { STRATEGIES, Strategy } from './strategy.js';
export { BattleshipError } from './wasm.js';

/** @typedef {import('./audit.js').Grade} Grade */
/** @typedef {import('./chart.js').Clue} Clue */
/** @typedef {import('./chart.js').Launch} Launch */
/** @typedef {import('./chart.js').Reply} Reply */
/** @typedef {import('./fleet.js').Position} Position */
/** @typedef {import('./game.js').Event} Event */
/** @typedef {import('./remarks.js').Remarks} Remarks */
/** @typedef {import('./wasm.js').Limits} Limits */
/** @typedef {import('./wasm.js').View} View */

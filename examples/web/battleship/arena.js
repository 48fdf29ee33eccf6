import { Status } from './constants.js';
import { Fleet } from './fleet.js';
import { freshSeed } from './seeds.js';
import { Strategy } from './strategy.js';
import { BattleshipError, c, call, int, listOf, struct, wide } from './wasm.js';

/** @import { Argument, Export, Seed } from './wasm.js' */

/**
 * Which games to play. Strategies keep what they learn for `match` games. The seed comes from
 * the system by default; pass one to repeat a run, or to split it with `firstGame`.
 * @typedef {{games: number, seed?: Seed, firstGame?: number, match?: number}} Schedule
 */

const RESULT_WORDS = 5;

/**
 * @param {Export} play
 * @param {() => Argument[]} players Gives their addresses.
 * @param {Schedule} schedule
 */
function run(play, players, { games, seed = freshSeed(), firstGame = 0, match = 1 }) {
  if (int(games) < 0 || firstGame < 0 || match < 1) throw new BattleshipError(Status.RANGE);
  const results = new Int32Array(Math.max(games, 1) * RESULT_WORDS);
  results[0] = RESULT_WORDS * 4;
  const schedule = struct(32, games, ...[seed, firstGame, match].flatMap(wide));
  call(play, ...players(), schedule, results);
  return listOf(games, (game) => {
    const at = game * RESULT_WORDS;
    return { outcome: results[at + 1], winner: results[at + 2], shots: [results[at + 3], results[at + 4]] };
  });
}

/**
 * Has a strategy sink `fleets` in turn, or the placer's fleets, or else uniform ones.
 * @param {Strategy} shooter
 * @param {Schedule & {placer?: Strategy | null, fleets?: Fleet[]}} schedule
 */
export function shoot(shooter, { placer = null, fleets = [], ...schedule }) {
  const given = Array.from(fleets);
  return run(c.bship_arena_shoot, () => [Strategy.at(shooter), Strategy.at(placer),
    given.length && Int32Array.from(given, (fleet) => Fleet.at(fleet)), given.length], schedule);
}

/**
 * Has two strategies play each other. Side 0 starts the even-numbered games.
 * @param {Strategy} side0
 * @param {Strategy} side1
 * @param {Schedule} schedule
 */
export function duel(side0, side1, schedule) {
  return run(c.bship_arena_duel, () => [Strategy.at(side0), Strategy.at(side1)], schedule);
}

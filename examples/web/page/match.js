import {
  Audit, Fleet, Game, NONE, Outcome, Purpose, ReplyKind, STRATEGIES, ViolationKind, Viewer,
  deriveSeed,
} from '../battleship/index.js';
import { checkPlayable } from './playable.js';
import { Shipyard } from './shipyard.js';
import { COMPUTER, PLAYER } from './sides.js';

/** @import { Event, Rules } from '../battleship/index.js' */

export const LEVELS = STRATEGIES.filter((name) => name !== 'random');

/**
 * One game against the computer. All of it lives in the game's record: the player's fleet is
 * unknown there until the first shot, and its draft is a note.
 */
export class Match {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.rules = game.rules;
    checkPlayable(this.rules);
    if (game.waters(1) !== this.rules) throw new Error('the two sides have different rules');
    this.level = game.note('level') ?? '';
    if (!LEVELS.includes(this.level)) throw new Error('the record names no level');
    const seed = game.note('seed');
    if (!seed) throw new Error('the record has no seed');
    this.aimSeed = deriveSeed(BigInt(seed), 0, COMPUTER, Purpose.AIM);
    /** @type {Shipyard | null} */
    this.shipyard = game.events ? null : new Shipyard(this.rules, game.note('draft') ?? '');
  }

  /**
   * @param {Rules} rules
   * @param {{level: string, seed: bigint, own: string, enemy: string}} start The fleets are lists.
   */
  static begin(rules, { level, seed, own, enemy }) {
    const game = new Game(rules, [null, new Fleet(rules).read(enemy)], PLAYER);
    game.setNote('level', level);
    game.setNote('seed', String(seed));
    game.setNote('draft', own || null);
    return new Match(game);
  }

  /**
   * The library loads any record, for an audit; only a sound one can be played on.
   * @param {string} record
   */
  static resume(record) {
    const match = new Match(Game.read(record));
    const { game, shipyard } = match;
    game.fleet(Viewer.HOST, COMPUTER).check();
    if (!shipyard) game.fleet(Viewer.HOST, PLAYER).check();
    else if (game.turn !== PLAYER) throw new Error('the player does not fire first');
    else if (game.view(Viewer.HOST, PLAYER).states.some(Boolean)) throw new Error('a fleet is fixed too soon');
    if (game.pending !== NONE) throw new Error('a shot is not answered');
    for (let index = 0; index < game.events; index++) {
      if (game.event(index).kind === ReplyKind.PASS) throw new Error('a turn was passed');
    }
    const [fault] = [...new Audit(game).findings(), ...shipyard?.fleet.violations()
      .filter(({ kind }) => kind !== ViolationKind.MISSING_SHIP) ?? []];
    if (fault) throw new Error(fault.message);
    return match;
  }

  /** The record to store. */
  write() {
    this.game.setNote('draft', this.shipyard?.ships || null);
    return this.game.write(Viewer.HOST);
  }

  get phase() {
    if (this.shipyard) return this.shipyard.held === NONE ? 'ready' : 'placing';
    if (this.game.outcome !== Outcome.PLAYING) return 'over';
    return this.game.turn === PLAYER ? 'firing' : 'waiting';
  }

  /**
   * Fires for the player. The first shot fixes the fleet.
   * @param {number[]} cells
   */
  fire(cells) {
    if (this.shipyard) this.game.showFleet(PLAYER, this.shipyard.fleet);
    this.shipyard = null;
    this.game.fireSalvo(PLAYER, cells);
  }

  /**
   * A side's latest run of shots: a streak, or a salvo.
   * @param {number} side
   */
  latest(side) {
    /** @type {Event[]} */
    const run = [];
    for (let index = this.game.events - 1; index >= 0; index--) {
      const event = this.game.event(index);
      if (event.side === side) run.unshift(event);
      else if (run.length) break;
    }
    return run;
  }

  /**
   * The game as it stood before the turn that holds an event.
   * @param {number} event
   */
  before(event) {
    const earlier = this.game.copy();
    while (earlier.events > event) earlier.undo();
    return earlier;
  }
}

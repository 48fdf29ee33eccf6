// The flow of play: what the player's commands do, and when the computer moves. Nothing here draws.

import {
  BattleshipError, Cell, NONE, Outcome, Purpose, Rules, Status, deriveSeed, freshSeed,
} from '../battleship/index.js';
import { Adviser } from './adviser.js';
import { Match } from './match.js';
import { checkPlayable } from './playable.js';
import { defaultSettings, readSettings } from './settings.js';
import { COMPUTER, PLAYER } from './sides.js';
import { Slot } from './store.js';
import { Thinker } from './thinker.js';

/** @import { Grade } from '../battleship/index.js' */

/**
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {(what: 'game' | 'memory' | 'settings', slot: Slot<any>) => void} unreadable
 * @property {() => void} unsaved
 */

// Milliseconds before the computer shows its aim, and for which it shows it.
const PACE = { usual: [450, 550], quick: [60, 200] };

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Play {
  settings = defaultSettings();
  /** Null until `start` has finished. */
  match = /** @type {Match} */ (/** @type {unknown} */ (null));
  adviser = new Adviser(() => {});
  /** @type {number[]} The cells at which the computer is about to fire. */
  aim = [];
  /** @type {number[]} The cells that the player has chosen so far for a salvo. */
  salvo = [];
  /** The cell of the player's own waters under the pointer or the focus. */
  cursor = 0;
  /** @type {{why: 'repeated' | 'noRoom', cell: number} | null} Why the last command did nothing. */
  refusal = null;
  hint = false;
  /** @type {{grades: Grade[] | null, step: number} | null} */
  review = null;

  #listener;
  #thinker = new Thinker();
  #settingsSlot = new Slot('settings', readSettings);
  #gameSlot = new Slot('game', Match.resume);
  #memory = '';
  /** Whatever was under way for an earlier match sees this change, and stops. */
  #epoch = 0;
  /** @type {Promise<unknown>} */
  #settling = Promise.resolve();

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  async start() {
    this.settings = await this.#load('settings', this.#settingsSlot) ?? this.settings;
    const saved = await this.#load('game', this.#gameSlot);
    if (saved) this.#enter(saved, await this.#recall(saved.rules));
    else await this.newGame('russian', 'expert');
  }

  /** Leaves the match as it is stored, for another tab to go on with. */
  stop() {
    this.#epoch++;
    this.adviser.stop();
  }

  /** @param {string | null} key */
  keepsGameAt(key) {
    return key === this.#gameSlot.key;
  }

  /**
   * Starts a match, or throws and leaves the present one alone.
   * @param {string} line
   * @param {string} level
   * @param {string} [ships] The player's fleet; a random one by default.
   */
  async newGame(line, level, ships) {
    const rules = new Rules(line);
    checkPlayable(rules);
    await this.#settling;
    const memory = await this.#recall(rules);
    const seed = freshSeed();
    const own = ships ?? await this.#thinker.ask('fill', line, '', freshSeed());
    const enemy = await this.#thinker.ask('place', { line: String(rules), level, memory },
      deriveSeed(seed, 0, COMPUTER, Purpose.PLACE));
    this.#enter(Match.begin(rules, { level, seed, own, enemy }), memory);
    this.#commit();
  }

  /** @param {Partial<import('./settings.js').Settings>} changes */
  configure(changes) {
    Object.assign(this.settings, changes);
    this.#save(this.#settingsSlot, JSON.stringify(this.settings));
    this.#listener.changed();
  }

  /** @param {number} cell */
  point(cell) {
    this.cursor = cell;
    if (this.match.phase === 'placing') this.#listener.changed();
  }

  /**
   * Changes the player's fleet, if it is not too late.
   * @param {(shipyard: import('./shipyard.js').Shipyard) => unknown} change
   */
  arrange(change) {
    if (!this.match.shipyard) return;
    change(this.match.shipyard);
    this.#commit();
  }

  /** @param {boolean} keep Whether the ships that are down stay there. */
  async fill(keep) {
    const { rules, shipyard } = this.match;
    if (!shipyard) return;
    try {
      const kept = keep && shipyard.held !== NONE ? shipyard.ships : '';
      const ships = await this.#thinker.ask('fill', String(rules), kept, freshSeed());
      if (shipyard === this.match.shipyard) this.arrange(() => shipyard.replace(ships));
    } catch (error) {
      const { status } = /** @type {BattleshipError} */ (error);
      if (status !== Status.DOES_NOT_FIT && status !== Status.UNDECIDED) throw error;
      this.#refuse('noRoom', NONE);
    }
  }

  /**
   * Fires at a cell; or, in a salvo, chooses it or lets it go.
   * @param {number} cell
   */
  target(cell) {
    const { game, phase } = this.match;
    if (phase !== 'ready' && phase !== 'firing') return;
    if (game.shotsDue > 1 && game.view(PLAYER, COMPUTER).states[cell] !== Cell.UNKNOWN) {
      return this.#refuse('repeated', cell);
    }
    const others = this.salvo.filter((chosen) => chosen !== cell);
    this.salvo = others.length < this.salvo.length ? others : [...others, cell];
    if (this.salvo.length < game.shotsDue) return this.#commit();
    try {
      this.match.fire(this.salvo.splice(0));
    } catch (error) {
      if (!(error instanceof BattleshipError && error.status === Status.REPEATED)) throw error;
      return this.#refuse('repeated', cell);
    }
    this.#commit();
    this.#carryOn();
  }

  resign() {
    if (this.match.phase !== 'firing' && this.match.phase !== 'waiting') return;
    this.#epoch++;
    this.aim = [];
    this.salvo = [];
    this.match.game.end(Outcome.RESIGNED, PLAYER);
    this.#commit();
    this.#carryOn();
  }

  toggleHint() {
    this.hint = !this.hint;
    this.#listener.changed();
  }

  async toggleReview() {
    const review = this.review = this.review ? null : { grades: null, step: 0 };
    this.#listener.changed();
    if (!review) return;
    try {
      Object.assign(review, { grades: await this.adviser.grades(this.match.game) });
    } finally {
      if (this.review === review && !review.grades) this.review = null;
      this.#listener.changed();
    }
  }

  /** @param {number} step */
  reviewShot(step) {
    if (!this.review?.grades) return;
    this.review.step = Math.max(0, Math.min(step, this.review.grades.length - 1));
    this.#listener.changed();
  }

  /** Makes master forget what it has learned under the present rules. */
  async forget() {
    const slot = this.#memorySlot(this.match.rules);
    await this.#settling;
    await this.#load('memory', slot);
    this.#save(slot, null);
    this.#memory = '';
  }

  /**
   * @param {Match} match
   * @param {string} memory
   */
  #enter(match, memory) {
    this.stop();
    this.match = match;
    this.#memory = memory;
    this.adviser = new Adviser(this.#listener.changed);
    this.aim = [];
    this.salvo = [];
    this.cursor = 0;
    this.hint = false;
    this.review = this.refusal = null;
    this.#listener.changed();
    this.#carryOn();
  }

  /** Plays for the computer while it is its turn, and settles a match that has ended. */
  async #carryOn() {
    const { match } = this;
    const { game, level } = match;
    const epoch = this.#epoch;
    const opponent = { line: String(match.rules), level, memory: this.#memory };
    while (match.phase === 'waiting') {
      const [thinking, aiming] = this.settings.quick ? PACE.quick : PACE.usual;
      const [cells] = await Promise.all([
        this.#thinker.ask('aim', opponent, game.write(COMPUTER), match.aimSeed), pause(thinking)]);
      if (epoch !== this.#epoch) return;
      this.aim = cells;
      this.#listener.changed();
      await pause(aiming);
      if (epoch !== this.#epoch) return;
      this.aim = [];
      game.fireSalvo(COMPUTER, cells);
      this.#commit();
    }
    if (match.phase === 'over' && !game.note('settled')) {
      this.#settling = this.#settle(match, epoch).catch(reportError);
    }
  }

  /**
   * Counts a finished match and has master study it: once, however often the page is reloaded.
   * @param {Match} match
   * @param {number} epoch
   */
  async #settle({ game, rules, level }, epoch) {
    const slot = this.#memorySlot(rules);
    const before = await this.#load('memory', slot) ?? '';
    const after = await this.#thinker.ask('learn', before, game.write(COMPUTER));
    if (epoch !== this.#epoch) return;
    this.#save(slot, after);
    const wins = (this.settings.score[level] ?? [0, 0])
      .map((games, side) => games + Number(side === game.winner));
    this.configure({ score: { ...this.settings.score, [level]: wins } });
    game.setNote('settled', 'yes');
    this.#commit();
  }

  /** @param {Rules} rules */
  #memorySlot(rules) {
    return new Slot(`memory ${rules}`, (text) => this.#thinker.ask('checkMemory', `${rules}`, text));
  }

  /** @param {Rules} rules */
  async #recall(rules) {
    return await this.#load('memory', this.#memorySlot(rules)) ?? '';
  }

  /**
   * @template T
   * @param {Parameters<Listener['unreadable']>[0]} what
   * @param {Slot<T>} slot
   */
  async #load(what, slot) {
    const value = await slot.load();
    if (slot.unreadable.length) this.#listener.unreadable(what, slot);
    return value;
  }

  /**
   * @param {Slot<any>} slot
   * @param {string | null} text
   */
  #save(slot, text) {
    if (!slot.save(text)) this.#listener.unsaved();
  }

  #commit() {
    this.refusal = null;
    this.#save(this.#gameSlot, this.match.write());
    this.#listener.changed();
  }

  /**
   * @param {'repeated' | 'noRoom'} why
   * @param {number} cell
   */
  #refuse(why, cell) {
    this.refusal = { why, cell };
    this.#listener.changed();
  }
}

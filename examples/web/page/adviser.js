import { Viewer } from '../battleship/index.js';
import { PLAYER } from './sides.js';
import { Thinker } from './thinker.js';

/** @import { Game } from '../battleship/index.js' */
/** @typedef {ReturnType<typeof import('./tasks.js').heat> & {stale?: boolean}} Heat */

/** Heat maps and grades for one match, from a worker of their own, so the computer never waits. */
export class Adviser {
  #thinker = new Thinker();
  /** @type {Map<number, Heat>} By the number of shots that the player had fired. */
  #maps = new Map();
  /** @type {Heat | null} */
  #shown = null;
  #busy = false;
  #onChange;

  /** @param {() => void} onChange Called when `heat` has something newer to give. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * The heat map of a position. Until it is ready, this gives the one shown before, marked stale.
   * @param {Game} game
   * @returns {Heat | null}
   */
  heat(game) {
    const shots = game.shots(PLAYER);
    const known = this.#maps.get(shots);
    if (known) return (this.#shown = known);
    if (!this.#busy) {
      this.#busy = true;
      this.#thinker.ask('heat', game.write(Viewer.PUBLIC)).then((heat) => {
        this.#maps.set(shots, heat);
        this.#busy = false;
        this.#onChange();
      }, (error) => {
        this.#busy = false;
        reportError(error);
      });
    }
    return this.#shown && { ...this.#shown, stale: true };
  }

  /** @param {Game} game */
  grades(game) {
    return this.#thinker.ask('grade', game.write(Viewer.PUBLIC));
  }

  stop() {
    this.#thinker.stop();
  }
}

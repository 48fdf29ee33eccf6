import { Fleet, Format, NONE } from '../battleship/index.js';

/** @import { Rules } from '../battleship/index.js' */

/** The player's fleet before the first shot, with a queue of the ships still to place. */
export class Shipyard {
  /** @type {number[]} */
  queue = [];
  #turns = 0;
  /** Which of the held ship's cells is under the pointer. */
  #grip = 0;

  /**
   * @param {Rules} rules
   * @param {string} ships
   */
  constructor(rules, ships) {
    this.rules = rules;
    this.fleet = new Fleet(rules);
    this.replace(ships);
  }

  /** The ship at the head of the queue. */
  get held() {
    return this.queue[0] ?? NONE;
  }

  /** The ships that are down, as a list. */
  get ships() {
    return this.queue.length === this.rules.ships.length ? '' : this.fleet.write(Format.LIST);
  }

  /** @param {string} ships A list, which may be empty. */
  replace(ships) {
    if (ships) this.fleet.read(ships);
    else this.fleet.reset();
    this.queue = [...this.rules.ships.keys()].filter((ship) => !this.fleet.position(ship));
    this.#turns = this.#grip = 0;
  }

  turn() {
    this.#turns++;
  }

  get #orientation() {
    return this.#turns % this.rules.ships[this.held].orientations;
  }

  /**
   * Where the held ship would lie with the pointer on a cell. It slides along the edge rather than
   * over it.
   * @param {number} cell
   */
  preview(cell) {
    const { columns, rows } = this.rules;
    const orientation = this.#orientation;
    const shape = this.rules.shape(this.held, orientation);
    /** @type {(axis: 'column' | 'row', pointer: number, length: number) => number} */
    const anchor = (axis, pointer, length) => {
      const extent = 1 + Math.max(...shape.map((part) => part[axis]));
      return Math.max(0, Math.min(pointer - shape[this.#grip][axis], length - extent));
    };
    const column = anchor('column', cell % columns, columns);
    const row = anchor('row', Math.floor(cell / columns), rows);
    const position = { orientation, column, row };
    const parts = shape.map((part) => ({ column: column + part.column, row: row + part.row }));
    return { position, parts, violations: this.fleet.probe(this.held, position) };
  }

  /**
   * Puts the held ship down, if it may go there.
   * @param {number} cell
   */
  drop(cell) {
    if (this.held === NONE) return;
    const { position, violations } = this.preview(cell);
    if (violations) return;
    this.fleet.place(this.held, position);
    this.queue.shift();
    this.#turns = position.orientation;
    this.#grip = 0;
  }

  /**
   * Moves the ship on a cell to the head of the queue, and says whether there was one.
   * @param {number} cell
   */
  pickUp(cell) {
    const ship = this.fleet.view().ships[cell] ?? NONE;
    const position = ship === NONE ? null : this.fleet.position(ship);
    if (!position) return false;
    this.fleet.lift(ship);
    this.queue.unshift(ship);
    this.#turns = position.orientation;
    this.#grip = this.rules.shape(ship, position.orientation).findIndex(({ column, row }) =>
      this.rules.cell(position.column + column, position.row + row) === cell);
    return true;
  }
}

import { Fleet, Format, NONE } from '../battleship/index.js';

/** @import { Rules } from '../battleship/index.js' */

/** The player's fleet before the first shot, with a queue of the ships still to place. */
export class Shipyard {
  /** @type {number[]} */
  queue = [];
  #turns = 0;
  /** Which of the held ship's cells is under the pointer. */
  #grip = 0;
  /** The cell on which a ship has just been dropped. */
  #dropped = NONE;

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
    this.#dropped = NONE;
  }

  turn() {
    this.#turns++;
  }

  get #orientation() {
    return this.#turns % this.rules.ships[this.held].orientations;
  }

  /**
   * Where the held ship would lie with the pointer on a cell. It slides along the edge rather than
   * over it, and under the pointer if that keeps it clear of other ships.
   * @param {number} cell
   */
  #berthAt(cell) {
    const { columns, rows } = this.rules;
    const orientation = this.#orientation;
    const shape = this.rules.shape(this.held, orientation);
    const lastColumn = columns - 1 - Math.max(...shape.map(({ column }) => column));
    const lastRow = rows - 1 - Math.max(...shape.map(({ row }) => row));
    /** @param {number} grip */
    const heldBy = (grip) => {
      const column = Math.max(0, Math.min(cell % columns - shape[grip].column, lastColumn));
      const row = Math.max(0, Math.min(Math.floor(cell / columns) - shape[grip].row, lastRow));
      const position = { orientation, column, row };
      const parts = shape.map((part) => ({ column: column + part.column, row: row + part.row }));
      return { position, parts, violations: this.fleet.probe(this.held, position) };
    };
    const grips = [...shape.keys()].sort((a, b) => Math.abs(a - this.#grip) - Math.abs(b - this.#grip));
    return heldBy(grips.find((grip) => !heldBy(grip).violations) ?? this.#grip);
  }

  /**
   * The held ship as it should be drawn, and the cells on which it cannot be dropped.
   * @param {number} cursor
   */
  preview(cursor) {
    const { columns, cells } = this.rules;
    /** @type {number[][]} */
    const [blocked, free] = [[], []];
    for (let cell = 0; cell < cells; cell++) (this.#berthAt(cell).violations ? blocked : free).push(cell);
    /** @param {number} cell */
    const distance = (cell) => Math.hypot(cell % columns - cursor % columns,
      Math.floor(cell / columns) - Math.floor(cursor / columns));
    // The next ship waits beside the one just dropped; on top of it, it would look like a refusal.
    const [aside = cursor] = cursor === this.#dropped ? free.sort((a, b) => distance(a) - distance(b)) : [];
    return { ghost: this.#berthAt(aside), blocked };
  }

  /**
   * Puts the held ship down, if it may go there.
   * @param {number} cell
   */
  drop(cell) {
    if (this.held === NONE) return;
    const { position, violations } = this.#berthAt(cell);
    if (violations) return;
    this.fleet.place(this.held, position);
    this.queue.shift();
    this.#turns = position.orientation;
    this.#grip = 0;
    this.#dropped = cell;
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
    this.#dropped = NONE;
    this.#turns = position.orientation;
    this.#grip = this.rules.shape(ship, position.orientation).findIndex(({ column, row }) =>
      this.rules.cell(position.column + column, position.row + row) === cell);
    return true;
  }
}

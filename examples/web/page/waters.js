import { Cell, NONE } from '../battleship/index.js';
import { html, say, svg, update } from './dom.js';
import { drawShip } from './hull.js';

/** @import { Rules, View } from '../battleship/index.js' */
/** @import { Words } from './english.js' */
/** @import { Part } from './hull.js' */

/**
 * @typedef {object} Picture
 * @property {View} view
 * @property {Partial<Record<keyof Words['flags'], number[]>>} flags Cells to pick out, and why.
 * @property {import('./adviser.js').Heat | null} [heat]
 * @property {{parts: Part[], violations: number} | null} [ghost] The ship in the player's hand.
 */

/**
 * @typedef {object} Handlers
 * @property {(cell: number) => void} choose A click, a tap, Enter or Space.
 * @property {(cell: number) => void} [point] The pointer or the focus arrives.
 * @property {(cell: number) => void} [grab] A drag leaves its first cell.
 * @property {(cell: number) => void} [release] It ends.
 */

const STATES = Object.keys(Cell).map((name) => name.toLowerCase());

/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1],
  Home: [-99, 0], End: [99, 0], PageUp: [0, -99], PageDown: [0, 99],
};

/** One board: a grid of labelled buttons, with the ships drawn under it. */
export class Waters {
  #root;
  #rules;
  #names;
  #cells;
  #ships;
  /** @type {Map<string, SVGElement>} */
  #drawn = new Map();
  #focused = 0;

  /**
   * @param {HTMLElement} root
   * @param {Rules} rules
   * @param {string} title
   * @param {Handlers} handlers
   */
  constructor(root, rules, title, handlers) {
    const { columns, rows, cells } = rules;
    this.#root = root;
    this.#rules = rules;
    this.#names = Array.from({ length: cells }, (_, cell) => rules.writeCell(cell));
    this.#cells = this.#names.map((_, cell) =>
      html('button', { role: 'gridcell', tabindex: cell ? -1 : 0, 'data-cell': cell }));
    this.#ships = svg('svg', { viewBox: `0 0 ${columns} ${rows}`, 'aria-hidden': true });

    /** @type {(name: string, length: number, label: (index: number) => string) => HTMLElement} */
    const ruler = (name, length, label) => html('div', { class: name, 'aria-hidden': true },
      ...Array.from({ length }, (_, index) => html('span', {}, label(index))));
    const grid = html('div', { role: 'grid', 'aria-label': title },
      ...Array.from({ length: rows }, (_, row) =>
        html('div', { role: 'row' }, ...this.#cells.slice(row * columns, (row + 1) * columns))));
    root.style.setProperty('--columns', String(columns));
    root.style.setProperty('--rows', String(rows));
    root.replaceChildren(
      ruler('letters', columns, (column) => rules.label(column)),
      ruler('numbers', rows, (row) => String(row + 1)),
      html('div', { class: 'sea' }, this.#ships, grid));
    this.#listen(grid, handlers);
  }

  focus() {
    this.#cells[this.#focused].focus({ preventScroll: true });
  }

  /**
   * @param {Picture} picture
   * @param {Words} words
   */
  show({ view, flags, heat, ghost }, words) {
    const open = (/** @type {number} */ cell) => view.states[cell] === Cell.UNKNOWN;
    const chances = heat ? heat.chances.filter((_, cell) => open(cell)) : [];
    const hottest = Math.max(...chances);
    const flagged = /** @type {[keyof Words['flags'], number[]][]} */ (Object.entries(flags));
    const hulls = this.#showShips(view, ghost);
    update(this.#root, { 'aria-busy': heat?.stale });

    this.#cells.forEach((element, cell) => {
      const state = view.states[cell];
      const raised = flagged.filter(([, cells]) => cells.includes(cell)).map(([flag]) => flag);
      const chance = heat && open(cell) ? heat.chances[cell] : null;
      const label = [this.#names[cell], words.states[state], ...raised.map((flag) => words.flags[flag]),
        chance === null ? '' : words.chance(chance, Boolean(heat?.exact))];
      update(element, {
        class: [STATES[state], ...raised, ...hulls.has(view.ships[cell]) ? ['aboard'] : []].join(' '),
        'aria-label': label.filter(Boolean).join(', '),
      });
      say(element, chance ? String(Math.max(1, Math.round(100 * chance))) : '');
      element.style.setProperty('--heat', chance ? (chance / hottest).toFixed(2) : null);
    });
  }

  /**
   * Draws the ships that the view shows whole, and says which they are.
   * @param {View} view
   * @param {Picture['ghost']} ghost
   */
  #showShips({ states, ships }, ghost) {
    const { columns } = this.#rules;
    /** @type {[Part[], string][]} */
    const wanted = [];
    const whole = new Set();
    this.#rules.ships.forEach(({ size }, ship) => {
      const cells = [...ships.keys()].filter((cell) => ships[cell] === ship);
      if (cells.length !== size) return;
      whole.add(ship);
      wanted.push([cells.map((cell) => ({ column: cell % columns, row: Math.floor(cell / columns) })),
        states[cells[0]] === Cell.SUNK ? 'wreck' : 'afloat']);
    });
    if (ghost) wanted.push([ghost.parts, ghost.violations ? 'clashes' : 'fits']);

    // A ship that has not changed keeps its element, so only new ones play their entrance.
    const drawn = new Map(wanted.map(([parts, look]) => {
      const key = JSON.stringify([parts, look]);
      return [key, this.#drawn.get(key) ?? this.#ships.appendChild(drawShip(parts, look))];
    }));
    for (const [key, element] of this.#drawn) if (!drawn.has(key)) element.remove();
    this.#drawn = drawn;
    return whole;
  }

  /**
   * @param {HTMLElement} grid
   * @param {Handlers} handlers
   */
  #listen(grid, { choose, point, grab, release }) {
    /**
     * @template {keyof HTMLElementEventMap} Type
     * @param {Type} type
     * @param {(cell: number, event: HTMLElementEventMap[Type]) => void} handle
     */
    const on = (type, handle) => grid.addEventListener(type, (event) => {
      const { cell } = /** @type {HTMLElement} */ (event.target).dataset;
      if (cell) handle(Number(cell), event);
    });
    let pressed = NONE;
    let dragging = false;

    on('click', (cell) => dragging || choose(cell));
    on('focusin', (cell) => {
      this.#cells[this.#focused].tabIndex = -1;
      this.#cells[this.#focused = cell].tabIndex = 0;
      point?.(cell);
    });
    on('keydown', (cell, event) => {
      dragging = false;
      if (!Object.hasOwn(STEPS, event.key) || event.altKey) return;
      event.preventDefault();
      const { columns, rows } = this.#rules;
      const [across, down] = STEPS[event.key];
      this.#cells[this.#rules.cell(
        Math.max(0, Math.min(cell % columns + across, columns - 1)),
        Math.max(0, Math.min(Math.floor(cell / columns) + down, rows - 1)))].focus();
    });
    on('pointerdown', (cell, event) => {
      // A finger would otherwise stay bound to the cell that it first touched.
      this.#cells[cell].releasePointerCapture(event.pointerId);
      pressed = event.button === 0 && grab ? cell : NONE;
      dragging = false;
      point?.(cell);
    });
    on('pointerover', (cell, { buttons }) => {
      if (!buttons) pressed = NONE;
      if (pressed !== NONE && cell !== pressed && !dragging) {
        dragging = true;
        grab?.(pressed);
      }
      point?.(cell);
    });
    // A quick drag would otherwise be a fling, which swallows the next tap.
    on('touchmove', (_, event) => dragging && event.cancelable && event.preventDefault());
    on('pointerup', (cell) => {
      if (dragging && pressed !== NONE) release?.(cell);
      pressed = NONE;
    });
  }
}

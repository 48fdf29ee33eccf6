import { html, svg, update } from './dom.js';
import { drawShip } from './hull.js';

/** @import { Rules } from '../battleship/index.js' */
/** @import { Words } from './english.js' */

/** A fleet in small, to cross off; or the queue, while the player places it. */
export class Roster {
  #rules;
  #items;

  /**
   * @param {HTMLElement} list
   * @param {Rules} rules
   */
  constructor(list, rules) {
    this.#rules = rules;
    this.#items = rules.ships.map((_, ship) => {
      const parts = rules.shape(ship);
      const width = 1 + Math.max(...parts.map(({ column }) => column));
      const height = 1 + Math.max(...parts.map(({ row }) => row));
      const picture = svg('svg', { viewBox: `0 0 ${width} ${height}`, role: 'img' },
        drawShip(parts, 'afloat'));
      picture.style.width = `${width}em`;
      return html('li', {}, picture);
    });
    list.replaceChildren(...this.#items);
  }

  /**
   * @param {(ship: number) => keyof Words['roster']} stateOf
   * @param {Words} words
   * @param {(ship: number) => boolean} isNamed Whether the state is known to be that very ship's.
   */
  show(stateOf, words, isNamed = () => true) {
    this.#items.forEach((item, ship) => {
      const state = stateOf(ship);
      const { size, name } = this.#rules.ships[ship];
      const label = `${words.ship({ size, name: isNamed(ship) ? name : '' })}: ${words.roster[state]}`;
      update(item, { class: state, title: label });
      update(item.children[0], { 'aria-label': label });
    });
  }
}

import { button, find, findAll, html, update } from './dom.js';

/**
 * @typedef {object} Item
 * @property {string} label
 * @property {() => unknown} run
 * @property {string} [note] A shortcut, or a few words of explanation.
 * @property {boolean} [enabled]
 * @property {boolean} [checked] Makes it a switch.
 * @property {boolean} [chosen] Makes it one of a set.
 */

/** @typedef {{title: string, items: () => (Item | null)[]}} Menu A null item is a separator. */

/** A menu bar that behaves as a desktop's does, for the mouse and for the keyboard. */
export class MenuBar {
  #bar;
  /** @type {Menu[]} */
  #menus = [];
  /** @type {HTMLElement[]} */
  #titles = [];
  /** @type {HTMLElement | null} */
  #list = null;
  #current = 0;

  /** @param {HTMLElement} bar */
  constructor(bar) {
    this.#bar = bar;
    bar.addEventListener('keydown', (event) => this.#onKey(event));
    document.addEventListener('pointerdown', ({ target }) => {
      if (!bar.contains(/** @type {Node} */ (target))) this.#close();
    });
  }

  /** @param {Menu[]} menus */
  fill(menus) {
    const hadFocus = this.#bar.contains(document.activeElement);
    this.#close();
    this.#menus = menus;
    this.#titles = menus.map(({ title }, index) => {
      const toggle = () => this.#list && this.#current === index ? this.#close() : this.#open(index);
      const element = button(title, toggle, {
        role: 'menuitem', 'aria-haspopup': 'menu', 'aria-expanded': false, accesskey: title[0],
        tabindex: index === this.#current ? 0 : -1,
      });
      element.addEventListener('pointerenter', ({ pointerType }) => {
        if (this.#list && pointerType === 'mouse' && this.#current !== index) this.#open(index);
      });
      return element;
    });
    this.#bar.replaceChildren(...this.#titles.map((title) => html('div', { role: 'none' }, title)));
    if (hadFocus) this.#titles[this.#current].focus();
  }

  /** @param {number} index */
  #moveTo(index) {
    this.#close();
    this.#current = (index + this.#titles.length) % this.#titles.length;
    this.#titles.forEach((title, other) => (title.tabIndex = other === this.#current ? 0 : -1));
    this.#titles[this.#current].focus();
  }

  /** @param {number} index */
  #open(index) {
    this.#moveTo(index);
    const { title, items } = this.#menus[this.#current];
    this.#list = html('div', { role: 'menu', 'aria-label': title },
      ...items().map((item) => item ? this.#entry(item) : html('hr')));
    update(this.#titles[this.#current], { 'aria-expanded': true }).after(this.#list);
    find('button', this.#list).focus();
  }

  #close() {
    if (!this.#list) return;
    this.#list.remove();
    this.#list = null;
    update(this.#titles[this.#current], { 'aria-expanded': false });
  }

  /** @param {Item} item */
  #entry({ label, run, note = '', enabled = true, checked, chosen }) {
    const entry = button(label, () => {
      if (!enabled) return;
      this.#moveTo(this.#current);
      run();
    }, {
      role: `menuitem${chosen !== undefined ? 'radio' : checked !== undefined ? 'checkbox' : ''}`,
      'aria-checked': chosen ?? checked, 'aria-disabled': !enabled, tabindex: -1,
    });
    entry.append(html('small', {}, note));
    entry.addEventListener('pointermove', () => entry.focus());
    return entry;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const entries = this.#list ? findAll('button', this.#list) : [];
    const at = entries.findIndex((entry) => entry === document.activeElement);
    /** @param {number} step */
    const across = (step) =>
      this.#list ? this.#open(this.#current + step) : this.#moveTo(this.#current + step);
    /** @param {number} index */
    const down = (index) =>
      this.#list ? entries.at(index % entries.length)?.focus() : this.#open(this.#current);
    /** @type {Record<string, () => unknown>} */
    const keys = {
      ArrowLeft: () => across(-1), ArrowRight: () => across(1),
      ArrowUp: () => down(at - 1), ArrowDown: () => down(at + 1),
      Home: () => down(0), End: () => down(-1),
      Escape: () => this.#moveTo(this.#current), Tab: () => this.#moveTo(this.#current),
    };
    if (!Object.hasOwn(keys, event.key)) return;
    keys[event.key]();
    if (event.key !== 'Tab') event.preventDefault();
  }
}

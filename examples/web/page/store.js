// What the page keeps between visits, in localStorage.

/** @typedef {{key: string, text: string, cause: string}} Unreadable */

/**
 * One stored text. What cannot be read stays where it is until the player deletes it, since a
 * later release may have written it; meanwhile the slot moves on to the next key.
 * @template T
 */
export class Slot {
  /** @type {Unreadable[]} */
  unreadable = [];
  #name;
  #parse;

  /**
   * @param {string} name
   * @param {(text: string) => T | Promise<T>} parse Throws if the text is unreadable.
   */
  constructor(name, parse) {
    this.#name = `battleship.${name}`;
    this.#parse = parse;
  }

  /** @param {number} passed */
  #keyAfter(passed) {
    return passed ? `${this.#name}#${passed + 1}` : this.#name;
  }

  get key() {
    return this.#keyAfter(this.unreadable.length);
  }

  /** @returns {Promise<T | null>} */
  async load() {
    /** @type {Unreadable[]} */
    const unreadable = [];
    let value = null;
    for (;;) {
      const key = this.#keyAfter(unreadable.length);
      const text = stored(key);
      try {
        if (text !== null) value = await this.#parse(text);
        break;
      } catch (error) {
        unreadable.push({ key, text: String(text), cause: /** @type {Error} */ (error).message });
      }
    }
    this.unreadable = unreadable;
    return value;
  }

  /**
   * Returns false if the browser keeps nothing, or has no room.
   * @param {string | null} text Null empties the slot.
   */
  save(text) {
    try {
      if (text === null) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, text);
      return true;
    } catch {
      return false;
    }
  }

  deleteUnreadable() {
    const current = stored(this.key);
    this.save(null);
    for (const { key } of this.unreadable) localStorage.removeItem(key);
    this.unreadable = [];
    this.save(current);
  }
}

/** @param {string} key */
function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

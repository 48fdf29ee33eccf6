import {
  Handle, Made, c, call, callDetailed, check, fillScratch, int, scratch, textIn,
} from './wasm.js';

/** Rules being put together by typed calls, starting from a preset. Give them to `Rules`. */
export class Settings extends Handle {
  constructor(preset = 'russian') {
    super(new Made(call, c.bship_settings_new), c.bship_settings_free);
    call(c.bship_settings_set_preset, Settings.at(this), ...textIn(preset));
  }

  /**
   * Sets one `Rule`.
   * @param {number} rule
   * @param {number} value
   */
  set(rule, value) {
    check(c.bship_settings_set(Settings.at(this), int(rule), int(value)));
  }

  /**
   * Applies a rule line.
   * @param {string} line
   */
  read(line) {
    callDetailed(c.bship_settings_read, Settings.at(this), ...textIn(line));
  }

  /** @param {string} labels `latin`, `cyrillic`, or a word whose letters all differ. */
  setLabels(labels) {
    callDetailed(c.bship_settings_set_labels, Settings.at(this), ...textIn(labels));
  }

  /** Empties the list of ships. */
  clearShips() {
    call(c.bship_settings_clear_ships, Settings.at(this));
  }

  /** @param {number | string} ship Its size, or a picture such as `###/.#.`. */
  addShip(ship, name = '') {
    if (typeof ship === 'string') {
      callDetailed(c.bship_settings_add_picture, Settings.at(this), ...textIn(ship), ...textIn(name));
    } else {
      callDetailed(c.bship_settings_add_ship, Settings.at(this), int(ship), ...textIn(name));
    }
  }

  /** Makes all land water again. */
  clearLand() {
    this.addLand(0, 0, 0, 0);
  }

  /**
   * Makes a rectangle of cells land.
   * @param {number} column
   * @param {number} row
   */
  addLand(column, row, columns = 1, rows = 1) {
    call(c.bship_settings_add_land, Settings.at(this), ...[column, row, columns, rows].map(int));
  }

  /** @param {readonly number[]} guns The shots that each ship fires in a salvo. */
  setGuns(guns) {
    const count = fillScratch(guns);
    check(c.bship_settings_set_guns(Settings.at(this), scratch, count));
  }

  /** Empties the list of weapons. */
  clearWeapons() {
    call(c.bship_settings_clear_weapons, Settings.at(this));
  }

  /**
   * @param {string} name
   * @param {number} kind A `WeaponKind`.
   * @param {string | null} picture Such as `###/###/###`; null for a torpedo.
   */
  addWeapon(name, kind, picture = null, uses = 1) {
    callDetailed(c.bship_settings_add_weapon, Settings.at(this), ...textIn(name), int(kind),
      ...(picture === null ? [0, 0] : textIn(picture)), int(uses));
  }
}

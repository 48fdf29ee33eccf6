import { Rule } from './constants.js';
import { Settings } from './settings.js';
import {
  Handle, Made, c, call, callDetailed, int, listOf, namesOut, textIn, textOut,
} from './wasm.js';

/** The names of the presets. */
export const PRESETS = namesOut(c.bship_preset_name);

/** @param {string | Settings} source */
function make(source) {
  return source instanceof Settings ? new Made(callDetailed, c.bship_rules_new, Settings.at(source))
    : new Made(callDetailed, c.bship_rules_read, ...textIn(source));
}

/** Immutable rules, and their coordinates. Cells are numbered row × columns + column. */
export class Rules extends Handle {
  /** @param {string | Settings | Made} source Settings, or a rule line: `hasbro size=12x12`. */
  constructor(source = 'russian') {
    super(source instanceof Made ? source : make(source), c.bship_rules_free);
    const rules = Rules.at(this);
    /** @readonly */
    this.columns = this.get(Rule.COLUMNS);
    /** @readonly */
    this.rows = this.get(Rule.ROWS);
    /** @readonly @type {number} */
    this.cells = c.bship_rules_cells(rules);
    /**
     * The fleet. Other calls name a ship by its index here; mines are numbered on from it. A name
     * may be empty.
     * @readonly @type {readonly {size: number, name: string, orientations: number}[]}
     */
    this.ships = listOf(c.bship_rules_ships(rules), (ship) => ({
      size: c.bship_rules_ship_size(rules, ship),
      name: textOut(c.bship_rules_write_ship_name, rules, ship),
      orientations: c.bship_rules_orientations(rules, ship),
    }));
    /**
     * Those that may be launched at a board, each with its `WeaponKind`. Calls name one by index.
     * @readonly @type {readonly {kind: number, name: string}[]}
     */
    this.weapons = listOf(c.bship_rules_weapons(rules), (weapon) => ({
      kind: c.bship_rules_weapon_kind(rules, weapon),
      name: textOut(c.bship_rules_write_weapon_name, rules, weapon),
    }));
  }

  /** The rule line, with no preset; equal rules write equal lines. */
  toString() {
    return textOut(c.bship_rules_write, Rules.at(this));
  }

  /**
   * The value of one `Rule`.
   * @param {number} rule
   * @returns {number}
   */
  get(rule) {
    return c.bship_rules_get(Rules.at(this), int(rule));
  }

  /**
   * The cells of a ship, from the top left corner of the box round it.
   * @param {number} ship
   */
  shape(ship, orientation = 0) {
    const size = c.bship_rules_ship_size(Rules.at(this), int(ship));
    const [columns, rows] = [new Int32Array(size), new Int32Array(size)];
    call(c.bship_rules_shape, Rules.at(this), ship, orientation, columns, rows, size);
    return listOf(size, (i) => ({ column: columns[i], row: rows[i] }));
  }

  /**
   * The cell at a column and row counted from zero, or `NONE` off the board.
   * @param {number} column
   * @param {number} row
   * @returns {number}
   */
  cell(column, row) {
    return c.bship_rules_cell(Rules.at(this), int(column), int(row));
  }

  /**
   * The cell that a coordinate such as `B4` names.
   * @param {string} text
   */
  readCell(text) {
    const cell = new Int32Array(1);
    callDetailed(c.bship_rules_read_cell, Rules.at(this), ...textIn(text), cell);
    return cell[0];
  }

  /**
   * The coordinate of a cell.
   * @param {number} cell
   */
  writeCell(cell) {
    return textOut(c.bship_rules_write_cell, Rules.at(this), cell);
  }

  /**
   * The letter of a column, or of a row under `letters=rows`.
   * @param {number} column
   */
  label(column) {
    return textOut(c.bship_rules_write_label, Rules.at(this), column);
  }
}

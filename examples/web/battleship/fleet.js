import { Format, Grammar, NONE, Status } from './constants.js';
import { NO_REMARKS, newRemarks, remarksOut } from './remarks.js';
import { Rules } from './rules.js';
import {
  Handle, Made, REASON_BYTES, attempt, c, call, callDetailed, cellsOut, check, fillScratch, int,
  listOf, reasonOut, scratch, seedIn, struct, textIn, textOut, viewOut,
} from './wasm.js';

/**
 * Where a ship lies. The column and row are the top left corner of the box round it.
 * @typedef {{orientation: number, column: number, row: number}} Position
 */

/**
 * @param {import('./wasm.js').Export} locate
 * @param {number} handle
 * @param {number} ship
 * @returns {Position | null}
 */
export function positionOut(locate, handle, ship) {
  const outputs = listOf(3, () => new Int32Array(1));
  const status = attempt(locate, handle, ship, ...outputs);
  if (status === Status.NOT_PLACED || status === Status.HIDDEN) return null;
  check(status);
  const [[orientation], [column], [row]] = outputs;
  return { orientation, column, row };
}

/** A layout being edited, which may be incomplete or illegal. It starts with no ship down. */
export class Fleet extends Handle {
  /** What the last `read` passed over. */
  remarks = NO_REMARKS;

  /** @param {Rules} rules */
  constructor(rules, made = new Made(call, c.bship_fleet_new, Rules.at(rules))) {
    super(made, c.bship_fleet_free);
    /** @readonly */
    this.rules = rules;
  }

  /** @returns {Fleet} */
  copy() {
    return new Fleet(this.rules, new Made(call, c.bship_fleet_copy, Fleet.at(this)));
  }

  /** Lifts every ship. */
  reset() {
    call(c.bship_fleet_reset, Fleet.at(this));
  }

  /**
   * Puts a ship down, or moves it, legally or not.
   * @param {number} ship
   * @param {Position} position
   */
  place(ship, { orientation, column, row }) {
    call(c.bship_fleet_place, Fleet.at(this), ship, orientation, column, row);
  }

  /**
   * Puts a ship down by its cells: by default, the first lifted ship of that shape.
   * @param {readonly number[]} cells
   */
  draw(cells, ship = NONE) {
    const count = fillScratch(cells);
    call(c.bship_fleet_draw, Fleet.at(this), ship, scratch, count);
  }

  /**
   * Gives a ship the next orientation in which it fits, at the nearest legal place.
   * @param {number} ship
   */
  turnToFit(ship) {
    call(c.bship_fleet_turn_to_fit, Fleet.at(this), ship);
  }

  /**
   * Takes a ship off the board.
   * @param {number} ship
   */
  lift(ship) {
    call(c.bship_fleet_lift, Fleet.at(this), ship);
  }

  /**
   * Where a ship lies; null if it is lifted.
   * @param {number} ship
   */
  position(ship) {
    return positionOut(c.bship_fleet_position, Fleet.at(this), ship);
  }

  /**
   * What a ship would violate at a position: a sum of `ViolationKind`, 0 if it may go there.
   * @param {number} ship
   * @param {Position} position
   */
  probe(ship, { orientation, column, row }) {
    const violations = new Int32Array(1);
    call(c.bship_fleet_probe, Fleet.at(this), ship, orientation, column, row, violations);
    return violations[0];
  }

  /**
   * Every anchor cell to which a ship may go in one orientation.
   * @param {number} ship
   * @param {number} orientation
   */
  berths(ship, orientation) {
    return cellsOut((...list) =>
      c.bship_fleet_berths(Fleet.at(this), int(ship), int(orientation), ...list));
  }

  /**
   * Puts down the lifted ships at random. A `Dealer` deals many fleets faster.
   * @param {import('./wasm.js').Seed} seed
   */
  fill(seed) {
    call(c.bship_fleet_fill, Fleet.at(this), seedIn(seed));
    return this;
  }

  /** Throws unless a game can be played with the fleet. */
  check() {
    call(c.bship_fleet_check, Fleet.at(this));
  }

  /** Everything that is wrong with the fleet. */
  violations() {
    const legality = new Made(call, c.bship_legality_new, Fleet.at(this)).address;
    try {
      return listOf(c.bship_legality_violations(legality), (index) => {
        const violation = struct(16 + REASON_BYTES);
        call(c.bship_legality_violation, legality, index, violation);
        const [, kind, ship, other] = violation;
        const cells = cellsOut((...list) => c.bship_legality_cells(legality, index, ...list));
        const message = textOut(c.bship_legality_write, legality, index);
        return { kind, ship, other, cells, message, ...reasonOut(violation) };
      });
    } finally {
      c.bship_legality_free(legality);
    }
  }

  view() {
    return viewOut(this.rules.cells, c.bship_fleet_view, Fleet.at(this));
  }

  /**
   * Replaces the fleet with one typed as a grid or a list. An illegal fleet is still read.
   * @param {string} text
   * @param {number} grammar A `Grammar`.
   */
  read(text, grammar = Grammar.TYPED) {
    const found = newRemarks();
    callDetailed(c.bship_fleet_read_as, Fleet.at(this), int(grammar), ...textIn(text), 0, found);
    this.remarks = remarksOut(found);
    return this;
  }

  /** @param {number} format A `Format`. The list of a legal fleet is its canonical text. */
  write(format = Format.GRID) {
    return textOut(c.bship_fleet_write, Fleet.at(this), format);
  }
}

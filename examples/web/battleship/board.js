import { launchIn, replyOut } from './chart.js';
import { Fleet } from './fleet.js';
import { Handle, Made, c, call, check, fillScratch, int, scratch, viewOut } from './wasm.js';

/** A copy of a legal fleet, and the shots that it has taken: shot resolution without turns. */
export class Board extends Handle {
  /** @param {Fleet} fleet */
  constructor(fleet) {
    super(new Made(call, c.bship_board_new, Fleet.at(fleet)), c.bship_board_free);
    /** @readonly */
    this.rules = fleet.rules;
  }

  /**
   * Starts again with a fleet.
   * @param {Fleet} fleet
   */
  reset(fleet) {
    call(c.bship_board_reset, Board.at(this), Fleet.at(fleet));
  }

  /**
   * Judges a salvo whole. Its cells are then fired one by one.
   * @param {readonly number[]} cells
   */
  callSalvo(cells) {
    const count = fillScratch(cells);
    check(c.bship_board_call_salvo(Board.at(this), scratch, count));
  }

  /**
   * Judges a launch. `fire` then answers each of its cells, until none is pending.
   * @param {import('./chart.js').Launch} launch
   */
  launch(launch) {
    const given = launchIn(launch);
    call(c.bship_board_launch, Board.at(this), given);
  }

  /**
   * The cell of the open salvo or launch that is due next, or `NONE`.
   * @returns {number}
   */
  get pending() {
    return c.bship_board_pending(Board.at(this));
  }

  /**
   * Fires at a cell. The reply is safe to send to the shooter.
   * @param {number} cell
   */
  fire(cell) {
    return replyOut((reply) => c.bship_board_fire(Board.at(this), int(cell), reply));
  }

  /**
   * The number of ships afloat.
   * @returns {number}
   */
  get afloat() {
    return c.bship_board_afloat(Board.at(this));
  }

  /** The owner's view, in which every ship shows. */
  view() {
    return viewOut(this.rules.cells, c.bship_board_view, Board.at(this));
  }
}

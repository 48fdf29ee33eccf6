import { Chart } from './chart.js';
import { NONE } from './constants.js';
import { Fleet } from './fleet.js';
import { Rules } from './rules.js';
import { Handle, Made, c, call, callDetailed, check, int, limitsIn, seedIn, textOut } from './wasm.js';

/** @import { Limits, Seed } from './wasm.js' */

/** Uniformly random fleets: any under some rules, or those that fit a fleet or a chart. */
export class Dealer extends Handle {
  /**
   * @param {Rules | Fleet | Chart} source
   * @param {Limits} limits
   */
  constructor(source, limits = {}) {
    const bounds = limitsIn(limits);
    const [make, address] =
      source instanceof Fleet ? [c.bship_dealer_new_for_fleet, Fleet.at(source)] :
      source instanceof Chart ? [c.bship_dealer_new_for_chart, Chart.at(source)] :
      [c.bship_dealer_new, Rules.at(source)];
    super(new Made(call, make, address, bounds), c.bship_dealer_free);
    /** @readonly */
    this.rules = source instanceof Rules ? source : source.rules;
    /** False if the board is so crowded that fleets come from a Markov chain. @readonly */
    this.exact = Boolean(c.bship_dealer_is_exact(Dealer.at(this)));
  }

  /**
   * Deals a random layout into a new fleet, or into the one given.
   * @param {Seed} seed
   */
  deal(seed, fleet = new Fleet(this.rules)) {
    check(c.bship_dealer_deal(Dealer.at(this), seedIn(seed), Fleet.at(fleet)));
    return fleet;
  }
}

/** The layouts that fit a chart: counted if the limits allow, and otherwise estimated. */
export class Odds extends Handle {
  /**
   * @param {Chart} chart
   * @param {Limits} limits
   * @param {Seed} seed
   */
  constructor(chart, limits = {}, seed = 0) {
    const bounds = limitsIn(limits);
    super(new Made(callDetailed, c.bship_odds_new, Chart.at(chart), bounds, seedIn(seed)),
      c.bship_odds_free);
    const odds = Odds.at(this);
    /** @readonly */
    this.rules = chart.rules;
    /** Whether every figure is exact. @readonly */
    this.exact = Boolean(c.bship_odds_is_exact(odds));
    /** The number of layouts. @readonly */
    this.layouts = this.covering(NONE);
    /** Its standard error, as a fraction of it. @readonly @type {number} */
    this.layoutsError = c.bship_odds_layouts_error(odds);
    /** The largest standard error of any cell's probability. @readonly @type {number} */
    this.cellsError = c.bship_odds_cells_error(odds);
    /** The likeliest unknown cell; `NONE` after a win. @readonly @type {number} */
    this.best = c.bship_odds_best(odds);
  }

  /**
   * The number of layouts that cover a cell.
   * @param {number} cell
   */
  covering(cell) {
    return BigInt(textOut(c.bship_odds_write_count, Odds.at(this), cell));
  }

  /**
   * A cell's `Certainty`.
   * @param {number} cell
   * @returns {number}
   */
  certainty(cell) {
    return c.bship_odds_certainty(Odds.at(this), int(cell));
  }

  /** The chance that any ship, or one shaped like `ship`, covers each cell. */
  view(ship = NONE) {
    const chances = new Float64Array(this.rules.cells);
    call(c.bship_odds_view, Odds.at(this), ship, chances, chances.length);
    return chances;
  }
}

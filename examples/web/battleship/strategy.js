import { Chart, launchOut } from './chart.js';
import { Status } from './constants.js';
import { Fleet } from './fleet.js';
import { Rules } from './rules.js';
import {
  Handle, Made, c, call, callDetailed, cellsOut, int, namesOut, seedIn, textIn, textOut, words,
} from './wasm.js';

/** @import { Seed } from './wasm.js' */

/** The names of the built-in strategies. */
export const STRATEGIES = namesOut(c.bship_strategy_name);

/** A computer player. */
export class Strategy extends Handle {
  /**
   * @param {Rules} rules
   * @param {string} name One of `STRATEGIES`.
   */
  constructor(rules, name) {
    super(new Made(call, c.bship_strategy_new, Rules.at(rules), ...textIn(name)),
      c.bship_strategy_free);
    /** @readonly */
    this.rules = rules;
  }

  /**
   * Sets one `Option`.
   * @param {number} option
   * @param {number} value
   */
  set(option, value) {
    call(c.bship_strategy_set, Strategy.at(this), option, value);
  }

  /**
   * Chooses `count` cells to fire at. One seed serves a whole game.
   * @param {Chart} chart
   * @param {Seed} seed
   */
  aim(chart, seed, count = 1) {
    return cellsOut((cells, capacity, written) => {
      words[written / 4] = int(count);
      return count > capacity ? Status.EMPTY
        : c.bship_strategy_aim(Strategy.at(this), Chart.at(chart), seedIn(seed), cells, count);
    });
  }

  /**
   * Chooses a launch to make instead of firing, or null.
   * @param {Chart} chart
   * @param {Seed} seed
   */
  arm(chart, seed) {
    return launchOut(c.bship_strategy_arm, Strategy.at(this), Chart.at(chart), seedIn(seed));
  }

  /**
   * Lays out a new fleet, or the one given.
   * @param {Seed} seed
   */
  place(seed, fleet = new Fleet(this.rules)) {
    call(c.bship_strategy_place, Strategy.at(this), seedIn(seed), Fleet.at(fleet));
    return fleet;
  }

  /**
   * Shows the strategy a finished game.
   * @param {Chart} ownShots
   * @param {Chart} theirShots
   * @param {Fleet | null} theirFleet
   */
  learn(ownShots, theirShots, theirFleet) {
    call(c.bship_strategy_learn, Strategy.at(this), Chart.at(ownShots), Chart.at(theirShots),
      Fleet.at(theirFleet));
  }

  /** Forgets all that was learned. */
  forget() {
    call(c.bship_strategy_forget, Strategy.at(this));
  }

  /** What `master` has learned, as text. Others write nothing. */
  write() {
    return textOut(c.bship_strategy_write, Strategy.at(this));
  }

  /**
   * Replaces what the strategy has learned with what `write` gave.
   * @param {string} text
   */
  read(text) {
    callDetailed(c.bship_strategy_read, Strategy.at(this), ...textIn(text));
    return this;
  }
}

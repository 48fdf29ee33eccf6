import { Chart, launchIn, launchOut, replyIn, replyOut } from './chart.js';
import { Grammar, NONE, Status, Viewer } from './constants.js';
import { Fleet } from './fleet.js';
import { NO_REMARKS, newRemarks, remarksOut } from './remarks.js';
import { Rules } from './rules.js';
import { Strategy } from './strategy.js';
import {
  BattleshipError, Handle, Made, attempt, c, call, callDetailed, cellsOut, check, fillScratch, int,
  scratch, seedIn, struct, textIn, textOut, viewOut, words,
} from './wasm.js';

/**
 * A shot, a launch, a cell scanned or a pass: the reply, who acted, the cells newly marked, who is
 * next, and the weapon in use, or `NONE`, with its orientation.
 * @typedef {Required<import('./chart.js').Reply> & {side: number, marks: number[],
 *   repeated: boolean, next: number, weapon: number, orientation: number}} Event
 */

const EVENT_BYTES = 44;

/** @param {number} side */
function sideIn(side) {
  if (int(side) < 0 || side > 1) throw new BattleshipError(Status.RANGE);
  return side;
}

/** Two sides, numbered 0 and 1, taking turns. A viewer is a side, or another `Viewer`. */
export class Game extends Handle {
  /** What was passed over, if the game was read from a record. */
  remarks = NO_REMARKS;
  #waters;

  /**
   * @param {Rules | Rules[]} rules For sides that differ, those of each one's own `waters`.
   * @param {(Fleet | null)[] | Made} fleets Each is copied. Shots at a null one wait for `answer`.
   */
  constructor(rules, fleets, first = 0) {
    const [fleet0, fleet1] = fleets instanceof Made ? [null, null] : [fleets[0], fleets[1]];
    const waters = Array.isArray(rules) ? [rules[0], rules[1]] : [rules, rules];
    super(fleets instanceof Made ? fleets : new Made(call, c.bship_game_new_uneven,
      Rules.at(waters[0]), Rules.at(waters[1]), Fleet.at(fleet0), Fleet.at(fleet1), first),
    c.bship_game_free);
    /** @readonly */
    this.rules = waters[0];
    this.#waters = waters;
  }

  /**
   * The game in a record, under the record's own rules.
   * @param {string} record
   * @param {Rules | null} like Rules to share, if they equal the record's.
   * @param {number} grammar A `Grammar`.
   */
  static read(record, like = null, grammar = Grammar.TYPED) {
    const found = newRemarks();
    const made = new Made((read, ...parameters) => callDetailed(read, ...parameters, found),
      c.bship_game_read_as, Rules.at(like), int(grammar), ...textIn(record));
    /** @type {(side: number, known: Rules | null) => Rules} */
    const watersOf = (side, known) => {
      const rules = new Rules(new Made(call, c.bship_game_waters, made.address, side));
      if (!known || String(known) !== String(rules)) return rules;
      rules.free();
      return known;
    };
    const rules = watersOf(0, like);
    const game = new Game([rules, watersOf(1, rules)], made);
    game.remarks = remarksOut(found);
    return game;
  }

  /**
   * The rules of a side's board and fleet, and of the weapons launched at them. A strategy that
   * aims for a side is made under the other's. `rules` are those of side 0.
   * @param {number} side
   */
  waters(side) {
    return this.#waters[sideIn(side)];
  }

  /**
   * A record of what a viewer may know. A save is `Viewer.HOST`'s.
   * @param {number} viewer
   */
  write(viewer) {
    return textOut(c.bship_game_write, Game.at(this), viewer);
  }

  /** @returns {Game} */
  copy() {
    return new Game(this.#waters, new Made(call, c.bship_game_copy, Game.at(this)));
  }

  /**
   * Starts again, without notes.
   * @param {(Fleet | null)[]} fleets
   */
  reset({ 0: fleet0, 1: fleet1 }, first = 0) {
    check(c.bship_game_reset(Game.at(this), Fleet.at(fleet0), Fleet.at(fleet1), int(first)));
  }

  /**
   * The side that fires next, or that awaits a reply; `NONE` at the end.
   * @returns {number}
   */
  get turn() {
    return c.bship_game_turn(Game.at(this));
  }

  /**
   * The number of shots that it must now call.
   * @returns {number}
   */
  get shotsDue() {
    return c.bship_game_shots_due(Game.at(this));
  }

  /**
   * The cell whose reply is due next, or `NONE`.
   * @returns {number}
   */
  get pending() {
    return c.bship_game_pending(Game.at(this));
  }

  /**
   * An `Outcome`.
   * @returns {number}
   */
  get outcome() {
    return c.bship_game_outcome(Game.at(this));
  }

  /**
   * The side that won, or `NONE`.
   * @returns {number}
   */
  get winner() {
    return c.bship_game_winner(Game.at(this));
  }

  /**
   * The number of events: one for each shot, repeats included, launch, cell scanned and pass.
   * @returns {number}
   */
  get events() {
    return c.bship_game_events(Game.at(this));
  }

  /**
   * The number of shots that a side has fired.
   * @param {number} side
   * @returns {number}
   */
  shots(side) {
    return c.bship_game_shots(Game.at(this), int(side));
  }

  /**
   * The number of a side's ships that no reply has given as sunk.
   * @param {number} side
   * @returns {number}
   */
  afloat(side) {
    return c.bship_game_afloat(Game.at(this), int(side));
  }

  /**
   * Fires one shot, and returns a `ReplyKind`.
   * @param {number} side
   * @param {number} cell
   */
  fire(side, cell) {
    check(c.bship_game_fire(Game.at(this), int(side), int(cell), scratch));
    return words[scratch / 4];
  }

  /**
   * Fires the shots that are due, under any rules. The events say what happened.
   * @param {number} side
   * @param {readonly number[]} cells
   */
  fireSalvo(side, cells) {
    const count = fillScratch(cells);
    check(c.bship_game_fire_salvo(Game.at(this), int(side), scratch, count));
  }

  /**
   * Uses a weapon in place of the shots that are due. The events say what happened.
   * @param {number} side
   * @param {import('./chart.js').Launch} launch
   */
  launch(side, launch) {
    const given = launchIn(launch);
    call(c.bship_game_launch, Game.at(this), int(side), given);
  }

  /**
   * Ends a side's turn with no shot.
   * @param {number} side
   */
  pass(side) {
    check(c.bship_game_pass(Game.at(this), int(side)));
  }

  /**
   * Answers the pending shot. Null takes the true reply from a fleet shown since.
   * @param {import('./chart.js').Reply | null} reply
   */
  answer(reply) {
    const heard = reply ? replyIn(reply) : 0;
    call(c.bship_game_answer, Game.at(this), heard);
  }

  /**
   * Asks a strategy for the shots that are due. The game does not change.
   * @param {Strategy} strategy
   * @param {import('./wasm.js').Seed} seed
   */
  aim(strategy, seed) {
    return cellsOut((cells, capacity, count) =>
      c.bship_game_aim(Game.at(this), Strategy.at(strategy), seedIn(seed), cells, capacity, count));
  }

  /**
   * Asks a strategy for a launch to make instead, or null. The game does not change.
   * @param {Strategy} strategy
   * @param {import('./wasm.js').Seed} seed
   */
  arm(strategy, seed) {
    return launchOut(c.bship_game_arm, Game.at(this), Strategy.at(strategy), seedIn(seed));
  }

  /**
   * Has a strategy act once for the side whose turn it is: by a launch, or else by shots.
   * @param {Strategy} strategy
   * @param {import('./wasm.js').Seed} seed
   */
  play(strategy, seed) {
    const launch = this.arm(strategy, seed);
    if (launch) this.launch(this.turn, launch);
    else this.fireSalvo(this.turn, this.aim(strategy, seed));
  }

  /**
   * Ends the game by the resignation or forfeit of `loser`, or by a draw.
   * @param {number} outcome
   */
  end(outcome, loser = NONE) {
    call(c.bship_game_end, Game.at(this), outcome, loser);
  }

  /** Takes back `end`, or else the last shot, whole salvo, launch or pass. */
  undo() {
    call(c.bship_game_undo, Game.at(this));
  }

  /**
   * Adds a fleet that was unknown. It is kept even if illegal, for an `Audit`.
   * @param {number} side
   * @param {Fleet} fleet
   */
  showFleet(side, fleet) {
    call(c.bship_game_show_fleet, Game.at(this), side, Fleet.at(fleet));
  }

  /**
   * Copies a side's fleet, if the viewer may see it, into a new fleet or the one given.
   * @param {number} viewer
   * @param {number} side
   */
  fleet(viewer, side, fleet = new Fleet(this.waters(side))) {
    call(c.bship_game_fleet, Game.at(this), viewer, side, Fleet.at(fleet));
    return fleet;
  }

  /**
   * Copies what a side's shots have found into a new chart, or the one given.
   * @param {number} side
   */
  chart(side, chart = new Chart(this.waters(1 - sideIn(side)))) {
    call(c.bship_game_chart, Game.at(this), side, Chart.at(chart));
    return chart;
  }

  /**
   * The waters of a side, as the viewer sees them.
   * @param {number} viewer
   * @param {number} side
   */
  view(viewer, side) {
    return viewOut(this.waters(side).cells, c.bship_game_view, Game.at(this), viewer, side);
  }

  /**
   * @param {number} index
   * @returns {Event}
   */
  event(index) {
    const event = struct(EVENT_BYTES);
    call(c.bship_game_event, Game.at(this), index, event);
    const reply = replyOut((out) => c.bship_game_reply(Game.at(this), index, out));
    const marks = cellsOut((...list) => c.bship_game_marks(Game.at(this), index, ...list));
    return Object.assign(reply, {
      side: event[1], marks, repeated: event[6] > 0, next: event[7], weapon: event[8],
      orientation: event[9],
    });
  }

  /**
   * Keeps a line of your own in the records that `audience` is sent; null removes it.
   * @param {string} key
   * @param {string | null} value
   * @param {number} audience
   */
  setNote(key, value, audience = Viewer.HOST) {
    call(c.bship_game_set_note, Game.at(this), audience, ...textIn(key),
      ...(value === null ? [0, 0] : textIn(value)));
  }

  /**
   * The value of a note, or null.
   * @param {string} key
   */
  note(key) {
    const parameters = [Game.at(this), ...textIn(key)];
    if (attempt(c.bship_game_write_note, ...parameters, 0, 0, 0) === Status.UNKNOWN_NAME) return null;
    return textOut(c.bship_game_write_note, ...parameters);
  }
}

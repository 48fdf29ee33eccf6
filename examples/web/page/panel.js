// Draws the state of play on the cyan panel, and passes on what the player does to the boards.

import { Cell, NONE, Outcome, ReplyKind, Rules, ViolationKind } from '../battleship/index.js';
import { find, say } from './dom.js';
import { PLAYABLE_PRESETS } from './playable.js';
import { Roster } from './roster.js';
import { COMPUTER, PLAYER } from './sides.js';
import { Waters } from './waters.js';

/** @import { Event, Game, View } from '../battleship/index.js' */
/** @import { Words } from './english.js' */
/** @import { Play } from './play.js' */
/** @import { ReviewPane } from './review.js' */

const PRESET_OF_LINE = new Map(PLAYABLE_PRESETS.map((name) => [String(new Rules(name)), name]));

/** @param {Rules} rules */
export const presetOf = (rules) => PRESET_OF_LINE.get(String(rules));

/**
 * Column letters follow the language, unless the rules chose their own.
 * @param {Rules} rules
 * @param {Words} words
 */
function withLetters(rules, words) {
  const usual = String(new Rules(`${rules} labels=latin`)) === String(rules);
  return usual ? new Rules(`${rules} labels=${words.labels}`) : rules;
}

/**
 * @param {View} view
 * @param {number} ship
 */
const showsWreck = ({ states, ships }, ship) => states[ships.indexOf(ship)] === Cell.SUNK;

/** The panel for one set of rules in one language. */
export class Panel {
  #play;
  #words;
  #lettered;
  #sides;
  #review;

  /**
   * @param {Play} play
   * @param {Words} words
   * @param {ReviewPane} review
   */
  constructor(play, words, review) {
    this.#play = play;
    this.#words = words;
    this.#review = review;
    this.#lettered = withLetters(play.match.rules, words);
    /** @type {(id: string, title: string, handlers: import('./waters.js').Handlers) => Side} */
    const side = (id, title, handlers) => ({
      waters: new Waters(find(`${id} .waters`), this.#lettered, title, handlers),
      roster: new Roster(find(`${id} .roster`), this.#lettered),
      tally: find(`${id} .tally`),
      report: find(`${id} .report`),
    });
    /** @typedef {{waters: Waters, roster: Roster, tally: Element, report: Element}} Side */
    this.#sides = [
      side('#own', words.ownFleet, {
        point: (cell) => play.point(cell),
        choose: (cell) => play.arrange((shipyard) => shipyard.pickUp(cell) || shipyard.drop(cell)),
        grab: (cell) => play.arrange((shipyard) => shipyard.pickUp(cell)),
        release: (cell) => play.arrange((shipyard) => shipyard.drop(cell)),
      }),
      side('#enemy', words.enemyWaters, { choose: (cell) => play.target(cell) }),
    ];
  }

  /** Moves the focus to the board on which the player acts next. */
  focus() {
    this.#sides[this.#play.match.phase === 'placing' ? PLAYER : COMPUTER].waters.focus();
  }

  show() {
    const { match, review } = this.#play;
    const root = find('#panel');
    root.dataset.phase = match.phase;
    root.dataset.result = match.phase === 'over' && !review ? `${match.game.winner === PLAYER}` : '';
    find('#own').hidden = Boolean(review?.grades);
    find('#review').hidden = !review?.grades;

    const [headline, advice] = this.#banner();
    say(find('#headline'), headline);
    say(find('#advice'), advice);
    this.#showOwn();
    if (review?.grades) this.#showReview(review.grades, review.step);
    else this.#showEnemy();
  }

  /** @returns {string[]} */
  #banner() {
    const { match: { game, phase, shipyard, rules }, review, salvo, refusal } = this.#play;
    const words = this.#words;
    if (review) return review.grades ? words.reviewing : words.grading;
    if (shipyard && phase === 'placing') {
      const [headline, advice] = words.placing(words.ship(rules.ships[shipyard.held]));
      return [headline, refusal ? words.noRoom : advice];
    }
    if (phase === 'waiting') return words.waiting;
    if (phase === 'over') {
      if (game.winner === PLAYER) return words.won(game.shots(PLAYER));
      return game.outcome === Outcome.SUNK ? words.lost(game.shots(COMPUTER)) : words.resigned;
    }
    const [headline, advice] = phase === 'ready' ? words.ready : words.firing;
    if (game.shotsDue > 1) return [headline, words.salvo(salvo.length, game.shotsDue)];
    const streak = game.events > 0 && game.event(game.events - 1).side === PLAYER;
    return streak ? words.again : [headline, advice];
  }

  #showOwn() {
    const { match, aim, cursor } = this.#play;
    const { shipyard, game, rules } = match;
    const { waters, roster, tally, report } = this.#sides[PLAYER];
    const words = this.#words;

    if (shipyard && shipyard.held !== NONE) {
      const view = shipyard.fleet.view();
      const { ghost, blocked } = shipyard.preview(cursor);
      const flags = { blocked: blocked.filter((cell) => view.states[cell] === Cell.UNKNOWN) };
      waters.show({ view, ghost, flags }, words);
      roster.show((ship) =>
        ship === shipyard.held ? 'held' : shipyard.queue.includes(ship) ? 'queued' : 'placed', words);
      say(tally, words.placed(rules.ships.length - shipyard.queue.length, rules.ships.length));
      say(report, this.#describePreview(ghost));
      return;
    }
    const view = shipyard ? shipyard.fleet.view() : game.view(PLAYER, PLAYER);
    const latest = match.latest(COMPUTER);
    waters.show({ view, flags: { aim, latest: latest.map(({ cell }) => cell) } }, words);
    roster.show((ship) => showsWreck(view, ship) ? 'sunk' : 'afloat', words);
    const sunk = rules.ships.filter((_, ship) => showsWreck(view, ship)).length;
    say(tally, words.sunk(sunk, rules.ships.length));
    say(report, this.#describeShots(latest));
  }

  #showEnemy() {
    const { match, salvo, hint, adviser, refusal } = this.#play;
    const { game, phase } = match;
    const latest = match.latest(PLAYER);
    const heat = hint && phase !== 'over' ? adviser.heat(game) : null;
    const best = heat && !heat.stale ? [heat.best] : [];
    this.#showEnemyWaters(game, heat, { salvo, best, latest: latest.map(({ cell }) => cell) });

    const words = this.#words;
    say(this.#sides[COMPUTER].report, refusal?.why === 'repeated'
      ? words.repeated(this.#lettered.writeCell(refusal.cell))
      : [this.#describeShots(latest), ...best.map((cell) => words.likeliest(
        this.#lettered.writeCell(cell), words.chance(heat?.chances[cell] ?? 0, Boolean(heat?.exact))))]
        .join(' ').trim());
  }

  /**
   * @param {import('../battleship/index.js').Grade[]} grades
   * @param {number} step
   */
  #showReview(grades, step) {
    const { match, adviser } = this.#play;
    const { event, cell, best } = grades[step];
    const earlier = match.before(event);
    this.#showEnemyWaters(earlier, adviser.heat(earlier), { graded: [cell], best: [best] });
    earlier.free();
    say(this.#sides[COMPUTER].report, '');
    this.#review.show(match.game, grades, step, this.#lettered, this.#words);
  }

  /**
   * @param {Game} game
   * @param {import('./adviser.js').Heat | null} heat
   * @param {import('./waters.js').Picture['flags']} flags
   */
  #showEnemyWaters(game, heat, flags) {
    const { waters, roster, tally } = this.#sides[COMPUTER];
    const { ships } = game.rules;
    const view = game.view(PLAYER, COMPUTER);
    const chart = game.chart(PLAYER);
    const shown = game.outcome !== Outcome.PLAYING;
    const isSunk = (/** @type {number} */ ship) => shown ? showsWreck(view, ship) : chart.isSunk(ship);
    waters.show({ view, heat, flags }, this.#words);
    // To name the ships that are left beside an unknown wreck would name it too.
    const inDoubt = ships.filter((_, ship) => chart.isSunk(ship) && !chart.isIdentified(ship));
    roster.show((ship) => isSunk(ship) ? 'sunk' : 'afloat', this.#words, (ship) =>
      shown || chart.isIdentified(ship) || !inDoubt.some(({ size }) => size === ships[ship].size));
    // Replies may tell that a ship sank without telling which.
    const sunk = shown ? [...ships.keys()].filter(isSunk).length : ships.length - chart.afloat;
    say(tally, this.#words.sunk(sunk, ships.length));
    chart.free();
  }

  /** @param {ReturnType<import('./shipyard.js').Shipyard['preview']>['ghost']} ghost */
  #describePreview({ parts, violations }) {
    const { previews } = this.#words;
    if (violations & ViolationKind.OFF_BOARD) return previews.offBoard;
    const ends = new Set([parts[0], parts[parts.length - 1]].map(({ column, row }) =>
      this.#lettered.writeCell(this.#lettered.cell(column, row))));
    const verdict = violations & ViolationKind.OVERLAP ? previews.overlaps
      : violations ? previews.touches : previews.fits;
    return `${[...ends].join('–')}: ${verdict}`;
  }

  /** @param {Event[]} events */
  #describeShots(events) {
    const words = this.#words;
    const { ships } = this.#lettered;
    return events.slice(-Math.max(5, ships.length)).map(({ cell, kind, ship, size }, index, shown) => {
      const shot = `${this.#lettered.writeCell(cell)} ${words.replies[kind]}`;
      const alike = ships.filter((other) => other.size === size);
      const named = ships[ship] ?? (alike.length === 1 ? alike[0] : { size, name: '' });
      const tells = named.size > 0 && (kind === ReplyKind.SUNK || index === shown.length - 1);
      return tells ? `${shot} (${words.ship(named)})` : shot;
    }).join(', ').replace(/.$/su, '$&.');
  }
}

// The pane in which the player steps through a finished match.

import { Mistake, ReplyKind } from '../battleship/index.js';
import { button, find, html, say, update } from './dom.js';

/** @import { Game, Grade, Rules } from '../battleship/index.js' */
/** @import { Words } from './english.js' */

export class ReviewPane {
  #slider = /** @type {HTMLInputElement} */ (find('#step'));
  #goTo;
  /** @type {unknown[]} What the summary was last built from. */
  #summarised = [];

  /** @param {(step: number) => void} goTo */
  constructor(goTo) {
    this.#goTo = goTo;
    const step = () => this.#slider.valueAsNumber - 1;
    this.#slider.addEventListener('input', () => goTo(step()));
    find('#earlier').addEventListener('click', () => goTo(step() - 1));
    find('#later').addEventListener('click', () => goTo(step() + 1));
  }

  /**
   * @param {Game} game
   * @param {Grade[]} grades
   * @param {number} step
   * @param {Rules} lettered The rules whose column letters the page shows.
   * @param {Words} words
   */
  show(game, grades, step, lettered, words) {
    if (this.#summarised[0] !== grades || this.#summarised[1] !== words) {
      this.#summarise(game, grades, lettered, words);
      this.#summarised = [grades, words];
    }
    [...find('#bars').children].forEach((bar, shot) => bar.classList.toggle('current', shot === step));
    this.#slider.max = String(grades.length);
    this.#slider.value = String(step + 1);

    const { event, cell, probability, best, bestProbability, mistake, exact } = grades[step];
    say(find('#verdict'), [
      words.graded(step + 1, lettered.writeCell(cell), words.replies[game.event(event).kind],
        words.chance(probability, exact)),
      probability >= bestProbability ? words.noneBetter
        : words.likeliest(lettered.writeCell(best), words.chance(bestProbability, exact)),
      words.mistakes[mistake],
    ].join(' ').trim());
  }

  /**
   * @param {Game} game
   * @param {Grade[]} grades
   * @param {Rules} lettered
   * @param {Words} words
   */
  #summarise(game, grades, lettered, words) {
    const isHit = (/** @type {Grade} */ { event }) => {
      const { kind, repeated } = game.event(event);
      return kind !== ReplyKind.MISS && !repeated;
    };
    const total = (/** @type {(grade: Grade) => number} */ part) =>
      grades.reduce((sum, grade) => sum + part(grade), 0);
    const expected = total((grade) => grade.probability);
    const mistaken = [...grades.keys()].filter((shot) => grades[shot].mistake !== Mistake.NONE);

    find('#figures').replaceChildren(.../** @type {const} */ ([
      ['accuracy', words.chance(expected / total((grade) => grade.bestProbability), true)],
      ['luck', words.signed(grades.filter(isHit).length - expected)],
      ['mistakes', String(mistaken.length)],
    ]).map(([figure, value]) => html('div', {}, html('dt', {}, words.figures[figure][0]),
      html('dd', {}, value, html('small', {}, words.figures[figure][1])))));

    find('#bars').replaceChildren(...grades.map((grade, shot) => {
      const bar = html('div', { class: grade.mistake ? 'mistaken' : isHit(grade) ? 'scored' : '' });
      bar.style.setProperty('--chance', String(grade.probability));
      bar.style.setProperty('--best', String(grade.bestProbability));
      bar.addEventListener('click', () => this.#goTo(shot));
      return bar;
    }));

    find('#mistakes').replaceChildren(...mistaken.map((shot) => update(
      button(`${shot + 1}. ${lettered.writeCell(grades[shot].cell)}`, () => this.#goTo(shot)),
      { title: words.mistakes[grades[shot].mistake] })));
  }
}

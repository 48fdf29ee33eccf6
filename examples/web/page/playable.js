// Which rules the page can show. It has nothing to draw or to say for the modern ones.

import { Cell, Chart, PRESETS, Reveal, Rule, Rules, Turn } from '../battleship/index.js';

/** Values that it cannot show, of keys that it can. */
export const UNSHOWN_VALUES = ['turn=free', 'reveal=name', 'reveal=count'];

/**
 * The settings among some rules that the page cannot show, as a rule line names them.
 * @param {Rules} rules
 */
function unshown(rules) {
  const chart = new Chart(rules);
  const { states } = chart.view();
  chart.free();
  return Object.entries({
    land: states.includes(Cell.LAND),
    mines: rules.get(Rule.MINES),
    weapons: rules.weapons.length,
    guns: rules.get(Rule.GUNS),
    'last=equal': rules.get(Rule.LAST),
    'turn=free': rules.get(Rule.TURN) === Turn.FREE,
    'reveal=name': rules.get(Rule.REVEAL) === Reveal.NAME,
    'reveal=count': rules.get(Rule.REVEAL) === Reveal.COUNT,
    'letters=rows': rules.get(Rule.LETTERS),
  }).filter(([, used]) => used).map(([setting]) => setting);
}

export const PLAYABLE_PRESETS = PRESETS.filter((name) => !unshown(new Rules(name)).length);

export class UnshownRules extends Error {
  /** @param {string} settings */
  constructor(settings) {
    super(`this page cannot show ${settings}`);
    this.settings = settings;
  }
}

/**
 * Throws unless the page can show a game under these rules.
 * @param {Rules} rules
 */
export function checkPlayable(rules) {
  const settings = unshown(rules);
  if (settings.length) throw new UnshownRules(settings.join(', '));
}

// Dialogs, and the notices above the panel.

import { Border, Repeat, Reveal, Rule, Shape, Touch, Turn } from '../battleship/index.js';
import { button, find, html, say } from './dom.js';
import { UNSHOWN_VALUES, UnshownRules } from './playable.js';

/** @import { Rules } from '../battleship/index.js' */
/** @import { Words } from './english.js' */

const EXAMPLES = [
  'russian shape=bent',
  'russian size=7x7 fleet=3,2,2,1,1',
  'hasbro reveal=ship',
  'hasbro size=14x14 turn=salvo:4 fleet=Carrier:###/###,Cruiser:4,Tender:###/.#.,3,2',
];

const CHOICES = Object.entries({ Shape, Touch, Turn, Reveal, Border, Repeat })
  .map(([key, values]) => `${key}=${Object.keys(values)
    .filter((value) => !UNSHOWN_VALUES.includes(`${key}=${value}`.toLowerCase()))
    .join('|')}`.toLowerCase());

/**
 * Shows a dialog, and says whether it was closed by its first button.
 * @param {string} title
 * @param {Node[]} content
 * @param {string[]} labels One for each button.
 * @param {() => Promise<boolean>} accept The first button closes the dialog only if this agrees.
 * @returns {Promise<boolean>}
 */
function open(title, content, [yes, ...others], accept = async () => true) {
  const dialog = html('dialog', { class: 'window', 'aria-label': title });
  const form = html('form', {}, html('div', { class: 'content' }, ...content),
    html('footer', {}, html('button', {}, yes),
      ...others.map((label) => button(label, () => dialog.close()))));
  dialog.append(html('header', { class: 'title-bar' }, html('h2', {}, title)), form);
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (await accept()) dialog.close('yes');
  });
  document.body.appendChild(dialog).showModal();
  return new Promise((resolve) => dialog.addEventListener('close', () => {
    dialog.remove();
    resolve(dialog.returnValue === 'yes');
  }));
}

/**
 * @param {string} title
 * @param {string} question
 * @param {string[]} labels
 */
export const ask = (title, question, ...labels) => open(title, [html('p', {}, question)], labels);

/**
 * @param {string} line
 * @param {Words} words
 * @param {(line: string) => Promise<void>} start Throws if the line will not do.
 */
export function askForRules(line, words, start) {
  const field = html('textarea', {
    rows: 3, spellcheck: false, autocapitalize: 'off', maxlength: 8000, autofocus: true,
  }, line);
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    field.form?.requestSubmit();
  });
  const problem = html('p', { class: 'problem', role: 'alert' });
  const examples = EXAMPLES.map((example) =>
    html('li', {}, button(example, () => (field.value = example), { class: 'example' })));
  return open(words.ownRules, [
    html('label', {}, words.ruleLine, field), problem,
    html('p', { class: 'choices' }, ...CHOICES.map((choice) => html('code', {}, choice))),
    html('p', {}, words.examples), html('ul', {}, ...examples),
  ], [words.newGame, words.cancel], async () => {
    try {
      await start(field.value);
      return true;
    } catch (error) {
      say(problem, error instanceof UnshownRules ? words.unshownRules(error.settings)
        : words.badRules(/** @type {Error} */ (error).message));
      return false;
    }
  });
}

/**
 * @param {Rules} rules
 * @param {Words} words
 */
export function showHelp(rules, words) {
  const { help } = words;
  const turn = rules.get(Rule.TURN);
  const sections = [
    [help.rules, help.aim(rules.columns, rules.rows, rules.ships.map(({ size }) => size)),
      help.touch[rules.get(Rule.TOUCH)],
      turn === Turn.SALVO ? help.salvo(rules.get(Rule.SALVO)) : help.turn[turn],
      help.reveal[rules.get(Rule.REVEAL)], help.marks],
    help.tactics, help.controls,
  ];
  return open(words.rulesAndTactics, sections.flatMap(([heading, ...points], index) => [
    html('h3', index ? {} : { tabindex: -1, autofocus: true }, heading),
    html('ul', {}, ...points.map((point) => html('li', {}, point))),
  ]), [words.close]);
}

/** @type {Map<string, HTMLElement>} */
const notices = new Map();

/**
 * Shows a notice, once for each key.
 * @param {string} key
 * @param {string} message
 * @param {Words} words
 * @param {HTMLElement[]} actions
 */
export function notify(key, message, words, ...actions) {
  if (notices.has(key)) return;
  const notice = html('div', {}, html('p', {}, message), ...actions);
  notice.append(button(words.close, () => notice.remove()));
  notices.set(key, find('#notices').appendChild(notice));
}

/**
 * @param {keyof Words['stored']} what
 * @param {import('./store.js').Slot<unknown>} slot
 * @param {Words} words
 */
export function reportUnreadable(what, slot, words) {
  const { key, unreadable } = slot;
  const copy = new Blob([unreadable.map(({ text }) => text).join('\n')], { type: 'text/plain' });
  notify(key, words.unreadable(words.stored[what], unreadable[unreadable.length - 1].cause), words,
    html('a', { href: URL.createObjectURL(copy), download: `battleship-${what}.txt` }, words.download),
    button(words.delete, () => {
      slot.deleteUnreadable();
      notices.get(key)?.remove();
    }));
}

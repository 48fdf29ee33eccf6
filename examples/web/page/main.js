// Puts the window together, and draws it again whenever the state of play changes.

import { commands, menus } from './commands.js';
import { ask, notify, reportUnreadable } from './dialogs.js';
import { find, findAll, say, update } from './dom.js';
import { MenuBar } from './menu.js';
import { Panel, presetOf } from './panel.js';
import { Play } from './play.js';
import { ReviewPane } from './review.js';
import { LANGUAGES } from './settings.js';

/** By position on the keyboard too, so that they work in a Russian layout. */
const SHORTCUTS = new Map([['r', 'rotation'], ['h', 'hint'], ['f1', 'help'], ['f2', 'newGame']]);

const words = () => LANGUAGES[play.settings.language];
const menuBar = new MenuBar(find('#menu'));
const review = new ReviewPane((step) => play.reviewShot(step));
/** @type {Play} */
const play = new Play({
  changed: draw,
  unreadable: (what, slot) => reportUnreadable(what, slot, words()),
  unsaved: () => notify('unsaved', words().unsaved, words()),
});

/** @type {{panel: Panel, match: unknown, language: string} | null} */
let built = null;

function translate() {
  const phrases = /** @type {Record<string, any>} */ (words());
  document.documentElement.lang = play.settings.language;
  document.title = phrases.title;
  for (const element of findAll('[data-word]')) say(element, phrases[String(element.dataset.word)]);
  for (const element of findAll('[data-label]')) {
    update(element, { 'aria-label': phrases[String(element.dataset.label)] });
  }
  menuBar.fill(menus(play, words()));
}

function draw() {
  const { match, settings: { language, score } } = play;
  const focused = document.activeElement;
  if (built?.language !== language) translate();
  if (built?.language !== language || built.match !== match) {
    built = { panel: new Panel(play, words(), review), match, language };
  }
  built.panel.show();

  const available = commands(play, words());
  for (const element of findAll('[data-command]')) {
    const { label, offered, enabled = true, checked } = available[String(element.dataset.command)];
    say(update(element, { 'aria-pressed': checked, 'aria-disabled': !enabled }), label);
    element.hidden = !offered;
  }
  const preset = presetOf(match.rules);
  say(find('#level'), words().levels[match.level][0]);
  say(find('#rules'), preset ? words().rulesNamed(words().presets[preset][0]) : words().ownRules);
  say(find('#score'), words().score(score[match.level] ?? [0, 0]));

  // The keyboard must not be left on something that has gone.
  if (focused && focused !== document.body && !focused.getClientRects().length &&
      !find('#menu').contains(document.activeElement)) built.panel.focus();
}

/** @param {string} name */
const run = (name) => commands(play, words())[name].run();

function listen() {
  for (const element of findAll('[data-command]')) {
    element.addEventListener('click', () => {
      if (element.getAttribute('aria-disabled') === 'true') return;
      run(String(element.dataset.command));
      if (element.dataset.command === 'placeManually') built?.panel.focus();
    });
  }
  find('#own .waters').addEventListener('contextmenu', (event) => {
    if (!play.match.shipyard) return;
    event.preventDefault();
    run('rotation');
  });
  addEventListener('keydown', (event) => {
    const { key, code, ctrlKey, metaKey, altKey } = event;
    const name = SHORTCUTS.get((/^[a-z]$/i.test(key) ? key : code.replace('Key', '')).toLowerCase());
    if (!name || ctrlKey || metaKey || altKey || find('dialog')) return;
    event.preventDefault();
    run(name);
  });
  const elsewhere = new AbortController();
  addEventListener('storage', async ({ key }) => {
    if (!play.keepsGameAt(key)) return;
    elsewhere.abort();
    play.stop();
    await ask(words().title, words().elsewhere, words().continueHere);
    location.reload();
  }, { signal: elsewhere.signal });
}

/** @param {string} message */
const fail = (message) => notify(message, words().failed(message), words());
addEventListener('error', ({ message }) => fail(message));
addEventListener('unhandledrejection', ({ reason }) => fail(String(reason?.message ?? reason)));

await play.start();
listen();

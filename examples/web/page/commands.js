// What the buttons, the keys and the menus do.

import { NONE } from '../battleship/index.js';
import { ask, askForRules, showHelp } from './dialogs.js';
import { LEVELS } from './match.js';
import { presetOf } from './panel.js';
import { PLAYABLE_PRESETS } from './playable.js';
import { LANGUAGES } from './settings.js';
import { PLAYER } from './sides.js';

/** @import { Words } from './english.js' */
/** @import { Item, Menu } from './menu.js' */
/** @import { Play } from './play.js' */

/** @param {Play} play */
const underWay = ({ match }) => match.phase === 'firing' || match.phase === 'waiting';

/**
 * Starts a match, asking first if one is under way. A fleet that has not fought is kept.
 * @param {Play} play
 * @param {Words} words
 * @param {{line?: string, level?: string}} change
 */
async function restart(play, words, { line, level }) {
  if (underWay(play) && !await ask(words.newGame, words.abandon, words.newGame, words.cancel)) return;
  const { match } = play;
  await play.newGame(line ?? String(match.rules), level ?? match.level,
    level ? match.shipyard?.ships : undefined);
}

/**
 * The commands as things stand. A button shows only while its command is `offered`.
 * @param {Play} play
 * @param {Words} words
 * @returns {Record<string, Item & {offered: boolean}>}
 */
export function commands(play, words) {
  const { phase, shipyard, game } = play.match;
  const offered = Boolean(shipyard);
  const reviewable = phase === 'over' && game.shots(PLAYER) > 0;
  return {
    placeManually: {
      label: words.placeManually, offered, run: () => play.arrange((yard) => yard.replace('')),
    },
    rotation: {
      label: words.rotation, offered, enabled: phase === 'placing',
      run: () => play.arrange((yard) => (yard.held !== NONE || yard.pickUp(play.cursor)) && yard.turn()),
    },
    random: { label: words.random, offered, run: () => play.fill(true) },
    newFleet: { label: words.newFleet, offered, run: () => play.fill(false) },
    hint: {
      label: words.hint, note: 'H', offered: underWay(play), enabled: phase !== 'over',
      checked: play.hint, run: () => play.toggleHint(),
    },
    review: {
      label: words.review, offered: reviewable, enabled: reviewable,
      checked: Boolean(play.review), run: () => play.toggleReview(),
    },
    newGame: { label: words.newGame, note: 'F2', offered: !offered, run: () => restart(play, words, {}) },
    help: {
      label: words.rulesAndTactics, note: 'F1', offered: false,
      run: () => showHelp(play.match.rules, words),
    },
  };
}

/**
 * @param {Play} play
 * @param {Words} words
 * @returns {Menu[]}
 */
export function menus(play, words) {
  const command = (/** @type {string} */ name) => commands(play, words)[name];
  /** @type {(label: string, question: string, act: () => unknown) => Item} */
  const confirmed = (label, question, act) =>
    ({ label: `${label}…`, run: async () => await ask(label, question, label, words.cancel) && act() });
  const languages = /** @type {(keyof LANGUAGES)[]} */ (Object.keys(LANGUAGES));

  return [{
    title: words.menus.game,
    items: () => [command('newGame'), null, command('hint'), command('review'), null,
      { ...confirmed(words.resign, words.reallyResign, () => play.resign()), enabled: underWay(play) }],
  }, {
    title: words.menus.level,
    items: () => [...LEVELS.map((level) => ({
      label: words.levels[level][0], note: words.levels[level][1], chosen: level === play.match.level,
      run: () => level === play.match.level || restart(play, words, { level }),
    })), null, confirmed(words.forget, words.reallyForget, () => play.forget())],
  }, {
    title: words.menus.rules,
    items: () => [...PLAYABLE_PRESETS.map((line) => ({
      label: words.presets[line][0], note: words.presets[line][1],
      chosen: line === presetOf(play.match.rules), run: () => restart(play, words, { line }),
    })), null, {
      label: `${words.ownRules}…`, chosen: !presetOf(play.match.rules),
      run: () => askForRules(String(play.match.rules), words,
        (line) => play.newGame(line, play.match.level)),
    }],
  }, {
    title: words.menus.options,
    items: () => [...languages.map((language) => ({
      label: LANGUAGES[language].language, chosen: language === play.settings.language,
      run: () => play.configure({ language }),
    })), null, {
      label: words.quick, checked: play.settings.quick,
      run: () => play.configure({ quick: !play.settings.quick }),
    }],
  }, {
    title: words.menus.help,
    items: () => [command('help')],
  }];
}

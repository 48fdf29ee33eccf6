import { english } from './english.js';
import { russian } from './russian.js';

export const LANGUAGES = { en: english, ru: russian };

/**
 * @typedef {object} Settings
 * @property {keyof LANGUAGES} language
 * @property {boolean} quick Whether the computer hardly pauses before it fires.
 * @property {Record<string, number[]>} score Games won by each side, for each level.
 */

/** @returns {Settings} */
export function defaultSettings() {
  return { language: navigator.language.startsWith('ru') ? 'ru' : 'en', quick: false, score: {} };
}

/**
 * @param {string} text
 * @returns {Settings}
 */
export function readSettings(text) {
  const settings = JSON.parse(text);
  /** @param {unknown} wins */
  const isScore = (wins) => Array.isArray(wins) && wins.length === 2 && wins.every(Number.isInteger);
  if (!Object.hasOwn(LANGUAGES, settings?.language) || typeof settings.quick !== 'boolean' ||
      settings.score?.constructor !== Object || !Object.values(settings.score).every(isScore)) {
    throw new Error('these are not the settings of this game');
  }
  return settings;
}

// The library's messages, for saying them in another language.

import { attempt, c, namesOut, stringAt, textIn, textOut } from './wasm.js';

/**
 * The English sentence for every reason.
 * @type {Readonly<Record<string, string>>}
 */
export const CATALOGUE = Object.freeze(Object.fromEntries(namesOut(c.bship_message_reason).map(
  (reason) => [reason, stringAt(attempt(c.bship_message_english, ...textIn(reason)))])));

/**
 * A sentence, in any language, with the arguments in place of {0} to {9}.
 * @param {string} sentence
 * @param {readonly string[]} values The `arguments` of an error, a violation or a finding.
 */
export function writeMessage(sentence, values = []) {
  const lines = values.map(String);
  if (lines.some((line) => line.includes('\n') || line.includes('\0'))) {
    throw new TypeError('an argument cannot hold a newline or a NUL');
  }
  const [joined] = textIn(`${lines.map((line) => `${line}\n`).join('')}\0`);
  return textOut(c.bship_message_write, ...textIn(sentence), joined);
}
